//! The links that are written: what the sites find in them, and that they read back.

use assert_cmd::Command;
use ninefold::format::{self, Format, Writer};
use serde_json::{Value, json};

use super::link;
use crate::formats::one;
use crate::program::NINEFOLD;

fn empty(size: usize, tags: &str) -> String {
    format!("{} # size={size} {tags}", ".".repeat(size * size))
}

pub fn unpacked(link: &str) -> Value {
    let starts = ["https://f-puzzles.com/?load=", "https://sudokupad.app/fpuzzles"];
    let payload = starts.iter().find_map(|start| link.trim_end().strip_prefix(start)).unwrap();
    let payload = percent_encoding::percent_decode_str(payload).decode_utf8_lossy();
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap())
        .unwrap()
}

fn written(input: &str) -> Value {
    unpacked(&format::write(&one(input), Format::FPuzzles))
}

/// The exit code, standard output and standard error.
fn convert(input: &str, format: &str) -> (i32, String, String) {
    let mut ninefold = Command::new(NINEFOLD);
    let run = ninefold.args(["convert", "--to", format]).write_stdin(input).output().unwrap();
    (
        run.status.code().unwrap(),
        String::from_utf8(run.stdout).unwrap(),
        String::from_utf8(run.stderr).unwrap(),
    )
}

#[test]
fn rules_go_under_the_sites_own_keys() {
    let tags = "diagonal=anti anti-king cage=9:r1c1,r1c2 pill-arrow=2:r2c1,r2c2,r3c3,r4c4 \
        little-killer=8:r9c2,r8c1 renban=r5c5,r5c6 x-sum=20:r4c9,r4c8 only=12:r6c6";
    let json = written(&empty(9, tags));
    assert_eq!(
        (&json["diagonal+"], &json["diagonal-"], &json["antiking"]),
        (&json!(true), &Value::Null, &json!(true))
    );
    assert_eq!(json["killercage"], json!([{ "cells": ["R1C1", "R1C2"], "value": "9" }]));
    assert_eq!(json["arrow"], json!([{ "cells": ["R2C1", "R2C2"], "lines": [["R2C2", "R3C3", "R4C4"]] }]));
    let little = &json["littlekillersum"][0];
    let sides = [(json!("R10C3"), json!("UL")), (json!("R7C0"), json!("DR"))];
    assert!(sides.contains(&(little["cell"].clone(), little["direction"].clone())), "{little}");
    assert_eq!(json["xsum"], json!([{ "cell": "R4C10", "value": "20" }]));
    assert_eq!(json["grid"][5][5], json!({ "givenPencilMarks": [1, 2] }));
    // Without a user script, the site shows only these.
    assert_eq!(json["line"][0]["lines"], json["renban"][0]["lines"]);
    assert_eq!((&json["text"][0]["cells"], &json["text"][0]["value"]), (&json!(["R4C10"]), &json!("20")));
    assert_eq!(json["ninefold"].get("rules"), None);
    assert_eq!(json["ruleset"].as_str().unwrap().lines().count(), 9);
}

#[test]
fn a_rule_that_the_site_lacks_is_drawn_said_and_told() {
    let input = empty(9, "diagonal=either sum=9:r1c1,r1c2 greater=r4c4,r3c4 lockout=2:r9c1,r9c2,r9c3");
    let json = written(&input);
    assert_eq!((&json["killercage"], &json["lockout"]), (&Value::Null, &Value::Null));
    assert_eq!(
        (&json["cage"][0]["cells"], &json["cage"][0]["value"]),
        (&json!(["R1C1", "R1C2"]), &json!("9"))
    );
    // Turned clockwise, its point is at the top, where the lesser digit is.
    let sign = json["text"].as_array().unwrap().iter().find(|text| text["angle"] == 90).unwrap();
    assert_eq!(sign["value"], "<");
    assert!(json["ruleset"].as_str().unwrap().contains("At least one of the two marked diagonals"));
    let (code, _, stderr) = convert(&input, "sudokupad");
    assert!(
        code == 0
            && ["cannot check", "sums", "greater", "lockout", "either"].iter().all(|it| stderr.contains(it)),
        "{stderr}"
    );
    assert!(convert(&empty(25, ""), "fpuzzles").2.contains("opens only sizes 3 to 16"));
    assert_eq!(convert(&empty(25, "thermo=r25c24,r25c25"), "sudokupad").2, "");
}

#[test]
fn a_link_keeps_its_title_author_text_and_solution() {
    let facts = r#""title":"Zoë's 🙂","author":"Ann","ruleset":"Odd corners.\n\nEnjoy!","solution":[1,2,4,3,3,4,2,1,4,3,1,2,2,1,3,4],"#;
    let first = format::write(&one(&link(&format!(r#"{facts}"antiking":false,"#))), Format::SudokuPad);
    let json = unpacked(&first);
    let original: Value = serde_json::from_str(&format!("{{{facts}\"size\":4}}")).unwrap();
    original.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&json[key], value));
    assert_eq!(format::write(&one(&first), Format::SudokuPad), first);
    // The sentences that were added do not pile up.
    let second = format::write(&one(&empty(4, "anti-king")), Format::FPuzzles);
    assert_eq!(format::write(&one(&second), Format::FPuzzles), second);
}

#[test]
fn a_link_that_would_not_read_back_is_refused() {
    let tag = |at: usize| {
        format!("renban=r{}c{},r{}c{}", at / 25 + 1, at % 25 + 1, (at / 25 + 1) % 25 + 1, at * 7 % 25 + 1)
    };
    let input = empty(25, &(0..625).map(tag).collect::<Vec<_>>().join(" "));
    let (code, stdout, stderr) = convert(&format!("{input}\n{}", empty(4, "")), "sudokupad");
    assert!(code == 2 && stderr.contains("line 1: ") && stderr.contains("the limit is 10000"), "{stderr}");
    assert!(stdout.starts_with("unreadable\nhttps://"), "{stdout}");
    let error = Writer::new(Vec::new(), Format::FPuzzles).write(&one(&input)).unwrap_err();
    assert!(error.to_string().contains("the limit is 10000"));
}

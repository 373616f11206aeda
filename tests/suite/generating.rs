//! `generate` and `doctor`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::commands::{expect, output};
use crate::plain::{assert_says, play_in};
use crate::program::NINEFOLD;
use crate::samples::PUZZLE;

fn generate(options: &str) -> String {
    output(&["generate"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), "")
}

/// Each request in the fixture is followed by the puzzles that it must give on every machine.
#[test]
fn seeds_give_the_pinned_puzzles_on_any_number_of_threads() {
    for case in include_str!("../fixtures/seeds.txt").replace('\r', "").split("$ ").skip(1) {
        let (options, puzzles) = case.split_once('\n').unwrap();
        for threads in [1, 3] {
            assert_eq!(generate(&format!("{options} --threads {threads}")), puzzles, "{options}");
        }
    }
    assert_eq!(generate("--seed 5 --count 700 --threads 1"), generate("--seed 5 --count 700 --threads 4"));
}

#[test]
fn a_pipe_keeps_the_rules_and_the_level() {
    let puzzles = generate("--count 3 --boxes 3x2 --diagonal either --difficulty medium --to toml");
    assert_eq!(output(&["count"], &puzzles), "1\n1\n1\n");
    assert!(output(&["count", "--diagonal", "off"], &puzzles).lines().all(|count| count != "1"));
    assert!(output(&["rate"], &puzzles).lines().all(|rating| rating.ends_with("medium")));
}

#[test]
fn a_pipe_keeps_a_variant_and_its_level() {
    let puzzles = generate("--variant killer --count 3 --difficulty medium --seed 1");
    assert!(puzzles.lines().all(|line| line.starts_with(&format!("{} # cage=", ".".repeat(81)))));
    assert_eq!(output(&["count"], &puzzles), "1\n1\n1\n");
    assert_eq!(output(&["rate"], &puzzles).matches(" medium\n").count(), 3);
}

#[test]
fn a_seed_gives_one_mix_however_it_is_named_and_on_any_number_of_threads() {
    let made = |options: &str| generate(&format!("--size 6 --count 6 --seed 3 {options}"));
    let puzzles = made("--variant jigsaw,thermo --threads 1");
    assert_eq!(puzzles.lines().collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(made("--variant Thermo --variant jigsaw,thermo --threads 3"), puzzles);
    assert_eq!(made("--variant classic"), made("--threads 1"));
}

#[test]
fn plain_mode_makes_variants_until_it_is_asked_for_a_classic() {
    let home = tempfile::tempdir().unwrap();
    let script = "new 6 thermo, xv\nnew medium\nnew kiler\nnew 25 killer\nnew classic easy\n";
    let said =
        ["Easy thermo + xv 6x6", "Medium thermo + xv 6x6", "is not one of killer, ", "not 25", "Easy 6x6"];
    assert_says(&play_in(&home, &[PUZZLE], script), &said);
}

#[test]
fn practice_is_played_up_to_its_technique() {
    let position = generate("--technique xy-wing --practice --seed 1 --to toml");
    assert!(output(&["hints"], &position).starts_with("  1. xy-wing:"));
}

#[test]
fn practice_has_a_step_of_a_technique_that_hints_seldom_need() {
    for name in ["als-chain", "tridagon"] {
        let position = generate(&format!("--technique {name} --practice --symmetry none --seed 1 --to toml"));
        assert!(output(&["hints", "--technique", name], &position).starts_with(&format!("  1. {name}:")));
    }
}

#[test]
fn a_request_that_cannot_be_met_prints_nothing() {
    for (options, code, cause) in [
        ("--size 4 --difficulty extreme --count 1000", 1, "no such puzzle"),
        ("--size 3 --diagonal both", 1, "no grid of that shape"),
        ("--difficulty easy --rating 5-6", 1, "no rating in that range"),
        ("--technique diagonal-cases", 1, "needs --diagonal either"),
        ("--technique swordfish --difficulty easy", 1, "at least hard"),
        ("--variant killer --size 25", 1, "sizes 4 to 16, not 25"),
        ("--variant anti-king --size 4", 1, "can be filled for anti-king"),
        ("--variant jigsaw,anti-king --size 4", 1, "no 4x4 grid turned up for jigsaw with anti-king"),
        ("--variant windoku --size 7", 1, "no room for a window"),
        ("--technique rule-of-45", 1, "needs --variant"),
        ("--technique direct-claiming", 1, "never needs direct-claiming"),
        ("--variant samurai", 2, "possible values: killer, jigsaw"),
        ("--size 26", 2, "outside the limit"),
        ("--size 9 --boxes 2x3", 2, "do not fit"),
        ("--rating 5-4", 2, "lower rating comes first"),
    ] {
        let arguments: Vec<&str> = ["generate"].into_iter().chain(options.split(' ')).collect();
        let message = expect(&arguments, "", code, "");
        assert_eq!(message.matches(cause).count(), 1, "{options}: {message}");
    }
}

#[test]
fn the_doctor_reports_each_kind_of_puzzle() {
    let run = assert_cmd::Command::new(NINEFOLD)
        .args(["doctor", "--json", "--boxes", "none", "11..", "1..1", "...."])
        .assert()
        .code(1);
    let found: Vec<Value> = serde_json::Deserializer::from_slice(&run.get_output().stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let marks = |marks: &[[u8; 3]]| -> Value {
        marks.iter().map(|[row, col, digit]| json!({"row": row, "col": col, "digit": digit})).collect()
    };
    assert_eq!(
        (&found[0]["solutions"], &found[0]["clash"]),
        (&json!("none"), &marks(&[[1, 1, 1], [1, 2, 1]]))
    );
    assert_eq!(found[0]["repairs"], marks(&[[1, 1, 0], [1, 1, 2], [1, 2, 0], [1, 2, 2]]));
    assert_eq!(
        found[1],
        json!({"solutions": "one", "clash": [], "repairs": [], "additions": [], "redundant": marks(&[[1, 1, 1], [2, 2, 1]])})
    );
    assert_eq!(
        (&found[2]["solutions"], found[2]["additions"].as_array().unwrap().len()),
        (&json!("several"), 8)
    );
    assert!(output(&["doctor", PUZZLE], "").starts_with("one solution: "));
}

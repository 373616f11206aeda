//! The commands that cannot take a variant say so, and never take it for a classic.

use serde_json::{Value, json};

use super::{expect, output};
use crate::samples::PUZZLE;

/// Its givens alone are a sound classic, which is what a careless command would answer for.
fn killer() -> String {
    format!("{PUZZLE} # cage=8:r1c1,r1c2")
}

fn refusal(line: usize, deed: &str) -> String {
    let cause = format!("killer cages, which cannot be {deed} yet; `ninefold solve` and `check` can take it");
    format!("line {line}: this puzzle has {cause}")
}

#[test]
fn a_variant_keeps_its_place_among_ratings_and_steps() {
    let input = format!("{PUZZLE}\n{}\n{PUZZLE}\n", killer());
    for (command, deed, gap) in
        [("rate", "rated", ""), ("hints", "explained", "\n"), ("explain", "explained", "\n")]
    {
        let classic = output(&[command], PUZZLE);
        let stdout = format!("{classic}{gap}unsupported: killer cages\n{gap}{classic}");
        let stderr = expect(&[command], &input, 2, &stdout);
        assert_eq!(stderr, format!("ninefold: standard input: {}\n", refusal(2, deed)));
    }
    let error: Value = json!({"error": "unsupported: killer cages"});
    expect(&["hints", "--json", "--timeout", "60"], &killer(), 2, &format!("{error}\n"));
}

#[test]
fn every_kind_is_refused() {
    let listed = output(&["rules"], "");
    let examples = listed.lines().skip(1).map(|line| line.split_whitespace().nth(1).unwrap());
    let input: String =
        examples.chain(["diagonal=main", "diagonal=anti"]).map(|tag| format!("{PUZZLE} # {tag}\n")).collect();
    let run = assert_cmd::Command::new(super::BINARY).arg("rate").write_stdin(input.clone()).assert().code(2);
    let stdout = String::from_utf8_lossy(&run.get_output().stdout);
    assert_eq!(
        stdout.lines().filter(|line| line.starts_with("unsupported: ")).count(),
        input.lines().count()
    );
}

#[test]
fn options_that_add_a_rule_are_refused_too() {
    let options = ["rate", "--with", "anti-king", "--with", "thermo=r1c3,r1c4", "--diagonal", "main"];
    expect(&options, PUZZLE, 2, "unsupported: anti-king, thermometers and a single named diagonal\n");
    let stderr = expect(&["generate", "--count", "3", "--diagonal", "anti"], "", 1, "");
    assert_eq!(stderr, "ninefold: puzzles with a single named diagonal cannot be generated yet\n");
}

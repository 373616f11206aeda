//! `rate`, `hints`, `explain` and `techniques`.

use serde_json::Value;

use crate::commands::{expect, output};
use crate::samples::{PUZZLE, SOLUTION};

#[test]
fn rate_keeps_a_place_for_each_puzzle() {
    let input = format!("{PUZZLE}\n{}\n55{}\n", ".".repeat(81), &PUZZLE[2..]);
    expect(&["rate"], &input, 1, "1.2/1.2/1.2 easy\nseveral solutions\nno solution\n");
}

#[test]
fn explain_places_the_whole_solution() {
    let json: Value = serde_json::from_str(&output(&["explain", "--json", PUZZLE], "")).unwrap();
    let mut cells = PUZZLE.as_bytes().to_vec();
    for mark in json["steps"].as_array().unwrap().iter().flat_map(|step| step["place"].as_array().unwrap()) {
        let [row, col, digit] = ["row", "col", "digit"].map(|key| mark[key].as_u64().unwrap() as u8);
        cells[usize::from(9 * row + col - 10)] = b'0' + digit;
    }
    assert_eq!(cells, SOLUTION.as_bytes());
    expect(&["explain"], &".".repeat(81), 1, "several solutions\n");
    expect(&["explain", SOLUTION], "", 0, "solved\n");
}

#[test]
fn hints_lists_a_technique_even_where_there_are_easier_steps() {
    assert!(output(&["hints", PUZZLE], "").starts_with("  1. hidden-single: Place"));
    let pointing = output(&["hints", "--technique", "pointing", PUZZLE], "");
    assert!(pointing.starts_with("  1. pointing: Remove") && !pointing.contains("single"), "{pointing}");
    let refusal = "bug needs a puzzle with one solution, and this has several.\n";
    expect(&["hints", "--technique", "bug"], &".".repeat(81), 0, refusal);
    assert!(expect(&["hints", "--technique", "x-wings", PUZZLE], "", 2, "").contains("'x-wing'"));
}

#[test]
fn json_stays_json_for_a_damaged_puzzle() {
    let input = format!("{SOLUTION}\nunreadable\n");
    expect(&["hints", "--json"], &input, 2, "{\"steps\":[]}\n{\"error\":\"unreadable\"}\n");
}

#[test]
fn every_listed_technique_can_be_asked_for() {
    for line in output(&["techniques"], "").lines() {
        let name = line.split(' ').next().unwrap();
        expect(&["hints", "--technique", name, SOLUTION], "", 0, "solved\n");
    }
}

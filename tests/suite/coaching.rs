//! `rate`, `hints`, `explain` and `techniques`.

use serde_json::Value;

use crate::commands::{expect, output};
use crate::samples::{PUZZLE, SMALL_KILLER, SOLUTION};

#[test]
fn rate_keeps_a_place_for_each_puzzle() {
    let input = format!("{PUZZLE}\n{}\n55{}\n", ".".repeat(81), &PUZZLE[2..]);
    expect(&["rate"], &input, 1, "1.2/1.2/1.2 easy\nseveral solutions\nno solution\n");
}

/// The givens, with every digit that some steps place.
fn placed(givens: &str, json: &Value) -> String {
    let (mut cells, size) = (givens.as_bytes().to_vec(), givens.len().isqrt());
    for mark in json["steps"].as_array().unwrap().iter().flat_map(|step| step["place"].as_array().unwrap()) {
        let [row, col, digit] = ["row", "col", "digit"].map(|key| mark[key].as_u64().unwrap() as usize);
        cells[size * (row - 1) + col - 1] = b'0' + digit as u8;
    }
    String::from_utf8(cells).unwrap()
}

#[test]
fn explain_places_the_whole_solution() {
    let json: Value = serde_json::from_str(&output(&["explain", "--json", PUZZLE], "")).unwrap();
    assert_eq!(placed(PUZZLE, &json), SOLUTION);
    expect(&["explain"], &".".repeat(81), 1, "several solutions\n");
    expect(&["explain", SOLUTION], "", 0, "solved\n");
}

#[test]
fn hints_lists_a_technique_even_where_there_are_easier_steps() {
    assert!(output(&["hints", PUZZLE], "").starts_with("  1. hidden-single: Place"));
    let pointing = output(&["hints", "--technique", "pointing", PUZZLE], "");
    assert!(pointing.starts_with("  1. pointing: Remove") && !pointing.contains("single"), "{pointing}");
    expect(&["hints", "--technique", "pointing", SOLUTION], "", 0, "solved\n");
    let refusal = "bug needs a puzzle with one solution, and this has several.\n";
    expect(&["hints", "--technique", "bug"], &".".repeat(81), 0, refusal);
    assert!(expect(&["hints", "--technique", "x-wings", PUZZLE], "", 2, "").contains("'x-wing'"));
}

#[test]
fn json_stays_json_for_a_damaged_puzzle() {
    let input = format!("{SOLUTION}\nunreadable\n");
    expect(&["hints", "--json"], &input, 2, "{\"steps\":[]}\n{\"error\":\"unreadable\"}\n");
}

fn steps(json: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(json).unwrap()["steps"].as_array().unwrap().clone()
}

#[test]
fn every_listed_technique_gives_sound_steps_of_its_own() {
    const PRACTICE: &str = include_str!("../../puzzles/practice.toml");
    let positions: Vec<String> =
        PRACTICE.split("[[puzzle]]").skip(1).map(|table| format!("[[puzzle]]{table}")).collect();
    let solutions = output(&["solve", "--to", "line"], PRACTICE);
    let easiest: Vec<Value> = output(&["hints", "--json"], PRACTICE)
        .lines()
        .map(|json| steps(json)[0]["technique"].clone())
        .collect();
    let listing = output(&["techniques"], "");
    assert!(listing.lines().count() >= positions.len());
    // Those after `trial` are for variants, which have no practice positions.
    let last = listing.lines().position(|line| line.starts_with("trial ")).unwrap();
    for name in listing.lines().take(last + 1).map(|line| line.split(' ').next().unwrap()) {
        let ask = |index: usize| steps(&output(&["hints", "--json", "--technique", name], &positions[index]));
        // A technique with no practice position of its own is looked for in all the others.
        let own = easiest.iter().position(|technique| technique == name);
        let mut answers = own.into_iter().chain(0..positions.len()).map(|index| (index, ask(index)));
        let (index, found) =
            answers.find(|(_, found)| !found.is_empty()).unwrap_or_else(|| panic!("no {name}"));
        let solution = solutions.lines().nth(index).unwrap().as_bytes();
        let is_true = |mark: &Value| {
            let [row, col, digit] = ["row", "col", "digit"].map(|key| mark[key].as_u64().unwrap() as u8);
            solution[usize::from(9 * row + col - 10)] == b'0' + digit
        };
        for step in found {
            let [place, remove] = ["place", "remove"].map(|key| step[key].as_array().unwrap());
            assert_eq!(step["technique"], name);
            assert!(place.iter().all(is_true) && !remove.iter().any(is_true), "{step}");
        }
    }
}

#[test]
fn a_killer_is_rated_and_explained_in_the_words_of_its_cages() {
    let killer = SMALL_KILLER;
    assert!(output(&["rate"], killer).ends_with(" easy\n"));
    assert!(output(&["hints"], killer).contains("The 7 cage at r1c3 has two cells, so it holds 3 and 4."));
    let json: Value = serde_json::from_str(&output(&["explain", "--json"], killer)).unwrap();
    assert_eq!(placed(&killer[..16], &json), "1234341221434321");
}

#[test]
fn a_technique_of_variants_is_not_sought_in_classics() {
    let stderr = expect(&["generate", "--technique", "rule-of-45"], "", 1, "");
    assert_eq!(stderr, "ninefold: rule-of-45 needs --variant\n");
}

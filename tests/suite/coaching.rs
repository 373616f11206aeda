//! `rate`, `hints`, `explain` and `techniques`.

use serde_json::Value;

use crate::commands::{expect, output};
use crate::program::NINEFOLD;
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
    // The last are for variants, which have no practice positions.
    for name in listing
        .lines()
        .take_while(|line| !line.starts_with("rule-single "))
        .map(|line| line.split(' ').next().unwrap())
    {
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

const CHAIN: &str = "894761235713.9.8645..38479194..1.35...1.3....385.47.12.3.17.5.91...59.23.59.231..";

#[test]
fn eureka_notation_is_one_line_a_step_in_text_and_in_json() {
    let line = "(6=8)r7c6 - (8=4)r7c8 - (4=6)r8c7 => r8c4<>6";
    let ask = |more: &[&str]| {
        output(&[&["hints", "--technique", "xy-chain", "--notation", "eureka", CHAIN], more].concat(), "")
    };
    assert!(ask(&[]).starts_with(&format!("  1. xy-chain: {line}\n  2. ")));
    assert_eq!(steps(&ask(&["--json"]))[0]["text"], line);
    let explained = output(&["explain", "--notation", "eureka", PUZZLE], "");
    assert_eq!(explained.lines().count(), PUZZLE.matches('.').count());
    assert!(explained.starts_with("  1. hidden-single: r1c6=8\n"), "{explained}");
}

#[test]
fn a_forcing_chain_indents_its_cases_and_opens_inner_chains_on_request() {
    let position = include_str!("../../puzzles/practice.toml").split("[[puzzle]]").last().unwrap();
    let ask = |more: &[&str]| {
        output(&[&["hints", "--technique", "nested-chain"], more].concat(), &format!("[[puzzle]]{position}"))
    };
    let (closed, opened) = (ask(&[]), ask(&["--inner-chains"]));
    assert!(closed.contains("\n     (1) Suppose ") && closed.contains("\n       (2) From (1): "));
    let inner_case = "\n             (1) Suppose ";
    assert!(closed.contains("an inner chain") && !closed.contains(inner_case) && opened.contains(inner_case));
    let eureka = ask(&["--notation", "eureka"]);
    assert!(eureka.contains("] - ") && !eureka.contains("||  ") && !eureka.contains(":  "));
}

#[test]
fn plain_mode_teaches_and_judges() {
    let home = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(NINEFOLD);
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())));
    let script = "r1c3 4\nlearn\nlearn the rules\nr5c5 5\nundo\nr5c5 4\npractice x wing\nhint\napply\nedit\ncancel\nr1c3\n";
    let speech = command.args(["play", "--plain", PUZZLE]).write_stdin(script).output().unwrap().stdout;
    let mut rest = std::str::from_utf8(&speech).unwrap();
    for part in [
        "1. The rules.",
        "Lesson 1",
        "An example",
        "Wrong: r5c5 cannot be 5",
        "Right!",
        "Your task: X-Wing",
        "Right!",
        "cannot be changed",
        "r1c3 is 4",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{rest}")).1;
    }
}

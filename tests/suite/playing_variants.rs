//! Variants in play, through plain mode.

use std::fs;

use assert_cmd::Command;
use ninefold::format::{self, Format};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::links::rules::fpuzzles;
use crate::plain::{assert_says, play_in};
use crate::program::NINEFOLD;
use crate::random_rules::{KINDS, sample, small_shapes};

const EMPTY: &str = "................ # size=4";
const CAGES: &str = "cage=3:r1c1,r1c2 cage=9:r1c3,r1c4,r2c4 cage=5:r2c1,r3c1 cage=5:r2c2,r2c3 \
    cage=7:r4c1,r4c2 cage=7:r3c2,r3c3,r4c3 cage=4:r3c4,r4c4";
const SOLUTION: &str = "1234341221434321";
/// Its four blanks take the 1s and 2s either way round.
const TWO_WAYS: &str = "..343412..434321";

fn play(puzzle: &str, script: &str) -> String {
    play_in(&tempdir().unwrap(), &[puzzle], script)
}

fn entries(size: usize, values: impl IntoIterator<Item = u8>) -> String {
    let entry = |(cell, value)| format!("r{}c{} {value}\n", cell / size + 1, cell % size + 1);
    (0..).zip(values).map(entry).collect()
}

fn whole_solution() -> String {
    entries(4, SOLUTION.bytes().map(|symbol| symbol - b'0'))
}

/// A home with `secret.toml`, a puzzle that has a rule only in its text.
fn with_secret(givens: &str, solution: Option<&str>) -> TempDir {
    let (home, solution) = (tempdir().unwrap(), solution.map(|it| format!("solution = '{it}'")));
    let head = "ninefold = 2\n[[puzzle]]\ninstructions = 'The first row rises.'\nunchecked = true";
    let text = format!("{head}\ngivens = '{givens}'\n{}", solution.unwrap_or_default());
    fs::write(home.path().join("secret.toml"), text).unwrap();
    home
}

#[test]
fn every_kind_is_solved_just_when_the_oracle_says_so() {
    for ((kind, (shape, _)), seed) in KINDS.iter().zip(small_shapes().filter(|it| it.0.size() < 9)).zip(0..) {
        let sample = sample(seed, shape, Default::default(), &[kind], shape.cell_count());
        let line = format::write(&sample.board.clone().into(), Format::Tagged);
        let (home, size) = (tempdir().unwrap(), shape.size());
        // Swapping two digits keeps every house, so only the extra rules can object.
        let swapped = sample.hidden.iter().map(|&value| if value <= 2 { 3 - value } else { value }).collect();
        for grid in [sample.hidden.clone(), swapped] {
            play_in(&home, &[line.trim()], entries(size, grid.iter().copied()));
            let resumed = play_in(&home, &[], "rules\nr1c1\n");
            assert_eq!(resumed.contains("Solved"), sample.oracle().is_solved(&grid), "{line}{resumed}");
            let has_fault = resumed.contains("Broken: ") || resumed.contains("Conflict");
            assert_ne!(resumed.contains("Solved"), has_fault, "{line}{resumed}");
        }
    }
}

#[test]
fn a_killer_is_read_out_played_and_counted_apart_from_classics() {
    let (home, killer) = (tempdir().unwrap(), format!("{EMPTY} {CAGES}"));
    let speech = play_in(&home, &[&killer], "rules\nr2c4\nr1c1 4\nundo\ntry r1c1 3\ndrop\n");
    let said = [
        "cage",
        "Type rules",
        "Cage 3: r1c1 and r1c2.",
        "r2c4 is blank.\nCage 9: r1c3, r1c4 and r2c4.\n1 combination left: 2 3 4.",
        "Broken: the 3 cage at r1c1 already adds up to 4.",
        "No conflicts now.",
        "This branch is dead: the 3 cage at r1c1",
    ];
    assert_says(&speech, &said);
    let speech =
        play_in(&home, &[], whole_solution() + "open 123434122143432. # size=4\nr4c4 1\nstatistics\n");
    assert_says(
        &speech,
        &["Solved", "Solved", "4x4, on your own: 1 solved", "4x4 with killer cages, on your own: 1"],
    );
}

#[test]
fn review_blames_a_broken_rule_in_its_own_words() {
    let speech = play(&format!("{EMPTY} {CAGES}"), "r1c1 1\nr1c2 3\nreview\ncheck\n");
    let said =
        ["first mistake was move 2", "With it, the 3 cage at r1c1 adds up to 4", "1 entry is wrong: r1c2."];
    assert_says(&speech, &said);
}

#[test]
fn a_jigsaw_is_read_by_its_regions() {
    let script = "r1c1 1\nregion 1\nr2c3\nclear r1c1\nr1c3 1\nr2c1 1\nundo\nlinks 1\n";
    let said = [
        "jigsaw regions",
        "Region 1: r1c1 1, r1c2 blank, r1c3 blank, r2c1 blank.",
        "It is in region 2.",
        "Broken: 1 twice in region 1 (r1c3, r2c1).",
        "r2c2 or r2c4 in row 2",
    ];
    assert_says(&play(&format!("{EMPTY} regions=1112122233343444"), script), &said);
}

#[test]
fn variants_with_the_same_digits_are_different_games() {
    let home = tempdir().unwrap();
    let file: String = (3..6).map(|total| format!("{EMPTY} cage={total}:r1c1,r1c2\n")).collect();
    fs::write(home.path().join("three.txt"), file).unwrap();
    let speech = play_in(&home, &["three.txt", "--with", "odd=r4c4"], "r3c3 1\nnext\nr3c3 2\ngames\n");
    assert!(!speech.contains("in progress:"), "{speech}");
    assert_says(&speech, &["1: three.txt #2, with ", "killer cages", "2: three.txt #1"]);
    let said = ["This is puzzle 2 of the file.", "Cage 4", "#1", "r3c3 is 1.", "Odd"];
    assert_says(&play_in(&home, &[], "r1c1\nprevious\nr3c3\nr4c4\n"), &said);
}

#[test]
fn a_named_diagonal_is_compared_with_the_usual_rules() {
    let speech = play(&format!("{EMPTY} diagonal=anti"), "diagonal off\nrules\n");
    assert_says(&speech, &["off: 288 solutions", "both: 48 solutions", "anti: 48 solutions"]);
}

#[test]
fn the_setters_solution_judges_a_puzzle_with_an_unchecked_rule() {
    let home = with_secret(TWO_WAYS, Some(SOLUTION));
    let speech = play_in(&home, &["secret.toml"], "hint\nr1c1 2\nr1c2 1\nr3c1 1\nr3c2 2\n");
    let said = [
        "cannot check a rule in this puzzle's text. It judges the finish by the setter's solution.",
        "The setter says: The first row rises.",
        "No step follows from the rules that Ninefold can check.",
        "This is not the setter's solution",
    ];
    assert_says(&speech, &said);
    assert!(!speech.contains("Solved"), "{speech}");
    // The save alone has all that this needs.
    fs::remove_file(home.path().join("secret.toml")).unwrap();
    let speech = play_in(&home, &[], "check\nreview\nhint\nsolve\nrow 1\nsave copy.toml\n");
    let said = [
        "cannot check",
        "4 entries are wrong",
        "move 1, 2 in r1c1",
        "cannot become the setter's solution",
        "4 entries are wrong.",
        "The setter's solution is filled in.",
        "Solved by the solver.",
        "Row 1: 1, 2, 3, 4.",
    ];
    assert_says(&speech, &said);
    let copy = fs::read_to_string(home.path().join("copy.toml")).unwrap();
    assert_says(&copy, &["The first row rises.", "unchecked = true", "solution = "]);
}

#[test]
fn with_no_solution_to_go_by_only_what_is_proved_is_called_wrong() {
    let home = with_secret(TWO_WAYS, None);
    let script = "r1c1 2\ncheck\nr3c2 1\ncheck\nhint\nr1c2 3\ncheck\nrestart\ndoctor\nexplore\nsolve\n";
    let said = [
        "Any grid that keeps the other rules counts as solved.",
        "The entries fit the rules that Ninefold can check.",
        "cannot tell which is wrong.",
        "No solution follows from this position.",
        "1 entry is wrong: r1c2.",
        "Several solutions",
        "That leaves out the rule that Ninefold cannot check.",
        "2 solutions follow",
        "That leaves out",
        "A grid that keeps the rules that Ninefold can check",
        "The other is yours to check.",
    ];
    assert_says(&play_in(&home, &["secret.toml"], script), &said);
}

#[test]
fn a_setters_solution_that_breaks_the_rules_is_a_reason_to_judge_nothing() {
    let home = with_secret(TWO_WAYS, Some("1134341222434321"));
    let speech = play_in(&home, &["secret.toml"], "r1c1 1\ncheck\nhint\nr1c2 1\nr3c1 2\nr3c2 2\n");
    assert_says(&speech, &["may be misread", "cannot judge", "cannot judge", "Solved"]);
}

#[test]
fn a_text_is_no_burden_where_the_other_rules_leave_one_solution() {
    for solution in [None, Some(SOLUTION)] {
        let home = with_secret("1.343412..434321", solution);
        let speech = play_in(&home, &["secret.toml"], "r1c2 1\ncheck\nrate\nsolve\n");
        assert_says(&speech, &["1 entry is wrong", "Level: easy", "The only solution"]);
        assert_says(&speech, &["cannot check a rule", "The other rules leave one solution"]);
        assert!(!speech.contains("leaves out") && !speech.contains("yours to check"), "{speech}");
    }
}

#[test]
fn a_text_that_must_change_the_other_rules_is_said_to() {
    let speech = play_in(&with_secret("11..............", None), &["secret.toml"], "");
    assert_says(&speech, &["That rule must change the others"]);
}

#[test]
fn no_step_assumes_one_solution_under_an_unchecked_rule() {
    let givens = "...2...9.1...36....7.8.143.38......42.1...7.99......23.351.2.4....56...7.1...9...";
    let home = with_secret(givens, None);
    let explain = |input: &str| {
        let mut ninefold = Command::new(NINEFOLD);
        let run = ninefold.current_dir(home.path()).args(["explain", "--json", input]).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    };
    assert!(explain(givens).contains("unique-rectangle"));
    assert!(!explain("secret.toml").contains("unique"));
}

#[test]
fn empty_grids_that_differ_only_in_their_text_are_different_games() {
    let home = with_secret(&".".repeat(16), None);
    let first = fs::read_to_string(home.path().join("secret.toml")).unwrap();
    let second = first.replace("ninefold = 2", "").replace("rises", "falls");
    let drawn = first + "\ndrawings = ['circle plain r1c1.5 1']\n";
    fs::write(home.path().join("secret.toml"), drawn + &second).unwrap();
    let speech = play_in(&home, &["secret.toml"], "r1c1 1\nnext\nr1c1\npuzzles\nprevious\n");
    assert_says(&speech, &["row falls", "r1c1 is blank.", "In progress: 1."]);
    fs::remove_file(home.path().join("secret.toml")).unwrap();
    assert_says(&play_in(&home, &[], "r1c1\n"), &["row rises", "r1c1 is 1.\nDrawn: "]);
}

#[test]
fn combinations_follow_entries_and_struck_notes() {
    let puzzle = format!("{EMPTY} cage=5:r1c1,r1c2 arrow=r4c1,r4c2,r4c3 sandwich=0:r2c1,r2c2 anti-king");
    let script =
        "r2c2\nr1c1\nr3c1 4\nr1c3 1\nrules r1c1\nr4c2\nr2c2\nsum r1c1 r1c2 r1c3 r1c4\nr1c4 2\nr1c1\n";
    let said = [
        "1 combination left: no digits.",
        "Cage 5: r1c1 and r1c2.\n2 combinations left: 1 4; 2 3.\nr3c1 is 4.",
        "1 combination left: 2 3.\nAnti-king.",
        "1 combination left: 3 from 1 2.",
        "r2c4.\nNo combination is left.",
        "Sum: 6, plus 1 blank cell.",
        "No combination is left.",
    ];
    assert_says(&play(&puzzle, script), &said);
    let struck = play(&puzzle, "fill\nnote r1c1 2 3\nr1c1\n");
    assert_says(&struck, &["1 combination left: 1 4."]);
}

#[test]
fn a_link_tells_of_its_unchecked_rule_once_and_keeps_its_other_warnings() {
    let circle = json!([{ "cells": ["R1C1"] }]);
    let speech = play(&fpuzzles(json!({ "circle": circle })), "");
    assert!(speech.starts_with("Ninefold cannot check a rule in this puzzle's drawings."), "{speech}");
    let line = json!([{ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" }]);
    let speech = play(&fpuzzles(json!({ "line": line, "ruleset": "Corners are odd." })), "");
    assert_says(
        &speech,
        &["not applied: renban. Ninefold cannot check", "The setter says: Corners are odd."],
    );
    assert_eq!(speech.matches("Corners are odd").count(), 1, "{speech}");
}

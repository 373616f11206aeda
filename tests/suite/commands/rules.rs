//! `check`, `solve`, `doctor` and `rules` on puzzles with extra rules.

use std::collections::BTreeSet;

use ninefold::core::{Board, Rule, Shape};
use serde_json::{Value, json};

use super::doctor::failing;
use super::{expect, output};
use crate::program::NINEFOLD;
use crate::random_rules::KINDS;

const KILLER_SOLUTION: &str =
    "712865439643729581895341267486213975279458316351697842527134698164982753938576124";
const KILLER_CAGES: &str =
    "aabbccdeeffggchdeijjgkkhllimnnkohllimpqqoorrsppqttuvrswxqtyuvvswwzzyABBBCCCCAADDE";

/// A tag for each cage, with the total that the solution gives it.
fn cages() -> Vec<String> {
    let cage = |label: char| {
        let cells: Vec<usize> = KILLER_CAGES.match_indices(label).map(|(cell, _)| cell).collect();
        let total: u8 = cells.iter().map(|&cell| KILLER_SOLUTION.as_bytes()[cell] - b'0').sum();
        let names: Vec<String> =
            cells.iter().map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)).collect();
        format!("cage={total}:{}", names.join(","))
    };
    BTreeSet::from_iter(KILLER_CAGES.chars()).into_iter().map(cage).collect()
}

/// A 9×9 that starts with these cells.
fn nine(start: &str, tags: &str) -> String {
    format!("{start:.<81} # {tags}\n")
}

fn diagnosis(puzzle: &str) -> Value {
    let run = assert_cmd::Command::new(NINEFOLD).args(["doctor", "--json"]).write_stdin(puzzle).output();
    serde_json::from_slice(&run.unwrap().stdout).unwrap()
}

#[test]
fn rules_lists_every_kind_with_an_example_that_works() {
    let listed = output(&["rules"], "");
    let rows: Vec<Vec<&str>> = listed.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[0][..2], ["diagonal", "diagonal=both"]);
    assert_eq!(BTreeSet::from_iter(rows[1..].iter().map(|row| row[0])), BTreeSet::from(KINDS));
    for row in &rows[1..] {
        let example: Rule = row[1].parse().unwrap();
        assert!(example.name() == row[0] && row.len() > 4, "{row:?}");
        Board::empty(Shape::CLASSIC).with_extra_rules([example]).unwrap();
    }
}

#[test]
fn check_names_what_is_broken() {
    for (start, tags, fault) in [
        ("1258", "cage=14:r1c1,r1c2,r1c3,r1c4", "the 14 cage at r1c1 adds up to 16"),
        ("...........75", "thermo=r2c2,r2c3,r2c4", "the thermometer falls from 7 at r2c3 to 5 at r2c4"),
        ("9", "cage=14:r1c1,r1c2,r1c3,r1c4", "the 14 cage at r1c1 cannot be completed with 9 at r1c1"),
        (
            "2.2",
            "odd=r1c1",
            "2 twice in row 1 (r1c1, r1c3); 2 twice in box 1 (r1c1, r1c3); 2 at r1c1 must be odd",
        ),
    ] {
        expect(&["check"], &nine(start, tags), 1, &format!("invalid: {fault}\n"));
    }
    expect(&["check"], &nine(KILLER_SOLUTION, &cages().join(" ")), 0, "solved\n");
    let fits = nine("8", "cage=14:r1c1,r1c2,r1c3,r1c4");
    expect(&["check"], &fits, 1, "incomplete: 80 empty cells (r1c2, r1c3, r1c4, r1c5, r1c6, ...)\n");
}

#[test]
fn check_uses_the_puzzles_own_alphabet() {
    let puzzle = format!("{:.<256} # thermo=r1c12,r1c11", "0123456789ABCDEF");
    expect(&["check"], &puzzle, 1, "invalid: the thermometer falls from B at r1c12 to A at r1c11\n");
}

#[test]
fn other_boxes_are_suggested_only_if_every_rule_then_holds() {
    let suggests = |command: &str, puzzle: &str| {
        let run = assert_cmd::Command::new(NINEFOLD).args([command, puzzle]).assert().code(1);
        String::from_utf8_lossy(&run.get_output().stderr).contains("--boxes")
    };
    for command in ["check", "solve", "doctor"] {
        let latin = |tag: &str| suggests(command, &format!("1234234134124123 # {tag}"));
        assert_eq!(
            ["odd=r1c1", "odd=r1c2", "box-indexer=r1c1"].map(latin),
            [true, false, false],
            "{command}"
        );
    }
    assert!(!suggests("solve", "123434122143432. # regions=1112122233343444"));
}

#[test]
fn the_doctor_names_the_right_total_of_each_cage() {
    let cages = cages();
    expect(&["solve", "--to", "line"], &nine("", &cages.join(" ")), 0, &format!("{KILLER_SOLUTION}\n"));
    for right in cages.iter().step_by(3) {
        let rule: Rule = right.parse().unwrap();
        let (total, first) = (rule.number().unwrap(), rule.cells()[0]);
        let typed = if total > 5 * rule.cells().len() as u32 { total - 1 } else { total + 1 };
        let wrong = Rule::new("cage", Some(typed), rule.cells()).unwrap().to_string();
        let puzzle = nine("", &cages.join(" ").replace(right, &wrong));
        let text = failing(&[], &puzzle);
        assert!(text.starts_with("no solution:\n  repair: "), "{text}");
        let repair = format!("  repair: change the {typed} cage at {first} to {total}\n");
        assert_eq!(text.matches(&repair).count(), 1, "{text}");
        let found = diagnosis(&puzzle);
        assert!(found["rule_repairs"].as_array().unwrap().contains(&json!({"rule": wrong, "to": right})));
        assert!(found["clash_rules"].as_array().unwrap().contains(&json!(wrong)), "{found}");
    }
}

#[test]
fn the_doctor_adds_keys_only_for_a_puzzle_with_rules() {
    let released = json!({"solutions": "one", "clash": [], "repairs": [], "additions": [], "redundant": []});
    assert_eq!(diagnosis("1.....2..3.....4"), released);
    let expected = json!({
        "solutions": "none", "clash": [{"row": 1, "col": 1, "digit": 1}], "repairs": [], "additions": [], "redundant": [],
        "clash_rules": ["even=r1c1"], "rule_repairs": [{"rule": "even=r1c1", "to": null}], "redundant_rules": [],
    });
    assert_eq!(diagnosis("1243342143122134 # even=r1c1"), expected);
    assert_eq!(diagnosis("1.....2..3.....4 # odd=r1c1")["redundant_rules"], json!(["odd=r1c1"]));
}

#[test]
fn the_doctor_tells_apart_rules_with_one_title_and_finds_an_impossible_one() {
    let spare = "one solution:\n  3 clues are redundant\n  any one can go: r1c1=1; the thermometer at r1c1 \
        (thermo=r1c1,r1c2); the\n    thermometer at r1c1 (thermo=r1c1,r2c1)\n";
    expect(&["doctor", "1.....2..3.....4 # thermo=r1c1,r1c2 thermo=r1c1,r2c1"], "", 0, spare);
    let impossible = "no solution:\n  repair: remove the anti-king rule\n  1 clue is impossible by itself; \
        1 change would mend it\n  clash: the anti-king rule\n";
    expect(&["doctor", "1.....2..3.....4 # anti-king"], "", 1, impossible);
}

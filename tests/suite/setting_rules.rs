//! Setting rules in plain mode.

use std::fs;

use ninefold::core::Board;
use tempfile::tempdir;

use crate::naive_rules::Oracle;
use crate::plain::{SMALL, assert_says, play_in};

fn board_in(text: &str) -> Board {
    ninefold::format::read(text).unwrap()[0].givens().clone()
}

fn tags(board: &Board) -> Vec<String> {
    board.extra_rules().iter().map(ToString::to_string).collect()
}

#[test]
fn rules_are_added_changed_removed_and_undone() {
    let script = "add odd=r1c1\nedit 4\nadd cage=3:r1c1,r1c2\nadd cage=4:r1c2,r1c1\nadd cage=4:r1c1,r1c2\n\
        add thermo=r1c1,r2c1\nremove r1c1\nremove r2c1\nundo\nremove cage=r1c1,r1c2\nremove r4c4\nremove r9c9\n\
        add cage=9:r1c1,r1c2\nadd odd=r5c5\nadd termo=r1c1,r1c2\nadd diagonal=main\n";
    assert_says(
        &play_in(&tempdir().unwrap(), &[SMALL], script),
        &[
            "Type edit",
            "Added the 3 cage at r1c1.",
            "Changed the 3 cage at r1c1 to the 4 cage at r1c1.",
            "that way already",
            "type: remove thermo=r1c1,r2c1",
            "Removed the thermometer at r1c1.",
            "Undone: remove the thermometer",
            "Removed the 4 cage at r1c1.",
            "no such rule",
            "no such rule",
            "from 3 to 7",
            "off a 4x4 board",
            "No rule is called",
            "from the top left",
        ],
    );
}

#[test]
fn a_draft_keeps_its_rules_over_a_restart_in_a_file_and_in_a_link() {
    let home = tempdir().unwrap();
    play_in(&home, &[SMALL], "edit 4\nadd cage=r1c1,r1c2\nadd thermo=r2c2,r3c2,r4c2\nquit\n");
    let speech =
        play_in(&home, &[], "unique\nadd sum=10:r4c1,r4c2,r4c3,r4c4\nminimal\nsave mine.txt\nshare\n");
    assert_says(&speech, &["Added 1 total", "every clue is needed", "Saved mine.txt.\n"]);
    let saved = board_in(&fs::read_to_string(home.path().join("mine.txt")).unwrap());
    let linked = board_in(speech.lines().find(|line| line.starts_with("https://sudokupad.app/")).unwrap());
    assert_eq!((&saved, tags(&saved)), (&linked, tags(&linked)));
    assert!(!tags(&saved).is_empty() && tags(&saved).iter().all(|tag| !tag.starts_with("sum")));
    assert_eq!(Oracle::of(&saved).solutions(saved.values(), 2).len(), 1);
}

#[test]
fn the_doctor_mends_a_total_in_a_draft_or_in_a_new_game() {
    let mistyped = ["12343412214.43.. # cage=6:r4c3,r4c4"];
    let change = "change the 6 cage at r4c3 to 3";
    let speech = play_in(&tempdir().unwrap(), &mistyped, "doctor\nrepair 1\nsolve\n");
    assert_says(&speech, &["Rules in the clash: the 6 cage at r4c3.", change, "a new game", "Solved"]);
    let speech = play_in(&tempdir().unwrap(), &mistyped, "edit\ndoctor\nrepair 1\nrepair 2\ndoctor\n");
    assert_says(&speech, &["Done: ", change, "no such change", "One solution"]);
}

//! Playing a variant: what the keys do, whatever the board looks like.

use super::*;
use crate::core::DiagonalRule;

const EMPTY: &str = "................ # size=4";

/// Only its text forbids the many other grids.
fn unchecked(solution: &str) -> String {
    format!(
        "ninefold = 2\n[[puzzle]]\ninstructions = 'A secret.'\nunchecked = true\ngivens = '.2.43412.1.34321'\n{solution}"
    )
}

/// With any page that came up on opening closed.
fn open(text: &str) -> Player {
    let mut player = Player::new(text);
    player.app.ui.screen = crate::tui::screen::Screen::Board;
    player
}

#[test]
fn notes_follow_every_no_repeat_rule_and_no_sum() {
    let mut player = open(&format!("{EMPTY} anti-knight cage=3:r1c1,r4c4 odd=r3c4"));
    player.press("a");
    assert_eq!(["r1c1", "r3c4"].map(|cell| player.notes(cell)), ["1234", "13"]);
    player.press("1");
    assert_eq!(["r2c3", "r4c4", "r3c3"].map(|cell| player.notes(cell)), ["234", "234", "1234"]);
    player.press("0");
    assert_eq!(["r2c3", "r4c4"].map(|cell| player.notes(cell)), ["1234", "1234"]);
}

#[test]
fn the_diagonal_key_comes_back_to_the_puzzles_own_rule() {
    let mut player = open(&format!("{EMPTY} diagonal=anti"));
    let rules = [(); 4].map(|()| player.press("d").app.position().board().diagonal());
    assert_eq!(rules, [DiagonalRule::Off, DiagonalRule::Either, DiagonalRule::Both, DiagonalRule::Anti]);
}

#[test]
fn the_box_keys_go_through_a_jigsaws_regions() {
    let mut player = open(&format!("{EMPTY} regions=1112122233343444"));
    let cells = ["w", "w", "w", "w", "b"].map(|key| player.press(key).app.ui.tools.cursor.to_string());
    assert_eq!(cells, ["r1c4", "r3c1", "r3c4", "r1c1", "r3c4"]);
}

#[test]
fn only_the_setters_solution_finishes_a_puzzle_with_an_unchecked_rule() {
    let text = unchecked("solution = '1234341221434321'").replace(".2.43412.1.34321", "..343412..434321");
    let mut player = open(&text);
    player.press("2 l 1 j j 2 h 1").misses("Solved").sees("not the setter's");
    assert!(player.app.game().finish().is_none() && player.app.game().is_clock_running());
    player.press("2 l 1 k k 2 h 1").sees("Solved");
    assert!(player.app.game().finish().is_some());
}

#[test]
fn a_text_that_the_other_rules_make_needless_keeps_no_answer_back() {
    let mut player = open(&unchecked(""));
    assert!(!player.app.session.has_unchecked_rule());
    player.press("s enter").sees("only solution");
}

#[test]
fn the_doctor_and_the_explorer_say_that_they_leave_an_unchecked_rule_out() {
    let mut player = open(&unchecked("").replace(".2.43412.1.34321", "..343412..434321"));
    player.press("i").sees("Several solutions").sees("leaves");
    player.press("esc x").sees("Without the unchecked rule");
}

#[test]
fn a_broken_rule_ends_a_branch() {
    let mut player = open(&format!("{EMPTY} cage=3:r1c1,r1c2"));
    player.press("m 4").sees("Dead end: the 3 cage at r1c1");
}

#[test]
fn only_a_full_grid_that_keeps_its_cage_is_solved_and_counted() {
    for (total, is_kept) in [(3, true), (4, false)] {
        let mut player = open(&format!(".234341221434321 # size=4 cage={total}:r1c1,r1c2"));
        player.press("1");
        assert_eq!(player.app.game().finish().is_some(), is_kept);
        match is_kept {
            true => player.sees("Solved").press(": s t a t i s t i c s enter").sees("With killer cages"),
            false => player.misses("Solved"),
        };
    }
}

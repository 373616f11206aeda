//! Nothing gives the answer away unasked, and nothing raises a false alarm.

use super::*;

#[test]
fn exploring_asks_first_only_where_there_is_an_answer_to_spoil() {
    let mut player = Player::new(PUZZLE);
    player.press("x").sees("whole solution").misses("=4").press("l").misses("=4");
    player.command("solutions").sees("whole solution").press("esc");
    assert!(!player.app.game().is_assisted());
    player.press("x enter").sees("=4").press("x").misses("=4").misses("whole solution");
    Player::new(PUZZLE).press("d x").sees("Solutions: 0").press("d d").sees("whole solution").misses("=4");
    Player::new(PUZZLE).press("e x").sees("Solutions: 1");
    Player::new("1..............2").press("x").sees("Solutions:");
}

#[test]
fn a_rule_that_leaves_no_solution_says_so_and_how_to_go_back() {
    let mut player = Player::new(PUZZLE);
    player.press("d").sees("no solution with diagonal either. d goes back to off: press it twice.");
    player.press("t").sees("d goes back").misses("doctor");
    player
        .press("d")
        .reads("no solution with diagonal both. d goes back to off.")
        .press("d")
        .misses("solution");
    // No digit repeats here, so only the solver can tell.
    Player::new("1.....2..3.....4").press("d d l").misses("Conflicts").sees("d goes back to off.");
    Player::new("12.....3..3...4.").press("d").misses("goes back").press("t").sees("doctor");
}

#[test]
fn review_and_the_time_start_from_the_last_restart() {
    let mut player = Player::new("12.434122143432.");
    player.wait(100).press("l l 1").command("restart").press("enter <").sees("no moves");
    player.wait(5).press("3 tab").wait(2).press("1").reads("Solved in 0:07");
    player.press("<").reads("2 moves in 0:07. No mistakes.");
    assert_eq!(player.app.game().finish().unwrap().time, Duration::from_secs(7));
}

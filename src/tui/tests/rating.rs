//! The rating that is worked out in the background.

use tempfile::tempdir;

use super::*;
use crate::tui::jobs::JobKind;

/// One of the hardest puzzles known, which takes many times a glance to rate.
const SLOW_TO_RATE: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

/// Presses a key, and leaves any job that it starts unrun.
fn press_only(player: &mut Player, key: &str) -> bool {
    player.app.update(Event::Key(Key::parse(key).unwrap()), player.now);
    player.app.jobs.is_running(JobKind::Rate)
}

#[test]
fn a_slow_rating_stops_at_a_lower_bound_and_is_remembered() {
    let saves = tempdir().unwrap();
    let mut player = Player::with(Some(SLOW_TO_RATE), "", Some(saves.path()));
    player.reads(":rate finishes it");
    let known = Folder::at(Some(saves.path())).rating(&player.app.position().givens());
    assert!(known.unwrap().starts_with("at-least "));
}

#[test]
fn a_remembered_bound_is_shown_as_it_is_until_more_is_asked_for() {
    let givens = Player::new(PUZZLE).app.position().givens();
    for (line, shown) in [
        ("at-least 0", "Rating: not known yet"),
        ("rubbish", "Level: easy 1."),
        ("at-least 10", "Rating: at least 1.0"),
    ] {
        let saves = tempdir().unwrap();
        Folder::at(Some(saves.path())).remember_rating(&givens, line);
        let mut player = Player::with(Some(PUZZLE), "", Some(saves.path()));
        player.reads(shown);
        player.command("rate").reads("Level: easy 1.").sees("rated 1.").misses(":rate");
        player.press("d").misses("at least");
    }
}

#[test]
fn a_pause_starts_the_first_glance_again_and_holds_a_requested_rating() {
    let mut player = Player::new(PUZZLE);
    assert_eq!(["d", "p", "p"].map(|key| press_only(&mut player, key)), [true, false, true]);
    let mut player = Player::new(PUZZLE);
    player.press(":").type_text("rate");
    assert!(press_only(&mut player, "enter"));
    player.reads("51 to go; Esc stops");
    for is_paused in [true, false] {
        assert!(press_only(&mut player, "p"));
        assert_eq!(player.app.jobs.pause.is_on(), is_paused);
    }
    player.reads("51 to go; Esc stops");
}

//! Two windows on one folder, and a folder that takes nothing.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::format;

const OTHER: &str = "1.....2..3.....4";

fn window(saves: &TempDir, text: Option<&str>) -> Player {
    Player::with(text, "", Some(saves.path()))
}

fn close(mut player: Player) {
    assert!(player.app.session.close());
}

fn save_count(saves: &TempDir) -> usize {
    let paths = fs::read_dir(saves.path()).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "toml")).count()
}

/// A player of two puzzles whose folder of saves, `games`, is in fact a file.
fn without_a_disk(home: &TempDir) -> Player {
    fs::write(home.path().join("games"), "").unwrap();
    let mut player =
        Player::with(Some(&format!("{PUZZLE}\n{OTHER}\n")), "", Some(&home.path().join("games")));
    player.press("enter");
    player
}

#[test]
fn a_window_that_only_looks_neither_forks_the_game_nor_hides_it() {
    for has_begun in [false, true] {
        for (looker_is_first, looked_at) in [(false, PUZZLE), (true, PUZZLE), (false, OTHER), (true, OTHER)] {
            let saves = tempdir().unwrap();
            if has_begun {
                window(&saves, Some(PUZZLE)).press("j l 2 k h").app.session.close();
            }
            let early = looker_is_first.then(|| window(&saves, Some(looked_at)));
            let mut player = window(&saves, Some(PUZZLE));
            let mut looker = early.unwrap_or_else(|| window(&saves, Some(looked_at)));
            let line = player.press("l l 4").line();
            close(player);
            looker.press("l j").wait(5).press("p p o esc").send(Event::Focus(false));
            close(looker);
            assert_eq!(window(&saves, None).line(), line);
            assert_eq!(window(&saves, Some(PUZZLE)).line(), line);
            // The window that came second and played has a game of its own.
            let has_forked = has_begun && looker_is_first && looked_at == PUZZLE;
            assert_eq!(save_count(&saves), 1 + usize::from(has_forked));
        }
    }
}

#[test]
fn a_second_window_that_closes_first_saves_nothing_even_after_a_hint_or_an_undo() {
    let saves = tempdir().unwrap();
    let mut first = window(&saves, Some(PUZZLE));
    first.press("l l 4").app.session.flush();
    let mut second = window(&saves, None);
    second.sees("another window").press("t esc u");
    close(second);
    assert_eq!(save_count(&saves), 1);
}

#[test]
fn a_lone_window_resumes_the_puzzle_that_it_closed_on() {
    let saves = tempdir().unwrap();
    window(&saves, Some(PUZZLE)).press("l l 4");
    for (text, start) in [(OTHER, "1..."), (PUZZLE, "534")] {
        close(window(&saves, Some(text)));
        assert!(window(&saves, None).line().starts_with(start));
    }
}

#[test]
fn the_fork_that_was_played_last_resumes_and_open_tells_them_apart() {
    let saves = tempdir().unwrap();
    let mut forgotten = window(&saves, Some(PUZZLE));
    forgotten.wait(7).press("l l 4").app.session.flush();
    let mut second = window(&saves, Some(PUZZLE));
    let line = second.wait(60).press("l l l 6").line();
    close(second);
    close(forgotten);
    let mut player = window(&saves, None);
    assert_eq!(player.line(), line);
    player.sees("another game in progress: o lists them.").press("l").misses("another game");
    player
        .press("o")
        .sees("in play, 49 left, 1:07, ")
        .misses("in play, 50")
        .sees("50 left, 0:07, ")
        .sees(" ago");
    assert!(player.press("down enter").line().starts_with("534.7"));
}

#[test]
fn games_that_the_disk_refuses_stay_in_memory_until_it_takes_them() {
    let home = tempdir().unwrap();
    let mut player = without_a_disk(&home);
    let line = player.press("l l 4").line();
    assert_eq!(player.press("] l 2 [").line(), line);
    player.press("o").sees("not saved, 50 left").sees("not saved, 11 left").press("enter");
    assert!(player.line().starts_with("12.."));
    player.send(Event::Paste(PUZZLE.into()));
    assert_eq!(player.press("u").line(), PUZZLE);
    assert!(!player.press("r").app.session.close());
    let games = home.path().join("games");
    fs::remove_file(&games).unwrap();
    close(player);
    assert_eq!(Player::with(Some(PUZZLE), "", Some(&games)).line(), line);
    assert!(Player::with(Some(OTHER), "", Some(&games)).line().starts_with("12.."));
}

#[test]
fn quitting_offers_another_place_for_every_unsaved_game() {
    let home = tempdir().unwrap();
    let (mut player, rescue) = (without_a_disk(&home), home.path().join("rescue.toml"));
    assert!(!player.press("l l 4 ] l 2 q").sees("2 games are not saved").has_quit);
    player.press("enter").type_text(home.path().join("no/such").to_str().unwrap()).press("enter");
    assert!(!player.sees("Cannot write").has_quit);
    assert!(player.press("ctrl-u").type_text(rescue.to_str().unwrap()).press("enter").has_quit);
    close(player);
    let puzzles = format::read(&fs::read_to_string(rescue).unwrap()).unwrap();
    let starts: Vec<_> = puzzles.iter().map(|puzzle| &puzzle.position().values()[..3]).collect();
    assert_eq!(starts, [[1, 2, 0], [5, 3, 4]]);
}

#[test]
fn quitting_asks_only_while_there_are_moves_to_lose() {
    let home = tempdir().unwrap();
    let mut looker = without_a_disk(&home);
    assert!(looker.press("] [ e 7 esc enter q").has_quit && looker.app.session.close());
    let mut player = without_a_disk(&home);
    assert!(!player.press("l l 4 q esc q").has_quit);
    assert!(player.press("q").has_quit && !player.app.session.close());
    player.press("esc ctrl-s").type_text(home.path().join("mine").to_str().unwrap()).press("enter");
    assert!(player.app.session.close());
    assert!(!player.press("l 6").app.session.close());
}

#[test]
fn a_puzzle_that_was_typed_in_counts_as_work_to_lose() {
    let home = tempdir().unwrap();
    let mut player = without_a_disk(&home);
    player.press("e l l 4 enter ] o").sees("not saved, 50 left").press("esc q").sees("1 game is not saved");
}

#[test]
fn a_prompt_stays_open_with_its_text_until_the_file_is_written() {
    for (opener, extension) in [("q enter", "toml"), ("ctrl-s", "toml"), (": p r i n t enter", "svg")] {
        let home = tempdir().unwrap();
        let path = |name: &str| home.path().join(format!("{name}.{extension}")).to_str().unwrap().to_owned();
        let mut player = without_a_disk(&home);
        let line = player.resize(200, 24).press("l l 4").line();
        player.press(opener).sees("Esc cancels").type_text("res.doc").press("enter");
        player.sees("should end in").sees("res.doc");
        player.press("ctrl-u").type_text(&path("no/such")).press("enter").sees("no such folder");
        fs::write(path("old"), "precious").unwrap();
        player.press("ctrl-u").type_text(&path("old")).press("enter").sees("Overwrite it?");
        player.press("esc").sees(&path("old")).misses("no such folder");
        player.press("ctrl-u").type_text(&path("new")).press("enter");
        assert!(fs::exists(path("new")).unwrap() && player.line() == line);
        assert_eq!(fs::read_to_string(path("old")).unwrap(), "precious");
        assert_eq!(player.has_quit, opener == "q enter");
    }
}

#[test]
fn a_long_error_never_hides_what_is_being_typed() {
    let mut player = Player::new(PUZZLE);
    player.press("ctrl-s").send(Event::Paste("no/".repeat(1000)));
    player.type_text("a").press("enter").type_text("xyz").sees("no/axyz");
}

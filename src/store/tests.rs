use std::sync::mpsc;
use std::time::Duration;

use super::*;
use crate::core::{Coord, DiagonalRule, Digit};
use crate::format;

const FIXTURE: &str = include_str!("../../tests/fixtures/save-v1.toml");

fn store(folder: &Path) -> Store {
    Store::new(Folder::at(Some(folder)), |_| {})
}

fn enter(store: &Store, opened: &mut Opened, value: u8) {
    let now = Instant::now();
    assert!(
        opened
            .game
            .play(opened.game.position().enter(Coord::at(0, 1), Digit::new(value).unwrap(), true), now)
    );
    store.save(opened.slot.as_ref().unwrap(), &opened.game, now);
}

fn puzzle() -> Puzzle {
    format::read("1.....2..3.....4 # size=4").unwrap().remove(0)
}

#[test]
fn version_1_opens_whole_and_is_written_the_same() {
    let mut game = record::decode(FIXTURE.as_bytes()).unwrap();
    assert_eq!(record::encode(&game).unwrap(), FIXTURE);
    assert_eq!(
        (game.start().title(), game.elapsed(Instant::now())),
        (Some("Small"), Duration::from_secs(61))
    );
    let square = game.position().square(Coord::at(0, 2));
    assert_eq!((square.notes.len(), square.colour.unwrap().number()), (2, 5));
    assert_eq!(game.position().board().get(Coord::at(0, 1)), Digit::new(2));
    assert!(game.redo() && !game.redo());
    assert_eq!(game.position().board().diagonal(), DiagonalRule::Either);
    game.go_to(crate::game::NodeId(3));
    assert_eq!(game.position().board().get(Coord::at(0, 1)), Digit::new(4));
}

#[test]
fn two_copies_keep_their_own_moves() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (store(folder.path()), store(folder.path()));
    let mut one = first.open(puzzle());
    enter(&first, &mut one, 2);
    assert!(first.flush());
    let mut two = second.open(puzzle());
    assert!(two.warning.as_ref().unwrap().contains("another window"));
    enter(&second, &mut two, 3);
    enter(&first, &mut one, 4);
    assert!(first.flush() && second.flush());
    let mut values: Vec<u8> =
        first.folder.games().map(|(_, game)| game.position().board().values()[1]).collect();
    values.sort();
    assert_eq!(values, [3, 4]);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_left_alone() {
    let cut = &FIXTURE[..FIXTURE.len() / 2];
    let impossible = FIXTURE.replace("r1c2=e4", "r9c9=e4");
    for (text, told, stays) in [
        (cut, "damaged", false),
        (&impossible, "move 3", false),
        ("ninefold_save = 2\n<anything>", "newer", true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let store = store(folder.path());
        let path = store.open(puzzle()).slot.unwrap().path;
        fs::write(&path, text).unwrap();
        let mut opened = store.open(puzzle());
        assert!(opened.warning.as_ref().unwrap().contains(told), "{:?}", opened.warning);
        enter(&store, &mut opened, 2);
        assert!(store.flush());
        assert_eq!(
            fs::read_to_string(if stays { path } else { path.with_extension("damaged-1") }).unwrap(),
            text
        );
    }
}

#[test]
fn a_failing_disk_is_reported_and_so_is_its_recovery() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::write(&games, "a file is in the way").unwrap();
    let (sender, reports) = mpsc::channel();
    let store = Store::new(Folder::at(Some(&games)), move |report| sender.send(report).unwrap());
    let mut opened = store.open(puzzle());
    enter(&store, &mut opened, 2);
    assert!(!store.flush());
    assert!(reports.try_recv().unwrap().unwrap().contains("not being saved"));
    fs::remove_file(&games).unwrap();
    enter(&store, &mut opened, 3);
    assert!(store.flush());
    assert_eq!(reports.try_recv(), Ok(None));
    assert_eq!(store.folder.games().next().unwrap().1.history().steps().len(), 2);
}

#[test]
fn a_save_keeps_its_name_from_release_to_release() {
    assert_eq!(file_stem(&Game::new(puzzle().with_title("Any"))), "7fcc876a6928229e");
}

#[test]
fn a_save_whose_puzzle_is_newer_is_newer_too() {
    let newer = FIXTURE.replace("ninefold = 1", "ninefold = 2");
    assert!(matches!(record::decode(newer.as_bytes()), Err(RecordError::Newer)));
}

#[test]
fn a_puzzle_that_is_only_looked_at_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    assert!(store(folder.path()).open(puzzle()).slot.is_some());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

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
    store.save(&opened.slot, &opened.game, now);
}

fn puzzle() -> Puzzle {
    format::read("1.....2..3.....4 # size=4").unwrap().remove(0)
}

fn clueless(tags: &str) -> Puzzle {
    format::read(&format!("................ # size=4 {tags}")).unwrap().remove(0)
}

#[test]
fn a_saves_name_covers_the_rules_but_not_their_order() {
    let name = |tags| file_stem(&Game::new(clueless(tags)));
    let tags = [
        "",
        "cage=3:r1c1,r1c2",
        "cage=4:r1c1,r1c2",
        "cage=3:r1c1,r2c1",
        "sum=3:r1c1,r1c2",
        "diagonal=main",
        "diagonal=anti",
    ];
    assert_eq!(std::collections::BTreeSet::from(tags.map(name)).len(), tags.len());
    assert_eq!(name("anti-king cage=3:r1c2,r1c1"), name("cage=3:r1c1,r1c2 anti-king"));
}

#[test]
fn version_1_opens_whole_and_only_its_version_changes() {
    let mut game = record::decode(FIXTURE.as_bytes()).unwrap();
    assert_eq!(record::encode(&game).unwrap(), FIXTURE.replace("ninefold_save = 1", "ninefold_save = 2"));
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
fn a_variant_opens_whole_and_its_moves_change_its_rules() {
    let text = include_str!("../../tests/fixtures/save-v2-variant.toml");
    let mut game = record::decode(text.as_bytes()).unwrap();
    assert_eq!(record::encode(&game).unwrap(), text);
    let start = game.start();
    assert!(start.has_unchecked_rule() && start.embedded_solution().unwrap().is_solved());
    assert_eq!(start.rules_text(), Some("The corners add up to 10."));
    assert!(game.redo());
    let mut seen = Vec::new();
    while game.history().current().0 > 0 {
        let undone = game.describe_move(game.history().current());
        game.undo();
        seen.push(format!("{undone}: {}", game.position().board().rules().identity()));
    }
    let expected = [
        "remove 2 rules: none off regions=1112122233343444 thermo=r2c3,r2c4",
        "remove the 3 cage at r1c1: none main regions=1112122233343444 cage=3:r1c1,r1c2 thermo=r2c3,r2c4",
        "add the jigsaw: 2x2 main cage=3:r1c1,r1c2 thermo=r2c3,r2c4",
        "add the thermometer at r2c3: 2x2 main cage=3:r1c1,r1c2",
    ];
    assert_eq!(seen, expected);
    for (good, bad) in [("thermo=r2c3,r2c4\n", "thermo=r2c3,r9c9\n"), ("boxes=2x2 cage", "boxes=3x3 cage")] {
        let error = record::decode(text.replacen(good, bad, 1).as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "move 1 cannot be replayed");
    }
}

#[test]
fn version_2_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../tests/fixtures/save-v2.toml");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("7fcc876a6928229e-1.toml");
    fs::write(&path, text).unwrap();
    let store = store(folder.path());
    let Opened { game, slot, .. } = store.open(puzzle());
    let [partial, complete] = [1, 2].map(|col| game.position().square(Coord::at(0, col)));
    assert_eq!((partial.corners.len(), game.position().candidates(Coord::at(0, 1)).len()), (2, 2));
    assert_eq!(game.position().candidates(Coord::at(0, 2)), complete.notes);
    assert_eq!(complete.note_colours.of(Digit::new(4).unwrap()).unwrap().number(), 2);
    let SaveDetails { place, source, daily, .. } = slot.details();
    assert_eq!((place.cursor, source.unwrap().index), (Coord::at(0, 2), Some(11)));
    assert_eq!(daily.unwrap().title(), "Daily 2026-01-01, easy");
    fs::remove_file(&path).unwrap();
    store.save(&slot, &game, Instant::now());
    assert!(store.flush());
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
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
    let mut values: Vec<u8> = first.games().map(|(_, game)| game.position().board().values()[1]).collect();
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
        ("ninefold_save = 3\n<anything>", "newer", true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let store = store(folder.path());
        let path = store.open(puzzle()).slot.path().unwrap().to_owned();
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
    assert_eq!(store.games().next().unwrap().1.history().steps().len(), 2);
}

#[test]
fn a_save_keeps_its_name_from_release_to_release() {
    assert_eq!(file_stem(&Game::new(puzzle().with_title("Any"))), "7fcc876a6928229e");
}

#[test]
fn a_save_whose_puzzle_is_newer_is_newer_too() {
    let newer = FIXTURE.replace("ninefold = 1", "ninefold = 3");
    assert!(matches!(record::decode(newer.as_bytes()), Err(RecordError::Newer)));
}

#[test]
fn a_puzzle_that_is_only_looked_at_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    assert!(store(folder.path()).open(puzzle()).slot.path().is_some());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_save_that_grew_move_by_move_is_the_whole_game() {
    let folder = tempfile::tempdir().unwrap();
    let (store, now) = (store(folder.path()), Instant::now());
    let mut opened = store.open(puzzle());
    for value in [2, 3, 4] {
        enter(&store, &mut opened, value);
        let action = opened.game.prepare_to_suppose(Coord::at(1, 0), Digit::new(value).unwrap(), true);
        opened.game.play(action.unwrap(), now);
        opened.game.drop_branch(opened.game.history().current());
    }
    opened.game.undo();
    store.save(&opened.slot, &opened.game, now);
    assert_eq!(store.games().map(|(_, game)| game).collect::<Vec<_>>(), [opened.game]);
}

#[test]
fn a_game_begun_while_the_folder_was_away_overwrites_none_that_comes_back() {
    let home = tempfile::tempdir().unwrap();
    let (games, away) = (home.path().join("games"), home.path().join("away"));
    let store = store(&games);
    enter(&store, &mut store.open(puzzle()), 2);
    assert!(store.flush());
    fs::rename(&games, &away).unwrap();
    fs::write(&games, "").unwrap();
    enter(&store, &mut store.open(puzzle()), 3);
    assert!(!store.flush());
    fs::remove_file(&games).unwrap();
    fs::rename(&away, &games).unwrap();
    assert!(store.flush());
    assert_eq!(
        store.games().map(|(_, game)| game.position().board().values()[1]).collect::<Vec<_>>(),
        [3, 2]
    );
}

#[cfg(unix)]
#[test]
fn what_a_kill_left_is_swept_but_not_what_a_live_window_holds() {
    let folder = tempfile::tempdir().unwrap();
    let live = store(folder.path()).open(puzzle());
    let live_lock = live.slot.path().unwrap().with_extension("lock");
    let [left, kept] = [[".tmpAb12Cd", "0123-1.lock"], ["0123-1.damaged-1", "notes.txt"]]
        .map(|names| names.map(|name| folder.path().join(name)));
    left.iter().chain(&kept).for_each(|path| fs::write(path, "").unwrap());
    let writing = fs::File::open(folder.path()).unwrap();
    writing.lock_shared().unwrap();
    store(folder.path()).flush();
    assert!(left.iter().all(|path| path.exists()));
    drop(writing);
    store(folder.path()).flush();
    assert!(!left.iter().any(|path| path.exists()));
    assert!(live_lock.exists() && kept.iter().all(|path| path.exists()));
}

#[test]
fn redo_never_leads_into_a_dropped_branch() {
    let text = FIXTURE.replace("\npuzzle = ", "\ndropped = [REDO]\npuzzle = ");
    let tip = record::decode(FIXTURE.as_bytes()).unwrap().history().tip();
    let mut game = record::decode(text.replace("REDO", &tip.0.to_string()).as_bytes()).unwrap();
    assert!(!game.redo() && game.branches().iter().all(|branch| branch.tip != tip));
}

#[test]
fn a_fork_is_found_whatever_its_size_and_title() {
    let odd = puzzle().with_title("''' \"\"\" givens = \\");
    for start in bundled::all().into_iter().filter(|it| it.givens().size() != 9).chain([odd]) {
        let folder = tempfile::tempdir().unwrap();
        let (store, now) = (store(folder.path()), Instant::now());
        let mut first = store.open(start.clone());
        let second = store.begin(Game::new(start));
        first.game.play(crate::game::Move::rule(DiagonalRule::Either), now);
        store.save(&first.slot, &first.game, now);
        assert_eq!([&first, &second].map(|it| store.forks_of(&it.slot, &it.game).len()), [0, 1]);
    }
}

#[test]
fn redo_leads_no_further_than_it_did_when_the_game_was_saved() {
    let tip = |text: &str| record::decode(text.as_bytes()).unwrap().history().tip().0;
    assert_eq!((tip(FIXTURE), tip(&FIXTURE.replace("redo_to = 5", "redo_to = 4"))), (5, 4));
}

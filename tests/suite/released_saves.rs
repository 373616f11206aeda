//! Games that release 0.1.0 saved. The lines that they are checked against are what it said of them.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::plain::{assert_says, play_in};

fn home_with_saves() -> TempDir {
    let (home, fixtures) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released"));
    for (from, to) in [("saves", home.path().join("ninefold/games")), ("inputs", home.path().to_owned())] {
        fs::create_dir_all(&to).unwrap();
        for file in fs::read_dir(fixtures.join(from)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), to.join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn a_game_keeps_its_tree_its_times_and_what_its_notes_meant() {
    let home = home_with_saves();
    // The second run reads the game as the first has written it, in the newer version.
    for _ in 0..2 {
        let script = "redo\nundo\nbranches\nswitch 1\nreview\nr1c3\nhint\nhint\nswitch 5\nundo\n";
        assert_says(
            &play_in(&home, &["hard.txt"], script),
            &[
                "51 blanks. Time: 0:",
                "Trying 1 in r2c3. Assisted.",
                "1: the main line, 52 blanks.\n2: the undone moves from 9 in r6c1, 51 blanks.\n\
                 3: what if 1 in r2c3, 51 blanks.\n4: what if 1 in r1c3, 51 blanks.\n\
                 5: what if 1 in r2c3, 46 blanks. You are here.\nSwitched",
                "4 moves. No mistake found.\nA pause of 0:04 before move 4, colour r1c3.",
                "r1c3 is blank, noted 1, colour 2.",
                "The notes in r1c2 and r1c3 leave out their true digits.",
            ],
        );
    }
    let moves = |path: &Path| fs::read_to_string(path).unwrap().split_once("moves = ").unwrap().1.to_owned();
    let (name, root) = ("282e632587e7818c-1.toml", Path::new(env!("CARGO_MANIFEST_DIR")));
    let saved = home.path().join("ninefold/games").join(name);
    assert!(fs::read_to_string(&saved).unwrap().starts_with("ninefold_save = 2\n"));
    assert_eq!(moves(&saved), moves(&root.join("tests/fixtures/released/saves").join(name)));
    assert_says(&play_in(&home, &["hard.txt"], "switch 1\nfill\nr1c2\n"), &["r1c2 is blank, noted 9."]);
}

#[test]
fn finishes_and_dailies_count_but_not_what_the_solver_did() {
    let speech = play_in(&home_with_saves(), &["4x4.txt"], "statistics\n");
    let own = "4x4, on your own: 1 solved, best 0:04";
    assert_says(
        &speech,
        &["Solved in 0:04.", own, "Medium 9x9, assisted: 1 solved, best 0:08", "longest 1."],
    );
    assert!(!speech.contains("Easy 9x9"), "{speech}");
}

//! Saves and written files, through plain mode and `print`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use assert_cmd::assert::Assert;
use tempfile::{TempDir, tempdir};

use crate::plain::{SMALL, assert_says, plain, play_in};
use crate::program::NINEFOLD;
use crate::samples::PUZZLE;

/// A home whose data folder cannot be made, with a file of two puzzles.
fn broken_home() -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ninefold"), "").unwrap();
    fs::write(home.path().join("two.txt"), format!("{PUZZLE}\n{SMALL}\n")).unwrap();
    home
}

fn print(home: &TempDir, output: &str) -> Assert {
    let mut command = Command::new(NINEFOLD);
    command.args(["print", PUZZLE, "--output", output]).current_dir(home);
    assert_cmd::Command::from(command).assert()
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn lost_moves_exit_1_and_say_so() {
    for ending in ["", "quit\n", "quit\nquit\nr1c1\n"] {
        let home = broken_home();
        let script = format!("r1c3 4\nnext\nprevious\nr1c3\nnext\ngames\n{ending}");
        let outcome =
            assert_cmd::Command::from(plain(home.path(), &["two.txt"])).write_stdin(script).assert();
        let output = outcome.code(1).get_output().clone();
        let [speech, complaint] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_says(&speech, &["#2", "#1", "r1c3 is 4.", "1: two.txt #1: 50 left", "not saved."]);
        assert!(speech.contains("This game is not being saved") && !speech.contains("r1c1"), "{speech}");
        assert_eq!(speech.contains("quit again to lose them"), !ending.is_empty());
        assert_says(&complaint, &["moves were lost"]);
    }
}

#[test]
fn a_signal_exits_1_only_if_it_loses_moves() {
    for (line, code) in [("r1c3 4\n", 1), ("r1c3\n", 0)] {
        let home = broken_home();
        let mut command = plain(home.path(), &[PUZZLE]);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(line.as_bytes()).unwrap();
        let mut speech = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(speech.any(|line| line.unwrap().starts_with("r1c3 is")));
        let pid = rustix::process::Pid::from_child(&child);
        rustix::process::kill_process(pid, rustix::process::Signal::TERM).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }
}

#[test]
fn unsaved_games_are_saved_elsewhere_and_open_from_there() {
    let home = broken_home();
    let speech = play_in(&home, &["two.txt"], "r1c3 4\nnext\nr1c2 2\nquit\nsave kept\nquit\nr1c1\n");
    assert!(speech.ends_with("Saved 2 games in kept.toml.\n"), "{speech}");
    assert_says(&play_in(&home, &["kept.toml"], "r1c2\nnext\nr1c3\n"), &["r1c2 is 2.", "r1c3 is 4."]);
}

#[test]
fn games_are_listed_and_resumed() {
    let home = tempdir().unwrap();
    let script = format!("games\nr1c3 4\nopen {SMALL}\nr1c2 2\ngames\nresume 3\nresume 2\nr1c3\n");
    let said = ["No game is", "1: Puzzle: 11 left", "2: Puzzle: 50 left", "no such game", "r1c3 is 4."];
    assert_says(&play_in(&home, &[PUZZLE], script), &said);
}

#[test]
fn a_file_is_overwritten_only_on_the_very_next_line() {
    let home = tempdir().unwrap();
    let path = home.path().join("old.txt");
    fs::write(&path, "precious").unwrap();
    let speech = play_in(&home, &[PUZZLE], "save old.txt\nstatus\nsave old.txt\nsave old.doc\n");
    assert_says(&speech, &["exists", "exists", "should end in"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_says(&play_in(&home, &[PUZZLE], "save old.txt\nsave old.txt\n"), &["exists", "Saved old.txt."]);
    assert_ne!(fs::read_to_string(&path).unwrap(), "precious");
}

#[test]
fn the_diagonal_option_overrides_a_saved_switch_in_each_puzzle_once() {
    for (asked, switched) in [("off", "both"), ("either", "off"), ("both", "either")] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("two.txt"), format!("{PUZZLE}\n{SMALL}\n")).unwrap();
        let arguments = ["two.txt", "--diagonal", asked];
        play_in(&home, &arguments, format!("r1c3 4\ndiagonal {switched}\nnext\ndiagonal {switched}\n"));
        let speech = play_in(&home, &arguments, "undo\nnext\nprevious\n");
        let said =
            [format!("{asked}. 50 blanks"), format!("{asked}. 12 blanks"), format!("{switched}. 50 blanks")];
        assert_says(&speech, &said.each_ref().map(String::as_str));
    }
}

#[test]
fn the_diagonal_option_alone_forks_no_game() {
    let home = tempdir().unwrap();
    play_in(&home, &[PUZZLE], "diagonal both\n");
    let mut first =
        plain(home.path(), &[PUZZLE]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_says(&play_in(&home, &[PUZZLE, "--diagonal", "off"], ""), &["another window", "Diagonal: off"]);
    assert!(first.wait().unwrap().success());
    assert!(!play_in(&home, &[], "games\n").contains("\n2: "));
}

#[test]
fn the_diagonal_option_with_no_input_resumes_the_last_game() {
    let home = tempdir().unwrap();
    assert_says(&play_in(&home, &["--diagonal", "either"], "games\n"), &["Easy 1", "either", "No game is"]);
    play_in(&home, &[SMALL], "");
    assert_says(&play_in(&home, &["--diagonal", "both"], "games\n"), &["both. 12 blanks", "No game is"]);
    play_in(&home, &[PUZZLE], "r1c3 4\n");
    assert_says(&play_in(&home, &["--diagonal", "off"], ""), &["off. 50 blanks"]);
    let speech = play_in(&home, &["--diagonal", "both"], "undo\nstatus\n");
    assert_says(&speech, &["both. 50 blanks", "off. 50 blanks"]);
}

#[test]
fn the_diagonal_option_finds_a_game_that_began_under_another_rule() {
    for rule in ["both", "either"] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("two.txt"), format!("{PUZZLE}\n{SMALL}\n")).unwrap();
        play_in(&home, &[&format!("{PUZZLE} # diagonal={rule}")], "");
        play_in(&home, &[PUZZLE], "diagonal both\nr1c3 4\n");
        let speech = play_in(&home, &["two.txt", "--diagonal", rule], "next\nprevious\n");
        let resumed = format!("{rule}. 50 blanks");
        assert_says(&speech, &[&resumed, "12 blanks", &resumed]);
        assert!(!speech.contains("another game"), "{speech}");
    }
}

#[test]
fn the_diagonal_option_prefers_a_game_that_began_under_its_rule_and_skips_a_finished_one() {
    let home = tempdir().unwrap();
    play_in(&home, &[PUZZLE], "solve\n");
    assert_says(&play_in(&home, &[PUZZLE, "--diagonal", "both"], "r1c3 4\n"), &["both. 51 blanks"]);
    play_in(&home, &[PUZZLE], "undo\n");
    assert_says(&play_in(&home, &[PUZZLE, "--diagonal", "both"], ""), &["both. 50 blanks", "another game"]);
}

/// A home with two games of one puzzle. The later one began from a file that held its first entry.
fn home_with_forks() -> TempDir {
    let home = tempdir().unwrap();
    assert!(!play_in(&home, &[PUZZLE], "r1c3 4\nsave kept\n").contains("another game"));
    play_in(&home, &["kept.toml"], "r1c4 6\n");
    home
}

#[test]
fn games_with_the_same_givens_are_forks_however_they_began() {
    let home = home_with_forks();
    let speech = play_in(&home, &[PUZZLE], "games\n");
    let notice = "This puzzle has another game in progress: type games";
    assert_says(&speech, &["50 blanks", notice, "49 left", "ago.\n2: ", "50 left", "ago, in play."]);
    assert_says(&play_in(&home, &["kept.toml"], ""), &["49 blanks", notice]);
    assert!(!play_in(&home, &[SMALL], "").contains("another game"));
}

#[test]
fn looking_at_a_fork_changes_neither_the_ages_nor_the_game_that_resumes() {
    let home = home_with_forks();
    // Saves of earlier releases have only their time of modification.
    for path in fs::read_dir(home.path().join("ninefold/games")).unwrap().map(|it| it.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let hours = if text.contains("entries") { 3 } else { 5 };
        let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("last_move_ms"));
        fs::write(&path, lines.collect::<String>()).unwrap();
        fs::File::open(path)
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(hours * 3600))
            .unwrap();
    }
    for script in ["games\n", "games\nresume 2\n", "games\n", "games\nresume 2\nr1c4 2\n"] {
        let said = ["49 blanks", "1: Puzzle: 49 left", "3 h ago, in play", "2: Puzzle: 50 left", "5 h ago"];
        assert_says(&play_in(&home, &[], script), &said);
    }
    assert_says(&play_in(&home, &[], "r1c4\ngames\n"), &["r1c4 is 2", "s ago, in play", "3 h ago"]);
}

#[test]
fn a_rescue_keeps_what_if_guesses_apart_from_firm_entries() {
    let home = broken_home();
    let speech = play_in(&home, &[PUZZLE], "r1c3 4\ntry r1c4 2\nr1c6 8\nsave kept\nsave one\nquit\n");
    assert_says(&speech, &["kept.toml. What-if guesses are in a puzzle of their own", "ordinary entries"]);
    let said = ["Puzzle", "50 blanks", "r1c4 is blank", "What if r1c4=2: Puzzle", "48 blanks"];
    assert_says(&play_in(&home, &["kept.toml"], "r1c4\nnext\n"), &said);
}

#[test]
fn data_folders_are_private_even_if_they_were_not() {
    let home = tempdir().unwrap();
    let folders = ["", "ninefold", "ninefold/games"].map(|folder| home.path().join(folder));
    for line in ["r1c3 4\n", "r1c4 6\n"] {
        let existing = folders.iter().filter(|folder| folder.exists());
        existing.for_each(|folder| fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap());
        play_in(&home, &[PUZZLE], line);
        assert_eq!(folders.each_ref().map(|folder| mode(folder)), [0o755, 0o700, 0o700]);
    }
}

#[test]
fn a_read_only_file_is_never_replaced_even_through_a_link() {
    let home = tempdir().unwrap();
    for name in ["kept.pdf", "kept.svg", "kept.toml"] {
        let (path, link) = (home.path().join(name), format!("link-{name}"));
        fs::write(&path, "precious").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        symlink(name, home.path().join(&link)).unwrap();
        for name in [name, &link] {
            let words = match name.ends_with("toml") {
                true => play_in(&home, &[PUZZLE], format!("save {name}\nsave {name}\n")),
                false => String::from_utf8(print(&home, name).code(2).get_output().stderr.clone()).unwrap(),
            };
            assert_says(&words, &[name, "it is read-only"]);
        }
        assert_eq!(fs::read_to_string(path).unwrap(), "precious");
    }
}

#[test]
fn a_link_is_written_through_whether_or_not_its_target_exists() {
    let home = tempdir().unwrap();
    let (link, target) = (home.path().join("link.svg"), home.path().join("target.svg"));
    symlink("target.svg", &link).unwrap();
    for _ in 0..2 {
        print(&home, "link.svg").success();
        assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("<svg"));
        fs::write(&target, "old").unwrap();
    }
}

//! Saves and written files, through plain mode and `print`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;
use tempfile::{TempDir, tempdir};

use crate::plain::{SMALL, assert_says, plain, play_in};
use crate::samples::PUZZLE;

/// A home whose data folder cannot be made, with a file of two puzzles.
fn broken_home() -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ninefold"), "").unwrap();
    fs::write(home.path().join("two.txt"), format!("{PUZZLE}\n{SMALL}\n")).unwrap();
    home
}

fn print(home: &TempDir, output: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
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
fn data_folders_are_private() {
    let home = tempdir().unwrap();
    play_in(&home, &[PUZZLE], "r1c3 4\n");
    assert_eq!(["ninefold", "ninefold/games"].map(|folder| mode(&home.path().join(folder))), [0o700; 2]);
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

//! The batch commands, run as a person or a script runs them.

mod doctor;
mod rules;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use assert_cmd::Command;

use crate::program::NINEFOLD;
use crate::samples::{GRID, PUZZLE, SOLUTION};

/// Only there so that a hang fails the test.
const PATIENCE: Duration = Duration::from_secs(60);

/// Checks the exit code and standard output, and gives standard error.
#[track_caller]
pub fn expect(arguments: &[&str], input: &str, code: i32, stdout: &str) -> String {
    let output =
        Command::new(NINEFOLD).args(arguments).write_stdin(input).timeout(PATIENCE).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), &*String::from_utf8_lossy(&output.stdout)),
        (Some(code), stdout),
        "{stderr}"
    );
    stderr
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn output(arguments: &[&str], input: &str) -> String {
    let run = Command::new(NINEFOLD).args(arguments).write_stdin(input).timeout(PATIENCE).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = std::process::Command::new(NINEFOLD);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn check_gives_the_reason() {
    expect(&["check", SOLUTION], "", 0, "solved\n");
    expect(&["check"], GRID, 1, "incomplete: 51 empty cells (r1c3, r1c4, r1c6, r1c7, r1c8, ...)\n");
    expect(&["check", "--diagonal", "both"], GRID, 1, "invalid: 9 twice on the main diagonal (r3c3, r9c9)\n");
}

#[test]
fn check_judges_the_answer_that_follows_a_puzzle() {
    let input = format!("{}.\n{SOLUTION}\n", &SOLUTION[..80]);
    expect(&["check"], &input, 1, "incomplete: 1 empty cell (r9c9)\nsolved\n");
    expect(&["count"], &input, 0, "1\n");
}

#[test]
fn solve_says_when_there_are_none_or_several() {
    assert_eq!(expect(&["solve", "-"], GRID, 0, &format!("{SOLUTION}\n")), "");
    expect(&["solve", "--diagonal", "either"], GRID, 1, "no solution\n");
    let stderr = |arguments: &[&str]| {
        let output = Command::new(NINEFOLD).args(arguments).write_stdin(".".repeat(81)).ok().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(stderr(&["solve"]).contains("several solutions"));
    assert_eq!(stderr(&["solve", "--first"]), "");
}

#[test]
fn solve_suggests_boxes_that_would_help() {
    let stderr = expect(&["solve"], "1234234134124123 # size=4\n", 1, "no solution\n");
    assert!(stderr.contains("--boxes none"), "{stderr}");
}

#[test]
fn count_follows_the_rules_and_the_limit() {
    let empty = "................ # size=4\n";
    expect(&["count"], empty, 0, "288\n");
    expect(&["count", "--boxes", "none"], empty, 0, "576\n");
    expect(&["count", "--diagonal", "either"], empty, 0, "48\n");
    expect(&["count", "--limit", "5"], empty, 0, "5+\n");
    expect(&["count", "--diagonal", "both"], GRID, 0, "0\n");
}

#[test]
fn convert_keeps_the_rules_in_a_pipe_or_warns_once() {
    expect(&["convert", "--diagonal", "both"], GRID, 0, &format!("{PUZZLE} # diagonal=both\n"));
    let arguments = ["convert", "--to", "grid", "--diagonal", "both", PUZZLE, PUZZLE];
    let stderr = expect(&arguments, "", 0, &format!("{GRID}\n{GRID}"));
    assert_eq!(stderr.matches("cannot carry the diagonal rule").count(), 1);
}

#[test]
fn a_damaged_puzzle_keeps_its_place_through_a_chain() {
    let solved = format!("{SOLUTION}\nunreadable\n{SOLUTION}\n");
    let stderr = expect(&["solve"], &format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]), 2, &solved);
    assert!(stderr.contains("standard input: line 2 has 80 cells, expected 81\n     2 | 3..7"), "{stderr}");
    expect(&["check"], &solved, 2, "solved\nunreadable\nsolved\n");
}

#[test]
fn unreadable_files_are_named_and_the_rest_still_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, bytes) in
        [("empty.txt", &b""[..]), ("image.png", b"\x89PNG\0\0\0"), ("good.txt", GRID.as_bytes())]
    {
        std::fs::write(path(name), bytes).unwrap();
    }
    for (name, cause) in
        [("empty.txt", "empty"), ("image.png", "binary"), ("gone.txt", "cannot open"), ("", "folder")]
    {
        let stderr = expect(&["count", &path(name), &path("good.txt")], "", 2, "1\n");
        assert!(stderr.contains(&path(name)) && stderr.replace(&path(name), "").contains(cause), "{stderr}");
    }
}

#[test]
fn bad_usage_exits_2() {
    for option in
        [["--to", "pdf"], ["--boxes", "9"], ["--diagonal", "on"], ["--threads", "0"], ["--timeout", "0"]]
    {
        assert!(expect(&[&["solve", PUZZLE], &option[..]].concat(), "", 2, "").contains(option[0]));
    }
}

#[test]
fn a_puzzle_that_times_out_keeps_its_place() {
    let input = format!("{}\n55{}\n", ".".repeat(81), ".".repeat(79));
    expect(&["count", "--limit", "999999999999999", "--timeout", "0.5"], &input, 1, "timed out\n0\n");
}

#[test]
fn threads_keep_the_input_order() {
    let input: String =
        (0..5000_u32).map(|number| format!("{:.<81}\n", format!("{number}").replace('0', "."))).collect();
    for threads in ["1", "4"] {
        expect(&["convert", "--threads", threads], &input, 0, &input);
    }
}

#[test]
fn escape_codes_never_reach_the_terminal() {
    let stderr = expect(&["check"], &format!("{} \x1b[2J\x07\n", &PUZZLE[1..]), 2, "unreadable\n");
    assert!(stderr.contains("80 cells") && !stderr.contains(['\x1b', '\x07']), "{stderr:?}");
}

#[test]
fn a_slow_pipe_is_answered_puzzle_by_puzzle() {
    for threads in ["1", "2"] {
        let mut child = spawn(&["solve", "--threads", threads]);
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (send, answers) = mpsc::channel();
        std::thread::spawn(move || lines.try_for_each(|line| send.send(line.unwrap())));
        for input in [&format!("{PUZZLE}\n"), &format!("{PUZZLE}\r\n"), GRID, &GRID.replace('\n', "\r\n")] {
            stdin.write_all(input.as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), SOLUTION);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(&["convert"]);
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while writeln!(stdin, "{PUZZLE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

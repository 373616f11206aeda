//! The doctor on boards that take long, and the two such files of the corpus.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;

use assert_cmd::Command;
use ninefold::core::{Board, Shape};
use ninefold::format::{self, Format};
use serde_json::{Value, json};

use super::{PATIENCE, expect, spawn};
use crate::naive;
use crate::program::NINEFOLD;
use crate::solver::pigeonholes::{crowded_row, latin};

const SMALL: &str = "1.1.............";
const SMALL_RESULT: &str =
    "no solution: 2 clues clash; no single change would mend it\n  clash: r1c1=1 r1c3=1\n";

fn line(shape: Shape, values: &[u8]) -> String {
    format::write(&Board::from_values(shape, values).unwrap().into(), Format::Line)
}

/// It plainly has no solution, but a dozen clues fewer it is beyond the solver.
fn endless() -> String {
    format::write(&latin(crowded_row()).into(), Format::Tagged)
}

/// The first lines that the doctor prints, while it is still at work.
fn first_lines(arguments: &[&str], input: &str, count: usize) -> Vec<String> {
    let mut child = spawn(&[&["doctor"], arguments].concat());
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.ok()?).ok()));
    let lines = (0..count).map_while(|_| lines.recv_timeout(PATIENCE).ok()).collect();
    let is_at_work = child.try_wait().unwrap().is_none();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_at_work, "{lines:?}");
    lines
}

/// The output of a doctor that exits 1.
pub(super) fn failing(arguments: &[&str], input: &str) -> String {
    let run = Command::new(NINEFOLD)
        .arg("doctor")
        .args(arguments)
        .write_stdin(input)
        .timeout(PATIENCE)
        .assert()
        .code(1);
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_verdict_comes_first_and_in_its_turn() {
    for threads in ["1", "3"] {
        let lines = first_lines(&["--threads", threads], &(format!("{SMALL}\n").repeat(20) + &endless()), 41);
        assert_eq!(lines.join("\n"), SMALL_RESULT.repeat(20) + "no solution:");
    }
}

#[test]
fn a_large_board_has_its_summary_under_its_verdict() {
    let shape = Shape::standard(12).unwrap();
    let mut values = naive::pattern(shape);
    values[0] = values[1];
    let text = failing(&[], &line(shape, &values));
    assert!(
        text.starts_with("no solution:\n  2 clues clash; 2 changes would each mend it\n  clash: "),
        "{text}"
    );
}

#[test]
fn a_timeout_keeps_what_was_found_and_marks_it() {
    let input = format!("{SMALL}\n{}{SMALL}\n", endless());
    let text = failing(&["--timeout", "1"], &input);
    let middle = text.strip_prefix(SMALL_RESULT).and_then(|it| it.strip_suffix(SMALL_RESULT)).unwrap();
    assert!(middle.starts_with("no solution:\n  partial, timed out"), "{middle}");
    assert!(middle.contains("\n  clash: r"), "{middle}");

    let objects: Vec<Value> =
        failing(&["--json", "--timeout", "1"], &input).lines().map(|line| line.parse().unwrap()).collect();
    let keys = |object: &Value| json!([object["solutions"], object["partial"], object["error"]]);
    let whole = json!(["none", null, null]);
    assert_eq!(
        objects.iter().map(keys).collect::<Vec<_>>(),
        [whole.clone(), json!(["none", true, "timed out"]), whole]
    );
}

#[test]
fn a_timeout_before_the_verdict_has_nothing_to_show() {
    expect(&["doctor", "--timeout", "0.000000001"], &endless(), 1, "timed out\n");
}

fn corpus_file(name: &str) -> String {
    let corpus = std::env::var("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus folder");
    std::fs::read_to_string(format!("{corpus}/solve/{name}")).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn the_latin_square_of_the_corpus_has_no_solution() {
    let input = corpus_file("25x25-latin-no-solution.txt");
    expect(&["solve", "--boxes", "none"], &input, 1, "no solution\n");
    assert_eq!(first_lines(&["--boxes", "none"], &input, 1), ["no solution:"]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_wrong_clue_of_the_corpus_gets_its_verdict_first_and_a_true_partial_clash() {
    let input = corpus_file("25x25-one-wrong-clue.txt");
    assert_eq!(first_lines(&[], &input, 1), ["no solution:"]);
    let found: Value = failing(&["--json", "--timeout", "0.5"], &input).parse().unwrap();
    assert_eq!((&found["solutions"], &found["partial"]), (&json!("none"), &json!(true)));
    let mut values = vec![0; 625];
    for mark in found["clash"].as_array().unwrap() {
        let [row, col, digit] = ["row", "col", "digit"].map(|key| mark[key].as_u64().unwrap() as usize);
        values[(row - 1) * 25 + col - 1] = digit as u8;
    }
    expect(&["count"], &line(Shape::standard(25).unwrap(), &values), 0, "0\n");
}

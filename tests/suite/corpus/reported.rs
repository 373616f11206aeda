//! The small inputs that people have reported, each with what `convert` must do.

use std::fs;

use assert_cmd::Command;

use super::corpus;
use crate::program::NINEFOLD;

#[test]
#[ignore = "needs the corpus"]
fn every_case_has_its_outcome() {
    let table = fs::read_to_string(corpus("reported/cases.tsv")).unwrap();
    let cases: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(cases.len() >= 73, "only {} cases", cases.len());
    let mut failures = Vec::new();
    for case in cases {
        let (file, outcome, expected) = (case[0], case[1], case[2]);
        let command = if matches!(outcome, "solve" | "says") { "solve" } else { "convert" };
        // On standard input, so that no message can owe a word to the file's name.
        let input = fs::read(corpus("reported").join(file)).unwrap();
        let mut ninefold = Command::new(NINEFOLD);
        let run = ninefold.args([command, "--to", "tagged"]).write_stdin(input).output().unwrap();
        let (stdout, stderr) =
            (String::from_utf8(run.stdout).unwrap(), String::from_utf8(run.stderr).unwrap());
        let message = stderr.lines().filter(|line| line.starts_with("ninefold:")).collect::<String>();
        let lines: Vec<&str> = stdout.lines().filter(|&line| line != "unreadable").collect();
        let puzzles: Vec<&str> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
        let wanted: Vec<&str> = expected.split(' ').collect();
        let code = run.status.code();
        let is_read = code == Some(0) && puzzles == wanted;
        let is_refused = |word: &str| code == Some(2) && lines.is_empty() && message.contains(word);
        let holds = match outcome {
            "read" => is_read,
            "no-misread" => is_read || code == Some(2) && puzzles.iter().all(|it| wanted.contains(it)),
            "refuse" => is_refused(expected.trim_matches('-')),
            "tag" | "lacks" => lines.len() == 1 && lines[0].contains(expected) == (outcome == "tag"),
            "warn" => !message.is_empty(),
            "solve" => lines == [expected],
            "says" => message.contains(expected),
            _ => panic!("{file}: unknown outcome {outcome}"),
        };
        if !holds {
            failures.push(format!("{file} must {outcome} {expected}, and gave {code:?}\n{stdout}{stderr}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

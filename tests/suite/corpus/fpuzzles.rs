//! Links by living setters.

use std::fs;

use assert_cmd::Command;
use ninefold::core::{Solutions, Solver};
use ninefold::format::{self, Format, Puzzle, Reader};

use super::corpus;
use crate::program::NINEFOLD;

/// Each row's id, fourth field and link.
fn rows(name: &str, count: usize) -> Vec<[String; 3]> {
    let table = fs::read_to_string(corpus("variants").join(name)).unwrap();
    let fields = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = fields.map(|it| [it[0], it[3], it[it.len() - 1]].map(str::to_owned)).collect();
    assert_eq!(rows.len(), count);
    rows
}

fn read(id: &str, link: &str) -> (Puzzle, Vec<String>) {
    let mut reader = Reader::new(link.as_bytes());
    let puzzle = reader.next().unwrap().unwrap_or_else(|error| panic!("{id}: {error}"));
    (puzzle, reader.take_remarks())
}

/// The lines of the puzzle's TOML that hold its drawings.
fn drawings(puzzle: &Puzzle) -> Vec<String> {
    let toml = format::write(puzzle, Format::Toml);
    let list = toml.lines().skip_while(|line| *line != "drawings = [").skip(1);
    list.take_while(|line| *line != "]").map(str::to_owned).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn links_with_a_rule_in_their_text_keep_their_drawings() {
    let mut bare = Vec::new();
    for [id, _, link] in rows("fpuzzles-incomplete.tsv", 50) {
        let (puzzle, warnings) = read(&id, &link);
        assert!(!warnings.concat().contains("cannot be shown"), "{id}");
        assert_eq!(drawings(&read(&id, &format::write(&puzzle, Format::Toml)).0), drawings(&puzzle), "{id}");
        bare.extend(drawings(&puzzle).is_empty().then_some(id));
    }
    // These links draw nothing besides their rules.
    assert_eq!(bare, ["fx001", "fx011", "fx019", "fx045"]);
}

#[test]
#[ignore = "needs the corpus"]
fn each_link_has_just_its_listed_solution() {
    for [id, expected, link] in rows("fpuzzles.tsv", 307) {
        match Solver::new().prove(read(&id, &link).0.givens()).unwrap() {
            Solutions::One(solution) => {
                assert_eq!(format::write(&solution.into(), Format::Line).trim(), expected, "{id}");
            }
            other => panic!("{id} gave {other:?}"),
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn most_complete_links_draw_no_warning() {
    let warned = rows("fpuzzles.tsv", 307).into_iter().filter(|[id, _, link]| !read(id, link).1.is_empty());
    let warned: Vec<String> = warned.map(|[id, ..]| id).collect();
    assert!(warned.len() <= 21, "{} warn: {warned:?}", warned.len());
}

#[test]
#[ignore = "needs the corpus"]
fn no_variant_link_passes_for_a_classic_in_silence() {
    let links: Vec<String> = rows("fpuzzles-incomplete.tsv", 50).into_iter().map(|[.., link]| link).collect();
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = |link: &String| {
        let payload =
            percent_encoding::percent_decode_str(link.split_once("load=").unwrap().1).decode_utf8_lossy();
        let json = String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap();
        words(serde_json::from_str::<serde_json::Value>(&json).unwrap()["ruleset"].as_str().unwrap())
    };
    for command in ["solve", "count --limit 2", "check", "convert", "doctor --timeout 0.2"] {
        let mut ninefold = Command::new(NINEFOLD);
        let run = ninefold.args(command.split(' ')).write_stdin(links.join("\n")).output().unwrap();
        let stderr = String::from_utf8(run.stderr).unwrap();
        for (index, link) in links.iter().enumerate() {
            let (place, text) = (format!("line {}: ", index + 1), text(link));
            let shows_text = |line: &str| line.contains(&place) && line.contains(&text);
            assert!(stderr.lines().any(shows_text), "{command}: {place}{text}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_link_reads_back_when_written_again() {
    for [id, _, link] in [rows("fpuzzles.tsv", 307), rows("fpuzzles-incomplete.tsv", 50)].concat() {
        let (puzzle, warnings) = read(&id, &link);
        for format in [Format::FPuzzles, Format::SudokuPad] {
            let (again, new_warnings) = read(&id, &format::write(&puzzle, format));
            let clues = |it: &Puzzle| Puzzle::new(it.givens().clone());
            assert_eq!((clues(&again), again.title()), (clues(&puzzle), puzzle.title()), "{id}");
            assert_eq!(drawings(&again), drawings(&puzzle), "{id}");
            let quotes_text = |warnings: &[String]| warnings.concat().contains("text may add");
            assert_eq!(quotes_text(&new_warnings), quotes_text(&warnings), "{id}");
            assert!(new_warnings.len() <= warnings.len(), "{id}: {new_warnings:?}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_link_that_was_refused_has_its_rules() {
    let (puzzle, _) = read("refused", &fs::read_to_string(corpus("refuse/fpuzzles-variant.txt")).unwrap());
    let mut kinds: Vec<&str> = puzzle.givens().extra_rules().iter().map(|rule| rule.name()).collect();
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds, ["anti-king", "arrow", "thermo"]);
    assert_eq!(Solver::new().count(puzzle.givens(), 2).unwrap(), 1);
}

//! Other people's puzzles and ratings. Run with `NINEFOLD_CORPUS=FOLDER cargo test -- --ignored`.

use std::path::PathBuf;

use super::{assert_all_sound, assert_sound, board};
use crate::core::logic::{Coach, Grid, Step, Technique, rate};
use crate::core::{Cancel, DiagonalRule, Solver};

pub(super) fn lines(name: &str) -> Vec<String> {
    let corpus = PathBuf::from(std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is not set"));
    let text = std::fs::read_to_string(corpus.join(name)).unwrap();
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_match_sudoku_explainer() {
    let lines = lines("logic/rated.txt");
    let differs = |line: &&String| {
        let ours = rate(&board(&line[..81]), &Cancel::new()).unwrap();
        !ours.to_string().starts_with(line[81..].trim())
    };
    let misses: Vec<&String> = lines.iter().filter(differs).collect();
    assert_eq!(lines.len(), 2_995);
    assert!(misses.len() * 100 <= lines.len(), "{} differ, such as {:?}", misses.len(), misses.first());
}

/// Explains each puzzle without trial, and tries every technique on some positions along the way.
fn explain_all(name: &str, rule: DiagonalRule, count: usize) {
    let lines = lines(name);
    assert_eq!(lines.len(), count);
    let mut removals = 0;
    for line in &lines {
        let board = board(&line[..81]).with_diagonal(rule);
        let (solution, mut end) = (Solver::new().solve(&board).unwrap().unwrap(), Grid::new(&board));
        let visit = |grid: &Grid, step: Step| {
            assert!(step.technique != Technique::trial(), "{line} needs trial");
            assert_sound(&step, grid, &solution);
            removals += usize::from(step.place.is_empty());
            if step.place.is_empty() && removals % 50 == 0 {
                assert_all_sound(grid, &solution);
            }
            end.apply(&step);
            Ok(())
        };
        Coach::new(true, &Cancel::new()).walk(Grid::new(&board), visit).unwrap();
        assert_eq!(end.values(), solution.values(), "{line}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn hard_puzzles_are_explained_soundly_without_trial() {
    explain_all("solve/top1465.txt", DiagonalRule::Off, 1_465);
    explain_all("solve/diagonal-both.txt", DiagonalRule::Both, 200);
}

/// The solutions are the corpus's own.
#[test]
#[ignore = "needs the corpus"]
fn published_variants_are_explained_soundly_and_nearly_all_without_trial() {
    let rows = lines("variants/fpuzzles.tsv").split_off(1);
    assert_eq!(rows.len(), 307);
    let needs_trial = |row: &&String| {
        let fields: Vec<&str> = row.split('\t').collect();
        let puzzle = ninefold::format::read(fields[fields.len() - 1]).unwrap().remove(0);
        let values: Vec<u8> = fields[3].chars().map(|it| it.to_digit(36).unwrap() as u8).collect();
        !super::variants::is_explained(puzzle.givens(), &puzzle.givens().with_values(&values), 60)
    };
    let with_trial: Vec<&str> = rows.iter().filter(needs_trial).map(|row| &row[..5]).collect();
    assert!(with_trial.len() * 10 <= rows.len(), "{with_trial:?} need trial");
}

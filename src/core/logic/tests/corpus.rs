//! Other people's puzzles and ratings. Run with `NINEFOLD_CORPUS=FOLDER cargo test -- --ignored`.

use std::path::PathBuf;

use super::variants::is_explained;
use super::{assert_all_sound, assert_sound, board};
use crate::core::logic::search::{Purpose, Search};
use crate::core::logic::{Candidate, Coach, Grid, Step, Technique, rate};
use crate::core::{Board, Cancel, DiagonalRule, Digit, Solver};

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
fn explain_all(lines: &[String], rule: DiagonalRule) -> Vec<Step> {
    let (mut removals, mut steps) = (0, Vec::new());
    for line in lines {
        let board = board(&line[..81]).with_diagonal(rule);
        let (solution, mut end) = (Solver::new().solve(&board).unwrap().unwrap(), Grid::new(&board));
        let visit = |grid: &Grid, step: Step| {
            assert!(step.technique != Technique::trial(), "{line} needs trial");
            assert_sound(&step, grid, &solution);
            removals += usize::from(step.place.is_empty());
            if step.place.is_empty() && removals % 30 == 0 {
                assert_all_sound(grid, &solution);
            }
            end.apply(&step);
            steps.push(step);
            Ok(())
        };
        Coach::new(true, &Cancel::new()).walk(Grid::new(&board), visit).unwrap();
        assert_eq!(end.values(), solution.values(), "{line}");
    }
    steps
}

/// Every fifth is enough to show a slip. `NINEFOLD_THOROUGH=1` takes all.
fn sample_of(name: &str, count: usize) -> Vec<String> {
    let lines = lines(name);
    assert_eq!(lines.len(), count);
    lines.into_iter().step_by(if std::env::var_os("NINEFOLD_THOROUGH").is_some() { 1 } else { 5 }).collect()
}

/// The limits are three quarters of the steps that release 0.1.0 took on average, and seven tenths of its
/// forcing chains and words.
#[test]
#[ignore = "needs the corpus"]
fn hard_puzzles_are_explained_soundly_briefly_and_without_trial() {
    explain_all(&sample_of("solve/diagonal-both.txt", 200), DiagonalRule::Both);
    let puzzles = sample_of("solve/top1465.txt", 1_465);
    let steps = explain_all(&puzzles, DiagonalRule::Off);
    let average = |count: usize| count as f64 / puzzles.len() as f64;
    let is_forcing = |name: &str| {
        ["forcing", "nishio", "multiple", "dynamic", "nested"].iter().any(|it| name.starts_with(it))
    };
    let beyond_singles = average(steps.iter().filter(|step| !step.technique.is_single()).count());
    let forcing = average(steps.iter().filter(|step| is_forcing(step.technique.name)).count());
    let words = average(steps.iter().map(|step| step.text().split(' ').count()).sum());
    println!("{beyond_singles:.2} steps beyond singles, {forcing:.2} forcing chains, {words:.0} words");
    assert!(beyond_singles <= 18.1 && forcing <= 2.43 && words <= 2_107.0);
}

/// These patterns were found in the hardest puzzles, and most of those have one from the start.
#[test]
#[ignore = "needs the corpus"]
fn the_hardest_puzzles_have_sound_loops_and_exocets() {
    let mut counts = [0; 2];
    for line in lines("solve/hardest-1106.txt") {
        let (givens, mut coach) = (board(&line[..81]), Coach::new(true, &Cancel::new()));
        let (grid, solution) = (Grid::new(&givens), Solver::new().solve(&givens).unwrap().unwrap());
        for (count, name) in counts.iter_mut().zip(["sk-loop", "exocet"]) {
            let steps = coach.instances(&grid, Technique::named(name).unwrap()).unwrap();
            steps.iter().for_each(|step| assert_sound(step, &grid, &solution));
            *count += usize::from(!steps.is_empty());
        }
    }
    assert!(counts[0] >= 30 && counts[1] >= 250, "{counts:?}");
}

/// Each published variant's name, givens and solution, which is the corpus's own.
fn published_variants() -> Vec<(String, Board, Board)> {
    let read = |row: &String| {
        let fields: Vec<&str> = row.split('\t').collect();
        let givens = ninefold::format::read(fields[fields.len() - 1]).unwrap()[0].givens().clone();
        let values: Vec<u8> = fields[3].chars().map(|it| it.to_digit(36).unwrap() as u8).collect();
        let solution = givens.with_values(&values);
        (fields[0].to_owned(), givens, solution)
    };
    let puzzles: Vec<_> = lines("variants/fpuzzles.tsv")[1..].iter().map(read).collect();
    assert_eq!(puzzles.len(), 307);
    puzzles
}

/// This one is made for an insight that the ladder lacks.
#[test]
#[ignore = "needs the corpus"]
fn a_variant_beyond_the_ladder_is_given_up() {
    let (_, givens, _) = published_variants().into_iter().find(|(name, ..)| name == "fp101").unwrap();
    assert_eq!(rate(&givens, &Cancel::new()).unwrap().rating, crate::core::Rating::BEYOND);
}

/// The forcing chains of the hardest few take minutes, so they are followed only with `NINEFOLD_THOROUGH=1`.
/// Otherwise each puzzle gets one chain, and then a true digit wherever it needs another.
#[test]
#[ignore = "needs the corpus"]
fn published_variants_are_explained_soundly() {
    let puzzles = published_variants();
    if std::env::var_os("NINEFOLD_THOROUGH").is_some() {
        let with_trial = puzzles.iter().filter(|(_, givens, solution)| !is_explained(givens, solution, 60));
        let with_trial: Vec<&String> = with_trial.map(|(name, ..)| name).collect();
        println!("{with_trial:?} need trial");
        return assert!(with_trial.len() * 10 <= puzzles.len());
    }
    for (_, givens, solution) in &puzzles {
        let (mut grid, mut search) =
            (Grid::new(givens), Search::new(Purpose::Teaching, true, &Cancel::new()));
        let mut hardest = Technique::named("dynamic-chain").unwrap();
        search.explains = true;
        while let Some(cell) = grid.empty_cells().max_by_key(|&cell| grid.candidates(cell).len()) {
            let techniques = &Technique::all()[..=hardest.rank()];
            match techniques.iter().find_map(|it| search.run(it, &grid, 2_000_000).unwrap().pop()) {
                Some(step) => {
                    assert_sound(&step, &grid, solution);
                    grid.apply(&step);
                    if step.technique.abundant {
                        hardest = Technique::named("long-rule-of-45").unwrap();
                    }
                }
                None => grid.place(Candidate { cell, digit: Digit::new(solution.values()[cell]).unwrap() }),
            }
        }
    }
}

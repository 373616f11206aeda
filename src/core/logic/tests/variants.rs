//! No step of a variant is ever wrong: each is checked against the solutions that the oracle finds.

use super::{assert_all_sound, assert_sound};
use crate::core::logic::search::{Purpose, Search};
use crate::core::logic::{Coach, Grid, Step, Technique, rate};
use crate::core::{Board, Cancel, DiagonalRule, Generator, Level, Rating, Shape, Solver, Variant, Variants};
use crate::random_rules::{self, KINDS, Sample, small_shapes};

/// Follows hints to the end, and tries every technique before each `every`th step that fills no cell.
/// Gives whether that took no trial.
pub(super) fn is_explained(board: &Board, solution: &Board, every: usize) -> bool {
    let (mut end, mut removals, mut has_trial) = (Grid::new(board), 0, false);
    let visit = |grid: &Grid, step: Step| {
        assert_sound(&step, grid, solution);
        has_trial |= step.technique == Technique::trial();
        removals += usize::from(step.place.is_empty());
        if step.place.is_empty() && removals % every == 0 {
            assert_all_sound(grid, solution);
        }
        end.apply(&step);
        Ok(())
    };
    Coach::new(true, &Cancel::new()).walk(Grid::new(board), visit).unwrap();
    assert_eq!(end.values(), solution.values(), "{:?}", board.extra_rules());
    !has_trial
}

/// With several solutions, a step must hold in every one.
fn check_in_every_solution(sample: &Sample) {
    let solutions = sample.oracle().solutions(sample.board.values(), 40);
    let solutions: Vec<Board> = solutions.iter().map(|values| sample.board.with_values(values)).collect();
    let (grid, mut search) =
        (Grid::new(&sample.board), Search::new(Purpose::Teaching, solutions.len() == 1, &Cancel::new()));
    (search.most, search.explains) = (10, true);
    for technique in Technique::all() {
        for step in search.run(technique, &grid, 30_000).unwrap() {
            solutions.iter().for_each(|solution| assert_sound(&step, &grid, solution));
        }
    }
}

/// Gives a sample digits until it has one solution, and explains that. `false` if it has none.
fn check_whole_path(sample: &Sample) -> bool {
    let mut board = sample.board.clone();
    loop {
        match &Solver::new().list(&board, 2).unwrap()[..] {
            [] => return false,
            [solution] => {
                assert!(sample.oracle().is_solved(solution.values()));
                assert!(is_explained(&board, solution, 7), "{sample:?} needs trial");
                assert!(rate(&board, &Cancel::new()).unwrap().rating < Rating::BEYOND, "{sample:?}");
                return true;
            }
            [one, other, ..] => {
                let cell = board.shape().coords().find(|&cell| one.get(cell) != other.get(cell)).unwrap();
                board.put(cell, one.get(cell));
            }
        }
    }
}

#[test]
fn steps_are_sound_under_each_kind() {
    for kind in KINDS {
        let mut explained = 0;
        for (seed, (shape, blanks)) in (0..).zip(small_shapes().take(6)) {
            let sample = random_rules::sample(seed, shape, DiagonalRule::Off, &[kind], blanks);
            check_in_every_solution(&sample);
            explained += usize::from(check_whole_path(&sample) && !sample.tags.is_empty());
        }
        assert!(explained > 0, "no sample puts {kind} to the test");
    }
}

#[test]
fn steps_are_sound_under_mixes_and_each_diagonal_rule() {
    let mut explained = 0;
    for (seed, (shape, blanks)) in (0..).zip(small_shapes().take(90)) {
        let sample = random_rules::mix(seed, shape, 6, blanks);
        check_in_every_solution(&sample);
        explained += usize::from(check_whole_path(&sample));
    }
    assert!(explained >= 30, "only {explained} samples have a solution");
}

/// Few givens leave the hard techniques something to do.
#[test]
#[ignore = "slow"]
fn steps_are_sound_on_sparse_boards_of_each_kind() {
    for (seed, kind) in (0..).zip(KINDS) {
        check_whole_path(&random_rules::sample(seed, Shape::CLASSIC, DiagonalRule::Off, &[kind], 68));
        check_whole_path(&random_rules::mix(seed, Shape::CLASSIC, 8, 72));
    }
}

#[test]
#[ignore = "slow"]
fn generated_variants_are_explained_without_trial() {
    for (seed, variant) in (0..).zip(Variant::all()) {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let generator = Generator::new(Shape::CLASSIC).with_variants(Variants::of([variant]));
            let board = generator.with_level(level).generate(seed).unwrap();
            let solution = Solver::new().solve(&board).unwrap().unwrap();
            assert!(is_explained(&board, &solution, 25), "{} at {level} needs trial", variant.name());
        }
    }
}

//! No step is ever wrong: every technique is checked against solutions that it did not find.

mod corpus;
mod hodoku;
mod routes;
mod variants;

use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::search::{Purpose, Search};
use super::{Coach, Grid, Step, Technique, WorkUnits, rate};
use crate::core::{Board, Cancel, DiagonalRule, Shape, Solver};
use crate::naive;

pub(super) fn board(line: &str) -> Board {
    Board::from_line(Shape::CLASSIC, line).unwrap()
}

/// A position that is rich in chains and almost locked sets.
pub(super) fn position() -> Grid {
    Grid::new(&board("894761235713.9.8645..38479194..1.35...1.3....385.47.12.3.17.5.91...59.23.59.231.."))
}

/// Up to `most` explained steps of one technique, on a grid that is taken to have one solution.
pub(super) fn steps_for(
    purpose: Purpose,
    name: &str,
    grid: &Grid,
    most: usize,
    work: WorkUnits,
) -> Vec<Step> {
    let mut search = Search::new(purpose, true, &Cancel::new());
    (search.most, search.explains) = (most, true);
    search.run(Technique::named(name).unwrap(), grid, work).unwrap()
}

/// Every step of one technique, as it is taught.
pub(super) fn all_steps(name: &str, grid: &Grid) -> Vec<Step> {
    Coach::new(false, &Cancel::new()).instances(grid, Technique::named(name).unwrap()).unwrap()
}

/// A puzzle with one solution, from which few clues could go. `None` if the rule cannot be met.
pub(super) fn puzzle(shape: Shape, rule: DiagonalRule, seed: u64) -> Option<(Board, Board)> {
    let (solver, mut random) = (Solver::new(), Pcg32::seed_from_u64(seed));
    let mut cells: Vec<_> = shape.coords().collect();
    cells.sort_by_cached_key(|_| random.next_u32());
    let mut board = Board::empty(shape).with_diagonal(rule);
    for &cell in &cells[..shape.size().min(cells.len())] {
        let digits: Vec<_> = board.candidates(cell).iter().collect();
        board.put(cell, digits.get(random.next_u32() as usize % digits.len().max(1)).copied());
        if solver.solve(&board).unwrap().is_none() {
            board.put(cell, None);
        }
    }
    let solution = solver.solve(&board).unwrap()?;
    board = solution.clone();
    // The last clues of a large board take too long to prove.
    let tried = if shape.size() > 9 { cells.len() * 56 / 100 } else { cells.len() };
    for &cell in cells.iter().rev().take(tried) {
        board.put(cell, None);
        if solver.count(&board, 2).unwrap() > 1 {
            board.put(cell, solution.get(cell));
        }
    }
    Some((board, solution))
}

#[track_caller]
pub(super) fn assert_sound(step: &Step, grid: &Grid, solution: &Board) {
    let is_true = |mark: &super::Candidate| solution.values()[mark.cell] == mark.digit.get();
    let is_open = |mark: &super::Candidate| grid.candidates(mark.cell).contains(mark.digit);
    let sound = step.place.iter().all(is_true)
        && !step.remove.iter().any(is_true)
        && step.place.iter().chain(&step.remove).all(is_open)
        && step.rules_out.is_none_or(|diagonal| solution.repeats_on(diagonal));
    let rules = (solution.shape(), solution.diagonal(), solution.extra_rules());
    assert!(sound, "{} on {rules:?} {:?}: {}", step.technique.name, grid.values(), step.text());
}

/// Checks what every technique makes of a position, for both of its purposes.
pub(super) fn assert_all_sound(grid: &Grid, solution: &Board) {
    for purpose in [Purpose::Teaching, Purpose::Rating] {
        for technique in Technique::all() {
            for step in steps_for(purpose, technique.name, grid, 30, 100_000) {
                assert_sound(&step, grid, solution);
                assert!(!step.why.look.is_empty() && step.why.text.ends_with('.'), "{step:?}");
            }
        }
    }
}

fn check_whole_path(shape: Shape, rule: DiagonalRule, seed: u64) {
    let Some((board, solution)) = puzzle(shape, rule, seed) else { return };
    let (mut end, mut count) = (Grid::new(&board), 0);
    let visit = |grid: &Grid, step: Step| {
        assert_sound(&step, grid, &solution);
        count += 1;
        if step.place.is_empty() && count % 2 == 0 || count % (2 * shape.size()) == 1 {
            assert_all_sound(grid, &solution);
        }
        end.apply(&step);
        Ok(())
    };
    Coach::new(true, &Cancel::new()).walk(Grid::new(&board), visit).unwrap();
    assert_eq!(end.values(), solution.values());
    assert!(rate(&board, &Cancel::new()).unwrap().rating.tenths() < 200);
}

proptest! {
    #![proptest_config(naive::seeded(24))]

    #[test]
    fn steps_are_sound_on_classic_boards(rule in prop::sample::select(&naive::RULES[..]), seed: u64) {
        check_whole_path(Shape::CLASSIC, rule, seed);
    }

    /// With several solutions, a step must hold in every one.
    #[test]
    fn steps_hold_in_every_solution(board in naive::boards(6, 22, 0)) {
        let solutions = naive::solutions(&board, 200);
        let grid = Grid::new(&board);
        for technique in Technique::all() {
            let mut search = Search::new(Purpose::Teaching, solutions.len() == 1, &Cancel::new());
            search.most = 30;
            for step in search.run(technique, &grid, 100_000).unwrap() {
                solutions.iter().for_each(|values| assert_sound(&step, &grid, &board.with_values(values)));
            }
        }
    }
}

#[test]
fn steps_are_sound_on_every_shape_and_rule() {
    for shape in naive::shapes(8).into_iter().chain([10, 12, 16].map(|size| Shape::standard(size).unwrap())) {
        for rule in naive::RULES {
            (0..if shape.size() > 8 { 1 } else { 4 }).for_each(|seed| check_whole_path(shape, rule, seed));
        }
    }
}

#[test]
fn a_hidden_single_names_the_digits_that_cover_the_rest() {
    let board = Board::from_line(Shape::boxed(2, 2).unwrap(), "...1.....1......").unwrap();
    let step = Coach::new(false, &Cancel::new()).hint(&Grid::new(&board)).unwrap().unwrap();
    assert_eq!(
        step.text(),
        "In box 1, only r2c1 can hold a 1: the 1s in r1c4 and r3c2 cover the rest. Place 1 in r2c1."
    );
}

#[test]
fn each_row_of_the_table_spells_its_title_the_same_in_a_sentence() {
    for technique in Technique::all() {
        assert!(technique.in_a_sentence().to_lowercase().ends_with(&technique.title.to_lowercase()));
    }
}

//! Deadly patterns are where a diagonal is most easily forgotten, so these lean on the diagonal rules.

use std::collections::BTreeSet;

use crate::core::logic::search::Purpose;
use crate::core::logic::tests::{assert_sound, puzzle, steps_for};
use crate::core::logic::{Candidate, Grid, Search, Technique, WorkUnits};
use crate::core::{Board, Cancel, DiagonalRule, DigitSet, Shape};

const NAMES: [&str; 5] = ["unique-rectangle", "unique-loop", "bug", "aligned-pair", "aligned-triple"];

/// Checks every step on the way to the solution. Returns the techniques and types that had one.
fn check_steps(shape: Shape, rule: DiagonalRule, seed: u64) -> BTreeSet<String> {
    let mut fired = BTreeSet::new();
    let Some((board, solution)) = puzzle(shape, rule, seed) else { return fired };
    let mut grid = Grid::new(&board);
    let mut easy = Search::new(Purpose::Rating, false, &Cancel::new());
    while !grid.is_full() {
        for (purpose, name) in
            [Purpose::Teaching, Purpose::Rating].into_iter().flat_map(|p| NAMES.map(|n| (p, n)))
        {
            let most = if name.starts_with("aligned") { 2 } else { 50 };
            for step in steps_for(purpose, name, &grid, most, WorkUnits::MAX) {
                assert_sound(&step, &grid, &solution);
                fired.insert(name.to_owned());
                fired.extend(
                    step.why
                        .text
                        .split(['(', ')'])
                        .nth(1)
                        .and_then(|it| it.strip_prefix("players call this "))
                        .map(|kind| format!("{name} ({kind}).")),
                );
            }
        }
        // One false candidate at a time, once singles run out, passes through many near-deadly grids.
        let mut singles = Technique::ladder().iter().take_while(|technique| technique.value.tenths() <= 28);
        match singles.find_map(|technique| easy.run(technique, &grid, WorkUnits::MAX).unwrap().pop()) {
            Some(step) => grid.apply(&step),
            None => {
                let mut marks = grid.marks(grid.empty_cells(), grid.digits());
                marks.retain(|mark| solution.values()[mark.cell] != mark.digit.get());
                let crowding = |mark: &Candidate| grid.candidates(mark.cell).len();
                let turn = seed as usize % marks.len();
                marks.rotate_left(turn);
                grid.remove(marks.into_iter().max_by_key(crowding).unwrap());
            }
        }
    }
    fired
}

fn assert_all_fire(rule: DiagonalRule) -> BTreeSet<String> {
    let sizes = [(4, 20), (5, 40), (6, 150), (7, 10), (8, 10), (9, 30), (10, 1)];
    let runs = sizes.into_iter().flat_map(|(size, count)| (0..count).map(move |seed| (size, seed)));
    let fired: BTreeSet<String> =
        runs.flat_map(|(size, seed)| check_steps(Shape::standard(size).unwrap(), rule, seed)).collect();
    for name in NAMES {
        assert!(fired.contains(name), "{name} never fired under {rule:?}");
    }
    fired
}

#[test]
fn steps_are_sound_under_both_diagonals() {
    assert_all_fire(DiagonalRule::Both);
}

#[test]
fn steps_are_sound_under_either_diagonal() {
    assert_all_fire(DiagonalRule::Either);
}

#[test]
fn every_type_is_sound_without_diagonals() {
    let mut missing: BTreeSet<String> = [("unique-rectangle", 6), ("unique-loop", 4), ("bug", 4)]
        .into_iter()
        .flat_map(|(name, types)| (1..=types).map(move |kind| format!("{name} (type {kind}).")))
        .chain(["unique-rectangle (a hidden rectangle).".to_owned()])
        .collect();
    missing = &missing - &assert_all_fire(DiagonalRule::Off);
    for seed in 100..2_000 {
        if missing.is_empty() {
            break;
        }
        missing = &missing - &check_steps(Shape::CLASSIC, DiagonalRule::Off, seed);
    }
    assert!(missing.is_empty(), "{missing:?} never fired");
}

#[test]
fn a_huge_grid_with_no_solution_takes_bounded_work() {
    for (size, noted) in [9, 25].into_iter().flat_map(|size| [0, 0b11, 0b111].map(|noted| (size, noted))) {
        let board = Board::empty(Shape::standard(size).unwrap());
        let grid = Grid::new(&board).with_notes(|_| DigitSet::from_bits(noted));
        for name in NAMES {
            let mut search = Search::new(Purpose::Rating, true, &Cancel::new());
            search.run(Technique::named(name).unwrap(), &grid, WorkUnits::MAX).unwrap();
            assert!(WorkUnits::MAX - search.work < 100_000_000, "{name} on {size} with {noted:b}");
        }
    }
}

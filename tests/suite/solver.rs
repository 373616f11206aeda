//! The solver, against known counts and the naive solver.

pub mod pigeonholes;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::core::{Board, Cancel, DiagonalRule, Shape, Solutions, Solver};
use proptest::prelude::*;

use crate::naive::{self, RULES};
use crate::samples::{PUZZLE, SOLUTION};

#[test]
fn empty_boards_have_the_known_counts() {
    let known = [
        (Shape::boxed(1, 1), [1, 1, 1]),
        (Shape::latin(3), [12, 12, 0]),
        (Shape::boxed(2, 2), [288, 48, 48]),
        (Shape::latin(4), [576, 48, 48]),
        (Shape::latin(5), [161_280, 10_560, 960]),
    ];
    for (shape, counts) in known {
        let empty = Board::empty(shape.unwrap());
        let count = |rule| Solver::new().count(&empty.clone().with_diagonal(rule), u64::MAX).unwrap();
        assert_eq!(RULES.map(count), counts, "{}", empty.shape());
    }
}

#[test]
fn the_rule_decides_whether_there_is_a_solution() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|line| Board::from_line(Shape::CLASSIC, line).unwrap());
    let prove = |rule| Solver::new().prove(&puzzle.clone().with_diagonal(rule)).unwrap();
    assert_eq!(RULES.map(prove), [Solutions::One(solution), Solutions::None, Solutions::None]);
}

#[test]
fn limits_stop_the_search() {
    let empty = Board::empty(Shape::CLASSIC).with_diagonal(DiagonalRule::Either);
    for limit in [0, 1, 7] {
        assert_eq!(Solver::new().count(&empty, limit), Ok(limit));
        assert_eq!(Solver::new().list(&empty, limit as usize).unwrap().len(), limit as usize);
    }
    assert!(matches!(Solver::new().prove(&empty), Ok(Solutions::Several(_))));
}

#[test]
fn empty_square_boards_are_filled_up_to_25x25() {
    for n in 1..=5 {
        let empty = Board::empty(Shape::boxed(n, n).unwrap());
        assert!(naive::solves(Solver::new().solve(&empty).unwrap().unwrap().values(), &empty));
    }
}

#[test]
fn a_cancelled_switch_stops_every_clone() {
    let cancel = Cancel::new();
    let solver = Solver::new().with_cancel(cancel.clone());
    let empty = Board::empty(Shape::CLASSIC);
    assert!(solver.solve(&empty).is_ok());
    let search = std::thread::spawn(move || solver.count(&empty, u64::MAX));
    cancel.cancel();
    assert!(search.join().unwrap().is_err());
}

#[test]
fn a_condition_stops_a_search_under_way() {
    let asked = AtomicUsize::new(0);
    let solver = Solver::new().with_cancel(Cancel::when(move || asked.fetch_add(1, Ordering::Relaxed) > 20));
    assert!(solver.count(&Board::empty(Shape::CLASSIC), u64::MAX).is_err());
}

proptest! {
    #![proptest_config(naive::seeded(200))]

    #[test]
    fn solutions_match_the_naive_solver(board in prop_oneof![naive::boards(5, 18, 1), naive::boards(12, 26, 1)]) {
        let expected = naive::solutions(&board, usize::MAX);
        let listed = Solver::new().list(&board, usize::MAX).unwrap();
        prop_assert_eq!(listed.len(), expected.len());
        prop_assert_eq!(Solver::new().count(&board, u64::MAX), Ok(expected.len() as u64));
        prop_assert_eq!(listed.iter().map(|board| board.values().to_vec()).collect::<BTreeSet<_>>(), expected);
    }

    #[test]
    fn every_shape_is_solved(board in naive::boards(25, 150, 0)) {
        let board = board.with_diagonal(DiagonalRule::Off);
        let solution = Solver::new().solve(&board).unwrap().unwrap();
        prop_assert!(naive::solves(solution.values(), &board));
        prop_assert_eq!(solution.shape(), board.shape());
    }
}

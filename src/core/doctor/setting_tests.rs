//! Making variants unique and minimal, judged by the oracle.

use super::*;
use crate::core::{Cancel, DiagonalRule, Symmetry};
use crate::naive_rules::Oracle;
use crate::random_rules::{self, KINDS};

fn solutions(board: &Board) -> Vec<Vec<u8>> {
    Oracle::of(board).solutions(board.values(), 2).into_iter().collect()
}

fn board(size: usize, tags: &str) -> Board {
    let rules = tags.split(' ').map(|tag| tag.parse().unwrap());
    Board::empty(Shape::standard(size).unwrap()).with_extra_rules(rules).unwrap()
}

/// Gives the number of rules that went.
fn check_unique_then_minimal(draft: &Board) -> usize {
    let Some(unique) = make_unique(draft, Symmetry::None, &Solver::new(), |_| {}).unwrap() else {
        assert!(solutions(draft).is_empty(), "{draft:?}");
        return 0;
    };
    let solution = solutions(&unique);
    assert!(solution.len() == 1 && unique.extends(draft), "{draft:?}");
    assert!(Oracle::of(draft).is_solved(&solution[0]), "{draft:?}");

    let (minimal, unproved) = make_minimal(&unique, Symmetry::None, &Solver::new(), |_| {}).unwrap();
    assert!(unproved == 0 && unique.extends(&minimal) && solutions(&minimal) == solution, "{draft:?}");
    let rules = minimal.extra_rules();
    let without_given = minimal.filled().map(|(cell, _)| changed(&minimal, (cell, None)));
    let without_rule = rules.iter().filter(|rule| !rule.replaces_boxes()).filter_map(|gone| {
        let kept = rules.iter().filter(|&rule| rule != gone).cloned();
        minimal.clone().without_extra_rules().with_extra_rules(kept).ok()
    });
    assert!(without_given.chain(without_rule).all(|fewer| solutions(&fewer) != solution), "{draft:?}");
    unique.extra_rules().len() - rules.len()
}

#[test]
fn a_minimal_variant_keeps_its_solution_and_needs_every_given_and_rule() {
    let families: [&[&str]; 5] = [
        &["non-consecutive", "white-dot", "black-dot"],
        &["negative-ratio", "negative-difference", "black-dot", "white-dot"],
        &["negative-xv", "xv", "cage"],
        &["minimum", "maximum", "thermo"],
        &["regions", "region-sum", "box-indexer"],
    ];
    let mixes = KINDS.chunks(1).chain(families.into_iter().cycle().take(40));
    let sample = |(seed, kinds)| {
        random_rules::sample(seed, Shape::standard(4).unwrap(), DiagonalRule::Off, kinds, 15).board
    };
    let dropped: usize = (0..).zip(mixes).map(|mix| check_unique_then_minimal(&sample(mix))).sum();
    assert!(dropped > 40, "{dropped}");
}

#[test]
fn cages_get_their_totals_before_any_given_is_added() {
    let draft = board(4, "cage=r1c1,r1c2 cage=r1c3,r2c3 cage=3:r3c1,r4c1 white-dot=r4c3,r4c4");
    let unique = make_unique(&draft, Symmetry::None, &Solver::new(), |_| {}).unwrap().unwrap();
    let has_number: Vec<bool> = unique.extra_rules().iter().map(|rule| rule.number().is_some()).collect();
    assert_eq!(has_number, [true, true, true, false]);
    check_unique_then_minimal(&draft);
}

#[test]
fn both_stop_when_cancelled() {
    let (draft, cancel) = (board(9, "anti-knight thermo=r1c1,r2c2,r3c3"), Cancel::new());
    let solver = Solver::new().with_cancel(cancel.clone());
    let full = solver.solve(&draft).unwrap().unwrap();
    assert!(make_unique(&draft, Symmetry::None, &solver, |_| cancel.cancel()).is_err());
    assert!(make_minimal(&full, Symmetry::None, &solver, |_| {}).is_err());
}

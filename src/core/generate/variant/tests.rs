//! What every generated variant promises. `looks` has what a player sees at a glance.

mod looks;

use super::*;
use crate::core::logic::{Coach, Grid, Step, Technique};
use crate::core::{Cancel, Cancelled, DiagonalRule, Shape, Solver, Symmetry, rate};
use crate::naive_rules::Oracle;

/// Each variant, and the tags that it may write.
const TAGS: [(&str, &[&str]); 12] = [
    ("killer", &["cage"]),
    ("jigsaw", &["regions"]),
    ("windoku", &["windoku"]),
    ("anti-knight", &["anti-knight"]),
    ("anti-king", &["anti-king"]),
    ("non-consecutive", &["non-consecutive"]),
    ("odd-even", &["odd", "even"]),
    ("thermo", &["thermo"]),
    ("arrow", &["arrow"]),
    ("kropki", &["white-dot", "black-dot"]),
    ("xv", &["xv"]),
    ("sandwich", &["sandwich"]),
];

fn generator(size: usize, mix: &str) -> Generator {
    Generator::new(Shape::standard(size).unwrap()).with_variants(mix.parse().unwrap())
}

fn make(size: usize, mix: &str, level: Level, seed: u64) -> Board {
    let made = generator(size, mix).with_level(level).generate(seed);
    made.unwrap_or_else(|error| panic!("{level} {mix} of size {size}, seed {seed}: {error}"))
}

/// The board without each variant of a mix in turn. It must have rules of each, and of no other.
fn without_each(board: &Board, mix: &str) -> Vec<Board> {
    let mut dropped = 0;
    let without = |variant: &str| {
        let (_, tags) = TAGS.iter().find(|(name, _)| *name == variant).unwrap();
        let (gone, kept): (Vec<_>, Vec<_>) =
            board.extra_rules().iter().cloned().partition(|rule| tags.contains(&rule.name()));
        assert!(!gone.is_empty(), "{mix} has no {variant}");
        dropped += gone.len();
        let bare = Board::empty(board.shape()).with_diagonal(board.diagonal());
        bare.with_extra_rules(kept).unwrap().with_values(board.values())
    };
    let boards = mix.split(',').map(without).collect();
    assert_eq!(dropped, board.extra_rules().len(), "{mix} has a stray rule");
    boards
}

/// The naive solver is too slow for a 9×9 with few givens, so here it only checks what the real one finds.
fn assert_is_fair(board: &Board, mix: &str, level: Level) {
    let solutions = |board: &Board| {
        let (found, oracle) = (Solver::new().list(board, 2).unwrap(), Oracle::of(board));
        assert!(found.iter().all(|solution| oracle.is_solved(solution.values())), "{level} {mix}");
        found.len()
    };
    assert_eq!(solutions(board), 1, "{level} {mix}");
    assert!(without_each(board, mix).iter().all(|fewer| solutions(fewer) == 2), "{level} {mix}");
    assert_eq!(rate(board, &Cancel::new()).unwrap().level(), level, "{mix}");
    let mut placed = 0;
    let visit = |_: &Grid, step: Step| {
        assert_ne!(step.technique, Technique::trial(), "{level} {mix}");
        placed += step.place.len();
        Ok(())
    };
    Coach::new(true, &Cancel::new()).walk(Grid::new(board), visit).unwrap();
    assert_eq!(placed, board.empty_count(), "{level} {mix}");
}

#[test]
fn the_variants_keep_their_names_and_their_order() {
    let names: Vec<&str> = Variant::all().into_iter().map(Variant::name).collect();
    assert_eq!(names, TAGS.map(|(name, _)| name));
}

#[test]
fn the_naive_solver_finds_one_solution_and_more_without_any_variant() {
    let alone = TAGS.into_iter().map(|(name, _)| (if name == "windoku" { 9 } else { 6 }, name));
    let mixes =
        [(6, "killer,jigsaw"), (6, "thermo,xv"), (6, "anti-king,arrow"), (5, "jigsaw"), (4, "killer")];
    for (seed, (size, mix)) in (0..).zip(alone.chain(mixes)) {
        let board = generator(size, mix).generate(seed).unwrap();
        let count = |board: &Board| Oracle::of(board).solutions(board.values(), 2).len();
        assert_eq!(count(&board), 1, "{mix}");
        assert!(without_each(&board, mix).iter().all(|fewer| count(fewer) == 2), "{mix}");
    }
}

#[test]
fn each_variant_is_made_at_the_levels_up_to_hard() {
    for (seed, (name, _)) in (0..).zip(TAGS) {
        let level = Level::ALL[seed as usize % 3];
        assert_is_fair(&make(9, name, level, seed), name, level);
    }
}

#[test]
#[ignore = "makes sixty puzzles"]
fn each_variant_is_made_at_every_level() {
    for (name, _) in TAGS {
        Level::ALL.into_iter().for_each(|level| assert_is_fair(&make(9, name, level, 77), name, level));
    }
}

#[test]
fn a_mix_needs_each_of_its_variants() {
    for (mix, level) in [
        ("killer,jigsaw", Level::Medium),
        ("killer,thermo", Level::Hard),
        ("anti-knight,thermo", Level::Easy),
        ("thermo,arrow,kropki", Level::Medium),
        ("non-consecutive,kropki", Level::Easy),
    ] {
        assert_is_fair(&make(9, mix, level, 1), mix, level);
    }
}

#[test]
fn other_sizes_are_made() {
    for (size, mix) in [(7, "jigsaw"), (8, "arrow"), (10, "thermo"), (12, "killer")] {
        assert_is_fair(&make(size, mix, Level::Easy, 1), mix, Level::Easy);
    }
}

#[test]
fn the_diagonal_rule_is_needed_too_and_the_givens_keep_their_symmetry() {
    for (mix, rule) in [("thermo", DiagonalRule::Both), ("jigsaw", DiagonalRule::Either)] {
        let generator = generator(9, mix).with_diagonal(rule).with_symmetry(Symmetry::Mirror);
        let board = generator.with_level(Level::Medium).generate(1).unwrap();
        assert_is_fair(&board, mix, Level::Medium);
        assert!(board.rows().all(|row| (0..9).all(|col| (row[col] == 0) == (row[8 - col] == 0))));
        assert_eq!(Solver::new().count(&board.with_diagonal(DiagonalRule::Off), 2), Ok(2));
    }
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let cancelled = generator(9, "killer").with_cancel(Cancel::when(|| true));
    assert_eq!(cancelled.generate(0), Err(Cancelled.into()));
}

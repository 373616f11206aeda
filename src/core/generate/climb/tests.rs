use std::collections::BTreeSet;

use super::*;
use crate::core::logic::{Coach, Grid, Step, Technique};
use crate::core::{Cancel, DiagonalRule, Level, Rating, Solver, rate};
use crate::naive;

fn classic(symmetry: Symmetry) -> Generator {
    Generator::new(Shape::CLASSIC).with_symmetry(symmetry)
}

fn rated(generator: Generator, low: u8, high: u8) -> Generator {
    generator.with_ratings(Rating::from_tenths(low)..=Rating::from_tenths(high))
}

fn needing(generator: Generator, name: &str) -> Generator {
    generator.with_technique(Technique::named(name).unwrap())
}

fn board(line: &str) -> Board {
    Board::from_line(Shape::CLASSIC, line).unwrap()
}

fn tenths(board: &Board) -> u8 {
    rate(board, &Cancel::new()).unwrap().rating.tenths()
}

fn hardest_hint(board: &Board) -> &'static str {
    let mut hardest = 0;
    let visit = |_: &Grid, step: Step| {
        hardest = hardest.max(step.technique.rank());
        Ok(())
    };
    Coach::new(true, &Cancel::new()).walk(Grid::new(board), visit).unwrap();
    Technique::all()[hardest].name
}

/// The puzzle of a climb alone, as the plain search takes seconds to give up. It must be proper and symmetric.
fn climbed(generator: &Generator, seed: u64) -> Board {
    let board = search(generator, &Plan::of(generator).unwrap(), seed, |_| {}).unwrap().unwrap();
    assert_eq!(Solver::new().count(&board, 2), Ok(1));
    let given: Vec<bool> = board.values().iter().map(|&value| value != 0).collect();
    match generator.symmetry {
        Symmetry::Rotational => assert!(given.iter().eq(given.iter().rev())),
        Symmetry::Diagonal => assert!((0..81).all(|cell| given[cell] == given[cell % 9 * 9 + cell / 9])),
        other => assert_eq!(other, Symmetry::None),
    }
    board
}

#[test]
fn neighbours_have_one_solution_and_keep_their_symmetry() {
    for rule in naive::RULES {
        let generator = classic(Symmetry::Rotational).with_diagonal(rule);
        let puzzle = generator.clone().with_level(Level::Easy).generate(1).unwrap();
        let mut climb = Climb::new(&generator, Guide::Hardness, Random::new(1, 0));
        let neighbours =
            climb.neighbours(puzzle.values().try_into().unwrap(), &climb.orbits.clone()).unwrap();
        assert!(neighbours.len() >= 10, "{rule}");
        assert_eq!(naive::solutions(&puzzle.with_values(&neighbours[0]), 2).len(), 1, "{rule}");
        for clues in &neighbours {
            assert_eq!(Solver::new().count(&puzzle.with_values(clues), 2), Ok(1), "{rule}");
            assert!((0..81).all(|cell| (clues[cell] == 0) == (clues[80 - cell] == 0)));
        }
    }
}

#[test]
fn hardness_rises_with_the_rating() {
    let generator = classic(Symmetry::None);
    let hardness = |board: &Board| hardness::measure(board.rules().common_layout(), &Grid::new(board)).0;
    let [easy, chains] =
        [(10, 15), (85, 90)].map(|(low, high)| rated(generator.clone(), low, high).generate(1).unwrap());
    assert_eq!(hardness(&easy), 0);
    assert!(hardness(&chains) > 0);
    assert!(starts::SYMMETRIC.iter().all(|(_, line)| hardness(&board(line)) > 5 * hardness(&chains)));
}

#[test]
fn a_climb_reaches_ratings_above_nine() {
    for (symmetry, low, high) in [(Symmetry::Rotational, 91, 95), (Symmetry::None, 96, 100)] {
        let puzzle = climbed(&rated(classic(symmetry), low, high), 1);
        assert!((low..=high).contains(&tenths(&puzzle)), "{puzzle:?}");
    }
}

#[test]
fn a_climb_reaches_rare_techniques() {
    for (name, symmetry) in [("hidden-quad", Symmetry::Rotational), ("tridagon", Symmetry::Diagonal)] {
        assert_eq!(hardest_hint(&climbed(&needing(classic(symmetry), name), 1)), name);
    }
}

#[test]
fn seeds_give_more_than_disguises_of_a_start() {
    // No disguise changes how many cells have each number of candidates.
    let profile = |board: &Board| {
        let grid = Grid::new(board);
        let mut counts: Vec<usize> = (0..81).map(|cell| grid.candidates(cell).len()).collect();
        counts.sort_unstable();
        counts
    };
    let generator = needing(classic(Symmetry::None), "hidden-quad");
    let mut profiles: BTreeSet<_> =
        starts::BY_TECHNIQUE.iter().map(|(_, line)| profile(&board(line))).collect();
    assert!((0..4).all(|seed| profiles.insert(profile(&climbed(&generator, seed)))));
}

#[test]
fn the_plain_search_is_left_out_only_for_techniques_that_no_release_could_make() {
    let replaces = |name: &&str| {
        Plan::of(&needing(classic(Symmetry::None), name)).is_some_and(|plan| plan.replaces_plain_search)
    };
    let names: Vec<&str> = Technique::all().iter().map(|technique| technique.name).filter(replaces).collect();
    assert_eq!(names, ["mutant-fish", "sk-loop", "exocet", "tridagon"]);
    assert!(!Plan::of(&rated(classic(Symmetry::None), 105, 120)).unwrap().replaces_plain_search);
}

#[test]
fn there_is_no_climb_to_what_cannot_be() {
    let generator = classic(Symmetry::None);
    for hopeless in [
        rated(Generator::new(Shape::standard(4).unwrap()), 90, 95),
        rated(generator.clone(), 11, 11),
        rated(generator.clone(), 130, 190),
        rated(needing(generator, "x-wing"), 90, 95),
    ] {
        assert!(Plan::of(&hopeless).is_none());
    }
}

#[test]
fn a_climb_tells_its_progress_and_can_be_cancelled() {
    let (told, tried) = std::sync::mpsc::channel();
    let tried = std::sync::Mutex::new(tried);
    let cancel = Cancel::when(move || tried.lock().unwrap().try_iter().any(|count: u64| count > 20));
    let generator = needing(classic(Symmetry::Quarter), "exocet").with_cancel(cancel);
    assert_eq!(generator.generate_watched(1, |count| told.send(count).unwrap()), Err(Cancelled.into()));
}

#[test]
#[ignore = "takes some seconds"]
fn the_starts_are_what_they_claim() {
    for &(rating, line) in starts::SYMMETRIC.iter().chain(starts::ASYMMETRIC) {
        assert_eq!(tenths(&board(line)), rating, "{line}");
    }
    for &(name, line) in starts::BY_TECHNIQUE {
        assert_eq!(hardest_hint(&board(line)), name, "{line}");
    }
}

#[test]
#[ignore = "takes some seconds"]
fn a_climb_reaches_the_hardest_puzzles() {
    for (name, symmetry, seed) in [
        ("sk-loop", Symmetry::None, 2),
        ("exocet", Symmetry::Rotational, 2),
        ("dynamic-chain-plus", Symmetry::None, 1),
    ] {
        assert_eq!(hardest_hint(&climbed(&needing(classic(symmetry), name), seed)), name);
    }
    assert!(tenths(&climbed(&rated(classic(Symmetry::None), 105, 120), 2)) >= 105);
    let diagonal =
        climbed(&rated(classic(Symmetry::Rotational).with_diagonal(DiagonalRule::Both), 96, 100), 1);
    assert!((96..=100).contains(&tenths(&diagonal)));
    assert_eq!(Solver::new().count(&diagonal.with_diagonal(DiagonalRule::Off), 2), Ok(2));
}

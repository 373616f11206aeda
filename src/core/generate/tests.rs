use super::*;
use crate::core::logic::Coach;
use crate::core::rate;
use crate::naive;

fn level(board: &Board) -> Level {
    rate(board, &Cancel::new()).unwrap().level()
}

#[test]
fn small_puzzles_have_one_solution_need_their_rule_and_spare_no_clue() {
    for (shape, rule) in naive::shapes(6).into_iter().flat_map(|shape| naive::RULES.map(|rule| (shape, rule)))
    {
        let generator = Generator::new(shape).with_diagonal(rule).with_symmetry(Symmetry::None);
        let board = match generator.generate(1) {
            Ok(board) => board,
            Err(GenerateError::Impossible) => {
                assert!(naive::solutions(&Board::empty(shape).with_diagonal(rule), 1).is_empty());
                continue;
            }
            Err(error) => {
                // Every full grid of these sizes that could obey the rule does, so none needs it.
                assert!(
                    [1, 3].contains(&shape.size()) && rule != DiagonalRule::Off,
                    "{shape} {rule}: {error}"
                );
                continue;
            }
        };
        assert_eq!(naive::solutions(&board, 2).len(), 1, "{shape} {rule}");
        let free = naive::solutions(&board.clone().with_diagonal(DiagonalRule::Off), 2).len();
        assert_eq!(free, if rule == DiagonalRule::Off { 1 } else { 2 });
        for (cell, _) in board.filled() {
            let mut fewer = board.clone();
            fewer.put(cell, None);
            assert_eq!(naive::solutions(&fewer, 2).len(), 2, "{shape} {rule} can spare {cell}");
        }
    }
}

#[test]
fn each_level_is_met_under_each_rule_and_symmetry() {
    let symmetries = Symmetry::ALL.into_iter().cycle();
    let orders = Level::ALL.into_iter().flat_map(|level| naive::RULES.map(|rule| (level, rule)));
    for (seed, ((wanted, rule), symmetry)) in (0..).zip(orders.zip(symmetries)) {
        let generator = Generator::new(Shape::CLASSIC).with_diagonal(rule).with_symmetry(symmetry);
        let board = generator.with_level(wanted).generate(seed).unwrap();
        assert_eq!((level(&board), board.diagonal()), (wanted, rule));
        let given = |row: usize, col: usize| board.values()[9 * row + col] != 0;
        let repeats = |(row, col): (usize, usize)| match symmetry {
            Symmetry::None => true,
            Symmetry::Rotational => given(row, col) == given(8 - row, 8 - col),
            Symmetry::Quarter => given(row, col) == given(col, 8 - row),
            Symmetry::Mirror => given(row, col) == given(row, 8 - col),
            Symmetry::Diagonal => given(row, col) == given(col, row),
        };
        assert!((0..81).map(|cell| (cell / 9, cell % 9)).all(repeats), "{symmetry}");
    }
}

#[test]
fn large_boards_meet_their_level() {
    for (size, wanted, rule) in [
        (12, Level::Expert, DiagonalRule::Either),
        (16, Level::Hard, DiagonalRule::Both),
        (25, Level::Easy, DiagonalRule::Off),
        (11, Level::Medium, DiagonalRule::Off),
    ] {
        let generator = Generator::new(Shape::standard(size).unwrap()).with_diagonal(rule).with_level(wanted);
        assert_eq!(level(&generator.generate(3).unwrap()), wanted);
    }
}

#[test]
fn a_narrow_range_is_met_exactly() {
    for tenths in [10, 12, 20, 42, 66] {
        let rating = Rating::from_tenths(tenths);
        let board = Generator::new(Shape::CLASSIC).with_ratings(rating..=rating).generate(5).unwrap();
        assert_eq!(rate(&board, &Cancel::new()).unwrap().rating, rating);
    }
}

#[test]
fn a_technique_is_the_hardest_that_the_hints_use() {
    for name in ["full-house", "naked-single", "claiming", "x-wing", "skyscraper"] {
        let technique = Technique::named(name).unwrap();
        let board = Generator::new(Shape::CLASSIC).with_technique(technique).generate(2).unwrap();
        let mut hardest = 0;
        let visit = |_: &Grid, step: crate::core::logic::Step| {
            hardest = hardest.max(step.technique.rank());
            Ok(())
        };
        Coach::new(true, &Cancel::new()).walk(Grid::new(&board), visit).unwrap();
        assert_eq!(hardest, technique.rank(), "{name}");
    }
}

#[test]
fn a_batch_gives_what_each_seed_gives_alone() {
    for rule in naive::RULES {
        let generator = Generator::new(Shape::CLASSIC).with_diagonal(rule);
        let seeds: Vec<u64> = (0..40).collect();
        let alone: Vec<_> = seeds.iter().map(|&seed| generator.generate(seed)).collect();
        assert_eq!(generator.generate_all(&seeds), alone);
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let extreme = Generator::new(Shape::standard(4).unwrap()).with_level(Level::Extreme);
    assert!(matches!(extreme.generate(0), Err(GenerateError::NotFound { .. })));
    let cancel = Cancel::when(|| true);
    assert_eq!(Generator::new(Shape::CLASSIC).with_cancel(cancel).generate(0), Err(Cancelled.into()));
}

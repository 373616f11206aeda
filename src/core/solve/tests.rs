//! Every engine and vector back end against the naive solver, and against the corpus.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::lanes::Backend;
use super::*;
use crate::core::{DiagonalRule, Digit};
use crate::format::Reader;
use crate::naive;

type Engine = Box<dyn Fn(&[Problem], Goal) -> Vec<Option<Answer>>>;

/// An engine that takes its problems one at a time, with no limit on its steps.
fn one_by_one(search: fn(&Problem, Goal, &mut Budget) -> Option<Answer>) -> Engine {
    Box::new(move |problems, goal| {
        problems.iter().map(|problem| search(problem, goal, &mut Budget::unlimited(&Cancel::new()))).collect()
    })
}

fn engines(shape: Shape) -> Vec<(String, Engine)> {
    let backtrack = one_by_one(|problem, goal, budget| backtrack::search(problem, goal, budget).unwrap());
    let learning = one_by_one(|problem, goal, budget| learning::search(problem, goal, budget).ok());
    let mut engines = vec![("backtrack".to_owned(), backtrack), ("learning".to_owned(), learning)];
    for backend in Backend::available().filter(|_| shape == Shape::CLASSIC) {
        engines.push((
            format!("{backend:?}"),
            Box::new(move |problems, goal| lanes::search(backend, problems, goal, &Cancel::new()).unwrap()),
        ));
        engines.push((
            format!("{backend:?}, one at a time"),
            Box::new(move |problems, goal| alone(backend, problems, goal)),
        ));
    }
    engines
}

fn alone(backend: Backend, problems: &[Problem], goal: Goal) -> Vec<Option<Answer>> {
    problems.chunks(1).flat_map(|one| lanes::search(backend, one, goal, &Cancel::new()).unwrap()).collect()
}

/// Returns the answers, which are alike on every back end, for a batch and for each problem alone.
fn common_answers(boards: &[Board], goal: Goal) -> Vec<Option<Answer>> {
    let problems: Vec<Problem> = boards.iter().map(problem).collect();
    let first = alone(Backend::best(), &problems, goal);
    for backend in Backend::available() {
        assert_eq!(lanes::search(backend, &problems, goal, &Cancel::new()).unwrap(), first, "{backend:?}");
        assert_eq!(alone(backend, &problems, goal), first, "{backend:?}, one at a time");
    }
    first
}

fn problem(board: &Board) -> Problem<'_> {
    Problem::new(board.rules().choices().next().unwrap(), board.values())
}

/// Boards of one shape, under rules that need one layout, and so easy that no engine may give up.
fn check_against_naive(boards: &[Board]) {
    const LIMIT: usize = 60;
    let problems: Vec<Problem> = boards.iter().map(problem).collect();
    let expected: Vec<BTreeSet<Vec<u8>>> =
        boards.iter().map(|board| naive::solutions(board, LIMIT)).collect();
    for (name, engine) in engines(boards[0].shape()) {
        for goal in [Goal::list(LIMIT), Goal::count(LIMIT as u64), Goal { limit: 2, keep: 1 }] {
            for ((found, board), expected) in engine(&problems, goal).into_iter().zip(boards).zip(&expected) {
                let found = found.unwrap_or_else(|| panic!("{name} gave up on {board:?}"));
                let solutions: BTreeSet<&[u8]> = found.solutions(board.shape()).collect();
                assert_eq!(found.count, goal.limit.min(expected.len() as u64), "{name} on {board:?}");
                assert_eq!(solutions.len() as u64, found.count.min(goal.keep), "{name} on {board:?}");
                assert!(
                    solutions.iter().all(|solution| naive::solves(solution, board)),
                    "{name} on {board:?}"
                );
            }
        }
    }
}

/// A 9×9 that suits both diagonals, with cells emptied and a few changed.
fn classic_boards() -> impl Strategy<Value = Board> {
    let slips = prop::collection::vec((0..81_usize, 1..=9_u8), 0..2);
    (prop::collection::vec(0..81_usize, 0..70), slips, any::<bool>()).prop_map(|(blanks, slips, diagonal)| {
        let full = Solver::new()
            .solve(&Board::empty(Shape::CLASSIC).with_diagonal(DiagonalRule::Both))
            .unwrap()
            .unwrap();
        let mut values = full.values().to_vec();
        blanks.into_iter().for_each(|cell| values[cell] = 0);
        slips.into_iter().for_each(|(cell, value)| values[cell] = value);
        full.with_values(&values).with_diagonal(if diagonal { DiagonalRule::Both } else { DiagonalRule::Off })
    })
}

proptest! {
    #![proptest_config(naive::seeded(10))]

    #[test]
    fn engines_agree_with_naive_on_batches_of_classic_boards(boards in prop::collection::vec(classic_boards(), 1..70)) {
        check_against_naive(&boards);
    }

    #[test]
    fn engines_agree_with_naive_on_every_shape(boards in prop::collection::vec(naive::boards(8, 30, 1), 20)) {
        for board in boards {
            let rule = if board.diagonal() == DiagonalRule::Off { DiagonalRule::Off } else { DiagonalRule::Both };
            check_against_naive(&[board.with_diagonal(rule)]);
        }
    }

    #[test]
    fn a_board_gets_one_answer_alone_or_in_a_batch_on_any_back_end(boards in prop::collection::vec(classic_boards(), 1..70)) {
        for goal in [Goal { limit: 2, keep: 1 }, Goal::list(1), Goal::list(5)] {
            common_answers(&boards, goal);
        }
    }
}

/// Such a proof starts with a lane for each box, and goes on with a lane for each branch.
#[test]
fn a_long_proof_gets_one_answer_alone_or_in_a_batch() {
    let line = "2...3.....5.68..1...4...9...7.8..6..8...75..........9...9...4...8..16.5.3.......2";
    let hard = Board::from_line(Shape::CLASSIC, line).unwrap();
    let changed = |cell: usize| {
        let mut values = hard.values().to_vec();
        values[cell] = if values[cell] == 0 { cell as u8 % 9 + 1 } else { 0 };
        hard.with_values(&values)
    };
    let boards: Vec<Board> = (0..81).map(changed).chain([hard.clone()]).collect();
    let mut counts = BTreeSet::new();
    for goal in [Goal { limit: 2, keep: 1 }, Goal::count(2)] {
        for (board, found) in boards.iter().zip(common_answers(&boards, goal)) {
            let found = found.unwrap();
            let expected = learning::search(&problem(board), goal, &mut Budget::unlimited(&Cancel::new()));
            assert_eq!(found.count, expected.unwrap().count, "{board:?}");
            assert!(found.solutions(Shape::CLASSIC).all(|solution| naive::solves(solution, board)));
            counts.insert(found.count);
        }
    }
    assert_eq!(counts, BTreeSet::from([0, 1, 2]));
}

#[test]
fn each_engine_gives_known_counts_and_honours_a_banned_digit() {
    let latin = Board::empty(Shape::latin(5).unwrap()).with_diagonal(DiagonalRule::Both);
    let found =
        learning::search(&problem(&latin), Goal::count(u64::MAX), &mut Budget::unlimited(&Cancel::new()));
    assert_eq!(found.unwrap().count, 960);
    let mut values = naive::pattern(Shape::CLASSIC);
    let digit = Digit::new(std::mem::take(&mut values[40])).unwrap();
    let board = Board::from_values(Shape::CLASSIC, &values).unwrap();
    for (name, engine) in engines(Shape::CLASSIC) {
        let found =
            engine(&[problem(&board), Problem { banned: &[(40, digit)], ..problem(&board) }], Goal::count(5));
        assert_eq!(found.into_iter().map(|found| found.unwrap().count).collect::<Vec<_>>(), [1, 0], "{name}");
    }
}

#[test]
fn a_proof_is_given_up_when_its_steps_run_out() {
    let shape = Shape::standard(10).unwrap();
    let (full, empty) = (Board::from_values(shape, &naive::pattern(shape)).unwrap(), Board::empty(shape));
    let within = |board, steps| Solver::new().is_unique_within(board, steps).unwrap();
    assert_eq!([within(&full, 0), within(&full, 1)], [None, Some(true)]);
    assert_eq!([within(&empty, 10), within(&empty, 1000)], [None, Some(false)]);
    assert!(Solver::new().with_cancel(Cancel::when(|| true)).is_unique_within(&empty, 10).is_err());
}

#[test]
fn sparse_grids_are_answered_under_every_rule() {
    let none = "12..........12..........12.21..........21..........21............2..1.....1..2...";
    let several = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";
    let count = |line, rule| {
        Solver::new().count(&Board::from_line(Shape::CLASSIC, line).unwrap().with_diagonal(rule), 2).unwrap()
    };
    assert_eq!(naive::RULES.map(|rule| count(none, rule)), [0; 3]);
    assert_eq!(count(several, DiagonalRule::Off), 2);
}

#[test]
#[ignore = "needs the corpus"]
fn every_engine_agrees_with_the_corpus() {
    let corpus =
        std::path::PathBuf::from(std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is not set"));
    let sets = [
        "kaggle.csv",
        "17-clue.txt",
        "top95.txt",
        "top1465.txt",
        "hardest-1106.txt",
        "hardest-11plus.txt",
        "several-solutions.txt",
        "diagonal-both.txt",
        "16x16-top44.txt",
        "16x16-45-percent.txt",
        "25x25-45-percent.txt",
    ];
    for set in sets {
        let rule = if set.contains("diagonal") { DiagonalRule::Both } else { DiagonalRule::Off };
        let reader =
            Reader::new(std::fs::File::open(corpus.join("solve").join(set)).unwrap()).with_diagonal(rule);
        let boards: Vec<Board> = reader.map(|puzzle| puzzle.unwrap().givens().clone()).collect();
        let problems: Vec<Problem> = boards.iter().map(problem).collect();
        let goal = Goal::list(if set.contains("percent") { 1 } else { 2 });
        for (name, engine) in engines(boards[0].shape()) {
            // The other engines would take minutes over all of the large sets.
            let is_batch = name.starts_with("Backend") && !name.ends_with("one at a time");
            let count = if is_batch { problems.len() } else { problems.len().min(1000) };
            for (found, board) in engine(&problems[..count], goal).into_iter().zip(&boards) {
                let Some(found) = found else {
                    assert!(name == "backtrack" && set != "kaggle.csv", "{name} gave up on {set}");
                    continue;
                };
                assert_eq!(found.count, 1 + u64::from(set.contains("several")), "{name} on {set}");
                let solves = |values: &[u8]| {
                    board.with_values(values).is_solved() && board.with_values(values).extends(board)
                };
                assert!(found.solutions(board.shape()).all(solves), "{name} on {set}");
            }
        }
    }
}

//! The wait for true candidates and for the doctor.

use ninefold::core::{Board, DiagonalRule, Digit, Generator, Shape, Solver, Symmetry};
use ninefold::internals::{diagnose, true_candidates};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{Options, RULES, median, seconds, sets, sparse, worst};

pub fn table(options: &Options) -> anyhow::Result<()> {
    println!("| ms: median / worst | off | either | both |\n|---|---|---|---|");
    let mut random = Pcg64::seed_from_u64(1);
    let mut columns = Vec::new();
    for rule in RULES {
        let generator = Generator::new(Shape::CLASSIC).with_diagonal(rule).with_symmetry(Symmetry::None);
        let mut puzzles = (0..60).map(|seed| generator.generate(seed)).collect::<Result<Vec<_>, _>>()?;
        if rule == DiagonalRule::Off {
            for name in ["17-clue.txt", "hardest-1106.txt"] {
                puzzles.extend(sets::shuffled(&sets::read(options, &format!("solve/{name}"))?, 20));
            }
        }
        let stages: Vec<Board> = puzzles.iter().flat_map(|puzzle| stages(puzzle, &mut random)).collect();
        let mistyped: Vec<Board> = puzzles
            .iter()
            .flat_map(|puzzle| (0..5).map(|_| mistype(puzzle, &mut random)).collect::<Vec<_>>())
            .collect();
        let sparse: Vec<Board> = sparse::families(20)?
            .into_iter()
            .flat_map(|(_, boards)| boards)
            .map(|board| board.with_diagonal(rule))
            .collect();
        let time = |boards: &[Board], work: &dyn Fn(&Board)| {
            // The better of two, so that a hiccup of the machine is not taken for a worst case.
            let best = |board| 1e3 * seconds(|| work(board)).min(seconds(|| work(board)));
            let times: Vec<f64> = boards.iter().map(best).collect();
            format!("{:.2} / {:.0}", median(times.clone()), worst(&times))
        };
        columns.push([
            time(&stages, &|board| _ = true_candidates(board)),
            time(&stages, &|board| _ = diagnose(board)),
            time(&mistyped, &|board| _ = diagnose(board)),
            time(&sparse, &|board| _ = true_candidates(board)),
            time(&sparse, &|board| _ = diagnose(board)),
        ]);
    }
    for (row, name) in [
        "True candidates, clue by clue",
        "The doctor, clue by clue",
        "The doctor, one clue mistyped",
        "True candidates, sparse grids",
        "The doctor, sparse grids",
    ]
    .iter()
    .enumerate()
    {
        println!(
            "| {name} | {} |",
            columns.iter().map(|column| column[row].clone()).collect::<Vec<_>>().join(" | ")
        );
    }
    Ok(())
}

/// The board after each clue as the puzzle is set in a random order, and once it is solved.
fn stages(puzzle: &Board, random: &mut Pcg64) -> Vec<Board> {
    let mut clues: Vec<_> = puzzle.filled().collect();
    clues.sort_by_cached_key(|_| random.next_u64());
    let mut boards = vec![Board::empty(puzzle.shape()).with_diagonal(puzzle.diagonal())];
    for (cell, digit) in clues {
        let mut next = boards[boards.len() - 1].clone();
        next.set(cell, Some(digit)).expect("the clue fits");
        boards.push(next);
    }
    boards.extend(Solver::new().solve(puzzle).expect("never cancelled"));
    boards
}

/// One clue changed to a digit that does not conflict, where there is one.
fn mistype(puzzle: &Board, random: &mut Pcg64) -> Board {
    let changes = puzzle.filled().flat_map(|(cell, digit)| {
        (1..=9).filter(move |&value| value != digit.get()).map(move |value| (cell, value))
    });
    let (cell, value) = changes
        .min_by_key(|&(cell, value)| (!puzzle.allows(cell, value), random.next_u64()))
        .expect("a clue");
    let mut board = puzzle.clone();
    board.set(cell, Digit::new(value)).expect("the digit fits");
    board
}

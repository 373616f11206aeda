//! The sparse grids that freeze plain backtrackers, and how soon a search stops when told to.

use std::time::{Duration, Instant};

use ninefold::core::{Board, Cancel, DiagonalRule, Digit, Shape, Solver};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{Options, RULES, median, seconds, sets, worst};

const NO_SOLUTION: &str = "12..........12..........12.21..........21..........21............2..1.....1..2...";
const SEVERAL: &str = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";

/// Two notorious grids in `count` orientations each, and twenty times as many random ones.
pub fn families(count: usize) -> anyhow::Result<[(&'static str, Vec<Board>); 3]> {
    let orientations =
        |line: &str| Board::from_line(Shape::CLASSIC, line).map(|board| sets::shuffled(&[board], count));
    let mut random = Pcg64::seed_from_u64(1);
    let scattered =
        (0..20 * count).map(|index| scatter(8 + index % 16, 2 + index / 16 % 8, &mut random)).collect();
    Ok([
        ("no solution", orientations(NO_SOLUTION)?),
        ("several", orientations(SEVERAL)?),
        ("random", scattered),
    ])
}

pub fn table(_: &Options) -> anyhow::Result<()> {
    println!("| Sparse grids, ms to prove: median / worst | off | either | both |\n|---|---|---|---|");
    for (name, boards) in families(1000)? {
        let under = |rule: DiagonalRule| {
            let times: Vec<f64> = boards
                .iter()
                .map(|board| 1e3 * seconds(|| Solver::new().prove(&board.clone().with_diagonal(rule))))
                .collect();
            format!("{:.2} / {:.1}", median(times.clone()), worst(&times))
        };
        println!("| {name} | {} |", RULES.map(under).join(" | "));
    }
    let mut delays = Vec::new();
    for (size, rule) in
        [9, 16, 25].into_iter().flat_map(|size| [(size, DiagonalRule::Off), (size, DiagonalRule::Both)])
    {
        let deadline = Instant::now() + Duration::from_millis(500);
        let solver = Solver::new().with_cancel(Cancel::when(move || Instant::now() > deadline));
        anyhow::ensure!(
            solver.count(&Board::empty(Shape::standard(size)?).with_diagonal(rule), u64::MAX).is_err()
        );
        delays.push(deadline.elapsed().as_secs_f64() * 1e3);
    }
    println!("\nA cancelled search stopped within {:.2} ms.", worst(&delays));
    Ok(())
}

/// Up to `clues` givens that do not conflict, from the first `digits` digits.
fn scatter(clues: usize, digits: usize, random: &mut Pcg64) -> Board {
    let mut board = Board::empty(Shape::CLASSIC);
    for _ in 0..3 * clues {
        let cell = Shape::CLASSIC.coords().nth(random.next_u64() as usize % 81).expect("a cell");
        let value = 1 + (random.next_u64() as usize % digits) as u8;
        if board.filled().count() < clues && board.allows(cell, value) {
            board.set(cell, Digit::new(value)).expect("it was allowed");
        }
    }
    board
}

//! Rebuilds `puzzles/` from fixed seeds: `cargo run --release --example starter_set`.

use std::error::Error;

use ninefold::core::{Board, Coord, DiagonalRule, Shape, Solver};
use ninefold::format::{self, Format, Puzzle};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Each file's name, title, size, rule, and the fewest givens to leave.
const FILES: [(&str, &str, usize, DiagonalRule, usize); 10] = [
    ("easy.txt", "Easy 1", 9, DiagonalRule::Off, 38),
    ("medium.txt", "Medium 1", 9, DiagonalRule::Off, 30),
    ("hard.txt", "Hard 1", 9, DiagonalRule::Off, 0),
    ("diagonal-both.toml", "Both diagonals", 9, DiagonalRule::Both, 26),
    ("diagonal-either.toml", "Either diagonal", 9, DiagonalRule::Either, 26),
    ("4x4.txt", "4x4", 4, DiagonalRule::Off, 6),
    ("6x6.txt", "6x6", 6, DiagonalRule::Off, 12),
    ("12x12.txt", "12x12", 12, DiagonalRule::Off, 66),
    ("16x16.txt", "16x16", 16, DiagonalRule::Off, 126),
    ("25x25.txt", "25x25", 25, DiagonalRule::Off, 360),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut random = Pcg64::seed_from_u64(1);
    for (name, title, size, rule, fewest) in FILES {
        let board = loop {
            let board = carve(Board::empty(Shape::standard(size)?).with_diagonal(rule), fewest, &mut random)?;
            if rule == DiagonalRule::Off
                || Solver::new().count(&board.clone().with_diagonal(DiagonalRule::Off), 2)? == 2
            {
                break board;
            }
        };
        let puzzle = Puzzle::new(board).with_title(title);
        let text = match name.ends_with(".toml") {
            true => format::write(&puzzle, Format::Toml),
            false => format!("# {title}\n{}", format::write(&puzzle, Format::Grid)),
        };
        std::fs::write(format!("puzzles/{name}"), text)?;
    }
    Ok(())
}

/// Fills the board at random, then removes pairs of givens while one solution remains.
fn carve(mut board: Board, fewest: usize, random: &mut Pcg64) -> Result<Board, Box<dyn Error>> {
    let size = board.size();
    let mut cells: Vec<Coord> = board.shape().coords().collect();
    cells.sort_by_cached_key(|_| random.next_u64());
    for &cell in &cells[..size] {
        board.set(cell, board.candidates(cell).iter().min_by_key(|_| random.next_u64()))?;
        if Solver::new().count(&board, 1)? == 0 {
            board.set(cell, None)?;
        }
    }
    let mut board = Solver::new().solve(&board)?.ok_or("no solution")?;
    for cell in cells {
        let mut fewer = board.clone();
        fewer.set(cell, None)?;
        fewer.set(Coord::new(size - 1 - cell.row(), size - 1 - cell.col())?, None)?;
        if fewer.filled().count() >= fewest && Solver::new().count(&fewer, 2)? == 1 {
            board = fewer;
        }
    }
    Ok(board)
}

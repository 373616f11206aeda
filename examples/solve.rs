//! Checks a grid and solves it: `cargo run --example solve -- puzzles/hard.txt`.

use std::error::Error;

use ninefold::core::{Solutions, Solver};
use ninefold::format::{self, Format};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "puzzles/hard.txt".to_owned());
    for puzzle in format::read(&std::fs::read_to_string(path)?)? {
        for conflict in puzzle.position().conflicts() {
            println!("conflict: {conflict}");
        }
        match Solver::new().prove(puzzle.givens())? {
            Solutions::One(solution) => print!("{}", format::write(&solution.into(), Format::Grid)),
            Solutions::Several(_) => println!("several solutions"),
            _ => println!("no solution"),
        }
    }
    Ok(())
}

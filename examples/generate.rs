//! Generates a Sudoku-X and rates it: `cargo run --example generate`.

use std::error::Error;

use ninefold::core::{self, Cancel, DiagonalRule, Generator, Level, Shape};
use ninefold::format::{self, Format};

fn main() -> Result<(), Box<dyn Error>> {
    let generator = Generator::new(Shape::CLASSIC).with_diagonal(DiagonalRule::Both).with_level(Level::Hard);
    let board = generator.generate(2026)?;
    println!("{}", core::rate(&board, &Cancel::new())?);
    print!("{}", format::write(&board.into(), Format::Grid));
    Ok(())
}

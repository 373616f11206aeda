//! What the cells of a file hold, and the puzzle that they make.

use crate::core::{Board, BoardError, Coord, Digit, DigitSet, Shape};
use crate::format::Puzzle;

/// What one cell of a file holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Empty,
    Given(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

impl Content {
    /// A lone candidate counts as a given.
    pub fn from_candidates(digits: DigitSet) -> Content {
        digits.single().map_or(Content::Notes(digits), Content::Given)
    }
}

pub(super) fn to_puzzle(shape: Shape, cells: &[Content]) -> Result<Puzzle, BoardError> {
    let given = |content: &Content| if let Content::Given(digit) = content { digit.get() } else { 0 };
    let mut puzzle = Puzzle::new(Board::from_values(shape, &cells.iter().map(given).collect::<Vec<_>>())?);
    for (cell, &content) in shape.coords().zip(cells) {
        match content {
            Content::Entry(digit) => puzzle.enter(cell, Some(digit))?,
            Content::Notes(digits) if !digits.is_empty() => puzzle.note(cell, digits)?,
            _ => {}
        }
    }
    Ok(puzzle)
}

/// The marks for an empty cell, apart from `0`, which may be a value.
pub(super) fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '*' | '-' | '+' | '?' | 'x' | 'X')
}

/// Removes one candidate from a cell.
pub(super) fn strike(puzzle: &mut Puzzle, cell: Coord, digit: Digit) -> Result<(), BoardError> {
    if puzzle.struck_out_cell() == Some(cell) {
        return Ok(());
    }
    let before = puzzle.candidates(cell);
    if before == digit.into() && puzzle.position().get(cell).is_none() {
        puzzle.strike_out(cell);
    }
    puzzle.note(cell, before - digit.into())
}

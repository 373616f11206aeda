//! N rows of N cells, and the way from them to a puzzle in the queue.

use super::doubts;
use super::notation;
use super::row::TextRow;
use crate::core::Shape;
use crate::format::error::Place;
use crate::format::read::queue::PuzzleQueue;
use crate::format::{Boxes, Puzzle, ReadError};

pub(super) struct TextGrid {
    pub rows: Vec<TextRow>,
}

impl TextGrid {
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn place(&self, row: usize) -> Place<'_> {
        self.rows[row].place()
    }

    pub fn words(&self) -> Vec<&str> {
        self.rows.iter().flat_map(|row| &row.cells).map(String::as_str).collect()
    }

    /// The puzzle that the cells make, to be judged and not handed out.
    pub fn peek(&self) -> Option<Puzzle> {
        notation::read(&self.words(), |row| self.place(row), &mut PuzzleQueue::default()).ok()
    }

    /// The puzzle that the cells make, unless there is reason to doubt that they are one.
    pub fn read(&self, queue: &mut PuzzleQueue) -> Result<Puzzle, ReadError> {
        let puzzle = notation::read(&self.words(), |row| self.place(row), queue)?;
        doubts::about_digits(self, puzzle.givens(), queue)?;
        Ok(puzzle)
    }

    /// How many rows stand before each row that passes a test, apart from the first.
    pub fn cuts(&self, test: fn(&TextRow) -> bool) -> Vec<usize> {
        (1..self.size()).filter(|&row| test(&self.rows[row])).collect()
    }

    /// How many cells stand before each bar inside a row.
    pub fn inner_bars(&self, row: &TextRow) -> Vec<usize> {
        let mut bars: Vec<usize> =
            row.bars.iter().copied().filter(|&at| at > 0 && at < self.size()).collect();
        bars.dedup();
        bars
    }

    /// The boxes that the inner lines of the frame state.
    pub fn boxes(&self) -> Option<Boxes> {
        let size = self.size();
        let pitch = |lines: Vec<usize>| {
            let pitch = *lines.first()?;
            (pitch > 1 && size.is_multiple_of(pitch) && lines.into_iter().eq((pitch..size).step_by(pitch)))
                .then_some(pitch)
        };
        let cols = pitch(self.inner_bars(&self.rows[0]));
        let rows = pitch(self.cuts(|row| row.after_divider));
        let cols = cols.or(rows.map(|rows| size / rows))?;
        Shape::boxed(size / cols, cols).ok().map(Boxes::from)
    }
}

/// Simple Sudoku writes bars and no spaces, and may follow the grid with moves.
pub(super) fn is_simple_sudoku(first_row: &TextRow) -> bool {
    !first_row.bars.is_empty() && !first_row.text.trim().contains(' ')
}

//! A player's progress that follows a grid: `.sdk` sections, and Simple Sudoku's moves and grids.

use super::found::Found;
use super::passage::Passage;
use super::row::{Line, Row};
use crate::core::{Coord, Digit, DigitSet};
use crate::format::error::Place;
use crate::format::{Alphabet, Puzzle, ReadError};

/// A bracketed part of an `.sdk` file, with its rows so far.
pub(super) enum Section {
    Puzzle,
    State(Vec<Row>),
    PencilMarks(Vec<Row>),
    /// `[Colours]` and its kin look like grids but hold no digits of the puzzle.
    Other,
}

impl Section {
    pub fn named(line: &str) -> Option<Section> {
        match line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => Some(Section::State(Vec::new())),
            "pencilmarks" => Some(Section::PencilMarks(Vec::new())),
            "colours" | "colors" | "solution" | "pencilmarkcolours" => Some(Section::Other),
            _ => None,
        }
    }

    pub fn push(&mut self, place: Place) {
        if let Section::State(rows) | Section::PencilMarks(rows) = self
            && let Line::Row(row) = Row::parse(place)
            && rows.len() <= crate::core::Shape::MAX_SIZE
        {
            rows.push(row);
        }
    }

    pub fn apply(self, found: &mut Found) {
        let (Section::State(rows) | Section::PencilMarks(rows)) = &self else {
            return;
        };
        let entries = matches!(self, Section::State(_));
        amend(found, |puzzle| {
            let shape = puzzle.givens().shape();
            for (index, row) in rows.iter().enumerate() {
                if row.width() != shape.size() {
                    return Err(row.place().cell_count(row.width(), shape.size()));
                }
                for (col, word) in row.cells.iter().enumerate() {
                    let cell = shape.coord(index, col).map_err(|error| row.place().damaged(error))?;
                    let symbols = word.chars().filter(|c| !matches!(c, '.' | '0'));
                    let digits: Option<DigitSet> =
                        symbols.map(|c| puzzle.alphabet().digit_on(shape, c)).collect();
                    let digits = digits.ok_or_else(|| {
                        row.place().damaged(format_args!("{cell} holds no digit of this board"))
                    })?;
                    let result =
                        if entries { puzzle.enter(cell, digits.single()) } else { puzzle.note(cell, digits) };
                    result.map_err(|error| row.place().damaged(error))?;
                }
            }
            Ok(())
        });
    }
}

/// Changes the held puzzle, or reports it as damaged if that fails.
fn amend(found: &mut Found, change: impl FnOnce(&mut Puzzle) -> Result<(), ReadError>) {
    if let Some(Err(error)) = found.held.as_mut().map(|(_, puzzle)| change(puzzle)) {
        found.held = None;
        found.fail(error);
    }
}

/// Takes `I009` (9 goes in cell 0) or `E79003` (3 leaves cell 79), if the line is one.
pub(super) fn take_move(place: Place, passage: &mut Passage, found: &mut Found) -> bool {
    let text = place.text.trim();
    let numbers = text.get(1..).filter(|numbers| numbers.bytes().all(|byte| byte.is_ascii_digit()));
    let (places, numbers) = match (text.chars().next(), numbers) {
        (Some('I' | 'i'), Some(numbers)) if numbers.len() == 3 => (true, numbers),
        (Some('E' | 'e'), Some(numbers)) if numbers.len() == 5 => (false, numbers),
        _ => return false,
    };
    passage.end(found);
    amend(found, |puzzle| {
        let shape = puzzle.givens().shape();
        let index = numbers[..2].parse().ok().filter(|&index| index < shape.cell_count());
        let digit = numbers.chars().last().and_then(|c| Alphabet::Digits.digit_on(shape, c));
        let (index, digit) = index
            .zip(digit)
            .ok_or_else(|| place.damaged("this move names no cell and digit of the board"))?;
        let cell = shape.coord_at(index);
        let result = if places { puzzle.enter(cell, Some(digit)) } else { strike(puzzle, cell, digit) };
        result.map_err(|error| place.damaged(error))
    });
    true
}

/// Removes one candidate from a cell.
pub(super) fn strike(puzzle: &mut Puzzle, cell: Coord, digit: Digit) -> Result<(), crate::core::BoardError> {
    puzzle.note(cell, puzzle.candidates(cell) - digit.into())
}

/// Takes the second or third grid of Simple Sudoku's clipboard as progress on the first.
pub(super) fn take_later_grid(later: &Puzzle, found: &mut Found) -> bool {
    let Some((_, puzzle)) = found.held.as_mut().filter(|(_, held)| later.givens().extends(held.position()))
    else {
        return false;
    };
    let has_entries = puzzle.has_progress();
    let mut cells = puzzle.givens().shape().coords();
    cells.all(|cell| match later.givens().get(cell) {
        Some(_) if puzzle.position().get(cell).is_some() => true,
        // The grid of entries came first, so one digit here is a lone candidate.
        Some(digit) if has_entries => puzzle.note(cell, digit.into()).is_ok(),
        Some(digit) => puzzle.enter(cell, Some(digit)).is_ok(),
        None if later.notes(cell).is_empty() => true,
        None => puzzle.note(cell, later.notes(cell)).is_ok(),
    })
}

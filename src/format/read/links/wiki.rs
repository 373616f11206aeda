//! SudokuWiki's `bd=`: 81 digits, or two characters a cell in one of two codes.

use crate::core::{Board, BoardError, DiagonalRule, Digit, DigitSet, Shape};
use crate::format::error::Place;
use crate::format::read::cells::{self, Mark};
use crate::format::rules::variant_name;
use crate::format::{Puzzle, ReadError};

pub(super) fn read(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    let shape = Shape::CLASSIC;
    let page = place.text.split('?').next().unwrap_or_default();
    if let Some(name) = page.rsplit('/').next().and_then(variant_name).filter(|_| page.contains('/')) {
        return Err(place.unsupported(name));
    }
    let (pairs, radix, mark): (_, _, fn(u32) -> Mark) = match payload.split_at_checked(3) {
        Some(("S9B" | "X9B", pairs)) => (pairs, 36, counted_mark),
        Some(("J9B", _)) => return Err(place.unsupported("jigsaw")),
        Some(("K9B" | "L9B", _)) => return Err(place.unsupported("killer")),
        Some(("W9B", _)) => return Err(place.unsupported("windoku")),
        _ if payload.len() < 120 => {
            return Board::from_line(shape, payload)
                .and_then(|board| finish(board.into(), payload, place))
                .map_err(|error| place.damaged(error));
        }
        _ => (payload, 32, bit_mark),
    };
    let code = |pair: &[u8]| {
        u32::from_str_radix(std::str::from_utf8(pair).ok().filter(|pair| pair.len() == 2)?, radix).ok()
    };
    let codes: Option<Vec<u32>> = pairs.as_bytes().chunks(2).map(code).collect();
    let marks: Vec<Mark> = codes
        .ok_or_else(|| place.damaged("the SudokuWiki link is cut short or damaged"))?
        .into_iter()
        .map(mark)
        .collect();
    cells::assemble(shape, &marks)
        .and_then(|puzzle| finish(puzzle, payload, place))
        .map_err(|error| place.damaged(error))
}

/// The site's page for Sudoku-X takes the same payloads, or marks them with an X.
fn finish(puzzle: Puzzle, payload: &str, place: Place) -> Result<Puzzle, BoardError> {
    if payload.starts_with("X9B") || place.text.to_ascii_lowercase().contains("sudokux.") {
        puzzle.with_rules(|board| Ok(board.with_diagonal(DiagonalRule::Both)))
    } else {
        Ok(puzzle)
    }
}

/// Bit 0 marks a given, and bits 1 to 9 are the digits.
fn bit_mark(code: u32) -> Mark {
    let digits = DigitSet::from_bits(code >> 1);
    match digits.single() {
        Some(digit) if code & 1 == 1 => Mark::Given(digit),
        Some(digit) => Mark::Entry(digit),
        None => Mark::Notes(digits),
    }
}

/// 1 to 9 are givens, 10 to 18 entries, and the rest count sets of candidates.
fn counted_mark(code: u32) -> Mark {
    match code {
        0 => Mark::Empty,
        1..=9 => Mark::Given(Digit::from_index(code as usize - 1)),
        10..=18 => Mark::Entry(Digit::from_index(code as usize - 10)),
        _ => Mark::Notes(DigitSet::from_bits(code - 18)),
    }
}

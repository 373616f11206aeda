//! SudokuWiki's `bd=`: 81 digits, or two characters a cell in one of two codes.

use super::plain_cells;
use crate::core::{DiagonalRule, Digit, DigitSet, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content};
use crate::format::{Puzzle, ReadError, variants};

/// Midway between the 81 characters of plain digits and the 162 of pairs.
const SHORTEST_PAIRS: usize = 120;
/// Without its address, a payload must be longer than this, so that no 9×9 line is taken for one.
pub(super) const SHORTEST_BARE: usize = 100;

pub(super) fn read(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    let shape = Shape::CLASSIC;
    let page = place.text.split('?').next().unwrap_or_default();
    if let Some(name) =
        page.rsplit('/').next().and_then(variants::named_by_key).filter(|_| page.contains('/'))
    {
        return Err(place.unsupported(name));
    }
    let (pairs, radix, content): (_, _, fn(u32) -> Content) = match payload.split_at_checked(3) {
        Some(("S9B" | "X9B", pairs)) => (pairs, 36, counted_content),
        Some(("J9B", _)) => return Err(place.unsupported(variants::JIGSAW)),
        Some(("K9B" | "L9B", _)) => return Err(place.unsupported(variants::KILLER)),
        Some(("W9B", _)) => return Err(place.unsupported("windoku")),
        _ if payload.len() < SHORTEST_PAIRS => {
            return Ok(with_rule(plain_cells(payload, place)?.into(), payload, place));
        }
        _ => (payload, 32, bit_content),
    };
    let code = |pair: &[u8]| {
        u32::from_str_radix(std::str::from_utf8(pair).ok().filter(|pair| pair.len() == 2)?, radix).ok()
    };
    let contents: Option<Vec<Content>> =
        pairs.as_bytes().chunks(2).map(|pair| code(pair).map(content)).collect();
    let contents = contents.ok_or_else(|| place.damaged("the SudokuWiki link is cut short or damaged"))?;
    Ok(with_rule(content::to_puzzle(shape, &contents).or_damaged(place)?, payload, place))
}

/// The site's page for Sudoku-X takes the same payloads, or marks them with an X.
fn with_rule(puzzle: Puzzle, payload: &str, place: Place) -> Puzzle {
    if payload.starts_with("X9B") || place.text.to_ascii_lowercase().contains("sudokux.") {
        puzzle.with_diagonal(DiagonalRule::Both)
    } else {
        puzzle
    }
}

/// Bit 0 marks a given, and bits 1 to 9 are the digits.
fn bit_content(code: u32) -> Content {
    let digits = DigitSet::from_bits(code >> 1);
    match digits.single() {
        Some(digit) if code & 1 == 1 => Content::Given(digit),
        Some(digit) => Content::Entry(digit),
        None => Content::Notes(digits),
    }
}

/// 1 to 9 are givens, 10 to 18 entries, and the rest count sets of candidates.
fn counted_content(code: u32) -> Content {
    match code {
        0 => Content::Empty,
        1..=9 => Content::Given(Digit::from_index(code as usize - 1)),
        10..=18 => Content::Entry(Digit::from_index(code as usize - 10)),
        _ => Content::Notes(DigitSet::from_bits(code - 18)),
    }
}

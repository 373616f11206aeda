//! Sudoku Exchange's `?s=`: 81 digits, or a packed form.

use super::plain_cells;
use crate::core::{Board, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::{Puzzle, ReadError};

/// Counts 0 to 59. The units are a digit, and the tens how many blanks follow it.
const PACKING: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn read(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    if payload.len() >= Shape::CLASSIC.cell_count() || payload.contains(['.', '-', '_']) {
        return plain_cells(payload, place).map(Puzzle::new);
    }
    match unpack(payload, place)? {
        (board, "") => Ok(board.into()),
        _ => Err(place.damaged("the Sudoku Exchange link holds more than 81 cells")),
    }
}

/// A packed board, and what follows it.
pub(super) fn unpack<'a>(payload: &'a str, place: Place) -> Result<(Board, &'a str), ReadError> {
    let (mut values, mut symbols) = (Vec::new(), payload.chars());
    while values.len() < Shape::CLASSIC.cell_count()
        && let Some(symbol) = symbols.next()
    {
        let code = PACKING.find(symbol);
        let code =
            code.ok_or_else(|| place.damaged(format_args!("{symbol:?} has no meaning in this link")))?;
        values.push((code % 10) as u8);
        values.resize(values.len() + code / 10, 0);
    }
    Ok((Board::from_values(Shape::CLASSIC, &values).or_damaged(place)?, symbols.as_str()))
}

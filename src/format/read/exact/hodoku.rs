//! HoDoKu's library line, `:code:digits:grid:removed:…`, or its bare `grid:removed`.

use crate::core::Shape;
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content};
use crate::format::{Alphabet, Puzzle, ReadError};

pub fn read(place: Place) -> Option<Result<Puzzle, ReadError>> {
    let text = place.text.trim();
    let (grid, removed) = library_line(text).or_else(|| bare_line(text))?;
    Some(puzzle(grid, removed, place))
}

fn library_line(text: &str) -> Option<(&str, &str)> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let code = fields.next()?;
    let grid = fields.nth(1).filter(|_| code.len() >= 4 && code.starts_with(|c: char| c.is_ascii_digit()))?;
    Some((grid, fields.next().unwrap_or_default()))
}

/// An entry or several removals tell it from a plain line, after which one number is a count.
fn bare_line(text: &str) -> Option<(&str, &str)> {
    let mut fields = text.split(':');
    let (grid, removed) = (fields.next()?, fields.next().unwrap_or_default());
    let cells = grid.bytes().filter(|&byte| byte != b'+');
    let is_grid = cells.clone().count() == Shape::CLASSIC.cell_count()
        && cells.clone().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let is_removal = |word: &str| word.len() == 3 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let has_removals = removed.trim().contains(' ') && removed.split_whitespace().all(is_removal);
    (is_grid && (grid.contains('+') || has_removals)).then_some((grid, removed))
}

fn puzzle(grid: &str, removed: &str, place: Place) -> Result<Puzzle, ReadError> {
    let shape = Shape::CLASSIC;
    let mut contents = Vec::new();
    let mut placed = false;
    for symbol in grid.chars() {
        match (symbol, Alphabet::Digits.digit_on(shape, symbol)) {
            ('+', _) => {}
            ('.' | '0', _) => contents.push(Content::Empty),
            (_, Some(digit)) => {
                contents.push(if placed { Content::Entry(digit) } else { Content::Given(digit) })
            }
            (_, None) => return Err(place.damaged(format_args!("{symbol:?} in the grid is not a cell"))),
        }
        placed = symbol == '+';
    }
    place.expect_cells(contents.len(), shape.cell_count())?;
    let mut puzzle = content::to_puzzle(shape, &contents).or_damaged(place)?;
    for triple in removed.split_whitespace() {
        let digits: Option<Vec<_>> = triple.chars().map(|c| Alphabet::Digits.digit_on(shape, c)).collect();
        let Some(&[digit, row, col]) = digits.as_deref() else {
            return Err(place.damaged("a removed candidate is three digits: digit, row, column"));
        };
        content::strike(&mut puzzle, shape.coord_at(row.index() * 9 + col.index()), digit)
            .or_damaged(place)?;
    }
    Ok(puzzle)
}

//! A typed line as a value. Parsing is pure, and every cell and digit that it gives fits the board.

use super::table::{self, Verb};
use super::words::Words;
use crate::core::{Coord, DiagonalRule, Digit, DigitSet, House, Level, Shape};
use crate::format::Alphabet;
use crate::format::text::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// An empty line.
    Nothing,
    ReadCell(Coord),
    Enter(Coord, Digit),
    Clear(Coord),
    ReadHouse(House),
    Where(Digit),
    Board,
    Grid,
    Status,
    Note(Coord, DigitSet),
    Fill,
    Undo,
    Redo,
    Restart,
    ReadDiagonals,
    Diagonal(DiagonalRule),
    Hint,
    Apply,
    Check,
    Solve,
    Review,
    Rate,
    Doctor,
    /// A place in the doctor's list, from 0.
    Repair(usize),
    Explore(Option<Coord>),
    Rules,
    Try(Coord, Digit),
    Follow,
    Keep,
    Drop,
    Branches,
    /// A place in the list of branches, from 0.
    Switch(usize),
    New(Option<Level>, Option<Shape>),
    Open(String),
    Next,
    Previous,
    /// The name of one command, or `None` for all.
    Help(Option<&'static str>),
    Quit,
}

/// Why a line is no command, as one printable line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error("\"{}\" is not a command. {}", quote(word), suggest(*nearest))]
    Unknown { word: String, nearest: Option<&'static str> },
    #[error("Something is missing. Type: {usage}")]
    Missing { usage: &'static str },
    #[error("\"{}\" is one word too many. Type: {usage}", quote(word))]
    Surplus { word: String, usage: &'static str },
    #[error("\"{}\" is not {wanted}.", quote(word))]
    Unfit { word: String, wanted: String },
    #[error("This board has no boxes.")]
    NoBoxes,
}

fn quote(word: &str) -> String {
    excerpt(word, 30)
}

fn suggest(nearest: Option<&str>) -> String {
    nearest.map_or("Type help for the list.".to_owned(), |name| format!("Did you mean {name}?"))
}

pub(crate) fn parse(line: &str, shape: Shape, alphabet: Alphabet) -> Result<Command, ParseError> {
    // Some editors start a script with a byte order mark.
    let mut words = Words::new(line.trim_start_matches('\u{feff}'), shape, alphabet);
    let verb: &Verb = match words.peek() {
        None => return Ok(Command::Nothing),
        Some(word) if table::starts_like_a_cell(word) => &table::CELL,
        Some(_) => table::named(words.word()?)?,
    };
    words.usage = verb.usage;
    let command = (verb.read)(&mut words)?;
    words.end()?;
    Ok(command)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn entered(value: &str, size: usize, alphabet: Alphabet) -> Option<u8> {
        match parse(&format!("R1C1 {value}"), Shape::standard(size).unwrap(), alphabet).ok()? {
            Command::Enter(_, digit) => Some(digit.get()),
            _ => Some(0),
        }
    }

    #[test]
    fn a_number_means_what_its_symbol_does() {
        let read = |alphabet| ["0", "a", "10", "16", "."].map(|value| entered(value, 16, alphabet));
        assert_eq!(read(Alphabet::Digits), [Some(0), Some(10), Some(10), Some(16), Some(0)]);
        assert_eq!(read(Alphabet::FromZero), [Some(1), Some(11), Some(11), None, Some(0)]);
        assert_eq!(read(Alphabet::Letters), [Some(0), Some(1), Some(10), Some(16), Some(0)]);
    }

    proptest! {
        #[test]
        fn any_line_gives_a_command_that_fits_or_one_printable_line(
            line in "(note |try |box |new |help )?(r[0-9]{1,2}c[0-9]{1,2} )?([0-9a-z]{0,3}|.{0,9})",
            size in 1..=25usize,
        ) {
            let shape = Shape::standard(size).unwrap();
            match parse(&line, shape, Alphabet::FromZero) {
                Ok(Command::Enter(cell, digit) | Command::Try(cell, digit)) => {
                    prop_assert!(shape.contains(cell) && shape.digits().contains(digit));
                }
                Ok(_) => {}
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}

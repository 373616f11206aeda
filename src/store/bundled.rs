//! The puzzles of `puzzles/`, compiled in so that they play away from the source.

use crate::core::{Board, Shape};
use crate::format::{Puzzle, Reader};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../puzzles/", $name)))),*]
    };
}

/// Each file's name and text, in the order that they are offered.
const FILES: &[(&str, &str)] = &files![
    "easy.txt",
    "medium.txt",
    "hard.txt",
    "diagonal-both.toml",
    "diagonal-either.toml",
    "4x4.txt",
    "6x6.txt",
    "12x12.txt",
    "16x16.txt",
    "25x25.txt",
];

pub(crate) const FIRST_FILE: &str = "puzzles/easy.txt";

pub(crate) fn all() -> impl Iterator<Item = Puzzle> {
    FILES.iter().flat_map(|(_, text)| Reader::new(text.as_bytes()).flatten())
}

/// The puzzle that a new player meets.
pub(crate) fn first() -> Puzzle {
    all().next().unwrap_or_else(|| Board::empty(Shape::CLASSIC).into())
}

/// The text of a bundled file, named as in the source: `puzzles/easy.txt`.
pub(crate) fn file(path: &str) -> Option<&'static str> {
    let name = path.strip_prefix("puzzles/")?;
    FILES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{DiagonalRule, Solver};

    #[test]
    fn every_file_is_bundled_and_each_puzzle_has_one_solution_that_needs_its_rule() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")).unwrap();
        assert_eq!(folder.count(), FILES.len());
        for (name, text) in FILES {
            for puzzle in crate::format::read(text).unwrap() {
                let board = puzzle.givens().clone();
                assert!(puzzle.title().is_some(), "{name}");
                assert_eq!(Solver::new().count(&board, 2), Ok(1), "{name}");
                if board.diagonal() != DiagonalRule::Off {
                    assert_eq!(
                        Solver::new().count(&board.with_diagonal(DiagonalRule::Off), 2),
                        Ok(2),
                        "{name}"
                    );
                }
            }
        }
    }
}

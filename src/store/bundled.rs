//! The puzzles of `puzzles/`, compiled in so that they play away from the source.

use crate::core::logic::Technique;
use crate::core::{Board, Shape};
use crate::format::{Puzzle, Reader};
use crate::game::fresh;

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
    "expert.txt",
    "extreme.txt",
    "diagonal-both.toml",
    "diagonal-either.toml",
    "4x4.txt",
    "6x6.txt",
    "12x12.txt",
    "16x16.txt",
    "25x25.txt",
];

const PRACTICE: &str = include_str!("../../puzzles/practice.toml");

pub(crate) const FIRST_FILE: &str = "puzzles/easy.txt";

pub(crate) fn all() -> impl Iterator<Item = Puzzle> {
    FILES.iter().flat_map(|(_, text)| Reader::new(text.as_bytes()).flatten())
}

/// The puzzle that a new player meets.
pub(crate) fn first() -> Puzzle {
    all().next().unwrap_or_else(|| Board::empty(Shape::CLASSIC).into())
}

/// A position for each technique that has one, with that technique as its next step.
pub(crate) fn practice() -> Vec<(&'static Technique, Puzzle)> {
    let with_technique = |puzzle: Puzzle| {
        let technique =
            Technique::all().iter().find(|it| puzzle.title() == Some(&fresh::practice_title(it)))?;
        Some((technique, puzzle))
    };
    Reader::new(PRACTICE.as_bytes()).flatten().filter_map(with_technique).collect()
}

/// The text of a bundled file, named as in the source: `puzzles/easy.txt`.
pub(crate) fn file(path: &str) -> Option<&'static str> {
    let name = path.strip_prefix("puzzles/")?;
    FILES
        .iter()
        .chain(&[("practice.toml", PRACTICE)])
        .find(|(known, _)| *known == name)
        .map(|(_, text)| *text)
}

#[cfg(test)]
mod tests;

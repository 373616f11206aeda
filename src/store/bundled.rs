//! The puzzles of `puzzles/`, compiled in so that they play away from the source.

use crate::core::logic::Technique;
use crate::core::{Board, Shape};
use crate::format::{Puzzle, Reader};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../puzzles/", $name)))),*]
    };
}

/// The files of one puzzle each, in the order that they are offered.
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
    "killer.toml",
    "jigsaw.toml",
];

const COLLECTIONS: [(&str, &str); 4] = files!["more.toml", "drills.txt", "variants.toml", "practice.toml"];
const MORE: &str = COLLECTIONS[0].1;
const DRILLS: &str = COLLECTIONS[1].1;
const VARIANTS: &str = COLLECTIONS[2].1;

pub(crate) const FIRST_FILE: &str = "puzzles/easy.txt";

fn read(text: &'static str) -> impl Iterator<Item = Puzzle> {
    Reader::new(text.as_bytes()).flatten()
}

/// Each file's puzzle, followed by those of the collections whose titles start with the same word.
/// The variants with no file of their own come last.
pub(crate) fn all() -> Vec<Puzzle> {
    let family =
        |puzzle: &Puzzle| puzzle.title().and_then(|title| title.split(' ').next()).map(str::to_owned);
    let mut puzzles: Vec<Puzzle> = FILES.iter().flat_map(|(_, text)| read(text)).collect();
    let families: Vec<_> = puzzles.iter().map(family).collect();
    puzzles.extend(read(MORE).chain(read(VARIANTS)));
    puzzles
        .sort_by_cached_key(|puzzle| families.iter().take_while(|&known| *known != family(puzzle)).count());
    puzzles
}

/// The puzzle that a new player meets.
pub(crate) fn first() -> Puzzle {
    read(FILES[0].1).next().unwrap_or_else(|| Board::empty(Shape::CLASSIC).into())
}

/// Some puzzles that each come to a step of one technique.
#[derive(Clone, Copy)]
pub(crate) struct DrillSet {
    /// The technique's, unless the set is a second one for it. Mastery is stored by it, so it must never change.
    pub name: &'static str,
    pub technique: &'static Technique,
    lines: &'static str,
}

impl DrillSet {
    /// In the file, each starts with a line of `##`, its name, and its technique's if that is another.
    pub fn all() -> impl Iterator<Item = DrillSet> {
        DRILLS.split("## ").skip(1).filter_map(|text| {
            let (heading, lines) = text.split_once('\n')?;
            let mut names = heading.split_whitespace();
            let name = names.next()?;
            Some(DrillSet { name, technique: Technique::named(names.next().unwrap_or(name))?, lines })
        })
    }

    /// One for each technique that has any, in the order of teaching.
    pub fn of_techniques() -> impl Iterator<Item = DrillSet> {
        DrillSet::all().filter(|set| set.name == set.technique.name)
    }

    /// By its name or its technique's title.
    pub fn named(name: &str) -> Option<DrillSet> {
        DrillSet::all().find(|set| is_same_name(set.name, name) || is_same_name(set.technique.title, name))
    }

    pub fn puzzles(self) -> Vec<Board> {
        self.lines.lines().flat_map(read).map(|puzzle| puzzle.givens().clone()).collect()
    }
}

/// `X-Wing`, `x wing` and `xwing` are the same.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| name.to_lowercase().replace([' ', '-'], "");
    letters(one) == letters(other)
}

pub(crate) fn practice_title(technique: &Technique) -> String {
    format!("Practice: {}", technique.title)
}

/// The text of a bundled file, named as in the source: `puzzles/easy.txt`.
pub(crate) fn file(path: &str) -> Option<&'static str> {
    let name = path.strip_prefix("puzzles")?.strip_prefix(std::path::is_separator)?;
    FILES.iter().chain(&COLLECTIONS).find(|(known, _)| *known == name).map(|(_, text)| *text)
}

#[cfg(test)]
mod tests;

//! Houses, the groups of cells that hold each digit once, and the rule that adds the diagonals.

use std::str::FromStr;

use super::{Coord, Shape};

/// One of the two long diagonals. It is displayed as `the main diagonal` or `the anti-diagonal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Diagonal {
    /// From the top left to the bottom right.
    #[display("the main diagonal")]
    Main,
    /// From the top right to the bottom left.
    #[display("the anti-diagonal")]
    Anti,
}

impl Diagonal {
    pub(crate) const BOTH: [Diagonal; 2] = [Diagonal::Main, Diagonal::Anti];

    pub(crate) fn other(self) -> Diagonal {
        Diagonal::BOTH[1 - self as usize]
    }

    /// As saves and JSON write it.
    pub(crate) fn name(self) -> &'static str {
        ["main", "anti"][self as usize]
    }
}

/// What the diagonals must hold. It is parsed from and displayed as `off`, `either`, `both`, `main`
/// or `anti`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.name())]
#[non_exhaustive]
pub enum DiagonalRule {
    /// The diagonals are free.
    #[default]
    Off,
    /// At least one diagonal holds every digit once.
    ///
    /// A repeat on one diagonal only rules that diagonal out. Repeats on both are conflicts.
    Either,
    /// Both diagonals hold every digit once (Sudoku-X).
    Both,
    /// The diagonal from the top left holds every digit once.
    Main,
    /// The diagonal from the top right holds every digit once.
    Anti,
}

impl DiagonalRule {
    /// Those that a player can switch between on any puzzle.
    pub(crate) const ALL: [DiagonalRule; 3] = [DiagonalRule::Off, DiagonalRule::Either, DiagonalRule::Both];

    /// The rule that a tag such as `diagonal=main` names.
    pub(crate) fn from_tag(tag: &str) -> Option<DiagonalRule> {
        tag.to_ascii_lowercase().strip_prefix("diagonal=")?.parse().ok()
    }

    pub(crate) fn meaning(self) -> &'static str {
        match self {
            DiagonalRule::Off => "The diagonals are free.",
            DiagonalRule::Either => "At least one diagonal must hold every digit once.",
            DiagonalRule::Both => "Both diagonals must hold every digit once.",
            DiagonalRule::Main => "The diagonal from the top left must hold every digit once.",
            DiagonalRule::Anti => "The diagonal from the top right must hold every digit once.",
        }
    }

    fn name(self) -> &'static str {
        match self {
            DiagonalRule::Off => "off",
            DiagonalRule::Either => "either",
            DiagonalRule::Both => "both",
            DiagonalRule::Main => "main",
            DiagonalRule::Anti => "anti",
        }
    }
}

/// A word that names no [`DiagonalRule`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the diagonal rule is off, either, both, main or anti, not {0:?}")]
pub struct ParseDiagonalRuleError(String);

impl FromStr for DiagonalRule {
    type Err = ParseDiagonalRuleError;

    fn from_str(word: &str) -> Result<DiagonalRule, ParseDiagonalRuleError> {
        DiagonalRule::ALL
            .into_iter()
            .chain([DiagonalRule::Main, DiagonalRule::Anti])
            .find(|rule| rule.name().eq_ignore_ascii_case(word))
            .ok_or_else(|| ParseDiagonalRuleError(word.to_owned()))
    }
}

/// A group of cells that holds each digit once. It counts from 0 and is displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum House {
    /// A row, counted from the top.
    #[display("row {}", _0.saturating_add(1))]
    Row(usize),
    /// A column, counted from the left.
    #[display("column {}", _0.saturating_add(1))]
    Column(usize),
    /// A box, counted row by row.
    #[display("box {}", _0.saturating_add(1))]
    Box(usize),
    /// A long diagonal.
    Diagonal(Diagonal),
    /// A jigsaw's region, counted in the order of their first cells.
    #[display("region {}", _0.saturating_add(1))]
    Region(usize),
    /// Any other house that an extra rule makes, such as a window of windoku.
    #[display("extra region {}", _0.saturating_add(1))]
    Extra(usize),
}

impl House {
    /// The cells in reading order, or `None` if the shape alone does not have such a house.
    pub(crate) fn cells(self, shape: Shape) -> Option<impl Iterator<Item = Coord>> {
        let size = shape.size();
        let (rows, cols) = match self {
            House::Row(n) | House::Column(n) | House::Box(n) if n >= size => return None,
            House::Region(_) | House::Extra(_) => return None,
            House::Box(_) => shape.box_size()?,
            _ => (1, 1),
        };
        Some((0..size).map(move |i| match self {
            House::Row(row) | House::Region(row) | House::Extra(row) => Coord::at(row, i),
            House::Column(col) => Coord::at(i, col),
            House::Box(n) => Coord::at(n / rows * rows + i / cols, n % rows * cols + i % cols),
            House::Diagonal(Diagonal::Main) => Coord::at(i, i),
            House::Diagonal(Diagonal::Anti) => Coord::at(i, size - 1 - i),
        }))
    }

    pub(crate) fn contains(self, shape: Shape, cell: Coord) -> bool {
        match self {
            House::Row(row) => cell.row() == row,
            House::Column(col) => cell.col() == col,
            House::Box(n) => shape.box_of(cell) == Some(n),
            House::Diagonal(Diagonal::Main) => cell.row() == cell.col(),
            House::Diagonal(Diagonal::Anti) => cell.row() + cell.col() + 1 == shape.size(),
            House::Region(_) | House::Extra(_) => false,
        }
    }
}

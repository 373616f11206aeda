//! Puzzles to start on: seeds for new ones, the daily one, and positions for practice.

use std::hash::{BuildHasher, RandomState};

use jiff::civil::Date;

use crate::core::logic::{Technique, capital};
use crate::core::{Board, DiagonalRule, Digit, GenerateError, Generator, Level, Shape, Symmetry};
use crate::format::Puzzle;

/// The level of the daily puzzle, unless another is asked for.
pub(crate) const DAILY_LEVEL: Level = Level::Medium;

/// What a player can ask for in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Order {
    pub level: Level,
    pub shape: Shape,
    pub diagonal: DiagonalRule,
    pub symmetry: Symmetry,
}

impl Default for Order {
    fn default() -> Order {
        Order {
            level: Level::Easy,
            shape: Shape::CLASSIC,
            diagonal: DiagonalRule::Off,
            symmetry: Symmetry::default(),
        }
    }
}

impl Order {
    /// `Hard 9x9, 2026-01-31`.
    pub fn title(self) -> String {
        format!("{} {size}x{size}, {}", capital(self.level.name()), today(), size = self.shape.size())
    }

    pub fn generator(self) -> Generator {
        Generator::new(self.shape)
            .with_diagonal(self.diagonal)
            .with_symmetry(self.symmetry)
            .with_level(self.level)
    }
}

pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// The date where the player is.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The date's digits: 20261225.
pub(crate) fn daily_seed(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

/// A puzzle from `generator`, played with full notes up to where `technique` is the next step.
pub(crate) fn practice(
    generator: &Generator,
    technique: &Technique,
    givens: Board,
) -> Result<Puzzle, GenerateError> {
    let grid = generator.practice_position(&givens)?.ok_or(GenerateError::NotFound { attempts: 1 })?;
    let shape = givens.shape();
    let mut puzzle = Puzzle::new(givens).with_title(&practice_title(technique));
    // Notes would give away the steps that are meant to be seen without them.
    let needs_notes = technique.value.level() > Level::Medium;
    for (index, cell) in shape.coords().enumerate() {
        // The grid is this puzzle's own, so neither can fail.
        let _ = match Digit::new(grid.values()[index]) {
            None if needs_notes => puzzle.note(cell, grid.candidates(index)),
            digit => puzzle.enter(cell, digit),
        };
    }
    Ok(puzzle)
}

pub(crate) fn practice_title(technique: &Technique) -> String {
    format!("Practice: {}", technique.title)
}

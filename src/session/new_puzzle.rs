//! Puzzles to start on: new ones, and positions for practice.

use std::hash::{BuildHasher, RandomState};

use super::daily::today;
use super::{Answer, Progress, Session, Task};
use crate::core::logic::{Grid, Technique, capital};
use crate::core::{
    Board, DiagonalRule, Digit, Disguise, GenerateError, Generator, Level, Shape, Symmetry, Variants,
};
use crate::format::{Boxes, Puzzle};
use crate::store::bundled;

/// What a player can ask for in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleRequest {
    pub level: Level,
    pub shape: Shape,
    pub diagonal: DiagonalRule,
    pub symmetry: Symmetry,
    pub variants: Variants,
}

impl Default for PuzzleRequest {
    fn default() -> PuzzleRequest {
        PuzzleRequest {
            level: Level::Easy,
            shape: Shape::CLASSIC,
            diagonal: DiagonalRule::Off,
            symmetry: Symmetry::default(),
            variants: Variants::default(),
        }
    }
}

impl PuzzleRequest {
    /// `Hard 9x9, 2026-01-31`, or `Hard killer + thermo 9x9, 2026-01-31`.
    fn title(self) -> String {
        let names: Vec<&str> = self.variants.list().into_iter().map(|variant| variant.name()).collect();
        let sort = format!("{} {}", capital(self.level.name()), names.join(" + "));
        format!("{} {size}x{size}, {}", sort.trim_end(), today(), size = self.shape.size())
    }

    pub fn generator(self) -> Generator {
        Generator::new(self.shape)
            .with_diagonal(self.diagonal)
            .with_variants(self.variants)
            .with_symmetry(self.symmetry)
            .with_level(self.level)
    }

    pub fn to_line(self) -> String {
        let PuzzleRequest { level, shape, diagonal, symmetry, variants } = self;
        let variants = if variants.is_empty() { String::new() } else { format!(" {variants}") };
        format!("{level} {} {} {diagonal} {symmetry}{variants}\n", shape.size(), Boxes::from(shape))
    }

    pub fn from_line(line: &str) -> Option<PuzzleRequest> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [level, size, boxes, diagonal, symmetry, ref variants @ ..] = words[..] else { return None };
        Some(PuzzleRequest {
            level: level.parse().ok()?,
            shape: boxes.parse::<Boxes>().ok()?.shape(size.parse().ok()?).ok()?,
            diagonal: diagonal.parse().ok()?,
            symmetry: symmetry.parse().ok()?,
            variants: variants.first().map_or(Some(Variants::default()), |names| names.parse().ok())?,
        })
    }
}

impl Session {
    /// The last request that gave a puzzle, in this run or an earlier one.
    pub fn last_request(&self) -> PuzzleRequest {
        self.store
            .folder()
            .last_request()
            .and_then(|line| PuzzleRequest::from_line(&line))
            .unwrap_or_default()
    }

    pub fn generate(&self, request: PuzzleRequest) -> Task<Puzzle> {
        let folder = self.store.folder();
        generate(request.generator(), random_seed(), move |_, givens| {
            folder.remember_request(&request.to_line());
            Ok(Puzzle::new(givens).with_title(&request.title()))
        })
    }
}

/// Generates givens, and answers with what `to_puzzle` makes of them.
fn generate(
    generator: Generator,
    seed: u64,
    to_puzzle: impl FnOnce(&Generator, Board) -> Result<Puzzle, GenerateError> + Send + 'static,
) -> Task<Puzzle> {
    Task::new(move |worker| {
        let generator = generator.with_cancel(worker.cancel.clone());
        let givens =
            generator.generate_watched(seed, |tried| worker.progress(Progress::PuzzlesTried(tried)))?;
        Ok(Answer::of(to_puzzle(&generator, givens)?))
    })
}

pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// A puzzle from `generator`, played with full notes up to where `technique` is the next step.
pub(crate) fn practice(
    generator: &Generator,
    technique: &Technique,
    givens: Board,
) -> Result<Puzzle, GenerateError> {
    let grid = generator.practice_position(&givens)?.ok_or(GenerateError::NotFound { attempts: 1 })?;
    Ok(played_up_to(&givens, &grid, technique, None))
}

/// The position of a grid as a puzzle in play, in which to practise a technique.
pub(super) fn played_up_to(
    givens: &Board,
    grid: &Grid,
    technique: &Technique,
    disguise: Option<&Disguise>,
) -> Puzzle {
    let disguised = disguise.and_then(|disguise| Some((disguise, disguise.board(givens).ok()?)));
    let (disguise, board) = disguised.unzip();
    let mut puzzle =
        Puzzle::new(board.unwrap_or_else(|| givens.clone())).with_title(&bundled::practice_title(technique));
    let digit_for = |digit: Digit| disguise.map_or(digit, |disguise| disguise.digit(digit));
    for (index, cell) in givens.shape().coords().enumerate() {
        let cell = disguise.map_or(cell, |disguise| disguise.cell(cell));
        // The grid is this puzzle's own, so neither can fail.
        let _ = match Digit::new(grid.values()[index]) {
            None if technique.needs_notes() => {
                puzzle.note(cell, grid.candidates(index).iter().map(digit_for).collect())
            }
            digit => puzzle.enter(cell, digit.map(digit_for)),
        };
    }
    puzzle
}

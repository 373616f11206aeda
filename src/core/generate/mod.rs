//! Making puzzles of a given shape, symmetry and difficulty.
//!
//! An attempt fills a grid at random (`fill`) and takes clues away. Small boards lose every clue that
//! they can spare, many boards at a time (`carve`), and one of the right difficulty is picked out. Large
//! boards and easy puzzles lose one clue at a time, and are rated on the way (`steer`). A `variant`
//! has a way of its own, as its rules are chosen along with its clues. Where a 9×9 is too rare to turn up
//! like that, a `climb` follows.

mod carve;
mod climb;
mod fill;
mod steer;
mod symmetry;
mod target;
mod variant;

use std::ops::RangeInclusive;

use self::climb::Plan;
pub use self::symmetry::{ParseSymmetryError, Symmetry};
use self::target::{Judge, Target};
use super::logic::{Grid, Technique, WorkUnits};
use super::random::Random;
use super::{Board, Cancel, Cancelled, DiagonalRule, Level, Rating, RuleError, Shape, Solver, Variants};

/// Above this size, the last clues take too long to prove necessary.
const LARGEST_MINIMAL: usize = 9;
/// Attempts that keep the solver's vector lanes full.
const BATCH: usize = 32;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No full grid of this shape obeys the diagonal rule.
    #[error("no grid of that shape obeys the diagonal rule")]
    Impossible,
    /// No full grid of this shape obeys the variants' rules about the whole board.
    #[error("no {shape} grid can be filled for {rules}")]
    #[non_exhaustive]
    NoGrid {
        /// The shape that was asked for.
        shape: Shape,
        /// Those rules, as in `anti-knight with anti-king`.
        rules: String,
    },
    /// The search met no full grid that obeys the variants' rules about the whole board. There may be none.
    #[error("no {shape} grid turned up for {rules}; there may be none")]
    #[non_exhaustive]
    GridNotFound {
        /// The shape that was asked for.
        shape: Shape,
        /// Those rules, as in `windoku with non-consecutive`.
        rules: String,
    },
    /// Variants are not made at this size.
    #[error("variants are made at sizes {} to {}, not {size}", variant::SIZES.start(), variant::SIZES.end())]
    #[non_exhaustive]
    VariantSize {
        /// The size that was asked for.
        size: usize,
    },
    /// A variant's rule does not fit the shape.
    #[error(transparent)]
    Misfit(#[from] RuleError),
    /// The search met no such puzzle within its fixed budget of work. There may be none.
    #[error("no such puzzle turned up in {attempts} attempts; there may be none")]
    #[non_exhaustive]
    NotFound {
        /// How many grids were tried.
        attempts: u64,
    },
    /// The search was stopped from outside.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Makes puzzles that have exactly one solution, and that need their diagonal rule and each of their variants.
///
/// A seed gives the same puzzle on every machine.
///
/// ```
/// use ninefold::core::{Cancel, Generator, Level, Shape, rate};
///
/// let puzzle = Generator::new(Shape::CLASSIC).with_level(Level::Hard).generate(7)?;
/// assert_eq!(rate(&puzzle, &Cancel::new())?.level(), Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    empty: Board,
    variants: Variants,
    symmetry: Symmetry,
    target: Target,
    cancel: Cancel,
    work: WorkUnits,
}

/// One grid on its way to being a puzzle.
struct Attempt {
    random: Random,
    solution: Vec<u8>,
    clues: Vec<u8>,
}

impl Generator {
    /// A generator of rotationally symmetric puzzles with no diagonal rule.
    ///
    /// With no level, a board up to 9×9 keeps no clue that its symmetry can spare, and a larger one
    /// can be solved with singles.
    pub fn new(shape: Shape) -> Generator {
        Generator {
            empty: Board::empty(shape),
            variants: Variants::default(),
            symmetry: Symmetry::default(),
            target: Target::default(),
            cancel: Cancel::new(),
            work: usual_work(shape),
        }
    }

    /// Sets the diagonal rule.
    #[must_use]
    pub fn with_diagonal(self, rule: DiagonalRule) -> Generator {
        Generator { empty: self.empty.with_diagonal(rule), ..self }
    }

    /// Sets the variants. With no level, such a puzzle is at most hard.
    ///
    /// ```
    /// use ninefold::core::{Generator, Shape};
    ///
    /// let killer = Generator::new(Shape::standard(6)?).with_variants("killer".parse()?).generate(1)?;
    /// assert!(killer.extra_rules().iter().all(|rule| rule.name() == "cage"));
    /// assert_eq!(killer.empty_count(), 36);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_variants(self, variants: Variants) -> Generator {
        Generator { variants, ..self }
    }

    /// Sets the pattern of the clues.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Generator {
        Generator { symmetry, ..self }
    }

    /// Asks for a level, in place of any ratings asked for before.
    #[must_use]
    pub fn with_level(self, level: Level) -> Generator {
        self.with_ratings(level.ratings())
    }

    /// Asks for a rating within a range, in place of any level asked for before.
    ///
    /// A 9×9 above 9.0 takes some seconds, and one above 10.7 is seldom found.
    #[must_use]
    pub fn with_ratings(self, ratings: RangeInclusive<Rating>) -> Generator {
        Generator { target: Target { ratings: Some(ratings), ..self.target }, ..self }
    }

    /// Asks for a puzzle whose hints need this technique, and none harder.
    pub(crate) fn with_technique(self, technique: &'static Technique) -> Generator {
        // The rarer ones turn up once in some tens of thousands of attempts.
        let work = if self.empty.shape() == Shape::CLASSIC { 5 * self.work } else { self.work };
        Generator { target: Target { technique: Some(technique), ..self.target }, work, ..self }
    }

    /// A generator that gives up when told to.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Generator {
        Generator { cancel, ..self }
    }

    /// The puzzle for a seed.
    pub fn generate(&self, seed: u64) -> Result<Board, GenerateError> {
        self.generate_watched(seed, |_| {})
    }

    /// [`Generator::generate`] for each seed. With no level, this is many times faster than a loop.
    pub fn generate_all(&self, seeds: &[u64]) -> Vec<Result<Board, GenerateError>> {
        if self.is_steered() || self.target != Target::default() || !self.variants.is_empty() {
            return seeds.iter().map(|&seed| self.generate(seed)).collect();
        }
        let mut judge = Judge::new(self);
        let firsts = self.carved(seeds.iter().map(|&seed| Random::new(seed, 0))).unwrap_or_default();
        let mut firsts = firsts.into_iter().map(|attempt| self.empty.with_values(&attempt.clues));
        let mut finish = |seed: u64| match firsts.next() {
            Some(board) if judge.needs_rule(&board)? => Ok(board),
            _ => self.generate(seed),
        };
        seeds.iter().map(|&seed| finish(seed)).collect()
    }

    /// `watch` is told how many attempts have failed so far.
    pub(crate) fn generate_watched(
        &self,
        seed: u64,
        mut watch: impl FnMut(u64),
    ) -> Result<Board, GenerateError> {
        if !self.variants.is_empty() {
            return self.generate_variant(seed, watch);
        }
        let (plan, mut attempts) = (Plan::of(self), 0);
        let mut found = None;
        if !plan.as_ref().is_some_and(|plan| plan.replaces_plain_search) {
            found = self.plain_search(seed, |tried| {
                attempts = tried;
                watch(attempts);
            })?;
        }
        if let Some(plan) = plan.filter(|_| found.is_none()) {
            let before = attempts;
            found = climb::search(self, &plan, seed, |tried| {
                attempts = before + tried;
                watch(attempts);
            })?;
        }
        found.ok_or(GenerateError::NotFound { attempts })
    }

    /// Tries one random grid after another. Released seeds come from this, so it must give what it always has.
    fn plain_search(&self, seed: u64, mut watch: impl FnMut(u64)) -> Result<Option<Board>, GenerateError> {
        let (mut judge, mut attempts) = (Judge::new(self), 0);
        while judge.has_work() {
            // The first few attempts often succeed, so the batches start small.
            let batch = if self.is_steered() { 1 } else { (attempts + 1).min(BATCH as u64) };
            let randoms = (attempts..attempts + batch).map(|attempt| Random::new(seed, attempt));
            for attempt in if self.is_steered() { self.filled(randoms)? } else { self.carved(randoms)? } {
                attempts += 1;
                let puzzle = if self.is_steered() {
                    self.steer(attempt, &mut judge)?
                } else {
                    self.pick(attempt, &mut judge)?
                };
                if puzzle.is_some() {
                    return Ok(puzzle);
                }
            }
            watch(attempts);
        }
        Ok(None)
    }

    /// The position in which a puzzle first needs the technique that was asked for.
    pub(crate) fn practice_position(&self, puzzle: &Board) -> Result<Option<Grid>, Cancelled> {
        match Judge::new(self).practice_position(puzzle)? {
            None => Judge::for_climb(self, self.work).practice_position(puzzle),
            position => Ok(position),
        }
    }

    fn is_steered(&self) -> bool {
        self.empty.size() > LARGEST_MINIMAL || self.target.highest().level() == Level::Easy
    }

    fn solver(&self) -> Solver {
        Solver::new().with_cancel(self.cancel.clone())
    }
}

/// How long a search goes on before it gives up.
fn usual_work(shape: Shape) -> WorkUnits {
    match shape.size() {
        ..=4 => 10_000_000,
        5..=LARGEST_MINIMAL => 400_000_000,
        _ => 1_000_000_000,
    }
}

#[cfg(test)]
mod tests;

//! Making variants, whose kinds of rule say how to propose them.
//!
//! An attempt fills a `grid` under the rules about the whole board, and has each variant propose its
//! rules for it. That `draft` then gets one solution, and is eased until it is no harder than was asked:
//! by `givens`, or where rules cover every cell and need none, by `recutting` those. Last comes
//! `thinning`, which takes clues away until it is hard enough and needs each of its variants. Each change is
//! kept or dropped on its `verdict`.

mod draft;
mod givens;
mod grid;
mod recutting;
mod thinning;
mod verdict;

use std::ops::RangeInclusive;

use self::draft::Draft;
use super::target::{Judge, Target};
use super::{GenerateError, Generator, LARGEST_MINIMAL, usual_work};
use crate::core::random::Random;
use crate::core::rules::{Extent, Sketch};
use crate::core::{Board, Level, Rating, RuleError, Variant};

/// The sizes at which variants are made.
pub(super) const SIZES: RangeInclusive<usize> = 4..=16;
/// The highest rating unless a higher one is asked for. Above it a hint may run out of work.
const USUAL_CEILING: Rating = Rating::from_tenths(84);

/// One try at a puzzle.
struct Attempt<'a, 'g> {
    generator: &'g Generator,
    judge: &'a mut Judge<'g>,
    random: Random,
    variants: Vec<Variant>,
    /// The highest that the puzzle may have.
    level: Level,
}

impl Generator {
    pub(super) fn generate_variant(
        &self,
        seed: u64,
        mut watch: impl FnMut(u64),
    ) -> Result<Board, GenerateError> {
        if !SIZES.contains(&self.empty.size()) {
            return Err(GenerateError::VariantSize { size: self.empty.size() });
        }
        let mut groundwork = Vec::new();
        for variant in self.variants.list() {
            groundwork.extend(variant.groundwork(self.empty.shape())?);
        }
        let empty = self.empty.clone().with_extra_rules(groundwork)?;
        let work = self.work.min(usual_work(empty.shape()));
        let generator = Generator { target: self.variant_target(), work, ..self.clone() };
        let (mut judge, mut attempts, mut has_had_grid) = (Judge::new(&generator), 0, false);
        while judge.has_work() {
            let mut attempt = Attempt {
                generator: &generator,
                judge: &mut judge,
                random: Random::new(seed, attempts),
                variants: self.variants.list(),
                level: generator.target.highest().level(),
            };
            if let Some(grid) = attempt.full_grid(&empty)? {
                has_had_grid = true;
                if let Some(draft) = attempt.run(&grid)?
                    && judge.is_explained(&draft.board)?
                {
                    return Ok(draft.board);
                }
            }
            attempts += 1;
            watch(attempts);
        }
        Err(if has_had_grid { GenerateError::NotFound { attempts } } else { self.grid_not_found() })
    }

    /// A variant is always rated, so that hints are known to explain it.
    fn variant_target(&self) -> Target {
        let ratings = match &self.target.ratings {
            _ if self.target == Target::default() => Some(Rating::default()..=*Level::Hard.ratings().end()),
            Some(asked) if asked.contains(&USUAL_CEILING) => Some(*asked.start()..=USUAL_CEILING),
            Some(asked) if asked.contains(&Rating::BEYOND) => {
                Some(*asked.start()..=Rating::from_tenths(Rating::BEYOND.tenths() - 1))
            }
            asked => asked.clone(),
        };
        Target { ratings, ..self.target }
    }
}

impl Attempt<'_, '_> {
    fn run(&mut self, grid: &Board) -> Result<Option<Draft>, GenerateError> {
        let draft = self.propose(self.generator.empty.with_values(grid.values()))?;
        let eased = match self.variant_without_givens() {
            Some(variant) => self.ease_by_recutting(draft, variant)?,
            None => self.ease_by_givens(draft)?,
        };
        eased.map_or(Ok(None), |(draft, verdict)| self.thin(draft, verdict))
    }

    fn propose(&mut self, solution: Board) -> Result<Draft, RuleError> {
        let sharers = self.variants.iter().filter(|variant| variant.extent() != Extent::WholeBoard).count();
        let (mut sketch, mut rules) =
            (Sketch::new(&solution, self.level, sharers, &mut self.random), Vec::new());
        for &variant in self.variants.iter().rev() {
            rules.extend(variant.propose(&mut sketch)?.into_iter().map(|rule| (variant, rule)));
        }
        Draft::new(solution, rules)
    }

    /// The one that covers every cell, if the puzzle is to have no givens.
    fn variant_without_givens(&self) -> Option<Variant> {
        let may_have_none = self.level > Level::Easy && self.generator.empty.size() <= LARGEST_MINIMAL;
        self.variants.iter().copied().find(|variant| may_have_none && variant.extent() == Extent::EveryCell)
    }
}

#[cfg(test)]
mod tests;

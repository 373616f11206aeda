//! Whether a draft has one solution, and how hard it is.

use super::{Attempt, Draft};
use crate::core::generate::target::{Fit, Listing};
use crate::core::logic::{Grid, WorkUnits};
use crate::core::{Cancelled, Level};

/// A draft that takes longer to rate counts as too hard.
const RATING_WORK: WorkUnits = 25_000_000;

/// How a draft with one solution stands to the difficulty that was asked for.
#[derive(PartialEq)]
pub(super) enum Verdict {
    Right,
    TooEasy,
    /// The steps that are allowed leave these cells empty, with so many candidates in all.
    Stuck {
        cells: Vec<usize>,
        candidates: usize,
    },
}

impl Attempt<'_, '_> {
    /// Up to two solutions. `None` if the search is too long for a puzzle of the level: that is far cheaper
    /// to learn than its rating.
    pub(super) fn solutions(&mut self, draft: &Draft) -> Result<Option<Listing>, Cancelled> {
        let steps = match self.level {
            Level::Easy | Level::Medium => 8,
            Level::Hard => 20,
            Level::Expert => 60,
            _ => 200,
        };
        self.judge.list(&draft.board, 2, steps)
    }

    pub(super) fn is_unique(&mut self, draft: &Draft) -> Result<bool, Cancelled> {
        Ok(self.solutions(draft)?.is_some_and(|listing| listing.solutions.len() == 1))
    }

    /// `None` unless the draft has one solution. One that the solver hardly has to guess at is taken to be
    /// below expert, which saves most of the ratings on the way to a harder puzzle.
    pub(super) fn verdict_if_unique(&mut self, draft: &Draft) -> Result<Option<Verdict>, Cancelled> {
        let fewest_steps = match self.generator.target.lowest().level() {
            Level::Easy | Level::Medium | Level::Hard => 0,
            Level::Expert => 2,
            _ => 4,
        };
        match self.solutions(draft)?.filter(|listing| listing.solutions.len() == 1) {
            Some(listing) if listing.steps < fewest_steps => Ok(Some(Verdict::TooEasy)),
            Some(_) => self.verdict(draft).map(Some),
            None => Ok(None),
        }
    }

    /// The draft must have one solution.
    pub(super) fn verdict(&mut self, draft: &Draft) -> Result<Verdict, Cancelled> {
        let mut reached = Grid::new(&draft.board);
        let fit = self.judge.fit_within(&draft.board, RATING_WORK, |grid| reached.clone_from(grid))?;
        let stuck = |cells: Vec<usize>| {
            let candidates = cells.iter().map(|&cell| reached.candidates(cell).len()).sum();
            Verdict::Stuck { cells, candidates }
        };
        Ok(match fit {
            Fit::Right => Verdict::Right,
            Fit::TooEasy => Verdict::TooEasy,
            Fit::TooHard => stuck(reached.empty_cells().collect()),
            Fit::StuckLater(cells) => stuck(cells),
        })
    }
}

impl Verdict {
    pub(super) fn is_stuck(&self) -> bool {
        matches!(self, Verdict::Stuck { .. })
    }
}

//! How much a step is worth taking: what it opens up, against how long it takes to read.

use super::grid::Grid;
use super::step::Step;
use super::techniques::Role;
use crate::core::Shape;

/// Progress for each word. Only the order of two merits means anything.
pub(super) type Merit = u64;

/// What a step costs a reader beyond its words, and what a forcing chain costs beyond that.
const WORDS_PER_STEP: usize = 40;
const WORDS_PER_FORCING_CHAIN: usize = 100;

/// How open a cell, or a digit in a house, is with each number of choices. The last few choices count most:
/// cutting three to two makes a strong link, and two to one a single.
const OPENNESS: [u64; Shape::MAX_SIZE + 1] = {
    let (mut table, mut choices) = ([0; Shape::MAX_SIZE + 1], 1);
    while choices <= Shape::MAX_SIZE {
        table[choices] = 1_200 - 1_200 / choices as u64;
        choices += 1;
    }
    table
};

fn openness(grid: &Grid) -> u64 {
    grid.choice_counts().map(|choices| OPENNESS[choices]).sum()
}

/// What a step of so many words costs a reader. Of two that are as long, the easier technique costs less.
pub(super) fn effort(step: &Step, words: usize) -> u64 {
    let forcing = if step.technique.role == Role::Forcing { WORDS_PER_FORCING_CHAIN } else { 0 };
    (words + WORDS_PER_STEP + forcing + step.technique.rank() / 2) as u64
}

/// Weighs the steps of one grid, and remembers the best so far.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    openness: u64,
    best: Merit,
}

impl Contest {
    pub fn on(grid: &Grid) -> Contest {
        Contest { openness: openness(grid), best: 0 }
    }

    /// Whether a step beats all before it. `words` is about how many its explanation takes.
    pub fn is_won_by(&mut self, grid: &Grid, step: &Step, words: usize) -> bool {
        let progress = self.openness.saturating_sub(openness(&grid.after(step)));
        let merit = 1 + 100 * progress / effort(step, words);
        let is_won = merit > self.best;
        self.best = self.best.max(merit);
        is_won
    }
}

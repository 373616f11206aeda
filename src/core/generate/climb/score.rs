//! How promising a puzzle is.

use super::{Climb, Score, hardness};
use crate::core::logic::{Coach, Grid, Technique, WorkUnits};
use crate::core::{Board, Cancelled};

/// A puzzle that is easier than this with singles alone is not worth a closer look.
const WORTH_A_CLOSER_LOOK: Score = 4_000;
/// How many cells' worth of chance goes into a puzzle's progress, so that a climb wanders where it is flat.
const PROGRESS_NOISE: usize = 10;
const WORK_A_DIGIT_PLACED: usize = 20;
const WORK_TO_SET_UP: usize = 10_000;

impl Climb<'_> {
    pub(super) fn hardness(&mut self, board: &Board) -> Result<Score, Cancelled> {
        let with_singles = self.hardness_of(&Grid::new(board))?;
        if with_singles < WORTH_A_CLOSER_LOOK {
            return Ok(with_singles);
        }
        // Suppositions miss subsets, fish and unique loops, so a climb would breed puzzles that fall to those.
        let grid = self.played_up_to(board, "aligned-pair")?;
        self.hardness_of(&grid)
    }

    fn hardness_of(&mut self, grid: &Grid) -> Result<Score, Cancelled> {
        let mut total = 0;
        for layout in self.generator.empty.rules().choices() {
            let (hardness, placed) = hardness::measure(layout, grid);
            self.judge.spend(WORK_A_DIGIT_PLACED * placed)?;
            total += hardness;
        }
        Ok(total)
    }

    /// The score of a puzzle that needs its technique, and no harder one until only `empty` cells are left.
    pub(super) fn progress(&mut self, empty: usize) -> Score {
        (81 - empty + self.random.below(PROGRESS_NOISE)) as Score
    }

    /// Whether a technique has a step once locked candidates and subsets have none.
    pub(super) fn has_step(
        &mut self,
        board: &Board,
        technique: &'static Technique,
    ) -> Result<bool, Cancelled> {
        let grid = self.played_up_to(board, "hidden-triple")?;
        Ok(self.coach().first(&grid, technique)?.is_some())
    }

    /// The grid when no technique up to the one named has a step.
    fn played_up_to(&mut self, board: &Board, hardest: &str) -> Result<Grid, Cancelled> {
        let (mut grid, mut work) = (Grid::new(board), WorkUnits::MAX);
        if let Some(hardest) = Technique::named(hardest) {
            (grid, _) = self.coach().solve_up_to(grid, hardest, &mut work)?;
        }
        self.judge.spend(WORK_TO_SET_UP + (WorkUnits::MAX - work) as usize)?;
        Ok(grid)
    }

    fn coach(&self) -> Coach {
        Coach::new(true, &self.generator.cancel)
    }
}

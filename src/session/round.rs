//! Making the position of a drill.

use super::Refusal;
use super::course::CourseLesson;
use super::new_puzzle::{played_up_to, random_seed};
use crate::analysis::{Exercise, HintBasis};
use crate::core::logic::{Coach, Grid};
use crate::core::{Cancel, Disguise, Solver};
use crate::format::Puzzle;
use crate::store::bundled::DrillSet;

/// One position of a run of drills.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub set: DrillSet,
    /// The lesson that the run belongs to.
    pub lesson: Option<&'static CourseLesson>,
    /// Round 0 is the worked example, as the manual shows it. The others are disguised.
    pub(super) number: u64,
    pub(super) seed: u64,
}

impl Round {
    pub fn first(set: DrillSet) -> Round {
        Round { set, lesson: None, number: 1, seed: random_seed() }
    }

    pub fn example(set: DrillSet, lesson: Option<&'static CourseLesson>) -> Round {
        Round { lesson, number: 0, ..Round::first(set) }
    }

    /// A round whose disguise is always the same.
    #[cfg(test)]
    pub fn seeded(set: DrillSet, number: u64, seed: u64) -> Round {
        Round { set, lesson: None, number, seed }
    }

    pub fn is_example(self) -> bool {
        self.number == 0
    }

    /// `None` would take a bundled puzzle that lacks its technique, which a test rules out.
    pub fn prepare(self, cancel: &Cancel) -> Result<Option<(Puzzle, Exercise)>, Refusal> {
        let (technique, puzzles) = (self.set.technique, self.set.puzzles());
        let Some(givens) = puzzles.get(self.number as usize % puzzles.len().max(1)) else { return Ok(None) };
        let Some(grid) = Coach::new(true, cancel).position_for(Grid::new(givens), technique)? else {
            return Ok(None);
        };
        let disguise = Disguise::random(givens, self.seed.wrapping_add(self.number));
        // A search that keeps only one chain between two ends could lose the step in a disguise.
        for disguise in [Some(&disguise).filter(|_| !self.is_example()), None] {
            let puzzle = played_up_to(givens, &grid, technique, disguise);
            if let HintBasis::Sound { grid, .. } = HintBasis::of_puzzle(&puzzle, cancel)?
                && let Some(solution) = Solver::new().solve(puzzle.givens())?
                && let Some(exercise) = Exercise::new(technique, grid, solution, cancel)?
            {
                return Ok(Some((puzzle, exercise)));
            }
        }
        Ok(None)
    }
}

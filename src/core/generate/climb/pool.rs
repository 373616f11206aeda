//! The puzzles that a climb may go on from.

use super::{Clues, Score};
use crate::core::random::Random;

/// The most puzzles of one stage.
const STAGE_SIZE: usize = 200;

/// Puzzles compete only with those that have as many changes left to make. Otherwise the start, which is hard
/// and has them all left, would crowd out every step towards the goal.
#[derive(Default)]
pub struct Pool {
    /// By the number of changes left.
    stages: Vec<Vec<(Score, Clues)>>,
}

impl Pool {
    /// A full stage loses the puzzle that is furthest from `aim`.
    pub fn add(&mut self, changes_left: usize, puzzle: (Score, Clues), aim: Score) {
        if self.stages.len() <= changes_left {
            self.stages.resize(changes_left + 1, Vec::new());
        }
        let stage = &mut self.stages[changes_left];
        stage.push(puzzle);
        if stage.len() > STAGE_SIZE {
            stage.sort_by_key(|(score, _)| score.abs_diff(aim));
            stage.truncate(STAGE_SIZE / 2);
        }
    }

    /// Takes out the puzzle of a random stage that is nearest to `aim`. Later stages are likelier.
    pub fn take(&mut self, aim: Score, random: &mut Random) -> Option<(Score, Clues)> {
        let mut stages: Vec<_> = self.stages.iter_mut().filter(|stage| !stage.is_empty()).collect();
        let chosen = random.below(stages.len()).min(random.below(stages.len()));
        let stage = stages.get_mut(chosen)?;
        let nearest = (0..stage.len()).min_by_key(|&at| stage[at].0.abs_diff(aim))?;
        Some(stage.swap_remove(nearest))
    }
}

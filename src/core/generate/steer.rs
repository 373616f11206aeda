//! Taking clues away one at a time, and stopping at the difficulty that is wanted.

use std::sync::atomic::{AtomicU32, Ordering};

use super::target::{Fit, Judge};
use super::{Attempt, Generator, LARGEST_MINIMAL};
use crate::core::logic::{Grid, Singles};
use crate::core::{Board, Cancel, Cancelled, Level, Solver};

/// The share of cells, in hundredths, that an easy puzzle keeps. Fewer make singles hard to spot.
const EASY_CLUES: usize = 38;
const PROOF_STEPS: u32 = 60;

impl Generator {
    pub(super) fn steer(&self, attempt: Attempt, judge: &mut Judge) -> Result<Option<Board>, Cancelled> {
        let Attempt { mut random, mut clues, .. } = attempt;
        let mut orbits = self.symmetry.orbits(self.empty.shape());
        random.shuffle(&mut orbits);
        let highest = self.target.highest();
        let fewest = if highest.level() == Level::Easy { clues.len() * EASY_CLUES / 100 } else { 0 };
        let without = |clues: &[u8], orbit: &[usize]| {
            let mut fewer = clues.to_vec();
            orbit.iter().for_each(|&cell| fewer[cell] = 0);
            self.empty.with_values(&fewer)
        };

        // A puzzle that singles solve has one solution, so this needs neither solver nor rater.
        let singles = Singles::within(highest);
        let mut kept = Vec::new();
        for orbit in orbits {
            judge.spend(10 * clues.len())?;
            let fewer = without(&clues, &orbit);
            if singles
                .is_some_and(|kinds| fewer.filled().count() >= fewest && Grid::new(&fewer).falls_to(kinds))
            {
                clues = fewer.values().to_vec();
            } else {
                kept.push(orbit);
            }
        }

        let mut board = self.empty.with_values(&clues);
        let mut fit = judge.fit(&board)?;
        for orbit in kept {
            if fit == Fit::Right && singles.is_some() || !judge.has_work() {
                break;
            }
            let fewer = without(board.values(), &orbit);
            if self.is_plainly_unique(&fewer)?
                && let new @ (Fit::Right | Fit::TooEasy) = judge.fit(&fewer)?
            {
                (board, fit) = (fewer, new);
            }
        }
        Ok((fit == Fit::Right).then_some(board))
    }

    /// False too if the proof is long: a few clues past the wall, a 25×25 takes hours.
    fn is_plainly_unique(&self, board: &Board) -> Result<bool, Cancelled> {
        if board.size() <= LARGEST_MINIMAL {
            return Ok(self.solver().count(board, 2)? == 1);
        }
        // The general engines look at their switch once a step, so counting looks counts work.
        let (outer, looks) = (self.cancel.clone(), AtomicU32::new(0));
        let patience =
            Cancel::when(move || looks.fetch_add(1, Ordering::Relaxed) > PROOF_STEPS || outer.is_cancelled());
        let count = Solver::new().with_cancel(patience).count(board, 2);
        self.cancel.check().map(|()| count == Ok(1))
    }
}

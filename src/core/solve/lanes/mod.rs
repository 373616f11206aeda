//! The 9×9 engine: depth-first search in the lanes of a vector, with singles and locked candidates.
//!
//! A lane holds one cell's candidates as nine bits. For many puzzles, each has a lane of its own
//! (`by_puzzle`). For a few, that would leave most lanes idle, so each is solved alone, with a lane for
//! each of its boxes (`by_box`). The two make the same deductions and the same guesses (`deduce`), so
//! they meet the same solution first.

mod by_box;
mod by_puzzle;
mod deduce;
mod grids;
mod vector;

use self::by_box::Partial;
use self::by_puzzle::{Progress, Work};
pub(super) use self::vector::Backend;
use super::{Answer, Goal, Problem};
use crate::core::{Cancel, Cancelled};

const CELLS: usize = 81;
const ALL_DIGITS: u16 = 0x1ff;

/// Guesses since the last solution, beyond which learning from dead ends is quicker. The hardest
/// puzzles known need far fewer; sparse grids with no solution can need billions.
const MOST_GUESSES: u32 = 3000;

/// Up to this many problems are quicker one by one.
const MOST_ALONE: usize = 6;

/// Beyond this many solutions, a count has enough branches to fill the lanes.
const MOST_COUNTED_ALONE: u64 = 100;

/// A proof that has met this many dead ends is likely to be long enough to fill the lanes.
const MOST_DEAD_ENDS_ALONE: u32 = 16;

/// Searches 9×9 problems. `None` for each one that it gave up on.
pub(super) fn search(
    backend: Backend,
    problems: &[Problem],
    goal: Goal,
    cancel: &Cancel,
) -> Result<Vec<Option<Answer>>, Cancelled> {
    let search = Search { backend, goal, cancel };
    if goal.limit == 1 || goal.keep > 1 {
        search.in_order(problems)
    } else if are_few(problems) && goal.limit == 2 {
        problems.iter().map(|problem| search.prove_alone(problem)).collect()
    } else if are_few(problems) && goal.limit <= MOST_COUNTED_ALONE {
        search.in_order(problems)
    } else {
        search.sharing_work(problems)
    }
}

fn are_few(problems: &[Problem]) -> bool {
    problems.len() <= MOST_ALONE && problems.iter().all(by_box::can_take)
}

#[derive(Clone, Copy)]
struct Search<'a> {
    backend: Backend,
    goal: Goal,
    cancel: &'a Cancel,
}

impl Search<'_> {
    /// Each problem is one depth-first search, which always meets its solutions in the same order.
    fn in_order(self, problems: &[Problem]) -> Result<Vec<Option<Answer>>, Cancelled> {
        if are_few(problems) {
            return problems.iter().map(|problem| self.in_order_alone(problem)).collect();
        }
        Ok(by_puzzle::search(self, problems, Work::Kept)?.into_iter().map(Progress::answer).collect())
    }

    fn in_order_alone(self, problem: &Problem) -> Result<Option<Answer>, Cancelled> {
        Ok(by_box::search(self, problem, u32::MAX)?.map(|partial| partial.found))
    }

    /// Which solution lanes meet first depends on how they shared the work. So wherever there was a
    /// choice, a search in order decides.
    fn sharing_work(self, problems: &[Problem]) -> Result<Vec<Option<Answer>>, Cancelled> {
        let progress = by_puzzle::search(self, problems, Work::Shared)?;
        let needs_rerun =
            |state: &Progress| state.shared && self.goal.keep > 0 && (state.found.count > 1 || state.gave_up);
        let reruns: Vec<Problem> = problems
            .iter()
            .zip(&progress)
            .filter(|(_, state)| needs_rerun(state))
            .map(|(it, _)| *it)
            .collect();
        let mut in_order = self.in_order(&reruns)?.into_iter();
        let answer = |state| if needs_rerun(&state) { in_order.next().flatten() } else { state.answer() };
        Ok(progress.into_iter().map(answer).collect())
    }

    /// Starts alone, and if the puzzle proves hard, gives each branch that is left a lane.
    fn prove_alone(self, problem: &Problem) -> Result<Option<Answer>, Cancelled> {
        let Some(Partial { mut found, branches }) = by_box::search(self, problem, MOST_DEAD_ENDS_ALONE)?
        else {
            return Ok(None);
        };
        if branches.is_empty() {
            return Ok(Some(found));
        }
        let branches: Vec<Problem> = branches.iter().map(|values| Problem { values, ..*problem }).collect();
        for branch in by_puzzle::search(self, &branches, Work::Shared)? {
            let count = found.count + branch.found.count;
            if branch.gave_up || count > 1 && self.goal.keep > 0 {
                return self.in_order_alone(problem);
            }
            if found.count == 0 {
                found = branch.found;
            }
            found.count = count.min(self.goal.limit);
        }
        Ok(Some(found))
    }
}

#[inline(always)]
fn candidates_of(value: u8) -> u16 {
    const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    CANDIDATES[usize::from(value % 16)]
}

/// The digit of a cell that has one candidate, or 0 if it has none.
#[inline(always)]
fn value_of(candidates: u16) -> u8 {
    (u32::from(candidates) << 1 | 1 << 16).trailing_zeros() as u8 % 16
}

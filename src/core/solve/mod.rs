//! Finding, counting and listing solutions.
//!
//! Four engines share the work, and each wins somewhere:
//! - `lanes` takes every 9×9 with 3×3 boxes, many at a time, with vector instructions;
//! - `backtrack` takes the other shapes, and is quickest where little search is needed;
//! - `learning` takes over when either of those meets too many dead ends;
//! - `propagating` takes every board with extra rules, in a `race` with another search if it takes long.

mod backtrack;
mod budget;
mod dispatch;
mod lanes;
mod learning;
mod limits;
mod network;
mod problem;
mod propagating;
mod race;

use self::budget::{Budget, Interrupted};
pub(crate) use self::limits::limits_matter;
pub(super) use self::network::{GroupedSum, Network, Term};
pub(super) use self::problem::{Answer, Goal, Problem};
pub(super) use self::race::is_plainly_unsolvable;
use super::{Board, Cancel, Cancelled, Shape};

/// Whether a board has no solution, exactly one, or more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// The board cannot be completed.
    None,
    /// The only solution.
    One(Board),
    /// One of two or more.
    Several(Board),
}

/// Solves boards of every shape, each under its own diagonal rule.
///
/// A board gets the same answer on every machine, whether it is solved alone or among others.
///
/// ```
/// use ninefold::core::{Board, DiagonalRule, Shape, Solver};
///
/// let empty = Board::empty(Shape::boxed(2, 2)?);
/// assert_eq!(Solver::new().count(&empty, 1000)?, 288);
/// assert_eq!(Solver::new().count(&empty.with_diagonal(DiagonalRule::Both), 1000)?, 48);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    cancel: Cancel,
}

impl Solver {
    /// A solver that runs until it has an answer.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that gives up with [`Cancelled`] when told to.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Solver {
        Solver { cancel }
    }

    /// A solution, if there is any. It does not look for a second.
    pub fn solve(&self, board: &Board) -> Result<Option<Board>, Cancelled> {
        Ok(self.solve_all(&[board])?.pop().flatten())
    }

    /// A solution, and whether it is the only one.
    pub fn prove(&self, board: &Board) -> Result<Solutions, Cancelled> {
        Ok(self.prove_all(&[board])?.pop().unwrap_or(Solutions::None))
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, board: &Board, limit: u64) -> Result<u64, Cancelled> {
        Ok(self.count_all(&[board], limit)?.pop().unwrap_or(0))
    }

    /// Up to `limit` different solutions.
    pub fn list(&self, board: &Board, limit: usize) -> Result<Vec<Board>, Cancelled> {
        Ok(self.list_all(&[board], limit)?.pop().unwrap_or_default())
    }

    pub(crate) fn list_all(&self, boards: &[&Board], limit: usize) -> Result<Vec<Vec<Board>>, Cancelled> {
        let solutions = |(board, found): (&&Board, Answer)| {
            found.solutions(board.shape()).map(|values| board.with_values(values)).collect()
        };
        Ok(boards.iter().zip(self.search_boards(boards, Goal::list(limit))?).map(solutions).collect())
    }

    /// As [`Solver::list`]. `None` if it takes more than `steps`.
    pub(super) fn list_within(
        &self,
        board: &Board,
        limit: usize,
        steps: u64,
    ) -> Result<Option<Vec<Board>>, Cancelled> {
        list_on_budget(board, limit, &mut Budget { steps, ..Budget::unlimited(&self.cancel) })
    }

    /// As [`Solver::list_within`], for a search that a seeded puzzle depends on. It counts `steps` down.
    pub(super) fn list_seeded(
        &self,
        board: &Board,
        limit: usize,
        steps: &mut u64,
    ) -> Result<Option<Vec<Board>>, Cancelled> {
        let mut budget = Budget { cancel: &self.cancel, steps: *steps, is_seeded: true };
        let solutions = list_on_budget(board, limit, &mut budget);
        *steps = budget.steps;
        solutions
    }

    /// Whether there is exactly one solution. `None` if a board above 9×9 takes more than `steps`.
    pub(crate) fn is_unique_within(&self, board: &Board, steps: u64) -> Result<Option<bool>, Cancelled> {
        if board.size() <= Shape::CLASSIC.size() {
            return Ok(Some(self.count(board, 2)? == 1));
        }
        let mut budget = Budget { cancel: &self.cancel, steps, is_seeded: true };
        match dispatch::search_boards(&[board], Goal::count(2), &mut budget) {
            Ok(found) => Ok(Some(found.iter().all(|found| found.count == 1))),
            Err(Interrupted::OutOfSteps) => Ok(None),
            Err(Interrupted::Cancelled) => Err(Cancelled),
        }
    }

    /// [`Solver::solve`] for each board. For 9×9 boards this is many times faster than a loop.
    pub fn solve_all(&self, boards: &[&Board]) -> Result<Vec<Option<Board>>, Cancelled> {
        let found = self.search_boards(boards, Goal::list(1))?;
        Ok(boards.iter().zip(found).map(|(board, found)| found.into_first(board)).collect())
    }

    /// [`Solver::prove`] for each board. For 9×9 boards this is many times faster than a loop.
    pub fn prove_all(&self, boards: &[&Board]) -> Result<Vec<Solutions>, Cancelled> {
        let verdict = |(board, found): (&&Board, Answer)| match (found.count, found.into_first(board)) {
            (_, None) => Solutions::None,
            (1, Some(only)) => Solutions::One(only),
            (_, Some(first)) => Solutions::Several(first),
        };
        Ok(boards.iter().zip(self.search_boards(boards, Goal { limit: 2, keep: 1 })?).map(verdict).collect())
    }

    /// [`Solver::count`] for each board. For 9×9 boards this is many times faster than a loop.
    pub fn count_all(&self, boards: &[&Board], limit: u64) -> Result<Vec<u64>, Cancelled> {
        Ok(self.search_boards(boards, Goal::count(limit))?.into_iter().map(|found| found.count).collect())
    }

    fn search_boards(&self, boards: &[&Board], goal: Goal) -> Result<Vec<Answer>, Cancelled> {
        dispatch::search_boards(boards, goal, &mut Budget::unlimited(&self.cancel)).map_err(|_| Cancelled)
    }

    /// One solution of each problem, and the same one in every release.
    pub(super) fn fill(&self, problems: &[Problem]) -> Result<Vec<Answer>, Cancelled> {
        let mut budget = Budget { is_seeded: true, ..Budget::unlimited(&self.cancel) };
        dispatch::search(problems, Goal::list(1), &mut budget).map_err(|_| Cancelled)
    }

    pub(super) fn search(&self, problems: &[Problem], goal: Goal) -> Result<Vec<Answer>, Cancelled> {
        dispatch::search(problems, goal, &mut Budget::unlimited(&self.cancel)).map_err(|_| Cancelled)
    }
}

fn list_on_budget(board: &Board, limit: usize, budget: &mut Budget) -> Result<Option<Vec<Board>>, Cancelled> {
    match dispatch::search_boards(&[board], Goal::list(limit), budget) {
        Ok(found) => Ok(Some(found[0].solutions(board.shape()).map(|it| board.with_values(it)).collect())),
        Err(Interrupted::OutOfSteps) => Ok(None),
        Err(Interrupted::Cancelled) => Err(Cancelled),
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

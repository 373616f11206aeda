//! Finding, counting and listing solutions.

mod backtrack;

use std::ops::ControlFlow;

use super::layout::Layout;
use super::{Board, Cancel, Cancelled, Diagonal, DiagonalRule, Digit, DigitSet};

/// Is given each solution's values, row by row, and says whether to look for more.
type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Whether a board has no solution, exactly one, or more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// The board cannot be completed.
    None,
    /// The only solution.
    One(Board),
    /// The first that was found of two or more.
    Several(Board),
}

/// Solves boards of every shape, each under its own diagonal rule.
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
        Ok(self.list(board, 1)?.pop())
    }

    /// A solution, and whether it is the only one.
    pub fn prove(&self, board: &Board) -> Result<Solutions, Cancelled> {
        let mut found = self.list(board, 2)?.into_iter();
        Ok(match (found.next(), found.next()) {
            (None, _) => Solutions::None,
            (Some(only), None) => Solutions::One(only),
            (Some(first), Some(_)) => Solutions::Several(first),
        })
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, board: &Board, limit: u64) -> Result<u64, Cancelled> {
        self.search(board, limit, |_| {})
    }

    /// Up to `limit` different solutions.
    pub fn list(&self, board: &Board, limit: usize) -> Result<Vec<Board>, Cancelled> {
        let mut solutions = Vec::new();
        self.search(board, limit as u64, |values| solutions.push(board.with_values(values)))?;
        Ok(solutions)
    }

    fn search(&self, board: &Board, limit: u64, mut found: impl FnMut(&[u8])) -> Result<u64, Cancelled> {
        let all = board.shape().digits();
        let allowed: Vec<DigitSet> =
            board.values().iter().map(|&value| Digit::new(value).map_or(all, DigitSet::from)).collect();
        let mut count = 0;
        for (choice, layout) in Layout::choices(board.shape(), board.diagonal()).enumerate() {
            if count >= limit {
                break;
            }
            backtrack::search(layout, &allowed, &self.cancel, &mut |values| {
                // A solution that suits both diagonals was met under the first choice.
                let met_before = choice > 0
                    && board.diagonal() == DiagonalRule::Either
                    && !board.with_values(values).repeats_on(Diagonal::Main);
                if !met_before {
                    found(values);
                    count += 1;
                }
                if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        Ok(count)
    }
}

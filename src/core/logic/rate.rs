//! Rating a puzzle by the hardest step that Sudoku Explainer's order needs.

use super::grid::Grid;
use super::rating::{Difficulty, Rating};
use super::search::{Purpose, Search, WorkUnits};
use super::step::Step;
use super::techniques::Technique;
use crate::core::{Board, Cancel, Cancelled, Solver};

/// The work for each cell after which a variant's rating gives up: about six seconds for a 9×9. Where the
/// ladder lacks a setter's insight, the nested chains that replace it can take hours.
const VARIANT_WORK_PER_CELL: WorkUnits = 10_000_000;

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// The board cannot be completed.
    #[error("no solution")]
    NoSolution,
    /// The board can be completed in more than one way.
    #[error("several solutions")]
    SeveralSolutions,
    /// The rating was stopped from outside.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Rates a puzzle on the scale of Sudoku Explainer 1.2.1. Every shape and rule uses the same ladder.
/// A variant's own techniques have rungs on it, for which there is no outside reference.
///
/// Most take under a millisecond, and the hardest 9×9 known some seconds. A hard large board may
/// never finish, so give that a [`Cancel`] with a deadline. A puzzle that no technique solves is 20.0,
/// and so is a variant that some seconds' work does not solve.
///
/// ```
/// use ninefold::core::{Board, Cancel, Level, Shape, rate};
///
/// let puzzle = Board::from_line(Shape::boxed(2, 2)?, "1.....2..3.....4")?;
/// assert_eq!(rate(&puzzle, &Cancel::new())?.level(), Level::Easy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(board: &Board, cancel: &Cancel) -> Result<Difficulty, RateError> {
    Rater::new(cancel).rate(board, |_, _| {})
}

/// Climbs the ladder, within limits if it is given any.
pub(crate) struct Rater {
    search: Search,
}

impl Rater {
    pub fn new(cancel: &Cancel) -> Rater {
        Rater { search: Search::new(Purpose::Rating, true, cancel) }
    }

    /// Limits the work of all that it goes on to rate.
    pub fn with_work(mut self, work: WorkUnits) -> Rater {
        self.search.work = work;
        self
    }

    /// Makes it give up at a step that is worth more than this.
    pub fn with_ceiling(mut self, ceiling: Rating) -> Rater {
        self.search.ceiling = ceiling;
        self
    }

    pub fn work_left(&self) -> WorkUnits {
        self.search.work
    }

    /// Proves that there is one solution, then rates. `watch` is told the grid and the rating so far after each step.
    pub fn rate(&mut self, board: &Board, watch: impl FnMut(&Grid, Rating)) -> Result<Difficulty, RateError> {
        match Solver::new().with_cancel(self.search.cancel.clone()).count(board, 2)? {
            0 => Err(RateError::NoSolution),
            1 if board.extra_rules().is_empty() => Ok(self.rate_unique(board, watch)?),
            1 => {
                let allowance = VARIANT_WORK_PER_CELL * board.shape().cell_count() as WorkUnits;
                Ok(self.search.within(allowance, |search| climb(board, search, watch))?)
            }
            _ => Err(RateError::SeveralSolutions),
        }
    }

    /// Rates a board that is known to have one solution. Past a limit, that is [`Rating::BEYOND`].
    pub fn rate_unique(
        &mut self,
        board: &Board,
        watch: impl FnMut(&Grid, Rating),
    ) -> Result<Difficulty, Cancelled> {
        climb(board, &mut self.search, watch)
    }
}

fn climb(
    board: &Board,
    search: &mut Search,
    mut watch: impl FnMut(&Grid, Rating),
) -> Result<Difficulty, Cancelled> {
    let (mut grid, mut difficulty) = (Grid::new(board), Difficulty::default());
    let (mut first, mut placed) = (true, false);
    while !grid.is_full() {
        let step = next(&grid, search)?;
        difficulty.rating = difficulty.rating.max(step.as_ref().map_or(Rating::BEYOND, |step| step.value));
        if std::mem::take(&mut first) {
            difficulty.diamond = difficulty.rating;
        }
        if !placed {
            difficulty.pearl = difficulty.rating;
        }
        let Some(step) = step else { break };
        placed |= !step.place.is_empty();
        grid.apply(&step);
        watch(&grid, difficulty.rating);
    }
    Ok(difficulty)
}

/// The step of the first rung that has one, unless that is above the search's ceiling.
pub(super) fn next(grid: &Grid, search: &mut Search) -> Result<Option<Step>, Cancelled> {
    search.cancel.check()?;
    for technique in Technique::ladder() {
        if technique.value > search.ceiling || search.work == 0 {
            break;
        }
        if let Some(step) = search.run(technique, grid, WorkUnits::MAX)?.pop() {
            return Ok(Some(step).filter(|step| step.value <= search.ceiling));
        }
    }
    Ok(None)
}

//! `ninefold rate`.

use clap::Args;

use super::batch::{Batch, BatchCommand, NumberedPuzzle, Printout, ProgressDetail};
use crate::core::logic::{Grid, Rater};
use crate::core::{Cancel, Cancelled, Difficulty, Level, RateError, Rating};
use crate::format::Puzzle;

/// Rate each puzzle on the Sudoku Explainer scale
#[derive(Args)]
#[command(
    after_help = "Prints ER/EP/ED and a level: the hardest step, the hardest up to the first digit, and the first.\n\n\
    Examples:\n  ninefold rate puzzle.txt\n  ninefold rate --timeout 10 collection.txt | sort -n | tail"
)]
pub(super) struct Rate {
    #[command(flatten)]
    pub batch: Batch,

    #[arg(skip)]
    detail: ProgressDetail,
}

impl BatchCommand for Rate {
    const IS_ONE_LINE: bool = true;

    type Finding = Result<Difficulty, RateError>;

    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Self::Finding>, Cancelled> {
        let mut rater = Rater::new(cancel);
        let watch = |grid: &Grid, rating: Rating| {
            if rating.level() == Level::Extreme {
                self.detail.set(format!("; one is at {rating} with {} cells to go", grid.empty_count()));
            }
        };
        let rate = |puzzle: &&NumberedPuzzle| match rater.rate(puzzle.givens(), watch) {
            Err(RateError::Cancelled(cancelled)) => Err(cancelled),
            rated => Ok(rated),
        };
        puzzles.iter().map(rate).collect()
    }

    fn detail(&self) -> ProgressDetail {
        self.detail.clone()
    }

    fn report(&self, _: &Puzzle, rated: Self::Finding, answer: &mut Printout) {
        match rated {
            Ok(difficulty) => answer.line(&difficulty.to_string()),
            Err(reason) => answer.missing(&reason.to_string()),
        }
    }
}

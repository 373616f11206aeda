//! `ninefold explain`.

use clap::Args;

use super::batch::{Batch, BatchCommand, NumberedPuzzle, Printout};
use super::steps::{self, Listing};
use crate::analysis::HintBasis;
use crate::core::logic::Coach;
use crate::core::{Cancel, Cancelled};
use crate::format::Puzzle;

/// Print every step from here to the solution
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold explain puzzle.txt | less\n  ninefold explain --json collection.txt"
)]
pub(super) struct Explain {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub batch: Batch,
}

fn explain(puzzle: &Puzzle, cancel: &Cancel) -> Result<Listing, Cancelled> {
    if let Some(fault) = steps::struck_out(puzzle) {
        return Ok(Err(format!("no solution from here: {fault}")));
    }
    let (grid, unique) = match HintBasis::of_puzzle(puzzle, cancel)? {
        HintBasis::Sound { grid, is_settled: true, unique } => (grid, unique),
        HintBasis::Sound { .. } => return Ok(Err("several solutions".to_owned())),
        HintBasis::Unsolvable => return Ok(Err("no solution".to_owned())),
        HintBasis::Stuck => return Ok(Err("no solution from here".to_owned())),
        HintBasis::RulesInDoubt => return Ok(Err("the setter's solution breaks the rules".to_owned())),
        HintBasis::Unsound(fault) => return Ok(Err(format!("no solution from here: {}", fault.text))),
    };
    let mut steps = Vec::new();
    Coach::new(unique, cancel).walk(grid, |_, step| {
        steps.push(step);
        Ok(())
    })?;
    Ok(Ok(steps))
}

impl BatchCommand for Explain {
    type Finding = Listing;

    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Listing>, Cancelled> {
        puzzles.iter().map(|puzzle| explain(puzzle, cancel)).collect()
    }

    fn report(&self, puzzle: &Puzzle, listing: Listing, answer: &mut Printout) {
        if listing.is_err() {
            answer.fail();
        }
        steps::write(puzzle, &listing, self.json, answer);
    }

    fn is_json(&self) -> bool {
        self.json
    }

    fn lead(&self, first: bool) -> &'static str {
        if first || self.json { "" } else { "\n" }
    }
}

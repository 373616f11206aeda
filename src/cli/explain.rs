//! `ninefold explain`.

use clap::Args;

use super::batch::{Batch, BatchCommand, NumberedPuzzle, Printout};
use super::steps::{self, Listing, StepStyle, Steps};
use crate::analysis::HintBasis;
use crate::core::logic::Coach;
use crate::core::{Cancel, Cancelled};
use crate::format::Puzzle;

/// Print every step of a short way from here to the solution
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold explain puzzle.txt | less\n  ninefold explain --notation eureka puzzle.txt\n  ninefold explain --json collection.txt"
)]
pub(super) struct Explain {
    #[command(flatten)]
    style: StepStyle,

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
    Coach::new(unique, cancel).walk(grid.clone(), |_, step| {
        steps.push(step);
        Ok(())
    })?;
    Ok(Ok(Steps { steps, grid }))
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
        self.style.write(puzzle, &listing, answer);
    }

    fn is_json(&self) -> bool {
        self.style.json
    }

    fn lead(&self, first: bool) -> &'static str {
        if first || self.style.json { "" } else { "\n" }
    }
}

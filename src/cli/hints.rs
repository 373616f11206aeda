//! `ninefold hints`.

use clap::Args;

use super::batch::{Batch, BatchCommand, NumberedPuzzle, Printout};
use super::options::technique_name;
use super::steps::{self, Listing, StepStyle, Steps};
use crate::analysis::HintBasis;
use crate::core::logic::{Coach, Technique};
use crate::core::{Cancel, Cancelled};
use crate::format::Puzzle;

/// List the steps that are available, easiest first
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold hints puzzle.txt\n  ninefold hints --technique x-wing --json position.txt"
)]
pub(super) struct Hints {
    /// List every step of this technique, even if there are easier ones
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = technique_name())]
    technique: Option<&'static Technique>,

    #[command(flatten)]
    style: StepStyle,

    #[command(flatten)]
    pub batch: Batch,
}

impl Hints {
    fn list(&self, puzzle: &Puzzle, cancel: &Cancel) -> Result<Listing, Cancelled> {
        if let Some(fault) = steps::struck_out(puzzle) {
            return Ok(Err(fault));
        }
        let (grid, unique) = match HintBasis::of_puzzle(puzzle, cancel)? {
            HintBasis::Sound { grid, unique, .. } => (grid, unique),
            HintBasis::Unsound(fault) => return Ok(Err(fault.text)),
            HintBasis::Stuck => return Ok(Err("The entries fit no solution.".to_owned())),
            HintBasis::RulesInDoubt => return Ok(Err("The setter's solution breaks the rules.".to_owned())),
            HintBasis::Unsolvable => return Ok(Err("The givens have no solution.".to_owned())),
        };
        let mut coach = Coach::new(unique, cancel);
        Ok(match self.technique {
            Some(technique) if technique.needs_proof && !unique => {
                Err(format!("{} needs a puzzle with one solution, and this has several.", technique.name))
            }
            Some(technique) => Ok(Steps { steps: coach.instances(&grid, technique)?, grid }),
            None => Ok(Steps { steps: coach.available(&grid)?, grid }),
        })
    }
}

impl BatchCommand for Hints {
    type Finding = Listing;

    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Listing>, Cancelled> {
        puzzles.iter().map(|puzzle| self.list(puzzle, cancel)).collect()
    }

    fn report(&self, puzzle: &Puzzle, listing: Listing, answer: &mut Printout) {
        self.style.write(puzzle, &listing, answer);
    }

    fn is_json(&self) -> bool {
        self.style.json
    }

    fn lead(&self, first: bool) -> &'static str {
        if first || self.style.json { "" } else { "\n" }
    }
}

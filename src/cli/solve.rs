//! `ninefold solve`.

use std::time::{Duration, Instant};

use clap::Args;

use super::batch::{Batch, BatchCommand, NumberedPuzzle, Printout};
use super::options::Output;
use super::report::Status;
use crate::core::{Board, Cancel, Cancelled, Shape, Solutions, Solver};
use crate::format::rules::boxed_shapes;
use crate::format::{Boxes, Format, Puzzle};

/// A suggestion is not worth a wait.
const SUGGESTION_TIME: Duration = Duration::from_millis(200);

/// Print each puzzle's solution
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold solve puzzle.txt\n  ninefold solve --first --to line collection.sdm > solutions.txt"
)]
pub(super) struct Solve {
    #[command(flatten)]
    output: Output,

    /// Stop at the first solution, without proving that it is the only one
    #[arg(long)]
    first: bool,

    #[command(flatten)]
    batch: Batch,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        self.batch.run(&Solving { format: self.output.format(), first: self.first })
    }
}

struct Solving {
    format: Format,
    first: bool,
}

impl BatchCommand for Solving {
    type Finding = Solutions;

    fn find(&self, puzzles: &[&NumberedPuzzle], cancel: &Cancel) -> Result<Vec<Solutions>, Cancelled> {
        let solver = Solver::new().with_cancel(cancel.clone());
        if !self.first {
            return solver.prove_all(&givens(puzzles));
        }
        Ok(solver
            .solve_all(&givens(puzzles))?
            .into_iter()
            .map(|first| first.map_or(Solutions::None, Solutions::One))
            .collect())
    }

    fn report(&self, puzzle: &Puzzle, solutions: Solutions, answer: &mut Printout) {
        match solutions {
            Solutions::One(solution) => answer.write(&puzzle.solved_by(solution), self.format),
            Solutions::Several(solution) => {
                answer.warn("several solutions; this is one of them");
                if puzzle.has_notes_beyond_clues() {
                    answer.warn("its pencil marks count as notes; --candidates makes them clues");
                }
                answer.write(&puzzle.solved_by(solution), self.format);
            }
            Solutions::None => {
                answer.missing("no solution");
                suggest_boxes(puzzle.givens(), answer);
            }
        }
    }

    fn format(&self) -> Option<Format> {
        Some(self.format)
    }
}

pub(super) fn givens<'a>(puzzles: &[&'a NumberedPuzzle]) -> Vec<&'a Board> {
    puzzles.iter().map(|puzzle| puzzle.givens()).collect()
}

pub(super) fn hasty_solver() -> Solver {
    let deadline = Instant::now() + SUGGESTION_TIME;
    Solver::new().with_cancel(Cancel::when(move || Instant::now() > deadline))
}

/// For a puzzle with no solution, names other boxes under which it has one.
pub(super) fn suggest_boxes(givens: &Board, answer: &mut Printout) {
    let solver = hasty_solver();
    // Nearly any mistyped 9×9 can be finished as a Latin square, so that alone is no sign.
    // Nor is it for a variant, whose few givens suit any boxes.
    let needs_proof =
        !givens.extra_rules().is_empty() || givens.shape() == Shape::CLASSIC && givens.conflicts().len() <= 2;
    let helps = |shape: &Shape| {
        // Boxes would take the place of a jigsaw's regions, and that is another puzzle.
        let board =
            givens.clone().with_shape(*shape).ok().filter(|it| it.extra_rules() == givens.extra_rules());
        let count = board.and_then(|board| solver.count(&board, 2).ok());
        count == Some(1) || count == Some(2) && !needs_proof
    };
    let shapes = boxed_shapes(givens.size()).chain(Shape::latin(givens.size()));
    if let Some(shape) = shapes.filter(|&shape| shape != givens.shape()).find(helps) {
        answer
            .warn(&format!("no solution as it stands, but there is one with --boxes {}", Boxes::from(shape)));
    }
}

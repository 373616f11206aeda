//! For a command that must see all its puzzles before it starts on any.

use super::dispatch::Setting;
use super::source::Listed;
use super::{Batch, BatchCommand, NumberedPuzzle, dispatch};
use crate::cli::report::{self, Status};
use crate::format::Puzzle;
use crate::session::Input;

/// The puzzles that could be read, in input order.
#[derive(Default)]
pub(in crate::cli) struct Gathered {
    pub entries: Vec<Entry>,
    pub status: Status,
}

pub(in crate::cli) struct Entry {
    /// The input and the line, as a message names them.
    pub origin: String,
    pub puzzle: Puzzle,
}

impl Gathered {
    fn complain(&mut self, message: &str) {
        report::to_stderr(&format!("ninefold: {message}"));
        self.status = Status::BadInput;
    }
}

impl Batch {
    /// Reads every puzzle, and names those that are damaged.
    /// `None` as soon as there are more than `most`.
    pub fn gather(&self, most: usize) -> anyhow::Result<Option<Gathered>> {
        let mut gathered = Gathered::default();
        for argument in &self.inputs()? {
            let Input { name, bytes, .. } = match Input::open(argument) {
                Ok(input) => input,
                Err(error) => {
                    gathered.complain(&error.to_string());
                    continue;
                }
            };
            let mut reader = self.rules.overrides().reader(bytes);
            loop {
                let next = reader.next();
                for note in reader.take_remarks() {
                    report::to_stderr(&format!("ninefold: {name}: {note}"));
                }
                match next {
                    Some(Ok(_)) if gathered.entries.len() == most => return Ok(None),
                    Some(Ok(puzzle)) => {
                        let origin = format!("{name}: line {}", reader.line());
                        gathered.entries.push(Entry { origin, puzzle });
                    }
                    Some(Err(error)) => gathered.complain(&report::describe(&name, &error)),
                    None => break,
                }
            }
        }
        Ok(Some(gathered))
    }

    /// Runs a task on gathered puzzles. Each one's `line` is its place among them.
    pub fn run_gathered(&self, task: &impl BatchCommand, entries: &[Entry]) -> Status {
        let puzzles = entries
            .iter()
            .zip(1..)
            .map(|(entry, line)| NumberedPuzzle { line, puzzle: entry.puzzle.clone() });
        dispatch::run(task, self.effort, Listed(puzzles), Setting { first: true, names_input: false })
    }
}

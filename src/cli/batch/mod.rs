//! The pipeline behind every batch command: reads, answers on all cores, and writes in order.

mod answer;
mod dispatch;
mod gather;
mod messages;
mod printer;
mod progress;
mod source;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use anyhow::bail;
use clap::Args;

pub(super) use self::answer::{BatchCommand, NumberedPuzzle, Printout};
use self::dispatch::Setting;
pub(super) use self::gather::Entry;
pub(super) use self::progress::ProgressDetail;
use self::source::{Inputs, Listed};
use super::options::{Effort, ReadOptions};
use super::report::Status;
use crate::format::Puzzle;

#[derive(Args)]
pub(super) struct Batch {
    /// A path, - for standard input, or a puzzle or link typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    #[command(flatten)]
    rules: ReadOptions,

    #[command(flatten)]
    effort: Effort,
}

impl Batch {
    /// The inputs that were named, or else standard input.
    pub fn inputs(&self) -> anyhow::Result<Vec<OsString>> {
        if self.inputs.is_empty() && io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            bail!("no puzzle given: name a file, pipe one in, or pass - to type one and end it with {end}");
        }
        Ok(if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() })
    }

    pub fn run<T: BatchCommand>(&self, task: &T) -> anyhow::Result<Status> {
        let inputs = self.inputs()?;
        let setting = Setting { first: true, names_input: inputs.len() > 1 && io::stdout().is_terminal() };
        let source = Inputs::new(inputs, self.rules.overrides(), T::JUDGES_ANSWERS);
        Ok(dispatch::run(task, self.effort, source, setting))
    }
}

/// Runs a task that reads nothing, on one copy of `model` for each of `numbers`.
pub(super) fn repeat(
    task: &impl BatchCommand,
    effort: Effort,
    model: &Puzzle,
    numbers: RangeInclusive<usize>,
) -> Status {
    let setting = Setting { first: numbers.contains(&1), names_input: false };
    let puzzles = numbers.map(|line| NumberedPuzzle { line, puzzle: model.clone() });
    dispatch::run(task, effort, Listed(puzzles), setting)
}

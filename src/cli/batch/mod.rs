//! The pipeline behind every batch command: reads, answers on all cores, and writes in order.

mod answer;
mod dispatch;
mod gather;
mod progress;

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::bail;
use clap::Args;

use self::answer::Item;
pub(super) use self::answer::{BatchCommand, NumberedPuzzle, Printout};
use self::dispatch::Dispatcher;
pub(super) use self::gather::Entry;
pub(super) use self::progress::ProgressDetail;
use super::options::{Effort, ReadOptions};
use super::report::{self, Status};
use crate::format::Puzzle;
use crate::session::Input;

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
            bail!("no puzzle given: name a file, pipe one in, or pass - to type one and end it with Ctrl-D");
        }
        Ok(if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() })
    }

    pub fn run<T: BatchCommand>(&self, task: &T) -> anyhow::Result<Status> {
        let inputs = self.inputs()?;
        Ok(dispatch::run(task, self.effort, |dispatcher| {
            dispatcher.names_input = inputs.len() > 1 && io::stdout().is_terminal();
            let dispatcher = RefCell::new(dispatcher);
            for argument in &inputs {
                match Input::open(argument) {
                    Ok(input) => self.read::<T>(input, &dispatcher),
                    Err(error) => dispatcher.borrow_mut().push(Item::Failure(error.to_string())),
                }
            }
        }))
    }

    fn read<T: BatchCommand>(&self, input: Input, dispatcher: &RefCell<&mut Dispatcher>) {
        let name: Arc<str> = input.name.into();
        dispatcher.borrow_mut().start_input(name.clone());
        let bytes = FlushBeforeWaiting { bytes: input.bytes, flush: || dispatcher.borrow_mut().flush() };
        let mut reader = self.rules.overrides().reader(bytes);
        if T::JUDGES_ANSWERS {
            reader = reader.with_answers();
        }
        loop {
            let next = reader.next();
            let mut dispatcher = dispatcher.borrow_mut();
            for note in reader.take_remarks() {
                dispatcher.push(Item::Note(format!("{name}: {note}")));
            }
            dispatcher.push(match next {
                Some(Ok(puzzle)) => Item::Puzzle(NumberedPuzzle { line: reader.line(), puzzle }),
                Some(Err(error)) if error.is_one_puzzle() => Item::Damaged(report::describe(&name, &error)),
                Some(Err(error)) => Item::Failure(report::describe(&name, &error)),
                None => return,
            });
        }
    }
}

/// Runs a task that reads nothing, on one copy of `model` for each of `numbers`.
pub(super) fn repeat(
    task: &impl BatchCommand,
    effort: Effort,
    model: &Puzzle,
    numbers: RangeInclusive<usize>,
) -> Status {
    dispatch::run(task, effort, |dispatcher| {
        dispatcher.first = numbers.contains(&1);
        numbers
            .for_each(|line| dispatcher.push(Item::Puzzle(NumberedPuzzle { line, puzzle: model.clone() })));
    })
}

/// Sends off the puzzles read so far before each read, since a read may wait for ever.
struct FlushBeforeWaiting<F> {
    bytes: Box<dyn Read + Send>,
    flush: F,
}

impl<F: FnMut()> Read for FlushBeforeWaiting<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.flush)();
        self.bytes.read(buffer)
    }
}

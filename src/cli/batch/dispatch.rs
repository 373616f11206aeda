//! Shares the work among threads. Each takes the next chunk, answers it, and prints all that is then due.
//!
//! No thread only reads or only prints, so none waits for a core, and a puzzle stays in one core's cache.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use super::answer::{self, BatchCommand, Chunk, Item};
use super::printer::{Printer, lock};
use super::source::Source;
use crate::cli::options::Effort;
use crate::cli::report::Status;

const MOST_PER_CHUNK: usize = 1024;
/// Growing by no more than this keeps one easy puzzle from packing many hard ones into a chunk.
const MOST_GROWTH: usize = 4;
/// Chunks that may wait for a slow one before them. This is what bounds the memory.
const WAITING_PER_THREAD: usize = 16;

/// Where the results of a run stand in the whole output.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// Whether no result comes before them.
    pub first: bool,
    pub names_input: bool,
}

struct Chunker<S> {
    source: S,
    setting: Setting,
    taken: usize,
}

impl<S: Source> Chunker<S> {
    /// The next chunk, after its number.
    fn next(&mut self, size: usize) -> Option<(usize, Chunk)> {
        let (input, items) = self.source.take(size)?;
        let Setting { first, names_input } = self.setting;
        self.setting.first = first && !items.iter().any(Item::has_result);
        self.taken += 1;
        Some((self.taken - 1, Chunk { input, items, first, names_input }))
    }
}

/// Answers every item of the source. With one thread, everything happens on this one.
pub(super) fn run<T: BatchCommand>(
    task: &T,
    effort: Effort,
    source: impl Source,
    setting: Setting,
) -> Status {
    let threads = effort.threads();
    let chunker = Mutex::new(Chunker { source, setting, taken: 0 });
    let printer = Printer::new(task.detail(), threads * WAITING_PER_THREAD);
    let next = |size: usize| {
        printer.wait_for_room();
        lock(&chunker).next(size)
    };
    let work = || {
        let mut size = 1;
        while let Some((number, chunk)) = next(size) {
            let turn = printer.turn(number);
            let (start, count) = (Instant::now(), chunk.items.len());
            let answer = answer::answer(chunk, task, effort, &mut |part| turn.print(part));
            size = fitting(T::CHUNK_TIME, count, start.elapsed()).min(MOST_GROWTH * size);
            turn.print(answer);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
    printer.status()
}

/// How many items would take the wanted time, if `count` took `spent`.
fn fitting(wanted: Duration, count: usize, spent: Duration) -> usize {
    (wanted.as_nanos() * count as u128 / spent.as_nanos().max(1)).clamp(1, MOST_PER_CHUNK as u128) as usize
}

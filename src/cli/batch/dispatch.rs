//! Shares the work among threads. Each takes the next chunk, answers it, and prints all that is then due.
//!
//! No thread only reads or only prints, so none waits for a core, and a puzzle stays in one core's cache.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use super::answer::{self, BatchCommand, Chunk};
use super::printer::{Printer, lock};
use super::source::{Portion, Source};
use crate::cli::options::Effort;
use crate::cli::report::Status;

const MOST_PER_CHUNK: usize = 1024;
/// Growing by no more than this keeps one easy puzzle from packing many hard ones into a chunk.
const MOST_GROWTH: usize = 4;
/// The solver's lanes stand idle while the last puzzles of a chunk finish, so long chunks are faster. One of
/// this length still seems to answer at once.
const LONG_CHUNK: Duration = Duration::from_millis(20);
/// Threads stand idle while the last chunk of a run finishes, so none is more than this part of the run.
const RUN_TO_CHUNK: u32 = 12;
/// More than the memory that a chunk takes.
const KEPT_MEMORY: usize = 4 << 20;
/// Chunks that may wait for a slow one before them. This is what bounds the memory.
const WAITING_PER_THREAD: usize = 16;

/// Where the results of a run stand in the whole output.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// Whether no result comes before them.
    pub first: bool,
    pub names_input: bool,
}

/// What the threads take turns at.
struct Intake<S> {
    source: S,
    setting: Setting,
    chunks: usize,
}

/// The next chunk, after its number.
fn next_chunk(intake: &Mutex<Intake<impl Source>>, size: usize) -> Option<(usize, Chunk)> {
    let mut intake = lock(intake);
    let (input, portions) = intake.source.take(size)?;
    let (number, Setting { first, names_input }) = (intake.chunks, intake.setting);
    intake.setting.first = first && !portions.iter().any(Portion::has_result);
    intake.chunks += 1;
    drop(intake);
    let mut items = Vec::with_capacity(size);
    portions.into_iter().for_each(|portion| portion.add_to(&mut items));
    Some((number, Chunk { input, items, first, names_input }))
}

/// Answers every item of the source. With one thread, everything happens on this one.
pub(super) fn run<T: BatchCommand>(
    task: &T,
    effort: Effort,
    source: impl Source,
    setting: Setting,
) -> Status {
    let threads = effort.threads();
    let intake = Mutex::new(Intake { source, setting, chunks: 0 });
    let printer = Printer::new(task.detail(), threads * WAITING_PER_THREAD);
    let next = |size: usize| {
        printer.wait_for_room();
        next_chunk(&intake, size)
    };
    // Once it has freed a block this large, glibc stops returning each chunk's memory to the system.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(KEPT_MEMORY)));
    let run_start = Instant::now();
    let chunk_time = || {
        let fair = if threads == 1 { LONG_CHUNK } else { run_start.elapsed() / RUN_TO_CHUNK };
        fair.min(LONG_CHUNK).max(T::CHUNK_TIME)
    };
    let work = || {
        let mut size = 1;
        while let Some((number, chunk)) = next(size) {
            let turn = printer.turn(number);
            let (start, count) = (Instant::now(), chunk.items.len());
            let answer = answer::answer(chunk, task, effort, &mut |part| turn.print(part));
            size = fitting(chunk_time(), count, start.elapsed()).min(MOST_GROWTH * size);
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

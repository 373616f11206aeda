//! Groups items into chunks, hands those to threads, and prints the answers in input order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use super::answer::{self, BatchCommand, Chunk, Item, Printout};
use super::progress::ProgressLine;
use crate::cli::options::Effort;
use crate::cli::report::{self, Status};

const MOST_PER_CHUNK: usize = 512;
/// Chunks that may wait for a slow one before them. This is what bounds the memory.
const WAITING_PER_THREAD: usize = 16;

pub(super) struct Dispatcher<'a> {
    send: &'a mut dyn FnMut(Chunk),
    chunk_size: &'a AtomicUsize,
    input: Arc<str>,
    items: Vec<Item>,
    pub first: bool,
    pub names_input: bool,
}

impl Dispatcher<'_> {
    pub fn start_input(&mut self, name: Arc<str>) {
        self.flush();
        self.input = name;
    }

    pub fn push(&mut self, item: Item) {
        self.items.push(item);
        if self.items.len() >= self.chunk_size.load(Ordering::Relaxed) {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if !self.items.is_empty() {
            let items = std::mem::replace(
                &mut self.items,
                Vec::with_capacity(self.chunk_size.load(Ordering::Relaxed)),
            );
            let first = self.first;
            self.first &= !items.iter().any(Item::has_result);
            (self.send)(Chunk { input: self.input.clone(), items, first, names_input: self.names_input });
        }
    }
}

/// Answers every item that `feed` pushes. With one thread, everything happens on this one.
pub(super) fn run<T: BatchCommand>(task: &T, effort: Effort, feed: impl FnOnce(&mut Dispatcher)) -> Status {
    let chunk_size = AtomicUsize::new(1);
    let work = |chunk: Chunk, print: &mut dyn FnMut(Printout)| {
        let (start, count) = (Instant::now(), chunk.items.len());
        let answer = answer::answer(chunk, task, effort, print);
        let fitting = (T::CHUNK_TIME.as_nanos() * count as u128 / start.elapsed().as_nanos().max(1)) as usize;
        // Growing slowly keeps one easy puzzle from packing many hard ones into a chunk.
        chunk_size.store(
            fitting.clamp(1, MOST_PER_CHUNK.min(2 * chunk_size.load(Ordering::Relaxed))),
            Ordering::Relaxed,
        );
        print(answer);
    };
    let feed_into = |send: &mut dyn FnMut(Chunk)| {
        let mut dispatcher = Dispatcher {
            send,
            chunk_size: &chunk_size,
            input: "".into(),
            items: Vec::new(),
            first: true,
            names_input: false,
        };
        feed(&mut dispatcher);
        dispatcher.flush();
    };
    let mut printer =
        Printer { progress: ProgressLine::start(task.detail()), status: Status::Success, said: Vec::new() };
    let threads = effort.threads();
    if threads == 1 {
        feed_into(&mut |chunk| work(chunk, &mut |answer| printer.print(answer)));
        return printer.status;
    }
    let (to_workers, jobs) = sync_channel::<(Chunk, Sender<Printout>)>(threads * WAITING_PER_THREAD);
    let (to_printer, in_order) = sync_channel::<Receiver<Printout>>(threads * WAITING_PER_THREAD);
    let jobs = Mutex::new(jobs);
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((chunk, reply)) = next(&jobs) {
                    work(chunk, &mut |answer| drop(reply.send(answer)));
                }
            });
        }
        scope.spawn(|| in_order.into_iter().flatten().for_each(|answer| printer.print(answer)));
        feed_into(&mut move |chunk| {
            let (reply, answer) = channel();
            let _ = to_workers.send((chunk, reply));
            let _ = to_printer.send(answer);
        });
    });
    printer.status
}

fn next<T>(jobs: &Mutex<Receiver<T>>) -> Option<T> {
    jobs.lock().ok()?.recv().ok()
}

struct Printer {
    progress: ProgressLine,
    status: Status,
    said: Vec<String>,
}

impl Printer {
    fn print(&mut self, answer: Printout) {
        self.status = self.status.max(answer.status);
        let fresh = |message: &&answer::Message| {
            let repeat = message.once && self.said.contains(&message.text);
            if message.once && !repeat {
                self.said.push(message.text.clone());
            }
            !repeat
        };
        let messages: Vec<String> = answer
            .messages
            .iter()
            .filter(fresh)
            .map(|message| format!("ninefold: {}", message.text))
            .collect();
        self.progress.advance(answer.results, !messages.is_empty(), || {
            report::to_stdout(answer.text.as_bytes());
            if !messages.is_empty() {
                report::to_stderr(&messages.join("\n"));
            }
        });
    }
}

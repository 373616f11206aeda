//! Prints the answers to chunks in input order, on whichever thread finishes the one that is due.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::answer::Printout;
use super::progress::{ProgressDetail, ProgressLine};
use crate::cli::report::{self, Status};

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Printer {
    state: Mutex<State>,
    has_room: Condvar,
    most_waiting: usize,
}

struct State {
    /// The number of the chunk that is due.
    due: usize,
    /// That chunk and those after it.
    waiting: VecDeque<Waiting>,
    progress: ProgressLine,
    status: Status,
    said: Vec<String>,
}

#[derive(Default)]
struct Waiting {
    parts: Vec<Printout>,
    is_done: bool,
}

/// One chunk's place in the output. The next chunk's turn comes when this is dropped.
pub(super) struct Turn<'a> {
    printer: &'a Printer,
    number: usize,
}

impl Printer {
    pub fn new(detail: ProgressDetail, most_waiting: usize) -> Printer {
        let progress = ProgressLine::start(detail);
        let state =
            State { due: 0, waiting: VecDeque::new(), progress, status: Status::Success, said: Vec::new() };
        Printer { state: Mutex::new(state), has_room: Condvar::new(), most_waiting }
    }

    pub fn wait_for_room(&self) {
        drop(self.has_room.wait_while(lock(&self.state), |state| state.waiting.len() >= self.most_waiting));
    }

    /// Chunks are numbered from 0.
    pub fn turn(&self, number: usize) -> Turn<'_> {
        Turn { printer: self, number }
    }

    pub fn status(&self) -> Status {
        lock(&self.state).status
    }
}

impl Turn<'_> {
    pub fn print(&self, part: Printout) {
        self.update(|chunk| chunk.parts.push(part));
    }

    fn update(&self, change: impl FnOnce(&mut Waiting)) {
        let mut state = lock(&self.printer.state);
        let index = self.number - state.due;
        if state.waiting.len() <= index {
            state.waiting.resize_with(index + 1, Waiting::default);
        }
        change(&mut state.waiting[index]);
        let was_full = state.waiting.len() >= self.printer.most_waiting;
        state.print_due();
        if was_full {
            self.printer.has_room.notify_all();
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.update(|chunk| chunk.is_done = true);
    }
}

impl State {
    fn print_due(&mut self) {
        while let Some(chunk) = self.waiting.front_mut() {
            let is_done = chunk.is_done;
            std::mem::take(&mut chunk.parts).into_iter().for_each(|part| self.print(part));
            if !is_done {
                return;
            }
            self.waiting.pop_front();
            self.due += 1;
        }
    }

    fn print(&mut self, answer: Printout) {
        self.status = self.status.max(answer.status);
        let messages = answer.messages.without_repeats(&mut self.said);
        self.progress.advance(answer.results, !messages.is_empty(), || {
            report::to_stdout(answer.text.as_bytes());
            if !messages.is_empty() {
                report::lines_to_stderr(&messages);
            }
        });
    }
}

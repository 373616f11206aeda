//! Work that may take longer than a frame.
//!
//! A task carries copies of all that it needs, so it can run on any thread while play goes on. Its
//! [`Answer`] has to be taken through the session. That is when a game becomes assisted or another
//! is opened, so an answer that is dropped as stale leaves no trace.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::{Refusal, Session};
use crate::core::{Cancel, Solver};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

type Body<T> = Box<dyn FnOnce(&Worker<T>) -> Result<Answer<T>, Refusal> + Send>;

#[must_use]
pub(crate) struct Task<T>(Result<Body<T>, Refusal>);

pub(crate) struct Answer<T>(Box<dyn FnOnce(&mut Session) -> T + Send>);

/// What a task says before its answer.
pub(crate) enum Report<T> {
    Progress(Progress),
    /// A part of the answer, or all that is known so far.
    Partial(Answer<T>),
}

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    SearchesLeft(usize),
    MovesLeft(usize),
    PuzzlesTried(u64),
}

impl<T> Task<T> {
    pub(super) fn new(
        work: impl FnOnce(&Worker<T>) -> Result<Answer<T>, Refusal> + Send + 'static,
    ) -> Task<T> {
        Task(Ok(Box::new(work)))
    }

    /// Why there is no work to do, if that is known without doing any.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.0.as_ref().err()
    }

    pub fn run(self, cancel: &Cancel, watch: &dyn Fn(Report<T>)) -> Result<Answer<T>, Refusal> {
        self.0?(&Worker { cancel, watch, reported: Cell::new(Instant::now()) })
    }
}

impl<T: 'static> Task<T> {
    /// Has the session take note of the last answer as it is taken.
    pub(super) fn noting(self, note: fn(&mut Session, &T)) -> Task<T> {
        let work = match self.0 {
            Ok(work) => work,
            Err(refusal) => return refusal.into(),
        };
        Task::new(move |worker| {
            let answer = work(worker)?;
            Ok(Answer(Box::new(move |session| {
                let value = session.take(answer);
                note(session, &value);
                value
            })))
        })
    }
}

impl<T> From<Refusal> for Task<T> {
    fn from(refusal: Refusal) -> Task<T> {
        Task(Err(refusal))
    }
}

impl<T: Send + 'static> Answer<T> {
    pub(super) fn new(take: impl FnOnce(&mut Session) -> T + Send + 'static) -> Answer<T> {
        Answer(Box::new(take))
    }

    /// An answer that tells nothing of the solution.
    pub(super) fn of(value: T) -> Answer<T> {
        Answer::new(|_| value)
    }

    /// An answer that gives some of the solution away, and so makes the game assisted.
    pub(super) fn revealing(value: T) -> Answer<T> {
        Answer::revealing_if(true, value)
    }

    pub(super) fn revealing_if(reveals: bool, value: T) -> Answer<T> {
        Answer::new(move |session| {
            if reveals {
                session.mark_assisted();
            }
            value
        })
    }
}

impl Session {
    pub fn take<T>(&mut self, answer: Answer<T>) -> T {
        answer.0(self)
    }
}

/// What a running task has to work with.
pub(super) struct Worker<'a, T> {
    pub cancel: &'a Cancel,
    watch: &'a dyn Fn(Report<T>),
    reported: Cell<Instant>,
}

impl<T> Worker<'_, T> {
    pub fn solver(&self) -> Solver {
        Solver::new().with_cancel(self.cancel.clone())
    }

    pub fn send(&self, part: Answer<T>) {
        (self.watch)(Report::Partial(part));
    }

    /// Makes a report, unless the last was made only just now.
    pub fn now_and_then(&self, report: impl FnOnce() -> Report<T>) {
        if self.reported.get().elapsed() >= BETWEEN_REPORTS {
            self.reported.set(Instant::now());
            (self.watch)(report());
        }
    }

    pub fn progress(&self, progress: Progress) {
        self.now_and_then(|| Report::Progress(progress));
    }
}

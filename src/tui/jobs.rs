//! Work that may take longer than a frame, done on another thread.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::app::{App, Effect, Event};
use crate::core::{Cancel, Cancelled, Solver};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// What a job does to the program when it has something to show.
pub(super) type Outcome = Box<dyn FnOnce(&mut App) + Send>;

/// Only one job of a kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JobKind {
    Solve,
    Check,
    Hint,
    Rate,
    Survey,
    Tally,
    Outlook,
    /// The doctor, a review, or another tour.
    Study,
    Print,
    Vet,
    Open,
    Generate,
    ReadCollection,
    ListGames,
    /// A finished game with the player's others.
    Compare,
}

impl JobKind {
    /// Whether the result is about one position, and means nothing after a move.
    fn is_for_position(self) -> bool {
        matches!(
            self,
            JobKind::Solve
                | JobKind::Check
                | JobKind::Hint
                | JobKind::Study
                | JobKind::Vet
                | JobKind::Compare
        )
    }

    /// What the status shows, for a job that the player waits for and can cancel.
    fn label(self) -> Option<&'static str> {
        match self {
            JobKind::Solve => Some("Solving"),
            JobKind::Check => Some("Checking"),
            JobKind::Generate => Some("Generating"),
            JobKind::Open => Some("Opening"),
            JobKind::Hint => Some("Thinking"),
            JobKind::Study => Some("Working"),
            JobKind::Print => Some("Printing"),
            _ => None,
        }
    }
}

/// Tags a job's results. Those of a job that is no longer running are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct JobId(u64);

type Work = Box<dyn FnOnce(&Worker) -> Result<(), Cancelled> + Send>;

pub(super) struct Job {
    id: JobId,
    cancel: Cancel,
    work: Work,
    pub is_awaited: bool,
}

impl Job {
    pub fn run(self, send: &dyn Fn(Event)) {
        let _ = (self.work)(&Worker {
            id: self.id,
            cancel: self.cancel,
            send,
            reported: Cell::new(Instant::now()),
        });
        send(Event::JobEnded(self.id));
    }
}

/// A running job's side of the conversation.
pub(super) struct Worker<'a> {
    id: JobId,
    pub cancel: Cancel,
    send: &'a dyn Fn(Event),
    reported: Cell<Instant>,
}

impl Worker<'_> {
    pub fn solver(&self) -> Solver {
        Solver::new().with_cancel(self.cancel.clone())
    }

    /// Whether it is time for more news. Asking starts the wait for the next.
    pub fn is_due(&self) -> bool {
        let due = self.reported.get().elapsed() >= BETWEEN_REPORTS;
        if due {
            self.reported.set(Instant::now());
        }
        due
    }

    /// Says how far the job has got, unless it has only just said so.
    pub fn report(&self, progress: impl FnOnce() -> String) {
        if self.is_due() {
            let progress = progress();
            let _ = self.deliver(|app| app.jobs.progress = Some(progress));
        }
    }

    /// Hands over a result, or part of one. It fails once nobody wants any more.
    pub fn deliver(&self, outcome: impl FnOnce(&mut App) + Send + 'static) -> Result<(), Cancelled> {
        self.cancel.check()?;
        (self.send)(Event::Job(self.id, Box::new(outcome)));
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Jobs {
    running: Vec<(JobId, JobKind, Cancel)>,
    last: JobId,
    /// How far the job that the player waits for has got.
    pub progress: Option<String>,
}

impl Jobs {
    pub fn is_wanted(&self, id: JobId) -> bool {
        self.running.iter().any(|(running, ..)| *running == id)
    }

    pub fn is_running(&self, kind: JobKind) -> bool {
        self.running.iter().any(|(_, running, _)| *running == kind)
    }

    pub fn ended(&mut self, id: JobId) {
        self.running.retain(|(running, ..)| *running != id);
    }

    /// What the player is waiting for.
    pub fn awaited(&self) -> Option<&'static str> {
        self.running.iter().find_map(|(_, kind, _)| kind.label())
    }

    pub fn cancel_awaited(&mut self) {
        self.cancel(|kind| kind.label().is_some());
    }

    pub fn position_changed(&mut self) {
        self.cancel(JobKind::is_for_position);
    }

    pub fn cancel(&mut self, unwanted: impl Fn(JobKind) -> bool) {
        self.running.extract_if(.., |(_, kind, _)| unwanted(*kind)).for_each(|(.., cancel)| cancel.cancel());
    }
}

impl App {
    pub(super) fn spawn(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&Worker) -> Result<(), Cancelled> + Send + 'static,
    ) {
        self.jobs.cancel(|running| running == kind);
        self.jobs.progress.take_if(|_| kind.label().is_some());
        self.jobs.last.0 += 1;
        let (id, cancel) = (self.jobs.last, Cancel::new());
        self.jobs.running.push((id, kind, cancel.clone()));
        self.effects.push(Effect::Run(Job {
            id,
            cancel,
            work: Box::new(work),
            is_awaited: kind.label().is_some(),
        }));
    }
}

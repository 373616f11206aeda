//! The session's tasks, run on other threads.

use super::app::{App, Effect, Event};
use super::pause::Pause;
use crate::core::Cancel;
use crate::session::{Answer, Progress, Refusal, Report, Task};

/// What a job does to the program when it has something to show.
pub(super) type Delivery = Box<dyn FnOnce(&mut App) + Send>;

/// Only one job of a kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JobKind {
    Solve,
    Check,
    Hint,
    Rate,
    TrueCandidates,
    CountByCandidate,
    CompareRules,
    /// The doctor, a review, or another tour.
    Study,
    Print,
    WriteFile,
    CountSolutions,
    Open,
    Generate,
    SwitchGame,
    ReadCollection,
    ListGames,
    FindBestTime,
    /// Writes down which kinds of rule the player has met.
    Remember,
}

impl JobKind {
    /// Whether the result is about one position, and means nothing after a move.
    fn is_for_position(self) -> bool {
        use JobKind::{Check, CountSolutions, FindBestTime, Hint, Solve, Study};
        matches!(self, Solve | Check | Hint | Study | CountSolutions | FindBestTime)
    }

    /// Whether everything else waits until it ends. Keys that are typed ahead are meant for the next
    /// game, and one that quits must not cut a file's writing short.
    pub fn holds_events(self) -> bool {
        matches!(self, JobKind::SwitchGame | JobKind::WriteFile)
    }

    /// What the status shows, for a job that the player waits for.
    pub fn label(self) -> Option<&'static str> {
        match self {
            JobKind::Solve => Some("Solving"),
            JobKind::Check => Some("Checking"),
            JobKind::Generate => Some("Generating"),
            JobKind::Open | JobKind::SwitchGame => Some("Opening"),
            JobKind::Hint => Some("Thinking"),
            JobKind::Study => Some("Working"),
            JobKind::Print => Some("Printing"),
            JobKind::WriteFile => Some("Saving"),
            _ => None,
        }
    }
}

/// Tags a job's results. Those of a job that is no longer running are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct JobId(u64);

type JobBody = Box<dyn FnOnce(&dyn Fn(Delivery)) + Send>;

pub(super) struct Job {
    id: JobId,
    pub kind: JobKind,
    body: JobBody,
}

impl Job {
    pub fn run(self, send: &dyn Fn(Event)) {
        (self.body)(&|delivery| send(Event::Job(self.id, delivery)));
        send(Event::JobEnded(self.id));
    }
}

/// The work that is under way, and what the loop has yet to start or do.
#[derive(Default)]
pub(super) struct Jobs {
    running: Vec<(JobId, JobKind, Cancel)>,
    last: JobId,
    effects: Vec<Effect>,
    /// How far the job that the player waits for has got.
    pub progress: Option<Progress>,
    pub pause: Pause,
}

impl Jobs {
    pub fn is_wanted(&self, id: JobId) -> bool {
        self.running.iter().any(|(running, ..)| *running == id)
    }

    pub fn is_running(&self, kind: JobKind) -> bool {
        self.running.iter().any(|(_, running, _)| *running == kind)
    }

    /// Whether an event has to wait for a job that [holds events](JobKind::holds_events).
    pub fn must_wait(&self, event: &Event) -> bool {
        let holder = self.running.iter().find(|(_, kind, _)| kind.holds_events());
        holder.is_some_and(|(holder, ..)| match event {
            Event::Job(id, _) | Event::JobEnded(id) => id != holder,
            event => !matches!(event, Event::Resize(..)),
        })
    }

    pub fn ended(&mut self, id: JobId) {
        self.running.retain(|(running, ..)| *running != id);
    }

    /// What the player is waiting for.
    pub fn awaited(&self) -> Option<JobKind> {
        self.running.iter().map(|&(_, kind, _)| kind).find(|kind| kind.label().is_some())
    }

    pub fn cancel(&mut self, unwanted: JobKind) {
        self.cancel_if(|kind| kind == unwanted);
    }

    pub fn cancel_awaited(&mut self) {
        self.cancel_if(|kind| kind.label().is_some());
    }

    pub fn position_changed(&mut self) {
        self.cancel_if(JobKind::is_for_position);
    }

    fn cancel_if(&mut self, unwanted: impl Fn(JobKind) -> bool) {
        self.running.extract_if(.., |(_, kind, _)| unwanted(*kind)).for_each(|(.., cancel)| cancel.cancel());
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

impl App {
    pub(super) fn request(&mut self, effect: Effect) {
        self.jobs.effects.push(effect);
    }

    /// Runs a task as a job. `show` gets each partial answer and then the last, unless it is refused.
    pub(super) fn start<T: 'static>(
        &mut self,
        kind: JobKind,
        task: Task<T>,
        show: impl Fn(&mut App, T) + Clone + Send + 'static,
    ) {
        if let Some(refusal) = task.refusal() {
            return self.refuse(refusal);
        }
        self.jobs.cancel(kind);
        self.jobs.progress.take_if(|_| kind.label().is_some());
        self.jobs.last.0 += 1;
        // The key that ends a pause would wait for ever behind a paused job that holds events.
        let cancel = if kind.holds_events() { Cancel::new() } else { self.jobs.pause.switch() };
        let id = self.jobs.last;
        self.jobs.running.push((id, kind, cancel.clone()));
        let showing = move |answer: Result<Answer<T>, Refusal>| -> Delivery {
            let show = show.clone();
            Box::new(move |app| {
                if let Some(value) = app.attempt(|session| Ok(session.take(answer?))) {
                    show(app, value);
                }
            })
        };
        let body = Box::new(move |send: &dyn Fn(Delivery)| {
            let watch = |report| match report {
                Report::Progress(progress) => send(Box::new(move |app| app.jobs.progress = Some(progress))),
                Report::Partial(answer) => send(showing(Ok(answer))),
            };
            send(showing(task.run(&cancel, &watch)));
        });
        self.request(Effect::Run(Job { id, kind, body }));
    }
}

//! The thread that writes saves, so that a slow disk never holds up a keystroke.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::{Folder, SaveSlot, locked};

/// How soon a save that failed is tried again, if no move comes first.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// A save stays here until it is written, so a failing disk loses no game while the program runs.
type Waiting = Arc<Mutex<Vec<SaveSlot>>>;
/// Wakes the thread. It answers on any enclosed channel once it has tried every save.
type Wake = Option<Sender<()>>;

#[derive(Clone)]
pub(super) struct Saver {
    waiting: Waiting,
    wake: Sender<Wake>,
}

impl Saver {
    pub fn start(folder: Folder, report: impl Fn(Option<String>) + Send + 'static) -> Saver {
        let (wake, woken) = mpsc::channel();
        let waiting = Waiting::default();
        let shared = waiting.clone();
        thread::spawn(move || {
            folder.sweep();
            keep_writing(&folder, &shared, &woken, report);
        });
        Saver { waiting, wake }
    }

    pub fn save(&self, slot: &SaveSlot) {
        let mut waiting = locked(&self.waiting);
        if !waiting.contains(slot) {
            waiting.push(slot.clone());
        }
        let _ = self.wake.send(None);
    }

    pub fn forget(&self, slot: &SaveSlot) {
        locked(&self.waiting).retain(|other| other != slot);
    }

    /// The saves that the disk does not have yet, the latest played first.
    pub fn waiting(&self) -> Vec<SaveSlot> {
        let mut slots = locked(&self.waiting).clone();
        slots.sort_by_cached_key(|slot| std::cmp::Reverse(slot.played_at()));
        slots
    }

    pub fn flush(&self) {
        let (reply, answer) = mpsc::channel();
        let _ = self.wake.send(Some(reply));
        let _ = answer.recv();
    }
}

fn keep_writing(folder: &Folder, waiting: &Waiting, woken: &Receiver<Wake>, report: impl Fn(Option<String>)) {
    let mut is_failing = false;
    loop {
        let first = match woken.recv_timeout(if is_failing { RETRY_AFTER } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return,
            wake => wake.ok().flatten(),
        };
        // One round serves every move that was made during the last.
        let replies: Vec<Sender<()>> = first.into_iter().chain(woken.try_iter().flatten()).collect();
        let slots = locked(waiting).clone();
        let outcomes: Vec<_> = slots.into_iter().map(|slot| slot.write(folder)).collect();
        locked(waiting).retain(SaveSlot::needs_writing);
        let error = outcomes.iter().find_map(|outcome| outcome.as_ref().err());
        if !outcomes.is_empty() && std::mem::replace(&mut is_failing, error.is_some()) != error.is_some() {
            let place = folder.path().map(|path| format!(" in {}", path.display())).unwrap_or_default();
            report(error.map(|error| format!("This game is not being saved: {error}{place}")));
        }
        replies.into_iter().for_each(|reply| _ = reply.send(()));
    }
}

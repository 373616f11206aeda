//! Holding searches still while the game is paused.
//!
//! Every search often asks whether it is cancelled. During a pause the answer waits, so the search
//! uses no processor and loses none of its work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};

use crate::core::Cancel;

#[derive(Default)]
pub(super) struct Pause(Arc<Gate>);

#[derive(Default)]
struct Gate {
    /// It is outside the lock, so that a search pays next to nothing while play goes on.
    is_shut: AtomicBool,
    lock: Mutex<()>,
    opened: Condvar,
}

impl Pause {
    pub fn set(&self, is_paused: bool) {
        let _lock = self.0.lock.lock();
        if self.0.is_shut.swap(is_paused, Ordering::Relaxed) && !is_paused {
            self.0.opened.notify_all();
        }
    }

    /// A switch whose search stands still during each pause.
    pub fn switch(&self) -> Cancel {
        let gate = self.0.clone();
        Cancel::when(move || {
            let is_shut = || gate.is_shut.load(Ordering::Relaxed);
            if is_shut()
                && let Ok(lock) = gate.lock.lock()
            {
                drop(gate.opened.wait_while(lock, |()| is_shut()));
            }
            false
        })
    }

    #[cfg(test)]
    pub fn is_on(&self) -> bool {
        self.0.is_shut.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_search_gets_no_answer_until_the_pause_ends() {
        let (pause, has_ended) = (Pause::default(), AtomicBool::new(false));
        let switch = pause.switch();
        assert!(!switch.is_cancelled());
        pause.set(true);
        thread::scope(|scope| {
            let search = scope.spawn(|| (switch.is_cancelled(), has_ended.load(Ordering::SeqCst)));
            (0..1000).for_each(|_| thread::yield_now());
            has_ended.store(true, Ordering::SeqCst);
            pause.set(false);
            assert_eq!(search.join().unwrap(), (false, true));
        });
        switch.cancel();
        assert!(switch.is_cancelled());
    }
}

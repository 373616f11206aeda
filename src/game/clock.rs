//! A stopwatch that is told the time.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(elapsed: Duration) -> Clock {
        Clock { banked: elapsed, running_since: None }
    }

    /// In whole milliseconds, which is what a save keeps.
    pub fn elapsed(&self, now: Instant) -> Duration {
        let running = self.running_since.map_or(0, |since| now.saturating_duration_since(since).as_millis());
        self.banked.saturating_add(Duration::from_millis(running as u64))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn run(&mut self, running: bool, now: Instant) {
        if running != self.is_running() {
            *self = Clock { banked: self.elapsed(now), running_since: running.then_some(now) };
        }
    }
}

/// `4:05`, or `1:04:05`.
pub(crate) fn format_time(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

//! A system that is not Unix: its console reports whole events, and it has no job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{self, EnableMouseCapture, Event as Input};

use super::burst::next_burst;
use super::{Turn, event_of};
use crate::tui::app::Event;

pub(super) const ENABLE_MOUSE: EnableMouseCapture = EnableMouseCapture;

/// A console would report the answer to a question, or the marks around a paste, as keys.
pub(super) const HEARS_SEQUENCES: bool = false;

pub(super) struct Signals;

impl Signals {
    pub fn watch(_: Sender<Event>) -> io::Result<Signals> {
        Ok(Signals)
    }

    pub fn wait_for_foreground(&self) -> Turn {
        Turn::Play
    }

    pub fn take_suspend_request(&self) -> bool {
        false
    }
}

pub(super) fn is_foreground() -> bool {
    true
}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}

pub(super) fn watch_input(events: Sender<Event>, _is_answer_owed: bool) -> io::Result<()> {
    thread::spawn(move || {
        let bursts = std::iter::repeat_with(|| next_burst(read)).take_while(|burst| !burst.is_empty());
        bursts
            .flatten()
            .filter_map(event_of)
            .chain([Event::Quit])
            .try_for_each(|event| events.send(event).ok())
    });
    Ok(())
}

/// `None` if nothing comes by the deadline, or the console has gone.
fn read(deadline: Option<Instant>) -> Option<(Input, Instant)> {
    if !deadline.is_none_or(is_input_ready_by) {
        return None;
    }
    Some((event::read().ok()?, Instant::now()))
}

/// Input that is waiting counts even when a busy machine has let the deadline pass.
///
/// Out of time, crossterm looks at only one record of the console. That may be Shift, or part of an
/// Alt code, which is no event, with the rest of a paste behind it.
fn is_input_ready_by(deadline: Instant) -> bool {
    const MOST_RECORDS_OF_A_CHARACTER: usize = 16;
    let poll = || event::poll(deadline.saturating_duration_since(Instant::now())).unwrap_or(false);
    (0..MOST_RECORDS_OF_A_CHARACTER).any(|_| poll())
}

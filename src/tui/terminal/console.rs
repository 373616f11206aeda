//! A system that is not Unix: its console reports whole events, and it has no job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, EnableMouseCapture};

use super::{Turn, event_of};
use crate::tui::app::Event;

pub(super) const ENABLE_MOUSE: EnableMouseCapture = EnableMouseCapture;

/// A console would report the answer to a question as keys.
pub(super) const HEARS_ANSWERS: bool = false;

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
        let inputs = std::iter::from_fn(|| event::read().ok());
        inputs.filter_map(event_of).chain([Event::Quit]).try_for_each(|event| events.send(event).ok())
    });
    Ok(())
}

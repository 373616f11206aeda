//! The game as typed commands and lines of text, for screen readers and scripts.
//!
//! [`table::parse`] turns a line into a value. A [`Dialogue`] makes that a call on the session, and gathers
//! the words for its outcome. Only the loop here writes.

mod branching;
mod coaching;
mod command;
mod console;
mod dialogue;
mod dispatch;
mod drawings;
mod entry;
mod error;
mod examining;
mod games;
mod learning;
mod reading;
mod records;
mod rules;
mod saving;
mod setting;
mod settings;
mod situation;
mod table;
mod words;

use std::io;
use std::time::Instant;

use anyhow::Context;

use self::console::{Console, Event, LONGEST_LINE};
pub(crate) use self::dialogue::Dialogue;
#[cfg(feature = "internals")]
pub(crate) use self::table::parse;
use crate::config::Config;
use crate::session::Opening;
use crate::store::{Folder, Store};

/// Plays until `quit` or the end of input. False if moves were lost.
pub(crate) fn run(config: &Config, opening: Opening) -> anyhow::Result<bool> {
    let mut console = Console::new();
    console.watch_signals()?;
    let store = Store::new(Folder::usual(), console.save_reporter());
    let mut dialogue = Dialogue::new(config, store, console.cancel());
    dialogue.begin(opening);
    let result = converse(&mut dialogue, &mut console);
    // Saving comes first: on a closed pipe or terminal, anything else may fail.
    dialogue.session.set_now(Instant::now());
    let is_saved = dialogue.session.close();
    console.save_reports().for_each(|failure| dialogue.report_saving(failure));
    let _ = console.speak(&dialogue.take_speech());
    match result {
        // Lost moves matter more than why play ended.
        Err(error) if is_saved && error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("play cannot go on")
        }
        _ => Ok(is_saved),
    }
}

fn converse(dialogue: &mut Dialogue, console: &mut Console) -> io::Result<()> {
    while !dialogue.has_quit {
        console.speak(&dialogue.take_speech())?;
        match console.listen()? {
            Event::Line(line) => {
                if !console.attend(|| dialogue.obey(&line)) {
                    console.forget_interrupt();
                }
            }
            Event::LongLine => {
                dialogue.say(format!("That line is over {LONGEST_LINE} bytes, so it was skipped."))
            }
            Event::Saving(failure) => dialogue.report_saving(failure),
            Event::Failed(error) => return Err(error),
            Event::Signal => {}
            Event::End => break,
        }
    }
    Ok(())
}

//! The game as typed commands and lines of text, for screen readers and scripts.
//!
//! [`command::parse`] turns a line into a value, and a [`Session`] carries it out and gathers what
//! there is to say. Only the loop here writes.

mod branching;
mod coaching;
mod collection;
pub(crate) mod command;
mod console;
mod entry;
mod examining;
mod games;
mod reading;
mod session;
mod situation;
mod table;
mod words;

use std::io;

use anyhow::{Context, anyhow};

use self::collection::Collection;
pub(crate) use self::collection::Source;
use self::console::{Console, Event, LONGEST_LINE};
use self::session::{Opener, Session};
use crate::config::Config;
use crate::store::{Folder, Store};

/// Plays until `quit` or the end of input. With no source it resumes the last game.
/// Returns a warning if the game could not be saved.
pub(crate) fn run(
    config: &Config,
    source: Option<Source>,
    index: Option<usize>,
    opener: Opener,
) -> anyhow::Result<Option<String>> {
    let mut console = Console::new();
    let cancel = console.cancel();
    let first = source.map(|source| Collection::read(source, index, &cancel)).transpose();
    let first = first.map_err(|reason| anyhow!(reason))?;
    console.watch_signals()?;
    let store = Store::new(Folder::usual(), console.save_reporter());
    let mut session = Session::new(config, store, cancel, opener);
    session.begin(first);
    let result = converse(&mut session, &mut console);
    // Saving comes first: on a closed pipe or terminal, anything else may fail.
    let saved = session.close();
    console.save_reports().for_each(|failure| session.report_saving(failure));
    let _ = console.speak(&session.take_speech());
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).context("play cannot go on"),
        _ => Ok((!saved).then(|| "the game could not be saved".to_owned())),
    }
}

fn converse(session: &mut Session, console: &mut Console) -> io::Result<()> {
    while !session.has_quit {
        console.speak(&session.take_speech())?;
        match console.listen()? {
            Event::Line(line) => {
                if console.attend(|| session.obey(&line)).is_err() {
                    session.say("Stopped.");
                    console.forget_interrupt();
                }
            }
            Event::LongLine => {
                session.say(format!("That line is over {LONGEST_LINE} bytes, so it was skipped."))
            }
            Event::Saving(failure) => session.report_saving(failure),
            Event::Failed(error) => return Err(error),
            Event::Signal => {}
            Event::End => break,
        }
    }
    Ok(())
}

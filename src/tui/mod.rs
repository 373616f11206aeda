//! The terminal program.
//!
//! One loop reads one channel of events. [`App::update`] changes the state and returns effects,
//! which the loop carries out. The views only read.

mod actions;
mod app;
mod appraisal;
mod collection;
mod explorer;
mod geometry;
mod input;
mod jobs;
mod lesson;
mod new_game;
mod picker;
mod screen;
mod terminal;
mod tour;
mod view;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use self::actions::default_keymap;
use self::app::{App, Effect, Event};
pub(crate) use self::collection::{Collection, OpenError};
use self::jobs::Job;
use self::terminal::Session;
use crate::config::Config;
use crate::store::{Folder, Store};

/// Plays until the user quits. With no collection it resumes the last game.
/// Returns a warning if the game could not be saved.
pub(crate) fn run(config: Config, collection: Option<Collection>) -> anyhow::Result<Option<String>> {
    let (sender, events) = mpsc::channel();
    let saving = sender.clone();
    let store = Store::new(Folder::usual(), move |failure| drop(saving.send(Event::Saving(failure))));
    let mouse = config.mouse;
    let mut app = App::new(config, store, collection);
    terminal::watch_signals(sender.clone())?;
    let mut session = Session::enter(mouse)?;
    terminal::watch_input(sender.clone());
    let result = event_loop(&mut app, &mut session, &events, &sender);
    // Saving comes first: on a closed terminal, anything else may fail.
    let saved = app.close();
    drop(session);
    result?;
    Ok((!saved).then(|| "the game could not be saved".to_owned()))
}

fn event_loop(
    app: &mut App,
    session: &mut Session,
    events: &Receiver<Event>,
    sender: &Sender<Event>,
) -> anyhow::Result<()> {
    /// Events handled between two frames at most, so that a flood of keys still shows.
    const BURST: usize = 256;
    let mut next = session.size()?;
    loop {
        let (mut urgent, mut burst) = (VecDeque::from([next]), events.try_iter().take(BURST));
        while let Some(event) = urgent.pop_front().or_else(|| burst.next()) {
            for effect in app.update(event, Instant::now()) {
                match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Copy(text) => session.copy(&text),
                    Effect::Redraw => {
                        session.reset()?;
                        let _ = sender.send(session.size()?);
                    }
                    Effect::Suspend => {
                        app.flush();
                        session.suspend()?;
                        let _ = sender.send(Event::Focus(true));
                        let _ = sender.send(session.size()?);
                    }
                    Effect::Run(job) => urgent.extend(start(job, sender.clone())),
                }
            }
        }
        session.draw(|frame| view::draw(app, frame))?;
        app.save_changes();
        next = match app.until_next_tick(Instant::now()).map(|wait| events.recv_timeout(wait)) {
            Some(Ok(event)) => event,
            Some(Err(RecvTimeoutError::Timeout)) => Event::Tick,
            Some(Err(RecvTimeoutError::Disconnected)) => Event::Quit,
            None => events.recv().unwrap_or(Event::Quit),
        };
    }
}

/// Starts a job. If the player waits for it, what it says within a frame is returned, to be taken
/// before any keys that were typed ahead: those are meant for its result.
fn start(job: Job, events: Sender<Event>) -> Vec<Event> {
    const FRAME: Duration = Duration::from_millis(16);
    if !job.is_awaited {
        thread::spawn(move || job.run(&|event| drop(events.send(event))));
        return Vec::new();
    }
    let (sender, news) = mpsc::channel();
    thread::spawn(move || job.run(&|event| drop(sender.send(event))));
    let deadline = Instant::now() + FRAME;
    let early =
        std::iter::from_fn(|| news.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok())
            .collect();
    thread::spawn(move || news.into_iter().try_for_each(|event| events.send(event).ok()));
    early
}

#[cfg(test)]
mod tests;

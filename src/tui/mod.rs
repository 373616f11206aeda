//! The terminal program.
//!
//! One loop reads one channel of events. [`App::update`] changes the state and returns effects,
//! which the loop carries out. The views only read.

mod actions;
mod app;
mod appraisal;
mod calendar;
mod chain;
mod decorations;
mod explorer;
mod finish;
mod geometry;
mod input;
mod introduction;
mod jobs;
mod lesson;
mod mouse;
mod new_game;
mod pause;
mod picker;
mod refusals;
mod screen;
mod settings;
mod styles;
mod switching;
pub(crate) mod terminal;
mod tour;
mod touring;
mod ui;
mod view;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use self::actions::Action;
pub(crate) use self::actions::default_keymap;
use self::app::{App, Effect, Event};
use self::jobs::Job;
use self::styles::TerminalColours;
use self::terminal::{ColourAnswer, Tty, Turn};
use crate::config::Config;
use crate::format::text::printable;
use crate::session::Opening;
use crate::store::{Folder, Store};

/// How long the first frame waits for the terminal's colours. A later answer repaints the screen.
const FIRST_FRAME_WAIT: Duration = Duration::from_millis(30);
/// A program that ends this soon after asking waits for the answer, or the shell would get it as typing.
const SLOWEST_ANSWER: Duration = Duration::from_millis(400);

/// Plays until the user quits. False if the game could not be saved.
pub(crate) fn run(config: Config, opening: Opening) -> anyhow::Result<bool> {
    let (sender, events) = mpsc::channel();
    let mut tty = Tty::new(config.mouse, &sender)?;
    if tty.take_over()? == Turn::Quit {
        return Ok(true);
    }
    let asked = tty.listen(sender.clone())?.then(Instant::now);
    let saving = sender.clone();
    let store = Store::new(Folder::usual(), move |failure| drop(saving.send(Event::Saving(failure))));
    let mut app = App::new(config, store, opening);
    app.ui.set_terminal_colours(TerminalColours { depth: tty.depth, ..TerminalColours::default() });
    let early = asked
        .filter(|_| app.ui.config.theme.has_shades() && !app.ui.styles.is_shaded())
        .map_or_else(Vec::new, |asked| events_until_answer(&events, asked + FIRST_FRAME_WAIT));
    let result = event_loop(&mut app, &mut tty, early, &events, &sender);
    // Saving comes first: on a closed terminal, anything else may fail.
    app.session.set_now(Instant::now());
    let is_saved = app.session.close();
    if let Some(asked) = asked.filter(|_| app.ui.styles.terminal().background.is_none()) {
        events_until_answer(&events, asked + SLOWEST_ANSWER);
    }
    drop(tty);
    for line in app.ui.farewell.iter().flat_map(|farewell| farewell.lines()) {
        let _ = writeln!(io::stdout(), "{}", printable(line));
    }
    // Lost moves matter more than a terminal that has gone.
    if is_saved { result.map(|()| true) } else { Ok(false) }
}

/// All that arrives up to the terminal's background, which is the last of its answers, or the deadline.
fn events_until_answer(events: &Receiver<Event>, deadline: Instant) -> Vec<Event> {
    let mut arrived = Vec::new();
    while !matches!(arrived.last(), Some(Event::Colour(ColourAnswer::Background(_))))
        && let Some(wait) = deadline.checked_duration_since(Instant::now())
        && let Ok(event) = events.recv_timeout(wait)
    {
        arrived.push(event);
    }
    arrived
}

/// `early` is what arrived before the first frame.
fn event_loop(
    app: &mut App,
    tty: &mut Tty,
    early: Vec<Event>,
    events: &Receiver<Event>,
    sender: &Sender<Event>,
) -> anyhow::Result<()> {
    /// Events handled between two frames at most, so that a flood of keys still shows.
    const BURST: usize = 256;
    // The answers go ahead of the keys, since one of those may end the program.
    let (answers, others): (Vec<_>, Vec<_>) =
        early.into_iter().partition(|it| matches!(it, Event::Colour(_)));
    let mut waiting: VecDeque<Event> = answers.into_iter().chain(others).collect();
    loop {
        waiting.extend(events.try_iter().take(BURST));
        tty.resized()?.into_iter().for_each(|resize| waiting.push_front(resize));
        while let Some(ready) = waiting.iter().position(|event| !app.jobs.must_wait(event))
            && let Some(event) = waiting.remove(ready)
        {
            // The signal comes with a tick, and so waits its turn as the key would.
            if matches!(event, Event::Tick) && tty.take_suspend_request() {
                Action::Suspend.run(app);
            }
            for effect in app.update(event, Instant::now()) {
                match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Press(keys) => {
                        keys.into_iter().rev().for_each(|key| waiting.push_front(Event::Key(key)))
                    }
                    Effect::Copy(text) => tty.copy(&text),
                    Effect::SetMouse(is_on) => tty.set_mouse(is_on),
                    Effect::AskForColours => tty.ask_for_colours(),
                    Effect::Redraw => {
                        if tty.take_over()? == Turn::Quit {
                            return Ok(());
                        }
                        waiting.extend(tty.resized()?);
                    }
                    Effect::Suspend => {
                        app.session.flush();
                        if tty.suspend()? == Turn::Quit {
                            return Ok(());
                        }
                        waiting.extend(tty.resized()?.into_iter().chain([Event::Focus(true)]));
                    }
                    Effect::Run(job) => {
                        start(job, sender.clone()).into_iter().rev().for_each(|it| waiting.push_front(it))
                    }
                }
            }
        }
        tty.draw(|frame| view::draw(app, frame))?;
        // After the frame, so as not to delay it.
        app.session.save_changes();
        let next = match app.until_next_tick(Instant::now()).map(|wait| events.recv_timeout(wait)) {
            Some(Ok(event)) => event,
            Some(Err(RecvTimeoutError::Timeout)) => Event::Tick,
            Some(Err(RecvTimeoutError::Disconnected)) => Event::Quit,
            None => events.recv().unwrap_or(Event::Quit),
        };
        waiting.push_back(next);
    }
}

/// Starts a job. If the player waits for it, what it says within a frame is returned, to be taken
/// before any keys that were typed ahead: those are meant for its result.
fn start(job: Job, events: Sender<Event>) -> Vec<Event> {
    const FRAME: Duration = Duration::from_millis(16);
    if job.kind.label().is_none() {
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

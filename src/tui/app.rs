//! The state of the program, and what every change to it has in common.

use std::time::{Duration, Instant};

use crossterm::event::MouseEvent;
use ratatui::layout::Size;

use super::actions::Action;
use super::geometry::Geometry;
use super::jobs::{Delivery, Job, JobId, Jobs};
use super::screen::Screen;
use super::settings;
use super::styles::TerminalColours;
use super::terminal::ColourAnswer;
use super::ui::{Message, News, Ui};
use crate::config::{Config, Key, Role};
use crate::core::{Cancel, Digit};
use crate::game::{Game, Position};
use crate::session::{Opening, Refusal, Session};
use crate::store::{Place, Store};

pub(super) enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    Resize(u16, u16),
    Focus(bool),
    #[cfg_attr(not(unix), expect(dead_code))]
    Colour(ColourAnswer),
    Tick,
    /// The process has been continued after a stop.
    #[cfg(unix)]
    Continued,
    Job(JobId, Delivery),
    JobEnded(JobId),
    /// Saving has started to fail for this reason, or works again.
    Saving(Option<String>),
    Quit,
}

pub(super) enum Effect {
    Run(Job),
    /// Keys that came in one event. Each is an event of its own, since it may have to wait for a job.
    Press(Vec<Key>),
    Copy(String),
    AskForColours,
    SetMouse(bool),
    Redraw,
    Suspend,
    Quit,
}

pub(super) struct App {
    /// Whatever may move goes through [`App::change`] or [`App::attempt`].
    pub session: Session,
    pub ui: Ui,
    pub jobs: Jobs,
}

impl App {
    pub fn new(config: Config, store: Store, opening: Opening) -> App {
        let session = Session::new(store, settings::note_assists(&config));
        let mut app = App { session, ui: Ui::new(config), jobs: Jobs::default() };
        // There is no frame to hold up yet, so these need no jobs.
        app.ui.is_new_player = app.session.claim_welcome();
        let first = app.session.begin(opening).run(&Cancel::new(), &|_| {});
        if let Some(arrival) = app.attempt(|session| Ok(session.take(first?))) {
            app.arrive(arrival);
        }
        if app.ui.message.is_none() && !app.ui.config.keymap.displaced.is_empty() {
            app.warn(format!("In your settings, {}.", app.ui.config.keymap.displaced.join("; ")));
        }
        app
    }

    /// It never writes to the disk, or waits for it to be written: jobs and the saver do that.
    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.session.set_now(now);
        let colours = self.ui.styles.terminal();
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse, now),
            Event::Paste(text) => self.paste(text),
            Event::Resize(width, height) => {
                self.ui.size = Size::new(width, height);
                self.reveal();
            }
            Event::Focus(is_focused) => {
                self.ui.is_focused = is_focused;
                // The terminal may have gone from light to dark while the player was away.
                if is_focused && colours.background.is_some() {
                    self.request(Effect::AskForColours);
                }
            }
            Event::Colour(answer) => self.ui.set_terminal_colours(match answer {
                ColourAnswer::Foreground(it) => TerminalColours { foreground: Some(it), ..colours },
                ColourAnswer::Background(it) => TerminalColours { background: Some(it), ..colours },
            }),
            Event::Tick => {}
            #[cfg(unix)]
            Event::Continued => self.request(Effect::Redraw),
            Event::Job(id, delivery) if self.jobs.is_wanted(id) => delivery(self),
            Event::Job(..) => {}
            Event::JobEnded(id) => self.jobs.ended(id),
            Event::Saving(failure) => {
                self.ui.is_saving_broken = failure.is_some();
                failure.into_iter().for_each(|failure| self.warn(failure));
            }
            Event::Quit => self.request(Effect::Quit),
        }
        self.settle();
        self.jobs.take_effects()
    }

    /// Brings the clock, the background work, the scrolling and the save into line with whatever just happened.
    fn settle(&mut self) {
        let is_paused = matches!(self.ui.screen, Screen::Paused);
        self.session.set_player_present(self.ui.is_focused && !is_paused);
        self.jobs.pause.set(is_paused);
        self.appraise();
        self.explore();
        self.find_room_for_introduction();
        if let Some(geometry) = Geometry::of(self).filter(|_| !self.ui.tools.is_scrolled_by_hand) {
            // A slide has chosen the view, which then moves only to keep the cursor in it.
            let around = usize::from(self.tour().is_none());
            self.ui.tools.scroll = geometry.showing(self.ui.tools.cursor, around).scroll();
        }
        self.session.set_place(Place { cursor: self.ui.tools.cursor, marking: self.ui.tools.mode.marking() });
    }

    /// How long until the time on the screen changes. `None` if it will not.
    pub fn until_next_tick(&self, now: Instant) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.game().time(now).subsec_nanos().into());
        (self.ui.config.timer && self.game().is_clock_running()).then(|| Duration::from_secs(1) - into_second)
    }

    /// Calls on the session, and drops all that was about the old position if that changes it.
    pub fn change<T>(&mut self, call: impl FnOnce(&mut Session) -> T) -> T {
        let revision = self.session.revision();
        let outcome = call(&mut self.session);
        if self.session.revision() != revision {
            self.ui.news = News::default();
            self.jobs.position_changed();
            if let Some(reason) = self.session.dead_end() {
                self.conclude(Role::Warning, format!("Dead end: {reason}."));
            }
            self.doubt_finish();
            self.compare_finish();
            self.answer_drill();
        }
        outcome
    }

    /// As [`App::change`], for a call that can be refused. The refusal is shown.
    pub fn attempt<T>(&mut self, call: impl FnOnce(&mut Session) -> Result<T, Refusal>) -> Option<T> {
        self.change(call).map_err(|refusal| self.refuse(&refusal)).ok()
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn position(&self) -> &Position {
        self.session.position()
    }

    /// Whether the puzzle has any rule beyond its rows, columns, boxes and diagonals.
    pub fn is_variant(&self) -> bool {
        !self.position().board().extra_rules().is_empty() || self.session.has_unchecked_rule()
    }

    pub fn symbol(&self, digit: Digit) -> char {
        self.session.symbol(digit)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.ui.config.keymap.keys(action.name())
    }

    /// The first key of an action, for a message that mentions it.
    pub fn key_for(&self, action: Action) -> String {
        self.keys(action)
            .first()
            .map_or_else(|| format!("\"{}\" in the palette", action.name()), Key::to_string)
    }

    /// What to type for an action: its first key, or else its name in the palette, as in `:review`.
    pub fn keys_to_type(&self, action: Action) -> String {
        let first = |action: Action| self.keys(action).first().map(Key::to_string);
        first(action).unwrap_or_else(|| first(Action::Palette).unwrap_or_default() + action.name())
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.ui.message = Some(Message { text: text.into(), role: None });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.ui.message = Some(Message { text: text.into(), role: Some(Role::Warning) });
    }

    /// Shows something until the next move.
    pub fn conclude(&mut self, role: Role, text: impl Into<String>) {
        self.ui.message = None;
        self.ui.news.answer = Some(Message { text: text.into(), role: Some(role) });
    }
}

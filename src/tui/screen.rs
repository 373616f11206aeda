//! What has the keyboard: the board, or one pop-up.

use std::sync::Arc;

use super::app::App;
use super::calendar::Calendar;
use super::new_game::NewGame;
use super::picker::Picker;
use super::tour::Tour;
use crate::config::Role;

pub(super) enum Screen {
    Board,
    Paused,
    Confirm(Confirm),
    Prompt(Prompt),
    Picker(Picker),
    Page(Page),
    Tour(Tour),
    NewGame(NewGame),
    Calendar(Calendar),
    /// With the place of one among [`Setting::ALL`](crate::config::Setting::ALL).
    Settings {
        selected: usize,
    },
    /// The puzzles of a file, with any number that is being typed to jump to one.
    Collection {
        selected: usize,
        typed: String,
    },
}

/// A question in the status line. Enter says yes, and any other key says no.
pub(super) struct Confirm {
    pub topic: Topic,
    pub question: String,
    pub yes: Box<dyn FnOnce(&mut App)>,
}

pub(super) enum Topic {
    /// While this is asked, quitting goes ahead without asking again.
    UnsavedGames,
    /// Saying no goes back to the prompt that named the file.
    Overwriting(Prompt),
    Other,
}

/// Something to type in the status line.
#[derive(Clone)]
pub(super) struct Prompt {
    pub asking: Asking,
    pub label: String,
    /// What Enter takes while nothing is typed.
    pub suggestion: String,
    pub text: String,
    /// Why the last answer would not do.
    pub error: Option<String>,
    pub accept: Accept,
}

/// A job that writes a file carries its prompt to another thread and back.
type Accept = Arc<dyn Fn(&mut App, Prompt) + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asking {
    Path,
    /// The number or the digits of a rule.
    Value,
}

impl Prompt {
    pub fn name(&self) -> &str {
        Some(self.text.trim()).filter(|text| !text.is_empty()).unwrap_or(&self.suggestion)
    }
}

/// A piece of a line of a page.
pub(super) type Piece = (Option<Role>, String);

/// Text to read and scroll.
pub(super) struct Page {
    pub title: &'static str,
    pub lines: PageLines,
    pub scroll: usize,
}

/// They are worked out for each frame, since the window may have changed its width.
type PageLines = Box<dyn Fn(&App) -> Vec<Vec<Piece>>>;

impl Page {
    pub fn fitted(title: &'static str, lines: impl Fn(&App) -> Vec<Vec<Piece>> + 'static) -> Page {
        Page { title, lines: Box::new(lines), scroll: 0 }
    }
}

impl App {
    pub(super) fn confirm(&mut self, question: String, yes: impl FnOnce(&mut App) + 'static) {
        self.ui.screen = Screen::Confirm(Confirm { topic: Topic::Other, question, yes: Box::new(yes) });
    }

    pub(super) fn ask_for_path(
        &mut self,
        label: &'static str,
        suggestion: &'static str,
        accept: fn(&mut App, Prompt),
    ) {
        self.ui.screen = Screen::Prompt(Prompt {
            asking: Asking::Path,
            label: label.to_owned(),
            suggestion: suggestion.to_owned(),
            text: String::new(),
            error: None,
            accept: Arc::new(accept),
        });
    }

    /// Keeps a prompt open after an error, or the next name would be played as keys on the board.
    pub(super) fn ask_again(&mut self, prompt: Prompt, error: String) {
        match self.ui.screen {
            Screen::Board => self.ui.screen = Screen::Prompt(Prompt { error: Some(error), ..prompt }),
            // The player has gone on to something else while a page was being made.
            _ => self.conclude(Role::Warning, error),
        }
    }

    pub(super) fn show_page(&mut self, title: &'static str, lines: Vec<Vec<Piece>>) {
        self.ui.screen = Screen::Page(Page::fitted(title, move |_| lines.clone()));
    }
}

//! What has the keyboard: the board, or one pop-up.

use super::app::App;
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
    Other,
}

/// A path to type in the status line.
pub(super) struct Prompt {
    pub label: String,
    pub text: String,
    pub accept: fn(&mut App, &str),
}

/// A piece of a line of a page.
pub(super) type Piece = (Option<Role>, String);

/// Text to read and scroll.
pub(super) struct Page {
    pub title: &'static str,
    pub lines: Vec<Vec<Piece>>,
    pub scroll: usize,
}

impl App {
    pub(super) fn confirm(&mut self, question: String, yes: impl FnOnce(&mut App) + 'static) {
        self.ui.screen = Screen::Confirm(Confirm { topic: Topic::Other, question, yes: Box::new(yes) });
    }

    pub(super) fn show_page(&mut self, title: &'static str, lines: Vec<Vec<Piece>>) {
        self.ui.screen = Screen::Page(Page { title, lines, scroll: 0 });
    }
}

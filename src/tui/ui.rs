//! What the screen shows and how the player is working. None of it is saved.

use std::collections::BTreeSet;

use ratatui::layout::Size;

use super::explorer::Explorer;
use super::screen::Screen;
use super::styles::{Styles, TerminalColours};
use super::tour::{Offer, Tour};
use crate::config::{Config, Key, Role, Theme};
use crate::core::{Board, Coord, Digit, Symmetry};
use crate::game::Colour;
use crate::session::{Appraisal, BestTime, PuzzleRequest};

pub(super) struct Ui {
    pub config: Config,
    pub styles: Styles,
    pub size: Size,
    pub is_focused: bool,
    pub screen: Screen,
    /// They start afresh with each game.
    pub tools: Tools,
    /// It goes with the next move.
    pub news: News,
    /// It goes with the next key.
    pub message: Option<Message>,
    /// It goes with the next key too, but no later message takes its place.
    pub notice: Option<String>,
    pub is_saving_broken: bool,
    /// What was last asked of the generator, even if that gave no puzzle.
    pub request: Option<PuzzleRequest>,
    /// The key that is being handled.
    pub key: Option<Key>,
    /// What to print once the screen has been left.
    pub farewell: Option<String>,
}

pub(super) struct Message {
    pub text: String,
    pub role: Option<Role>,
}

#[derive(Default)]
pub(super) struct Tools {
    pub cursor: Coord,
    /// The top left cell in view, on a board that is larger than the window.
    pub scroll: Coord,
    pub selection: Selection,
    pub mode: Mode,
    pub awaiting: Option<Awaiting>,
    /// Whether the next digit for the board starts a what-if branch, whatever keys come before it.
    pub starts_branch: bool,
    pub focus: Option<Digit>,
    pub last_colour: Option<Colour>,
    pub explorer: Explorer,
    pub appraisal: Known<Option<Appraisal>>,
}

#[derive(Default, PartialEq)]
pub(super) struct Selection {
    pub cells: BTreeSet<Coord>,
    /// Whether moving the cursor adds to it.
    pub is_growing: bool,
}

/// What a typed value puts on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    #[default]
    Digits,
    Notes,
    /// The mode of a draft, with the pattern that the givens are being set in.
    Givens(Symmetry),
}

/// What the next value that is typed is for, when it is not for the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Awaiting {
    Colour,
    Focus,
}

/// What has been learnt about the position.
#[derive(Default)]
pub(super) struct News {
    pub answer: Option<Message>,
    pub overlay: Overlay,
    /// For a finished game, once it is known.
    pub best_time: Option<BestTime>,
}

/// What is drawn over the board.
#[derive(Default)]
pub(super) enum Overlay {
    #[default]
    None,
    Wrong(Vec<Coord>),
    Hint(Box<Tour>),
    Offer(Offer),
}

/// What jobs have found out about one board. Moves that leave that board as it is do not spoil it.
#[derive(Default)]
pub(super) struct Known<T> {
    pub subject: Option<Board>,
    pub value: T,
}

impl<T: Default> Known<T> {
    /// Forgets what is about any other board. True if it did, so that there is work to start.
    pub fn turn_to(&mut self, board: &Board) -> bool {
        let is_stale = self.subject.as_ref().is_none_or(|subject| !subject.is_same_puzzle(board));
        if is_stale {
            *self = Known { subject: Some(board.clone()), value: T::default() };
        }
        is_stale
    }

    /// `None` if nothing is being found out.
    pub fn get(&self) -> Option<&T> {
        self.subject.as_ref().map(|_| &self.value)
    }
}

impl Tools {
    /// The cells that an action applies to: the selection, or else the cursor's.
    pub fn targets(&self) -> Vec<Coord> {
        match self.selection.cells.is_empty() {
            true => vec![self.cursor],
            false => self.selection.cells.iter().copied().collect(),
        }
    }

    pub fn symmetry(&self) -> Symmetry {
        match self.mode {
            Mode::Givens(symmetry) => symmetry,
            _ => Symmetry::None,
        }
    }
}

impl Ui {
    pub fn new(config: Config) -> Ui {
        Ui {
            styles: Styles::new(&config.theme, TerminalColours::default()),
            config,
            size: Size::ZERO,
            is_focused: true,
            screen: Screen::Board,
            tools: Tools::default(),
            news: News::default(),
            message: None,
            notice: None,
            is_saving_broken: false,
            request: None,
            key: None,
            farewell: None,
        }
    }

    pub fn set_terminal_colours(&mut self, colours: TerminalColours) {
        self.styles = Styles::new(&self.config.theme, colours);
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.styles = Styles::new(&theme, self.styles.terminal());
        self.config.theme = theme;
    }
}

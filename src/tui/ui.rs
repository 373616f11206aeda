//! What the screen shows and how the player is working. Only the cursor and the mode are saved.

use std::rc::Rc;

use ratatui::layout::Size;

use super::actions::Action;
use super::explorer::Explorer;
use super::mouse::Click;
use super::screen::Screen;
use super::styles::{Styles, TerminalColours};
use super::tour::{Offer, Tour};
use crate::config::{Config, Key, Role};
use crate::core::{Board, Coord, DiagonalRule, Digit, Kind, Rule, Symmetry};
use crate::game::{Colour, MarkKind};
use crate::session::{Appraisal, BestTime, PuzzleRequest, Standings};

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
    pub last_click: Option<Click>,
    /// Which puzzles are solved, as of when a list of them was last opened.
    pub standings: Rc<Standings>,
    /// True from the start of the first run of all until the first key on the board.
    pub is_new_player: bool,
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
    /// The view stays where the wheel has put it, with the cursor in it or not, until a key or a click.
    pub is_scrolled_by_hand: bool,
    pub selection: Selection,
    pub mode: Mode,
    pub awaiting: Option<Awaiting>,
    /// Whether the next digit for the board starts a what-if branch, whatever keys come before it.
    pub starts_branch: bool,
    pub focus: Option<Digit>,
    /// Whether the cells with two candidates, and the focused digit's strong links, are lit.
    pub lights_pairs: bool,
    pub lights_links: bool,
    /// Whether the panel has the rules in words, which it does until the first key on the board.
    pub introduces_rules: bool,
    pub last_colour: Option<Colour>,
    /// The kind of rule that the setter chose last.
    pub last_kind: Option<&'static Kind>,
    /// What the key before this one did on the board.
    pub last_action: Option<Action>,
    pub explorer: Explorer,
    pub appraisal: Known<Option<Appraisal>>,
    /// The puzzle's own rule, while the one that the player has switched to leaves no solution.
    pub rule_to_go_back_to: Option<DiagonalRule>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Selection {
    /// Each once, in the order in which they were selected, which a line follows.
    pub cells: Vec<Coord>,
    pub on_move: OnMove,
    /// Whether the last step was from the last cell back to the first.
    pub is_loop: bool,
    /// Whether a drag has only clipped the last cell so far.
    pub is_last_brushed: bool,
    /// The rule whose cells these are to become.
    pub reshaped: Option<Rule>,
}

/// What moving the cursor does to the selection.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum OnMove {
    #[default]
    Ends,
    Grows,
    /// Cells are being picked one by one.
    Stays,
}

impl Selection {
    /// False if the cell was selected already.
    pub fn add(&mut self, cell: Coord) -> bool {
        let is_new = !self.cells.contains(&cell);
        self.cells.extend(is_new.then_some(cell));
        self.is_loop &= !is_new;
        is_new
    }

    pub fn remove(&mut self, cell: Coord) {
        self.cells.retain(|&other| other != cell);
        self.is_loop = false;
    }

    /// Adds both ends of a step.
    pub fn walk(&mut self, from: Coord, to: Coord) {
        self.add(from);
        self.add(to);
        if from != to {
            self.is_loop = matches!(self.cells[..], [first, _, .., last] if (last, first) == (from, to));
        }
    }

    /// Once cells that were picked have been used, the next move starts afresh with no need for Esc.
    pub fn let_go(&mut self) {
        if self.on_move == OnMove::Stays {
            self.on_move = OnMove::Ends;
        }
    }
}

/// What a typed value puts on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    #[default]
    Digits,
    Marks(MarkKind),
    /// The mode of a draft, with the pattern that the givens are being set in.
    Givens(Symmetry),
}

impl Mode {
    pub fn marking(self) -> Option<MarkKind> {
        if let Mode::Marks(kind) = self { Some(kind) } else { None }
    }
}

/// What the next value that is typed is for, when it is not for the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Awaiting {
    /// The colour of some cells, or of this candidate in them.
    Colour(Option<Digit>),
    NoteToColour,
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
    pub fn targets_in_order(&self) -> Vec<Coord> {
        match self.selection.cells[..] {
            [] => vec![self.cursor],
            // One cell is picked to be marked with another, which is then the cursor's.
            [only] if self.selection.on_move == OnMove::Stays && only != self.cursor => {
                vec![only, self.cursor]
            }
            _ => self.selection.cells.clone(),
        }
    }

    /// The same cells in reading order, for an action that lets go of them.
    pub fn take_targets(&mut self) -> Vec<Coord> {
        let mut cells = self.targets_in_order();
        if !self.selection.cells.is_empty() {
            self.selection.cells.clone_from(&cells);
        }
        self.selection.let_go();
        cells.sort_unstable();
        cells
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
            last_click: None,
            standings: Rc::default(),
            is_new_player: false,
            farewell: None,
        }
    }

    pub fn set_terminal_colours(&mut self, colours: TerminalColours) {
        self.styles = Styles::new(&self.config.theme, colours);
    }

    /// For when the theme may have changed.
    pub fn restyle(&mut self) {
        self.set_terminal_colours(self.styles.terminal());
    }
}

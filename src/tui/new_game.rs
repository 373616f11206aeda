//! The dialog that asks the generator for a puzzle.

use super::actions::{Action, editing, generating};
use super::app::App;
use super::screen::Screen;
use crate::core::{DiagonalRule, Level, Symmetry};
use crate::session::PuzzleRequest;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Level,
    Size,
    Diagonal,
    Symmetry,
}

impl Field {
    pub const ALL: [Field; 4] = [Field::Level, Field::Size, Field::Diagonal, Field::Symmetry];
}

pub(super) struct NewGame {
    pub request: PuzzleRequest,
    pub field: Field,
}

/// The choice that is `by` places on from `current`, going round at the ends.
pub(super) fn turn<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(at as isize + by).rem_euclid(choices.len() as isize) as usize]
}

impl NewGame {
    /// The other ways to a new game, which the dialog names.
    pub const OTHER_WAYS: [Action; 3] = [Action::Daily, Action::Calendar, Action::Practice];

    pub fn go_to(&mut self, place: usize) {
        self.field = Field::ALL[place];
    }

    pub fn name_and_value(&self, field: Field) -> (&'static str, String) {
        match field {
            Field::Level => ("Level", self.request.level.to_string()),
            Field::Size => ("Size", self.request.shape.to_string()),
            Field::Diagonal => ("Diagonal", self.request.diagonal.to_string()),
            Field::Symmetry => ("Symmetry", self.request.symmetry.to_string()),
        }
    }

    /// What the value under the cursor means.
    pub fn explanation(&self) -> &'static str {
        match (self.field, self.request.level) {
            (Field::Level, Level::Easy) => "Scanning is enough.",
            (Field::Level, Level::Medium) => "Closer looking, and still no notes.",
            (Field::Level, Level::Hard) => "Notes, with pairs, triples and wings.",
            (Field::Level, Level::Expert) => "Uniqueness and chains.",
            (Field::Level, _) => "Forcing chains.",
            (Field::Size, _) => "The common sizes come first.",
            (Field::Diagonal, _) => self.request.diagonal.meaning(),
            (Field::Symmetry, _) => "The pattern that the clues make.",
        }
    }

    fn change(&mut self, by: isize) {
        let request = &mut self.request;
        match self.field {
            Field::Level => request.level = turn(&Level::ALL, request.level, by),
            Field::Size => request.shape = turn(&editing::shapes(), request.shape, by),
            Field::Diagonal => request.diagonal = turn(&DiagonalRule::ALL, request.diagonal, by),
            Field::Symmetry => request.symmetry = turn(&Symmetry::ALL, request.symmetry, by),
        }
    }
}

impl App {
    pub(super) fn press_in_dialog(&mut self, mut dialog: NewGame, action: Option<Action>) {
        match action {
            Some(Action::Accept | Action::Generate) => return generating::generate(self, dialog.request),
            Some(action) if action == Action::Palette || NewGame::OTHER_WAYS.contains(&action) => {
                return action.run(self);
            }
            Some(Action::Quit) => return,
            Some(Action::Down | Action::NextEmpty) => dialog.field = turn(&Field::ALL, dialog.field, 1),
            Some(Action::Up | Action::PreviousEmpty) => dialog.field = turn(&Field::ALL, dialog.field, -1),
            Some(Action::Right | Action::Notes) => dialog.change(1),
            Some(Action::Left) => dialog.change(-1),
            _ => {}
        }
        self.ui.screen = Screen::NewGame(dialog);
    }
}

//! The dialog that orders a puzzle from the generator.

use super::actions::{self, editing, generating};
use super::app::App;
use super::screen::Screen;
use crate::core::{DiagonalRule, Level, Symmetry};
use crate::game::fresh::Order;

const FIELDS: usize = 4;

pub(super) struct NewGame {
    pub order: Order,
    pub field: usize,
}

/// The choice that is `by` places on from `current`, going round at the ends.
pub(super) fn turn<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(at as isize + by).rem_euclid(choices.len() as isize) as usize]
}

impl NewGame {
    pub fn fields(&self) -> [(&'static str, String); FIELDS] {
        let Order { level, shape, diagonal, symmetry } = self.order;
        [
            ("Level", level.to_string()),
            ("Size", shape.to_string()),
            ("Diagonal", diagonal.to_string()),
            ("Symmetry", symmetry.to_string()),
        ]
    }

    /// What the value under the cursor means.
    pub fn explanation(&self) -> &'static str {
        match (self.field, self.order.level, self.order.diagonal) {
            (0, Level::Easy, _) => "Scanning is enough.",
            (0, Level::Medium, _) => "Closer looking, and still no notes.",
            (0, Level::Hard, _) => "Notes, with pairs, triples and wings.",
            (0, Level::Expert, _) => "Uniqueness and chains.",
            (0, ..) => "Forcing chains.",
            (1, ..) => "The common sizes come first.",
            (2, _, rule) => rule.meaning(),
            _ => "The pattern that the clues make.",
        }
    }

    fn change(&mut self, by: isize) {
        let order = &mut self.order;
        match self.field {
            0 => order.level = turn(&Level::ALL, order.level, by),
            1 => order.shape = turn(&editing::shapes(), order.shape, by),
            2 => order.diagonal = turn(&DiagonalRule::ALL, order.diagonal, by),
            _ => order.symmetry = turn(&Symmetry::ALL, order.symmetry, by),
        }
    }
}

impl App {
    pub(super) fn press_in_dialog(&mut self, mut dialog: NewGame, action: Option<&str>) {
        match action {
            Some("accept" | "generate") => return generating::order(self, dialog.order),
            Some("palette") => return actions::run(self, "palette"),
            Some("quit") => return,
            Some("down" | "next-empty") => dialog.field = (dialog.field + 1) % FIELDS,
            Some("up" | "previous-empty") => dialog.field = (dialog.field + FIELDS - 1) % FIELDS,
            Some("right" | "notes") => dialog.change(1),
            Some("left") => dialog.change(-1),
            _ => {}
        }
        self.screen = Screen::NewGame(dialog);
    }
}

//! Putting digits and notes on the board, and taking them back.

use super::session::Session;
use crate::core::{Coord, DiagonalRule, Digit, DigitSet};
use crate::game::Move;

impl Session {
    /// Says so if a cell is a given.
    pub fn refuses(&mut self, cell: Coord) -> bool {
        let is_given = self.position().square(cell).given;
        if is_given {
            self.say(format!("{cell} is a given, so it cannot be changed."));
        }
        is_given
    }

    pub fn enter(&mut self, cell: Coord, digit: Digit) {
        if !self.refuses(cell) {
            self.play(self.position().enter(cell, digit, self.assists.clear_notes));
            self.read_cell(cell);
        }
    }

    pub fn clear(&mut self, cell: Coord) {
        if !self.refuses(cell) {
            self.play(self.position().clear(&[cell]));
            self.read_cell(cell);
        }
    }

    pub fn note(&mut self, cell: Coord, digits: DigitSet) {
        if self.position().square(cell).digit.is_some() {
            return self.say(format!("{cell} is filled. Notes go in blank cells."));
        }
        // Each toggle holds the cell's whole contents, so the last is one move that makes them all.
        let (mut after, mut last) = (self.position().clone(), None);
        for digit in digits {
            let toggle = after.toggle_note(&[cell], digit);
            after.apply(&toggle);
            last = Some(toggle);
        }
        if let Some(action) = last {
            self.play(action);
        }
        self.read_cell(cell);
    }

    pub fn fill_notes(&mut self) {
        let cells: Vec<Coord> = self.position().shape().coords().collect();
        match self.play(self.position().fill_notes(&cells)) {
            true => self.say("The candidates are noted."),
            false => self.say("The notes are up to date."),
        }
    }

    /// The move that led to this position, in words.
    fn last_move(&self) -> String {
        let history = self.game.history();
        history.step(history.current()).map(|step| step.action.describe(self.alphabet())).unwrap_or_default()
    }

    pub fn undo(&mut self) {
        let undone = self.last_move();
        if !self.game.undo() {
            return self.say("Nothing to undo.");
        }
        self.position_changed();
        self.say(format!("Undone: {undone}."));
    }

    pub fn redo(&mut self) {
        if !self.game.redo() {
            return self.say("Nothing to redo.");
        }
        self.position_changed();
        self.say(format!("Redone: {}.", self.last_move()));
    }

    pub fn restart(&mut self) {
        match self.play(self.position().restart()) {
            true => self.say("Restarted. Type undo to take that back."),
            false => self.say("There is nothing to clear."),
        }
    }

    pub fn set_rule(&mut self, rule: DiagonalRule) {
        // Setting it again would forget a diagonal that a hint has ruled out.
        if rule != self.position().board().diagonal() {
            self.play(Move::rule(rule));
        }
        self.read_rule();
    }
}

//! Putting digits on the board, and taking moves back.

use super::refusal::unless;
use super::{Refusal, Session};
use crate::core::{Board, Coord, DiagonalRule, Digit};
use crate::game::{MarkKind, Move, NodeId};

impl Session {
    /// In a draft the digit is a given.
    pub fn enter(&mut self, cell: Coord, digit: Digit) -> Result<(), Refusal> {
        if self.game.is_draft() {
            self.set_givens(&[(cell, Some(digit))]);
            return Ok(());
        }
        unless(!self.position().square(cell).given, Refusal::Given(cell))?;
        self.play(self.position().enter(cell, digit, self.note_assists.clears));
        Ok(())
    }

    /// Takes off the entries, or else the marks, those of the kind `first` before the others, or else
    /// the colours. In a draft it takes the givens.
    pub fn clear(&mut self, cells: &[Coord], first: MarkKind) -> Result<(), Refusal> {
        if self.game.is_draft() {
            self.set_givens(&cells.iter().map(|&cell| (cell, None)).collect::<Vec<_>>());
        } else if !self.play(self.position().clear(cells, first))
            && let [given, ..] = *cells
            && cells.iter().all(|&cell| self.position().square(cell).given)
        {
            return Err(Refusal::Given(given));
        }
        Ok(())
    }

    /// Gives the node of the move that it took back.
    pub fn undo(&mut self) -> Result<NodeId, Refusal> {
        let undone = self.game.history().current();
        unless(self.game.undo(), Refusal::NothingToUndo)?;
        self.position_changed();
        Ok(undone)
    }

    pub fn redo(&mut self) -> Result<NodeId, Refusal> {
        unless(self.game.redo(), Refusal::NothingToRedo)?;
        self.position_changed();
        Ok(self.game.history().current())
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.game.go_to(node);
        self.position_changed();
    }

    pub fn restart(&mut self) -> Result<(), Refusal> {
        unless(self.play(self.position().restart()), Refusal::NothingToClear)
    }

    /// Takes on the givens, the boxes and all the rules of a board, as one move. False if nothing changed.
    pub fn set_clues(&mut self, clues: &Board) -> bool {
        clues.size() == self.position().shape().size() && self.play(self.position().set_clues(clues))
    }

    pub fn set_diagonal(&mut self, rule: DiagonalRule) -> Result<(), Refusal> {
        self.outside_drills()?;
        // Setting it again would forget a diagonal that a hint has ruled out.
        if rule != self.position().board().diagonal() {
            self.play(Move::rule(rule));
        }
        Ok(())
    }
}

//! Putting digits, notes and colours on the board, and taking them back.

use super::dialogue::Dialogue;
use crate::core::{Coord, DiagonalRule, Digit, House};
use crate::game::{Colour, NodeId};
use crate::session::{Refusal, Session};

impl Dialogue {
    /// Makes a move, and reads back the cell that it was made in.
    pub(super) fn change_cell(
        &mut self,
        cell: Coord,
        change: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        change(&mut self.session).map(|()| self.read_cell(cell))
    }

    pub(super) fn paint(&mut self, cell: Coord, colour: Option<Colour>) {
        self.session.paint(&[cell], colour);
        self.read_cell(cell);
    }

    pub(super) fn wipe_colours(&mut self) -> Result<(), Refusal> {
        self.session.wipe_colours().map(|()| self.say("The colours are wiped."))
    }

    pub(super) fn type_row(&mut self, row: usize, digits: Vec<Option<Digit>>) -> Result<(), Refusal> {
        if !self.game().is_draft() {
            return Err(Refusal::NotDrafting);
        }
        self.session.set_givens(&(0..).map(|col| Coord::at(row, col)).zip(digits).collect::<Vec<_>>());
        self.read_house(House::Row(row));
        Ok(())
    }

    pub(super) fn fill_notes(&mut self) -> Result<(), Refusal> {
        self.session.fill_notes(&[]).map(|()| self.say("The candidates are noted."))
    }

    pub(super) fn retrace(
        &mut self,
        verb: &str,
        go: fn(&mut Session) -> Result<NodeId, Refusal>,
    ) -> Result<(), Refusal> {
        go(&mut self.session).map(|node| self.say(format!("{verb}: {}.", self.game().describe_move(node))))
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        self.session.restart().map(|()| self.say("Restarted. Type undo to take that back."))
    }

    pub(super) fn set_rule(&mut self, rule: DiagonalRule) -> Result<(), Refusal> {
        self.session.set_diagonal(rule)?;
        self.read_rule();
        self.wait(self.session.rule_to_go_back_to())?.map_or(Ok(()), |own| Err(Refusal::RuleUnsolvable(own)))
    }
}

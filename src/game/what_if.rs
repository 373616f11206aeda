//! What the tentative entries of a position rest on. Each move carries it, so nothing has to look back.

use std::sync::Arc;

use super::{Move, MoveKind, NodeId, Position};
use crate::core::{Coord, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct WhatIf {
    /// What was not struck out in each cell before anything was supposed, if every empty cell had notes.
    pub firm_notes: Option<Arc<[DigitSet]>>,
    /// All that has been supposed since, the latest last.
    pub suppositions: Vec<(NodeId, Coord, Digit)>,
}

impl WhatIf {
    /// For a position with no tentative entry.
    pub fn starting_from(firm: &Position) -> WhatIf {
        let squares = || firm.squares().map(|(_, square)| square);
        let is_noted = squares().all(|square| square.digit.is_some() || !square.notes.is_empty());
        let firm_notes = is_noted.then(|| squares().map(|square| square.unstruck(firm.shape())).collect());
        WhatIf { firm_notes, suppositions: Vec::new() }
    }

    /// After the move that leads to `node`.
    pub fn after(mut self: Arc<WhatIf>, node: NodeId, action: &Move) -> Arc<WhatIf> {
        if let Some((cell, digit)) = action.supposition() {
            let suppositions = &mut Arc::make_mut(&mut self).suppositions;
            suppositions.retain(|&(_, other_cell, other_digit)| (other_cell, other_digit) != (cell, digit));
            suppositions.push((node, cell, digit));
        }
        self
    }
}

impl Move {
    /// The digit that it tries, if it starts a what-if branch.
    pub(super) fn supposition(&self) -> Option<(Coord, Digit)> {
        let &(cell, square) = self.squares.first().filter(|_| self.kind == MoveKind::Suppose)?;
        Some((cell, square.digit?))
    }
}

//! The history as a player sees it: lines of play, each leaving another at a fork.

use std::sync::Arc;

use super::what_if::WhatIf;
use super::{Game, Move, MoveKind, NodeId, NoteKind, Position, Square};
use crate::core::logic::{Candidate, Grid, Singles};
use crate::core::{Coord, Digit, DigitSet};

pub(crate) struct Branch {
    /// Its first move. The main line starts at the start.
    pub root: NodeId,
    pub tip: NodeId,
    /// How many forks lie between it and the main line.
    pub depth: usize,
    /// The digit that it tries, unless it is only some moves that were undone.
    pub supposition: Option<(Coord, Digit)>,
    pub is_current: bool,
}

impl Game {
    fn supposition(&self, node: NodeId) -> Option<(Coord, Digit)> {
        self.history.step(node)?.action.supposition()
    }

    pub(super) fn what_if(&self, node: NodeId) -> Option<&Arc<WhatIf>> {
        self.history.step(node)?.what_if.as_ref()
    }

    /// A node, and those that its line goes on through.
    fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.history.forks().next_on_line(node))
    }

    /// The node that a move was made from. The start is its own parent.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.history.step(node).map_or(node, |step| step.parent)
    }

    /// The main line, and after each branch those that leave it.
    pub fn branches(&self) -> Vec<Branch> {
        let (mut branches, mut waiting) = (Vec::new(), vec![(NodeId(0), 0)]);
        while let Some((root, depth)) = waiting.pop() {
            let (mut tip, mut is_current, mut offshoots) = (root, false, Vec::new());
            for node in self.line_from(root) {
                tip = node;
                is_current |= node == self.history.current();
                offshoots.extend(self.history.forks().offshoots(node).into_iter().map(|it| (it, depth + 1)));
            }
            waiting.extend(offshoots.into_iter().rev());
            branches.push(Branch { root, tip, depth, supposition: self.supposition(root), is_current });
        }
        branches
    }

    /// The supposition that the position rests on, the latest first.
    pub fn suppositions(&self) -> Vec<(NodeId, Coord, Digit)> {
        let is_standing = |&(_, cell, digit): &(NodeId, Coord, Digit)| {
            let square = self.position.square(cell);
            square.tentative && square.digit == Some(digit)
        };
        let made = self.what_if(self.history.current()).into_iter().flat_map(|it| &it.suppositions);
        made.rev().copied().filter(is_standing).collect()
    }

    /// The position before anything was supposed. `None` if the game is on no what-if branch.
    pub fn firm_position(&self) -> Option<Position> {
        self.what_if(self.history.current())?;
        let firm = self.history.path().into_iter().rfind(|&node| self.what_if(node).is_none());
        Some(self.position_at(firm.unwrap_or_default()))
    }

    /// Goes to where `digit` would be tried in `cell`, and gives the move if it has not been made.
    ///
    /// Another digit for a cell that is being tried starts beside that branch, and not within it.
    pub fn prepare_to_suppose(&mut self, cell: Coord, digit: Digit, clears_notes: bool) -> Option<Move> {
        if let Some(&(node, ..)) = self.suppositions().iter().find(|&&(_, tried, _)| tried == cell) {
            self.go_to(self.parent(node));
        }
        let is_same = |&root: &NodeId| self.supposition(root) == Some((cell, digit));
        let root = self.history.forks().tries(self.history.current()).find(is_same);
        match root.and_then(|root| self.line_from(root).last()) {
            Some(tip) => self.go_to(tip),
            None => return Some(self.position.suppose(cell, digit, clears_notes)),
        }
        None
    }

    /// Hides a branch from the tree, and leaves it if the game is on it. Its moves stay in the save.
    pub fn drop_branch(&mut self, root: NodeId) {
        if self.history.has_passed(root) {
            self.go_to(self.parent(root));
        }
        self.history.forget_redo();
        self.history.hide_branch(root);
    }

    /// The position at a node, for following singles and finding dead ends.
    ///
    /// A file's notes count only if every empty cell had notes before anything was supposed: a few
    /// jottings are no claim that the other digits are impossible.
    pub fn grid_at(&self, node: NodeId) -> Grid {
        let position = self.position_at(node);
        let what_if = self.what_if(node).cloned().unwrap_or_else(|| WhatIf::starting_from(&position).into());
        let notes = |cell: Coord| match (&what_if.firm_notes, position.square(cell)) {
            (None, Square { note_kind: NoteKind::Imported, .. }) => DigitSet::EMPTY,
            (Some(firm), Square { notes: DigitSet::EMPTY, .. }) => firm[position.shape().index_of(cell)],
            (_, square) => square.unstruck(position.shape()),
        };
        let alphabet = self.start.alphabet();
        let grid = Grid::new(position.board()).with_notes(notes).with_symbols(|digit| alphabet.symbol(digit));
        position.rule().ruled_out.map(|diagonal| grid.ruling_out(diagonal)).unwrap_or(grid)
    }

    /// Places the singles that follow, up to any dead end.
    pub fn follow_singles(&self, clears_notes: bool) -> Move {
        let mut after = self.position.clone();
        let mut grid = self.grid_at(self.history.current());
        let is_alive = |grid: &Grid| self.dead_end_in(grid, self.position.board()).is_none();
        if is_alive(&grid) {
            grid.place_singles(Singles::All, |grid, Candidate { cell, digit }| {
                after.apply(&after.enter(after.shape().coord_at(cell), digit, clears_notes));
                is_alive(grid)
            });
        }
        self.position.becoming(&after)
    }
}

impl Position {
    /// Whether any entry is only being tried.
    pub fn is_supposing(&self) -> bool {
        self.squares().any(|(_, square)| square.tentative)
    }

    fn suppose(&self, cell: Coord, digit: Digit, clears_notes: bool) -> Move {
        let mut action = Move { kind: MoveKind::Suppose, ..self.enter(cell, digit, clears_notes) };
        action.squares.iter_mut().take(1).for_each(|(_, square)| square.tentative = true);
        action
    }

    /// Makes every tentative entry an ordinary one.
    pub fn keep(&self) -> Move {
        let squares =
            self.squares().map(|(cell, square)| (cell, Square { tentative: false, ..square })).collect();
        Move { kind: MoveKind::Keep, squares, rule: None, extras: None }
    }

    /// Enters several digits as one move.
    pub fn enter_all(&self, digits: &[(Coord, Digit)], clears_notes: bool) -> Move {
        let after = digits.iter().fold(self.clone(), |position, &(cell, digit)| {
            position.after(&position.enter(cell, digit, clears_notes))
        });
        Move { kind: MoveKind::Enter, ..self.becoming(&after) }
    }
}

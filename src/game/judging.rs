//! What counts as the solution, and as a dead end.
//!
//! A puzzle may have a rule that stands only in its text or drawings. Many grids then keep all the rules
//! that can be checked, and only the solution that came with the puzzle tells which is meant.

use super::{Game, NodeId, Position};
use crate::core::Board;
use crate::core::logic::Grid;

impl Game {
    /// Whether a position finishes the puzzle.
    pub fn is_solution(&self, position: &Position) -> bool {
        let board = position.board();
        if board.empty_count() > 0 {
            return false;
        }
        match self.setters_solution(&position.givens()) {
            Some(solution) => solution == *board,
            // A setter's solution that breaks a rule may be out of date, or the rule may be misread.
            None => board.is_solved() || self.disputed_solution(&position.givens()) == Some(board),
        }
    }

    /// Whether the grid is full and keeps every rule that can be checked, and yet is not the setter's.
    pub fn differs_from_setter(&self) -> bool {
        !self.is_draft && self.position.board().is_solved() && !self.is_solution(&self.position)
    }

    /// The solution that came with a puzzle that has an unchecked rule, if it fits these givens and their rules.
    pub fn setters_solution(&self, givens: &Board) -> Option<Board> {
        let solution = givens.with_values(self.stated_solution(givens)?.values());
        solution.is_solved().then_some(solution)
    }

    /// The same solution, if it breaks the puzzle's own rules as they were read.
    pub fn disputed_solution(&self, givens: &Board) -> Option<&Board> {
        let is_unchanged = givens.rules() == self.start.givens().rules();
        self.stated_solution(givens).filter(|solution| is_unchanged && !solution.is_solved())
    }

    fn stated_solution(&self, givens: &Board) -> Option<&Board> {
        self.start.embedded_solution().filter(|it| self.start.has_unchecked_rule() && it.extends(givens))
    }

    /// Why the position at a node cannot be finished, if that is plain to see.
    pub fn dead_end_at(&self, node: NodeId) -> Option<String> {
        self.dead_end_in(&self.grid_at(node), self.position_at(node).board())
    }

    /// The same for a grid that is under the rules of `model`.
    pub fn dead_end_in(&self, grid: &Grid, model: &Board) -> Option<String> {
        let broken = model.with_values(grid.values()).broken_rules();
        let symbol = |digit| self.start.alphabet().symbol(digit);
        broken.first().map(|rule| rule.describe(&symbol)).or_else(|| grid.contradiction())
    }
}

//! What the solver makes of a player's position.

use crate::core::{Board, Cancelled, Coord, Solutions, Solver};
use crate::game::{Game, Position};

/// What is known of a puzzle's solution without a search, from the file that it came in.
#[derive(Clone)]
pub(crate) enum AnswerKey {
    /// Every rule can be checked, so the solver needs none.
    NotNeeded,
    /// A rule cannot be checked, and this is the setter's solution.
    Setters(Board),
    /// A rule cannot be checked, and the setter's solution breaks those that can.
    Disputed,
    /// A rule cannot be checked, and there is no solution to go by.
    Missing,
}

impl AnswerKey {
    /// For the givens and the rules as they stand.
    pub fn of(game: &Game) -> AnswerKey {
        AnswerKey::at(game, game.position())
    }

    /// For those of any position of the game.
    pub fn at(game: &Game, position: &Position) -> AnswerKey {
        if !game.start().has_unchecked_rule() {
            return AnswerKey::NotNeeded;
        }
        let givens = position.givens();
        match game.setters_solution(&givens) {
            Some(solution) => AnswerKey::Setters(solution),
            None if game.disputed_solution(&givens).is_some() => AnswerKey::Disputed,
            None => AnswerKey::Missing,
        }
    }

    /// Many a text only restates the rules. Where those settle the grid, the key adds nothing.
    pub fn unless_settled(self, givens: &Board, solver: &Solver) -> Result<AnswerKey, Cancelled> {
        let may_be_settled = matches!(self, AnswerKey::Setters(_) | AnswerKey::Missing);
        Ok(if may_be_settled && solver.count(givens, 2)? == 1 { AnswerKey::NotNeeded } else { self })
    }
}

/// Which solution the entries are compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reference {
    OnlySolution,
    OneOfSeveral,
    SettersSolution,
    /// It keeps the rules that can be checked, and may break the one that cannot.
    CheckedRules,
}

pub(crate) struct EntryCheck {
    /// The setter's, or else one that keeps every entry, or else one of the givens alone.
    pub solution: Board,
    pub reference: Reference,
    /// The entries that differ from it. Under the checked rules, only those that stand in no solution.
    pub wrong: Vec<Coord>,
    /// Whether the solution keeps every entry.
    pub fits: bool,
}

impl EntryCheck {
    /// `None` if the givens have no solution.
    pub fn of(position: &Position, key: AnswerKey, solver: &Solver) -> Result<Option<EntryCheck>, Cancelled> {
        let (givens, board) = (position.givens(), position.board());
        let (solution, reference) = match (solver.prove(&givens)?, key) {
            (Solutions::None, _) => return Ok(None),
            (Solutions::One(only), AnswerKey::Disputed) => (only, Reference::CheckedRules),
            (Solutions::One(only), _) => (only, Reference::OnlySolution),
            (Solutions::Several(_), AnswerKey::Setters(solution)) => (solution, Reference::SettersSolution),
            (Solutions::Several(any), AnswerKey::NotNeeded) => {
                (solver.solve(board)?.unwrap_or(any), Reference::OneOfSeveral)
            }
            (Solutions::Several(any), _) => (solver.solve(board)?.unwrap_or(any), Reference::CheckedRules),
        };
        let mut wrong = Vec::new();
        for (cell, digit) in board.filled().filter(|&(cell, digit)| solution.get(cell) != Some(digit)) {
            let mut alone = givens.clone();
            alone.put(cell, Some(digit));
            if reference != Reference::CheckedRules || solver.solve(&alone)?.is_none() {
                wrong.push(cell);
            }
        }
        Ok(Some(EntryCheck { fits: solution.extends(board), solution, reference, wrong }))
    }

    /// How the entries stand, where it is more than a list of those that are wrong.
    pub fn verdict(&self) -> Option<&'static str> {
        match (self.fits, self.reference) {
            (true, Reference::CheckedRules) => {
                Some("The entries fit the rules that Ninefold can check. They may still break the other.")
            }
            (true, _) => Some("No mistakes so far."),
            (false, _) if self.wrong.is_empty() => {
                Some("The entries together fit no solution, but Ninefold cannot tell which is wrong.")
            }
            (false, _) => None,
        }
    }
}

//! Bringing marks back when the digit that cleared them goes.
//!
//! A mistyped digit takes itself out of the marks around it. If they stayed out once it was corrected,
//! what is left would read as singles that are not there.

use super::{Game, MarkKind, Move, MoveKind, NoteKind, PlayedMove, Position, Square};
use crate::core::{Coord, Digit, DigitSet};

impl Game {
    /// A move, together with the marks that it makes possible again.
    pub fn with_marks_restored(&self, mut action: Move) -> Move {
        let removed = |&(cell, new): &(Coord, Square)| {
            Some((cell, self.position.square(cell).digit.filter(|&old| new.digit != Some(old))?))
        };
        let removed: Vec<(Coord, Digit)> = action.squares.iter().filter_map(removed).collect();
        let changes_rules = action.rule.is_some() || action.extras.is_some();
        if action.kind == MoveKind::Restart || removed.is_empty() && !changes_rules {
            return action;
        }
        let after = self.position.after(&action);
        let placings = removed.iter().filter_map(|&(cell, digit)| Some((self.placing(cell, digit)?, digit)));
        let placings: Vec<(&PlayedMove, Digit)> = placings.collect();
        for (cell, square) in after.squares().filter(|(_, square)| square.digit.is_none()) {
            let restored = self.restored(&after, cell, &placings);
            match action.squares.iter_mut().find(|(changed, _)| *changed == cell) {
                Some((_, changed)) => *changed = restored,
                None => action.squares.extend((restored != square).then_some((cell, restored))),
            }
        }
        action
    }

    /// The move that put a digit where it stands. `None` if the game began with it.
    fn placing(&self, cell: Coord, digit: Digit) -> Option<&PlayedMove> {
        let last = self.history.step(self.history.current());
        let mut steps = std::iter::successors(last, |step| self.history.step(step.parent));
        steps
            .find(|step| step.inverse.squares.iter().any(|&(at, old)| at == cell && old.digit != Some(digit)))
    }

    fn restored(&self, after: &Position, cell: Coord, placings: &[(&PlayedMove, Digit)]) -> Square {
        let cleared = |kind: MarkKind| -> DigitSet {
            let had = |action: &Move, digit| {
                action.squares.iter().any(|&(at, square)| at == cell && square.marks(kind).contains(digit))
            };
            let took = placings
                .iter()
                .filter(|&&(step, digit)| had(&step.inverse, digit) && !had(&step.action, digit));
            took.map(|&(_, digit)| digit).collect()
        };
        let square = after.square(cell);
        let notes = if square.note_kind == NoteKind::Partial {
            cleared(MarkKind::Note)
        } else {
            after.shape().digits()
        };
        let corners = cleared(MarkKind::Corner);
        if (notes | corners).is_empty() {
            return square;
        }
        let opened = after.candidates(cell) - self.position.candidates(cell);
        Square {
            notes: square.notes | (notes & opened),
            corners: square.corners | (corners & opened),
            ..square
        }
    }
}

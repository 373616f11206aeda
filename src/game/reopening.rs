//! Bringing marks back when the digit that cleared them goes.
//!
//! A mistyped digit takes itself out of the marks around it. If they stayed out once it was corrected,
//! what is left would read as singles that are not there.

use super::{Game, MarkKind, Move, MoveKind, NoteKind, PlayedMove, Position, Square};
use crate::core::{Coord, Digit};

impl Game {
    /// A move, together with the marks that it makes possible again.
    pub fn with_marks_restored(&self, mut action: Move) -> Move {
        let removed = |&(cell, new): &(Coord, Square)| {
            Some((cell, self.position.square(cell).digit.filter(|&old| new.digit != Some(old))?))
        };
        let removed: Vec<(Coord, Digit)> = action.squares.iter().filter_map(removed).collect();
        if action.kind == MoveKind::Restart || removed.is_empty() && action.rule.is_none() {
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
        let (mut square, opened) =
            (after.square(cell), after.candidates(cell) - self.position.candidates(cell));
        if square.note_kind != NoteKind::Partial {
            square.notes = square.notes | opened;
        }
        for &(step, digit) in placings.iter().filter(|&&(_, digit)| opened.contains(digit)) {
            let in_move =
                |action: &Move| action.squares.iter().find(|(at, _)| *at == cell).map(|&(_, it)| it);
            let Some((old, new)) = in_move(&step.inverse).zip(in_move(&step.action)) else { continue };
            let cleared = |kind: MarkKind| (old.marks(kind) - new.marks(kind)) & digit.into();
            square.notes = square.notes | cleared(MarkKind::Note);
            square.corners = square.corners | cleared(MarkKind::Corner);
        }
        square
    }
}

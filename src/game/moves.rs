//! Every change to a game, as a value. Undo, branches and saves all replay these.

use super::{MarkKind, Position, Square};
use crate::core::logic::{Candidate, Step};
use crate::core::{Board, Coord, Diagonal, DiagonalRule, Digit, Rules};

/// What the player meant by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Enter,
    Clear,
    Note,
    FillNotes,
    Colour,
    Rule,
    Given,
    Solve,
    Restart,
    Hint,
    /// The first entry of a what-if branch.
    Suppose,
    Keep,
    Corner,
}

impl MoveKind {
    /// Saves hold these names, so they never change.
    const NAMES: [(MoveKind, &'static str); 13] = [
        (MoveKind::Enter, "enter"),
        (MoveKind::Clear, "clear"),
        (MoveKind::Note, "note"),
        (MoveKind::FillNotes, "fill"),
        (MoveKind::Colour, "colour"),
        (MoveKind::Rule, "rule"),
        (MoveKind::Given, "given"),
        (MoveKind::Solve, "solve"),
        (MoveKind::Restart, "restart"),
        (MoveKind::Hint, "hint"),
        (MoveKind::Suppose, "suppose"),
        (MoveKind::Keep, "keep"),
        (MoveKind::Corner, "corner"),
    ];

    pub fn name(self) -> &'static str {
        MoveKind::NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<MoveKind> {
        MoveKind::NAMES.into_iter().find(|&(_, known)| known == name).map(|(kind, _)| kind)
    }

    pub(super) fn is_assistance(self) -> bool {
        matches!(self, MoveKind::Solve | MoveKind::Hint)
    }
}

/// The diagonal rule, and what a hint has shown about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleState {
    pub diagonal: DiagonalRule,
    /// Under `either`, a diagonal that cannot be the one, though it may have no repeat yet.
    pub ruled_out: Option<Diagonal>,
}

impl From<DiagonalRule> for RuleState {
    fn from(diagonal: DiagonalRule) -> RuleState {
        RuleState { diagonal, ruled_out: None }
    }
}

/// The new contents of some squares, and perhaps new rules.
///
/// It holds results and not commands, so an old save replays the same under new settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub kind: MoveKind,
    pub squares: Vec<(Coord, Square)>,
    pub rule: Option<RuleState>,
    /// The new boxes and extra rules. Only `rule` changes the diagonal rule.
    pub extras: Option<Rules>,
}

impl Move {
    pub fn rule(rule: DiagonalRule) -> Move {
        Move { kind: MoveKind::Rule, squares: Vec::new(), rule: Some(rule.into()), extras: None }
    }

    /// The move without its parts that change nothing, or `None` if that is all of them.
    pub(super) fn without_no_ops(mut self, position: &Position) -> Option<Move> {
        self.squares.retain(|&(cell, square)| position.square(cell) != square);
        self.squares.shrink_to_fit();
        self.rule = self.rule.filter(|&rule| rule != position.rule());
        self.extras = self.extras.filter(|rules| !rules.has_same_extras(position.board().rules()));
        (!self.squares.is_empty() || self.rule.is_some() || self.extras.is_some()).then_some(self)
    }
}

/// The moves that can be made from a position. None but `set_givens` and `set_clues` changes a given's digit.
impl Position {
    pub(super) fn change(
        &self,
        kind: MoveKind,
        cells: impl IntoIterator<Item = Coord>,
        new: impl Fn(Coord, Square) -> Square,
    ) -> Move {
        Move {
            kind,
            squares: cells.into_iter().map(|cell| (cell, new(cell, self.square(cell)))).collect(),
            rule: None,
            extras: None,
        }
    }

    /// With `clears_notes`, the digit leaves the marks of the cells that it now rules out, unless it conflicts.
    pub fn enter(&self, cell: Coord, digit: Digit, clears_notes: bool) -> Move {
        if self.square(cell).given {
            return Move { kind: MoveKind::Enter, squares: Vec::new(), rule: None, extras: None };
        }
        let mut after = self.board().clone();
        after.put(cell, Some(digit));
        let mut action = self.change(MoveKind::Enter, [cell], |_, square| Square {
            digit: Some(digit),
            tentative: self.is_supposing(),
            ..square
        });
        if clears_notes && self.board().allows(cell, digit.get()) {
            let open = after.open_layouts(self.rule().ruled_out);
            let marked = self.squares().filter(|&(other, square)| {
                let has_mark = (square.notes | square.corners).contains(digit);
                square.digit.is_none() && has_mark && open.are_peers(cell, other)
            });
            action.squares.extend(marked.map(|(other, square)| {
                let corners = square.corners - digit.into();
                (other, Square { corners, ..square.with_notes(square.notes - digit.into()) })
            }));
        }
        action
    }

    /// Takes off one layer: the entries if there are any, else the marks of the kind `first`, else the
    /// other marks, else the colours.
    pub fn clear(&self, cells: &[Coord], first: MarkKind) -> Move {
        let squares = || cells.iter().map(|&cell| self.square(cell));
        let has_entries = squares().any(|square| square.digit.is_some() && !square.given);
        let has_marks = |&kind: &MarkKind| squares().any(|it| it.digit.is_none() && it.without(kind) != it);
        let marks = [first, MarkKind::Note, MarkKind::Corner].into_iter().find(has_marks);
        self.change(MoveKind::Clear, cells.iter().copied(), |_, square| match (has_entries, marks) {
            (true, _) => Square { digit: square.digit.filter(|_| square.given), tentative: false, ..square },
            (false, Some(kind)) => square.without(kind),
            (false, None) => Square { colour: None, ..square },
        })
    }

    pub fn set_givens(&self, givens: &[(Coord, Option<Digit>)]) -> Move {
        let set = |&(cell, digit): &(Coord, Option<Digit>)| {
            (cell, Square { digit, given: digit.is_some(), tentative: false, ..self.square(cell) })
        };
        Move { kind: MoveKind::Given, squares: givens.iter().map(set).collect(), rule: None, extras: None }
    }

    /// Takes on the givens, the boxes and all the rules of a board, which must be of this size.
    pub fn set_clues(&self, clues: &Board) -> Move {
        let old = self.givens();
        let changed = self.shape().coords().filter(|&cell| old.get(cell) != clues.get(cell));
        let squares =
            self.set_givens(&changed.map(|cell| (cell, clues.get(cell))).collect::<Vec<_>>()).squares;
        Move {
            kind: if squares.is_empty() { MoveKind::Rule } else { MoveKind::Given },
            squares,
            rule: (clues.diagonal() != old.diagonal()).then(|| clues.diagonal().into()),
            // With no diagonal rule, as a save gives them back.
            extras: Some(clues.clone().with_diagonal(DiagonalRule::Off).rules().clone()),
        }
    }

    pub fn solve(&self, solution: &Board) -> Move {
        self.change(MoveKind::Solve, self.shape().coords(), |cell, square| Square {
            digit: solution.get(cell),
            tentative: false,
            ..square
        })
    }

    pub fn restart(&self) -> Move {
        let bare = |_, square: Square| Square {
            digit: square.digit.filter(|_| square.given),
            given: square.given,
            ..Square::default()
        };
        let rule = Some(self.board().diagonal().into());
        Move { rule, ..self.change(MoveKind::Restart, self.shape().coords(), bare) }
    }

    /// Takes a step. A cell that loses a candidate gets all the rest as notes, and loses any corner mark of it.
    pub fn follow(&self, step: &Step, clears_notes: bool) -> Move {
        let mut after = self.clone();
        for mark in &step.remove {
            let cell = self.shape().coord_at(mark.cell);
            let square = after.fully_noted(cell).striking(mark.digit.into());
            let square = Square { corners: square.corners - mark.digit.into(), ..square };
            after.apply(&after.change(MoveKind::Hint, [cell], |_, _| square));
        }
        for mark in &step.place {
            after.apply(&after.enter(self.shape().coord_at(mark.cell), mark.digit, clears_notes));
        }
        let rule = step.rules_out.map(|diagonal| RuleState { ruled_out: Some(diagonal), ..self.rule() });
        Move { rule, ..self.becoming(&after) }
    }

    /// Takes many steps at once.
    pub fn becoming(&self, other: &Position) -> Move {
        Move {
            kind: MoveKind::Hint,
            squares: other.squares().collect(),
            rule: Some(other.rule()),
            extras: None,
        }
    }

    /// Clears the wrong entries, or notes again the true candidates that were struck out.
    pub fn mend(&self, marks: &[Candidate]) -> Move {
        let mended = |mark: &Candidate| {
            let cell = self.shape().coord_at(mark.cell);
            match self.square(cell) {
                square if square.digit.is_some() => {
                    (cell, Square { digit: None, tentative: false, ..square })
                }
                square => (cell, square.with_notes(square.notes | mark.digit.into())),
            }
        };
        Move { kind: MoveKind::Hint, squares: marks.iter().map(mended).collect(), rule: None, extras: None }
    }
}

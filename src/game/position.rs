//! Everything on the board at one moment.

use super::{Move, NoteKind, RuleState, Square};
use crate::core::{Board, Coord, Diagonal, Digit, DigitSet, Shape};
use crate::format::{NoteMeaning, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    squares: Vec<Square>,
    /// The squares' digits, and the rules.
    board: Board,
    ruled_out: Option<Diagonal>,
}

impl Position {
    pub fn of(puzzle: &Puzzle) -> Position {
        let board = puzzle.position().clone();
        let square = |cell| {
            let (given, corners) = (puzzle.givens().get(cell).is_some(), puzzle.corner_marks(cell));
            let square = Square { digit: board.get(cell), given, corners, ..Square::default() };
            let notes = puzzle.notes(cell);
            match puzzle.note_meaning(cell) {
                None => square.with_imported_notes(notes, board.shape()),
                Some(NoteMeaning::Partial) => Square { notes, ..square },
                Some(NoteMeaning::Strikes(struck)) => {
                    Square { notes, struck, note_kind: NoteKind::Complete, ..square }
                }
            }
        };
        Position { squares: board.shape().coords().map(square).collect(), board, ruled_out: None }
    }

    /// The givens and the entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rule(&self) -> RuleState {
        RuleState { diagonal: self.board.diagonal(), ruled_out: self.ruled_out }
    }

    /// Whether `either` can no longer use a diagonal.
    pub fn is_ruled_out(&self, diagonal: Diagonal) -> bool {
        self.board.open_layouts(self.ruled_out).is_ruled_out(diagonal)
    }

    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    pub fn square(&self, cell: Coord) -> Square {
        self.squares[self.shape().index_of(cell)]
    }

    pub fn squares(&self) -> impl Iterator<Item = (Coord, Square)> {
        self.shape().coords().zip(self.squares.iter().copied())
    }

    pub fn givens(&self) -> Board {
        let given = |square: &Square| square.digit.filter(|_| square.given).map_or(0, Digit::get);
        self.board.with_values(&self.squares.iter().map(given).collect::<Vec<_>>())
    }

    /// The digits that no peer holds, and that the cell's own mark allows. Sums and lines are left to the player.
    pub fn allowed(&self, cell: Coord) -> DigitSet {
        self.board.open_layouts(self.ruled_out).candidates(cell)
    }

    /// The digits that are allowed in a cell, and that the player has not struck out.
    pub fn candidates(&self, cell: Coord) -> DigitSet {
        self.allowed(cell) - self.square(cell).struck
    }

    /// The position as a puzzle, with the title, text and drawings of `model`, and its solution if that holds.
    pub fn to_puzzle(&self, model: &Puzzle) -> Puzzle {
        let mut puzzle = model.recast(self.givens());
        let givens = puzzle.givens();
        let holds = |solution: &&Board| {
            givens.is_same_puzzle(model.givens())
                || solution.extends(givens) && givens.with_values(solution.values()).is_solved()
        };
        if let Some(solution) = model.embedded_solution().filter(holds) {
            puzzle = puzzle.with_embedded_solution(solution.clone());
        }
        for (cell, square) in self.squares() {
            // The size is the same, so none of these can fail.
            if square.digit.is_some() {
                let _ = puzzle.enter(cell, square.digit);
                continue;
            }
            if !square.notes.is_empty() {
                let _ = puzzle.note(cell, square.notes);
            }
            if !square.corners.is_empty() {
                let _ = puzzle.mark_corners(cell, square.corners);
            }
            let lacking = puzzle.givens().open_layouts(None).candidates(cell) - square.notes;
            match square.note_kind {
                NoteKind::Partial => puzzle.set_note_meaning(cell, NoteMeaning::Partial),
                // The notes alone say it all.
                _ if (lacking - square.struck).is_empty() => {}
                _ => puzzle.set_note_meaning(cell, NoteMeaning::Strikes(square.struck)),
            }
        }
        puzzle
    }

    pub fn after(&self, action: &Move) -> Position {
        let mut after = self.clone();
        after.apply(action);
        after
    }

    /// Makes a move, and returns the one that takes it back.
    pub fn apply(&mut self, action: &Move) -> Move {
        let mut inverse = Move {
            kind: action.kind,
            squares: Vec::with_capacity(action.squares.len()),
            rule: None,
            extras: None,
        };
        for &(cell, square) in &action.squares {
            let index = self.shape().index_of(cell);
            inverse.squares.push((cell, std::mem::replace(&mut self.squares[index], square)));
            self.board.put(cell, square.digit);
        }
        inverse.squares.reverse();
        if let Some(rules) = &action.extras {
            inverse.extras = Some(self.board.rules().clone());
            self.board = self.board.clone().with_rules(rules.clone()).with_diagonal(self.board.diagonal());
        }
        if let Some(rule) = action.rule {
            inverse.rule = Some(self.rule());
            self.board = self.board.clone().with_diagonal(rule.diagonal);
            self.ruled_out = rule.ruled_out;
        }
        inverse
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        (&self.squares, self.board.rules(), self.ruled_out)
            == (&other.squares, other.board.rules(), other.ruled_out)
    }
}

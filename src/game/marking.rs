//! The moves that change notes, corner marks and colours.

use super::{Colour, MarkKind, Move, MoveKind, NoteColours, NoteKind, Position, Square};
use crate::core::{Coord, Digit, DigitSet};

impl Position {
    fn empty_among(&self, cells: &[Coord]) -> Vec<Coord> {
        cells.iter().copied().filter(|&cell| self.square(cell).digit.is_none()).collect()
    }

    /// A cell's square with all of its candidates noted, and nothing else.
    pub(super) fn fully_noted(&self, cell: Coord) -> Square {
        self.square(cell).with_notes(self.candidates(cell)).completed()
    }

    /// The position as it looks to a player whose notes are kept up to date for them.
    pub fn with_full_notes(&self) -> Position {
        let empty = self.empty_among(&Vec::from_iter(self.shape().coords()));
        self.after(&self.change(MoveKind::FillNotes, empty, |cell, _| self.fully_noted(cell)))
    }

    /// Marks each digit in the empty cells, or takes it out if they all have it.
    pub fn toggle_marks(&self, kind: MarkKind, cells: &[Coord], digits: DigitSet) -> Move {
        let empty = self.empty_among(cells);
        let in_all = empty.iter().fold(digits, |common, &cell| common & self.square(cell).marks(kind));
        match kind {
            MarkKind::Note => self.change(MoveKind::Note, empty, |cell, square| {
                self.with_notes_changed(cell, square, digits - in_all, in_all)
            }),
            MarkKind::Corner => self.change(MoveKind::Corner, empty, |_, square| Square {
                corners: (square.corners | digits) - in_all,
                ..square
            }),
        }
    }

    /// Takes a note out of the cells that have it, or notes it in them all if none does.
    ///
    /// With full notes, some cells of a selection cannot hold the digit, so they never all have it.
    pub fn toggle_full_notes(&self, cells: &[Coord], digits: DigitSet) -> Move {
        let empty = self.empty_among(cells);
        let noted = empty.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.candidates(cell));
        let mut action = self.change(MoveKind::Note, empty, |cell, _| {
            let (full, added) = (self.fully_noted(cell), (digits - noted) & self.allowed(cell));
            self.with_notes_changed(cell, full, added, digits & full.notes)
        });
        action.squares.retain(|&(cell, square)| square != self.fully_noted(cell));
        action
    }

    fn with_notes_changed(&self, cell: Coord, square: Square, added: DigitSet, removed: DigitSet) -> Square {
        // Notes that were typed one by one are as complete as those that were filled in.
        let is_complete = !square.notes.is_empty() && (self.candidates(cell) - square.notes).is_empty();
        let square = if is_complete { square.completed() } else { square };
        let square = square.with_notes(square.notes | added);
        if removed.is_empty() { square } else { square.striking(removed) }
    }

    /// Notes the candidates of each empty cell. What the player has struck out stays out, unless that is all.
    pub fn fill_notes(&self, cells: &[Coord]) -> Move {
        self.change(MoveKind::FillNotes, self.empty_among(cells), |cell, square| {
            match (self.candidates(cell).is_empty(), self.board().candidates(cell)) {
                (false, _) => self.fully_noted(cell),
                (true, DigitSet::EMPTY) => square.without(MarkKind::Note),
                (true, notes) => {
                    Square { notes, note_kind: NoteKind::Complete, ..square.without(MarkKind::Note) }
                }
            }
        })
    }

    /// Paints cells, or wipes them if they all have that colour.
    pub fn paint(&self, cells: &[Coord], colour: Option<Colour>) -> Move {
        let colour = colour.filter(|_| cells.iter().any(|&cell| self.square(cell).colour != colour));
        self.change(MoveKind::Colour, cells.iter().copied(), |_, square| Square { colour, ..square })
    }

    /// As [`Position::paint`], for one candidate, which is noted if it was not. It passes over the cells
    /// where the digit is neither noted nor a candidate.
    pub fn paint_note(&self, cells: &[Coord], digit: Digit, colour: Option<Colour>) -> Move {
        let mut cells = self.empty_among(cells);
        cells.retain(|&cell| (self.square(cell).notes | self.candidates(cell)).contains(digit));
        let differs = |&cell: &Coord| self.square(cell).note_colours.of(digit) != colour;
        let colour = colour.filter(|_| cells.iter().any(differs));
        self.change(MoveKind::Colour, cells, |_, square| Square {
            notes: if colour.is_some() { square.notes | digit.into() } else { square.notes },
            note_colours: square.note_colours.painted(digit.into(), colour),
            ..square
        })
    }

    /// Takes the colour off every cell and every note.
    pub fn wipe_colours(&self) -> Move {
        self.change(MoveKind::Colour, self.shape().coords(), |_, square| Square {
            colour: None,
            note_colours: NoteColours::default(),
            ..square
        })
    }
}

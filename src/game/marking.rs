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

    /// The digit that the player's own marks have narrowed a cell down to: the last of its complete notes,
    /// or a corner mark that no other cell of its box or region still has.
    pub fn narrowed_to(&self, cell: Coord) -> Option<Digit> {
        let (square, rules) = (self.square(cell), self.board().rules());
        let is_beside = |other: Coord| other != cell && rules.region_of(other) == rules.region_of(cell);
        let others = self.squares().filter(|&(other, square)| is_beside(other) && square.digit.is_none());
        let last_corners = others.fold(square.corners, |last, (_, other)| last - other.corners);
        let last_note = square.notes.single().filter(|_| square.notes == self.candidates(cell));
        last_note.or((last_corners & self.allowed(cell)).single())
    }

    /// Whether a cell's notes list every candidate, or once did. They may have been typed one by one.
    fn has_complete_notes(&self, cell: Coord) -> bool {
        let square = self.square(cell);
        let lists_all = !square.notes.is_empty() && (self.candidates(cell) - square.notes).is_empty();
        lists_all || square.note_kind != NoteKind::Partial
    }

    /// Marks each digit in the empty cells, or takes it out if they all have it. Complete notes that
    /// lack it have their reason, so they do not keep it from being struck out of the rest.
    pub fn toggle_marks(&self, kind: MarkKind, cells: &[Coord], digits: DigitSet) -> Move {
        let empty = self.empty_among(cells);
        let marks = |&cell: &Coord| self.square(cell).marks(kind);
        let in_any = empty.iter().map(marks).fold(DigitSet::EMPTY, |any, marks| any | marks);
        let deciding =
            empty.iter().filter(|&&cell| kind == MarkKind::Corner || !self.has_complete_notes(cell));
        let removed = deciding.map(marks).fold(digits & in_any, |common, marks| common & marks);
        match kind {
            MarkKind::Note => self.change(MoveKind::Note, empty, |cell, square| {
                self.with_notes_changed(cell, square, digits - removed, removed & square.notes)
            }),
            MarkKind::Corner => self.change(MoveKind::Corner, empty, |_, square| Square {
                corners: (square.corners | digits) - removed,
                ..square
            }),
        }
    }

    /// As [`Position::toggle_marks`], for notes that are kept full, where only a candidate can be noted.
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
        let square = if self.has_complete_notes(cell) { square.completed() } else { square };
        let square = square.with_notes(square.notes | added);
        if removed.is_empty() { square } else { square.striking(removed) }
    }

    /// Notes the candidates of each empty cell. What the player has struck out stays out, unless that is all.
    pub fn fill_notes(&self, cells: &[Coord]) -> Move {
        self.change(MoveKind::FillNotes, self.empty_among(cells), |cell, square| {
            match (self.candidates(cell).is_empty(), self.board().open_layouts(None).candidates(cell)) {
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

//! What one cell holds: a digit, and the marks that a player makes around it.

use crate::core::{Digit, DigitSet, Shape};

const COLOUR_COUNT: u8 = 6;

/// One of the colours that a player can paint a cell or a note, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u8);

impl Colour {
    pub const FIRST: Colour = Colour(1);

    pub fn new(number: u8) -> Option<Colour> {
        (1..=COLOUR_COUNT).contains(&number).then_some(Colour(number))
    }

    pub fn all() -> impl Iterator<Item = Colour> {
        (1..).map_while(Colour::new)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// The two kinds of small digit that a player writes in an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    /// "This cell can be 2, 5 or 9."
    Note,
    /// "The 1 of this box goes here or there", as in Snyder notation. It says nothing of other digits.
    Corner,
}

/// What a cell's notes say about the digits that they leave out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NoteKind {
    /// They have never listed every candidate, so they say nothing.
    #[default]
    Partial,
    /// They once listed every candidate, so what the player has removed since is struck out.
    Complete,
    /// They came from a file that does not say how they were made, so all that it left out is struck out.
    Imported,
}

/// The digits that have each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NoteColours([DigitSet; COLOUR_COUNT as usize]);

impl NoteColours {
    pub fn of(self, digit: Digit) -> Option<Colour> {
        Colour::all().find(|&colour| self.digits_in(colour).contains(digit))
    }

    pub fn digits_in(self, colour: Colour) -> DigitSet {
        self.0[colour.index()]
    }

    /// With no colour, it wipes the digits.
    pub fn painted(self, digits: DigitSet, colour: Option<Colour>) -> NoteColours {
        let mut sets = self.0.map(|set| set - digits);
        if let Some(colour) = colour {
            sets[colour.index()] = sets[colour.index()] | digits;
        }
        NoteColours(sets)
    }
}

/// What one cell holds. Marks stay under a digit, and show again when it is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub digit: Option<Digit>,
    pub given: bool,
    /// Whether the digit was entered on a what-if branch that has not been kept.
    pub tentative: bool,
    pub notes: DigitSet,
    pub note_kind: NoteKind,
    /// What the player says cannot go here. A note that an entry has cleared is not among these, since
    /// the entry may be taken out again.
    pub struck: DigitSet,
    pub note_colours: NoteColours,
    pub corners: DigitSet,
    pub colour: Option<Colour>,
}

impl Square {
    pub fn marks(self, kind: MarkKind) -> DigitSet {
        match kind {
            MarkKind::Note => self.notes,
            MarkKind::Corner => self.corners,
        }
    }

    /// The digits of the board that are not struck out.
    pub fn unstruck(self, shape: Shape) -> DigitSet {
        shape.digits() - self.struck
    }

    /// With notes that are a whole list of candidates, as a file's are.
    pub fn with_imported_notes(self, notes: DigitSet, shape: Shape) -> Square {
        match notes.is_empty() {
            true => self.without(MarkKind::Note),
            false => Square { notes, note_kind: NoteKind::Imported, struck: shape.digits() - notes, ..self },
        }
    }

    /// With other notes. A note that comes back is no longer struck out, and one that goes loses its colour.
    pub(super) fn with_notes(self, notes: DigitSet) -> Square {
        let note_colours = self.note_colours.painted(self.notes - notes, None);
        let square = Square { notes, struck: self.struck - notes, note_colours, ..self };
        match self.note_kind {
            // In a file, a cell with no notes has all its candidates.
            NoteKind::Imported if notes.is_empty() => square.without(MarkKind::Note),
            _ => square,
        }
    }

    /// Once its notes list every candidate.
    pub(super) fn completed(self) -> Square {
        match self.note_kind {
            NoteKind::Partial => Square { note_kind: NoteKind::Complete, ..self },
            NoteKind::Complete | NoteKind::Imported => self,
        }
    }

    /// Takes notes out on purpose. Taking out the last one starts the cell afresh.
    pub(super) fn striking(self, digits: DigitSet) -> Square {
        let fewer = self.with_notes(self.notes - digits);
        match self.note_kind {
            _ if fewer.notes.is_empty() => self.without(MarkKind::Note),
            NoteKind::Partial => fewer,
            NoteKind::Complete | NoteKind::Imported => Square { struck: self.struck | digits, ..fewer },
        }
    }

    /// With no marks of a kind, and no memory of any.
    pub(super) fn without(self, kind: MarkKind) -> Square {
        match kind {
            MarkKind::Note => {
                let Square { digit, given, tentative, corners, colour, .. } = self;
                Square { digit, given, tentative, corners, colour, ..Square::default() }
            }
            MarkKind::Corner => Square { corners: DigitSet::EMPTY, ..self },
        }
    }
}

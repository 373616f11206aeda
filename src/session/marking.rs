//! Notes, corner marks and colours.

use std::borrow::Cow;

use super::refusal::unless;
use super::{Refusal, Session};
use crate::core::{Coord, Digit, DigitSet};
use crate::game::{Colour, MarkKind, Position, Square};

/// What the player's settings have the program do to their marks.
#[derive(Clone, Copy, Default)]
pub(crate) struct NoteAssists {
    /// An entry takes its digit out of its peers' marks.
    pub clears: bool,
    /// Every empty cell shows its candidates. That takes no move, so it can be switched off again.
    pub keeps_full: bool,
}

impl Session {
    /// A position with the notes that the player sees in it.
    pub fn as_shown<'a>(&self, position: &'a Position) -> Cow<'a, Position> {
        match self.keeps_full_notes() {
            true => Cow::Owned(position.with_full_notes()),
            false => Cow::Borrowed(position),
        }
    }

    fn keeps_full_notes(&self) -> bool {
        self.note_assists.keeps_full && !self.game.is_draft()
    }

    /// Marks each digit in the empty cells, or takes it out if they all have it.
    pub fn toggle_marks(&mut self, kind: MarkKind, cells: &[Coord], digits: DigitSet) -> Result<(), Refusal> {
        unless(!self.game.is_draft(), Refusal::Drafting)?;
        let action = match kind {
            MarkKind::Note if self.keeps_full_notes() => self.position().toggle_full_notes(cells, digits),
            _ => self.position().toggle_marks(kind, cells, digits),
        };
        unless(self.play(action), self.why_unmarked(cells, digits))
    }

    fn why_unmarked(&self, cells: &[Coord], digits: DigitSet) -> Refusal {
        let empty = cells.iter().find(|&&cell| self.position().square(cell).digit.is_none());
        match empty.zip(digits.iter().next()) {
            Some((&cell, digit)) => Refusal::NoCandidate(cell, digit),
            None => Refusal::NoteInFilledCell(cells.first().copied().unwrap_or_default()),
        }
    }

    /// With no cells it fills the whole board's.
    pub fn fill_notes(&mut self, cells: &[Coord]) -> Result<(), Refusal> {
        let all: Vec<Coord> = self.position().shape().coords().collect();
        let action = self.position().fill_notes(if cells.is_empty() { &all } else { cells });
        let is_same = |&(cell, square): &(Coord, Square)| self.position().square(cell).notes == square.notes;
        unless(!action.squares.iter().all(is_same) && self.play(action), Refusal::NotesUpToDate)
    }

    /// Wipes the cells instead if they all have that colour.
    pub fn paint(&mut self, cells: &[Coord], colour: Option<Colour>) {
        self.play(self.position().paint(cells, colour));
    }

    /// As [`Session::paint`], for one candidate of the cells.
    pub fn paint_note(
        &mut self,
        cells: &[Coord],
        digit: Digit,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        unless(!self.game.is_draft(), Refusal::Drafting)?;
        let action = self.position().paint_note(cells, digit, colour);
        unless(!action.squares.is_empty(), self.why_unmarked(cells, digit.into()))?;
        self.play(action);
        Ok(())
    }

    pub fn wipe_colours(&mut self) -> Result<(), Refusal> {
        unless(self.play(self.position().wipe_colours()), Refusal::NothingToClear)
    }
}

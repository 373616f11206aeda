//! The layouts that a part-filled board may still satisfy.

use super::Layout;
use crate::core::{Board, Coord, Diagonal, DiagonalRule, DigitSet, House};

/// A board's one layout, or what is left of the two that `either` chooses between.
pub(crate) struct OpenLayouts<'a> {
    board: &'a Board,
    ruled_out: Option<Diagonal>,
    first: &'a Layout,
    second: Option<&'a Layout>,
}

impl Board {
    /// `ruled_out` is a diagonal that reasoning has shown `either` cannot use.
    pub(crate) fn open_layouts(&self, ruled_out: Option<Diagonal>) -> OpenLayouts<'_> {
        let rules = self.rules();
        let (first, second) = match ruled_out {
            Some(diagonal) => (rules.layout_without(diagonal), None),
            None if rules.diagonal != DiagonalRule::Either => (rules.common_layout(), None),
            None => match Diagonal::BOTH.map(|diagonal| self.repeats_on(diagonal)) {
                [false, false] => (rules.layout(&[Diagonal::Main]), Some(rules.layout(&[Diagonal::Anti]))),
                [false, true] => (rules.layout(&[Diagonal::Main]), None),
                [true, false] => (rules.layout(&[Diagonal::Anti]), None),
                // Both diagonals are in conflict, so both bind.
                [true, true] => (rules.combined_layout(), None),
            },
        };
        OpenLayouts { board: self, ruled_out, first, second }
    }
}

impl<'a> OpenLayouts<'a> {
    /// Whether two cells of the board must differ in every open layout.
    pub fn are_peers(&self, cell: Coord, other: Coord) -> bool {
        let [cell, other] = [cell, other].map(|cell| self.board.shape().index_of(cell));
        self.iter().all(|layout| layout.peer_set(cell).contains(other))
    }

    /// The houses that bind the board however the choice turns out.
    pub fn houses(&self) -> &'a [House] {
        &self.common().houses
    }

    /// The digits that any open layout allows in a cell, going by its peers and its own mark, such as `odd`.
    /// None for a filled cell or one off the board.
    pub fn candidates(&self, cell: Coord) -> DigitSet {
        let (shape, values) = (self.board.shape(), self.board.values());
        if !shape.contains(cell) || self.board.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        let cell = shape.index_of(cell);
        let unseen = self.iter().fold(DigitSet::EMPTY, |all, layout| all | layout.candidates(values, cell));
        let marks = self.first.primitives.allowed.iter().filter(|&&(marked, _)| marked == cell);
        marks.fold(unseen, |digits, &(_, allowed)| digits & DigitSet::from_bits(allowed))
    }

    /// Whether the rule is `either`, and can no longer use this diagonal.
    pub fn is_ruled_out(&self, diagonal: Diagonal) -> bool {
        self.board.diagonal() == DiagonalRule::Either
            && (self.ruled_out == Some(diagonal) || self.board.repeats_on(diagonal))
    }

    /// Whether there is still a choice between two layouts.
    pub(in crate::core) fn is_undecided(&self) -> bool {
        self.second.is_some()
    }

    /// What binds the board however the choice turns out.
    pub(in crate::core) fn common(&self) -> &'a Layout {
        if self.is_undecided() { self.board.rules().common_layout() } else { self.first }
    }

    fn iter(&self) -> impl Iterator<Item = &'a Layout> {
        std::iter::once(self.first).chain(self.second)
    }
}

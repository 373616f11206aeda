//! The board along one direction. Rows and columns are measured alike:
//!
//! ```text
//! ruler  margin  line  padding  cell  gap  cell  padding  line  padding  cell ...  line  margin
//! ```
//!
//! The lines are those of the frame. Anything drawn between cells goes in the gaps, and anything
//! drawn outside the frame in the margin.

use std::ops::Range;

/// The room on one side of the frame, for clues that may stand one behind another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Margin {
    pub depth: u16,
    /// The characters that each takes.
    pub thickness: u16,
    /// Blank characters beyond them.
    pub air: u16,
}

impl Margin {
    fn clues(self) -> u16 {
        self.depth * self.thickness
    }

    fn length(self) -> u16 {
        self.clues() + self.air
    }
}

/// The measurements, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Axis {
    /// How many cells there are, and how many of them between two lines.
    pub count: usize,
    pub per_box: usize,
    pub cell: u16,
    pub gap: u16,
    pub padding: u16,
    /// Whether lines close the board at both ends.
    pub is_framed: bool,
    /// Before the first cell, and after the last.
    pub margins: [Margin; 2],
    /// The room for numbers. With none, they stand where the first line would.
    pub ruler: u16,
}

impl Axis {
    /// From the outside of the frame to the nearest cell.
    fn border(self) -> u16 {
        if self.is_framed { 1 + self.padding } else { 0 }
    }

    /// Where a cell starts when the view starts at cell `first`.
    fn offset(self, first: usize, index: usize) -> u16 {
        let (cells, lines) = ((index - first) as u16, (index / self.per_box - first / self.per_box) as u16);
        self.ruler
            + self.margins[0].length()
            + self.border()
            + cells * self.cell
            + (cells - lines) * self.gap
            + lines * (1 + 2 * self.padding)
    }

    /// The room that it takes to show this many cells, wherever the view starts.
    pub fn length(self, shown: usize) -> u16 {
        let last = |first: usize| self.offset(first, first + shown - 1);
        (0..=self.count - shown).map(last).max().unwrap_or(0)
            + self.cell
            + self.border()
            + self.margins[1].length()
    }

    /// How many cells fit. It is never less than one.
    pub fn most_shown(self, room: u16) -> usize {
        (1..=self.count).rfind(|&shown| self.length(shown) <= room).unwrap_or(1)
    }
}

/// An axis in the window. It scrolls by whole cells, since half a cell would show half its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Track {
    pub axis: Axis,
    /// Where its ruler starts in the window.
    pub start: u16,
    /// The first cell in view, and how many are.
    pub first: usize,
    pub shown: usize,
}

impl Track {
    pub fn in_view(self) -> Range<usize> {
        self.first..self.first + self.shown
    }

    pub fn has_more_before(self) -> bool {
        self.first > 0
    }

    pub fn has_more_after(self) -> bool {
        self.in_view().end < self.axis.count
    }

    /// Whether a box starts at this cell. The end of the board counts as one.
    pub fn starts_box(self, index: usize) -> bool {
        index.is_multiple_of(self.axis.per_box)
    }

    /// Where a cell that is in view starts in the window.
    pub fn at(self, index: usize) -> u16 {
        self.start + self.axis.offset(self.first, index)
    }

    /// Where the line before a cell is. The cell may be the one after the last in view.
    pub fn line_before(self, index: usize) -> u16 {
        match index == self.in_view().end {
            true => self.at(index - 1) + self.axis.cell + self.axis.padding,
            false => self.at(index) - self.axis.padding - 1,
        }
    }

    /// The cells that have a line before them, as [`Track::line_before`] takes them.
    pub fn lines(self) -> impl Iterator<Item = usize> {
        let Range { start, end } = self.in_view();
        (start..=end).filter(move |&index| match index == start || index == end {
            true => self.axis.is_framed,
            false => self.starts_box(index),
        })
    }

    /// The part of the window from the first line to the last, both included.
    pub fn span(self) -> Range<u16> {
        let border = self.axis.border();
        self.at(self.first) - border..self.at(self.in_view().end - 1) + self.axis.cell + border
    }

    /// As [`Track::span`], with the clues outside the frame.
    pub fn span_with_margins(self) -> Range<u16> {
        let (span, [before, after]) = (self.span(), self.axis.margins);
        span.start - before.clues()..span.end + after.clues()
    }

    /// Where a place that is counted in half cells is in the window: on a cell, in a gap or in a margin.
    /// `None` if it is out of view.
    pub fn part(self, half_cells: i16) -> Option<Range<u16>> {
        let (span, [before, after]) = (self.span(), self.axis.margins);
        let beyond = half_cells - 2 * self.axis.count as i16;
        let index = usize::from(half_cells.unsigned_abs() / 2);
        let (start, length) = if half_cells < 0 {
            let depth = Some(half_cells.unsigned_abs().div_ceil(2)).filter(|&it| it <= before.depth)?;
            (!self.has_more_before()).then(|| (span.start - depth * before.thickness, before.thickness))?
        } else if beyond > 0 {
            let depth = Some(beyond.unsigned_abs().div_ceil(2)).filter(|&it| it <= after.depth)?;
            (!self.has_more_after()).then(|| (span.end + (depth - 1) * after.thickness, after.thickness))?
        } else if half_cells % 2 == 0 {
            (self.first..=self.in_view().end).contains(&index).then(|| (self.line_before(index), 1))?
        } else {
            self.in_view().contains(&index).then(|| (self.at(index), self.axis.cell))?
        };
        Some(start..start + length.max(1))
    }

    /// The cell at a place in the window. The gap after a cell counts as the cell, so that a drag has no holes.
    pub fn index_at(self, place: u16) -> Option<usize> {
        let reach = self.axis.cell + self.axis.gap;
        self.in_view().find(|&index| (self.at(index)..self.at(index) + reach).contains(&place))
    }

    /// Scrolled as little as will show a cell, with some cells on either side where there is room.
    pub fn showing(self, index: usize, around: usize) -> Track {
        let around = around.min((self.shown - 1) / 4);
        let first = self.first.max((index + around + 1).saturating_sub(self.shown));
        self.starting_at(first.min(index.saturating_sub(around)))
    }

    /// Scrolled to show the first of some cells, and each later one that fits in with those before it.
    pub fn showing_most(self, indices: impl Iterator<Item = usize>) -> Track {
        let mut ends: Option<(usize, usize)> = None;
        for index in indices {
            let (low, high) = ends.map_or((index, index), |(low, high)| (low.min(index), high.max(index)));
            if high - low < self.shown {
                ends = Some((low, high));
            }
        }
        ends.map_or(self, |(low, high)| self.showing(low, 1).showing(high, 1).showing(low, 0))
    }

    pub fn starting_at(self, first: usize) -> Track {
        Track { first: first.min(self.axis.count - self.shown), ..self }
    }
}

//! The sizes that a board can be drawn at.

use ratatui::layout::{Position as Point, Size};

use super::axis::{Axis, Margin};
use super::spacing::Spacing;
use crate::config::Zoom;
use crate::core::{Digit, Shape};

/// Two rows of this hold nine notes.
const NARROWEST_WITH_NOTES: u16 = 5;
const TALLEST_CELL: u16 = 7;

/// How a cell shows what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Scale {
    /// Exactly the `grid` text.
    Compact,
    /// One row, with no room for notes.
    Normal,
    /// One row on a board with gaps, which holds a digit or a few notes.
    Row,
    /// Two rows: the digit on top, or notes together from the bottom up.
    Notes,
    /// Three rows or more: a large digit, or notes in fixed places.
    Keypad,
}

/// The measurements of a board at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Metrics {
    pub scale: Scale,
    pub across: Axis,
    pub down: Axis,
    /// Whether every cell has a gap on every side, for a variant's rules to be drawn in.
    pub is_spaced: bool,
}

impl Metrics {
    fn new(shape: Shape, cell: Size, gap: Size) -> Metrics {
        let count = shape.size();
        let (box_rows, box_columns) = shape.box_size().unwrap_or((count, count));
        let axis = |per_box, cell, gap, ruler| Axis {
            count,
            per_box,
            cell,
            gap,
            padding: 0,
            is_framed: true,
            margins: [Margin::default(); 2],
            ruler,
        };
        let has_tens = count > 9;
        Metrics {
            scale: match cell.height {
                1 => Scale::Normal,
                2 => Scale::Notes,
                _ => Scale::Keypad,
            },
            across: axis(box_columns, cell.width, gap.width, 1 + u16::from(has_tens)),
            // Columns' numbers stand in the top line. Where they would touch, their tens stand above it.
            down: axis(box_rows, cell.height, gap.height, u16::from(has_tens && cell.width < 3)),
            is_spaced: false,
        }
    }

    fn compact(shape: Shape) -> Metrics {
        let Metrics { across, down, .. } = Metrics::new(shape, Size::new(1, 1), Size::new(1, 0));
        Metrics {
            scale: Scale::Compact,
            across: Axis { padding: 1, is_framed: false, ruler: 0, ..across },
            down: Axis { is_framed: false, ruler: 0, ..down },
            is_spaced: false,
        }
    }

    /// Totals stand in the top line, so the columns' numbers have a row of their own.
    fn spaced(shape: Shape, cell: Size, spacing: Spacing) -> Metrics {
        let Metrics { scale, across, down, .. } = Metrics::new(shape, cell, Size::new(1, 1));
        let [left, right] = spacing.across;
        Metrics {
            scale: if scale == Scale::Normal { Scale::Row } else { scale },
            across: Axis {
                margins: [Margin { air: 1, ..left }, right],
                ruler: across.ruler + u16::from(left.depth > 0),
                ..across
            },
            down: Axis { margins: spacing.down, ruler: 1, ..down },
            is_spaced: true,
        }
    }

    /// As [`Metrics::choices`], for a board whose rules need gaps.
    pub fn spaced_choices(shape: Shape, zoom: Zoom, spacing: Spacing) -> Vec<Vec<Metrics>> {
        let spaced = |cell: Size| Metrics::spaced(shape, cell, spacing);
        let one_row = |widths: &[u16]| widths.iter().map(|&width| spaced(Size::new(width, 1))).collect();
        // An odd width has a middle for a line to run down.
        let sizes = |rows: u16| widths(shape, rows).into_iter().map(move |width| Size::new(width | 1, rows));
        let with_notes = || (2..=TALLEST_CELL).rev().flat_map(sizes).map(spaced).collect();
        match zoom {
            Zoom::Auto => vec![with_notes(), one_row(&[7, 5]), one_row(&[4]), one_row(&[3])],
            Zoom::Notes => vec![with_notes()],
            Zoom::Normal => vec![one_row(&[7, 5]), one_row(&[4]), one_row(&[3])],
            Zoom::Compact => vec![vec![Metrics::compact(shape)]],
        }
    }

    /// The sizes that a zoom allows, largest first. Those in one group show the same things.
    /// Without shades, lines part the cells, so sizes with gaps for them come first.
    pub fn choices(shape: Shape, zoom: Zoom, is_shaded: bool) -> Vec<Vec<Metrics>> {
        let one_row = |width: u16| vec![Metrics::new(shape, Size::new(width, 1), Size::ZERO)];
        let with_notes =
            || (2..=TALLEST_CELL).rev().flat_map(|rows| with_notes(shape, rows, is_shaded)).collect();
        match zoom {
            Zoom::Auto => vec![with_notes(), one_row(3), one_row(2)],
            Zoom::Notes => vec![with_notes()],
            Zoom::Normal => vec![one_row(3)],
            Zoom::Compact => vec![vec![Metrics::compact(shape)]],
        }
    }

    pub fn cell(self) -> Size {
        Size::new(self.across.cell, self.down.cell)
    }

    /// That of the whole board, with its numbers.
    pub fn size(self) -> Size {
        Size::new(self.across.length(self.across.count), self.down.length(self.down.count))
    }

    pub fn shows_notes(self) -> bool {
        self.scale == Scale::Row || self.shows_all_notes()
    }

    /// Whether a cell has room for the nine notes of a 9×9.
    pub fn shows_all_notes(self) -> bool {
        matches!(self.scale, Scale::Notes | Scale::Keypad)
    }

    /// How many notes a cell can show.
    pub fn most_notes(self) -> usize {
        if self.shows_notes() { usize::from(self.across.cell * self.down.cell) } else { 0 }
    }

    /// Where a note stands in its cell at [`Scale::Keypad`]. The notes keep to the middle, which
    /// parts them from the next cell's and leaves the corners free for other marks.
    pub fn keypad_place(self, digit: Digit) -> Point {
        let (cell, keypad) = (self.cell(), keypad(self.across.count, self.down.cell));
        let place = |index: u16, keys: u16, room: u16| {
            let step = ((room - 1) / keys).max(1);
            (room - (keys - 1) * step) / 2 + index * step
        };
        let index = digit.index() as u16;
        Point::new(
            place(index % keypad.width, keypad.width, cell.width),
            place(index / keypad.width, keypad.height, cell.height),
        )
    }
}

/// The columns and rows of the squarest keypad that has this many digits in no more than `rows`.
fn keypad(digits: usize, rows: u16) -> Size {
    let digits = digits as u16;
    let columns = ((digits - 1).isqrt() + 1).max(digits.div_ceil(rows));
    Size::new(columns, digits.div_ceil(columns))
}

/// The widths of a cell with this many rows, widest first.
fn widths(shape: Shape, rows: u16) -> Vec<u16> {
    // A character is about twice as tall as it is wide, so these cells are near to square.
    if rows == 2 {
        let widest = (shape.size() as u16).div_ceil(2).clamp(NARROWEST_WITH_NOTES, 8) + 1;
        (NARROWEST_WITH_NOTES..=widest).rev().collect()
    } else {
        // An odd width has a middle for the digit.
        let narrowest = (keypad(shape.size(), rows).width + 2).max(2 * rows - 1) | 1;
        (narrowest..=narrowest.max(2 * rows + 3)).rev().step_by(2).collect()
    }
}

/// The sizes with this many rows to a cell, widest first.
fn with_notes(shape: Shape, rows: u16, is_shaded: bool) -> Vec<Metrics> {
    let widths = widths(shape, rows);
    let gaps: &[(u16, u16)] = match (is_shaded, rows) {
        (true, _) => &[(0, 0)],
        (false, 2) => &[(1, 0), (0, 0)],
        (false, _) => &[(1, 1), (1, 0), (0, 0)],
    };
    let sizes = gaps.iter().flat_map(|&gap| widths.iter().map(move |&width| (Size::new(width, rows), gap)));
    let mut sizes: Vec<Metrics> = sizes.map(|(cell, gap)| Metrics::new(shape, cell, gap.into())).collect();
    // With no column of its own for the rows' numbers, the narrowest 9×9 leaves a hint its room in 80 columns.
    if let Some(&narrowest) = sizes.last().filter(|it| it.across.ruler == 1) {
        sizes.push(Metrics { across: Axis { ruler: 0, ..narrowest.across }, ..narrowest });
    }
    sizes
}

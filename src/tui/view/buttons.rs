//! The parts of a frame that take a click.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position as Point, Rect};
use ratatui::text::{Line, Span};

use super::text;
use crate::tui::mouse::Button;

/// A frame that is being drawn, and its buttons. Of two in one place, the later is on top.
pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    buttons: Vec<(Rect, Button)>,
}

impl Canvas<'_> {
    pub fn new(buffer: &mut Buffer) -> Canvas<'_> {
        Canvas { buffer, buttons: Vec::new() }
    }

    pub fn add(&mut self, area: Rect, button: Button) {
        self.buttons.push((area, button));
    }

    /// Puts a button over all that has been drawn so far.
    pub fn cover(&mut self, button: Button) {
        self.add(self.buffer.area, button);
    }

    pub fn button_at(&self, point: Point) -> Option<Button> {
        self.buttons.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, button)| button)
    }

    /// Draws as many rows as fit.
    pub fn rows(&mut self, rows: impl IntoIterator<Item = impl Into<Row>>, area: Rect) {
        for (row, place) in rows.into_iter().map(Into::into).zip(area.intersection(self.buffer.area).rows()) {
            let spare = place.width.saturating_sub(row.width());
            let left = place.x + if row.line.alignment == Some(Alignment::Center) { spare / 2 } else { 0 };
            for (columns, button) in row.buttons {
                let area = Rect { x: left + columns.start, width: columns.end - columns.start, ..place };
                self.add(area.intersection(place), button);
            }
            text::lines([row.line], place, self.buffer);
        }
    }
}

/// A line of text in which some stretches are buttons.
#[derive(Clone, Default)]
pub(super) struct Row {
    line: Line<'static>,
    buttons: Vec<(Range<u16>, Button)>,
}

impl Row {
    pub fn button(line: impl Into<Line<'static>>, button: impl Into<Option<Button>>) -> Row {
        let row = Row::from(line.into());
        Row { buttons: button.into().map(|button| (0..row.width(), button)).into_iter().collect(), ..row }
    }

    /// Items side by side, two spaces apart. `gap` is those spaces, on their background.
    pub fn spaced(items: impl IntoIterator<Item = Row>, gap: &Span<'static>) -> Row {
        items.into_iter().reduce(|row, item| row.then(gap.clone()).then(item)).unwrap_or_default()
    }

    pub fn then(mut self, next: impl Into<Row>) -> Row {
        let (next, start) = (next.into(), self.width());
        let moved =
            |(columns, button): (Range<u16>, Button)| (start + columns.start..start + columns.end, button);
        self.buttons.extend(next.buttons.into_iter().map(moved));
        self.line.extend(next.line.spans);
        self
    }

    /// The column that a button starts in.
    pub fn start_of(&self, wanted: Button) -> Option<u16> {
        self.buttons.iter().find(|(_, button)| *button == wanted).map(|(columns, _)| columns.start)
    }

    pub fn width(&self) -> u16 {
        self.line.width() as u16
    }

    pub fn centered(self) -> Row {
        Row { line: self.line.centered(), ..self }
    }
}

impl From<Line<'static>> for Row {
    fn from(line: Line<'static>) -> Row {
        Row { line, buttons: Vec::new() }
    }
}

impl From<Span<'static>> for Row {
    fn from(span: Span<'static>) -> Row {
        Line::from(span).into()
    }
}

/// The items side by side.
impl FromIterator<Row> for Row {
    fn from_iter<Items: IntoIterator<Item = Row>>(items: Items) -> Row {
        items.into_iter().fold(Row::default(), Row::then)
    }
}

pub(super) fn plain_rows(lines: Vec<Line<'static>>) -> Vec<Row> {
    lines.into_iter().map(Row::from).collect()
}

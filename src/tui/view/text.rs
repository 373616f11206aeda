//! Fitting text to the window.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::config::Role;
pub(super) use crate::format::text::wrap;
use crate::format::text::{printable, split};
use crate::tui::app::App;
use crate::tui::screen::Piece;
use crate::tui::styles::Layers;

/// Every piece of text goes through here, so nothing from a file can reach the terminal as a code.
pub(super) fn styled(app: &App, layers: impl Into<Layers>, text: impl AsRef<str>) -> Span<'static> {
    Span::styled(printable(text.as_ref()), app.ui.styles.of(layers))
}

pub(super) fn wrapped(
    app: &App,
    role: impl Into<Option<Role>>,
    text: &str,
    width: u16,
) -> Vec<Line<'static>> {
    let role = role.into();
    wrap(text, width.into()).into_iter().map(|line| styled(app, role, line).into()).collect()
}

/// Items side by side, two spaces apart, on as many lines as they need. None is broken.
pub(super) fn flow(items: impl IntoIterator<Item = Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.width() + 2 + item.width() <= width.into()) {
            Some(line) => line.extend(std::iter::once("  ".into()).chain(item.spans)),
            None => lines.push(item),
        }
    }
    lines
}

/// As [`flow`], but a piece that is wider than a line is broken.
pub(super) fn flow_pieces(app: &App, pieces: Vec<Piece>, width: u16) -> Vec<Line<'static>> {
    flow(lines_of(app, pieces, width), width)
}

/// Each piece on a line of its own, or more if it needs them.
pub(super) fn lines_of(app: &App, pieces: Vec<Piece>, width: u16) -> Vec<Line<'static>> {
    pieces.into_iter().flat_map(|(role, text)| wrapped(app, role, &text, width)).collect()
}

/// Where a list of `count` items starts when `rows` of them show, with the chosen one in the middle.
pub(in crate::tui) fn first_in_view(chosen: usize, count: usize, rows: usize) -> usize {
    chosen.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}

/// A key, and a word for what it does.
pub(super) fn key_and_label(app: &App, beneath: Layers, key: &str, label: &str) -> Line<'static> {
    Line::from_iter([
        styled(app, beneath.with(Role::Key), key),
        styled(app, beneath.with(Role::Faint), format!(" {label}")),
    ])
}

/// Draws as many lines as fit.
pub(super) fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    let area = area.intersection(buffer.area);
    lines.into_iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
}

/// Replaces one character, if it is in the window.
pub(super) fn put(buffer: &mut Buffer, at: impl Into<Point>, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.reset();
        cell.set_char(symbol).set_style(style);
    }
}

pub(super) fn clear(app: &App, layers: Layers, area: Rect, buffer: &mut Buffer) {
    let style = app.ui.styles.of(layers);
    area.positions().for_each(|at| put(buffer, at, ' ', style));
}

/// The text, cut short with dots if it is too wide.
pub(super) fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        text.to_owned()
    } else {
        format!("{}{}", split(text, width.saturating_sub(3)).0, &"..."[..width.min(3)])
    }
}

/// The end of a text that is being typed.
pub(super) fn tail(text: &str, width: usize) -> &str {
    split(text, text.width().saturating_sub(width)).1
}

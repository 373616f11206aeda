//! Fitting text to the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::config::Role;
use crate::format::text::printable;
use crate::tui::app::App;

/// Every piece of text goes through here, so nothing from a file can reach the terminal as a code.
pub(super) fn styled(app: &App, role: impl Into<Option<Role>>, text: impl AsRef<str>) -> Span<'static> {
    Span::styled(
        printable(text.as_ref()),
        role.into().map(|role| app.config.theme.style(role)).unwrap_or_default(),
    )
}

/// Draws as many lines as fit.
pub(super) fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    lines.into_iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
}

/// The longest start of a text that fits in `width` columns, and the rest.
fn split(text: &str, width: usize) -> (&str, &str) {
    let mut used = 0;
    let end = text.char_indices().find(|&(_, c)| {
        used += c.width().unwrap_or(1);
        used > width
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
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

/// Breaks text at spaces, and inside a word only if it is wider than a line.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (line, after) = split(rest, width.max(2));
        let end = if after.is_empty() || after.starts_with(' ') {
            line.len()
        } else {
            line.rfind(' ').unwrap_or(line.len())
        };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

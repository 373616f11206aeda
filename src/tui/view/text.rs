//! Fitting text to the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::config::Role;
pub(super) use crate::format::text::wrap;
use crate::format::text::{printable, split};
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

//! What all dialogs have in common: the frame, the background, and fields that turn.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::{Block, Widget};

use super::buttons::{Canvas, Row};
use super::{footer, text};
use crate::config::{Lines, Role};
use crate::tui::app::App;
use crate::tui::input::unmodified;
use crate::tui::mouse::Button;
use crate::tui::styles::Layers;

/// Marks a solved puzzle.
pub(super) const TICK: char = '✓';

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// Text on the dialog's own background.
pub(super) fn styled(app: &App, layers: impl Into<Layers>, text: impl AsRef<str>) -> Span<'static> {
    text::styled(app, layers.into().with(Role::Dialog), text)
}

pub(super) fn centred(largest: Size, canvas: &Canvas) -> Rect {
    canvas.buffer.area.centered(Constraint::Max(largest.width), Constraint::Max(largest.height))
}

/// Draws the frame, and returns the room inside it. A click outside closes the dialog.
/// `keys` has each key with a word for what it does.
pub(super) fn frame(app: &App, area: Rect, title: &str, keys: &[(&str, &str)], canvas: &mut Canvas) -> Rect {
    canvas.cover(Button::Key(unmodified(KeyCode::Esc)));
    canvas.add(area, Button::Nothing);
    text::clear(app, Role::Dialog.into(), area, canvas.buffer);
    let block = Block::bordered()
        .border_set(if app.ui.config.lines == Lines::Ascii { ASCII_BORDER } else { border::PLAIN })
        .border_style(app.ui.styles.of(Layers::from(Role::Dialog).with(Role::Frame)));
    block.render(area, canvas.buffer);
    let room = area.width - 6;
    let title = Row::from(styled(app, Role::Title, text::fit(title, room.into())));
    let keys = footer::fixed_keys(app, Role::Dialog.into(), keys, room);
    for (row, y) in [(title, area.y), (keys, area.bottom() - 1)] {
        let place = Rect::new(area.x + 2, y, row.width() + 2, 1);
        text::clear(app, Role::Dialog.into(), place, canvas.buffer);
        canvas.rows([row], place.inner(Margin::new(1, 0)));
    }
    area.inner(Margin::new(2, 1))
}

/// The field at `place` in a dialog. A click on its value turns it.
pub(super) fn field(app: &App, place: usize, name: &str, value: &str, is_selected: bool) -> Row {
    let name = Row::button(styled(app, Role::Title, name), Button::Row(place));
    let part =
        |role: Option<Role>, text: &str, by| Row::button(styled(app, role, text), Button::Turn(place, by));
    match is_selected.then_some(Role::Cursor) {
        None => name.then(part(None, "  ", -1)).then(part(None, &format!("{value}  "), 1)),
        role => name.then(part(role, "< ", -1)).then(part(role, &format!("{value} >"), 1)),
    }
}

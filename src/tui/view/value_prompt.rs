//! The question for a rule's number or digits. It keeps to one line where it can, so that the board stays in view.

use crossterm::event::KeyCode;

use super::buttons::{Row, plain_rows};
use super::text::{self, styled};
use super::{Scene, footer};
use crate::config::Role;
use crate::tui::app::App;
use crate::tui::input::unmodified;
use crate::tui::mouse::Button;
use crate::tui::screen::Prompt;
use crate::tui::styles::Layers;

/// The columns that are kept for the answer, so that the question does not move while it is typed.
const ANSWER_WIDTH: u16 = 10;

pub(super) fn rows(scene: &Scene, prompt: &Prompt, width: u16) -> Vec<Row> {
    let app = scene.app;
    let (role, words) = prompt.error.as_ref().map_or((Role::Key, &prompt.label), |it| (Role::Warning, it));
    let mut rows = plain_rows(text::wrapped(app, role, words, width.saturating_sub(ANSWER_WIDTH + 1)));
    let typed = text::tail(&prompt.text, usize::from(ANSWER_WIDTH) - 1);
    let suggestion = if prompt.text.is_empty() { prompt.suggestion.as_str() } else { "" };
    let answer = Row::from(styled(app, None, format!(" {typed}")))
        .then(styled(app, Role::Cursor, " "))
        .then(styled(app, Role::Faint, suggestion));
    let padding = " ".repeat((ANSWER_WIDTH + 1).saturating_sub(answer.width()).into());
    let last = rows.pop().unwrap_or_default().then(answer).then(styled(app, None, padding));
    rows.push(last);
    // A long question covers the footer.
    if rows.len() > scene.geometry.message.height.into() {
        rows.push(keys(app, width));
    }
    // In the smallest windows it is the answer that must show.
    rows.split_off(rows.len().saturating_sub(usize::from(app.ui.size.height / 2)))
}

/// With a mouse, the digits are there to click, if they fit.
pub(super) fn keys(app: &App, width: u16) -> Row {
    let keys = footer::fixed_keys(app, Layers::NONE, &[("Enter", "set"), ("Esc", "cancel")], width);
    let button = |(index, digit): (usize, char)| {
        let layers = Layers::from(Role::shade_at(0, index)).with(Role::Title);
        Row::button(styled(app, layers, format!(" {digit} ")), Button::Key(unmodified(KeyCode::Char(digit))))
    };
    let digits: Row = "1234567890".chars().enumerate().map(button).collect();
    let both = digits.then(styled(app, None, "  ")).then(keys.clone());
    if app.ui.config.mouse && both.width() <= width { both } else { keys }
}

//! The words of a slide: under the board if they fit there, and otherwise beside it.

use ratatui::text::Line;

use super::text::{self, styled};
use super::{Scene, status};
use crate::config::Role;
use crate::tui::screen::Screen;
use crate::tui::tour::Tour;

/// Whether the slide's text goes in the side panel. Where it fits in neither place, it covers the board.
pub(super) fn is_beside(scene: &Scene, tour: &Tour) -> bool {
    let (room, panel) = (scene.geometry.message, scene.geometry.status);
    let rows = |text: &str, width: u16| text::wrap(text, width.into()).len();
    let above = status::essentials(scene).len() + 1 + rows(&tour.slide.heading, panel.width);
    scene.geometry.status_is_panel
        && rows(&tour.slide.text, room.width) > room.height.into()
        && above + rows(&tour.slide.text, status::wide(scene)) <= panel.height.into()
}

/// `Step 3 of 50`, for a tour of more than one thing.
pub(super) fn counter(scene: &Scene) -> Option<String> {
    let Screen::Tour(tour) = &scene.app.screen else { return None };
    let more = if tour.is_partial || scene.app.jobs.awaited().is_some() { "+" } else { "" };
    let (at, count) = (tour.at + 1, tour.lessons.len());
    Some(match tour.has_overview {
        true if at == 1 => format!("{}s: {}{more}", tour.noun, count - 1),
        true => format!("{} {} of {}{more}", tour.noun, at - 1, count - 1),
        false => format!("{} {at} of {count}{more}", tour.noun),
    })
}

/// The heading, any text, and the legend if there is room for it within `rows`.
pub(super) fn panel(scene: &Scene, tour: &Tour, width: usize, rows: usize) -> Vec<Line<'static>> {
    let wrapped = |role: Option<Role>, text: &str| -> Vec<Line> {
        text::wrap(text, width).into_iter().map(|line| styled(scene.app, role, line).into()).collect()
    };
    let mut lines = wrapped(Some(Role::Key), &tour.slide.heading);
    if is_beside(scene, tour) {
        lines.extend(wrapped(None, &tour.slide.text));
    }
    let room = rows.saturating_sub(lines.len());
    let first = tour.at.saturating_sub(room / 2).min(tour.rows.len().saturating_sub(room));
    let row = |(index, row): (usize, &String)| {
        styled(scene.app, (index == tour.at).then_some(Role::Cursor), text::fit(row, width)).into()
    };
    lines.splice(..0, tour.rows.iter().enumerate().skip(first).take(room).map(row).collect::<Vec<Line>>());
    if lines.len() + tour.slide.legend.len() < rows {
        let entry = |&(role, meaning): &(Role, &str)| {
            Line::from_iter([
                styled(scene.app, role, "#"),
                styled(scene.app, Role::Faint, format!(" {meaning}")),
            ])
        };
        lines.push(Line::default());
        lines.extend(tour.slide.legend.iter().map(entry));
    }
    lines
}

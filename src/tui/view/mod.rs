//! Drawing. Nothing here changes the program's state.

mod board;
mod cell;
mod explorer;
mod message;
mod popup;
mod slide;
mod status;
mod text;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

pub(super) use self::popup::page_rows;
use self::text::{fit, styled};
use super::app::App;
use super::geometry::{Geometry, SMALLEST_WINDOW};
use super::screen::Screen;
use super::tour::Sketch;
use crate::config::Role;
use crate::core::Conflict;
use crate::game::Position;

/// What every part of one frame is drawn from.
struct Scene<'a> {
    app: &'a App,
    geometry: Geometry,
    /// The game's, unless a slide shows another.
    position: &'a Position,
    sketch: Option<&'a Sketch>,
    /// Empty while that assist is off.
    conflicts: Vec<Conflict>,
}

pub(super) fn draw(app: &App, frame: &mut Frame) {
    let buffer = frame.buffer_mut();
    // The window can change size before the event that says so arrives.
    let Some(geometry) = Geometry::of(app).filter(|_| buffer.area.as_size() == app.size) else {
        let advice =
            format!("Window too small: {}x{} at least", SMALLEST_WINDOW.width, SMALLEST_WINDOW.height);
        let shown = if Geometry::of(app).is_none() {
            text::wrap(&advice, buffer.area.width.into())
        } else {
            Vec::new()
        };
        return text::lines(shown.into_iter().map(Line::from), buffer.area, buffer);
    };
    let explored = app.tools.explorer.exploration.as_ref().map(|it| &it.sketch);
    let sketch = app.tour().map(|tour| &tour.slide.sketch).or(explored);
    let position = sketch.and_then(|sketch| sketch.position.as_deref()).unwrap_or(app.game.position());
    let board = position.board();
    let shows_conflicts =
        (app.config.assists.conflicts || board.empty_count() == 0) && !matches!(app.screen, Screen::Paused);
    let scene = Scene {
        app,
        geometry,
        position,
        sketch,
        conflicts: if shows_conflicts { board.conflicts() } else { Vec::new() },
    };
    if !popup::draw(app, buffer) {
        board::draw(&scene, buffer);
        draw_title(&scene, buffer);
        status::draw(&scene, buffer);
        message::draw(&scene, buffer);
    }
}

fn draw_title(Scene { app, geometry, .. }: &Scene, buffer: &mut Buffer) {
    let puzzle = app.game.start();
    let mut title = puzzle.title().unwrap_or("Ninefold").to_owned();
    if let Some(author) = puzzle.author() {
        title = format!("{title}, by {author}");
    }
    let area = match geometry.title {
        // Centred over the board, and free to be wider than it.
        Some(row) => {
            let margin = row.x.min(buffer.area.width - row.right());
            Rect::new(row.x - margin, row.y, row.width + 2 * margin, 1)
        }
        None => Rect::new(geometry.viewport.x + 1, geometry.viewport.y, geometry.viewport.width - 2, 1),
    };
    let title = format!(" {} ", fit(&title, usize::from(area.width).saturating_sub(2)));
    let span = styled(app, Role::Title, title);
    let area = area.centered_horizontally(ratatui::layout::Constraint::Length(span.width() as u16));
    ratatui::widgets::Clear.render(area, buffer);
    span.render(area, buffer);
}

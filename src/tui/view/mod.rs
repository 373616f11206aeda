//! Drawing. Nothing here changes the program's state.

mod board;
mod buttons;
mod calendar;
mod cell;
mod dialog;
mod explorer;
mod finish;
mod footer;
mod frame;
mod list;
mod message;
mod pad;
mod panel;
mod popup;
mod slide;
mod status;
mod text;

use ratatui::Frame;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position as Point, Rect};

use self::buttons::Canvas;
pub(super) use self::list::list_rows;
pub(super) use self::popup::page_rows;
pub(super) use self::text::first_in_view;
use super::app::App;
use super::geometry::{Geometry, SMALLEST_WINDOW};
use super::mouse::Button;
use super::screen::Screen;
use super::styles::Layers;
use super::tour::Sketch;
use crate::core::{Conflict, Coord};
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

impl Scene<'_> {
    /// `None` while a tour has the keyboard, since the cursor then does nothing.
    fn cursor(&self) -> Option<Coord> {
        (!matches!(self.app.ui.screen, Screen::Tour(_))).then_some(self.app.ui.tools.cursor)
    }

    fn is_paused(&self) -> bool {
        matches!(self.app.ui.screen, Screen::Paused)
    }
}

pub(super) fn draw(app: &App, frame: &mut Frame) {
    paint(app, &mut Canvas::new(frame.buffer_mut()));
}

/// What a click would do, with the screen as it is now.
pub(super) fn button_at(app: &App, point: Point) -> Option<Button> {
    let mut buffer = Buffer::empty(app.ui.size.into());
    let mut canvas = Canvas::new(&mut buffer);
    paint(app, &mut canvas);
    let cell = || Geometry::of(app)?.cell_at(point).filter(|_| matches!(app.ui.screen, Screen::Board));
    canvas.button_at(point).or_else(|| cell().map(Button::Cell))
}

fn paint(app: &App, canvas: &mut Canvas) {
    let buffer = &mut *canvas.buffer;
    let window: Rect = buffer.area;
    let blank = Cell::default().set_style(app.ui.styles.of(Layers::NONE)).clone();
    if blank != Cell::EMPTY {
        buffer.content.fill(blank);
    }
    let Some(geometry) = Geometry::of(app) else {
        let advice =
            format!("Window too small: {}x{} at least", SMALLEST_WINDOW.width, SMALLEST_WINDOW.height);
        return text::lines(text::wrapped(app, None, &advice, window.width), window, buffer);
    };
    // The window can change size before the event that says so arrives.
    if window.as_size() != app.ui.size {
        return;
    }
    if !popup::fills_window(app) {
        draw_game(app, geometry, canvas);
    }
    popup::draw(app, geometry.panel, canvas);
}

fn draw_game(app: &App, geometry: Geometry, canvas: &mut Canvas) {
    let explored = app.ui.tools.explorer.exploration.get().map(|it| &it.sketch);
    let sketch = app.tour().map(|tour| &tour.slide.sketch).or(explored);
    let position = sketch.and_then(|sketch| sketch.position.as_deref()).unwrap_or(app.position());
    let position = &*app.session.as_shown(position);
    let board = position.board();
    let shows_conflicts = (app.ui.config.assists.conflicts || board.empty_count() == 0)
        && !matches!(app.ui.screen, Screen::Paused);
    let conflicts = if shows_conflicts { board.conflicts() } else { Vec::new() };
    let scene = Scene { app, geometry, position, sketch, conflicts };
    board::draw(&scene, canvas.buffer);
    panel::draw(&scene, canvas);
    if !matches!(app.ui.screen, Screen::NewGame(_) | Screen::Calendar(_)) {
        message::draw(&scene, canvas);
    }
}

//! Drawing. Nothing here changes the program's state.

mod board;
mod buttons;
mod calendar;
mod cell;
mod dialog;
mod drill;
mod explorer;
mod finish;
mod footer;
mod frame;
mod list;
mod message;
mod pad;
mod panel;
mod popup;
mod rules;
mod slide;
mod status;
mod text;
mod value_prompt;
mod variant;

use ratatui::Frame;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position as Point, Rect};
use std::collections::BTreeSet;

use self::buttons::Canvas;
pub(super) use self::list::list_rows;
pub(super) use self::panel::has_room_for_introduction;
pub(super) use self::popup::page_rows;
pub(super) use self::text::first_in_view;
pub(super) use self::variant::rules_page;
use super::app::App;
use super::geometry::{Geometry, SMALLEST_WINDOW};
use super::mouse::Button;
use super::screen::Screen;
use super::styles::Layers;
use super::tour::Sketch;
use crate::core::{BrokenRule, Conflict, Coord};
use crate::game::Position;

/// What every part of one frame is drawn from.
struct Scene<'a> {
    app: &'a App,
    geometry: Geometry,
    /// The game's, unless a slide shows another.
    position: &'a Position,
    sketch: Option<&'a Sketch>,
    /// These three are empty while that assist is off.
    conflicts: Vec<Conflict>,
    broken: Vec<BrokenRule>,
    /// The filled cells that take part in either.
    in_conflict: BTreeSet<Coord>,
    /// For each cell, whether it is marked as one that must differ from the cursor's.
    lit_peers: Vec<bool>,
}

impl Scene<'_> {
    /// `None` while a tour has the keyboard, since the cursor then does nothing.
    fn cursor(&self) -> Option<Coord> {
        (!matches!(self.app.ui.screen, Screen::Tour(_))).then_some(self.app.ui.tools.cursor)
    }

    fn is_lit_as_peer(&self, cell: Coord) -> bool {
        self.lit_peers[self.position.shape().index_of(cell)]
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
    let (conflicts, broken) =
        if shows_conflicts { (board.conflicts(), board.broken_rules()) } else { Default::default() };
    let in_conflict =
        conflicts.iter().flat_map(Conflict::cells).chain(broken.iter().flat_map(BrokenRule::cells));
    let in_conflict = in_conflict.copied().collect();
    let lights_peers = app.ui.config.assists.peers && sketch.is_none() && !app.game().is_solved();
    let layouts = board.open_layouts(position.rule().ruled_out);
    let lit_peers = board
        .shape()
        .coords()
        .map(|cell| lights_peers && layouts.are_peers(app.ui.tools.cursor, cell))
        .collect();
    let scene = Scene { app, geometry, position, sketch, conflicts, broken, in_conflict, lit_peers };
    board::draw(&scene, canvas.buffer);
    panel::draw(&scene, canvas);
    if !matches!(app.ui.screen, Screen::NewGame(_) | Screen::Calendar(_)) {
        message::draw(&scene, canvas);
    }
}

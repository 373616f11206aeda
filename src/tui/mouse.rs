//! Clicks, drags and the wheel.
//!
//! The views say what each part of the window does as they draw it. So a click is looked up in a
//! frame that is drawn for the purpose, and a button is always just where it shows.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::civil::Date;
use ratatui::layout::{Margin, Position as Point};

use super::actions::{Action, entry, marking, selecting};
use super::app::App;
use super::geometry::Geometry;
use super::input::unmodified;
use super::screen::Screen;
use super::ui::Mode;
use super::view;
use crate::config::Key;
use crate::core::{Coord, Digit, Level};
use crate::game::Colour;
use crate::session::Collection;

/// The longest time between the two halves of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a notch of the wheel scrolls a page or a list.
const LINES_A_NOTCH: usize = 3;

/// What a click does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Button {
    Cell(Coord),
    Action(Action),
    /// For a dialog's keys, which no setting changes.
    Key(Key),
    Value(Digit),
    Mode(Mode),
    Colour(Option<Colour>),
    /// An item of a list, or a field of a dialog, by its place.
    Row(usize),
    /// Moves a dialog's field this many choices on.
    Turn(usize, isize),
    Day(Date),
    Level(Level),
    /// Takes a message away, since it may be covering the footer.
    Dismiss,
    /// Keeps a click from what lies beneath.
    Nothing,
}

/// The last press of a mouse button.
#[derive(Clone, Copy)]
pub(super) struct Click {
    at: Point,
    time: Instant,
    button: Option<Button>,
}

impl App {
    pub(super) fn point(&mut self, mouse: MouseEvent, now: Instant) {
        let at = Point::new(mouse.column, mouse.row);
        let is_sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.click(at, !mouse.modifiers.is_empty(), now),
            MouseEventKind::Down(MouseButton::Right) => self.right_click(at),
            MouseEventKind::Drag(MouseButton::Left) => self.drag(at),
            MouseEventKind::ScrollUp => self.wheel(at, -1, is_sideways),
            MouseEventKind::ScrollDown => self.wheel(at, 1, is_sideways),
            MouseEventKind::ScrollLeft => self.wheel(at, -1, true),
            MouseEventKind::ScrollRight => self.wheel(at, 1, true),
            _ => {}
        }
    }

    fn click(&mut self, at: Point, is_modified: bool, now: Instant) {
        let button = view::button_at(self, at);
        let last = self.ui.last_click.replace(Click { at, time: now, button });
        let first_half =
            last.filter(|it| it.at == at && now.saturating_duration_since(it.time) < DOUBLE_CLICK);
        // The first half of a double click may have put something else under the pointer.
        if let Some(first) = first_half.filter(|first| first.button != button) {
            self.ui.last_click = Some(first);
            return;
        }
        let Some(button) = button.filter(|&button| button != Button::Nothing) else { return };
        self.notice_player();
        match button {
            Button::Cell(cell) if is_modified => selecting::toggle_clicked(self, cell),
            Button::Cell(cell) => {
                selecting::leave_for(self, cell);
                if first_half.is_some() && self.position().square(cell).digit.is_some() {
                    selecting::select_equal(self);
                }
            }
            Button::Action(action) => self.obey(unmodified(KeyCode::Null), Some(action)),
            Button::Key(key) => self.press(key),
            Button::Value(digit) => self.click_value(digit),
            Button::Mode(mode) => self.ui.tools.mode = mode,
            Button::Colour(colour) => marking::choose_colour(self, colour),
            Button::Row(row) => self.click_row(row),
            Button::Turn(row, by) => {
                self.click_row(row);
                self.obey(unmodified(KeyCode::Null), Some(if by < 0 { Action::Left } else { Action::Right }));
            }
            Button::Day(date) => self.click_day(date),
            Button::Level(level) => self.click_level(level),
            Button::Dismiss => self.ui.news.answer = None,
            Button::Nothing => {}
        }
    }

    /// On the number pad, it notes the digit in any mode.
    fn right_click(&mut self, at: Point) {
        if let Some(Button::Value(digit)) = view::button_at(self, at) {
            self.notice_player();
            entry::note_value(self, self.symbol(digit));
        }
    }

    fn click_row(&mut self, row: usize) {
        match &mut self.ui.screen {
            Screen::Picker(picker) => picker.selected = row,
            Screen::Collection { selected, .. } => *selected = row,
            Screen::Settings { selected } => return *selected = row,
            Screen::NewGame(dialog) => return dialog.go_to(row),
            Screen::Tour(tour) => {
                tour.show(row, 0);
                return self.reveal();
            }
            _ => return,
        }
        self.press(unmodified(KeyCode::Enter));
    }

    fn drag(&mut self, to: Point) {
        let from_board = |click: &Click| matches!(click.button, Some(Button::Cell(_))) && click.at != to;
        if self.ui.last_click.filter(from_board).is_some()
            && matches!(self.ui.screen, Screen::Board)
            && let Some(geometry) = Geometry::of(self)
            && let Some(cell) = geometry.cell_at(to)
        {
            let area = geometry.area(cell);
            if self.game().is_draft() {
                let is_squarely_in = area.inner(Margin::new((area.width >= 3).into(), 0)).contains(to);
                selecting::draw_to(self, cell, is_squarely_in);
            } else if cell != self.ui.tools.cursor {
                selecting::extend_to(self, cell);
            }
        }
    }

    fn wheel(&mut self, at: Point, by: isize, is_sideways: bool) {
        let Some(geometry) = Geometry::of(self) else { return };
        let [along, paged] = match by {
            ..0 => [KeyCode::Up, KeyCode::PageUp],
            _ => [KeyCode::Down, KeyCode::PageDown],
        };
        let (rows, count) =
            (view::list_rows(self.ui.size), self.session.collection().map_or(0, Collection::len));
        let has_hint = self.tour().is_some();
        match &mut self.ui.screen {
            Screen::Board if geometry.panel.contains(at) && has_hint => _ = self.turn_page(by),
            Screen::Board => self.scroll_board(geometry, by, is_sideways),
            Screen::Confirm(_) | Screen::Prompt(_) | Screen::Paused => {}
            _ if is_sideways => {}
            Screen::Page(_) => (0..LINES_A_NOTCH).for_each(|_| self.press(unmodified(along))),
            Screen::Picker(picker) => {
                picker.selected = scrolled(picker.selected, picker.shown.len(), rows, by)
            }
            Screen::Collection { selected, .. } => *selected = scrolled(*selected, count, rows, by),
            Screen::Calendar(_) => self.press(unmodified(paged)),
            _ => self.press(unmodified(along)),
        }
    }

    fn scroll_board(&mut self, geometry: Geometry, by: isize, is_sideways: bool) {
        let Geometry { mut rows, mut columns, .. } = geometry;
        let track = if is_sideways || rows.shown == rows.axis.count { &mut columns } else { &mut rows };
        *track = track.starting_at(track.first.saturating_add_signed(by));
        self.ui.tools.scroll = Coord::at(rows.first, columns.first);
        self.ui.tools.is_scrolled_by_hand = true;
    }

    /// With the cursor on a given there is nothing to enter, so the digit goes in or out of focus.
    fn click_value(&mut self, digit: Digit) {
        let is_on_given = !self.game().is_draft() && self.position().square(self.ui.tools.cursor).given;
        let tools = &mut self.ui.tools;
        if is_on_given && tools.awaiting.is_none() && tools.selection.cells.is_empty() {
            tools.focus = Some(digit).filter(|&digit| tools.focus != Some(digit));
        } else {
            entry::take_value(self, self.symbol(digit));
        }
    }
}

/// A list keeps its selected item in the middle of its rows, so this is the item that scrolls it a notch.
/// Where the list can go no further, it is the next item.
fn scrolled(selected: usize, count: usize, rows: usize, by: isize) -> usize {
    let first = view::first_in_view(selected, count, rows);
    match first.saturating_add_signed(by * LINES_A_NOTCH as isize).min(count.saturating_sub(rows)) {
        wanted if wanted == first => selected.saturating_add_signed(by).min(count.saturating_sub(1)),
        wanted => wanted + rows / 2,
    }
}

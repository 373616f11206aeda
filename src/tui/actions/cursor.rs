//! Moving the cursor.

use super::selecting;
use crate::core::{Coord, House};
use crate::tui::app::App;
use crate::tui::ui::OnMove;

fn wrapped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

/// One cell away, stopping at the edge.
fn neighbour(app: &App, rows: isize, cols: isize) -> Coord {
    let cursor = app.ui.tools.cursor;
    let to = app
        .position()
        .shape()
        .coord(cursor.row().saturating_add_signed(rows), cursor.col().saturating_add_signed(cols));
    to.unwrap_or(cursor)
}

fn move_to(app: &mut App, cell: Coord) {
    app.ui.tools.cursor = cell;
    let selection = &mut app.ui.tools.selection;
    match selection.on_move {
        OnMove::Ends => selection.cells.clear(),
        OnMove::Grows => _ = selection.cells.insert(cell),
        OnMove::Stays => {}
    }
}

pub(super) fn step(app: &mut App, rows: isize, cols: isize) {
    move_to(app, neighbour(app, rows, cols));
}

/// Along the board in reading order, as when typing it in.
pub(super) fn advance(app: &mut App, by: isize) {
    let shape = app.position().shape();
    let index = shape.index_of(app.ui.tools.cursor).saturating_add_signed(by).min(shape.cell_count() - 1);
    move_to(app, shape.coord_at(index));
}

pub(super) fn extend(app: &mut App, rows: isize, cols: isize) {
    selecting::extend_to(app, neighbour(app, rows, cols));
}

/// To the first cell of another box, or of another row where there are no boxes.
pub(super) fn to_box(app: &mut App, by: isize) {
    let (shape, cursor) = (app.position().shape(), app.ui.tools.cursor);
    let house = match shape.box_of(cursor) {
        Some(index) => House::Box(wrapped(index, by, shape.size())),
        None => House::Row(wrapped(cursor.row(), by, shape.size())),
    };
    move_to(app, house.cells(shape).and_then(|mut cells| cells.next()).unwrap_or(cursor));
}

pub(super) fn to_empty(app: &mut App, direction: isize) {
    let board = app.position().board();
    let shape = board.shape();
    let start = shape.index_of(app.ui.tools.cursor);
    let mut onwards = (1..=shape.cell_count() as isize)
        .map(|distance| shape.coord_at(wrapped(start, distance * direction, shape.cell_count())));
    match onwards.find(|&cell| board.get(cell).is_none()) {
        Some(cell) => move_to(app, cell),
        None => app.say("No cell is empty."),
    }
}

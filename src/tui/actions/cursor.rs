//! Moving the cursor.

use super::selecting;
use crate::core::Coord;
use crate::tui::app::App;
use crate::tui::ui::{OnMove, Selection};

fn wrapped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

/// One cell away, stopping at the edge.
fn neighbour(app: &App, rows: isize, cols: isize) -> Coord {
    let cursor = app.ui.tools.cursor;
    app.position().shape().step(cursor, rows, cols).unwrap_or(cursor)
}

fn move_to(app: &mut App, cell: Coord) {
    let from = std::mem::replace(&mut app.ui.tools.cursor, cell);
    let selection = &mut app.ui.tools.selection;
    match selection.on_move {
        OnMove::Ends => *selection = Selection::default(),
        OnMove::Grows => selection.walk(from, cell),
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

/// To the first cell of another box or region, or of another row where there are neither.
pub(super) fn to_box(app: &mut App, by: isize) {
    let (board, cursor) = (app.position().board(), app.ui.tools.cursor);
    let region_of = |cell: Coord| board.rules().region_of(cell);
    let target = match region_of(cursor) {
        Some(region) => {
            // Some cells of a jigsaw may be in no region, so there can be fewer regions than rows.
            let count = board.shape().coords().filter_map(region_of).max().unwrap_or(region) + 1;
            board.shape().coords().find(|&cell| region_of(cell) == Some(wrapped(region, by, count)))
        }
        None => Some(Coord::at(wrapped(cursor.row(), by, board.size()), 0)),
    };
    move_to(app, target.unwrap_or(cursor));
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

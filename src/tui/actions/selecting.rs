//! Choosing several cells to mark, colour or clear together, or to put a rule on.

use crate::core::Coord;
use crate::tui::app::App;
use crate::tui::ui::{OnMove, Selection};

/// Puts the cursor on a cell, with nothing selected.
pub(in crate::tui) fn leave_for(app: &mut App, cell: Coord) {
    (app.ui.tools.cursor, app.ui.tools.selection) = (cell, Selection::default());
}

pub(in crate::tui) fn extend_to(app: &mut App, cell: Coord) {
    let tools = &mut app.ui.tools;
    tools.selection.walk(tools.cursor, cell);
    tools.cursor = cell;
}

/// Follows the pointer in the editor, where the selection may become a line. `is_squarely_in` says that the
/// pointer is neither at the cell's left or right edge, nor in the gap beside it.
pub(in crate::tui) fn draw_to(app: &mut App, cell: Coord, is_squarely_in: bool) {
    let (shape, tools) = (app.position().shape(), &mut app.ui.tools);
    let apart = |a: Coord, b: Coord| [Coord::row, Coord::col].map(|line| line(b) as isize - line(a) as isize);
    if cell == tools.cursor {
        tools.selection.is_last_brushed &= !is_squarely_in;
        return;
    }
    // No hand goes exactly through a corner, so a cell that was clipped on the way to a diagonal one is left out.
    if let [.., before, brushed] = tools.selection.cells[..]
        && tools.selection.is_last_brushed
        && apart(before, cell).map(isize::abs) == [1, 1]
    {
        tools.selection.remove(brushed);
        tools.cursor = before;
    }
    let is_new = !tools.selection.cells.contains(&cell);
    // A quick hand skips cells.
    while app.ui.tools.cursor != cell {
        let [down, right] = apart(app.ui.tools.cursor, cell).map(isize::signum);
        extend_to(app, shape.step(app.ui.tools.cursor, down, right).unwrap_or(cell));
    }
    app.ui.tools.selection.is_last_brushed = is_new && !is_squarely_in;
}

pub(super) fn toggle_growing(app: &mut App) {
    let (cursor, selection) = (app.ui.tools.cursor, &mut app.ui.tools.selection);
    if selection.on_move == OnMove::Grows {
        *selection = Selection::default();
    } else {
        selection.on_move = OnMove::Grows;
        selection.add(cursor);
    }
}

/// Adds the cursor's cell or takes it out, and holds the selection while the cursor goes to the next.
pub(super) fn toggle_cell(app: &mut App) {
    let (cursor, selection) = (app.ui.tools.cursor, &mut app.ui.tools.selection);
    let was_held = std::mem::replace(&mut selection.on_move, OnMove::Stays) == OnMove::Stays;
    if !selection.add(cursor) && was_held {
        selection.remove(cursor);
    }
    if selection.cells.is_empty() {
        *selection = Selection::default();
    }
}

/// The cursor's cell counts as selected, since a click without a key has just put it there.
pub(in crate::tui) fn toggle_clicked(app: &mut App, cell: Coord) {
    let tools = &mut app.ui.tools;
    if tools.selection.cells.is_empty() {
        tools.selection.walk(tools.cursor, cell);
    } else if !tools.selection.add(cell) {
        tools.selection.remove(cell);
    }
    tools.cursor = cell;
}

/// The cells with the cursor's digit. From an empty cell, those that are marked with the focused digit.
pub(in crate::tui) fn select_equal(app: &mut App) {
    let position = app.session.as_shown(app.position());
    let (placed, focus) = (position.square(app.ui.tools.cursor).digit, app.ui.tools.focus);
    let equal = position.squares().filter(|(_, square)| match (placed, focus) {
        (None, Some(digit)) => square.digit.is_none() && (square.notes | square.corners).contains(digit),
        _ => placed.is_some() && square.digit == placed,
    });
    let selection = Selection { cells: equal.map(|(cell, _)| cell).collect(), ..Selection::default() };
    if selection.cells.is_empty() {
        return app.say("Put the cursor on a digit, or focus one that you have noted.");
    }
    app.ui.tools.selection = selection;
}

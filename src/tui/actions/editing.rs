//! Setting the givens of a draft from the keyboard.

use std::collections::BTreeSet;

use crossterm::event::KeyCode;

use super::cursor;
use crate::core::{Board, Coord, Digit, Shape, Symmetry};
use crate::format::rules::boxed_shapes;
use crate::game::MarkKind;
use crate::session::Session;
use crate::tui::app::App;
use crate::tui::new_game::turn;
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::ui::Mode;

pub(super) fn toggle(app: &mut App) {
    match app.ui.tools.mode {
        Mode::Givens(_) => app.switch(Session::finish_draft),
        _ => app.switch(Session::edit_givens),
    }
}

/// Goes back to the game that was being edited, asking first if that loses anything.
pub(super) fn cancel(app: &mut App) {
    let abandon = |app: &mut App| app.switch(Session::abandon_draft);
    if app.session.has_changed_givens() {
        app.confirm("Drop these changes to the givens?".to_owned(), abandon);
    } else {
        abandon(app);
    }
}

pub(super) fn cycle_symmetry(app: &mut App) {
    let Mode::Givens(old) = app.ui.tools.mode else {
        return app.switch_then(Session::edit_givens, cycle_symmetry);
    };
    let symmetry = turn(&Symmetry::ALL, old, 1);
    app.ui.tools.mode = Mode::Givens(symmetry);
    app.say(match symmetry {
        Symmetry::None => "Symmetry: none.".to_owned(),
        _ => format!("Symmetry: {symmetry}. ? marks a cell that still needs a clue."),
    });
}

/// Sets or empties the cursor's cell and moves on, so that a puzzle is typed straight through.
pub(super) fn type_given(app: &mut App, digit: Option<Digit>) {
    let cell = app.ui.tools.cursor;
    let Some(digit) = digit else {
        empty(app, &[cell]);
        return cursor::advance(app, 1);
    };
    app.attempt(|session| session.enter(cell, digit));
    // The cursor goes round the cells that the symmetry calls for, and then on from the first.
    let orbit: Vec<Coord> = app.ui.tools.symmetry().orbit(app.position().shape(), cell).collect();
    match orbit[1..].iter().find(|&&partner| !app.position().square(partner).given) {
        Some(&partner) => app.ui.tools.cursor = partner,
        None => {
            app.ui.tools.cursor = orbit.into_iter().fold(cell, Coord::min);
            cursor::advance(app, 1);
        }
    }
}

/// Empties cells, and under a symmetry their partners too.
fn empty(app: &mut App, cells: &[Coord]) {
    let (symmetry, shape) = (app.ui.tools.symmetry(), app.position().shape());
    let cells: BTreeSet<Coord> = cells.iter().flat_map(|&cell| symmetry.orbit(shape, cell)).collect();
    app.attempt(|session| session.clear(&Vec::from_iter(cells), MarkKind::Note));
}

pub(super) fn clear(app: &mut App) {
    let is_blank = app.position().square(app.ui.tools.cursor).digit.is_none();
    match app.ui.key.map(|key| key.code).filter(|_| app.ui.tools.selection.cells.is_empty()) {
        Some(KeyCode::Char(_)) => return type_given(app, None),
        // As in any text, Backspace takes back what was just typed.
        Some(KeyCode::Backspace) if is_blank => cursor::advance(app, -1),
        _ => {}
    }
    let cells = app.ui.tools.take_targets();
    empty(app, &cells);
}

/// Every shape, the commonest first.
pub(in crate::tui) fn shapes() -> Vec<Shape> {
    let mut shapes: Vec<Shape> = [9, 4, 6, 8, 12, 16, 25].into_iter().flat_map(Shape::standard).collect();
    let others = (1..=Shape::MAX_SIZE).flat_map(|size| boxed_shapes(size).chain(Shape::latin(size)));
    shapes.extend(others.filter(|shape| !shapes.contains(shape)).collect::<Vec<_>>());
    shapes
}

pub(super) fn choose_shape(app: &mut App) {
    let choice = |shape: Shape| Choice {
        preview: Some(Board::empty(shape)),
        ..Choice::new(shape.to_string(), "", move |app| {
            app.switch(|session| session.start_empty_draft(shape))
        })
    };
    app.pick(PickerKind::Shape, shapes().into_iter().map(choice).collect());
}

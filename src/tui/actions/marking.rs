//! Modes for marks, colours, and the lights that pick out candidates.

use super::{Action, editing, entry};
use crate::analysis::{StrongLink, bivalue_cells};
use crate::core::{Coord, Digit};
use crate::format::text::counted;
use crate::game::{Colour, MarkKind};
use crate::session::{Refusal, Session};
use crate::tui::app::App;
use crate::tui::ui::{Awaiting, Mode};

pub(super) fn toggle_mode(app: &mut App, kind: MarkKind) {
    match (app.ui.tools.mode, kind) {
        (Mode::Givens(_), MarkKind::Note) => editing::type_given(app, None),
        (Mode::Givens(_), MarkKind::Corner) => app.refuse(&Refusal::Drafting),
        (mode, _) if mode == Mode::Marks(kind) => app.ui.tools.mode = Mode::Digits,
        _ => app.ui.tools.mode = Mode::Marks(kind),
    }
}

pub(super) fn fill_notes(app: &mut App) {
    let mut cells: Vec<Coord> = app.ui.tools.selection.cells.clone();
    cells.sort_unstable();
    app.ui.tools.selection.let_go();
    app.attempt(|session| session.fill_notes(&cells));
}

pub(super) fn start_focus(app: &mut App) {
    let here = app.position().square(app.ui.tools.cursor).digit;
    app.ui.tools.focus = here.filter(|_| here != app.ui.tools.focus);
    app.ui.tools.awaiting = Some(Awaiting::Focus);
}

pub(super) fn toggle_pairs(app: &mut App) {
    app.ui.tools.lights_pairs ^= true;
    if app.ui.tools.lights_pairs {
        app.say(format!("{} with two candidates.", counted(bivalue_cells(app.position()).len(), "cell")));
    }
}

/// Links are a focused digit's, so it asks for one if there is none.
pub(super) fn toggle_links(app: &mut App) {
    app.ui.tools.lights_links = !app.ui.tools.lights_links || app.ui.tools.focus.is_none();
    match app.ui.tools.focus {
        None => start_focus(app),
        Some(_) => explain_links(app),
    }
}

fn explain_links(app: &mut App) {
    if let Some(digit) = app.ui.tools.focus.filter(|_| app.ui.tools.lights_links) {
        let (count, symbol) = (StrongLink::all(app.position(), digit).len(), app.symbol(digit));
        let legend = if count > 0 { " Arrows point along a line, and # is a link in a box." } else { "" };
        app.say(format!("{symbol} has {}.{legend}", counted(count, "strong link")));
    }
}

pub(super) fn start_colour(app: &mut App) {
    app.ui.tools.awaiting = Some(Awaiting::Colour(None));
}

/// With a digit in focus, that is the candidate, so a chain of it takes two keys a cell.
pub(super) fn start_note_colour(app: &mut App) {
    app.ui.tools.awaiting =
        Some(app.ui.tools.focus.map_or(Awaiting::NoteToColour, |it| Awaiting::Colour(Some(it))));
}

pub(super) fn wipe_colours(app: &mut App) {
    app.attempt(Session::wipe_colours);
}

/// Answers the question of which colour, if it is being asked.
pub(in crate::tui) fn choose_colour(app: &mut App, colour: Option<Colour>) {
    if let Some(Awaiting::Colour(note)) = app.ui.tools.awaiting.take() {
        paint(app, note, colour);
    }
}

fn paint(app: &mut App, note: Option<Digit>, colour: Option<Colour>) {
    app.ui.tools.last_colour = colour.or(app.ui.tools.last_colour);
    let cells = app.ui.tools.take_targets();
    match note {
        Some(digit) => _ = app.attempt(|session| session.paint_note(&cells, digit, colour)),
        None => app.change(|session| session.paint(&cells, colour)),
    }
}

/// Takes the key that a question was waiting for. False if it is no answer, and should act as usual.
pub(in crate::tui) fn answer(app: &mut App, value: Option<char>, action: Option<Action>) -> bool {
    let Some(awaiting) = app.ui.tools.awaiting.take() else { return false };
    match (awaiting, value, action) {
        (Awaiting::Focus, Some(symbol), _) => {
            app.ui.tools.focus = entry::digit(app, symbol);
            explain_links(app);
        }
        (Awaiting::Focus, None, Some(Action::Focus)) => app.ui.tools.focus = None,
        (Awaiting::NoteToColour, Some(symbol), _) => {
            app.ui.tools.awaiting = entry::digit(app, symbol).map(|digit| Awaiting::Colour(Some(digit)));
        }
        (Awaiting::Colour(note), Some('0'), _) | (Awaiting::Colour(note), None, Some(Action::Clear)) => {
            paint(app, note, None)
        }
        (Awaiting::Colour(note), Some(symbol), _) => {
            match symbol.to_digit(10).and_then(|number| Colour::new(number as u8)) {
                Some(colour) => paint(app, note, Some(colour)),
                None => app.say("The colours are 1 to 6."),
            }
        }
        (Awaiting::Colour(note), None, Some(Action::Colour | Action::ColourNote | Action::Accept)) => {
            paint(app, note, app.ui.tools.last_colour.or(Some(Colour::FIRST)))
        }
        (Awaiting::Colour(_) | Awaiting::NoteToColour, None, Some(Action::Cancel)) => {}
        _ => return false,
    }
    true
}

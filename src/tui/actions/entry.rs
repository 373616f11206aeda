//! Putting digits and marks on the board, and taking them back.

use super::{Action, editing, marking};
use crate::core::{DiagonalRule, Digit};
use crate::game::{MarkKind, NodeId};
use crate::session::{Refusal, Session};
use crate::tui::app::App;
use crate::tui::new_game::turn;
use crate::tui::ui::Mode;

/// The digit that a symbol stands for on this board. Says so if there is none.
pub(super) fn digit(app: &mut App, symbol: char) -> Option<Digit> {
    let shape = app.position().shape();
    let digit = app.session.alphabet().digit_on(shape, symbol);
    if digit.is_none() {
        let [first, last] = [0, shape.size() - 1].map(|index| app.symbol(Digit::from_index(index)));
        app.say(format!("{symbol} is not a value here: this board uses {first} to {last}."));
    }
    digit
}

/// A value from the number pad, which may answer a question as a typed one does.
pub(in crate::tui) fn take_value(app: &mut App, symbol: char) {
    if !marking::answer(app, Some(symbol), None) {
        type_value(app, symbol);
    }
}

pub(in crate::tui) fn type_value(app: &mut App, symbol: char) {
    let Some(digit) = digit(app, symbol) else { return };
    let (cursor, cells) = (app.ui.tools.cursor, app.ui.tools.take_targets());
    match (app.ui.tools.mode, &cells[..]) {
        (Mode::Givens(_), _) => editing::type_given(app, Some(digit)),
        _ if app.ui.tools.starts_branch => {
            app.ui.tools.starts_branch = app.attempt(|session| session.suppose(cursor, digit)).is_none();
        }
        (Mode::Digits, &[cell]) => _ = app.attempt(|session| session.enter(cell, digit)),
        (mode, _) => {
            let kind = mode.marking().unwrap_or(MarkKind::Note);
            app.attempt(|session| session.toggle_marks(kind, &cells, digit.into()));
        }
    }
}

/// Places what the marks leave in the cursor's cell, which spares a change of mode and back.
pub(super) fn place_marked(app: &mut App) {
    let cell = app.ui.tools.cursor;
    if let Some(digit) = app.session.as_shown(app.position()).narrowed_to(cell) {
        app.attempt(|session| session.enter(cell, digit));
    }
}

/// Notes a value, whatever the mode.
pub(in crate::tui) fn note_value(app: &mut App, symbol: char) {
    app.ui.tools.awaiting = None;
    let Some(digit) = digit(app, symbol) else { return };
    let cells = app.ui.tools.take_targets();
    app.attempt(|session| session.toggle_marks(MarkKind::Note, &cells, digit.into()));
}

pub(super) fn clear(app: &mut App) {
    match (app.ui.tools.mode, app.ui.tools.take_targets()) {
        (Mode::Givens(_), _) => editing::clear(app),
        (mode, cells) => {
            _ = app.attempt(|session| session.clear(&cells, mode.marking().unwrap_or(MarkKind::Note)))
        }
    }
}

/// Undoes or redoes. It names the move, which may be far from the cursor, unless there is worse news.
pub(super) fn retrace(app: &mut App, verb: &str, go: fn(&mut Session) -> Result<NodeId, Refusal>) {
    let Some(node) = app.attempt(go) else { return };
    if app.ui.news.answer.is_none() && !app.game().is_solved() && !app.position().board().breaks_a_rule() {
        app.say(format!("{verb}: {}.", app.game().describe_move(node)));
    }
}

pub(super) fn cycle_diagonal(app: &mut App) {
    let rule = turn(&app.game().diagonal_rules(), app.position().board().diagonal(), 1);
    set_diagonal(app, rule);
}

pub(super) fn set_diagonal(app: &mut App, rule: DiagonalRule) {
    if app.attempt(|session| session.set_diagonal(rule)).is_some()
        && !app.position().board().breaks_a_rule()
        && !app.game().differs_from_setter()
    {
        app.say(rule.meaning());
    }
}

pub(super) fn restart(app: &mut App) {
    app.confirm("Clear every entry, mark and colour, and start again?".to_owned(), |app| {
        if app.attempt(Session::restart).is_some() {
            app.say(format!("Restarted. {} takes that back.", app.key_for(Action::Undo)));
        }
    });
}

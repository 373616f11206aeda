//! Setting a draft's extra rules: select cells, choose a kind, and type its number if it has one.
//!
//! Nothing here names a kind. Each step follows from the forms in the kind's row, through a `Placement`.

mod adding;
mod changing;
mod kinds;
mod values;

pub(super) use self::adding::add_again;
pub(super) use self::changing::{change, remove};
pub(in crate::tui) use self::kinds::typed_tag;
pub(super) use self::kinds::{choose_kind, palette_choices};
use super::Action;
use crate::core::Rule;
use crate::session::Session;
use crate::tui::app::App;
use crate::tui::ui::Selection;

/// Rules are set in a draft, so from a game this opens the editor first, with the same cells selected.
fn in_editor(app: &mut App, then: impl Fn(&mut App) + Clone + Send + 'static) {
    if app.game().is_draft() {
        return then(app);
    }
    let selection = app.ui.tools.selection.clone();
    app.switch_then(Session::edit_givens, move |app| {
        app.ui.tools.selection = selection.clone();
        then(app);
    });
}

/// Makes the move and says what it did. The selection has then served its purpose.
fn apply(app: &mut App, removed: &[Rule], added: Option<Rule>) {
    let Some(edit) = app.attempt(|session| session.edit_rules(removed, added)) else { return };
    app.ui.tools.selection = Selection::default();
    // A rule that the givens break is the greater news.
    if app.position().board().broken_rules().is_empty() {
        app.say(edit.to_string());
    }
}

/// What a setter can do next, for when there is nothing else to say.
pub(in crate::tui) fn guidance(app: &App) -> String {
    let [accept, add, select, pick] =
        [Action::Accept, Action::AddRule, Action::Select, Action::SelectCell].map(|it| app.key_for(it));
    let selection = &app.ui.tools.selection;
    if let Some(rule) = &selection.reshaped {
        return format!("{pick} adds a cell to {} or takes it out. {accept} finishes.", rule.title());
    }
    let cells = match selection.cells[..] {
        [] => None,
        [first, ..] if selection.is_loop => Some(format!("A loop from {first}")),
        [only] => Some(only.to_string()),
        [first, .., last] => Some(format!("{first} to {last}")),
    };
    let noun = app.ui.tools.last_kind.map(|kind| if kind.is_jigsaw() { "region" } else { kind.noun() });
    match (cells, noun) {
        (None, None) => "Type the givens row by row. 0, . or Space leaves a cell empty.".to_owned(),
        (None, Some(noun)) => {
            format!("Type givens, or select cells ({select}) and press {accept} for the next {noun}.")
        }
        (Some(cells), None) => format!("{cells}: {add} adds a rule there."),
        (Some(cells), Some(noun)) => format!("{cells}: {accept} adds the {noun}, {add} another kind."),
    }
}

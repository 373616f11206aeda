//! Putting a rule of a chosen kind on the selected cells.

use super::{apply, values};
use crate::core::{Kind, Placement, Rule, RuleError};
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::picker::{Choice, PickerKind};

pub(super) fn add(app: &mut App, kind: &'static Kind) {
    let rules = app.position().board().extra_rules();
    match rules.iter().find(|rule| kind.is_bare() && rule.name() == kind.name).cloned() {
        Some(in_force) => apply(app, &[in_force], None),
        None => place(app, kind, None),
    }
    // It is remembered even if the cells were wrong, so that the right ones need only Enter.
    if !kind.is_bare() {
        app.ui.tools.last_kind = Some(kind);
    }
}

/// Gives the selection the rule that is being reshaped, or another of the last kind. False if there is neither.
///
/// With no selection it takes the cursor's cell, so that one Enter too many cannot end the editing.
pub(in crate::tui::actions) fn add_again(app: &mut App) -> bool {
    let tools = &app.ui.tools;
    match (tools.selection.reshaped.clone(), tools.last_kind) {
        (Some(old), _) => place(app, old.kind(), Some(old)),
        (None, Some(kind)) => place(app, kind, None),
        (None, None) => return false,
    }
    true
}

fn place(app: &mut App, kind: &'static Kind, old: Option<Rule>) {
    let (board, tools) = (app.position().board(), &app.ui.tools);
    let cells = tools.targets_in_order();
    if kind.is_jigsaw() {
        return match board.jigsaw_with(&cells) {
            Ok(jigsaw) => apply(app, &[], Some(jigsaw)),
            Err(error) => refuse_cells(app, kind, error),
        };
    }
    match kind.place(&cells, tools.selection.is_loop, board).as_deref() {
        Ok([only]) => complete(app, only, old),
        Ok(lines) => app.pick(PickerKind::RuleLine, lines.iter().cloned().map(line_choice).collect()),
        Err(error) => refuse_cells(app, kind, error.clone()),
    }
}

/// Somebody who chose the kind first has yet to learn how to select.
fn refuse_cells(app: &mut App, kind: &Kind, error: RuleError) {
    let [select, accept] = [Action::Select, Action::Accept].map(|action| app.key_for(action));
    let advice = match app.ui.tools.selection.cells.is_empty() && !kind.is_bare() {
        true => format!(" {select} selects, then {accept}."),
        false => String::new(),
    };
    app.warn(app.explain(&error.into()) + &advice);
}

fn line_choice(line: Placement) -> Choice {
    let label = match line.cells[..] {
        [first, .., last] => format!("from {first} to {last}"),
        _ => "the corner alone".to_owned(),
    };
    Choice::new(label, line.kind.noun(), move |app| complete(app, &line, None))
}

/// Asks for the rule's value, unless it has none or a usual one.
fn complete(app: &mut App, placement: &Placement, old: Option<Rule>) {
    let board = app.position().board();
    if placement.kind.has_usual_number() || !placement.kind.has_value() {
        match placement.with_number(old.as_ref().and_then(Rule::number), board) {
            Ok(new) => apply(app, old.as_slice(), Some(new)),
            Err(error) => app.refuse(&error.into()),
        }
    } else {
        values::ask(app, placement.clone(), old);
    }
}

//! Changing or removing a rule at the cursor, or under the selection.

use super::{apply, in_editor, values};
use crate::core::{Coord, Placement, Rule};
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::ui::{OnMove, Selection};

/// Enough of a rule's cells to tell it from another with the same title.
const CELLS_NAMED: usize = 4;

fn rules_here(app: &App) -> Vec<Rule> {
    app.position().board().rules_touching(&app.ui.tools.targets_in_order()).into_iter().cloned().collect()
}

fn choice(rule: &Rule, label: String, choose: impl Fn(&mut App, &Rule) + 'static) -> Choice {
    let mut cells: Vec<String> = rule.cells().iter().take(CELLS_NAMED).map(Coord::to_string).collect();
    cells.extend((rule.cells().len() > CELLS_NAMED).then(|| "...".to_owned()));
    let rule = rule.clone();
    Choice::new(label, cells.join(" "), move |app| choose(app, &rule))
}

fn removal(rule: &Rule) -> Choice {
    choice(rule, format!("remove {}", rule.title()), |app, rule| apply(app, std::slice::from_ref(rule), None))
}

fn changes(rule: &Rule) -> Vec<Choice> {
    let (title, kind) = (rule.title(), rule.kind());
    let value = if rule.digits().is_empty() { "number" } else { "digits" };
    let renumber = |app: &mut App, rule: &Rule| values::ask(app, Placement::of(rule), Some(rule.clone()));
    let reverse = |app: &mut App, rule: &Rule| apply(app, std::slice::from_ref(rule), rule.reversed());
    let changes = [
        kind.has_value().then(|| choice(rule, format!("change the {value} of {title}"), renumber)),
        rule.can_be_reshaped().then(|| choice(rule, format!("reshape {title}"), reshape)),
        kind.is_jigsaw().then(|| choice(rule, "reshape this region".to_owned(), reshape)),
        rule.reversed().map(|_| choice(rule, format!("turn round {title}"), reverse)),
        Some(removal(rule)),
    ];
    changes.into_iter().flatten().collect()
}

/// Selects the rule's cells, or the cursor's region of a jigsaw, for the setter to add to and take from.
fn reshape(app: &mut App, rule: &Rule) {
    let (board, cursor) = (app.position().board(), app.ui.tools.cursor);
    let mut selection =
        Selection { on_move: OnMove::Stays, reshaped: Some(rule.clone()), ..Selection::default() };
    if rule.kind().is_jigsaw() {
        let region_of = |cell: Coord| board.rules().region_of(cell);
        selection.cells = board.shape().coords().filter(|&it| region_of(it) == region_of(cursor)).collect();
    } else {
        rule.cells().windows(2).for_each(|step| selection.walk(step[0], step[1]));
        selection.add(cursor);
        // A line grows from its last cell.
        app.ui.tools.cursor = selection.cells.last().copied().unwrap_or(cursor);
    }
    app.ui.tools.selection = selection;
}

fn offer(app: &mut App, kind: PickerKind, choices: Vec<Choice>) {
    if choices.is_empty() {
        return app.say(format!("There is no rule here. {} adds one.", app.key_for(Action::AddRule)));
    }
    app.pick(kind, choices);
}

pub(in crate::tui::actions) fn change(app: &mut App) {
    in_editor(app, |app| {
        let choices = rules_here(app).iter().flat_map(changes).collect();
        offer(app, PickerKind::RuleChange, choices);
    });
}

/// It asks which, unless there is just one rule here, and that one is not about the whole board.
pub(in crate::tui::actions) fn remove(app: &mut App) {
    in_editor(app, |app| {
        let rules = rules_here(app);
        let local: Vec<Rule> = rules.iter().filter(|rule| !rule.cells().is_empty()).cloned().collect();
        if (rules.len(), local.len()) == (1, 1) {
            return apply(app, &local, None);
        }
        let mut choices: Vec<Choice> = rules.iter().map(removal).collect();
        if local.len() > 1 {
            let label = format!("remove all {} rules on these cells", local.len());
            choices.insert(local.len(), Choice::new(label, "", move |app| apply(app, &local, None)));
        }
        offer(app, PickerKind::RuleChange, choices);
    });
}

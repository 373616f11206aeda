//! Asking the solver.

use super::Action;
use crate::analysis::{EntryCheck, Reference};
use crate::config::Role;
use crate::core::Coord;
use crate::session::{Refusal, Session};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::ui::{Mode, Overlay};

const MOST_CELLS_NAMED: usize = 6;

fn wrong_entries(cells: &[Coord], one: &str, many: &str) -> String {
    let named: Vec<String> = cells.iter().take(MOST_CELLS_NAMED).map(Coord::to_string).collect();
    let more = if cells.len() > MOST_CELLS_NAMED { ", ..." } else { "" };
    format!("{} {} wrong: {}{more}", cells.len(), if cells.len() == 1 { one } else { many }, named.join(", "))
}

pub(super) fn ask_to_solve(app: &mut App) {
    if matches!(app.ui.tools.mode, Mode::Givens(_)) {
        app.switch_then(Session::finish_draft, ask_to_solve);
    } else if app.game().is_solved() {
        app.refuse(&Refusal::AlreadySolved);
    } else {
        app.confirm("Solve the puzzle?".to_owned(), |app| {
            app.start(JobKind::Solve, app.session.solve(), show_solved)
        });
    }
}

fn show_solved(app: &mut App, check: EntryCheck) {
    let outcome = match check.reference {
        Reference::OnlySolution => "This is the only solution.",
        Reference::OneOfSeveral => "The puzzle has several solutions; this is one.",
        Reference::SettersSolution => "This is the setter's solution.",
        Reference::CheckedRules => "This keeps the rules that Ninefold can check, and may break the other.",
    };
    let ending = match &check.wrong[..] {
        [] => format!("{} takes it back.", app.key_for(Action::Undo)),
        wrong => wrong_entries(wrong, "entry was", "entries were"),
    };
    let is_sure = matches!(check.reference, Reference::OnlySolution | Reference::SettersSolution);
    let role = if is_sure && check.fits { Role::Good } else { Role::Warning };
    app.conclude(role, format!("{outcome} {ending}"));
}

pub(super) fn mark_mistakes(app: &mut App) {
    app.start(JobKind::Check, app.session.check(), |app, check| {
        match check.verdict() {
            Some(verdict) => app.conclude(if check.fits { Role::Good } else { Role::Warning }, verdict),
            None if check.reference == Reference::OneOfSeveral => app.conclude(
                Role::Warning,
                "The entries fit none of the several solutions. Those marked differ from one of them.",
            ),
            None => app.conclude(Role::Warning, wrong_entries(&check.wrong, "entry is", "entries are")),
        }
        app.ui.news.overlay = Overlay::Wrong(check.wrong);
    });
}

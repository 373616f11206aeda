//! What the explorer has found, as facts for the status.

use crate::analysis::{MOST_COUNTED, RuleComparison, name_count};
use crate::config::Role;
use crate::core::DiagonalRule;
use crate::tui::app::App;
use crate::tui::explorer::Exploration;
use crate::tui::screen::Piece;

/// A cell with more candidates has them listed as `3:412`.
const MOST_SPELT_OUT: usize = 5;

/// Groups of facts, or none if the player has not asked.
pub(super) fn sections(app: &App) -> Vec<Vec<Piece>> {
    let explorer = &app.ui.tools.explorer;
    let rules = explorer.comparisons.get().map(|comparisons| {
        if !app.compares_diagonals() {
            return draft_count(app, comparisons.first());
        }
        let row = |rule: DiagonalRule| {
            let role = (rule == app.position().board().diagonal()).then_some(Role::Key);
            let comparison = comparisons.iter().find(|comparison| comparison.rule == rule);
            (role, comparison.map_or_else(|| format!("{rule}: ..."), ToString::to_string))
        };
        app.game().diagonal_rules().into_iter().map(row).collect()
    });
    let mut sections: Vec<Vec<Piece>> =
        explorer.exploration.get().map(|it| candidates(app, it)).into_iter().chain(rules).collect();
    sections.retain(|section| !section.is_empty());
    if let Some(first) = sections.first_mut().filter(|_| app.session.has_unchecked_rule()) {
        first.insert(0, (Some(Role::Warning), "Without the unchecked rule:".to_owned()));
    }
    sections
}

/// The true candidates have a count of their own, so beside them this shows only if it has a level to add.
fn draft_count(app: &App, found: Option<&RuleComparison>) -> Vec<Piece> {
    let piece = match found.map(|found| (found.count, found.alone())) {
        Some((1, words)) => (Some(Role::Good), words),
        _ if app.ui.tools.explorer.exploration.get().is_some() => return Vec::new(),
        Some((0, words)) => (Some(Role::Warning), words),
        Some((_, words)) => (None, words),
        None => (None, "Solutions: ...".to_owned()),
    };
    vec![piece]
}

fn candidates(app: &App, exploration: &Exploration) -> Vec<Piece> {
    let headline = match (exploration.count, exploration.unsettled) {
        (Some(0), _) => (Some(Role::Warning), "Solutions: 0".to_owned()),
        (Some(count), _) => (Some(Role::Good), format!("Solutions: {}", name_count(count))),
        (None, Some(left @ 1..)) => (None, format!("Exploring: {left} to go")),
        (None, _) => (None, "Exploring...".to_owned()),
    };
    let (many, few): (Vec<_>, Vec<_>) =
        exploration.tallies.iter().partition(|&&(_, count)| count > MOST_COUNTED);
    let few = few.iter().map(|&&(digit, count)| (app.symbol(digit), name_count(count)));
    let mut tallies: Vec<String> = match few.len() {
        ..=MOST_SPELT_OUT => few.map(|(digit, count)| format!("{digit} leaves {count}")).collect(),
        _ => vec![few.map(|(digit, count)| format!("{digit}:{count}")).collect::<Vec<_>>().join(" ")],
    };
    if !many.is_empty() {
        let digits: String = many.iter().flat_map(|&&(digit, _)| [app.symbol(digit), ' ']).collect();
        tallies.push(format!(
            "{digits}{} {}+",
            if many.len() > 1 { "each leave" } else { "leaves" },
            name_count(MOST_COUNTED)
        ));
    }
    [headline].into_iter().chain(tallies.into_iter().map(|text| (None, text))).collect()
}

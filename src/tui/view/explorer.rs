//! What the explorer has found, as facts for the status.

use crate::config::Role;
use crate::core::{DiagonalRule, Digit};
use crate::game::{MOST_COUNTED, name_count};
use crate::tui::app::App;
use crate::tui::explorer::Exploration;
use crate::tui::screen::Piece;

/// A cell with more candidates has them listed as `3:412`.
const MOST_SPELT_OUT: usize = 5;

/// Groups of facts, or none if the player has not asked.
pub(super) fn sections(app: &App) -> Vec<Vec<Piece>> {
    let explorer = &app.tools.explorer;
    let rules = explorer.outlooks.as_ref().map(|(_, outlooks)| {
        let row = |rule: DiagonalRule| {
            let role = (rule == app.game.position().board().diagonal()).then_some(Role::Key);
            let outlook = outlooks.iter().find(|outlook| outlook.rule == rule);
            (role, outlook.map_or_else(|| format!("{rule}: ..."), ToString::to_string))
        };
        DiagonalRule::ALL.map(row).to_vec()
    });
    explorer.exploration.as_ref().map(|it| candidates(app, it)).into_iter().chain(rules).collect()
}

fn candidates(app: &App, exploration: &Exploration) -> Vec<Piece> {
    let headline = match (exploration.count, exploration.unsettled) {
        (Some(0), _) => (Some(Role::Warning), "Solutions: 0".to_owned()),
        (Some(count), _) => (Some(Role::Good), format!("Solutions: {}", name_count(count))),
        (None, Some(left @ 1..)) => (None, format!("Exploring: {left} to go")),
        (None, _) => (None, "Exploring...".to_owned()),
    };
    // Neighbours with the same count are named together, or a sparse board would fill the panel.
    let group = |run: &[(Digit, u64)]| {
        let digits: String = run.iter().map(|&(digit, _)| app.symbol(digit)).collect();
        format!("{digits}:{}", brief(run[0].1))
    };
    let groups: Vec<String> =
        exploration.tallies.chunk_by(|a, b| a.1 == b.1 && a.1 > MOST_COUNTED).map(group).collect();
    let tallies = match exploration.tallies.len() {
        ..=MOST_SPELT_OUT => exploration
            .tallies
            .iter()
            .map(|&(digit, count)| format!("{} leaves {}", app.symbol(digit), brief(count)))
            .collect(),
        _ => vec![groups.join(" ")],
    };
    [headline].into_iter().chain(tallies.into_iter().map(|text| (None, text))).collect()
}

fn brief(count: u64) -> String {
    if count > MOST_COUNTED { name_count(MOST_COUNTED) + "+" } else { name_count(count) }
}

//! What the panel says of a variant's rules: those at the cursor, or all of them when they are new.

use ratatui::text::Line;

use super::Scene;
use super::text::{self, lines_of, styled};
use crate::analysis::Remaining;
use crate::config::Role;
use crate::core::logic::capital;
use crate::core::{Coord, Rule};
use crate::game::Position;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::screen::Piece;

/// One rule at the cursor.
struct Entry {
    name: Piece,
    combinations: Option<Remaining>,
}

fn entries(scene: &Scene) -> Vec<Entry> {
    let Scene { app, position, .. } = scene;
    let Some(cursor) = scene.cursor().filter(|_| !scene.is_paused()) else { return Vec::new() };
    let symbol = |digit| app.symbol(digit);
    // A setter asks what the clues allow, whatever was entered in play.
    let clues = app.game().is_draft().then(|| Position::of(&position.givens().into()));
    let entry = |rule: &Rule| {
        let position = clues.as_ref().unwrap_or(position);
        let combinations = app.ui.config.assists.combinations.then(|| Remaining::of(position, rule, &symbol));
        let role = match rule.cells() {
            _ if is_broken_at(scene, rule, cursor) => Some(Role::Warning),
            [] => Some(Role::Faint),
            _ => None,
        };
        let detail = rule.detail().map(|detail| format!(", {detail}"));
        Entry {
            name: (role, capital(&rule.label(&symbol)) + &detail.unwrap_or_default()),
            combinations: combinations.flatten(),
        }
    };
    let mut entries: Vec<Entry> = position.board().rules().at(cursor).into_iter().map(entry).collect();
    // Four white dots around a cell need no more than one line.
    entries.dedup_by(|next, entry| next.name == entry.name && next.combinations == entry.combinations);
    let unchecked =
        (Some(Role::Faint), format!("An unchecked rule: {}", app.keys_to_type(Action::ShowRules)));
    entries.extend(app.session.has_unchecked_rule().then_some(Entry { name: unchecked, combinations: None }));
    entries
}

fn is_broken_at(scene: &Scene, rule: &Rule, cell: Coord) -> bool {
    scene
        .broken
        .iter()
        .any(|it| it.rule() == rule && (!rule.cells().is_empty() || it.cells().contains(&cell)))
}

/// For a panel under the board, which has few rows.
pub(super) fn in_short(scene: &Scene, width: u16) -> Vec<Piece> {
    let piece = |Entry { name: (role, name), combinations }: Entry| {
        let room = usize::from(width).saturating_sub(name.len() + 2);
        match combinations.and_then(|it| listing(&it, room, 1).pop()) {
            Some(listing) => (role, format!("{name}: {listing}")),
            None => (role, name),
        }
    };
    entries(scene).into_iter().map(piece).collect()
}

/// In no more than `rows` lines. Each rule is named before any has its combinations listed.
pub(super) fn at_cursor(scene: &Scene, width: u16, rows: usize) -> Vec<Line<'static>> {
    let (app, entries) = (scene.app, entries(scene));
    let names: Vec<Vec<Line>> =
        entries.iter().map(|it| lines_of(app, vec![it.name.clone()], width)).collect();
    let mut spare = rows.saturating_sub(names.iter().map(Vec::len).sum());
    let mut to_list = entries.iter().filter(|entry| entry.combinations.is_some()).count();
    let mut lines = Vec::new();
    for (entry, name) in entries.iter().zip(names) {
        lines.extend(name);
        if let Some(combinations) = &entry.combinations {
            let listing = listing(combinations, usize::from(width) - 1, spare.div_ceil(to_list));
            (spare, to_list) = (spare - listing.len(), to_list - 1);
            let role = if *combinations == Remaining::NoneLeft { Role::Warning } else { Role::Note };
            lines.extend(listing.into_iter().map(|line| styled(app, role, format!(" {line}")).into()));
        }
    }
    if lines.len() > rows {
        lines.truncate(rows.saturating_sub(1));
        lines.extend((rows > 0).then(|| styled(app, Role::Faint, "and more").into()));
    }
    lines
}

/// As many as fit, and then how many more there are.
fn listing(combinations: &Remaining, width: usize, rows: usize) -> Vec<String> {
    let listed = match combinations {
        Remaining::Listed(listed) => listed,
        Remaining::NoneLeft => return text::wrap("nothing fits", width).into_iter().take(rows).collect(),
        Remaining::TooMany => return text::wrap("too many to list", width).into_iter().take(rows).collect(),
    };
    let first = |count: usize| {
        let more = (count < listed.len()).then(|| format!("+{}", listed.len() - count));
        text::wrap(&listed[..count].iter().cloned().chain(more).collect::<Vec<String>>().join(" "), width)
    };
    // Each takes two columns at least.
    let most = listed.len().min(width * rows / 2);
    (1..=most).rev().map(first).find(|lines| lines.len() <= rows).unwrap_or_default()
}

/// Every rule in words, for a player who has not met them.
pub(super) fn introduction(app: &App, width: u16) -> Vec<Line<'static>> {
    let sentences = app.position().board().rules().sentences().into_iter().map(|it| (None, it.text));
    let setters =
        app.game().start().rules_text().into_iter().flat_map(str::lines).map(|it| (None, it.to_owned()));
    let heading = (Some(Role::Key), "Rules".to_owned());
    let again = (Some(Role::Faint), format!("{} shows them again.", app.keys_to_type(Action::ShowRules)));
    lines_of(app, [heading].into_iter().chain(sentences).chain(setters).chain([again]).collect(), width)
}

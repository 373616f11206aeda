//! The kinds of rule as choices, in a list of their own and in the palette.

use super::{adding, apply, in_editor};
use crate::core::{DiagonalRule, Kind, Rule};
use crate::tui::actions::entry;
use crate::tui::app::App;
use crate::tui::picker::{Choice, PickerKind};

const DIAGONALS: [(DiagonalRule, &str); 4] = [
    (DiagonalRule::Both, "both diagonals"),
    (DiagonalRule::Either, "either diagonal"),
    (DiagonalRule::Main, "the main diagonal"),
    (DiagonalRule::Anti, "the anti-diagonal"),
];

/// Like any rule about the whole board, the one in force is switched off by choosing it again.
fn diagonal_choices(app: &App) -> impl Iterator<Item = Choice> + use<> {
    let in_force = app.position().board().diagonal();
    DIAGONALS.into_iter().map(move |(rule, label)| {
        let (detail, next) = if rule == in_force { ("on", DiagonalRule::Off) } else { ("off", rule) };
        let choice = Choice::new(label, detail, move |app| entry::set_diagonal(app, next));
        Choice { note: rule.meaning().to_owned(), ..choice }
    })
}

fn choice(app: &App, kind: &'static Kind, label: String) -> Choice {
    let board = app.position().board();
    let detail = match (kind.is_bare(), board.extra_rules().iter().any(|rule| rule.name() == kind.name)) {
        (true, true) => "on",
        (true, false) => "off",
        (false, _) => kind.name,
    };
    let add = move |app: &mut App| in_editor(app, move |app| adding::add(app, kind));
    Choice { alias: kind.name, ..Choice::new(label, detail, add) }
}

pub(in crate::tui::actions) fn palette_choices(app: &App) -> Vec<Choice> {
    Kind::all().map(|kind| choice(app, kind, format!("add a rule: {}", kind.plural))).collect()
}

/// The kind that was added last comes first, then those that suit the selection, the common ones leading.
pub(in crate::tui::actions) fn choose_kind(app: &mut App) {
    in_editor(app, |app| {
        let (board, tools) = (app.position().board(), &app.ui.tools);
        let cells = tools.targets_in_order();
        let is_last = |kind: &Kind| tools.last_kind.is_some_and(|last| last.name == kind.name);
        let suits = |kind: &'static Kind| match kind.is_jigsaw() {
            true => board.jigsaw_with(&cells).is_ok(),
            false => kind.place(&cells, tools.selection.is_loop, board).is_ok(),
        };
        // Somebody who has selected cells is not after a rule about the whole board, nor likely a mark in each.
        let is_aside = |kind: &Kind| cells.len() > 1 && (kind.is_bare() || kind.is_mark());
        let mut kinds: Vec<&'static Kind> = Kind::all().collect();
        kinds.sort_by_cached_key(|&kind| (!is_last(kind), !suits(kind), is_aside(kind), !kind.is_common()));
        let explained = |kind: &'static Kind| {
            let note = match (kind.is_bare(), kind.is_jigsaw()) {
                (true, _) => kind.meaning.to_owned(),
                (_, true) => format!("Select {}.", kind.what_to_select(board.size())),
                _ => format!("Select {}. {}", kind.what_to_select(board.size()), kind.meaning),
            };
            Choice { note, ..choice(app, kind, kind.plural.to_owned()) }
        };
        let choices = kinds.into_iter().map(explained).chain(diagonal_choices(app)).collect();
        app.pick(PickerKind::RuleKind, choices);
    });
}

/// A rule that is typed whole into a list's search, as `cage=14:r1c1,r1c2`.
pub(in crate::tui) fn typed_tag(query: &str) -> Option<Choice> {
    let tag = Some(query.trim()).filter(|query| query.contains('='))?.to_owned();
    let label = format!("add the rule {tag}");
    if let Some(rule) = DiagonalRule::from_tag(&tag) {
        return Some(Choice::new(label, "", move |app| entry::set_diagonal(app, rule)));
    }
    Some(Choice::new(label, "", move |app| match tag.parse::<Rule>() {
        Ok(rule) => in_editor(app, move |app| apply(app, &[], Some(rule.clone()))),
        Err(error) => app.refuse(&error.into()),
    }))
}

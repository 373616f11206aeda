//! The facts about the game, in words.

use super::Scene;
use super::cell::corners_fit;
use crate::analysis::{CellSum, StrongLink};
use crate::config::Role;
use crate::core::logic::list;
use crate::core::{Diagonal, DigitSet, Rating, Symmetry};
use crate::game::{MarkKind, format_time};
use crate::session::{Appraisal, CourseLesson, Refusal};
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::geometry::{Geometry, Scale};
use crate::tui::screen::Piece;
use crate::tui::ui::Mode;

pub(super) fn title(app: &App) -> String {
    let puzzle = app.game().start();
    let author = puzzle.author().map(|author| format!(", by {author}")).unwrap_or_default();
    format!("{}{author}", puzzle.title().unwrap_or("Ninefold"))
}

/// While the givens are being set, how many there are stands in for it.
pub(super) fn level(app: &App) -> Option<Piece> {
    if let Mode::Givens(_) = app.ui.tools.mode {
        return Some((
            Some(Role::Key),
            format!("Editing: {} given", app.position().givens().filled().count()),
        ));
    }
    // The level of the whole puzzle says nothing of the one step that a drill asks for.
    if let Some(drill) = app.session.drill() {
        return Some((
            Some(Role::Faint),
            match drill.round.lesson {
                Some(lesson) => format!("Lesson {} of {}", lesson.number(), CourseLesson::all().len()),
                None => format!("Level: {}", drill.round.set.technique.value.level()),
            },
        ));
    }
    let level = match app.ui.tools.appraisal.value? {
        Appraisal::Rising(rating, _) => format!("Rating: {rating}+ so far"),
        Appraisal::AtLeast(rating) if rating == Rating::default() => "Rating: not known yet".to_owned(),
        Appraisal::AtLeast(rating) => format!("Rating: at least {rating}"),
        Appraisal::Rated(rating) => format!("Level: {} {rating}", rating.level()),
        Appraisal::Unratable(_) => return None,
    };
    Some((Some(Role::Faint), level))
}

/// How to go on with a rating that is only a lower bound, or to stop one.
pub(super) fn rating_advice(app: &App) -> Option<Piece> {
    let advice = match app.ui.tools.appraisal.value? {
        Appraisal::AtLeast(_) => format!("{} finishes it", app.keys_to_type(Action::Rate)),
        Appraisal::Rising(_, empty) => format!("{empty} to go; {} stops", app.keys_to_type(Action::Cancel)),
        Appraisal::Rated(_) | Appraisal::Unratable(_) => return None,
    };
    Some((Some(Role::Faint), advice))
}

pub(super) fn time(app: &App) -> Option<Piece> {
    let is_timed = app.ui.config.timer && !matches!(app.ui.tools.mode, Mode::Givens(_));
    is_timed.then(|| (Some(Role::Faint), format!("Time: {}", format_time(app.session.time()))))
}

pub(super) fn place_in_file(app: &App) -> Option<Piece> {
    let file = app.session.collection().filter(|file| file.len() > 1)?;
    let more = if file.has_more() { "+" } else { "" };
    Some((Some(Role::Faint), format!("Puzzle {} of {}{more}", file.index() + 1, file.len())))
}

/// What the screen always shows.
pub(super) fn essentials(scene: &Scene) -> Vec<Piece> {
    vec![
        (Some(Role::Title), scene.app.ui.tools.cursor.to_string()),
        (None, format!("Diagonal: {}", scene.position.board().diagonal())),
    ]
}

/// What shows even beside a slide, when there is any.
pub(super) fn alerts(scene: &Scene) -> Vec<Piece> {
    let Scene { app, in_conflict, geometry, .. } = scene;
    let facts = [
        (!in_conflict.is_empty()).then(|| (Some(Role::Warning), format!("Conflicts: {}", in_conflict.len()))),
        app.game().is_solution(app.position()).then(|| (Some(Role::Good), "Solved".to_owned())),
        app.ui.is_saving_broken.then(|| (Some(Role::Warning), "Not being saved".to_owned())),
        app.ui.tools.mode.marking().map(|kind| match kind {
            MarkKind::Note => (Some(Role::Key), "Notes: on".to_owned()),
            MarkKind::Corner => (Some(Role::Key), "Corner: on".to_owned()),
        }),
        beyond(geometry),
    ];
    facts.into_iter().flatten().collect()
}

/// Which ways the board goes on beyond the window. At any other zoom, arrows on the frame say so.
fn beyond(Geometry { rows, columns, metrics, .. }: &Geometry) -> Option<Piece> {
    let ways = [
        (rows.has_more_before(), "up"),
        (rows.has_more_after(), "down"),
        (columns.has_more_before(), "left"),
        (columns.has_more_after(), "right"),
    ];
    let ways: Vec<&str> = ways.into_iter().filter(|(more, _)| *more).map(|(_, way)| way).collect();
    (metrics.scale == Scale::Compact && !ways.is_empty())
        .then(|| (Some(Role::Faint), format!("More: {}", ways.join(", "))))
}

/// What the player has switched on, and what the board has no room to show.
pub(super) fn modes(scene: &Scene) -> Vec<Piece> {
    let (app, tools) = (scene.app, &scene.app.ui.tools);
    let position = app.position();
    let mut facts: Vec<Piece> = Vec::new();
    // The message line says this too, unless it has conflicts to name.
    if let Some(own) = tools.rule_to_go_back_to.filter(|_| !scene.in_conflict.is_empty()) {
        facts.push((Some(Role::Warning), app.explain(&Refusal::RuleUnsolvable(own))));
    }
    for (diagonal, sign) in Diagonal::BOTH.into_iter().zip(['\\', '/']) {
        facts.extend(position.is_ruled_out(diagonal).then(|| (None, format!("{sign} is ruled out"))));
    }
    if tools.symmetry() != Symmetry::None {
        facts.push((Some(Role::Key), format!("Symmetry: {}", tools.symmetry())));
    }
    if position.is_supposing()
        && let Some(&(_, cell, digit)) = app.game().suppositions().first()
    {
        facts.push((Some(Role::Tentative), format!("What if {cell}={}", app.symbol(digit))));
    }
    if !tools.selection.cells.is_empty() {
        facts.push((Some(Role::Key), format!("Selected: {}", tools.selection.cells.len())));
        let sum = || format!("Sum: {}", CellSum::of(position, tools.selection.cells.iter().copied()));
        // A setter mostly selects empty cells, to put a rule on them.
        let has_no_sum = app.game().is_draft()
            && tools.selection.cells.iter().all(|&it| position.board().get(it).is_none());
        facts.extend(
            (app.is_variant() && !scene.is_paused() && !has_no_sum).then(|| (Some(Role::Key), sum())),
        );
    }
    facts.extend(tools.focus.map(|digit| (Some(Role::Key), format!("Focus: {}", app.symbol(digit)))));
    facts.extend(tools.lights_pairs.then(|| (Some(Role::Key), "Lit: two candidates".to_owned())));
    if !scene.is_paused() {
        facts.extend(links_at_cursor(scene).into_iter().chain(hidden_marks(scene)).map(|fact| (None, fact)));
    }
    facts
}

fn links_at_cursor(Scene { app, position, .. }: &Scene) -> Option<String> {
    let tools = &app.ui.tools;
    let links = StrongLink::all(position, tools.focus.filter(|_| tools.lights_links)?);
    let partners = list(links.iter().filter_map(|link| link.partner_of(tools.cursor)), "and");
    Some(match partners.is_empty() {
        true => format!("Strong links: {}", links.len()),
        false => format!("Linked to {partners}"),
    })
}

/// The cursor's marks, where its cell has no room for them all.
fn hidden_marks(Scene { app, position, geometry, .. }: &Scene) -> Vec<String> {
    let square = position.square(app.ui.tools.cursor);
    let listed = |label: &str, digits: DigitSet| {
        digits.iter().fold(format!("{label}:"), |text, digit| format!("{text} {}", app.symbol(digit)))
    };
    let coloured = square.notes.iter().filter(|&digit| square.note_colours.of(digit).is_some());
    let width = square.notes.len() + if app.ui.styles.is_shaded() { 0 } else { coloured.count() };
    // A rule's figure may take both sides of a cell on a board with gaps.
    let sides = if geometry.metrics.is_spaced && geometry.metrics.scale != Scale::Keypad { 2 } else { 0 };
    let room =
        geometry.metrics.most_notes().saturating_sub(sides * usize::from(geometry.metrics.cell().height));
    let notes = (width > room).then(|| listed("Noted", square.notes));
    let is_hidden = !corners_fit(geometry.metrics, app.ui.config.digits, width, square.corners.len());
    let corners = is_hidden.then(|| listed("In the corner", square.corners));
    notes.into_iter().chain(corners).filter(|_| square.digit.is_none()).collect()
}

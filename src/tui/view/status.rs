//! The facts about the game: beside the board, or under it in a narrow window.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::text::{self, styled};
use super::{Scene, explorer, slide};
use crate::config::Role;
use crate::core::{Coord, Diagonal, Digit};
use crate::game::format_time;
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::screen::{Piece, Screen};

const WIDEST: u16 = 40;

pub(super) fn draw(scene: &Scene, buffer: &mut Buffer) {
    let Scene { app, geometry, .. } = scene;
    let mut area = geometry.status;
    let mut lines: Vec<Line> = Vec::new();
    let sections = if matches!(app.screen, Screen::Paused) { Vec::new() } else { explorer::sections(app) };
    if geometry.status_is_panel {
        let is_busy = app.tour().is_some() || !sections.is_empty();
        area.width = if is_busy { wide(scene) } else { area.width };
        let wrapped = |(role, fact): Piece| -> Vec<Line> {
            text::wrap(&fact, area.width.into())
                .into_iter()
                .map(|part| styled(app, role, part).into())
                .collect()
        };
        lines.extend(
            if app.tour().is_some() { essentials(scene) } else { facts(scene) }.into_iter().flat_map(wrapped),
        );
        if let Some(tour) = app.tour() {
            lines.push(Line::default());
            lines.extend(slide::panel(
                scene,
                tour,
                area.width.into(),
                usize::from(area.height).saturating_sub(lines.len()),
            ));
        } else if is_busy {
            for section in sections {
                lines.push(Line::default());
                lines.extend(section.into_iter().flat_map(wrapped));
            }
        } else {
            // Pinned to the bottom, so that it does not jump as facts come and go.
            let counts = remaining(app);
            let bottom = usize::from(area.height.min(geometry.viewport.height.saturating_sub(2).max(12)));
            lines.resize(bottom.saturating_sub(counts.len()).max(lines.len()), Line::default());
            lines.extend(counts);
        }
    } else {
        for (role, fact) in facts(scene) {
            let span = styled(app, role, fact);
            match lines.last_mut().filter(|line| line.width() + 2 + span.width() <= area.width.into()) {
                Some(line) => line.extend(["  ".into(), span]),
                None => lines.push(Line::from(span).centered()),
            }
        }
    }
    text::lines(lines, area, buffer);
}

/// A slide or the explorer may use all the width that the window has to spare.
pub(super) fn wide(scene: &Scene) -> u16 {
    (scene.app.size.width - scene.geometry.status.x).min(WIDEST)
}

/// Which ways the board goes on beyond the window.
fn beyond(Scene { geometry, .. }: &Scene) -> Option<Piece> {
    let (scroll, most) = (geometry.scroll, geometry.most_scroll());
    let ways = [
        (scroll.y > 0, "up"),
        (scroll.y < most.y, "down"),
        (scroll.x > 0, "left"),
        (scroll.x < most.x, "right"),
    ];
    let ways: Vec<&str> = ways.into_iter().filter(|(more, _)| *more).map(|(_, way)| way).collect();
    (!ways.is_empty()).then(|| (Some(Role::Faint), format!("More: {}", ways.join(", "))))
}

/// The facts that show even beside a slide.
pub(super) fn essentials(scene: &Scene) -> Vec<Piece> {
    let board = scene.position.board();
    let in_conflict: BTreeSet<&Coord> =
        scene.conflicts.iter().flat_map(|conflict| conflict.cells()).collect();
    let facts = [
        Some((Some(Role::Title), scene.app.tools.cursor.to_string())),
        Some((None, format!("Diagonal: {}", board.diagonal()))),
        (!in_conflict.is_empty()).then(|| (Some(Role::Warning), format!("Conflicts: {}", in_conflict.len()))),
        scene.app.game.position().board().is_solved().then(|| (Some(Role::Good), "Solved".to_owned())),
        slide::counter(scene).map(|counter| (Some(Role::Title), counter)),
        scene.app.tour().and_then(|_| beyond(scene)),
    ];
    facts.into_iter().flatten().collect()
}

/// The most important first, since a small window may not show them all.
fn facts(scene: &Scene) -> Vec<Piece> {
    let Scene { app, geometry, .. } = scene;
    let (board, tools) = (app.game.position().board(), &app.tools);
    let mut facts = essentials(scene);
    let mut add = |shown: bool, role: Option<Role>, text: String| facts.extend(shown.then_some((role, text)));
    for (diagonal, mark) in Diagonal::BOTH.into_iter().zip(['\\', '/']) {
        add(app.game.position().is_ruled_out(diagonal), Some(Role::Diagonal), format!("{mark} is ruled out"));
    }
    add(app.save_failure.is_some(), Some(Role::Warning), "Not being saved".to_owned());
    add(app.config.timer && !app.game.draft, None, format!("Time: {}", format_time(app.game.time(app.now))));
    add(app.game.draft, Some(Role::Key), format!("Editing: {} given", board.filled().count()));
    add(
        tools.symmetry.is_some(),
        Some(Role::Key),
        format!("Symmetry: {}", tools.symmetry.unwrap_or_default()),
    );
    let tried = if app.game.position().is_supposing() { app.game.suppositions() } else { Vec::new() };
    for &(_, cell, digit) in tried.iter().take(1) {
        add(true, Some(Role::Tentative), format!("What if {cell}={}", app.symbol(digit)));
    }
    add(tools.noting, Some(Role::Key), "Notes: on".to_owned());
    add(!tools.selection.is_empty(), Some(Role::Key), format!("Selected: {}", tools.selection.len()));
    add(
        tools.focus.is_some(),
        Some(Role::Key),
        format!("Focus: {}", tools.focus.map_or(' ', |digit| app.symbol(digit))),
    );
    let square = app.game.position().square(tools.cursor);
    let notes: Vec<String> = square.notes.iter().map(|digit| app.symbol(digit).to_string()).collect();
    let hidden =
        !geometry.metrics.shows_notes() && square.digit.is_none() && !matches!(app.screen, Screen::Paused);
    add(hidden && !notes.is_empty(), None, format!("Noted: {}", notes.join(" ")));
    let level = app.appraisal.describe();
    add(level.is_some() && tools.explorer.outlooks.is_none(), Some(Role::Faint), level.unwrap_or_default());
    if let Some(collection) = app.collection.as_ref().filter(|collection| collection.len() > 1) {
        let more = if app.jobs.is_running(JobKind::ReadCollection) { "+" } else { "" };
        add(
            true,
            Some(Role::Faint),
            format!("Puzzle {} of {}{more}", collection.index + 1, collection.len()),
        );
    }
    facts.extend(beyond(scene).filter(|_| app.tour().is_none()));
    facts
}

/// How many of each digit are still to be placed.
fn remaining(app: &App) -> Vec<Line<'static>> {
    if !app.config.assists.remaining || matches!(app.screen, Screen::Paused) {
        return Vec::new();
    }
    let board = app.game.position().board();
    let entry = |digit: Digit| {
        let left =
            board.size().saturating_sub(board.values().iter().filter(|&&value| value == digit.get()).count());
        let role = if left == 0 { Role::Faint } else { Role::Title };
        [
            styled(app, role, app.symbol(digit).to_string()),
            styled(app, Role::Faint, if left == 0 { ":-   ".to_owned() } else { format!(":{left:<4}") }),
        ]
    };
    let digits: Vec<Digit> = board.shape().digits().iter().collect();
    let rows = digits.chunks(3).map(|digits| digits.iter().copied().flat_map(entry).collect::<Line>());
    std::iter::once(styled(app, Role::Faint, "Left to place").into()).chain(rows).collect()
}

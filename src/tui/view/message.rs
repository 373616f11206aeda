//! The lines under the board: what the program has to say, and the main keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cell::sign_of;
use super::text::{self, key_and_label, styled};
use super::{Scene, explorer, finish, panel};
use crate::config::Role;
use crate::game::Colour;
use crate::session::Progress;
use crate::tui::actions::Action;
use crate::tui::app::App;
use crate::tui::screen::{Piece, Screen, Topic};
use crate::tui::styles::Layers;
use crate::tui::ui::{Awaiting, Mode};

pub(super) fn draw(scene: &Scene, buffer: &mut Buffer) {
    let window = buffer.area;
    let room = scene.geometry.message;
    footer(scene.app, window.width)
        .centered()
        .render(Rect::new(0, window.height - 1, window.width, 1), buffer);
    let mut lines = lines(scene, window.width);
    lines.truncate(most_lines(window.height));
    let height = lines.len() as u16;
    // A long message takes the footer's row first, and only then the board's.
    let top = (room.y + u16::from(room.height > height + 1)).min(window.height - height);
    let area = Rect::new(0, top, window.width, height);
    text::clear(scene.app, Layers::NONE, area, buffer);
    text::lines(lines.into_iter().map(Line::centered), area, buffer);
}

fn most_lines(window_height: u16) -> usize {
    usize::from(window_height / 2)
}

fn lines(scene: &Scene, width: u16) -> Vec<Line<'static>> {
    let app = scene.app;
    let wrapped = |(role, text): Piece| text::wrapped(app, role, &text, width);
    match (&app.ui.screen, app.ui.tools.awaiting) {
        (Screen::Prompt(prompt), _) => {
            let suggestion = if prompt.text.is_empty() { prompt.suggestion } else { "" };
            let typed = Line::from_iter([
                styled(app, None, text::tail(&prompt.text, usize::from(width) - 2)),
                styled(app, Role::Cursor, " "),
                styled(app, Role::Faint, suggestion),
            ]);
            let error = prompt.error.iter().flat_map(|error| wrapped((Some(Role::Warning), error.clone())));
            let mut lines: Vec<_> =
                error.chain(wrapped((Some(Role::Key), prompt.label.to_owned()))).chain([typed]).collect();
            // However long the error is, what is being typed must show.
            lines.split_off(lines.len().saturating_sub(most_lines(app.ui.size.height)))
        }
        (Screen::Board, Some(Awaiting::Colour)) => {
            let swatch = |(colour, role): (Colour, Role)| {
                let sign = sign_of(role).filter(|_| !app.ui.styles.is_shaded()).unwrap_or(' ');
                [styled(app, role, format!(" {}{sign}", colour.number())), " ".into()]
            };
            let swatches = Colour::all().zip(Role::COLOURS).flat_map(swatch);
            let rest = format!(" 0 wipes, {} repeats the last", app.key_for(Action::Colour));
            vec![
                std::iter::once("Colour: ".into())
                    .chain(swatches)
                    .chain([styled(app, Role::Faint, rest)])
                    .collect(),
            ]
        }
        _ => message(scene).map(wrapped).unwrap_or_default(),
    }
}

fn message(scene: &Scene) -> Option<Piece> {
    let Scene { app, conflicts, .. } = scene;
    if let Screen::Confirm(confirm) = &app.ui.screen {
        // That question has three answers, and names them itself.
        let keys = if matches!(confirm.topic, Topic::UnsavedGames) { "" } else { " Enter: yes, Esc: no" };
        return Some((Some(Role::Key), format!("{}{keys}", confirm.question)));
    }
    if matches!(app.ui.screen, Screen::Paused) {
        return Some((None, format!("{} resumes.", app.key_for(Action::Pause))));
    }
    if app.ui.tools.awaiting == Some(Awaiting::Focus) {
        return Some((
            Some(Role::Key),
            format!("Focus: type a digit, or {} for none.", app.key_for(Action::Focus)),
        ));
    }
    if app.ui.tools.starts_branch && app.ui.message.is_none() {
        return Some((Some(Role::Key), format!("What if? Type a digit to try in {}.", app.ui.tools.cursor)));
    }
    if app.tour().is_some() && app.ui.message.is_none() {
        return None;
    }
    if let Some(job) = app.jobs.awaited() {
        let progress = match app.jobs.progress {
            Some(Progress::SearchesLeft(left)) => format!(" {left} to go."),
            Some(Progress::MovesLeft(left)) => format!(" {left} moves to go."),
            Some(Progress::PuzzlesTried(tried)) => format!(" {tried} tried."),
            None => String::new(),
        };
        let way_out =
            if job.holds_events() { "" } else { &format!(" {} cancels.", app.key_for(Action::Cancel)) };
        return Some((None, format!("{}...{progress}{way_out}", job.label()?)));
    }
    if let Some(message) = app.ui.message.as_ref().or(app.ui.news.answer.as_ref()) {
        let notice = app.ui.notice.as_ref().map(|notice| format!(" {notice}")).unwrap_or_default();
        return Some((message.role, format!("{}{notice}", message.text)));
    }
    if let Some(notice) = &app.ui.notice {
        return Some((None, notice.clone()));
    }
    // The cursor's own conflicts are the ones that were just made.
    let mut conflicts: Vec<_> = conflicts.iter().collect();
    conflicts.sort_by_key(|conflict| !conflict.cells().contains(&app.ui.tools.cursor));
    if !conflicts.is_empty() {
        let named: Vec<String> =
            conflicts.iter().take(2).map(|conflict| conflict.summary(app.symbol(conflict.digit()))).collect();
        let more =
            if conflicts.len() > 2 { format!("; {} more", conflicts.len() - 2) } else { String::new() };
        return Some((Some(Role::Warning), named.join("; ") + &more));
    }
    let found: Vec<String> = explorer::sections(app).into_iter().flatten().map(|(_, fact)| fact).collect();
    if !panel::has_room_for_news(scene) && !found.is_empty() {
        return Some((None, found.join("; ")));
    }
    if matches!(app.ui.tools.mode, Mode::Givens(_)) {
        return Some((None, "Type the givens row by row. 0, . or Space leaves a cell empty.".to_owned()));
    }
    finish::in_short(app).filter(|_| !panel::has_room_for_news(scene))
}

/// The actions to offer in the footer, the most useful first.
fn main_keys(app: &App) -> Vec<(Action, &'static str)> {
    if let Some(tour) = app.tour() {
        let is_modal = matches!(app.ui.screen, Screen::Tour(_));
        let moves = is_modal && tour.lessons.len() > 1;
        let [next, previous] =
            if tour.rows.is_empty() { [Action::Right, Action::Left] } else { [Action::Down, Action::Up] };
        let first = [
            tour.has_more().then_some((Action::Hint, "more")),
            moves.then_some((next, "next")),
            (moves && tour.at > 0).then_some((previous, "back")),
            tour.bookmark.filter(|&at| at != tour.at).map(|_| (Action::Mistakes, "mistake")),
        ];
        let offers = tour.lesson().offers.iter().map(|offer| (offer.action, offer.label));
        let last = [Some((Action::Cancel, "close")), (tour.page > 0).then_some((Action::HintBack, "less"))];
        return first.into_iter().flatten().chain(offers).chain(last.into_iter().flatten()).collect();
    }
    match app.ui.tools.mode {
        _ if matches!(app.ui.screen, Screen::Paused) => vec![(Action::Pause, "resume")],
        Mode::Digits | Mode::Notes if app.position().is_supposing() => vec![
            (Action::Follow, "follow"),
            (Action::Keep, "keep"),
            (Action::Drop, "drop"),
            (Action::WhatIf, "what if"),
            (Action::Branches, "tree"),
            (Action::Undo, "undo"),
        ],
        Mode::Givens(_) => vec![
            (Action::Edit, "play"),
            (Action::Undo, "undo"),
            (Action::Diagonal, "diagonal"),
            (Action::Explore, "explore"),
            (Action::Doctor, "doctor"),
            (Action::Palette, "commands"),
        ],
        _ if app.game().is_solved() && !app.ui.tools.explorer.wants_candidates => vec![
            (Action::NextPuzzle, "next"),
            (Action::Review, "review"),
            (Action::Generate, "new"),
            (Action::Open, "open"),
            (Action::Undo, "undo"),
            (Action::Palette, "more"),
        ],
        _ if app.ui.tools.explorer.wants_candidates => vec![
            (Action::Explore, "close"),
            (Action::Doctor, "doctor"),
            (Action::WhatIf, "what if"),
            (Action::Diagonal, "diagonal"),
            (Action::Palette, "more"),
        ],
        _ => vec![
            (Action::Notes, "notes"),
            (Action::Undo, "undo"),
            (Action::Hint, "hint"),
            (Action::Diagonal, "diag"),
            (Action::Solve, "solve"),
            (Action::Open, "open"),
            (Action::Generate, "new"),
            (Action::Palette, "more"),
        ],
    }
}

/// As many of the main keys as fit. Help and quit always do, where they work.
fn footer(app: &App, width: u16) -> Line<'static> {
    if matches!(app.ui.screen, Screen::Prompt(_)) {
        let keys = [("Tab", "complete"), ("Enter", "save"), ("Esc", "cancel")];
        let item = |&(key, label): &(&str, &str)| key_and_label(app, Layers::NONE, key, label);
        let choices = (0..keys.len()).map(|first| keys[first..].iter().map(item));
        return text::first_that_fits(choices, width).unwrap_or_default();
    }
    let main = main_keys(app);
    let always: &[_] = if matches!(app.ui.screen, Screen::Tour(_)) {
        &[]
    } else {
        &[(Action::Help, "help"), (Action::Quit, "quit")]
    };
    let item = |&(action, label): &(Action, &str)| {
        Some(key_and_label(app, Layers::NONE, &app.keys(action).first()?.to_string(), label))
    };
    let choices = (0..=main.len()).rev().map(|count| main[..count].iter().chain(always).filter_map(item));
    text::first_that_fits(choices, width).unwrap_or_default()
}

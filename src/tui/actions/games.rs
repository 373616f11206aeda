//! Choosing another game: one in progress, a bundled puzzle, or a file's.

use std::path::is_separator;

use super::{Action, editing, files};
use crate::config::Role;
use crate::game::format_time;
use crate::session::SavedGame;
use crate::store::{Statistics, bundled};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::screen::{Piece, Screen};

pub(super) fn show_open(app: &mut App) {
    let bundled = bundled::all().into_iter().map(|puzzle| Choice {
        preview: Some(puzzle.givens().clone()),
        ..Choice::new(puzzle.title().unwrap_or_default().to_owned(), "bundled", move |app| {
            app.open_puzzle(puzzle.clone())
        })
    });
    let empty = Choice::new("Type in a puzzle", "empty board", editing::choose_shape);
    app.pick(PickerKind::Open, std::iter::once(empty).chain(bundled).collect());
    let task = app.session.games_in_progress();
    app.start(JobKind::ListGames, task, |app, games| match &mut app.ui.screen {
        Screen::Picker(picker) if picker.kind == PickerKind::Open => {
            picker.prepend(games.into_iter().map(resume_choice).collect())
        }
        _ => {}
    });
}

fn resume_choice(saved: SavedGame) -> Choice {
    let title = saved.title().to_owned();
    let detail = match saved.time.map(format_time) {
        _ if saved.is_fork => {
            let in_play = if saved.is_in_play { "in play, " } else { "" };
            let unsaved = if saved.has_unsaved_moves() { "not saved, " } else { "" };
            format!("{in_play}{unsaved}{}", saved.progress())
        }
        _ if saved.has_unsaved_moves() => format!("not saved, {} left", saved.board.empty_count()),
        Some(time) => format!("in progress, {time}"),
        None => "being typed in".to_owned(),
    };
    Choice {
        preview: Some(saved.board.clone()),
        ..Choice::new(title, detail, move |app| app.switch(|session| session.resume(&saved)))
    }
}

/// Files that the query starts, and games that it names. Anything else is opened as it is typed.
pub(in crate::tui) fn search(games: &[Choice], query: &str) -> Vec<Choice> {
    let file = |path: String| {
        let (typed, is_folder) = (path.clone(), path.ends_with(is_separator));
        let choose = move |app: &mut App| {
            if !is_folder {
                return files::open_text(app, typed.clone());
            }
            show_open(app);
            if let Screen::Picker(picker) = &mut app.ui.screen {
                picker.set_query(typed.clone());
            }
        };
        Choice {
            completion: Some(path.clone()),
            ..Choice::new(path, if is_folder { "folder" } else { "file" }, choose)
        }
    };
    let files = files::completions(query).into_iter().map(file);
    let wanted = query.to_lowercase();
    let named = games.iter().filter(|game| game.label.to_lowercase().contains(&wanted)).cloned();
    let mut choices: Vec<Choice> =
        if query.is_empty() { named.chain(files).collect() } else { files.chain(named).collect() };
    if choices.is_empty() {
        let typed = query.to_owned();
        choices.push(Choice::new(query, "as typed", move |app| files::open_text(app, typed.clone())));
    }
    choices
}

pub(super) fn list_puzzles(app: &mut App) {
    match app.session.collection() {
        Some(collection) => {
            app.ui.screen = Screen::Collection { selected: collection.index(), typed: String::new() }
        }
        None => app.say(format!("No file is open. {} opens one.", app.key_for(Action::Open))),
    }
}

pub(super) fn show_statistics(app: &mut App) {
    let task = app.session.statistics();
    app.start(JobKind::ListGames, task, |app, totals| app.show_page("Statistics", statistics_lines(&totals)));
}

fn statistics_lines(statistics: &Statistics) -> Vec<Vec<Piece>> {
    let mut lines = Vec::new();
    for (assisted, heading) in ["On your own", "Assisted"].into_iter().enumerate() {
        lines.push(vec![(
            Some(Role::Title),
            format!("{heading:<14}{:>8}{:>10}{:>10}", "Solved", "Best", "Median"),
        )]);
        let before = lines.len();
        for (size, times) in statistics.by_size.iter().map(|(size, times)| (size, &times[assisted])) {
            if let Some((best, median)) = times.best().zip(times.median()) {
                let name = format!("{size}x{size}");
                lines.push(vec![(
                    None,
                    format!(
                        "{name:<14}{:>8}{:>10}{:>10}",
                        times.count(),
                        format_time(best),
                        format_time(median)
                    ),
                )]);
            }
        }
        if lines.len() == before {
            lines.push(vec![(Some(Role::Faint), "None yet".to_owned())]);
        }
        lines.push(Vec::new());
    }
    lines.push(vec![(None, format!("In progress: {}", statistics.in_progress))]);
    lines
}

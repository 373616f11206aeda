//! New games from the generator: as asked for, of the day, and for practice.

use super::Action;
use crate::core::logic::Technique;
use crate::format::Puzzle;
use crate::session::{PuzzleRequest, daily, new_puzzle};
use crate::store::{Daily, bundled};
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::new_game::NewGame;
use crate::tui::picker::{Choice, PickerKind};
use crate::tui::screen::Screen;

pub(super) fn show_dialog(app: &mut App) {
    let request = app.ui.request.unwrap_or_else(|| app.session.last_request());
    app.ui.screen = Screen::NewGame(NewGame::new(request));
}

pub(in crate::tui) fn generate(app: &mut App, request: PuzzleRequest) {
    app.ui.request = Some(request);
    app.start(JobKind::Generate, app.session.generate(request), App::open_puzzle);
}

pub(super) fn daily(app: &mut App) {
    open_daily_then(app, Daily { date: daily::today(), level: Daily::USUAL_LEVEL }, |app| {
        let others = format!("{} has the other levels and days.", app.keys_to_type(Action::Calendar));
        app.ui.notice.get_or_insert(others);
    });
}

pub(in crate::tui) fn open_daily(app: &mut App, daily: Daily) {
    open_daily_then(app, daily, |_| {});
}

fn open_daily_then(app: &mut App, daily: Daily, then: fn(&mut App)) {
    app.start(JobKind::Generate, daily::generate_daily(daily), move |app, puzzle| {
        app.switch_then(|session| session.open_daily(daily, puzzle), then);
    });
}

pub(super) fn choose_technique(app: &mut App) {
    let choice = |(technique, puzzle): (&'static Technique, Puzzle)| Choice {
        alias: technique.name,
        ..Choice::new(technique.title, technique.value.level().to_string(), move |app| {
            app.switch_then(
                |session| session.open_puzzle(puzzle.clone()),
                move |app| practise(app, technique),
            );
        })
    };
    app.pick(PickerKind::Practice, bundled::practice().into_iter().map(choice).collect());
}

/// The bundled position has just opened. If it has been played before, another is made.
fn practise(app: &mut App, technique: &'static Technique) {
    if app.game().has_moves() {
        let task = new_puzzle::generate_practice(technique, app.game().start().givens().diagonal());
        app.start(JobKind::Generate, task, App::open_puzzle);
    } else {
        app.say(format!("Find this: {}", technique.summary));
    }
}

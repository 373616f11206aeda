//! New games from the generator: as asked for, and of the day.

use super::Action;
use crate::session::{PuzzleRequest, daily};
use crate::store::Daily;
use crate::tui::app::App;
use crate::tui::jobs::JobKind;
use crate::tui::new_game::NewGame;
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

//! Quitting, which first offers another place for any moves that the disk has not taken.

use super::{Action, files};
use crate::format::text::counted;
use crate::tui::app::{App, Effect};
use crate::tui::jobs::JobKind;
use crate::tui::screen::{Confirm, Prompt, Screen, Topic};

pub(super) fn quit(app: &mut App) {
    let is_warned = matches!(app.ui.screen, Screen::Confirm(Confirm { topic: Topic::UnsavedGames, .. }));
    if is_warned || !app.session.has_moves_to_save() {
        return app.request(Effect::Quit);
    }
    let task = app.session.count_unsaved();
    app.start(JobKind::WriteFile, task, |app, count| {
        if count == 0 {
            return app.request(Effect::Quit);
        }
        let (games, key) = (counted(count, "game"), app.key_for(Action::Quit));
        let question = format!(
            "The moves of {games} are not saved, and {key} again loses them. Save them somewhere else?"
        );
        let yes = Box::new(ask_where);
        app.ui.screen = Screen::Confirm(Confirm { topic: Topic::UnsavedGames, question, yes });
    });
}

fn ask_where(app: &mut App) {
    let label = "Save and quit (a .toml file, which opens with your entries and notes):".to_owned();
    app.ui.screen = Screen::Prompt(Prompt { label, text: String::new(), accept: save_and_quit });
}

fn save_and_quit(app: &mut App, name: &str) {
    match app.session.export_unsaved(name) {
        Some(export) => files::write_then(app, export, false, quit),
        // The disk has taken them meanwhile.
        None if !app.session.has_moves_to_save() => quit(app),
        None => app.warn(format!("Not saved: {name} should end in .toml.")),
    }
}

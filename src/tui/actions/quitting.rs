//! Quitting, which first offers another place for any moves that the disk has not taken.

use super::{Action, files};
use crate::format::text::counted;
use crate::session::Export;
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
        let are = if count == 1 { "is" } else { "are" };
        let question =
            format!("{games} {are} not saved. Enter saves elsewhere, {key} quits anyway, Esc stays.");
        let yes = Box::new(ask_where);
        app.ui.screen = Screen::Confirm(Confirm { topic: Topic::UnsavedGames, question, yes });
    });
}

fn ask_where(app: &mut App) {
    let label = "Save your entries and notes to a .toml file, and quit (Esc cancels):";
    app.ask_for_path(label, "rescued.toml", save_and_quit);
}

fn save_and_quit(app: &mut App, prompt: Prompt) {
    match app.session.export_unsaved(prompt.name()) {
        Some(export) => files::write(app, prompt, export, false, leave),
        // The disk has taken them meanwhile.
        None if !app.session.has_moves_to_save() => {
            app.ui.farewell = Some("The disk works again, so your games are saved as usual.".to_owned());
            quit(app);
        }
        None => app.ask_again(prompt, "Not saved: the name should end in .toml.".to_owned()),
    }
}

fn leave(app: &mut App, export: &Export) {
    app.ui.farewell = Some(format!("{}\nTo play on: {}", export.confirmation(), export.command_to_open()));
    quit(app);
}

//! Changing the settings during play. Each change shows at once, and is written to the user's file.

use super::actions::Action;
use super::app::{App, Effect};
use super::jobs::JobKind;
use super::new_game::turn;
use super::screen::Screen;
use crate::config::{Config, Setting};
use crate::session::{self, NoteAssists};

pub(super) fn note_assists(config: &Config) -> NoteAssists {
    NoteAssists { clears: config.assists.clear_notes, keeps_full: config.assists.auto_notes }
}

impl App {
    pub(super) fn press_in_settings(&mut self, mut selected: usize, action: Option<Action>) {
        let (setting, count) = (Setting::ALL[selected], Setting::ALL.len());
        match action {
            Some(Action::Quit) => return,
            Some(Action::Down | Action::NextEmpty) => selected = (selected + 1) % count,
            Some(Action::Up | Action::PreviousEmpty) => selected = (selected + count - 1) % count,
            Some(Action::Right | Action::Notes | Action::Accept) => self.turn_setting(setting, 1),
            Some(Action::Left) => self.turn_setting(setting, -1),
            _ => {}
        }
        self.ui.screen = Screen::Settings { selected };
    }

    fn turn_setting(&mut self, setting: Setting, by: isize) {
        let config = &self.ui.config;
        let choice = turn(&setting.choices(config), setting.value(config), by).to_owned();
        self.choose_setting(setting, choice);
    }

    pub(super) fn choose_setting(&mut self, setting: Setting, choice: String) {
        // Under NO_COLOR there is one theme, which must not take the place of the player's own.
        if setting.choices(&self.ui.config).len() < 2 {
            return self.say("NO_COLOR is set, so there is no other theme.");
        }
        let had_mouse = self.ui.config.mouse;
        if let Err(error) = self.ui.config.set(setting, &choice) {
            return self.warn(error.to_string());
        }
        if had_mouse && !self.ui.config.mouse {
            self.say(format!("The mouse is off. {} turns it on again.", self.key_for(Action::Accept)));
        }
        self.ui.restyle();
        self.session.note_assists = note_assists(&self.ui.config);
        self.request(Effect::SetMouse(self.ui.config.mouse));
        let Some(path) = self.ui.config.path.clone() else {
            return self.warn("There is no home folder, so this lasts until you quit.");
        };
        let task = session::rewrite(path, move |path| setting.in_file(path, &choice));
        self.start(JobKind::WriteFile, task, |app, failure| {
            if let Some(failure) = failure {
                app.warn(format!("This lasts until you quit. Cannot write {failure}"));
            }
        });
    }
}

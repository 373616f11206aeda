//! Reading and changing the settings. A change is written to the user's file.

use super::dialogue::{Dialogue, note_assists};
use crate::config::Setting;
use crate::core::logic::list;
use crate::session::{self, Refusal};

impl Dialogue {
    fn read_setting(&mut self, setting: Setting) {
        self.say(format!("{}: {}. {}", setting.name, setting.value(&self.config), setting.meaning));
    }

    pub(super) fn list_settings(&mut self) {
        Setting::ALL.into_iter().for_each(|setting| self.read_setting(setting));
        self.say("Type settings, a name and a choice to change one.");
    }

    pub(super) fn set(&mut self, setting: Setting, choice: Option<String>) -> Result<(), Refusal> {
        let choices = list(setting.choices(&self.config), "or");
        let is_known = |choice: &String| setting.choices(&self.config).contains(&choice.as_str());
        let known = choice.filter(is_known);
        let Some(choice) = known.filter(|choice| self.config.set(setting, choice).is_ok()) else {
            self.say(format!("{} is {}, and can be {choices}.", setting.name, setting.value(&self.config)));
            return Ok(());
        };
        self.session.note_assists = note_assists(&self.config);
        self.read_setting(setting);
        let failure = match self.config.path.clone() {
            Some(path) => self.wait(session::rewrite(path, move |path| setting.in_file(path, &choice)))?,
            None => Some("the settings: there is no home folder".to_owned()),
        };
        self.say_all(failure.map(|failure| format!("This lasts until you quit. Cannot write {failure}.")));
        Ok(())
    }
}

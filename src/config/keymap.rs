//! Which keys run which actions, by name.

use super::Key;
use super::source::{ConfigError, Entry};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Keymap {
    actions: Vec<(&'static str, Vec<Key>)>,
    /// Keys that the user's file took from the action that had them.
    pub displaced: Vec<String>,
}

impl Keymap {
    pub fn new(actions: impl IntoIterator<Item = (&'static str, &'static [&'static str])>) -> Keymap {
        let parsed = |names: &[&str]| names.iter().filter_map(|name| Key::parse(name).ok()).collect();
        Keymap {
            actions: actions.into_iter().map(|(action, keys)| (action, parsed(keys))).collect(),
            displaced: Vec::new(),
        }
    }

    pub fn action(&self, key: Key) -> Option<&'static str> {
        self.actions.iter().find(|(_, keys)| keys.contains(&key)).map(|&(action, _)| action)
    }

    /// The bound key that a press stands for: itself, or else one that older terminals cannot tell from it.
    pub fn resolve(&self, key: Key) -> Key {
        let bound = || self.actions.iter().flat_map(|(_, keys)| keys).copied();
        let alias = |bound: &Key| {
            bound.code.as_char().is_some() && bound.without_protocol() == key.without_protocol()
        };
        bound().find(|&bound| bound == key).or_else(|| bound().find(alias)).unwrap_or(key.without_protocol())
    }

    pub fn keys(&self, action: &str) -> &[Key] {
        self.actions.iter().find(|(name, _)| *name == action).map_or(&[], |(_, keys)| keys)
    }

    /// Gives each listed action exactly the listed keys.
    pub(super) fn merge(&mut self, entries: &[Entry]) -> Result<(), ConfigError> {
        let mut listed = Vec::new();
        for &entry in entries {
            let name = entry.key();
            let index = self.actions.iter().position(|(action, _)| *action == name);
            let index = index
                .ok_or_else(|| entry.unknown_key("action", self.actions.iter().map(|&(action, _)| action)))?;
            self.actions[index].1.clear();
            listed.push(index);
        }
        for (&entry, &index) in entries.iter().zip(&listed) {
            for item in entry.items() {
                let key = Key::parse(item.text()?).map_err(|word| item.unknown("key", word, Key::words()))?;
                if key.character().is_some_and(|c| matches!(c, '1'..='9' | 'A'..='Y')) {
                    return Err(item.error(&format!("`{key}` is a value, so it cannot run an action")));
                }
                if !key.can_arrive(item.text()?) {
                    return Err(item.error(
                        "terminals cannot send that key: Ctrl goes with a letter or a digit, and not with Shift",
                    ));
                }
                let action = self.actions[index].0;
                if let Some(holder) = self.actions.iter().position(|(_, keys)| keys.contains(&key)) {
                    let (other, keys) = &mut self.actions[holder];
                    if listed.contains(&holder) {
                        return Err(
                            item.error(&format!("`{key}` is bound twice: to `{other}` and to `{action}`"))
                        );
                    }
                    keys.retain(|&held| held != key);
                    self.displaced.push(format!("{key} is bound twice, so it runs {action} and not {other}"));
                }
                self.actions[index].1.push(key);
            }
        }
        Ok(())
    }
}

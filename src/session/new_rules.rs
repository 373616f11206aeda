//! Which kinds of rule a player has met, so that each is explained the first time and not after.

use std::collections::BTreeSet;

use super::Session;
use super::task::{Answer, Task};

impl Session {
    /// If the puzzle has a kind of rule that the player has not met: the task that remembers it.
    pub fn meet_new_rules(&self) -> Option<Task<()>> {
        let rules = self.position().board().extra_rules();
        if rules.is_empty() || self.game.is_draft() {
            return None;
        }
        let folder = self.store.folder();
        let mut kinds: BTreeSet<String> = folder.kinds_met()?;
        let count = kinds.len();
        kinds.extend(rules.iter().map(|rule| rule.name().to_owned()));
        (kinds.len() > count).then(|| {
            Task::new(move |_| {
                folder.remember_kinds_met(&kinds);
                Ok(Answer::of(()))
            })
        })
    }
}

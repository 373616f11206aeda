//! Forks: games in progress that have the same givens, whatever rule or entries each began with.

use std::fs;

use memchr::memmem::Finder;

use super::{Save, SaveSlot, Store};
use crate::format::{self, Format};
use crate::game::Game;

/// What forks have in common: the grid of their givens, as their saves spell it. A draft has no forks.
pub(crate) fn fork_key(game: &Game) -> Option<String> {
    (!game.is_draft()).then(|| format::write(&game.start().givens().clone().into(), Format::Grid))
}

impl Store {
    /// The other forks of the game that `slot` saves.
    pub fn forks_of(&self, slot: &SaveSlot, game: &Game) -> Vec<Save> {
        let Some(key) = fork_key(game) else { return Vec::new() };
        // A file's name does not tell its givens, and searching its text is far quicker than replaying it.
        let grid = Finder::new(&key);
        let may_be_fork = |save: &Save| match save {
            _ if save.belongs_to(slot) => false,
            Save::OnDisk(listing) => fs::read(&listing.path).is_ok_and(|text| grid.find(&text).is_some()),
            Save::InMemory(_) => true,
        };
        let is_fork = |(_, other): &(Save, Game)| {
            // A second window has no file yet, and the save that it shows is not another game.
            let is_shown = slot.is_watching()
                && other.start() == game.start()
                && game.history().steps().starts_with(other.history().steps());
            other.is_in_progress() && !is_shown && fork_key(other).as_ref() == Some(&key)
        };
        let games = self.saves().into_iter().filter(may_be_fork).filter_map(|save| save.read().ok());
        games.filter(is_fork).map(|(save, _)| save).collect()
    }
}

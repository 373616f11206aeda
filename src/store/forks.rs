//! Forks: games in progress that have the same clues, whatever diagonal rule or entries each began with.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::folder::unchecked_rule;
use super::{Save, SaveSlot, Store, locked};
use crate::core::{Board, Rule};
use crate::format::boxed::push_grid;
use crate::game::Game;

/// What forks have in common: their givens and their rules, but for the diagonal one. A draft has no forks.
pub(crate) fn fork_key(game: &Game) -> Option<String> {
    let givens = game.start().givens();
    let rules: Vec<String> = givens.extra_rules().iter().map(Rule::to_string).collect();
    (!game.is_draft()).then(|| [grid_text(givens), rules.join(" "), unchecked_rule(game.start())].concat())
}

/// As a save spells it.
fn grid_text(givens: &Board) -> String {
    let mut text = String::new();
    push_grid(givens, &mut text);
    text
}

/// The grid of each save file that has been looked into. A name always stands for the same givens.
#[derive(Clone, Default)]
pub(super) struct FileKeys(Arc<Mutex<HashMap<PathBuf, String>>>);

impl FileKeys {
    fn matches(&self, path: &Path, key: &str) -> bool {
        let mut keys = locked(&self.0);
        if !keys.contains_key(path) {
            keys.extend(key_in_file(path).map(|found| (path.to_owned(), found)));
        }
        keys.get(path).is_some_and(|found| found == key)
    }
}

/// A file's name does not tell its givens, and cutting them from its text is far quicker than replaying it.
fn key_in_file(path: &Path) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    let (_, grid) = text.split_once("\ngivens = ")?.1.split_once('\n')?;
    Some(grid[..grid.find(['"', '\\'])?].to_owned())
}

impl Store {
    /// The other forks of the game that `slot` saves.
    pub fn forks_of(&self, slot: &SaveSlot, game: &Game) -> Vec<Save> {
        let Some(key) = fork_key(game) else { return Vec::new() };
        let grid = grid_text(game.start().givens());
        let may_be_fork = |save: &Save| match save {
            _ if save.belongs_to(slot) => false,
            Save::OnDisk(listing) => self.file_keys.matches(&listing.path, &grid),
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

//! The save of a game that this window has open, from its first move until the disk has all of it.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::{Instant, SystemTime};

use super::details::SaveDetails;
use super::folder::{Folder, SaveFile, file_stem};
use super::record::{Record, RecordError, Stage};
use super::{Save, locked};
use crate::game::Game;

/// Clones are the same save, and equal only each other.
#[derive(Clone)]
pub(crate) struct SaveSlot(Arc<Shared>);

struct Shared {
    stem: String,
    /// If none could be reserved at first, the first write that succeeds takes one.
    file: OnceLock<SaveFile>,
    /// Never held while the disk is waited for.
    state: Mutex<State>,
}

struct State {
    record: Record,
    sitting: Sitting,
    /// It decides which game resumes, so neither opening the game nor time passing changes it.
    played_at: SystemTime,
    /// How much of the game some file holds.
    secured: Option<Stage>,
    needs_writing: bool,
}

/// What this window has done with the game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sitting {
    /// Another window has it open, so nothing is saved until a move makes this another game.
    Watching,
    LookingSince(SystemTime),
    Playing,
}

impl PartialEq for SaveSlot {
    fn eq(&self, other: &SaveSlot) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl SaveSlot {
    pub(super) fn new(
        game: &Game,
        file: Option<SaveFile>,
        sitting: Sitting,
        played_at: SystemTime,
        moved_at: SystemTime,
        details: SaveDetails,
    ) -> SaveSlot {
        let mut record = Record::of(game);
        record.details = details;
        record.set_moved_at(moved_at);
        let state = State { secured: Some(record.stage()), record, sitting, played_at, needs_writing: false };
        let file = file.map(OnceLock::from).unwrap_or_default();
        SaveSlot(Arc::new(Shared { stem: file_stem(game), file, state: Mutex::new(state) }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.0.state)
    }

    /// Tells whether a save is this one. Unlike a clone, it does not keep the file locked.
    pub fn recogniser(&self) -> impl Fn(&Save) -> bool + Send + use<> {
        let shared = Arc::downgrade(&self.0);
        move |save| shared.upgrade().is_some_and(|shared| save.belongs_to(&SaveSlot(shared)))
    }

    pub(super) fn stem(&self) -> &str {
        &self.0.stem
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.0.file.get().map(|file| file.path.as_path())
    }

    pub(super) fn played_at(&self) -> SystemTime {
        self.state().played_at
    }

    /// When the last move was made. Unlike `played_at`, closing on the game leaves it as it is.
    pub(super) fn moved_at(&self) -> SystemTime {
        let state = self.state();
        state.record.moved_at().unwrap_or(state.played_at)
    }

    pub fn details(&self) -> SaveDetails {
        self.state().record.details.clone()
    }

    /// The change is written with the next save. False if nothing changed.
    pub fn edit_details(&self, edit: impl FnOnce(&mut SaveDetails)) -> bool {
        let details = &mut self.state().record.details;
        let before = details.clone();
        edit(details);
        *details != before
    }

    pub(super) fn is_watching(&self) -> bool {
        self.state().sitting == Sitting::Watching
    }

    pub(super) fn needs_writing(&self) -> bool {
        self.state().needs_writing
    }

    /// The game as it was last handed in.
    pub fn game(&self) -> Result<Game, RecordError> {
        let record = self.state().record.clone();
        record.replay()
    }

    /// Whether quitting now would lose more than time.
    pub(super) fn has_unsaved_moves(&self) -> bool {
        let state = self.state();
        state.sitting != Sitting::Watching && state.secured != Some(state.record.stage())
    }

    /// For a game that the player has written to a file of their own.
    pub fn mark_exported(&self) {
        let mut state = self.state();
        state.secured = Some(state.record.stage());
    }

    /// For a puzzle that was typed in, and so would be lost even with no move made.
    pub(super) fn mark_in_no_file(&self) {
        self.state().secured = None;
    }

    /// Takes in what has changed, at a cost that does not grow with the history. False if it is not to be saved.
    pub(super) fn update(&self, game: &Game, now: Instant) -> bool {
        let mut state = self.state();
        let before = state.record.stage();
        if state.sitting == Sitting::Watching && game.history().steps().len() == before.moves {
            return false;
        }
        state.record.update(game, now);
        if state.record.stage() != before {
            let moved_at = SystemTime::now();
            (state.sitting, state.played_at) = (Sitting::Playing, moved_at);
            state.record.set_moved_at(moved_at);
        }
        state.needs_writing = true;
        true
    }

    /// Takes in a change that was part of opening the game, so it neither forks the game nor can be lost.
    pub(super) fn start_from(&self, game: &Game) {
        let mut state = self.state();
        let was_secured = state.secured == Some(state.record.stage());
        state.record.update(game, Instant::now());
        state.secured = was_secured.then(|| state.record.stage());
    }

    /// Makes it the game to resume, unless that would hide what another window has played. False if so.
    pub(super) fn bring_to_front(&self, folder: &Folder) -> bool {
        let saves = folder.saves();
        let mut others = saves.iter().filter(|save| Some(save.path.as_path()) != self.path());
        let mut state = self.state();
        let is_overtaken = match state.sitting {
            Sitting::Watching => true,
            Sitting::LookingSince(opened) => others.any(|save| save.played_at > opened),
            Sitting::Playing => {
                others.any(|save| save.is_of(self.stem()) && save.played_at > state.played_at)
            }
        };
        if !is_overtaken {
            state.played_at = SystemTime::now();
        }
        !is_overtaken
    }

    pub(super) fn write(&self, folder: &Folder) -> io::Result<()> {
        let (record, played_at) = {
            let mut state = self.state();
            state.needs_writing = false;
            (state.record.clone(), state.played_at)
        };
        let outcome = record.text().and_then(|text| self.write_text(folder, &text, played_at));
        let mut state = self.state();
        match outcome {
            Ok(()) => state.secured = Some(record.stage()),
            Err(_) => state.needs_writing = true,
        }
        outcome
    }

    fn write_text(&self, folder: &Folder, text: &str, played_at: SystemTime) -> io::Result<()> {
        if let Some(path) = self.path() {
            return folder.write(path, text, played_at);
        }
        let file = folder.free_files(self.stem())?.flatten().next();
        let file = file.ok_or_else(|| io::Error::other("this puzzle has too many saves"))?;
        // A failing disk may give no lock, so the name is this game's only once the file is there.
        folder.write(&file.path, text, played_at)?;
        let _ = self.0.file.set(file);
        Ok(())
    }
}

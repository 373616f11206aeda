//! Where things live on disk: saved games, and the puzzles that come with the program.

mod atomic;
pub(crate) mod bundled;
mod details;
mod folder;
mod forks;
mod mastery;
mod move_line;
pub(crate) mod record;
mod rule_override;
mod saver;
mod slot;

use std::fs;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

pub(crate) use self::atomic::{check_replaceable, write_user_file};
pub(crate) use self::details::{Daily, Place, SaveDetails, Source};
pub(crate) use self::folder::{Folder, unchecked_rule};
use self::folder::{Listing, SaveFile, file_stem};
use self::forks::FileKeys;
pub(crate) use self::forks::fork_key;
pub(crate) use self::mastery::Mastery;
use self::record::RecordError;
use self::saver::Saver;
pub(crate) use self::slot::SaveSlot;
use self::slot::Sitting;
use crate::format::Puzzle;
use crate::game::Game;

pub(crate) struct Opened {
    pub game: Game,
    pub slot: SaveSlot,
    /// What the player should know about the save.
    pub warning: Option<String>,
}

impl Opened {
    /// For a game that inherits the help that another had.
    pub fn assisted_if(mut self, had_help: bool) -> Opened {
        if had_help {
            self.game.mark_assisted();
        }
        self
    }
}

/// Where a game can be resumed from.
#[derive(Clone)]
pub(crate) enum Save {
    OnDisk(Listing),
    /// The disk has not taken its latest changes.
    InMemory(SaveSlot),
}

impl Save {
    /// When its last move was made.
    pub fn moved_at(&self) -> SystemTime {
        match self {
            Save::OnDisk(listing) => listing.moved_at,
            Save::InMemory(slot) => slot.moved_at(),
        }
    }

    pub fn details(&self) -> SaveDetails {
        match self {
            Save::OnDisk(listing) => (*listing.details).clone(),
            Save::InMemory(slot) => slot.details(),
        }
    }

    fn played_at(&self) -> SystemTime {
        match self {
            Save::OnDisk(listing) => listing.played_at,
            Save::InMemory(slot) => slot.played_at(),
        }
    }

    pub fn has_unsaved_moves(&self) -> bool {
        matches!(self, Save::InMemory(slot) if slot.has_unsaved_moves())
    }

    pub fn belongs_to(&self, slot: &SaveSlot) -> bool {
        match self {
            Save::OnDisk(listing) => Some(listing.path.as_path()) == slot.path(),
            Save::InMemory(own) => own == slot,
        }
    }

    fn is_of(&self, stem: &str) -> bool {
        match self {
            Save::OnDisk(listing) => listing.is_of(stem),
            Save::InMemory(slot) => slot.stem() == stem,
        }
    }

    /// The save comes back knowing its details and the time of its last move.
    fn read(self) -> Result<(Save, Game), RecordError> {
        match self {
            Save::OnDisk(listing) => {
                let record = record::parse(&fs::read(&listing.path)?)?;
                let moved_at = record.moved_at().unwrap_or(listing.played_at);
                let game = record.replay()?;
                let details = Box::new(record.details_for(&game));
                Ok((Save::OnDisk(Listing { moved_at, details, ..listing }), game))
            }
            Save::InMemory(slot) => slot.game().map(|game| (Save::InMemory(slot), game)),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Store {
    folder: Folder,
    saver: Saver,
    file_keys: FileKeys,
}

impl Store {
    /// `report` is told when saving starts to fail, and `None` when it works again.
    pub fn new(folder: Folder, report: impl Fn(Option<String>) + Send + 'static) -> Store {
        Store { saver: Saver::start(folder.clone(), report), folder, file_keys: FileKeys::default() }
    }

    pub fn folder(&self) -> Folder {
        self.folder.clone()
    }

    /// Returns at once. The game reaches the disk from another thread.
    pub fn save(&self, slot: &SaveSlot, game: &Game, now: Instant) {
        if slot.update(game, now) {
            self.saver.save(slot);
        }
    }

    /// As [`Store::save`], for the game that a window closes on. Even with no moves, it may be the one to resume,
    /// but it never hides a fork that has a later move.
    pub fn save_last(&self, slot: &SaveSlot, game: &Game, now: Instant) {
        let is_later = |fork: &Save| !game.has_moves() || fork.moved_at() > slot.moved_at();
        let is_in_front =
            !self.forks_of(slot, game).iter().any(is_later) && slot.bring_to_front(&self.folder);
        if is_in_front || game.has_moves() {
            self.save(slot, game, now);
        }
    }

    /// Waits until every save so far has been tried. False if any is not written.
    pub fn flush(&self) -> bool {
        self.saver.flush();
        self.saver.waiting().is_empty()
    }

    /// The games whose moves are in no file as yet, the latest first. It does not wait for the disk.
    pub fn unsaved(&self) -> Vec<SaveSlot> {
        self.saver.waiting().into_iter().filter(SaveSlot::has_unsaved_moves).collect()
    }

    /// Saves a game in place of a draft, whose file is deleted once the game is on disk.
    pub fn replace_draft(&self, draft: SaveSlot, successor: &Opened, now: Instant) {
        self.saver.forget(&draft);
        self.save(&successor.slot, &successor.game, now);
        self.flush();
        if let Some(path) = draft.path().filter(|_| !successor.slot.needs_writing()) {
            let _ = fs::remove_file(path);
        }
    }

    /// Every game that can be read, the latest first.
    pub fn games(&self) -> impl Iterator<Item = (Save, Game)> + use<> {
        self.saves().into_iter().filter_map(|save| save.read().ok())
    }

    /// The latest first, and a game in memory in place of its older file.
    fn saves(&self) -> Vec<Save> {
        self.flush();
        let waiting = self.saver.waiting();
        let mut saves: Vec<Save> = self.folder.saves().into_iter().map(Save::OnDisk).collect();
        saves.retain(|save| !waiting.iter().any(|slot| save.belongs_to(slot)));
        saves.extend(waiting.into_iter().map(Save::InMemory));
        saves.sort_by_cached_key(|save| std::cmp::Reverse(save.played_at()));
        saves
    }

    /// The game that was played last, or else a new one of `fallback`.
    pub fn resume_last(&self, fallback: Puzzle) -> Opened {
        self.resume_first(self.saves(), Game::new(fallback))
    }

    /// The game in one save, or else `fallback`.
    pub fn resume(&self, save: Save, fallback: Game) -> Opened {
        self.flush();
        // Since it was listed, its file may have fallen behind.
        let newer = self.saver.waiting().into_iter().find(|slot| save.belongs_to(slot));
        self.resume_first(vec![newer.map_or(save, Save::InMemory)], fallback)
    }

    /// The latest game of this puzzle, or a new one.
    pub fn open(&self, puzzle: Puzzle) -> Opened {
        let game = Game::new(puzzle);
        let (stem, mut saves) = (file_stem(&game), self.saves());
        saves.retain(|save| save.is_of(&stem));
        self.resume_first(saves, game)
    }

    /// As [`Store::open`], for a puzzle that was typed in: a new game of it is the only record of its givens.
    pub fn open_typed(&self, puzzle: Puzzle) -> Opened {
        let opened = self.open(puzzle);
        if !opened.slot.path().is_some_and(Path::exists) {
            opened.slot.mark_in_no_file();
        }
        opened
    }

    /// Starts a game with a save that no other has.
    pub fn begin(&self, game: Game) -> Opened {
        let now = SystemTime::now();
        // A folder that cannot be used is reported when the first save fails.
        let (file, sitting) =
            match self.folder.free_files(&file_stem(&game)).ok().and_then(|mut it| it.next()) {
                Some(None) => (None, Sitting::Watching),
                file => (file.flatten().filter(SaveFile::is_locked), Sitting::LookingSince(now)),
            };
        let warning = "There is no home folder, so this game is not being saved.";
        let warning = self.folder.path().is_err().then(|| warning.into());
        Opened { slot: SaveSlot::new(&game, file, sitting, now, now, SaveDetails::default()), game, warning }
    }

    fn resume_first(&self, saves: Vec<Save>, fallback: Game) -> Opened {
        let mut warning = None;
        for save in saves {
            let listing = match &save {
                Save::OnDisk(listing) => listing,
                Save::InMemory(slot) => match slot.game() {
                    Ok(game) => return Opened { game, slot: slot.clone(), warning },
                    Err(_) => continue,
                },
            };
            // Reserving comes first, so that nobody can save between the reading and the reserving.
            let file = SaveFile::reserve(listing.path.clone());
            match save.clone().read() {
                Ok((save, game)) => {
                    let mut sitting = Sitting::LookingSince(SystemTime::now());
                    if file.is_none() {
                        let note = "This game is open in another window. Your moves here are saved as a game of their own.";
                        (sitting, warning) = (Sitting::Watching, Some(note.into()));
                    }
                    let (played_at, moved_at) = (listing.played_at, save.moved_at());
                    let slot = SaveSlot::new(&game, file, sitting, played_at, moved_at, save.details());
                    return Opened { game, slot, warning };
                }
                Err(error) => warning = warning.or(Some(set_aside(&listing.path, &error))),
            }
        }
        let new = self.begin(fallback);
        Opened { warning: warning.or(new.warning), ..new }
    }
}

/// Deals with a save that cannot be resumed, and says what was done.
fn set_aside(path: &Path, error: &RecordError) -> String {
    if !matches!(error, RecordError::Damaged(_)) {
        return format!("A saved game was left untouched, because {error}: {}", path.display());
    }
    let mut names = (1..).map(|copy| path.with_extension(format!("damaged-{copy}")));
    let aside = names.find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok());
    format!("A damaged save was set aside ({error}): {}", aside.as_deref().unwrap_or(path).display())
}

/// A game is still worth saving after another thread has panicked.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;

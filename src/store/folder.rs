//! The folder of saved games: the names of its files, and the locks by which windows share it.

use std::collections::BTreeSet;
use std::fs::{self, DirBuilder, DirEntry, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::atomic::{TEMPORARY_PREFIX, write_atomically};
use super::details::SaveDetails;
use super::mastery::Mastery;
use crate::core::{Board, Shape};
use crate::format::{self, Format, NoteMeaning, Puzzle};
use crate::game::Game;

/// The saves that one puzzle can have.
const MOST_COPIES: usize = 100;
const LAST_REQUEST: &str = "last-order.txt";
const MASTERY: &str = "mastery.txt";
const WELCOMED: &str = "welcomed";
const KINDS_MET: &str = "rules-met";
const FOLDER_LOCK: &str = "folder-lock";

/// It can be sent to a job. It holds `None` when there is no home folder.
#[derive(Clone)]
pub(crate) struct Folder(Option<PathBuf>);

/// A save file, reserved for this window for as long as the value lives.
pub(super) struct SaveFile {
    pub path: PathBuf,
    lock: Option<File>,
}

/// A save file that there is now.
#[derive(Clone)]
pub(crate) struct Listing {
    /// The file's time of modification, which is set to this.
    pub(super) played_at: SystemTime,
    pub(super) path: PathBuf,
    /// When its last move was made. It is `played_at` until the file is read, or if that does not say.
    pub(super) moved_at: SystemTime,
    /// Empty until the file is read.
    pub(super) details: Box<SaveDetails>,
}

impl Listing {
    pub(super) fn is_of(&self, stem: &str) -> bool {
        self.path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(stem))
    }
}

impl Folder {
    pub fn usual() -> Folder {
        Folder(
            etcetera::choose_base_strategy().ok().map(|base| base.data_dir().join("ninefold").join("games")),
        )
    }

    #[cfg(test)]
    pub fn at(path: Option<&Path>) -> Folder {
        Folder(path.map(Path::to_owned))
    }

    pub(super) fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    fn create(&self) -> io::Result<&Path> {
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.recursive(true).create(self.path()?)?;
        self.path()
    }

    /// Earlier releases left the folders open to other users. One that is a link is the player's to manage.
    #[cfg(unix)]
    fn make_private(&self) {
        use std::os::unix::fs::PermissionsExt;
        let games = self.0.as_deref().filter(|games| games.ends_with("ninefold/games"));
        for folder in games.into_iter().flat_map(|games| games.ancestors().take(2)) {
            let found = fs::symlink_metadata(folder).ok().filter(fs::Metadata::is_dir);
            if let Some(mode) = found.map(|it| it.permissions().mode()).filter(|mode| mode & 0o077 != 0) {
                let _ = fs::set_permissions(folder, fs::Permissions::from_mode(mode & !0o077));
            }
        }
    }

    fn entries(&self) -> impl Iterator<Item = DirEntry> {
        self.0.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten()
    }

    /// The latest first.
    pub(super) fn saves(&self) -> Vec<Listing> {
        let listing = |entry: DirEntry| {
            let path = Some(entry.path()).filter(|path| has_extension(path, "toml"))?;
            let played_at = fs::metadata(&path).ok()?.modified().ok()?;
            Some(Listing { played_at, path, moved_at: played_at, details: Box::default() })
        };
        let mut saves: Vec<Listing> = self.entries().filter_map(listing).collect();
        saves.sort_by(|a, b| (b.played_at, &b.path).cmp(&(a.played_at, &a.path)));
        saves
    }

    /// The names that a new save of a puzzle could take. `None` for each that another window has reserved.
    pub(super) fn free_files(&self, stem: &str) -> io::Result<impl Iterator<Item = Option<SaveFile>>> {
        let folder = self.create()?;
        let paths = (1..=MOST_COPIES).map(move |copy| folder.join(format!("{stem}-{copy}.toml")));
        let reserve = |path| SaveFile::reserve(path).filter(|file| !file.path.exists());
        Ok(paths.filter(|path| !path.exists()).map(reserve))
    }

    /// Writes a file of the folder, with a shared lock on the folder that keeps [`Folder::sweep`] out.
    pub(super) fn write(&self, path: &Path, contents: &str, modified: SystemTime) -> io::Result<()> {
        let _lock = lockable(self.create()?).and_then(|folder| folder.lock_shared().map(|()| folder));
        #[cfg(unix)]
        self.make_private();
        write_atomically(path, contents.as_bytes(), modified)
    }

    /// Deletes what killed windows left behind. While any window is writing, it waits for the next start.
    pub(super) fn sweep(&self) {
        let Some(_lock) = self.path().and_then(lockable).ok().filter(|it| it.try_lock().is_ok()) else {
            return;
        };
        for entry in self.entries() {
            let (path, save) = (entry.path(), entry.path().with_extension("toml"));
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) {
                let _ = fs::remove_file(path);
            } else if has_extension(&path, "lock") && !save.exists() {
                drop(SaveFile::reserve(save));
            }
        }
    }

    /// True for the first caller only, and never where there are saves or nothing can be remembered.
    pub fn claim_welcome(&self) -> bool {
        if self.recall(WELCOMED).is_some() || !self.saves().is_empty() {
            return false;
        }
        self.remember(WELCOMED, "");
        self.recall(WELCOMED).is_some()
    }

    /// The names of the kinds of rule that the player has been shown. `None` where nothing can be remembered.
    pub fn kinds_met(&self) -> Option<BTreeSet<String>> {
        self.path().ok()?;
        Some(self.recall(KINDS_MET).unwrap_or_default().lines().map(str::to_owned).collect())
    }

    pub fn remember_kinds_met(&self, names: &BTreeSet<String>) {
        self.remember(KINDS_MET, &names.iter().fold(String::new(), |text, name| text + name + "\n"));
    }

    pub fn mastery(&self) -> Mastery {
        let bytes = self.path().and_then(|folder| fs::read(folder.join(MASTERY))).unwrap_or_default();
        Mastery::parse(&String::from_utf8_lossy(&bytes))
    }

    pub fn remember_mastery(&self, mastery: &Mastery) {
        self.remember(MASTERY, &mastery.text());
    }

    /// What was last asked of the generator.
    pub fn last_request(&self) -> Option<String> {
        self.recall(LAST_REQUEST)
    }

    pub fn remember_request(&self, line: &str) {
        self.remember(LAST_REQUEST, line);
    }

    /// What is known of a rating that was slow to work out.
    pub fn rating(&self, givens: &Board) -> Option<String> {
        self.recall(&rating_file(givens))
    }

    pub fn remember_rating(&self, givens: &Board, line: &str) {
        self.remember(&rating_file(givens), line);
    }

    fn recall(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path().ok()?.join(name)).ok()
    }

    /// For what is only a convenience, so no failure is reported.
    fn remember(&self, name: &str, text: &str) {
        let _ = self.path().and_then(|folder| self.write(&folder.join(name), text, SystemTime::now()));
    }
}

impl SaveFile {
    /// `None` if another window has the file. The system frees a lock when its holder dies.
    pub fn reserve(path: PathBuf) -> Option<SaveFile> {
        let lock_path = path.with_extension("lock");
        let lock = open_lock_file(&lock_path);
        match lock.map_err(TryLockError::Error).and_then(|file| file.try_lock().map(|()| file)) {
            // Its last holder removed it just now, so holding it would keep nobody out.
            Ok(_) if !lock_path.exists() => None,
            Ok(file) => Some(SaveFile { path, lock: Some(file) }),
            Err(TryLockError::WouldBlock) => None,
            // A full or read-only disk, or one without locks: saving may still work, now or later.
            Err(TryLockError::Error(_)) => Some(SaveFile { path, lock: None }),
        }
    }

    /// Whether no other window can take the name.
    pub fn is_locked(&self) -> bool {
        self.lock.is_some()
    }
}

/// A puzzle that was only looked at leaves nothing behind.
impl Drop for SaveFile {
    fn drop(&mut self) {
        if self.is_locked() && !self.path.exists() {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// What is locked to lock a folder. Windows locks only files, so there one stands in for it.
fn lockable(folder: &Path) -> io::Result<File> {
    if cfg!(windows) { open_lock_file(&folder.join(FOLDER_LOCK)) } else { File::open(folder) }
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(path)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it == extension)
}

/// Names a game by its starting position and rules, so that any file of the puzzle resumes it.
pub(super) fn file_stem(game: &Game) -> String {
    format!("{}{}", if game.is_draft() { "draft-" } else { "" }, hash(game.start()))
}

fn rating_file(givens: &Board) -> String {
    format!("{}.rating", hash(&Puzzle::new(givens.clone())))
}

/// The text and drawings of a puzzle, if they may add a rule. Nothing else tells two such empty grids apart.
pub(crate) fn unchecked_rule(puzzle: &Puzzle) -> String {
    if !puzzle.has_unchecked_rule() {
        return String::new();
    }
    let Ok(shape) = Shape::latin(puzzle.givens().size()) else { return String::new() };
    format::write(&puzzle.recast(Board::empty(shape)).with_title("").with_author(""), Format::Toml)
}

fn hash(puzzle: &Puzzle) -> String {
    let rules = puzzle.givens().rules().identity();
    let notes = puzzle.givens().shape().coords().flat_map(|cell| puzzle.notes(cell).bits().to_le_bytes());
    // These are empty for all that release 0.1.0 could save, whose names must stay as they are.
    let later_mark = |cell| match (puzzle.note_meaning(cell), puzzle.corner_marks(cell).bits()) {
        (None, 0) => String::new(),
        (None, corners) => format!("{cell} {corners}"),
        (Some(NoteMeaning::Partial), corners) => format!("{cell} {corners} partial"),
        (Some(NoteMeaning::Strikes(struck)), corners) => format!("{cell} {corners} {}", struck.bits()),
    };
    let later_marks: String = puzzle.givens().shape().coords().map(later_mark).collect();
    let unchecked = unchecked_rule(puzzle);
    let bytes = rules
        .bytes()
        .chain([puzzle.givens(), puzzle.position()].into_iter().flat_map(|it| it.values()).copied())
        .chain(notes)
        .chain(later_marks.bytes())
        .chain(unchecked.bytes());
    // FNV-1a: unlike the standard library's hash, it will never change.
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, step))
}

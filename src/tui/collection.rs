//! The puzzles of one file, read as they are needed so that a long file opens at once.

use std::io::Read;

use super::app::App;
use super::jobs::JobKind;
use super::screen::Screen;
use crate::format::{Puzzle, ReadError, Reader};

/// Enough to fill the list on the screen.
const FIRST_BATCH: usize = 100;
const LATER_BATCH: usize = 5_000;
/// The game holds a collection in memory, unlike the batch commands.
const MOST_PUZZLES: usize = 1_000_000;

type Source = Reader<Box<dyn Read + Send>>;

pub(crate) struct Collection {
    pub(super) name: String,
    pub(super) puzzles: Vec<Result<Puzzle, ReadError>>,
    pub(super) index: usize,
    /// Whether the player has yet to choose a puzzle.
    browse: bool,
    notes: Vec<String>,
    unread: Option<Box<Source>>,
}

/// Why a file gave no puzzle to play.
pub(crate) enum OpenError {
    Read(ReadError),
    /// There are only this many puzzles.
    TooFew(usize),
}

impl Collection {
    /// Reads as far as the puzzle at `index`, or else the first that is not damaged.
    pub fn read(name: String, mut source: Source, index: Option<usize>) -> Result<Collection, OpenError> {
        let wanted = index.unwrap_or(0).saturating_add(FIRST_BATCH).min(MOST_PUZZLES);
        let mut puzzles: Vec<_> = source.by_ref().take(wanted).collect();
        let browse = index.is_none() && puzzles.len() > 1;
        let index = index.or(puzzles.iter().position(Result::is_ok)).unwrap_or(0);
        if puzzles.len() == 1 && puzzles[0].is_err() || puzzles.get(index).is_some_and(Result::is_err) {
            puzzles.swap_remove(index.min(puzzles.len() - 1)).map_err(OpenError::Read)?;
        }
        if index >= puzzles.len() {
            return Err(OpenError::TooFew(puzzles.len()));
        }
        let notes = source.take_remarks();
        let unread = (puzzles.len() == wanted).then(|| Box::new(source));
        Ok(Collection { name, puzzles, index, browse, notes, unread })
    }

    pub(super) fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// A puzzle's own title, or else the file's name and its number.
    pub(super) fn title(&self, index: usize) -> String {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        match self.puzzles.get(index).and_then(|puzzle| puzzle.as_ref().ok()?.title()) {
            Some(title) => title.to_owned(),
            None if self.len() == 1 => file.to_owned(),
            None => format!("{file} #{}", index + 1),
        }
    }
}

impl App {
    pub(super) fn adopt(&mut self, mut collection: Collection) {
        self.jobs.cancel(|kind| kind == JobKind::ReadCollection);
        if let Some(source) = collection.unread.take() {
            let mut rest = source.take(MOST_PUZZLES - collection.len());
            self.spawn(JobKind::ReadCollection, move |worker| {
                loop {
                    let batch: Vec<_> = rest.by_ref().take(LATER_BATCH).collect();
                    if batch.is_empty() {
                        return Ok(());
                    }
                    worker.deliver(|app| app.extend_collection(batch))?;
                }
            });
        }
        let (index, browse, notes) = (collection.index, collection.browse, collection.notes.join("; "));
        self.collection = Some(collection);
        self.go_to_puzzle(index);
        if browse {
            self.screen = Screen::Collection { selected: index, typed: String::new() };
        }
        if self.message.is_none() && !notes.is_empty() {
            self.say(format!("Note, {notes}."));
        }
    }

    fn extend_collection(&mut self, batch: Vec<Result<Puzzle, ReadError>>) {
        let Some(collection) = &mut self.collection else { return };
        collection.puzzles.extend(batch);
        if collection.len() == MOST_PUZZLES {
            self.warn("Only the first million puzzles of this file are listed.");
        }
    }

    /// Leaves the file behind, for a puzzle that comes from elsewhere.
    pub(super) fn drop_collection(&mut self) {
        self.jobs.cancel(|kind| kind == JobKind::ReadCollection);
        self.collection = None;
    }

    pub(super) fn go_to_puzzle(&mut self, index: usize) {
        let Some(collection) = self.collection.as_mut().filter(|collection| index < collection.len()) else {
            return;
        };
        collection.index = index;
        match collection.puzzles[index].clone() {
            Ok(puzzle) => {
                let titled = puzzle.with_title(&collection.title(index));
                self.open_puzzle(titled);
            }
            Err(error) => {
                let text = format!("Puzzle {} is unreadable. {}: {error}", index + 1, collection.name);
                self.warn(text);
            }
        }
    }
}

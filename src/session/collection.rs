//! The puzzles of one file, read a batch at a time so that a long file opens at once.

use std::io::{self, Read};
use std::path::Path;

use super::input::{Input, OpenError, expand_home};
use super::{Answer, Refusal, Session, Task};
use crate::core::{Board, Cancel};
use crate::format::{Overrides, Puzzle, ReadError, Reader};
use crate::store::Source;

/// Enough to fill a list on the screen.
const FIRST_BATCH: usize = 100;
const LATER_BATCH: usize = 5_000;
/// The game holds a collection in memory, unlike the batch commands.
const MOST_PUZZLES: usize = 1_000_000;

/// Lets the player stop the reading of an endless file.
struct Stoppable(Box<dyn Read + Send>, Cancel);

impl Read for Stoppable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}

/// What comes after the puzzles that have been read.
enum Rest {
    Unread(Box<Reader<Stoppable>>),
    /// A task has the reader.
    BeingRead,
    Nothing,
}

struct Batch {
    puzzles: Vec<Result<Puzzle, ReadError>>,
    rest: Rest,
}

pub(crate) struct Collection {
    name: String,
    title: String,
    path: Option<String>,
    puzzles: Vec<Result<Puzzle, ReadError>>,
    index: usize,
    /// Whether it was opened at a puzzle that the player named.
    is_chosen: bool,
    remarks: Vec<String>,
    rest: Rest,
    /// What the command line asked for.
    pub(super) overrides: Overrides,
}

impl Collection {
    /// Stands at the puzzle at `index`, or else at the first that is not damaged.
    pub fn read(
        Input { name, title, path, bytes }: Input,
        overrides: Overrides,
        index: Option<usize>,
        cancel: &Cancel,
    ) -> Result<Collection, OpenError> {
        let mut reader = overrides.reader(Stoppable(bytes, cancel.clone()));
        let wanted = index.unwrap_or(0).saturating_add(FIRST_BATCH).min(MOST_PUZZLES);
        let puzzles: Vec<_> = reader.by_ref().take(wanted).collect();
        let (is_chosen, remarks) = (index.is_some(), reader.take_file_remarks());
        let index = index.or(puzzles.iter().position(Result::is_ok)).unwrap_or(0);
        let rest = if puzzles.len() == wanted { Rest::Unread(Box::new(reader)) } else { Rest::Nothing };
        match puzzles.get(index) {
            Some(Ok(_)) => {
                Ok(Collection { name, title, path, puzzles, index, is_chosen, remarks, rest, overrides })
            }
            Some(Err(error)) => Err(OpenError::Read { name, error: error.clone() }),
            None => Err(OpenError::TooFew { name, count: puzzles.len() }),
        }
    }

    /// Reads a game's file again, and stands at its puzzle, which may have moved a little since.
    pub(super) fn reopen(source: &Source, givens: &Board) -> Option<Collection> {
        let (path, index) = (Path::new(&source.path), source.index?);
        // Opening a pipe would wait for ever.
        let input =
            (path.is_file() || !path.exists()).then(|| Input::open_in_game(path.as_os_str(), None))?;
        let Source { diagonal, boxes, candidates, .. } = *source;
        let mut overrides = Overrides { diagonal, boxes, candidates, ..Overrides::default() };
        overrides.added.rules.clone_from(&source.rules);
        let mut file = Collection::read(input.ok()?, overrides, None, &Cancel::new()).ok()?;
        while file.len() < index.saturating_add(FIRST_BATCH)
            && let Some(read) = file.next_batch()
        {
            file.extend(read());
        }
        let places = (0..file.len()).filter(|&at| file.holds(at, givens));
        file.index = places.min_by_key(|at| at.abs_diff(index))?;
        Some(file)
    }

    fn holds(&self, index: usize, givens: &Board) -> bool {
        matches!(self.puzzles.get(index), Some(Ok(puzzle)) if puzzle.givens().has_same_clues(givens))
    }

    /// Where a game came from, if its givens are those of the puzzle that the file stands at.
    pub(super) fn source_of(&self, givens: &Board) -> Option<Source> {
        Some(Source {
            path: self.path.clone().filter(|_| self.holds(self.index, givens))?,
            index: (self.len() > 1).then_some(self.index),
            boxes: self.overrides.boxes.or(self.overrides.added.boxes),
            diagonal: self.overrides.diagonal_over(None),
            rules: self.overrides.added.rules.clone(),
            candidates: self.overrides.candidates,
        })
    }

    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    /// Lends the reader to the work of reading on. `None` if there is nothing to read.
    fn next_batch(&mut self) -> Option<impl FnOnce() -> Batch + Send + use<>> {
        let wanted = LATER_BATCH.min(MOST_PUZZLES - self.len());
        match std::mem::replace(&mut self.rest, Rest::BeingRead) {
            Rest::Unread(mut reader) => Some(move || {
                let puzzles: Vec<_> = reader.by_ref().take(wanted).collect();
                let rest = if puzzles.len() == LATER_BATCH { Rest::Unread(reader) } else { Rest::Nothing };
                Batch { puzzles, rest }
            }),
            rest => {
                self.rest = rest;
                None
            }
        }
    }

    fn extend(&mut self, batch: Batch) {
        self.puzzles.extend(batch.puzzles);
        self.rest = batch.rest;
    }

    /// Reads what was typed or pasted in the game: the path of a file, or else a puzzle or a link.
    /// `label` is what to call the puzzle if it is not in a file.
    pub fn read_typed(text: String, label: Option<&'static str>) -> Task<Collection> {
        Task::new(move |worker| {
            // A file that is dropped on a terminal arrives as its path in quotes.
            let is_one_line = !text.trim().contains(['\n', '\r']);
            let argument =
                expand_home(if is_one_line { text.trim().trim_matches(['\'', '"']) } else { &text });
            let collection = Input::open_in_game(argument.as_os_str(), label)
                .and_then(|input| Collection::read(input, Overrides::default(), None, worker.cancel));
            worker.cancel.check()?;
            collection.map(Answer::of).map_err(Refusal::NotOpened)
        })
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn puzzles(&self) -> &[Result<Puzzle, ReadError>] {
        &self.puzzles
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether it has several puzzles, and the player named none of them.
    pub fn needs_choice(&self) -> bool {
        !self.is_chosen && self.len() > 1
    }

    pub fn has_more(&self) -> bool {
        !matches!(self.rest, Rest::Nothing)
    }

    /// Whether the file may go on beyond the most that are kept.
    pub fn is_cut_short(&self) -> bool {
        self.len() == MOST_PUZZLES
    }

    /// A puzzle's own title, or else the file's name and its number.
    pub fn title_of(&self, index: usize) -> String {
        let file = self.title.rsplit(['/', '\\']).next().unwrap_or_default();
        match self.puzzles.get(index).and_then(|puzzle| puzzle.as_ref().ok()?.title()) {
            Some(title) => title.to_owned(),
            None if self.len() == 1 => file.to_owned(),
            None => format!("{file} #{}", index + 1),
        }
    }

    pub(super) fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.remarks)
    }

    /// It stands even at a damaged puzzle, so that the next step gets past it. `None` past the end.
    pub(super) fn go_to(&mut self, index: usize) -> Option<Result<Puzzle, OpenError>> {
        let puzzle = self.puzzles.get(index)?.clone();
        self.index = index;
        Some(match puzzle {
            Ok(puzzle) => Ok(puzzle.with_title(&self.title_of(index))),
            Err(error) => Err(OpenError::Read { name: self.name.clone(), error }),
        })
    }
}

impl Session {
    /// Reads another batch of the open file. `None` if there is nothing to read.
    pub fn read_more(&mut self) -> Option<Task<()>> {
        let read = self.collection.as_mut()?.next_batch()?;
        Some(Task::new(move |_| {
            let batch = read();
            Ok(Answer::new(move |session| {
                // The player may have gone on to another file meanwhile.
                if let Some(file) =
                    session.collection.as_mut().filter(|it| matches!(it.rest, Rest::BeingRead))
                {
                    file.extend(batch);
                }
            }))
        }))
    }
}

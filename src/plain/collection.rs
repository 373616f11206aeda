//! The puzzles of one file, read only as far as the player goes.

use std::io::{self, Read};

use crate::core::{Cancel, DiagonalRule};
use crate::format::text::counted;
use crate::format::{Boxes, Puzzle, ReadError, Reader};

/// How far to look for a puzzle that is not damaged.
const FIRST_BATCH: usize = 100;
/// What has been read is kept for `previous`.
const MOST_PUZZLES: usize = 1_000_000;

/// An `INPUT` that has been opened, and the rules that override its own.
pub(crate) struct Source {
    /// What errors call it.
    pub name: String,
    /// What a puzzle with no title is called.
    pub title: String,
    pub bytes: Box<dyn Read + Send>,
    pub diagonal: Option<DiagonalRule>,
    pub boxes: Option<Boxes>,
}

/// Lets Ctrl-C stop the reading of an endless file.
struct Stoppable(Box<dyn Read + Send>, Cancel);

impl Read for Stoppable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}

pub(super) struct Collection {
    name: String,
    title: String,
    puzzles: Vec<Result<Puzzle, ReadError>>,
    unread: Reader<Stoppable>,
    pub index: usize,
}

impl Collection {
    /// Stands at the puzzle at `index`, or else at the first that is not damaged, and gives it.
    pub fn read(
        source: Source,
        index: Option<usize>,
        cancel: &Cancel,
    ) -> Result<(Collection, Puzzle), String> {
        let Source { name, title, bytes, diagonal, boxes } = source;
        let mut unread = Reader::new(Stoppable(bytes, cancel.clone()));
        unread = diagonal.into_iter().fold(unread, Reader::with_diagonal);
        unread = boxes.into_iter().fold(unread, Reader::with_boxes);
        let mut file = Collection { name, title, puzzles: Vec::new(), unread, index: 0 };
        let sound = || (0..FIRST_BATCH).find(|&index| matches!(file.puzzle(index), Some(Ok(_))));
        file.index = index.or_else(sound).unwrap_or(0);
        match file.puzzle(file.index) {
            Some(puzzle) => Ok((file, puzzle?)),
            None => Err(format!("{} has only {}", file.name, counted(file.puzzles.len(), "puzzle"))),
        }
    }

    /// A puzzle with a title, or why it is unreadable. `None` past the end.
    pub fn puzzle(&mut self, index: usize) -> Option<Result<Puzzle, String>> {
        // One more tells whether the puzzle needs a number.
        let missing = index.saturating_add(2).min(MOST_PUZZLES).saturating_sub(self.puzzles.len());
        self.puzzles.extend(self.unread.by_ref().take(missing));
        let file = self.title.rsplit(['/', '\\']).next().unwrap_or_default();
        Some(match self.puzzles.get(index)?.clone() {
            Ok(puzzle) if puzzle.title().is_some() => Ok(puzzle),
            Ok(puzzle) if self.has_several() => Ok(puzzle.with_title(&format!("{file} #{}", index + 1))),
            Ok(puzzle) => Ok(puzzle.with_title(file)),
            Err(error) => Err(format!("{}: {error}", self.name)),
        })
    }

    pub fn has_several(&self) -> bool {
        self.puzzles.len() > 1
    }

    /// What the reader had to assume.
    pub fn take_remarks(&mut self) -> Vec<String> {
        self.unread.take_remarks()
    }
}

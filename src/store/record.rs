//! A game as the text of a save file. `docs/saves.md` describes the format.

use std::io;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::details::{Daily, SaveDetails, millis_since_1970, time_from_millis};
use super::move_line;
use crate::format::text::excerpt;
use crate::format::{self, Format, native};
use crate::game::{Finish, Game, NodeId};

/// Version 2 only adds to version 1, so one reader serves both.
const VERSION: u64 = 2;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("{0}")]
    Damaged(String),
    #[error("a newer Ninefold wrote it")]
    Newer,
    #[error("it cannot be read ({0})")]
    Io(#[from] io::Error),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Record {
    ninefold_save: u64,
    elapsed_ms: u64,
    /// Since 1970. Release 0.1.0 does not write it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_move_ms: Option<u64>,
    draft: bool,
    assisted: bool,
    current: usize,
    redo_to: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dropped: Vec<usize>,
    /// In the puzzle file format, which has its own version.
    puzzle: String,
    #[serde(flatten)]
    pub details: SaveDetails,
    /// One move a line. As one string, a long history is quick to write and small in memory.
    #[serde(skip_serializing)]
    moves: String,
    #[serde(skip)]
    move_count: usize,
    #[serde(skip_serializing)]
    finish: Option<FinishRecord>,
}

/// How far a game has got. Every move, undo and dropped branch changes it, and time does not.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stage {
    pub moves: usize,
    current: usize,
    dropped: usize,
}

#[derive(Clone, Copy, Deserialize)]
struct FinishRecord {
    time_ms: u64,
    assisted: bool,
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn damaged(cause: &str) -> RecordError {
    RecordError::Damaged(excerpt(cause, 60))
}

impl Record {
    pub fn of(game: &Game) -> Record {
        let puzzle = format::write(game.start(), Format::Toml);
        let mut record =
            Record { ninefold_save: VERSION, draft: game.is_draft(), puzzle, ..Record::default() };
        record.update(game, Instant::now());
        record
    }

    /// Catches up with the game that it was made of. A history only grows, so only its new end is read.
    pub fn update(&mut self, game: &Game, now: Instant) {
        let history = game.history();
        for step in history.steps().iter().skip(self.move_count) {
            move_line::encode(step, game.position().shape(), &mut self.moves);
        }
        self.move_count = history.steps().len();
        self.dropped.extend(history.dropped().iter().skip(self.dropped.len()).map(|node| node.0));
        (self.current, self.redo_to) = (history.current().0, history.tip().0);
        (self.elapsed_ms, self.assisted) = (millis(game.elapsed(now)), game.is_assisted());
        self.finish =
            game.finish().map(|it| FinishRecord { time_ms: millis(it.time), assisted: it.assisted });
    }

    pub fn moved_at(&self) -> Option<SystemTime> {
        time_from_millis(self.last_move_ms?)
    }

    /// A finish that has no date yet takes this one.
    pub fn set_moved_at(&mut self, time: SystemTime) {
        self.last_move_ms = millis_since_1970(time);
        if self.finish.is_some() {
            self.details.finished_at.get_or_insert(time);
        }
    }

    /// The details for the game that this record replays to.
    pub fn details_for(&self, game: &Game) -> SaveDetails {
        let mut details = self.details.clone();
        if !game.position().shape().contains(details.place.cursor) {
            details.place.cursor = Default::default();
        }
        if self.ninefold_save == 1 {
            details.daily = game.start().title().and_then(Daily::titled);
        }
        details
    }

    pub fn stage(&self) -> Stage {
        Stage { moves: self.move_count, current: self.current, dropped: self.dropped.len() }
    }

    pub fn text(&self) -> io::Result<String> {
        let head = toml::to_string(self).map_err(io::Error::other)?;
        let finish = self
            .finish
            .map(|it| format!("\n[finish]\ntime_ms = {}\nassisted = {}\n", it.time_ms, it.assisted));
        // Moves hold nothing to escape, and looking through a long history for it would be most of the work.
        Ok([&head, "moves = \"\"\"\n", &self.moves, "\"\"\"\n", &finish.unwrap_or_default()].concat())
    }

    /// Checks the whole record by making its moves again.
    pub fn replay(&self) -> Result<Game, RecordError> {
        let puzzle = format::read(&self.puzzle).map_err(|error| damaged(&error.to_string()))?.pop();
        let puzzle = puzzle.ok_or_else(|| damaged("it holds no puzzle"))?;
        let mut game = if self.draft { Game::draft(puzzle) } else { Game::new(puzzle) };
        let shape = game.position().shape();
        // Version 1 also recorded a finish by the solver, and then no later one.
        let mut is_solvers_finish = false;
        for (index, line) in self.moves.lines().enumerate() {
            let step = move_line::decode(line, shape).filter(|(parent, ..)| game.history().contains(*parent));
            let (parent, at, action) =
                step.ok_or_else(|| damaged(&format!("move {} cannot be replayed", index + 1)))?;
            game.go_to(parent);
            game.replay(action, at);
            is_solvers_finish |= game.finish().is_none() && game.is_solved_by_solver();
        }
        let [redo_to, current] = [self.redo_to, self.current].map(NodeId);
        if !game.history().contains(redo_to) || !game.history().contains(current) {
            return Err(damaged("its last moves are missing"));
        }
        game.stand_at(current, redo_to);
        let node = game.finish().map_or(current, |finish| finish.node);
        let finish = match is_solvers_finish {
            true => game.finish().map(|finish| Finish { assisted: true, ..finish }),
            false => self.finish.map(|it| Finish {
                time: Duration::from_millis(it.time_ms),
                assisted: it.assisted,
                node,
            }),
        };
        game.restore(
            Duration::from_millis(self.elapsed_ms),
            finish,
            self.dropped.iter().copied().map(NodeId),
        );
        if self.assisted {
            game.mark_assisted();
        }
        Ok(game)
    }
}

/// The game's clock must be stopped.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn encode(game: &Game) -> io::Result<String> {
    Record::of(game).text()
}

#[cfg(any(test, feature = "internals"))]
pub(crate) fn decode(bytes: &[u8]) -> Result<Game, RecordError> {
    parse(bytes)?.replay()
}

pub(super) fn parse(bytes: &[u8]) -> Result<Record, RecordError> {
    // The first line is read alone, so that a later format is free to change all the rest.
    if stated_version(bytes, "ninefold_save") > Some(VERSION) {
        return Err(RecordError::Newer);
    }
    let record: Record = toml::from_slice(bytes).map_err(|error| damaged(error.message()))?;
    if record.ninefold_save > VERSION
        || stated_version(record.puzzle.as_bytes(), "ninefold") > Some(native::VERSION)
    {
        return Err(RecordError::Newer);
    }
    Ok(record)
}

/// The number in a first line of `key = N`.
fn stated_version(bytes: &[u8], key: &str) -> Option<u64> {
    let first_line = std::str::from_utf8(bytes.split(|&byte| byte == b'\n').next()?).ok()?;
    first_line.strip_prefix(key)?.trim().strip_prefix('=')?.trim().parse().ok()
}

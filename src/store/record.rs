//! A game as the text of a save file. `docs/saves.md` describes the format.

use std::fmt::Write as _;
use std::io;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::core::{Coord, Diagonal, DiagonalRule, Digit, DigitSet, Shape};
use crate::format::text::excerpt;
use crate::format::{self, Alphabet, Format, native};
use crate::game::{Colour, Finish, Game, Move, MoveKind, NodeId, PlayedMove, Square};

const VERSION: u64 = 1;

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
    /// Since 1970. Earlier releases ignore it, and leave it out of what they write.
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
        history.steps().iter().skip(self.move_count).for_each(|step| encode_step(step, &mut self.moves));
        self.move_count = history.steps().len();
        self.dropped.extend(history.dropped().iter().skip(self.dropped.len()).map(|node| node.0));
        (self.current, self.redo_to) = (history.current().0, history.tip().0);
        (self.elapsed_ms, self.assisted) = (millis(game.elapsed(now)), game.is_assisted());
        self.finish =
            game.finish().map(|it| FinishRecord { time_ms: millis(it.time), assisted: it.assisted });
    }

    pub fn moved_at(&self) -> Option<SystemTime> {
        UNIX_EPOCH.checked_add(Duration::from_millis(self.last_move_ms?))
    }

    pub fn set_moved_at(&mut self, time: SystemTime) {
        self.last_move_ms = time.duration_since(UNIX_EPOCH).ok().map(millis);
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
        for (index, line) in self.moves.lines().enumerate() {
            let step = decode_step(line, shape).filter(|(parent, ..)| game.history().contains(*parent));
            let (parent, at, action) =
                step.ok_or_else(|| damaged(&format!("move {} cannot be replayed", index + 1)))?;
            game.go_to(parent);
            game.replay(action, at);
        }
        let [redo_to, current] = [self.redo_to, self.current].map(NodeId);
        if !game.history().contains(redo_to) || !game.history().contains(current) {
            return Err(damaged("its last moves are missing"));
        }
        game.stand_at(current, redo_to);
        let finish =
            self.finish.map(|it| Finish { time: Duration::from_millis(it.time_ms), assisted: it.assisted });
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

fn encode_step(step: &PlayedMove, out: &mut String) {
    let _ = write!(out, "{} {} {}", step.parent.0, millis(step.at), step.action.kind.name());
    for (cell, square) in &step.action.squares {
        let _ = write!(out, " {cell}=");
        if let Some(digit) = square.digit {
            let entry = if square.tentative { 't' } else { 'e' };
            out.extend([if square.given { 'g' } else { entry }, digit.symbol()]);
        }
        if !square.notes.is_empty() {
            out.push('n');
            out.extend(square.notes.iter().map(Digit::symbol));
        }
        if let Some(colour) = square.colour {
            let _ = write!(out, "c{}", colour.number());
        }
    }
    if let Some(rule) = step.action.rule {
        let _ = write!(out, " diagonal={}", rule.diagonal);
        out.extend(rule.ruled_out.into_iter().flat_map(|diagonal| [" out=", diagonal.name()]));
    }
    out.push('\n');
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

fn decode_step(line: &str, shape: Shape) -> Option<(NodeId, Duration, Move)> {
    let mut words = line.split_whitespace();
    let parent = NodeId(words.next()?.parse().ok()?);
    let at = Duration::from_millis(words.next()?.parse().ok()?);
    let mut action = Move { kind: MoveKind::named(words.next()?)?, squares: Vec::new(), rule: None };
    for word in words {
        match word.split_once('=')? {
            ("diagonal", rule) => action.rule = Some(rule.parse::<DiagonalRule>().ok()?.into()),
            ("out", name) => {
                let rule = action.rule.as_mut().filter(|rule| rule.diagonal == DiagonalRule::Either)?;
                rule.ruled_out = Some(Diagonal::BOTH.into_iter().find(|diagonal| diagonal.name() == name)?);
            }
            (cell, square) => action.squares.push((
                Coord::parse(cell).filter(|&cell| shape.contains(cell))?,
                decode_square(square, shape)?,
            )),
        }
    }
    action.squares.shrink_to_fit();
    Some((parent, at, action))
}

/// Each lower-case letter says what the capitals and numerals after it are.
fn decode_square(mut text: &str, shape: Shape) -> Option<Square> {
    let mut square = Square::default();
    while let Some((tag, rest)) = text.split_at_checked(1) {
        let (symbols, after) =
            rest.split_at(rest.find(|c: char| c.is_ascii_lowercase()).unwrap_or(rest.len()));
        let digits =
            || symbols.chars().map(|c| Alphabet::Digits.digit_on(shape, c)).collect::<Option<DigitSet>>();
        match tag {
            "g" | "e" | "t" => {
                square = Square {
                    digit: Some(digits()?.single()?),
                    given: tag == "g",
                    tentative: tag == "t",
                    ..square
                }
            }
            "n" => square.notes = digits()?,
            "c" => square.colour = Some(Colour::new(symbols.parse().ok()?)?),
            _ => return None,
        }
        text = after;
    }
    text.is_empty().then_some(square)
}

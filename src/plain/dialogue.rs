//! The session, what the player has been told of it, and what there is still to say.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use crate::analysis::AvailableStep;
use crate::config::Config;
use crate::core::doctor::{Change, RuleChange};
use crate::core::{BrokenRule, Cancel, Conflict, Diagonal, Digit, Rules};
use crate::game::{Game, Position};
use crate::session::{Advice, NoteAssists, Refusal, Session, Task};
use crate::store::Store;

pub(crate) struct Dialogue {
    pub session: Session,
    pub(super) cancel: Cancel,
    pub(super) config: Config,
    /// It is about one position, and goes with the next move.
    pub(super) hint: Option<Hint>,
    pub(super) repairs: Repairs,
    pub(super) known: Situation,
    pub(super) has_quit: bool,
    /// Of the line that is being obeyed, from 1.
    pub(super) line_number: u64,
    /// The last warning, and the number of the line that drew it.
    pub(super) warned: Option<(Warning, u64)>,
    speech: Vec<String>,
}

/// Why a command was held back. Typing it again at once carries it out.
#[derive(Clone, PartialEq)]
pub(super) enum Warning {
    LosingMoves,
    Overwriting(PathBuf),
}

pub(super) struct Hint {
    pub advice: Advice<AvailableStep>,
    /// What is still to be told, each stage giving more away. The last one stays.
    pub stages: VecDeque<String>,
}

/// The changes that the doctor listed, and the rules that they hold under.
#[derive(Default)]
pub(super) struct Repairs {
    pub rules: Option<Rules>,
    pub changes: Vec<Repair>,
}

pub(super) enum Repair {
    Given(Change),
    Rule(RuleChange),
}

/// What a sighted player would notice of a position.
#[derive(Default)]
pub(super) struct Situation {
    pub conflicts: Vec<Conflict>,
    pub broken_rules: Vec<BrokenRule>,
    pub ruled_out: Vec<Diagonal>,
    pub dead_end: Option<String>,
    pub is_solved: bool,
    pub doubt_about_finish: Option<&'static str>,
}

pub(super) fn note_assists(config: &Config) -> NoteAssists {
    NoteAssists { clears: config.assists.clear_notes, keeps_full: config.assists.auto_notes }
}

impl Dialogue {
    pub fn new(config: &Config, store: Store, cancel: Cancel) -> Dialogue {
        Dialogue {
            session: Session::new(store, note_assists(config)),
            cancel,
            config: config.clone(),
            hint: None,
            repairs: Repairs::default(),
            known: Situation::default(),
            has_quit: false,
            line_number: 0,
            warned: None,
            speech: Vec::new(),
        }
    }

    pub fn take_speech(&mut self) -> Vec<String> {
        std::mem::take(&mut self.speech)
    }

    pub(super) fn say(&mut self, line: impl Into<String>) {
        self.speech.push(line.into());
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        self.speech.extend(lines);
    }

    pub(super) fn report_saving(&mut self, failure: Option<String>) {
        self.say(failure.unwrap_or_else(|| "The game is being saved again.".to_owned()));
    }

    /// Runs a task to its end. Lines of text have no use for its progress.
    pub(super) fn wait<T>(&mut self, task: Task<T>) -> Result<T, Refusal> {
        let answer = task.run(&self.cancel, &|_| {})?;
        self.session.set_now(Instant::now());
        Ok(self.session.take(answer))
    }

    pub(super) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(super) fn position(&self) -> &Position {
        self.session.position()
    }

    pub(super) fn symbol(&self, digit: Digit) -> char {
        self.session.symbol(digit)
    }
}

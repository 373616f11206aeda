//! Everything that a player can do, written once for both front ends.
//!
//! A quick thing is a method that gives its outcome or a [`Refusal`]. A thing that searches or
//! touches the disk is a method that gives a [`Task`]. The front ends only word and draw these.

mod branching;
mod clue_tools;
mod coaching;
mod collection;
mod course;
pub(crate) mod daily;
mod drafting;
mod drilling;
mod examining;
mod export;
mod input;
mod marking;
mod moving;
pub(crate) mod new_puzzle;
mod new_rules;
mod rating;
mod records;
mod refusal;
mod round;
mod rule_edit;
mod statistics;
mod switching;
mod task;
pub(crate) mod unchecked;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

pub(crate) use self::branching::{BranchEnd, Tree};
pub(crate) use self::coaching::{Advice, WalkEvent};
pub(crate) use self::collection::Collection;
pub(crate) use self::course::{CourseLesson, Light};
pub(crate) use self::drilling::Drill;
pub(crate) use self::examining::Examination;
pub(crate) use self::export::{Export, Written, rewrite};
pub(crate) use self::input::{Input, OpenError, expand_home};
pub(crate) use self::marking::NoteAssists;
pub(crate) use self::new_puzzle::PuzzleRequest;
pub(crate) use self::rating::{Appraisal, Patience};
pub(crate) use self::records::{FileStanding, SavedGame, Standing, Standings};
pub(crate) use self::refusal::{Direction, Refusal};
pub(crate) use self::round::Round;
pub(crate) use self::statistics::{BestTime, Statistics, Times};
pub(crate) use self::switching::{Arrival, Opening, Route};
pub(crate) use self::task::{Answer, Progress, Report, Task};
use crate::core::Digit;
use crate::format::Alphabet;
use crate::game::{Game, Move, Position};
use crate::store::{Opened, Place, SaveDetails, SaveSlot, Store, bundled};

pub(crate) struct Session {
    store: Store,
    game: Game,
    /// `None` in a drill, and on the way to another game.
    slot: Option<SaveSlot>,
    is_unsaved: bool,
    unchecked_rule: Option<unchecked::UncheckedRule>,
    collection: Option<Collection>,
    /// The indexes of its puzzles that have been opened.
    visited: BTreeSet<usize>,
    /// The game whose givens are being edited, to come back to without relying on the disk.
    edited: Option<Opened>,
    drills: drilling::Drills,
    /// The revision at which a hint was last asked for. Asking again is not another hint.
    hinted: Option<u64>,
    pub note_assists: NoteAssists,
    now: Instant,
    is_player_present: bool,
    revision: u64,
}

impl Session {
    /// It holds a stand-in game until the task of [`Session::begin`] is answered.
    pub fn new(store: Store, note_assists: NoteAssists) -> Session {
        Session {
            store,
            game: Game::new(bundled::first()),
            slot: None,
            is_unsaved: false,
            unchecked_rule: None,
            collection: None,
            visited: BTreeSet::new(),
            edited: None,
            drills: drilling::Drills::default(),
            hinted: None,
            note_assists,
            now: Instant::now(),
            is_player_present: true,
            revision: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.game.start().alphabet()
    }

    pub fn symbol(&self, digit: Digit) -> char {
        self.alphabet().symbol(digit)
    }

    /// It changes whenever the position does, so a front end can tell that what it shows is stale.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the timer shows.
    pub fn time(&self) -> Duration {
        self.game.time(self.now)
    }

    /// Where the player was working when the game was last left.
    pub fn place(&self) -> Place {
        self.slot.as_ref().map(|slot| slot.details().place).unwrap_or_default()
    }

    /// It is saved with the next move, and on leaving the game.
    pub fn set_place(&mut self, place: Place) {
        self.edit_details(|details| details.place = place);
    }

    /// False if nothing changed.
    fn edit_details(&self, edit: impl FnOnce(&mut SaveDetails)) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.edit_details(edit))
    }

    /// True once, on the first run of all.
    pub fn claim_welcome(&self) -> bool {
        self.store.folder().claim_welcome()
    }

    /// Says when whatever comes next happens.
    pub fn set_now(&mut self, now: Instant) {
        self.now = now;
    }

    /// The clock stands still while the player is away or has paused.
    pub fn set_player_present(&mut self, is_present: bool) {
        self.is_player_present = is_present;
        self.update_clock();
    }

    fn update_clock(&mut self) {
        let is_playing = self.is_player_present && !self.game.is_draft() && !self.game.is_solved();
        self.is_unsaved |= self.game.is_clock_running() && !is_playing && self.game.has_moves();
        self.game.run_clock(is_playing, self.now);
    }

    /// False if the move would change nothing.
    fn play(&mut self, action: Move) -> bool {
        let has_changed = self.game.play(self.game.with_marks_restored(action), self.now);
        if has_changed {
            self.position_changed();
        }
        has_changed
    }

    fn position_changed(&mut self) {
        self.revision += 1;
        self.is_unsaved = true;
        self.update_clock();
        self.judge_drill();
    }

    fn mark_assisted(&mut self) {
        self.is_unsaved |= self.game.mark_assisted();
        // Help with a draft is help with the game that it was made from, however the draft is left.
        if let Some(Opened { game, slot, .. }) = &mut self.edited
            && game.mark_assisted()
        {
            self.store.save(slot, game, self.now);
        }
    }

    /// Hands any change to the thread that writes saves, and returns at once.
    pub fn save_changes(&mut self) {
        if let Some(slot) = self.slot.as_ref().filter(|_| self.is_unsaved) {
            self.store.save(slot, &self.game, self.now);
        }
        self.is_unsaved = false;
    }

    /// Waits for the disk. False if any game is not on it.
    pub fn flush(&mut self) -> bool {
        self.save_changes();
        self.store.flush()
    }

    /// Whether the disk has yet to take some move. It does not wait.
    pub fn has_moves_to_save(&mut self) -> bool {
        self.save_changes();
        !self.store.unsaved().is_empty()
    }

    /// Tries the disk once more, and counts the games whose moves quitting would lose.
    pub fn count_unsaved(&mut self) -> Task<usize> {
        self.save_changes();
        let store = self.store.clone();
        Task::new(move |_| {
            store.flush();
            Ok(Answer::of(store.unsaved().len()))
        })
    }

    /// Saves for the last time. False if moves will be lost.
    pub fn close(&mut self) -> bool {
        self.restore_waiting_game();
        self.save_changes();
        if let Some(slot) = &self.slot {
            self.store.save_last(slot, &self.game, self.now);
        }
        self.store.flush();
        self.store.unsaved().is_empty()
    }
}

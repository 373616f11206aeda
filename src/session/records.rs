//! What the saves tell: the games in progress, the totals, and the time to beat.

use std::collections::HashMap;
use std::time::Duration;

use super::{Answer, Refusal, Session, Task};
use crate::core::logic::{Rater, WorkUnits};
use crate::core::{Board, Cancel, Cancelled, Level, RateError, Rating};
use crate::format::Puzzle;
use crate::game::{Game, format_time};
use crate::store::{Save, SaveSlot, Statistics, fork_key};

/// About a second for each puzzle. One that needs more is taken to be extreme.
const RATING_WORK: WorkUnits = 100_000_000;

pub(crate) struct SavedGame {
    pub(super) save: Save,
    pub start: Puzzle,
    pub board: Board,
    /// `None` for a draft, which has no clock.
    pub time: Option<Duration>,
    /// Whether another game in the list has the same givens.
    pub is_fork: bool,
    pub is_in_play: bool,
}

impl SavedGame {
    pub fn title(&self) -> &str {
        self.start.title().unwrap_or("Untitled")
    }

    pub fn has_unsaved_moves(&self) -> bool {
        self.save.has_unsaved_moves()
    }

    /// How far it has got, and when its last move was: `43 left, 4:05, 2 min ago`.
    pub fn progress(&self) -> String {
        let time = self.time.map_or("draft".to_owned(), format_time);
        let age = match self.save.moved_at().elapsed().unwrap_or_default().as_secs() {
            seconds @ ..120 => format!("{seconds} s"),
            seconds @ ..7_200 => format!("{} min", seconds / 60),
            seconds @ ..172_800 => format!("{} h", seconds / 3_600),
            seconds => format!("{} days", seconds / 86_400),
        };
        format!("{} left, {time}, {age} ago", self.board.empty_count())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct BestTime {
    /// This puzzle's. `None` if it has several solutions.
    pub level: Option<Level>,
    /// The shortest without help among the other games of this size and level.
    pub time: Option<Duration>,
}

type Saves<'a> = &'a mut dyn Iterator<Item = (Save, Game)>;

impl Session {
    /// Reads every save, the latest first, once this game's is up to date.
    fn read_saves<T: Send + 'static>(
        &mut self,
        sum_up: impl FnOnce(Saves, &Cancel) -> Result<T, Refusal> + Send + 'static,
    ) -> Task<T> {
        self.save_changes();
        let store = self.store.clone();
        Task::new(move |worker| {
            let mut saves = store.games().take_while(|_| !worker.cancel.is_cancelled());
            sum_up(&mut saves, worker.cancel).map(Answer::of)
        })
    }

    pub fn games_in_progress(&mut self) -> Task<Vec<SavedGame>> {
        let (now, is_own) = (self.now, self.slot.as_ref().map(SaveSlot::recogniser));
        let summary = move |(save, game): (Save, Game)| {
            let saved = SavedGame {
                is_in_play: is_own.as_ref().is_some_and(|is_own| is_own(&save)),
                save,
                is_fork: false,
                start: game.start().clone(),
                board: game.position().board().clone(),
                time: (!game.is_draft()).then(|| game.time(now)),
            };
            (fork_key(&game), saved)
        };
        self.read_saves(move |saves, _| {
            let is_listed = |(save, game): &(Save, Game)| game.is_in_progress() || save.has_unsaved_moves();
            let games: Vec<_> = saves.filter(is_listed).map(summary).collect();
            let mut counts: HashMap<String, usize> = HashMap::new();
            games
                .iter()
                .filter_map(|(key, _)| key.clone())
                .for_each(|key| *counts.entry(key).or_default() += 1);
            let is_shared = |key: Option<String>| key.is_some_and(|key| counts[&key] > 1);
            Ok(games.into_iter().map(|(key, game)| SavedGame { is_fork: is_shared(key), ..game }).collect())
        })
    }

    pub fn statistics(&mut self) -> Task<Statistics> {
        self.read_saves(|saves, _| Ok(Statistics::of(saves.map(|(_, game)| game))))
    }

    pub fn best_time(&mut self) -> Task<BestTime> {
        let (givens, is_own) = (self.position().givens(), self.slot.as_ref().map(SaveSlot::recogniser));
        self.read_saves(move |saves, cancel| {
            let rival = |(_, game): (Save, Game)| {
                let time = game.finish().filter(|finish| !finish.assisted)?.time;
                Some((time, game.position().givens())).filter(|(_, other)| other.shape() == givens.shape())
            };
            let others = saves.filter(|(save, _)| !is_own.as_ref().is_some_and(|is_own| is_own(save)));
            let mut rivals: Vec<(Duration, Board)> = others.filter_map(rival).collect();
            // A save does not hold its level, so the fastest are rated first, until one matches.
            rivals.sort_by_key(|&(time, _)| time);
            let level = level_of(&givens, cancel)?;
            for (time, other) in rivals {
                if level_of(&other, cancel)? == level {
                    return Ok(BestTime { level, time: Some(time) });
                }
            }
            Ok(BestTime { level, time: None })
        })
    }
}

fn level_of(givens: &Board, cancel: &Cancel) -> Result<Option<Level>, Cancelled> {
    // How far a puzzle goes beyond expert makes no difference to its level.
    let ceiling: Rating = *Level::Expert.ratings().end();
    match Rater::new(cancel).with_work(RATING_WORK).with_ceiling(ceiling).rate(givens, |_, _| {}) {
        Ok(difficulty) => Ok(Some(difficulty.level())),
        Err(RateError::Cancelled(cancelled)) => Err(cancelled),
        Err(_) => Ok(None),
    }
}

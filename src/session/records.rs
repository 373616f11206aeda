//! What the saves tell: the games in progress, and which puzzles are solved.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use super::daily::Dailies;
use super::statistics::RuleMix;
use super::{Answer, Refusal, Session, Task};
use crate::core::{Board, Cancel};
use crate::format::Puzzle;
use crate::game::{Game, format_time};
use crate::store::{Save, SaveSlot, fork_key, unchecked_rule};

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

    /// Its kinds of extra rule, as in `killer cages`. `None` for a classic.
    pub fn variant(&self) -> Option<String> {
        RuleMix::of(&self.board, false).words()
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

/// How far the player has got with a puzzle, and in what time. It is displayed as `solved, 4:05`.
#[derive(Clone, Copy, derive_more::Display)]
pub(crate) enum Standing {
    #[display("in progress, {}", format_time(*_0))]
    InProgress(Duration),
    #[display("solved, {}", format_time(*_0))]
    Solved(Duration),
}

impl Standing {
    /// `None` for a game that was only looked at, or that the solver did.
    pub(super) fn of(game: &Game) -> Option<Standing> {
        let is_begun = game.is_in_progress() && !game.is_draft();
        let begun = is_begun.then(|| Standing::InProgress(game.time(Instant::now())));
        game.finish().map(|finish| Standing::Solved(finish.time)).or(begun)
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Standing::Solved(_))
    }

    /// A puzzle that was solved in any of its games is solved.
    pub(super) fn improve(&mut self, other: Standing) {
        if other.is_solved() && !self.is_solved() {
            *self = other;
        }
    }
}

/// What has been played of one file.
pub(crate) struct FileStanding {
    /// The index of the puzzle that was played last. `None` if the file has only one.
    pub latest: Option<usize>,
    solved: BTreeSet<Option<usize>>,
}

impl FileStanding {
    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }
}

#[derive(Default)]
pub(crate) struct Standings {
    /// By a puzzle's rules and givens.
    puzzles: HashMap<(String, Vec<u8>), Standing>,
    /// By a file's canonical path.
    files: HashMap<String, FileStanding>,
}

fn puzzle_key(puzzle: &Puzzle) -> (String, Vec<u8>) {
    let givens = puzzle.givens();
    (givens.rules().identity() + &unchecked_rule(puzzle), givens.values().to_vec())
}

impl Standings {
    pub fn of_puzzle(&self, puzzle: &Puzzle) -> Option<Standing> {
        self.puzzles.get(&puzzle_key(puzzle)).copied()
    }

    pub fn of_file(&self, path: &str) -> Option<&FileStanding> {
        self.files.get(path)
    }

    /// Saves come the latest first.
    fn add(&mut self, save: &Save, game: &Game) {
        let Some(standing) = Standing::of(game) else { return };
        let known = self.puzzles.entry(puzzle_key(game.start()));
        known.and_modify(|known| known.improve(standing)).or_insert(standing);
        if let Some(source) = save.details().source {
            let new = FileStanding { latest: source.index, solved: BTreeSet::new() };
            let file = self.files.entry(source.path).or_insert(new);
            file.solved.extend(standing.is_solved().then_some(source.index));
        }
    }
}

#[derive(Default)]
pub(crate) struct Records {
    /// The latest first.
    pub in_progress: Vec<SavedGame>,
    pub standings: Standings,
    pub dailies: Dailies,
}

type Saves<'a> = &'a mut dyn Iterator<Item = (Save, Game)>;

impl Session {
    /// Reads every save, the latest first, once this game's is up to date.
    pub(super) fn read_saves<T: Send + 'static>(
        &mut self,
        sum_up: impl FnOnce(Saves, &Cancel) -> Result<Answer<T>, Refusal> + Send + 'static,
    ) -> Task<T> {
        self.save_changes();
        let store = self.store.clone();
        Task::new(move |worker| {
            let mut saves = store.games().take_while(|_| !worker.cancel.is_cancelled());
            let answer = sum_up(&mut saves, worker.cancel);
            worker.cancel.check()?;
            answer
        })
    }

    pub fn records(&mut self) -> Task<Records> {
        let (now, is_own) = (self.now, self.slot.as_ref().map(SaveSlot::recogniser));
        let summary = move |save: Save, game: &Game| SavedGame {
            is_in_play: is_own.as_ref().is_some_and(|is_own| is_own(&save)),
            save,
            is_fork: false,
            start: game.start().clone(),
            board: game.position().board().clone(),
            time: (!game.is_draft()).then(|| game.time(now)),
        };
        self.read_saves(move |saves, _| {
            let (mut records, mut keys) = (Records::default(), Vec::new());
            for (save, game) in saves {
                records.standings.add(&save, &game);
                records.dailies.add(&save, &game);
                if game.is_in_progress() || save.has_unsaved_moves() {
                    records.in_progress.push(summary(save, &game));
                    keys.push(fork_key(&game));
                }
            }
            let mut counts: HashMap<&String, usize> = HashMap::new();
            keys.iter().flatten().for_each(|key| *counts.entry(key).or_default() += 1);
            for (game, key) in records.in_progress.iter_mut().zip(&keys) {
                game.is_fork = key.as_ref().is_some_and(|key| counts[key] > 1);
            }
            Ok(Answer::of(records))
        })
    }
}

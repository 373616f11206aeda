//! Going from one game to another.
//!
//! Each of these lets go of the current game's save at once. Its task must be run and its answer
//! taken before anything else is done, or a move would be made in a game that is no longer saved.

use super::unchecked::UncheckedRule;
use super::{Answer, Collection, Direction, Refusal, SavedGame, Session, Task};
use crate::core::Board;
use crate::core::DiagonalRule;
use crate::core::logic::capital;
use crate::format::Puzzle;
use crate::game::Game;
use crate::store::{Opened, Store, bundled};

/// What the program starts with.
pub(crate) enum Opening {
    File(Box<Collection>),
    /// Under the rule that the command line asks for, if any.
    LastGame(Option<DiagonalRule>),
}

/// The start of another game.
pub(crate) struct Arrival {
    pub route: Route,
    /// What the player should know about its save, or about a rule that its file may add.
    pub warning: Option<String>,
    /// How many other games of this puzzle are in progress.
    pub forks: usize,
}

impl Arrival {
    /// Says that there are forks, if there are. The front end adds how to list them.
    pub fn fork_notice(&self) -> Option<String> {
        match self.forks {
            0 => None,
            1 => Some("This puzzle has another game in progress".to_owned()),
            count => Some(format!("This puzzle has {count} other games in progress")),
        }
    }
}

/// How a game was come to.
pub(crate) enum Route {
    Direct,
    /// A saved game was taken up by itself, and has brought back the collection that it is from.
    Resumed,
    /// A file was opened, and this is what its reader had to assume.
    NewFile(Vec<String>),
    /// It is a draft of the game before.
    IntoDraft,
    /// It is the game that the draft was made from.
    BackFromDraft,
    /// It is the draft's puzzle.
    TypedIn,
    Drill,
    /// It is the game that the drills interrupted.
    BackFromDrills,
}

impl Session {
    /// Saves and lets go of the current game, then takes up the one that `open` gives.
    pub(super) fn switch(
        &mut self,
        route: Route,
        open: impl FnOnce(&Store) -> Opened + Send + 'static,
    ) -> Task<Arrival> {
        // A puzzle that was only looked at leaves no save behind.
        self.is_unsaved |= self.game.has_moves();
        self.save_changes();
        let (store, locks) = (self.store.clone(), (self.slot.take(), self.edited.take(), self.drills.end()));
        Task::new(move |worker| {
            // The game to open may be one of these, and would then seem to be open elsewhere.
            drop(locks);
            let Opened { game, slot, mut warning } = open(&store);
            let source =
                slot.details().source.filter(|it| matches!(route, Route::Resumed) && it.index.is_some());
            let collection = source.as_ref().and_then(|it| Collection::reopen(it, game.start().givens()));
            if let (Some(source), None) = (source, &collection) {
                warning.get_or_insert(format!(
                    "The file of this puzzle has gone, or no longer has it: {}",
                    source.path
                ));
            }
            let forks = store.forks_of(&slot, &game).len();
            let unchecked_rule = UncheckedRule::of(&game, worker.cancel);
            Ok(Answer::new(move |session| {
                if let Some(collection) = collection {
                    session.visited = [collection.index()].into();
                    session.collection = Some(collection);
                }
                if let Some(source) = session.collection().and_then(|it| it.source_of(game.start().givens()))
                {
                    slot.edit_details(|details| details.source = Some(source));
                }
                (session.game, session.slot) = (game, Some(slot));
                session.unchecked_rule = unchecked_rule;
                let notice = session.unchecked_notice().filter(|_| !matches!(route, Route::BackFromDraft));
                let warning = warning.into_iter().chain(notice).reduce(|a, b| a + " " + &b);
                session.position_changed();
                session.is_unsaved = session.game.has_moves();
                Arrival { route, warning, forks }
            }))
        })
    }

    pub fn begin(&mut self, opening: Opening) -> Task<Arrival> {
        match opening {
            Opening::File(file) => self.open_collection(*file),
            Opening::LastGame(rule) => self.switch(Route::Resumed, move |store| match rule {
                Some(rule) => store.resume_last_under(bundled::first(), rule),
                None => store.resume_last(bundled::first()),
            }),
        }
    }

    /// Leaves any file behind. A puzzle that has been played before is resumed.
    pub fn open_puzzle(&mut self, puzzle: Puzzle) -> Task<Arrival> {
        self.collection = None;
        self.switch(Route::Direct, |store| store.open(puzzle))
    }

    pub fn resume(&mut self, saved: &SavedGame) -> Task<Arrival> {
        self.collection = None;
        let (save, fallback) = (saved.save.clone(), Game::new(saved.start.clone()));
        self.switch(Route::Resumed, move |store| store.resume(save, fallback))
    }

    /// Starts a new game with other clues and the entries of this one, which is kept as it is.
    pub fn open_with_clues(&mut self, clues: &Board) -> Task<Arrival> {
        let position = self.position();
        let puzzle = position.after(&position.set_clues(clues)).to_puzzle(self.game.start());
        let carries_help = self.game.is_assisted() && puzzle.has_progress();
        self.switch(Route::Direct, move |store| store.open(puzzle).assisted_if(carries_help))
    }

    pub fn open_collection(&mut self, mut collection: Collection) -> Task<Arrival> {
        let (index, route) = (collection.index(), Route::NewFile(collection.take_remarks()));
        self.collection = Some(collection);
        self.visited.clear();
        self.open_in_file(index, route)
    }

    /// Goes to a puzzle of the open file.
    pub fn go_to_puzzle(&mut self, index: usize) -> Task<Arrival> {
        self.open_in_file(index, Route::Direct)
    }

    fn open_in_file(&mut self, index: usize, route: Route) -> Task<Arrival> {
        match self.collection.as_mut().and_then(|collection| collection.go_to(index)) {
            Some(Ok(puzzle)) => {
                // The command line overrides a save, but not a switch that the player has made since.
                let rule = self.collection.as_ref().and_then(|file| file.overrides.diagonal_over(None));
                let is_first_visit = self.visited.insert(index);
                let full_stop = |text: &str| if text.ends_with('"') { "" } else { "." };
                let caution = puzzle.warning().map(|text| format!("{}{}", capital(text), full_stop(text)));
                self.switch(route, move |store| {
                    let mut opened = match rule {
                        Some(rule) if is_first_visit => store.open_under(puzzle, rule).switched_to(rule),
                        Some(rule) => store.open_under(puzzle, rule),
                        None => store.open(puzzle),
                    };
                    opened.warning = opened.warning.into_iter().chain(caution).reduce(|a, b| a + " " + &b);
                    opened
                })
            }
            Some(Err(error)) => Refusal::Unreadable(index, error).into(),
            None => Refusal::EndOfFile(Direction::Next).into(),
        }
    }

    /// Through the drills, or the open file, or the bundled puzzles if that has only one.
    pub fn step(&mut self, direction: Direction) -> Task<Arrival> {
        if let Some(drill) = self.drill() {
            return self.step_through_drills(drill.round, direction);
        }
        let beside =
            |index: usize| index.checked_add_signed(if direction == Direction::Next { 1 } else { -1 });
        if let Some(collection) = self.collection.as_ref().filter(|collection| collection.len() > 1) {
            return match beside(collection.index()) {
                Some(index) => self.go_to_puzzle(index),
                None => Refusal::EndOfFile(direction).into(),
            };
        }
        let puzzles = bundled::all();
        let index = match puzzles.iter().position(|it| it.givens().has_same_clues(self.game.start().givens()))
        {
            Some(current) => beside(current),
            // Whoever has finished a puzzle of their own is offered the bundled ones.
            None if self.game.is_solved() && direction == Direction::Next => Some(0),
            None => return Refusal::NoOtherPuzzle.into(),
        };
        match index.and_then(|index| puzzles.into_iter().nth(index)) {
            Some(puzzle) => self.open_puzzle(puzzle),
            None => Refusal::EndOfBundled(direction).into(),
        }
    }
}

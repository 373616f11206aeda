//! Drills: positions in which to use one technique, with the player's answer judged.
//!
//! A drill is a game that is never saved. The game that it interrupts waits, with its save, until the
//! player comes back to it or opens another.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::refusal::unless;
use super::unchecked::UncheckedRule;
use super::{Answer, Arrival, Collection, CourseLesson, Direction, Refusal, Round, Route, Session, Task};
use crate::analysis::{Exercise, Grade, Judgement};
use crate::game::Game;
use crate::store::{Mastery, Opened, SaveSlot};

/// What a session knows of drills.
#[derive(Default)]
pub(super) struct Drills {
    open: Option<Drill>,
    waiting: Option<WaitingGame>,
    /// The seed and number of each that has been answered or helped with, so that going back gains nothing.
    spent: BTreeSet<(u64, u64)>,
    mastery: Mastery,
    is_mastery_unsaved: bool,
}

impl Drills {
    /// For when another game is opened. Gives the game that was waiting, whose save is still locked.
    pub fn end(&mut self) -> Option<WaitingGame> {
        self.open = None;
        self.waiting.take()
    }
}

pub(crate) struct Drill {
    pub round: Round,
    pub exercise: Arc<Exercise>,
    /// Of the position as it stands. Once it is right it stays, so that the player can play on in peace.
    pub judgement: Option<Judgement>,
    has_erred: bool,
    /// Whether the right answer counted towards mastery.
    pub has_counted: bool,
}

impl Drill {
    pub fn is_answered(&self) -> bool {
        self.judgement.as_ref().is_some_and(|judgement| judgement.grade == Grade::Right)
    }
}

/// All that a session holds of a game, while drills have its place.
pub(super) struct WaitingGame {
    game: Game,
    slot: Option<SaveSlot>,
    collection: Option<Collection>,
    visited: BTreeSet<usize>,
    edited: Option<Opened>,
    unchecked_rule: Option<UncheckedRule>,
}

impl Session {
    pub fn drill(&self) -> Option<&Drill> {
        self.drills.open.as_ref()
    }

    /// For what would change the puzzle, and so leave the drill nothing to judge.
    pub fn outside_drills(&self) -> Result<(), Refusal> {
        unless(self.drills.open.is_none(), Refusal::Drilling)
    }

    /// The lesson to go on to, once that of the drill is mastered.
    pub fn next_lesson(&self) -> Option<&'static CourseLesson> {
        self.drill()?.round.lesson.filter(|lesson| lesson.is_mastered(&self.drills.mastery))?.next()
    }

    pub fn read_mastery(&mut self) -> &Mastery {
        self.drills.mastery = self.store.folder().mastery().merged(&self.drills.mastery);
        &self.drills.mastery
    }

    pub fn open_drill(&mut self, round: Round) -> Task<Arrival> {
        let folder = self.store.folder();
        Task::new(move |worker| {
            let (puzzle, exercise) = round.prepare(worker.cancel)?.ok_or(Refusal::NoStep)?;
            let stored = folder.mastery();
            Ok(Answer::new(move |session| {
                session.drills.mastery = stored.merged(&session.drills.mastery);
                session.set_game_aside(Game::new(puzzle));
                let exercise = Arc::new(exercise);
                session.drills.open =
                    Some(Drill { round, exercise, judgement: None, has_erred: false, has_counted: false });
                session.position_changed();
                Arrival { route: Route::Drill, warning: None, forks: 0 }
            }))
        })
    }

    fn set_game_aside(&mut self, drill: Game) {
        if let Some(Drill { round, .. }) =
            self.drills.open.as_ref().filter(|it| it.has_erred || self.game.is_assisted())
        {
            self.drills.spent.insert((round.seed, round.number));
        }
        self.game.run_clock(false, self.now);
        self.is_unsaved |= self.game.has_moves();
        self.save_changes();
        let game = std::mem::replace(&mut self.game, drill);
        if self.drills.open.is_none() {
            let (slot, collection, visited) =
                (self.slot.take(), self.collection.take(), std::mem::take(&mut self.visited));
            let (edited, unchecked_rule) = (self.edited.take(), self.unchecked_rule.take());
            self.drills.waiting =
                Some(WaitingGame { game, slot, collection, visited, edited, unchecked_rule });
        }
    }

    /// Puts back the game that the drills interrupted. False if there are no drills.
    pub(super) fn restore_waiting_game(&mut self) -> bool {
        let Some(WaitingGame { game, slot, collection, visited, edited, unchecked_rule }) =
            self.drills.waiting.take()
        else {
            return false;
        };
        (self.game, self.slot, self.collection, self.visited) = (game, slot, collection, visited);
        (self.edited, self.unchecked_rule, self.drills.open) = (edited, unchecked_rule, None);
        self.position_changed();
        self.is_unsaved = false;
        true
    }

    pub fn leave_drills(&mut self) -> Task<Arrival> {
        if self.drills.waiting.is_none() {
            return Refusal::NotDrilling.into();
        }
        Task::new(|_| {
            Ok(Answer::new(|session| {
                session.restore_waiting_game();
                Arrival { route: Route::BackFromDrills, warning: None, forks: 0 }
            }))
        })
    }

    pub(super) fn step_through_drills(&mut self, round: Round, direction: Direction) -> Task<Arrival> {
        match (direction, round.number) {
            (Direction::Next, number) => self.open_drill(Round { number: number + 1, ..round }),
            (Direction::Previous, ..=1) => Refusal::FirstDrill.into(),
            (Direction::Previous, number) => self.open_drill(Round { number: number - 1, ..round }),
        }
    }

    /// Judges the position, if it is a drill's. An answer counts once, and only if it had no help and no slip.
    pub(super) fn judge_drill(&mut self) {
        let Some(drill) = self.drills.open.as_mut().filter(|drill| !drill.is_answered()) else { return };
        drill.judgement = drill.exercise.judge(&self.game);
        drill.has_erred |= drill.judgement.as_ref().is_some_and(|judgement| judgement.grade == Grade::Wrong);
        let Round { set, number, seed, .. } = drill.round;
        let is_unaided = !drill.has_erred && !self.game.is_assisted() && !drill.round.is_example();
        if drill.is_answered() && self.drills.spent.insert((seed, number)) && is_unaided {
            drill.has_counted = true;
            self.drills.mastery.add_answer(set.name);
            self.drills.is_mastery_unsaved = true;
        }
    }

    /// What a right answer has done for the player's mastery, in a sentence or two.
    pub fn describe_standing(&self) -> String {
        let Some(drill) = &self.drills.open else { return String::new() };
        let (answers, needed) = (self.drills.mastery.answers(drill.round.set.name), Mastery::ANSWERS_NEEDED);
        match (answers.cmp(&needed), drill.has_counted) {
            (Ordering::Equal, true) => format!("That is {needed} on your own: mastered!"),
            (Ordering::Less, true) => format!("That is {answers} of {needed} to master it."),
            (Ordering::Less, false) => {
                format!("Only a first try with no help counts, so you stay at {answers} of {needed}.")
            }
            _ => "You have mastered this.".to_owned(),
        }
    }

    /// Writes down what the player has mastered, if that has changed.
    pub fn save_mastery(&mut self) -> Option<Task<()>> {
        let (folder, mastery) = (self.store.folder(), self.drills.mastery.clone());
        std::mem::take(&mut self.drills.is_mastery_unsaved).then(|| {
            Task::new(move |_| {
                folder.remember_mastery(&folder.mastery().merged(&mastery));
                Ok(Answer::of(()))
            })
        })
    }
}

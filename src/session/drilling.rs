//! Drills: positions in which to use one technique, with the player's answer judged.
//!
//! A drill is a game that is never saved. The game that it interrupts waits, with its save, until the
//! player comes back to it or opens another.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::course::CourseLesson;
use super::new_puzzle::{played_up_to, random_seed};
use super::refusal::unless;
use super::unchecked::UncheckedRule;
use super::{Answer, Arrival, Collection, Direction, Refusal, Route, Session, Task};
use crate::analysis::{Exercise, Grade, HintBasis, Judgement};
use crate::core::logic::{Coach, Grid};
use crate::core::{Cancel, Disguise, Solver};
use crate::format::Puzzle;
use crate::game::Game;
use crate::store::bundled::DrillSet;
use crate::store::{Mastery, Opened, SaveSlot};

/// One position of a run of drills.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub set: DrillSet,
    /// The lesson that the run belongs to.
    pub lesson: Option<&'static CourseLesson>,
    /// Round 0 is the worked example, as the manual shows it. The others are disguised.
    number: u64,
    seed: u64,
}

impl Round {
    pub fn first(set: DrillSet) -> Round {
        Round { set, lesson: None, number: 1, seed: random_seed() }
    }

    pub fn example(set: DrillSet, lesson: Option<&'static CourseLesson>) -> Round {
        Round { lesson, number: 0, ..Round::first(set) }
    }

    pub fn is_example(self) -> bool {
        self.number == 0
    }

    /// `None` would take a bundled puzzle that lacks its technique, which a test rules out.
    pub fn prepare(self, cancel: &Cancel) -> Result<Option<(Puzzle, Exercise)>, Refusal> {
        let (technique, puzzles) = (self.set.technique, self.set.puzzles());
        let Some(givens) = puzzles.get(self.number as usize % puzzles.len().max(1)) else { return Ok(None) };
        let Some(grid) = Coach::new(true, cancel).position_for(Grid::new(givens), technique)? else {
            return Ok(None);
        };
        let disguise = Some(Disguise::random(givens, self.seed.wrapping_add(self.number)))
            .filter(|_| !self.is_example());
        let puzzle = played_up_to(givens, &grid, technique, disguise.as_ref());
        let (HintBasis::Sound { grid, .. }, Some(solution)) =
            (HintBasis::of_puzzle(&puzzle, cancel)?, Solver::new().solve(puzzle.givens())?)
        else {
            return Ok(None);
        };
        Ok(Exercise::new(technique, grid, solution, cancel)?.map(|exercise| (puzzle, exercise)))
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
        self.drill.as_ref()
    }

    /// For what would change the puzzle, and so leave the drill nothing to judge.
    pub fn outside_drills(&self) -> Result<(), Refusal> {
        unless(self.drill.is_none(), Refusal::Drilling)
    }

    /// The lesson to go on to, once that of the drill is mastered.
    pub fn next_lesson(&self) -> Option<&'static CourseLesson> {
        self.drill()?.round.lesson.filter(|lesson| lesson.is_mastered(&self.mastery))?.next()
    }

    pub fn read_mastery(&mut self) -> &Mastery {
        self.mastery = self.store.folder().mastery().merged(&self.mastery);
        &self.mastery
    }

    pub fn open_drill(&mut self, round: Round) -> Task<Arrival> {
        let folder = self.store.folder();
        Task::new(move |worker| {
            let (puzzle, exercise) = round.prepare(worker.cancel)?.ok_or(Refusal::NoStep)?;
            let stored = folder.mastery();
            Ok(Answer::new(move |session| {
                session.mastery = stored.merged(&session.mastery);
                session.set_game_aside(Game::new(puzzle));
                let exercise = Arc::new(exercise);
                session.drill =
                    Some(Drill { round, exercise, judgement: None, has_erred: false, has_counted: false });
                session.position_changed();
                Arrival { route: Route::Drill, warning: None, forks: 0 }
            }))
        })
    }

    fn set_game_aside(&mut self, drill: Game) {
        if let Some(Drill { round, .. }) =
            self.drill.as_ref().filter(|it| it.has_erred || self.game.is_assisted())
        {
            self.answered.insert((round.seed, round.number));
        }
        self.game.run_clock(false, self.now);
        self.is_unsaved |= self.game.has_moves();
        self.save_changes();
        let game = std::mem::replace(&mut self.game, drill);
        if self.drill.is_none() {
            let (slot, collection, visited) =
                (self.slot.take(), self.collection.take(), std::mem::take(&mut self.visited));
            let (edited, unchecked_rule) = (self.edited.take(), self.unchecked_rule.take());
            self.waiting = Some(WaitingGame { game, slot, collection, visited, edited, unchecked_rule });
        }
    }

    /// Puts back the game that the drills interrupted. False if there are no drills.
    pub(super) fn restore_waiting_game(&mut self) -> bool {
        let Some(WaitingGame { game, slot, collection, visited, edited, unchecked_rule }) =
            self.waiting.take()
        else {
            return false;
        };
        (self.game, self.slot, self.collection, self.visited) = (game, slot, collection, visited);
        (self.edited, self.unchecked_rule, self.drill) = (edited, unchecked_rule, None);
        self.position_changed();
        self.is_unsaved = false;
        true
    }

    pub fn leave_drills(&mut self) -> Task<Arrival> {
        if self.waiting.is_none() {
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
        let Some(drill) = self.drill.as_mut().filter(|drill| !drill.is_answered()) else { return };
        drill.judgement = drill.exercise.judge(&self.game);
        drill.has_erred |= drill.judgement.as_ref().is_some_and(|judgement| judgement.grade == Grade::Wrong);
        let Round { set, number, seed, .. } = drill.round;
        let is_unaided = !drill.has_erred && !self.game.is_assisted() && !drill.round.is_example();
        if drill.is_answered() && self.answered.insert((seed, number)) && is_unaided {
            drill.has_counted = true;
            self.mastery.add_answer(set.name);
            self.is_mastery_unsaved = true;
        }
    }

    /// What a right answer has done for the player's mastery, in a sentence or two.
    pub fn describe_standing(&self) -> String {
        let Some(drill) = &self.drill else { return String::new() };
        let (answers, needed) = (self.mastery.answers(drill.round.set.name), Mastery::ANSWERS_NEEDED);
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
        let (folder, mastery) = (self.store.folder(), self.mastery.clone());
        std::mem::take(&mut self.is_mastery_unsaved).then(|| {
            Task::new(move |_| {
                folder.remember_mastery(&folder.mastery().merged(&mastery));
                Ok(Answer::of(()))
            })
        })
    }
}

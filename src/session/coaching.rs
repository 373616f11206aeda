//! Help with the answer: hints, the check, the solver and the review.

use std::sync::Arc;

use super::task::Worker;
use super::{Answer, Progress, Refusal, Session, Task};
use crate::analysis::{AnswerKey, AvailableStep, EntryCheck, Fault, HintBasis, Review, WeakSpot};
use crate::core::Board;
use crate::core::logic::{Coach, Grid, Step, Technique};
use crate::game::Position;
use crate::store::bundled::DrillSet;

pub(crate) enum Advice<T> {
    /// Steps that built on this would be wrong too, so it comes first.
    Mistake(Fault),
    Steps(T),
}

pub(crate) enum WalkEvent {
    Step { step: Box<AvailableStep>, before: Arc<Position>, after: Arc<Position> },
    End { is_solved: bool },
}

impl Session {
    /// Reasons from the position if it is sound, and otherwise says what is wrong with it.
    fn advise<T: Send + 'static>(
        &self,
        reason: impl FnOnce(&Worker<Advice<T>>, Coach, Grid) -> Result<T, Refusal> + Send + 'static,
    ) -> Task<Advice<T>> {
        if self.game.is_draft() {
            return Refusal::Drafting.into();
        }
        if self.game.is_solved() {
            return Refusal::AlreadySolved.into();
        }
        let (position, alphabet, blame) = (self.position().clone(), self.alphabet(), self.blame_rule());
        let key = AnswerKey::of(&self.game);
        Task::new(move |worker| {
            Ok(Answer::revealing(match HintBasis::of(&position, alphabet, key, worker.cancel)? {
                HintBasis::Sound { grid, unique, .. } => {
                    Advice::Steps(reason(worker, Coach::new(unique, worker.cancel), grid)?)
                }
                HintBasis::Unsound(fault) => Advice::Mistake(fault),
                HintBasis::Stuck => return Err(Refusal::PositionUnsolvable),
                HintBasis::RulesInDoubt => return Err(Refusal::RulesInDoubt),
                HintBasis::Unsolvable => {
                    return Err(blame(&worker.solver())?.unwrap_or(Refusal::NothingToReasonFrom));
                }
            }))
        })
    }

    /// In a drill that is still open, it is a step of the drill's technique.
    pub fn hint(&self) -> Task<Advice<AvailableStep>> {
        let exercise = self.drill().filter(|drill| !drill.is_answered()).map(|drill| &drill.exercise);
        let drilled = exercise.and_then(|it| {
            Some(AvailableStep { step: it.nearest_step(self.position())?.clone(), grid: it.grid.clone() })
        });
        let task = self.advise(|_, mut coach, grid| match drilled {
            Some(drilled) => Ok(drilled),
            None => Ok(AvailableStep { step: coach.hint(&grid)?.ok_or(Refusal::NoStep)?, grid }),
        });
        task.noting(|session, advice| {
            if let Advice::Steps(AvailableStep { step, .. }) = advice {
                session.count_hint(step.technique);
            }
        })
    }

    fn count_hint(&mut self, technique: &'static Technique) {
        if self.hinted.replace(self.revision) != Some(self.revision) {
            self.is_unsaved |=
                self.edit_details(|details| details.hints.push(technique)) && self.game.has_moves();
        }
    }

    /// Every step that there is now, and the grid that they are steps of.
    pub fn available_steps(&self) -> Task<Advice<(Vec<Step>, Grid)>> {
        self.advise(|_, mut coach, grid| match coach.available(&grid)? {
            steps if steps.is_empty() => Err(Refusal::NoStep),
            steps => Ok((steps, grid)),
        })
    }

    /// Sends each step as soon as it is settled, since the last of a hard puzzle may be seconds away.
    pub fn walk_through(&self) -> Task<Advice<WalkEvent>> {
        let (start, clears_notes) = (Arc::new(self.position().clone()), self.note_assists.clears);
        self.advise(move |worker, mut coach, grid| {
            let mut reached: Option<Arc<Position>> = None;
            coach.walk(grid, |grid, step| {
                let before = reached.take().unwrap_or_else(|| start.clone());
                let after =
                    reached.insert(Arc::new(before.after(&before.follow(&step, clears_notes)))).clone();
                let step = Box::new(AvailableStep { step, grid: grid.clone() });
                worker.send(Answer::revealing(Advice::Steps(WalkEvent::Step { step, before, after })));
                worker.cancel.check()
            })?;
            Ok(WalkEvent::End { is_solved: reached.ok_or(Refusal::NoStep)?.board().is_solved() })
        })
    }

    pub fn take_step(&mut self, step: &Step) {
        self.play(self.position().follow(step, self.note_assists.clears));
    }

    pub fn mend(&mut self, fault: &Fault) {
        self.play(self.position().mend(&fault.marks));
    }

    /// Takes all the steps of a walk that lead to a position, as one move.
    pub fn play_to(&mut self, position: &Position) {
        self.play(self.position().becoming(position));
    }

    pub fn fill_in(&mut self, solution: &Board) {
        self.play(self.position().solve(solution));
    }

    fn are_rules_in_doubt(&self) -> bool {
        matches!(AnswerKey::of(&self.game), AnswerKey::Disputed)
    }

    fn judge(&self, answer: fn(EntryCheck) -> Answer<EntryCheck>) -> Task<EntryCheck> {
        let (position, blame) = (self.position().clone(), self.blame_rule());
        let key = AnswerKey::of(&self.game);
        Task::new(move |worker| match EntryCheck::of(&position, key, &worker.solver())? {
            Some(check) => Ok(answer(check)),
            None => Err(blame(&worker.solver())?.unwrap_or(Refusal::GivensUnsolvable)),
        })
    }

    pub fn check(&self) -> Task<EntryCheck> {
        if self.are_rules_in_doubt() {
            return Refusal::RulesInDoubt.into();
        }
        self.judge(Answer::revealing)
    }

    /// Fills in a solution, and tells how the entries stood before.
    pub fn solve(&self) -> Task<EntryCheck> {
        if self.game.is_solved() {
            return Refusal::AlreadySolved.into();
        }
        self.judge(|check| {
            Answer::new(|session| {
                session.fill_in(&check.solution);
                check
            })
        })
    }

    /// It counts as help unless the game has been finished, even if moves were since undone.
    pub fn review(&self) -> Task<Review> {
        if self.game.is_draft() || self.game.history().path_since_restart().is_empty() {
            return Refusal::NoMoves.into();
        }
        if self.are_rules_in_doubt() {
            return Refusal::RulesInDoubt.into();
        }
        let (game, elapsed) = (self.game.clone(), self.game.elapsed(self.now));
        let hints = self.slot.as_ref().map(|slot| slot.details().hints).unwrap_or_default();
        Task::new(move |worker| {
            let spots = WeakSpot::all(&game, &hints, elapsed, worker.cancel)?;
            let weak_spot = spots.into_iter().find(|spot| DrillSet::named(spot.technique.name).is_some());
            let review = Review::of(&game, weak_spot, worker.cancel, |left| {
                worker.progress(Progress::MovesLeft(left))
            })?;
            Ok(Answer::revealing_if(game.finish().is_none(), review))
        })
    }
}

//! Questions about the puzzle itself: its clues, its solutions and its rules.

use super::{Answer, Refusal, Report, Session, Task};
use crate::analysis::{MOST_COUNTED, RuleComparison, other_rule};
use crate::core::doctor::{self, Diagnosis, TrueCandidates, has_long_searches};
use crate::core::{Board, Cancelled, Coord, DiagonalRule, Digit, Solver};

/// What the doctor has found.
pub(crate) struct Examination {
    pub diagnosis: Diagnosis,
    /// `None` once the diagnosis is complete.
    pub searches_left: Option<usize>,
}

impl Session {
    /// For givens with several solutions, a diagonal rule under which they have exactly one.
    pub fn suggest_rule(&self) -> Task<Option<DiagonalRule>> {
        let givens = self.position().givens();
        Task::new(move |worker| Ok(Answer::of(other_rule(&givens, &worker.solver())?)))
    }

    /// For givens with no solution: the refusal that says so, if only the player's switch of rule is to blame.
    pub(super) fn blame_rule(&self) -> impl Fn(&Solver) -> Result<Option<Refusal>, Cancelled> + Send + use<> {
        let (givens, own) = (self.position().givens(), self.game.start().givens().diagonal());
        move |solver| {
            let is_to_blame =
                givens.diagonal() != own && solver.count(&givens.clone().with_diagonal(own), 1)? > 0;
            Ok(is_to_blame.then_some(Refusal::RuleUnsolvable(own)))
        }
    }

    /// Sends all that is known after each count and each rating.
    pub fn compare_rules(&self) -> Task<Vec<RuleComparison>> {
        self.compare(self.game.diagonal_rules())
    }

    /// The same for the diagonal rule in force alone.
    pub fn count_and_rate(&self) -> Task<Vec<RuleComparison>> {
        self.compare(Vec::new())
    }

    fn compare(&self, rules: Vec<DiagonalRule>) -> Task<Vec<RuleComparison>> {
        let givens = self.position().givens();
        Task::new(move |worker| {
            let watch = |known: &[RuleComparison]| worker.send(Answer::of(known.to_vec()));
            Ok(Answer::of(RuleComparison::under_each_rule(&givens, &rules, worker.cancel, watch)?))
        })
    }

    pub fn diagnose(&self) -> Task<Examination> {
        let givens = self.position().givens();
        Task::new(move |worker| {
            // The clues that it offers for several solutions are digits of those solutions.
            let answer = |diagnosis: Diagnosis, searches_left| {
                let reveals = matches!(diagnosis, Diagnosis::Several { .. });
                Answer::revealing_if(reveals, Examination { diagnosis, searches_left })
            };
            let mut owes_verdict = has_long_searches(&givens);
            let mut watch = |so_far: &dyn Fn() -> Diagnosis, left| match std::mem::take(&mut owes_verdict) {
                true => worker.send(answer(so_far(), Some(left))),
                false => worker.now_and_then(|| Report::Partial(answer(so_far(), Some(left)))),
            };
            Ok(answer(doctor::diagnose(&givens, &worker.solver(), &mut watch)?, None))
        })
    }

    /// The candidates that stand in some solution of the position.
    pub fn true_candidates(&self) -> Task<TrueCandidates> {
        let board = self.position().board().clone();
        Task::new(move |worker| {
            let mut owes_first = has_long_searches(&board);
            let watch = |so_far: &TrueCandidates| match owes_first && so_far.has_solution(&board) {
                true => {
                    owes_first = false;
                    worker.send(Answer::revealing(so_far.clone()));
                }
                false => worker.now_and_then(|| Report::Partial(Answer::revealing(so_far.clone()))),
            };
            Ok(Answer::revealing(TrueCandidates::of(&board, &worker.solver(), watch)?))
        })
    }

    /// The position's solutions, counted to one past [`MOST_COUNTED`].
    pub fn count_solutions(&self) -> Task<u64> {
        let board = self.position().board().clone();
        Task::new(move |worker| Ok(Answer::revealing(worker.solver().count(&board, MOST_COUNTED + 1)?)))
    }

    /// How many solutions each candidate of a cell leaves. It sends all that is known after each.
    pub fn count_by_candidate(&self, cell: Coord) -> Task<Vec<(Digit, u64)>> {
        let mut board = self.position().board().clone();
        Task::new(move |worker| {
            let mut counts = Vec::new();
            for digit in board.candidates(cell) {
                board.put(cell, Some(digit));
                counts.push((digit, worker.solver().count(&board, MOST_COUNTED + 1)?));
                worker.send(Answer::revealing(counts.clone()));
            }
            Ok(Answer::of(counts))
        })
    }

    pub fn list_solutions(&self, most: usize) -> Task<Vec<Board>> {
        let board = self.position().board().clone();
        Task::new(move |worker| match worker.solver().list(&board, most)? {
            solutions if solutions.is_empty() => Err(Refusal::PositionUnsolvable),
            solutions => Ok(Answer::revealing(solutions)),
        })
    }
}

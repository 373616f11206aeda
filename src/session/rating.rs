//! Rating the puzzle in play. A slow rating is remembered, finished or not, so it is worked on once.

use std::time::{Duration, Instant};

use super::{Answer, Refusal, Session, Task};
use crate::core::logic::{Grid, Rater};
use crate::core::{Cancel, DiagonalRule, RateError, Rating, Solver};

/// What is spent on a question that the player has not asked.
///
/// It is time and not counted work, since it must also cover the proof of a single solution, and
/// since a search that runs out of work may overrate its last step.
const GLANCE: Duration = Duration::from_secs(1);
/// A rating that takes less than this is not worth a file.
const QUICK: Duration = Duration::from_millis(200);

/// How long a rating may take.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Patience {
    Glance,
    /// It sends the rating so far after each step.
    ToTheEnd,
}

#[derive(Clone, Copy)]
pub(crate) enum Appraisal {
    /// The hardest step so far, and how many cells are still empty.
    Rising(Rating, usize),
    /// The rating came to no end, and had got this high.
    AtLeast(Rating),
    Rated(Rating),
    Unratable(RateError),
}

impl Session {
    /// An unfinished rating is a lower bound, and that is 0.0 if no step was found.
    pub fn appraise(&self, patience: Patience) -> Task<Appraisal> {
        let (givens, folder) = (self.position().givens(), self.store.folder());
        Task::new(move |worker| {
            let mut reached = match folder.rating(&givens).and_then(|line| from_line(&line)) {
                Some(Appraisal::AtLeast(rating)) if patience == Patience::ToTheEnd => rating,
                Some(known) => return Ok(Answer::of(known)),
                None => Rating::default(),
            };
            let started = Instant::now();
            let remember = |appraisal| {
                if started.elapsed() >= QUICK {
                    folder.remember_rating(&givens, &to_line(appraisal));
                }
            };
            let watch = |grid: &Grid, rating: Rating| {
                let has_risen = rating > reached;
                reached = reached.max(rating);
                if patience == Patience::ToTheEnd {
                    worker.send(Answer::of(Appraisal::Rising(reached, grid.empty_count())));
                    // Quitting does not wait for this task to end.
                    if has_risen {
                        remember(Appraisal::AtLeast(reached));
                    }
                }
            };
            let cancel =
                if patience == Patience::Glance { &for_a_glance(worker.cancel) } else { worker.cancel };
            let appraisal = match Rater::new(cancel).rate(&givens, watch) {
                Ok(difficulty) => Appraisal::Rated(difficulty.rating),
                Err(RateError::Cancelled(_)) if worker.cancel.is_cancelled() => {
                    return Err(Refusal::Cancelled);
                }
                Err(RateError::Cancelled(_)) => Appraisal::AtLeast(reached),
                Err(error) => Appraisal::Unratable(error),
            };
            remember(appraisal);
            Ok(Answer::of(appraisal))
        })
    }

    /// As [`Session::suggest_rule`], but it gives none that takes more than a glance to find.
    pub fn glance_at_rules(&self) -> Task<Option<DiagonalRule>> {
        let search = self.suggest_rule();
        Task::new(move |worker| {
            Ok(search.run(&for_a_glance(worker.cancel), &|_| {}).unwrap_or(Answer::of(None)))
        })
    }

    /// The puzzle's own rule, if a glance shows that it has a solution under that and none as it stands.
    pub fn rule_to_go_back_to(&self) -> Task<Option<DiagonalRule>> {
        let (givens, blame) = (self.position().givens(), self.blame_rule());
        let is_switched = !self.game.is_draft() && givens.diagonal() != self.game.start().givens().diagonal();
        Task::new(move |worker| {
            let solver = Solver::new().with_cancel(for_a_glance(worker.cancel));
            let is_unsolvable = is_switched && solver.count(&givens, 1) == Ok(0);
            Ok(Answer::of(match is_unsolvable.then(|| blame(&solver)) {
                Some(Ok(Some(Refusal::RuleUnsolvable(own)))) => Some(own),
                _ => None,
            }))
        })
    }
}

pub(super) fn for_a_glance(cancel: &Cancel) -> Cancel {
    let (cancel, deadline) = (cancel.clone(), Instant::now() + GLANCE);
    Cancel::when(move || cancel.is_cancelled() || Instant::now() >= deadline)
}

/// Ratings are in tenths.
fn to_line(appraisal: Appraisal) -> String {
    match appraisal {
        Appraisal::Rated(rating) => format!("rated {}\n", rating.tenths()),
        Appraisal::AtLeast(rating) | Appraisal::Rising(rating, _) => {
            format!("at-least {}\n", rating.tenths())
        }
        Appraisal::Unratable(RateError::NoSolution) => "solutions none\n".to_owned(),
        Appraisal::Unratable(_) => "solutions several\n".to_owned(),
    }
}

fn from_line(line: &str) -> Option<Appraisal> {
    let rating = |tenths: &str| tenths.parse().ok().map(Rating::from_tenths);
    match line.trim().split_once(' ')? {
        ("rated", tenths) => rating(tenths).map(Appraisal::Rated),
        ("at-least", tenths) => rating(tenths).map(Appraisal::AtLeast),
        ("solutions", "none") => Some(Appraisal::Unratable(RateError::NoSolution)),
        ("solutions", "several") => Some(Appraisal::Unratable(RateError::SeveralSolutions)),
        _ => None,
    }
}

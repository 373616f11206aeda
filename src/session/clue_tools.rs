//! Making a puzzle unique, and making it minimal. Each is one move.

use std::fmt;

use super::refusal::unless;
use super::rule_edit::{name_rules, rules_only_in};
use super::{Answer, Progress, Refusal, Session, Task};
use crate::core::logic::list;
use crate::core::{Board, Rule, Symmetry, doctor};
use crate::format::text::counted;

/// What made a puzzle unique. It is displayed as a sentence.
pub(crate) struct Added {
    givens: usize,
    /// Of rules that had none.
    totals: usize,
}

/// What made a puzzle minimal. It is displayed as a sentence.
pub(crate) struct Removed {
    givens: usize,
    rules: Vec<Rule>,
    /// The clues that stay because their proofs were too long.
    unproved: usize,
    symmetry: Symmetry,
}

impl Session {
    /// Adds clues until there is one solution.
    pub fn make_unique(&self, symmetry: Symmetry) -> Task<Added> {
        let old = self.position().givens();
        Task::new(move |worker| {
            let watch = |left| worker.progress(Progress::SearchesLeft(left));
            let unique = doctor::make_unique(&old, symmetry, &worker.solver(), watch)?;
            let unique = unique.ok_or(Refusal::GivensUnsolvable)?;
            Ok(Answer::new(move |session| {
                if !unique.is_same_puzzle(&old) {
                    session.mark_assisted();
                }
                session.set_clues(&unique);
                Added { givens: givens_only_in(&unique, &old), totals: rules_only_in(&unique, &old).len() }
            }))
        })
    }

    pub fn make_minimal(&self, symmetry: Symmetry) -> Task<Removed> {
        if let Err(refusal) = self.outside_drills() {
            return refusal.into();
        }
        let old = self.position().givens();
        Task::new(move |worker| {
            unless(worker.solver().count(&old, 2)? == 1, Refusal::NotUnique)?;
            let watch = |left| worker.progress(Progress::SearchesLeft(left));
            let (minimal, unproved) = doctor::make_minimal(&old, symmetry, &worker.solver(), watch)?;
            let (givens, rules) = (givens_only_in(&old, &minimal), rules_only_in(&old, &minimal));
            Ok(Answer::new(move |session| {
                session.set_clues(&minimal);
                Removed { givens, rules, unproved, symmetry }
            }))
        })
    }
}

fn givens_only_in(board: &Board, other: &Board) -> usize {
    board.filled().filter(|&(cell, _)| other.get(cell).is_none()).count()
}

fn some(count: usize, noun: &str) -> Option<String> {
    (count > 0).then(|| counted(count, noun))
}

/// `Removed 3 clues and 2 rules`.
fn done(verb: &str, things: [Option<String>; 2]) -> String {
    match list(things.into_iter().flatten(), "and") {
        nothing if nothing.is_empty() => "Nothing to change".to_owned(),
        things => format!("{verb} {things}"),
    }
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let done = done("Added", [some(self.totals, "total"), some(self.givens, "clue")]);
        write!(f, "{done}: there is exactly one solution.")
    }
}

impl fmt::Display for Removed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match (self.unproved, self.symmetry) {
            (0, Symmetry::None) => "every clue is needed",
            (0, _) => "no more can go and keep the symmetry",
            (unproved, _) => &format!("{unproved} more would take too long to judge"),
        };
        let rules = (!self.rules.is_empty()).then(|| name_rules(&self.rules));
        write!(f, "{}: {ending}.", done("Removed", [some(self.givens, "clue"), rules]))
    }
}

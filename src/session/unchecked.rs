//! What a player is told of a rule that stands only in a puzzle's text or drawings.

use super::Session;
use super::rating::for_a_glance;
use crate::analysis::AnswerKey;
use crate::core::{Cancel, Solver};
use crate::game::Game;

// The words for refusals that such a rule is behind. They name no key, so both front ends share them.
pub(crate) const NO_SOLUTION: &str =
    "The rules that Ninefold can check leave no solution. The one that it cannot may change them.";
pub(crate) const NO_STEP: &str =
    "No step follows from the rules that Ninefold can check. Try the setter's other rule.";
pub(crate) const RULES_IN_DOUBT: &str =
    "The setter's solution breaks the rules as Ninefold reads them, so it cannot judge by those.";

/// How much such a rule matters, going by the solutions that the other rules leave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UncheckedRule {
    /// They leave one, so the text may well only restate them.
    Needless,
    /// They leave several, or the wrong one, or a glance does not tell.
    Needed,
    /// They leave none, so it must change what they mean.
    Overriding,
}

impl UncheckedRule {
    pub fn of(game: &Game, cancel: &Cancel) -> Option<UncheckedRule> {
        let count = || Solver::new().with_cancel(for_a_glance(cancel)).count(&game.position().givens(), 2);
        Some(match AnswerKey::of(game) {
            AnswerKey::NotNeeded => return None,
            AnswerKey::Disputed => UncheckedRule::Needed,
            AnswerKey::Setters(_) | AnswerKey::Missing => match count() {
                Ok(0) => UncheckedRule::Overriding,
                Ok(1) => UncheckedRule::Needless,
                _ => UncheckedRule::Needed,
            },
        })
    }
}

impl Session {
    /// Whether the puzzle depends on a rule that cannot be checked. Not if its other rules leave one solution.
    pub fn has_unchecked_rule(&self) -> bool {
        self.unchecked_rule.is_some_and(|rule| rule != UncheckedRule::Needless)
    }

    /// Says that there is or may be such a rule, and what then counts as solved.
    pub fn unchecked_notice(&self) -> Option<String> {
        let start = self.game.start();
        let place = match (start.rules_text(), start.drawings()) {
            (Some(_), []) => "in this puzzle's text",
            (Some(_), _) => "in this puzzle's text or drawings",
            (None, []) => "of this puzzle",
            (None, _) => "in this puzzle's drawings",
        };
        let finish = match (self.unchecked_rule?, AnswerKey::of(&self.game)) {
            (UncheckedRule::Needless, _) => {
                "The other rules leave one solution, so there may be no such rule."
            }
            (UncheckedRule::Overriding, _) => {
                "That rule must change the others, since they leave no solution."
            }
            (_, AnswerKey::Setters(_)) => "It judges the finish by the setter's solution.",
            (_, AnswerKey::Disputed) => {
                "The setter's solution breaks the other rules, so those may be misread."
            }
            (_, AnswerKey::Missing | AnswerKey::NotNeeded) => {
                "Any grid that keeps the other rules counts as solved."
            }
        };
        Some(format!("Ninefold cannot check a rule {place}. {finish}"))
    }

    /// A finding of the solver's, with a caveat if a rule cannot be checked.
    pub fn with_caveat(&self, finding: &str) -> String {
        match self.has_unchecked_rule() {
            true => format!("{finding} That leaves out the rule that Ninefold cannot check."),
            false => finding.to_owned(),
        }
    }

    /// The words for a review that found no mistake, with a caveat unless the setter's solution vouches for it.
    pub fn clean_review(&self, words: &str) -> String {
        match AnswerKey::of(&self.game) {
            AnswerKey::Setters(_) => words.to_owned(),
            _ => self.with_caveat(words),
        }
    }

    /// What there is to say of a full grid that keeps every rule that can be checked.
    pub fn doubt_about_finish(&self) -> Option<&'static str> {
        if self.game.differs_from_setter() {
            return Some(
                "This is not the setter's solution, so it breaks a rule that Ninefold cannot check.",
            );
        }
        let is_vouched_for = self.game.start().embedded_solution() == Some(self.position().board());
        (self.has_unchecked_rule() && self.game.is_solved() && !is_vouched_for)
            .then_some("Every rule that Ninefold can check holds. The other is yours to check.")
    }
}

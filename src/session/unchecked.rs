//! What a player is told of a rule that stands only in a puzzle's text or drawings.

use super::Session;
use super::rating::for_a_glance;
use crate::analysis::AnswerKey;
use crate::core::{Cancel, Solver};
use crate::game::Game;

/// Whether a game has an unchecked rule, and a glance does not show that the other rules settle it.
pub(super) fn leans_on_unchecked_rule(game: &Game, cancel: &Cancel) -> bool {
    let solver = Solver::new().with_cancel(for_a_glance(cancel));
    !matches!(
        AnswerKey::of(game).unless_settled(&game.position().givens(), &solver),
        Ok(AnswerKey::NotNeeded)
    )
}

impl Session {
    /// Whether the puzzle has a rule that cannot be checked. One whose other rules leave one solution has none.
    pub fn has_unchecked_rule(&self) -> bool {
        self.has_unchecked_rule
    }

    /// Says that there is such a rule, and what then counts as solved.
    pub fn unchecked_notice(&self) -> Option<String> {
        let place = if self.game.start().rules_text().is_some() { "text" } else { "drawings" };
        let finish = match self.has_unchecked_rule.then(|| AnswerKey::of(&self.game))? {
            AnswerKey::Setters(_) => "It judges the finish by the setter's solution.",
            AnswerKey::Disputed => "The setter's solution breaks the other rules, so those may be misread.",
            AnswerKey::Missing | AnswerKey::NotNeeded => {
                "Any grid that keeps the other rules counts as solved."
            }
        };
        Some(format!("Ninefold cannot check a rule in this puzzle's {place}. {finish}"))
    }

    /// A finding of the solver's, with a caveat if a rule cannot be checked.
    pub fn with_caveat(&self, finding: &str) -> String {
        match self.has_unchecked_rule {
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
        (self.has_unchecked_rule && self.game.is_solved() && !is_vouched_for)
            .then_some("Every rule that Ninefold can check holds. The other is yours to check.")
    }
}

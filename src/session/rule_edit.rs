//! Adding, changing and removing a puzzle's extra rules, each as one move.

use std::fmt;

use super::refusal::unless;
use super::{Refusal, Session};
use crate::core::{Board, Rule, Shape};
use crate::format::text::counted;

/// What a move did to the rules. It is displayed as a sentence.
pub(crate) struct RuleEdit {
    removed: Vec<Rule>,
    added: Vec<Rule>,
}

impl Session {
    /// The rule that is added takes the place of any of its kind on the same cells.
    pub fn edit_rules(&mut self, removed: &[Rule], added: Option<Rule>) -> Result<RuleEdit, Refusal> {
        self.outside_drills()?;
        let old = self.position().givens();
        let new = old.with_rules_edited(removed, added, self.shape_without_jigsaw())?;
        unless(self.set_clues(&new), Refusal::SameRules)?;
        Ok(RuleEdit { removed: rules_only_in(&old, &new), added: rules_only_in(&new, &old) })
    }

    /// The shape that the puzzle began with. One that began as a jigsaw gets the usual boxes.
    fn shape_without_jigsaw(&self) -> Shape {
        let start = self.game.start().givens();
        let began_as_jigsaw = start.extra_rules().iter().any(|rule| rule.kind().is_jigsaw());
        Shape::standard(start.size()).ok().filter(|_| began_as_jigsaw).unwrap_or(start.shape())
    }
}

pub(super) fn rules_only_in(board: &Board, other: &Board) -> Vec<Rule> {
    let is_shared = |rule: &Rule| other.extra_rules().binary_search(rule).is_ok();
    board.extra_rules().iter().filter(|rule| !is_shared(rule)).cloned().collect()
}

/// `the 14 cage at r1c1`, `3 rules`.
pub(super) fn name_rules(rules: &[Rule]) -> String {
    match rules {
        [only] => only.title(),
        _ => counted(rules.len(), "rule"),
    }
}

impl fmt::Display for RuleEdit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.removed[..], &self.added[..]) {
            (_, [new]) if new.kind().is_jigsaw() => match new.cells_in_no_region() {
                0 => write!(f, "Every cell is in a region of the jigsaw."),
                left => write!(f, "The jigsaw still has {} in no region.", counted(left, "cell")),
            },
            ([], added) => write!(f, "Added {}.", name_rules(added)),
            (removed, []) => write!(f, "Removed {}.", name_rules(removed)),
            ([old], [new]) if old.title() == new.title() => write!(f, "Changed {}.", old.title()),
            (removed, added) => write!(f, "Changed {} to {}.", name_rules(removed), name_rules(added)),
        }
    }
}

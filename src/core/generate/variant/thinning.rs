//! Taking clues from a draft until it is hard enough, and has several solutions without any one variant.

use super::verdict::Verdict;
use super::{Attempt, Draft};
use crate::core::generate::GenerateError;
use crate::core::rules::Extent;
use crate::core::{Board, Cancelled, Rule, Variant};

/// A variant counts as spare if no second solution turns up this soon without it.
const SECOND_SOLUTION_STEPS: u64 = 5_000;
/// The share of its rules, in hundredths, that a variant keeps of those that it proposed. In a mix of
/// more than two it keeps fewer, or the others would be spare.
const RULES_KEPT: usize = 55;

/// Something that a draft might do without.
enum Clue {
    Givens(Vec<usize>),
    Rule(Variant, Rule),
}

/// Something that a draft should need, and does not.
#[derive(Clone, Copy, PartialEq)]
enum Spare {
    Variant(Variant),
    Diagonals,
}

impl Attempt<'_, '_> {
    pub(super) fn thin(
        &mut self,
        proposed: Draft,
        mut verdict: Verdict,
    ) -> Result<Option<Draft>, GenerateError> {
        let mut draft = proposed.clone();
        let mut spare = self.all_that_must_be_needed();
        self.strike_off_needed(&mut spare, &draft)?;
        for clue in self.clues(&draft) {
            if verdict == Verdict::Right && spare.is_empty() || !self.judge.has_work() {
                break;
            }
            let fewer = match clue {
                Clue::Givens(orbit) => draft.with_givens(&orbit, false),
                Clue::Rule(variant, rule) => {
                    let [left, all] = [&draft, &proposed].map(|it| it.rules_of(variant).count());
                    let kept = RULES_KEPT * 2 / self.variants.len().max(2);
                    let is_spare = spare.last() == Some(&Spare::Variant(variant));
                    if is_spare || 100 * (left - 1) < kept * all {
                        continue;
                    }
                    draft.without_rules(|_, other| *other == rule)?
                }
            };
            if let Some(new) = self.verdict_if_fair(&fewer, &verdict)? {
                (draft, verdict) = (fewer, new);
                self.strike_off_needed(&mut spare, &draft)?;
            }
        }
        if verdict != Verdict::Right || !spare.is_empty() {
            return Ok(None);
        }
        let rule_count = draft.rules.len();
        let draft = draft.tidied()?;
        Ok((draft.rules.len() == rule_count || self.verdict(&draft)? == Verdict::Right).then_some(draft))
    }

    /// The verdict on a draft that has lost a clue, unless it is now ambiguous or further from its level.
    pub(super) fn verdict_if_fair(
        &mut self,
        draft: &Draft,
        before: &Verdict,
    ) -> Result<Option<Verdict>, Cancelled> {
        Ok(self.verdict_if_unique(draft)?.filter(|new| *new == Verdict::Right || new == before))
    }

    /// Whether there is more than one thing that the puzzle must need.
    pub(super) fn is_mix(&self) -> bool {
        self.all_that_must_be_needed().len() > 1
    }

    /// The givens, and then the rules that may go. Only a mix may leave gaps among rules of every cell.
    fn clues(&mut self, draft: &Draft) -> Vec<Clue> {
        let may_go = |(variant, _): &&(Variant, Rule)| match variant.extent() {
            Extent::WholeBoard => false,
            Extent::Marks => true,
            Extent::EveryCell => self.is_mix(),
        };
        let mut rules: Vec<(Variant, Rule)> = draft.rules.iter().filter(may_go).cloned().collect();
        self.random.shuffle(&mut rules);
        let givens = self.given_orbits(draft).into_iter().map(Clue::Givens);
        givens.chain(rules.into_iter().map(|(variant, rule)| Clue::Rule(variant, rule))).collect()
    }

    fn all_that_must_be_needed(&self) -> Vec<Spare> {
        let diagonals = (!self.generator.empty.rules().diagonals().is_empty()).then_some(Spare::Diagonals);
        self.variants.iter().copied().map(Spare::Variant).chain(diagonals).collect()
    }

    /// Shortens the list until its last item is really spare. What a draft needs, it still needs once it
    /// has lost more clues.
    fn strike_off_needed(&mut self, spare: &mut Vec<Spare>, draft: &Draft) -> Result<(), GenerateError> {
        while let Some(&last) = spare.last() {
            let without = match last {
                Spare::Variant(variant) => draft.board_without(variant)?,
                Spare::Diagonals => draft.board_without_diagonals(),
            };
            if !self.has_several_solutions(&without)? {
                break;
            }
            spare.pop();
        }
        Ok(())
    }

    fn has_several_solutions(&mut self, board: &Board) -> Result<bool, Cancelled> {
        Ok(self.judge.list(board, 2, SECOND_SOLUTION_STEPS)?.is_some_and(|it| it.solutions.len() == 2))
    }
}

//! Taking clues from a draft until it is hard enough, and has several solutions without any one variant.

use super::{Attempt, Draft, Verdict};
use crate::core::generate::GenerateError;
use crate::core::rules::Extent;
use crate::core::{Board, Cancelled, Rule, Variant};

/// A variant counts as spare if no second solution turns up this soon without it.
const SECOND_SOLUTION_STEPS: u64 = 5_000;
/// The share of its rules, in hundredths, that a variant keeps of those that it proposed.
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
        let mut spare = self.spare(&draft)?;
        for clue in self.clues(&draft) {
            if verdict == Verdict::Right && spare.is_none() || !self.judge.has_work() {
                break;
            }
            let fewer = match clue {
                Clue::Givens(orbit) => draft.with_givens(&orbit, false),
                Clue::Rule(variant, rule) => {
                    let [left, all] = [&draft, &proposed].map(|it| it.rules_of(variant).count());
                    if spare == Some(Spare::Variant(variant)) || 100 * (left - 1) < RULES_KEPT * all {
                        continue;
                    }
                    draft.without_rules(|_, other| *other == rule)?
                }
            };
            if let Some(new) = self.verdict_if_fair(&fewer, &verdict)? {
                (draft, verdict) = (fewer, new);
                spare = if spare.is_some() { self.spare(&draft)? } else { None };
            }
        }
        if verdict != Verdict::Right || spare.is_some() {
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
        if !self.is_unique(draft)? {
            return Ok(None);
        }
        Ok(Some(self.verdict(draft)?).filter(|new| *new == Verdict::Right || new == before))
    }

    /// Whether there is more than one thing that the puzzle must need.
    pub(super) fn is_mix(&self) -> bool {
        self.variants.len() > 1 || !self.generator.empty.rules().diagonals().is_empty()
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

    fn spare(&mut self, draft: &Draft) -> Result<Option<Spare>, GenerateError> {
        for variant in self.variants.clone() {
            if !self.has_several_solutions(&draft.board_without(variant)?)? {
                return Ok(Some(Spare::Variant(variant)));
            }
        }
        let has_diagonals = !draft.board.rules().diagonals().is_empty();
        let is_spare = has_diagonals && !self.has_several_solutions(&draft.board_without_diagonals())?;
        Ok(is_spare.then_some(Spare::Diagonals))
    }

    fn has_several_solutions(&mut self, board: &Board) -> Result<bool, Cancelled> {
        Ok(self.judge.list(board, 2, SECOND_SOLUTION_STEPS)?.is_some_and(|solutions| solutions.len() == 2))
    }
}

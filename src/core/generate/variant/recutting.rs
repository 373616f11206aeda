//! Easing a draft with no givens, by proposing its rules again around a cell that is in doubt.

use super::verdict::Verdict;
use super::{Attempt, Draft};
use crate::core::generate::GenerateError;
use crate::core::rules::Sketch;
use crate::core::{Coord, Rule, RuleError, Variant};

/// Cuts that are tried on the way to one solution, and again on the way to the level.
const MOST_CUTS: usize = 150;

impl Attempt<'_, '_> {
    /// Hill climbing: a new cut stays if it lets the steps that are allowed get at least as far.
    pub(super) fn ease_by_recutting(
        &mut self,
        draft: Draft,
        variant: Variant,
    ) -> Result<Option<(Draft, Verdict)>, GenerateError> {
        let Some(mut draft) = self.recut_until_unique(draft, variant)? else { return Ok(None) };
        let mut verdict = self.verdict(&draft)?;
        let every_cell: Vec<usize> = (0..draft.board.values().len()).collect();
        for _ in 0..MOST_CUTS {
            let cells = match &verdict {
                _ if !self.judge.has_work() => break,
                Verdict::Stuck { cells, .. } => cells,
                Verdict::TooEasy if !self.is_mix() => &every_cell,
                _ => break,
            };
            if let Some(other) = self.recut(&draft, variant, cells)?
                && let Some(new) = self.verdict_if_unique(&other)?
                && distance(&new) <= distance(&verdict)
            {
                (draft, verdict) = (other, new);
            }
        }
        Ok((!verdict.is_stuck()).then_some((draft, verdict)))
    }

    fn recut_until_unique(
        &mut self,
        mut draft: Draft,
        variant: Variant,
    ) -> Result<Option<Draft>, GenerateError> {
        for _ in 0..MOST_CUTS {
            let mut in_doubt: Vec<usize> = (0..draft.board.values().len()).collect();
            match self.solutions(&draft)?.map(|listing| listing.solutions).as_deref() {
                Some([_]) => return Ok(Some(draft)),
                Some([one, other]) => in_doubt.retain(|&cell| one.values()[cell] != other.values()[cell]),
                _ => {}
            }
            draft = self.recut(&draft, variant, &in_doubt)?.unwrap_or(draft);
        }
        Ok(None)
    }

    /// New rules in place of those at one of these cells and beside it. `None` if they have more rules
    /// of one cell, which are givens by another name.
    fn recut(
        &mut self,
        draft: &Draft,
        variant: Variant,
        cells: &[usize],
    ) -> Result<Option<Draft>, RuleError> {
        let Some(cell) = self.random.pick(cells) else { return Ok(None) };
        let centre = draft.board.shape().coord_at(cell);
        let sketch = Sketch::new(&draft.solution, self.level, 1, &mut self.random);
        let near: Vec<Coord> = sketch.neighbours(centre).chain([centre]).collect();
        let goes = |(own, rule): &(Variant, Rule)| {
            *own == variant && rule.cells().iter().any(|it| near.contains(it))
        };
        let (old, mut rules): (Vec<_>, Vec<_>) = draft.rules.iter().cloned().partition(goes);
        let uncovered = old.iter().flat_map(|(_, rule)| rule.cells()).copied().collect();
        let new = variant.propose(&mut sketch.with_uncovered(uncovered))?;
        let is_lone = |rule: &&Rule| rule.cells().len() == 1;
        if new.iter().filter(is_lone).count() > old.iter().map(|(_, rule)| rule).filter(is_lone).count() {
            return Ok(None);
        }
        rules.extend(new.into_iter().map(|rule| (variant, rule)));
        draft.with_rules(rules).map(Some)
    }
}

/// How far a draft is from being right.
fn distance(verdict: &Verdict) -> usize {
    match verdict {
        Verdict::Right => 0,
        Verdict::TooEasy => 1,
        Verdict::Stuck { candidates, .. } => 2 + candidates,
    }
}

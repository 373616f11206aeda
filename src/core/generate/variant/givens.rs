//! Choosing a draft's givens: as few as leave one solution, and then more wherever a player would stick.

use super::verdict::Verdict;
use super::{Attempt, Draft};
use crate::core::generate::GenerateError;
use crate::core::{Cancelled, Level};

/// How many places are tried for givens that ease a draft without making it too easy.
const PLACES_TRIED: usize = 3;

impl Attempt<'_, '_> {
    pub(super) fn ease_by_givens(&mut self, draft: Draft) -> Result<Option<(Draft, Verdict)>, GenerateError> {
        let mut draft = self.carve(&draft)?;
        let (mut verdict, carved) = (self.verdict(&draft)?, draft.given_count());
        while let Verdict::Stuck { cells, .. } = verdict {
            let Some(eased) = self.add_givens(&draft, cells)? else { return Ok(None) };
            (draft, verdict) = eased;
        }
        // The later givens may have made earlier ones needless. Above hard, that takes too long to learn.
        if draft.given_count() > carved && (self.level <= Level::Hard || verdict == Verdict::TooEasy) {
            for orbit in self.given_orbits(&draft) {
                let fewer = draft.with_givens(&orbit, false);
                if fewer.given_count() >= self.fewest_givens()
                    && let Some(new) = self.verdict_if_fair(&fewer, &verdict)?
                {
                    (draft, verdict) = (fewer, new);
                }
            }
        }
        Ok(Some((draft, verdict)))
    }

    /// Starts from every cell given, and empties all that the solver can soon do without.
    fn carve(&mut self, draft: &Draft) -> Result<Draft, Cancelled> {
        let every_cell: Vec<usize> = (0..draft.board.values().len()).collect();
        let mut draft = draft.with_givens(&every_cell, true);
        for orbit in self.given_orbits(&draft) {
            let fewer = draft.with_givens(&orbit, false);
            if fewer.given_count() >= self.fewest_givens() && self.is_unique(&fewer)? {
                draft = fewer;
            }
        }
        Ok(draft)
    }

    fn add_givens(
        &mut self,
        draft: &Draft,
        mut stuck: Vec<usize>,
    ) -> Result<Option<(Draft, Verdict)>, Cancelled> {
        let (shape, mut eased) = (draft.board.shape(), None);
        self.random.shuffle(&mut stuck);
        for cell in stuck.into_iter().take(if self.judge.has_work() { PLACES_TRIED } else { 0 }) {
            let orbit = self.generator.symmetry.orbit(shape, shape.coord_at(cell));
            let more = draft.with_givens(&orbit.map(|cell| shape.index_of(cell)).collect::<Vec<_>>(), true);
            let verdict = self.verdict(&more)?;
            if verdict != Verdict::TooEasy {
                return Ok(Some((more, verdict)));
            }
            eased = Some((more, verdict));
        }
        Ok(eased)
    }

    /// The givens that must go together to keep the symmetry, in a random order. Those under a mark of
    /// one cell come first, as they would make it idle.
    pub(super) fn given_orbits(&mut self, draft: &Draft) -> Vec<Vec<usize>> {
        let shape = draft.board.shape();
        let mut orbits = self.generator.symmetry.orbits(shape);
        orbits.retain(|orbit| draft.board.values()[orbit[0]] != 0);
        self.random.shuffle(&mut orbits);
        let is_marked =
            |&cell: &usize| draft.rules.iter().any(|(_, rule)| rule.cells() == [shape.coord_at(cell)]);
        orbits.sort_by_cached_key(|orbit| !orbit.iter().any(is_marked));
        orbits
    }

    /// An easy puzzle keeps some that it could spare, which make its first steps easier to find.
    fn fewest_givens(&self) -> usize {
        let shares = self.variants.iter().map(|variant| variant.easy_givens());
        let share = shares.min().filter(|_| self.level == Level::Easy).unwrap_or(0);
        self.generator.empty.shape().cell_count() * share * 2 / (100 * (self.variants.len() + 1))
    }
}

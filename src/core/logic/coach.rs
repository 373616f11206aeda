//! Choosing what to show a person: the easiest step, all steps, or the whole way to the end.

use std::collections::HashSet;

use super::grid::Grid;
use super::place_singles::Singles;
use super::rating::Level;
use super::search::{Purpose, Search, WorkUnits};
use super::step::Step;
use super::techniques::Technique;
use crate::core::{Cancel, Cancelled};

/// The work that one hint may take before it falls back on `trial`: about a second.
const HINT_WORK: WorkUnits = 100_000_000;
/// No one technique may use up the hint's work, since a later one may succeed at once.
const TECHNIQUE_WORK: WorkUnits = 35_000_000;
/// The work for listing every step of one technique.
const LISTING_WORK: WorkUnits = 2_000_000_000;
/// How many steps of a technique are weighed against each other for a hint.
const STEPS_COMPARED: usize = 24;

pub(crate) struct Coach {
    search: Search,
}

impl Coach {
    /// `unique` says that the position is proved to have one solution, under rules that are all known.
    /// Without it no step assumes one solution, and there is no `trial`.
    pub fn new(unique: bool, cancel: &Cancel) -> Coach {
        let mut search = Search::new(Purpose::Teaching, unique, cancel);
        search.explains = true;
        Coach { search }
    }

    /// The easiest step, or one as easy that uncovers a single. `None` if nothing follows.
    pub fn hint(&mut self, grid: &Grid) -> Result<Option<Step>, Cancelled> {
        self.search.work = HINT_WORK;
        let mut easiest: Option<Step> = None;
        for technique in Technique::all() {
            // A variant has easy removals all over it, and a medium step that fills a cell is more help.
            let is_leap = |step: &Step| {
                technique.abundant || technique.value.level() > step.value.level().max(Level::Medium)
            };
            if easiest.as_ref().is_some_and(is_leap) {
                break;
            }
            // A forcing chain takes long to find, and its best is much better than the rest.
            self.search.most = if technique.value.tenths() >= 75 { 1 } else { STEPS_COMPARED };
            let mut steps = self.search.run(technique, grid, TECHNIQUE_WORK)?;
            if let Some(fruitful) = steps.iter().position(|step| leads_to_placement(grid, step)) {
                return Ok(Some(steps.swap_remove(fruitful)));
            }
            easiest = easiest.or(steps.into_iter().next());
        }
        Ok(easiest)
    }

    /// The first technique that has a step, fruitful or not.
    pub fn easiest(&mut self, grid: &Grid) -> Result<Option<&'static Technique>, Cancelled> {
        (self.search.work, self.search.most) = (HINT_WORK, 1);
        Ok(next(grid, &mut self.search)?.map(|step| step.technique))
    }

    /// Every step of one technique, even where there are easier ones.
    pub fn instances(&mut self, grid: &Grid, technique: &'static Technique) -> Result<Vec<Step>, Cancelled> {
        (self.search.work, self.search.most) = (LISTING_WORK, usize::MAX);
        self.search.run(technique, grid, LISTING_WORK)
    }

    /// The best step of one technique.
    #[cfg(test)]
    pub fn first(&mut self, grid: &Grid, technique: &'static Technique) -> Result<Option<Step>, Cancelled> {
        (self.search.work, self.search.most) = (LISTING_WORK, 1);
        Ok(self.search.run(technique, grid, LISTING_WORK)?.pop())
    }

    /// Every distinct result, by its easiest technique. Chains come in only if there is nothing else.
    pub fn available(&mut self, grid: &Grid) -> Result<Vec<Step>, Cancelled> {
        (self.search.work, self.search.most) = (HINT_WORK, usize::MAX);
        let (mut steps, mut seen) = (Vec::new(), HashSet::new());
        for technique in Technique::all() {
            if !technique.abundant || steps.is_empty() {
                let found = self.search.run(technique, grid, TECHNIQUE_WORK)?;
                steps.extend(found.into_iter().filter(|step| seen.insert(step.result())));
            }
        }
        Ok(steps)
    }

    /// Takes the easiest step until none up to `hardest` is left. Gives the grid then, and the one
    /// at which `hardest` was first needed. One that hints never reach is sought on the rating ladder.
    pub fn solve_up_to(
        &self,
        mut grid: Grid,
        hardest: &Technique,
        work: &mut WorkUnits,
    ) -> Result<(Grid, Option<Grid>), Cancelled> {
        let (purpose, order) = match hardest.is_taught() {
            true => (Purpose::Teaching, Technique::all().iter().collect()),
            false => (Purpose::Rating, Technique::ladder().to_vec()),
        };
        let order = order.split_inclusive(|&technique| technique == hardest).next().unwrap_or_default();
        let mut search = Search::new(purpose, self.search.unique, &self.search.cancel);
        search.work = *work;
        let mut needed = None;
        while !grid.is_full() {
            if hardest.value.level() > Level::Easy {
                grid.place_singles(Singles::Hidden, |_, _| true);
            }
            let Some(step) = first_of(order.iter().copied(), &grid, &mut search)? else { break };
            if step.technique == hardest {
                needed.get_or_insert_with(|| grid.clone());
            }
            grid.apply(&step);
        }
        *work = search.work;
        Ok((grid, needed))
    }

    /// Follows hints until the grid is full or nothing follows. `visit` gets each with its grid.
    pub fn walk(
        &mut self,
        mut grid: Grid,
        mut visit: impl FnMut(&Grid, Step) -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        while !grid.is_full() {
            self.search.cancel.check()?;
            let Some(step) = self.hint(&grid)? else { break };
            let before = grid.clone();
            grid.apply(&step);
            visit(&before, step)?;
        }
        Ok(())
    }
}

fn leads_to_placement(grid: &Grid, step: &Step) -> bool {
    let uncovers_single = || {
        let mut after = grid.clone();
        after.apply(step);
        after.has_single()
    };
    step.remove.is_empty() || !grid.has_single() && uncovers_single()
}

/// The first step of the easiest technique that has one.
pub(super) fn next(grid: &Grid, search: &mut Search) -> Result<Option<Step>, Cancelled> {
    first_of(Technique::all(), grid, search)
}

fn first_of(
    techniques: impl IntoIterator<Item = &'static Technique>,
    grid: &Grid,
    search: &mut Search,
) -> Result<Option<Step>, Cancelled> {
    for technique in techniques.into_iter().filter(|_| !grid.is_full()) {
        if let Some(step) = search.run(technique, grid, TECHNIQUE_WORK)?.pop() {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

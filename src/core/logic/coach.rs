//! Choosing what to show a person: a hint, all steps, or the whole way to the end.

use std::collections::HashSet;

use super::grid::Grid;
use super::place_singles::Singles;
use super::rating::Level;
use super::route::{Leg, Route, STEP_WORK};
use super::search::{Purpose, Search, TECHNIQUE_WORK, WorkUnits};
use super::step::Step;
use super::techniques::Technique;
use crate::core::{Cancel, Cancelled};

/// The work for listing every step of one technique.
const LISTING_WORK: WorkUnits = 2_000_000_000;
/// How many steps of a technique are tried for one that uncovers a single.
const STEPS_COMPARED: usize = 24;
/// The work that a hint may put into finding the way to the next digit, and again into trimming it.
const LOOKAHEAD_WORK: WorkUnits = 10_000_000;
/// The work that a walk may put into finding a shorter solution.
const RETRY_WORK: WorkUnits = 50_000_000;
/// After this much work, a walk tells what it has at the next digit, so that nobody waits for minutes.
const STRETCH_WORK: WorkUnits = 500_000_000;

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

    /// For judging whether a generated puzzle needs a technique.
    pub(in crate::core) fn for_generator(target: Option<&Technique>, cancel: &Cancel) -> Coach {
        let purpose = match target {
            Some(technique) if technique.name == "als-chain" => Purpose::GeneratingAlsChains,
            Some(technique) if technique.is_later_addition() => Purpose::Teaching,
            _ => Purpose::Generating,
        };
        Coach { search: Search::new(purpose, true, cancel) }
    }

    /// A single, or else the first step of a short way to the next digit. Where that is too far to see, it
    /// is the most promising of the easiest steps. `None` if nothing follows.
    pub fn hint(&mut self, grid: &Grid) -> Result<Option<Step>, Cancelled> {
        Ok(self.way_to_next_digit(grid)?.into_iter().next())
    }

    /// The hardest technique that it takes to place any digit, as far as a hint looks ahead.
    pub fn needed(&mut self, grid: &Grid) -> Result<Option<&'static Technique>, Cancelled> {
        Ok(self
            .way_to_next_digit(grid)?
            .iter()
            .map(|step| step.technique)
            .max_by_key(|technique| technique.rank()))
    }

    fn way_to_next_digit(&mut self, grid: &Grid) -> Result<Vec<Step>, Cancelled> {
        if let Some(single) = self.single(grid)? {
            return Ok(vec![single]);
        }
        let mut route = Route::from(grid.clone());
        let mut has_grown = !grid.is_full() && route.extend(&mut self.search, STEP_WORK)?;
        while has_grown && route.end.empty_count() == grid.empty_count() {
            let left = LOOKAHEAD_WORK.saturating_sub(route.work);
            has_grown = left > 0 && route.extend(&mut self.search, left)? && !route.ends_in_trial();
        }
        if has_grown {
            route.trim(&mut self.search, LOOKAHEAD_WORK)?;
        }
        Ok(route.legs.into_iter().map(|leg| leg.step).collect())
    }

    /// Takes the easiest steps until `technique` is the easiest. If it never is, this is the first grid where
    /// it has a step and all the quick techniques have none.
    pub fn position_for(
        &mut self,
        mut grid: Grid,
        technique: &'static Technique,
    ) -> Result<Option<Grid>, Cancelled> {
        let mut second_best = None;
        loop {
            (self.search.work, self.search.most) = (STEP_WORK, 1);
            let easiest = first_of(&Technique::all()[..=technique.rank()], &grid, &mut self.search)?;
            let Some(step) = easiest else { return Ok(second_best) };
            if step.technique == technique {
                return Ok(Some(grid));
            }
            if second_best.is_none()
                && step.technique.abundant
                && first_of([technique], &grid, &mut self.search)?.is_some()
            {
                second_best = Some(grid.clone());
            }
            grid.apply(&step);
        }
    }

    fn single(&mut self, grid: &Grid) -> Result<Option<Step>, Cancelled> {
        (self.search.work, self.search.most) = (STEP_WORK, 1);
        first_of(Technique::all().iter().filter(|technique| technique.is_single()), grid, &mut self.search)
    }

    /// The easiest step, or one as easy that uncovers a single. `None` if nothing follows.
    pub fn easiest_step(&mut self, grid: &Grid) -> Result<Option<Step>, Cancelled> {
        self.search.work = STEP_WORK;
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
        (self.search.work, self.search.most) = (STEP_WORK, 1);
        Ok(next(grid, &mut self.search)?.map(|step| step.technique))
    }

    /// Every step of one technique, even where there are easier ones.
    pub fn instances(&mut self, grid: &Grid, technique: &'static Technique) -> Result<Vec<Step>, Cancelled> {
        (self.search.work, self.search.most) = (LISTING_WORK, usize::MAX);
        self.search.run(technique, grid, LISTING_WORK)
    }

    /// The best step of one technique.
    pub fn first(&mut self, grid: &Grid, technique: &'static Technique) -> Result<Option<Step>, Cancelled> {
        (self.search.work, self.search.most) = (LISTING_WORK, 1);
        Ok(self.search.run(technique, grid, LISTING_WORK)?.pop())
    }

    /// Every distinct result, by its easiest technique. Chains come in only if there is nothing else.
    pub fn available(&mut self, grid: &Grid) -> Result<Vec<Step>, Cancelled> {
        (self.search.work, self.search.most) = (STEP_WORK, usize::MAX);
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
            true => (self.search.purpose, Technique::all().iter().collect()),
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

    /// Takes a short way until the grid is full or nothing follows. `visit` gets each step with its grid.
    pub fn walk(
        &mut self,
        mut grid: Grid,
        mut visit: impl FnMut(&Grid, Step) -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        let mut route = Route::from(grid.clone());
        loop {
            while let Some(single) = self.single(&grid)? {
                self.search.cancel.check()?;
                let before = grid.clone();
                grid.apply(&single);
                visit(&before, single)?;
            }
            if route.legs.is_empty() {
                self.plan_stretch(&mut route)?;
                route.legs.reverse();
            }
            let Some(Leg { grid: before, step }) = route.legs.pop() else { return Ok(()) };
            grid.apply(&step);
            visit(&before, step)?;
        }
    }

    /// Gives an empty route its next legs: all the rest, unless those take long to find.
    fn plan_stretch(&mut self, route: &mut Route) -> Result<(), Cancelled> {
        route.work = 0;
        while !route.end.is_full() {
            let empty = route.end.empty_count();
            if !route.extend(&mut self.search, STEP_WORK)? {
                // No digit follows from the last steps, but they are all that there is to show.
                return Ok(());
            }
            if route.work > STRETCH_WORK && route.end.empty_count() < empty {
                break;
            }
        }
        route.trim(&mut self.search, STRETCH_WORK)?;
        if route.end.is_full() && route.work < RETRY_WORK {
            route.retry(&mut self.search, RETRY_WORK)
        } else {
            Ok(())
        }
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

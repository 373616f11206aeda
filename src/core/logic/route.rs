//! Finding a short way to the next digit, or to the end.
//!
//! A route is the steps beyond singles. It is made in two passes. Going forward, each step is the one
//! with the most [merit](super::merit) among the techniques that the puzzle has needed so far, so a route
//! never uses a harder technique than it must. Going backward, each step is left out if all the later ones
//! still follow without it. A whole solution is then found once more, with its hardest technique allowed from
//! the start, and the shorter is kept.

use super::grid::Grid;
use super::merit::{Contest, effort};
use super::place_singles::Singles;
use super::rating::Level;
use super::search::{Aim, RARE_WORK, Search, TECHNIQUE_WORK, WorkUnits};
use super::step::Step;
use super::techniques::{Role, Technique};
use crate::core::Cancelled;

/// The work that one step may take before it falls back on `trial`: about a second.
pub(super) const STEP_WORK: WorkUnits = 100_000_000;

/// The most steps of one technique that are weighed against each other.
const STEPS_WEIGHED: usize = 200;

/// The most steps of one technique among which a step is sought again.
const STEPS_SEARCHED: usize = 2_000;

/// A step, and the grid that it is a step of. That grid has no singles.
#[derive(Clone)]
pub(super) struct Leg {
    pub grid: Grid,
    pub step: Step,
}

pub(super) struct Route {
    pub legs: Vec<Leg>,
    /// Where the legs lead, with all its singles placed.
    pub end: Grid,
    /// The rank of the hardest technique that has been needed.
    hardest: usize,
    /// The work that the legs took to find.
    pub work: WorkUnits,
}

impl Route {
    pub fn from(mut grid: Grid) -> Route {
        grid.place_singles(Singles::All, |_, _| true);
        Route { legs: Vec::new(), end: grid, hardest: 0, work: 0 }
    }

    /// Adds a step, if one can be found within `work`.
    pub fn extend(&mut self, search: &mut Search, work: WorkUnits) -> Result<bool, Cancelled> {
        search.work = work;
        let step = self.best_step(search);
        search.aim = Aim::Any;
        self.work += work.saturating_sub(search.work);
        let Some(step) = step? else { return Ok(false) };
        self.hardest = self.hardest.max(step.technique.rank());
        let after = self.end.after(&step);
        self.legs.push(Leg { grid: std::mem::replace(&mut self.end, after), step });
        Ok(true)
    }

    pub fn ends_in_trial(&self) -> bool {
        self.legs.last().is_some_and(|leg| leg.step.technique == Technique::trial())
    }

    fn best_step(&self, search: &mut Search) -> Result<Option<Step>, Cancelled> {
        let mut best: Option<Step> = None;
        search.aim = Aim::Best(Contest::on(&self.end));
        for (rank, technique) in Technique::all().iter().enumerate().filter(|(_, it)| !it.is_single()) {
            if let Some(step) = &best {
                let is_plain_to_see = !step.place.is_empty() && step.value.level() <= Level::Medium;
                if rank > self.hardest || is_plain_to_see {
                    break;
                }
                if matches!(technique.role, Role::Rare | Role::LastResort) {
                    continue;
                }
            }
            search.most = if technique.role == Role::LastResort { 1 } else { STEPS_WEIGHED };
            let allowance = if technique.role == Role::Rare { RARE_WORK } else { TECHNIQUE_WORK };
            best = search.run(technique, &self.end, allowance)?.pop().or(best);
        }
        Ok(best)
    }

    /// Finds the way to a full grid again, if `work` allows, and keeps that way if it is shorter.
    pub fn retry(&mut self, search: &mut Search, work: WorkUnits) -> Result<(), Cancelled> {
        let hardest = self.legs.iter().map(|leg| leg.step.technique.rank()).max().unwrap_or(0);
        let [first, _, ..] = &self.legs[..] else { return Ok(()) };
        let mut other = Route { legs: Vec::new(), end: first.grid.clone(), hardest, work: 0 };
        while !other.end.is_full() {
            if other.work >= work || !other.extend(search, work - other.work)? || other.hardest > hardest {
                return Ok(());
            }
        }
        other.trim(search, work)?;
        if other.effort() < self.effort() {
            self.legs = other.legs;
        }
        Ok(())
    }

    fn effort(&self) -> u64 {
        self.legs.iter().map(|leg| effort(&leg.step, leg.step.text().split(' ').count())).sum()
    }

    /// Leaves out each step without which the rest still fill as many cells, as far as `work` allows.
    pub fn trim(&mut self, search: &mut Search, work: WorkUnits) -> Result<(), Cancelled> {
        search.work = work;
        // A step that is found again may remove more than before, and so make a later one needless.
        let mut before = usize::MAX;
        while self.legs.len() < std::mem::replace(&mut before, self.legs.len()) {
            for at in (0..self.legs.len()).rev() {
                if search.work > 0
                    && let Some((rest, end)) = self.without(at, search)?
                {
                    self.legs.splice(at.., rest);
                    self.end = end;
                }
            }
        }
        Ok(())
    }

    /// The later legs and their end, if they still follow without the leg at `dropped`.
    fn without(&self, dropped: usize, search: &mut Search) -> Result<Option<(Vec<Leg>, Grid)>, Cancelled> {
        let (mut grid, mut legs) = (self.legs[dropped].grid.clone(), Vec::new());
        for (at, leg) in self.legs.iter().enumerate().skip(dropped + 1) {
            if grid.is_same_position(&leg.grid) {
                legs.extend_from_slice(&self.legs[at..]);
                return Ok(Some((legs, self.end.clone())));
            }
            if !grid.is_changed_by(&leg.step) {
                continue;
            }
            let Some(step) = leg.taken_in(&grid, search)? else { return Ok(None) };
            let after = grid.after(&step);
            legs.push(Leg { grid: std::mem::replace(&mut grid, after), step });
        }
        Ok((grid.empty_count() <= self.end.empty_count()).then_some((legs, grid)))
    }
}

impl Leg {
    /// The step as it is in another grid, if it follows there too.
    fn taken_in(&self, grid: &Grid, search: &mut Search) -> Result<Option<Step>, Cancelled> {
        let Leg { grid: own, step } = self;
        search.cancel.check()?;
        search.work = search.work.saturating_sub(4 * grid.values().len() as WorkUnits);
        let has_same_premises = !step.why.premises.is_empty()
            && grid.undecided == own.undecided
            && step.place.iter().chain(&step.remove).all(|&mark| grid.has(mark))
            && step.why.premises.iter().all(|premise| premise.is_same_in([own, grid]));
        if has_same_premises {
            return Ok(Some(step.clone()));
        }
        // The last resorts are too slow to seek again.
        if !step.why.premises.is_empty() && step.technique.role == Role::LastResort {
            return Ok(None);
        }
        (search.aim, search.most) = (Aim::Covering(step.result()), STEPS_SEARCHED);
        let found = search.run(step.technique, grid, TECHNIQUE_WORK);
        search.aim = Aim::Any;
        Ok(found?.pop())
    }
}

impl Grid {
    /// The grid after a step and all the singles that follow.
    pub(super) fn after(&self, step: &Step) -> Grid {
        let mut after = self.clone();
        after.apply(step);
        after.place_singles(Singles::All, |_, _| true);
        after
    }

    fn is_changed_by(&self, step: &Step) -> bool {
        step.rules_out.is_some() && self.undecided
            || step.place.iter().chain(&step.remove).any(|&mark| self.has(mark))
    }
}

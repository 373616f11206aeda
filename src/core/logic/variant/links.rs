//! The weak links that rules make: two candidates that a dot, a line or a short sum does not allow together.

use std::sync::Arc;

use super::constraint::{Constraint, Form};
use crate::core::DigitSet;
use crate::core::logic::{Candidate, Grid, Premise, Search, Stop};

/// With more open cells than this, what one candidate does to a sum is not seen at a glance.
const MOST_OPEN_CELLS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleLink {
    pub other: Candidate,
    constraint_id: usize,
}

impl RuleLink {
    pub fn constraint(self, grid: &Grid) -> Option<&Constraint> {
        grid.tables.constraints.get(self.constraint_id)
    }
}

/// They hold in every position that follows from theirs. None joins two peers by the same digit.
#[derive(Default)]
pub struct RuleLinks {
    size: usize,
    /// The position that they were found in.
    values: Vec<u8>,
    candidates: Vec<DigitSet>,
    /// For each cell, for each digit, in order. It is empty if no rule relates digits.
    by_candidate: Vec<Vec<RuleLink>>,
}

impl RuleLinks {
    /// Several techniques in a row ask for those of one position, so the last are remembered.
    pub fn of(grid: &Grid, search: &mut Search) -> Result<Arc<RuleLinks>, Stop> {
        if !grid.tables.layout.primitives.relate_digits() {
            return Ok(Arc::default());
        }
        search.memo.turn_to(grid);
        let position: Vec<DigitSet> = (0..grid.values().len()).map(|cell| grid.candidates(cell)).collect();
        let is_current = |it: &Arc<RuleLinks>| it.candidates == position && it.values == grid.values();
        if let Some(known) = search.memo.links.clone().filter(is_current) {
            return Ok(known);
        }
        let links = RuleLinks {
            candidates: position,
            values: grid.values().to_vec(),
            ..RuleLinks::find(grid, search)?
        };
        Ok(search.memo.links.insert(Arc::new(links)).clone())
    }

    fn find(grid: &Grid, search: &mut Search) -> Result<RuleLinks, Stop> {
        let (size, count) = (grid.size(), grid.values().len() * grid.size());
        let mut links = RuleLinks { size, by_candidate: vec![Vec::new(); count], ..RuleLinks::default() };
        let has_links =
            |it: &&Constraint| matches!(it.form, Form::Pairs(_)) || it.open_count(grid) <= MOST_OPEN_CELLS;
        let is_pair = |it: &&Constraint| it.open_count(grid) == 2;
        for constraint in grid.stated().iter().filter(has_links).chain(grid.derived().iter().filter(is_pair))
        {
            links.add(grid, constraint, search)?;
        }
        for links in &mut links.by_candidate {
            links.sort_unstable();
            links.dedup_by_key(|link| link.other);
        }
        search.spend(count + 2 * links.by_candidate.iter().map(Vec::len).sum::<usize>())?;
        Ok(links)
    }

    /// Tries each candidate of the constraint, and links it to those that it rules out.
    fn add(&mut self, grid: &Grid, constraint: &Constraint, search: &mut Search) -> Result<(), Stop> {
        let domains = constraint.domains(grid);
        let mut left = domains.clone();
        for (position, &cell) in constraint.cells.iter().enumerate() {
            for digit in grid.candidates(cell) {
                left.copy_from_slice(&domains);
                left[position] = DigitSet::from(digit).bits();
                if !constraint.narrow(&mut left, &mut search.memo.workspace) {
                    continue;
                }
                let own = Candidate { cell, digit };
                for (&cell, &left) in constraint.cells.iter().zip(&left).filter(|(it, _)| **it != cell) {
                    for digit in grid.candidates(cell) - DigitSet::from_bits(left) {
                        if digit != own.digit || !grid.sees(cell, own.cell) {
                            self.join([own, Candidate { cell, digit }], constraint.id);
                        }
                    }
                }
            }
            search.spend_on_constraints()?;
        }
        Ok(())
    }

    fn join(&mut self, [one, other]: [Candidate; 2], constraint_id: usize) {
        for (own, other) in [(one, other), (other, one)] {
            self.by_candidate[own.cell * self.size + own.digit.index()]
                .push(RuleLink { other, constraint_id });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_candidate.is_empty()
    }

    #[inline]
    pub fn from(&self, mark: Candidate) -> &[RuleLink] {
        self.by_candidate.get(mark.cell * self.size + mark.digit.index()).map_or(&[], Vec::as_slice)
    }

    pub fn between(&self, one: Candidate, other: Candidate) -> Option<RuleLink> {
        let links = self.from(one);
        links.binary_search_by_key(&other, |link| link.other).ok().map(|at| links[at])
    }

    /// The candidates that each of two rules out, at least one of them by a rule.
    pub fn common_rivals(
        &self,
        grid: &Grid,
        [one, other]: [Candidate; 2],
    ) -> impl Iterator<Item = Candidate> {
        [(one, other), (other, one)].into_iter().flat_map(move |(own, far)| {
            self.from(own).iter().map(|link| link.other).filter(move |&it| self.are_rivals(grid, far, it))
        })
    }

    /// The house or the rule that does not allow two candidates of different cells together.
    pub fn reason_apart(&self, grid: &Grid, one: Candidate, other: Candidate) -> Option<String> {
        let cells = [one.cell, other.cell];
        match self.between(one, other) {
            Some(link) => Some(link.constraint(grid)?.title(grid)),
            None => grid
                .rule_between(cells)
                .or_else(|| Some(grid.house(grid.common_houses(cells).next()?).to_string())),
        }
    }

    /// What a link between two candidates leans on, if a rule makes it.
    pub fn premises(&self, grid: &Grid, one: Candidate, other: Candidate) -> Vec<Premise> {
        let constraint = self.between(one, other).and_then(|link| link.constraint(grid));
        constraint.iter().flat_map(|constraint| &constraint.cells).map(|&cell| Premise::Cell(cell)).collect()
    }

    /// Whether two candidates cannot both be true, by their cell, as peers or by a rule.
    pub fn are_rivals(&self, grid: &Grid, one: Candidate, other: Candidate) -> bool {
        if one.cell == other.cell {
            return one.digit != other.digit;
        }
        one.digit == other.digit && grid.sees(one.cell, other.cell) || self.between(one, other).is_some()
    }
}

//! The ways to fill one constraint, by a depth-first search over its own cells.
//!
//! There may be millions, so techniques never list them. Each way that turns up vouches for a candidate in every
//! cell, and only those that are still in doubt get a search of their own.

use super::constraint::{Constraint, Domain, Positions, Workspace, positions};
use crate::core::cells::bits;

/// The work after which a constraint's open questions are all taken to have a way, which loses no truth.
const MOST_WORK: usize = 300_000;

/// A digit that must stand in at least one of some cells.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    pub digit: Domain,
    pub places: Positions,
}

pub(super) struct Ways<'a> {
    constraint: &'a Constraint,
    demands: &'a [Demand],
    workspace: &'a mut Workspace,
    work_limit: usize,
    /// The ways found so far, end to end.
    found: Vec<Domain>,
    /// For each cell: the digits that those give it.
    used: Vec<Domain>,
    /// The domains at each depth of the search, end to end.
    stack: Vec<Domain>,
}

impl<'a> Ways<'a> {
    pub fn new(constraint: &'a Constraint, demands: &'a [Demand], workspace: &'a mut Workspace) -> Ways<'a> {
        let (work_limit, used) = (workspace.work + MOST_WORK, vec![0; constraint.cells.len()]);
        Ways { constraint, demands, workspace, work_limit, found: Vec::new(), used, stack: Vec::new() }
    }

    /// Leaves just the digits that some way uses.
    pub fn narrow(&mut self, domains: &mut [Domain]) {
        if !self.constraint.narrow(domains, self.workspace) {
            return domains.fill(0);
        }
        for position in 0..domains.len() {
            for digit in bits(domains[position]).map(|bit| 1 << bit) {
                if self.used[position] & digit == 0 {
                    let own = std::mem::replace(&mut domains[position], digit);
                    domains[position] = if self.search(domains) { own } else { own & !digit };
                }
            }
        }
    }

    /// The digits that every way puts in a cell that is open.
    pub fn required(&mut self, domains: &[Domain], is_open: impl Fn(usize) -> bool) -> Domain {
        let open = (0..domains.len()).filter(|&position| is_open(position));
        let (mut without, mut required) = (domains.to_vec(), 0);
        for digit in bits(open.clone().fold(0, |all, at| all | domains[at])).map(|bit| 1 << bit) {
            open.clone().for_each(|at| without[at] = domains[at] & !digit);
            required |= if self.exists(&without) { 0 } else { digit };
        }
        required
    }

    /// Whether there is a way within these domains.
    pub fn exists(&mut self, domains: &[Domain]) -> bool {
        self.workspace.work += 1 + self.found.len() / 16;
        let fits = |way: &[Domain]| way.iter().zip(domains).all(|(digit, digits)| digit & digits != 0);
        self.found.chunks(domains.len()).any(fits) || self.search(domains)
    }

    /// Every way, unless there are more than `most` or they take too much work to find.
    pub fn list(&mut self, domains: &[Domain], most: usize) -> Option<Vec<Vec<Domain>>> {
        let (mut waiting, mut ways) = (vec![domains.to_vec()], Vec::new());
        while let Some(domains) = waiting.pop() {
            if !self.exists(&domains) {
                continue;
            }
            match domains.iter().position(|digits| !digits.is_power_of_two()) {
                Some(at) => waiting.extend(
                    bits(domains[at]).map(|bit| [&domains[..at], &[1 << bit], &domains[at + 1..]].concat()),
                ),
                None => ways.push(domains),
            }
            if ways.len() > most || self.workspace.work > self.work_limit {
                return None;
            }
        }
        Some(ways)
    }

    fn search(&mut self, domains: &[Domain]) -> bool {
        self.stack.clear();
        self.stack.extend_from_slice(domains);
        self.descend(0)
    }

    /// Searches on from the domains that start at `top` in the stack.
    fn descend(&mut self, top: usize) -> bool {
        if self.workspace.work > self.work_limit {
            return true;
        }
        let (count, domains) = (self.used.len(), &mut self.stack[top..]);
        let is_met = |demand: &Demand, domains: &[Domain]| {
            positions(demand.places).any(|position| domains[position] & demand.digit != 0)
        };
        if !self.constraint.narrow(domains, self.workspace)
            || !self.demands.iter().all(|it| is_met(it, domains))
        {
            return false;
        }
        let open = (0..count).filter(|&position| !domains[position].is_power_of_two());
        let Some(position) = open.min_by_key(|&position| domains[position].count_ones()) else {
            self.found.extend_from_slice(domains);
            self.used.iter_mut().zip(domains).for_each(|(used, digit)| *used |= *digit);
            return true;
        };
        // Digits that are still in doubt come first, so that one way settles many.
        let (digits, used) = (domains[position], self.used[position]);
        bits(digits & !used).chain(bits(digits & used)).any(|bit| {
            self.stack.truncate(top + count);
            self.stack.extend_from_within(top..);
            self.stack[top + count + position] = 1 << bit;
            self.descend(top + count)
        })
    }
}

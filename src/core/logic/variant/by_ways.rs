//! Steps that go through the ways to fill a cage, a line, or what the rule of 45 leaves over.

use super::by_candidates::{FEW_CELLS, offer_required};
use super::constraint::{Constraint, Domain, Form, Source};
use super::links::RuleLinks;
use super::memo::Look;
use super::ways::{Demand, Ways};
use crate::core::cells::CellSet;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search};
use crate::core::{Digit, DigitSet};

/// The most open cells that a person follows the rule of 45 through, or sets against a cell outside.
const MANY_CELLS: usize = 7;

pub fn cage_combinations(grid: &Grid, search: &mut Search) -> Flow {
    with_few_combinations(grid).filter(|it| it.is_cage()).try_for_each(|it| offer_unused(grid, search, it))
}

pub fn line_combinations(grid: &Grid, search: &mut Search) -> Flow {
    with_few_combinations(grid).filter(|it| !it.is_cage()).try_for_each(|it| offer_unused(grid, search, it))
}

fn with_few_combinations(grid: &Grid) -> impl Iterator<Item = &Constraint> {
    grid.stated().iter().filter(|it| it.sets().is_some() && it.open_count(grid) <= FEW_CELLS)
}

pub fn ways_to_fill(grid: &Grid, search: &mut Search) -> Flow {
    examine(grid, search, grid.stated().iter())
}

/// Two or three cells that are left over from one house.
pub fn innies_and_outies(grid: &Grid, search: &mut Search) -> Flow {
    examine(grid, search, remainders(grid).filter(|it| it.is_simple_remainder(grid)))
}

pub fn rule_of_45(grid: &Grid, search: &mut Search) -> Flow {
    let is_short = |it: &&Constraint| it.open_count(grid) <= FEW_CELLS && !it.is_simple_remainder(grid);
    examine(grid, search, remainders(grid).filter(is_short))
}

pub fn long_rule_of_45(grid: &Grid, search: &mut Search) -> Flow {
    let is_long = |it: &&Constraint| (FEW_CELLS + 1..=MANY_CELLS).contains(&it.open_count(grid));
    examine(grid, search, remainders(grid).filter(is_long))
}

pub fn leftovers(grid: &Grid, search: &mut Search) -> Flow {
    examine(grid, search, grid.derived().iter().filter(|it| matches!(it.source, Source::Leftovers { .. })))
}

fn remainders(grid: &Grid) -> impl Iterator<Item = &Constraint> + Clone {
    grid.derived().iter().filter(|it| matches!(it.source, Source::Houses { .. }))
}

/// Offers what the constraints cannot use, and then what follows from the digits that they must hold.
fn examine<'a>(grid: &Grid, search: &mut Search, constraints: impl Iterator<Item = &'a Constraint>) -> Flow {
    let mut constraints: Vec<(usize, &Constraint)> =
        constraints.map(|it| (it.open_count(grid), it)).collect();
    search.spend(grid.derived().len())?;
    constraints.retain(|&(open, _)| open > 0);
    constraints.sort_by_key(|&(open, _)| open);
    constraints.iter().try_for_each(|(_, it)| offer_unused(grid, search, it))?;
    constraints.iter().try_for_each(|(_, it)| offer_required(grid, search, it))
}

fn offer_unused(grid: &Grid, search: &mut Search, constraint: &Constraint) -> Flow {
    let lost = search.ruled_out(grid, constraint, Look::Ways)?;
    if lost.is_empty() {
        return Ok(());
    }
    let mut left = grid.marks(constraint.open_cells(grid), grid.digits());
    left.retain(|mark| !lost.contains(mark));
    let effect = match left[..] {
        [mark] if constraint.open_count(grid) == 1 => Effect::place(mark),
        _ => Effect::remove(lost.clone()),
    };
    search.offer(grid, effect, || constraint.explain(grid, Look::Ways, &lost))
}

/// A digit whose places in a house all lie in a constraint.
#[derive(Clone, Copy)]
pub(super) struct Confined {
    pub house: usize,
    pub digit: Digit,
    pub demand: Demand,
}

/// A rule keeps only the ways that hold the digits which houses confine to it.
pub fn confined_digit(grid: &Grid, search: &mut Search) -> Flow {
    for constraint in in_view(grid) {
        let lost = search.ruled_out(grid, constraint, Look::Confined)?;
        search.offer(grid, Effect::remove(lost.clone()), || constraint.explain_confined(grid, &lost))?;
    }
    Ok(())
}

/// A candidate that would leave a rule no way to be filled.
pub fn blocked_rule(grid: &Grid, search: &mut Search) -> Flow {
    let links = RuleLinks::of(grid, search)?;
    for constraint in in_view(grid).filter(|it| it.open_count(grid) <= MANY_CELLS) {
        let domains = constraint.domains(grid);
        let mut ways = Ways::new(constraint, &[], &mut search.memo.workspace);
        let (mut left, mut lost, threats) = (domains.clone(), Vec::new(), constraint.threats(grid, &links));
        for threat in threats.chunk_by(|one, other| one.by == other.by) {
            left.copy_from_slice(&domains);
            threat.iter().for_each(|it| left[it.position] &= !it.digits);
            // The loss of one candidate blocks only a constraint that has a single.
            if threat.len() > 1 && !ways.exists(&left) {
                lost.push(threat[0].by);
            }
        }
        search.spend_on_constraints()?;
        search.spend(3 * threats.len())?;
        search.offer(grid, Effect::remove(lost.clone()), || {
            let taken =
                |it: &Threat| grid.marks([constraint.cells[it.position]], DigitSet::from_bits(it.digits));
            let taken: Vec<Candidate> =
                threats.iter().filter(|it| it.by == lost[0]).flat_map(taken).collect();
            constraint.explain_blocked(grid, &lost, &taken)
        })?;
    }
    Ok(())
}

/// The rules with two or more open cells, and the short remainders of the rule of 45.
fn in_view(grid: &Grid) -> impl Iterator<Item = &Constraint> {
    let stated = grid.stated().iter().filter(|it| it.open_count(grid) > 1);
    stated.chain(remainders(grid).filter(|it| (2..=FEW_CELLS).contains(&it.open_count(grid))))
}

/// Digits that a candidate outside a constraint would take from one of its cells.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Threat {
    by: Candidate,
    position: usize,
    digits: Domain,
}

impl Constraint {
    fn is_simple_remainder(&self, grid: &Grid) -> bool {
        let (Source::Houses { houses, .. }, Form::Sum(total)) = (&self.source, &self.form) else {
            return false;
        };
        let has_one_side = || total.terms.iter().all(|term| term.weight > 0);
        houses.len() == 1 && self.open_count(grid) <= if has_one_side() { 3 } else { 2 }
    }

    pub(super) fn confined_digits(&self, grid: &Grid) -> Vec<Confined> {
        let mut houses: Vec<(usize, u32)> = Vec::new();
        for slot in self.open_cells(grid).flat_map(|cell| &grid.tables.slots[cell]) {
            match houses.iter_mut().find(|(house, _)| *house == slot.house) {
                Some((_, inside)) => *inside |= 1 << slot.place,
                None => houses.push((slot.house, 1 << slot.place)),
            }
        }
        // A house whose open cells are all the constraint's own tells it nothing.
        houses.retain(|&(house, inside)| {
            (2..grid.empty_count_in(house)).contains(&(inside.count_ones() as usize))
        });
        let mut confined = Vec::new();
        for (house, inside) in houses {
            let is_confined =
                |&digit: &Digit| grid.places(house, digit) != 0 && grid.places(house, digit) & !inside == 0;
            for digit in grid.digits().iter().filter(is_confined) {
                let positions = grid.holders(house, digit).filter_map(|cell| self.position_of(cell));
                let places = positions.fold(0, |set, position| set | 1 << position);
                confined.push(Confined {
                    house,
                    digit,
                    demand: Demand { digit: DigitSet::from(digit).bits(), places },
                });
            }
        }
        confined
    }

    pub(super) fn position_of(&self, cell: usize) -> Option<usize> {
        self.cells.iter().position(|&own| own == cell)
    }

    /// In order, so that those of one candidate are together.
    fn threats(&self, grid: &Grid, links: &RuleLinks) -> Vec<Threat> {
        let mut threats = Vec::new();
        let own: CellSet = self.cells.iter().copied().collect();
        for (position, &cell) in self.cells.iter().enumerate() {
            for digit in grid.candidates(cell) {
                let peers =
                    grid.tables.peers[cell].iter().filter(|&&peer| grid.candidates(peer).contains(digit));
                let by_peers = peers.map(|&cell| Candidate { cell, digit });
                let by_links = links.from(Candidate { cell, digit }).iter().map(|link| link.other);
                let digits = DigitSet::from(digit).bits();
                let outside = by_peers.chain(by_links).filter(|by| !own.contains(by.cell));
                threats.extend(outside.map(|by| Threat { by, position, digits }));
            }
        }
        threats.sort_unstable();
        threats
    }
}

//! What only counting shows.
//!
//! If 13 cells of a house have 12 digits between them, the board has no solution. Clause learning
//! cannot count, and would try every way of placing the 12: the pigeonhole principle has no short proof
//! by resolution. But cells and digits must pair off, as pigeons and holes, and by Hall's theorem the
//! search for a perfect matching either finds one or ends at such a crowd of cells. The same goes for
//! the rows and the columns of one digit.
//!
//! If 12 cells have 12 digits, the other cells lose those. That is Régin's filter, which is applied
//! here to what holds without any decision. It lays bare the crowds that are one step further on.

use super::trail::{Literal, Trail};
use crate::core::Shape;
use crate::core::cells::bits;
use crate::core::rules::Layout;

/// With fewer pigeons than this, learning comes to the same result about as fast by itself.
const FEWEST_PIGEONS: u32 = 6;
/// Dead ends before the first check, and between two at most. A check costs about as much as a few.
const FIRST_INTERVAL: u64 = 32;
const LONGEST_INTERVAL: u64 = 512;

/// One bit for each pigeon, or for each hole.
type Set = u32;

/// A cell with its candidates, or a digit in a row with its places: each with the hole that it takes.
type Pigeon = Vec<(Literal, usize)>;

/// The pigeon in each hole.
type Matching = [Option<usize>; Shape::MAX_SIZE];

/// Some pigeons, and all the holes that are open to them, which are one too few.
struct Crowd {
    pigeons: Set,
    holes: Set,
}

pub(super) enum Finding {
    /// True literals that cannot all hold, and the earliest level at which they did.
    Conflict { level: usize, causes: Vec<Literal> },
    /// Literals that hold without any decision.
    Facts(Vec<Literal>),
}

pub(super) struct MatchingCheck {
    /// The pigeons of each house and of each digit. Most searches end before these are needed.
    flocks: Option<Vec<Vec<Pigeon>>>,
    interval: u64,
    /// The count of dead ends at which to check next.
    due: u64,
    /// How many facts the trail had when the filter last ran.
    filtered: Option<usize>,
}

impl MatchingCheck {
    pub fn new() -> MatchingCheck {
        MatchingCheck { flocks: None, interval: FIRST_INTERVAL, due: FIRST_INTERVAL, filtered: None }
    }

    /// Checks often while that finds something, and ever more seldom while it does not.
    pub fn run_if_due(&mut self, trail: &Trail, layout: &Layout, dead_ends: u64) -> Option<Finding> {
        if dead_ends < self.due {
            return None;
        }
        let flocks = self.flocks.get_or_insert_with(|| flocks(trail, layout));
        if self.filtered.replace(trail.fact_count()) != Some(trail.fact_count()) {
            let facts: Vec<Literal> = flocks.iter().flat_map(|flock| filter(flock, trail)).collect();
            if !facts.is_empty() {
                return Some(Finding::Facts(facts));
            }
        }
        let found = flocks.iter().filter_map(|flock| conflict(flock, trail)).min_by_key(|&(level, _)| level);
        self.interval = if found.is_some() { 1 } else { LONGEST_INTERVAL.min(2 * self.interval) };
        self.due = dead_ends + self.interval;
        found.map(|(level, causes)| Finding::Conflict { level, causes })
    }
}

fn flocks(trail: &Trail, layout: &Layout) -> Vec<Vec<Pigeon>> {
    let size = layout.shape.size();
    let mut by_cell = vec![Pigeon::new(); size * size];
    let mut by_digit = vec![vec![Pigeon::new(); size]; size];
    for (variable, &(cell, value)) in trail.candidates.iter().enumerate() {
        let (literal, digit) = (Literal::new(variable, true), usize::from(value) - 1);
        by_cell[cell].push((literal, digit));
        by_digit[digit][cell / size].push((literal, cell % size));
    }
    let house = |house| layout.cells(house).map(|cell| by_cell[cell].clone()).collect();
    let mut flocks: Vec<Vec<Pigeon>> = (0..layout.houses.len()).map(house).chain(by_digit).collect();
    // What was placed before the search began has no candidates.
    flocks.iter_mut().for_each(|flock| flock.retain(|pigeon| !pigeon.is_empty()));
    flocks
}

/// The holes that were open to each pigeon at a level of the trail.
fn open_holes(flock: &[Pigeon], trail: &Trail, level: usize) -> Vec<Set> {
    let is_open =
        |(literal, _): &&(Literal, usize)| !trail.is_false(*literal) || trail.level_of(*literal) > level;
    flock
        .iter()
        .map(|pigeon| pigeon.iter().filter(is_open).fold(0, |set, (_, hole)| set | 1 << hole))
        .collect()
}

/// Later decisions hide a large crowd behind a small one, so it looks for the earliest.
fn conflict(flock: &[Pigeon], trail: &Trail) -> Option<(usize, Vec<Literal>)> {
    let crowd_at = |level: usize| matching(&open_holes(flock, trail, level)).err();
    crowd_at(trail.level())?;
    let levels: Vec<usize> = (0..trail.level()).collect();
    let level = levels.partition_point(|&level| crowd_at(level).is_none());
    let Crowd { pigeons, holes } = crowd_at(level).filter(|it| it.pigeons.count_ones() >= FEWEST_PIGEONS)?;
    let ways_out = bits(pigeons).flat_map(|pigeon| &flock[pigeon]).filter(|(_, hole)| holes & 1 << hole == 0);
    Some((level, ways_out.map(|&(literal, _)| !literal).collect()))
}

/// Denies each pigeon the holes that a large set of others needs.
fn filter(flock: &[Pigeon], trail: &Trail) -> Vec<Literal> {
    let lost = needed_by_others(&open_holes(flock, trail, 0), FEWEST_PIGEONS);
    let denials = |(pigeon, lost): (&Pigeon, Set)| -> Vec<Literal> {
        pigeon.iter().filter(|(_, hole)| lost & 1 << hole != 0).map(|&(literal, _)| !literal).collect()
    };
    flock.iter().zip(lost).flat_map(denials).collect()
}

/// For each pigeon, the open holes that it has in no perfect matching. It leaves out those that a
/// naked or a hidden subset of fewer than `fewest` explains.
fn needed_by_others(open_holes: &[Set], fewest: u32) -> Vec<Set> {
    let mut lost = vec![0; open_holes.len()];
    let Ok(owners) = matching(open_holes) else { return lost };
    // A pigeon that takes a hole drives its owner to another. This is Warshall's closure of that.
    let mut reach = owners.map(|owner| owner.map_or(0, |owner| open_holes[owner]));
    for via in 0..reach.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|holes| **holes & 1 << via != 0).for_each(|holes| *holes |= onward);
    }
    for (own, pigeon) in owners.iter().enumerate().filter_map(|(hole, owner)| Some((hole, (*owner)?))) {
        // The move works only if the last pigeon to be driven out can have the hole that was left.
        let leads_back = |holes: &Set| holes & 1 << own != 0;
        if reach.iter().filter(|holes| leads_back(holes)).count() as u32 >= fewest {
            let is_lost = |&hole: &usize| !leads_back(&reach[hole]) && reach[hole].count_ones() >= fewest;
            lost[pigeon] = bits(open_holes[pigeon]).filter(is_lost).fold(0, |set, hole| set | 1 << hole);
        }
    }
    lost
}

/// A hole for each pigeon, by Kuhn's algorithm.
fn matching(open_holes: &[Set]) -> Result<Matching, Crowd> {
    let mut owners = Matching::default();
    for pigeon in 0..open_holes.len() {
        let mut tried = 0;
        if !settle(pigeon, open_holes, &mut owners, &mut tried) {
            let pigeons =
                bits(tried).filter_map(|hole| owners[hole]).fold(1 << pigeon, |set, it| set | 1 << it);
            return Err(Crowd { pigeons, holes: tried });
        }
    }
    Ok(owners)
}

/// Finds a hole for a pigeon, and moves others on to make room: an augmenting path.
fn settle(pigeon: usize, open_holes: &[Set], owners: &mut Matching, tried: &mut Set) -> bool {
    let untried = open_holes[pigeon] & !*tried;
    *tried |= untried;
    let found = bits(untried).find(|&hole| owners[hole].is_none()).or_else(|| {
        bits(untried).find(|&hole| owners[hole].is_some_and(|owner| settle(owner, open_holes, owners, tried)))
    });
    found.inspect(|&hole| owners[hole] = Some(pigeon)).is_some()
}

#[cfg(test)]
mod tests;

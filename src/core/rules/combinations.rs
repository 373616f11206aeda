//! The sets of digits that could still make up a rule's total, as killer players list them.
//!
//! Each set that adds up is tried in the cells, so one that the cells' candidates cannot take is left out.
//! Nothing beyond the rule's own cells is deduced: that is the player's part.

use std::collections::BTreeSet;

use super::{Rule, Rules, Setting};
use crate::core::{Coord, Digit, DigitSet};

/// Ample for any cage of a 9×9, and little enough to spend on every frame.
const MOST_STEPS: u32 = 100_000;

/// One way in which a rule can be met: these cells add up to this total.
pub(super) struct Target {
    pub cells: Vec<Coord>,
    pub total: u32,
    /// The digits that other cells hold if it is met in this way, such as a sandwich's crusts.
    pub provided: Vec<(Coord, u32)>,
}

impl Target {
    /// For a rule whose cells add up to its number, if it has one.
    pub fn of_number(rule: &Rule, _: &Setting) -> Vec<Target> {
        let target = |total| Target { cells: rule.cells().to_vec(), total, provided: Vec::new() };
        rule.number().map(target).into_iter().collect()
    }
}

/// Digits that add up to a total, lowest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Combination {
    pub total: u32,
    pub digits: Vec<Digit>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TooManyCombinations;

impl Rules {
    /// What could still make up a rule's total. `None` for a rule that has no total.
    ///
    /// `digits_at` gives a cell's digit or else its candidates.
    pub(crate) fn combinations(
        &self,
        rule: &Rule,
        digits_at: &dyn Fn(Coord) -> DigitSet,
    ) -> Option<Result<BTreeSet<Combination>, TooManyCombinations>> {
        let targets = self.targets(rule);
        let mut search = Search { found: BTreeSet::new(), steps_left: MOST_STEPS };
        for target in &targets {
            if let Some(cells) = Cells::of(self, target, digits_at) {
                search.choose(&cells, &mut Vec::new(), cells.total);
            }
        }
        let found = if search.steps_left == 0 { Err(TooManyCombinations) } else { Ok(search.found) };
        (!targets.is_empty()).then_some(found)
    }

    /// The cells and the total of each rule that fixes what its cells add up to.
    pub(crate) fn fixed_totals(&self) -> impl Iterator<Item = (Vec<Coord>, u32)> {
        let only = |rule| <[Target; 1]>::try_from(self.targets(rule)).ok();
        let fixed = self.extras().iter().filter_map(only).filter(|[target]| target.provided.is_empty());
        fixed.map(|[target]| (target.cells, target.total))
    }

    fn targets(&self, rule: &Rule) -> Vec<Target> {
        (rule.kind().targets)(rule, &Setting::new(self.shape, self.extras()))
    }
}

/// A target's cells, with what each can hold and which must differ.
struct Cells {
    places: Vec<Coord>,
    options: Vec<DigitSet>,
    /// For each cell, the earlier ones that it must differ from.
    peers: Vec<Vec<usize>>,
    total: u32,
}

impl Cells {
    /// `None` if the digits that the target depends on cannot be placed.
    fn of(rules: &Rules, target: &Target, digits_at: &dyn Fn(Coord) -> DigitSet) -> Option<Cells> {
        let (layout, index) = (rules.common_layout(), |cell| rules.shape.index_of(cell));
        let must_differ = |one: Coord, other: Coord| layout.peer_set(index(one)).contains(index(other));
        let mut places = target.cells.clone();
        places.sort_by_cached_key(|&cell| digits_at(cell).len());
        let mut options: Vec<DigitSet> = places.iter().copied().map(digits_at).collect();
        for &(cell, value) in &target.provided {
            let digit = digits_at(cell).iter().find(|digit| u32::from(digit.get()) == value)?;
            let seen = places.iter().zip(&mut options).filter(|(place, _)| must_differ(cell, **place));
            for (_, options) in seen {
                options.remove(digit);
            }
        }
        let earlier = |at: usize| (0..at).filter(|&other| must_differ(places[at], places[other])).collect();
        let peers = (0..places.len()).map(earlier).collect();
        Some(Cells { places, options, peers, total: target.total })
    }

    fn are_all_different(&self) -> bool {
        self.peers.iter().enumerate().all(|(at, peers)| peers.len() == at)
    }
}

struct Search {
    found: BTreeSet<Combination>,
    steps_left: u32,
}

impl Search {
    fn take_step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }

    /// Goes on from some rising digits in every way that adds `missing` more.
    fn choose(&mut self, cells: &Cells, digits: &mut Vec<Digit>, missing: u32) {
        let left = (cells.places.len() - digits.len()) as u32;
        if left == 0 {
            let combination = Combination { total: cells.total, digits: digits.clone() };
            if missing == 0 && !self.found.contains(&combination) && self.fits(cells, digits, 0) {
                self.found.insert(combination);
            }
            return;
        }
        let usable = cells.options.iter().fold(DigitSet::EMPTY, |all, &options| all | options);
        let highest = usable.iter().last().map_or(0, |digit| u32::from(digit.get()));
        let lowest = digits.last().map_or(0, |last| last.get() + u8::from(cells.are_all_different()));
        for digit in usable.iter().filter(|digit| digit.get() >= lowest) {
            let value = u32::from(digit.get());
            if value * left <= missing && missing <= value + highest * (left - 1) && self.take_step() {
                digits.push(digit);
                self.choose(cells, digits, missing - value);
                digits.pop();
            }
        }
    }

    /// Whether the digits from `at` on can go in the cells from `at` on. Those before it are placed.
    fn fits(&mut self, cells: &Cells, digits: &[Digit], at: usize) -> bool {
        if at == digits.len() {
            return true;
        }
        let same_cell = cells.places[..at].iter().position(|&place| place == cells.places[at]);
        let unplaced: DigitSet = digits[at..].iter().copied().collect();
        (unplaced & cells.options[at]).iter().any(|digit| {
            let is_allowed = cells.peers[at].iter().all(|&peer| digits[peer] != digit)
                && same_cell.is_none_or(|earlier| digits[earlier] == digit);
            let mut placed = digits.to_vec();
            placed.swap(at, at + digits[at..].iter().take_while(|&&other| other != digit).count());
            is_allowed && self.take_step() && self.fits(cells, &placed, at + 1)
        })
    }
}

#[cfg(test)]
mod tests;

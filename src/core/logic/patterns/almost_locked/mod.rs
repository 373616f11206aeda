//! Almost locked sets (ALS): N cells of a house with N + 1 digits between them.
//!
//! A set that loses any one digit must hold all the others. `xz` joins two sets, `chain` three or more, and
//! `blossom` several around one cell.

pub mod blossom;
pub mod chain;
pub mod xz;

use std::collections::HashSet;

use crate::core::cells::{CellSet, Places, bits};
use crate::core::logic::{Candidate, FirstLink, Flow, Grid, Premise, Search, Stop, Term};
use crate::core::{Digit, DigitSet};

const SPARE_DIGIT: &str = "Each has one more digit than cells, so if it loses one, it holds all the rest.";

/// The most cells in a set. It leaves out none on a 9x9.
pub const LARGEST: usize = 8;
/// Every two sets are compared, so a large board keeps only its smallest.
const MOST_SETS: usize = 3_000;

/// Some cells of a house, and their candidates between them.
#[derive(Clone, Copy, Default)]
pub(super) struct CellGroup {
    pub places: Places,
    pub digits: DigitSet,
}

impl CellGroup {
    pub fn size(self) -> usize {
        self.places.count_ones() as usize
    }
}

impl Grid {
    /// Visits each choice of up to `largest` empty cells `among` a house's with up to `widest` digits.
    pub(super) fn cell_groups(
        &self,
        (house, among): (usize, Places),
        (largest, widest): (usize, usize),
        search: &mut Search,
        mut visit: impl FnMut(CellGroup),
    ) -> Flow {
        let candidates = |place| self.candidates(self.cell(house, place));
        let usable = bits(among).take_while(|&place| place < self.size());
        let usable = usable.filter(|&place| (1..=widest).contains(&candidates(place).len()));
        let mut waiting = vec![(CellGroup::default(), usable.map(|place| 1 << place).sum::<Places>())];
        search.spend(self.size())?;
        while let Some((group, open)) = waiting.pop() {
            search.spend(1 + open.count_ones() as usize)?;
            for place in bits(open) {
                let digits = group.digits | candidates(place);
                let wider = CellGroup { places: group.places | 1 << place, digits };
                if digits.len() <= widest {
                    visit(wider);
                    waiting.extend((wider.size() < largest).then_some((wider, open & ((1 << place) - 1))));
                }
            }
        }
        Ok(())
    }
}

/// One digit of a set.
struct SetDigit {
    holders: CellSet,
    /// The cells that lose the digit if the set holds it.
    targets: CellSet,
}

pub(in crate::core::logic) struct AlmostLockedSet {
    house: usize,
    pub size: usize,
    pub cells: CellSet,
    digits: DigitSet,
    /// The digits that have any targets.
    pub with_targets: DigitSet,
    /// In the order of `digits`.
    parts: Vec<SetDigit>,
}

impl AlmostLockedSet {
    fn new(grid: &Grid, house: usize, group: CellGroup, by_digit: &[CellSet]) -> AlmostLockedSet {
        let cells: CellSet = grid.cells_at(house, group.places).collect();
        let part = |digit: Digit| {
            let holders = || grid.cells_at(house, group.places & grid.places(house, digit));
            SetDigit {
                holders: holders().collect(),
                targets: grid.seeing_all(holders()) & by_digit[digit.index()],
            }
        };
        let parts: Vec<SetDigit> = group.digits.iter().map(part).collect();
        let with_targets = group.digits.iter().zip(&parts).filter(|(_, part)| !part.targets.is_empty());
        let with_targets = with_targets.map(|(digit, _)| digit).collect();
        AlmostLockedSet { house, size: group.size(), cells, digits: group.digits, with_targets, parts }
    }

    fn part(&self, digit: Digit) -> &SetDigit {
        &self.parts[(self.digits.bits() & (DigitSet::from(digit).bits() - 1)).count_ones() as usize]
    }

    /// The restricted common digits: those of both sets that only one of them can take.
    fn restricted(&self, other: &AlmostLockedSet) -> DigitSet {
        let is_seen = |&digit: &Digit| (other.part(digit).holders - self.part(digit).targets).is_empty();
        (self.with_targets & other.with_targets).iter().filter(is_seen).collect()
    }

    /// What goes if each of `digits` that both sets have is in one or the other.
    fn common_targets(&self, other: &AlmostLockedSet, digits: DigitSet) -> Vec<Candidate> {
        let mut marks = Vec::new();
        for digit in digits & self.with_targets & other.with_targets {
            let targets = self.part(digit).targets & other.part(digit).targets;
            if !targets.is_empty() {
                marks.extend(targets.iter().map(|cell| Candidate { cell, digit }));
            }
        }
        marks
    }

    fn name(&self, grid: &Grid) -> String {
        grid.name_with_candidates(self.cells.iter())
    }

    fn premises(&self) -> impl Iterator<Item = Premise> + use<> {
        self.cells.iter().map(Premise::Cell)
    }

    fn marks(&self, grid: &Grid) -> Vec<Candidate> {
        grid.marks(self.cells.iter(), self.digits)
    }
}

/// Smallest first. It stops at half the work that is left, to leave some for using them.
pub(in crate::core::logic) fn sets(
    grid: &Grid,
    largest: usize,
    search: &mut Search,
) -> Result<Vec<AlmostLockedSet>, Stop> {
    let (by_digit, reserve) = (grid.holders_by_digit(), search.work / 2);
    let (mut sets, mut seen) = (Vec::new(), HashSet::new());
    for size in 1..=largest.min(grid.size() - 1) {
        for house in grid.houses().filter(|&house| grid.empty_count_in(house) > size) {
            let mut found = Vec::new();
            grid.cell_groups((house, Places::MAX), (size, size + 1), search, |group| {
                if group.size() == size && group.digits.len() > size && sets.len() + found.len() < MOST_SETS {
                    found.push(group);
                }
            })?;
            search.spend(found.len() * 5 * size * (size + 2))?;
            let found = found.into_iter().map(|group| AlmostLockedSet::new(grid, house, group, &by_digit));
            sets.extend(found.filter(|set| seen.insert(set.cells)));
            if sets.len() >= MOST_SETS || search.work < reserve {
                return Ok(sets);
            }
        }
    }
    Ok(sets)
}

/// Those of a given size, from items that are in order of size.
fn of_size<T>(items: &[T], size: usize, size_of: impl Fn(&T) -> usize) -> &[T] {
    let rest = &items[items.partition_point(|item| size_of(item) < size)..];
    &rest[..rest.partition_point(|item| size_of(item) == size)]
}

/// What an explanation calls the set at a place in its list.
fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// `digits` has what the first set lacks, what each set passes on, and what the last then holds.
fn chain_in_eureka(grid: &Grid, sets: &[&AlmostLockedSet], digits: &[DigitSet]) -> String {
    let sides = |(set, digits): (&&AlmostLockedSet, &[DigitSet])| {
        [0, 1].map(|side| Term::new(digits[side], set.cells.iter()))
    };
    grid.eureka(&sets.iter().zip(digits.windows(2)).flat_map(sides).collect::<Vec<_>>(), FirstLink::Strong)
}

#[cfg(test)]
mod tests {
    use crate::core::logic::tests::{all_steps, position};

    #[test]
    fn the_smallest_two_sets_come_first() {
        assert_eq!(
            all_steps("als-xz", &position())[0].text(),
            "Set A is r7c6 (6, 8). Set B is r7c8 and r8c7 (4, 6, 8). Each has one more digit than cells, so if \
             it loses one, it holds all the rest. Every 8 of A sees every 8 of B, so one set loses 8, and holds \
             6. r8c4 sees every 6 of both, so it cannot be 6. Remove 6 from r8c4."
        );
    }

    #[test]
    fn the_smallest_wing_is_three_cells() {
        let step = &all_steps("als-xy-wing", &position())[0];
        assert_eq!((step.why.pattern.len(), step.why.accent.len()), (2, 4));
        assert_eq!(step.effect, "Remove 6 from r8c4.");
    }
}

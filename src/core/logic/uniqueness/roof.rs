//! The roof: the cells whose extra candidates keep a deadly pattern from arising.

use crate::core::cells::Places;
use crate::core::logic::{Candidate, Grid, Search, Stop, choose};
use crate::core::{DigitSet, Shape};

/// At least one of the cells holds one of the extras, so together they act as a single cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Roof {
    pub cells: Vec<usize>,
    pub extras: DigitSet,
}

/// Digits that are used up by a roof and some other cells of its house.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    pub house: usize,
    pub partners: Places,
    pub digits: DigitSet,
}

/// The most digits to try in a subset. A large house has too many ways to choose more.
pub(super) fn largest_subset(grid: &Grid) -> usize {
    if grid.size() > 9 { 4 } else { 7 }
}

impl Roof {
    pub fn places(&self, grid: &Grid, house: usize) -> Places {
        let slots = self.cells.iter().flat_map(|&cell| &grid.tables.slots[cell]);
        slots.filter(|slot| slot.house == house).fold(0, |places, slot| places | 1 << slot.place)
    }

    /// The candidates that see the whole roof, if it has just one extra digit.
    pub fn cleared(&self, grid: &Grid) -> Vec<Candidate> {
        let clear = |digit| grid.marks(grid.seeing_all(self.cells.iter().copied()).iter(), digit);
        self.extras.single().map(clear).unwrap_or_default()
    }

    /// The naked sets of `count` digits that the extras make with other cells of a house.
    pub fn naked_sets(
        &self,
        grid: &Grid,
        search: &mut Search,
        house: usize,
        count: usize,
    ) -> Result<Vec<Subset>, Stop> {
        search.spend(count * grid.size())?;
        let mut sets = [0; Shape::MAX_SIZE];
        for (set, cell) in sets.iter_mut().zip(grid.cells_of(house)) {
            if grid.candidates(cell).len() > 1 && !self.cells.contains(&cell) {
                *set = (grid.candidates(cell) | self.extras).bits();
            }
        }
        let mut found = Vec::new();
        choose(&sets[..grid.size()], count - 1, count, &mut |partners, digits| {
            let digits = DigitSet::from_bits(digits);
            if digits.len() == count {
                found.push(Subset { house, partners, digits });
            }
            search.spend(grid.size())
        })?;
        Ok(found)
    }

    /// What a naked set removes. A rating looks no further than the set's own house.
    pub fn cleared_by(&self, grid: &Grid, search: &Search, set: Subset) -> Vec<Candidate> {
        let mut others = grid.seeing_all(set.cells(grid).chain(self.cells.iter().copied()));
        if search.is_rating() {
            others = others & grid.tables.members[set.house];
        }
        grid.marks(others.iter(), set.digits)
    }
}

impl Subset {
    pub fn cells(self, grid: &Grid) -> impl Iterator<Item = usize> + Clone {
        grid.cells_at(self.house, self.partners)
    }

    /// The candidates that the partners have between them.
    pub fn covered(self, grid: &Grid) -> DigitSet {
        self.cells(grid).fold(DigitSet::EMPTY, |digits, cell| digits | grid.candidates(cell))
    }

    /// Goes on from a sentence which says that the roof holds one of its extras.
    pub fn describe_naked(self, grid: &Grid) -> String {
        format!(
            "That cell and {} then use up {} {}, so no other cell that sees them all can hold one.",
            grid.name_with_candidates(self.cells(grid)),
            grid.name_digits(self.digits, "and"),
            grid.in_house(self.house),
        )
    }
}

//! The bivalue universal grave: two candidates in every cell, two places for every digit.
//!
//! Given one solution of such a grid, take the other candidate in every cell. Each digit then moves
//! to its other place in each house, so that is a solution too. The argument is made house by house,
//! so it holds however many houses a cell has, as long as every diagonal that binds is counted.

use super::roof::{Roof, largest_subset};
use crate::core::DigitSet;
use crate::core::cells::Places;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital, list};

const TYPE_1_TENTHS: u8 = 56;
const OTHER_TENTHS: u8 = 57;
const LARGEST_SET: usize = 6;

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    // While no diagonal is a house, the second solution might break the one that the first keeps.
    if grid.undecided || !grid.tables.layout.has_only_houses() || search.ceiling.tenths() < TYPE_1_TENTHS {
        return Ok(());
    }
    search.spend(grid.values().len())?;
    let Some(bug) = NearBug::of(grid) else { return Ok(()) };
    if let [cell] = bug.roof.cells[..] {
        let remove = grid.marks([cell], grid.digits() - bug.roof.extras);
        return search.offer(grid, Effect::remove(remove).worth(TYPE_1_TENTHS), || {
            bug.explain(1, &format!("so {}, and its other candidates can go.", bug.describe_escape()))
        });
    }
    search.offer_with_targets(
        grid,
        Effect::remove(bug.roof.cleared(grid)).worth(OTHER_TENTHS),
        |remove| {
            bug.explain(
                2,
                &format!(
                    "so {}. {}",
                    bug.describe_escape(),
                    grid.targets_see(remove, |_| "each of those".to_owned())
                ),
            )
        },
    )?;
    bug.locked_digit(search)?;
    bug.naked_sets(search)
}

/// A grid that would be a BUG without a few surplus candidates.
struct NearBug<'a> {
    grid: &'a Grid,
    /// For each cell.
    surplus: Vec<DigitSet>,
    roof: Roof,
}

impl NearBug<'_> {
    fn of(grid: &Grid) -> Option<NearBug<'_>> {
        let is_even = |places: Places| matches!(places.count_ones(), 0 | 2);
        let places_with = |house: usize, test: &dyn Fn(usize) -> bool| -> Places {
            grid.cells_of(house).enumerate().map(|(place, cell)| Places::from(test(cell)) << place).sum()
        };
        let mut surplus = vec![DigitSet::EMPTY; grid.values().len()];
        for house in grid.houses() {
            let crowded = places_with(house, &|cell| grid.candidates(cell).len() > 2);
            for digit in grid.digits().iter().filter(|&digit| !is_even(grid.places(house, digit))) {
                let suspects = grid.places(house, digit) & crowded;
                let place = suspects.checked_ilog2()?;
                if suspects.is_power_of_two() {
                    surplus[grid.cell(house, place as usize)].insert(digit);
                }
            }
        }
        let rest = |cell: usize| grid.candidates(cell) - surplus[cell];
        let is_paired = |house: usize| {
            grid.digits().iter().all(|digit| is_even(places_with(house, &|cell| rest(cell).contains(digit))))
        };
        if !grid.empty_cells().all(|cell| rest(cell).len() == 2) || !grid.houses().all(is_paired) {
            return None;
        }
        let roof = Roof {
            cells: grid.empty_cells().filter(|&cell| !surplus[cell].is_empty()).collect(),
            extras: surplus.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits),
        };
        (!roof.cells.is_empty()).then_some(NearBug { grid, surplus, roof })
    }

    /// Type 4: one of two cells holds a digit that they share, so the other holds its surplus.
    fn locked_digit(&self, search: &mut Search) -> Flow {
        let grid = self.grid;
        let [first, second] = self.roof.cells[..] else { return Ok(()) };
        let shared = (grid.candidates(first) & grid.candidates(second)) - self.roof.extras;
        let (Some(digit), Some(house)) = (shared.single(), grid.common_houses([first, second]).next()) else {
            return Ok(());
        };
        let lost = |cell: usize| grid.marks([cell], grid.digits() - self.surplus[cell] - shared);
        search.offer(grid, Effect::remove([lost(first), lost(second)].concat()).worth(OTHER_TENTHS), || {
            let (escape, within) = (self.describe_escape(), capital(&grid.in_house(house)));
            let ending = format!(
                "so {escape}. {within}, the {} goes in one of those two cells as well. That fills both, so they can hold nothing else.",
                grid.symbol(digit)
            );
            let mut why = self.explain(4, &ending);
            why.houses.push(grid.house(house));
            why
        })
    }

    /// Type 3.
    fn naked_sets(&self, search: &mut Search) -> Flow {
        let (grid, roof) = (self.grid, &self.roof);
        for house in grid.common_houses(&roof.cells).filter(|_| roof.extras.len() > 1) {
            for count in roof.extras.len()..=LARGEST_SET.min(largest_subset(grid)) {
                for set in roof.naked_sets(grid, search, house, count)? {
                    if search.is_rating() && set.covered(grid) != set.digits {
                        continue;
                    }
                    let effect = Effect::remove(roof.cleared_by(grid, search, set));
                    search.offer(grid, effect.worth(OTHER_TENTHS + count as u8 - 1), || {
                        let ending = format!("so {}. {}", self.describe_escape(), set.describe_naked(grid));
                        let mut why = self.explain(3, &ending);
                        why.houses.push(grid.house(house));
                        why.pattern.extend(grid.marks(set.cells(grid), set.digits));
                        why
                    })?;
                }
            }
        }
        Ok(())
    }

    /// `r1c1 or r1c2 is 5`, `r1c1 is 5 or r1c2 is 6`.
    fn describe_escape(&self) -> String {
        let (grid, cells) = (self.grid, self.roof.cells.iter().copied());
        match self.roof.extras.single() {
            Some(digit) => format!("{} is {}", grid.name_cells(cells, "or"), grid.symbol(digit)),
            None => {
                let tell =
                    |cell| format!("{} is {}", grid.coord(cell), grid.name_digits(self.surplus[cell], "or"));
                list(cells.map(tell), "or")
            }
        }
    }

    fn explain(&self, kind: u8, ending: &str) -> Why {
        let grid = self.grid;
        let cells = self.roof.cells.iter().copied();
        let (accent, pattern): (Vec<Candidate>, Vec<Candidate>) = grid
            .marks(cells, grid.digits())
            .iter()
            .partition(|mark| self.surplus[mark.cell].contains(mark.digit));
        Why {
            look: "how few cells have more than two candidates".to_owned(),
            part_names: Some(["two to a cell", "the way out"]),
            text: format!(
                "Imagine the grid without {} (players call this type {kind}). Every empty cell would have two candidates, and every candidate two \
                 places in each of its houses. Any solution could then swap to the other candidate in every cell, giving a second. \
                 There is only one, {ending}",
                grid.name_marks(&accent, "and"),
            ),
            pattern,
            accent,
            ..Why::default()
        }
    }
}

//! The junior exocet: two target cells that must repeat the digits of two base cells.
//!
//! The base is two cells of a box on one row, with three or four digits between them. Three columns cross
//! its band: the one through the third cell beside the base, and one in each other box. A digit of the base
//! stands in each of the three. If two houses hold all its places in them outside the band, one of the
//! three is inside the band, where only the targets can take it. Rows and columns may swap roles.

use super::bands::has_classic_boxes;
use crate::core::logic::{Effect, Flow, Grid, Search, Why, capital};
use crate::core::{Digit, DigitSet};

/// The grid as it is, or turned so that its columns read as rows.
#[derive(Clone, Copy)]
struct View<'a> {
    grid: &'a Grid,
    is_turned: bool,
}

impl View<'_> {
    fn cell(self, row: usize, column: usize) -> usize {
        if self.is_turned { 9 * column + row } else { 9 * row + column }
    }

    /// The rows are the first nine houses, and the columns come next.
    fn row_house(self, row: usize) -> usize {
        row + 9 * usize::from(self.is_turned)
    }

    fn column_house(self, column: usize) -> usize {
        column + 9 * usize::from(!self.is_turned)
    }

    /// The digit that a cell has, or those that it may get.
    fn digits_in(self, cell: usize) -> DigitSet {
        Digit::new(self.grid.values()[cell]).map_or(self.grid.candidates(cell), DigitSet::from)
    }
}

struct Exocet<'a> {
    view: View<'a>,
    row: usize,
    base: [usize; 2],
    digits: DigitSet,
    targets: [usize; 2],
    crossing_columns: [usize; 3],
}

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    for view in [false, true]
        .map(|is_turned| View { grid, is_turned })
        .into_iter()
        .filter(|_| has_classic_boxes(grid))
    {
        for (row, beside) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            search.spend(20)?;
            let base = [1, 2].map(|step| view.cell(row, beside / 3 * 3 + (beside + step) % 3));
            let digits = grid.candidates(base[0]) | grid.candidates(base[1]);
            if !(3..=4).contains(&digits.len()) || base.iter().any(|&cell| grid.candidates(cell).len() < 2) {
                continue;
            }
            let [near, far] = [1, 2].map(|step| targets(view, row, (beside / 3 + step) % 3, digits));
            for (&(one, first), &(other, second)) in
                near.iter().flat_map(|one| far.iter().map(move |other| (one, other)))
            {
                search.spend(100)?;
                let crossing_columns = [beside, first, second];
                Exocet { view, row, base, digits, targets: [one, other], crossing_columns }.offer(search)?;
            }
        }
    }
    Ok(())
}

/// Each cell of a box in the band that is the only one of its column there, off the base's row, to allow a
/// base digit. It comes with that column.
fn targets(view: View, row: usize, stack: usize, digits: DigitSet) -> Vec<(usize, usize)> {
    let target = |column: usize| {
        let cells = [1, 2].map(|step| view.cell(row / 3 * 3 + (row + step) % 3, column));
        let mut allowing = cells.into_iter().filter(|&cell| !(view.digits_in(cell) & digits).is_empty());
        let only =
            allowing.next().filter(|&cell| allowing.next().is_none() && view.grid.values()[cell] == 0)?;
        Some((only, column))
    };
    (3 * stack..3 * stack + 3).filter_map(target).collect()
}

/// Up to `most` houses that hold all of some cells.
fn cover(grid: &Grid, cells: &[usize], most: usize) -> Option<Vec<usize>> {
    let Some(&first) = cells.first() else { return Some(Vec::new()) };
    grid.tables.slots[first].iter().filter(|_| most > 0).find_map(|slot| {
        let rest: Vec<usize> =
            cells.iter().copied().filter(|&cell| !grid.tables.members[slot.house].contains(cell)).collect();
        Some([vec![slot.house], cover(grid, &rest, most - 1)?].concat())
    })
}

impl Exocet<'_> {
    fn offer(&self, search: &mut Search) -> Flow {
        let grid = self.view.grid;
        let Some(covers) =
            self.digits.iter().map(|digit| self.cover_outside_band(digit)).collect::<Option<Vec<_>>>()
        else {
            return Ok(());
        };
        let in_targets = grid.candidates(self.targets[0]) | grid.candidates(self.targets[1]);
        let remove = [
            grid.marks(self.targets, grid.digits() - self.digits),
            grid.marks(self.base, self.digits - in_targets),
        ];
        search.offer(grid, Effect::remove(remove.concat()).told_in(130), || self.explain(&covers))
    }

    fn cover_outside_band(&self, digit: Digit) -> Option<Vec<usize>> {
        let rows = (0..9).filter(|row| row / 3 != self.row / 3);
        let cells = rows.flat_map(|row| self.crossing_columns.map(|column| self.view.cell(row, column)));
        cover(
            self.view.grid,
            &cells.filter(|&cell| self.view.digits_in(cell).contains(digit)).collect::<Vec<_>>(),
            2,
        )
    }

    fn explain(&self, covers: &[Vec<usize>]) -> Why {
        let Exocet { view, digits, .. } = *self;
        let (grid, mut columns) = (view.grid, self.crossing_columns.map(|column| view.column_house(column)));
        columns.sort_unstable();
        let band = grid.name_houses((0..3).map(|step| view.row_house(self.row / 3 * 3 + step)));
        let [base, targets] = [self.base, self.targets]
            .map(|[one, other]| grid.name_cells([one.min(other), one.max(other)], "and"));
        let confined = |(digit, houses): (Digit, &Vec<usize>)| match houses[..] {
            [] => format!("{} nowhere", grid.symbol(digit)),
            _ => format!("{} only in {}", grid.symbol(digit), grid.name_houses(houses.iter().copied())),
        };
        let confined: Vec<String> = digits.iter().zip(covers).map(confined).collect();
        Why {
            look: format!("{base}, and where their digits can go in {}", grid.name_houses(columns)),
            houses: columns.map(|house| grid.house(house)).to_vec(),
            pattern: grid.marks(self.base, digits),
            accent: grid.marks(self.targets, digits),
            part_names: Some(["base", "targets"]),
            text: format!(
                "{base}, called the base, take two of {}. {} need three of each digit between them. Outside {band}, they \
                 have {}. Two houses can hold a digit only twice, so the third goes inside {band}. For a digit of the \
                 base, that must be in a cell that does not see the base, and only {targets} will do. So those two cells \
                 hold the same two digits as the base, and neither pair can hold a digit that the other lacks.",
                grid.name_digits(digits, "and"),
                capital(&grid.name_houses(columns)),
                confined.join("; "),
            ),
            ..Why::default()
        }
    }
}

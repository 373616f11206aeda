//! Fish: a digit that N base lines confine to N cover lines.
//!
//! N rows hold a digit N times. If all its places in them lie in N columns, those rows supply each of the
//! columns, whose other cells lose the digit. Rows and columns may swap roles. A fin is a place outside
//! the cover: either a fin is true or the fish is, so only cells that see every fin lose.

use super::fish_words::FoundFish;
use crate::core::cells::{CellSet, bits};
use crate::core::logic::{Flow, Grid, Search, choose, without_singles};
use crate::core::{Digit, Shape};

/// Lines are bits. A cell's place in a base line is the number of its cover line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fish {
    /// The house of base line 0, and of cover line 0.
    first: (usize, usize),
    base: u32,
    digit: Digit,
    cover: u32,
}

impl Fish {
    fn base_houses(self) -> impl Iterator<Item = usize> {
        bits(self.base).map(move |line| self.first.0 + line)
    }

    fn cover_houses(self) -> impl Iterator<Item = usize> {
        bits(self.cover).map(move |line| self.first.1 + line)
    }

    /// The digit's places in the base that lie on these crossing lines.
    fn in_base(self, grid: &Grid, lines: u32) -> impl Iterator<Item = usize> {
        self.base_houses().flat_map(move |house| grid.cells_at(house, grid.places(house, self.digit) & lines))
    }

    /// `None` if it removes nothing.
    fn found(self, grid: &Grid) -> Option<FoundFish> {
        let seeing_fins: CellSet = grid.seeing_all(self.in_base(grid, !self.cover));
        let outside = |house| grid.cells_at(house, grid.places(house, self.digit) & !self.base);
        let targets = self.cover_houses().flat_map(outside).filter(|&cell| seeing_fins.contains(cell));
        let mut remove = Some(grid.marks(targets, self.digit)).filter(|remove| !remove.is_empty())?;
        remove.sort_unstable();
        Some(FoundFish {
            digit: self.digit,
            base: self.base_houses().collect(),
            cover: self.cover_houses().collect(),
            fins: self.in_base(grid, !self.cover).collect(),
            remove,
        })
    }
}

/// Columns as the base, then rows.
fn directions(grid: &Grid) -> [(usize, usize); 2] {
    [(grid.size(), 0), (0, grid.size())]
}

/// The digit's places in each base line that has two or more.
fn lines(grid: &Grid, first: usize, digit: Digit) -> [u32; Shape::MAX_SIZE] {
    without_singles((0..grid.size()).map(|line| grid.places(first + line, digit)))
}

pub fn basic<const N: usize>(grid: &Grid, search: &mut Search) -> Flow {
    for first in directions(grid) {
        let mut found = Vec::new();
        for digit in grid.digits() {
            search.spend(N * grid.size())?;
            let unplaced = (0..grid.size()).filter(|&row| grid.places(row, digit) != 0).count();
            if unplaced >= if search.is_rating() { 2 * N } else { N + 1 } {
                choose(&lines(grid, first.0, digit)[..grid.size()], N, N, &mut |base, cover| {
                    if cover.count_ones() as usize == N {
                        found.push(Fish { first, base, digit, cover });
                    }
                    Flow::Ok(())
                })?;
            }
        }
        found.sort_unstable();
        found
            .into_iter()
            .filter_map(|fish| fish.found(grid))
            .try_for_each(|fish| fish.offer(grid, search))?;
    }
    Ok(())
}

/// Sashimi fish too, which would fall apart into singles without their fins.
pub fn finned<const N: usize>(grid: &Grid, search: &mut Search) -> Flow {
    for (first, box_lines) in directions(grid).into_iter().zip(grid.tables.box_reach) {
        // The fins and their target share a box, or a diagonal.
        let most_fin_lines = box_lines - 1 + usize::from(!grid.tables.layout.diagonals.is_empty());
        // Extra rules can make peers of any cells.
        let most_fin_lines = most_fin_lines.max(2 * usize::from(grid.is_variant()));
        for digit in grid.digits() {
            let lines = lines(grid, first.0, digit);
            choose(&lines[..grid.size()], N, N + most_fin_lines, &mut |base, union| {
                let each: [u32; Shape::MAX_SIZE] = std::array::from_fn(|line| union & 1 << line);
                let mut on_this_base = Vec::new();
                choose(&each[..grid.size()], N, N, &mut |cover, _| {
                    search.spend(8 * N)?;
                    if cover != union
                        && bits(base).all(|line| lines[line] & cover != 0)
                        && let Some(fish) = (Fish { first, base, digit, cover }).found(grid)
                    {
                        fish.offer(grid, search)?;
                        on_this_base.extend(search.wants_every_form().then_some(fish));
                    }
                    Ok(())
                })?;
                FoundFish::offer_siamese(&on_this_base, grid, search)
            })?;
        }
    }
    Ok(())
}

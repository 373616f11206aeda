//! Fish: a digit that N base lines confine to N cover lines.
//!
//! N rows hold a digit N times. If all its places in them lie in N columns, those rows supply each of the
//! columns, whose other cells lose the digit. Rows and columns may swap roles. A fin is a place outside
//! the cover: either a fin is true or the fish is, so only cells that see every fin lose.

use crate::core::cells::{CellSet, bits};
use crate::core::logic::{Effect, Flow, Grid, Search, Why, choose, without_singles};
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

    fn offer(self, grid: &Grid, search: &mut Search) -> Flow {
        let seeing_fins: CellSet = grid.seeing_all(self.in_base(grid, !self.cover));
        let outside = |house| grid.cells_at(house, grid.places(house, self.digit) & !self.base);
        let targets = self.cover_houses().flat_map(outside).filter(|&cell| seeing_fins.contains(cell));
        search.offer(grid, Effect::remove(grid.marks(targets, self.digit)), || self.explain(grid))
    }

    fn explain(self, grid: &Grid) -> Why {
        let (base, cover) = (grid.name_houses(self.base_houses()), grid.name_houses(self.cover_houses()));
        let symbol = grid.symbol(self.digit);
        let fins: Vec<usize> = self.in_base(grid, !self.cover).collect();
        let named = grid.name_cells(fins.iter().copied(), "and");
        let text = match fins.len() {
            0 => format!(
                "In {base}, the {symbol}s can only go in {cover}. Each of {base} needs {}, which uses up the {symbol}s of {cover}.",
                grid.a_digit(self.digit)
            ),
            1 => format!(
                "In {base}, the {symbol}s can only go in {cover}, or in the fin {named}. Either the fin is {symbol}, or the fish uses up the {symbol}s of {cover}. A cell there that sees the fin loses both ways."
            ),
            _ => format!(
                "In {base}, the {symbol}s can only go in {cover}, or in the fins {named}. Either a fin is {symbol}, or the fish uses up the {symbol}s of {cover}. A cell there that sees the fins loses both ways."
            ),
        };
        Why {
            look: format!("the {symbol}s in {base}"),
            houses: self.base_houses().map(|house| grid.house(house)).collect(),
            cover: self.cover_houses().map(|house| grid.house(house)).collect(),
            pattern: grid.marks(self.in_base(grid, self.cover), self.digit),
            accent: grid.marks(fins, self.digit),
            text,
            ..Why::default()
        }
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
        found.into_iter().try_for_each(|fish| fish.offer(grid, search))?;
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
                choose(&each[..grid.size()], N, N, &mut |cover, _| {
                    search.spend(8 * N)?;
                    let is_fish = cover != union && bits(base).all(|line| lines[line] & cover != 0);
                    if is_fish { Fish { first, base, digit, cover }.offer(grid, search) } else { Ok(()) }
                })
            })?;
        }
    }
    Ok(())
}

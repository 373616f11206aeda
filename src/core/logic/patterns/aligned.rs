//! Aligned exclusion: trying every way to fill two or three base cells together.
//!
//! An excluder is a small cell that sees every base cell, so they must not use up its candidates.

use crate::core::logic::cells::bits;
use crate::core::logic::grid::Grid;
use crate::core::logic::search::{Effect, Flow, Search};
use crate::core::logic::step::{Mark, Why};
use crate::core::logic::words::list;
use crate::core::{Digit, DigitSet};

const PAIR_TENTHS: u8 = 62;
const TRIPLE_TENTHS: u8 = 75;

/// Some of one cell's excluders: bit N is its Nth. Any past the 64th go unused.
type Excluders = u64;

fn several(excluders: Excluders) -> bool {
    excluders & excluders.wrapping_sub(1) != 0
}

pub fn pair(grid: &Grid, search: &mut Search) -> Flow {
    if search.ceiling.tenths() < PAIR_TENTHS {
        return Ok(());
    }
    each_pair(grid, search, 2, |search, scan, first| {
        scan.try_base(search, [first, scan.second], scan.shared[first])
    })
}

pub fn triple(grid: &Grid, search: &mut Search) -> Flow {
    if search.ceiling.tenths() < TRIPLE_TENTHS {
        return Ok(());
    }
    each_pair(grid, search, 3, |search, scan, first| {
        let (second, shared) = (scan.second, scan.shared[first]);
        let (of_first, of_second) = (scan.excluders(first), scan.excluders(second));
        search.spend(1 + (of_first.len() + of_second.len()) / 4)?;
        // A third that comes before the second has been a first or second itself, with this as its third.
        let is_small = (2..=3).contains(&grid.candidates(second).len());
        let earliest = if is_small { second + 1 } else { 0 };
        let beside = grid.sees(first, second);
        let mut try_third = |third: usize, sees_second: bool| {
            let common = shared & scan.shared[third];
            let is_repeat = third < earliest && (beside || sees_second);
            if !several(common) || is_repeat || third == first || third == second {
                return Ok(());
            }
            scan.try_base(search, [first, second, third], common)
        };
        of_first.iter().try_for_each(|&third| try_third(third, grid.sees(second, third)))?;
        of_second
            .iter()
            .filter(|&&third| !grid.sees(first, third))
            .try_for_each(|&third| try_third(third, true))
    })
}

/// Every cell's excluders, and how they meet those of the second base cell.
struct Scan<'a> {
    grid: &'a Grid,
    /// The excluders of each cell in turn, in peer order.
    listed: Vec<usize>,
    /// Where each cell's part of `listed` starts.
    starts: Vec<usize>,
    second: usize,
    /// The candidates of the second cell's excluders.
    needs: Vec<u32>,
    /// For each cell: the second cell's excluders that it sees.
    shared: Vec<Excluders>,
}

/// Visits each two empty cells that share excluders of at most `widest` candidates, in subset order.
fn each_pair(
    grid: &Grid,
    search: &mut Search,
    widest: usize,
    mut visit: impl FnMut(&mut Search, &Scan, usize) -> Flow,
) -> Flow {
    let count = grid.values().len();
    search.spend(count * grid.size() / 4)?;
    let is_small: Vec<bool> =
        (0..count).map(|cell| (2..=widest).contains(&grid.candidates(cell).len())).collect();
    let bases: Vec<usize> = (0..count).filter(|&cell| grid.candidates(cell).len() > 1).collect();
    let (mut listed, mut starts) = (Vec::with_capacity(count * grid.size()), Vec::with_capacity(count + 1));
    for (cell, peers) in grid.map.peers.iter().enumerate() {
        starts.push(listed.len());
        if grid.candidates(cell).len() > 1 {
            listed.extend(peers.iter().filter(|&&peer| is_small[peer]));
        }
    }
    starts.push(listed.len());
    let mut scan = Scan { grid, listed, starts, second: 0, needs: Vec::new(), shared: vec![0; count] };
    for (at, &second) in bases.iter().enumerate() {
        if scan.excluders(second).len() > 1 {
            scan.turn_to(second);
            search.spend((count + scan.needs.len() * 3 * grid.size()) / 8)?;
            for &first in bases[..at].iter().filter(|&&first| several(scan.shared[first])) {
                visit(search, &scan, first)?;
            }
        }
    }
    Ok(())
}

impl Scan<'_> {
    fn excluders(&self, cell: usize) -> &[usize] {
        &self.listed[self.starts[cell]..self.starts[cell + 1]]
    }

    fn turn_to(&mut self, second: usize) {
        self.second = second;
        self.shared.fill(0);
        self.needs.clear();
        let excluders = &self.listed[self.starts[second]..self.starts[second + 1]];
        for (bit, &excluder) in (0..Excluders::BITS).zip(excluders) {
            self.needs.push(self.grid.candidates(excluder).bits());
            self.grid.map.peers[excluder].iter().for_each(|&peer| self.shared[peer] |= 1 << bit);
        }
    }

    #[inline]
    fn try_base<const N: usize>(&self, search: &mut Search, base: [usize; N], common: Excluders) -> Flow {
        search.spend(2 * N)?;
        let grid = self.grid;
        let candidates = base.map(|cell| grid.candidates(cell).bits());
        let all = candidates.iter().fold(0, |all, digits| all | digits);
        let threatened =
            bits(common).fold(0, |set, at| set | Excluders::from(self.needs[at] & !all == 0) << at);
        // With no excluder at stake, all that could be found is a naked pair among the base cells.
        if threatened == 0 {
            return Ok(());
        }
        let survivors = self.survivors(base, candidates, threatened);
        if survivors == candidates {
            return Ok(());
        }
        let lost = |at: usize| grid.marks([base[at]], DigitSet::from_bits(!survivors[at] & candidates[at]));
        let remove: Vec<Mark> = (0..N).flat_map(lost).collect();
        search.offer(grid, Effect::remove(remove.clone()), || {
            let excluders: Vec<usize> = bits(threatened).map(|at| self.excluders(self.second)[at]).collect();
            explain(grid, &base, &excluders, &remove)
        })
    }

    /// The candidates of each base cell that take part in some allowed way to fill them all.
    fn survivors<const N: usize>(
        &self,
        base: [usize; N],
        candidates: [u32; N],
        excluders: Excluders,
    ) -> [u32; N] {
        let last = N - 1;
        let clash =
            |one: usize, other: usize| if self.grid.sees(base[one], base[other]) { u32::MAX } else { 0 };
        // A pair is a triple whose middle cell repeats the first.
        let middle = last - 1;
        let (first_middle, first_last, middle_last) = (clash(0, middle), clash(0, last), clash(middle, last));
        let mut survivors = [0; N];
        for one in bits(candidates[0]).map(|digit| 1 << digit) {
            let others = if middle == 0 { one } else { candidates[middle] & !(one & first_middle) };
            for other in bits(others).map(|digit| 1 << digit) {
                let mut open = candidates[last] & !(one & first_last) & !(other & middle_last);
                for at in bits(excluders) {
                    let left = self.needs[at] & !(one | other);
                    let barred = if left == 0 { u32::MAX } else { left };
                    open &= if left & left.wrapping_sub(1) == 0 { !barred } else { u32::MAX };
                }
                if open != 0 {
                    survivors[0] |= one;
                    survivors[middle] |= other;
                    survivors[last] |= open;
                    // Nearly every base loses nothing, and that shows after a few ways.
                    if survivors[last] == candidates[last] && survivors[middle] == candidates[middle] {
                        break;
                    }
                }
            }
        }
        survivors
    }
}

/// The first excluder that each way with a removed candidate empties, unless it repeats a digit.
fn emptied(grid: &Grid, base: &[usize], excluders: &[usize], remove: &[Mark]) -> Vec<usize> {
    let mut ways: Vec<Vec<Mark>> = vec![Vec::new()];
    for &cell in base {
        let extend = |way: &Vec<Mark>| {
            let fits =
                |&digit: &Digit| !way.iter().any(|mark| mark.digit == digit && grid.sees(mark.cell, cell));
            let digits = grid.candidates(cell).iter().filter(fits);
            digits.map(|digit| [&way[..], &[Mark { cell, digit }]].concat()).collect::<Vec<_>>()
        };
        ways = ways.iter().flat_map(extend).collect();
    }
    let empties = |way: &Vec<Mark>| {
        let used: DigitSet = way.iter().map(|mark| mark.digit).collect();
        excluders.iter().copied().find(|&cell| (grid.candidates(cell) - used).is_empty())
    };
    let struck = ways.iter().filter(|way| way.iter().any(|mark| remove.contains(mark)));
    let mut cells: Vec<usize> = struck.filter_map(empties).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn explain(grid: &Grid, base: &[usize], excluders: &[usize], remove: &[Mark]) -> Why {
    let emptied = emptied(grid, base, excluders, remove);
    let mut base = base.to_vec();
    base.sort_unstable();
    let cells = grid.name_cells(base.iter().copied(), "and");
    let suppose = |mark: &Mark| format!("{} in {}", grid.symbol(mark.digit), grid.at(mark.cell));
    let tell =
        |&cell: &usize| format!("{} ({})", grid.at(cell), grid.name_digits(grid.candidates(cell), "or"));
    let fault = match emptied.len() {
        0 => "repeats a digit in a house".to_owned(),
        count => format!(
            "that repeats no digit in a house leaves nothing for {}, which {} {}",
            list(emptied.iter().map(tell), "or"),
            if count == 1 { "sees" } else { "each see" },
            if base.len() == 2 { "both" } else { "all three" },
        ),
    };
    let mut pattern = grid.marks(base, grid.digits());
    pattern.retain(|mark| !remove.contains(mark));
    Why {
        look: format!("the ways to fill {cells} together"),
        pattern,
        accent: grid.marks(emptied, grid.digits()),
        text: format!(
            "Try the ways to fill {cells} together. With {}, every way {fault}.",
            list(remove.iter().map(suppose), "or"),
        ),
        ..Why::default()
    }
}

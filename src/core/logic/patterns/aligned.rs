//! Aligned exclusion: trying every way to fill two or three base cells together.
//!
//! An excluder is a cell with few candidates that sees every base cell. A way to fill the base is
//! impossible if it repeats a digit among peers, or uses up an excluder's candidates. A candidate that is
//! in no possible way can go.

use std::collections::BTreeSet;

use crate::core::cells::bits;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, list};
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
        search.spend(3)?;
        let exclusion = scan.exclusion([first, scan.second], scan.shared[first]);
        exclusion.map_or(Ok(()), |exclusion| scan.offer(search, &exclusion))
    })
}

pub fn triple(grid: &Grid, search: &mut Search) -> Flow {
    if search.ceiling.tenths() < TRIPLE_TENTHS {
        return Ok(());
    }
    each_pair(grid, search, 3, |search, scan, first| {
        let (second, shared) = (scan.second, scan.shared[first]);
        search.spend(1 + scan.thirds.len() / 4)?;
        let mut exclusions = Vec::new();
        for &third in &scan.thirds {
            if several(shared & scan.shared[third]) & (third != first) && scan.is_new(first, third) {
                search.spend(4)?;
                exclusions.extend(scan.exclusion([third, first, second], shared & scan.shared[third]));
            }
        }
        // Sudoku Explainer meets the third cells in peer order.
        let peers = grid.tables.peers[first].iter().chain(&grid.tables.peers[second]);
        exclusions.sort_by_key(|exclusion| peers.clone().position(|&peer| peer == exclusion.base[0]));
        exclusions.iter().try_for_each(|exclusion| scan.offer(search, exclusion))
    })
}

/// Base cells that lose candidates.
struct Exclusion<const N: usize> {
    base: [usize; N],
    survivors: [u32; N],
    excluders: Excluders,
}

/// The excluders of the second base cell, and which of them each other cell sees.
struct ExcluderScan<'a> {
    grid: &'a Grid,
    /// For each cell: whether it has few enough candidates to be an excluder.
    is_small: Vec<bool>,
    second: usize,
    excluders: Vec<usize>,
    /// The candidates of each excluder.
    needs: Vec<u32>,
    /// For each cell: the excluders that it sees.
    shared: Vec<Excluders>,
    /// The small cells that see several of the excluders.
    thirds: Vec<usize>,
}

/// Visits each two empty cells that share excluders of at most `widest` candidates, in subset order.
fn each_pair(
    grid: &Grid,
    search: &mut Search,
    widest: usize,
    mut visit: impl FnMut(&mut Search, &ExcluderScan, usize) -> Flow,
) -> Flow {
    let count = grid.values().len();
    let bases: Vec<usize> = (0..count).filter(|&cell| grid.candidates(cell).len() > 1).collect();
    let mut scan = ExcluderScan {
        grid,
        is_small: (0..count).map(|cell| (2..=widest).contains(&grid.candidates(cell).len())).collect(),
        second: 0,
        excluders: Vec::new(),
        needs: Vec::new(),
        shared: vec![0; count],
        thirds: Vec::new(),
    };
    let small: Vec<usize> = bases.iter().copied().filter(|&cell| scan.is_small[cell]).collect();
    let mut firsts = Vec::new();
    for (at, &second) in bases.iter().enumerate() {
        search.spend(grid.size())?;
        if scan.set_second(second) {
            search.spend((count + scan.needs.len() * 3 * grid.size()) / 8)?;
            if widest > 2 {
                keep(&mut scan.thirds, &small, |cell| several(scan.shared[cell]) & (cell != second));
            }
            keep(&mut firsts, &bases[..at], |cell| several(scan.shared[cell]));
            firsts.iter().try_for_each(|&first| visit(search, &scan, first))?;
        }
    }
    Ok(())
}

/// Fills `kept` with the cells that pass. It does not branch on the test, which is hard to predict.
fn keep(kept: &mut Vec<usize>, cells: &[usize], test: impl Fn(usize) -> bool) {
    kept.resize(cells.len(), 0);
    let mut count = 0;
    for &cell in cells {
        kept[count] = cell;
        count += usize::from(test(cell));
    }
    kept.truncate(count);
}

impl ExcluderScan<'_> {
    /// Whether the cell has enough excluders to be a base cell.
    fn set_second(&mut self, second: usize) -> bool {
        let grid = self.grid;
        self.second = second;
        keep(&mut self.excluders, &grid.tables.peers[second], |peer| self.is_small[peer]);
        if self.excluders.len() < 2 {
            return false;
        }
        self.shared.fill(0);
        self.needs.clear();
        for (bit, &excluder) in (0..Excluders::BITS).zip(&self.excluders) {
            self.needs.push(grid.candidates(excluder).bits());
            grid.tables.peers[excluder].iter().for_each(|&peer| self.shared[peer] |= 1 << bit);
        }
        true
    }

    /// Whether the third cell sees one of the others, and the three were not tried in another order.
    fn is_new(&self, first: usize, third: usize) -> bool {
        let (grid, second) = (self.grid, self.second);
        let joins = |cell: usize, [one, other]: [usize; 2]| grid.sees(cell, one) | grid.sees(cell, other);
        let second_was_third = (third < second) & self.is_small[second] & joins(second, [first, third]);
        let first_was_third = (third < first) & self.is_small[first] & joins(first, [second, third]);
        joins(third, [first, second]) & !second_was_third & !first_was_third
    }

    #[inline]
    fn exclusion<const N: usize>(&self, base: [usize; N], common: Excluders) -> Option<Exclusion<N>> {
        let candidates = base.map(|cell| self.grid.candidates(cell).bits());
        let all = candidates.iter().fold(0, |all, digits| all | digits);
        let is_at_stake = |at: usize| {
            let needs = self.needs[at];
            // To use up N digits takes every base cell.
            let takes_all = needs.count_ones() as usize == N;
            (needs & !all == 0) & !(takes_all & candidates.iter().any(|digits| digits & needs == 0))
        };
        let excluders = bits(common).fold(0, |set, at| set | Excluders::from(is_at_stake(at)) << at);
        // With no excluder at stake, all that could be found is a naked pair among the base cells.
        if excluders == 0 {
            return None;
        }
        let survivors = self.survivors(base, candidates, excluders);
        (survivors != candidates).then_some(Exclusion { base, survivors, excluders })
    }

    fn offer<const N: usize>(&self, search: &mut Search, exclusion: &Exclusion<N>) -> Flow {
        let (grid, Exclusion { base, survivors, excluders }) = (self.grid, exclusion);
        let lost = |at: usize| grid.marks([base[at]], grid.digits() - DigitSet::from_bits(survivors[at]));
        let mut remove: Vec<Candidate> = (0..N).flat_map(lost).collect();
        remove.sort_unstable();
        search.offer(grid, Effect::remove(remove.clone()), || {
            let excluders: Vec<usize> = bits(*excluders).map(|at| self.excluders[at]).collect();
            explain(grid, base, &excluders, &remove)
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

/// The most ways that an explanation goes through one by one.
const MOST_WAYS_TOLD: usize = 8;

/// Each way with a removed candidate that repeats no digit, and the first excluder that it empties.
fn failing_ways(
    grid: &Grid,
    base: &[usize],
    excluders: &[usize],
    remove: &[Candidate],
) -> Vec<(Vec<Candidate>, usize)> {
    let mut ways: Vec<Vec<Candidate>> = vec![Vec::new()];
    for &cell in base {
        let extend = |way: &Vec<Candidate>| {
            let fits =
                |&digit: &Digit| !way.iter().any(|mark| mark.digit == digit && grid.sees(mark.cell, cell));
            let digits = grid.candidates(cell).iter().filter(fits);
            digits.map(|digit| [&way[..], &[Candidate { cell, digit }]].concat()).collect::<Vec<_>>()
        };
        ways = ways.iter().flat_map(extend).collect();
    }
    let with_emptied = |way: Vec<Candidate>| {
        let used: DigitSet = way.iter().map(|mark| mark.digit).collect();
        Some((way, excluders.iter().copied().find(|&cell| (grid.candidates(cell) - used).is_empty())?))
    };
    ways.into_iter()
        .filter(|way| way.iter().any(|mark| remove.contains(mark)))
        .filter_map(with_emptied)
        .collect()
}

fn explain(grid: &Grid, base: &[usize], excluders: &[usize], remove: &[Candidate]) -> Why {
    let mut base = base.to_vec();
    base.sort_unstable();
    let ways = failing_ways(grid, &base, excluders, remove);
    let emptied: BTreeSet<usize> = ways.iter().map(|&(_, cell)| cell).collect();
    let (cells, lost) = (grid.name_cells(base.iter().copied(), "and"), grid.name_marks(remove, "or"));
    let tell = |(way, cell): &(Vec<Candidate>, usize)| {
        let digits: Vec<String> = way.iter().map(|mark| grid.symbol(mark.digit).into()).collect();
        format!("({}) leaves nothing for {}", digits.join(","), grid.coord(*cell))
    };
    let watchers = list(emptied.iter().map(|&cell| grid.name_with_candidates([cell])), "and");
    let failures = match ways.len() {
        0 => "Every one repeats a digit in a house.".to_owned(),
        1..=MOST_WAYS_TOLD => {
            format!("Of those that repeat no digit in a house, {}.", list(ways.iter().map(tell), "and"))
        }
        _ => "Each repeats a digit in a house, or leaves nothing for one of the cells that see them."
            .to_owned(),
    };
    let seen =
        if emptied.is_empty() { String::new() } else { format!("{cells} are all seen by {watchers}. ") };
    let mut pattern = grid.marks(base, grid.digits());
    pattern.retain(|mark| !remove.contains(mark));
    Why {
        look: format!("the ways to fill {cells} together"),
        pattern,
        accent: grid.marks(emptied, grid.digits()),
        text: format!(
            "{seen}Try the ways to fill {cells} that have {lost}. {failures} So there is no {lost}."
        ),
        ..Why::default()
    }
}

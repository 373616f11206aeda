//! A quick measure of how hard a 9×9 is, for where a rating would take a hundred times as long.
//!
//! Suppose each candidate in turn, and follow the singles. In an easy puzzle most suppositions soon fail, and
//! the rest settle much of the grid. In a very hard one they lead nowhere. So a round of suppositions scores
//! more the less that each one removes, and the fewer that fail. Those that fail are removed, and the later
//! rounds show whether the puzzle then falls apart. One that never does is beyond dynamic forcing chains.

use crate::core::cells::bits;
use crate::core::logic::Grid;
use crate::core::rules::Layout;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
/// Rows, columns, boxes and both diagonals.
const MOST_HOUSES: usize = 3 * SIZE + 2;
const MOST_PEERS: usize = 32;
/// Few puzzles fall apart after more.
const ROUNDS: u64 = 10;
/// Scores are whole numbers, and this keeps those of easy puzzles apart.
const SCALE: u64 = 120;
/// A round that removes this many candidates scores half as much as one that removes none.
const HALVING_REMOVALS: u64 = 10;

/// The hardness of a grid, which is 0 if singles solve it, and the number of digits placed to find that out.
pub fn measure(layout: &Layout, grid: &Grid) -> (u64, usize) {
    let mut singles = Singles { layout, waiting: Vec::new(), placed: 0 };
    let hardness = singles.position_of(grid).map_or(0, |position| singles.rounds(position));
    (hardness, singles.placed)
}

/// A cell, and a digit counted from 0.
type Candidate = (usize, usize);
/// Each cell's candidates as bits. A filled cell keeps its digit as its one candidate.
type Digits = [u16; CELLS];

#[derive(Clone)]
struct Position {
    digits: Digits,
    is_filled: [bool; CELLS],
    /// How many places each house has for each digit.
    places: [[u8; SIZE]; MOST_HOUSES],
    /// How many candidates the cells that are not filled have.
    open: u64,
}

/// Follows singles. Its methods give `None` for a contradiction, which is how the wrong diagonal of the
/// either rule ends.
struct Singles<'a> {
    layout: &'a Layout,
    waiting: Vec<Candidate>,
    placed: usize,
}

impl Singles<'_> {
    fn position_of(&mut self, grid: &Grid) -> Option<Position> {
        let mut position = Position {
            digits: [(1 << SIZE) - 1; CELLS],
            is_filled: [false; CELLS],
            places: [[SIZE as u8; SIZE]; MOST_HOUSES],
            open: (CELLS * SIZE) as u64,
        };
        let digits = |cell: usize| grid.candidates(cell).bits() as u16 | (1 << grid.values()[cell]) >> 1;
        self.narrow(&mut position, &std::array::from_fn(digits))?;
        Some(position)
    }

    fn rounds(&mut self, mut position: Position) -> u64 {
        let mut total = 0;
        for rounds_left in (1..=ROUNDS).rev() {
            let open = position.open;
            let Some(removed_by_all) = self.suppose_each(&mut position).filter(|_| open > 0) else { break };
            // The candidates that a supposition leaves open, on average.
            let score = SCALE * (open - removed_by_all / open);
            if position.open == open {
                return total + rounds_left * score;
            }
            total += score * HALVING_REMOVALS / (HALVING_REMOVALS + open - position.open);
        }
        total
    }

    /// Removes what the suppositions show to be false. It gives the total of what each of them removes.
    fn suppose_each(&mut self, position: &mut Position) -> Option<u64> {
        let (mut removed, mut left, mut outcomes) =
            (0, position.digits, Vec::with_capacity(position.open as usize));
        for cell in (0..CELLS).filter(|&cell| !position.is_filled[cell]) {
            for digit in bits(position.digits[cell]) {
                let mut supposed = position.clone();
                self.waiting.push((cell, digit));
                if self.follow(&mut supposed).is_some() {
                    removed += position.open - supposed.open;
                    outcomes.push(((cell, digit), supposed.digits));
                } else {
                    self.waiting.clear();
                    removed += position.open;
                    left[cell] &= !(1 << digit);
                }
            }
        }
        if left == position.digits {
            self.keep_what_some_case_allows(&mut left, &outcomes);
        }
        self.narrow(position, &left).map(|()| removed)
    }

    /// One candidate of each cell is true, and so is one place of a digit in each house.
    fn keep_what_some_case_allows(&self, left: &mut Digits, outcomes: &[(Candidate, Digits)]) {
        let mut allowed_by_group: Vec<Option<Digits>> = vec![None; CELLS + MOST_HOUSES * SIZE];
        for &((cell, digit), outcome) in outcomes {
            let houses = self.layout.houses_of(cell).iter();
            for group in houses.map(|house| CELLS + house * SIZE + digit).chain([cell]) {
                let allowed = allowed_by_group[group].get_or_insert([0; CELLS]);
                allowed.iter_mut().zip(outcome).for_each(|(allowed, digits)| *allowed |= digits);
            }
        }
        for allowed in allowed_by_group.iter().flatten() {
            left.iter_mut().zip(allowed).for_each(|(left, allowed)| *left &= allowed);
        }
    }

    fn narrow(&mut self, position: &mut Position, left: &Digits) -> Option<()> {
        for (cell, left) in left.iter().enumerate() {
            bits(position.digits[cell] & !left).try_for_each(|digit| self.remove(position, (cell, digit)))?;
        }
        self.follow(position)
    }

    fn follow(&mut self, position: &mut Position) -> Option<()> {
        while let Some((cell, digit)) = self.waiting.pop() {
            if std::mem::replace(&mut position.is_filled[cell], true) {
                continue;
            }
            self.placed += 1;
            position.open -= 1;
            for other in bits(position.digits[cell] & !(1 << digit)) {
                self.remove(position, (cell, other))?;
            }
            // They are gathered with no branch, as the processor cannot guess which peers have the digit.
            let (mut holders, mut count) = ([0; MOST_PEERS], 0);
            for peer in self.layout.peers(cell) {
                holders[count % MOST_PEERS] = peer as u8;
                count += usize::from(position.digits[peer] >> digit & 1);
            }
            for &peer in &holders[..count] {
                self.remove(position, (peer.into(), digit))?;
            }
        }
        Some(())
    }

    /// A single that is waiting is the last of its cell or house, so losing it is a contradiction at once.
    #[inline]
    fn remove(&mut self, position: &mut Position, (cell, digit): Candidate) -> Option<()> {
        let left = position.digits[cell] & !(1 << digit);
        position.digits[cell] = left;
        if left & left.checked_sub(1)? == 0 && !position.is_filled[cell] {
            self.waiting.push((cell, left.trailing_zeros() as usize));
        }
        position.open -= 1;
        for &house in self.layout.houses_of(cell) {
            position.places[house][digit] -= 1;
            if position.places[house][digit] <= 1 {
                let last = self.layout.cells(house).find(|&cell| position.digits[cell] & 1 << digit != 0)?;
                self.waiting.push((last, digit));
            }
        }
        Some(())
    }
}

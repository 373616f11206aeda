//! One puzzle at a time: each of its nine boxes has a lane, and each place in a box has a vector.
//!
//! The whole grid is then nine vectors, and a pass over it costs what one box costs in a batch.

use super::deduce::{
    GuessMerit, Triads, WEIGHT_UNIT, allowed_by_triads, apply_singles, if_single, triads_of,
};
use super::vector::{BLANK, BoxVector, Kernel, LaneSet, LaneValues, Vector, lane_of_box};
use super::{CELLS, MOST_GUESSES, Search, candidates_of, value_of};
use crate::core::solve::{Answer, Goal, Problem};
use crate::core::{Cancel, Cancelled};

/// The lanes that stand for a box. The others hold no candidates.
const BOX_LANES: LaneSet = 0b0111_0111_0111;

/// Grids that are narrowed between two looks at the switch that cancels a search.
const GRIDS_BETWEEN_CHECKS: u64 = 256;

/// Deep enough for nearly any puzzle, so that the stack of guesses is allocated once.
const USUAL_DEPTH: usize = 16;

/// A cell's place in its box, and that box's lane.
const fn position_of(cell: usize) -> (usize, usize) {
    let (row, col) = (cell / 9, cell % 9);
    (row % 3 * 3 + col % 3, lane_of_box(row / 3, col / 3))
}

/// Each cell's number, at its position.
const NUMBERS: [LaneValues; 9] = {
    let mut numbers = [BLANK; 9];
    let mut cell = 0;
    while cell < CELLS {
        let (place, lane) = position_of(cell);
        numbers[place].0[lane] = cell as u16;
        cell += 1;
    }
    numbers
};

/// A diagonal's cells lie in different lanes and different vectors, which this layout does not suit.
pub(super) fn can_take(problem: &Problem) -> bool {
    problem.layout.diagonals.is_empty()
}

/// What a search found, and what it left.
pub(super) struct Partial {
    pub found: Answer,
    /// The solved cells of each branch that it did not get to.
    pub branches: Vec<[u8; CELLS]>,
}

/// Searches until it is done or has met `most_dead_ends`. `None` if it gave up.
pub(super) fn search(
    search: Search,
    problem: &Problem,
    most_dead_ends: u32,
) -> Result<Option<Partial>, Cancelled> {
    search.backend.run(BoxJob { problem, goal: search.goal, cancel: search.cancel, most_dead_ends })
}

struct BoxJob<'a> {
    problem: &'a Problem<'a>,
    goal: Goal,
    cancel: &'a Cancel,
    most_dead_ends: u32,
}

/// A grid in which a guess was made, with the digits that are still to be tried in its cell.
struct Fork<V> {
    grid: BoxGrid<V>,
    cell: u16,
    untried: u16,
}

impl<V: BoxVector> Fork<V> {
    #[inline(always)]
    fn next_branch(&mut self) -> BoxGrid<V> {
        let digit = self.untried & self.untried.wrapping_neg();
        self.untried ^= digit;
        self.grid.with_digit(self.cell, digit)
    }
}

impl Kernel for BoxJob<'_> {
    type Output = Result<Option<Partial>, Cancelled>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let mut grid = BoxGrid::<V::Boxes>::new(self.problem);
        let (mut found, mut branches) = (Answer::default(), Vec::new());
        let mut forks: Vec<Fork<V::Boxes>> = Vec::new();
        let (mut guesses_since_solution, mut dead_ends) = (0, 0_u32);
        for round in 1_u64.. {
            if round % GRIDS_BETWEEN_CHECKS == 0 {
                self.cancel.check()?;
            }
            if !grid.narrow() {
                dead_ends = dead_ends.saturating_add(1);
            } else if let Some(mut fork) = grid.choose_guess() {
                guesses_since_solution += 1;
                if guesses_since_solution > MOST_GUESSES {
                    return Ok(None);
                }
                grid = fork.next_branch();
                if forks.is_empty() {
                    forks.reserve(USUAL_DEPTH);
                }
                forks.push(fork);
                continue;
            } else {
                let values = if found.count < self.goal.keep { grid.values() } else { [0; CELLS] };
                found.add(self.goal, &values);
                guesses_since_solution = 0;
            }
            if dead_ends > self.most_dead_ends {
                for fork in &mut forks {
                    while fork.untried != 0 {
                        branches.push(fork.next_branch().values());
                    }
                }
                break;
            }
            let Some(fork) = forks.last_mut().filter(|_| found.count < self.goal.limit) else { break };
            grid = fork.next_branch();
            if fork.untried == 0 {
                forks.pop();
            }
        }
        Ok(Some(Partial { found, branches }))
    }
}

/// The candidates of each place in a box, in reading order.
#[derive(Clone, Copy)]
struct BoxGrid<V>([V; 9]);

impl<V: BoxVector> BoxGrid<V> {
    #[inline(always)]
    fn new(problem: &Problem) -> BoxGrid<V> {
        let mut places = [BLANK; 9];
        for (row, values) in problem.values[..CELLS].chunks_exact(9).enumerate() {
            let (first_place, first_lane) = position_of(9 * row);
            for (col, &value) in values.iter().enumerate() {
                places[first_place + col % 3].0[first_lane + col / 3] = candidates_of(value);
            }
        }
        for &(cell, digit) in problem.banned {
            let (place, lane) = position_of(cell);
            places[place].0[lane] &= !(1 << digit.index());
        }
        let mut cells = [V::splat(0); 9];
        for place in 0..9 {
            cells[place] = V::load(&places[place]);
        }
        BoxGrid(cells)
    }

    #[inline(always)]
    fn in_memory(&self) -> [LaneValues; 9] {
        let mut places = [BLANK; 9];
        for (cell, place) in self.0.iter().zip(&mut places) {
            cell.store(place);
        }
        places
    }

    /// The digit of each solved cell, row by row, and 0 for the rest.
    #[inline(always)]
    fn values(&self) -> [u8; CELLS] {
        let mut solved = *self;
        for cell in &mut solved.0 {
            *cell = if_single(*cell);
        }
        let (places, mut values) = (solved.in_memory(), [0; CELLS]);
        for (row, values) in values.chunks_exact_mut(9).enumerate() {
            let (first_place, first_lane) = position_of(9 * row);
            for (col, value) in values.iter_mut().enumerate() {
                *value = value_of(places[first_place + col % 3].0[first_lane + col / 3]);
            }
        }
        values
    }

    #[inline(always)]
    fn with_digit(mut self, cell: u16, digit: u16) -> BoxGrid<V> {
        for (cells, numbers) in self.0.iter_mut().zip(&NUMBERS) {
            *cells = V::load(numbers).xor(V::splat(cell)).if_zero(V::splat(digit), *cells);
        }
        self
    }

    /// Applies singles and locked candidates until none is left. False at a contradiction.
    #[inline(always)]
    fn narrow(&mut self) -> bool {
        loop {
            let [rows, cols] = triads_of(&self.0);
            let (beside, below) = (next_in_band(rows), next_in_stack(cols));
            let rows = allowed_by_triads(beside, next_in_band(beside));
            let cols = allowed_by_triads(below, next_in_stack(below));
            let mut changed = V::splat(0);
            let before = self.0;
            for place in 0..9 {
                self.0[place] = self.0[place].and(rows[place / 3]).and(cols[place % 3]);
            }
            if !is_zero(apply_singles(&mut self.0)) {
                return false;
            }
            for (before, after) in before.iter().zip(&self.0) {
                changed = changed.or(before.xor(*after));
            }
            if is_zero(changed) {
                return true;
            }
        }
    }

    /// `None` if the grid is full.
    #[inline(always)]
    fn choose_guess(&self) -> Option<Fork<V>> {
        let zero = V::splat(0);
        let (mut rows, mut cols, mut keys) = ([zero; 3], [zero; 3], [zero; 9]);
        for place in 0..9 {
            let GuessMerit { rank, weight } = GuessMerit::of(self.0[place]);
            keys[place] = rank.add(V::load(&NUMBERS[place]));
            rows[place / 3] = rows[place / 3].add(weight);
            cols[place % 3] = cols[place % 3].add(weight);
        }
        let boxes = rows[0].add(rows[1]).add(rows[2]);
        for line in 0..3 {
            rows[line] = rows[line].add(rows[line].add(rows[line].next_in_band()).next_in_band());
            cols[line] = cols[line].add(cols[line].add(cols[line].next_in_stack()).next_in_stack());
        }
        let mut best = zero;
        for place in 0..9 {
            best = best.max(keys[place].add(rows[place / 3]).add(cols[place % 3]));
        }
        best = best.add(boxes);
        best = best.max(best.max(best.next_in_band()).next_in_band());
        best = best.max(best.max(best.next_in_stack()).next_in_stack());
        let mut key = BLANK;
        best.store(&mut key);
        let cell = key.0[0] % WEIGHT_UNIT;
        let (place, lane) = position_of(cell.into());
        (key.0[0] >= WEIGHT_UNIT).then_some(Fork {
            grid: *self,
            cell,
            untried: self.in_memory()[place].0[lane],
        })
    }
}

#[inline(always)]
fn is_zero<V: BoxVector>(boxes: V) -> bool {
    boxes.zero_lanes() & BOX_LANES == BOX_LANES
}

#[inline(always)]
fn next_in_band<V: BoxVector>([first, second, third]: Triads<V>) -> Triads<V> {
    [first.next_in_band(), second.next_in_band(), third.next_in_band()]
}

#[inline(always)]
fn next_in_stack<V: BoxVector>([first, second, third]: Triads<V>) -> Triads<V> {
    [first.next_in_stack(), second.next_in_stack(), third.next_in_stack()]
}

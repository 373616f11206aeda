//! The grids of all the lanes, and what is done to all of them at once.
//!
//! A cell is a vector with one lane a puzzle, and a lane holds that cell's candidates as nine
//! bits. So one instruction deals with nine digits of up to 32 puzzles, and nothing branches.

use super::deduce::{
    GuessMerit, Triads, WEIGHT_UNIT, all_but_lowest, allowed_by_triads, apply_singles, triads_of,
};
use super::vector::{BLANK, LaneSet, LaneValues, Vector};
use super::{ALL_DIGITS, CELLS};

/// A depth that no search reaches. Rewinding to it changes nothing.
pub(super) const NO_REWIND: u16 = u16::MAX;

pub(super) struct LaneGrids {
    pub cells: [LaneValues; CELLS],
    /// The candidates that each lane's search began with.
    pub start: [LaneValues; CELLS],
    /// The candidates at each lane's latest guess.
    saved: [LaneValues; CELLS],
    /// The last guess at which each cell was still unsolved. With `start` and `saved`, that is all
    /// it takes to undo any guess, so no grid is ever copied to a stack.
    open_at: [LaneValues; CELLS],
    /// For each box, the digits that each of its triads can still hold: its three rows, then columns.
    triads: [[[LaneValues; 3]; 2]; 9],
    /// For the main and the anti-diagonal, all digits in the lanes where it is a house.
    pub diagonals: [LaneValues; 2],
}

/// What the last pass showed about each lane.
pub(super) struct Pass {
    pub changed: LaneSet,
    pub contradicted: LaneSet,
}

/// Evidence that is gathered through a pass. Any bit in a lane counts.
struct PassFlags<V> {
    changed: V,
    contradicted: V,
}

impl LaneGrids {
    pub fn new() -> LaneGrids {
        LaneGrids {
            cells: [BLANK; CELLS],
            start: [BLANK; CELLS],
            saved: [BLANK; CELLS],
            open_at: [BLANK; CELLS],
            triads: [[[BLANK; 3]; 2]; 9],
            diagonals: [BLANK; 2],
        }
    }

    /// Applies singles and locked candidates once over the whole grid.
    #[inline(always)]
    pub fn narrow<V: Vector>(&mut self, with_diagonals: bool) -> Pass {
        let mut flags = PassFlags { changed: V::splat(0), contradicted: V::splat(0) };
        // Boxes in turn share no line, so the processor can overlap them.
        for (band, stack) in [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)] {
            self.narrow_box::<V>(band, stack, &mut flags);
        }
        if with_diagonals {
            self.narrow_diagonal::<V>(0, &mut flags);
            self.narrow_diagonal::<V>(1, &mut flags);
        }
        Pass { changed: !flags.changed.zero_lanes(), contradicted: !flags.contradicted.zero_lanes() }
    }

    #[inline(always)]
    fn narrow_box<V: Vector>(&mut self, band: usize, stack: usize, flags: &mut PassFlags<V>) {
        const OTHERS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];
        let [beside, further] = OTHERS[stack];
        let rows =
            allowed_by_triads::<V>(self.triads(3 * band + beside, 0), self.triads(3 * band + further, 0));
        let [beside, further] = OTHERS[band];
        let cols =
            allowed_by_triads::<V>(self.triads(3 * beside + stack, 1), self.triads(3 * further + stack, 1));
        let place = &mut self.cells[27 * band + 3 * stack..][..21];
        let mut cells = [V::splat(0); 9];
        for i in 0..9 {
            cells[i] = V::load(&place[i / 3 * 9 + i % 3]).and(rows[i / 3]).and(cols[i % 3]);
        }
        flags.contradicted = flags.contradicted.or(apply_singles(&mut cells));
        for i in 0..9 {
            let row = &mut place[i / 3 * 9 + i % 3];
            flags.changed = flags.changed.or(V::load(row).xor(cells[i]));
            cells[i].store(row);
        }
        let stored = self.triads[3 * band + stack].as_flattened_mut();
        for (triad, row) in triads_of(&cells).as_flattened().iter().zip(stored) {
            triad.store(row);
        }
    }

    #[inline(always)]
    fn triads<V: Vector>(&self, square: usize, direction: usize) -> Triads<V> {
        let [first, second, third] = &self.triads[square][direction];
        [V::load(first), V::load(second), V::load(third)]
    }

    #[inline(always)]
    fn narrow_diagonal<V: Vector>(&mut self, which: usize, flags: &mut PassFlags<V>) {
        let (first, stride) = [(0, 10), (8, 8)][which];
        let bound = V::load(&self.diagonals[which]);
        let mut cells = [V::splat(0); 9];
        for (i, cell) in cells.iter_mut().enumerate() {
            *cell = V::load(&self.cells[first + stride * i]);
        }
        flags.contradicted = flags.contradicted.or(bound.if_zero(bound, apply_singles(&mut cells)));
        let mut thirds = [V::splat(0); 3];
        for (i, cell) in cells.into_iter().enumerate() {
            thirds[i / 3] = thirds[i / 3].or(cell);
            self.strike(first + stride * i, bound.without(cell), flags);
        }
        // A digit that the diagonal can have in only one box leaves the rest of that box.
        for third in 0..3 {
            let locked = bound.without(thirds[(third + 1) % 3].or(thirds[(third + 2) % 3]));
            let corner = 27 * third + 3 * if which == 0 { third } else { 2 - third };
            for offset in [[1, 2, 9, 11, 18, 19], [0, 1, 9, 11, 19, 20]][which] {
                self.strike(corner + offset, locked, flags);
            }
        }
    }

    #[inline(always)]
    fn strike<V: Vector>(&mut self, cell: usize, digits: V, flags: &mut PassFlags<V>) {
        let old = V::load(&self.cells[cell]);
        flags.changed = flags.changed.or(old.and(digits));
        old.without(digits).store(&mut self.cells[cell]);
    }

    /// The lanes in which every cell has at most one candidate.
    #[inline(always)]
    pub fn filled<V: Vector>(&self) -> LaneSet {
        let mut spare = V::splat(0);
        for row in &self.cells {
            spare = spare.or(all_but_lowest(V::load(row)));
        }
        spare.zero_lanes()
    }

    /// The best cell to guess in for each lane. It also saves the lanes that are given a `depth` for their guess.
    #[inline(always)]
    pub fn choose_guess<V: Vector>(&mut self, depth: &LaneValues) -> LaneValues {
        let (zero, depth) = (V::splat(0), V::load(depth));
        let (mut rows, mut cols, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
        let mut ranks = [zero; CELLS];
        for row in 0..9 {
            for col in 0..9 {
                let cell = 9 * row + col;
                let digits = V::load(&self.cells[cell]);
                depth.if_zero(V::load(&self.saved[cell]), digits).store(&mut self.saved[cell]);
                V::load(&self.open_at[cell])
                    .max(all_but_lowest(digits).if_zero(zero, depth))
                    .store(&mut self.open_at[cell]);
                let GuessMerit { rank, weight } = GuessMerit::of(digits);
                ranks[cell] = rank;
                rows[row] = rows[row].add(weight);
                cols[col] = cols[col].add(weight);
                boxes[row / 3 * 3 + col / 3] = boxes[row / 3 * 3 + col / 3].add(weight);
            }
        }
        let on_diagonal = [V::load(&self.diagonals[0]), V::load(&self.diagonals[1])];
        for i in 0..9 {
            for (which, cell) in [10 * i, 8 * i + 8].into_iter().enumerate() {
                ranks[cell] = ranks[cell].add(on_diagonal[which].if_zero(zero, V::splat(3 * WEIGHT_UNIT)));
            }
        }
        let (mut best, mut number) = (zero, zero);
        for row in 0..9 {
            for col in 0..9 {
                let weight = rows[row].add(boxes[row / 3 * 3 + col / 3]).add(cols[col]);
                best = best.max(ranks[9 * row + col].add(weight).add(number));
                number = number.add(V::splat(1));
            }
        }
        let mut chosen = BLANK;
        best.and(V::splat(WEIGHT_UNIT - 1)).store(&mut chosen);
        chosen
    }

    /// Takes lanes back to their saved grid, with each cell that was open at `depth` back at its
    /// start. The next passes work out those cells again.
    #[inline(always)]
    pub fn rewind<V: Vector>(&mut self, depth: &LaneValues) {
        let depth = V::load(depth);
        let rewinding = depth.xor(V::splat(NO_REWIND));
        for cell in 0..CELLS {
            let open_at = V::load(&self.open_at[cell]).min(depth);
            open_at.store(&mut self.open_at[cell]);
            let earlier = open_at.xor(depth).if_zero(V::load(&self.start[cell]), V::load(&self.saved[cell]));
            rewinding.if_zero(V::load(&self.cells[cell]), earlier).store(&mut self.cells[cell]);
        }
        let reopened = rewinding.if_zero(V::splat(0), V::splat(ALL_DIGITS));
        for triad in self.triads.as_flattened_mut().as_flattened_mut() {
            V::load(triad).or(reopened).store(triad);
        }
    }
}

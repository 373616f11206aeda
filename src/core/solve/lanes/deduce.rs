//! What is done to a box, whether the lanes hold that box of many puzzles or all boxes of one.
//!
//! Locked candidates are found through triads, the three cells that a box shares with a row or a column.
//! The idea and the name come from tdoku (<https://github.com/t-dillon/tdoku>).

use super::ALL_DIGITS;
use super::vector::Vector;

/// The digits that each of a box's three rows, or three columns, can still hold.
pub(super) type Triads<V> = [V; 3];

#[inline(always)]
pub(super) fn all_but_lowest<V: Vector>(digits: V) -> V {
    digits.and(digits.sub(V::splat(1)))
}

/// A cell's only candidate, or none if it has more.
#[inline(always)]
pub(super) fn if_single<V: Vector>(digits: V) -> V {
    all_but_lowest(digits).if_zero(digits, V::splat(0))
}

/// Those of its rows, then those of its columns.
#[inline(always)]
pub(super) fn triads_of<V: Vector>(cells: &[V; 9]) -> [Triads<V>; 2] {
    let mut triads = [[cells[0]; 3]; 2];
    for line in 0..3 {
        triads[0][line] = cells[3 * line].or(cells[3 * line + 1]).or(cells[3 * line + 2]);
        triads[1][line] = cells[line].or(cells[line + 3]).or(cells[line + 6]);
    }
    triads
}

/// The digits that each line of a box may hold, given the other two boxes along those lines.
///
/// A digit fits a line only if those boxes can take it in the other two lines, one each. That one
/// test is both kinds of locked candidate.
#[inline(always)]
pub(super) fn allowed_by_triads<V: Vector>(one: Triads<V>, other: Triads<V>) -> Triads<V> {
    let mut free = [V::splat(0); 3];
    for (line, free) in free.iter_mut().enumerate() {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        *free = one[a].and(other[b]).or(one[b].and(other[a]));
    }
    free
}

/// Applies naked and then hidden singles to one house. Any bit of the result is a contradiction.
///
/// Only boxes need it: with locked candidates, the singles of rows and columns follow.
#[inline(always)]
pub(super) fn apply_singles<V: Vector>(cells: &mut [V; 9]) -> V {
    let zero = V::splat(0);
    let mut singles = [zero; 9];
    let (mut sum, mut fewest) = (zero, V::splat(1));
    for i in 0..9 {
        singles[i] = if_single(cells[i]);
        sum = sum.add(singles[i]);
        fewest = fewest.min(cells[i]);
    }
    let (placed, _) = once_and_twice(&singles);
    for i in 0..9 {
        cells[i] = cells[i].without(placed).or(singles[i]);
    }
    let (once, twice) = once_and_twice(cells);
    for cell in cells {
        let alone = cell.without(twice);
        *cell = alone.if_zero(*cell, alone);
    }
    // Single bits add up to their union unless one of them is there twice.
    let repeated = sum.xor(placed);
    repeated.or(once.xor(V::splat(ALL_DIGITS))).or(fewest.xor(V::splat(1)))
}

/// The digits that are in at least one cell, and in at least two.
///
/// It goes by threes, since in one long chain each instruction would wait for the last.
#[inline(always)]
fn once_and_twice<V: Vector>(cells: &[V; 9]) -> (V, V) {
    #[inline(always)]
    fn of_three<V: Vector>(a: V, b: V, c: V) -> (V, V) {
        (a.or(b).or(c), a.and(b).or(a.or(b).and(c)))
    }
    let first = of_three(cells[0], cells[1], cells[2]);
    let second = of_three(cells[3], cells[4], cells[5]);
    let third = of_three(cells[6], cells[7], cells[8]);
    let (once, in_two_thirds) = of_three(first.0, second.0, third.0);
    (once, first.1.or(second.1).or(third.1).or(in_two_thirds))
}

/// How good a cell is to guess in. The best has two candidates, and sees the most others like it.
///
/// A cell's key is its rank, plus the weights of its row, its column and its box, plus its number. So
/// the largest key is the best, and its low bits name the cell. Seeded puzzles depend on this choice.
pub(super) struct GuessMerit<V> {
    pub rank: V,
    pub weight: V,
}

/// The weight of a cell with two candidates. The bits below it hold a cell's number.
pub(super) const WEIGHT_UNIT: u16 = 1 << 7;

impl<V: Vector> GuessMerit<V> {
    #[inline(always)]
    pub fn of(candidates: V) -> GuessMerit<V> {
        let zero = V::splat(0);
        let beyond_one = all_but_lowest(candidates);
        let beyond_two = all_but_lowest(beyond_one);
        GuessMerit {
            rank: beyond_one.if_zero(zero, beyond_two.if_zero(V::splat(0x8000), V::splat(0x4000))),
            weight: beyond_one.if_zero(zero, beyond_two.if_zero(V::splat(WEIGHT_UNIT), zero)),
        }
    }
}

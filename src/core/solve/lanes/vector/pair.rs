//! A puzzle's boxes in two vectors of eight lanes, for the back ends that have no wider one.

use super::{BLANK, BoxVector, LaneSet, LaneValues, Vector};

/// Eight lanes, which are two bands of boxes.
pub(super) trait TwoBands: Vector {
    /// As [`BoxVector::next_in_band`].
    fn next_in_band(self) -> Self;
    /// The second band of `self`, and then the first of `other`.
    fn straddle(self, other: Self) -> Self;
}

/// The top and middle bands, then the bottom band and a spare one.
#[derive(Clone, Copy)]
pub(super) struct Pair<V>(V, V);

macro_rules! half_by_half {
    ($($name:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Pair(self.0.$name(other.0), self.1.$name(other.1))
        }
    )*};
}

impl<V: TwoBands> Vector for Pair<V> {
    const LANES: usize = 2 * V::LANES;

    type Boxes = Self;

    half_by_half!(and, or, xor, without, add, sub, min, max);

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Pair(V::splat(value), V::splat(value))
    }

    #[inline(always)]
    fn load(row: &LaneValues) -> Self {
        let mut second = BLANK;
        second.0[..V::LANES].copy_from_slice(&row.0[V::LANES..Self::LANES]);
        Pair(V::load(row), V::load(&second))
    }

    #[inline(always)]
    fn store(self, row: &mut LaneValues) {
        let mut second = BLANK;
        self.0.store(row);
        self.1.store(&mut second);
        row.0[V::LANES..Self::LANES].copy_from_slice(&second.0[..V::LANES]);
    }

    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        Pair(self.0.if_zero(then.0, otherwise.0), self.1.if_zero(then.1, otherwise.1))
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        self.0.zero_lanes() | self.1.zero_lanes() << V::LANES
    }
}

impl<V: TwoBands> BoxVector for Pair<V> {
    #[inline(always)]
    fn next_in_band(self) -> Self {
        Pair(self.0.next_in_band(), self.1.next_in_band())
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        Pair(self.0.straddle(self.1), self.0)
    }
}

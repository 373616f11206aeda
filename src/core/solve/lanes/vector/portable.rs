//! Plain loops, which the compiler turns into vector instructions as far as it can.

use std::array;

use super::pair::{Pair, TwoBands};
use super::{Kernel, LaneSet, LaneValues, Vector};

const LANES: usize = 8;

pub fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

#[derive(Clone, Copy)]
struct Portable([u16; LANES]);

macro_rules! lane_by_lane {
    ($($name:ident: |$a:ident, $b:ident| $result:expr;)*) => {$(
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            for lane in 0..LANES {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                self.0[lane] = $result;
            }
            self
        }
    )*};
}

impl Vector for Portable {
    const LANES: usize = LANES;

    type Boxes = Pair<Portable>;

    lane_by_lane! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        without: |a, b| a & !b;
        add: |a, b| a.wrapping_add(b);
        sub: |a, b| a.wrapping_sub(b);
        min: |a, b| a.min(b);
        max: |a, b| a.max(b);
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Portable([value; LANES])
    }

    #[inline(always)]
    fn load(row: &LaneValues) -> Self {
        Portable(array::from_fn(|lane| row.0[lane]))
    }

    #[inline(always)]
    fn store(self, row: &mut LaneValues) {
        row.0[..LANES].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        let zero = Portable(self.0.map(|value| if value == 0 { u16::MAX } else { 0 }));
        then.and(zero).or(otherwise.without(zero))
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        (0..LANES).fold(0, |lanes, lane| lanes | LaneSet::from(self.0[lane] == 0) << lane)
    }
}

impl TwoBands for Portable {
    #[inline(always)]
    fn next_in_band(self) -> Self {
        Portable([1, 2, 0, 3, 5, 6, 4, 7].map(|lane| self.0[lane]))
    }

    #[inline(always)]
    fn straddle(self, other: Self) -> Self {
        Portable(array::from_fn(|lane| if lane < 4 { self.0[lane + 4] } else { other.0[lane - 4] }))
    }
}

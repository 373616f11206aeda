//! The back end for 64-bit Arm.

use std::arch::aarch64::*;

use super::pair::{Pair, TwoBands};
use super::{Kernel, LaneSet, LaneValues, Vector};

/// It stays a function of its own, so that a disassembly can show what it compiled to.
#[inline(never)]
pub fn run_neon<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

const LANE_BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];

/// The bytes of a vector in which three lanes of each four have taken turns.
const NEXT_IN_BAND: [u8; 16] = [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15];

impl Vector for Neon {
    const LANES: usize = 8;

    type Boxes = Pair<Neon>;

    instructions! {
        fn splat(value: u16) -> Self { Neon(vdupq_n_u16(value)) }
        fn load(row: &LaneValues) -> Self { Neon(vld1q_u16(row.0.as_ptr())) }
        fn store(self, row: &mut LaneValues) -> () { vst1q_u16(row.0.as_mut_ptr(), self.0) }
        fn and(self, other: Self) -> Self { Neon(vandq_u16(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Neon(vorrq_u16(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Neon(veorq_u16(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Neon(vbicq_u16(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Neon(vaddq_u16(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Neon(vsubq_u16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Neon(vminq_u16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Neon(vmaxq_u16(self.0, other.0)) }
        fn if_zero(self, then: Self, otherwise: Self) -> Self { Neon(vbslq_u16(vceqzq_u16(self.0), then.0, otherwise.0)) }
        fn zero_lanes(self) -> LaneSet { vaddvq_u16(vandq_u16(vceqzq_u16(self.0), vld1q_u16(LANE_BITS.as_ptr()))).into() }
    }
}

impl TwoBands for Neon {
    instructions! {
        fn next_in_band(self) -> Self {
            Neon(vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), vld1q_u8(NEXT_IN_BAND.as_ptr()))))
        }
        fn straddle(self, other: Self) -> Self { Neon(vextq_u16::<4>(self.0, other.0)) }
    }
}

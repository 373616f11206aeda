//! The back ends for AVX2 and AVX-512.

use std::arch::x86_64::*;

use super::{BoxVector, Kernel, LaneSet, LaneValues, Vector};

#[target_feature(enable = "avx2")]
pub fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[target_feature(enable = "avx512bw,avx512vl")]
pub fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const LANES: usize = 16;

    type Boxes = Avx2;

    instructions! {
        fn splat(value: u16) -> Self { Avx2(_mm256_set1_epi16(value as i16)) }
        fn load(row: &LaneValues) -> Self { Avx2(_mm256_load_si256(row.0.as_ptr().cast())) }
        fn store(self, row: &mut LaneValues) -> () { _mm256_store_si256(row.0.as_mut_ptr().cast(), self.0) }
        fn and(self, other: Self) -> Self { Avx2(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Avx2(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Avx2(_mm256_xor_si256(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Avx2(_mm256_andnot_si256(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Avx2(_mm256_add_epi16(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Avx2(_mm256_sub_epi16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Avx2(_mm256_min_epu16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Avx2(_mm256_max_epu16(self.0, other.0)) }
        fn if_zero(self, then: Self, otherwise: Self) -> Self {
            Avx2(_mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
        }
        fn zero_lanes(self) -> LaneSet {
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero))) as LaneSet
        }
    }
}

impl BoxVector for Avx2 {
    instructions! {
        fn next_in_band(self) -> Self { Avx2(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0))) }
        fn next_in_stack(self) -> Self { Avx2(_mm256_permute4x64_epi64::<NEXT>(self.0)) }
    }
}

/// The shuffle in which three places take turns, and the spare fourth stays.
const NEXT: i32 = 0b11_00_10_01;

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const LANES: usize = 32;

    type Boxes = Avx2;

    instructions! {
        fn splat(value: u16) -> Self { Avx512(_mm512_set1_epi16(value as i16)) }
        fn load(row: &LaneValues) -> Self { Avx512(_mm512_load_si512(row.0.as_ptr().cast())) }
        fn store(self, row: &mut LaneValues) -> () { _mm512_store_si512(row.0.as_mut_ptr().cast(), self.0) }
        fn and(self, other: Self) -> Self { Avx512(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Avx512(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Avx512(_mm512_xor_si512(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Avx512(_mm512_andnot_si512(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Avx512(_mm512_add_epi16(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Avx512(_mm512_sub_epi16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Avx512(_mm512_min_epu16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Avx512(_mm512_max_epu16(self.0, other.0)) }
        fn if_zero(self, then: Self, otherwise: Self) -> Self {
            Avx512(_mm512_mask_blend_epi16(_mm512_testn_epi16_mask(self.0, self.0), otherwise.0, then.0))
        }
        fn zero_lanes(self) -> LaneSet { _mm512_testn_epi16_mask(self.0, self.0) }
    }
}

//! Vectors of 16-bit lanes, on whichever instructions the processor has. All `unsafe` is in this folder.

#![allow(unsafe_code)]

/// Methods of a vector type that are made of the processor's own instructions.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! instructions {
    ($(fn $name:ident($($arguments:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($arguments)*) -> $output {
            // SAFETY: each vector type is private to its back end, which runs only where its
            // instructions exist. `LaneValues` is as large and as aligned as the widest vector.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "aarch64")]
mod neon;
mod pair;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

/// The most lanes that any back end has.
pub(super) const MOST_LANES: usize = 32;

/// One value for each lane, in memory. A narrower back end uses the first few.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct LaneValues(pub [u16; MOST_LANES]);

pub(super) const BLANK: LaneValues = LaneValues([0; MOST_LANES]);

/// A set of lanes, one bit each.
pub(super) type LaneSet = u32;

/// Each operation works on every lane at once. Sums and differences wrap.
pub(super) trait Vector: Copy {
    const LANES: usize;

    /// The vector of the same back end that holds one puzzle.
    type Boxes: BoxVector;

    fn splat(value: u16) -> Self;
    fn load(row: &LaneValues) -> Self;
    fn store(self, row: &mut LaneValues);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// `then` in the lanes where `self` is zero, and `otherwise` in the rest.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    fn zero_lanes(self) -> LaneSet;
}

/// Sixteen lanes, of which nine stand for the boxes of a puzzle: see [`lane_of_box`]. What
/// the others hold after a move is of no account.
pub(super) trait BoxVector: Vector {
    /// Gives each box the value of the one to its right, wrapping round.
    fn next_in_band(self) -> Self;
    /// Gives each box the value of the one below it, wrapping round.
    fn next_in_stack(self) -> Self;
}

/// A band takes four lanes, as that makes both ways of moving between boxes one instruction.
pub(super) const fn lane_of_box(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// Work that is written once for any vector.
///
/// `run`, and all that it calls with a vector, must be `#[inline(always)]`: that is how the code
/// comes to be compiled with the back end's instructions.
pub(super) trait Kernel {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// A set of instructions that this processor has been found to have.
#[derive(Clone, Copy, Debug)]
pub(in crate::core::solve) struct Backend(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Backend {
    /// Every back end that can run here, the fastest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl"))
                .then_some(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Instructions::Avx2),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon").then_some(Instructions::Neon),
            Some(Instructions::Portable),
        ];
        detected.into_iter().flatten().map(Backend)
    }

    pub fn best() -> Backend {
        Backend::available().next().unwrap_or(Backend(Instructions::Portable))
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Instructions::Portable => portable::run_portable(kernel),
            // SAFETY: only `available` makes this back end, and only after detecting AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::run_avx2(kernel) },
            // SAFETY: only `available` makes this back end, and only after detecting AVX-512 BW and VL.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::run_avx512(kernel) },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => neon::run_neon(kernel),
        }
    }
}

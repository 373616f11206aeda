//! Random choices that are the same on every machine and in every release of a dependency.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(super) struct Random(Pcg32);

impl Random {
    /// Each attempt at a seed has a stream of its own, so that attempts can run in any grouping.
    pub fn new(seed: u64, attempt: u64) -> Random {
        // SplitMix64's finaliser, so that neighbouring numbers give unrelated streams.
        let mix = |number: u64| {
            let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            number ^ number >> 31
        };
        Random(Pcg32::new(mix(mix(seed) ^ attempt), attempt))
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// `None` if there is nothing to pick from.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}

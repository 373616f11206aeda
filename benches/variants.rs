//! Times the generator on each variant and level, as a table: `cargo bench --bench variants`.
//!
//! Mixes that are named after `--`, such as `killer,thermo`, are timed in place of the usual ones.

#![allow(clippy::unwrap_used)]

use std::time::Instant;

use ninefold::core::{Generator, Level, Shape};

const SEEDS: u64 = 25;
const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
const USUAL: &str = "killer jigsaw windoku anti-knight anti-king non-consecutive odd-even thermo arrow \
    kropki xv sandwich killer,jigsaw anti-knight,thermo arrow,kropki";

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mixes = if named.is_empty() { USUAL.to_owned() } else { named.join(" ") };
    println!("| ms to a 9x9: median / worst | {} |", LEVELS.map(|level| level.to_string()).join(" | "));
    println!("|---{}|", "|---".repeat(LEVELS.len()));
    for mix in mixes.split(' ') {
        let generator = Generator::new(Shape::CLASSIC).with_variants(mix.parse().unwrap());
        println!(
            "| {mix} | {} |",
            LEVELS.map(|level| time(&generator.clone().with_level(level))).join(" | ")
        );
    }
}

/// A refusal is timed like a puzzle, since a player waits for it too.
fn time(generator: &Generator) -> String {
    let (mut millis, mut refused) = (Vec::new(), 0);
    for seed in 0..SEEDS {
        let start = Instant::now();
        refused += usize::from(generator.generate(seed).is_err());
        millis.push(start.elapsed().as_millis());
    }
    millis.sort_unstable();
    let refusals = if refused > 0 { format!(", {refused} refused") } else { String::new() };
    format!("{} / {}{refusals}", millis[millis.len() / 2], millis[millis.len() - 1])
}

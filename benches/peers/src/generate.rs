//! Minimal puzzles beside the `sudoku` crate, and the wait for a puzzle of each level and above 9.0.

use std::hint::black_box;

use ninefold::core::{DiagonalRule, Generator, Level, Rating, Shape, Symmetry};
use sudoku::Sudoku;

use crate::{Options, RULES, median, race, seconds, worst};

const MINIMAL: u64 = 5_120;
const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
/// Ranges of ratings, in tenths, that take a climb.
const HIGH_RATINGS: [(u8, u8); 4] = [(91, 95), (96, 100), (100, 110), (105, 120)];
const SEEDS_OF_A_HIGH_RATING: u64 = 5;

pub fn table(options: &Options) -> anyhow::Result<()> {
    let generator = Generator::new(Shape::CLASSIC).with_symmetry(Symmetry::None);
    let seeds: Vec<u64> = (0..MINIMAL).collect();
    let times = race(
        options.rounds,
        &[
            &|| {
                seeds
                    .iter()
                    .for_each(|_| _ = black_box(Sudoku::generate_with_symmetry(sudoku::Symmetry::None)))
            },
            &|| seeds.chunks(256).for_each(|seeds| _ = black_box(generator.generate_all(seeds))),
            &|| seeds.iter().for_each(|&seed| _ = black_box(generator.generate(seed))),
        ],
    );
    println!(
        "Minimal 9x9: the crate makes {:.0} a second; `generate_all` {:.2} times that, and `generate` {:.2}.\n",
        MINIMAL as f64 / times[0],
        times[0] / times[1],
        times[0] / times[2]
    );
    println!(
        "| ms to a puzzle: median / worst | easy | medium | hard | expert | extreme |\n|---|---|---|---|---|---|"
    );
    let classic = RULES.map(|rule| (9, rule, 51));
    for (size, rule, count) in classic.into_iter().chain([
        (16, DiagonalRule::Off, 21),
        (25, DiagonalRule::Off, 11),
        (25, DiagonalRule::Both, 11),
    ]) {
        let generator = Generator::new(Shape::standard(size)?).with_diagonal(rule);
        let at = |level: Level| {
            let generator = generator.clone().with_level(level);
            let time = |seed| 1e3 * seconds(|| generator.generate(seed).expect("the request can be met"));
            let times: Vec<f64> = (0..count).map(time).collect();
            format!("{:.1} / {:.0}", median(times.clone()), worst(&times))
        };
        println!("| {size}x{size}, {rule} | {} |", LEVELS.map(at).join(" | "));
    }
    high_ratings_table();
    Ok(())
}

fn high_ratings_table() {
    println!("\n| s to a puzzle: median / worst (made) | no symmetry | rotational |\n|---|---|---|");
    for (low, high) in HIGH_RATINGS {
        let (low, high) = (Rating::from_tenths(low), Rating::from_tenths(high));
        let with = |symmetry: Symmetry| {
            let generator = Generator::new(Shape::CLASSIC).with_symmetry(symmetry).with_ratings(low..=high);
            let (mut times, mut made) = (Vec::new(), 0);
            for seed in 0..SEEDS_OF_A_HIGH_RATING {
                times.push(seconds(|| made += u64::from(generator.generate(seed).is_ok())));
            }
            format!(
                "{:.1} / {:.1} ({} of {SEEDS_OF_A_HIGH_RATING})",
                median(times.clone()),
                worst(&times),
                made
            )
        };
        println!("| {low} to {high} | {} |", [Symmetry::None, Symmetry::Rotational].map(with).join(" | "));
    }
}

//! Measures Ninefold beside its peers, and prints the tables of `docs/performance.md`.

mod classic;
mod explore;
mod generate;
mod large;
mod logic;
mod reading;
mod sets;
mod sparse;
mod variants;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use clap::{Parser, ValueEnum};
use ninefold::core::DiagonalRule;

const RULES: [DiagonalRule; 3] = [DiagonalRule::Off, DiagonalRule::Either, DiagonalRule::Both];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Memory,
    Process,
    Reading,
    Large,
    Sparse,
    Ratings,
    Hardest,
    Hints,
    Generate,
    Explore,
    Variants,
}

#[derive(Parser)]
struct Options {
    /// The folder that holds `solve/`, `logic/` and `variants/`
    #[arg(long)]
    corpus: PathBuf,
    /// Print only these tables. That of variants takes other peers, so it is printed only when named
    #[arg(long)]
    only: Vec<Table>,
    /// Another solver, as NAME=COMMAND. The shell runs it with one puzzle a line on standard
    /// input; it must prove uniqueness, and print a line with the solution for each. For variants
    /// the line is instead the count of solutions, up to 2, and the milliseconds that it took
    #[arg(long)]
    peer: Vec<String>,
    /// Another rater, as NAME=COMMAND. It gets the same input, and must print a line for each puzzle
    #[arg(long)]
    rater: Option<String>,
    #[arg(long, default_value_t = 7)]
    rounds: usize,
}

impl Options {
    /// Each one's name and command.
    fn peers(&self) -> anyhow::Result<Vec<(&str, &str)>> {
        self.peer.iter().map(|peer| peer.split_once('=').context("a peer is NAME=COMMAND")).collect()
    }
}

fn main() -> anyhow::Result<()> {
    if std::env::args().nth(1).as_deref() == Some(classic::AS_CRATE) {
        return classic::solve_with_crate();
    }
    let options = Options::parse();
    let tables: [(Table, fn(&Options) -> anyhow::Result<()>); 11] = [
        (Table::Memory, classic::in_memory),
        (Table::Process, classic::as_processes),
        (Table::Reading, reading::table),
        (Table::Large, large::table),
        (Table::Sparse, sparse::table),
        (Table::Ratings, logic::ratings),
        (Table::Hardest, logic::hardest),
        (Table::Hints, logic::hints),
        (Table::Generate, generate::table),
        (Table::Explore, explore::table),
        (Table::Variants, variants::table),
    ];
    for (table, print) in tables {
        if (options.only.is_empty() && table != Table::Variants) || options.only.contains(&table) {
            print(&options)?;
            println!();
        }
    }
    Ok(())
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn worst(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

/// Each contender's median time. They take turns, so that a slow spell hits them all alike.
fn race(rounds: usize, contenders: &[&dyn Fn()]) -> Vec<f64> {
    let rounds: Vec<Vec<f64>> = (0..rounds).map(|_| contenders.iter().map(seconds).collect()).collect();
    (0..contenders.len()).map(|index| median(rounds.iter().map(|round| round[index]).collect())).collect()
}

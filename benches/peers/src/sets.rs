//! The puzzle sets, and the symmetries that hide their published orientation.

use std::fs::File;

use anyhow::Context;
use ninefold::core::{Board, DiagonalRule};
use ninefold::format::Reader;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Options;

pub fn read(options: &Options, name: &str) -> anyhow::Result<Vec<Board>> {
    let path = options.corpus.join(name);
    let rule = if name.contains("diagonal") { DiagonalRule::Both } else { DiagonalRule::Off };
    let reader =
        Reader::new(File::open(&path).with_context(|| path.display().to_string())?).with_diagonal(rule);
    reader.map(|puzzle| Ok(puzzle?.givens().clone())).collect()
}

/// `count` boards drawn evenly from a set, each under a random symmetry.
pub fn shuffled(boards: &[Board], count: usize) -> Vec<Board> {
    let mut random = Pcg64::seed_from_u64(1);
    let step = (boards.len() / count).max(1);
    boards.iter().step_by(step).cycle().take(count).map(|board| shuffle(board, &mut random)).collect()
}

fn permutation(count: usize, random: &mut Pcg64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_cached_key(|_| random.next_u64());
    order
}

fn shuffle(board: &Board, random: &mut Pcg64) -> Board {
    // Under a diagonal rule, lines may only be mirrored.
    let mut lines = || -> Vec<usize> {
        match board.diagonal() {
            DiagonalRule::Off => permutation(3, random)
                .into_iter()
                .flat_map(|band| permutation(3, random).into_iter().map(move |line| 3 * band + line))
                .collect(),
            _ if random.next_u64() % 2 == 0 => (0..9).collect(),
            _ => (0..9).rev().collect(),
        }
    };
    let (rows, cols) = (lines(), lines());
    let (digits, transposed) = (permutation(9, random), random.next_u64() % 2 == 0);
    let value = |cell: usize| {
        let (row, col) = (rows[cell / 9], cols[cell % 9]);
        let old = board.values()[if transposed { 9 * col + row } else { 9 * row + col }];
        old.checked_sub(1).map_or(0, |index| digits[usize::from(index)] as u8 + 1)
    };
    let values: Vec<u8> = (0..81).map(value).collect();
    Board::from_values(board.shape(), &values)
        .expect("a symmetry keeps a board valid")
        .with_diagonal(board.diagonal())
}

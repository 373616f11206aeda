//! A checker and solver that share no code with the library, and random boards to compare them on.

use std::collections::BTreeSet;

use ninefold::core::{Board, DiagonalRule, Shape};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const RULES: [DiagonalRule; 3] = [DiagonalRule::Off, DiagonalRule::Either, DiagonalRule::Both];

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// Cells are numbered row by row.
struct Rules {
    houses: Vec<Vec<usize>>,
    diagonals: [Vec<usize>; 2],
    rule: DiagonalRule,
}

impl Rules {
    fn of(board: &Board) -> Rules {
        let n = board.size();
        let cells = |test: &dyn Fn(usize, usize) -> bool| (0..n * n).filter(|i| test(i / n, i % n)).collect();
        let mut houses: Vec<Vec<usize>> = Vec::new();
        for k in 0..n {
            houses.push(cells(&|row, _| row == k));
            houses.push(cells(&|_, col| col == k));
            if let Some((high, wide)) = board.shape().box_size() {
                houses.push(cells(&|row, col| row / high == k % wide && col / wide == k / wide));
            }
        }
        let diagonals = [cells(&|row, col| row == col), cells(&|row, col| row + col == n - 1)];
        Rules { houses, diagonals, rule: board.diagonal() }
    }

    fn conflicts(&self, values: &[u8]) -> BTreeSet<usize> {
        let repeats = |house: &Vec<usize>| -> Vec<usize> {
            let repeated =
                |&a: &usize| values[a] != 0 && house.iter().any(|&b| a != b && values[a] == values[b]);
            house.iter().copied().filter(repeated).collect()
        };
        let mut cells: BTreeSet<usize> = self.houses.iter().flat_map(repeats).collect();
        let [main, anti] = self.diagonals.each_ref().map(repeats);
        let neither = !main.is_empty() && !anti.is_empty();
        if self.rule == DiagonalRule::Both || self.rule == DiagonalRule::Either && neither {
            cells.extend(main.into_iter().chain(anti));
        }
        cells
    }

    fn fill(&self, values: &mut [u8], limit: usize, found: &mut BTreeSet<Vec<u8>>) {
        if found.len() == limit || !self.conflicts(values).is_empty() {
            return;
        }
        let Some(cell) = values.iter().position(|&value| value == 0) else {
            found.insert(values.to_vec());
            return;
        };
        for value in 1..=values.len().isqrt() as u8 {
            values[cell] = value;
            self.fill(values, limit, found);
        }
        values[cell] = 0;
    }
}

/// The cells in conflict, numbered row by row.
pub fn conflicts(board: &Board) -> BTreeSet<usize> {
    Rules::of(board).conflicts(board.values())
}

/// Whether `answer` keeps the puzzle's digits, is full, and obeys the puzzle's rules.
pub fn solves(answer: &[u8], puzzle: &Board) -> bool {
    answer.len() == puzzle.values().len()
        && answer
            .iter()
            .zip(puzzle.values())
            .all(|(&value, &clue)| value != 0 && (clue == 0 || clue == value))
        && Rules::of(puzzle).conflicts(answer).is_empty()
}

/// The values that would not put an empty cell in conflict.
pub fn candidates(board: &Board, cell: usize) -> Vec<u8> {
    let (rules, mut values) = (Rules::of(board), board.values().to_vec());
    let fits = |&value: &u8| {
        values[cell] = value;
        rules.conflicts(&values).is_empty()
    };
    (1..=board.size() as u8).filter(fits).collect()
}

/// Up to `limit` solutions, found by trying every value in every cell.
pub fn solutions(board: &Board, limit: usize) -> BTreeSet<Vec<u8>> {
    let mut found = BTreeSet::new();
    Rules::of(board).fill(&mut board.values().to_vec(), limit, &mut found);
    found
}

/// Every shape up to a size.
pub fn shapes(largest: usize) -> Vec<Shape> {
    let boxed = |size: usize| {
        (2..size)
            .filter(move |rows| size.is_multiple_of(*rows))
            .map(move |rows| Shape::boxed(rows, size / rows))
    };
    (1..=largest).flat_map(|size| boxed(size).chain([Shape::latin(size)])).map(Result::unwrap).collect()
}

/// A full grid that obeys the rows, columns and boxes.
pub fn pattern(shape: Shape) -> Vec<u8> {
    let n = shape.size();
    let (high, wide) = shape.box_size().unwrap_or((1, n));
    (0..n * n).map(|i| ((i / n % high * wide + i / n / high + i % n) % n + 1) as u8).collect()
}

/// Parts of full grids under any rule, with up to `most_blanks` cells emptied and `most_slips` changed.
///
/// Without slips, only the diagonals can conflict.
pub fn boards(largest: usize, most_blanks: usize, most_slips: usize) -> impl Strategy<Value = Board> {
    let rules = (prop::sample::select(shapes(largest)), prop::sample::select(&RULES[..]));
    rules.prop_flat_map(move |(shape, rule)| {
        let (cells, size) = (shape.cell_count(), shape.size() as u8);
        let digits = Just((1..=size).collect::<Vec<_>>()).prop_shuffle();
        let order = Just((0..cells).collect::<Vec<_>>()).prop_shuffle();
        let slips = prop::collection::vec((0..cells, 1..=size), 0..=most_slips);
        (digits, order, 0..=most_blanks.min(cells), slips).prop_map(move |(digits, order, blanks, slips)| {
            let mut values: Vec<u8> =
                pattern(shape).iter().map(|&value| digits[usize::from(value) - 1]).collect();
            order[..blanks].iter().for_each(|&cell| values[cell] = 0);
            slips.iter().for_each(|&(cell, value)| values[cell] = value);
            Board::from_values(shape, &values).unwrap().with_diagonal(rule)
        })
    })
}

use proptest::prelude::*;

use super::*;
use crate::core::{Board, Shape};
use crate::naive;

/// Every way to fill some cells from their candidates with no repeat in a row, a column or a box.
fn fillings(shape: Shape, cells: &[Coord], candidates: &dyn Fn(Coord) -> DigitSet) -> Vec<Vec<Digit>> {
    let sees =
        |a: Coord, b: Coord| a.row() == b.row() || a.col() == b.col() || shape.box_of(a) == shape.box_of(b);
    cells.iter().fold(vec![Vec::new()], |fillings, &cell| {
        let longer = |start: &Vec<Digit>| {
            let is_free =
                |&digit: &Digit| !cells.iter().zip(start).any(|(&it, &its)| its == digit && sees(it, cell));
            candidates(cell)
                .iter()
                .filter(is_free)
                .map(|digit| [&start[..], &[digit]].concat())
                .collect::<Vec<_>>()
        };
        fillings.iter().flat_map(longer).collect()
    })
}

fn sum(digits: &[Digit]) -> u32 {
    digits.iter().map(|digit| u32::from(digit.get())).sum()
}

proptest! {
    #![proptest_config(naive::seeded(200))]

    #[test]
    fn combinations_are_those_of_the_fillings_that_keep_the_rule(
        bits in prop::collection::vec(1_u32..64, 36),
        kind in 0..4,
        total in 0_u32..9,
    ) {
        let shape = Shape::standard(6).unwrap();
        let candidates = |cell| DigitSet::from_bits(bits[shape.index_of(cell)]);
        let tag = match kind {
            0 => format!("cage={}:r2c2,r2c3,r3c3,r3c4", total + 10),
            1 => format!("sum={}:r2c2,r2c3,r3c3,r3c4", total + 8),
            2 => "arrow=r2c2,r2c3,r3c4,r4c4".to_owned(),
            _ => format!("sandwich={total}:r1c1,r1c2"),
        };
        let board = Board::empty(shape).with_extra_rules([tag.parse().unwrap()]).unwrap();
        let rule = &board.extra_rules()[0];
        // A sandwich's combinations take no account of the cells beyond its crusts.
        let line = rule.cells();
        let stretches: Vec<&[Coord]> = match kind {
            3 => (2..=line.len()).flat_map(|length| line.windows(length)).collect(),
            _ => vec![line],
        };
        let combination = |digits: Vec<Digit>| {
            let (ends, last) = ([digits[0].get(), digits[digits.len() - 1].get()], digits.len() - 1);
            let (total, mut digits) = match kind {
                0 if DigitSet::from_iter(digits.iter().copied()).len() < 4 => return None,
                0 | 1 => (rule.number()?, digits),
                2 => (ends[0].into(), digits[1..].to_vec()),
                _ if ends == [1, 6] || ends == [6, 1] => (total, digits[1..last].to_vec()),
                _ => return None,
            };
            digits.sort_unstable();
            (sum(&digits) == total).then_some(Combination { total, digits })
        };
        let expected = stretches.into_iter().flat_map(|it| fillings(shape, it, &candidates)).filter_map(combination);
        prop_assert_eq!(board.rules().combinations(rule, &candidates), Some(Ok(expected.collect())));
    }
}

#[test]
fn the_largest_lists_of_a_9x9_are_whole_and_a_25x25_gives_up() {
    let count = |size: usize, tag: &str| {
        let board =
            Board::empty(Shape::standard(size).unwrap()).with_extra_rules([tag.parse().unwrap()]).unwrap();
        let found = board.rules().combinations(&board.extra_rules()[0], &|_| board.shape().digits());
        found.unwrap().map(|found| found.len())
    };
    assert_eq!(count(9, "cage=20:r1c1,r1c2,r1c3,r1c4"), Ok(12));
    assert_eq!(count(9, "sandwich=35:r1c1,r1c2"), Ok(1));
    let cells: Vec<String> = (1..=12).map(|col| format!("r1c{col}")).collect();
    assert_eq!(count(25, &format!("cage=156:{}", cells.join(","))), Err(TooManyCombinations));
}

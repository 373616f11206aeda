use proptest::prelude::*;
use rand_pcg::Pcg32;

use super::*;
use crate::core::solve::{Budget, Goal, Problem, learning};
use crate::core::{Board, Cancel, Digit};
use crate::naive;

/// For each pigeon, the holes that it has in some perfect matching, by trying them all.
fn usable(open: &[Set], taken: &mut Vec<Set>, found: &mut [Set]) {
    let Some(holes) = open.get(taken.len()) else {
        return found.iter_mut().zip(taken).for_each(|(all, hole)| *all |= *hole);
    };
    for hole in bits(holes & !taken.iter().sum::<Set>()) {
        taken.push(1 << hole);
        usable(open, taken, found);
        taken.pop();
    }
}

proptest! {
    #![proptest_config(naive::seeded(2000))]

    #[test]
    fn crowds_and_lost_holes_are_those_that_trying_every_matching_shows(
        open in prop::collection::vec((0..128_u32, 0..128_u32, 0..128_u32).prop_map(|(a, b, c)| a & (b | c)), 7),
    ) {
        let mut found = vec![0; open.len()];
        usable(&open, &mut Vec::new(), &mut found);
        if let Err(Crowd { pigeons, holes }) = matching(&open) {
            prop_assert_eq!(holes, bits(pigeons).fold(0, |holes, pigeon| holes | open[pigeon]));
            prop_assert!(holes.count_ones() < pigeons.count_ones() && found[0] == 0);
        } else {
            let lost: Vec<Set> = open.iter().zip(&found).map(|(open, usable)| open & !usable).collect();
            prop_assert!(found[0] != 0);
            prop_assert_eq!(needed_by_others(&open, 0), lost);
        }
    }
}

/// Random candidates around a Latin square of four 7×7 blocks. One block is kept to its own seven digits,
/// so its rows and columns have none to spare, and one cell of it may go outside them.
fn sparse_bans(seed: u64) -> Vec<(usize, Digit)> {
    let mut random = Pcg32::new(seed, 0);
    let mut is_allowed = |cell: usize, digit: usize| {
        let (row, col) = (cell / 14, cell % 14);
        let percent = match row < 7 && col < 7 {
            true if digit >= 7 && cell > 0 => 0,
            true => 55,
            false => 40,
        };
        digit == (row + col) % 7 + 7 * usize::from(row / 7 != col / 7) || random.next_u32() % 100 < percent
    };
    let candidates = (0..14 * 14).flat_map(|cell| (0..14).map(move |digit| (cell, digit)));
    candidates
        .filter(|&(cell, digit)| !is_allowed(cell, digit))
        .map(|(cell, digit)| (cell, Digit::from_index(digit)))
        .collect()
}

#[test]
fn the_check_changes_the_search_and_never_the_count() {
    let (board, cancel) = (Board::empty(Shape::latin(14).unwrap()), Cancel::new());
    let mut changed = 0;
    for seed in 0..16 {
        let banned = sparse_bans(seed);
        let problem =
            Problem { layout: board.rules().combined_layout(), values: board.values(), banned: &banned };
        let [(with, steps_with), (without, steps_without)] = [false, true].map(|is_seeded| {
            let mut budget = Budget { is_seeded, ..Budget::unlimited(&cancel) };
            (learning::search(&problem, Goal::count(4000), &mut budget).unwrap().count, budget.steps)
        });
        assert!(with == without && with > 0, "{seed}");
        changed += usize::from(steps_with != steps_without && with < 4000);
    }
    assert!(changed >= 6, "{changed}");
}

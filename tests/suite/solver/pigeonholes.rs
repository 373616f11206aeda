//! Boards that have no solution only because too many cells share too few digits.
//!
//! Each is built so that the count proves it, and each would keep clause learning busy for hours.

use std::time::{Duration, Instant};

use ninefold::core::{Board, Cancel, Shape, Solver};

use crate::naive;

const SIZE: usize = 25;
/// Cells that are short of digits.
const CROWD: usize = 13;

/// Only a search that cannot count runs this long.
fn solver() -> Solver {
    let deadline = Instant::now() + Duration::from_secs(60);
    Solver::new().with_cancel(Cancel::when(move || Instant::now() > deadline))
}

/// The clues, as row, column and digit from 0, of a Latin square of 13 in the bottom right corner.
/// That leaves 12 digits to the 13 cells above it in each other row.
pub fn crowded_row() -> Vec<[usize; 3]> {
    let clue = |row: usize, col: usize| [SIZE - 1 - row, SIZE - 1 - col, (2 * row + col) % CROWD];
    (0..CROWD).flat_map(|row| (0..CROWD).map(move |col| clue(row, col))).collect()
}

pub fn latin(clues: impl IntoIterator<Item = [usize; 3]>) -> Board {
    let mut values = vec![0; SIZE * SIZE];
    clues.into_iter().for_each(|[row, col, digit]| values[row * SIZE + col] = digit as u8 + 1);
    Board::from_values(Shape::latin(SIZE).unwrap(), &values).unwrap()
}

#[test]
fn a_shortage_is_found_whichever_way_it_lies() {
    // Rows, columns and digits of a Latin square can change places.
    for order in [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]] {
        let board = latin(crowded_row().into_iter().map(|clue| order.map(|part| clue[part])));
        assert!(naive::conflicts(&board).is_empty());
        assert_eq!(solver().count(&board, 1), Ok(0), "{order:?}");
    }
}

#[test]
fn a_shortage_is_found_when_only_guesses_bring_it() {
    // Each missing clue lets one of the 12 empty rows out, so every way of using them leaves some short.
    for missing in [1, 2, 5] {
        let board = latin(crowded_row().into_iter().skip(missing));
        assert_eq!(solver().count(&board, 1), Ok(0), "{missing}");
    }
}

#[test]
fn a_board_with_no_digit_to_spare_is_judged_under_any_one_more_clue() {
    // Under 13 rows of 12 low digits, the 12 cells of each other row need all 12 high digits.
    let rectangle = || (0..CROWD).flat_map(|row| (0..12).map(move |col| [row, col, (row + col) % CROWD]));
    for (row, col) in [(0, 12), (5, 20), (12, 24), (13, 12), (20, 17), (24, 24)] {
        for digit in [(row + 12) % CROWD, 13, 24] {
            let board = latin(rectangle().chain([[row, col, digit]]));
            let is_solved = solver().solve(&board).unwrap().map(|it| naive::solves(it.values(), &board));
            assert_eq!(is_solved, (row < CROWD || digit < CROWD).then_some(true), "{row} {col} {digit}");
        }
    }
}

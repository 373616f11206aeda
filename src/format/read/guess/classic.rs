//! The cells of a classic 9×9 that no rule of the guessing would question.
//!
//! Maps, labels, masks, small puzzles and badly cut rows all show in the digits. Cells that have none of
//! their signs mean the same in any layout, so the layout alone says how they are read.

use crate::core::{Board, Shape};

pub(super) const SIZE: usize = 9;
/// The cells across a box, and the rows in a band.
pub(super) const BOX: usize = 3;
pub(super) const CELLS: usize = SIZE * SIZE;

/// With more rows than this that start one higher than the row above, the first column may be labels.
pub(super) const MOST_COUNTING_ROWS: usize = 5;

pub(super) fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// The values of a grid, row by row.
#[derive(Clone, Copy)]
pub(super) struct ClassicGrid([u8; CELLS]);

impl ClassicGrid {
    /// `None` if a symbol is no digit or dot, or if the cells may be anything but a puzzle.
    pub fn beyond_doubt(symbols: &[u8; CELLS]) -> Option<ClassicGrid> {
        // No early exits, so that the compiler can do many cells at once.
        let are_cells = symbols.iter().fold(true, |all, &symbol| all & is_symbol(symbol));
        let mut grid = ClassicGrid(*symbols);
        grid.0.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0'));
        let needs_nine_rows = grid.0.iter().fold(false, |any, &value| any | (value > 3));
        (are_cells && needs_nine_rows && !grid.may_have_labels() && !grid.repeats_in_a_line()).then_some(grid)
    }

    pub fn rows(&self) -> &[[u8; SIZE]] {
        self.0.as_chunks().0
    }

    pub fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    pub fn to_board(self) -> Board {
        Board::from_checked(Shape::CLASSIC, Box::new(self.0))
    }

    fn may_have_labels(&self) -> bool {
        let rows = self.rows();
        let counting = rows.windows(2).filter(|pair| pair[1][0] == pair[0][0] + 1).count();
        counting > MOST_COUNTING_ROWS
            || matches!(rows[0], [0, 1, 2, 3, 4, 5, 6, 7, 8] | [1, 2, 3, 4, 5, 6, 7, 8, 9])
    }

    /// Compares each cell with those at every distance to its right and below it, which takes few vectors.
    fn repeats_in_a_line(&self) -> bool {
        /// The last cell has none after it.
        const FIRSTS: usize = CELLS - 1;
        const CELLS_TO_THE_RIGHT: [u8; FIRSTS] = {
            let (mut counts, mut cell) = ([0; FIRSTS], 0);
            while cell < FIRSTS {
                counts[cell] = (SIZE - 1 - cell % SIZE) as u8;
                cell += 1;
            }
            counts
        };
        let mut values = [0; 2 * CELLS];
        values[..CELLS].copy_from_slice(&self.0);
        let mut repeated = [0; FIRSTS];
        for distance in 1..SIZE {
            let (right, below) = (&values[distance..][..FIRSTS], &values[SIZE * distance..][..FIRSTS]);
            for (cell, repeated) in repeated.iter_mut().enumerate() {
                let is_in_row = (right[cell] == values[cell]) & (CELLS_TO_THE_RIGHT[cell] >= distance as u8);
                *repeated |= if is_in_row | (below[cell] == values[cell]) { values[cell] } else { 0 };
            }
        }
        repeated != [0; FIRSTS]
    }
}

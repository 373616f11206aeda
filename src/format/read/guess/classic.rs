//! The cells of a classic 9×9 that no rule of the guessing would question.
//!
//! Maps, labels, masks, small puzzles and badly cut rows all show in the digits. Cells that have none of
//! their signs mean the same in any layout, so the layout alone says how they are read.

use crate::core::{Board, Shape};

pub(super) const SIZE: usize = 9;
pub(super) const CELLS: usize = SIZE * SIZE;

/// With more rows than this that start one higher than the row above, the first column may be labels.
const MOST_COUNTING_ROWS: usize = 5;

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

    /// With a bit for each digit, a line's sum is its union unless a digit repeats.
    fn repeats_in_a_line(&self) -> bool {
        const BITS: [u32; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let (mut sum, mut in_rows, mut columns) = (0, 0, [0; SIZE]);
        for row in self.rows() {
            let mut in_row = 0;
            for (column, &value) in columns.iter_mut().zip(row) {
                let bit = BITS[usize::from(value) % BITS.len()];
                sum += bit;
                in_row |= bit;
                *column |= bit;
            }
            in_rows += in_row;
        }
        sum != in_rows || sum != columns.iter().sum::<u32>()
    }
}

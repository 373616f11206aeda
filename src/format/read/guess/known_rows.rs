//! Rows of 9×9 grids that are laid out like one that was read before, and so need no guessing.
//!
//! They wait as nine bytes each. If they turn out to be whole grids beyond doubt, they become puzzles at
//! once. In any other case they are spelt out as the rows that the guessing would have made of them.

use super::classic::{BOX, CELLS, ClassicGrid, SIZE};
use super::row::TextRow;
use super::row_layout::RowLayout;

/// A frame has a top, a bottom and a line between bands.
const MOST_DIVIDERS: usize = 3;

#[derive(Default)]
pub(super) struct KnownRows {
    layout: Option<RowLayout>,
    /// Lines of a frame that have been met.
    dividers: Vec<String>,
    symbols: Vec<[u8; SIZE]>,
    rows: Vec<KnownRow>,
    /// Whether an empty line stands between two of the rows.
    has_gap: bool,
    /// The first rows, as far as they make grids beyond doubt.
    grids: Vec<ClassicGrid>,
}

#[derive(Clone, Copy)]
pub(super) struct KnownRow {
    pub line: usize,
    pub after_gap: bool,
    pub after_divider: bool,
}

impl KnownRows {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes this row's layout for that of the rows to come. No rows may be waiting.
    pub fn learn_layout(&mut self, row: &TextRow) {
        if self.read(row.text.as_bytes()).is_none()
            && let Some(layout) = RowLayout::of(row)
        {
            self.layout = Some(layout);
        }
    }

    pub fn learn_divider(&mut self, text: &str) {
        // Other marks could make the line a comment, a list or Simple Sudoku's frame.
        if text.chars().all(|c| "-+=|. \t".contains(c)) && !self.has_divider(text.as_bytes()) {
            self.dividers.truncate(MOST_DIVIDERS - 1);
            self.dividers.insert(0, text.to_owned());
        }
    }

    pub fn has_divider(&self, text: &[u8]) -> bool {
        self.dividers.iter().any(|divider| divider.as_bytes() == text)
    }

    /// The cells of a line that has the known layout.
    #[inline]
    pub fn read(&self, text: &[u8]) -> Option<[u8; SIZE]> {
        self.layout.as_ref()?.read(text)
    }

    #[inline]
    pub fn push(&mut self, row: KnownRow, symbols: [u8; SIZE]) {
        self.has_gap |= row.after_gap && !self.is_empty();
        self.rows.push(row);
        self.symbols.push(symbols);
        if self.len() == SIZE * (self.grids.len() + 1) {
            self.grids.extend(self.last_grid());
        }
    }

    /// The grid of the last nine rows, unless they or their place among the others raise a doubt.
    fn last_grid(&self) -> Option<ClassicGrid> {
        let grid = ClassicGrid::beyond_doubt(self.symbols.as_flattened().last_chunk::<CELLS>()?)?;
        let rows = self.rows.last_chunk::<SIZE>()?;
        let parts_bands =
            |is_cut: fn(&KnownRow) -> bool| (1..SIZE).all(|at| at % BOX == 0 || !is_cut(&rows[at]));
        let has_even_bands =
            parts_bands(|row| row.after_divider) || rows[1..].iter().all(|row| row.after_divider);
        let layout = self.layout.as_ref()?;
        let stands_well = match self.grids.last() {
            None => !self.has_gap || layout.allows_gaps() && parts_bands(|row| row.after_gap),
            Some(before) => {
                let first = grid.rows()[0];
                !self.has_gap && (before.rows()[SIZE - 1] != first || first == [0; SIZE])
            }
        };
        (has_even_bands && stands_well && !layout.casts_doubt_on(&grid)).then_some(grid)
    }

    /// Whether the rows are whole grids beyond doubt, as none at all are.
    pub fn are_grids(&self) -> bool {
        self.len() == SIZE * self.grids.len()
    }

    /// Whether they are that, and there are some, with no empty line among them.
    pub fn are_plain_squares(&self) -> bool {
        !self.is_empty() && self.are_grids() && !self.has_gap
    }

    /// Whether an empty line after them would only part two bands.
    pub fn are_first_bands(&self) -> bool {
        [BOX, 2 * BOX].contains(&self.len()) && self.layout.as_ref().is_some_and(RowLayout::allows_gaps)
    }

    /// Each grid, after the line of its first row.
    pub fn grids(&self) -> impl Iterator<Item = (usize, &ClassicGrid)> {
        self.rows.iter().step_by(SIZE).map(|row| row.line).zip(&self.grids)
    }

    pub fn are_simple_sudoku(&self) -> bool {
        self.layout.as_ref().is_some_and(RowLayout::is_simple_sudoku)
    }

    pub fn clear(&mut self) {
        self.symbols.clear();
        self.rows.clear();
        self.grids.clear();
        self.has_gap = false;
    }

    /// Moves the rows to the end of those that need guessing.
    pub fn spell_out(&mut self, rows: &mut Vec<TextRow>) {
        let Some(layout) = &self.layout else { return };
        for (&KnownRow { line, after_gap, after_divider }, symbols) in self.rows.iter().zip(&self.symbols) {
            rows.push(TextRow { after_gap, after_divider, ..layout.spell_out(line, symbols) });
        }
        self.clear();
    }
}

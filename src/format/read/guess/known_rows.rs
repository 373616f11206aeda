//! Rows of 9×9 grids that are laid out like one that was read before, and so need no guessing.
//!
//! They wait as nine bytes each. If they turn out to be whole grids beyond doubt, they become puzzles at
//! once. In any other case they are spelt out as the rows that the guessing would have made of them.

use super::classic::{self, CELLS, ClassicGrid, SIZE};
use super::grid::is_simple_sudoku;
use super::row::TextRow;
use super::stencil::Stencil;
use crate::format::error::Place;

/// A frame has a top, a bottom and a line between bands.
const MOST_DIVIDERS: usize = 3;
/// The cells across a box, and the rows in a band.
const BOX: usize = 3;

#[derive(Default)]
pub(super) struct KnownRows {
    layout: Option<RowLayout>,
    /// Lines of a frame that have been met.
    dividers: Vec<String>,
    symbols: Vec<[u8; SIZE]>,
    rows: Vec<KnownRow>,
    /// The first rows, as far as they make grids beyond doubt.
    grids: Vec<ClassicGrid>,
}

#[derive(Clone, Copy)]
pub(super) struct KnownRow {
    pub line: usize,
    pub after_gap: bool,
    pub after_divider: bool,
}

struct RowLayout {
    stencil: Stencil,
    bars: Vec<usize>,
    /// Whether the cells run together in threes.
    has_groups: bool,
    is_simple_sudoku: bool,
}

impl RowLayout {
    /// `None` unless the row would be cut into the same cells whatever they held.
    fn of(row: &TextRow) -> Option<RowLayout> {
        if row.width() != SIZE || row.cells.iter().any(|cell| cell.len() != 1) {
            return None;
        }
        let runs = row.text.split([' ', '|', ',', ';', '\t']).filter(|run| !run.is_empty());
        let run_length = runs.clone().next()?.len();
        let is_sure = match run_length {
            1 => true,
            // Without bars, three groups may be a row, a column and a value, and `12.` may number a list.
            BOX => {
                !row.text.contains([',', ';', '\t'])
                    && row.bars.contains(&BOX)
                    && row.text.split_whitespace().next()?.len() != BOX
            }
            _ => row.text.trim_matches(' ').len() == SIZE,
        };
        let are_cells = |run: &str| run.len() == run_length && run.bytes().all(classic::is_symbol);
        if !is_sure || !runs.clone().all(are_cells) || runs.count() * run_length != SIZE {
            return None;
        }
        let mut stencil = Stencil::default();
        for byte in row.text.bytes() {
            if classic::is_symbol(byte) { stencil.push_cell() } else { stencil.push_text(&[byte]) }
        }
        let (bars, has_groups) = (row.bars.clone(), run_length == BOX);
        Some(RowLayout { stencil, bars, has_groups, is_simple_sudoku: is_simple_sudoku(row) })
    }

    #[inline]
    fn read(&self, text: &[u8]) -> Option<[u8; SIZE]> {
        if !self.stencil.fits(text) {
            return None;
        }
        let mut symbols = [0; SIZE];
        self.stencil.copy_cells(text, &mut symbols);
        let may_be_candidates = || self.has_groups && symbols.iter().all(|it| (b'1'..=b'3').contains(it));
        (symbols.iter().fold(true, |all, &symbol| all & (symbol != b'/')) && !may_be_candidates())
            .then_some(symbols)
    }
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
        let has_even_bands = rows[1..].iter().all(|row| row.after_divider)
            || rows.iter().enumerate().all(|(index, row)| !row.after_divider || index % BOX == 0);
        let first = grid.rows()[0];
        let goes_on = |before: &ClassicGrid| {
            !rows[0].after_gap && (before.rows()[SIZE - 1] != first || first == [0; SIZE])
        };
        let has_gap = rows[1..].iter().any(|row| row.after_gap);
        (has_even_bands && !has_gap && self.grids.last().is_none_or(goes_on)).then_some(grid)
    }

    /// Whether the rows are whole grids beyond doubt, as none at all are.
    pub fn are_grids(&self) -> bool {
        self.len() == SIZE * self.grids.len()
    }

    /// Each grid, after the line of its first row.
    pub fn grids(&self) -> impl Iterator<Item = (usize, &ClassicGrid)> {
        self.rows.iter().step_by(SIZE).map(|row| row.line).zip(&self.grids)
    }

    pub fn are_simple_sudoku(&self) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_simple_sudoku)
    }

    pub fn clear(&mut self) {
        self.symbols.clear();
        self.rows.clear();
        self.grids.clear();
    }

    /// Moves the rows to the end of those that need guessing.
    pub fn spell_out(&mut self, rows: &mut Vec<TextRow>) {
        let Some(RowLayout { stencil, bars, .. }) = &self.layout else { return };
        for (&KnownRow { line, after_gap, after_divider }, symbols) in self.rows.iter().zip(&self.symbols) {
            let cells = symbols.iter().map(|&symbol| char::from(symbol).into()).collect();
            let row = TextRow::new(Place { line, text: &stencil.filled_with(symbols) }, cells);
            rows.push(TextRow { bars: bars.clone(), after_gap, after_divider, ..row });
        }
        self.clear();
    }
}

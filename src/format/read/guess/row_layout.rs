//! How a row of a 9×9 is written, for the ways that are cut into the same cells whatever those hold.

use super::SURE_SIZE;
use super::classic::{self, BOX, ClassicGrid, MOST_COUNTING_ROWS, SIZE};
use super::grid::is_simple_sudoku;
use super::row::TextRow;
use super::stencil::Stencil;
use crate::format::error::Place;

pub(super) enum RowLayout {
    /// One character for each cell, always in the same place.
    Fixed {
        stencil: Stencil,
        bars: Vec<usize>,
        /// Whether the cells run together in threes.
        has_groups: bool,
        is_simple_sudoku: bool,
    },
    /// A spreadsheet's fields, which are empty for an empty cell.
    Fields { separator: u8 },
}

impl RowLayout {
    pub fn of(row: &TextRow) -> Option<RowLayout> {
        if row.width() != SIZE {
            return None;
        }
        if row.cells.iter().any(String::is_empty) {
            let separator = row.text.bytes().find(|byte| b",;\t".contains(byte))?;
            return Some(RowLayout::Fields { separator });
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
        let is_whole = runs.clone().all(are_cells) && row.cells.iter().all(|cell| cell.len() == 1);
        if !is_sure || !is_whole || runs.count() * run_length != SIZE {
            return None;
        }
        let mut stencil = Stencil::default();
        for byte in row.text.bytes() {
            if classic::is_symbol(byte) { stencil.push_cell() } else { stencil.push_text(&[byte]) }
        }
        let (bars, has_groups) = (row.bars.clone(), run_length == BOX);
        Some(RowLayout::Fixed { stencil, bars, has_groups, is_simple_sudoku: is_simple_sudoku(row) })
    }

    /// The cells of a line that has this layout. An empty field gives a dot.
    #[inline]
    pub fn read(&self, text: &[u8]) -> Option<[u8; SIZE]> {
        match self {
            RowLayout::Fixed { stencil, has_groups, .. } if stencil.fits(text) => {
                let places: &[usize; SIZE] = stencil.cells().first_chunk()?;
                let symbols = places.map(|at| text[at]);
                let may_be_candidates = || *has_groups && symbols.iter().all(|it| (b'1'..=b'3').contains(it));
                (symbols.iter().all(|&symbol| symbol != b'/') && !may_be_candidates()).then_some(symbols)
            }
            RowLayout::Fixed { .. } => None,
            &RowLayout::Fields { separator } => read_fields(text, separator),
        }
    }

    /// The row that the guessing would make of the line with these cells.
    pub fn spell_out(&self, line: usize, symbols: &[u8; SIZE]) -> TextRow {
        let cells = symbols.iter().map(|&symbol| String::from(char::from(symbol)));
        match self {
            RowLayout::Fixed { stencil, bars, .. } => {
                let row = TextRow::new(Place { line, text: &stencil.filled_with(symbols) }, cells.collect());
                TextRow { bars: bars.clone(), ..row }
            }
            &RowLayout::Fields { separator } => {
                let cells: Vec<String> = cells.map(|cell| cell.replace('.', "")).collect();
                TextRow::new(Place { line, text: &cells.join(&char::from(separator).to_string()) }, cells)
            }
        }
    }

    pub fn is_simple_sudoku(&self) -> bool {
        matches!(self, RowLayout::Fixed { is_simple_sudoku: true, .. })
    }

    /// Whether two bands of such rows, before a gap, can be no grid of their own.
    pub fn allows_gaps(&self) -> bool {
        matches!(self, RowLayout::Fixed { bars, .. } if bars.is_empty())
    }

    /// Whether empty fields may be a margin, or stand before labels.
    pub fn casts_doubt_on(&self, grid: &ClassicGrid) -> bool {
        if let RowLayout::Fixed { .. } = self {
            return false;
        }
        let rows = grid.rows();
        let indent = |row: &[u8; SIZE]| row.iter().take_while(|&&value| value == 0).count();
        let first_clue = |row: &[u8; SIZE]| row.get(indent(row)).copied().unwrap_or(0);
        let counting =
            rows.windows(2).filter(|pair| first_clue(&pair[1]) == first_clue(&pair[0]) + 1).count();
        let header = &rows[0][indent(&rows[0])..];
        counting > MOST_COUNTING_ROWS
            || header.len() >= SURE_SIZE && header.iter().zip(1..).all(|(&value, label)| value == label)
            || [0, SIZE - 1].iter().any(|&col| rows.iter().all(|row| row[col] == 0))
    }
}

/// A row with no clue is left to the guessing, since it may be an unused row of the sheet.
fn read_fields(text: &[u8], separator: u8) -> Option<[u8; SIZE]> {
    if !(SIZE..2 * SIZE).contains(&text.len()) {
        return None;
    }
    // It has room for any line of that length, and no early exit, since clues fall at random.
    let (mut symbols, mut field, mut is_sound, mut after_clue) = ([b'.'; 2 * SIZE], 0, true, false);
    for &byte in text {
        let is_clue = byte != separator;
        is_sound &= !is_clue | (!after_clue & (b'1'..=b'9').contains(&byte));
        symbols[if is_clue { field } else { 2 * SIZE - 1 }] = byte;
        (field, after_clue) = (field + usize::from(!is_clue), is_clue);
    }
    symbols.first_chunk().copied().filter(|_| is_sound && field + 1 == SIZE)
}

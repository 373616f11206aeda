//! What to report about rows that make no whole grids.

use super::doubts::SAMURAI_SIZE;
use super::grid::TextGrid;
use super::row::TextRow;
use super::{MOSTLY, SURE_SIZE, layout, share};
use crate::core::Shape;
use crate::format::error::EXAMPLE;
use crate::format::text::counted;
use crate::format::{ReadError, variants};

/// The most lines of stray numbers and words that are skipped. More are reported as a damaged grid.
const LONGEST_ASIDE: usize = 2;
/// Damaged rows are cut into several grids only if this share of them agree on the width.
const EVEN_SHARE: f64 = 2.0 / 3.0;

pub(super) enum Damage {
    /// The rows were never meant as a puzzle.
    None,
    /// Each row was meant as a puzzle of its own.
    WholePuzzles(Vec<TextRow>),
    /// What stands in the place of each grid. Some may be sound.
    Grids(Vec<Result<Vec<TextGrid>, ReadError>>),
}

/// `width` is the commonest among the rows.
pub(super) fn judge(mut rows: Vec<TextRow>, width: usize) -> Damage {
    let is_empty_row = |row: &TextRow| row.width() == width && matches!(row.repeated_blank(), Some("." | ""));
    rows.retain(|row| row.has_content() || is_empty_row(row));
    let is_aside = rows.len() <= LONGEST_ASIDE && rows.iter().all(says_nothing);
    if width <= 1 || is_aside || rows.iter().all(TextRow::is_unused) {
        return Damage::None;
    }
    let mostly_puzzles = width > Shape::CLASSIC.size() && share(&rows, TextRow::is_small_puzzle) >= MOSTLY;
    if mostly_puzzles || rows.len() == 1 && width > Shape::MAX_SIZE {
        return Damage::WholePuzzles(rows);
    }
    if share(&rows, |row| row.width() == width) < EVEN_SHARE {
        return Damage::Grids(vec![Err(ragged(&rows, width))]);
    }
    // Rows that fall short of two grids by more than one are a single damaged grid.
    let per_grid = if rows.len() < 2 * width - 1 { rows.len() } else { width };
    // With a row lost, added or joined to the next, nothing shows where one grid ends and the next starts.
    let is_header = |row: &TextRow| layout::is_labels(&row.cells[row.width().saturating_sub(width)..]);
    let is_own_row = |row: &TextRow| 2 * row.width() < 3 * width && !row.is_unused() && !is_header(row);
    let aligned = rows.len().is_multiple_of(per_grid) && rows.iter().all(is_own_row);
    let grids = (rows.len() + per_grid / 2) / per_grid;
    let shared = fault(&rows, width);
    let judge_part = |part: &[TextRow]| match aligned {
        true => layout::find_grids(part).ok_or_else(|| fault(part, width)),
        false => Err(shared.clone()),
    };
    Damage::Grids(rows.chunks(per_grid).take(grids).map(judge_part).collect())
}

/// Whether the row may be a count, a word, a line of labels, or a short list in source code.
fn says_nothing(row: &TextRow) -> bool {
    let is_short_list = row.width() < SURE_SIZE && row.text.starts_with('[');
    let is_frame = row.repeated_blank().is_some() || layout::is_labels(&row.cells);
    row.may_be_count() || row.may_be_word() || row.may_be_name() || is_frame || is_short_list
}

/// The fault of rows that agree on no width.
fn ragged(rows: &[TextRow], width: usize) -> ReadError {
    let widths = rows.iter().map(TextRow::width);
    let (least, most) = (widths.clone().min().unwrap_or(0), widths.max().unwrap_or(0));
    let first = rows[0].place();
    if (rows.len(), most) == (SAMURAI_SIZE, SAMURAI_SIZE) {
        first.unsupported(variants::SAMURAI)
    } else if rows.len() < SURE_SIZE {
        fault(rows, width)
    } else {
        first.damaged(format_args!(
            "the {} lines from here have {least} to {most} cells, and make no grid; {EXAMPLE}",
            rows.len()
        ))
    }
}

fn fault(rows: &[TextRow], width: usize) -> ReadError {
    let first = rows[0].place();
    match (Shape::latin(width), rows.iter().find(|row| row.width() != width)) {
        (Err(error), _) => first.damaged(error),
        (Ok(_), Some(row)) => row.place().cell_count(row.width(), width),
        (Ok(_), None) => first.damaged(format_args!(
            "the grid that starts here has {} of {width} cells, expected {width} rows",
            counted(rows.len(), "row")
        )),
    }
}

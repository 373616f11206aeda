//! Which HTML tables are grids. Most only lay out a page, or hold a calendar or scores.

use super::brackets::{Item, List};
use super::classify::Classifier;
use super::notation::whole_number;
use super::row::TextRow;
use super::{MOSTLY, SURE_SIZE, lists, share};
use crate::format::error::Place;

/// A table may lack this many rows and still be reported as a damaged grid.
const MOST_LOST_ROWS: usize = 2;

/// Reads the table in some parsed markup. False if it is no grid.
pub fn read(markup: &List, out: &mut Classifier) -> bool {
    let Some(table) = only_list(markup) else { return false };
    if let Some(rows) = from_boxes(table) {
        rows.into_iter().for_each(|row| out.pending.push(row, &mut out.queue));
        out.end_rows();
        return true;
    }
    let rows: Vec<TextRow> = rows(table).filter_map(lists::row).collect();
    let width = rows.iter().map(TextRow::width).max().unwrap_or(0);
    let mut numbers = rows.iter().flat_map(|row| &row.cells).filter_map(|cell| whole_number(cell)).peekable();
    // Larger numbers are pencil marks if their digits rise.
    let fits =
        |number: u32| number as usize <= width || number > 99 && number.to_string().chars().is_sorted();
    let has_values = numbers.peek().is_none() || share(numbers, fits) >= MOSTLY;
    let is_grid = width >= SURE_SIZE && rows.len() >= SURE_SIZE.max(width - MOST_LOST_ROWS) && has_values;
    if is_grid {
        lists::search(markup, out);
    }
    is_grid
}

fn only_list(list: &List) -> Option<&List> {
    if let [only] = &list.items[..] { only.list() } else { None }
}

/// A table with a caption is an object, and its rows are one field.
fn rows(table: &List) -> impl Iterator<Item = &List> {
    let field = table.items.iter().find(|item| item.key() == "tr").and_then(Item::list);
    field.unwrap_or(table).items.iter().filter_map(Item::list)
}

/// The rows of a table whose every cell is a table of one box.
fn from_boxes(table: &List) -> Option<Vec<TextRow>> {
    let mut grid: Vec<TextRow> = Vec::new();
    for band in rows(table) {
        let top = grid.len();
        for cell in &band.items {
            for (index, part) in rows(only_list(cell.list()?)?).enumerate() {
                if top + index == grid.len() {
                    grid.push(TextRow::new(Place { line: part.line, text: "" }, Vec::new()));
                }
                let row = &mut grid[top + index];
                row.bars.push(row.width());
                row.cells.extend(lists::row(part)?.cells);
            }
        }
    }
    let is_square =
        grid.len() >= SURE_SIZE && grid.iter().all(|row| row.width() == grid.len() && row.bars.len() > 1);
    is_square.then_some(grid)
}

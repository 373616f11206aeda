//! A frame with spaces for its empty cells, where only a symbol's position tells its column.

use super::grid::TextGrid;
use super::layout::cut;
use super::notation::is_blank_word;
use super::row::{BARS, TextRow};
use super::{LONGEST_VALUE, SURE_SIZE};
use crate::core::Shape;

pub(super) fn by_position(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    let is_divider = |row: &TextRow| matches!(row.repeated_blank(), Some("-" | "+" | "_"));
    let mut rows: Vec<TextRow> = rows.iter().filter(|row| !is_divider(row)).cloned().collect();
    // A Markdown table must have a header, which may be left empty.
    if rows.first().is_some_and(|header| header.width() == 0 && header.bars.len() == rows.len()) {
        rows.remove(0);
    }
    let marks_a_blank = |cell: &String| is_blank_word(cell) && !cell.eq_ignore_ascii_case("x");
    if rows.len() < SURE_SIZE || rows.iter().any(|row| row.cells.iter().any(marks_a_blank)) {
        return None;
    }
    let mut segments: Vec<Vec<String>> =
        rows.iter().map(|row| row.text.split(BARS).map(str::to_owned).collect()).collect();
    for outer in [|segments: &Vec<String>| segments.len() - 1, |_: &Vec<String>| 0] {
        if segments.iter().all(|row| row.len() > 1 && row[outer(row)].trim().is_empty()) {
            segments.iter_mut().for_each(|row| drop(row.remove(outer(row))));
        }
    }
    let count = segments[0].len();
    // With a bar between all cells, more rows are more grids, and not a larger one.
    let longest = if count > Shape::CLASSIC.size() { LONGEST_VALUE } else { 1 };
    let is_one_cell =
        |segment: &String| segment.trim().len() <= longest && segment.len() <= 2 * LONGEST_VALUE;
    let size =
        if count >= SURE_SIZE && segments.iter().flatten().all(is_one_cell) { count } else { rows.len() };
    let fits = size <= Shape::MAX_SIZE && rows.len().is_multiple_of(size);
    if count < 2 || !fits || !size.is_multiple_of(count) || segments.iter().any(|row| row.len() != count) {
        return None;
    }
    let per_segment = size / count;
    let widest = |index: usize| segments.iter().map(|row| row[index].len()).max().unwrap_or(0);
    // The last segment may have lost its trailing spaces.
    let mut widths: Vec<usize> = (0..count).map(widest).collect();
    widths[count - 1] = widths[count - 1].max(widths[count - 2]);
    for (row, segments) in rows.iter_mut().zip(&segments) {
        row.cells.clear();
        for (index, (segment, &width)) in segments.iter().zip(&widths).enumerate() {
            if per_segment > 1 && index + 1 < count && segment.len() != width {
                return None;
            }
            row.cells.extend(place_words(segment, width, per_segment)?);
        }
        row.bars = (per_segment..size).step_by(per_segment).collect();
    }
    // More than one 0 a row means that 0 is the blank, so the spaces are cells that were lost.
    let holding = |text: &str| rows.iter().flat_map(|row| &row.cells).filter(|cell| *cell == text).count();
    (holding("") > 0 && holding("0") <= rows.len()).then(|| cut(&rows, size))
}

/// Shares a segment's words out among its cells, by where each one ends.
fn place_words(segment: &str, width: usize, count: usize) -> Option<Vec<String>> {
    if count == 1 {
        return Some(vec![segment.trim().trim_matches(['*', '`']).to_owned()])
            .filter(|cell| !cell[0].contains(' '));
    }
    let mut cells = vec![String::new(); count];
    let mut last = None;
    for (at, symbol) in segment.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        let index = at * count / width;
        let cell = cells.get_mut(index)?;
        if !cell.is_empty() && last != Some(at - 1) {
            return None;
        }
        cell.push(symbol);
        last = Some(at);
    }
    Some(cells)
}

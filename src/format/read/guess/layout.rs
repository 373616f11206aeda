//! Finds the square grids in a block of rows, leaving out frames, labels and margins.
//!
//! A layout is accepted only if it leaves N rows of N cells, once or several times over. They are
//! tried in turn: grids side by side, rows in a wrapper, plain squares, a grid with labels, squares
//! among frame lines and unused rows, a grid within a spreadsheet's margins, and last a frame whose
//! blanks are spaces.

use std::collections::HashSet;

use super::grid::TextGrid;
use super::notation::{is_blank_word, whole_number};
use super::row::{BARS, TextRow, letter_rank};
use super::{COMMON_SIZES, LONGEST_VALUE, SURE_SIZE, wrapped};
use crate::core::Shape;

/// The most empty columns of a spreadsheet that stand between two grids.
const WIDEST_GUTTER: usize = 3;

/// The commonest width among the rows that surely are rows.
pub(super) fn usual_width(rows: &[TextRow]) -> usize {
    let mut widths: Vec<usize> = rows.iter().filter(|row| row.has_content()).map(TextRow::width).collect();
    if widths.is_empty() {
        widths = rows.iter().filter(|row| row.repeated_blank() != Some("-")).map(TextRow::width).collect();
    }
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

/// Whether the rows are whole grids, with nothing that could be a label, a margin or a frame.
pub(super) fn are_plain_squares(rows: &[TextRow]) -> bool {
    let Some(first) = rows.first() else { return false };
    let size = first.width();
    size >= SURE_SIZE
        && rows.len().is_multiple_of(size)
        && !is_labels(&first.cells)
        && rows[1..].iter().all(|row| !row.after_gap && row.bars == first.bars)
        && rows.iter().all(|row| row.width() == size && !row.may_be_filler())
        && rows.iter().any(TextRow::has_content)
        && margins(rows) == (0, 0)
}

/// The grids that the rows make, if they make whole grids with nothing left over.
pub(super) fn find_grids(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    side_by_side(rows).or_else(|| alone_on_lines(&wrapped::unwrapped(rows)?)).or_else(|| alone_on_lines(rows))
}

fn alone_on_lines(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    if are_plain_squares(rows) {
        return Some(cut(rows, rows[0].width()));
    }
    // An empty column or a frame's spaces can make a square of the wrong size by chance.
    let has_empty_segments = rows.iter().any(|row| row.has_content() && row.bars.len() > row.width() + 1);
    let likelier = match COMMON_SIZES.contains(&usual_width(rows)) {
        _ if has_empty_segments => labelled(rows).or_else(|| by_position(rows)),
        false => within_margins(rows).filter(|grids| COMMON_SIZES.contains(&grids[0].size())),
        true => None,
    };
    let layouts = [labelled, squares, within_margins, by_position];
    let grids = likelier.or_else(|| layouts.into_iter().find_map(|layout| layout(rows)));
    grids.filter(|grids| !has_empty_segments || grids[0].size() >= SURE_SIZE)
}

fn cut(rows: &[TextRow], size: usize) -> Vec<TextGrid> {
    rows.chunks(size).map(|rows| TextGrid { rows: rows.to_vec() }).collect()
}

/// Grids that share their lines. The sign is that digits repeat along a line, and all fit a smaller board.
fn side_by_side(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    let width = usual_width(rows);
    let digits = |row: &TextRow| {
        row.cells.iter().filter_map(|cell| whole_number(cell)).filter(|&it| it > 0).collect::<Vec<_>>()
    };
    let repeats =
        |row: &TextRow| digits(row).iter().enumerate().any(|(at, digit)| digits(row)[..at].contains(digit));
    if width < 2 * SURE_SIZE
        || width == Shape::CLASSIC.size()
        || rows.iter().all(TextRow::is_small_puzzle) && rows[0].bars.is_empty()
    {
        return None;
    }
    let highest = rows.iter().flat_map(digits).max()? as usize;
    let part = |row: &TextRow, start: usize, size: usize| match row.width() == width {
        true => TextRow {
            cells: row.cells[start..][..size].to_vec(),
            bars: row.bars.iter().filter_map(|bar| bar.checked_sub(start)).collect(),
            ..row.clone()
        },
        false => row.clone(),
    };
    let split = |size: usize, gutter: usize| {
        let pitch = size + gutter;
        let is_clear =
            |row: &TextRow| row.cells.iter().enumerate().all(|(at, it)| at % pitch < size || it.is_empty());
        if !(width + gutter).is_multiple_of(pitch)
            || !rows.iter().filter(|row| row.has_content()).all(is_clear)
        {
            return None;
        }
        let stack =
            |start: usize| squares(&rows.iter().map(|row| part(row, start, size)).collect::<Vec<_>>());
        let stacks: Vec<Vec<TextGrid>> = (0..width).step_by(pitch).map(stack).collect::<Option<_>>()?;
        let mut grids: Vec<TextGrid> = stacks.into_iter().flatten().collect();
        grids.sort_by_key(|grid| grid.rows[0].line);
        Some(grids).filter(|grids| grids.iter().all(|grid| grid.size() == size))
    };
    let sizes = (highest.max(SURE_SIZE)..=width / 2).filter(|_| rows.iter().any(repeats));
    sizes.into_iter().find_map(|size| (0..=WIDEST_GUTTER).find_map(|gutter| split(size, gutter)))
}

fn squares(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    let size = usual_width(rows);
    let used = rows.iter().filter(|row| row.has_content()).flat_map(|row| &row.cells);
    let blanks: HashSet<&str> =
        used.map(String::as_str).filter(|cell| is_blank_word(cell) || *cell == "0").collect();
    let all_blank = rows.iter().all(|row| row.repeated_blank().is_some());
    // Dashes and the like are cells only at the right width, and where other rows use them too.
    let is_cell = |mark: &str| {
        mark == "." || all_blank || blanks.contains(mark) || mark.is_empty() && blanks.is_empty()
    };
    let mut kept: Vec<TextRow> = Vec::new();
    let (mut after_gap, mut after_divider) = (false, false);
    for row in rows {
        (after_gap, after_divider) = (after_gap || row.after_gap, after_divider || row.after_divider);
        match row.repeated_blank().filter(|mark| row.width() != size || !is_cell(mark)) {
            Some("") => after_gap = true,
            // A line of bars alone only makes the cells taller.
            None if row.width() == 0 => {}
            Some(_) => after_divider = true,
            None => {
                kept.push(TextRow { after_gap, after_divider, ..row.clone() });
                (after_gap, after_divider) = (false, false);
            }
        }
    }
    if !(2..=Shape::MAX_SIZE).contains(&size) || kept.iter().any(|row| row.width() != size) {
        return None;
    }
    // An empty board comes only from blanks that someone typed.
    let mut grids = cut(&needed_rows(kept, size)?, size);
    grids.retain(|grid| grid.rows.iter().any(|row| row.repeated_blank() != Some("")));
    Some(grids).filter(|grids| !grids.is_empty())
}

/// Leaves out the blank rows that the grids do not need.
fn needed_rows(rows: Vec<TextRow>, size: usize) -> Option<Vec<TextRow>> {
    let whole = |count: usize| count > 0 && count.is_multiple_of(size);
    let blocks: Vec<usize> =
        rows.split(TextRow::may_be_filler).map(<[_]>::len).filter(|&it| it > 0).collect();
    let sure: usize = blocks.iter().sum();
    if sure == 0 {
        return whole(rows.len()).then_some(rows);
    }
    let leading = rows.iter().take_while(|row| row.may_be_filler()).count();
    let trailing = rows.iter().rev().take_while(|row| row.may_be_filler()).count();
    let inner = &rows[leading..rows.len() - trailing];
    let one_filler_after_each = rows.len() > 2 * size
        && (rows.len() + 1) % (size + 1) <= 1
        && rows.iter().skip(size).step_by(size + 1).all(TextRow::may_be_filler);
    if sure == size || blocks.iter().all(|&block| whole(block)) {
        Some(without_fillers(&rows))
    } else if one_filler_after_each {
        Some(rows.chunks(size + 1).flat_map(|board| board.iter().take(size).cloned()).collect())
    } else if whole(inner.len()) {
        Some(inner.to_vec())
    } else if whole(rows.len()) && leading + trailing < size {
        Some(rows)
    } else if inner.len() < size && (leading == 0 || trailing == 0) {
        // Spare rows at one end only can be trimmed without moving any clue to another row.
        let start = if leading == 0 { 0 } else { rows.len().checked_sub(size)? };
        rows.get(start..start + size).map(<[_]>::to_vec)
    } else {
        whole(sure).then(|| without_fillers(&rows))
    }
}

/// The rows that are no filler. Each filler counts as a gap.
fn without_fillers(rows: &[TextRow]) -> Vec<TextRow> {
    let blocks = rows.split(TextRow::may_be_filler).flat_map(|block| block.iter().enumerate());
    blocks.map(|(at, row)| TextRow { after_gap: row.after_gap || at == 0, ..row.clone() }).collect()
}

/// Whether the words count up, as `1 2 3`, `0 1 2` or `A B C` do, after any corner.
pub(super) fn is_labels(words: &[String]) -> bool {
    let words = &words[words.iter().take_while(|word| word.is_empty()).count()..];
    let counts_from =
        |first: u32| words.iter().zip(first..).all(|(word, label)| whole_number(word) == Some(label));
    let is_letter = |word: &String| word.len() == 1 && word.starts_with(char::is_alphabetic);
    // Row letters often skip I, which looks like 1.
    let letters = |(word, rank): (&String, usize)| {
        is_letter(word)
            && (letter_rank(word) == rank || rank >= letter_rank("I") && letter_rank(word) == rank + 1)
    };
    words.len() >= SURE_SIZE && (counts_from(0) || counts_from(1) || words.iter().zip(1..).all(letters))
}

/// Drops a row and columns of labels, but only when exactly one grid remains.
fn labelled(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    let first = rows.iter().position(|row| row.repeated_blank().is_none());
    // Unused columns after the header's last label are no part of the grid.
    let unused = margins(rows).1;
    if unused > 0
        && first.is_some_and(|at| is_labels(&rows[at].cells[..rows[at].width().saturating_sub(unused)]))
    {
        let trim = |row: &TextRow| TextRow {
            cells: row.cells[..row.width().saturating_sub(unused)].to_vec(),
            ..row.clone()
        };
        let grids = labelled(&rows.iter().map(trim).collect::<Vec<_>>());
        if grids.is_some() {
            return grids;
        }
    }
    let header = first.filter(|&at| is_labels(&rows[at].cells));
    let has_corner = header.is_some_and(|at| rows[at].cells[0].is_empty());
    if squares(rows).is_some() && !has_corner {
        return None;
    }
    // The header may be repeated as a footer.
    let body = header.map_or(rows, |at| match &rows[at + 1..] {
        [body @ .., footer] if footer.cells == rows[at].cells => body,
        body => body,
    });
    let find = |rows: &[TextRow]| squares(rows).or_else(|| by_position(rows));
    [body, rows].into_iter().find_map(|rows| {
        let mut rows = rows.to_vec();
        for last in [false, true] {
            let label = |row: &TextRow| match last {
                true => row.cells[row.width() - 1].clone(),
                // After an empty cell between two bars, the first digit is a clue.
                false if row.bars.get(1) == Some(&0) => ".".to_owned(),
                false => row.cells[0].clone(),
            };
            let labels: Vec<String> = rows.iter().filter(|row| row.has_content()).map(label).collect();
            if is_labels(&labels) && (usual_width(&rows) != labels.len() || find(&rows).is_none()) {
                rows.iter_mut().filter(|row| row.width() > 0).for_each(|row| drop_label(row, last));
            }
        }
        find(&rows).filter(|grids| grids.len() == 1)
    })
}

fn drop_label(row: &mut TextRow, last: bool) {
    if last {
        row.cells.pop();
    } else {
        let label = row.cells.remove(0);
        row.bars.iter_mut().for_each(|bar| *bar = bar.saturating_sub(1));
        if row.text.trim_start_matches([' ', '|', '*']).starts_with(&label) && row.bars.first() == Some(&0) {
            row.text = row.text.split_once(&label).map_or("", |(_, cells)| cells).to_owned();
        }
    }
}

/// How many columns at the left and at the right are empty fields in every row.
fn margins(rows: &[TextRow]) -> (usize, usize) {
    let filled = || rows.iter().filter(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    let left = filled().map(|row| row.cells.iter().take_while(|cell| cell.is_empty()).count()).min();
    let right = filled().map(|row| row.cells.iter().rev().take_while(|cell| cell.is_empty()).count()).min();
    (left.unwrap_or(0), right.unwrap_or(0))
}

/// A grid that sits among the unused columns of a spreadsheet, or ends each row with a separator.
fn within_margins(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    let (left, right) = margins(rows);
    let width = usual_width(rows);
    let trimmed = |(left, right): (usize, usize)| {
        let trim = |row: &TextRow| {
            let cells = row.cells.get(left..row.width().checked_sub(right)?)?.to_vec();
            Some(TextRow { cells, ..row.clone() })
        };
        let kept = rows.iter().filter(|row| row.width() == width || row.repeated_blank().is_none());
        let rows: Vec<TextRow> = kept.map(trim).collect::<Option<_>>()?;
        labelled(&rows).or_else(|| squares(&rows)).filter(|grids| grids[0].size() >= SURE_SIZE)
    };
    // With margins on both sides, trimming less than all of them would be a guess.
    let trims: Vec<(usize, usize)> = match (left, right) {
        (0, _) => (1..=right).map(|right| (0, right)).collect(),
        (_, 0) => (1..=left).map(|left| (left, 0)).collect(),
        both => vec![both],
    };
    trims.into_iter().filter_map(trimmed).min_by_key(|grids| grids[0].size() != Shape::CLASSIC.size())
}

/// A frame with spaces for its empty cells, where only a symbol's position tells its column.
fn by_position(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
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

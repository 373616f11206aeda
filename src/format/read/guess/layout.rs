//! Finds the square grids in a block of rows, leaving out frames, labels and margins.
//!
//! A layout is accepted only if it leaves N rows of N cells, once or several times over. They are
//! tried in turn: grids side by side, rows in a wrapper, plain squares, a grid with labels, squares
//! among frame lines and unused rows, a grid within a spreadsheet's margins, and last a frame whose
//! blanks are spaces.

use std::collections::HashSet;

use super::by_position::by_position;
use super::grid::TextGrid;
use super::notation::{is_blank_or_zero, whole_number};
use super::row::{TextRow, letter_rank};
use super::side_by_side::side_by_side;
use super::{COMMON_SIZES, SURE_SIZE, wrapped};
use crate::core::Shape;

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

pub(super) fn cut(rows: &[TextRow], size: usize) -> Vec<TextGrid> {
    rows.chunks(size).map(|rows| TextGrid { rows: rows.to_vec() }).collect()
}

pub(super) fn squares(rows: &[TextRow]) -> Option<Vec<TextGrid>> {
    let size = usual_width(rows);
    let used = rows.iter().filter(|row| row.has_content()).flat_map(|row| &row.cells);
    let blanks: HashSet<&str> = used.map(String::as_str).filter(|cell| is_blank_or_zero(cell)).collect();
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
    grids.retain(|grid| grid.rows.iter().any(|row| !row.is_unused()));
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
    } else if let Some(rows) = between_fillers(inner, size) {
        Some(rows)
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

/// Grids that each start and end with a clue, with any number of fillers between them.
fn between_fillers(mut rows: &[TextRow], size: usize) -> Option<Vec<TextRow>> {
    let mut kept = Vec::new();
    while let Some(start) = rows.iter().position(|row| !row.may_be_filler()) {
        let (grid, rest) =
            rows[start..].split_at_checked(size).filter(|(grid, _)| !grid[size - 1].may_be_filler())?;
        kept.extend_from_slice(grid);
        rows = rest;
    }
    Some(kept)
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

//! Rows that each stand between the same words, as `- 53..7....` in YAML or `add("53..7....");` in code.
//!
//! One such line is prose. Only several in a row, alike but for their cells, make a grid.

use super::notation::whole_number;
use super::objects::is_other_order;
use super::row::{LineKind, TextRow};
use super::{MOSTLY, SURE_SIZE, prose, share};
use crate::format::error::Place;
use crate::format::read::queue::PuzzleQueue;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) struct WrappedRow {
    /// What stands around the cells, without the digits that may count the rows.
    pub wrapper: String,
    /// Its text is the cells alone.
    pub row: TextRow,
    pub whole_line: String,
}

impl WrappedRow {
    pub fn place(&self) -> Place<'_> {
        Place { line: self.row.line, text: &self.whole_line }
    }

    /// For a line that has turned out to be no row of a grid.
    pub fn take_as_prose(&self, queue: &mut PuzzleQueue) {
        if self.row.width() >= SURE_SIZE * SURE_SIZE && self.row.is_small_puzzle() {
            let kind = "cells among other words are left out; a small puzzle needs a line of its own";
            queue.remark(self.row.line, kind);
        }
        prose::take(self.place(), queue);
    }

    /// The first word of the wrapper, such as `row` or `box`.
    pub fn name(&self) -> String {
        self.wrapper
            .split(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty())
            .unwrap_or_default()
            .to_lowercase()
    }

    pub fn parse(line: Place) -> Option<WrappedRow> {
        let text = line.text.trim_matches(' ');
        let is_marker = |word: &str| {
            let number = word.strip_suffix(['.', ')', ':']);
            matches!(word, "-" | "*" | "+")
                || number.is_some_and(|it| it.len() <= 2 && it.parse::<u8>().is_ok())
        };
        let (marker, text) = text.split_once(' ').filter(|(word, _)| is_marker(word)).unwrap_or(("", text));
        let stretches = text.split(|c: char| !c.is_ascii_digit() && !" \t._*-?,;|".contains(c));
        let stretch = stretches.max_by_key(|stretch| stretch.trim().len())?;
        let (before, after) = text.split_once(stretch)?;
        // A separator next to the wrapper parts it from the cells, and is no empty cell.
        let mut cells = stretch.trim_matches(' ');
        cells =
            cells.strip_prefix(SEPARATORS).filter(|_| before.ends_with(char::is_alphabetic)).unwrap_or(cells);
        cells = cells
            .strip_suffix(SEPARATORS)
            .filter(|_| after.starts_with(char::is_alphabetic))
            .unwrap_or(cells);
        let without_count = |text: &str| text.replace(|c: char| c.is_ascii_digit() || " ,".contains(c), "");
        let wrapper = match before.ends_with('"') && after.starts_with('"') {
            // Of strings that are joined, the first follows a name and the last ends the statement.
            true => "\"".to_owned(),
            // A bare number after the cells is a clue, such as the row's sum.
            _ if !after.contains(char::is_alphabetic) => {
                without_count(&[marker, before].concat()) + after.trim_end_matches(',')
            }
            _ => without_count(&[marker, before, after].concat()),
        };
        match (cells.len() >= SURE_SIZE && !wrapper.is_empty())
            .then(|| TextRow::parse(Place { text: cells, ..line }))?
        {
            LineKind::Row(row) => Some(WrappedRow { wrapper, row, whole_line: line.text.to_owned() }),
            _ => None,
        }
    }
}

/// Whether wrapped lines are meant as a grid. Lines of a log also differ only in their numbers.
pub(super) fn are_meant_as_grid(lines: &[WrappedRow]) -> bool {
    let width = lines.iter().map(|line| line.row.width()).max().unwrap_or(0);
    let obeys_rules = |line: &WrappedRow| {
        let mut digits: Vec<u32> = line.row.cells.iter().filter_map(|cell| whole_number(cell)).collect();
        digits.retain(|&digit| digit > 0);
        digits.sort_unstable();
        // One repeat may be the row's own number.
        digits.windows(2).filter(|pair| pair[0] == pair[1]).count() <= 1
            && digits.last() <= Some(&(width as u32))
    };
    width >= SURE_SIZE && 2 * lines.len() > width && share(lines, obeys_rules) >= MOSTLY
}

/// The cells of rows that passed for rows even with their wrapper, if they all have the same.
pub(super) fn unwrapped(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    // The rows of a list have been taken out of their brackets already.
    let first = rows.first().filter(|row| !row.text.starts_with('['))?;
    // The `E+` of a spreadsheet's `9E+00` is part of a cell.
    if first.cells.iter().any(|cell| cell.contains(['e', 'E']) && whole_number(cell).is_some()) {
        return None;
    }
    let wrapper = WrappedRow::parse(first.place()).filter(|it| !is_other_order(&it.name()))?.wrapper;
    let unwrap = |row: &TextRow| {
        let inner = WrappedRow::parse(row.place()).filter(|inner| inner.wrapper == wrapper)?.row;
        Some(TextRow { after_gap: row.after_gap, after_divider: row.after_divider, ..inner })
    };
    rows.iter().map(unwrap).collect()
}

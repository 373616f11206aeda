//! Clues written one a line, as a row, a column and a value.

use super::SURE_SIZE;
use super::cells::{self, COLUMN_KEYS, PlacedCell, ROW_KEYS, VALUE_KEYS, small_numbers};
use super::row::TextRow;
use crate::format::error::Place;

/// The most columns in a table of clues.
const WIDEST_TABLE: usize = 8;

fn parse(line: Place) -> PlacedCell {
    let numbers = small_numbers(line.text);
    let word = numbers.map(|[_, _, value]| value.to_string()).unwrap_or_default();
    PlacedCell { line: line.line, at: numbers.map(|[row, col, _]| [row, col]), word }
}

/// With empty fields, three numbers are a spreadsheet's row with three clues.
fn parse_row(row: &TextRow) -> PlacedCell {
    let has_empty_fields = row.cells.iter().any(String::is_empty);
    parse(Place { line: row.line, text: if has_empty_fields { "" } else { &row.text } })
}

/// Whether the rows end in triples that cannot be a 3×3 board's rows or pencil marks.
pub(super) fn are_under_way(rows: &[TextRow]) -> bool {
    let mut last = rows.iter().rev().take(4 * SURE_SIZE).take_while(|row| parse_row(row).at.is_some());
    last.any(is_beyond_3x3)
}

fn is_beyond_3x3(row: &TextRow) -> bool {
    row.text.contains(|c| matches!(c, '4'..='9'))
}

/// The cells that the rows list, if they are triples.
pub(super) fn from_rows(rows: &[TextRow]) -> Option<Vec<PlacedCell>> {
    // A count or a size may come first, and a line of zeros may mark the end.
    let rows = &rows[rows.iter().take_while(|row| row.may_be_count()).count()..];
    let mut cells: Vec<PlacedCell> = rows.iter().map(parse_row).collect();
    cells.retain(|cell| cell.at != Some([0, 0]) || cell.word != "0");
    (cells::are_mostly_placed(&cells) && rows.iter().any(is_beyond_3x3)).then_some(cells)
}

/// The cells of a line that names each one, as `r1c3=5 r1c4=2`, `(1, 3) = 5` or `given(1,3,5).` do.
pub(super) fn named_in(line: Place) -> Option<Vec<PlacedCell>> {
    let text = line.text.trim().trim_end_matches(['.', ';']);
    let text = text
        .split_once('(')
        .filter(|(name, _)| name.chars().all(|c| c.is_alphabetic() || c == '_'))
        .map_or(text, |(name, _)| &text[name.len()..]);
    let parts = text.strip_prefix(['r', 'R', '('])?.split(['r', 'R', '(']);
    parts.map(|text| Some(parse(Place { text, ..line })).filter(|cell| cell.at.is_some())).collect()
}

/// A table whose header says which of its columns are the row, the column and the value.
pub(super) struct Table {
    columns: [usize; 3],
    pub cells: Vec<PlacedCell>,
}

fn fields(line: &str) -> Vec<&str> {
    match [',', ';', '\t', '|'].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => line.split(separator).map(|field| field.trim_matches([' ', '"'])).collect(),
        None => line.split_whitespace().collect(),
    }
}

impl Table {
    pub fn under(header: &str) -> Option<Table> {
        // A row of a large board may have a cell for each of the short names.
        let names = Some(fields(header)).filter(|names| names.len() <= WIDEST_TABLE)?;
        let column = |keys: &[&str]| {
            keys.iter().find_map(|key| names.iter().position(|name| name.eq_ignore_ascii_case(key)))
        };
        Some(Table {
            columns: [column(&ROW_KEYS)?, column(&COLUMN_KEYS)?, column(&VALUE_KEYS)?],
            cells: Vec::new(),
        })
    }

    /// Takes in a line. False if the table has ended before it.
    pub fn take(&mut self, line: Place) -> bool {
        let fields = fields(line.text);
        let [row, col, value] = self.columns.map(|column| fields.get(column).copied());
        let index = |field: Option<&str>| small_numbers(field?).map(|[index]| index);
        if index(row).or(index(col)).is_none() {
            return !line.text.contains(char::is_alphanumeric);
        }
        let at = index(row).zip(index(col)).filter(|_| value.is_some()).map(Into::into);
        self.cells.push(PlacedCell { line: line.line, at, word: value.unwrap_or_default().to_owned() });
        true
    }
}

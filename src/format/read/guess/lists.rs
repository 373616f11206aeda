//! Finds the puzzles in nested lists: rows, single cells and strings.

use super::ascii::to_ascii;
use super::brackets::{self, Item, List, Value};
use super::classify::Classifier;
use super::one_line::has_puzzle;
use super::row::{TextRow, is_cell_like};
use super::{MOSTLY, SURE_SIZE, cells, objects, share};
use crate::format::error::{EXAMPLE, Place};
use crate::format::read::exact::links::fpuzzles;

/// The most cells that a list can hold and still be worth reporting as a board.
const LONGEST_ROW: usize = 10_000;
/// An object with a longer list than this holds a whole puzzle, and not one row of it.
const WIDEST_WRAPPED_ROW: usize = 12;
/// A field with fewer cells than the smallest sure board, such as `"box": [3, 3]`, is no damaged grid.
pub(super) const SURE_CELLS: usize = SURE_SIZE * SURE_SIZE;

pub fn read(source: Place, out: &mut Classifier) {
    let first_line = source.nth_line(0);
    if let Some(puzzle) = fpuzzles::read_bare(source.text, first_line) {
        out.end_rows();
        return out.queue.push_exact(first_line, puzzle);
    }
    let list = brackets::parse(source);
    if let Some(cell) = list.as_ref().and_then(cells::from_object) {
        return out.take_named_cells(vec![cell]);
    }
    match list {
        // A list on its own may be one row of several, each on a line.
        Some(list) => match row(&list)
            .filter(|_| list.items.iter().all(|it| it.key.is_none()) && cells::from_list(&list).is_none())
        {
            Some(row) => out.pending.push(row, &mut out.queue),
            None => search(&list, out),
        },
        None => report_unclosed(first_line, out),
    }
}

pub fn report_unclosed(start: Place, out: &mut Classifier) {
    out.end_rows();
    out.queue.fail(start.damaged("the bracket that opens here is never closed"));
}

/// Reads one element of a long list.
pub fn read_element(source: Place, loose: &mut LooseCells, out: &mut Classifier) {
    let Some(list) = brackets::parse(Place { text: &format!("[{}\n]", source.text), ..source }) else {
        return;
    };
    // An object that has lost its opening brace.
    if list.items.iter().any(|item| item.key.is_some()) {
        return search(&list, out);
    }
    for item in &list.items {
        if is_loose(item) {
            loose.push(item);
        } else {
            loose.end(out);
            take_element(item, item.list().and_then(row), false, out);
        }
    }
}

/// Reads what followed a long list. The text starts by opening the `depth` brackets that were open in it.
/// False if they are never closed.
pub fn read_after_long_list(source: Place, depth: usize, out: &mut Classifier) -> bool {
    brackets::parse(source).map(|list| search_after_first(list, depth, out)).is_some()
}

fn search_after_first(mut list: List, depth: usize, out: &mut Classifier) {
    if depth == 1 || list.items.is_empty() {
        return out.end_rows();
    }
    if let Value::List(first) = list.items.remove(0).value {
        search_after_first(first, depth - 1, out);
    }
    match list.items.iter().any(|item| item.key.is_some()) {
        true => objects::search_after_puzzles(&list, out),
        false => search(&list, out),
    }
}

/// Cells in a row that stand among lists, outside any of them.
#[derive(Default)]
pub struct LooseCells {
    count: usize,
    first_line: usize,
}

impl LooseCells {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    fn push(&mut self, cell: &Item) {
        if self.is_empty() {
            self.first_line = cell.line;
        }
        self.count += 1;
    }

    /// Reports them, unless they are few enough to be counts or sizes.
    pub fn end(&mut self, out: &mut Classifier) {
        let LooseCells { count, first_line } = std::mem::take(self);
        if count > SURE_SIZE {
            out.end_rows();
            let cause = format!("{count} cells stand loose among lists; is a bracket missing?");
            out.queue.fail(Place { line: first_line, text: "" }.damaged(cause));
        }
    }
}

fn is_loose(item: &Item) -> bool {
    item.word().is_some_and(|word| word.len() < SURE_SIZE && is_cell_like(word, 0))
}

/// The list as a row of cells, if that is what it holds. It may be an object's only list.
pub(super) fn row(list: &List) -> Option<TextRow> {
    if list.items.iter().any(|item| item.key.is_some()) {
        let mut lists = list.items.iter().filter_map(Item::list);
        let only = lists
            .next()
            .filter(|_| lists.next().is_none() && !list.items.iter().any(objects::is_about_puzzle));
        return only.and_then(row).filter(|row| row.width() <= WIDEST_WRAPPED_ROW);
    }
    let is_words = list.items.iter().all(|item| item.word().is_some());
    if list.items.len() > LONGEST_ROW || !is_words && !list.items.iter().any(cells::has_value) {
        return None;
    }
    let word = |item: &Item| cells::word(item).map(|word| to_ascii(&word).trim().to_owned());
    let cells: Vec<String> = list.items.iter().map(word).collect::<Option<_>>()?;
    // N strings of N characters are the rows of a grid, even if one was lost.
    let is_row = |cell: &str| {
        cell.len() >= SURE_SIZE && cell.len().abs_diff(cells.len()) <= 1 && cells[0].len() == cell.len()
    };
    let is_cell = |cell: &String| is_cell_like(cell, cells.len()) && !is_row(cell);
    let text = format!("[{}]", cells.join(", "));
    let is_cells = share(&cells, is_cell) >= MOSTLY
        && !cells.iter().any(|cell| cell.len() > SURE_CELLS && has_puzzle(cell));
    is_cells.then(|| TextRow::new(Place { line: list.line, text: &text }, cells))
}

pub fn search(list: &List, out: &mut Classifier) {
    if let Some(cells) = cells::from_list(list) {
        out.pending.end_before_puzzle(&mut out.queue);
        return out.pending.push_cells(&cells, &mut out.queue);
    }
    if list.items.iter().any(|item| item.key.is_some()) {
        return objects::search(list, out);
    }
    let rows: Vec<Option<TextRow>> = list.items.iter().map(|item| item.list().and_then(row)).collect();
    let holds_rows = rows.iter().any(Option::is_some) || list.items.iter().all(|item| item.word().is_some());
    if holds_rows {
        out.pending.end_before_puzzle(&mut out.queue);
    }
    let place = Place { line: list.line, text: "" };
    if let Some(seen) = strange_grid(list, &rows) {
        return out.queue.fail(place.damaged(format_args!("{seen}; {EXAMPLE}")));
    }
    let has_lists = list.items.iter().any(|item| item.list().is_some());
    let mut loose = LooseCells::default();
    for (item, row) in list.items.iter().zip(rows) {
        if has_lists && is_loose(item) {
            loose.push(item);
        } else {
            loose.end(out);
            take_element(item, row, list.items.len() == 1, out);
        }
    }
    loose.end(out);
    if holds_rows {
        out.end_rows();
    }
}

/// `row` is the element as a row of cells, if it is one.
fn take_element(item: &Item, row: Option<TextRow>, is_alone: bool, out: &mut Classifier) {
    match (&item.value, row) {
        // Only the brackets around it tell a 1×1 from a stray number.
        (_, Some(row)) if row.width() == 1 && is_alone => {
            out.take_text(Place { line: row.line, text: &format!("{} # size=1", row.cells[0]) });
        }
        (_, Some(row)) => out.pending.push(row, &mut out.queue),
        // Deep in other lists, a few pairs are cells of a cage or steps of a move, and no 2×2.
        (Value::List(inner), None) if is_small_table(inner) && !is_alone => {
            let kind = "lists of pairs or triples are left out; if they are a rule, it is not applied";
            out.queue.remark(inner.line, kind);
        }
        (Value::List(inner), None) => search(inner, out),
        (Value::Word(text), None) if text.len() >= SURE_SIZE => take_string(text, item.line, out),
        (Value::Word(_), None) => {}
    }
}

fn is_small_table(list: &List) -> bool {
    let is_short_row =
        |item: &Item| item.list().is_some_and(|it| it.items.len() < SURE_SIZE && row(it).is_some());
    (2..=SURE_SIZE).contains(&list.items.len()) && list.items.iter().all(is_short_row)
}

/// What was seen, if the list is laid out like a puzzle but in a way that is not read.
fn strange_grid(list: &List, rows: &[Option<TextRow>]) -> Option<String> {
    let lists: Vec<&List> = list.items.iter().map(Item::list).collect::<Option<_>>()?;
    if lists.len() > 1 && lists.iter().all(|list| is_small_table(list)) {
        return Some(
            "these small tables look like the boxes of one puzzle, which is read only by rows".to_owned(),
        );
    }
    let is_digit = |item: &Item| item.word().is_some_and(|word| word.len() == 1 && is_cell_like(word, 0));
    let is_wordy_row = |row: &&List| {
        let is_word =
            |item: &Item| item.key.is_none() && item.word().is_some_and(|word| word.len() < SURE_CELLS);
        row.items.len() >= lists.len() && row.items.iter().all(is_word) && row.items.iter().any(is_digit)
    };
    let is_wordy =
        lists.len() > SURE_SIZE && rows.iter().all(Option::is_none) && share(&lists, is_wordy_row) >= MOSTLY;
    let word =
        lists.iter().flat_map(|row| &row.items).filter_map(Item::word).find(|word| !is_cell_like(word, 0));
    word.filter(|_| is_wordy)
        .map(|word| format!("these {} lists have words such as \"{word}\" for cells", lists.len()))
}

pub(super) fn take_string(text: &str, line: usize, out: &mut Classifier) {
    // Words in a list are data, and never the title of what follows.
    let heading = out.queue.heading.clone();
    let total = out.queue.total();
    text.lines().for_each(|text| out.take_text(Place { line, text }));
    if out.queue.total() == total {
        out.queue.heading = heading;
    }
}

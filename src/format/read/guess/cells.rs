//! Cells that are written one by one: as objects, or with the row and the column that they stand in.

use super::brackets::{Item, List, Value};
use super::grid::TextGrid;
use super::notation::{is_blank_or_zero, whole_number};
use super::row::{TextRow, letter_rank};
use super::{COMMON_SIZES, MOSTLY, SURE_SIZE, share};
use crate::core::{Coord, Shape};
use crate::format::ReadError;
use crate::format::error::{OrDamaged, Place};
use crate::format::read::queue::PuzzleQueue;

pub(super) const VALUE_KEYS: [&str; 8] = ["value", "val", "v", "digit", "number", "num", "n", "text"];
pub(super) const ROW_KEYS: [&str; 4] = ["row", "r", "y", "i"];
pub(super) const COLUMN_KEYS: [&str; 5] = ["col", "column", "c", "x", "j"];
/// A key with one of these in it tells a given from a player's entry.
const GIVEN_STEMS: [&str; 9] =
    ["given", "fixed", "locked", "readonly", "clue", "initial", "original", "prefill", "preset"];
/// The only lists that a cell holds.
const NOTE_STEMS: [&str; 5] = ["note", "candidate", "mark", "possib", "option"];

/// A cell with its row and column, which may count from 0 or from 1.
pub(super) struct PlacedCell {
    pub line: usize,
    /// `None` for what stands among such cells and is not one.
    pub at: Option<[usize; 2]>,
    pub word: String,
}

/// Whether a key is this name, or says that it is its index.
fn is_named(key: &str, name: &str) -> bool {
    key.strip_prefix(name)
        .is_some_and(|rest| matches!(rest.trim_start_matches(['_', '-']), "" | "index" | "idx"))
}

fn field<'a>(object: &'a List, names: &[&str]) -> Option<&'a str> {
    names.iter().find_map(|&name| object.items.iter().find(|item| is_named(item.key(), name))?.word())
}

pub(super) fn may_place_cell(key: &str) -> bool {
    ROW_KEYS.iter().chain(&COLUMN_KEYS).any(|name| is_named(key, name))
}

/// What a word or an object such as `{"value": 5}` puts in its cell. An entry is marked as `.sdx` does.
pub(super) fn word(item: &Item) -> Option<String> {
    let object = match &item.value {
        Value::Word(word) => return Some(word.clone()),
        Value::List(object) => object,
    };
    let is_flat = |item: &Item| {
        item.key.is_some()
            && (item.word().is_some() || NOTE_STEMS.iter().any(|stem| item.key().contains(stem)))
    };
    let says = |stems: &[&str], words: [&str; 2]| {
        let mut flags = object.items.iter().filter(|item| stems.iter().any(|stem| item.key().contains(stem)));
        flags.any(|flag| flag.word().is_some_and(|word| words.iter().any(|it| it.eq_ignore_ascii_case(word))))
    };
    let is_hidden = says(&["hidden"], ["true", "1"]) || says(&["visible", "revealed"], ["false", "0"]);
    let value = field(object, &VALUE_KEYS).filter(|_| !is_hidden).unwrap_or_default();
    let is_entry = says(&GIVEN_STEMS, ["false", "0"]) || says(&["editable"], ["true", "1"]);
    let mark = if is_entry && !is_blank_or_zero(value) { "u" } else { "" };
    object.items.iter().all(is_flat).then(|| format!("{mark}{value}"))
}

/// Whether the item is an object that states a value.
pub(super) fn has_value(item: &Item) -> bool {
    matches!(&item.value, Value::List(object) if field(object, &VALUE_KEYS).is_some())
}

/// Whole numbers small enough to be rows, columns or values, with only punctuation between them.
pub(super) fn small_numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    let words = text.split(|c: char| " \t,;:=()[]\"'rcRC_-".contains(c)).filter(|word| !word.is_empty());
    let number = |word: &str| whole_number(word).map(|it| it as usize).filter(|&it| it <= Shape::MAX_SIZE);
    words.take(COUNT + 1).map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A cell's name: `1,3`, `r1c3`, or `A3` with a letter for the row.
fn named(name: &str) -> Option<[usize; 2]> {
    let lettered = || {
        let (letter, number) =
            name.split_at_checked(1).filter(|(it, _)| it.starts_with(char::is_alphabetic))?;
        small_numbers(number).map(|[col]| [letter_rank(letter), col])
    };
    small_numbers(name).or_else(lettered)
}

/// The cells of one puzzle, if a value holds nothing else: a map from cell to value, or objects that
/// state their row and column, however they are grouped.
pub(super) fn from_list(list: &List) -> Option<Vec<PlacedCell>> {
    let mut cells = Vec::new();
    gather(list, &mut cells);
    let is_grouped = list.items.iter().any(|item| item.word().is_none() && word(item).is_none());
    // Groups that share a cell are puzzles of their own.
    (are_mostly_placed(&cells) && !(is_grouped && first_repeat(&cells).is_some())).then_some(cells)
}

fn position(object: &List) -> Option<[usize; 2]> {
    let index = |keys: &[&str]| small_numbers(field(object, keys)?).map(|[index]| index);
    index(&ROW_KEYS).zip(index(&COLUMN_KEYS)).map(Into::into)
}

/// An object that is one cell with its place, and stands on its own as an item of a YAML list does.
pub(super) fn from_object(object: &List) -> Option<PlacedCell> {
    let word = field(object, &VALUE_KEYS)?.to_owned();
    position(object).map(|at| PlacedCell { line: object.line, at: Some(at), word })
}

fn gather(list: &List, cells: &mut Vec<PlacedCell>) {
    for item in &list.items {
        let at = item.list().and_then(position).or_else(|| named(item.key()));
        let word = word(item).filter(|word| word.len() <= "null".len());
        match item.list() {
            Some(inner) if item.key.is_none() && word.is_none() => gather(inner, cells),
            _ => cells.push(PlacedCell {
                line: item.line,
                at: at.filter(|_| word.is_some()),
                word: word.unwrap_or_default(),
            }),
        }
    }
}

/// Whether the cells are meant as a puzzle. Those that have no place are then damage to report.
pub(super) fn are_mostly_placed(cells: &[PlacedCell]) -> bool {
    cells.len() >= SURE_SIZE && share(cells, |cell| cell.at.is_some()) >= MOSTLY
}

/// The index of the first cell that stands where an earlier one does.
fn first_repeat(cells: &[PlacedCell]) -> Option<usize> {
    let mut seen = std::collections::HashSet::new();
    cells.iter().position(|cell| cell.at.is_some_and(|at| !seen.insert(at)))
}

/// The cells of each puzzle. A line between two cells parts two puzzles, if they would share a cell.
pub(super) fn puzzles(mut cells: &[PlacedCell]) -> Vec<&[PlacedCell]> {
    let mut puzzles = Vec::new();
    while let Some(repeat) = first_repeat(cells)
        && let Some(start) = (SURE_SIZE..=repeat).rfind(|&at| cells[at].line > cells[at - 1].line + 1)
    {
        puzzles.push(&cells[..start]);
        cells = &cells[start..];
    }
    puzzles.push(cells);
    puzzles
}

/// How many cells of a very long list to read now, so that its last puzzle, which may go on, stays whole.
pub(super) fn finished(cells: &[PlacedCell]) -> usize {
    let last = puzzles(cells).last().map_or(0, |last| last.len());
    // More than half the list is no puzzle, and each half has a repeated cell to report.
    cells.len() - last.min(cells.len() / 2)
}

/// Lays the cells out as rows. Nothing states the size or where counting starts, so a remark says both.
pub(super) fn grid(cells: &[PlacedCell], queue: &mut PuzzleQueue) -> Result<TextGrid, ReadError> {
    let place = |cell: &PlacedCell| Place { line: cell.line, text: "" };
    let first = Place { line: cells.first().map_or(1, |cell| cell.line), text: "" };
    let indices = || cells.iter().filter_map(|cell| cell.at).flatten();
    let base = usize::from(indices().all(|index| index > 0));
    let extent = indices().max().map_or(1, |last| last + 1 - base);
    let highest = cells.iter().filter_map(|cell| whole_number(&cell.word)).max().unwrap_or(0) as usize;
    let rounded = COMMON_SIZES.into_iter().find(|&size| size >= extent.max(highest.min(Shape::MAX_SIZE)));
    let is_exact = extent == highest || cells.len() == extent * extent;
    let stated = queue.overrides.boxes.and_then(|boxes| boxes.size()).filter(|&size| size >= extent);
    let size = stated.or(rounded.filter(|_| !is_exact)).unwrap_or(extent);
    let shape = Shape::latin(size).or_damaged(first)?;
    if cells.len() < size {
        return Err(
            first.damaged(format_args!("these {} cells are too few for a {size}x{size} puzzle", cells.len()))
        );
    }
    let coord = |cell: &PlacedCell| {
        let unplaced =
            || place(cell).damaged("this should be a row, a column and a value, like those around it");
        cell.at
            .ok_or_else(unplaced)
            .and_then(|[row, col]| shape.coord(row - base, col - base).or_damaged(place(cell)))
    };
    if let Some(cell) = first_repeat(cells).map(|at| &cells[at]) {
        return Err(place(cell).damaged(format_args!("{} is listed twice", coord(cell)?)));
    }
    let mut rows = vec![TextRow::new(first, vec![".".to_owned(); size]); size];
    for cell in cells {
        let at: Coord = coord(cell)?;
        if !is_blank_or_zero(&cell.word) {
            rows[at.row()].cells[at.col()].clone_from(&cell.word);
        }
    }
    let detail = format!("{base}, on a {size}x{size} board");
    queue.remark_with(first.line, "cells are placed by row and then column, counted from ", &detail);
    Ok(TextGrid { rows })
}

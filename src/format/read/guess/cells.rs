//! Cells that are written one by one: as objects, or with the row and the column that they stand in.

use super::brackets::{Item, List, Value};
use super::grid::TextGrid;
use super::notation::{is_blank_word, whole_number};
use super::row::{TextRow, letter_rank};
use super::{COMMON_SIZES, SURE_SIZE};
use crate::core::{Coord, Shape};
use crate::format::ReadError;
use crate::format::error::{OrDamaged, Place};
use crate::format::read::queue::PuzzleQueue;

const VALUE_KEYS: [&str; 8] = ["value", "val", "v", "digit", "number", "num", "n", "text"];
const ROW_KEYS: [&str; 4] = ["row", "r", "y", "i"];
const COLUMN_KEYS: [&str; 5] = ["col", "column", "c", "x", "j"];
/// A key with one of these in it tells a given from a player's entry.
const GIVEN_STEMS: [&str; 7] = ["given", "fixed", "locked", "readonly", "clue", "initial", "original"];
/// The only lists that a cell holds.
const NOTE_STEMS: [&str; 5] = ["note", "candidate", "mark", "possib", "option"];

/// A cell with its row and column, which may count from 0 or from 1.
pub(super) struct PlacedCell {
    line: usize,
    at: [usize; 2],
    word: String,
}

fn field<'a>(object: &'a List, keys: &[&str]) -> Option<&'a str> {
    keys.iter().find_map(|&key| object.items.iter().find(|item| item.key() == key)?.word())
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
    let value = field(object, &VALUE_KEYS).unwrap_or_default();
    let is_entry = says(&GIVEN_STEMS, ["false", "0"]) || says(&["editable"], ["true", "1"]);
    let mark = if is_entry && !is_blank_word(value) && value != "0" { "u" } else { "" };
    object.items.iter().all(is_flat).then(|| format!("{mark}{value}"))
}

/// Whether the item is an object that states a value.
pub(super) fn has_value(item: &Item) -> bool {
    matches!(&item.value, Value::List(object) if field(object, &VALUE_KEYS).is_some())
}

/// Whole numbers small enough to be rows, columns or values, with only punctuation between them.
fn small_numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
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

/// A row, a column and a value, as `1 3 5` or `r1c3=5`.
pub(super) fn triple(line: Place) -> Option<PlacedCell> {
    let [row, col, value] = small_numbers(line.text)?;
    Some(PlacedCell { line: line.line, at: [row, col], word: value.to_string() })
}

/// The same in a row, unless it has empty fields, which make it a spreadsheet's row with three clues.
pub(super) fn row_as_triple(row: &TextRow) -> Option<PlacedCell> {
    triple(row.place()).filter(|_| !row.cells.iter().any(String::is_empty))
}

/// Whether a row is a triple that no 3×3 board has as a row.
pub(super) fn is_sure_triple(row: &TextRow) -> bool {
    row_as_triple(row).is_some() && row.text.contains(|c| matches!(c, '4'..='9'))
}

/// The cells of each puzzle in rows of triples. An empty line parts two puzzles if they share a cell.
pub(super) fn from_triples(rows: &[TextRow]) -> Option<Vec<Vec<PlacedCell>>> {
    // A count or a size may come first.
    let rows = &rows[rows.iter().take_while(|row| row.may_be_count()).count()..];
    if rows.len() < SURE_SIZE || !rows.iter().any(is_sure_triple) {
        return None;
    }
    let mut puzzles: Vec<Vec<PlacedCell>> = Vec::new();
    for block in rows.chunk_by(|_, next| !next.after_gap) {
        let cells: Vec<PlacedCell> = block.iter().map(row_as_triple).collect::<Option<_>>()?;
        match puzzles.last_mut() {
            Some(last) if last.len() < SURE_SIZE || repeated(last.iter().chain(&cells)).is_none() => {
                last.extend(cells)
            }
            _ => puzzles.push(cells),
        }
    }
    Some(puzzles)
}

/// The cells of one puzzle, if a value holds nothing else: a map from cell to value, or objects that
/// state their row and column, however they are grouped.
pub(super) fn from_list(list: &List) -> Option<Vec<PlacedCell>> {
    let mut cells = Vec::new();
    gather(list, &mut cells)?;
    let is_grouped = list.items.iter().any(|item| item.word().is_none() && word(item).is_none());
    // Groups that share a cell are puzzles of their own.
    (cells.len() >= SURE_SIZE && !(is_grouped && repeated(cells.iter()).is_some())).then_some(cells)
}

fn gather(list: &List, cells: &mut Vec<PlacedCell>) -> Option<()> {
    for item in &list.items {
        let index = |object: &List, keys: &[&str]| small_numbers(field(object, keys)?).map(|[index]| index);
        let at = match &item.value {
            Value::List(object) => index(object, &ROW_KEYS).zip(index(object, &COLUMN_KEYS)).map(Into::into),
            Value::Word(_) => None,
        };
        match (
            at.or_else(|| named(item.key())).zip(word(item).filter(|word| word.len() <= "false".len())),
            &item.value,
        ) {
            (Some((at, word)), _) => cells.push(PlacedCell { line: item.line, at, word }),
            (None, Value::List(inner)) if item.key.is_none() => gather(inner, cells)?,
            _ => return None,
        }
    }
    Some(())
}

/// The first cell that stands where an earlier one does.
fn repeated<'a>(mut cells: impl Iterator<Item = &'a PlacedCell>) -> Option<&'a PlacedCell> {
    let mut seen = std::collections::HashSet::new();
    cells.find(|cell| !seen.insert(cell.at))
}

/// Lays the cells out as rows. Nothing states the size or where counting starts, so a remark says both.
pub(super) fn grid(cells: &[PlacedCell], queue: &mut PuzzleQueue) -> Result<TextGrid, ReadError> {
    let place = |cell: &PlacedCell| Place { line: cell.line, text: "" };
    let first = Place { line: cells.first().map_or(1, |cell| cell.line), text: "" };
    let base = usize::from(cells.iter().all(|cell| !cell.at.contains(&0)));
    let extent = cells.iter().flat_map(|cell| cell.at).max().map_or(0, |last| last + 1 - base);
    let highest = cells.iter().filter_map(|cell| whole_number(&cell.word)).max().unwrap_or(0) as usize;
    let rounded = COMMON_SIZES.into_iter().find(|&size| size >= extent.max(highest.min(Shape::MAX_SIZE)));
    let is_exact = extent == highest || cells.len() == extent * extent;
    let stated = queue.overrides.boxes.and_then(|boxes| boxes.size()).filter(|&size| size >= extent);
    let size = stated.or(rounded.filter(|_| !is_exact)).unwrap_or(extent);
    let shape = Shape::latin(size).or_damaged(first)?;
    let coord = |cell: &PlacedCell| shape.coord(cell.at[0] - base, cell.at[1] - base).or_damaged(place(cell));
    if let Some(cell) = repeated(cells.iter()) {
        return Err(place(cell).damaged(format_args!("{} is listed twice", coord(cell)?)));
    }
    let mut rows = vec![TextRow::new(first, vec![".".to_owned(); size]); size];
    for cell in cells.iter().filter(|cell| !is_blank_word(&cell.word) && cell.word != "0") {
        let at: Coord = coord(cell)?;
        rows[at.row()].cells[at.col()].clone_from(&cell.word);
    }
    let detail = format!("{base}, on a {size}x{size} board");
    queue.remark_with(first.line, "cells are placed by row and then column, counted from ", &detail);
    Ok(TextGrid { rows })
}

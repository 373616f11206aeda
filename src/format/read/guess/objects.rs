//! Finds the puzzles among the fields of an object, and what its other fields say about them.

use super::brackets::{Item, List, Value};
use super::classify::Classifier;
use super::lists::{self, SURE_CELLS};
use super::one_line::has_puzzle;
use super::{NEARLY_CLASSIC, SURE_SIZE, cells, prose};
use crate::core::DiagonalRule;
use crate::format::error::Place;
use crate::format::variants;

/// Keys that say what a puzzle is called or which rules it has.
pub(super) const DESCRIPTIONS: [&str; 9] =
    ["title", "name", "author", "boxes", "diagonal", "type", "variant", "kind", "rules"];
/// Keys whose values are read only if their object holds no other puzzle.
const ANSWERS: [&str; 3] = ["solution", "solved", "answer"];
/// Keys whose values may look like puzzles but are not.
const ASIDES: [&str; 6] = ["candidates", "notes", "mask", "title", "name", "author"];
/// Keys whose text is meant as a puzzle, however short or damaged it is.
const PUZZLES: [&str; 7] = ["puzzle", "board", "grid", "givens", "clues", "quiz", "sudoku"];
/// A key with one of these in it may add a rule, though it names none.
const RULE_STEMS: [&str; 4] = ["rule", "constraint", "variant", "sums"];

/// Whether a field shows that its object is a whole puzzle, and not one row of it.
pub(super) fn is_about_puzzle(item: &Item) -> bool {
    let key = item.key();
    PUZZLES.contains(&key)
        || DESCRIPTIONS.contains(&key)
        || item.word().is_some_and(|word| word.len() >= SURE_CELLS)
}

pub(super) fn search(object: &List, out: &mut Classifier) {
    out.pending.end_before_puzzle(&mut out.queue);
    let is_set = |item: &&Item| match &item.value {
        Value::Word(word) => !matches!(&*word.to_ascii_lowercase(), "false" | "null" | "none" | "0" | ""),
        Value::List(list) => !list.items.is_empty(),
    };
    let is_classic =
        |word: &str| ["classic", "standard", "normal"].iter().any(|it| it.eq_ignore_ascii_case(word));
    for item in object.items.iter().filter(is_set) {
        let key = item.key();
        let place = Place { line: item.line, text: key };
        let kind = item.word().filter(|_| ["type", "variant", "kind", "rules"].contains(&key));
        if let Some(name) = variants::named_by_key(kind.unwrap_or(key)) {
            return out.queue.fail(place.unsupported(name));
        }
        let heading = &mut out.queue.heading;
        match (key, item.word()) {
            ("title" | "name", Some(text)) => heading.title = Some(text.to_owned()),
            ("author", Some(text)) => heading.author = Some(text.to_owned()),
            ("boxes", Some(text)) => heading.tags.boxes = text.parse().ok(),
            ("diagonal", Some("true" | "True")) | ("variant" | "type", Some("x" | "X" | "diagonal")) => {
                heading.tags.diagonal = Some(DiagonalRule::Both);
            }
            ("diagonal", Some(text)) => match text.parse() {
                Ok(rule) => heading.tags.diagonal = Some(rule),
                Err(error) => return out.queue.fail(place.damaged(error)),
            },
            (_, word)
                if RULE_STEMS.iter().any(|stem| key.contains(stem)) && !word.is_some_and(is_classic) =>
            {
                prose::warn_of_rule(Place { text: word.unwrap_or(key), ..place }, &mut out.queue);
            }
            _ => {}
        }
    }
    let total = out.queue.total();
    let is_any = |item: &Item, stems: &[&str]| stems.iter().any(|stem| item.key().contains(stem));
    let (answers, others): (Vec<_>, Vec<_>) = object.items.iter().partition(|item| is_any(item, &ANSWERS));
    // Beside a field that is called the puzzle, a short list of numbers is something else.
    let is_puzzle = |item: &Item| PUZZLES.contains(&item.key());
    let has_named_puzzle = others.iter().any(|item| is_puzzle(item) && extent(item) >= SURE_CELLS);
    let is_minor = |item: &Item| has_named_puzzle && !is_puzzle(item) && extent(item) < NEARLY_CLASSIC;
    others
        .iter()
        .filter(|item| !is_any(item, &ASIDES) && !is_minor(item))
        .for_each(|item| search_field(item, out));
    if out.queue.total() == total {
        answers.iter().for_each(|item| search_field(item, out));
    }
}

/// How many cells a value could hold: the characters of a text, or the words of a list.
fn extent(item: &Item) -> usize {
    match &item.value {
        Value::Word(word) if word.len() >= SURE_SIZE => word.len(),
        Value::Word(_) => 1,
        Value::List(list) => list.items.iter().map(extent).sum(),
    }
}

fn search_field(item: &Item, out: &mut Classifier) {
    // Identifiers and time stamps are as long as small puzzles.
    let shortest = if PUZZLES.contains(&item.key()) { SURE_CELLS } else { NEARLY_CLASSIC };
    let may_be_puzzle = |text: &str| text.len() >= shortest || has_puzzle(text);
    match &item.value {
        Value::Word(text) if may_be_puzzle(text) && !text.contains(':') => {
            lists::take_string(text, item.line, out)
        }
        Value::Word(_) => {}
        Value::List(list) => match lists::row(list).filter(|_| cells::from_list(list).is_none()) {
            Some(row) if row.width() >= SURE_CELLS => out.pending.push(row, &mut out.queue),
            Some(_) => {}
            None => lists::search(list, out),
        },
    }
    out.end_rows();
}

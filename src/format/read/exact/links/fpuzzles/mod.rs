//! f-puzzles: JSON, packed with lz-string or bare.

mod cosmetics;
mod drawings;
mod rules;

use serde_json::Value;

use super::extras::Extras;
use super::json::{self, Object, is_set, items, text};
use crate::core::{Board, Coord, Digit, DigitSet, Rule, Shape, limits_matter};
use crate::format::error::{OrDamaged, Place};
use crate::format::fpuzzles::keys::{DIAGONALS, Form, KEYS, OWN};
use crate::format::read::content::{self, Content};
use crate::format::{Puzzle, ReadError, limits};

const FACTS: [&str; 4] = ["title", "author", "ruleset", "solution"];
/// What a cell may hold besides a value.
const CELL_KEYS: [&str; 7] =
    ["region", "c", "cArray", "highlight", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks"];
/// The other keys that are read or add no rule. Fog hides clues and changes none.
const HARMLESS: [&str; 10] = [
    OWN,
    "size",
    "grid",
    "negative",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "fogofwar",
    "foglight",
];

pub(super) fn read(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    puzzle(json::unpack(payload, place, json::parse)?, place)
}

/// Reads the JSON itself, if that is what the text is.
pub fn read_bare(text: &str, place: Place) -> Option<Result<Puzzle, ReadError>> {
    let parsed =
        (text.len() <= limits::UNPACKED && text.starts_with('{')).then(|| serde_json::from_str(text))?;
    let fields: Object = match parsed {
        Ok(fields) => fields,
        // The reader of loose JSON would take neither its rules nor its empty cells.
        Err(error) if text.contains("\"grid\"") && text.contains("\"given\"") && text.contains("{}") => {
            return Some(Err(place.damaged(format_args!("the f-puzzles JSON is malformed: {error}"))));
        }
        Err(_) => return None,
    };
    let cells = items(fields.get("grid")?).iter().flat_map(items);
    // Other programs' cells are objects too, but their values are givens without saying so.
    let has_no_value =
        |cell: &Value| cell.as_object().is_some_and(|it| it.keys().all(|key| CELL_KEYS.contains(&&**key)));
    let is_theirs = cells.clone().next()?.is_object()
        && (cells.clone().any(|cell| cell.get("given").is_some()) || cells.clone().all(has_no_value));
    is_theirs.then(|| puzzle(fields, place))
}

fn puzzle(fields: Object, place: Place) -> Result<Puzzle, ReadError> {
    let mut extras = Extras::default();
    extras.lack_other_keys(&fields, |name| {
        [&DIAGONALS[..], &FACTS, &drawings::NAMES, &HARMLESS].iter().any(|it| it.contains(&name))
            || KEYS.iter().any(|key| key.name == name && key.form != Form::Negative)
    });
    let mut fields = Value::Object(fields);
    take_own(&mut fields, &mut extras);
    extras.diagonals = DIAGONALS.map(|key| is_set(&fields[key]));
    FACTS.iter().for_each(|key| extras.describe(key, &fields[key]));
    let cells = json::square(&fields["grid"]);
    let cells = cells.ok_or_else(|| place.damaged("the f-puzzles link has no square grid"))?;
    let size = cells.len().isqrt();
    let (standard, latin) = (Shape::standard(size).or_damaged(place)?, Shape::latin(size).or_damaged(place)?);
    let shape = extras.take_regions(&regions(&cells, standard), latin);
    rules::take_all(&fields, shape, &mut extras);
    drawings::take_all(&fields, &cells, shape, &mut extras);
    for (name, value) in cells.iter().filter_map(|cell| cell.as_object()).flatten() {
        if is_set(value) && !CELL_KEYS.iter().chain(&["value", "given"]).any(|it| it == name) {
            extras.pass_over(name);
        }
    }
    let contents = shape.coords().zip(&cells).map(|(at, cell)| {
        let misfit = || place.damaged(format_args!("the value in {at} does not fit the board"));
        content(cell, shape).ok_or_else(misfit)
    });
    let contents = contents.collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = content::to_puzzle(shape, &contents).or_damaged(place)?;
    let limits = cell_limits(&cells, puzzle.givens()).or_damaged(place)?;
    // In a classic, such marks are often just the candidates, and it stays a classic if they change nothing.
    let is_classic = extras.rules.is_empty() && !is_set(&fields[OWN]);
    let are_notes =
        is_classic && !limits_matter(&puzzle.givens().clone().with_diagonal(extras.diagonal()), &limits);
    for (cell, allowed) in limits {
        if !are_notes {
            extras.take(Rule::of_digits("only", &Vec::from_iter(allowed.iter()), &[cell]));
        } else if puzzle.position().get(cell).is_none() {
            puzzle.note(cell, puzzle.notes(cell) | allowed).or_damaged(place)?;
        }
    }
    extras.apply(puzzle, place)
}

/// Takes in the rules that Ninefold wrote under its own key, and removes what it added to show them.
fn take_own(fields: &mut Value, extras: &mut Extras) {
    let own = fields[OWN].clone();
    if !own.is_object() {
        return;
    }
    for tag in items(&own["rules"]) {
        extras.take(text(tag).parse());
    }
    extras.either_diagonal = own["diagonal"] == "either";
    let lines: Vec<&str> = text(&fields["ruleset"]).lines().collect();
    let kept = lines.len().saturating_sub(json::number(&own["addedLines"]).unwrap_or(0));
    fields["ruleset"] = lines[..kept].join("\n").into();
    for list in fields.as_object_mut().into_iter().flat_map(Object::values_mut) {
        list.as_array_mut().into_iter().for_each(|list| list.retain(|entry| !is_set(&entry[OWN])));
    }
}

/// A cell states its region only where it is unusual.
fn regions(cells: &[&Value], standard: Shape) -> Vec<Option<usize>> {
    let region = |(at, cell): (Coord, &&Value)| match cell.get("region") {
        Some(region) => json::number(region),
        // A prime size has one box a row.
        None => standard.box_of(at).or(Some(at.row())),
    };
    standard.coords().zip(cells).map(region).collect()
}

/// The digits that `givenPencilMarks` allow in each cell that has them and no given.
fn cell_limits(cells: &[&Value], givens: &Board) -> Result<Vec<(Coord, DigitSet)>, String> {
    let shape = givens.shape();
    let marks = shape.coords().zip(cells).map(|(at, cell)| (at, items(&cell["givenPencilMarks"])));
    let limit = |(at, marks): (Coord, &[Value])| {
        let digits: Option<Vec<Digit>> = marks.iter().map(|mark| json::digit(mark, shape)).collect();
        let digits = digits.ok_or_else(|| format!("a given pencil mark in {at} does not fit the board"))?;
        Ok((at, digits.into_iter().collect()))
    };
    marks.filter(|&(at, marks)| !marks.is_empty() && givens.get(at).is_none()).map(limit).collect()
}

fn content(cell: &Value, shape: Shape) -> Option<Content> {
    let value = &cell["value"];
    Some(if !is_set(value) || json::number(value) == Some(0) {
        Content::Notes(json::digits(&cell["centerPencilMarks"], shape))
    } else if is_set(&cell["given"]) {
        Content::Given(json::digit(value, shape)?)
    } else {
        Content::Entry(json::digit(value, shape)?)
    })
}

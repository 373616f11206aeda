//! f-puzzles: JSON, packed with lz-string or bare.

use serde_json::Value;

use super::extras::Extras;
use super::json::{self, Object, is_set, items};
use crate::core::{Coord, DigitSet, Shape, limits_matter};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content};
use crate::format::rules::shape_of_regions;
use crate::format::{Puzzle, ReadError, limits, variants};

const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];
const FACTS: [&str; 3] = ["title", "author", "ruleset"];
const DRAWINGS: [&str; 5] = ["text", "circle", "rectangle", "line", "cage"];
/// What a cell may hold besides a value.
const CELL_KEYS: [&str; 6] = ["region", "c", "cArray", "highlight", "givenPencilMarks", "centerPencilMarks"];
/// The other keys that add no rule.
const HARMLESS: [&str; 7] = [
    "size",
    "grid",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

pub(super) fn read(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    puzzle(json::unpack(payload, place, json::parse)?, place)
}

/// Reads the JSON itself, if that is what the text is.
pub fn read_bare(text: &str, place: Place) -> Option<Result<Puzzle, ReadError>> {
    let fields = (text.len() <= limits::UNPACKED && text.starts_with('{')).then(|| json::parse(text))??;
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
    let is_known =
        |key: &str| [&DIAGONALS[..], &FACTS, &DRAWINGS, &HARMLESS].iter().any(|it| it.contains(&key));
    extras.lack_other_keys(&fields, is_known);
    let fields = Value::Object(fields);
    extras.diagonals = DIAGONALS.map(|key| is_set(&fields[key]));
    FACTS.iter().for_each(|key| extras.describe(key, &fields[key]));
    for key in DRAWINGS {
        for drawing in items(&fields[key]) {
            // Such a drawing shows a rule, whether or not the link has that rule's own key too.
            if let Some(rule) = drawing["fromConstraint"].as_str() {
                extras.lack_key(rule);
            }
            extras.has_drawings |= key != "cage" || !extras.describe_by_cage(drawing);
        }
    }
    let cells = json::square(&fields["grid"]);
    let cells = cells.ok_or_else(|| place.damaged("the f-puzzles link has no square grid"))?;
    extras.has_drawings |= cells.iter().any(|cell| is_set(&cell["c"]) || is_set(&cell["cArray"]));
    let standard = Shape::standard(cells.len().isqrt()).or_damaged(place)?;
    let shape = boxes(&cells, standard).unwrap_or_else(|| {
        extras.lack(variants::JIGSAW);
        standard
    });
    let contents = shape.coords().zip(&cells).map(|(at, cell)| {
        let misfit = || place.damaged(format_args!("the value in {at} does not fit the board"));
        content(cell, shape).ok_or_else(misfit)
    });
    let puzzle = content::to_puzzle(shape, &contents.collect::<Result<Vec<_>, _>>()?).or_damaged(place)?;
    let puzzle = extras.apply(puzzle, place)?;
    let limits: Vec<(Coord, DigitSet)> = (shape.coords().zip(&cells))
        .map(|(at, cell)| (at, json::digits(&cell["givenPencilMarks"], shape)))
        .filter(|&(at, allowed)| !allowed.is_empty() && puzzle.givens().get(at).is_none())
        .collect();
    if limits_matter(puzzle.givens(), &limits) {
        return Err(place.unsupported(variants::CELL_LIMITS));
    }
    Ok(puzzle)
}

/// The boxes that the cells' regions make. A cell states its region only where it is unusual.
fn boxes(cells: &[&Value], standard: Shape) -> Option<Shape> {
    let region = |(at, cell): (Coord, &&Value)| match cell.get("region") {
        Some(region) => json::number(region),
        // A prime size has one box a row.
        None => standard.box_of(at).or(Some(at.row())),
    };
    let regions: Vec<Option<usize>> = standard.coords().zip(cells).map(region).collect();
    match regions.iter().all(Option::is_none) {
        true => Shape::latin(standard.size()).ok(),
        false => shape_of_regions(&regions),
    }
}

fn content(cell: &Value, shape: Shape) -> Option<Content> {
    let value = &cell["value"];
    Some(if !is_set(value) || json::number(value) == Some(0) {
        Content::Notes(
            json::digits(&cell["givenPencilMarks"], shape) | json::digits(&cell["centerPencilMarks"], shape),
        )
    } else if is_set(&cell["given"]) {
        Content::Given(json::digit(value, shape)?)
    } else {
        Content::Entry(json::digit(value, shape)?)
    })
}

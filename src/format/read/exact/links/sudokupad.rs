//! SudokuPad's own links: `scl` or `ctc`, which describe a picture, and the compact classic `scf`.

use serde_json::Value;

use super::exchange;
use super::extras::Extras;
use super::json::{self, Object, is_set, items};
use crate::core::{Coord, Diagonal, House, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content};
use crate::format::rules::shape_of_regions;
use crate::format::{Puzzle, ReadError, variants};

const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];
const FACTS: [&str; 2] = ["metadata", "metaData"];
/// The other keys that add no rule. Fog hides clues and changes none.
const HARMLESS: [&str; 12] = [
    "cells",
    "regions",
    "cages",
    "id",
    "title",
    "cellSize",
    "settings",
    "videos",
    "duration",
    "source",
    "foglight",
    "triggereffect",
];
/// The shorthand's names for the keys above and within.
const SHORT_KEYS: [(&str, &str); 12] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("t", "title"),
    ("cs", "cellSize"),
    ("vd", "videos"),
    ("d", "duration"),
];

/// Packed cells as Sudoku Exchange writes them, then a letter for each rule.
pub(super) fn read_compact(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    let (board, letters) = exchange::unpack(payload, place)?;
    let mut extras = Extras::default();
    for letter in letters.chars() {
        match letter {
            'x' => extras.diagonals = [true; 2],
            'w' => extras.lack("windoku"),
            _ => return Err(json::broken(place)),
        }
    }
    extras.apply(board.into(), place)
}

pub(super) fn read(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    let fields = json::unpack(payload, place, |text| json::parse(text).or_else(|| parse_shorthand(text)))?;
    let mut extras = Extras::default();
    extras.lack_other_keys(&fields, |key| {
        [&DRAWINGS[..], &FACTS, &HARMLESS].iter().any(|it| it.contains(&key))
    });
    let fields = Value::Object(fields);
    extras.describe("title", &fields["title"]);
    let facts = FACTS.iter().filter_map(|key| fields[key].as_object()).flatten();
    facts.for_each(|(key, value)| extras.describe(key, value));
    extras.has_drawings = DRAWINGS.iter().any(|key| is_set(&fields[key]));
    let cells = json::square(&fields["cells"]);
    let cells = cells.ok_or_else(|| place.damaged("the SudokuPad link has no square grid"))?;
    let latin = Shape::latin(cells.len().isqrt()).or_damaged(place)?;
    let shape = boxes(items(&fields["regions"]), latin).unwrap_or_else(|| {
        extras.lack(variants::JIGSAW);
        latin
    });
    items(&fields["cages"]).iter().for_each(|cage| take_cage(cage, shape, &mut extras));
    let contents = shape.coords().zip(cells).map(|(at, cell)| {
        let misfit = || place.damaged(format_args!("the value in {at} does not fit the board"));
        match is_set(&cell["value"]) {
            true => json::digit(&cell["value"], shape).map(Content::Given).ok_or_else(misfit),
            false => Ok(Content::Notes(json::digits(&cell["centremarks"], shape))),
        }
    });
    let puzzle = content::to_puzzle(shape, &contents.collect::<Result<Vec<_>, _>>()?).or_damaged(place)?;
    extras.apply(puzzle, place)
}

/// A list of `[row, column]` pairs.
fn coords(list: &Value, shape: Shape) -> Option<Vec<Coord>> {
    let coord = |pair: &Value| shape.coord(json::number(&pair[0])?, json::number(&pair[1])?).ok();
    items(list).iter().map(coord).collect()
}

fn boxes(regions: &[Value], latin: Shape) -> Option<Shape> {
    let mut labels = vec![None; latin.cell_count()];
    for (label, region) in regions.iter().enumerate() {
        for cell in coords(region, latin)? {
            // A cell in two regions is in an extra one.
            labels[latin.index_of(cell)].replace(label).is_none().then_some(())?;
        }
    }
    if labels.iter().all(Option::is_none) { Some(latin) } else { shape_of_regions(&labels) }
}

/// A cage may be a fact, a killer cage or a drawing. A hidden one is how the site checks a house.
fn take_cage(cage: &Value, shape: Shape, extras: &mut Extras) {
    if extras.describe_by_cage(cage) {
        return;
    }
    let cells = coords(&cage["cells"], shape).unwrap_or_default();
    let is = |house: House| {
        cells.len() == shape.size()
            && house.cells(shape).is_some_and(|mut all| all.all(|it| cells.contains(&it)))
    };
    let mut houses = (0..shape.size()).flat_map(|at| [House::Row(at), House::Column(at), House::Box(at)]);
    let is_unique = is_set(&cage["unique"]);
    match Diagonal::BOTH.iter().position(|&diagonal| is_unique && is(House::Diagonal(diagonal))) {
        Some(which) => extras.diagonals[which] = true,
        None if houses.any(is) => {}
        None if json::number(&cage["value"]).or(json::number(&cage["sum"])).is_some() => {
            extras.lack(variants::KILLER)
        }
        None if is_unique && cells.len() == shape.size() => extras.lack("extra regions"),
        None if is_unique => extras.lack(variants::KILLER),
        None => extras.has_drawings = true,
    }
}

/// The shorthand is JSON with short bare keys, single quotes, `t` and `f`, bare colours, and nothing
/// in the place of an empty object.
fn parse_shorthand(text: &str) -> Option<Object> {
    let (mut json, mut rest) = (String::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let length = if matches!(first, '\'' | '"') {
            let end = closing_quote(rest, first)?;
            json.extend(["\"", &rest[1..end].replace("\\'", "'"), "\""]);
            end + 1
        } else if "[]{},:".contains(first) {
            if matches!(first, ',' | ']') && json.ends_with(',') || first == ',' && json.ends_with('[') {
                json.push_str("{}");
            }
            json.push(first);
            1
        } else {
            let (word, after) = rest.split_at(rest.find([']', '}', ',', ':'])?);
            let full_key = SHORT_KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, full)| full);
            match word {
                _ if after.starts_with(':') => json.extend(["\"", full_key, "\""]),
                "t" => json.push_str("true"),
                "f" => json.push_str("false"),
                _ if serde_json::from_str::<Value>(word).is_ok() => json.push_str(word),
                _ => json.extend(["\"", word, "\""]),
            }
            word.len()
        };
        rest = &rest[length..];
    }
    json::parse(&json)
}

/// Where the text that starts with a quote ends.
fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let is_escaped = |at: usize| text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    text.match_indices(quote).skip(1).map(|(at, _)| at).find(|&at| !is_escaped(at))
}

//! SudokuPad's own links: `scl` or `ctc`, which describe a picture, and the compact classic `scf`.

use serde_json::Value;

use super::exchange;
use super::extras::Extras;
use super::json::{self, Object, is_set, items};
use super::picture::{self, words};
use super::sudokupad_drawings::{self, KEYS as DRAWINGS};
use crate::core::{Coord, Diagonal, House, Rule, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content};
use crate::format::{Puzzle, ReadError};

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
const SHORT_KEYS: [(&str, &str); 22] = [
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
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("th", "thickness"),
    ("wp", "wayPoints"),
];

/// Packed cells as Sudoku Exchange writes them, then a letter for each rule.
pub(super) fn read_compact(payload: &str, place: Place) -> Result<Puzzle, ReadError> {
    let (board, letters) = exchange::unpack(payload, place)?;
    let mut extras = Extras::default();
    for letter in letters.chars() {
        match letter {
            'x' => extras.diagonals = [true; 2],
            'w' => extras.add("windoku", None, &[]),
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
    let labels = regions(items(&fields["regions"]), latin, &mut extras).or_damaged(place)?;
    let shape = extras.take_regions(&labels, latin);
    for cage in items(&fields["cages"]) {
        take_cage(cage, shape, &labels, &mut extras).or_damaged(place)?;
    }
    extras.drawing_parts.extend(sudokupad_drawings::read(&fields, shape, extras.diagonals));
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

/// Each cell's region. One that overlaps an earlier one is an extra region.
fn regions(regions: &[Value], latin: Shape, extras: &mut Extras) -> Result<Vec<Option<usize>>, &'static str> {
    let mut labels = vec![None; latin.cell_count()];
    for (label, region) in regions.iter().enumerate() {
        let cells = coords(region, latin).ok_or("a region has a cell that is off the board")?;
        if cells.iter().any(|&cell| labels[latin.index_of(cell)].is_some()) {
            extras.add("extra-region", None, &cells);
        } else {
            cells.iter().for_each(|&cell| labels[latin.index_of(cell)] = Some(label));
        }
    }
    Ok(labels)
}

/// A cage may be a fact, a killer cage or a drawing. A hidden one is how the site checks a house.
fn take_cage(
    cage: &Value,
    shape: Shape,
    labels: &[Option<usize>],
    extras: &mut Extras,
) -> Result<(), String> {
    if extras.describe_by_cage(cage) {
        return Ok(());
    }
    let is_unique = is_set(&cage["unique"]);
    let Some(cells) = coords(&cage["cells"], shape) else {
        extras.has_drawings = true;
        return if is_unique { Err("a cage has a cell that is off the board".to_owned()) } else { Ok(()) };
    };
    let is_full = cells.len() == shape.size();
    let is =
        |house: House| is_full && house.cells(shape).is_some_and(|mut all| all.all(|it| cells.contains(&it)));
    let label = |cell: &Coord| labels[shape.index_of(*cell)];
    let is_region =
        is_full && cells.iter().all(|cell| label(cell).is_some() && label(cell) == label(&cells[0]));
    let is_house = is_region || (0..shape.size()).any(|at| is(House::Row(at)) || is(House::Column(at)));
    let diagonal = Diagonal::BOTH.iter().position(|&diagonal| is(House::Diagonal(diagonal)));
    let (stated, shown) = (json::clue(&cage["sum"]), json::clue(&cage["value"]));
    let stated = stated.map_err(|fault| format!("a cage {fault}"))?;
    // What is no number, such as `<10`, means something that only the text can say.
    let has_other_label = shown.is_err() && stated.is_none();
    extras.has_drawings |= has_other_label;
    let total = stated.or(shown.unwrap_or_default()).filter(|&total| total > 0);
    let mut draw = |label: String| {
        extras.has_drawings = true;
        if !is_set(&cage["hidden"]) {
            extras.drawing_parts.push(picture::outline(cells.clone(), label));
        }
    };
    let label = words(&cage["value"]);
    match (is_unique, total, diagonal) {
        (_, None, _) if is_house => {}
        (true, None, Some(which)) => extras.diagonals[which] = true,
        (true, None, _) if is_full => extras.add("extra-region", None, &cells),
        (true, ..) => {
            if has_other_label {
                draw(label);
            }
            extras.add("cage", total, &cells);
        }
        (false, Some(_), _) if stated.is_some() => extras.add("sum", total, &cells),
        (false, Some(_), _) if cage["unique"].is_null() => match Rule::new("cage", total, &cells) {
            Ok(rule) => extras.likely_rules.push(rule),
            Err(_) => draw(label),
        },
        (false, ..) => draw(label),
    }
    Ok(())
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
                // A bare colour may look like a number: `112233`, `12E456`.
                _ if json.ends_with("olor\":") => json.extend(["\"", word, "\""]),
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

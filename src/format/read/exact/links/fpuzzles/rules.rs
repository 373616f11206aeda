//! The entries of f-puzzles' keys, as rules.

use serde_json::Value;

use super::super::extras::Extras;
use super::super::json::{self, is_set, items, shown, text};
use super::super::outside::{self, Spot};
use super::cosmetics;
use crate::core::{Coord, Rule, Shape};
use crate::format::fpuzzles::keys::{DIRECTIONS, Form, KEYS, Key};

pub fn take_all(fields: &Value, shape: Shape, extras: &mut Extras) {
    let negatives = &fields["negative"];
    for word in items(negatives).iter().chain(Some(negatives).filter(|it| is_set(it) && !it.is_array())) {
        match KEYS.iter().find(|key| key.form == Form::Negative && word == key.name) {
            Some(key) => extras.add(key.kind, None, &[]),
            None => extras.lack(&format!("negative {}", text(word))),
        }
    }
    // The key of arrows reads pills too.
    for key in KEYS.iter().filter(|key| key.kind != "pill-arrow" && is_set(&fields[key.name])) {
        let taken = match (key.form, &fields[key.name]) {
            (Form::Negative, _) => Ok(()),
            (Form::Flag, Value::Bool(_)) => {
                extras.add(key.kind, None, &[]);
                Ok(())
            }
            (Form::Flag, other) => Err(format!("is {}, and not true or false", shown(other))),
            (_, Value::Array(entries)) => {
                entries.iter().try_for_each(|entry| take(key, entry, shape, extras))
            }
            _ => Err("is no list".to_owned()),
        };
        if let Err(fault) = taken {
            extras.fail(format!("the link's {} {fault}", key.name));
        }
    }
}

fn take(key: &Key, entry: &Value, shape: Shape, extras: &mut Extras) -> Result<(), String> {
    let field = |name: &str| entry.get(name).ok_or_else(|| format!("has an entry with no {name}"));
    let cells_of = |name: &str| cells(field(name)?, shape);
    let lines =
        || list(field("lines")?)?.iter().map(|line| cells(line, shape)).collect::<Result<Vec<_>, _>>();
    let number = || json::clue(&entry["value"]);
    // An entry with no clue in it, or a line of one cell, asks nothing. It may show a rule of the text.
    let mut is_blank = false;
    match key.form {
        Form::Flag | Form::Negative => {}
        Form::Cell => extras.add(key.kind, None, &[cell(field("cell")?, shape)?]),
        Form::Group => match (cells_of("cells")?, number()?.filter(|&total| total > 0)) {
            (cells, None) if cells.is_empty() || cells.len() == 1 && key.look.is_none() => is_blank = true,
            (cells, total) => extras.add(key.kind, total, &cells),
        },
        Form::Dot => extras.add(key.kind, number()?, &cells_of("cells")?),
        Form::Letter => match text(&entry["value"]).trim() {
            "X" | "x" => extras.add(key.kind, Some(10), &cells_of("cells")?),
            "V" | "v" => extras.add(key.kind, Some(5), &cells_of("cells")?),
            _ if !is_set(&entry["value"]) => {}
            _ => return Err(format!("has the value {}, and not X or V", shown(&entry["value"]))),
        },
        Form::Halves => match (cells_of("cells")?, cells_of("cloneCells")?) {
            (one, other) if one.len() == other.len() => extras.add(key.kind, None, &[one, other].concat()),
            (one, other) => return Err(format!("pairs {} cells with {}", one.len(), other.len())),
        },
        Form::Corner => {
            let digit =
                |it| json::digit(it, shape).ok_or_else(|| format!("has {}, which is no digit", shown(it)));
            match entry
                .get("values")
                .map_or(Ok(&[][..]), list)?
                .iter()
                .map(digit)
                .collect::<Result<Vec<_>, _>>()?
            {
                digits if digits.is_empty() => is_blank = true,
                digits => extras.take(Rule::of_digits(key.kind, &digits, &cells_of("cells")?)),
            }
        }
        Form::Lines | Form::NumberedLines => {
            for line in lines()? {
                match line.len() {
                    0 | 1 => is_blank = true,
                    _ => extras.add(key.kind, number()?, &line),
                }
            }
        }
        Form::Arrow => {
            let (circle, mut lines) = (cells_of("cells")?, lines()?);
            lines.retain(|line| line.len() > 1);
            is_blank = lines.is_empty();
            for line in lines {
                let cells = [&circle, &line[1..]].concat();
                match circle.len() {
                    0 => return Err("has no circle".to_owned()),
                    1 => extras.add(key.kind, None, &cells),
                    pill => extras.add("pill-arrow", pill.try_into().ok(), &cells),
                }
            }
        }
        Form::Diagonal | Form::Outside => match number()? {
            None => is_blank = true,
            number => extras.add(key.kind, number, &seen_cells(key, entry, shape)?),
        },
    }
    if is_blank {
        extras.has_drawings = true;
        extras.drawing_parts.extend(cosmetics::of_blank_entry(key, entry, shape));
    }
    Ok(())
}

/// The cells that a clue outside the grid looks along.
fn seen_cells(key: &Key, entry: &Value, shape: Shape) -> Result<Vec<Coord>, String> {
    let (at, direction) = (&entry["cell"], text(&entry["direction"]));
    let seen = spot(at).and_then(|spot| match key.form {
        Form::Diagonal => outside::along(spot, DIRECTIONS.iter().find(|it| it.0 == direction)?.1, shape),
        _ => outside::facing(spot, shape),
    });
    seen.ok_or_else(|| format!("at {} does not point into the grid from outside", shown(at)))
}

/// Where `R0C3` is. Its row and column may be off the board.
pub fn spot(name: &Value) -> Option<Spot> {
    let (row, col) = text(name).strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((isize::from(row.parse::<u8>().ok()?) - 1, isize::from(col.parse::<u8>().ok()?) - 1))
}

fn cell(name: &Value, shape: Shape) -> Result<Coord, String> {
    let cell = spot(name).and_then(|spot| outside::cell_at(spot, shape));
    cell.ok_or_else(|| format!("has {}, which is no cell of a {1}x{1} board", shown(name), shape.size()))
}

fn cells(names: &Value, shape: Shape) -> Result<Vec<Coord>, String> {
    list(names)?.iter().map(|name| cell(name, shape)).collect()
}

fn list(value: &Value) -> Result<&[Value], String> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| format!("has {} in the place of a list", shown(value)))
}

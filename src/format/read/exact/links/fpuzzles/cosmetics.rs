//! f-puzzles' drawings, as decorations.

use serde_json::Value;

use super::super::json::{is_set, items, text};
use super::super::outside;
use super::super::picture::{self, Patch, Position, ink, ink_or, measure, words};
use super::rules::spot;
use crate::core::{AreaStyle, Coord, Decoration, Ink, Shape};
use crate::format::fpuzzles::keys::{DIRECTIONS, Form, Key};

/// The size of a new circle or rectangle on the site, in cells.
const USUAL_SIZE: f64 = 0.5;

/// An entry under one of the keys for drawings.
pub fn of_drawing(key: &str, drawing: &Value, shape: Shape) -> Vec<Decoration> {
    let size = |field: &str| measure(&drawing[field]).unwrap_or(USUAL_SIZE);
    let label = words(&drawing["value"]);
    let outline = ink_or(&drawing["outlineC"], Ink::Plain);
    match key {
        // A line's `width` counts half cells.
        "line" => items(&drawing["lines"])
            .iter()
            .filter_map(|line| picture::line(&positions(line), size("width") / 2.0, outline?))
            .collect(),
        "cage" if outline.is_none() && label.is_empty() => Vec::new(),
        "cage" => vec![picture::outline(cells(&drawing["cells"], shape), label)],
        _ => centre(&positions(&drawing["cells"])).map_or(Vec::new(), |centre| {
            let patch = Patch {
                centre,
                width: size("width"),
                height: size("height"),
                is_round: key == "circle",
                angle: measure(&drawing["angle"]).unwrap_or(0.0),
                fill: ink(&drawing["baseC"]),
                outline: outline.filter(|_| key != "text"),
                text: &label,
                text_ink: ink_or(&drawing["fontC"], Ink::Plain),
            };
            patch.decorations(shape)
        }),
    }
}

/// What the site shows for a rule's entry that asks nothing, such as an arrow's circle with no arrow.
pub fn of_blank_entry(key: &Key, entry: &Value, shape: Shape) -> Vec<Decoration> {
    let round = |positions: &[Position], fill| {
        let span = |axis: usize| {
            positions.iter().map(|at| (at[axis] - positions[0][axis]).abs()).fold(0.0, f64::max)
        };
        let (height, width) = (0.8 + span(0), 0.8 + span(1));
        let patch = |centre| Patch {
            centre,
            width,
            height,
            is_round: true,
            fill,
            outline: Some(Ink::Plain),
            ..Patch::default()
        };
        centre(positions).map_or(Vec::new(), |centre| patch(centre).decorations(shape))
    };
    match key.form {
        Form::Group if is_set(&entry["cells"]) => {
            vec![picture::outline(cells(&entry["cells"], shape), String::new())]
        }
        Form::Corner | Form::Arrow => round(&positions(&entry["cells"]), None),
        Form::Lines if key.kind == "thermo" => {
            let bulbs = items(&entry["lines"]).iter().map(positions).filter(|line| line.len() == 1);
            bulbs.flat_map(|bulb| round(&bulb, Some(Ink::Grey))).collect()
        }
        Form::Diagonal => {
            let step = DIRECTIONS.iter().find(|(name, _)| *name == text(&entry["direction"]));
            let pointer = position(&entry["cell"]).zip(step).and_then(|([row, col], &(_, (down, right)))| {
                picture::arrow(&[[row, col], [row + 0.3 * down as f64, col + 0.3 * right as f64]], Ink::Plain)
            });
            Vec::from_iter(pointer)
        }
        _ => Vec::new(),
    }
}

/// A cell's colour. Of several, only the first is kept.
pub fn of_cell(at: Coord, cell: &Value) -> Option<Decoration> {
    let colour = [&cell["c"], &cell["cArray"][0]].into_iter().find(|colour| is_set(colour))?;
    // Old links number their colours, from 0 for white.
    let ink = colour.as_u64().map_or(ink(colour), |number| (number > 0).then_some(Ink::Grey))?;
    Some(Decoration::Area { cells: vec![at], style: AreaStyle::Shade(ink), label: String::new() })
}

fn position(name: &Value) -> Option<Position> {
    let (row, col) = text(name).strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let middle = |number: &str| number.parse::<f64>().ok().filter(|it| it.is_finite()).map(|it| it - 0.5);
    Some([middle(row)?, middle(col)?])
}

fn positions(names: &Value) -> Vec<Position> {
    items(names).iter().filter_map(position).collect()
}

fn centre(positions: &[Position]) -> Option<Position> {
    let mean = |axis: usize| positions.iter().map(|at| at[axis]).sum::<f64>() / positions.len() as f64;
    (!positions.is_empty()).then(|| [mean(0), mean(1)])
}

fn cells(names: &Value, shape: Shape) -> Vec<Coord> {
    items(names).iter().filter_map(|name| outside::cell_at(spot(name)?, shape)).collect()
}

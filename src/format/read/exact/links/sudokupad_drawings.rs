//! SudokuPad's lines, arrows and shapes, as decorations.

use serde_json::Value;

use super::json::{is_set, items};
use super::picture::{self, Patch, Position, ink, ink_or, measure, words};
use crate::core::{Decoration, Ink, Shape};

pub(super) const KEYS: [&str; 4] = ["underlays", "lines", "arrows", "overlays"];

/// The side of a cell, in the units of a line's `thickness`.
const CELL: f64 = 64.0;

/// `diagonals` says which of the falling and the rising one are rules, and so need no line.
pub(super) fn read(fields: &Value, shape: Shape, diagonals: [bool; 2]) -> Vec<Decoration> {
    let far = shape.size() as f64;
    let corners = [[[0.0, 0.0], [far, far]], [[0.0, far], [far, 0.0]]];
    let shows_diagonal = |ends: &[Position]| {
        let joins = |corners: &[Position; 2]| ends.len() == 2 && corners.iter().all(|it| ends.contains(it));
        corners.iter().zip(diagonals).any(|(corners, is_rule)| is_rule && joins(corners))
    };
    let lines = items(&fields["lines"]).iter().filter_map(|line| {
        let positions = Some(way_points(line)).filter(|positions| !shows_diagonal(positions))?;
        let width = measure(&line["thickness"]).unwrap_or(0.0) / CELL;
        picture::line(&positions, width, ink_or(&line["color"], Ink::Plain)?)
    });
    let arrows = items(&fields["arrows"])
        .iter()
        .filter_map(|arrow| picture::arrow(&way_points(arrow), ink_or(&arrow["color"], Ink::Plain)?));
    let patches = |key: &str| items(&fields[key]).iter().filter_map(|it| patch(it, shape)).flatten();
    patches("underlays").chain(lines).chain(arrows).chain(patches("overlays")).collect()
}

fn patch(fields: &Value, shape: Shape) -> Option<Vec<Decoration>> {
    let number = |key: &str| measure(&fields[key]).unwrap_or(0.0);
    let text_colour = if is_set(&fields["textColor"]) { &fields["textColor"] } else { &fields["color"] };
    let patch = Patch {
        centre: position(&fields["center"])?,
        width: number("width"),
        height: number("height"),
        is_round: is_set(&fields["rounded"]),
        angle: number("angle"),
        fill: ink(&fields["backgroundColor"]),
        outline: ink(&fields["borderColor"]),
        text: &words(&fields["text"]),
        text_ink: ink_or(text_colour, Ink::Plain),
    };
    Some(patch.decorations(shape))
}

fn position(pair: &Value) -> Option<Position> {
    Some([measure(&pair[0])?, measure(&pair[1])?])
}

fn way_points(line: &Value) -> Vec<Position> {
    items(&line["wayPoints"]).iter().filter_map(position).collect()
}

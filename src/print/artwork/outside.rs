//! Clues outside the grid.

use std::collections::BTreeMap;

use super::colours::grey;
use super::marks::{self, FINE_PEN, arrow, body, chevron, label};
use super::{Artwork, Item, Layer, spot};
use crate::core::{Direction, Figure, Ink as Colour, Point, Shape};
use crate::print::drawing::{Element, Ink, Paint, Spot};
use crate::print::font::Font;

const CLUE_SIZE: f32 = 0.46;
/// A longer text spreads beyond its cell, since it could not be read any smaller.
const SMALLEST_CLUE_SIZE: f32 = 0.24;
const FRAME_RADIUS: f32 = 0.35;
/// From one clue to the next that shares its place.
const STACKING: f32 = 0.78;

pub(super) fn draw(artwork: &mut Artwork, items: &[Item], shape: Shape) {
    let mut places: BTreeMap<Point, Vec<(&Item, Figure, Colour)>> = BTreeMap::new();
    for (item, at, figure, colour) in marks::all(items).filter(|mark| mark.1.is_outside(shape)) {
        places.entry(at).or_default().push((item, figure, colour));
    }
    let far = 2 * shape.size() as i16;
    for (at, clues) in places {
        let nearest = Point { row: at.row.clamp(0, far), col: at.col.clamp(0, far) };
        let outwards = Spot::from(nearest.towards(at));
        // A clue with an arrow must stay on its diagonal. Any other can move out along its row or column.
        let pointer_count = clues.iter().filter(|clue| matches!(clue.1, Figure::Pointer(_))).count();
        let mut centre = spot(at) + outwards * if pointer_count > 0 { STACKING } else { 0.0 };
        for (item, figure, colour) in clues {
            if let Figure::Pointer(direction) = figure {
                let shared = (pointer_count > 1).then_some(outwards);
                artwork.add(Layer::OverGrid, pointing_clue(spot(at), &item.label, direction, shared));
            } else {
                artwork.add(Layer::OverGrid, clue(centre, &item.label, figure, colour));
                centre = centre + outwards * STACKING;
            }
        }
    }
}

fn clue(centre: Spot, text: &str, figure: Figure, colour: Colour) -> Vec<Element> {
    let is_filled =
        matches!(figure, Figure::Disc | Figure::Bulb) || figure == Figure::Square && colour != Colour::Plain;
    let paint = Paint { fill: Some(if is_filled { grey(colour) } else { Ink::WHITE }), pen: Some(FINE_PEN) };
    let (frame, room) = match figure {
        Figure::Text => (None, 0.9),
        Figure::Chevron(direction) => (Some(chevron(centre, direction, 0.3, FINE_PEN)), 0.5),
        _ => (Some(body(centre, figure, FRAME_RADIUS, paint)), 0.46),
    };
    let font = Font::bold(Font::bold(CLUE_SIZE).shrunk_to(text, room).size.max(SMALLEST_CLUE_SIZE));
    frame.into_iter().chain(label(text, centre, font)).collect()
}

/// `shared` is the way out from the grid, if another clue with an arrow has the same place.
fn pointing_clue(centre: Spot, text: &str, direction: Direction, shared: Option<Spot>) -> Vec<Element> {
    let forwards = Spot::from(direction);
    let (tail, tip) = (centre + forwards * 0.19, centre + forwards * 0.43);
    let font = match shared {
        Some(_) => Font::bold(0.34).shrunk_to(text, 0.38),
        None => Font::bold(0.42).shrunk_to(text, 0.62),
    };
    let half = Spot { x: font.width(text) / 2.0 + 0.02, y: font.cap_height() / 2.0 + 0.04 };
    let behind = Spot { x: forwards.x * half.x, y: forwards.y * half.y };
    let text_centre = match shared {
        // Each takes the half of the place that its arrow leaves from.
        Some(outwards) => {
            let clearance = Spot { x: outwards.x * half.x, y: outwards.y * half.y };
            centre + (forwards + outwards) * 0.26 - outwards * 0.15 + clearance
        }
        None => tail - behind,
    };
    [arrow(tail, tip, 0.16, FINE_PEN)].into_iter().chain(label(text, text_centre, font)).collect()
}

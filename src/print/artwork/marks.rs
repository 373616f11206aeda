//! Figures within the grid: in a cell, on an edge, or where four cells meet.

use std::collections::BTreeMap;

use super::colours::grey;
use super::lines::head;
use super::{Artwork, Item, Layer, spot};
use crate::core::{Decoration, Direction, Figure, Ink as Colour, Point, Shape};
use crate::print::drawing::{Area, Element, Ink, Paint, Pen, Spot};
use crate::print::font::Font;

pub(super) const RING_RADIUS: f32 = 0.38;
pub(super) const DIAMOND_RADIUS: f32 = 0.45;
pub(super) const RING_PEN: Pen = Pen::solid(0.04, Ink(95));
pub(super) const FINE_PEN: Pen = Pen::solid(0.028, Ink::BLACK);
const SIGN_PEN: Pen = Pen::solid(0.045, Ink::BLACK);
/// Each further figure in a cell is this much smaller.
const NESTING: f32 = 0.8;
/// The symbols that fit side by side in a cell.
const LONGEST_ROW: usize = 5;
const SIGN_SIZE: f32 = 0.46;

pub(super) fn all(items: &[Item]) -> impl Iterator<Item = (&Item, Point, Figure, Colour)> {
    items.iter().filter_map(|item| match item.decoration {
        Decoration::Mark { at, figure, ink, .. } => Some((item, at, figure, ink)),
        _ => None,
    })
}

pub(super) fn is_middle(point: Point) -> bool {
    point.row % 2 != 0 && point.col % 2 != 0
}

/// The size of a mark on an edge or a corner, which leaves room for its label.
pub(super) fn radius_on_lines(item: &Item) -> f32 {
    let is_on_corner = item.decoration.points().iter().all(|at| at.row % 2 == 0 && at.col % 2 == 0);
    match item.label.chars().count() {
        0 => 0.125,
        1 if !is_on_corner => 0.18,
        1 | 2 => 0.23,
        _ => 0.28,
    }
}

pub(super) fn draw(artwork: &mut Artwork, items: &[Item], shape: Shape) {
    let mut places: BTreeMap<Point, Vec<(&Item, Figure, Colour)>> = BTreeMap::new();
    for (item, at, figure, colour) in all(items).filter(|mark| !mark.1.is_outside(shape)) {
        places.entry(at).or_default().push((item, figure, colour));
    }
    for (at, mut marks) in places {
        if is_middle(at) {
            // Lines end at the full size of a hollow figure, so those are never the smaller ones.
            marks.sort_by_key(|mark| !matches!(mark.1, Figure::Circle | Figure::Diamond));
            let mut scale = 1.0;
            for (item, figure, colour) in marks {
                let is_filled = matches!(figure, Figure::Bulb | Figure::Disc | Figure::Square);
                let layer = if is_filled { Layer::FilledFigures } else { Layer::ThinLines };
                artwork.add(layer, in_cell(spot(at), figure, colour, scale));
                artwork.add(Layer::Labels, label_in_cell(spot(at), item));
                if is_filled || matches!(figure, Figure::Circle | Figure::Diamond) {
                    scale *= NESTING;
                }
            }
            continue;
        }
        // Marks that share a place stand side by side along its line.
        let along = if at.row % 2 == 0 { Spot { x: 1.0, y: 0.0 } } else { Spot { x: 0.0, y: 1.0 } };
        let mut offset = -marks.iter().map(|mark| radius_on_lines(mark.0)).sum::<f32>();
        for (item, figure, colour) in marks {
            let radius = radius_on_lines(item);
            artwork
                .add(Layer::OverGrid, on_lines(spot(at) + along * (offset + radius), item, figure, colour));
            offset += 2.0 * radius;
        }
    }
}

fn in_cell(centre: Spot, figure: Figure, colour: Colour, scale: f32) -> Vec<Element> {
    let radius = scale * RING_RADIUS;
    // The white rim tells a disc at the end of a line from a bulb.
    let rimmed = Paint { fill: Some(grey(colour)), pen: Some(Pen::solid(0.05, Ink::WHITE)) };
    match figure {
        Figure::Text => Vec::new(),
        Figure::Circle | Figure::Diamond => vec![body(centre, figure, radius, Paint::stroke(RING_PEN))],
        Figure::Square if colour == Colour::Plain => {
            vec![body(centre, figure, radius, Paint::stroke(RING_PEN))]
        }
        Figure::Disc | Figure::Square => vec![body(centre, figure, radius, rimmed)],
        Figure::Bulb => vec![body(centre, figure, radius, Paint::fill(grey(colour)))],
        Figure::Inward => edge_signs(centre, 0.33, -1.0),
        Figure::Outward => edge_signs(centre, 0.43, 1.0),
        Figure::Chevron(direction) => vec![chevron(centre, direction, 0.4, RING_PEN)],
        Figure::Pointer(direction) => {
            let (forwards, pen) = (Spot::from(direction).unit(), Pen::solid(0.09, Ink(170)));
            vec![arrow(centre - forwards * 0.33, centre + forwards * 0.33, 0.3, pen)]
        }
    }
}

fn label_in_cell(centre: Spot, item: &Item) -> Vec<Element> {
    if !item.is_rule {
        return Vec::from_iter(label(&item.label, centre, Font::soft(0.42).shrunk_to(&item.label, 0.7)));
    }
    // A rule's label is a list of digits. It runs along the cell's foot, and its head too if it is long.
    let symbols: Vec<char> = item.label.chars().collect();
    let (upper, lower) = symbols.split_at(if symbols.len() > LONGEST_ROW { symbols.len() / 2 } else { 0 });
    let font = Font::regular(0.24).shrunk_to(&String::from_iter(lower), 0.78);
    let row = |(symbols, y)| label(&String::from_iter::<&[char]>(symbols), centre + Spot { x: 0.0, y }, font);
    [(upper, -0.32), (lower, 0.32)].into_iter().filter_map(row).collect()
}

/// A lone sign such as `+` is far smaller than a digit of the same type, so it is set larger.
fn sign_or_text(text: &str, centre: Spot, font: Font) -> Option<Element> {
    if !["+", "-", "–", "×", "÷", "=", "<", ">"].contains(&text) {
        return label(text, centre, font);
    }
    let font = Font { size: SIGN_SIZE, ..font };
    // Signs have their middle a little below that of the capitals.
    label(&text.replace('-', "–"), centre - Spot { x: 0.0, y: 0.1 * SIGN_SIZE }, font)
}

fn on_lines(centre: Spot, item: &Item, figure: Figure, colour: Colour) -> Vec<Element> {
    let (radius, text) = (radius_on_lines(item), &item.label);
    let clearing = Element::Circle { centre, radius, paint: Paint::fill(Ink::WHITE) };
    let fill = match (figure, colour) {
        (Figure::Disc | Figure::Bulb, Colour::Plain) => Ink::BLACK,
        (Figure::Circle | Figure::Diamond, _) | (_, Colour::Plain) => Ink::WHITE,
        _ => Ink(170),
    };
    let font = Font { ink: if fill == Ink::BLACK { Ink::WHITE } else { Ink::BLACK }, ..Font::bold(0.27) };
    let mut elements = match figure {
        Figure::Text | Figure::Inward | Figure::Outward => {
            let font = Font::bold(0.34).shrunk_to(text, if text.len() > 4 { 0.9 } else { 0.42 });
            let area = Area::around(centre, font.width(text) + 0.06, font.cap_height() + 0.1);
            return [Element::Patch { area, ink: Ink::WHITE }]
                .into_iter()
                .chain(sign_or_text(text, centre, font))
                .collect();
        }
        Figure::Chevron(direction) => vec![clearing, chevron(centre, direction, 0.24, SIGN_PEN)],
        Figure::Pointer(direction) => {
            let reach = Spot::from(direction).unit() * 0.17;
            vec![clearing, arrow(centre - reach, centre + reach, 0.15, FINE_PEN)]
        }
        _ => vec![body(centre, figure, radius, Paint { fill: Some(fill), pen: Some(FINE_PEN) })],
    };
    // A rule's label of three or four symbols is a list of digits, which reads as well in two rows.
    match text.char_indices().nth(2).filter(|_| item.is_rule) {
        Some((split, _)) => {
            for (row, y) in [(&text[..split], -0.1), (&text[split..], 0.1)] {
                elements.extend(label(row, centre + Spot { x: 0.0, y }, Font { size: 0.23, ..font }));
            }
        }
        None => elements.extend(sign_or_text(text, centre, font.shrunk_to(text, 1.6 * radius))),
    }
    elements
}

/// A circle, or the square or the diamond that looks as large.
pub(super) fn body(centre: Spot, figure: Figure, radius: f32, paint: Paint) -> Element {
    let (first, reach) = match figure {
        Figure::Square => (1, 0.92 * radius),
        Figure::Diamond => (0, radius * DIAMOND_RADIUS / RING_RADIUS),
        _ => return Element::Circle { centre, radius, paint },
    };
    let corners = Direction::CLOCKWISE.into_iter().skip(first).step_by(2);
    let lines = vec![corners.map(|corner| centre + Spot::from(corner) * reach).collect()];
    Element::Outline { lines, is_closed: true, paint }
}

pub(super) fn arrow(tail: Spot, tip: Spot, head_length: f32, pen: Pen) -> Element {
    let lines = vec![vec![tail, tip], head(tip, (tip - tail).unit(), head_length)];
    Element::Outline { lines, is_closed: false, paint: Paint::stroke(pen) }
}

pub(super) fn chevron(centre: Spot, direction: Direction, length: f32, pen: Pen) -> Element {
    let forwards = Spot::from(direction).unit();
    Element::stroke(head(centre + forwards * (0.4 * length), forwards, length), pen)
}

/// A flat sign at each edge of a cell, with its tip at `reach`. `sense` is 1 to point out and -1 to point in.
fn edge_signs(centre: Spot, reach: f32, sense: f32) -> Vec<Element> {
    let sign = |side: Direction| {
        let (outwards, tip) = (Spot::from(side), centre + Spot::from(side) * reach);
        let (base, across) = (tip - outwards * (0.1 * sense), outwards.turned() * 0.13);
        Element::stroke(vec![base + across, tip, base - across], FINE_PEN)
    };
    Direction::CLOCKWISE.into_iter().step_by(2).map(sign).collect()
}

pub(super) fn label(text: &str, centre: Spot, font: Font) -> Option<Element> {
    (!text.is_empty()).then(|| Element::centred(text, centre, font))
}

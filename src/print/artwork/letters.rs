//! The letters that name the kinds of lines. They stand between two cells, where no digit is written.

use std::collections::{BTreeMap, BTreeSet};

use super::lines::{Line, Step, halfway};
use super::{Artwork, Item, Layer, marks, spot};
use crate::core::{Board, Point};
use crate::print::drawing::{Element, Ink, Pen, Spot};
use crate::print::font::Font;

const SIZE: f32 = 0.26;
const WIDEST: f32 = 0.6;
/// The height of the patch that a letter stands on.
const BACKING: f32 = 0.3;
/// A line has its letter again after at most this many steps.
const SPACING: usize = 5;
/// How far a letter moves along its line when the place between two cells is in use.
const SHIFT: f32 = 0.3;

pub(super) fn draw(artwork: &mut Artwork, lines: &[Line], items: &[Item], board: &Board) {
    let mut taken: BTreeSet<Point> = marks::all(items).map(|mark| mark.1).collect();
    let mut traffic: BTreeMap<Point, usize> = BTreeMap::new();
    lines.iter().flat_map(Line::steps).for_each(|step| *traffic.entry(halfway(step)).or_default() += 1);
    for line in lines.iter().filter(|line| !line.label.is_empty()) {
        let steps: Vec<Step> = line.steps().collect();
        for stretch in steps.chunks(steps.len().div_ceil(steps.len().div_ceil(SPACING))) {
            let crowding = |&(index, &step): &(usize, &Step)| {
                let (at, off_centre) = (halfway(step), index.abs_diff(stretch.len() / 2));
                (
                    taken.contains(&at),
                    traffic.get(&at),
                    marks::is_middle(at),
                    is_on_border(at, board),
                    off_centre,
                )
            };
            let Some((_, &step)) = stretch.iter().enumerate().min_by_key(crowding) else { continue };
            let is_clear = taken.insert(halfway(step)) && traffic.get(&halfway(step)) == Some(&1);
            let shift = if is_clear {
                0.0
            } else if taken.insert(step[0]) {
                -SHIFT
            } else {
                SHIFT
            };
            let [from, to] = step.map(spot);
            let centre = (from + to) * 0.5 + (to - from).unit() * shift;
            artwork.add(Layer::OverGrid, letter(line.label, centre, line.ground()));
        }
    }
}

/// Whether a letter here would hide part of a region's bold border.
fn is_on_border(at: Point, board: &Board) -> bool {
    let near = |at: i16| at - 1..=at + 1;
    let around = near(at.row).flat_map(|row| near(at.col).map(move |col| Point { row, col }));
    let cells = around.filter_map(|point| point.cell(board.shape()));
    cells.map(|cell| board.rules().region_of(cell)).collect::<BTreeSet<_>>().len() > 1
}

fn letter(text: &str, centre: Spot, ground: Ink) -> [Element; 2] {
    let font = Font::bold(SIZE).shrunk_to(text, WIDEST);
    let half_width = Spot { x: (font.width(text) - 0.8 * SIZE).max(0.01) / 2.0, y: 0.0 };
    let backing =
        Element::stroke(vec![centre - half_width, centre + half_width], Pen::solid(BACKING, ground));
    [backing, Element::centred(text, centre, font)]
}

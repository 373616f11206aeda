//! Small labels in the top corners of cells, set side by side where there are several.

use std::collections::BTreeMap;

use super::{Item, marks, spot};
use crate::core::{Decoration, Point};
use crate::print::drawing::{Area, Element, Ink, Spot};
use crate::print::font::Font;

/// From the cell's edges to a label, which clears the boldest line of the grid.
const MARGIN: f32 = 0.085;
const PADDING: f32 = 0.03;
const WIDEST_LABEL: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Left,
    Right,
}

pub(super) struct Corners {
    /// For a cell's middle and a side, how far from that side the next label starts.
    taken: BTreeMap<(Point, Side), f32>,
}

impl Corners {
    /// Labels keep clear of the marks that stand where four cells meet.
    pub fn avoiding(items: &[Item]) -> Corners {
        let mut taken = BTreeMap::new();
        for item in items {
            if let Decoration::Mark { at: Point { row, col }, .. } = item.decoration
                && row % 2 == 0
                && col % 2 == 0
            {
                for (side, col) in [(Side::Left, col + 1), (Side::Right, col - 1)] {
                    taken.insert((Point { row: row + 1, col }, side), marks::radius_on_lines(item) + PADDING);
                }
            }
        }
        Corners { taken }
    }

    /// A label on the left hides what is beneath it, since a cage's dashes run there.
    pub fn label(&mut self, cell: Point, side: Side, text: &str, font: Font) -> Vec<Element> {
        let font = font.shrunk_to(text, WIDEST_LABEL);
        let (width, height) = (font.width(text), font.cap_height());
        let taken = self.taken.entry((cell, side)).or_insert(MARGIN);
        let across = 0.5 - *taken - width / 2.0;
        *taken += width + 4.0 * PADDING;
        let x = if side == Side::Left { -across } else { across };
        let centre = spot(cell) + Spot { x, y: MARGIN + height / 2.0 - 0.5 };
        let area = Area::around(centre, width + 2.0 * PADDING, height + 2.0 * PADDING);
        let backing = (side == Side::Left).then_some(Element::Patch { area, ink: Ink::WHITE });
        backing.into_iter().chain([Element::centred(text, centre, font)]).collect()
    }
}

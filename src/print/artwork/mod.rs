//! A puzzle's rules and drawings as shapes in greys. Lengths are in cells, from the grid's top left corner,
//! so one artwork serves the puzzle and its solution at any size.

mod areas;
mod colours;
mod contour;
mod corners;
mod letters;
mod lines;
mod marks;
mod outside;
mod pattern;

use std::collections::{BTreeMap, BTreeSet};

use self::corners::Corners;
use super::drawing::{Area, Element, Spot};
use crate::core::{Decoration, Point, Stroke};
use crate::format::Puzzle;

/// The space kept clear beyond a clue outside the grid, so that it is not taken for the next puzzle's.
const CLUE_MARGIN: f32 = 0.15;

#[derive(Clone, Debug, Default)]
pub(super) struct Artwork {
    layers: BTreeMap<Layer, Vec<Element>>,
    /// Sentences about the signs that only paper needs.
    pub notes: BTreeSet<String>,
}

/// From the bottom up. A broad shape lies under a narrow one, so that neither hides the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Shades,
    ThickLines,
    FilledFigures,
    ThinLines,
    Labels,
    /// What stands on the grid's lines, or outside them.
    OverGrid,
}

/// A decoration, and where it came from.
#[derive(PartialEq)]
struct Item {
    decoration: Decoration,
    /// Otherwise it is one of the setter's own drawings.
    is_rule: bool,
    /// Its label, and a letter for its colour if that matters.
    label: String,
}

impl Artwork {
    pub fn of(puzzle: &Puzzle) -> Artwork {
        let (mut artwork, board) = (Artwork::default(), puzzle.givens());
        let mut items: Vec<Item> = Vec::new();
        for (_, decorations) in board.rules().decorations(&|digit| puzzle.alphabet().symbol(digit)) {
            if let [Decoration::Path { stroke: Stroke::Thin, .. }, Decoration::Mark { .. }] = decorations[..]
            {
                artwork.note("A sign on a thin line is about the two cells at the ends of that line.");
            }
            for decoration in decorations {
                let item = Item { label: decoration.label().to_owned(), decoration, is_rule: true };
                // Branches share a bulb or a circle.
                if !items.contains(&item) {
                    items.push(item);
                }
            }
        }
        let drawings = colours::lettered(&mut artwork, puzzle.drawings(), &items);
        items.extend(drawings);
        let mut corners = Corners::avoiding(&items);
        areas::shade(&mut artwork, &items);
        lines::draw(&mut artwork, &items, board);
        marks::draw(&mut artwork, &items, board.shape());
        outside::draw(&mut artwork, &items, board.shape());
        areas::outline_and_label(&mut artwork, &items, board, &mut corners);
        artwork
    }

    pub fn is_empty(&self) -> bool {
        self.layers.values().all(Vec::is_empty)
    }

    /// What the grid's lines are drawn over.
    pub fn below(&self) -> impl Iterator<Item = &Element> {
        self.layers.range(..Layer::OverGrid).flat_map(|(_, elements)| elements)
    }

    pub fn above(&self) -> impl Iterator<Item = &Element> {
        self.layers.get(&Layer::OverGrid).into_iter().flatten()
    }

    /// The grid of this size, and all that is drawn around it.
    pub fn bounds(&self, size: usize) -> Area {
        let far = size as f32;
        let padded = |at: f32| at + (at - at.clamp(0.0, far)).clamp(-CLUE_MARGIN, CLUE_MARGIN);
        let spots = self.layers.values().flatten().flat_map(Element::extremes);
        let grid = Area { left: 0.0, top: 0.0, width: far, height: far };
        spots.map(|spot| Spot { x: padded(spot.x), y: padded(spot.y) }).fold(grid, Area::including)
    }

    fn add(&mut self, layer: Layer, elements: impl IntoIterator<Item = Element>) {
        self.layers.entry(layer).or_default().extend(elements);
    }

    fn note(&mut self, sentence: impl Into<String>) {
        self.notes.insert(sentence.into());
    }
}

fn spot(point: Point) -> Spot {
    Spot { x: f32::from(point.col) / 2.0, y: f32::from(point.row) / 2.0 }
}

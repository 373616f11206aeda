//! A puzzle's rules and drawings as shapes in greys. Lengths are in cells, from the grid's top left corner,
//! so one artwork serves the puzzle and its solution at any size.

mod areas;
mod contour;
mod corners;
mod lines;
mod marks;
mod outside;

use std::collections::BTreeSet;

use self::corners::Corners;
use super::drawing::{Area, Element, Spot};
use super::font::substituted;
use crate::core::{AreaStyle, Decoration, Ink as Colour, Point, Stroke};
use crate::format::Puzzle;

#[derive(Clone, Debug, Default)]
pub(super) struct Artwork {
    /// What the grid's lines are drawn over.
    pub below: Vec<Element>,
    /// What stands on the grid's lines, or outside them.
    pub above: Vec<Element>,
    /// Sentences about the signs that only paper needs.
    pub notes: BTreeSet<String>,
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
        items.extend(artwork.setters_items(puzzle.drawings()));
        let mut corners = Corners::avoiding(&items);
        areas::shade(&mut artwork, &items);
        lines::draw(&mut artwork, &items);
        marks::draw(&mut artwork, &items, board.shape());
        outside::draw(&mut artwork, &items, board.shape());
        areas::outline_and_label(&mut artwork, &items, board, &mut corners);
        artwork
    }

    pub fn is_empty(&self) -> bool {
        self.below.is_empty() && self.above.is_empty()
    }

    /// The grid of this size, and all that is drawn around it.
    pub fn bounds(&self, size: usize) -> Area {
        let grid = Area { left: 0.0, top: 0.0, width: size as f32, height: size as f32 };
        self.below.iter().chain(&self.above).flat_map(Element::extremes).fold(grid, Area::including)
    }

    fn note(&mut self, sentence: impl Into<String>) {
        self.notes.insert(sentence.into());
    }

    /// The setter's text speaks of colours, so they get letters wherever there are two to tell apart.
    fn setters_items(&mut self, drawings: &[Decoration]) -> Vec<Item> {
        let is_hue = |colour: &Colour| !matches!(colour, Colour::Plain | Colour::Grey);
        let hues = Colour::ALL
            .into_iter()
            .filter(|hue| is_hue(hue) && drawings.iter().any(|it| colour_of(it) == *hue));
        let hues: Vec<&str> = hues.map(Colour::name).collect();
        let has_letters = hues.len() > 1 || drawings.iter().any(|it| colour_of(it) == Colour::Grey);
        match hues[..] {
            [] => {}
            [hue] if !has_letters => self.note(format!("What the setter drew in {hue} is grey here.")),
            _ => {
                let key: Vec<String> = hues.iter().map(|hue| format!("{} for {hue}", &hue[..1])).collect();
                self.note(format!("Small letters stand for the setter's colours: {}.", key.join(", ")));
            }
        }
        let item = |drawing: &Decoration| {
            let letter = Some(colour_of(drawing)).filter(|colour| has_letters && is_hue(colour));
            let label =
                format!("{} {}", substituted(drawing.label()), letter.map_or("", |it| &it.name()[..1]));
            Item { decoration: drawing.clone(), is_rule: false, label: label.trim().to_owned() }
        };
        drawings.iter().map(item).collect()
    }
}

fn colour_of(decoration: &Decoration) -> Colour {
    match *decoration {
        Decoration::Area { style: AreaStyle::Outline, .. } => Colour::Plain,
        Decoration::Area { style: AreaStyle::Shade(ink), .. }
        | Decoration::Path { ink, .. }
        | Decoration::Mark { ink, .. } => ink,
    }
}

fn spot(point: Point) -> Spot {
    Spot { x: f32::from(point.col) / 2.0, y: f32::from(point.row) / 2.0 }
}

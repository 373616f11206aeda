//! The characters that the rules put on and around the board, before they go to the window.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Place, Rect};

use super::Item;
use crate::core::Point;
use crate::tui::geometry::Geometry;
use crate::tui::styles::{Layers, Styles};
use crate::tui::view::text::put;

/// Of two characters in one place, the later layer shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui::view) enum Layer {
    Outline,
    Wall,
    Line,
    /// An arrow's.
    Head,
    /// The side of a figure that surrounds a digit.
    Bracket,
    Clue,
}

#[derive(Clone, Copy)]
pub(in crate::tui::view) struct Glyph {
    pub symbol: char,
    pub style: Layers,
    pub layer: Layer,
    pub is_at_cursor: bool,
}

impl Glyph {
    pub(super) fn of(item: &Item, layer: Layer, style: Layers) -> Glyph {
        Glyph { symbol: ' ', style, layer, is_at_cursor: item.is_at_cursor }
    }

    pub(super) fn as_symbol(self, symbol: char) -> Glyph {
        Glyph { symbol, ..self }
    }

    /// Within a layer, a rule at the cursor comes forward. Its line hides another's head, but no clue:
    /// a line can be followed past a clue, and a hidden clue would be lost.
    fn rank(self) -> (Layer, bool, Layer) {
        (if self.layer == Layer::Head { Layer::Line } else { self.layer }, self.is_at_cursor, self.layer)
    }
}

#[derive(Clone, Copy, Default)]
struct Spot {
    glyph: Option<Glyph>,
    tint: Layers,
}

pub(in crate::tui::view) struct Sheet {
    geometry: Geometry,
    /// The board and its margins.
    area: Rect,
    spots: Vec<Spot>,
}

/// Where a small digit stands in a cell, and so where lines meet.
pub(super) fn middle(area: Rect) -> Place {
    Place::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
}

impl Sheet {
    pub(super) fn new(geometry: Geometry) -> Sheet {
        let area = geometry.board_with_margins();
        Sheet { geometry, area, spots: vec![Spot::default(); area.area() as usize] }
    }

    /// The characters that a point has to itself. `None` if it is out of view.
    pub(super) fn area_of(&self, point: Point) -> Option<Rect> {
        self.geometry.area_of_point(point)
    }

    pub(super) fn cell_width(&self) -> usize {
        self.geometry.metrics.cell().width.into()
    }

    fn index(&self, Place { x, y }: Place) -> Option<usize> {
        let Rect { x: left, y: top, width, .. } = self.area;
        self.area
            .contains(Place { x, y })
            .then(|| usize::from(y - top) * usize::from(width) + usize::from(x - left))
    }

    pub fn glyph(&self, place: Place) -> Option<Glyph> {
        self.spots[self.index(place)?].glyph
    }

    pub(super) fn tint(&mut self, point: Point, tint: Layers) {
        for place in self.area_of(point).into_iter().flat_map(Rect::positions) {
            self.index(place).into_iter().for_each(|index| self.spots[index].tint = tint);
        }
    }

    /// It shows unless something that matters more is there.
    pub(super) fn put(&mut self, place: Place, glyph: Glyph) {
        if let Some(index) = self.index(place)
            && self.glyph(place).is_none_or(|there| there.rank() <= glyph.rank())
        {
            self.spots[index].glyph = Some(glyph);
        }
    }

    pub(super) fn write(&mut self, start: Place, text: &[char], glyph: Glyph) {
        (start.x..)
            .zip(text)
            .for_each(|(x, &symbol)| self.put(Place { x, ..start }, glyph.as_symbol(symbol)));
    }

    /// Whether some text would hide no line or clue, and run into no other clue.
    pub(super) fn has_room(&self, start: Place, length: usize) -> bool {
        let layer_at = |x: u16| self.glyph(Place { x, ..start }).map(|glyph| glyph.layer);
        let end = start.x + length as u16;
        let is_symbol_beside = |x: u16| {
            self.glyph(Place { x, ..start })
                .is_some_and(|it| it.layer == Layer::Clue && it.symbol.is_alphanumeric())
        };
        (start.x..end).all(|x| self.area.contains(Place { x, ..start }) && layer_at(x) < Some(Layer::Line))
            && !is_symbol_beside(start.x.wrapping_sub(1))
            && !is_symbol_beside(end)
    }

    /// Writes at the first of some places that has room, or else at the first of all.
    pub(super) fn write_at_best(&mut self, starts: &[Place], text: &[char], glyph: Glyph) {
        let best = starts.iter().find(|&&start| self.has_room(start, text.len())).or(starts.first());
        best.into_iter().for_each(|&start| self.write(start, text, glyph));
    }

    /// The cells are drawn afterwards, over their parts of it.
    pub fn show(&self, styles: &Styles, buffer: &mut Buffer) {
        for (place, Spot { glyph, tint }) in self.area.positions().zip(&self.spots) {
            let (symbol, style) = glyph.map_or((' ', Layers::NONE), |glyph| (glyph.symbol, glyph.style));
            put(buffer, place, symbol, styles.of(style.over(*tint)));
        }
    }
}

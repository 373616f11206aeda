//! Cages and shaded cells: each one unbroken tint, with its label.

use std::collections::BTreeSet;

use ratatui::layout::{Position as Place, Rect};

use super::sheet::{Glyph, Layer, Sheet, middle};
use super::{Item, Tints};
use crate::config::Role;
use crate::core::{Coord, Decoration, Direction, Point};
use crate::tui::decorations::fit_label;
use crate::tui::styles::Layers;
use crate::tui::view::Scene;

/// The edges and corners of an area's cells.
pub(super) struct Gaps {
    /// Those with the area on every side.
    pub inner: Vec<Point>,
    pub border: Vec<Point>,
}

impl Gaps {
    pub fn of(cells: &[Coord]) -> Gaps {
        let middles: BTreeSet<Point> = cells.iter().copied().map(Point::middle_of).collect();
        let around = |point: Point| Direction::CLOCKWISE.map(|way| point.moved(way, 1));
        let gaps: BTreeSet<Point> = middles.iter().copied().flat_map(around).collect();
        let is_middle = |point: &Point| point.row % 2 != 0 && point.col % 2 != 0;
        let is_inner =
            |&gap: &Point| around(gap).iter().filter(|it| is_middle(it)).all(|it| middles.contains(it));
        let (inner, border) = gaps.into_iter().partition(is_inner);
        Gaps { inner, border }
    }
}

pub(super) fn tint_gaps(scene: &Scene, tints: &Tints, sheet: &mut Sheet) {
    for patch in &tints.patches {
        // Its cells are the cursor's peers, and the gaps between them lighten with them.
        let is_lit =
            patch.cells.iter().all(|&cell| scene.is_lit_as_peer(cell) || scene.cursor() == Some(cell));
        let tint = Layers::from(Role::Shade).tinted(patch.role).tinted(is_lit.then_some(Role::RulePeer));
        Gaps::of(&patch.cells).inner.into_iter().for_each(|gap| sheet.tint(gap, tint));
    }
}

/// A label stands in the gap above its area's first cell, where neither a digit nor a note can hide it.
pub(super) fn label(items: &[Item], tints: &Tints, sheet: &mut Sheet) {
    for (place, item) in items.iter().enumerate() {
        let Decoration::Area { cells, label, .. } = &item.decoration else { continue };
        let above = |&cell: &Coord| sheet.area_of(Point::middle_of(cell).moved(Direction::CLOCKWISE[6], 1));
        let (text, mut cells) = (fit_label(label, sheet.cell_width()), cells.clone());
        cells.sort_unstable();
        let starts: Vec<Place> =
            cells.iter().filter_map(above).flat_map(|gap| starts_in(gap, text.len())).collect();
        let role = tints.patches.iter().find(|patch| patch.item == Some(place)).map(|patch| patch.role);
        let style = item.clue_style(role).tinted(role.map(|_| Role::Shade)).tinted(role);
        sheet.write_at_best(&starts, &text, Glyph::of(item, Layer::Clue, style));
    }
}

/// At the left of a gap, or else on either side of a line that runs down its middle.
fn starts_in(gap: Rect, length: usize) -> [Place; 3] {
    let before_line = middle(gap).x.saturating_sub(length as u16).clamp(gap.x - 1, gap.x);
    [gap.x, gap.right() - length as u16, before_line].map(|x| Place::new(x, gap.y))
}

//! Cages and shaded cells: each one unbroken tint or, where there are no shades, an outline.

use std::collections::BTreeSet;

use ratatui::layout::{Position as Place, Rect};

use super::glyphs::outline_of;
use super::sheet::{Glyph, Layer, Sheet, middle};
use super::{Item, Tints, role_of};
use crate::config::Role;
use crate::core::{AreaStyle, Coord, Decoration, Direction, Point};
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

pub(super) fn draw(scene: &Scene, items: &[Item], tints: &Tints, sheet: &mut Sheet) {
    for patch in &tints.patches {
        // Its cells are the cursor's peers, and the gaps between them lighten with them.
        let is_lit =
            patch.cells.iter().all(|&cell| scene.is_lit_as_peer(cell) || scene.cursor() == Some(cell));
        let tint = Layers::from(Role::Shade).tinted(patch.role).tinted(is_lit.then_some(Role::RulePeer));
        Gaps::of(&patch.cells).inner.into_iter().for_each(|gap| sheet.tint(gap, tint));
    }
    if !scene.app.ui.styles.is_shaded() {
        let is_cage =
            |item: &&Item| matches!(item.decoration, Decoration::Area { style: AreaStyle::Outline, .. });
        let (cages, others): (Vec<&Item>, Vec<&Item>) = items.iter().partition(is_cage);
        others.into_iter().chain(cages).for_each(|item| outline(item, sheet));
    }
}

fn outline(item: &Item, sheet: &mut Sheet) {
    let Decoration::Area { cells, style, .. } = &item.decoration else { return };
    let role = match *style {
        _ if item.is_broken => Some(Role::Warning),
        AreaStyle::Shade(ink) => role_of(ink),
        AreaStyle::Outline if item.is_at_cursor => Some(Role::Key),
        AreaStyle::Outline => None,
    };
    let (glyph, [level, upright]) = (Glyph::of(item, Layer::Outline, role.into()), outline_of(*style));
    let border = Gaps::of(cells).border;
    for &gap in &border {
        let Some(area) = sheet.area_of(gap) else { continue };
        let runs = |way: usize| border.contains(&gap.moved(Direction::CLOCKWISE[way], 1));
        match (gap.row % 2 == 0, gap.col % 2 == 0) {
            // Every other column, so that it is lighter than a line of the frame.
            (true, false) => area.positions().step_by(2).for_each(|at| sheet.put(at, glyph.as_symbol(level))),
            (true, true) if !(runs(2) && runs(6)) => {}
            _ => area.positions().for_each(|at| sheet.put(at, glyph.as_symbol(upright))),
        }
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

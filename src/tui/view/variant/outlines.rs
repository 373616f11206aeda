//! The outlines of cages and shaded cells, where there are no shades to tint them with.

use std::collections::BTreeMap;

use super::areas::Gaps;
use super::glyphs::Glyphs;
use super::sheet::{Glyph, Layer, Sheet};
use super::walls::{Joint, is_wall};
use super::{Item, role_of};
use crate::config::Role;
use crate::core::{AreaStyle, Decoration, Point};
use crate::tui::view::Scene;

pub(super) fn draw(scene: &Scene, items: &[Item], glyphs: Glyphs, sheet: &mut Sheet) {
    let mut areas: Vec<(&Item, AreaStyle, Vec<Point>)> = items.iter().filter_map(with_border).collect();
    areas.sort_by_key(|&(item, style, _)| (item.is_at_cursor, style == AreaStyle::Outline));
    // Neighbours share a line, so the corners depend on all of them.
    let mut borders: BTreeMap<Point, (&Item, AreaStyle)> = BTreeMap::new();
    for (item, style, border) in areas {
        borders.extend(border.into_iter().map(|gap| (gap, (item, style))));
    }
    for (&gap, &(item, style)) in &borders {
        let role = match style {
            _ if item.is_broken => Some(Role::Warning),
            AreaStyle::Shade(ink) => role_of(ink),
            AreaStyle::Outline => item.is_at_cursor.then_some(Role::Key),
        };
        let joint = Joint::at(gap, |edge| borders.contains_key(&edge) || is_wall(scene, edge));
        let glyph = Glyph::of(item, Layer::Outline, role.into());
        for place in sheet.area_of(gap).into_iter().flat_map(|area| area.positions()) {
            sheet.put(place, glyph.as_symbol(glyphs.outline(style, joint)));
        }
    }
}

fn with_border(item: &Item) -> Option<(&Item, AreaStyle, Vec<Point>)> {
    let Decoration::Area { cells, style, .. } = &item.decoration else { return None };
    Some((item, *style, Gaps::of(cells).border))
}

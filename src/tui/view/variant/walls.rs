//! The frame of a board with gaps. It runs around each box, or around each region of a jigsaw.

use std::collections::BTreeSet;

use super::Item;
use super::areas::Gaps;
use super::sheet::{Glyph, Layer, Sheet};
use crate::config::{Lines, Role};
use crate::core::{AreaStyle, Decoration, Direction, Point};
use crate::tui::view::Scene;

/// By the ways that walls leave it: 1 for right, 2 for down, 4 for left and 8 for up.
const ASCII_JOINTS: [char; 16] =
    [' ', '-', '|', '+', '-', '-', '+', '+', '|', '+', '|', '+', '+', '+', '+', '+'];
const UNICODE_JOINTS: [char; 16] =
    [' ', '─', '│', '┌', '─', '─', '┐', '┬', '│', '└', '│', '├', '┘', '┴', '┤', '┼'];
const LEVEL: usize = 5;
const UPRIGHT: usize = 10;

pub(super) fn draw(scene: &Scene, items: &[Item], sheet: &mut Sheet) {
    let (rules, shape) = (scene.position.board().rules(), scene.position.shape());
    let region = |point: Point| point.cell(shape).map(|cell| rules.region_of(cell));
    let is_wall = |edge: Point| {
        let across = Direction::CLOCKWISE[if edge.row % 2 == 0 { 2 } else { 0 }];
        region(edge.moved(across, 1)) != region(edge.moved(across, -1))
    };
    let joints = if scene.app.ui.config.lines == Lines::Ascii { ASCII_JOINTS } else { UNICODE_JOINTS };
    let openings = if scene.app.ui.styles.is_shaded() { BTreeSet::new() } else { within_cages(items) };
    let far_edge = 2 * shape.size() as i16;
    for point in (0..=far_edge).flat_map(|row| (0..=far_edge).map(move |col| Point { row, col })) {
        let Some(area) = sheet.area_of(point) else { continue };
        let leaves =
            |turn: usize| usize::from(is_wall(point.moved(Direction::CLOCKWISE[2 * turn], 1))) << turn;
        let joint = match (point.row % 2 == 0, point.col % 2 == 0) {
            (true, true) => (0..4).map(leaves).sum(),
            (true, false) if is_wall(point) && !openings.contains(&point) => LEVEL,
            (false, true) if is_wall(point) && !openings.contains(&point) => UPRIGHT,
            _ => 0,
        };
        let glyph = Glyph {
            symbol: joints[joint],
            style: Role::Frame.into(),
            layer: Layer::Wall,
            is_at_cursor: false,
        };
        area.positions().filter(|_| joint != 0).for_each(|place| sheet.put(place, glyph));
    }
}

/// With no tint to carry a cage across a wall, the wall opens for it. The corners still show where it runs.
fn within_cages(items: &[Item]) -> BTreeSet<Point> {
    let inner_gaps = |item: &Item| match &item.decoration {
        Decoration::Area { cells, style: AreaStyle::Outline, .. } => Gaps::of(cells).inner,
        _ => Vec::new(),
    };
    items.iter().flat_map(inner_gaps).collect()
}

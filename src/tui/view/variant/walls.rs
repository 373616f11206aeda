//! The frame of a board with gaps. It runs around each box, or around each region of a jigsaw.

use std::collections::BTreeSet;

use super::Item;
use super::areas::Gaps;
use super::sheet::{Glyph, Layer, Sheet};
use crate::config::{Lines, Role};
use crate::core::{AreaStyle, Decoration, Direction, Point};
use crate::tui::styles::Layers;
use crate::tui::view::Scene;

/// The ways in which lines leave a gap: 1 for right, 2 for down, 4 for left and 8 for up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Joint(usize);

impl Joint {
    const NONE: Joint = Joint(0);
    pub const LEVEL: Joint = Joint(5);
    pub const UPRIGHT: Joint = Joint(10);

    /// `has_line` says whether a line runs along an edge.
    pub fn at(gap: Point, has_line: impl Fn(Point) -> bool) -> Joint {
        let leaves =
            |turn: usize| usize::from(has_line(gap.moved(Direction::CLOCKWISE[2 * turn], 1))) << turn;
        match (gap.row % 2 == 0, gap.col % 2 == 0) {
            (true, true) => Joint((0..4).map(leaves).sum()),
            (true, false) if has_line(gap) => Joint::LEVEL,
            (false, true) if has_line(gap) => Joint::UPRIGHT,
            _ => Joint::NONE,
        }
    }

    pub fn symbol(self, lines: Lines) -> char {
        let symbols = if lines == Lines::Ascii {
            " -|+--++|+|+++++"
        } else {
            " ─│┌──┐┬│└│├┘┴┤┼"
        };
        symbols.chars().nth(self.0).unwrap_or(' ')
    }
}

pub(super) fn is_wall(scene: &Scene, edge: Point) -> bool {
    let (rules, shape) = (scene.position.board().rules(), scene.position.shape());
    let region = |point: Point| point.cell(shape).map(|cell| rules.region_of(cell));
    let across = Direction::CLOCKWISE[if edge.row % 2 == 0 { 2 } else { 0 }];
    region(edge.moved(across, 1)) != region(edge.moved(across, -1))
}

pub(super) fn draw(scene: &Scene, items: &[Item], sheet: &mut Sheet) {
    let openings = if scene.app.ui.styles.is_shaded() { BTreeSet::new() } else { within_cages(items) };
    // A box's lines are where everyone expects them. A jigsaw's have to be read.
    let style =
        Layers::from(Role::Frame).with(scene.position.board().rules().is_jigsaw().then_some(Role::Title));
    let far_edge = 2 * scene.position.shape().size() as i16;
    for gap in (0..=far_edge).flat_map(|row| (0..=far_edge).map(move |col| Point { row, col })) {
        let is_corner = gap.row % 2 == 0 && gap.col % 2 == 0;
        let Some(area) = sheet.area_of(gap).filter(|_| is_corner || !openings.contains(&gap)) else {
            continue;
        };
        let joint = Joint::at(gap, |edge| is_wall(scene, edge));
        let symbol = joint.symbol(scene.app.ui.config.lines);
        let glyph = Glyph { symbol, style, layer: Layer::Wall, is_at_cursor: false };
        area.positions().filter(|_| joint != Joint::NONE).for_each(|place| sheet.put(place, glyph));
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

//! Marks: around a cell's digit, on an edge or a corner, and outside the grid.

use ratatui::layout::{Position as Place, Rect};

use super::glyphs::{Glyphs, brackets_of};
use super::sheet::{Glyph, Layer, Sheet, middle};
use super::{Item, role_of};
use crate::core::{Decoration, Direction, Figure, Point, Shape, Stroke};
use crate::tui::decorations::fit_label;

pub(super) fn draw(item: &Item, shape: Shape, glyphs: Glyphs, sheet: &mut Sheet) {
    let Decoration::Mark { at, figure, ink, ref label } = item.decoration else { return };
    let Some(area) = sheet.area_of(at) else { return };
    let clue = Glyph::of(item, Layer::Clue, item.clue_style(role_of(ink)));
    if at.is_outside(shape) {
        let text = glyphs.mark(figure, &fit_label(label, usize::MAX));
        sheet.write_at_best(&outside(at, area, figure, text.len() as u16, shape), &text, clue);
        // The line from a slanting clue goes on through the frame, to show which diagonal it means.
        if let Figure::Pointer(way) = figure
            && way.down * way.right != 0
            && let Some(corner) = sheet.area_of(at.moved(way, 1))
        {
            let line = Glyph::of(item, Layer::Line, item.stroke_style(ink));
            sheet.put(middle(corner), line.as_symbol(glyphs.stroke(Stroke::Thin, way)));
        }
    } else if at.cell(shape).is_some() {
        let label = fit_label(label, sheet.cell_width());
        let text = match brackets_of(figure) {
            Some(brackets) => {
                surround(area, brackets, Glyph::of(item, Layer::Bracket, item.stroke_style(ink)), sheet);
                label
            }
            None => glyphs.mark(figure, &label),
        };
        // The cell is the player's, so its text stands above it, away from where a cage has its total.
        let places = [area.right().saturating_sub(text.len() as u16), area.x];
        sheet.write_at_best(&places.map(|x| Place::new(x, area.y - 1)), &text, clue);
    } else {
        let label = fit_label(label, sheet.cell_width() + 1);
        let whole = glyphs.mark(figure, &label);
        // Two quadruples side by side have a cell's width between their middles.
        let text = if whole.len() > sheet.cell_width() + 1 { label } else { whole };
        sheet.write_at_best(&between_cells(at, area, text.len() as u16), &text, clue);
    }
}

/// A cell that has two figures shows the second inside the first, if it has room.
fn surround(cell: Rect, brackets: [char; 2], glyph: Glyph, sheet: &mut Sheet) {
    let at = |x: u16| Place { x, ..middle(cell) };
    let is_second = |there: Glyph| there.layer == Layer::Bracket && there.symbol != brackets[0];
    let inset = u16::from(cell.width >= 5 && sheet.glyph(at(cell.x)).is_some_and(is_second));
    for (x, symbol) in [cell.x + inset, cell.right() - 1 - inset].into_iter().zip(brackets) {
        sheet.put(at(x), glyph.as_symbol(symbol));
    }
}

/// On its point. In a gap between rows, which is wide, it can step aside for a line or another mark.
fn between_cells(at: Point, gap: Rect, length: u16) -> Vec<Place> {
    let centre = middle(gap);
    let centred = centre.x.saturating_sub(length / 2);
    let aside = [centre.x + 1, centre.x.saturating_sub(length)];
    let is_level_edge = at.row % 2 == 0 && at.col % 2 != 0;
    let places = [centred].into_iter().chain(aside.into_iter().filter(|_| is_level_edge));
    let below = (gap.height > 1).then_some(Place::new(centred, centre.y + 1));
    places.map(|x| Place { x, ..centre }).chain(below).collect()
}

/// Against the frame at the sides. Above and below, over its column or leaning the way that it points.
fn outside(at: Point, area: Rect, figure: Figure, length: u16, shape: Shape) -> Vec<Place> {
    let way = if let Figure::Pointer(way) = figure { way } else { Direction { down: 0, right: 0 } };
    let (left, right, centre) = (area.x, area.right().saturating_sub(length), middle(area));
    let in_row = |x: u16| Place { x, ..centre };
    if (0..=2 * shape.size() as i16).contains(&at.col) {
        return match way.right {
            0 => [centre.x.saturating_sub(length / 2), left, right].map(in_row).to_vec(),
            1 => [right, right + 1].map(in_row).to_vec(),
            _ => [left, left.saturating_sub(1)].map(in_row).to_vec(),
        };
    }
    let x = if at.col < 0 { right } else { left };
    let rows = match way.down {
        0 => [centre.y, centre.y + 1],
        1 => [area.bottom() - 1, area.bottom()],
        _ => [area.y, area.y.saturating_sub(1)],
    };
    rows.map(|y| Place { x, y }).to_vec()
}

//! Thermometers, arrows and the other lines. They cross the gaps, and reach into the cells towards the digit.

use ratatui::layout::{Position as Place, Rect};

use super::Item;
use super::glyphs::Glyphs;
use super::sheet::{Glyph, Layer, Sheet, middle};
use crate::core::{Decoration, Direction, Point, Stroke};
use crate::tui::decorations::fit_label;

/// Half a cell of a line.
#[derive(Clone, Copy)]
struct Step {
    from: Point,
    way: Direction,
    /// Whether the line passes other cells here without taking them in.
    is_leap: bool,
}

impl Step {
    fn to(self) -> Point {
        self.from.moved(self.way, 1)
    }
}

fn is_cell(point: Point) -> bool {
    point.row % 2 != 0 && point.col % 2 != 0
}

fn steps(item: &Item, points: &[Point]) -> Vec<Step> {
    let mut steps = Vec::new();
    for pair in points.windows(2) {
        let (mut from, end) = (pair[0], pair[1]);
        let is_leap = item.is_rule && from.row.abs_diff(end.row).max(from.col.abs_diff(end.col)) > 2;
        while from != end {
            let step = Step { from, way: from.towards(end), is_leap };
            steps.push(step);
            from = step.to();
        }
    }
    steps
}

pub(super) fn draw(item: &Item, glyphs: Glyphs, sheet: &mut Sheet) {
    let Decoration::Path { ref points, stroke, ink, .. } = item.decoration else { return };
    let (steps, glyph) = (steps(item, points), Glyph::of(item, Layer::Line, item.stroke_style(ink)));
    if stroke == Stroke::Pill {
        return draw_pill(&steps, Glyph { layer: Layer::Bracket, ..glyph }, sheet);
    }
    // The head is in the last gap, since the last cell may be full of notes.
    let head = steps.last().filter(|_| stroke == Stroke::Arrow);
    let head = head.map(|last| (if is_cell(last.to()) { last.from } else { last.to() }, last.way));
    for (place, step) in steps.iter().enumerate() {
        let symbol = if step.is_leap { glyphs.leap() } else { glyphs.stroke(stroke, step.way) };
        let back = step.to().towards(step.from);
        let is_past_head = head.is_some() && place + 1 == steps.len();
        let ends = [(step.from, step.way), (step.to(), back)];
        for (point, way) in ends.into_iter().take(if is_past_head { 1 } else { 2 }) {
            for place in sheet.area_of(point).into_iter().flat_map(|area| reach(area, way, is_cell(point))) {
                match is_cell(point) {
                    true => sheet.put(place, glyph.as_symbol(symbol)),
                    false => put_stroke(place, glyph.as_symbol(symbol), glyphs, sheet),
                }
            }
        }
    }
    // A cell of one row has no room above and below its middle, so an upright line runs through that.
    for pair in steps.windows(2).filter(|pair| pair[0].way == pair[1].way && pair[0].way.right == 0) {
        if let Some(area) = sheet
            .area_of(pair[1].from)
            .filter(|area| area.height == 1 && is_cell(pair[1].from) && !pair[1].is_leap)
        {
            sheet.put(middle(area), glyph.as_symbol(glyphs.stroke(stroke, pair[1].way)));
        }
    }
    if let Some((area, way)) = head.and_then(|(point, way)| Some((sheet.area_of(point)?, way))) {
        let Place { x, y } = middle(area);
        for (x, symbol) in (x.saturating_sub(1)..).zip(glyphs.arrowhead(way).chars()).filter(|it| it.1 != ' ')
        {
            sheet.put(Place { x, y }, Glyph { layer: Layer::Head, ..glyph }.as_symbol(symbol));
        }
    }
}

/// The characters from the middle of a cell or a gap to its side. A cell keeps its middle for the digit.
fn reach(area: Rect, way: Direction, is_cell: bool) -> Vec<Place> {
    let centre = middle(area);
    let is_ahead = |place: u16, centre: u16, sign: i16| place == centre || place.cmp(&centre) == sign.cmp(&0);
    let corner = Place::new(
        if way.right < 0 { area.x } else { area.right() - 1 },
        if way.down < 0 { area.y } else { area.bottom() - 1 },
    );
    let is_on_it = |&place: &Place| match (way.down != 0 && way.right != 0, is_cell) {
        (true, true) => place == corner,
        (true, false) => place == centre,
        (false, true) if place == centre => false,
        (false, _) => is_ahead(place.x, centre.x, way.right) && is_ahead(place.y, centre.y, way.down),
    };
    area.positions().filter(is_on_it).collect()
}

/// Two slanting lines that meet at a corner both show, until the cursor brings one forward.
fn put_stroke(place: Place, glyph: Glyph, glyphs: Glyphs, sheet: &mut Sheet) {
    let slants = [1, 3].map(|turn| glyphs.stroke(Stroke::Thin, Direction::CLOCKWISE[turn]));
    let crosses = sheet.glyph(place).is_some_and(|there| {
        (slants.contains(&there.symbol) || there.symbol == glyphs.crossing())
            && slants.contains(&glyph.symbol)
            && there.symbol != glyph.symbol
            && there.is_at_cursor == glyph.is_at_cursor
    });
    sheet.put(place, if crosses { glyph.as_symbol(glyphs.crossing()) } else { glyph });
}

/// One pair of brackets around all its cells, or down both sides of them.
fn draw_pill(steps: &[Step], glyph: Glyph, sheet: &mut Sheet) {
    let points: Vec<Point> = steps.iter().flat_map(|step| [step.from, step.to()]).collect();
    for &point in points.iter().filter(|point| point.col % 2 != 0) {
        let Some(area) = sheet.area_of(point) else { continue };
        for (side, x, symbol) in [(-1, area.x, '('), (1, area.right() - 1, ')')] {
            let goes_on = points.contains(&Point { col: point.col + side, ..point });
            sheet.put(Place { x, ..middle(area) }, glyph.as_symbol(if goes_on { '_' } else { symbol }));
        }
    }
}

/// A line's letter stands on it, or beside it. Where no colour tells lines apart, it is repeated along them.
pub(super) fn label(item: &Item, is_shaded: bool, sheet: &mut Sheet) {
    let Decoration::Path { ref points, ink, ref label, .. } = item.decoration else { return };
    let (text, glyph) = (fit_label(label, 3), Glyph::of(item, Layer::Line, item.stroke_style(ink)));
    let mut gaps: Vec<Step> = steps(item, points).into_iter().filter(|step| !is_cell(step.to())).collect();
    // A level stretch has room for one letter, and only if the cells on either side leave it some line.
    gaps.sort_by_key(|step| is_shaded && step.way.down == 0);
    let (mut count, mut has_just_labelled) = (0, false);
    for step in gaps {
        let Some(centre) = sheet.area_of(step.to()).map(middle) else { continue };
        let start = match step.way.down {
            0 => {
                let is_on_line = sheet.glyph(centre).is_some_and(|there| there.layer == Layer::Line);
                is_on_line.then(|| Place { x: centre.x.saturating_sub(text.len() as u16 / 2), ..centre })
            }
            _ => {
                let beside = [centre.x + 1, centre.x.saturating_sub(text.len() as u16)];
                beside.map(|x| Place { x, ..centre }).into_iter().find(|&it| sheet.has_room(it, text.len()))
            }
        };
        let start = start.filter(|_| if is_shaded { count == 0 } else { !has_just_labelled });
        start.into_iter().for_each(|start| sheet.write(start, &text, glyph));
        (count, has_just_labelled) = (count + usize::from(start.is_some()), start.is_some());
    }
}

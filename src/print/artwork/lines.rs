//! Thermometers, arrows, pills and other lines, with the letters that tell their kinds apart.

use std::collections::{BTreeMap, BTreeSet};

use super::marks::{self, RING_PEN, RING_RADIUS};
use super::{Artwork, Item, spot};
use crate::core::{Decoration, Figure, Ink as Colour, Point, Stroke};
use crate::print::drawing::{Element, Ink, Paint, Pen, Spot};
use crate::print::font::Font;

const THICK: f32 = 0.27;
const THIN: f32 = 0.045;
/// The white edge that shows which of two lines passes over the other.
const CASING: f32 = 0.035;
const HEAD_LENGTH: f32 = 0.24;
/// An arrow stops short of its last cell's middle, so that two heads there stay apart.
const HEAD_GAP: f32 = 0.08;
const LETTER_SIZE: f32 = 0.25;
/// A line has its letter again after this many steps.
const LETTER_SPACING: usize = 5;

struct Line<'a> {
    points: &'a [Point],
    stroke: Stroke,
    colour: Colour,
    label: &'a str,
}

pub(super) fn draw(artwork: &mut Artwork, items: &[Item]) {
    let mut lines: Vec<Line> = items.iter().filter_map(Line::of).collect();
    let pills = lines.iter().filter(|line| line.stroke == Stroke::Pill);
    let in_pills: BTreeSet<Point> = pills.flat_map(|pill| pill.points).copied().collect();
    // A pill hides the start of its own arrow, and nothing else.
    lines.sort_by_key(|line| match line.stroke {
        Stroke::Arrow if in_pills.contains(&line.points[0]) => 0,
        Stroke::Pill => 1,
        Stroke::Thick => 2,
        Stroke::Thin | Stroke::Arrow => 3,
    });
    let marks = || marks::all(items).map(|(_, at, figure, _)| (at, figure));
    let bulbs: BTreeSet<Point> = marks().filter(|mark| mark.1 == Figure::Bulb).map(|mark| mark.0).collect();
    let is_hollow = |&(at, figure): &(Point, Figure)| {
        marks::is_middle(at) && matches!(figure, Figure::Circle | Figure::Diamond)
    };
    let rings: BTreeMap<Point, Figure> = marks().filter(is_hollow).collect();

    // Lines that start together from a bulb or a circle are the branches of one, with no edge between them.
    let mut bundles: Vec<Vec<&Line>> = Vec::new();
    for line in &lines {
        let has_root = line.stroke == Stroke::Arrow || bulbs.contains(&line.points[0]);
        match bundles.iter_mut().find(|bundle| has_root && bundle[0].look() == line.look()) {
            Some(bundle) => bundle.push(line),
            None => bundles.push(vec![line]),
        }
    }
    let mut thick_steps: BTreeMap<[Point; 2], usize> = BTreeMap::new();
    for bundle in bundles {
        let first = bundle[0];
        // A line that runs along an earlier one is narrower, so that both show.
        let steps: BTreeSet<[Point; 2]> = bundle.iter().flat_map(|line| line.steps()).collect();
        let beneath = steps.iter().filter_map(|step| thick_steps.get(step)).max().copied().unwrap_or(0);
        if first.stroke == Stroke::Thick {
            thick_steps.extend(steps.into_iter().map(|step| (step, beneath + 1)));
        }
        let pen = first.pen(beneath);
        let strokes: Vec<Vec<Spot>> = bundle.iter().flat_map(|line| line.strokes(&rings, pen)).collect();
        let edge = match first.stroke {
            Stroke::Pill => Pen { thickness: pen.thickness + 2.0 * RING_PEN.thickness, ..RING_PEN },
            Stroke::Thick => Pen::solid(pen.thickness + 2.0 * CASING, Ink::WHITE),
            Stroke::Thin | Stroke::Arrow => Pen::solid(pen.thickness + CASING, Ink::WHITE),
        };
        for pen in [edge, pen] {
            artwork.below.push(Element::Outline {
                lines: strokes.clone(),
                is_closed: false,
                paint: Paint::stroke(pen),
            });
        }
    }
    letter(artwork, &lines, marks().map(|mark| mark.0).collect());
}

/// Letters stand between two cells, where no digit is written, and where nothing else is if that can be.
fn letter(artwork: &mut Artwork, lines: &[Line], mut taken: BTreeSet<Point>) {
    let mut crossings: BTreeMap<Point, usize> = BTreeMap::new();
    lines.iter().flat_map(Line::steps).for_each(|step| *crossings.entry(halfway(step)).or_default() += 1);
    for line in lines.iter().filter(|line| !line.label.is_empty()) {
        let steps: Vec<[Point; 2]> = line.steps().collect();
        for stretch in steps.chunks(steps.len().div_ceil(steps.len().div_ceil(LETTER_SPACING))) {
            let crowding = |&(index, &step): &(usize, &[Point; 2])| {
                let at = halfway(step);
                (
                    taken.contains(&at),
                    crossings.get(&at),
                    marks::is_middle(at),
                    index.abs_diff(stretch.len() / 2),
                )
            };
            let Some((_, &step)) = stretch.iter().enumerate().min_by_key(crowding) else { continue };
            let (from, to) = (spot(step[0]), spot(step[1]));
            let is_clear = taken.insert(halfway(step)) && crossings.get(&halfway(step)) == Some(&1);
            let aside = match (is_clear, taken.contains(&step[0])) {
                (true, _) => 0.0,
                (false, true) => 0.3,
                (false, false) => {
                    taken.insert(step[0]);
                    -0.3
                }
            };
            let centre = (from + to) * 0.5 + (to - from).unit() * aside;
            let font = Font::bold(LETTER_SIZE).shrunk_to(line.label, 0.6);
            let half_width = Spot { x: (font.width(line.label) - LETTER_SIZE * 0.8).max(0.01) / 2.0, y: 0.0 };
            let ink = if line.stroke == Stroke::Thick { grey(line.colour) } else { Ink::WHITE };
            artwork
                .above
                .push(Element::stroke(vec![centre - half_width, centre + half_width], Pen::solid(0.32, ink)));
            artwork.above.push(Element::centred(line.label, centre, font));
        }
    }
}

/// Light enough to write on. The letters tell the kinds apart, and the greys only help where lines meet.
pub(super) fn grey(colour: Colour) -> Ink {
    Ink(match colour {
        Colour::Plain => 120,
        Colour::Teal | Colour::Red => 170,
        Colour::Purple => 180,
        Colour::Grey | Colour::Orange => 194,
        Colour::Green | Colour::Yellow => 204,
        Colour::Blue => 188,
    })
}

/// The two barbs and the tip of an arrow's head.
pub(super) fn head(tip: Spot, forwards: Spot, length: f32) -> Vec<Spot> {
    let (base, across) = (tip - forwards * (0.8 * length), forwards.turned() * (0.6 * length));
    vec![base + across, tip, base - across]
}

fn halfway([from, to]: [Point; 2]) -> Point {
    Point { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 }
}

impl<'a> Line<'a> {
    fn of(item: &'a Item) -> Option<Line<'a>> {
        let Decoration::Path { ref points, stroke, ink, .. } = item.decoration else { return None };
        (points.len() > 1).then_some(Line { points, stroke, colour: ink, label: &item.label })
    }

    fn look(&self) -> (Point, Stroke, Colour, &str) {
        (self.points[0], self.stroke, self.colour, self.label)
    }

    /// Each two points in a row, the lesser first.
    fn steps(&self) -> impl Iterator<Item = [Point; 2]> + use<'a> {
        self.points.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
    }

    fn pen(&self, lines_beneath: usize) -> Pen {
        match self.stroke {
            Stroke::Thick => Pen::solid(THICK / (1.0 + 1.5 * lines_beneath as f32), grey(self.colour)),
            Stroke::Thin | Stroke::Arrow => Pen::solid(THIN, RING_PEN.ink),
            Stroke::Pill => Pen::solid(2.0 * RING_RADIUS - RING_PEN.thickness, Ink::WHITE),
        }
    }

    /// The line, which stops at the rim of a hollow figure at either end, and any head.
    fn strokes(&self, rings: &BTreeMap<Point, Figure>, pen: Pen) -> Vec<Vec<Spot>> {
        let mut spots: Vec<Spot> = self.points.iter().copied().map(spot).collect();
        let last = spots.len() - 1;
        let forwards = (spots[last] - spots[last - 1]).unit();
        for (end, next) in [(0, 1), (last, last - 1)] {
            let inwards = (spot(self.points[next]) - spots[end]).unit();
            let gap = match (self.stroke, rings.get(&self.points[end])) {
                (Stroke::Pill, _) => 0.0,
                (Stroke::Arrow, None) if end == last => HEAD_GAP,
                (_, Some(Figure::Diamond)) => {
                    marks::DIAMOND_RADIUS / (inwards.x.abs() + inwards.y.abs()).max(1.0)
                }
                (_, Some(_)) => RING_RADIUS + pen.thickness / 2.0,
                (_, None) => 0.0,
            };
            spots[end] = spots[end] + inwards * gap;
        }
        let head = (self.stroke == Stroke::Arrow).then(|| head(spots[last], forwards, HEAD_LENGTH));
        [spots].into_iter().chain(head).collect()
    }
}

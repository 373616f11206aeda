//! Thermometers, arrows, pills and other lines.

use std::collections::{BTreeMap, BTreeSet};

use super::colours::grey;
use super::marks::{self, RING_PEN, RING_RADIUS};
use super::pattern::Pattern;
use super::{Artwork, Item, Layer, letters, spot};
use crate::core::{Board, Decoration, Figure, Ink as Colour, Point, Stroke};
use crate::print::drawing::{Element, Ink, Paint, Pen, Spot};

const THICK: f32 = 0.27;
/// A line that crosses itself is narrower, or its loops would fill up.
const TANGLED: f32 = 0.17;
const THIN: f32 = 0.045;
/// The white edge that shows which of two lines passes over the other.
const CASING: f32 = 0.035;
const HEAD_LENGTH: f32 = 0.24;
/// An arrow stops short of its last cell's middle, so that two heads there stay apart.
const HEAD_GAP: f32 = 0.08;
const HEAD_GAP_AT_GIVEN: f32 = 0.25;

/// Two points in a row on a line, the lesser first.
pub(super) type Step = [Point; 2];

pub(super) struct Line<'a> {
    pub label: &'a str,
    points: &'a [Point],
    stroke: Stroke,
    colour: Colour,
    pattern: Pattern,
    is_rule: bool,
}

pub(super) fn draw(artwork: &mut Artwork, items: &[Item], board: &Board) {
    let mut lines: Vec<Line> = items.iter().filter_map(Line::of).collect();
    lines.sort_by_key(|line| line.stroke != Stroke::Pill);
    give_patterns(&mut lines);
    let figures = || marks::all(items).map(|(_, at, figure, _)| (at, figure));
    let bulbs: BTreeSet<Point> = figures().filter(|mark| mark.1 == Figure::Bulb).map(|mark| mark.0).collect();
    let is_hollow = |&(at, figure): &(Point, Figure)| {
        marks::is_middle(at) && matches!(figure, Figure::Circle | Figure::Diamond)
    };
    let pills = lines.iter().filter(|line| line.stroke == Stroke::Pill).flat_map(|pill| pill.points);
    let rings: BTreeMap<Point, Figure> =
        pills.map(|&at| (at, Figure::Circle)).chain(figures().filter(is_hollow)).collect();

    let mut thick_steps: BTreeMap<Step, usize> = BTreeMap::new();
    for branches in branches(&lines, &bulbs) {
        let first = branches[0];
        let steps: BTreeSet<Step> = branches.iter().flat_map(|line| line.steps()).collect();
        let is_tangled = steps.iter().copied().map(halfway).collect::<BTreeSet<_>>().len() < steps.len();
        // A line that runs along an earlier one is narrower, so that both show.
        let beneath = steps.iter().filter_map(|step| thick_steps.get(step)).max().copied().unwrap_or(0);
        if first.stroke == Stroke::Thick {
            thick_steps.extend(steps.into_iter().map(|step| (step, beneath + 1)));
        }
        let (layer, pens) = first.pens(if is_tangled { TANGLED } else { THICK } / (1.0 + beneath as f32));
        let strokes: Vec<Vec<Spot>> = branches.iter().flat_map(|line| line.strokes(&rings, board)).collect();
        let trace =
            |pen| Element::Outline { lines: strokes.clone(), is_closed: false, paint: Paint::stroke(pen) };
        artwork.add(layer, pens.into_iter().map(trace));
    }
    letters::draw(artwork, &lines, items, board);
}

/// Gives each kind of thick line a pattern of its own. A grey line with no letter stays solid, as a
/// thermometer is everywhere.
fn give_patterns(lines: &mut [Line]) {
    let mut thick: Vec<&mut Line> = lines.iter_mut().filter(|line| line.stroke == Stroke::Thick).collect();
    thick.sort_by_key(|line| {
        (!line.label.is_empty(), line.colour != Colour::Grey, line.colour.name(), line.label)
    });
    for (index, kind) in thick.chunk_by_mut(|a, b| (a.colour, a.label) == (b.colour, b.label)).enumerate() {
        kind.iter_mut().for_each(|line| line.pattern = Pattern::nth(index));
    }
}

/// Lines that start together from a bulb or a circle are the branches of one, with no edge between them.
fn branches<'a>(lines: &'a [Line], bulbs: &BTreeSet<Point>) -> Vec<Vec<&'a Line<'a>>> {
    let look = |line: &'a Line| (line.points[0], line.stroke, line.colour, line.label);
    let mut trees: Vec<Vec<&Line>> = Vec::new();
    for line in lines {
        let has_root = line.stroke == Stroke::Arrow || bulbs.contains(&line.points[0]);
        match trees.iter_mut().find(|tree| has_root && look(tree[0]) == look(line)) {
            Some(tree) => tree.push(line),
            None => trees.push(vec![line]),
        }
    }
    trees
}

/// The two barbs and the tip of an arrow's head.
pub(super) fn head(tip: Spot, forwards: Spot, length: f32) -> Vec<Spot> {
    let (base, across) = (tip - forwards * (0.8 * length), forwards.turned() * (0.6 * length));
    vec![base + across, tip, base - across]
}

pub(super) fn halfway([from, to]: Step) -> Point {
    Point { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 }
}

impl<'a> Line<'a> {
    fn of(item: &'a Item) -> Option<Line<'a>> {
        let Decoration::Path { ref points, stroke, ink: colour, .. } = item.decoration else { return None };
        let (label, is_rule) = (&item.label, item.is_rule);
        (points.len() > 1).then_some(Line { label, points, stroke, colour, pattern: Pattern::Solid, is_rule })
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> + use<'a> {
        self.points.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
    }

    /// The grey behind its letter.
    pub fn ground(&self) -> Ink {
        if self.stroke == Stroke::Thick { self.pattern.ground(grey(self.colour)) } else { Ink::WHITE }
    }

    /// Its layer and its pens, the lowest first. Only a thick line takes the given thickness.
    fn pens(&self, thickness: f32) -> (Layer, Vec<Pen>) {
        match self.stroke {
            Stroke::Thick => {
                let casing = Pen::solid(thickness + 2.0 * CASING, Ink::WHITE);
                (Layer::ThickLines, [vec![casing], self.pattern.pens(thickness, grey(self.colour))].concat())
            }
            Stroke::Thin | Stroke::Arrow => (
                Layer::ThinLines,
                vec![Pen::solid(THIN + CASING, Ink::WHITE), Pen::solid(THIN, RING_PEN.ink)],
            ),
            Stroke::Pill => {
                let (width, rim) = (2.0 * RING_RADIUS, RING_PEN.thickness);
                (
                    Layer::ThickLines,
                    vec![Pen::solid(width + rim, RING_PEN.ink), Pen::solid(width - rim, Ink::WHITE)],
                )
            }
        }
    }

    /// The line, which stops at the rim of a hollow figure at either end, and any head.
    fn strokes(&self, rings: &BTreeMap<Point, Figure>, board: &Board) -> Vec<Vec<Spot>> {
        let mut spots: Vec<Spot> = self.points.iter().copied().map(spot).collect();
        let last = spots.len() - 1;
        let forwards = (spots[last] - spots[last - 1]).unit();
        let has_given =
            |point: Point| point.cell(board.shape()).is_some_and(|cell| board.get(cell).is_some());
        for (end, next) in [(0, 1), (last, last - 1)] {
            let inwards = (spot(self.points[next]) - spots[end]).unit();
            let gap = match (self.stroke, rings.get(&self.points[end])) {
                (Stroke::Pill, _) => 0.0,
                // The figure is another rule's, and this line must be seen to reach the cell.
                (Stroke::Thick, _) if self.is_rule => 0.0,
                (Stroke::Arrow, None) if end == last && has_given(self.points[end]) => HEAD_GAP_AT_GIVEN,
                (Stroke::Arrow, None) if end == last => HEAD_GAP,
                (_, None) => 0.0,
                (_, Some(Figure::Diamond)) => {
                    marks::DIAMOND_RADIUS / (inwards.x.abs() + inwards.y.abs()).max(1.0)
                }
                (Stroke::Thick, Some(_)) => RING_RADIUS + THICK / 2.0,
                (_, Some(_)) => RING_RADIUS + THIN / 2.0,
            };
            spots[end] = spots[end] + inwards * gap;
        }
        let head = (self.stroke == Stroke::Arrow).then(|| head(spots[last], forwards, HEAD_LENGTH));
        [spots].into_iter().chain(head).collect()
    }
}

//! The sites' free drawings as decorations, which have a few figures and stand on a grid of half cells.

use serde_json::Value;

use super::json::text;
use crate::core::{AreaStyle, Coord, Decoration, Direction, Figure, Ink, Point, Shape, Stroke};
use crate::format::drawings::{colour, label};

/// A row and a column in cells from the grid's top left corner. The middle of r1c1 is `[0.5, 0.5]`.
pub(super) type Position = [f64; 2];

/// Lengths are in cells.
const THINNEST_THICK_LINE: f64 = 0.1;
const NEARLY_A_CELL: f64 = 0.9;
/// A shape is long if one side is this many times the other.
const LONG: f64 = 1.6;

/// The characters that are arrows, in the order of [`Direction::CLOCKWISE`].
const ARROWS: [&str; 8] = ["→➡⮕🡒🡢🡪", "↘⬊🡖🡦🡮", "↓⬇🡓🡣🡫", "↙⬋🡗🡧🡯", "←⬅🡐🡠🡨", "↖⬉🡔🡤🡬", "↑⬆🡑🡡🡩", "↗⬈🡕🡥🡭"];
/// The same for inequality signs.
const SIGNS: [&str; 8] = [">", "", "∨", "", "<", "", "∧^", ""];

/// A circle, a rectangle, or a text with neither around it.
#[derive(Default)]
pub(super) struct Patch<'a> {
    pub centre: Position,
    pub width: f64,
    pub height: f64,
    pub is_round: bool,
    /// In degrees, clockwise.
    pub angle: f64,
    pub fill: Option<Ink>,
    pub outline: Option<Ink>,
    pub text: &'a str,
    pub text_ink: Option<Ink>,
}

pub(super) fn ink(colour: &Value) -> Option<Ink> {
    colour::nearest_ink(text(colour))
}

/// The ink of something that shows even if it names no colour.
pub(super) fn ink_or(colour: &Value, usual: Ink) -> Option<Ink> {
    if text(colour).is_empty() { Some(usual) } else { ink(colour) }
}

/// A length or an angle, which may be written as a text.
pub(super) fn measure(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value).trim().parse().ok()).filter(|number: &f64| number.is_finite())
}

/// A label, which may be written as a number.
pub(super) fn words(value: &Value) -> String {
    if value.is_number() { label(&value.to_string()) } else { label(text(value)) }
}

fn snapped(position: Position) -> Point {
    // The bound keeps later arithmetic in range. What is that far off is left out in any case.
    let [row, col] = position.map(|at| (2.0 * at).round().clamp(-1000.0, 1000.0) as i16);
    Point { row, col }
}

/// Lines stop short of a cell's middle, and arrows start at the rim of their circle.
fn snapped_end(position: Position) -> Point {
    let is_exact = position.iter().all(|at| (2.0 * at - (2.0 * at).round()).abs() < 0.05);
    snapped(if is_exact { position } else { position.map(|at| at.floor() + 0.5) })
}

fn points(positions: &[Position]) -> Vec<Point> {
    let is_end = |index: usize| index == 0 || index + 1 == positions.len();
    let snap = |(index, &at): (usize, &Position)| if is_end(index) { snapped_end(at) } else { snapped(at) };
    let mut points: Vec<Point> = positions.iter().enumerate().map(snap).collect();
    points.dedup();
    points
}

pub(super) fn line(positions: &[Position], width: f64, ink: Ink) -> Option<Decoration> {
    let stroke = if width < THINNEST_THICK_LINE { Stroke::Thin } else { Stroke::Thick };
    let points = points(positions);
    (points.len() > 1).then(|| Decoration::Path { points, stroke, ink, label: String::new() })
}

/// One that is shorter than a cell, such as a little killer's, only points.
pub(super) fn arrow(positions: &[Position], ink: Ink) -> Option<Decoration> {
    let (&first, &last) = (positions.first()?, positions.last()?);
    let (down, right, label) = (last[0] - first[0], last[1] - first[1], String::new());
    let at = snapped(first.map(|at| at.floor() + 0.5));
    let points = points(positions);
    let is_short = positions.len() == 2
        && down.hypot(right) < 0.6
        && points.last().is_some_and(|end| *end == at || end.row % 2 == 0 || end.col % 2 == 0);
    Some(if is_short || points.len() < 2 {
        let figure = Figure::Pointer(turned(0, down.atan2(right).to_degrees()));
        Decoration::Mark { at, figure, ink, label }
    } else {
        Decoration::Path { points, stroke: Stroke::Arrow, ink, label }
    })
}

pub(super) fn outline(mut cells: Vec<Coord>, label: String) -> Decoration {
    cells.sort_unstable();
    cells.dedup();
    Decoration::Area { cells, style: AreaStyle::Outline, label }
}

/// The direction at this index of [`Direction::CLOCKWISE`], after a turn.
fn turned(index: usize, degrees: f64) -> Direction {
    let eighths = (degrees / 45.0).round().rem_euclid(8.0) as usize;
    Direction::CLOCKWISE[(index + eighths) % 8]
}

impl Patch<'_> {
    pub fn decorations(&self, shape: Shape) -> Vec<Decoration> {
        let Some(ink) = self.fill.or(self.outline) else { return Vec::from_iter(self.bare_text()) };
        if let Some(spread) = self.spread(ink, shape) {
            return [spread].into_iter().chain(self.bare_text()).collect();
        }
        let figure = match (self.is_round, self.fill) {
            (true, Some(_)) => Figure::Disc,
            (true, None) => Figure::Circle,
            (false, _) if self.is_slanted() => Figure::Diamond,
            (false, _) => Figure::Square,
        };
        // Only a grey or coloured square is filled.
        let ink = if figure == Figure::Square && self.fill.is_none() { Ink::Plain } else { ink };
        vec![Decoration::Mark { at: snapped(self.centre), figure, ink, label: label(self.text) }]
    }

    fn is_slanted(&self) -> bool {
        (20.0..70.0).contains(&self.angle.rem_euclid(90.0))
    }

    /// What a shape is if it covers whole cells, or is long.
    fn spread(&self, ink: Ink, shape: Shape) -> Option<Decoration> {
        let (short, long) = (self.width.min(self.height), self.width.max(self.height));
        let is_long = long >= NEARLY_A_CELL && long >= LONG * short;
        let lengthways = (self.angle + if self.width < self.height { 90.0 } else { 0.0 }).to_radians();
        if is_long && (self.is_round || short < NEARLY_A_CELL) {
            let is_pill = self.is_round && self.fill.is_none() && short > 0.5;
            let reach = (long - if self.is_round { short } else { 0.0 }) / 2.0;
            let end =
                |by: f64| [self.centre[0] + by * lengthways.sin(), self.centre[1] + by * lengthways.cos()];
            let stroke = if is_pill { Stroke::Pill } else { Stroke::Thick };
            let points = vec![snapped(end(-reach)), snapped(end(reach))];
            return (points[0] != points[1]).then(|| Decoration::Path {
                points,
                stroke,
                ink,
                label: String::new(),
            });
        }
        if self.is_round || self.is_slanted() || short < NEARLY_A_CELL {
            return None;
        }
        let is_upright = lengthways.sin().abs() > 0.5;
        let (height, width) = if is_upright { (long, short) } else { (short, long) };
        let is_within =
            |line: usize, centre: f64, side: f64| (line as f64 + 0.5 - centre).abs() < side / 2.0 - 0.1;
        let is_covered = |cell: &Coord| {
            is_within(cell.row(), self.centre[0], height) && is_within(cell.col(), self.centre[1], width)
        };
        let cells: Vec<Coord> = shape.coords().filter(is_covered).collect();
        let style = self.fill.map_or(AreaStyle::Outline, AreaStyle::Shade);
        (!cells.is_empty()).then(|| Decoration::Area { cells, style, label: String::new() })
    }

    /// Setters type their arrows and inequality signs, and turn them.
    fn bare_text(&self) -> Option<Decoration> {
        let mut label = label(&self.text.replace('\u{fe0f}', ""));
        let find = |table: [&str; 8], symbol: char| table.iter().position(|symbols| symbols.contains(symbol));
        let arrows: Vec<(char, usize)> = label.chars().filter_map(|c| Some((c, find(ARROWS, c)?))).collect();
        let sign = label.parse().ok().and_then(|symbol| find(SIGNS, symbol));
        let figure = match (&arrows[..], sign) {
            (&[(symbol, index)], _) => {
                label = label.replace(symbol, "").trim().to_owned();
                Figure::Pointer(turned(index, self.angle))
            }
            (_, Some(index)) => {
                label.clear();
                Figure::Chevron(turned(index, self.angle))
            }
            _ if label.is_empty() => return None,
            _ => Figure::Text,
        };
        Some(Decoration::Mark { at: snapped(self.centre), figure, ink: self.text_ink?, label })
    }
}

/// Joins what the sites draw in parts: a text and its figure, a line and its bulb, the cells of one colour.
pub(super) fn assemble(parts: Vec<Decoration>) -> Vec<Decoration> {
    let is_text = |part: &Decoration| matches!(part, Decoration::Mark { figure: Figure::Text, .. });
    let (texts, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(is_text);
    let mut whole: Vec<Decoration> = Vec::new();
    for part in others.into_iter().chain(texts) {
        if !whole.iter_mut().any(|earlier| absorb(earlier, &part)) {
            whole.push(part);
        }
    }
    let (mut marks, mut rest): (Vec<_>, Vec<_>) =
        whole.into_iter().partition(|part| matches!(part, Decoration::Mark { .. }));
    for line in &mut rest {
        marks.iter_mut().for_each(|mark| start_at_bulb(line, mark));
    }
    rest.extend(marks);
    rest
}

/// Whether `earlier` now stands for both.
fn absorb(earlier: &mut Decoration, part: &Decoration) -> bool {
    match (earlier, part) {
        (
            Decoration::Mark { at, label, .. },
            Decoration::Mark { at: text_at, figure: Figure::Text, label: text, .. },
        ) if at == text_at && label.is_empty() => label.clone_from(text),
        (
            Decoration::Area { cells, style: style @ AreaStyle::Shade(_), .. },
            Decoration::Area { cells: more, style: other_style, .. },
        ) if style == other_style => {
            cells.extend(more);
            cells.sort_unstable();
            cells.dedup();
        }
        (earlier, _) => return earlier == part,
    }
    true
}

fn start_at_bulb(line: &mut Decoration, mark: &mut Decoration) {
    if let Decoration::Path { points, stroke: Stroke::Thick, ink, .. } = line
        && let Decoration::Mark { at, figure: figure @ (Figure::Disc | Figure::Bulb), ink: bulb_ink, .. } =
            mark
        && ink == bulb_ink
        && [points.first(), points.last()].contains(&Some(at))
    {
        *figure = Figure::Bulb;
        if points.first() != Some(at) {
            points.reverse();
        }
    }
}

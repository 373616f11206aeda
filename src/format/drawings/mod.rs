//! What a setter drew besides the rules, as one line of text each: `FORM COLOUR PLACES LABEL`.
//!
//! A place is written like a cell, and may be halfway between two or outside the grid: `r1.5c2`, `r0c3`.
//! TOML and Ninefold's own key in a link both hold these lines.

pub(super) mod colour;

use super::limits;
use super::text::{excerpt, printable};
use crate::core::{AreaStyle, Coord, Decoration, Direction, Figure, Ink, Point, Shape, Stroke};

const STROKES: [(&str, Stroke); 4] =
    [("thick", Stroke::Thick), ("thin", Stroke::Thin), ("arrow", Stroke::Arrow), ("pill", Stroke::Pill)];

const FIGURES: [(&str, Figure); 8] = [
    ("text", Figure::Text),
    ("circle", Figure::Circle),
    ("disc", Figure::Disc),
    ("bulb", Figure::Bulb),
    ("square", Figure::Square),
    ("diamond", Figure::Diamond),
    ("inward", Figure::Inward),
    ("outward", Figure::Outward),
];

const DIRECTIONS: [&str; 8] =
    ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"];

/// The drawings that are within the limits, in their order.
pub(super) fn within_limits(drawings: Vec<Decoration>, shape: Shape) -> Vec<Decoration> {
    let mut place_count = 0;
    let has_room = |drawing: &Decoration| {
        place_count += drawing.points().len();
        place_count <= limits::DRAWN_PLACES
    };
    let fitting = drawings.into_iter().filter(|drawing| fits(drawing, shape));
    fitting.take(limits::DRAWINGS).take_while(has_room).collect()
}

fn fits(drawing: &Decoration, shape: Shape) -> bool {
    let margin = 2 * limits::DRAWING_REACH;
    let reach = -margin..=2 * shape.size() as i16 + margin;
    let is_whole = match drawing {
        Decoration::Area { cells, .. } => !cells.is_empty() && cells.iter().all(|&cell| shape.contains(cell)),
        Decoration::Path { points, .. } => points.len() > 1,
        Decoration::Mark { .. } => true,
    };
    is_whole && drawing.points().iter().all(|point| reach.contains(&point.row) && reach.contains(&point.col))
}

/// Somebody's text as a label: short, on one line and harmless.
pub(super) fn label(text: &str) -> String {
    // Few fonts have the fraction slash.
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace('\u{2044}', "/");
    if text.chars().count() <= limits::LABEL { printable(&text) } else { excerpt(&text, limits::LABEL - 3) }
}

pub(super) fn write(drawing: &Decoration) -> String {
    let (form, ink) = match *drawing {
        Decoration::Area { style: AreaStyle::Outline, .. } => ("outline".to_owned(), Ink::Plain),
        Decoration::Area { style: AreaStyle::Shade(ink), .. } => ("shade".to_owned(), ink),
        Decoration::Path { stroke, ink, .. } => (name_in(STROKES, stroke).to_owned(), ink),
        Decoration::Mark { figure, ink, .. } => (name_in(figures(), figure), ink),
    };
    let number = |at: i16| f32::from(at + 1) / 2.0;
    let place = |point: &Point| format!("r{}c{}", number(point.row), number(point.col));
    let places: Vec<String> = drawing.points().iter().map(place).collect();
    format!("{form} {} {} {}", ink.name(), places.join(","), drawing.label()).trim_end().to_owned()
}

pub(super) fn read(text: &str, shape: Shape) -> Result<Decoration, String> {
    let fault = |cause: &str| format!("the drawing `{}` {cause}", excerpt(text, 40));
    let mut words = text.trim().splitn(4, ' ');
    let (Some(form), Some(colour), Some(places)) = (words.next(), words.next(), words.next()) else {
        return Err(fault("needs a form, a colour and places, as in `thick green r1c1,r1c2`"));
    };
    let label = label(words.next().unwrap_or_default());
    let ink = Ink::ALL.into_iter().find(|ink| ink.name() == colour);
    let ink =
        ink.ok_or_else(|| fault(&format!("has none of the colours {}", Ink::ALL.map(Ink::name).join(", "))))?;
    let points: Option<Vec<Point>> = places.split(',').map(point).collect();
    let points = points.ok_or_else(|| fault("has a place that is not written like r1c2 or r1.5c2"))?;
    let drawing = if let Some(&(_, stroke)) = STROKES.iter().find(|(name, _)| *name == form) {
        if points.len() < 2 {
            return Err(fault("needs two places or more"));
        }
        Decoration::Path { points, stroke, ink, label }
    } else if let Some((_, figure)) = figures().find(|(name, _)| name == form) {
        let [at] = points[..] else { return Err(fault("takes one place")) };
        Decoration::Mark { at, figure, ink, label }
    } else {
        let style = match form {
            "outline" => AreaStyle::Outline,
            "shade" => AreaStyle::Shade(ink),
            _ => return Err(fault("starts with no known form, such as thick, circle or shade")),
        };
        let cells: Option<Vec<Coord>> = points.iter().map(|point| point.cell(shape)).collect();
        let cells = cells.ok_or_else(|| fault("has a place that is no cell of the board"))?;
        Decoration::Area { cells, style, label }
    };
    let too_far = || fault(&format!("reaches more than {} cells from the grid", limits::DRAWING_REACH));
    fits(&drawing, shape).then_some(drawing).ok_or_else(too_far)
}

fn point(place: &str) -> Option<Point> {
    let half_cells = |number: &str| {
        let doubled = 2.0 * number.parse::<f32>().ok()?;
        (doubled.fract() == 0.0 && doubled.abs() < 1000.0).then(|| doubled as i16 - 1)
    };
    let (row, col) = place.strip_prefix('r')?.split_once('c')?;
    Some(Point { row: half_cells(row)?, col: half_cells(col)? })
}

fn figures() -> impl Iterator<Item = (String, Figure)> {
    let pointing = DIRECTIONS.into_iter().zip(Direction::CLOCKWISE).flat_map(|(name, direction)| {
        [
            (format!("chevron-{name}"), Figure::Chevron(direction)),
            (format!("pointer-{name}"), Figure::Pointer(direction)),
        ]
    });
    FIGURES.into_iter().map(|(name, figure)| (name.to_owned(), figure)).chain(pointing)
}

fn name_in<Name: Default, T: PartialEq>(table: impl IntoIterator<Item = (Name, T)>, wanted: T) -> Name {
    table.into_iter().find(|(_, value)| *value == wanted).map(|(name, _)| name).unwrap_or_default()
}

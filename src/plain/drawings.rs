//! What a puzzle draws besides its rules, in words. Only the setter's text says what it means.

use crate::core::logic::list;
use crate::core::{AreaStyle, Coord, Decoration, Direction, Figure, Ink, Point, Shape, Stroke};

/// `drawn: green line, at r1c1, r1c2 and r2c3`.
pub(super) fn describe_drawing(drawing: &Decoration, shape: Shape) -> String {
    let (ink, noun) = match *drawing {
        Decoration::Area { style: AreaStyle::Outline, .. } => (Ink::Plain, "outline".to_owned()),
        Decoration::Area { style: AreaStyle::Shade(ink), .. } => (ink, "shading".to_owned()),
        Decoration::Path { stroke, ink, .. } => (ink, stroke_name(stroke).to_owned()),
        Decoration::Mark { figure, ink, .. } => (ink, figure_name(figure)),
    };
    let colour = if ink == Ink::Plain { String::new() } else { format!("{} ", ink.name()) };
    let label = Some(drawing.label()).filter(|it| !it.is_empty()).map(|it| format!(" \"{it}\""));
    let places = drawing.points().into_iter().map(|point| place_name(point, shape));
    format!("drawn: {colour}{noun}{}, at {}", label.unwrap_or_default(), list(places, "and"))
}

/// Whether any point of a drawing is in a cell or on its border.
pub(super) fn touches(drawing: &Decoration, cell: Coord) -> bool {
    drawing.points().into_iter().any(|point| distance(point, cell) <= 1)
}

/// In half cells, along the longer of the two axes.
fn distance(point: Point, cell: Coord) -> u16 {
    let middle = Point::middle_of(cell);
    point.row.abs_diff(middle.row).max(point.col.abs_diff(middle.col))
}

/// By the nearest cell: `r1c1`, `the lower right corner of r1c1`, `the margin on the upper side of r1c1`.
fn place_name(point: Point, shape: Shape) -> String {
    let line = |at: i16| usize::try_from((at - 1) / 2).unwrap_or(0).min(shape.size() - 1);
    let cell = Coord::at(line(point.row), line(point.col));
    let direction = Point::middle_of(cell).towards(point);
    match distance(point, cell) {
        0 => cell.to_string(),
        1 if direction.down != 0 && direction.right != 0 => {
            format!("the {} corner of {cell}", side(direction))
        }
        1 => format!("the {} edge of {cell}", side(direction)),
        _ => format!("the margin on the {} side of {cell}", side(direction)),
    }
}

fn side(Direction { down, right }: Direction) -> String {
    let word = |sign: i16, [less, more]: [&'static str; 2]| {
        (sign != 0).then_some(if sign < 0 { less } else { more })
    };
    let words: Vec<&str> =
        word(down, ["upper", "lower"]).into_iter().chain(word(right, ["left", "right"])).collect();
    words.join(" ")
}

fn stroke_name(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Thick => "thick line",
        Stroke::Thin => "line",
        Stroke::Arrow => "arrow",
        Stroke::Pill => "pill",
    }
}

fn figure_name(figure: Figure) -> String {
    let name = match figure {
        Figure::Text => "text",
        Figure::Circle => "circle",
        Figure::Disc => "disc",
        Figure::Bulb => "bulb",
        Figure::Square => "square",
        Figure::Diamond => "diamond",
        Figure::Inward => "chevrons pointing in",
        Figure::Outward => "chevrons pointing out",
        Figure::Chevron(direction) => &format!("chevron towards the {} side", side(direction)),
        Figure::Pointer(direction) => &format!("pointer towards the {} side", side(direction)),
    };
    name.to_owned()
}

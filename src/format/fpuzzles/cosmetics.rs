//! A setter's own drawings, in the nearest forms that the site has.

use serde_json::{Value, json};

use super::Document;
use super::drawings::{BLACK, Drawing, WHITE, cage, shape, text};
use crate::core::{AreaStyle, Decoration, Direction, Figure, Ink, Point, Stroke};
use crate::format::drawings::colour::css;

impl Document<'_> {
    pub(super) fn draw_cosmetic(&mut self, drawing: &Decoration) {
        let is_cell = |point: Point| point.cell(self.board.shape()).is_some();
        let label = drawing.label();
        let mut entries = match *drawing {
            Decoration::Area { ref cells, style: AreaStyle::Outline, .. } => vec![cage(cells, BLACK, label)],
            Decoration::Area { ref cells, style: AreaStyle::Shade(ink), .. } => {
                cells.iter().for_each(|at| self.fields["grid"][at.row()][at.col()]["c"] = css(ink).into());
                Vec::new()
            }
            Decoration::Path { ref points, stroke, ink, .. } => path(points, stroke, css(ink)),
            Decoration::Mark { at, figure, ink, .. } => {
                let is_small = !is_cell(at) && !at.is_outside(self.board.shape());
                vec![mark(at, figure, ink, label, if is_small { 0.4 } else { 0.8 })]
            }
        };
        let has_label_apart =
            matches!(drawing, Decoration::Path { .. } | Decoration::Area { style: AreaStyle::Shade(_), .. });
        if let Some(&first) = drawing.points().first().filter(|_| has_label_apart && !label.is_empty()) {
            entries.push(text(around(first), label, 0.3));
        }
        entries.into_iter().for_each(|(key, entry)| self.push_own(key, entry));
    }
}

fn mark(at: Point, figure: Figure, ink: Ink, label: &str, size: f64) -> Drawing {
    let outlined = |key, fill, size| shape(key, around(at), fill, css(ink), size);
    let (key, mut entry) = match figure {
        Figure::Text => return text(around(at), label, 0.5),
        Figure::Chevron(direction) => return turned(text(around(at), ">", 0.6), direction),
        Figure::Pointer(direction) => {
            let arrows = Direction::CLOCKWISE.into_iter().zip("→↘↓↙←↖↑↗".chars());
            let arrow = arrows.filter(|it| it.0 == direction).map(|(_, arrow)| arrow);
            return text(around(at), &label.chars().chain(arrow).collect::<String>(), 0.5);
        }
        Figure::Inward => return text(around(at), "><", 0.6),
        Figure::Outward => return text(around(at), "<>", 0.6),
        Figure::Circle => outlined("circle", WHITE, size),
        Figure::Disc | Figure::Bulb => outlined("circle", css(ink), size),
        Figure::Square => outlined("rectangle", if ink == Ink::Plain { WHITE } else { css(ink) }, size),
        Figure::Diamond => turned(outlined("rectangle", WHITE, 0.7 * size), Direction::CLOCKWISE[1]),
    };
    if !label.is_empty() {
        entry["value"] = label.into();
        entry["fontC"] = if entry["baseC"] == BLACK { WHITE } else { BLACK }.into();
    }
    (key, entry)
}

fn path(points: &[Point], stroke: Stroke, colour: &str) -> Vec<Drawing> {
    let width = match stroke {
        Stroke::Thick => 0.35,
        Stroke::Thin | Stroke::Arrow => 0.1,
        Stroke::Pill => 1.4,
    };
    let line = |colour: &str, width: f64| {
        let names: Vec<String> = points.iter().copied().flat_map(around).collect();
        ("line", json!({ "lines": [names], "outlineC": colour, "width": width }))
    };
    // The site's lines join only the middles of cells, so any other is made of narrow rectangles.
    let mut entries = if points.iter().all(|&point| around(point).len() == 1) {
        vec![line(colour, width)]
    } else {
        points.windows(2).map(|ends| bar(ends[0], ends[1], colour, width / 2.0)).collect()
    };
    match (stroke, points) {
        (Stroke::Pill, _) if entries[0].0 == "line" => entries.push(line(WHITE, width - 0.15)),
        (Stroke::Arrow, &[.., before, tip]) => {
            let (key, mut head) = turned(text(around(tip), ">", 0.6), before.towards(tip));
            head["fontC"] = colour.into();
            entries.push((key, head));
        }
        _ => {}
    }
    entries
}

fn bar(from: Point, to: Point, colour: &str, thickness: f64) -> Drawing {
    let middle = Point { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 };
    let (down, right) = (f64::from(to.row - from.row), f64::from(to.col - from.col));
    let (key, mut entry) = shape("rectangle", around(middle), colour, colour, thickness);
    entry["width"] = ((50.0 * down.hypot(right)).round() / 100.0).into();
    entry["angle"] = down.atan2(right).to_degrees().round().into();
    (key, entry)
}

/// What points to the right, turned to point in a direction.
fn turned((key, mut entry): Drawing, direction: Direction) -> Drawing {
    let eighths = Direction::CLOCKWISE.iter().position(|&it| it == direction).unwrap_or(0);
    entry["angle"] = Value::from(45 * eighths);
    (key, entry)
}

/// The names of the cells that meet at a point. The site draws in the middle of them.
fn around(point: Point) -> Vec<String> {
    let lines = |at: i16| (at + 1).div_euclid(2)..=(at + 2).div_euclid(2);
    lines(point.row).flat_map(|row| lines(point.col).map(move |col| format!("R{row}C{col}"))).collect()
}

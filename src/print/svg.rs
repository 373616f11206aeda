//! A page as an SVG, at the size of its paper.

use super::drawing::{Anchor, Element, Ink, Page, Paint, Spot, rounded};
use super::font::Weight;

/// These all have Helvetica's widths, which the layout relies on.
const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', 'Nimbus Sans', sans-serif";

pub(super) fn write(title: &str, page: &Page) -> String {
    let (width, height, title) = (page.width, page.height, escaped(title));
    let elements: String = page.elements.iter().map(|element| tag(element) + "\n").collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"
 font-family="{FONTS}" stroke-linecap="square">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="white"/>
{elements}</svg>
"#
    )
}

fn tag(element: &Element) -> String {
    match *element {
        Element::Patch { area, ink } => {
            let [x, y, width, height] = [area.left, area.top, area.width, area.height].map(rounded);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#, colour(ink))
        }
        Element::Line { from, to, thickness, ink } => {
            let [x1, y1, x2, y2, width] = [from.0, from.1, to.0, to.1, thickness].map(rounded);
            let stroke = colour(ink);
            format!(
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{stroke}" stroke-width="{width}"/>"#
            )
        }
        Element::Text { ref text, anchor, baseline, font } => {
            let (x, anchor) = match anchor {
                Anchor::Left(x) => (x, "start"),
                Anchor::Centre(x) => (x, "middle"),
                Anchor::Right(x) => (x, "end"),
            };
            let weight = match font.weight {
                Weight::Regular => "normal",
                Weight::Bold => "bold",
            };
            let [x, y, size] = [x, baseline, font.size].map(rounded);
            let style = format!(r#"font-size="{size}" font-weight="{weight}" fill="{}""#, colour(font.ink));
            format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{}</text>"#, escaped(text))
        }
        Element::Outline { ref lines, is_closed, paint } => {
            let steps = |line: &Vec<Spot>| {
                let spots: Vec<String> =
                    line.iter().map(|spot| format!("{} {}", rounded(spot.x), rounded(spot.y))).collect();
                format!("M{}{}", spots.join("L"), if is_closed { "Z" } else { "" })
            };
            format!(r#"<path d="{}" {}/>"#, lines.iter().map(steps).collect::<String>(), attributes(paint))
        }
        Element::Circle { centre, radius, paint } => {
            let [x, y, radius] = [centre.x, centre.y, radius].map(rounded);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, attributes(paint))
        }
    }
}

fn attributes(paint: Paint) -> String {
    let mut attributes = format!(r#"fill="{}""#, paint.fill.map_or("none".to_owned(), colour));
    if let Some(pen) = paint.pen {
        attributes += &format!(r#" stroke="{}" stroke-width="{}""#, colour(pen.ink), rounded(pen.thickness));
        attributes += r#" stroke-linecap="round" stroke-linejoin="round""#;
        if let Some((dash, gap)) = pen.dashes {
            attributes += &format!(r#" stroke-dasharray="{} {}""#, rounded(dash), rounded(gap));
        }
    }
    attributes
}

fn colour(Ink(grey): Ink) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

/// Text for the inside of an element. XML has no way to write U+FFFE or U+FFFF.
fn escaped(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

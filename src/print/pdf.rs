//! Pages as a PDF. It embeds no font and holds no date.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::drawing::{Element, Ink, Page, Paint, Spot, rounded};
use super::font::{self, Weight};

const COMPRESSION_LEVEL: u8 = 6;
/// How far a Bézier curve's handles reach, in radii, for it to pass for a quarter of a circle.
const ARC_HANDLE: f32 = 0.5523;

pub(super) fn write(title: &str, pages: impl Iterator<Item = Page>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next_id.bump());
    let fonts = [Weight::Regular, Weight::Bold].map(|weight| (font_name(weight), next_id.bump()));
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).producer(TextStr("Ninefold"));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut page_ids = Vec::new();
    for page in pages {
        let (id, contents) = (next_id.bump(), next_id.bump());
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(contents)
            .resources()
            .fonts()
            .pairs(fonts);
        pdf.stream(contents, &compress_to_vec_zlib(&paint(&page), COMPRESSION_LEVEL))
            .filter(Filter::FlateDecode);
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}

fn font_name(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"Helvetica"),
        Weight::Bold => Name(b"Helvetica-Bold"),
    }
}

fn paint(page: &Page) -> Vec<u8> {
    // A PDF measures up from the foot of the page.
    let up = |y: f32| rounded(page.height - y);
    let flipped = |spot: Spot| (rounded(spot.x), up(spot.y));
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for element in &page.elements {
        match *element {
            Element::Patch { area, ink } => content
                .set_fill_gray(grey(ink))
                .rect(rounded(area.left), up(area.bottom()), rounded(area.width), rounded(area.height))
                .fill_nonzero(),
            Element::Line { from, to, thickness, ink } => content
                .set_stroke_gray(grey(ink))
                .set_line_width(rounded(thickness))
                .move_to(rounded(from.0), up(from.1))
                .line_to(rounded(to.0), up(to.1))
                .stroke(),
            Element::Text { ref text, anchor, baseline, font } => {
                let left = anchor.left(font.width(text));
                let codes: Vec<u8> = text.chars().map(|c| font::code(c).unwrap_or(b'?')).collect();
                content
                    .set_fill_gray(grey(font.ink))
                    .begin_text()
                    .set_font(font_name(font.weight), rounded(font.size))
                    .next_line(rounded(left), up(baseline))
                    .show(Str(&codes))
                    .end_text()
            }
            Element::Outline { ref lines, is_closed, paint } => painted(&mut content, paint, |content| {
                for line in lines {
                    for (index, (x, y)) in line.iter().copied().map(flipped).enumerate() {
                        if index == 0 {
                            content.move_to(x, y)
                        } else {
                            content.line_to(x, y)
                        };
                    }
                    if is_closed {
                        content.close_path();
                    }
                }
            }),
            Element::Circle { centre, radius, paint } => painted(&mut content, paint, |content| {
                let mut from = Spot { x: radius, y: 0.0 };
                let (x, y) = flipped(centre + from);
                content.move_to(x, y);
                for _ in 0..4 {
                    let to = from.turned();
                    let arc = [from + to * ARC_HANDLE, to + from * ARC_HANDLE, to];
                    let [first, second, end] = arc.map(|spot| flipped(centre + spot));
                    content.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
                    from = to;
                }
                content.close_path();
            }),
        };
    }
    content.finish().into_vec()
}

/// Paints the path that `trace` makes, and leaves the pen as it was.
fn painted(content: &mut Content, paint: Paint, trace: impl FnOnce(&mut Content)) -> &mut Content {
    content.save_state().set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    if let Some(ink) = paint.fill {
        content.set_fill_gray(grey(ink));
    }
    if let Some(pen) = paint.pen {
        content.set_stroke_gray(grey(pen.ink)).set_line_width(rounded(pen.thickness));
        if let Some((dash, gap)) = pen.dashes {
            content.set_dash_pattern([dash, gap].map(rounded), 0.0);
        }
    }
    trace(content);
    match (paint.fill, paint.pen) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    }
    .restore_state()
}

fn grey(ink: Ink) -> f32 {
    rounded(f32::from(ink.0) / 255.0)
}

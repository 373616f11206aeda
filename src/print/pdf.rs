//! Pages as a PDF. It embeds no font and holds no date.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::drawing::{Anchor, Element, Ink, Page, rounded};
use super::font::{self, Weight};

const COMPRESSION_LEVEL: u8 = 6;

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
    let grey = |ink: Ink| rounded(f32::from(ink.0) / 255.0);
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
                let left = match anchor {
                    Anchor::Left(x) => x,
                    Anchor::Centre(x) => x - font.width(text) / 2.0,
                    Anchor::Right(x) => x - font.width(text),
                };
                let codes: Vec<u8> = text.chars().map(|c| font::code(c).unwrap_or(b'?')).collect();
                content
                    .set_fill_gray(grey(font.ink))
                    .begin_text()
                    .set_font(font_name(font.weight), rounded(font.size))
                    .next_line(rounded(left), up(baseline))
                    .show(Str(&codes))
                    .end_text()
            }
        };
    }
    content.finish().into_vec()
}

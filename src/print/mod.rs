//! Puzzles on paper: page layout, then PDF and SVG. Nothing here knows of terminals or files.

mod booklet;
mod drawing;
mod font;
mod grid;
mod options;
mod panel;
mod pdf;
mod sheet;
mod svg;
mod widths;

pub(crate) use self::options::{Medium, Options, Paper, PerPage};
pub(crate) use self::sheet::Sheet;

/// The bytes of a file, the same on every run. An SVG shows the first sheet only.
pub(crate) fn render(sheets: &[Sheet], medium: Medium, options: &Options) -> Vec<u8> {
    let title = match sheets {
        [only] => only.puzzle().title(),
        _ => None,
    };
    let title = title.unwrap_or(booklet::MASTHEAD);
    match medium {
        Medium::Pdf => pdf::write(title, booklet::pages(sheets, *options)),
        Medium::Svg => svg::write(title, &booklet::leaflet(sheets.first(), *options)).into_bytes(),
    }
}

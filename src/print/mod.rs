//! Puzzles on paper: page layout, then PDF and SVG. Nothing here knows of terminals or files.

mod artwork;
mod booklet;
mod caption;
mod drawing;
mod font;
mod geometry;
mod grid;
mod options;
mod panel;
mod pdf;
mod sheet;
mod svg;
mod widths;
mod wording;

pub(crate) use self::options::{Medium, Options, Paper, PerPage};
pub(crate) use self::sheet::Sheet;

pub(crate) const CUT_RULES: &str = "its rules are too long for its part of the page, and are cut";

/// The indices of the sheets whose rules are too long for their part of a page.
pub(crate) fn with_cut_rules(sheets: &[Sheet], medium: Medium, options: &Options) -> Vec<usize> {
    booklet::with_cut_rules(sheets, medium, *options)
}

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

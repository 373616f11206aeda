//! The choices that a person makes about a printout.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Pdf,
    Svg,
}

impl Medium {
    /// The medium for a file's extension, in any case and without its dot.
    pub fn for_extension(extension: &str) -> Option<Medium> {
        match extension.to_ascii_lowercase().as_str() {
            "pdf" => Some(Medium::Pdf),
            "svg" => Some(Medium::Svg),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    /// `None` chooses by the number and size of the puzzles.
    pub per_page: Option<PerPage>,
    pub paper: Paper,
    pub solutions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PerPage {
    One,
    Two,
    Four,
    Six,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

//! A variant's rules in words, fitted beneath its grid. They may be long, so each puzzle has measures of
//! its own: first the text takes the slot's whole width, then it loses the setter's line breaks, then it
//! shrinks, and last the grid does.

use super::drawing::Area;
use super::font::Font;

/// These two are multiples of the type size.
pub(super) const GAP: f32 = 0.6;
pub(super) const LEADING: f32 = 1.25;
/// The room that a heading and a caption get over a grid that is narrower.
pub(super) const NARROWEST_TEXT: f32 = 170.0;
/// A longer caption is set wider than its grid.
const MOST_NARROW_LINES: usize = 4;
const SMALLEST_TYPE: f32 = 6.0;
/// The share of a slot's height that text may take before it shrinks, and before it is cut.
const COMFORTABLE_SHARE: f32 = 0.25;
const LARGEST_SHARE: f32 = 0.5;

pub(super) struct Caption {
    pub lines: Vec<String>,
    pub font: Font,
    /// The width of the column that it is set in.
    pub width: f32,
    pub fit: Fit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Comfortable,
    /// It has the smallest type, and takes room from the grid.
    Tight,
    /// Some of the text found no room.
    Cut,
}

/// The space that a grid and its caption share.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub area: Area,
    /// The grid with all that is drawn around it, in cells.
    pub picture: Area,
    pub largest_cell: f32,
    /// The share of a line that text may fill.
    pub text_fill: f32,
}

impl Room {
    /// The side of a cell, if so many lines stand beneath the grid.
    pub fn pitch(self, line_count: usize, font: Font) -> f32 {
        let height = self.area.height - height_of(line_count, font);
        (self.area.width / self.picture.width).min(height / self.picture.height).min(self.largest_cell)
    }

    pub fn fit(self, paragraphs: &[String], usual: Font) -> Caption {
        let set = |paragraphs: &[String], font: Font, width: f32| {
            let lines = paragraphs.iter().flat_map(|text| text.lines());
            let lines = lines.flat_map(|line| font.wrap(line, self.text_fill * width)).collect();
            Caption { lines, font, width, fit: Fit::Comfortable }
        };
        let narrow = (0..=MOST_NARROW_LINES).find_map(|line_count| {
            let width = self.pitch(line_count, usual) * self.picture.width;
            let caption = set(paragraphs, usual, width.max(NARROWEST_TEXT.min(self.area.width)));
            let is_enough = caption.lines.len() <= line_count;
            let has_room =
                self.pitch(caption.lines.len(), usual) * self.picture.width <= caption.width + 0.01;
            (is_enough && has_room).then_some(caption)
        });
        // A tall slot has room to spare beneath the widest grid.
        let spare = self.area.height - self.pitch(0, usual) * self.picture.height;
        let takes = |caption: &Caption, share: f32| {
            height_of(caption.lines.len(), caption.font) <= spare.max(share * self.area.height)
        };
        let sizes = (0..).map(|step| usual.size - 0.5 * step as f32).take_while(|&size| size > SMALLEST_TYPE);
        let unbroken: Vec<String> = paragraphs.iter().map(|text| run_in(text)).collect();
        let mut wide = sizes.flat_map(|size| {
            [paragraphs, &unbroken].map(|form| set(form, Font { size, ..usual }, self.area.width))
        });
        narrow.or_else(|| wide.find(|caption| takes(caption, COMFORTABLE_SHARE))).unwrap_or_else(|| {
            let font = Font { size: SMALLEST_TYPE, ..usual };
            let mut caption = Caption { fit: Fit::Tight, ..set(&unbroken, font, self.area.width) };
            while !takes(&caption, LARGEST_SHARE) && caption.lines.pop().is_some() {
                caption.fit = Fit::Cut;
            }
            if let Some(last) = caption.lines.last_mut().filter(|_| caption.fit == Fit::Cut) {
                "… (The rest of the rules did not fit.)".clone_into(last);
            }
            caption
        })
    }
}

pub(super) fn height_of(line_count: usize, font: Font) -> f32 {
    (GAP + LEADING * line_count as f32) * font.size
}

/// A paragraph without its line breaks. A dot keeps apart the lines that no punctuation does.
fn run_in(paragraph: &str) -> String {
    let mut lines = paragraph.lines();
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |text, line| {
        let is_apart = text.ends_with(['.', ',', ':', ';', '!', '?']) || line.starts_with(['-', '•', '*']);
        let joint = if is_apart { " " } else { " · " };
        text + joint + line
    })
}

//! One puzzle's part of a page: a heading, the grid, and a caption beneath.

use super::caption::{self, Caption, Fit, NARROWEST_TEXT, Room};
use super::drawing::{Anchor, Area, Ink, Page};
use super::font::Font;
use super::grid;
use super::options::Medium;
use super::sheet::Sheet;

/// About 20 mm. Larger cells only look odd.
const LARGEST_CELL: f32 = 58.0;
const MOST_CAPTION_LINES: usize = 6;
/// The share of its room that text may fill in an SVG, whose viewer may have only a wider font.
const SVG_TEXT_FILL: f32 = 0.82;
/// A multiple of the type size.
const HEADING_HEIGHT: f32 = 1.5;

/// Which side of a sheet is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Puzzle,
    Solution,
}

/// The measures that all panels of a section share, so that their grids line up. A variant adds its own.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    face: Face,
    heading: Font,
    caption: Font,
    /// The side of the largest grid that fits.
    side: f32,
    /// Whether titles carry their number too, which is how a solution is found.
    numbered: bool,
    text_fill: f32,
}

impl Panel {
    /// The largest panel that holds any of the classic sheets in a slot of this size.
    pub fn fitting(slot: Area, sheets: &[Sheet], face: Face, medium: Medium) -> Panel {
        let text_fill = if medium == Medium::Svg { SVG_TEXT_FILL } else { 1.0 };
        let type_size = (slot.width.min(slot.height) / 21.0).clamp(9.0, 17.0);
        let (heading, caption) = (Font::bold(type_size), Font::soft((0.62 * type_size).max(7.5)));
        let leaving = |lines: usize| {
            let caption_height = caption::height_of(lines, caption);
            let side = slot.width.min(slot.height - HEADING_HEIGHT * heading.size - caption_height);
            Panel { face, heading, caption, side, numbered: sheets.len() > 1, text_fill }
        };
        let is_enough = |&lines: &usize| {
            let panel = leaving(lines);
            sheets.iter().all(|sheet| sheet.is_variant() || panel.caption_lines(sheet).len() <= lines)
        };
        leaving((0..MOST_CAPTION_LINES).find(is_enough).unwrap_or(MOST_CAPTION_LINES))
    }

    /// Draws the sheet with this number, counted from 1, at the top of a slot.
    pub fn draw(self, page: &mut Page, slot: Area, sheet: &Sheet, number: usize) {
        let centred = |width: f32| Area { left: slot.centre() - width / 2.0, width, ..slot };
        let top = slot.top + HEADING_HEIGHT * self.heading.size;
        let (caption, picture, square) = if sheet.is_variant() {
            let (room, caption) = self.own_measures(slot, sheet);
            let pitch = room.pitch(caption.lines.len(), caption.font);
            let picture =
                Area { top, height: pitch * room.picture.height, ..centred(pitch * room.picture.width) };
            let (left, top) = (picture.left - pitch * room.picture.left, top - pitch * room.picture.top);
            let side = pitch * sheet.puzzle().givens().size() as f32;
            (caption, picture, Area { left, top, width: side, height: side })
        } else {
            let (lines, width, side) =
                (self.caption_lines(sheet), self.text_width(sheet), self.grid_side(sheet));
            let square = Area { top, height: side, ..centred(side) };
            (Caption { lines, font: self.caption, width, fit: Fit::Comfortable }, square, square)
        };
        let column = centred(caption.width);
        self.draw_heading(page, column, sheet, number);

        match (self.face, sheet.solution()) {
            (Face::Puzzle, _) => grid::draw(page, square, sheet, sheet.puzzle().givens()),
            (Face::Solution, Some(solution)) => grid::draw(page, square, sheet, solution),
            (Face::Solution, None) => {
                page.patch(Area { left: column.left, width: column.width, ..picture }, Ink::SHADE);
                let font = Font::regular(self.heading.size);
                let baseline = picture.top + (picture.height + font.cap_height()) / 2.0;
                page.text(sheet.why_unsolved(), Anchor::Centre(picture.centre()), baseline, font);
            }
        }

        let mut baseline = picture.bottom() + caption::GAP * caption.font.size;
        for line in caption.lines {
            baseline += caption::LEADING * caption.font.size;
            page.text(line, Anchor::Left(column.left), baseline, caption.font);
        }
    }

    pub fn cuts_rules(self, slot: Area, sheet: &Sheet) -> bool {
        sheet.is_variant() && self.own_measures(slot, sheet).1.fit == Fit::Cut
    }

    fn own_measures(self, slot: Area, sheet: &Sheet) -> (Room, Caption) {
        let room = Room {
            area: Area { height: slot.height - HEADING_HEIGHT * self.heading.size, ..slot },
            picture: sheet.artwork().bounds(sheet.puzzle().givens().size()),
            largest_cell: LARGEST_CELL,
            text_fill: self.text_fill,
        };
        let fit = |paragraphs: Vec<String>| room.fit(&paragraphs, Font::regular(self.caption.size));
        let caption = match self.face {
            Face::Solution => fit(Vec::new()),
            Face::Puzzle => Some(fit(sheet.wording().paragraphs()))
                .filter(|caption| caption.fit == Fit::Comfortable)
                .unwrap_or_else(|| fit(sheet.wording().essential_paragraphs())),
        };
        (room, caption)
    }

    fn draw_heading(self, page: &mut Page, column: Area, sheet: &Sheet, number: usize) {
        let title = match sheet.puzzle().title() {
            Some(title) if self.numbered => format!("{number}. {title}"),
            Some(title) => title.to_owned(),
            None => format!("Puzzle {number}"),
        };
        let aside = match self.face {
            Face::Puzzle => sheet.verdict(),
            Face::Solution => sheet.solution_heading().to_owned(),
        };
        let aside_font = Font::regular(0.85 * self.heading.size);
        let room = self.text_fill * column.width - aside_font.width(&aside) - self.heading.size;
        let (title, font) = self.heading.fit(&title, room);
        let baseline = column.top + 0.9 * self.heading.size;
        page.text(title, Anchor::Left(column.left), baseline, font);
        page.text(aside, Anchor::Right(column.right()), baseline, aside_font);
    }

    fn caption_lines(self, sheet: &Sheet) -> Vec<String> {
        if self.face == Face::Solution {
            return Vec::new();
        }
        let room = self.text_fill * self.text_width(sheet);
        let mut lines = self.caption.wrap(&sheet.wording().houses(), room);
        lines.extend(sheet.puzzle().author().map(|author| self.caption.cut(&format!("By {author}"), room)));
        lines
    }

    fn grid_side(self, sheet: &Sheet) -> f32 {
        self.side.min(LARGEST_CELL * sheet.puzzle().givens().size() as f32)
    }

    fn text_width(self, sheet: &Sheet) -> f32 {
        self.grid_side(sheet).max(NARROWEST_TEXT.min(self.side))
    }
}

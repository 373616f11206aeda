//! One puzzle's part of a page: a heading, the grid, and a caption beneath.

use super::drawing::{Anchor, Area, Ink, Page};
use super::font::Font;
use super::grid;
use super::options::Medium;
use super::sheet::Sheet;

/// About 20 mm. Larger cells only look odd.
const LARGEST_CELL: f32 = 58.0;
/// The room that a heading and a caption get over a grid that is narrower.
const NARROWEST_TEXT: f32 = 170.0;
const MOST_CAPTION_LINES: usize = 6;
/// The share of its room that text may fill in an SVG, whose viewer may have only a wider font.
const SVG_TEXT_FILL: f32 = 0.82;
/// These three are multiples of the type size.
const HEADING_HEIGHT: f32 = 1.5;
const CAPTION_GAP: f32 = 0.6;
const LEADING: f32 = 1.25;

/// Which side of a sheet is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Puzzle,
    Solution,
}

/// The measures that all panels of a section share, so that their grids line up.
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
    /// The largest panel that holds any of the sheets in a slot of this size.
    pub fn fitting(slot: Area, sheets: &[Sheet], face: Face, medium: Medium) -> Panel {
        let text_fill = if medium == Medium::Svg { SVG_TEXT_FILL } else { 1.0 };
        let type_size = (slot.width.min(slot.height) / 21.0).clamp(9.0, 17.0);
        let (heading, caption) = (Font::bold(type_size), Font::soft((0.62 * type_size).max(7.5)));
        let leaving = |lines: usize| {
            let caption_height = (CAPTION_GAP + LEADING * lines as f32) * caption.size;
            let side = slot.width.min(slot.height - HEADING_HEIGHT * heading.size - caption_height);
            Panel { face, heading, caption, side, numbered: sheets.len() > 1, text_fill }
        };
        let is_enough = |&lines: &usize| {
            let panel = leaving(lines);
            sheets.iter().all(|sheet| panel.caption_lines(sheet).len() <= lines)
        };
        leaving((0..MOST_CAPTION_LINES).find(is_enough).unwrap_or(MOST_CAPTION_LINES))
    }

    /// Draws the sheet with this number, counted from 1, at the top of a slot.
    pub fn draw(self, page: &mut Page, slot: Area, sheet: &Sheet, number: usize) {
        let centred = |width: f32| Area { left: slot.centre() - width / 2.0, width, ..slot };
        let (column, side) = (centred(self.text_width(sheet)), self.grid_side(sheet));
        let square =
            Area { top: slot.top + HEADING_HEIGHT * self.heading.size, height: side, ..centred(side) };
        self.draw_heading(page, column, sheet, number);

        let puzzle = sheet.puzzle();
        match (self.face, sheet.solution()) {
            (Face::Puzzle, _) => grid::draw(page, square, puzzle, puzzle.givens()),
            (Face::Solution, Some(solution)) => grid::draw(page, square, puzzle, solution),
            (Face::Solution, None) => {
                page.patch(Area { left: column.left, width: column.width, ..square }, Ink::SHADE);
                let font = Font::regular(self.heading.size);
                let baseline = square.top + (side + font.cap_height()) / 2.0;
                page.text(sheet.verdict(), Anchor::Centre(square.centre()), baseline, font);
            }
        }

        let mut baseline = square.bottom() + CAPTION_GAP * self.caption.size;
        for line in self.caption_lines(sheet) {
            baseline += LEADING * self.caption.size;
            page.text(line, Anchor::Left(column.left), baseline, self.caption);
        }
    }

    fn draw_heading(self, page: &mut Page, column: Area, sheet: &Sheet, number: usize) {
        let title = match sheet.puzzle().title() {
            Some(title) if self.numbered => format!("{number}. {title}"),
            Some(title) => title.to_owned(),
            None => format!("Puzzle {number}"),
        };
        let aside = match self.face {
            Face::Puzzle => sheet.verdict(),
            Face::Solution => "Solution".to_owned(),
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
        let mut lines = self.caption.wrap(&sheet.rule(), room);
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

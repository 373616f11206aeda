//! Deals sheets onto pages, under a masthead and over a page number.

use super::drawing::{Anchor, Area, Ink, Page};
use super::font::Font;
use super::options::{Medium, Options, Paper, PerPage};
use super::panel::{Face, Panel};
use super::sheet::Sheet;

pub(super) const MASTHEAD: &str = "Sudoku";
/// 15 mm, which any printer reaches.
const MARGIN: f32 = 42.5;
const MASTHEAD_HEIGHT: f32 = 38.0;
const GUTTER: f32 = 18.0;
/// The puzzle's share of a page that also holds its solution.
const PUZZLE_SHARE: f32 = 0.7;

/// How a page is divided into slots.
#[derive(Clone, Copy)]
struct Arrangement {
    across: usize,
    down: usize,
}

impl Arrangement {
    fn of_puzzles(per_page: PerPage) -> Arrangement {
        let (across, down) = match per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        Arrangement { across, down }
    }

    /// Solutions are only read, so their cells can be much smaller.
    fn of_solutions(largest_size: usize) -> Arrangement {
        let (across, down) = match largest_size {
            ..=9 => (3, 4),
            10..=16 => (2, 3),
            _ => (1, 2),
        };
        Arrangement { across, down }
    }

    fn slot_count(self) -> usize {
        self.across * self.down
    }

    fn slot(self, body: Area, index: usize) -> Area {
        let share = |length: f32, count: usize| (length + GUTTER) / count as f32 - GUTTER;
        let (width, height) = (share(body.width, self.across), share(body.height, self.down));
        let left = body.left + (width + GUTTER) * (index % self.across) as f32;
        let top = body.top + (height + GUTTER) * (index / self.across) as f32;
        Area { left, top, width, height }
    }
}

/// As many to a page as leave room to write in the cells, and no more than there are.
fn comfortable(count: usize, largest_size: usize) -> PerPage {
    let by_size = match largest_size {
        ..=6 => PerPage::Six,
        7..=9 => PerPage::Four,
        10..=12 => PerPage::Two,
        _ => PerPage::One,
    };
    by_size.min(match count {
        ..=1 => PerPage::One,
        2 => PerPage::Two,
        3..=4 => PerPage::Four,
        _ => PerPage::Six,
    })
}

/// The puzzles, then any solutions. Each page is drawn when it is asked for, to bound the memory.
pub(super) fn pages(sheets: &[Sheet], options: Options) -> impl Iterator<Item = Page> {
    let largest_size = sheets.iter().map(|sheet| sheet.puzzle().givens().size()).max().unwrap_or(0);
    let per_page = options.per_page.unwrap_or_else(|| comfortable(sheets.len(), largest_size));
    let mut sections = vec![(MASTHEAD, Face::Puzzle, Arrangement::of_puzzles(per_page))];
    if options.solutions {
        sections.push(("Solutions", Face::Solution, Arrangement::of_solutions(largest_size)));
    }
    let body = body(options.paper);
    let unnumbered = sections.into_iter().flat_map(move |(masthead, face, arrangement)| {
        let panel = Panel::fitting(arrangement.slot(body, 0), sheets, face, Medium::Pdf);
        let slots = arrangement.slot_count();
        sheets.chunks(slots).zip((1..).step_by(slots)).map(move |(sheets, first_number)| {
            let mut page = headed(options.paper, masthead);
            for (index, sheet) in sheets.iter().enumerate() {
                panel.draw(&mut page, arrangement.slot(body, index), sheet, first_number + index);
            }
            page
        })
    });
    unnumbered.zip(1_usize..).map(move |(mut page, number)| {
        let baseline = body.bottom() + GUTTER;
        page.text(format!("Page {number}"), Anchor::Centre(body.centre()), baseline, Font::soft(9.0));
        page
    })
}

/// A lone page for one puzzle, with any solution beneath it.
pub(super) fn leaflet(sheet: Option<&Sheet>, options: Options) -> Page {
    let (mut page, body) = (headed(options.paper, MASTHEAD), body(options.paper));
    let Some(sheet) = sheet else { return page };
    let mut draw = |slot: Area, face: Face| {
        Panel::fitting(slot, std::slice::from_ref(sheet), face, Medium::Svg).draw(&mut page, slot, sheet, 1);
    };
    if options.solutions {
        let upper = Area { height: PUZZLE_SHARE * body.height - GUTTER, ..body };
        let top = upper.bottom() + GUTTER;
        draw(upper, Face::Puzzle);
        draw(Area { top, height: body.bottom() - top, ..body }, Face::Solution);
    } else {
        draw(body, Face::Puzzle);
    }
    page
}

/// The part of a page between the masthead and the page number.
fn body(paper: Paper) -> Area {
    let ((width, height), top) = (paper.size(), MARGIN + MASTHEAD_HEIGHT);
    Area { left: MARGIN, top, width: width - 2.0 * MARGIN, height: height - MARGIN - top }
}

fn headed(paper: Paper, masthead: &str) -> Page {
    let (width, height) = paper.size();
    let mut page = Page { width, height, elements: Vec::new() };
    let font = Font::bold(20.0);
    let baseline = MARGIN + font.cap_height();
    page.text(masthead, Anchor::Left(MARGIN), baseline, font);
    let underline = baseline + 7.0;
    page.line((MARGIN, underline), (width - MARGIN, underline), 1.0, Ink::BLACK);
    page
}

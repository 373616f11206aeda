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
    fn of_puzzles(sheets: &[Sheet], options: Options) -> Arrangement {
        let (across, down) = match options.per_page.unwrap_or_else(|| roomy_enough(sheets, options)) {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        Arrangement { across, down }
    }

    /// Solutions are only read, so their cells can be much smaller.
    fn of_solutions(sheets: &[Sheet]) -> Arrangement {
        let (across, down) = match largest_size(sheets) {
            ..=9 if !sheets.iter().any(Sheet::is_variant) => (3, 4),
            ..=16 => (2, 3),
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

/// The comfortable number to a page, or fewer if some rules would be cut.
fn roomy_enough(sheets: &[Sheet], options: Options) -> PerPage {
    let most = comfortable(sheets);
    let cuts_none = |&per_page: &PerPage| {
        with_cut_rules(sheets, Medium::Pdf, Options { per_page: Some(per_page), ..options }).is_empty()
    };
    let choices = [PerPage::Six, PerPage::Four, PerPage::Two];
    choices.into_iter().filter(|&per_page| per_page <= most).find(cuts_none).unwrap_or(PerPage::One)
}

pub(super) fn with_cut_rules(sheets: &[Sheet], medium: Medium, options: Options) -> Vec<usize> {
    let slot = puzzle_slot(sheets, medium, options);
    let panel = Panel::fitting(slot, sheets, Face::Puzzle, medium);
    (0..sheets.len()).filter(|&index| panel.cuts_rules(slot, &sheets[index])).collect()
}

/// As many to a page as leave room to write in the cells, and no more than there are.
fn comfortable(sheets: &[Sheet]) -> PerPage {
    // A variant's clues and its rules take some of that room.
    let has_variants = sheets.iter().any(Sheet::is_variant);
    let by_size = match largest_size(sheets) {
        ..=6 if has_variants => PerPage::Four,
        7..=9 if has_variants => PerPage::Two,
        _ if has_variants => PerPage::One,
        ..=6 => PerPage::Six,
        7..=9 => PerPage::Four,
        10..=12 => PerPage::Two,
        _ => PerPage::One,
    };
    by_size.min(match sheets.len() {
        ..=1 => PerPage::One,
        2 => PerPage::Two,
        3..=4 => PerPage::Four,
        _ => PerPage::Six,
    })
}

fn largest_size(sheets: &[Sheet]) -> usize {
    sheets.iter().map(|sheet| sheet.puzzle().givens().size()).max().unwrap_or(0)
}

/// The first part of a page that a puzzle gets.
fn puzzle_slot(sheets: &[Sheet], medium: Medium, options: Options) -> Area {
    let body = body(options.paper);
    match medium {
        Medium::Pdf => Arrangement::of_puzzles(sheets, options).slot(body, 0),
        Medium::Svg if options.solutions => Area { height: PUZZLE_SHARE * body.height - GUTTER, ..body },
        Medium::Svg => body,
    }
}

/// The puzzles, then any solutions. Each page is drawn when it is asked for, to bound the memory.
pub(super) fn pages(sheets: &[Sheet], options: Options) -> impl Iterator<Item = Page> {
    let mut sections = vec![(MASTHEAD, Face::Puzzle, Arrangement::of_puzzles(sheets, options))];
    if options.solutions {
        sections.push(("Solutions", Face::Solution, Arrangement::of_solutions(sheets)));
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
    let upper = puzzle_slot(std::slice::from_ref(sheet), Medium::Svg, options);
    draw(upper, Face::Puzzle);
    if options.solutions {
        let top = upper.bottom() + GUTTER;
        draw(Area { top, height: body.bottom() - top, ..body }, Face::Solution);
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

//! Where everything goes in the window. Drawing, scrolling and the mouse all read this.
//!
//! The board takes the largest size that leaves the panel room for a hint, so that nothing moves when
//! one opens. Only where that would cost the board its notes, or make it scroll, does the panel get
//! less, and then it takes that room back while a hint shows.

mod axis;
mod metrics;
mod spacing;

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect, Size};

pub(super) use self::axis::Track;
pub(super) use self::metrics::{Metrics, Scale};
use self::spacing::Spacing;
use super::app::App;
use super::lesson::LONGEST_PAGE;
use crate::core::Coord;
use crate::format::text::wrap;

pub(super) const SMALLEST_WINDOW: Size = Size::new(24, 8);
/// The columns of a panel beside the board: for the status alone, for a hint, and at most.
const NARROW_PANEL: u16 = 18;
const WIDE_PANEL: u16 = 30;
const WIDEST_PANEL: u16 = 44;
/// What a hint makes do with beside a variant, whose cells need the width for their notes.
const VARIANT_PANEL: u16 = 22;
/// Its rows: at least, enough for a slide under the whole status, and enough for a long chain.
const SHORTEST_PANEL: u16 = 12;
pub(super) const TALL_PANEL: u16 = 18;
const USUAL_PANEL: u16 = 22;
/// The message line and the footer.
const BOTTOM_ROWS: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PanelPlace {
    Beside,
    Below,
}

/// One way to share the window between the board and the panel.
#[derive(Clone, Copy)]
struct Split {
    place: PanelPlace,
    /// The least that the panel gets: columns beside the board, or rows below it.
    panel: u16,
    /// With only one of these, a message takes the footer's place.
    bottom_rows: u16,
}

impl Split {
    fn beside(columns: u16) -> Split {
        Split { place: PanelPlace::Beside, panel: columns, bottom_rows: BOTTOM_ROWS }
    }

    fn below(rows: u16) -> Split {
        Split { place: PanelPlace::Below, panel: rows, bottom_rows: BOTTOM_ROWS }
    }

    fn without_message_line(self) -> Split {
        Split { bottom_rows: 1, ..self }
    }

    /// What is left for the board.
    fn room(self, window: Size) -> Size {
        let height = window.height - self.bottom_rows;
        match self.place {
            PanelPlace::Beside if height < SHORTEST_PANEL => Size::ZERO,
            PanelPlace::Beside => Size::new(window.width.saturating_sub(self.panel + 1), height),
            PanelPlace::Below => Size::new(window.width, height.saturating_sub(self.panel)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Geometry {
    pub metrics: Metrics,
    pub columns: Track,
    pub rows: Track,
    pub panel: Rect,
    pub panel_place: PanelPlace,
    /// From under the board and the panel down to the footer.
    pub message: Rect,
}

impl Geometry {
    /// `None` if the window is too small to play in.
    pub fn of(app: &App) -> Option<Geometry> {
        let window = app.ui.size;
        if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
            return None;
        }
        let (shape, zoom) = (app.position().shape(), app.ui.config.zoom);
        let (choices, for_a_hint) = match Spacing::of(app) {
            Some(spacing) => (Metrics::spaced_choices(shape, zoom, spacing), Split::beside(VARIANT_PANEL)),
            None => (Metrics::choices(shape, zoom, app.ui.styles.is_shaded()), Split::beside(WIDE_PANEL)),
        };
        let (wide, status_rows) = (Split::beside(WIDE_PANEL), if window.width < 72 { 2 } else { 1 });
        // Words do not fill their lines, and the heading and the legend take a row each.
        let page_rows = (LONGEST_PAGE as u16 * 6 / 5).div_ceil(window.width) + 2;
        let roomy = [wide, for_a_hint, Split::below(status_rows + page_rows), wide.without_message_line()];
        let tight = [Split::beside(NARROW_PANEL), Split::below(status_rows)];
        let (mut metrics, mut split) = choose(&choices, &roomy, tight, window)?;
        if let Some(tour) = app.tour() {
            let rows = wrap(&tour.slide.text, window.width.into()).len() + 2;
            let rows = rows.min(usize::from(window.height - 4)) as u16;
            let tight = [for_a_hint, Split::below(rows).without_message_line()];
            // A hint is about notes, so a board that shows them would rather scroll than lose them.
            let groups = if metrics.shows_all_notes() { &choices[..1] } else { &choices[..] };
            (metrics, split) = choose(groups, &roomy, tight, window)?;
        }
        Some(Geometry::at(metrics, split, window).scrolled_to(app.ui.tools.scroll))
    }

    fn at(mut metrics: Metrics, split: Split, window: Size) -> Geometry {
        let room = split.room(window);
        if !metrics.is_spaced && metrics.across.ruler > 0 && metrics.size().width + 2 <= room.width {
            metrics.across.margins.iter_mut().for_each(|margin| margin.air = 1);
        }
        let Metrics { across, down, .. } = metrics;
        let shown = (across.most_shown(room.width), down.most_shown(room.height));
        let board = Size::new(across.length(shown.0), down.length(shown.1));
        let height = window.height - split.bottom_rows;
        let (corner, panel) = match split.place {
            PanelPlace::Beside => {
                let spare = window.width - board.width;
                let gap = (spare - split.panel).min(2);
                let top = ((height - board.height) / 2).min(height.saturating_sub(TALL_PANEL));
                let rows = board.height.max(USUAL_PANEL).min(height - top);
                let size = Size::new((spare - gap).min(WIDEST_PANEL), rows);
                let corner = Point::new((spare - gap - size.width) / 2, top);
                (corner, Rect::from((Point::new(corner.x + board.width + gap, corner.y), size)))
            }
            PanelPlace::Below => (
                Point::new(window.width.saturating_sub(board.width) / 2, 0),
                Rect::new(0, board.height, window.width, height.saturating_sub(board.height)),
            ),
        };
        Geometry {
            metrics,
            columns: Track { axis: across, start: corner.x, first: 0, shown: shown.0 },
            rows: Track { axis: down, start: corner.y, first: 0, shown: shown.1 },
            panel,
            panel_place: split.place,
            message: Rect::new(
                0,
                panel.bottom(),
                window.width,
                (window.height - 1).saturating_sub(panel.bottom()),
            ),
        }
    }

    /// The top left cell in view.
    pub fn scroll(&self) -> Coord {
        Coord::at(self.rows.first, self.columns.first)
    }

    fn scrolled_to(self, corner: Coord) -> Geometry {
        Geometry {
            rows: self.rows.starting_at(corner.row()),
            columns: self.columns.starting_at(corner.col()),
            ..self
        }
    }

    /// Scrolled as little as will show a cell, with `around` more on each side.
    pub fn showing(self, cell: Coord, around: usize) -> Geometry {
        let (rows, columns) =
            (self.rows.showing(cell.row(), around), self.columns.showing(cell.col(), around));
        Geometry { rows, columns, ..self }
    }

    /// Scrolled to show as many as it can of some cells, of which the most important come first.
    pub fn showing_most(self, cells: &[Coord]) -> Geometry {
        let rows = self.rows.showing_most(cells.iter().map(|cell| cell.row()));
        Geometry { rows, columns: self.columns.showing_most(cells.iter().map(|cell| cell.col())), ..self }
    }

    pub fn is_in_view(&self, cell: Coord) -> bool {
        self.rows.in_view().contains(&cell.row()) && self.columns.in_view().contains(&cell.col())
    }

    /// Where a cell that is in view is in the window.
    pub fn area(&self, cell: Coord) -> Rect {
        Rect::from((Point::new(self.columns.at(cell.col()), self.rows.at(cell.row())), self.metrics.cell()))
    }

    /// The board in the window, from frame to frame.
    pub fn board(&self) -> Rect {
        rect(self.columns.span(), self.rows.span())
    }

    /// The board with the clues outside its frame.
    pub fn board_with_margins(&self) -> Rect {
        rect(self.columns.span_with_margins(), self.rows.span_with_margins())
    }

    /// The characters that a point of a decoration has to itself. `None` if it is out of view.
    pub fn area_of_point(&self, point: crate::core::Point) -> Option<Rect> {
        Some(rect(self.columns.part(point.col)?, self.rows.part(point.row)?))
    }

    pub fn cell_at(&self, point: Point) -> Option<Coord> {
        Some(Coord::at(self.rows.index_at(point.y)?, self.columns.index_at(point.x)?))
    }
}

fn rect(across: Range<u16>, down: Range<u16>) -> Rect {
    Rect::new(across.start, down.start, across.end - across.start, down.end - down.start)
}

/// The first size that fits whole, with a roomy panel if that allows what its group shows.
fn choose(
    groups: &[Vec<Metrics>],
    roomy: &[Split],
    tight: [Split; 2],
    window: Size,
) -> Option<(Metrics, Split)> {
    let fitting = |sizes: &Vec<Metrics>| {
        roomy.iter().chain(&tight).find_map(|&split| {
            let room = split.room(window);
            let fits = |size: Size| size.width <= room.width && size.height <= room.height;
            Some((*sizes.iter().find(|metrics| fits(metrics.size()))?, split))
        })
    };
    groups.iter().find_map(fitting).or_else(|| {
        let smallest = groups.iter().filter_map(|sizes| sizes.last());
        most_in_view(smallest.flat_map(|&metrics| tight.map(|split| (metrics, split))), window)
    })
}

/// For a board that has to scroll: the first of the ways that show the most cells.
fn most_in_view(ways: impl Iterator<Item = (Metrics, Split)>, window: Size) -> Option<(Metrics, Split)> {
    let possible = ways.filter(|(metrics, split)| {
        split.place == PanelPlace::Below || metrics.across.length(1) <= split.room(window).width
    });
    possible.min_by_key(|&(Metrics { across, down, .. }, split)| {
        let room = split.room(window);
        let cells = across.most_shown(room.width) * down.most_shown(room.height);
        // A panel beside the board says much more than a line under it, so it is worth a few cells.
        std::cmp::Reverse(cells * if split.place == PanelPlace::Beside { 4 } else { 3 })
    })
}

//! Where everything goes in the window. Drawing, scrolling and the mouse all read this.

use ratatui::layout::{Position as Point, Rect, Size};

use super::app::App;
use crate::config::Zoom;
use crate::core::{Coord, Digit, Shape};

/// The side panel, with the space before it.
const PANEL_WIDTH: u16 = 19;
/// The message line and the footer.
const BOTTOM_ROWS: u16 = 2;
pub(super) const SMALLEST_WINDOW: Size = Size::new(24, 8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Exactly the `grid` text.
    Compact,
    Normal,
    /// Notes in two rows, around a middle column that is kept for the digit.
    Notes,
    /// Notes in a square, like a keypad.
    Keypad,
}

/// The measurements of a board at one scale, in characters.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub scale: Scale,
    shape: Shape,
    pub cell: Size,
    /// Columns between two cells, and between a cell and a line.
    gap: u16,
    /// 1 if the board has an outer frame.
    frame: u16,
}

impl Metrics {
    pub fn new(shape: Shape, scale: Scale) -> Metrics {
        let size = shape.size() as u16;
        let columns = (size - 1).isqrt() + 1;
        let (cell, gap) = match scale {
            Scale::Compact => (Size::new(1, 1), 1),
            Scale::Normal => (Size::new(3, 1), 0),
            Scale::Notes => (Size::new(((size / 2 + 1) | 1).max(3), 2), 1),
            Scale::Keypad => (Size::new(2 * columns + 1, size.div_ceil(columns)), 1),
        };
        Metrics { scale, shape, cell, gap, frame: u16::from(scale != Scale::Compact) }
    }

    fn box_size(self) -> (u16, u16) {
        let size = self.shape.size();
        let (rows, cols) = self.shape.box_size().unwrap_or((size, size));
        (rows as u16, cols as u16)
    }

    /// The top left of a cell. The row and column may be one past the last.
    fn origin(self, row: u16, col: u16) -> Point {
        let (rows, cols) = self.box_size();
        let x =
            self.frame * (1 + self.gap) + col * (self.cell.width + self.gap) + col / cols * (1 + self.gap);
        Point::new(x, self.frame + row * self.cell.height + row / rows)
    }

    pub fn area(self, cell: Coord) -> Rect {
        Rect::from((self.origin(cell.row() as u16, cell.col() as u16), self.cell))
    }

    pub fn size(self) -> Size {
        let last = self.shape.size() as u16 - 1;
        let corner = self.origin(last, last);
        Size::new(
            corner.x + self.cell.width + self.frame * (1 + self.gap),
            corner.y + self.cell.height + self.frame,
        )
    }

    /// The columns and the rows that lines of the frame run along.
    pub fn lines(self) -> (Vec<u16>, Vec<u16>) {
        let (rows, cols) = self.box_size();
        let size = self.shape.size() as u16;
        let edges = |pitch: u16| {
            (0..=size).step_by(pitch.into()).filter(move |&at| self.frame == 1 || at > 0 && at < size)
        };
        (
            edges(cols).map(|col| self.origin(0, col).x - 1 - self.gap).collect(),
            edges(rows).map(|row| self.origin(row, 0).y - 1).collect(),
        )
    }

    /// Where the digit stands in its cell.
    pub fn middle(self) -> Point {
        Point::new(self.cell.width / 2, (self.cell.height - 1) / 2)
    }

    /// Where a note stands in its cell, if notes show at this scale.
    pub fn note_slot(self, digit: Digit) -> Option<Point> {
        let index = digit.index() as u16;
        match self.scale {
            Scale::Compact | Scale::Normal => None,
            Scale::Notes => {
                let slot = index + u16::from(index >= self.middle().x);
                Some(Point::new(slot % self.cell.width, slot / self.cell.width))
            }
            Scale::Keypad => {
                Some(Point::new(1 + 2 * (index % (self.cell.width / 2)), index / (self.cell.width / 2)))
            }
        }
    }

    pub fn shows_notes(self) -> bool {
        matches!(self.scale, Scale::Notes | Scale::Keypad)
    }
}

pub(super) struct Geometry {
    pub metrics: Metrics,
    /// The part of the window that shows the board.
    pub viewport: Rect,
    pub scroll: Point,
    /// `None` when the title has to share the board's top line.
    pub title: Option<Rect>,
    /// Beside the board, or under it in a narrow window.
    pub status: Rect,
    pub status_is_panel: bool,
    /// From under the board down to the footer.
    pub message: Rect,
}

impl Geometry {
    /// `None` if the window is too small to play in.
    pub fn of(app: &App) -> Option<Geometry> {
        let window = app.size;
        if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
            return None;
        }
        let shape = app.game.position().shape();
        let scales: &[Scale] = match app.config.zoom {
            Zoom::Auto => &[Scale::Keypad, Scale::Notes, Scale::Normal, Scale::Compact],
            Zoom::Notes if shape.size() > 12 => &[Scale::Keypad],
            Zoom::Notes => &[Scale::Keypad, Scale::Notes],
            Zoom::Normal => &[Scale::Normal],
            Zoom::Compact => &[Scale::Compact],
        };
        // A keypad of fewer than seven notes would put the digit off centre.
        let mut options = scales
            .iter()
            .filter(|&&scale| scale != Scale::Keypad || shape.size() > 6)
            .map(|&scale| Geometry::at(Metrics::new(shape, scale), window));
        let geometry = options.clone().find(Geometry::fits).or_else(|| options.next_back())?;
        Some(Geometry { scroll: geometry.clamp(app.tools.scroll), ..geometry })
    }

    fn at(metrics: Metrics, window: Size) -> Geometry {
        let board = metrics.size();
        let status_is_panel = window.height >= 14
            && (board.width + PANEL_WIDTH <= window.width
                || board.width > window.width && window.width >= 70);
        let (panel_width, status_rows) =
            if status_is_panel { (PANEL_WIDTH, 0) } else { (0, if window.width < 72 { 2 } else { 1 }) };
        let room = window.height - BOTTOM_ROWS - status_rows;
        let title_rows = match room.checked_sub(board.height) {
            Some(0) if metrics.frame == 1 => 0,
            Some(4..) => 2,
            _ => 1,
        };
        let size =
            Size::new(board.width.min(window.width - panel_width), board.height.min(room - title_rows));
        let x = ((window.width - size.width) / 2)
            .min((window.width - panel_width - size.width).saturating_sub(2 * u16::from(status_is_panel)));
        let y = (room - title_rows - size.height) / 2 + title_rows;
        let viewport = Rect::from((Point::new(x, y), size));
        let status = match status_is_panel {
            true => {
                let left = (viewport.right() + 3).min(window.width - PANEL_WIDTH + 1);
                let top = (y + metrics.frame).min(room.saturating_sub(12).max(1));
                Rect::new(left, top, PANEL_WIDTH - 1, room - top)
            }
            false => Rect::new(0, viewport.bottom(), window.width, status_rows),
        };
        let below = if status_is_panel {
            viewport.bottom().max(status.y + status.height.min(12))
        } else {
            status.bottom()
        };
        let message = Rect::new(0, below, window.width, window.height - 1 - below);
        let title = (title_rows > 0).then(|| Rect::new(x, y - title_rows, size.width, 1));
        Geometry { metrics, viewport, scroll: Point::ORIGIN, title, status, status_is_panel, message }
    }

    pub fn fits(&self) -> bool {
        self.viewport.as_size() == self.metrics.size()
    }

    /// The furthest that the board can be scrolled.
    pub fn most_scroll(&self) -> Point {
        let board = self.metrics.size();
        Point::new(board.width - self.viewport.width, board.height - self.viewport.height)
    }

    fn clamp(&self, scroll: Point) -> Point {
        let most = self.most_scroll();
        Point::new(scroll.x.min(most.x), scroll.y.min(most.y))
    }

    /// The least scrolling that shows a cell, with a little around it where there is room.
    pub fn scroll_to(&self, cell: Coord) -> Point {
        let area = self.metrics.area(cell);
        let follow = |scroll: u16, start: u16, length: u16, room: u16, margin: u16| {
            let margin = margin.min(room.saturating_sub(length) / 2);
            scroll.max((start + length + margin).saturating_sub(room)).min(start.saturating_sub(margin))
        };
        let x = follow(self.scroll.x, area.x, area.width, self.viewport.width, 4);
        self.clamp(Point::new(x, follow(self.scroll.y, area.y, area.height, self.viewport.height, 2)))
    }

    /// Where a point of the board is in the window, unless it is scrolled out of view.
    pub fn project(&self, x: u16, y: u16) -> Option<Point> {
        let point = Point::new(
            self.viewport.x + x.checked_sub(self.scroll.x)?,
            self.viewport.y + y.checked_sub(self.scroll.y)?,
        );
        self.viewport.contains(point).then_some(point)
    }

    pub fn cell_at(&self, point: Point) -> Option<Coord> {
        let point = Some(point).filter(|&point| self.viewport.contains(point))?;
        let on_board =
            Point::new(point.x - self.viewport.x + self.scroll.x, point.y - self.viewport.y + self.scroll.y);
        // The gap after a cell counts as the cell, so that a drag has no holes.
        let holds = |area: Rect| Rect { width: area.width + self.metrics.gap, ..area }.contains(on_board);
        self.metrics.shape.coords().find(|&cell| holds(self.metrics.area(cell)))
    }
}

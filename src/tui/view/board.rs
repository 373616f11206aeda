//! The cells of the board, and what parts them from each other.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position as Point, Rect};
use ratatui::text::Line;

use super::cell::{Content, Contents, Edges, Figure, Fitter, Tile};
use super::text::{self, put, styled};
use super::variant::{self, Item, Layer, Sheet, Tints};
use super::{Scene, frame};
use crate::config::{Lines, Role};
use crate::core::Coord;
use crate::tui::geometry::{Geometry, Scale};
use crate::tui::styles::Layers;

pub(super) fn draw(scene: &Scene, buffer: &mut Buffer) {
    if scene.is_paused() {
        return draw_paused(scene, buffer);
    }
    let (app, metrics, items) = (scene.app, scene.geometry.metrics, Item::all(scene));
    let tints = Tints::of(scene, &items);
    let contents = Contents::of(scene, &tints);
    let fitter = Fitter { metrics, digits: app.ui.config.digits, is_shaded: app.ui.styles.is_shaded() };
    if metrics.is_spaced {
        let sheet = variant::draw(scene, &items, &tints);
        sheet.show(&app.ui.styles, buffer);
        draw_spaced_cells(scene, &contents, fitter, &sheet, buffer);
    } else {
        draw_cells(scene, &contents, fitter, buffer);
        frame::draw_lines(scene, buffer);
    }
    frame::draw_arrows(scene, buffer);
    if metrics.scale != Scale::Compact {
        frame::draw_numbers(scene, buffer);
    }
}

fn draw_spaced_cells(scene: &Scene, contents: &Contents, fitter: Fitter, sheet: &Sheet, buffer: &mut Buffer) {
    let Scene { app, geometry, .. } = scene;
    for cell in scene.position.shape().coords().filter(|&cell| geometry.is_in_view(cell)) {
        let (area, content) = (geometry.area(cell), contents.at(cell));
        let has_brackets =
            area.positions().any(|at| sheet.glyph(at).is_some_and(|it| it.layer >= Layer::Bracket));
        let mut tile =
            if has_brackets { fitter.fit_within_sides(&content) } else { fitter.fit(&content, false) };
        add_rules(sheet, area, &content, has_brackets, &mut tile);
        // Inside a cage's tint, or with no shades, nothing else shows where an empty cell is.
        if content.is_blank() && !tile.is_taken(fitter.middle()) {
            tile.set(fitter.middle(), '.', content.dot().into());
        }
        tile.draw(&content, Edges::default(), area.as_position(), &app.ui.styles, buffer);
    }
}

/// The rules get what a cell's contents leave free. A line stops at a figure and short of a digit, and keeps
/// out of the notes.
fn add_rules(sheet: &Sheet, area: Rect, content: &Content, has_brackets: bool, tile: &mut Tile) {
    let own = tile.clone();
    for place in area.positions() {
        let at = Point::new(place.x - area.x, place.y - area.y);
        let Some(glyph) = sheet.glyph(place).filter(|_| !own.is_taken(at)) else { continue };
        let has_room = match &content.figure {
            _ if glyph.layer > Layer::Head => true,
            _ if has_brackets && at.y == (area.height - 1) / 2 => false,
            Figure::Digit(_) => {
                [at.x.wrapping_sub(1), at.x + 1].iter().all(|&x| !own.is_taken(Point { x, ..at }))
            }
            Figure::Notes(notes) => notes.is_empty() || at.x == 0 || at.x + 1 == area.width,
        };
        if has_room {
            tile.set(at, glyph.symbol, glyph.style);
        }
    }
}

fn draw_cells(scene: &Scene, contents: &Contents, fitter: Fitter, buffer: &mut Buffer) {
    let Scene { app, geometry: geometry @ Geometry { metrics, rows, columns, .. }, .. } = scene;
    let row = |row: usize| columns.in_view().map(|col| contents.at(Coord::at(row, col))).collect();
    let shown: Vec<Vec<Content>> = rows.in_view().map(row).collect();
    let content_at = |row: usize, col: usize| shown.get(row - rows.first)?.get(col - columns.first);
    let (upright, level) = match app.ui.config.lines {
        Lines::Ascii => (':', '-'),
        Lines::Unicode => ('┊', '┈'),
    };
    for (row, contents) in rows.in_view().zip(&shown) {
        for (col, content) in columns.in_view().zip(contents) {
            let area = geometry.area(Coord::at(row, col));
            // A cell of one row has a dot or a digit in its middle, and needs no edge.
            let left = (metrics.shows_notes() && !columns.starts_box(col) && col > columns.first)
                .then(|| content_at(row, col - 1))
                .flatten();
            let below =
                content_at(row + 1, col).filter(|_| metrics.shows_notes() && !rows.starts_box(row + 1));
            let runs_into = |other: &Content| app.ui.styles.look_alike(content.background, other.background);
            let edges = Edges {
                left: left.is_some_and(|left| columns.axis.gap == 0 && runs_into(left)).then_some(upright),
                bottom: below.is_some_and(|below| rows.axis.gap == 0 && runs_into(below)),
            };
            let is_in_frame = col == columns.first && columns.axis.ruler == 0;
            fitter.fit(content, is_in_frame).draw(content, edges, area.as_position(), &app.ui.styles, buffer);
            let style = |other: &Content| {
                app.ui.styles.of(if content.is_peer && other.is_peer { Role::PeerDot } else { Role::Edge })
            };
            if let Some(left) = left.filter(|_| columns.axis.gap > 0) {
                area.rows().for_each(|line| put(buffer, (area.x - 1, line.y), upright, style(left)));
            }
            if let Some(below) = below.filter(|_| rows.axis.gap > 0) {
                // Every other column, so that it is lighter than a line of the frame.
                let places = area.columns().skip(1).step_by(2);
                places.for_each(|place| put(buffer, (place.x, area.bottom()), level, style(below)));
            }
        }
    }
}

/// The board is hidden, since the clock has stopped.
fn draw_paused(Scene { app, geometry, .. }: &Scene, buffer: &mut Buffer) {
    let area: Rect = geometry.board();
    let shade = Layers::from(Role::Shade);
    text::clear(app, shade, area.inner(Margin::new(1, 1)), buffer);
    let middle = Rect { width: area.width.max(6), ..area.centered_vertically(Constraint::Length(1)) };
    text::lines([Line::from(styled(app, shade.with(Role::Title), "Paused")).centered()], middle, buffer);
}

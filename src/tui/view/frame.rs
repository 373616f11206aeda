//! The lines around the boxes, and the numbers of the rows and columns.

use ratatui::buffer::Buffer;

use super::Scene;
use super::text::put;
use crate::config::{Lines, Role};
use crate::core::{Coord, House};
use crate::tui::geometry::{Geometry, Track};
use crate::tui::styles::Layers;

/// Which of a track's lines one is: 0 for the board's first, 2 for its last, and 1 for any between.
fn side(track: Track, index: usize) -> usize {
    usize::from(index > 0) + usize::from(index == track.axis.count)
}

/// The arrow for a line past which the board goes on, out of view.
fn arrow(track: Track, index: usize, [before, after]: [char; 2]) -> Option<char> {
    let at_start = (index == track.first && track.has_more_before()).then_some(before);
    at_start.or((index == track.in_view().end && track.has_more_after()).then_some(after))
}

/// Where the numbers have no room of their own they take the frame's, and the frame takes the
/// first column of the cells. That is blank unless a cell has nine notes.
fn inset(columns: Track) -> u16 {
    u16::from(columns.axis.is_framed && columns.axis.ruler == 0)
}

fn upright_at(columns: Track, col: usize) -> u16 {
    columns.line_before(col) + if col == columns.first { inset(columns) } else { 0 }
}

pub(super) fn draw_lines(Scene { app, geometry, .. }: &Scene, buffer: &mut Buffer) {
    let Geometry { rows, columns, .. } = *geometry;
    let style = app.ui.styles.of(Role::Frame);
    let (level, upright, crossings) = match app.ui.config.lines {
        Lines::Ascii => ('-', '|', [['+'; 3]; 3]),
        Lines::Unicode => ('─', '│', [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']]),
    };
    // Where the view cuts through a box there is no line, which would look like the box's end.
    for row in rows.lines().filter(|&row| rows.starts_box(row)) {
        let places = columns.span().skip(inset(columns).into());
        places.for_each(|x| put(buffer, (x, rows.line_before(row)), level, style));
    }
    for col in columns.lines() {
        let x = upright_at(columns, col);
        for y in rows.span().filter(|_| columns.starts_box(col)) {
            if buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
                put(buffer, (x, y), upright, style);
            }
        }
        for row in rows.lines() {
            put(buffer, (x, rows.line_before(row)), crossings[side(rows, row)][side(columns, col)], style);
        }
    }
}

pub(super) fn draw_arrows(Scene { app, geometry, .. }: &Scene, buffer: &mut Buffer) {
    let Geometry { rows, columns, .. } = *geometry;
    for (row, col) in rows.lines().flat_map(|row| columns.lines().map(move |col| (row, col))) {
        if let Some(arrow) = arrow(rows, row, ['^', 'v']).or(arrow(columns, col, ['<', '>'])) {
            put(
                buffer,
                (upright_at(columns, col), rows.line_before(row)),
                arrow,
                app.ui.styles.of(Role::Key),
            );
        }
    }
}

pub(super) fn draw_numbers(scene: &Scene, buffer: &mut Buffer) {
    let Scene { app, geometry: Geometry { rows, columns, .. }, position, .. } = scene;
    let slide = app.tour().map(|tour| &tour.slide);
    let named: Vec<Coord> = slide.map(|slide| slide.named_cells(position.shape())).unwrap_or_default();
    let houses = || slide.into_iter().flat_map(|slide| slide.sketch.houses.iter().chain(&slide.sketch.cover));
    let role = |house: House| {
        let holds = |cell: &Coord| house.contains(position.shape(), *cell);
        if named.iter().any(holds) || houses().any(|named| *named == house) {
            Role::Named
        } else if scene.cursor().as_ref().is_some_and(holds) {
            Role::Cursor
        } else {
            Role::Number
        }
    };
    let mut write = |(x, y): (u16, u16), text: &str, role: Role| {
        let layers = Layers::from(role).with((role == Role::Cursor).then_some(Role::Title));
        (x..).zip(text.chars()).for_each(|(x, symbol)| put(buffer, (x, y), symbol, app.ui.styles.of(layers)));
    };
    // Beside clues outside the grid, a bare number would pass for one more.
    let letter = |track: &Track, letter| if track.axis.margins[0].depth > 0 { letter } else { "" };
    for row in rows.in_view() {
        let number = format!("{}{}", letter(columns, "r"), row + 1);
        let width = usize::from(columns.axis.ruler.max(1));
        let y = rows.at(row) + (rows.axis.cell - 1) / 2;
        write((columns.start, y), &format!("{number:>width$}"), role(House::Row(row)));
    }
    for col in columns.in_view() {
        let (number, role) = (format!("{}{}", letter(rows, "c"), col + 1), role(House::Column(col)));
        let (x, y, cell) = (columns.at(col), rows.line_before(rows.first), columns.axis.cell);
        let length = number.len() as u16;
        if scene.geometry.metrics.is_spaced {
            write((x + (cell - length) / 2, rows.start), &number, role);
        } else if rows.axis.ruler > 0 {
            let (tens, units) = number.split_at(number.len() - 1);
            write((x + 1, y - 1), tens, role);
            write((x + 1, y), units, role);
        } else if role != Role::Number && cell >= length + 2 {
            write((x + (cell - 1) / 2 - 1, y), &format!(" {number} "), role);
        } else {
            write((x + if cell < 4 { 1 } else { (cell - 1) / 2 }, y), &number, role);
        }
    }
}

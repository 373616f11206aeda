//! The frame of the board, and its cells within it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::text::{self, styled};
use super::{Scene, cell};
use crate::config::{Lines, Role};
use crate::tui::geometry::{Geometry, Scale};
use crate::tui::screen::Screen;

/// Puts a character at a point of the board, if that is in view.
pub(super) fn put(geometry: &Geometry, buffer: &mut Buffer, (x, y): (u16, u16), symbol: char, style: Style) {
    if let Some(cell) = geometry.project(x, y).and_then(|point| buffer.cell_mut(point)) {
        cell.reset();
        cell.set_char(symbol).set_style(style);
    }
}

pub(super) fn draw(scene: &Scene, buffer: &mut Buffer) {
    let Scene { app, geometry, .. } = scene;
    if matches!(app.screen, Screen::Paused) {
        let middle: Rect = geometry.viewport.centered_vertically(Constraint::Length(1));
        return text::lines([Line::from(styled(app, Role::Title, "Paused")).centered()], middle, buffer);
    }
    draw_frame(scene, buffer);
    let painter = cell::Painter::new(scene);
    app.game.position().shape().coords().for_each(|cell| painter.draw(cell, buffer));
}

fn draw_frame(Scene { app, geometry, .. }: &Scene, buffer: &mut Buffer) {
    let style = app.config.theme.style(Role::Frame);
    let size = geometry.metrics.size();
    let (columns, rows) = geometry.metrics.lines();
    let (across, down, crossings) = match app.config.lines {
        Lines::Ascii => ('-', '|', [['+'; 3]; 3]),
        Lines::Unicode => ('─', '│', [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']]),
    };
    let framed = geometry.metrics.scale != Scale::Compact;
    let side =
        |at: u16, length: u16| if !framed { 1 } else { usize::from(at > 0) + usize::from(at + 1 == length) };
    for y in 0..size.height {
        let on_line = rows.contains(&y);
        if on_line {
            (0..size.width).for_each(|x| put(geometry, buffer, (x, y), across, style));
        }
        for &x in &columns {
            let symbol = if on_line { crossings[side(y, size.height)][side(x, size.width)] } else { down };
            put(geometry, buffer, (x, y), symbol, style);
        }
    }
}

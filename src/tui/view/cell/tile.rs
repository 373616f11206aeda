//! The characters of one cell, before they go to the window.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::content::Content;
use crate::config::Role;
use crate::tui::styles::{Layers, Styles};
use crate::tui::view::text::put;

/// The sides on which a cell has to draw its own edge, since no shade, gap or line parts it from the next.
#[derive(Clone, Copy, Default)]
pub(in crate::tui::view) struct Edges {
    /// The character for its left side.
    pub left: Option<char>,
    /// Drawn as an underline, which takes no room.
    pub bottom: bool,
}

#[derive(Clone)]
pub(in crate::tui::view) struct Tile {
    pub size: Size,
    characters: Vec<Option<(char, Layers)>>,
}

impl Tile {
    pub fn new(size: Size) -> Tile {
        Tile { size, characters: vec![None; usize::from(size.width * size.height)] }
    }

    /// The same, with a blank column on either side.
    pub fn widened(&self) -> Tile {
        let rows = self.characters.chunks(self.size.width.into());
        Tile {
            size: Size::new(self.size.width + 2, self.size.height),
            characters: rows.flat_map(|row| [&[None], row, &[None]].concat()).collect(),
        }
    }

    fn index(&self, at: Point) -> Option<usize> {
        (at.x < self.size.width && at.y < self.size.height)
            .then(|| usize::from(at.y * self.size.width + at.x))
    }

    /// What falls outside the cell is left out.
    pub fn set(&mut self, at: Point, symbol: char, layers: Layers) {
        if let Some(index) = self.index(at) {
            self.characters[index] = Some((symbol, layers));
        }
    }

    pub fn is_taken(&self, at: Point) -> bool {
        self.index(at).is_some_and(|index| self.characters[index].is_some())
    }

    pub fn draw(&self, content: &Content, edges: Edges, corner: Point, styles: &Styles, buffer: &mut Buffer) {
        let edge = Layers::from(if content.is_peer { Role::PeerDot } else { Role::Edge });
        let is_reversed = |style: Style| style.add_modifier.contains(Modifier::REVERSED);
        let blank = styles.of(content.background);
        for (at, character) in Rect::from((Point::ORIGIN, self.size)).positions().zip(&self.characters) {
            let is_cursor = content.has_cursor_at_sides
                && (at.x == 0 || at.x + 1 == self.size.width && self.size.width > 2);
            let is_floor = edges.bottom && at.y + 1 == self.size.height;
            let (symbol, own) = match (character, edges.left) {
                (Some(character), _) => *character,
                (None, Some(symbol)) if at.x == 0 => (symbol, edge),
                (None, _) => (' ', if is_floor { edge } else { Layers::NONE }),
            };
            let style = match own {
                // A cell of one character is all side, so an underline says that more lies beneath.
                _ if is_cursor && self.size.width == 1 => styles.of(own.with(Role::Cursor)).underlined(),
                _ if is_cursor => styles.of(own.with(Role::Cursor)),
                Layers::NONE => blank,
                // A mark in reverse video would vanish in a cell that is reversed too.
                _ if is_reversed(blank) && is_reversed(styles.of(own)) => {
                    styles.of(own.over(content.background)).not_reversed()
                }
                _ => styles.of(own.over(content.background)),
            };
            let at = Point::new(corner.x + at.x, corner.y + at.y);
            put(buffer, at, symbol, if is_floor { style.underlined() } else { style });
        }
    }
}

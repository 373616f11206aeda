//! How one cell looks. Every state has a cue that is not a colour.

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};

use super::Scene;
use super::board::put;
use crate::config::Role;
use crate::core::{Coord, Diagonal, DiagonalRule, Digit, House};
use crate::game::{Position, Square};
use crate::tui::app::{App, Overlay};
use crate::tui::geometry::{Geometry, Scale};

pub(super) struct Painter<'a> {
    app: &'a App,
    geometry: &'a Geometry,
    position: &'a Position,
    in_conflict: Vec<bool>,
    /// The diagonals that the rule uses, and whether each is ruled out.
    diagonals: Vec<(Diagonal, bool)>,
    cursor_digit: Option<Digit>,
}

impl<'a> Painter<'a> {
    pub fn new(Scene { app, geometry, conflicts }: &'a Scene) -> Painter<'a> {
        let position = app.game.position();
        let (board, shape) = (position.board(), position.shape());
        let mut in_conflict = vec![false; shape.cell_count()];
        conflicts
            .iter()
            .flat_map(|conflict| conflict.cells())
            .for_each(|&cell| in_conflict[shape.index_of(cell)] = true);
        let used = Diagonal::BOTH.into_iter().filter(|_| board.diagonal() != DiagonalRule::Off);
        let diagonals = used.map(|diagonal| (diagonal, position.is_ruled_out(diagonal))).collect();
        let cursor_digit = board
            .get(app.tools.cursor)
            .filter(|_| app.config.assists.same_digit && app.tools.focus.is_none());
        Painter { app, geometry, position, in_conflict, diagonals, cursor_digit }
    }

    fn style(&self, role: Role) -> Style {
        self.app.config.theme.style(role)
    }

    pub fn draw(&self, cell: Coord, buffer: &mut Buffer) {
        let metrics = self.geometry.metrics;
        let (area, middle) = (metrics.area(cell), metrics.middle());
        let square = self.position.square(cell);
        let (under, over) = self.layers(cell, square);
        let mut write = |x: u16, y: u16, symbol: char, style: Style| {
            put(self.geometry, buffer, (area.x + x, area.y + y), symbol, under.patch(style).patch(over));
        };
        (0..area.height).for_each(|y| (0..area.width).for_each(|x| write(x, y, ' ', Style::new())));
        let roomy = metrics.scale != Scale::Compact;
        let diagonal = self.diagonal_mark(cell);
        let paint_letter = square
            .colour
            .filter(|_| over.bg.is_none() && roomy)
            .map(|colour| (char::from(b'a' + colour.number() - 1), Style::new()));
        if let Some(digit) = square.digit {
            let (style, cue) = self.digit_look(cell, square, diagonal.filter(|_| !roomy));
            write(middle.x, middle.y, self.app.symbol(digit), style);
            if let Some((symbol, style)) = paint_letter.or(diagonal).filter(|_| roomy) {
                write(middle.x - 1, middle.y, symbol, style);
            }
            if let Some((symbol, style)) = cue.filter(|_| roomy) {
                write(middle.x + 1, middle.y, symbol, style);
            }
            return;
        }
        let open_to_focus =
            self.app.tools.focus.filter(|&digit| self.position.candidates(cell).contains(digit));
        let dot = match (open_to_focus, diagonal) {
            (Some(_), _) if !metrics.shows_notes() || square.notes.is_empty() => {
                (if roomy { '+' } else { '.' }, self.style(Role::Good))
            }
            (_, Some((symbol, style))) => (if roomy { symbol } else { '.' }, style),
            _ => ('.', self.style(if self.is_peer(cell) { Role::PeerDot } else { Role::Empty })),
        };
        let (symbol, style) = paint_letter.unwrap_or(dot);
        write(middle.x, middle.y, symbol, style);
        for digit in square.notes {
            let style = if self.app.tools.focus == Some(digit) {
                self.style(Role::Focus)
            } else {
                self.style(Role::Note)
            };
            match metrics.note_slot(digit) {
                Some(slot) => {
                    write(slot.x, slot.y, self.app.symbol(digit), style);
                    // Only a digit stands alone in the middle, so a note there gets company.
                    if slot == middle && square.notes.len() == 1 {
                        [slot.x - 1, slot.x + 1].into_iter().for_each(|x| write(x, slot.y, '.', style));
                    }
                    if slot == middle && symbol != '.' {
                        write(0, slot.y, symbol, dot.1);
                    }
                }
                None if roomy => write(middle.x + 1, middle.y, '\'', self.style(Role::Note)),
                None => write(middle.x, middle.y, symbol, self.style(Role::Noted)),
            }
        }
    }

    /// The styles of the whole cell that lie under its text's own, and over it.
    fn layers(&self, cell: Coord, square: Square) -> (Style, Style) {
        let tools = &self.app.tools;
        let under = if self.is_peer(cell) { self.style(Role::Peer) } else { Style::new() };
        let mut over = Style::new();
        if let Some(colour) = square.colour {
            over = self.style(Role::COLOURS[usize::from(colour.number() - 1)]);
        }
        if cell == tools.cursor {
            // Dim text in reverse video would leave a hole in the cursor.
            over = over.patch(self.style(Role::Cursor)).remove_modifier(Modifier::DIM);
        } else if tools.selection.contains(&cell) {
            over = over.remove_modifier(Modifier::DIM).patch(self.style(Role::Selection));
        }
        (under, over)
    }

    /// A digit's style, and the sign to put after it.
    fn digit_look(
        &self,
        cell: Coord,
        square: Square,
        diagonal: Option<(char, Style)>,
    ) -> (Style, Option<(char, Style)>) {
        let own = self.style(if square.given { Role::Given } else { Role::Entry });
        let mut style = diagonal.map_or(own, |(_, diagonal)| diagonal.patch(own));
        if square.digit == self.app.tools.focus {
            style = style.patch(self.style(Role::Focus));
        } else if square.digit == self.cursor_digit && cell != self.app.tools.cursor {
            style = style.patch(self.style(Role::SameDigit));
        }
        let is_wrong = matches!(&self.app.overlay, Overlay::Wrong(cells) if cells.contains(&cell));
        let fault = match (is_wrong, self.in_conflict[self.position.shape().index_of(cell)]) {
            (true, _) => Some(('?', self.style(Role::Wrong))),
            (_, true) => Some(('!', self.style(Role::Conflict))),
            _ => None,
        };
        (fault.map_or(style, |(_, fault)| style.patch(fault)), fault)
    }

    fn is_peer(&self, cell: Coord) -> bool {
        let (shape, cursor) = (self.position.shape(), self.app.tools.cursor);
        let same_box = shape.box_of(cell).is_some() && shape.box_of(cell) == shape.box_of(cursor);
        self.app.config.assists.peers
            && cell != cursor
            && (cell.row() == cursor.row() || cell.col() == cursor.col() || same_box)
    }

    fn diagonal_mark(&self, cell: Coord) -> Option<(char, Style)> {
        let through = || {
            self.diagonals
                .iter()
                .filter(|(diagonal, _)| House::Diagonal(*diagonal).contains(self.position.shape(), cell))
        };
        let mut open = through().filter(|(_, ruled_out)| !ruled_out);
        let symbol = match (open.next(), open.next()) {
            (Some(_), Some(_)) => 'x',
            (Some((Diagonal::Main, _)), None) => '\\',
            (Some(_), None) => '/',
            (None, _) => return through().next().map(|_| ('~', self.style(Role::RuledOut))),
        };
        Some((symbol, self.style(Role::Diagonal)))
    }
}

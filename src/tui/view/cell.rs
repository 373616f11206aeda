//! How one cell looks. Every state has a cue that is not a colour.

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};

use super::Scene;
use super::board::put;
use crate::config::Role;
use crate::core::{Coord, Diagonal, DiagonalRule, Digit, DigitSet, House};
use crate::game::{Position, Square};
use crate::tui::app::{App, Overlay};
use crate::tui::geometry::{Geometry, Scale};
use crate::tui::screen::Screen;
use crate::tui::tour::Sketch;

pub(super) struct Painter<'a> {
    app: &'a App,
    geometry: &'a Geometry,
    position: &'a Position,
    in_conflict: Vec<bool>,
    /// The diagonals that the rule uses, and whether each is ruled out.
    diagonals: Vec<(Diagonal, bool)>,
    cursor_digit: Option<Digit>,
    sketch: Option<&'a Sketch>,
    /// For each cell, while there is a sketch: the digits that it marks there.
    marks: Vec<Vec<(Digit, Role)>>,
}

impl<'a> Painter<'a> {
    pub fn new(&Scene { app, ref geometry, ref conflicts, position, sketch }: &'a Scene) -> Painter<'a> {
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
            .filter(|_| app.config.assists.same_digit && app.tools.focus.is_none() && sketch.is_none());
        let mut marks = vec![Vec::new(); sketch.map_or(0, |_| shape.cell_count())];
        for (mark, role) in sketch.iter().flat_map(|sketch| &sketch.marks) {
            marks[mark.cell].push((mark.digit, *role));
        }
        Painter { app, geometry, position, in_conflict, diagonals, cursor_digit, sketch, marks }
    }

    fn style(&self, role: Role) -> Style {
        self.app.config.theme.style(role)
    }

    /// What the sketch marks in a cell, the most important last.
    fn marks(&self, cell: Coord) -> &[(Digit, Role)] {
        self.marks.get(self.position.shape().index_of(cell)).map_or(&[], Vec::as_slice)
    }

    fn mark_on(&self, cell: Coord, digit: Digit) -> Option<Role> {
        self.marks(cell).iter().rfind(|&&(marked, _)| marked == digit).map(|&(_, role)| role)
    }

    fn is_looked_at(&self, cell: Coord) -> bool {
        self.sketch.is_some_and(|sketch| {
            sketch.houses.iter().any(|house| house.contains(self.position.shape(), cell))
        })
    }

    /// Whether the symmetry that is being set calls for a clue here.
    fn lacks_clue(&self, cell: Coord) -> bool {
        let has_clue = |partner: Coord| self.position.square(partner).given;
        self.app
            .tools
            .symmetry
            .is_some_and(|symmetry| symmetry.orbit(self.position.shape(), cell).any(has_clue))
    }

    fn sketched_notes(&self, cell: Coord) -> Option<DigitSet> {
        let index = self.position.shape().index_of(cell);
        self.sketch?.notes.iter().find(|&&(at, _)| at == index).map(|&(_, notes)| notes)
    }

    /// The square, with the sketch's notes in place of the player's.
    fn square(&self, cell: Coord) -> Square {
        let square = self.position.square(cell);
        let marked: DigitSet = self.marks(cell).iter().map(|&(digit, _)| digit).collect();
        Square { notes: self.sketched_notes(cell).unwrap_or(square.notes) | marked, ..square }
    }

    pub fn draw(&self, cell: Coord, buffer: &mut Buffer) {
        let metrics = self.geometry.metrics;
        let (area, middle) = (metrics.area(cell), metrics.middle());
        let square = self.square(cell);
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
            _ if self.is_looked_at(cell) || self.lacks_clue(cell) => ('*', self.style(Role::Look)),
            (_, Some((symbol, style))) => (if roomy { symbol } else { '.' }, style),
            _ => ('.', self.style(if self.is_peer(cell) { Role::PeerDot } else { Role::Empty })),
        };
        let (symbol, style) = paint_letter.unwrap_or(dot);
        write(middle.x, middle.y, symbol, style);
        let stands_alone = |(_, role): &&(Digit, Role)| {
            !metrics.shows_notes()
                || matches!(role, Role::Placed | Role::Forced) && self.sketched_notes(cell).is_none()
        };
        if let Some(&(digit, role)) = self.marks(cell).last().filter(stands_alone) {
            // The candidate that matters most stands for them all.
            let signs = match role {
                Role::Removed => ['-', ' '],
                Role::Placed | Role::Forced => ['=', ' '],
                Role::Accent => ['<', '>'],
                _ => ['(', ')'],
            };
            // One of several equals, shown alone, would read as the cell's digit.
            let has_equals =
                self.marks(cell).iter().any(|&(other, its_role)| other != digit && its_role == role);
            write(
                middle.x,
                middle.y,
                if has_equals { '*' } else { self.app.symbol(digit) },
                self.style(role),
            );
            if roomy {
                write(middle.x - 1, middle.y, signs[0], Style::new());
                write(middle.x + 1, middle.y, signs[1], Style::new());
            }
            return;
        }
        for digit in square.notes {
            let own = if self.app.tools.focus == Some(digit) { Role::Focus } else { Role::Note };
            let mut style = self.style(self.mark_on(cell, digit).unwrap_or(own));
            // Under reverse video a note's own colour would become a patch of background.
            style.fg.take_if(|_| own == Role::Note && over.add_modifier.contains(Modifier::REVERSED));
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
        if self.app.tour().is_some() && !self.marks(cell).is_empty()
            || matches!(self.app.screen, Screen::Tour(_))
        {
            // Reverse video would hide what the marks mean, so the cursor is only underlined.
            let is_cursor = cell == tools.cursor && !matches!(self.app.screen, Screen::Tour(_));
            return (if is_cursor { Style::new().underlined() } else { under }, Style::new());
        } else if cell == tools.cursor {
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
        let entry = if square.tentative { Role::Tentative } else { Role::Entry };
        let own = self.style(if square.given { Role::Given } else { entry });
        let mut style = diagonal.map_or(own, |(_, diagonal)| diagonal.patch(own));
        if let Some(role) = square.digit.and_then(|digit| self.mark_on(cell, digit)) {
            style = style.patch(self.style(role));
        } else if self.is_looked_at(cell) {
            style = self.style(Role::Look).remove_modifier(Modifier::BOLD).patch(Style { fg: None, ..style });
        } else if square.digit == self.app.tools.focus {
            style = style.patch(self.style(Role::Focus));
        } else if square.digit == self.cursor_digit && cell != self.app.tools.cursor {
            style = style.patch(self.style(Role::SameDigit));
        }
        let is_wrong = matches!(&self.app.overlay, Overlay::Wrong(cells) if cells.contains(&cell))
            || square.digit.and_then(|digit| self.mark_on(cell, digit)) == Some(Role::Wrong);
        let fault = match (is_wrong, self.in_conflict[self.position.shape().index_of(cell)]) {
            (true, _) => Some(('?', self.style(Role::Wrong))),
            (_, true) => Some(('!', self.style(Role::Conflict))),
            _ => None,
        };
        (
            fault.map_or(style, |(_, fault)| style.patch(fault)),
            fault.or(square.tentative.then_some(('*', own))),
        )
    }

    fn is_peer(&self, cell: Coord) -> bool {
        let (shape, cursor) = (self.position.shape(), self.app.tools.cursor);
        let same_box = shape.box_of(cell).is_some() && shape.box_of(cell) == shape.box_of(cursor);
        self.app.config.assists.peers
            && self.sketch.is_none()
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

//! Reading the board aloud. Nothing here gives any of the answer away.

use std::fmt::Display;

use super::dialogue::Dialogue;
use crate::analysis::{StrongLink, bivalue_cells};
use crate::core::logic::{capital, list, list_some};
use crate::core::{Coord, Diagonal, Digit, DigitSet, House};
use crate::format::boxed::push_boxed;
use crate::format::text::counted;
use crate::game::{Colour, Square, format_time};

/// A longer list is no use to a listener.
pub(super) const MOST_NAMED: usize = 25;

pub(super) fn some_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list_some(items, MOST_NAMED)
}

impl Dialogue {
    pub(super) fn name_digits(&self, digits: DigitSet, last: &str) -> String {
        list(digits.iter().map(|digit| self.symbol(digit)), last)
    }

    pub(super) fn name_entries(&self, entries: &[(Coord, Digit)]) -> String {
        some_of(entries.iter().map(|&(cell, digit)| format!("{} in {cell}", self.symbol(digit))))
    }

    pub(super) fn read_cell(&mut self, cell: Coord) {
        let square = self.session.as_shown(self.position()).square(cell);
        let contents = match square.digit.map(|digit| self.symbol(digit)) {
            Some(symbol) if square.given => format!("{symbol}, a given"),
            Some(symbol) if square.tentative => format!("{symbol}, being tried"),
            Some(symbol) => symbol.to_string(),
            None if square.notes.is_empty() => "blank".to_owned(),
            None => format!("blank, noted {}", self.name_digits(square.notes, "and")),
        };
        let colour = square.colour.map(|colour| format!(", colour {}", colour.number()));
        let marks = if square.digit.is_none() { self.other_marks(square) } else { String::new() };
        self.say(format!("{cell} is {contents}{marks}{}.", colour.unwrap_or_default()));
    }

    /// The colours of a blank cell's notes, and its corner marks.
    fn other_marks(&self, square: Square) -> String {
        let named = |digits: DigitSet| (!digits.is_empty()).then(|| self.name_digits(digits, "and"));
        let coloured = |colour: Colour| {
            named(square.note_colours.digits_in(colour))
                .map(|digits| format!(", {digits} in colour {}", colour.number()))
        };
        let corners = named(square.corners).map(|digits| format!(", corner {digits}"));
        Colour::all().filter_map(coloured).chain(corners).collect()
    }

    pub(super) fn read_pairs(&mut self) {
        let position = self.position();
        let pair = |&cell: &Coord| format!("{cell} is {}", self.name_digits(position.candidates(cell), "or"));
        let pairs: Vec<String> = bivalue_cells(position).iter().map(pair).collect();
        self.say(match pairs.len() {
            0 => "No cell has exactly two candidates.".to_owned(),
            count => format!("{} with two candidates: {}.", counted(count, "cell"), pairs.join("; ")),
        });
    }

    pub(super) fn read_links(&mut self, digit: Digit) {
        let link = |StrongLink { house, ends: [one, other] }| format!("{one} or {other} in {house}");
        let links: Vec<String> = StrongLink::all(self.position(), digit).into_iter().map(link).collect();
        self.say(match links.len() {
            0 => format!("{} has no strong link.", self.symbol(digit)),
            count => {
                format!("{} has {}: {}.", self.symbol(digit), counted(count, "strong link"), links.join("; "))
            }
        });
    }

    pub(super) fn read_house(&mut self, house: House) {
        let board = self.position().board();
        let value = |cell| board.get(cell).map_or("blank".to_owned(), |digit| self.symbol(digit).to_string());
        let values: Vec<String> = board.house_cells(house).into_iter().map(value).collect();
        // A box is read with a longer pause between its rows.
        let run = match (house, board.shape().box_size()) {
            (House::Box(_), Some((_, columns))) => columns,
            _ => board.size(),
        };
        let runs: Vec<String> = values.chunks(run).map(|run| run.join(", ")).collect();
        self.say(format!("{}: {}.", capital(&house.to_string()), runs.join("; ")));
    }

    /// A region has no shape to go by, so each of its cells is named.
    pub(super) fn read_box(&mut self, number: usize) {
        let board = self.position().board();
        if board.shape().box_size().is_some() {
            return self.read_house(House::Box(number));
        }
        let named = |cell: Coord| match board.get(cell) {
            Some(digit) => format!("{cell} {}", self.symbol(digit)),
            None => format!("{cell} blank"),
        };
        let cells: Vec<String> = board.house_cells(House::Region(number)).into_iter().map(named).collect();
        self.say(match cells.is_empty() {
            true if self.has_regions() => "This board has no such region.".to_owned(),
            true => "This board has no boxes.".to_owned(),
            false => format!("Region {}: {}.", number + 1, cells.join(", ")),
        });
    }

    fn has_regions(&self) -> bool {
        !self.position().board().house_cells(House::Region(0)).is_empty()
    }

    pub(super) fn read_board(&mut self) {
        (0..self.position().shape().size()).for_each(|row| self.read_house(House::Row(row)));
    }

    pub(super) fn draw_grid(&mut self) {
        let board = self.position().board();
        let symbol = |cell| board.get(cell).map_or('.', |digit| self.symbol(digit)).into();
        let mut grid = String::new();
        push_boxed(board.shape(), symbol, &mut grid);
        self.say_all(grid.lines().map(str::to_owned));
    }

    pub(super) fn locate(&mut self, digit: Digit) {
        let (position, symbol) = (self.position(), self.symbol(digit));
        let cells = || position.shape().coords();
        let placed = some_of(cells().filter(|&cell| position.square(cell).digit == Some(digit)));
        let open = list(cells().filter(|&cell| position.candidates(cell).contains(digit)), "and");
        let placed = if placed.is_empty() { "not on the board".to_owned() } else { format!("in {placed}") };
        let open = if open.is_empty() { "no blank cell".to_owned() } else { open };
        let is_marked = |square: Square| square.digit.is_none() && square.corners.contains(digit);
        let marked = some_of(cells().filter(|&cell| is_marked(position.square(cell))));
        let marked = if marked.is_empty() { marked } else { format!(" Its corner marks are in {marked}.") };
        self.say(format!("{symbol} is {placed}. It can go in {open}.{marked}"));
    }

    pub(super) fn read_rule(&mut self) {
        let rule = self.position().board().diagonal();
        self.say(format!("Diagonal: {rule}. {}", rule.meaning()));
    }

    pub(super) fn read_diagonals(&mut self) {
        self.read_rule();
        for diagonal in Diagonal::BOTH {
            self.read_house(House::Diagonal(diagonal));
            if self.position().is_ruled_out(diagonal) {
                self.say("It is ruled out.");
            }
        }
    }

    /// The puzzle, its rules, and how far it has got.
    pub(super) fn read_status(&mut self) {
        let board = self.position().board();
        let size = board.size();
        let otherwise = if self.has_regions() { "jigsaw regions" } else { "no boxes" };
        let boxes = board.shape().box_size().map_or(otherwise.to_owned(), |(rows, columns)| {
            format!("boxes of {} by {}", counted(rows, "row"), counted(columns, "column"))
        });
        let [first, last] = [0, size - 1].map(|index| self.symbol(Digit::from_index(index)));
        let mut line = format!(
            "{}: {size} by {size}, {boxes}, values {first} to {last}. Diagonal: {}. {}.",
            self.game().start().title().unwrap_or("Untitled"),
            board.diagonal(),
            counted(board.empty_count(), "blank"),
        );
        if self.game().is_draft() {
            line += " Editing the givens.";
        } else if self.config.timer && self.game().has_moves() {
            line += &format!(" Time: {}.", format_time(self.session.time()));
        }
        let suppositions = self.game().suppositions();
        let tried: Vec<_> = suppositions.iter().rev().map(|&(_, cell, digit)| (cell, digit)).collect();
        if !tried.is_empty() {
            line += &format!(" Trying {}.", self.name_entries(&tried));
        }
        self.say(if self.game().is_assisted() { line + " Assisted." } else { line });
        // Forgetting what has been said of the position has it all said again.
        self.known = Default::default();
    }
}

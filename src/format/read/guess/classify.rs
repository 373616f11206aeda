//! Decides what each line is, by trying the surest forms first, and hands it to its reader.

use super::ascii::to_ascii;
use super::cells::PlacedCell;
use super::latex::Latex;
use super::pending::PendingRows;
use super::row::{LineKind, TextRow};
use super::triples::{self, Table};
use super::wrapped::{self, WrappedRow};
use super::{SURE_SIZE, objects, one_line, prose};
use crate::core::Shape;
use crate::format::error::Place;
use crate::format::read::exact::sdk::Section;
use crate::format::read::exact::{hodoku, links, simple_sudoku, solo};
use crate::format::read::queue::PuzzleQueue;
use crate::format::rules::Tags;
use crate::format::{Puzzle, ReadError, limits};

/// What commands print in the place of a puzzle.
const PLACEHOLDERS: [&str; 4] = ["no solution", "several solutions", "timed out", "unreadable"];

#[derive(Default)]
pub struct Classifier {
    pub queue: PuzzleQueue,
    pub(super) pending: PendingRows,
    /// The `.sdk` section that is open after a puzzle, with its rows so far.
    section: Option<(Section, Vec<TextRow>)>,
    latex: Latex,
    /// Lines of prose in a row that differ only in their cells.
    wrapped: Vec<WrappedRow>,
    /// A table of clues whose header has been read.
    table: Option<Table>,
    /// Lines such as `r1c3=5`. They are the clues if the file has no other puzzle, and else its moves.
    named_cells: Vec<PlacedCell>,
}

impl Classifier {
    /// The short way for the commonest line there is. It gives what [`Classifier::take_text`] would.
    pub fn take_classic_line(&mut self, line: usize, bytes: &[u8]) -> bool {
        let board = one_line::classic(bytes).filter(|_| {
            self.section.is_none()
                && self.pending.is_empty()
                && self.wrapped.is_empty()
                && self.table.is_none()
        });
        let Some(board) = board else { return false };
        self.queue.push_puzzle(Place { line, text: "" }, board.into(), Tags::default());
        true
    }

    pub fn take_text(&mut self, line: Place) {
        let text = to_ascii(line.text);
        let place = Place { line: line.line, text: &text };
        let trimmed = text.trim();
        if trimmed.contains(|c: char| c.is_ascii_alphabetic() || c == '(') {
            self.queue.look_for_rule(place);
        }
        if self.continues_wrapped_rows(place) || self.continues_table(place) {
            return;
        }
        self.end_table();
        if let Some(rows) = self.latex.rows(trimmed) {
            rows.iter().for_each(|text| self.take_row(Place { text, ..line }, text));
        } else if let Some(section) = Section::named(trimmed) {
            self.end_section();
            self.pending.expects_progress = section == Section::Puzzle;
            self.section = (section != Section::Puzzle).then_some((section, Vec::new()));
        } else if let Some(rest) = comment(line.text.trim()) {
            if !self.pending.has_triples() {
                self.end_section();
            }
            prose::take_comment(Place { text: line.text.trim(), ..line }, rest, &mut self.queue);
        } else if let Some((section, rows)) = &mut self.section {
            // One row too many is enough to report.
            let wanted = *section != Section::Other && rows.len() <= Shape::MAX_SIZE;
            if wanted && let LineKind::Row(row) = TextRow::parse(place) {
                rows.push(row);
            }
        } else if simple_sudoku::is_move(trimmed) {
            self.end_rows();
            self.queue.amend(|puzzle| simple_sudoku::apply_move(puzzle, place));
        } else if PLACEHOLDERS.iter().any(|word| word.eq_ignore_ascii_case(trimmed)) {
            self.end_rows();
            self.queue.fail(place.placeholder(trimmed));
        } else if let puzzles @ [_, ..] = &read_exact_line(place)[..] {
            self.end_rows();
            let tags = self.queue.read_tags(place, trimmed.split_once(" #").unwrap_or_default().1);
            for puzzle in puzzles {
                let puzzle = tags.clone().and(puzzle.clone());
                self.queue.push_exact_with(place, puzzle, tags.clone().unwrap_or_default());
            }
        } else if let Some(line) = one_line::find(&text) {
            self.pending.end_before_puzzle(&mut self.queue);
            line.read(place, &mut self.queue);
        } else if let Some(cells) = triples::named_in(place) {
            self.take_named_cells(cells);
        } else if let Some(table) = Table::under(trimmed) {
            self.end_rows();
            self.table = Some(table);
        } else {
            self.take_row(place, line.text);
        }
    }

    /// Takes in a line that is no whole puzzle. `original` is its text before it was made ASCII.
    fn take_row(&mut self, place: Place, original: &str) {
        match TextRow::parse(place) {
            LineKind::Blank => self.pending.take_blank_line(&mut self.queue),
            LineKind::Divider => self.pending.take_divider(place.text.trim()),
            LineKind::Row(row) => self.pending.push(row, &mut self.queue),
            LineKind::Prose(row) if self.pending.expects(&row) => self.pending.push(row, &mut self.queue),
            LineKind::Prose(_) if self.pending.has_triples() => {}
            LineKind::Prose(_) => {
                self.end_rows();
                match WrappedRow::parse(place) {
                    Some(row) => self.wrapped.push(WrappedRow { whole_line: original.to_owned(), ..row }),
                    None => prose::take(Place { text: original, ..place }, &mut self.queue),
                }
            }
        }
    }

    /// Takes in the line if it belongs to a table of clues.
    fn continues_table(&mut self, place: Place) -> bool {
        let Some(table) = &mut self.table else { return false };
        self.pending.shorten(&mut table.cells, &mut self.queue);
        table.take(place)
    }

    /// Takes in the line if it is one more in the same wrapper. Any other text ends such rows.
    fn continues_wrapped_rows(&mut self, place: Place) -> bool {
        let Some(last) = self.wrapped.last() else { return false };
        if place.text.trim().is_empty() {
            return true;
        }
        let next = WrappedRow::parse(place)
            .filter(|next| next.wrapper == last.wrapper && !one_line::has_puzzle(place.text));
        match next.filter(|_| self.wrapped.len() < limits::WAITING_ROWS) {
            Some(next) => self.wrapped.push(next),
            None => self.end_rows(),
        }
        !self.wrapped.is_empty()
    }

    /// Whether a grid has begun, which may turn out to say more about the puzzle before it.
    pub fn has_begun_grid(&self) -> bool {
        self.pending.has_begun_grid()
    }

    /// Reads the waiting rows if they are whole grids, and says whether they were.
    pub fn end_if_whole(&mut self) -> bool {
        self.pending.end_if_whole(&mut self.queue)
    }

    pub fn end_rows(&mut self) {
        self.end_prose();
        self.pending.end(&mut self.queue);
    }

    fn end_table(&mut self) {
        if let Some(table) = self.table.take().filter(|table| !table.cells.is_empty()) {
            self.pending.push_cells(&table.cells, &mut self.queue);
        }
    }

    /// Ends the wrapped rows or the table that lines of prose have begun.
    pub fn end_prose(&mut self) {
        self.end_table();
        let lines = std::mem::take(&mut self.wrapped);
        if !wrapped::are_meant_as_grid(&lines) {
            return lines.iter().for_each(|line| line.take_as_prose(&mut self.queue));
        }
        let name = lines[0].name();
        if objects::is_other_order(&name) {
            return self.queue.fail(objects::other_order(lines[0].place(), &name));
        }
        lines.into_iter().for_each(|line| self.pending.push(line.row, &mut self.queue));
        self.pending.end(&mut self.queue);
    }

    pub fn finish(&mut self) {
        self.end_prose();
        self.pending.finish(&mut self.queue);
        self.end_section();
        self.end_named_cells();
        self.queue.finish();
    }

    fn end_section(&mut self) {
        self.end_rows();
        if let Some((section, rows)) = self.section.take() {
            for (index, row) in rows.iter().enumerate() {
                self.queue.amend(|puzzle| section.apply(puzzle, index, &row.cells, row.place()));
            }
        }
    }

    /// Keeps cells that each state their place, until it is clear which puzzles they make.
    pub(super) fn take_named_cells(&mut self, cells: Vec<PlacedCell>) {
        self.end_rows();
        self.named_cells.extend(cells);
        self.pending.shorten(&mut self.named_cells, &mut self.queue);
    }

    fn end_named_cells(&mut self) {
        let cells = std::mem::take(&mut self.named_cells);
        if cells.len() >= SURE_SIZE {
            self.pending.push_cells(&cells, &mut self.queue);
        }
    }
}

/// The puzzles of a line in a format that holds a puzzle and its rules in one line.
fn read_exact_line(place: Place) -> Vec<Result<Puzzle, ReadError>> {
    // A link or an ID has a letter or a colon, and most rows of a grid have neither.
    if !place.text.contains(|c: char| c.is_ascii_alphabetic() || c == ':') {
        return hodoku::read(place).into_iter().collect();
    }
    let read = |text: &str| {
        let place = Place { text, ..place };
        solo::read(place).or_else(|| links::read(place, one_line::has_puzzle))
    };
    let words = place.text.split_whitespace().filter(|_| place.text.trim().contains(' '));
    let several: Vec<_> = words.filter_map(read).collect();
    if several.len() > 1 {
        several
    } else {
        let before_tags = place.text.split_once(" # ").map_or(place.text, |(start, _)| start);
        hodoku::read(place).or_else(|| read(before_tags)).or_else(|| read(place.text)).into_iter().collect()
    }
}

pub fn comment(line: &str) -> Option<&str> {
    ["#", "//", "%"].iter().find_map(|mark| line.strip_prefix(mark))
}

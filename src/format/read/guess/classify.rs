//! Decides what each line is, by trying the surest forms first, and hands it to its reader.

use super::ascii::to_ascii;
use super::cells::PlacedCell;
use super::latex::Latex;
use super::map_rows::MapRows;
use super::pending::PendingRows;
use super::row::{LineKind, TextRow};
use super::triples::{self, Table};
use super::wrapped::{self, WrappedRow};
use super::{SURE_SIZE, maps, objects, one_line, prose, totals};
use crate::core::Shape;
use crate::format::error::Place;
use crate::format::read::exact::sdk::Section;
use crate::format::read::exact::{hodoku, iss, killer, links, simple_sudoku, solo};
use crate::format::read::queue::{MapKind, PuzzleQueue};
use crate::format::tags;
use crate::format::{Puzzle, ReadError, limits};

/// What commands print in the place of a puzzle.
const PLACEHOLDERS: [&str; 4] = ["no solution", "several solutions", "timed out", "unreadable"];

#[derive(Default)]
pub struct Classifier {
    pub queue: PuzzleQueue,
    pub(super) pending: PendingRows,
    /// The `.sdk` section that is open after a puzzle, with its rows so far.
    section: Option<(Section, Vec<TextRow>)>,
    pub(super) latex: Latex,
    /// Lines of prose in a row that differ only in their cells.
    wrapped: Vec<WrappedRow>,
    /// A table of clues whose header has been read.
    table: Option<Table>,
    /// Lines such as `r1c3=5`. They are the clues if the file has no other puzzle, and else its moves.
    named_cells: Vec<PlacedCell>,
    map_rows: MapRows,
    /// Interactive Sudoku Solver's text, which the next line may go on with.
    constraints: Option<iss::Text>,
    /// How many puzzles there were when the last such text had been read.
    total_after_constraints: Option<usize>,
    #[cfg(test)]
    pub guesses_everything: bool,
}

impl Classifier {
    /// Whether no section, wrapped row, table, map or text of constraints is open.
    #[inline]
    pub(super) fn has_nothing_open(&self) -> bool {
        self.section.is_none()
            && self.wrapped.is_empty()
            && self.table.is_none()
            && self.map_rows.is_empty()
            && self.constraints.is_none()
    }

    /// Takes in the line if it has the totals of a map of cages, or stands between the two.
    pub fn take_totals(&mut self, line: Place) -> bool {
        if self.pending.ends_in_cages() {
            self.end_rows();
        }
        if comment(line.text.trim_start()).is_some() {
            return false;
        }
        if let Some(map) = &mut self.queue.cage_map {
            let (totals, remark) = line.text.split_once(" #").unwrap_or((line.text, ""));
            // Tags beside a title or a puzzle belong to that, so such a line must go on to be read.
            let totals = if tags::has_tags(remark) { line.text } else { totals };
            if map.take(Place { text: &to_ascii(totals), ..line }) {
                return true;
            }
            self.queue.end_cage_map();
        }
        if totals::may_be_totals(line.text) && self.queue.early_totals.len() < Shape::MAX_SIZE.pow(2) {
            self.queue.early_totals.push(line.text.to_owned());
        }
        false
    }

    pub fn take_text(&mut self, line: Place) {
        let text = to_ascii(line.text);
        if !self.continues_map(line, &text) && !self.continues_constraints(Place { text: &text, ..line }) {
            self.classify(line, &text);
        }
    }

    /// `text` is the line in ASCII.
    fn classify(&mut self, line: Place, text: &str) {
        let place = Place { line: line.line, text };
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
        } else if is_placeholder(trimmed) {
            self.end_rows();
            self.queue.fail(place.placeholder(trimmed));
        } else if tags::start_in(trimmed) == Some(0) && tags::are_all_tags(trimmed) {
            self.end_rows();
            self.queue.take_tags(place, trimmed);
        } else if let puzzles @ [_, ..] = &read_exact_line(place)[..] {
            self.end_rows();
            let tags = self.queue.read_tags(place, tags_beside(trimmed));
            for puzzle in puzzles {
                let puzzle = tags.clone().and(puzzle.clone());
                self.queue.push_exact_with(place, puzzle, tags.clone().unwrap_or_default());
            }
        } else if let Some(line) = one_line::find(text) {
            self.pending.end_before_puzzle(&mut self.queue);
            line.read(place, &mut self.queue);
        } else if let Some(cells) = triples::named_in(place) {
            self.take_named_cells(cells);
        } else if let Some(table) = Table::under(trimmed) {
            self.end_rows();
            self.table = Some(table);
        } else {
            self.take_row_tags(place);
            self.take_row(place, line.text);
        }
    }

    /// Gives the tags in a comment after a row to the grid that the row is in.
    pub fn take_row_tags(&mut self, row: Place) {
        if let Some((_, comment)) = row.text.split_once('#').filter(|(_, it)| tags::has_tags(it)) {
            self.pending.end_if_whole(&mut self.queue);
            self.queue.take_tags(row, comment);
        }
    }

    /// Takes in the line if it may be part of a map in letters.
    fn continues_map(&mut self, line: Place, text: &str) -> bool {
        let may_start = || self.section.is_none() && self.table.is_none() && self.pending.is_between_grids();
        if self.map_rows.is_empty()
            && !(MapRows::may_start(text) && self.constraints.is_none() && may_start())
        {
            return false;
        }
        if self.map_rows.push(line, text) {
            if self.map_rows.has_ended() {
                self.end_map();
            }
            return true;
        }
        // Lines that are read again may start another map.
        while !self.map_rows.is_empty() {
            self.end_map();
        }
        self.queue.cage_map.is_some() && self.take_totals(line)
    }

    /// Reads the gathered rows as a map, or else each as any other line.
    fn end_map(&mut self) {
        let rows = std::mem::take(&mut self.map_rows);
        let Some(((line, text), later)) = rows.lines.split_first() else { return };
        if let Some(error) = rows.fault() {
            self.end_rows();
            return self.queue.push_map(rows.place(), rows.size(), MapKind::Cages, Err(error));
        }
        let words = rows.words();
        if words.len() == rows.size().pow(2) && maps::Map::of(&words).is_some() {
            self.end_rows();
            if maps::take(&words, rows.place(), &mut self.queue) {
                return;
            }
        }
        self.classify(Place { line: *line, text }, &to_ascii(text));
        later.iter().for_each(|(line, text)| self.take_text(Place { line: *line, text }));
    }

    /// Takes in the line if it is Interactive Sudoku Solver's text, or a comment within it.
    fn continues_constraints(&mut self, line: Place) -> bool {
        let within = self.constraints.as_ref().is_some_and(|text| !text.is_whole);
        if let Some(rest) = comment(line.text.trim()).filter(|_| within) {
            if tags::states_rule(rest) {
                self.queue.take_tags(line, rest);
            }
            return true;
        }
        if !self.constraints.as_mut().is_some_and(|text| text.push(line)) {
            self.end_constraints();
            let Some(text) = iss::Text::started_by(line) else { return false };
            self.end_section();
            if self.total_after_constraints == Some(self.queue.total())
                && self.queue.heading.caption.is_none()
            {
                let kind =
                    "these constraints start another puzzle; to add to the one before, put them on its line";
                self.queue.remark(line.line, kind);
            }
            self.constraints = Some(text);
        }
        if let Some((_, comment)) = line.text.split_once(" #") {
            self.queue.take_tags(line, comment);
        }
        true
    }

    fn end_constraints(&mut self) {
        if let Some(text) = self.constraints.take() {
            let tags = std::mem::take(&mut self.queue.heading.tags);
            self.queue.push_exact_with(text.place().nth_line(0), text.read(), tags);
            self.total_after_constraints = Some(self.queue.total());
        }
    }

    /// Takes in a line that is no whole puzzle. `original` is its text before it was made ASCII.
    fn take_row(&mut self, place: Place, original: &str) {
        match TextRow::parse(place) {
            LineKind::Blank => self.pending.take_blank_line(&mut self.queue),
            LineKind::Divider => {
                self.pending.known.learn_divider(place.text);
                self.pending.take_divider(place.text.trim());
            }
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
        self.pending.has_begun_grid() || self.map_rows.has_begun() || self.queue.cage_map.is_some()
    }

    /// Reads the waiting rows if they are whole grids, and says whether they were.
    pub fn end_if_whole(&mut self) -> bool {
        if self.constraints.as_ref().is_some_and(|text| text.is_whole) {
            self.end_constraints();
        } else if self.queue.cage_map.as_ref().is_some_and(|map| map.is_complete()) {
            self.queue.end_cage_map();
        } else {
            return self.pending.end_if_whole(&mut self.queue);
        }
        true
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
        while !self.map_rows.is_empty() {
            self.end_map();
        }
        self.end_constraints();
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
    if !place.text.contains(|c: char| c.is_ascii_alphabetic() || ":<^".contains(c)) {
        return hodoku::read(place).into_iter().collect();
    }
    let read = |text: &str| {
        let place = Place { text, ..place };
        let whole = || killer::read(place).or_else(|| iss::read_in_line(place)).or_else(|| solo::read(place));
        whole().or_else(|| links::read(place, one_line::has_puzzle))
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

/// What may be tags in a line that has a link or an ID, either of which may hold a `#` of its own.
fn tags_beside(line: &str) -> &str {
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    let comment = marks.find(|&at| line[..at].ends_with([' ', '\t'])).map(|at| at + 1);
    comment.or_else(|| tags::start_in(line)).map_or("", |at| &line[at..])
}

pub(super) fn is_placeholder(line: &str) -> bool {
    PLACEHOLDERS.iter().any(|words| words.eq_ignore_ascii_case(line))
}

pub fn comment(line: &str) -> Option<&str> {
    ["#", "//", "%"].iter().find_map(|mark| line.strip_prefix(mark))
}

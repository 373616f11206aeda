//! Rows that wait until it is clear which grids they make.

use super::found::Found;
use super::grid::{self, Grid};
use super::row::Row;
use super::{cells, progress, run};
use crate::core::{Conflict, House, Shape};
use crate::format::rules::Tags;
use crate::format::text::counted;
use crate::format::{ReadError, limits};

/// The most cells in a row of a grid, with room for labels and margins.
const WIDEST_ROW: usize = Shape::MAX_SIZE + 8;

#[derive(Default)]
pub(super) struct Passage {
    /// Whether later lines may add progress to the next grid.
    pub holds: bool,
    rows: Vec<Row>,
    after_gap: bool,
    after_rule: bool,
    /// Whether the frame has Simple Sudoku's corners.
    starred: bool,
    /// The width of lines that have turned out to be whole small puzzles.
    small_width: Option<usize>,
}

impl Passage {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn rule(&mut self, text: &str) {
        self.after_rule = true;
        self.starred |= text.starts_with("*-");
    }

    pub fn push(&mut self, mut row: Row, found: &mut Found) {
        row.after_gap = std::mem::take(&mut self.after_gap);
        row.after_rule = std::mem::take(&mut self.after_rule);
        if row.width() > WIDEST_ROW {
            return match row.lone_mark() {
                None | Some(".") => self.push_wide(row, found),
                Some(_) => (self.after_gap, self.after_rule) = (row.after_gap, true),
            };
        }
        if self.rows.last().is_some_and(|last| last.width() != row.width()) {
            self.settle(found);
        }
        if row.width() >= 4 && !row.may_be_count() {
            self.drop_preamble(row.width());
        }
        if self.rows.is_empty() && self.small_width == Some(row.width()) && is_small_puzzle(&row) {
            return push_line(&row, found);
        }
        self.rows.push(row);
        if self.rows.len() >= limits::WAITING_ROWS {
            let width = grid::usual_width(&self.rows).max(1);
            let later = self.rows.split_off(self.rows.len() / width * width);
            self.end(found);
            self.rows = later;
        }
    }

    /// Ends the passage if its rows are plainly whole grids, and says whether they were.
    ///
    /// It is not asked after every row, because one row too many puts all the others in doubt.
    pub fn settle(&mut self, found: &mut Found) -> bool {
        let whole = grid::are_plain_squares(&self.rows);
        if whole {
            self.end(found);
        }
        whole
    }

    /// Whether a line that reads as prose is more likely a spoilt row of an unfinished grid.
    pub fn lacks(&self, row: &Row) -> bool {
        let length = row.text.chars().count();
        let few_letters = 3 * row.text.chars().filter(|c| c.is_alphabetic()).count() < length;
        let has_numbers = row.cells.iter().any(|cell| cells::whole_number(cell).is_some());
        self.rows.last().is_some_and(|last| {
            last.width() >= 4
                && !self.rows.len().is_multiple_of(last.width())
                && !self.after_gap
                && last.lone_mark() != Some("")
                && (few_letters && last.text.len().abs_diff(length) <= 2
                    || has_numbers && row.width() == last.width())
        })
    }

    /// A blank line ends the grids before it if they are whole. It may also only part the bands.
    pub fn gap(&mut self, found: &mut Found) {
        if std::mem::replace(&mut self.after_gap, true) || self.rows.is_empty() || self.settle(found) {
            return;
        }
        let whole = grid::arrange(&self.rows).is_some_and(|grids| {
            grids[0].size() > 3
                || grids[0].size() == grid::usual_width(&self.rows) && !self.rows[0].may_be_count()
        });
        let filled = self.rows.iter().filter(|row| row.lone_mark().is_none_or(|mark| mark == ".")).count();
        if whole {
            self.end(found);
        } else if filled > grid::usual_width(&self.rows) + 1 && !self.rows.iter().all(Row::may_be_count) {
            // Too many rows: those before the last gap were a grid with a row missing.
            let last_block = self.rows.iter().rposition(|row| row.after_gap).unwrap_or(0);
            let later = self.rows.split_off(last_block);
            self.end(found);
            self.rows = later;
            if last_block == 0 || grid::arrange(&self.rows).is_some() {
                self.end(found);
            }
        }
    }

    /// Ends the passage because a whole puzzle follows, so that a number before it is a count.
    pub fn end_before_line(&mut self, found: &mut Found) {
        self.drop_preamble(usize::MAX);
        self.end(found);
    }

    /// Ends the last passage. Lone cells are boards only in a file that holds nothing else.
    pub fn finish(&mut self, found: &mut Found) {
        if found.total() == 0 && self.rows.iter().all(|row| row.width() == 1 && is_small_puzzle(row)) {
            std::mem::take(&mut self.rows).iter().for_each(|row| push_line(row, found));
        }
        self.end(found);
    }

    pub fn end(&mut self, found: &mut Found) {
        let mut rows = std::mem::take(&mut self.rows);
        if rows.is_empty() {
            return;
        }
        let width = grid::usual_width(&rows);
        // A number or a word may follow the last row.
        while rows.len() > 1
            && rows.last().is_some_and(|row| {
                row.width().abs_diff(width) > 1 && (row.may_be_count() || row.may_be_word())
            })
        {
            rows.pop();
        }
        let grids = grid::arrange(&rows);
        if rows.iter().all(|row| row.width() > 1 && is_small_puzzle(row))
            && prefers_small(grids.as_deref(), &rows, found)
        {
            self.small_width = Some(width).filter(|_| rows.len() >= width);
            rows.iter().for_each(|row| push_line(row, found));
        } else if let Some(grids) = grids {
            grids.iter().for_each(|grid| self.push_grid(grid, found));
        } else {
            self.end_damaged(rows, width, found);
        }
        self.starred = false;
    }

    fn end_damaged(&mut self, mut rows: Vec<Row>, width: usize, found: &mut Found) {
        // A gap before nearly a whole grid parts two grids, and not two bands.
        if let Some(at) = rows.iter().rposition(|row| row.after_gap)
            && at > 0
            && rows.len() - at + 1 >= width.max(4)
        {
            for part in [rows[..at].to_vec(), rows.split_off(at)] {
                self.rows = part;
                self.end(found);
            }
            return;
        }
        let dashes_are_blanks = |mark: &str| mark == "." || mark.is_empty();
        rows.retain(|row| {
            row.lone_mark().is_none_or(|mark| row.width() == width && dashes_are_blanks(mark))
                && row.width() > 0
        });
        let says_nothing = |row: &Row| {
            row.may_be_count()
                || row.may_be_word()
                || row.lone_mark().is_some()
                || grid::is_labels(&row.cells)
                // A short list in source code.
                || row.width() < 4 && row.text.starts_with('[')
        };
        if width <= 1
            || rows.len() <= 2 && rows.iter().all(says_nothing)
            || rows.iter().all(|row| row.lone_mark() == Some(""))
        {
            return;
        }
        let mostly_puzzles = rows.iter().filter(|row| is_small_puzzle(row)).count() * 4 >= rows.len() * 3;
        if mostly_puzzles && width > 9 || rows.len() == 1 && width > Shape::MAX_SIZE {
            return rows.iter().for_each(|row| push_line(row, found));
        }
        let uneven = 3 * rows.iter().filter(|row| row.width() == width).count() < 2 * rows.len();
        let per_grid = if uneven || rows.len() < 2 * width - 1 { rows.len().max(1) } else { width };
        // With a row lost or added, nothing shows where one grid ends and the next starts.
        let aligned = rows.len().is_multiple_of(per_grid);
        let grids = (rows.len() + per_grid / 2) / per_grid;
        for part in rows.chunks(per_grid).take(grids) {
            match grid::arrange(part).filter(|_| aligned) {
                Some(grids) => grids.iter().for_each(|grid| self.push_grid(grid, found)),
                None => found.fail(fault(if aligned { part } else { &rows }, width)),
            }
        }
    }

    /// A row too wide for any board is a whole board, or part of one that is too large.
    fn push_wide(&mut self, row: Row, found: &mut Found) {
        let is_flat_board = row.width().isqrt().pow(2) == row.width() && is_small_puzzle(&row);
        let continues = self.rows.last().is_some_and(|last| last.width() == row.width());
        if !continues {
            self.end_before_line(found);
        }
        if row.width() < 70 && !is_flat_board || continues {
            self.rows.push(row);
            if self.rows.len() == self.rows[0].width() {
                self.end(found);
            }
        } else {
            push_line(&row, found);
        }
    }

    /// Forgets counts, sizes and words that stand before rows of another width.
    fn drop_preamble(&mut self, width: usize) {
        let unlike = |row: &Row| row.width().abs_diff(width) > 1 || row.width() < 5 && row.width() != width;
        let is_preamble = |row: &Row| {
            row.may_be_count() && unlike(row)
                || row.may_be_word() && row.width() != width && !grid::is_labels(&row.cells)
        };
        if self.rows.len() <= 3 && self.rows.iter().all(is_preamble) {
            self.rows.clear();
        }
    }

    fn push_grid(&mut self, grid: &Grid, found: &mut Found) {
        let puzzle = match grid.read(found) {
            Ok(puzzle) => puzzle,
            Err(error) => return found.fail(error),
        };
        if self.starred && progress::take_later_grid(&puzzle, found) {
            return;
        }
        found.heading.title = found.heading.title.take().or(found.heading.caption.take());
        let total = found.total();
        found.push(
            grid.place(0),
            puzzle,
            Tags { boxes: grid.boxes().filter(|_| found.heading.tags.boxes.is_none()), ..Tags::default() },
        );
        if found.total() > total
            && (std::mem::take(&mut self.holds) || self.starred || grid.is_simple_sudoku())
        {
            found.hold();
        }
    }
}

/// Whether the row could be a whole board: a square number of cells, none too large for that.
fn is_small_puzzle(row: &Row) -> bool {
    let size = row.width().isqrt();
    let fits = |cell: &String| {
        cells::is_blank_word(cell) || cells::whole_number(cell).is_some_and(|value| value as usize <= size)
    };
    size * size == row.width() && row.cells.iter().all(fits) && row.lone_mark().is_none_or(|mark| mark == ".")
}

/// N² lines of N² cells are small puzzles if they conflict as one large one.
fn prefers_small(grids: Option<&[Grid]>, rows: &[Row], found: &mut Found) -> bool {
    let framed = rows.iter().any(|row| !row.bars.is_empty());
    let Some(grids) = grids else {
        return !framed;
    };
    if let Some(size) = found.overrides.boxes.and_then(|boxes| boxes.size()) {
        return size != grids[0].size();
    }
    let separated = rows.iter().any(|row| row.text.trim().len() > row.width() && !row.text.starts_with('['));
    // Only `none` is left of the boxes that can be stated.
    let counts =
        |conflict: &Conflict| found.overrides.boxes.is_none() || !matches!(conflict.house(), House::Box(_));
    let conflicts = |grid: &Grid| {
        grid.read(&mut Found::default()).is_ok_and(|puzzle| puzzle.givens().conflicts().iter().any(counts))
    };
    let small = !framed && !separated && grids.iter().any(conflicts);
    if small {
        found.note(
            rows[0].line,
            "each line is read as a small puzzle, since together they conflict; --boxes says otherwise",
            "",
        );
    }
    small
}

fn push_line(row: &Row, found: &mut Found) {
    let mut words: Vec<&str> = row.cells.iter().map(String::as_str).collect();
    let size = run::likely_size(words.len());
    if words.len() == size * size + 1 && words.last() == Some(&"") {
        words.pop();
    }
    let puzzle = if words.len() == size * size {
        cells::read(&words, |_| row.place(), found)
    } else {
        Err(row.place().cell_count(words.len(), size * size))
    };
    match puzzle {
        Ok(puzzle) => found.push(row.place(), puzzle, Tags::default()),
        Err(error) => found.fail(error),
    }
}

fn fault(rows: &[Row], width: usize) -> ReadError {
    let first = rows[0].place();
    match (Shape::latin(width), rows.iter().find(|row| row.width() != width)) {
        (Err(error), _) => first.damaged(error),
        (Ok(_), Some(row)) => row.place().cell_count(row.width(), width),
        (Ok(_), None) => first.damaged(format_args!(
            "the grid that starts here has {} of {width} cells, expected {width} rows",
            counted(rows.len(), "row")
        )),
    }
}

//! Rows that wait until it is clear which grids they make.
//!
//! A row alone proves little: nine rows of nine may be one puzzle, or part of a labelled table, and
//! a blank line may part two grids or only two bands. So rows pile up until something ends them: a
//! line of another kind, a change of width or a blank line after whole grids, or a pause in the
//! input. They are then read as grids, as one small puzzle each, or as damage to report.

mod known;

use super::cells::{self, PlacedCell};
use super::classic;
use super::damage::{self, Damage};
use super::doubts;
use super::grid::{TextGrid, is_simple_sudoku};
use super::known_rows::KnownRows;
use super::maps::{self, Map};
use super::notation::{is_blank_or_zero, whole_number};
use super::row::TextRow;
use super::run::Run;
use super::{LETTER_SHARE, LONGEST_VALUE, NEARLY_CLASSIC, SURE_SIZE, layout, one_line, share, triples};
use crate::core::{Conflict, House, Shape};
use crate::format::limits;
use crate::format::read::exact::simple_sudoku;
use crate::format::read::queue::PuzzleQueue;
use crate::format::tags::Tags;

/// The most cells in a row of a grid, with room for labels and margins.
const WIDEST_ROW: usize = Shape::MAX_SIZE + 8;
/// A row that is off by this many cells has a slip in it. Further off, it may be no row at all.
const WIDTH_SLIP: usize = 1;
/// The same in characters: a cell and its separator.
const LENGTH_SLIP: usize = 2;
/// The most lines of counts, sizes and names that stand before a grid.
const LONGEST_PREAMBLE: usize = 3;
/// Blank lines may part the rows of a grid, but no grid has more rows than this, frame lines included.
const TALLEST_GRID: usize = 2 * WIDEST_ROW;

#[derive(Default)]
pub(super) struct PendingRows {
    /// Whether later lines may add progress to the next grid.
    pub expects_progress: bool,
    rows: Vec<TextRow>,
    /// Rows that wait in the place of `rows`. Before any guessing they are whole grids, or are spelt out.
    pub known: KnownRows,
    after_gap: bool,
    after_divider: bool,
    /// Whether the frame has Simple Sudoku's corners.
    has_star_corners: bool,
    /// The width of lines that have turned out to be whole small puzzles.
    small_width: Option<usize>,
    /// The width of the last rows that were a grid, or meant as one.
    grid_width: Option<usize>,
    /// How many puzzles were listed cell by cell.
    listed_puzzles: usize,
}

impl PendingRows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.known.is_empty()
    }

    /// Whether a grid has begun, which may turn out to say more about the puzzle before it.
    pub fn has_begun_grid(&self) -> bool {
        !self.known.is_empty()
            || self.rows.last().is_some_and(|row| row.width() >= SURE_SIZE && !row.may_be_count())
    }

    /// Whether the next row may be the first of a square, and not in the middle of one.
    pub fn is_between_grids(&self) -> bool {
        let Some(last) = self.rows.last().filter(|_| self.has_begun_grid()) else { return true };
        self.rows.len().is_multiple_of(last.width())
            || self.rows.iter().all(TextRow::is_unused)
            || self.rows.len() > last.width()
                && (self.after_gap || self.after_divider || last.may_be_filler())
    }

    /// Whether the last rows are a whole map of cages, so that the next line is no row but their totals.
    pub fn ends_in_cages(&self) -> bool {
        let is_labels = |row: &&TextRow| !row.cells.iter().any(|cell| is_blank_or_zero(cell));
        let Some(size) = self.rows.last().filter(is_labels).map(TextRow::width) else { return false };
        if size < SURE_SIZE || !self.rows.len().is_multiple_of(size) {
            return false;
        }
        let rows = &self.rows[self.rows.len() - size..];
        let words: Vec<&str> = rows.iter().flat_map(|row| &row.cells).map(String::as_str).collect();
        Map::of(&words) == Some(Map::Cages)
    }

    pub fn take_divider(&mut self, text: &str) {
        self.after_divider = true;
        self.has_star_corners |= text.starts_with("*-");
    }

    pub fn push(&mut self, mut row: TextRow, queue: &mut PuzzleQueue) {
        row.after_gap = std::mem::take(&mut self.after_gap);
        row.after_divider = std::mem::take(&mut self.after_divider);
        if row.width() == classic::SIZE || row.width() > WIDEST_ROW || !self.known.are_plain_squares() {
            self.known.spell_out(&mut self.rows);
        }
        self.end_known(queue);
        // A spreadsheet may end in any number of unused rows, and a grid can use only so many.
        if row.is_unused()
            && self.rows.last_chunk::<WIDEST_ROW>().is_some_and(|last| last.iter().all(TextRow::is_unused))
        {
            return;
        }
        if row.width() > WIDEST_ROW {
            return match row.repeated_blank() {
                None | Some(".") => self.push_wide(row, queue),
                Some(_) => (self.after_gap, self.after_divider) = (row.after_gap, true),
            };
        }
        if self.rows.last().is_some_and(|last| last.width() != row.width()) {
            self.end_if_whole(queue);
        }
        if row.width() >= SURE_SIZE && !row.may_be_count() {
            self.drop_preamble(row.width());
        }
        if self.rows.is_empty() && self.small_width == Some(row.width()) && row.is_small_puzzle() {
            return one_line::read_row(&row, queue);
        }
        self.rows.push(row);
        if self.rows.len() >= limits::WAITING_ROWS {
            self.end_at(self.finished_rows(), queue);
        }
    }

    /// How many of very many rows can be read now without cutting a puzzle in two.
    fn finished_rows(&self) -> usize {
        if let Some(cells) = triples::from_rows(&self.rows) {
            let first_unread = cells[cells::finished(&cells)].line;
            // Rows from one line of brackets share its number, and they must not pile up either.
            return self.rows.partition_point(|row| row.line < first_unread).max(self.rows.len() / 2);
        }
        let width = layout::usual_width(&self.rows).max(1);
        self.rows.len() / width * width
    }

    /// Reads the rows if they are plainly whole grids, and says whether they were.
    ///
    /// It is not asked after every row, because one row too many puts all the others in doubt.
    pub fn end_if_whole(&mut self, queue: &mut PuzzleQueue) -> bool {
        if self.known.are_plain_squares() {
            self.end(queue);
            return true;
        }
        let whole = layout::are_plain_squares(&self.rows);
        if whole {
            self.end(queue);
        }
        whole
    }

    /// Whether a line that reads as prose is more likely a spoilt row of an unfinished grid.
    pub fn expects(&self, row: &TextRow) -> bool {
        if self.has_triples() && !self.after_gap {
            return row.text.split([' ', ',', ';', '\t']).filter_map(whole_number).count() > 1;
        }
        let Some(last) = self.rows.last().filter(|last| last.width() >= SURE_SIZE) else { return false };
        let unfinished = !self.rows.len().is_multiple_of(last.width()) && !last.is_unused();
        let few_letters = share(row.text.chars(), char::is_alphabetic) < LETTER_SHARE;
        let same_length = last.text.len().abs_diff(row.text.chars().count()) <= LENGTH_SLIP;
        let has_numbers = row.cells.iter().any(|cell| whole_number(cell).is_some());
        let is_labels = row.cells.iter().all(|cell| cell.len() <= LONGEST_VALUE);
        let is_alike =
            few_letters && same_length || (has_numbers || is_labels) && row.width() == last.width();
        unfinished && !self.after_gap && is_alike
    }

    /// A blank line ends the grids before it if they are whole. It may also only part the bands.
    pub fn take_blank_line(&mut self, queue: &mut PuzzleQueue) {
        if std::mem::replace(&mut self.after_gap, true) || self.is_empty() || self.end_if_whole(queue) {
            return;
        }
        if self.known.are_first_bands() {
            return;
        }
        if !self.known.is_empty() && self.known.are_grids() {
            return self.end(queue);
        }
        self.known.spell_out(&mut self.rows);
        if self.has_triples() {
            return;
        }
        let width = layout::usual_width(&self.rows);
        let is_sure = |size: usize| size >= SURE_SIZE || size == width && !self.rows[0].may_be_count();
        let filled = self.rows.iter().filter(|row| !row.may_be_filler()).count();
        if self.rows.len() > TALLEST_GRID
            || layout::find_grids(&self.rows).is_some_and(|grids| is_sure(grids[0].size()))
        {
            self.end(queue);
        } else if filled > width + 1 && !self.rows.iter().all(TextRow::may_be_count) {
            // Too many rows: those before the last gap were a grid with a row missing.
            let last_block = self.rows.iter().rposition(|row| row.after_gap).unwrap_or(0);
            self.end_at(last_block, queue);
            if last_block == 0 || layout::find_grids(&self.rows).is_some() {
                self.end(queue);
            }
        }
    }

    /// Reads the rows because a whole puzzle follows, so that a number before it is a count.
    pub fn end_before_puzzle(&mut self, queue: &mut PuzzleQueue) {
        self.drop_preamble(usize::MAX);
        self.end(queue);
    }

    /// Reads the last rows. Lone cells are boards only in a file that holds nothing else.
    pub fn finish(&mut self, queue: &mut PuzzleQueue) {
        self.end_known(queue);
        if queue.total() == 0 && self.rows.iter().all(|row| row.width() == 1 && row.is_small_puzzle()) {
            std::mem::take(&mut self.rows).iter().for_each(|row| one_line::read_row(row, queue));
        }
        self.end(queue);
    }

    pub fn end(&mut self, queue: &mut PuzzleQueue) {
        self.end_known(queue);
        let mut rows = std::mem::take(&mut self.rows);
        if rows.is_empty() {
            return;
        }
        if let Some(cells) = triples::from_rows(&rows) {
            return self.push_cells(&cells, queue);
        }
        let width = layout::usual_width(&rows);
        // A number or a word may follow the last row.
        let is_footnote = |row: &TextRow| {
            row.width().abs_diff(width) > WIDTH_SLIP
                && (row.may_be_count() || row.may_be_word() || row.may_be_name())
        };
        rows.truncate(rows.iter().rposition(|row| !is_footnote(row)).unwrap_or(0) + 1);
        let grids = layout::find_grids(&rows);
        // Among grids, a few rows of the same width are part of one, however small their digits.
        let is_fragment = self.grid_width == Some(width) && rows.len() < width;
        if !is_fragment
            && rows.iter().all(|row| row.width() > 1 && row.is_small_puzzle())
            && prefers_small(grids.as_deref(), &rows, queue)
        {
            self.small_width = Some(width).filter(|_| rows.len() >= width);
            rows.iter().for_each(|row| one_line::read_row(row, queue));
        } else if let Some(grids) = grids {
            self.grid_width = Some(width);
            self.push_grids(&grids, queue);
        } else {
            self.grid_width = Some(width);
            self.end_damaged(rows, width, queue);
        }
        self.has_star_corners = false;
    }

    /// Reads the rows before an index, and leaves the rest waiting.
    fn end_at(&mut self, index: usize, queue: &mut PuzzleQueue) {
        let later = self.rows.split_off(index);
        self.end(queue);
        self.rows = later;
    }

    fn end_damaged(&mut self, rows: Vec<TextRow>, width: usize, queue: &mut PuzzleQueue) {
        // A gap before nearly a whole grid parts two grids, and not two bands.
        if let Some(at) = rows.iter().rposition(|row| row.after_gap)
            && at > 0
            && rows.len() - at + 1 >= width.max(SURE_SIZE)
        {
            self.rows = rows;
            self.end_at(at, queue);
            return self.end(queue);
        }
        match damage::judge(rows, width) {
            Damage::None => {}
            Damage::WholePuzzles(rows) => rows.iter().for_each(|row| one_line::read_row(row, queue)),
            Damage::Grids(parts) => parts.into_iter().for_each(|part| match part {
                Ok(grids) => self.push_grids(&grids, queue),
                Err(error) => queue.fail(error),
            }),
        }
    }

    /// A row too wide for any board is a whole board, or part of one that is too large.
    fn push_wide(&mut self, row: TextRow, queue: &mut PuzzleQueue) {
        let continues = self.rows.last().is_some_and(|last| last.width() == row.width());
        if !continues {
            self.end_before_puzzle(queue);
        }
        if row.width() < NEARLY_CLASSIC && !row.is_small_puzzle() || continues {
            self.rows.push(row);
            if self.rows.len() == self.rows[0].width() {
                self.end(queue);
            }
        } else {
            one_line::read_row(&row, queue);
        }
    }

    /// Forgets counts, sizes and words that stand before rows of another width.
    fn drop_preamble(&mut self, width: usize) {
        // A row as short as the smallest grid's is no slip of a longer one.
        let is_near = |row: &TextRow| row.width() > SURE_SIZE && row.width().abs_diff(width) <= WIDTH_SLIP;
        let is_preamble = |row: &TextRow| {
            let is_word =
                row.may_be_word() && !layout::is_labels(&row.cells) || row.may_be_name() && !is_near(row);
            row.width() != width && (is_word || row.may_be_count() && !is_near(row))
        };
        if self.rows.len() <= LONGEST_PREAMBLE && self.rows.iter().all(is_preamble) {
            self.rows.clear();
        }
    }

    /// Reads puzzles that were listed cell by cell. Beside a grid, such a list is its moves or other data.
    pub fn push_cells(&mut self, cells: &[PlacedCell], queue: &mut PuzzleQueue) {
        if let Some(first) = cells.first().filter(|_| queue.total() > self.listed_puzzles) {
            return queue.remark(
                first.line,
                "a list of single cells beside a grid is left out, as moves or other data",
            );
        }
        for cells in cells::puzzles(cells) {
            match cells::grid(cells, queue) {
                Ok(grid) => self.push_grid(&grid, queue),
                Err(error) => queue.fail(error),
            }
        }
        self.listed_puzzles = queue.total();
    }

    /// Reads the finished puzzles of a list that has grown long, so that it takes no more memory.
    pub fn shorten(&mut self, cells: &mut Vec<PlacedCell>, queue: &mut PuzzleQueue) {
        if cells.len() >= limits::WAITING_ROWS {
            let finished = cells::finished(cells);
            self.push_cells(&cells[..finished], queue);
            cells.drain(..finished);
        }
    }

    /// Whether a comment or a title may stand among the rows without ending them.
    pub fn has_triples(&self) -> bool {
        triples::are_under_way(&self.rows)
    }

    fn push_grids(&mut self, grids: &[TextGrid], queue: &mut PuzzleQueue) {
        if let Err(error) = Run::check(grids, queue) {
            return grids.iter().for_each(|_| queue.fail(error.clone()));
        }
        grids.iter().for_each(|grid| self.push_grid(grid, queue));
    }

    fn push_grid(&mut self, grid: &TextGrid, queue: &mut PuzzleQueue) {
        if maps::take(&grid.words(), grid.place(0), queue) {
            return;
        }
        let puzzle = match grid.read(queue) {
            Ok(puzzle) => puzzle,
            Err(error) => return queue.fail(error),
        };
        let first_grid = queue.held().filter(|_| self.has_star_corners);
        if first_grid.is_some_and(|first| simple_sudoku::take_later_grid(first, &puzzle)) {
            return;
        }
        let boxes = grid.boxes().filter(|_| queue.heading.tags.boxes.is_none());
        let may_have_moves = self.has_star_corners || is_simple_sudoku(&grid.rows[0]);
        queue.push_grid(&mut self.expects_progress, may_have_moves, |queue| {
            queue.push_puzzle(grid.place(0), puzzle, Tags { boxes, ..Tags::default() });
        });
    }
}

/// N² lines of N² cells are small puzzles if they conflict as one large one.
fn prefers_small(grids: Option<&[TextGrid]>, rows: &[TextRow], queue: &mut PuzzleQueue) -> bool {
    let framed = rows.iter().any(|row| !row.bars.is_empty());
    let separated = rows.iter().any(|row| row.text.trim().len() > row.width() && !row.text.starts_with('['));
    // Spaced cells are more often what is left of a grid, so they must obey the rules to be a puzzle.
    let obeys_rules = |row: &TextRow| {
        let part = |cells: &[String]| TextRow::new(row.place(), cells.to_vec());
        let small = TextGrid { rows: row.cells.chunks(row.width().isqrt()).map(part).collect() };
        small.peek().is_some_and(|puzzle| doubts::spoilt_lines(puzzle.givens()) == [0, 0])
    };
    let is_wide = rows[0].width() > WIDEST_ROW;
    let Some(grids) = grids else {
        return !framed && (!separated || is_wide || rows.iter().all(obeys_rules));
    };
    if let Some(size) = queue.overrides.boxes.and_then(|boxes| boxes.size()) {
        return size != grids[0].size();
    }
    // Only `none` is left of the boxes that can be stated.
    let counts =
        |conflict: &Conflict| queue.overrides.boxes.is_none() || !matches!(conflict.house(), House::Box(_));
    let mut puzzles = grids.iter().filter_map(TextGrid::peek);
    let small = !framed && !separated && puzzles.any(|puzzle| puzzle.givens().conflicts().iter().any(counts));
    if small {
        let choice =
            "each line is read as a small puzzle, since together they conflict; --boxes says otherwise";
        queue.remark(rows[0].line, choice);
    }
    small
}

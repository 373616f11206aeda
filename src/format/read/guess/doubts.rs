//! Whether cells that make a square are really a puzzle.
//!
//! Much else is square too: a jigsaw's map, a samurai, labels that stand in for a lost row, or two
//! halves of different puzzles. A wrong puzzle does more harm than a refusal, so every guess ends
//! here. The witnesses are the frame, which must be even, and the digits, which must mostly obey the
//! rules unless a frame or a stated size vouches for them.

use super::grid::TextGrid;
use super::layout::is_labels;
use super::notation::is_blank_word;
use super::row::TextRow;
use super::{LONGEST_VALUE, MOSTLY, SURE_SIZE, share};
use crate::core::{Board, House};
use crate::format::error::Place;
use crate::format::read::queue::PuzzleQueue;
use crate::format::rules::shape_of_regions;
use crate::format::text::counted;
use crate::format::{ReadError, variants};

/// Five 9×9 grids that share their corner boxes span this many rows.
pub(super) const SAMURAI_SIZE: usize = 21;
/// Up to this many patterns of bars may be boxes and a slip. A jigsaw has a new one in most rows.
const MOST_BAR_PATTERNS: usize = 2;

/// What a square of labels says about the puzzle beside it.
pub(super) enum Map {
    /// The labels number ordinary boxes or lines.
    Boxes,
    /// They draw a rule that Ninefold lacks.
    Rule(&'static str),
}

impl Map {
    /// For a map that stands apart from its puzzle.
    pub fn apply(self, place: Place, queue: &mut PuzzleQueue) {
        match self {
            Map::Boxes => queue.remark(place.line, "a grid that only numbers the boxes is left out"),
            Map::Rule(name) => queue.refuse_neighbour(place.unsupported(name)),
        }
    }
}

/// The words as a map, if they label patches of cells: a puzzle's neighbours differ, and a map's mostly agree.
pub(super) fn as_map(words: &[&str]) -> Option<Map> {
    let size = words.len().isqrt();
    let has_twin = |at: usize| {
        let beside =
            [at.checked_sub(1), Some(at + 1)].into_iter().flatten().filter(|it| it / size == at / size);
        beside
            .chain(at.checked_sub(size))
            .chain([at + size])
            .any(|other| words.get(other) == Some(&words[at]))
    };
    let is_label = |word: &&str| {
        word.len() <= LONGEST_VALUE && !word.is_empty() && word.chars().all(char::is_alphanumeric)
    };
    let is_square = size >= SURE_SIZE && size * size == words.len();
    if !is_square || !words.iter().all(is_label) || share(0..words.len(), has_twin) < MOSTLY {
        return None;
    }
    let mut sorted = words.to_vec();
    sorted.sort_unstable();
    let mut patches = sorted.chunk_by(|a, b| a == b).map(<[_]>::len);
    if patches.clone().all(|cells| cells == size) {
        return Some(shape_of_regions(words).map_or(Map::Rule(variants::JIGSAW), |_| Map::Boxes));
    }
    // Anything more common than a digit can be is a blank, or a pencil mark in every cell.
    patches.all(|cells| cells <= size).then_some(Map::Rule(variants::KILLER))
}

/// A board of 21 rows that never needs a digit above 9, and repeats the ones it has.
pub(super) fn about_size(board: &Board, place: Place) -> Result<(), ReadError> {
    let is_samurai = board.size() == SAMURAI_SIZE
        && board.values().iter().all(|&value| value <= 9)
        && !board.conflicts().is_empty();
    if is_samurai { Err(place.unsupported(variants::SAMURAI)) } else { Ok(()) }
}

/// Whether the cuts lie between boxes of some size, or between all rows.
fn are_even(cuts: &[usize], size: usize) -> bool {
    let fits = |pitch: usize| size.is_multiple_of(pitch) && cuts.iter().all(|cut| cut.is_multiple_of(pitch));
    cuts.len() + 1 == size || (2..=size).any(fits)
}

pub(super) fn about_frame(grid: &TextGrid) -> Result<(), ReadError> {
    let mut patterns: Vec<Vec<usize>> = grid.rows.iter().map(|row| grid.inner_bars(row)).collect();
    patterns.sort();
    patterns.dedup();
    let mut dividers = grid.cuts(|row| row.after_divider);
    if patterns.len() > MOST_BAR_PATTERNS && !dividers.is_empty() {
        return Err(grid.place(0).unsupported(variants::JIGSAW));
    }
    // A Markdown table has a line under its first row.
    if dividers.first() == Some(&1) && dividers.len() + 1 < grid.size() {
        dividers.remove(0);
    }
    if are_even(&dividers, grid.size()) {
        return Ok(());
    }
    let edges: Vec<usize> = [0].into_iter().chain(dividers).chain([grid.size()]).collect();
    let heights: Vec<String> = edges.windows(2).map(|pair| (pair[1] - pair[0]).to_string()).collect();
    let heights = heights.join(", ");
    Err(grid
        .place(0)
        .damaged(format_args!("the bands of this grid have {heights} rows; is a row missing or repeated?")))
}

/// In how many rows, and in how many columns, a digit repeats.
fn spoilt_lines(board: &Board) -> [usize; 2] {
    let mut houses: Vec<House> = board.conflicts().iter().map(|conflict| conflict.house()).collect();
    houses.sort();
    houses.dedup();
    let count = |test: fn(&&House) -> bool| houses.iter().filter(test).count();
    [count(|it| matches!(it, House::Row(_))), count(|it| matches!(it, House::Column(_)))]
}

pub(super) fn about_digits(grid: &TextGrid, board: &Board, queue: &mut PuzzleQueue) -> Result<(), ReadError> {
    let (place, size) = (grid.place(0), grid.size());
    about_size(board, place)?;
    // Conflicts are what `check` is there to name.
    if size < SURE_SIZE || queue.keep_answers {
        return Ok(());
    }
    let [rows, cols] = spoilt_lines(board);
    let first_column: Vec<String> = grid.rows.iter().map(|row| row.cells[0].clone()).collect();
    let is_bare = grid.boxes().is_none();
    if is_bare && board.empty_count() > 0 && (is_labels(&grid.rows[0].cells) || is_labels(&first_column)) {
        if rows + cols > 0 {
            return Err(
                place.damaged("this grid starts with labels, and without them it lacks a row or a column")
            );
        }
        queue.remark(place.line, "a first row or column that counts up is read as clues; if it is labels, a row or a column is missing");
    }
    if is_bare && !queue.has_stated_shape() && 2 * rows.max(cols) > size {
        let (rows, cols) = (counted(rows, "row"), counted(cols, "column"));
        return Err(place.damaged(format_args!(
            "as a {size}x{size} grid this repeats digits in {rows} and {cols}, so it is taken for no puzzle; \
             check names the repeats, and --boxes reads it anyway"
        )));
    }
    Ok(())
}

/// Why grids that follow each other may have been cut at the wrong rows. One lost row shifts them all.
pub(super) fn about_cuts(grids: &[TextGrid], queue: &mut PuzzleQueue) -> Option<ReadError> {
    let puzzles: Vec<&TextGrid> = grids.iter().filter(|grid| as_map(&grid.words()).is_none()).collect();
    let rows = || puzzles.iter().flat_map(|grid| &grid.rows);
    let has_conflict =
        || puzzles.iter().filter_map(|grid| grid.peek()).any(|it| spoilt_lines(it.givens()) != [0, 0]);
    let clues = |row: &TextRow| row.cells.iter().filter(|cell| !is_blank_word(cell) && *cell != "0").count();
    let twins = rows().zip(rows().skip(1)).filter(|(a, b)| a.cells == b.cells).map(|(_, twin)| twin);
    let twin = twins.max_by_key(|twin| clues(twin)).filter(|twin| clues(twin) > 0 && !queue.keep_answers);
    match twin.filter(|_| has_conflict()) {
        // One clue above another is as likely a slip of the finger.
        Some(twin) if clues(twin) == 1 && grids.len() == 1 => {
            queue.remark(twin.line, "this row is the same as the one before it; is another missing?");
        }
        Some(twin) => {
            return Some(twin.place().damaged("this row repeats the one before it, so another is missing"));
        }
        None => {}
    }
    let is_uneven = |grid: &TextGrid| !are_even(&grid.cuts(|row| row.after_gap), grid.size());
    let has_spare_rows = || rows().any(|row| row.repeated_blank() == Some("")) && !queue.keep_answers;
    let is_unclear = grids.len() > 1 && (grids.iter().any(is_uneven) || has_spare_rows() && has_conflict());
    is_unclear.then(|| {
        grids[0].place(0).damaged("the empty lines among these rows do not part them into whole grids")
    })
}

//! Whether cells that make a square are really a puzzle.
//!
//! Much else is square too: a jigsaw's map, a samurai, a table of sums. A wrong puzzle does more harm
//! than a refusal, so the digits must mostly obey the rules, unless a frame or a stated size vouches
//! for them.

use super::grid::TextGrid;
use super::{COMMON_SIZES, LONGEST_VALUE, MOSTLY, SURE_SIZE, share};
use crate::core::{Board, House};
use crate::format::error::Place;
use crate::format::read::queue::PuzzleQueue;
use crate::format::rules::shape_of_regions;
use crate::format::text::counted;
use crate::format::{ReadError, variants};

/// Five 9×9 grids that share their corner boxes span this many rows.
pub(super) const SAMURAI_SIZE: usize = 21;

/// What a square of labels says about the puzzle beside it.
pub(super) enum Map {
    /// The labels number ordinary boxes.
    Boxes,
    /// They draw a rule that Ninefold lacks.
    Rule(&'static str),
}

/// Takes in a map that stands apart from its puzzle. False if the words are none.
pub(super) fn take_map(words: &[&str], place: Place, queue: &mut PuzzleQueue) -> bool {
    match as_map(words) {
        Some(Map::Rule(name)) => queue.refuse_neighbour(place.unsupported(name)),
        Some(Map::Boxes) if !expects_conflicts(queue) => {
            queue.remark(place.line, "a grid that only numbers the boxes is left out");
        }
        _ => return false,
    }
    true
}

/// The words as a map, if they label patches of cells: a puzzle's neighbours differ, and a map's mostly
/// agree.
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
    let patches = sorted.chunk_by(|a, b| a == b).map(<[_]>::len);
    // Anything much more common than a digit can be is a blank, and no slip in a map.
    if patches.clone().any(|cells| 2 * cells > 3 * size) {
        None
    } else if patches.count() > size {
        Some(Map::Rule(variants::KILLER))
    } else {
        // One label for each row or column is a wrong answer more often than a map.
        shape_of_regions(words)
            .map_or(Some(Map::Rule(variants::JIGSAW)), |shape| shape.box_size().map(|_| Map::Boxes))
    }
}

/// A board of 21 rows that never needs a digit above 9, and repeats the ones it has.
pub(super) fn about_size(board: &Board, place: Place) -> Result<(), ReadError> {
    let is_samurai = board.size() == SAMURAI_SIZE
        && board.values().iter().all(|&value| value <= 9)
        && !board.conflicts().is_empty();
    if is_samurai { Err(place.unsupported(variants::SAMURAI)) } else { Ok(()) }
}

/// Conflicts are what `check` is there to name, and a stated shape says that the grid is meant as it is.
pub(super) fn expects_conflicts(queue: &PuzzleQueue) -> bool {
    queue.keep_answers || queue.has_stated_shape()
}

/// In how many rows, and in how many columns, a digit repeats.
pub(super) fn spoilt_lines(board: &Board) -> [usize; 2] {
    let mut houses: Vec<House> = board.conflicts().iter().map(|conflict| conflict.house()).collect();
    houses.sort();
    houses.dedup();
    let count = |test: fn(&&House) -> bool| houses.iter().filter(test).count();
    [count(|it| matches!(it, House::Row(_))), count(|it| matches!(it, House::Column(_)))]
}

pub(super) fn about_digits(grid: &TextGrid, board: &Board, queue: &PuzzleQueue) -> Result<(), ReadError> {
    let (place, size) = (grid.place(0), grid.size());
    about_size(board, place)?;
    if size < SURE_SIZE || expects_conflicts(queue) || grid.boxes().is_some() {
        return Ok(());
    }
    let is_unused = |col: usize| grid.rows.iter().all(|row| row.cells[col].is_empty());
    let has_top_digit = board.values().contains(&(size as u8));
    if !COMMON_SIZES.contains(&size) && !has_top_digit && (is_unused(0) || is_unused(size - 1)) {
        return Err(place.damaged(format_args!(
            "this is {size}x{size} only with an empty column, so it may be a smaller grid with a row too many; \
             --boxes reads it anyway"
        )));
    }
    about_conflicts(board, place)
}

pub(super) fn about_conflicts(board: &Board, place: Place) -> Result<(), ReadError> {
    let ([rows, cols], size) = (spoilt_lines(board), board.size());
    if 2 * rows.max(cols) > size {
        let (rows, cols) = (counted(rows, "row"), counted(cols, "column"));
        return Err(place.damaged(format_args!(
            "as a {size}x{size} grid this repeats digits in {rows} and {cols}, so it is taken for no puzzle; \
             check names the repeats, and --boxes reads it anyway"
        )));
    }
    Ok(())
}

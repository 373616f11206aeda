//! Text that people laid out, which no definition describes.
//!
//! `classify` judges each line alone, and never sweeps up digits from lines that are not puzzles. A
//! line may be a whole puzzle (`one_line`) or a `row` of cells, which may be `wrapped` in other words
//! or in `latex`. `brackets` and `markup` become `lists`, which hold rows or single `cells`. Rows are
//! `pending` until `layout` finds each whole `grid` in them, and `notation` then reads the words. A
//! square of labels is one of the `maps` of regions or cages; `map_rows` gathers those in letters, and
//! `totals` follow one of cages.
//!
//! One principle keeps a guess from being a misreading: whatever looks like puzzle data is either
//! part of a puzzle that was read, or is named in a message. So text that is nearly a puzzle is
//! reported as `damage` and not skipped as prose, and each `run` of grids must stand up to `doubts`.
//! The thresholds are named at the top of each file, and here if several files share them.
//!
//! Guessing is slow, and a collection repeats one layout. So `shortcuts` recognise `known_rows` of one
//! `row_layout`, their `titles`, and `templates` of bracketed values. They apply only where the cells are a
//! `classic` grid beyond doubt, and a change to the guessing must keep them true, which the tests check.

mod ascii;
pub(super) mod brackets;
mod by_position;
mod cells;
mod classic;
pub(super) mod classify;
mod damage;
mod doubts;
mod grid;
mod known_rows;
mod latex;
mod layout;
pub(super) mod lists;
mod map_rows;
mod maps;
pub(super) mod markup;
mod notation;
pub(super) mod objects;
pub(super) mod one_line;
mod pending;
mod prose;
mod row;
mod row_layout;
mod run;
mod shortcuts;
mod side_by_side;
mod stencil;
pub(super) mod tables;
pub(super) mod templates;
mod titles;
pub(super) mod totals;
mod triples;
mod wrapped;

/// No value takes more characters than `25` does. A longer word holds several cells or candidates.
const LONGEST_VALUE: usize = 2;
/// The least size at which rows are surely a grid. Two or three numbers are as likely a date or a size.
const SURE_SIZE: usize = 4;
/// The sizes that nearly all puzzles have. A guess that gives another needs better grounds.
const COMMON_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];
/// From this many cells on, a row or a string is a 9×9 that lost a few, not a wide row or an identifier.
const NEARLY_CLASSIC: usize = 70;
/// When this share of a row or a block fits a reading, the rest is taken as damage to report.
const MOSTLY: f64 = 3.0 / 4.0;
/// Words have more than this share of letters. A row with a slip or two in it has less.
const LETTER_SHARE: f64 = 1.0 / 3.0;

/// The fraction of the items that pass a test. With no items, it fails every comparison.
fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    let tally = |(passed, all), item| (passed + u32::from(test(item)), all + 1_u32);
    let (passed, all) = items.into_iter().fold((0, 0), tally);
    f64::from(passed) / f64::from(all)
}

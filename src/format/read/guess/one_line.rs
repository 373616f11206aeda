//! A whole puzzle as one unbroken run of cells, alone on its line or among other fields.

use std::ops::RangeInclusive;

use super::classic::{ClassicGrid, is_symbol};
use super::maps::{self, Map};
use super::row::TextRow;
use super::{NEARLY_CLASSIC, SURE_SIZE, doubts, notation, share, totals};
use crate::core::{Board, Rule, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::is_blank_mark;
use crate::format::read::exact::sukaku;
use crate::format::read::queue::PuzzleQueue;
use crate::format::tags::{self, Tags};
use crate::format::{Puzzle, ReadError, variants};

/// A run with this share of digits and blanks is a puzzle. That leaves room for typos, but not words.
const NUMERAL_SHARE: f64 = 0.85;
/// A run with letters is a puzzle from this length, just short of a 10×10, which few hashes reach...
const LONG_RUN: usize = 95;
/// ...if it has this share of letters, digits and blanks, which allows for a typo or two.
const SYMBOL_SHARE: f64 = 0.98;
/// A shorter run with letters must be square, with this share of dots, which no word or hash has.
const DOT_SHARE: f64 = 0.2;
/// A run of no square length with this share of dashes and the like is a ruled line with a label.
const FRAME_SHARE: f64 = 0.91;
/// A number with this exponent is too large to be data, so it was 6×6 or more digits before rounding.
const ROUNDED_EXPONENT: u32 = 30;
/// Only a near miss is taken for a damaged 6×6...
const NEAR_6X6: RangeInclusive<usize> = 34..=38;
/// ...and any other length between a 5×5's and an 11×11's for the far commoner 9×9.
const NEAR_9X9: RangeInclusive<usize> = 26..=120;
/// The number of a table's row takes no more bytes than this, with its quotes.
const LONGEST_NUMBER: usize = 12;

/// A line with at least one field that is a puzzle, or so nearly one that it must be a damaged one.
pub(super) struct PuzzleLine<'a> {
    /// The field that is surest to be a puzzle.
    cells: &'a str,
    text: &'a str,
    comment: &'a str,
}

/// The cells of a line that starts with a classic puzzle in digits and dots, and has nothing else to account for.
#[inline]
pub fn classic(line: &[u8]) -> Option<&[u8; 81]> {
    let (cells, rest) = line.split_first_chunk::<81>()?;
    // No early exits, so that the compiler can do many cells at once.
    let valid = cells.iter().fold(true, |valid, &byte| valid & is_symbol(byte));
    if !valid || may_be_map(cells) || sukaku::may_be_row(cells) {
        return None;
    }
    let stands_alone = match rest {
        [] => true,
        [b',' | b' ' | b'\t' | b':' | b';', fields @ ..] => {
            let solution = fields.split_first_chunk().filter(|(field, _)| is_solution(cells, field));
            let fields = solution.map_or(fields, |(_, after)| after);
            let may_add_rule = || {
                let may_be_map = |word: &[u8]| word.len().abs_diff(cells.len()) <= Shape::CLASSIC.size();
                fields.contains(&b'=')
                    || fields.len() > cells.len() && !fields.is_ascii()
                    || fields.split(|byte| !byte.is_ascii_alphanumeric()).any(may_be_map)
                    || std::str::from_utf8(fields).map_or(true, |it| variants::named_in_prose(it).is_some())
            };
            // A full grid may be the solution of a later field, and HoDoKu lists removals after a colon.
            cells.iter().any(|&cell| cell <= b'0')
                && (fields.len() < *NEAR_6X6.start()
                    || fields
                        .split(|byte| !b"0123456789._*-".contains(byte))
                        .all(|run| run.len() < *NEAR_6X6.start()))
                && !(rest[0] == b':' && fields.contains(&b' '))
                && !(fields.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
                    && may_add_rule())
        }
        _ => false,
    };
    stands_alone.then_some(cells)
}

#[inline]
pub fn classic_board(cells: &[u8; 81]) -> Board {
    Board::from_checked(Shape::CLASSIC, cells.iter().map(|cell| cell.saturating_sub(b'0')).collect())
}

/// The classic puzzle in a table's row that starts with a number, or has its fields in quotes.
pub(super) fn classic_in_table(line: &[u8]) -> Option<Board> {
    let number = line.iter().take_while(|&&byte| byte.is_ascii_digit() || byte == b'"').count();
    let fields = match line.split_at_checked(number).filter(|_| number <= LONGEST_NUMBER) {
        Some((_, [b',' | b';' | b'\t' | b' ', fields @ ..])) => fields,
        _ => line,
    };
    let (cells, rest) = long_field(fields)?;
    let grid = ClassicGrid::beyond_doubt(cells).filter(|grid| !grid.is_full())?;
    let solution = rest.get(1..).and_then(long_field).filter(|(field, _)| is_solution(cells, field));
    let rest = solution.filter(|(field, _)| !may_be_map(field)).map_or(rest, |(_, after)| after);
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b",;\t \".".contains(byte);
    let names_rule = || str::from_utf8(rest).map_or(true, |it| variants::named_in_prose(it).is_some());
    (rest.len() <= Shape::MAX_SIZE && rest.iter().all(is_plain) && !names_rule()).then(|| grid.to_board())
}

/// A field as long as a classic puzzle, without any quotes, and what follows it.
fn long_field(text: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let (field, rest) = text.strip_prefix(b"\"").unwrap_or(text).split_first_chunk()?;
    let rest = rest.strip_prefix(b"\"").unwrap_or(rest);
    matches!(rest, [] | [b',' | b';' | b'\t' | b' ', ..]).then_some((field, rest))
}

// These have no early exits, so that the compiler can do many cells at once.

/// In a puzzle, only the end of one row and the start of the next can be equal. A map has far more.
#[inline]
fn may_be_map(cells: &[u8; 81]) -> bool {
    cells.iter().zip(&cells[1..]).map(|(a, b)| u8::from((a == b) & (*a > b'0'))).sum::<u8>() > 8
}

#[inline]
fn is_solution(cells: &[u8; 81], field: &[u8; 81]) -> bool {
    let solves =
        |(&clue, &digit): (&u8, &u8)| (b'1'..=b'9').contains(&digit) & ((clue <= b'0') | (clue == digit));
    cells.iter().zip(field).fold(true, |all, pair| all & solves(pair))
}

/// The fields of a line, without the map of a `regions=` tag.
fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_tag = move |field: &str| {
        let before = &line.as_bytes()[..field.as_ptr().addr() - line.as_ptr().addr()];
        before.last_chunk::<8>().is_some_and(|key| key.eq_ignore_ascii_case(b"regions="))
    };
    line.split(|c: char| c.is_whitespace() || ",;:|/\"'#=`<>()[]{}".contains(c))
        .filter(move |field| !field.is_empty() && !is_tag(field))
}

fn symbols(field: &str) -> Vec<&str> {
    field.split_inclusive(|_| true).collect()
}

fn is_empty_cell(symbol: char) -> bool {
    symbol == '0' || is_blank_mark(symbol)
}

pub(super) fn find(text: &str) -> Option<PuzzleLine<'_>> {
    let start = text.find('#').map(|at| at + 1).or_else(|| tags::start_in(text));
    let (before, comment) = text.split_at(start.unwrap_or(text.len()));
    // Tags vouch for a line that is too short to be known by its length.
    let is_small = |field: &&str| {
        let size = field.len().isqrt();
        let fits = |c: char| is_empty_cell(c) || c.to_digit(10).is_some_and(|it| it as usize <= size);
        size >= SURE_SIZE && size * size == field.len() && field.chars().all(fits)
    };
    let cells = if tags::states_size(comment) {
        fields(before).find(is_small).or_else(|| fields(text).next())
    } else if !comment.is_empty() && !fields(before).any(is_run) && tags::has_tags(comment) {
        fields(before).find(is_small)
    } else {
        // A table may also hold an identifier, a solution or a map. The puzzle is square and has blanks.
        let doubt = |run: &&str| {
            let length = run.chars().count();
            (Map::of(&symbols(run)).is_some(), !run.contains(is_empty_cell), length.isqrt().pow(2) != length)
        };
        fields(text).filter(|field| is_run(field) || is_rounded_run(field) || is_map(field)).min_by_key(doubt)
    };
    cells.map(|cells| PuzzleLine { cells, text, comment })
}

pub fn has_puzzle(text: &str) -> bool {
    find(text).is_some()
}

fn is_run(field: &str) -> bool {
    let length = field.chars().count();
    let is_uuid = field.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    if length <= Shape::MAX_SIZE || is_uuid {
        return false;
    }
    let share = |test: fn(char) -> bool| share(field.chars(), test);
    let is_square = length.isqrt().pow(2) == length;
    if !field.contains(|c: char| c.is_ascii_alphanumeric()) {
        // An empty board or a clue mask. Anything else without a digit is a line of a frame.
        return is_square && field.contains('.') && !field.contains(['-', '+']);
    }
    let is_lettered = || {
        let symbols = share(|c| c.is_ascii_alphanumeric() || is_blank_mark(c));
        length >= LONG_RUN && symbols >= SYMBOL_SHARE
            || is_square && symbols == 1.0 && share(|c| c == '.') >= DOT_SHARE
    };
    let is_frame = !is_square && share(|c| matches!(c, '-' | '*' | '+' | '_')) >= FRAME_SHARE;
    !is_frame && (share(|c| c.is_ascii_digit() || is_blank_mark(c)) >= NUMERAL_SHARE || is_lettered())
}

/// A map in letters is no run of cells, so it is known by its patches.
fn is_map(field: &str) -> bool {
    field.len() > Shape::MAX_SIZE
        && field.len().isqrt().pow(2) == field.len()
        && Map::of(&symbols(field)).is_some()
}

/// What a spreadsheet makes of 81 digits.
fn is_rounded_run(field: &str) -> bool {
    let Some((_, exponent)) = field.split_once(['e', 'E']) else { return false };
    let exponent = exponent.strip_prefix('+').and_then(|digits| digits.parse::<u32>().ok());
    exponent >= Some(ROUNDED_EXPONENT) && field.parse::<f64>().is_ok()
}

impl<'a> PuzzleLine<'a> {
    pub fn read(self, place: Place, queue: &mut PuzzleQueue) {
        if maps::take(&symbols(self.cells), place, queue) {
            let rest = self.text.split_once(self.cells).map_or("", |(_, rest)| rest);
            if let Some(map) = queue.cage_map.as_mut().filter(|_| totals::may_be_totals(rest)) {
                map.take(Place { text: rest, ..place });
            }
            return;
        }
        let read = queue
            .read_tags(place, self.comment)
            .and_then(|mut tags| Ok((self.account_for_fields(place, &mut tags.rules, queue)?, tags)));
        match read {
            Ok((puzzles, tags)) => puzzles.into_iter().for_each(|cells| {
                let mut tags = tags.clone();
                let puzzle = read_field(cells, &mut tags, place, queue);
                queue.push(place, puzzle, tags);
            }),
            Err(error) => queue.fail(error),
        }
    }

    /// The fields that are puzzles. Any other that is as long is a solution, a map that adds to the
    /// rules, or is named in a message.
    fn account_for_fields(
        &self,
        place: Place,
        rules: &mut Vec<Rule>,
        queue: &mut PuzzleQueue,
    ) -> Result<Vec<&'a str>, ReadError> {
        let is_main = |field: &str| std::ptr::eq(field, self.cells);
        let (length, size) = (self.cells.len(), self.cells.len().isqrt());
        let is_damaged_map = |field: &&str| {
            size * size == length
                && field.len() > Shape::MAX_SIZE
                && maps::is_of_wrong_length(&symbols(field), size)
        };
        if let Some(map) = fields(self.text).filter(|field| !is_main(field)).find(is_damaged_map) {
            let found = map.len();
            return Err(place
                .damaged(format_args!("the map beside this puzzle has {found} cells, expected {length}")));
        }
        let is_alike = |field: &str| {
            let is_close = field.len().abs_diff(self.cells.len()) <= self.cells.len().isqrt();
            is_close
                && field.len() >= SURE_SIZE * SURE_SIZE
                && (is_run(field) || field.contains('.') && field.len() == self.cells.len())
        };
        let is_remark = |field: &str| self.comment.contains(field) && !self.comment.contains(self.cells);
        let mut puzzles: Vec<&str> = Vec::new();
        let is_other_size =
            |field: &str| field.len().isqrt().pow(2) == field.len() && field.contains('.') && is_run(field);
        let is_long = |field: &str| {
            field.len() >= NEARLY_CLASSIC && is_run(field) || is_other_size(field) || is_map(field)
        };
        for field in fields(self.text).filter(|field| is_main(field) || is_alike(field) || is_long(field)) {
            let goes_on = |earlier: &&str| {
                let keeps = |(clue, cell): (char, char)| is_empty_cell(clue) || clue == cell;
                earlier.len() == field.len() && earlier.chars().zip(field.chars()).all(keeps)
            };
            let goes_on = !is_main(field) && puzzles.last().into_iter().chain([&self.cells]).any(goes_on);
            // A field of ones and zeros only marks where the clues are.
            let is_unfinished =
                field.contains(is_empty_cell) && field.contains(|c| c > '1' && !is_blank_mark(c));
            match Map::of(&symbols(field)) {
                Some(Map::Regions) => rules.push(maps::regions(&symbols(field)).or_damaged(place)?),
                Some(Map::Cages) => return Err(place.unread_variant(variants::KILLER)),
                _ if is_main(field) => puzzles.push(field),
                Some(Map::Boxes) => {}
                None if goes_on && !field.contains(is_empty_cell) => {}
                None if is_unfinished
                    && (is_alike(field) || is_other_size(field) && field.len() != sukaku::SLOTS)
                    && !goes_on
                    && !is_remark(field) =>
                {
                    puzzles.push(field)
                }
                None => queue.remark(
                    place.line,
                    "a second field as long as a puzzle is left out, and it is not the solution",
                ),
            }
        }
        if puzzles.len() > 1 {
            queue.remark(place.line, "this line has several puzzles, which are read from left to right");
        }
        let has_empty_field = [",,", ";;", "\t\t", "\"\""].iter().any(|gap| self.text.contains(gap))
            || self.text.starts_with([',', ';']);
        if has_empty_field && !self.cells.contains(is_empty_cell) {
            queue.remark(place.line, "a full grid is read beside an empty field; is its puzzle missing?");
        }
        Ok(puzzles)
    }
}

fn read_field(
    cells: &str,
    tags: &mut Tags,
    place: Place,
    queue: &mut PuzzleQueue,
) -> Result<Puzzle, ReadError> {
    if is_rounded_run(cells) {
        let cause = "a spreadsheet has rounded this puzzle to a number; format its column as text";
        return Err(place.damaged(cause));
    }
    let mut symbols = symbols(cells);
    // A jigsaw's map may follow its cells with nothing between them.
    let half = symbols.len() / 2;
    if symbols.len().is_multiple_of(2) && Map::of(&symbols[half..]) == Some(Map::Regions) {
        tags.rules.push(maps::regions(&symbols.split_off(half)).or_damaged(place)?);
    }
    if symbols.len() == sukaku::SLOTS && tags.size.is_none() {
        queue.heading.is_sukaku = true;
        return sukaku::read(cells, place);
    }
    let size = tags.size.unwrap_or_else(|| likely_size(symbols.len()));
    let puzzle = read_words(&symbols, size, place, queue)?;
    if tags.is_empty() { unless_doubted(puzzle, place, queue) } else { Ok(puzzle) }
}

fn read_words(
    words: &[&str],
    size: usize,
    place: Place,
    queue: &mut PuzzleQueue,
) -> Result<Puzzle, ReadError> {
    Shape::latin(size).or_damaged(place)?;
    place.expect_cells(words.len(), size * size)?;
    let puzzle = notation::read(words, |_| place, queue)?;
    let digits: Vec<u8> = puzzle.givens().values().iter().map(|value| b'0' + value).collect();
    if digits.first_chunk().is_some_and(|cells| size == Shape::CLASSIC.size() && sukaku::may_be_row(cells)) {
        return Err(place.damaged("this is one row of a sukaku, whose 729 characters must be on one line"));
    }
    doubts::about_size(puzzle.givens(), place)?;
    Ok(puzzle)
}

/// The usual lengths vouch for a line. A hash, or several small puzzles, may be as long as a rarer board.
fn unless_doubted(puzzle: Puzzle, place: Place, queue: &PuzzleQueue) -> Result<Puzzle, ReadError> {
    let size = puzzle.givens().size();
    if size > 6 && size != Shape::CLASSIC.size() && !doubts::expects_conflicts(queue) {
        doubts::about_conflicts(puzzle.givens(), place)?;
    }
    Ok(puzzle)
}

/// Reads a row that has turned out to be a whole board, or meant as one.
pub(super) fn read_row(row: &TextRow, queue: &mut PuzzleQueue) {
    let mut words: Vec<&str> = row.cells.iter().map(String::as_str).collect();
    let size = likely_size(words.len());
    if words.len() == size * size + 1 && words.last() == Some(&"") {
        words.pop();
    }
    if maps::take(&words, row.place(), queue) {
        return;
    }
    let puzzle =
        read_words(&words, size, row.place(), queue).and_then(|it| unless_doubted(it, row.place(), queue));
    queue.push(row.place(), puzzle, Tags::default());
}

/// The size that this many cells make, or that they most likely were meant to.
fn likely_size(cells: usize) -> usize {
    match cells.isqrt() {
        root if root * root == cells => root,
        _ if NEAR_6X6.contains(&cells) => 6,
        _ if NEAR_9X9.contains(&cells) => 9,
        root => (cells + root).isqrt(),
    }
}

//! Ninefold's own TOML format: a version line, then one `[[puzzle]]` table a puzzle.
//!
//! Each table is parsed alone, so a collection streams and one damaged table spoils no other.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde::Deserialize;
use toml::Spanned;

use super::boxed::push_grid;
use super::error::{OrDamaged, Place};
use super::{Alphabet, Boxes, NoteMeaning, Puzzle, ReadError};
use crate::core::{Board, BoardError, Coord, Digit, DigitSet, Shape};

pub(super) const HEADER: &str = "ninefold = 1\n";
pub(crate) const VERSION: u64 = 1;
const TABLE: &str = "[[puzzle]]";
/// Starts the line of a key that release 0.1.0 does not know. It refuses such keys, but passes over a comment.
const LATER_KEY: &str = "#ninefold: ";

type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    ninefold: Option<u64>,
    #[serde(default)]
    puzzle: Vec<Table>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    title: Option<String>,
    author: Option<String>,
    boxes: Option<Text>,
    diagonal: Option<Text>,
    alphabet: Option<Text>,
    givens: Option<Text>,
    entries: Option<Text>,
    #[serde(default)]
    notes: BTreeMap<String, Text>,
    #[serde(default)]
    corners: BTreeMap<String, Text>,
    /// The cells whose notes rule no other digit out.
    partial: Option<Text>,
    /// For the cells whose notes lack other digits too, because of an entry.
    #[serde(default)]
    struck: BTreeMap<String, Text>,
    /// Why there is no puzzle in this place of a command's output.
    missing: Option<Text>,
}

pub(super) fn write(puzzle: &Puzzle, out: &mut String) {
    let givens = puzzle.givens();
    let _ = writeln!(out, "\n{TABLE}");
    for (key, text) in [("title", puzzle.title()), ("author", puzzle.author())] {
        if let Some(text) = text {
            // One basic string on one line, so that no title can look like the start of a table.
            let _ = writeln!(out, "{key} = \"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
        }
    }
    let _ =
        writeln!(out, "boxes = \"{}\"\ndiagonal = \"{}\"", Boxes::from(givens.shape()), givens.diagonal());
    if puzzle.alphabet() != Alphabet::Digits {
        let _ = writeln!(out, "alphabet = \"{}\"", puzzle.alphabet().name());
    }
    push_board("givens", givens, out);
    if puzzle.position() != givens {
        let mut entries = puzzle.position().clone();
        givens.filled().for_each(|(cell, _)| entries.put(cell, None));
        push_board("entries", &entries, out);
    }
    let unless_empty = |digits: DigitSet| (!digits.is_empty()).then_some(digits);
    push_marks("notes", |cell| unless_empty(puzzle.notes(cell)), givens.shape(), out);
    let partial =
        givens.shape().coords().filter(|&cell| puzzle.note_meaning(cell) == Some(NoteMeaning::Partial));
    let partial: Vec<String> = partial.map(|cell| cell.to_string()).collect();
    if !partial.is_empty() {
        let _ = writeln!(out, "{LATER_KEY}partial = \"{}\"", partial.join(" "));
    }
    let struck = |cell| {
        if let Some(NoteMeaning::Strikes(digits)) = puzzle.note_meaning(cell) { Some(digits) } else { None }
    };
    push_marks(&format!("{LATER_KEY}struck"), struck, givens.shape(), out);
    push_marks(
        &format!("{LATER_KEY}corners"),
        |cell| unless_empty(puzzle.corner_marks(cell)),
        givens.shape(),
        out,
    );
}

fn push_marks(key: &str, marks: impl Fn(Coord) -> Option<DigitSet>, shape: Shape, out: &mut String) {
    for (cell, digits) in shape.coords().filter_map(|cell| Some((cell, marks(cell)?))) {
        let digits: String = digits.iter().map(Digit::symbol).collect();
        let _ = writeln!(out, "{key}.{cell} = \"{digits}\"");
    }
}

pub(super) fn write_missing(reason: &str, out: &mut String) {
    let _ = writeln!(out, "\n{TABLE}\nmissing = \"{reason}\"");
}

fn push_board(key: &str, board: &Board, out: &mut String) {
    let _ = writeln!(out, "{key} = \"\"\"");
    push_grid(board, out);
    out.push_str("\"\"\"\n");
}

/// The start of a line, without spaces or a comment. A line may be huge, and both markers are short.
fn compact(line: &str) -> String {
    line.chars().take(80).take_while(|&c| c != '#').filter(|c| !c.is_whitespace()).collect()
}

pub(super) fn starts_table(line: &str) -> bool {
    line.trim_start().starts_with("[[") && compact(line) == TABLE
}

pub(super) fn starts_file(line: &str) -> bool {
    starts_table(line) || line.trim_start().starts_with("ninefold") && compact(line).starts_with("ninefold=")
}

/// Reads the version line or one table. `section` is its text and first line.
pub(super) fn read(section: Place) -> Result<Option<Puzzle>, ReadError> {
    // Spaces take the mark's place, so that every fault is still found at its own byte.
    let text = section.text.replace(&format!("\n{LATER_KEY}"), &format!("\n{:1$}", "", LATER_KEY.len()));
    let document: Document = toml::from_str(&text).map_err(|error| {
        let place = locate(section, error.span().map_or(0, |span| span.start));
        // A fault before the first table may mean another version, so nothing after it is safe.
        if starts_table(section.nth_line(0).text) {
            place.damaged(error.message())
        } else {
            place.unreadable(error.message())
        }
    })?;
    if let Some(version) = document.ninefold.filter(|&version| version != VERSION) {
        let cause = format!(
            "this file is in version {version} of the format, and this Ninefold reads version {VERSION}"
        );
        return Err(section.nth_line(0).unreadable(cause));
    }
    document.puzzle.into_iter().next().map(|table| table.into_puzzle(section)).transpose()
}

/// The line of a section that holds a byte.
fn locate(section: Place, offset: usize) -> Place {
    // What is never closed is faulted at the very end, which is past the last line.
    let before = section.text.trim_end().bytes().take(offset);
    section.nth_line(before.filter(|&byte| byte == b'\n').count())
}

impl Table {
    fn into_puzzle(self, section: Place) -> Result<Puzzle, ReadError> {
        let at = |text: &Text| locate(section, text.span().start);
        if let Some(reason) = &self.missing {
            return Err(at(reason).placeholder(reason.get_ref()));
        }
        let grid =
            self.givens.as_ref().ok_or_else(|| section.nth_line(0).damaged("this puzzle has no `givens`"))?;
        let size = size_of(grid.get_ref());
        let mut shape = Shape::standard(size).map_err(|error| at(grid).damaged(error))?;
        if let Some(text) = &self.boxes {
            let boxes: Boxes = text.get_ref().parse().map_err(|error| at(text).damaged(error))?;
            shape = boxes.shape(size).map_err(|error| at(text).damaged(error))?;
        }
        let mut givens = board(shape, grid, section)?;
        if let Some(text) = &self.diagonal {
            givens = givens.with_diagonal(text.get_ref().parse().map_err(|error| at(text).damaged(error))?);
        }
        let mut puzzle = Puzzle::new(givens)
            .with_title(&self.title.unwrap_or_default())
            .with_author(&self.author.unwrap_or_default());
        if let Some(text) = &self.alphabet {
            let unknown = || at(text).damaged("the alphabet is digits, from-zero or letters");
            puzzle = puzzle.with_alphabet(Alphabet::named(text.get_ref()).ok_or_else(unknown)?);
        }
        if let Some(text) = &self.entries {
            for (cell, digit) in board(shape, text, section)?.filled() {
                if puzzle.givens().get(cell).is_some_and(|given| given != digit) {
                    return Err(at(text).damaged(format_args!("the entry in {cell} covers a given")));
                }
                puzzle.enter(cell, Some(digit)).map_err(|error| at(text).damaged(error))?;
            }
        }
        let marks = |key: &str, name: &str, text: &Text| {
            let cell = Coord::parse(name)
                .ok_or_else(|| at(text).damaged(format_args!("{key} are named by cell, as `{key}.r1c2`")))?;
            let digits: Option<DigitSet> =
                text.get_ref().chars().map(|c| Alphabet::Digits.digit_on(shape, c)).collect();
            let digits = digits.ok_or_else(|| {
                at(text).damaged(format_args!("a note in {cell} is no digit of this board"))
            })?;
            Ok::<_, ReadError>((cell, digits))
        };
        for (name, text) in &self.notes {
            let (cell, digits) = marks("notes", name, text)?;
            puzzle.note(cell, digits).map_err(|error| at(text).damaged(error))?;
        }
        for (name, text) in &self.corners {
            let (cell, digits) = marks("corners", name, text)?;
            puzzle.mark_corners(cell, digits).map_err(|error| at(text).damaged(error))?;
        }
        for (name, text) in &self.struck {
            let (cell, digits) = marks("struck", name, text)?;
            puzzle.set_note_meaning(cell, NoteMeaning::Strikes(digits - puzzle.notes(cell)));
        }
        if let Some(text) = &self.partial {
            for name in text.get_ref().split_whitespace() {
                let cell = Coord::parse(name)
                    .ok_or_else(|| at(text).damaged("`partial` lists cells, as `r1c2 r3c4`"))?;
                puzzle.set_note_meaning(cell, NoteMeaning::Partial);
            }
        }
        Ok(puzzle)
    }
}

/// The lines of a grid that hold cells, each with its number and how many it holds.
fn cell_lines(grid: &str) -> impl Iterator<Item = (usize, usize)> {
    let cells = |line: &str| line.chars().filter(|&c| Board::is_cell_symbol(c)).count();
    grid.lines().map(cells).enumerate().filter(|&(_, cells)| cells > 0)
}

fn size_of(grid: &str) -> usize {
    match cell_lines(grid).collect::<Vec<_>>()[..] {
        [(_, cells)] => (cells + cells.isqrt()).isqrt(),
        ref rows => rows.len(),
    }
}

fn board(shape: Shape, text: &Text, section: Place) -> Result<Board, ReadError> {
    let grid = text.get_ref();
    let start = locate(section, text.span().start);
    if cell_lines(grid).count() == 1 {
        return Board::from_line(shape, grid).or_damaged(start);
    }
    Board::from_grid(shape, grid).map_err(|error| {
        let row = match &error {
            BoardError::RaggedRow { row, .. } => Some(*row),
            BoardError::StrayCharacter { cell, .. } | BoardError::ValueOutOfRange { cell, .. } => {
                Some(cell.row())
            }
            _ => None,
        };
        // The rows start on the line after the opening quotes.
        let rows = Place { line: start.line + 1, text: grid };
        let line = row.and_then(|row| cell_lines(grid).nth(row));
        line.map_or(start, |(index, _)| rows.nth_line(index)).damaged(error)
    })
}

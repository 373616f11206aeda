//! Puzzles to text: one function a format, and the table that lists them.

use std::fmt::Write as _;
use std::io;
use std::str::FromStr;

use super::boxed::{push_boxed, push_grid};
use super::fpuzzles::Site;
use super::tags::Tags;
use super::{Puzzle, native};
use crate::core::{Board, Coord, DiagonalRule, Digit, Shape};

/// A way to write puzzles. It is parsed from and displayed as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.name())]
#[non_exhaustive]
pub enum Format {
    /// One line: `.` for empty, `1`-`9`, then `A`-`P`.
    Line,
    /// A line, then the rules that a reader could not assume.
    Tagged,
    /// The board boxed with `|`, `-` and `+`.
    Grid,
    /// Decimal numbers, 0 for empty, a space after each.
    Plain,
    /// A pencil-mark grid of the player's position.
    Candidates,
    /// A row of comma-separated numbers for each row, 0 for empty.
    Csv,
    /// A nested list on one line, 0 for empty.
    Json,
    /// SudoCue's file: title and author, then a line a row.
    Sdk,
    /// Ninefold's own format, which alone carries everything.
    Toml,
    /// A link to f-puzzles.com. One too long to read back is an error of a [`Writer`], and the word
    /// `unreadable` from [`write()`].
    FPuzzles,
    /// The same for SudokuPad.
    SudokuPad,
}

/// How much of the rules a format keeps.
#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    Nothing,
    Boxes,
    Rules,
}

/// All that sets one format apart.
struct Spec {
    format: Format,
    name: &'static str,
    extensions: &'static [&'static str],
    keeps: Keeps,
    /// What stands between two puzzles.
    gap: &'static str,
    write: fn(&Puzzle, &mut String),
}

#[rustfmt::skip]
static FORMATS: [Spec; 11] = [
    Spec { format: Format::Line, name: "line", extensions: &["sdm"], keeps: Keeps::Nothing, gap: "", write: line },
    Spec { format: Format::Tagged, name: "tagged", extensions: &[], keeps: Keeps::Rules, gap: "", write: tagged },
    Spec { format: Format::Grid, name: "grid", extensions: &["txt", "ss"], keeps: Keeps::Boxes, gap: "\n", write: grid },
    Spec { format: Format::Plain, name: "plain", extensions: &[], keeps: Keeps::Nothing, gap: "\n", write: plain },
    Spec { format: Format::Candidates, name: "candidates", extensions: &[], keeps: Keeps::Boxes, gap: "\n", write: candidates },
    Spec { format: Format::Csv, name: "csv", extensions: &[], keeps: Keeps::Nothing, gap: "\n", write: csv },
    Spec { format: Format::Json, name: "json", extensions: &["jsonl"], keeps: Keeps::Nothing, gap: "", write: json },
    Spec { format: Format::Sdk, name: "sdk", extensions: &[], keeps: Keeps::Nothing, gap: "\n", write: sdk },
    Spec { format: Format::Toml, name: "toml", extensions: &[], keeps: Keeps::Rules, gap: "", write: native::write },
    Spec { format: Format::FPuzzles, name: "fpuzzles", extensions: &[], keeps: Keeps::Rules, gap: "", write: |puzzle, out| Site::FPuzzles.write(puzzle, out) },
    Spec { format: Format::SudokuPad, name: "sudokupad", extensions: &[], keeps: Keeps::Rules, gap: "", write: |puzzle, out| Site::SudokuPad.write(puzzle, out) },
];

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Format> {
        FORMATS.iter().map(|spec| spec.format)
    }

    /// The format that a file's extension names.
    pub(crate) fn for_extension(extension: &str) -> Option<Format> {
        let extension = extension.to_ascii_lowercase();
        let named = |spec: &&Spec| spec.name == extension || spec.extensions.contains(&extension.as_str());
        FORMATS.iter().find(named).map(|spec| spec.format)
    }

    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    /// What a reader of this format could not learn about the board's rules.
    pub(crate) fn loses(self, board: &Board) -> Option<String> {
        let keeps = self.spec().keeps;
        if keeps == Keeps::Rules || is_classic(board) {
            return None;
        }
        let is_framed = keeps == Keeps::Boxes && board.shape().box_size().is_some();
        let mut lost = board.variant_names();
        if matches!(board.diagonal(), DiagonalRule::Either | DiagonalRule::Both) {
            lost.push("the diagonal rule");
        }
        if !is_framed && Tags::boxes_needed_by(board).is_some() {
            lost.push("the box shape");
        }
        let last = lost.pop()?;
        Some(if lost.is_empty() { last.to_owned() } else { format!("{} or {last}", lost.join(", ")) })
    }

    /// What stands before the first puzzle of a file, or before a later one.
    pub(crate) fn lead(self, first: bool) -> &'static str {
        match (first, self) {
            (true, Format::Toml) => native::HEADER,
            (true, _) => "",
            (false, _) => self.spec().gap,
        }
    }

    pub(crate) fn append(self, puzzle: &Puzzle, out: &mut String) {
        (self.spec().write)(puzzle, out);
    }

    /// Keeps the place of a puzzle that could not be written.
    pub(crate) fn append_missing(self, reason: &str, out: &mut String) {
        if self == Format::Toml {
            native::write_missing(reason, out);
        } else {
            out.push_str(reason);
            out.push('\n');
        }
    }

    /// Why the puzzle cannot be written in this format.
    pub(crate) fn refusal(self, puzzle: &Puzzle) -> Option<String> {
        self.site()?.link(puzzle).err()
    }

    /// What the site that opens this format cannot do with the board.
    pub(crate) fn caveat(self, board: &Board) -> Option<String> {
        self.site()?.caveat(board)
    }

    fn site(self) -> Option<Site> {
        match self {
            Format::FPuzzles => Some(Site::FPuzzles),
            Format::SudokuPad => Some(Site::SudokuPad),
            _ => None,
        }
    }

    fn spec(self) -> &'static Spec {
        &FORMATS[self as usize]
    }
}

/// A word that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no format is called {0:?}")]
pub struct ParseFormatError(String);

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Format, ParseFormatError> {
        Format::all()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| ParseFormatError(name.to_owned()))
    }
}

/// One puzzle as a whole file, ending in a newline.
pub fn write(puzzle: &Puzzle, format: Format) -> String {
    let mut out = format.lead(true).to_owned();
    format.append(puzzle, &mut out);
    out
}

/// Writes many puzzles as one file.
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    format: Format,
    first: bool,
}

impl<W: io::Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(output: W, format: Format) -> Writer<W> {
        Writer { output, format, first: true }
    }

    /// Writes the next puzzle.
    pub fn write(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        if let Some(cause) = self.format.refusal(puzzle) {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        let mut text = self.format.lead(std::mem::take(&mut self.first)).to_owned();
        self.format.append(puzzle, &mut text);
        self.output.write_all(text.as_bytes())
    }
}

pub(crate) fn push_symbols(values: &[u8], out: &mut String) {
    // A whole buffer of one size is quick to check for UTF-8. This one holds a 9×9.
    const ROOM: usize = 96;
    for values in values.chunks(ROOM) {
        let mut symbols = [0; ROOM];
        // Arithmetic in place of a table lets the compiler do many cells at once.
        for (symbol, &value) in symbols.iter_mut().zip(values) {
            *symbol = value.wrapping_add(match value {
                0 => b'.',
                1..=9 => b'0',
                _ => b'A' - 10,
            });
        }
        out.push_str(str::from_utf8(&symbols).map_or("", |symbols| &symbols[..values.len()]));
    }
}

/// Nearly every puzzle of a collection is a classic, which is spared the search for rules to state.
fn is_classic(board: &Board) -> bool {
    board.shape() == Shape::CLASSIC && board.diagonal() == DiagonalRule::Off && board.extra_rules().is_empty()
}

fn line(puzzle: &Puzzle, out: &mut String) {
    push_symbols(puzzle.givens().values(), out);
    out.push('\n');
}

fn tagged(puzzle: &Puzzle, out: &mut String) {
    let givens = puzzle.givens();
    push_symbols(givens.values(), out);
    if let Some(tags) = (!is_classic(givens)).then(|| Tags::needed_by(givens)).filter(|tags| !tags.is_empty())
    {
        let _ = write!(out, " #{tags}");
    }
    out.push('\n');
}

fn grid(puzzle: &Puzzle, out: &mut String) {
    push_grid(puzzle.givens(), out);
}

fn candidates(puzzle: &Puzzle, out: &mut String) {
    let marks = |cell: Coord| match (puzzle.position().get(cell), puzzle.candidates(cell)) {
        (Some(digit), _) => digit.to_string(),
        (None, digits) if digits.is_empty() => ".".to_owned(),
        (None, digits) => digits.iter().map(Digit::symbol).collect(),
    };
    push_boxed(puzzle.givens().shape(), marks, out);
}

fn plain(puzzle: &Puzzle, out: &mut String) {
    for row in puzzle.givens().rows() {
        let _ = writeln!(out, "{} ", numbers(row, " "));
    }
}

/// Numbers only, so no cell can act as a formula.
fn csv(puzzle: &Puzzle, out: &mut String) {
    for row in puzzle.givens().rows() {
        let _ = writeln!(out, "{}", numbers(row, ","));
    }
}

fn json(puzzle: &Puzzle, out: &mut String) {
    let rows: Vec<String> = puzzle.givens().rows().map(|row| numbers(row, ",")).collect();
    let _ = writeln!(out, "[[{}]]", rows.join("],["));
}

fn numbers(row: &[u8], separator: &str) -> String {
    row.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
}

fn sdk(puzzle: &Puzzle, out: &mut String) {
    for (key, text) in [('A', puzzle.author()), ('D', puzzle.title())] {
        if let Some(text) = text {
            let _ = writeln!(out, "#{key} {text}");
        }
    }
    for row in puzzle.givens().rows() {
        push_symbols(row, out);
        out.push('\n');
    }
}

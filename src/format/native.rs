//! Ninefold's own TOML format: a version line, then one `[[puzzle]]` table a puzzle.
//!
//! Each table is parsed alone, so a collection streams and one damaged table spoils no other.
//!
//! Version 2 adds rules beyond the diagonal. A file is streamed, so its first line has the version of its
//! first puzzle, and a later puzzle that needs version 2 says so in its own table.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde::Deserialize;
use toml::Spanned;

use super::boxed::push_grid;
use super::error::{OrDamaged, Place};
use super::tags::{Tags, with_diagonal_tag};
use super::{Alphabet, Boxes, NoteMeaning, Puzzle, ReadError, drawings, limits};
use crate::core::{Board, BoardError, Coord, Digit, DigitSet, Rule, Shape};

pub(super) const HEADER: &str = "ninefold = 1\n";
/// The newest version.
pub(crate) const VERSION: u64 = 2;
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
    ninefold: Option<Spanned<u64>>,
    title: Option<String>,
    author: Option<String>,
    boxes: Option<Text>,
    diagonal: Option<Text>,
    #[serde(default)]
    rules: Vec<Text>,
    #[serde(default)]
    drawings: Vec<Text>,
    /// The rules in the setter's own words.
    instructions: Option<String>,
    /// Whether the instructions or the drawings may add a rule to `rules`.
    #[serde(default)]
    unchecked: bool,
    /// The solution that the puzzle came with.
    solution: Option<Text>,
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

/// If `out` holds just the [`HEADER`], this is the file's first puzzle, and it sets the version there.
pub(super) fn write(puzzle: &Puzzle, out: &mut String) {
    let givens = puzzle.givens();
    let is_variant =
        !givens.variant_names().is_empty() || !puzzle.drawings().is_empty() || puzzle.has_unchecked_rule();
    if is_variant && out == HEADER {
        *out = format!("ninefold = {VERSION}\n\n{TABLE}\n");
    } else if is_variant {
        let _ = writeln!(out, "\n{TABLE}\nninefold = {VERSION}");
    } else {
        let _ = writeln!(out, "\n{TABLE}");
    }
    let instructions = puzzle.rules_text().filter(|_| is_variant);
    for (key, text) in
        [("title", puzzle.title()), ("author", puzzle.author()), ("instructions", instructions)]
    {
        if let Some(text) = text {
            let _ = writeln!(out, "{key} = {}", quoted(text));
        }
    }
    let _ =
        writeln!(out, "boxes = \"{}\"\ndiagonal = \"{}\"", Boxes::from(givens.shape()), givens.diagonal());
    if !givens.extra_rules().is_empty() {
        out.push_str("rules = [\n");
        for rule in givens.extra_rules() {
            let _ = writeln!(out, "  \"{rule}\",");
        }
        out.push_str("]\n");
    }
    if puzzle.has_unchecked_rule() {
        out.push_str("unchecked = true\n");
    }
    if puzzle.alphabet() != Alphabet::Digits {
        let _ = writeln!(out, "alphabet = \"{}\"", puzzle.alphabet().name());
    }
    if !puzzle.drawings().is_empty() {
        out.push_str("drawings = [\n");
        for drawing in puzzle.drawings() {
            let _ = writeln!(out, "  {},", quoted(&drawings::write(drawing)));
        }
        out.push_str("]\n");
    }
    push_board("givens", givens, out);
    if puzzle.position() != givens {
        let mut entries = puzzle.position().clone();
        givens.filled().for_each(|(cell, _)| entries.put(cell, None));
        push_board("entries", &entries, out);
    }
    if let Some(solution) = puzzle.embedded_solution().filter(|_| is_variant) {
        push_board("solution", solution, out);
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

/// One basic string on one line, so that no title can look like the start of a table.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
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
        if let Some(error) = newer_table(section) {
            return error;
        }
        let place = locate(section, error.span().map_or(0, |span| span.start));
        // A fault before the first table may mean another version, so nothing after it is safe.
        if starts_table(section.nth_line(0).text) {
            place.damaged(error.message())
        } else {
            place.unreadable(error.message())
        }
    })?;
    if let Some(cause) = document.ninefold.and_then(|version| unknown_version("file", version)) {
        return Err(section.nth_line(0).unreadable(cause));
    }
    document.puzzle.into_iter().next().map(|table| table.into_puzzle(section)).transpose()
}

fn unknown_version(subject: &str, version: u64) -> Option<String> {
    (!(1..=VERSION).contains(&version)).then(|| {
        format!("this {subject} is in version {version} of the format, and this Ninefold reads up to version {VERSION}")
    })
}

/// A table of a later version may have any keys, so its version is looked for in the text.
fn newer_table(section: Place) -> Option<ReadError> {
    let line = section.nth_line(1);
    let version = compact(line.text).strip_prefix("ninefold=")?.parse().ok()?;
    let cause = unknown_version("puzzle", version).filter(|_| starts_table(section.nth_line(0).text))?;
    Some(line.damaged(cause))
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
        if let Some(version) = &self.ninefold
            && let Some(cause) = unknown_version("puzzle", *version.get_ref())
        {
            return Err(locate(section, version.span().start).damaged(cause));
        }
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
        let mut puzzle = Puzzle::new(with_rules(givens, &self.rules, section)?)
            .with_rules_text(&self.instructions.unwrap_or_default())
            .with_unchecked_rule(self.unchecked)
            .with_title(&self.title.unwrap_or_default())
            .with_author(&self.author.unwrap_or_default());
        if let Some(text) = &self.alphabet {
            let unknown = || at(text).damaged("the alphabet is digits, from-zero or letters");
            puzzle = puzzle.with_alphabet(Alphabet::named(text.get_ref()).ok_or_else(unknown)?);
        }
        let drawing =
            |text: &Text| drawings::read(text.get_ref(), shape).map_err(|cause| at(text).damaged(cause));
        puzzle = puzzle.with_drawings(self.drawings.iter().map(drawing).collect::<Result<_, _>>()?);
        if let Some(text) = self.drawings.get(puzzle.drawings().len()) {
            let (most, places) = (limits::DRAWINGS, limits::DRAWN_PLACES);
            return Err(
                at(text).damaged(format_args!("the limit is {most} drawings, with {places} places in all"))
            );
        }
        if let Some(text) = &self.solution {
            puzzle = puzzle.with_embedded_solution(board(shape, text, section)?);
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

/// The board with the tags of a `rules` list.
fn with_rules(mut board: Board, list: &[Text], section: Place) -> Result<Board, ReadError> {
    let at = |text: &Text| locate(section, text.span().start);
    let mut rules = Vec::new();
    for text in list {
        let tags: Tags = text.get_ref().parse().map_err(|error| at(text).damaged(error))?;
        if let Some(boxes) = tags.boxes {
            let shape = boxes.shape(board.size()).map_err(|error| at(text).damaged(error))?;
            board = board.with_shape(shape).map_err(|error| at(text).damaged(error))?;
        }
        let diagonal =
            tags.diagonal.map_or(board.diagonal(), |tag| with_diagonal_tag(Some(board.diagonal()), tag));
        board = board.with_diagonal(diagonal);
        rules.extend(tags.rules.into_iter().map(|rule| (text, rule)));
    }
    let Some((first, _)) = rules.first() else { return Ok(board) };
    board.clone().with_extra_rules(rules.iter().map(|(_, rule)| rule.clone())).map_err(|error| {
        // The rule that gives the same error on its own is the one at fault.
        let fails_alone =
            |rule: &Rule| board.clone().with_extra_rules([rule.clone()]).err().as_ref() == Some(&error);
        let culprit = rules.iter().find(|(_, rule)| fails_alone(rule)).map_or(first, |(text, _)| text);
        at(culprit).damaged(&error)
    })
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

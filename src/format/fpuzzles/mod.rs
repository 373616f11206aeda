//! Writing links for f-puzzles, and for SudokuPad, which opens the same JSON.
//!
//! A rule goes under the site's own key if that says exactly the same. Any other is drawn, said in the
//! rules text, and kept as a tag under Ninefold's key, which the sites pass over. So a person sees every
//! rule, and the link reads back as it was. The reader is in `read/exact/links/fpuzzles`.

mod cosmetics;
mod drawings;
mod entries;
pub(super) mod keys;
mod ruleset;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use self::keys::{DIAGONALS, OWN};
use super::{Puzzle, limits};
use crate::core::{Board, Coord, DiagonalRule, Rule, Shape};

/// The sizes that f-puzzles opens. SudokuPad opens any.
const SIZES: std::ops::RangeInclusive<usize> = 3..=16;

#[derive(Clone, Copy, PartialEq, derive_more::Display)]
pub(super) enum Site {
    #[display("f-puzzles")]
    FPuzzles,
    SudokuPad,
}

/// The JSON of a link, as it grows.
struct Document<'a> {
    board: &'a Board,
    fields: Value,
    /// The rules that no key of the site says.
    own: Vec<&'a Rule>,
}

impl Site {
    /// A line with the link, or with the word that keeps the place of a puzzle.
    pub fn write(self, puzzle: &Puzzle, out: &mut String) {
        out.extend([self.link(puzzle).as_deref().unwrap_or("unreadable"), "\n"]);
    }

    /// The link, or why Ninefold could not read it back.
    pub fn link(self, puzzle: &Puzzle) -> Result<String, String> {
        let payload = lz_str::compress_to_base64(self.json(puzzle).to_string().as_str());
        if payload.len() > limits::LZ_STRING {
            let (length, limit) = (payload.len(), limits::LZ_STRING);
            return Err(format!(
                "the puzzle's link would have {length} characters, and the limit is {limit}; tagged and toml can carry it"
            ));
        }
        Ok(match self {
            Site::FPuzzles => format!("https://f-puzzles.com/?load={payload}"),
            // Here the payload is a path, in which servers join two slashes into one.
            Site::SudokuPad => {
                format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC))
            }
        })
    }

    /// What the site cannot do with a board's link.
    pub fn caveat(self, board: &Board) -> Option<String> {
        if self == Site::FPuzzles && !SIZES.contains(&board.size()) {
            let (least, most) = SIZES.into_inner();
            return Some(format!("{self} opens only sizes {least} to {most}; use sudokupad for others"));
        }
        let mut names: Vec<String> = Document::of(board).own.into_iter().filter_map(unchecked_name).collect();
        names.dedup();
        names.extend(
            (board.diagonal() == DiagonalRule::Either).then(|| "the rule of either diagonal".to_owned()),
        );
        (!names.is_empty()).then(|| format!("{self} will show, but cannot check, {}", names.join(", ")))
    }

    fn json(self, puzzle: &Puzzle) -> Value {
        let board = puzzle.givens();
        let mut document = Document::of(board);
        let unclear = document.draw(self);
        puzzle.drawings().iter().for_each(|drawing| document.draw_cosmetic(drawing));
        let added = ruleset::added_lines(puzzle, &document.own, &unclear);
        let Document { mut fields, own, .. } = document;
        for (key, text) in [("title", puzzle.title()), ("author", puzzle.author())] {
            text.into_iter().for_each(|text| fields[key] = text.into());
        }
        let lines: Vec<&str> =
            puzzle.rules_text().into_iter().chain(added.iter().map(String::as_str)).collect();
        fields["ruleset"] = lines.join("\n").into();
        if let Some(solution) = puzzle.embedded_solution() {
            fields["solution"] = solution.values().into();
        }
        fields[OWN] = json!({ "addedLines": added.len() });
        if !own.is_empty() {
            fields[OWN]["rules"] = own.iter().map(ToString::to_string).collect();
        }
        if !puzzle.drawings().is_empty() {
            fields[OWN]["drawings"] = puzzle.drawings().iter().map(super::drawings::write).collect();
        }
        match board.diagonal() {
            DiagonalRule::Either => fields[OWN]["diagonal"] = "either".into(),
            rule => {
                let ruled = [DiagonalRule::Main, DiagonalRule::Anti]
                    .map(|one| [one, DiagonalRule::Both].contains(&rule));
                DIAGONALS.iter().zip(ruled).filter(|it| it.1).for_each(|(key, _)| fields[key] = true.into());
            }
        }
        fields
    }
}

/// `None` for a rule that the site checks in another form.
fn unchecked_name(rule: &Rule) -> Option<String> {
    let plural = rule.kind().plural;
    match rule.name() {
        "windoku" | "regions" | "only" => None,
        "lockout" | "modular" => Some(format!("{plural} with another number")),
        "white-dot" | "black-dot" | "xv" => Some(format!("{plural} between cells that do not touch")),
        _ => Some(plural.to_owned()),
    }
}

impl<'a> Document<'a> {
    /// The grid, and each rule under its key.
    fn of(board: &'a Board) -> Document<'a> {
        let mut document =
            Document { board, fields: json!({ "size": board.size(), "grid": grid(board) }), own: Vec::new() };
        for rule in board.extra_rules() {
            if document.state(rule).is_none() {
                document.own.push(rule);
            }
        }
        document
    }

    fn push(&mut self, key: &str, entry: Value) {
        match &mut self.fields[key] {
            Value::Array(entries) => entries.push(entry),
            absent => *absent = json!([entry]),
        }
    }
}

fn grid(board: &Board) -> Value {
    let shape = board.shape();
    let standard = Shape::standard(shape.size()).unwrap_or(shape);
    let jigsaw = board.extra_rules().iter().find(|rule| rule.name() == "regions");
    let cell = |at: Coord| {
        let mut cell =
            board.get(at).map_or(json!({}), |digit| json!({ "value": digit.get(), "given": true }));
        let region =
            jigsaw.map_or(shape.box_of(at), |rule| rule.region_labels()[shape.index_of(at)].map(usize::from));
        // A prime size has one box a row, which says no more than the rows do.
        let is_usual = standard.box_of(at).or(jigsaw.map(|_| at.row())) == region;
        if !is_usual {
            cell["region"] = region.into();
        }
        cell
    };
    let cells: Vec<Value> = shape.coords().map(cell).collect();
    cells.chunks(shape.size()).collect()
}

fn name(cell: Coord) -> String {
    format!("R{}C{}", cell.row() + 1, cell.col() + 1)
}

fn names(cells: &[Coord]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}

/// Whether a rule's two cells share an edge.
fn is_domino(cells: &[Coord]) -> bool {
    matches!(cells, [a, b] if a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1)
}

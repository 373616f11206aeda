//! Steps as text and as JSON, for `hints` and `explain`.

use serde::Serialize;

use super::batch::Printout;
use crate::core::logic::{Candidate, Step};
use crate::core::{Coord, Digit, Shape};
use crate::format::Puzzle;
use crate::format::text::wrap;

/// The steps, or why there are none to give.
pub(super) type Listing = Result<Vec<Step>, String>;

const INDENT: &str = "     ";
const WIDTH: usize = 79;

/// Why a file's notes leave nothing to reason from, if they do.
pub(super) fn struck_out(puzzle: &Puzzle) -> Option<String> {
    puzzle.struck_out_cell().map(|cell| format!("Every candidate of {cell} is struck out."))
}

#[derive(Serialize)]
pub(super) struct JsonMark {
    row: usize,
    col: usize,
    digit: u8,
}

impl JsonMark {
    pub fn new(cell: Coord, digit: Option<Digit>) -> JsonMark {
        JsonMark { row: cell.row() + 1, col: cell.col() + 1, digit: digit.map_or(0, Digit::get) }
    }

    pub fn of(mark: Candidate, shape: Shape) -> JsonMark {
        JsonMark::new(shape.coord_at(mark.cell), Some(mark.digit))
    }
}

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    place: Vec<JsonMark>,
    remove: Vec<JsonMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules_out: Option<&'static str>,
    text: String,
}

#[derive(Serialize)]
struct JsonListing<'a> {
    steps: Vec<JsonStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a String>,
}

fn json_step(step: &Step, shape: Shape) -> JsonStep {
    let mark = |&mark: &Candidate| JsonMark::of(mark, shape);
    JsonStep {
        technique: step.technique.name,
        place: step.place.iter().map(mark).collect(),
        remove: step.remove.iter().map(mark).collect(),
        rules_out: step.rules_out.map(|diagonal| diagonal.name()),
        text: step.text(),
    }
}

pub(super) fn write(puzzle: &Puzzle, listing: &Listing, json: bool, answer: &mut Printout) {
    match listing {
        _ if json => {
            let steps =
                listing.iter().flatten().map(|step| json_step(step, puzzle.givens().shape())).collect();
            answer.json(&JsonListing { steps, error: listing.as_ref().err() });
        }
        Err(reason) => answer.line(reason),
        Ok(_) if puzzle.position().is_solved() => answer.line("solved"),
        Ok(steps) if steps.is_empty() => answer.line("no steps"),
        Ok(steps) => {
            for (number, step) in (1..).zip(steps) {
                answer.line(&format!("{number:>3}. {}: {}", step.technique.name, step.effect));
                let links = step.why.links.iter().map(|link| &link.text);
                for line in [&step.why.text]
                    .into_iter()
                    .chain(links)
                    .flat_map(|text| wrap(text, WIDTH - INDENT.len()))
                {
                    answer.line(&format!("{INDENT}{line}"));
                }
            }
        }
    }
}

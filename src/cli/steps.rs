//! Steps as text and as JSON, for `hints` and `explain`.

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::batch::Printout;
use crate::core::logic::{Candidate, Grid, Step, Why};
use crate::core::{Coord, Digit, Shape};
use crate::format::Puzzle;
use crate::format::text::wrap;

/// How to write steps.
#[derive(Args)]
pub(super) struct StepStyle {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,

    /// How to write each step's reasons
    #[arg(long, value_enum, ignore_case = true, default_value = "words")]
    notation: Notation,

    /// Spell out the inner chains of nested forcing chains
    #[arg(long)]
    inner_chains: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Notation {
    /// Whole sentences
    Words,
    /// One line a step, as forums write chains
    Eureka,
}

/// Some steps, and a grid of their puzzle, which knows how its digits are written.
pub(super) struct Steps {
    pub steps: Vec<Step>,
    pub grid: Grid,
}

/// The steps, or why there are none to give.
pub(super) type Listing = Result<Steps, String>;

const INDENT: usize = 5;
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

impl StepStyle {
    fn json_step(&self, step: &Step, grid: &Grid) -> JsonStep {
        let mark = |&mark: &Candidate| JsonMark::of(mark, grid.shape());
        JsonStep {
            technique: step.technique.name,
            place: step.place.iter().map(mark).collect(),
            remove: step.remove.iter().map(mark).collect(),
            rules_out: step.rules_out.map(|diagonal| diagonal.name()),
            text: match self.notation {
                Notation::Eureka => grid.in_eureka(step),
                Notation::Words if self.inner_chains => {
                    format!("{} {}", with_inner_chains(&step.why), step.effect)
                }
                Notation::Words => step.text(),
            },
        }
    }

    pub fn write(&self, puzzle: &Puzzle, listing: &Listing, answer: &mut Printout) {
        match listing {
            _ if self.json => {
                let steps =
                    listing.iter().flat_map(|it| it.steps.iter().map(|step| self.json_step(step, &it.grid)));
                answer.json(&JsonListing { steps: steps.collect(), error: listing.as_ref().err() });
            }
            Err(reason) => answer.line(reason),
            Ok(_) if puzzle.position().is_solved() => answer.line("solved"),
            Ok(Steps { steps, .. }) if steps.is_empty() => answer.line("no steps"),
            Ok(Steps { steps, grid }) => {
                for (number, step) in (1..).zip(steps) {
                    if self.notation == Notation::Eureka {
                        answer.line(&format!(
                            "{number:>3}. {}: {}",
                            step.technique.name,
                            grid.in_eureka(step)
                        ));
                    } else {
                        answer.line(&format!("{number:>3}. {}: {}", step.technique.name, step.effect));
                        write_wrapped(&step.why.text, [INDENT; 2], answer);
                        self.write_links(&step.why, INDENT, answer);
                    }
                }
            }
        }
    }

    /// Each case with its lines under it, and the conclusion. An inner chain has its outline in its link.
    fn write_links(&self, why: &Why, indent: usize, answer: &mut Printout) {
        let has_cases = why.links.iter().any(|link| link.opens_case);
        for link in &why.links {
            let first = indent + if has_cases && !link.opens_case { 2 } else { 0 };
            let later = first + link.cited().len() - link.text.len();
            write_wrapped(&link.cited(), [first, later], answer);
            if let Some(inner) = link.inner.as_ref().filter(|_| self.inner_chains) {
                self.write_links(inner, later + 2, answer);
            }
        }
        write_wrapped(&why.conclusion, [indent; 2], answer);
    }
}

/// The indents are those of the first line and of the rest.
fn write_wrapped(text: &str, [first, later]: [usize; 2], answer: &mut Printout) {
    for (index, line) in wrap(text, WIDTH - later).iter().filter(|line| !line.is_empty()).enumerate() {
        answer.line(&format!("{}{line}", " ".repeat(if index == 0 { first } else { later })));
    }
}

/// One paragraph, with each inner chain in square brackets after its link.
fn with_inner_chains(why: &Why) -> String {
    let mut opened = why.clone();
    for link in &mut opened.links {
        link.text.extend(link.inner.as_ref().map(|inner| format!(" [{}]", with_inner_chains(inner))));
    }
    opened.paragraph()
}

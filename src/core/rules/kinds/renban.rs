//! Renban lines.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "renban",
    plural: "renban lines",
    noun: "renban line",
    example: "renban=r1c1,r1c2,r2c2",
    meaning: "The digits differ, and make an unbroken run in any order.",
    validate,
    compile,
    describe,
    sentence: |_, _| {
        "A renban line (R) holds a run of consecutive digits, each once and in any order.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Purple, "R")],
    ..Kind::USUAL
};

/// A line that comes back to a cell has that digit once.
pub(super) fn different_cells(rule: &Rule) -> Vec<Coord> {
    let mut cells = rule.cells().to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}

pub(super) fn validate(rule: &Rule, setting: &Setting) -> Result<(), String> {
    let (length, size) = (different_cells(rule).len(), setting.shape.size());
    if length > size { Err(format!("has {length} cells, and there are only {size} digits")) } else { Ok(()) }
}

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let cells = different_cells(rule);
    let lowest_run = (1 << cells.len()) - 1;
    out.add_combinations(&cells, (0..=setting.shape.size() - cells.len()).map(|shift| lowest_run << shift));
}

fn describe(fault: &Fault) -> Option<String> {
    let entries = fault.entries().into_iter();
    let (low, high) = (entries.clone().min_by_key(|it| it.value)?, entries.max_by_key(|it| it.value)?);
    Some(format!("{} is too short to run from {low} to {high}", fault.title))
}

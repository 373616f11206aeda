//! Nabner lines, the opposite of renban.

use super::prelude::*;
use super::renban;

pub static KIND: Kind = Kind {
    name: "nabner",
    plural: "nabner lines",
    noun: "nabner line",
    example: "nabner=r1c1,r1c2,r2c2",
    meaning: "No two digits anywhere on the line are equal or consecutive.",
    validate: renban::validate,
    compile,
    describe: |fault| {
        fault.pair().map(|[first, second]| format!("the nabner line has both {first} and {second}"))
    },
    sentence: |_, _| "No two digits anywhere on a nabner line (N) are equal or consecutive.".to_owned(),
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Yellow, "N")],
    ..Kind::USUAL
};

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    let cells = renban::different_cells(rule);
    out.add_distinct(&cells);
    let pairs =
        cells.iter().enumerate().flat_map(|(at, &cell)| cells[..at].iter().map(move |&it| [it, cell]));
    out.add_pairs(pairs, |a, b| a.abs_diff(b) > 1);
}

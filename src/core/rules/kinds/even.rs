//! A cell that holds an even digit.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "even",
    plural: "even cells",
    noun: "even cell",
    example: "even=r2c1",
    meaning: "The cell holds an even digit.",
    cells: CellForm::Each,
    compile: |rule, _, out| out.add_allowed(rule.cells()[0], |digit| digit % 2 == 0),
    describe: |fault| Some(format!("{} must be even", fault.entries().first()?)),
    sentence: |_, _| "A cell with a square holds an even digit.".to_owned(),
    decorate: |rule, _| vec![Decoration::in_cell(rule.cells()[0], Figure::Square, Ink::Grey)],
    ..Kind::USUAL
};

//! A cell that holds an odd digit.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "odd",
    plural: "odd cells",
    noun: "odd cell",
    example: "odd=r1c1",
    meaning: "The cell holds an odd digit.",
    cells: CellForm::Each,
    compile: |rule, _, out| out.add_allowed(rule.cells()[0], |digit| digit % 2 == 1),
    describe: |fault| Some(format!("{} must be odd", fault.entries().first()?)),
    sentence: |_, _| "A cell with a grey disc holds an odd digit.".to_owned(),
    decorate: |rule, _| vec![Decoration::in_cell(rule.cells()[0], Figure::Disc, Ink::Grey)],
    ..Kind::USUAL
};

//! A cell that is higher than its neighbours.

use super::minimum::unmarked_neighbours;
use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "maximum",
    plural: "maximum cells",
    noun: "maximum",
    example: "maximum=r5c5",
    meaning: "The cell is higher than each neighbour that is not a maximum too.",
    cells: CellForm::Each,
    compile: |rule, setting, out| out.add_pairs(unmarked_neighbours(rule, setting), |own, other| own > other),
    describe: |fault| fault.pair().map(|[own, other]| format!("the maximum {own} is not above {other}")),
    exempts: true,
    sentence: |_, _| {
        "A cell with signs that point outwards is higher than each neighbour without them.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::in_cell(rule.cells()[0], Figure::Outward, Ink::Grey)],
    ..Kind::USUAL
};

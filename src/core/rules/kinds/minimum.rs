//! A cell that is lower than its neighbours.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "minimum",
    plural: "minimum cells",
    noun: "minimum",
    example: "minimum=r5c5",
    meaning: "The cell is lower than each neighbour that is not a minimum too.",
    cells: CellForm::Each,
    compile: |rule, setting, out| out.add_pairs(unmarked_neighbours(rule, setting), |own, other| own < other),
    describe: |fault| fault.pair().map(|[own, other]| format!("the minimum {own} is not below {other}")),
    exempts: true,
    sentence: |_, _| {
        "A cell with signs that point inwards is lower than each neighbour without them.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::in_cell(rule.cells()[0], Figure::Inward, Ink::Grey)],
    ..Kind::USUAL
};

/// The marked cell with each neighbour that lacks the same mark.
pub(super) fn unmarked_neighbours(rule: &Rule, setting: &Setting) -> Vec<[Coord; 2]> {
    let (cell, marks) = (rule.cells()[0], setting.rules_of(rule.kind()));
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    let neighbours = steps.filter_map(|(down, right)| setting.shape.step(cell, down, right));
    neighbours
        .filter(|&other| marks.clone().all(|mark| mark.cells() != [other]))
        .map(|other| [cell, other])
        .collect()
}

//! Arrows that add up to their circle.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "arrow",
    plural: "arrows",
    noun: "arrow",
    example: "arrow=r5c5,r5c6,r5c7",
    meaning: "The digits on the arrow add up to the one in the circle, which is the first cell.",
    cells: CellForm::DirectedLine,
    compile: |rule, _, out| out.add_equal_totals(&rule.cells()[1..], &rule.cells()[..1]),
    describe,
    sentence: |_, _| "The digits on an arrow add up to the digit in its circle. They may repeat.".to_owned(),
    decorate,
    ..Kind::USUAL
};

pub(super) fn describe(fault: &Fault) -> Option<String> {
    fault.totals().map(|(shaft, circle)| format!("{} adds up to {shaft}, not {circle}", fault.title))
}

fn decorate(rule: &Rule, _: &Setting) -> Vec<Decoration> {
    let circle = Decoration::in_cell(rule.cells()[0], Figure::Circle, Ink::Orange);
    vec![Decoration::path(rule.cells(), Stroke::Arrow, Ink::Orange, ""), circle]
}

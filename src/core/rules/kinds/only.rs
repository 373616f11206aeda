//! A cell's own list of digits, as in a sukaku.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "only",
    plural: "limits on cells",
    noun: "list of digits",
    example: "only=135:r4c4",
    meaning: "The cell holds one of these digits.",
    value: ValueForm::DigitSet,
    cells: CellForm::Each,
    compile,
    describe,
    sentence: |_, _| "A cell with a list of small digits holds one of them.".to_owned(),
    decorate: |rule, _| vec![Decoration::in_cell(rule.cells()[0], Figure::Text, Ink::Plain)],
    ..Kind::USUAL
};

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    out.add_allowed(rule.cells()[0], |value| {
        rule.digits().iter().any(|digit| u32::from(digit.get()) == value)
    });
}

fn describe(fault: &Fault) -> Option<String> {
    let allowed: String = fault.rule.digits().iter().map(|&digit| (fault.symbol)(digit)).collect();
    Some(format!("{} is not among that cell's digits, {allowed}", fault.entries().first()?))
}

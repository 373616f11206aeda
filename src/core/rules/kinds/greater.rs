//! A greater-than sign.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "greater",
    plural: "greater-than signs",
    noun: "greater-than sign",
    example: "greater=r1c2,r1c1",
    meaning: "The first cell is higher than the second.",
    cells: CellForm::OrderedPair,
    compile: |rule, _, out| out.add_steps(rule.cells(), |first, second| first > second),
    describe: |fault| fault.pair().map(|[first, second]| format!("{first} must be greater than {second}")),
    sentence: |_, _| "An inequality sign points at the lower of its two digits.".to_owned(),
    decorate,
    ..Kind::USUAL
};

fn decorate(rule: &Rule, _: &Setting) -> Vec<Decoration> {
    let [higher, lower] = [0, 1].map(|place| Point::middle_of(rule.cells()[place]));
    Decoration::between(rule.cells(), Figure::Chevron(higher.towards(lower)), "")
}

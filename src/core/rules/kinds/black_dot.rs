//! Kropki's black dots, and dots for any other ratio.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "black-dot",
    plural: "black dots",
    noun: "black dot",
    example: "black-dot=r1c1,r2c1",
    meaning: "One digit is twice the other, or as many times as the number given.",
    value: ValueForm::Usually(|_| 2, |_, size| 2..=size),
    cells: CellForm::Pair,
    compile: |rule, setting, out| out.add_steps(rule.cells(), |a, b| has_ratio(a, b, setting.number(rule))),
    describe,
    exempts: true,
    sentence,
    decorate: |rule, _| Decoration::between(rule.cells(), Figure::Disc, rule.number_label()),
    ..Kind::USUAL
};

pub(super) fn has_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a == b * ratio || b == a * ratio
}

fn describe(fault: &Fault) -> Option<String> {
    let [first, second] = fault.pair()?;
    let times = if fault.number() == 2 { "twice".to_owned() } else { format!("{} times", fault.number()) };
    Some(format!("the black dot joins {first} and {second}, and one must be {times} the other"))
}

fn sentence(rule: &Rule, _: &Setting) -> String {
    match rule.number() {
        None => "A black dot joins two digits of which one is twice the other.".to_owned(),
        Some(ratio) => format!("A black dot marked {ratio} joins two digits in the ratio 1:{ratio}."),
    }
}

//! A plain total, in which digits may repeat.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "sum",
    plural: "sums",
    noun: "sum",
    example: "sum=12:r1c1,r2c4,r3c7",
    meaning: "The digits add up to the total. They may repeat.",
    value: ValueForm::Required(totals),
    cells: CellForm::List,
    compile,
    describe,
    sentence: |_, _| "The digits in a cage marked = add up to its total. They may repeat.".to_owned(),
    decorate: |rule, _| vec![Decoration::outline(rule.cells(), format!("={}", rule.number_label()))],
    targets: Target::of_number,
    ..Kind::USUAL
};

pub(super) fn totals(rule: &Rule, size: u32) -> RangeInclusive<u32> {
    let count = rule.cells().len() as u32;
    count..=count * size
}

pub(super) fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    out.add_total(rule.cells(), setting.number(rule));
}

pub(super) fn describe(fault: &Fault) -> Option<String> {
    let so_far: u32 = fault.entries().iter().map(|entry| entry.value).sum();
    match fault.totals() {
        Some(_) => Some(format!("{} adds up to {so_far}", fault.title)),
        None if so_far >= fault.rule.number()? => {
            Some(format!("{} already adds up to {so_far}", fault.title))
        }
        None => None,
    }
}

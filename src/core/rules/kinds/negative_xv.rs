//! The negative rule of XV: where there is no mark, neither would fit.

use super::prelude::*;
use super::xv;

pub static KIND: Kind = Kind {
    name: "negative-xv",
    plural: "a negative rule for XV",
    noun: "negative XV",
    example: "negative-xv",
    meaning: "Neighbours with no X or V add up to neither 10 nor 5.",
    cells: CellForm::None,
    compile: |_, setting, out| {
        out.add_pairs(setting.neighbours_without(&[&xv::KIND]), |a, b| a + b != 5 && a + b != 10)
    },
    describe,
    sentence: |_, _| "All Xs and Vs are given: other neighbours add up to neither 10 nor 5.".to_owned(),
    ..Kind::USUAL
};

fn describe(fault: &Fault) -> Option<String> {
    let [first, second] = fault.pair()?;
    Some(format!("{first} and {second} add up to {} with no X or V", first.value + second.value))
}

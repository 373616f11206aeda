//! The negative rule of white dots: where there is no dot, none would fit.

use super::prelude::*;
use super::{black_dot, white_dot};

pub static KIND: Kind = Kind {
    name: "negative-difference",
    plural: "a negative rule for white dots",
    noun: "negative white dot",
    example: "negative-difference",
    meaning: "Neighbours with no dot avoid every difference that a white dot of the puzzle has, or 1 if there is none.",
    cells: CellForm::None,
    compile,
    describe: |fault| {
        fault.pair().map(|[first, second]| format!("{first} and {second} would need a white dot"))
    },
    sentence: |_, _| {
        "All white dots are given: neighbours with no dot could not have a white one.".to_owned()
    },
    ..Kind::USUAL
};

fn compile(_: &Rule, setting: &Setting, out: &mut Primitives) {
    let differences = setting.numbers_drawn(&white_dot::KIND);
    let pairs = setting.neighbours_without(&[&white_dot::KIND, &black_dot::KIND]);
    out.add_pairs(pairs, |a, b| !differences.contains(&a.abs_diff(b)));
}

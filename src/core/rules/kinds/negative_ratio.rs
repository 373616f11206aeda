//! The negative rule of black dots: where there is no dot, none would fit.

use super::prelude::*;
use super::{black_dot, white_dot};

pub static KIND: Kind = Kind {
    name: "negative-ratio",
    plural: "a negative rule for black dots",
    noun: "negative black dot",
    example: "negative-ratio",
    meaning: "Neighbours with no dot avoid every ratio that a black dot of the puzzle has, or 2 if there is none.",
    cells: CellForm::None,
    compile,
    describe: |fault| {
        fault.pair().map(|[first, second]| format!("{first} and {second} would need a black dot"))
    },
    sentence: |_, _| {
        "All black dots are given: neighbours with no dot could not have a black one.".to_owned()
    },
    ..Kind::USUAL
};

fn compile(_: &Rule, setting: &Setting, out: &mut Primitives) {
    let ratios = setting.numbers_drawn(&black_dot::KIND);
    let pairs = setting.neighbours_without(&[&white_dot::KIND, &black_dot::KIND]);
    out.add_pairs(pairs, |a, b| !ratios.iter().any(|&ratio| black_dot::has_ratio(a, b, ratio)));
}

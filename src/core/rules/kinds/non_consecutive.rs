//! Non-consecutive: neighbours never differ by 1.

use super::prelude::*;
use super::{black_dot, white_dot};

pub static KIND: Kind = Kind {
    name: "non-consecutive",
    plural: "non-consecutive",
    noun: "non-consecutive",
    example: "non-consecutive",
    meaning: "Cells that share an edge never differ by 1, unless a dot joins them.",
    cells: CellForm::None,
    compile,
    describe: |fault| fault.pair().map(|[first, second]| format!("{first} and {second} are consecutive")),
    sentence,
    recipe: Some(Recipe {
        place: 5,
        name: "non-consecutive",
        summary: "Neighbours never differ by 1.",
        easy_givens: 22,
        ..Recipe::WHOLE_BOARD
    }),
    ..Kind::USUAL
};

fn compile(_: &Rule, setting: &Setting, out: &mut Primitives) {
    out.add_pairs(setting.neighbours_without(&[&white_dot::KIND, &black_dot::KIND]), |a, b| {
        a.abs_diff(b) != 1
    });
}

fn sentence(_: &Rule, setting: &Setting) -> String {
    let has_dots = setting.rules_of(&white_dot::KIND).chain(setting.rules_of(&black_dot::KIND)).count() > 0;
    let exception = if has_dots { ", unless a dot joins them" } else { "" };
    format!("Non-consecutive: cells that share an edge never differ by 1{exception}.")
}

//! Killer cages.

use super::prelude::*;
use super::{cage_shapes, sum};

pub static KIND: Kind = Kind {
    name: "cage",
    plural: "killer cages",
    noun: "cage",
    example: "cage=14:r1c1,r1c2,r1c3,r1c4",
    meaning: "No digit repeats in the cage, and its digits add up to the total, if it has one.",
    value: ValueForm::Optional(totals),
    cells: CellForm::Group,
    compile,
    describe: sum::describe,
    sentence,
    decorate: |rule, _| vec![Decoration::outline(rule.cells(), rule.number_label())],
    targets: Target::of_number,
    recipe: Some(Recipe {
        place: 0,
        name: "killer",
        summary: "Cages add up to their totals.",
        extent: Extent::EveryCell,
        easy_givens: 12,
        propose: cage_shapes::propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

/// From the lowest digits to the highest.
fn totals(rule: &Rule, size: u32) -> RangeInclusive<u32> {
    let count = rule.cells().len();
    (1..=size).take(count).sum()..=(1..=size).rev().take(count).sum()
}

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    out.add_distinct(rule.cells());
    rule.number().into_iter().for_each(|total| out.add_total(rule.cells(), total));
}

fn sentence(_: &Rule, setting: &Setting) -> String {
    let with_total = setting.rules_of(&KIND).filter(|cage| cage.number().is_some()).count();
    let totals = match setting.rules_of(&KIND).count() - with_total {
        _ if with_total == 0 => "",
        0 => ", and its digits add up to the total in its corner",
        _ => ", and its digits add up to the total in its corner, if it has one",
    };
    format!("No digit repeats in a cage{totals}.")
}

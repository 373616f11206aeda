//! A total outside the grid for one diagonal.

use super::prelude::*;
use super::sum;

pub static KIND: Kind = Kind {
    name: "little-killer",
    plural: "little killers",
    noun: "little killer",
    example: "little-killer=12:r1c3,r2c2,r3c1",
    meaning: "The diagonal adds up to the total. Its digits may repeat.",
    value: ValueForm::Required(sum::totals),
    cells: CellForm::Slanting,
    compile: sum::compile,
    describe: sum::describe,
    sentence: |_, _| {
        "A number outside the grid with an arrow is the total of that diagonal, where digits may repeat."
            .to_owned()
    },
    decorate: |rule, setting| vec![Decoration::outside(rule.cells(), Figure::Pointer, setting.number(rule))],
    targets: Target::of_number,
    ..Kind::USUAL
};

//! Extra regions: more cells that must all differ.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "extra-region",
    plural: "extra regions",
    noun: "extra region",
    example: "extra-region=r2c2,r2c5,r2c8,r5c2,r5c5,r5c8,r8c2,r8c5,r8c8",
    meaning: "No digit repeats in these cells.",
    cells: CellForm::Group,
    compile: |rule, _, out| out.add_distinct(rule.cells()),
    sentence: |_, _| "No digit repeats in a shaded region.".to_owned(),
    decorate: |rule, _| vec![Decoration::shade(rule.cells(), Ink::Grey, "")],
    ..Kind::USUAL
};

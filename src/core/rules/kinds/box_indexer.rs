//! A cell whose digit says where in its box the number of its own place stands.

use super::prelude::*;
use super::row_indexer::{describe, index};

pub static KIND: Kind = Kind {
    name: "box-indexer",
    plural: "box indexers",
    noun: "box indexer",
    example: "box-indexer=r1c1",
    meaning: "The cell's digit names a place in its box, which holds the number of this cell's place.",
    cells: CellForm::Each,
    validate,
    compile,
    describe,
    sentence: |_, _| {
        "The digit in a cell marked B names a place in its box, in reading order. That place holds the number of the marked cell's own place.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::shade(rule.cells(), Ink::Green, "B")],
    ..Kind::USUAL
};

fn validate(rule: &Rule, setting: &Setting) -> Result<(), String> {
    setting.region_of(rule.cells()[0]).map(drop).ok_or_else(|| "is in no box or region".to_owned())
}

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let cell = rule.cells()[0];
    setting.region_of(cell).into_iter().for_each(|region| index(cell, &setting.region(region), out));
}

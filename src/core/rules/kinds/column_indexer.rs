//! A cell whose digit says in which column of its row its own column's number stands.

use super::prelude::*;
use super::row_indexer::{describe, index};

pub static KIND: Kind = Kind {
    name: "column-indexer",
    plural: "column indexers",
    noun: "column indexer",
    example: "column-indexer=r5c1",
    meaning: "The cell's digit names a column, which holds this cell's column number in the same row.",
    cells: CellForm::Each,
    compile,
    describe,
    sentence: |_, _| {
        "The digit in a cell marked C names a column. In the same row, that column holds the number of the marked cell's own column.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::shade(rule.cells(), Ink::Red, "C")],
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let cell = rule.cells()[0];
    index(cell, &(0..setting.shape.size()).map(|col| Coord::at(cell.row(), col)).collect::<Vec<_>>(), out);
}

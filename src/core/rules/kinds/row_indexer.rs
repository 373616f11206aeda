//! A cell whose digit says in which row of its column its own row's number stands.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "row-indexer",
    plural: "row indexers",
    noun: "row indexer",
    example: "row-indexer=r1c5",
    meaning: "The cell's digit names a row, which holds this cell's row number in the same column.",
    cells: CellForm::Each,
    compile,
    describe,
    sentence: |_, _| {
        "The digit in a cell marked R names a row. In the same column, that row holds the number of the marked cell's own row.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::shade(rule.cells(), Ink::Blue, "R")],
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let cell = rule.cells()[0];
    index(cell, &(0..setting.shape.size()).map(|row| Coord::at(row, cell.col())).collect::<Vec<_>>(), out);
}

/// A digit at one place of a house puts the number of that place at the place that the digit names.
/// The house holds that number once, so it can stand nowhere else.
pub(super) fn index(cell: Coord, house: &[Coord], out: &mut Primitives) {
    let own_place = house.iter().take_while(|&&other| other != cell).count() as u32 + 1;
    for (place, &other) in (1..).zip(house).filter(|&(place, _)| place != own_place) {
        out.add_pairs([[cell, other]], |named, there| (named == place) == (there == own_place));
    }
}

pub(super) fn describe(fault: &Fault) -> Option<String> {
    let [own, other] = fault.pair()?;
    Some(format!("the {} {own} does not go with {other}", fault.rule.kind().noun))
}

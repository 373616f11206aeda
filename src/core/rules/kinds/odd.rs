//! A cell that holds an odd digit.

use super::even;
use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "odd",
    plural: "odd cells",
    noun: "odd cell",
    example: "odd=r1c1",
    meaning: "The cell holds an odd digit.",
    cells: CellForm::Each,
    compile: |rule, _, out| out.add_allowed(rule.cells()[0], |digit| digit % 2 == 1),
    describe: |fault| Some(format!("{} must be odd", fault.entries().first()?)),
    sentence: |_, _| "A cell with a grey disc holds an odd digit.".to_owned(),
    decorate: |rule, _| vec![Decoration::in_cell(rule.cells()[0], Figure::Disc, Ink::Grey)],
    recipe: Some(Recipe {
        place: 6,
        name: "odd-even",
        summary: "Marked cells hold odd or even digits.",
        easy_givens: 28,
        propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

/// Odd and even cells alike, away from any line.
fn propose(sketch: &mut Sketch) -> Proposal {
    let cells = sketch.take_cells(sketch.share(32));
    let mark = |cell| {
        Rule::new(if sketch.digit(cell) % 2 == 1 { KIND.name } else { even::KIND.name }, None, &[cell])
    };
    cells.into_iter().map(mark).collect()
}

//! Anti-knight: no digit is a knight's move from itself.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "anti-knight",
    plural: "anti-knight",
    noun: "anti-knight",
    example: "anti-knight",
    meaning: "Cells a knight's move apart differ.",
    cells: CellForm::None,
    compile: |_, setting, out| setting.pairs_apart(&MOVES).for_each(|pair| out.add_distinct(&pair)),
    describe: |fault| Some(format!("the anti-knight rule forbids {}", fault.repeat()?)),
    sentence: |_, _| "Anti-knight: cells a knight's move apart hold different digits.".to_owned(),
    recipe: Some(Recipe {
        place: 3,
        name: "anti-knight",
        summary: "Cells a knight's move apart differ.",
        ..Recipe::WHOLE_BOARD
    }),
    ..Kind::USUAL
};

/// The other four moves are these from the other end.
const MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

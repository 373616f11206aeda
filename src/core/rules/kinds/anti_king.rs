//! Anti-king: no digit touches itself at a corner.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "anti-king",
    plural: "anti-king",
    noun: "anti-king",
    example: "anti-king",
    meaning: "Cells that touch at a corner differ.",
    cells: CellForm::None,
    compile: |_, setting, out| {
        setting.pairs_apart(&[(1, -1), (1, 1)]).for_each(|pair| out.add_distinct(&pair))
    },
    describe: |fault| Some(format!("the anti-king rule forbids {}", fault.repeat()?)),
    sentence: |_, _| "Anti-king: cells that touch at a corner hold different digits.".to_owned(),
    recipe: Some(Recipe {
        place: 4,
        name: "anti-king",
        summary: "Cells that touch at a corner differ.",
        ..Recipe::WHOLE_BOARD
    }),
    ..Kind::USUAL
};

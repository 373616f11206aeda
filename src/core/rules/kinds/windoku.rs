//! Windoku: box-sized windows, one cell in from the edge and one cell apart.

use super::prelude::*;
use crate::core::Shape;

pub static KIND: Kind = Kind {
    name: "windoku",
    plural: "windoku",
    noun: "windoku",
    example: "windoku",
    meaning: "Each window holds every digit once. Windows are the size of a box, one cell apart, and start at r2c2.",
    cells: CellForm::None,
    validate,
    compile: |_, setting, out| windows(setting.shape).iter().for_each(|window| out.add_distinct(window)),
    describe: |fault| Some(format!("a window has {}", fault.repeat()?)),
    sentence: |_, _| "Each shaded window holds every digit once.".to_owned(),
    decorate: |_, setting| {
        windows(setting.shape).iter().map(|window| Decoration::shade(window, Ink::Grey, "")).collect()
    },
    recipe: Some(Recipe {
        place: 2,
        name: "windoku",
        summary: "Shaded windows hold every digit once.",
        ..Recipe::WHOLE_BOARD
    }),
    ..Kind::USUAL
};

fn validate(_: &Rule, setting: &Setting) -> Result<(), String> {
    if windows(setting.shape).is_empty() { Err("has no room for a window".to_owned()) } else { Ok(()) }
}

/// A board with no boxes takes the windows of the usual ones.
pub(crate) fn windows(shape: Shape) -> Vec<Vec<Coord>> {
    let usual = || Shape::standard(shape.size()).ok()?.box_size();
    let Some((high, wide)) = shape.box_size().or_else(usual) else { return Vec::new() };
    let starts = |length: usize| (1..shape.size() - length).step_by(length + 1);
    let window =
        |top, left| (0..high * wide).map(|at| Coord::at(top + at / wide, left + at % wide)).collect();
    starts(high).flat_map(|top| starts(wide).map(move |left| window(top, left))).collect()
}

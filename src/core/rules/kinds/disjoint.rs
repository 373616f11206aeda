//! Disjoint groups: the cells at one place in every box.

use super::prelude::*;
use super::regions::regions;

pub static KIND: Kind = Kind {
    name: "disjoint",
    plural: "disjoint groups",
    noun: "disjoint groups",
    example: "disjoint",
    meaning: "Cells at the same place in their boxes differ.",
    cells: CellForm::None,
    validate: |_, setting| setting.require_regions(),
    compile,
    describe: |fault| {
        Some(format!("disjoint groups forbid {}, the same place in their boxes", fault.repeat()?))
    },
    sentence: |_, _| {
        "Disjoint groups: cells at the same place in their boxes hold different digits.".to_owned()
    },
    ..Kind::USUAL
};

fn compile(_: &Rule, setting: &Setting, out: &mut Primitives) {
    let boxes: Vec<Vec<Coord>> = regions(setting).collect();
    for place in 0..setting.shape.size() {
        let mut group: Vec<Coord> = boxes.iter().map(|cells| cells[place]).collect();
        group.sort_unstable();
        out.add_distinct(&group);
    }
}

//! Jigsaw regions, which take the place of the boxes.

use super::jigsaw_shapes;
use super::prelude::*;
use crate::core::House;

pub static KIND: Kind = Kind {
    name: "regions",
    plural: "jigsaw regions",
    noun: "jigsaw",
    example: "regions=111222233111222333111223333444555666444555666444555666777888999777888999777888999",
    meaning: "Regions take the place of the boxes, and each holds every digit once. There is a symbol for each cell, and `.` for one in no region.",
    value: ValueForm::Regions,
    cells: CellForm::None,
    title: |_| "the jigsaw".to_owned(),
    validate,
    compile,
    sentence: |_, _| "Each outlined region holds every digit once.".to_owned(),
    recipe: Some(Recipe {
        place: 1,
        name: "jigsaw",
        summary: "Uneven regions take the place of the boxes.",
        easy_givens: 35,
        groundwork: jigsaw_shapes::groundwork,
        propose: jigsaw_shapes::propose,
        ..Recipe::WHOLE_BOARD
    }),
    ..Kind::USUAL
};

fn validate(rule: &Rule, setting: &Setting) -> Result<(), String> {
    let (size, cells) = (setting.shape.size(), rule.region_labels().len());
    if cells != size * size {
        return Err(format!("has symbols for {cells} cells, and the board has {}", size * size));
    }
    if setting.rules_of(&KIND).count() > 1 {
        return Err("is given twice, with different regions".to_owned());
    }
    match regions(setting).find(|region| region.len() != size) {
        Some(region) => {
            Err(format!("has a region of size {} at {}, expected {size}", region.len(), region[0]))
        }
        None => setting.require_regions().map_err(|_| "has no region".to_owned()),
    }
}

fn compile(_: &Rule, setting: &Setting, out: &mut Primitives) {
    regions(setting).enumerate().for_each(|(number, cells)| out.add_house(House::Region(number), &cells));
}

pub(super) fn regions(setting: &Setting) -> impl Iterator<Item = Vec<Coord>> {
    (0..).map(|number| setting.region(number)).take_while(|cells| !cells.is_empty())
}

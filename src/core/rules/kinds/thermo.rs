//! Thermometers.

use super::prelude::*;
use crate::core::rules::fault::Entry;

pub static KIND: Kind = Kind {
    name: "thermo",
    plural: "thermometers",
    noun: "thermometer",
    example: "thermo=r1c1,r1c2,r2c3",
    meaning: "Digits rise from the bulb, which is the first cell.",
    cells: CellForm::DirectedLine,
    validate,
    compile: |rule, _, out| out.add_steps(rule.cells(), |lower, higher| lower < higher),
    describe,
    sentence: |_, _| "Digits rise along a thermometer, from its bulb.".to_owned(),
    decorate: |rule, _| with_bulb(rule, Ink::Grey, ""),
    recipe: Some(Recipe {
        place: 7,
        name: "thermo",
        summary: "Digits rise along thermometers.",
        propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

fn validate(rule: &Rule, setting: &Setting) -> Result<(), String> {
    let (length, size) = (rule.cells().len(), setting.shape.size());
    if length > size { Err(format!("has {length} cells, and there are only {size} digits")) } else { Ok(()) }
}

fn describe(fault: &Fault) -> Option<String> {
    let stall = |step: &[Entry]| {
        let words = || format!("the thermometer does not rise from {} to {}", step[0], step[1]);
        (step[0].value == step[1].value).then(words)
    };
    fall(fault).or_else(|| fault.entries().windows(2).find_map(stall))
}

pub(super) fn fall(fault: &Fault) -> Option<String> {
    let entries = fault.entries();
    let step = entries.windows(2).find(|step| step[0].value > step[1].value)?;
    Some(format!("the {} falls from {} to {}", fault.rule.kind().noun, step[0], step[1]))
}

pub(super) fn with_bulb(rule: &Rule, ink: Ink, label: &str) -> Vec<Decoration> {
    let bulb = Decoration::in_cell(rule.cells()[0], Figure::Bulb, ink);
    vec![Decoration::path(rule.cells(), Stroke::Thick, ink, label), bulb]
}

fn propose(sketch: &mut Sketch) -> Proposal {
    let rises = |digits: &[u32]| digits.is_sorted_by(|lower, higher| lower < higher);
    let longest = (sketch.shape.size() * 2 / 3).clamp(3, 8);
    let lines = sketch.take_lines(sketch.share(48), 3..=longest, rises, |_| true);
    lines.iter().map(|line| Rule::new(KIND.name, None, line)).collect()
}

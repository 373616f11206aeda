//! Two shapes that hold the same digits in the same places.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "clone",
    plural: "clones",
    noun: "clone",
    example: "clone=r1c1,r1c2,r5c5,r5c6",
    meaning: "The first half of the cells matches the second half, place by place.",
    cells: CellForm::MatchedHalves,
    compile,
    describe: |fault| fault.pair().map(|[first, second]| format!("the clones differ: {first} and {second}")),
    sentence: |_, _| {
        "Clones: shaded shapes with the same letter hold the same digits in the same places.".to_owned()
    },
    decorate,
    ..Kind::USUAL
};

/// Clones may touch or overlap, so each pair has a colour as well as a letter.
fn decorate(rule: &Rule, setting: &Setting) -> Vec<Decoration> {
    const INKS: [Ink; 6] = [Ink::Teal, Ink::Red, Ink::Green, Ink::Purple, Ink::Blue, Ink::Orange];
    let letter = setting.letter_of(rule);
    shade_halves(rule, INKS[(letter as usize - 'a' as usize) % INKS.len()], &letter.to_string())
}

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    let (first, second) = rule.cells().split_at(rule.cells().len() / 2);
    out.add_pairs(first.iter().zip(second).map(|(&a, &b)| [a, b]), |a, b| a == b);
}

pub(super) fn shade_halves(rule: &Rule, ink: Ink, label: &str) -> Vec<Decoration> {
    rule.cells().chunks(rule.cells().len() / 2).map(|half| Decoration::shade(half, ink, label)).collect()
}

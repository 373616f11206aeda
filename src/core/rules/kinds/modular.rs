//! Modular lines.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "modular",
    plural: "modular lines",
    noun: "modular line",
    example: "modular=r1c1,r1c2,r1c3,r1c4",
    meaning: "Any three cells in a row on the line leave different remainders when divided by three. A number takes the place of three.",
    value: ValueForm::Usually(|_| 3, |_, size| 1..=size),
    compile,
    describe,
    sentence,
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Teal, label(rule))],
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let modulus = setting.number(rule);
    cycle_classes(rule.cells(), modulus as usize, |digit| digit % modulus, out);
}

/// Any `count` cells in a row have digits of different classes, of which there are at most `count`.
pub(super) fn cycle_classes(line: &[Coord], count: usize, class: impl Fn(u32) -> u32, out: &mut Primitives) {
    let apart = |distance: usize| line.iter().zip(line.iter().skip(distance)).map(|(&a, &b)| [a, b]);
    out.add_pairs((1..count).flat_map(apart), |a, b| class(a) != class(b));
    // The classes therefore repeat in one order, which pairs of cells could not show by themselves.
    out.add_pairs(apart(count), |a, b| class(a) == class(b));
}

fn describe(fault: &Fault) -> Option<String> {
    let [first, second] = fault.pair()?;
    Some(format!("the modular line cannot take its remainders in turn with {first} and {second}"))
}

fn label(rule: &Rule) -> String {
    format!("M{}", rule.number_label())
}

fn sentence(rule: &Rule, setting: &Setting) -> String {
    let (label, modulus) = (label(rule), setting.number(rule));
    format!(
        "Any {modulus} cells in a row on a modular line ({label}) leave different remainders when divided by \
         {modulus}."
    )
}

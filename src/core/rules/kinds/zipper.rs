//! Zipper lines.

use super::palindrome::mirrored;
use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "zipper",
    plural: "zipper lines",
    noun: "zipper line",
    example: "zipper=r1c1,r1c2,r1c3,r1c4,r1c5",
    meaning: "Digits equally far from the middle add up to one total. If there is a middle cell, it holds that total.",
    compile,
    describe,
    sentence: |_, _| {
        "On a zipper line (Z), digits equally far from the middle add up to one total, which a middle cell holds.".to_owned()
    },
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Red, "Z")],
    ..Kind::USUAL
};

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    let (line, half) = (rule.cells(), rule.cells().len() / 2);
    // The one cell in the middle, or the two.
    let middle = &line[(line.len() - 1) / 2..=half];
    mirrored(line).take((line.len() - 1) / 2).for_each(|pair| out.add_equal_totals(&pair, middle));
}

fn describe(fault: &Fault) -> Option<String> {
    let (pair, middle) = fault.totals()?;
    Some(format!("{} has a pair that adds up to {pair}, and {middle} in its middle", fault.title))
}

//! Entropic lines.

use super::modular::cycle_classes;
use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "entropic",
    plural: "entropic lines",
    noun: "entropic line",
    example: "entropic=r1c1,r1c2,r1c3,r1c4",
    meaning: "Any three cells in a row on the line hold a low, a middle and a high digit: 123, 456 and 789 on a 9x9.",
    compile,
    describe,
    sentence,
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Orange, "E")],
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let (size, outer_band) = (setting.size(), (setting.size() + 1) / 3);
    let band = |digit: u32| u32::from(digit > outer_band) + u32::from(digit > size - outer_band);
    cycle_classes(rule.cells(), 3, band, out);
}

fn describe(fault: &Fault) -> Option<String> {
    let [first, second] = fault.pair()?;
    Some(format!("the entropic line cannot take turns at low, middle and high with {first} and {second}"))
}

fn sentence(_: &Rule, setting: &Setting) -> String {
    let (size, outer_band) = (setting.size(), (setting.size() + 1) / 3);
    format!(
        "Any three cells in a row on an entropic line (E) hold a low digit (up to {outer_band}), a middle one \
         and a high one (from {}).",
        size - outer_band + 1
    )
}

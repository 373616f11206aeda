//! German whispers, and lines with any other gap.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "whisper",
    plural: "whisper lines",
    noun: "whisper line",
    example: "whisper=r1c1,r1c2,r2c3",
    meaning: "Neighbours on the line differ by at least half the size, rounded up, or by the number given.",
    value: ValueForm::Usually(|size| size.div_ceil(2), |_, size| 1..=size - 1),
    compile: |rule, setting, out| out.add_steps(rule.cells(), |a, b| a.abs_diff(b) >= setting.number(rule)),
    describe,
    sentence: |rule, setting| {
        format!("Neighbours on a whisper line ({}) differ by at least {}.", label(rule), setting.number(rule))
    },
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Green, label(rule))],
    ..Kind::USUAL
};

fn describe(fault: &Fault) -> Option<String> {
    let [first, second] = fault.pair()?;
    Some(format!(
        "the whisper line joins {first} and {second}, which must differ by at least {}",
        fault.number()
    ))
}

fn label(rule: &Rule) -> String {
    format!("W{}", rule.number_label())
}

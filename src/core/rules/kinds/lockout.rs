//! Lockout lines.

use super::between::judge_by_ends;
use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "lockout",
    plural: "lockout lines",
    noun: "lockout line",
    example: "lockout=r1c1,r1c2,r1c3,r1c4",
    meaning: "The ends differ by at least half the size, rounded down, or by the number given. The other digits neither equal them nor lie between them.",
    value: ValueForm::Usually(|size| size / 2, |_, size| 1..=size - 1),
    compile,
    sentence: |rule, setting| {
        format!(
            "The diamonds of a lockout line differ by at least {}. The digits on the line neither equal them nor lie between them.",
            setting.number(rule)
        )
    },
    decorate: |rule, _| Decoration::with_ends(rule.cells(), Figure::Diamond, Ink::Blue, rule.number_label()),
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let gap = setting.number(rule);
    judge_by_ends(rule, |low, high| high - low >= gap, |low, high, digit| digit < low || high < digit, out);
}

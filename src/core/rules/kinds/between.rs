//! Between lines.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "between",
    plural: "between lines",
    noun: "between line",
    example: "between=r1c1,r1c2,r1c3,r1c4",
    meaning: "The digits on the line lie strictly between those at its two ends.",
    compile: |rule, _, out| {
        judge_by_ends(rule, |_, _| true, |low, high, digit| low < digit && digit < high, out)
    },
    sentence: |_, _| {
        "The digits on a line between two circles lie strictly between the circled digits.".to_owned()
    },
    decorate: |rule, _| Decoration::with_ends(rule.cells(), Figure::Circle, Ink::Teal, ""),
    ..Kind::USUAL
};

/// Both tests are given the lower and the higher end, and the second an inner digit too.
pub(super) fn judge_by_ends(
    rule: &Rule,
    allows_ends: impl Fn(u32, u32) -> bool,
    allows_inner: impl Fn(u32, u32, u32) -> bool,
    out: &mut Primitives,
) {
    // With the ends read first, they are all that a state must remember.
    let mut cells = rule.cells().to_vec();
    cells.rotate_right(1);
    let step = |(low, high): (u32, u32), place: usize, digit: u32| match place {
        0 => Some((digit, digit)),
        1 => Some((low.min(digit), high.max(digit))).filter(|&(low, high)| allows_ends(low, high)),
        _ => allows_inner(low, high, digit).then_some((low, high)),
    };
    out.add_automaton(&cells, (0, 0), step, |_| true);
}

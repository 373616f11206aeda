//! A line with a circle at each end.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "double-arrow",
    plural: "double arrows",
    noun: "double arrow",
    example: "double-arrow=r1c1,r1c2,r1c3,r1c4",
    meaning: "The two ends add up to the same total as the digits between them.",
    validate,
    compile,
    describe,
    sentence: |_, _| {
        "On a double arrow (D), the two circled digits add up to the same total as the digits between them."
            .to_owned()
    },
    decorate: |rule, _| Decoration::with_ends(rule.cells(), Figure::Circle, Ink::Red, "D"),
    ..Kind::USUAL
};

fn validate(rule: &Rule, _: &Setting) -> Result<(), String> {
    if rule.cells().len() > 2 { Ok(()) } else { Err("has no cell between its ends".to_owned()) }
}

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    if let [first, inner @ .., last] = rule.cells() {
        out.add_equal_totals(inner, &[*first, *last]);
    }
}

fn describe(fault: &Fault) -> Option<String> {
    let (inner, ends) = fault.totals()?;
    Some(format!("{} adds up to {inner}, and its ends to {ends}", fault.title))
}

//! Kropki's white dots, and dots for any other difference.

use super::black_dot;
use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "white-dot",
    plural: "white dots",
    noun: "white dot",
    example: "white-dot=r1c1,r1c2",
    meaning: "The two digits differ by 1, or by the number given.",
    value: ValueForm::Usually(|_| 1, |_, size| 1..=size - 1),
    cells: CellForm::Pair,
    compile: |rule, setting, out| out.add_steps(rule.cells(), |a, b| a.abs_diff(b) == setting.number(rule)),
    describe,
    exempts: true,
    sentence,
    decorate: |rule, _| Decoration::between(rule.cells(), Figure::Circle, rule.number_label()),
    recipe: Some(Recipe {
        place: 9,
        name: "kropki",
        summary: "Dots join digits that are one apart, or double.",
        propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

fn describe(fault: &Fault) -> Option<String> {
    let [first, second] = fault.pair()?;
    Some(format!("the white dot joins {first} and {second}, which must differ by {}", fault.number()))
}

fn sentence(rule: &Rule, _: &Setting) -> String {
    match rule.number() {
        None => "A white dot joins two digits that differ by 1.".to_owned(),
        Some(gap) => format!("A white dot marked {gap} joins two digits that differ by {gap}."),
    }
}

/// Some of the dots of both colours. Black ones are rarer and tell more, so they are drawn first.
fn propose(sketch: &mut Sketch) -> Proposal {
    let black = sketch.take_edges(sketch.share(14), |a, b| black_dot::has_ratio(a, b, 2));
    let white = sketch.take_edges(sketch.share(23), |a, b| a.abs_diff(b) == 1);
    let black = black.iter().map(|pair| Rule::new(black_dot::KIND.name, None, pair));
    black.chain(white.iter().map(|pair| Rule::new(KIND.name, None, pair))).collect()
}

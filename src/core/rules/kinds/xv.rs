//! An X or a V between two cells: the Roman numeral for their total.

use super::prelude::*;
use super::sum;

pub static KIND: Kind = Kind {
    name: "xv",
    plural: "XV marks",
    noun: "X or V",
    example: "xv=10:r1c1,r1c2",
    meaning: "The two digits add up to 10 at an X, and to 5 at a V.",
    value: ValueForm::Required(|_, _| 5..=10),
    cells: CellForm::Pair,
    title,
    validate,
    compile: sum::compile,
    describe: sum::describe,
    exempts: true,
    sentence: |_, _| "Two digits add up to 10 across an X, and to 5 across a V.".to_owned(),
    decorate: |rule, _| Decoration::between(rule.cells(), Figure::Text, numeral(rule)),
    label: |rule| Some(format!("{}, total {}", numeral(rule), rule.number_label())),
    recipe: Some(Recipe {
        place: 10,
        name: "xv",
        summary: "Digits add up to 10 at an X, and to 5 at a V.",
        propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

fn numeral(rule: &Rule) -> &'static str {
    match rule.number() {
        Some(10) => "X",
        Some(5) => "V",
        _ => KIND.noun,
    }
}

fn title(rule: &Rule) -> String {
    format!("the {} between {} and {}", numeral(rule), rule.cells()[0], rule.cells()[1])
}

fn validate(rule: &Rule, _: &Setting) -> Result<(), String> {
    if matches!(rule.number(), Some(5 | 10)) { Ok(()) } else { Err("must have the total 10 or 5".to_owned()) }
}

fn propose(sketch: &mut Sketch) -> Proposal {
    let pairs = sketch.take_edges(sketch.share(30), |a, b| a + b == 5 || a + b == 10);
    pairs.iter().map(|pair| Rule::new(KIND.name, Some(sketch.total(pair)), pair)).collect()
}

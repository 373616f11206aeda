//! Arrows that add up to their circle.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "arrow",
    plural: "arrows",
    noun: "arrow",
    example: "arrow=r5c5,r5c6,r5c7",
    meaning: "The digits on the arrow add up to the one in the circle, which is the first cell.",
    cells: CellForm::DirectedLine,
    compile: |rule, _, out| out.add_equal_totals(&rule.cells()[1..], &rule.cells()[..1]),
    describe,
    sentence: |_, _| "The digits on an arrow add up to the digit in its circle. They may repeat.".to_owned(),
    decorate,
    targets,
    recipe: Some(Recipe {
        place: 8,
        name: "arrow",
        summary: "Arrows add up to their circles.",
        propose,
        ..Recipe::MARKS
    }),
    ..Kind::USUAL
};

pub(super) fn describe(fault: &Fault) -> Option<String> {
    fault.totals().map(|(shaft, circle)| format!("{} adds up to {shaft}, not {circle}", fault.title))
}

fn decorate(rule: &Rule, _: &Setting) -> Vec<Decoration> {
    let circle = Decoration::in_cell(rule.cells()[0], Figure::Circle, Ink::Orange);
    vec![Decoration::path(rule.cells(), Stroke::Arrow, Ink::Orange, ""), circle]
}

fn targets(rule: &Rule, setting: &Setting) -> Vec<Target> {
    let (circle, shaft) = (rule.cells()[0], &rule.cells()[1..]);
    let target = |total| Target { cells: shaft.to_vec(), total, provided: vec![(circle, total)] };
    (1..=setting.size()).map(target).collect()
}

fn propose(sketch: &mut Sketch) -> Proposal {
    let shaft = |digits: &[u32]| digits[1..].iter().sum::<u32>();
    let may_grow = |digits: &[u32]| shaft(digits) <= digits[0];
    let lines = sketch.take_lines(sketch.share(44), 3..=5, may_grow, |digits| shaft(digits) == digits[0]);
    lines.iter().map(|line| Rule::new(KIND.name, None, line)).collect()
}

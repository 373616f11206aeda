//! A count outside the grid of the digits that can be seen from there.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "skyscraper",
    plural: "skyscrapers",
    noun: "skyscraper clue",
    example: "skyscraper=3:r1c1,r1c2",
    meaning: "This many digits of the row or column are higher than all those before them.",
    value: ValueForm::Required(|_, size| 1..=size),
    cells: CellForm::Straight,
    largest_size: LARGEST_FOR_AUTOMATA,
    compile,
    describe,
    sentence: |_, _| {
        "Skyscrapers: a number in a square outside the grid counts the digits from there that are higher than all before them.".to_owned()
    },
    decorate: |rule, setting| {
        vec![Decoration::outside(rule.cells(), |_| Figure::Square, setting.number(rule))]
    },
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let (size, clue) = (setting.size(), setting.number(rule));
    let step = |(highest, seen): (u32, u32), place: usize, digit: u32| {
        // The digits of a row differ, so the highest of five is at least 5.
        let is_possible = digit != highest && digit.max(highest) > place as u32;
        is_possible.then_some((digit.max(highest), seen + u32::from(digit > highest)))
    };
    out.add_automaton(rule.cells(), (0, 0), step, |end| end == (size, clue));
}

fn describe(fault: &Fault) -> Option<String> {
    let values = fault.leading_values();
    let seen = (0..values.len()).filter(|&at| values[..at].iter().all(|&it| it < values[at])).count() as u32;
    let is_final = values.contains(&(fault.size as u32));
    (seen > fault.number() || is_final && seen < fault.number())
        .then(|| format!("{} sees {seen}", fault.title))
}

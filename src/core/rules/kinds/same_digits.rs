//! Two groups of cells with the same digits, in any order.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "same-digits",
    plural: "groups with the same digits",
    noun: "same-digits rule",
    example: "same-digits=r1c1,r1c2,r5c5,r6c5",
    meaning: "The first half of the cells holds each digit as often as the second half does.",
    cells: CellForm::Halves,
    largest_size: LARGEST_FOR_AUTOMATA,
    compile,
    sentence: |_, _| {
        "Shaded groups with the same letter after a ~ hold the same digits, in any order.".to_owned()
    },
    decorate: |rule, setting| {
        super::clone::shade_halves(rule, Ink::Yellow, &format!("~{}", setting.letter_of(rule)))
    },
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let (first, second) = rule.cells().split_at(rule.cells().len() / 2);
    out.add_equal_totals(first, second);
    for counted in 1..=setting.size() {
        // The state is how many more of this digit the first half has had.
        let step = |surplus: u32, place: usize, digit: u32| match (digit == counted, place < first.len()) {
            (false, _) => Some(surplus),
            (true, true) => Some(surplus + 1),
            (true, false) => surplus.checked_sub(1),
        };
        out.add_automaton(rule.cells(), 0, step, |surplus| surplus == 0);
    }
}

//! A total outside the grid for as many digits as the first one says.

use super::prelude::*;
use super::tally::Tally;

pub static KIND: Kind = Kind {
    name: "x-sum",
    plural: "X-sums",
    noun: "X-sum",
    example: "x-sum=20:r1c1,r2c1",
    meaning: "The first digit of the row or column says how many digits, from that one on, add up to the total.",
    value: ValueForm::Required(|_, size| 1..=(1..=size).sum()),
    cells: CellForm::Straight,
    largest_size: LARGEST_FOR_AUTOMATA,
    compile,
    describe,
    sentence: |_, _| {
        "X-sums: a circled number outside the grid is the total of the nearest X digits, where X is the first of them.".to_owned()
    },
    decorate: |rule, setting| {
        vec![Decoration::outside(rule.cells(), |_| Figure::Circle, setting.number(rule))]
    },
    ..Kind::USUAL
};

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let size = setting.size();
    // The state is the number of digits that are still to be added, and the tally so far.
    let step =
        |(count, tally): (u32, Tally), place: usize, digit: u32| match if place == 0 { digit } else { count }
        {
            0 => Some((0, tally)),
            1 => tally.add(digit, size)?.is_reached().then_some((0, Tally::towards(0))),
            count => Some((count - 1, tally.add(digit, size)?)),
        };
    out.add_automaton(rule.cells(), (0, Tally::towards(setting.number(rule))), step, |(count, _)| count == 0);
}

fn describe(fault: &Fault) -> Option<String> {
    let values = fault.leading_values();
    let total: u32 = values.get(..*values.first()? as usize)?.iter().sum();
    (total != fault.number()).then(|| format!("{} adds up to {total}", fault.title))
}

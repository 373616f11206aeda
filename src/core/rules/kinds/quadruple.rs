//! A circle on a corner, with digits that the four cells around it must hold.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "quadruple",
    plural: "quadruples",
    noun: "quadruple",
    example: "quadruple=127:r1c1,r1c2,r2c1,r2c2",
    meaning: "The four cells hold each of these digits, at least as often as it is listed.",
    value: ValueForm::DigitList,
    cells: CellForm::List,
    validate,
    compile,
    describe,
    sentence: |_, _| "The digits on a corner all stand in the four cells around it.".to_owned(),
    decorate,
    ..Kind::USUAL
};

fn validate(rule: &Rule, setting: &Setting) -> Result<(), String> {
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(down, right)| setting.shape.step(rule.cells()[0], down, right));
    if !rule.cells().iter().copied().map(Some).eq(square) {
        return Err("needs the four cells of a 2x2 square".to_owned());
    }
    if rule.digits().len() > square.len() { Err("has more than four digits".to_owned()) } else { Ok(()) }
}

fn compile(rule: &Rule, _: &Setting, out: &mut Primitives) {
    let listed = rule.digits();
    // The state has a bit for each listed digit that is still missing.
    let step = |missing: u32, _, digit: u32| {
        let found =
            (0..listed.len()).find(|&at| missing >> at & 1 == 1 && u32::from(listed[at].get()) == digit);
        Some(found.map_or(missing, |at| missing ^ 1 << at))
    };
    out.add_automaton(rule.cells(), (1 << listed.len()) - 1, step, |missing| missing == 0);
}

fn describe(fault: &Fault) -> Option<String> {
    let digits: String = fault.rule.digits().iter().map(|&digit| (fault.symbol)(digit)).collect();
    Some(format!("{} has no room left for all of {digits}", fault.title))
}

fn decorate(rule: &Rule, _: &Setting) -> Vec<Decoration> {
    let [first, last] = [0, 3].map(|place| Point::middle_of(rule.cells()[place]));
    let at = first.moved(first.towards(last), 1);
    vec![Decoration::Mark { at, figure: Figure::Circle, ink: Ink::Plain, label: String::new() }]
}

//! Arrows that add up to a number of two or three digits.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "pill-arrow",
    plural: "pill arrows",
    noun: "pill arrow",
    example: "pill-arrow=2:r1c1,r1c2,r2c2,r3c2,r4c2",
    meaning: "The first two or three cells, as the number says, read as a number. The other digits add up to it.",
    value: ValueForm::Required(|_, _| 2..=3),
    cells: CellForm::DirectedLine,
    title: |rule| format!("the pill arrow at {}", rule.cells()[0]),
    validate,
    compile,
    describe: super::arrow::describe,
    sentence: |_, _| {
        "The digits on an arrow from a pill add up to the number that the pill's digits spell.".to_owned()
    },
    decorate,
    label: |_| Some(KIND.noun.to_owned()),
    ..Kind::USUAL
};

fn validate(rule: &Rule, setting: &Setting) -> Result<(), String> {
    let has_shaft = rule.cells().len() > setting.number(rule) as usize;
    if has_shaft { Ok(()) } else { Err("has no cell beyond its pill".to_owned()) }
}

fn compile(rule: &Rule, setting: &Setting, out: &mut Primitives) {
    let (pill, shaft) = rule.cells().split_at(setting.number(rule) as usize);
    let number = pill.iter().rev().copied().zip([-1, -10, -100]);
    out.add_sum(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0);
}

fn decorate(rule: &Rule, setting: &Setting) -> Vec<Decoration> {
    let (pill, shaft) = rule.cells().split_at(setting.number(rule) as usize);
    let distance = |cell: &&Coord| {
        cell.row().abs_diff(shaft[0].row()).pow(2) + cell.col().abs_diff(shaft[0].col()).pow(2)
    };
    let arrow: Vec<Coord> = pill.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
    vec![
        Decoration::path(&arrow, Stroke::Arrow, Ink::Orange, ""),
        Decoration::path(pill, Stroke::Pill, Ink::Orange, ""),
    ]
}

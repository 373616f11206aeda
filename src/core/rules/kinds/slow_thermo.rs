//! Thermometers on which a digit may repeat.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "slow-thermo",
    plural: "slow thermometers",
    noun: "slow thermometer",
    example: "slow-thermo=r3c3,r4c4,r4c5",
    meaning: "Digits never fall from the bulb, which is the first cell.",
    cells: CellForm::DirectedLine,
    compile: |rule, _, out| out.add_steps(rule.cells(), |lower, higher| lower <= higher),
    describe: super::thermo::fall,
    sentence: |_, _| "On a slow thermometer (L), digits rise from the bulb or stay the same.".to_owned(),
    decorate: |rule, _| super::thermo::with_bulb(rule, Ink::Teal, "L"),
    ..Kind::USUAL
};

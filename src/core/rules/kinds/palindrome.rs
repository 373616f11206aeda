//! Palindrome lines.

use super::prelude::*;

pub static KIND: Kind = Kind {
    name: "palindrome",
    plural: "palindromes",
    noun: "palindrome",
    example: "palindrome=r3c3,r3c4,r4c4",
    meaning: "The line reads the same from both ends.",
    compile: |rule, _, out| out.add_pairs(mirrored(rule.cells()), |a, b| a == b),
    describe: |fault| fault.pair().map(|[first, second]| format!("the palindrome has {first} but {second}")),
    sentence: |_, _| "A palindrome line (P) reads the same from both ends.".to_owned(),
    decorate: |rule, _| vec![Decoration::path(rule.cells(), Stroke::Thick, Ink::Grey, "P")],
    ..Kind::USUAL
};

/// Each two cells that are equally far from the middle of a line.
pub(super) fn mirrored(line: &[Coord]) -> impl Iterator<Item = [Coord; 2]> {
    line.iter().zip(line.iter().rev()).take(line.len() / 2).map(|(&near, &far)| [near, far])
}

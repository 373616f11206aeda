//! With shortcuts and without, a reader gives the same events, and waits for input at the same places.

use super::collections::{self, Dice};
use super::{Event, Pipe, events};
use crate::core::DiagonalRule;
use crate::format::Reader;

fn compare(text: &str, dice: &mut Dice) {
    let text = text.replace('\n', dice.pick(&["\n", "\n", "\r\n", "\r"]));
    let (piece, options) = (dice.pick(&[usize::MAX, usize::MAX, 1000, 61, 10]), dice.below(12));
    let read = |guesses_everything: bool| {
        let mut reader = Reader::new(Pipe { bytes: text.as_bytes(), piece });
        reader.classifier.guesses_everything = guesses_everything;
        events(match options {
            0 => reader.with_answers(),
            1 => reader.with_diagonal(DiagonalRule::Both),
            2 => reader.with_boxes("2x3".parse().unwrap()),
            _ => reader,
        })
    };
    let (short, guessed) = (read(false), read(true));
    let at = short.iter().zip(&guessed).take_while(|(a, b)| a == b).count();
    let [short, guessed]: [Option<&Event>; 2] = [short.get(at), guessed.get(at)];
    assert_eq!(short, guessed, "event {at}, in pieces of {piece} with options {options}, of\n{text}");
}

fn compare_seed(seed: u64) {
    let dice = &mut Dice::new(seed);
    let values =
        collections::value_layouts().into_iter().map(|value| value + dice.pick(&["\n", ",\n", "\n\n"]));
    let (values, lines): (Vec<String>, _) = (values.collect(), collections::line_layouts());
    let mut text = String::new();
    for _ in 0..=dice.below(2) {
        let layouts = dice.pick(&[&lines[..], &lines, &lines[lines.len() - 5..], &values, &values]);
        text += &collections::records(&layouts[dice.below(layouts.len())], 12, 6, dice).concat();
    }
    compare(&text, dice);
}

#[test]
fn shortcuts_change_nothing_in_any_layout() {
    (0..400).for_each(compare_seed);
}

#[test]
fn shortcuts_change_nothing_in_more_rows_than_may_wait() {
    let dice = &mut Dice::new(1);
    compare(&collections::records(&"@@@@@@@@@\n".repeat(9), 1200, 1 << 30, dice).concat(), dice);
}

fn compare_long_list(seed: u64) {
    let dice = &mut Dice::new(seed);
    let layouts = collections::value_layouts();
    let layout = &layouts[seed as usize % layouts.len()];
    let sound = collections::records(layout, 10, 1 << 30, dice);
    let odd = collections::records(layout, 70_000 / layout.len(), 20, dice);
    compare(&format!("[{}]\n", [sound, odd].concat().join(dice.pick(&[",", ",\n"]))), dice);
}

#[test]
fn shortcuts_change_nothing_in_a_long_list() {
    (0..10).for_each(compare_long_list);
}

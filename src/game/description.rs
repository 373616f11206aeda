//! A move in a player's words.

use super::{Game, Move, MoveKind, NodeId};
use crate::core::logic::list;
use crate::core::{Coord, Rule, Rules};
use crate::format::Alphabet;
use crate::format::text::counted;

impl Game {
    /// The move that led to a node. The start has no words.
    pub fn describe_move(&self, node: NodeId) -> String {
        let Some(step) = self.history.step(node) else { return String::new() };
        if let (Some(old), Some(new)) = (&step.inverse.extras, &step.action.extras) {
            return describe_change(old, new);
        }
        // Erasing a digit also brings marks back, in cells that the player did not touch.
        let had_digit =
            |cell: Coord| step.inverse.squares.iter().any(|(at, old)| *at == cell && old.digit.is_some());
        let mut erasing = step.action.clone();
        erasing.squares.retain(|&(cell, new)| new.digit.is_none() && had_digit(cell));
        let is_erasing =
            matches!(erasing.kind, MoveKind::Clear | MoveKind::Hint) && !erasing.squares.is_empty();
        if is_erasing { &erasing } else { &step.action }.describe(self.start.alphabet())
    }
}

/// `add the 14 cage at r1c1`, `remove 3 rules`.
fn describe_change(old: &Rules, new: &Rules) -> String {
    let only_in = |these: &Rules, those: &Rules| -> Vec<String> {
        these.extras().iter().filter(|rule| !those.extras().contains(rule)).map(Rule::title).collect()
    };
    match (&only_in(old, new)[..], &only_in(new, old)[..]) {
        ([], []) => "change the boxes".to_owned(),
        ([], [added]) => format!("add {added}"),
        ([], added) => format!("add {}", counted(added.len(), "rule")),
        ([removed], []) => format!("remove {removed}"),
        (removed, []) => format!("remove {}", counted(removed.len(), "rule")),
        ([changed], [_]) => format!("change {changed}"),
        _ => "change the rules".to_owned(),
    }
}

impl Move {
    /// What the player did, in a few words: `7 in r1c3`, `notes in r4c4`.
    pub fn describe(&self, alphabet: Alphabet) -> String {
        let cells = match self.squares.len() {
            ..=3 => list(self.squares.iter().map(|(cell, _)| cell), "and"),
            count => counted(count, "cell"),
        };
        let entry = self
            .squares
            .first()
            .and_then(|&(cell, square)| Some(format!("{} in {cell}", alphabet.symbol(square.digit?))));
        let entries = self.squares.iter().filter(|(_, square)| square.digit.is_some()).count();
        match (self.kind, entry) {
            (MoveKind::Enter, Some(entry)) if entries == 1 => entry,
            (MoveKind::Enter, _) => format!("{entries} digits"),
            (MoveKind::Suppose, entry) => format!("what if {}", entry.unwrap_or_default()),
            (MoveKind::Clear, _) => format!("clear {cells}"),
            (MoveKind::Note, _) => format!("notes in {cells}"),
            (MoveKind::Corner, _) => format!("corner marks in {cells}"),
            (MoveKind::FillNotes, _) => "fill in the notes".to_owned(),
            (MoveKind::Colour, _) => format!("colour {cells}"),
            (MoveKind::Rule, _) => {
                format!("diagonal {}", self.rule.map(|rule| rule.diagonal).unwrap_or_default())
            }
            (MoveKind::Given, _) => format!("givens in {cells}"),
            (MoveKind::Solve, _) => "solve".to_owned(),
            (MoveKind::Restart, _) => "restart".to_owned(),
            (MoveKind::Hint, _) if self.squares.is_empty() => "a hint about the diagonals".to_owned(),
            (MoveKind::Hint, _) => format!("help with {cells}"),
            (MoveKind::Keep, _) => "keep the branch".to_owned(),
        }
    }
}

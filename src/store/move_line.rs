//! One move as a line of a save. `docs/saves.md` describes the format.

use std::fmt::Write as _;
use std::time::Duration;

use crate::core::{Board, Coord, Diagonal, DiagonalRule, Digit, DigitSet, Rule, Rules, Shape};
use crate::format::{Alphabet, Boxes};
use crate::game::{Colour, Move, MoveKind, NodeId, NoteKind, PlayedMove, Square};

/// Starts the end of a line that changes the extra rules: the boxes, and then every rule's tag.
const EXTRAS: &str = " boxes=";

pub(super) fn encode(step: &PlayedMove, shape: Shape, out: &mut String) {
    let _ = write!(out, "{} {} {}", step.parent.0, step.at.as_millis(), step.action.kind.name());
    for &(cell, square) in &step.action.squares {
        let _ = write!(out, " {cell}=");
        encode_square(square, shape, out);
    }
    if let Some(rule) = step.action.rule {
        let _ = write!(out, " diagonal={}", rule.diagonal);
        out.extend(rule.ruled_out.into_iter().flat_map(|diagonal| [" out=", diagonal.name()]));
    }
    if let Some(rules) = &step.action.extras {
        let _ = write!(out, "{EXTRAS}{}", Boxes::from(rules.shape()));
        rules.extras().iter().for_each(|rule| _ = write!(out, " {rule}"));
    }
    out.push('\n');
}

fn encode_square(square: Square, shape: Shape, out: &mut String) {
    let mut push =
        |tag: &str, digits: DigitSet| out.extend(tag.chars().chain(digits.iter().map(Digit::symbol)));
    if let Some(digit) = square.digit {
        let entry = if square.tentative { "t" } else { "e" };
        push(if square.given { "g" } else { entry }, digit.into());
    }
    match square.note_kind {
        NoteKind::Partial if square.notes.is_empty() => {}
        NoteKind::Partial => push("p", square.notes),
        NoteKind::Complete => push("f", square.notes),
        NoteKind::Imported => push("n", square.notes),
    }
    let is_imported = square.note_kind == NoteKind::Imported;
    if square.struck != if is_imported { shape.digits() - square.notes } else { DigitSet::EMPTY } {
        push("s", square.struck);
    }
    if !square.corners.is_empty() {
        push("k", square.corners);
    }
    for colour in Colour::all().filter(|&colour| !square.note_colours.digits_in(colour).is_empty()) {
        push(&format!("h{}", colour.number()), square.note_colours.digits_in(colour));
    }
    if let Some(colour) = square.colour {
        let _ = write!(out, "c{}", colour.number());
    }
}

/// The node that the move was made from, when, and the move.
pub(super) fn decode(line: &str, shape: Shape) -> Option<(NodeId, Duration, Move)> {
    let (line, extras) = match line.split_once(EXTRAS) {
        Some((start, extras)) => (start, Some(decode_extras(extras, shape.size())?)),
        None => (line, None),
    };
    let mut words = line.split_whitespace();
    let parent = NodeId(words.next()?.parse().ok()?);
    let at = Duration::from_millis(words.next()?.parse().ok()?);
    let mut action = Move { kind: MoveKind::named(words.next()?)?, squares: Vec::new(), rule: None, extras };
    for word in words {
        match word.split_once('=')? {
            ("diagonal", rule) => action.rule = Some(rule.parse::<DiagonalRule>().ok()?.into()),
            ("out", name) => {
                let rule = action.rule.as_mut().filter(|rule| rule.diagonal == DiagonalRule::Either)?;
                rule.ruled_out = Some(Diagonal::BOTH.into_iter().find(|diagonal| diagonal.name() == name)?);
            }
            (cell, square) => action.squares.push((
                Coord::parse(cell).filter(|&cell| shape.contains(cell))?,
                decode_square(square, shape)?,
            )),
        }
    }
    action.squares.shrink_to_fit();
    Some((parent, at, action))
}

fn decode_extras(text: &str, size: usize) -> Option<Rules> {
    let mut words = text.split_whitespace();
    let shape = words.next()?.parse::<Boxes>().ok()?.shape(size).ok()?;
    let rules: Vec<Rule> = words.map(|tag| tag.parse().ok()).collect::<Option<_>>()?;
    Some(Board::empty(shape).with_extra_rules(rules).ok()?.rules().clone())
}

/// Each lower-case letter says what the capitals and numerals after it are.
fn decode_square(mut text: &str, shape: Shape) -> Option<Square> {
    let digits = |symbols: &str| -> Option<DigitSet> {
        symbols.chars().map(|symbol| Alphabet::Digits.digit_on(shape, symbol)).collect()
    };
    let colour = |number: &str| Colour::new(number.parse().ok()?);
    let mut square = Square::default();
    while let Some((tag, rest)) = text.split_at_checked(1) {
        let (symbols, after) =
            rest.split_at(rest.find(|c: char| c.is_ascii_lowercase()).unwrap_or(rest.len()));
        match tag {
            "g" | "e" | "t" => {
                let digit = Some(digits(symbols)?.single()?);
                square = Square { digit, given: tag == "g", tentative: tag == "t", ..square };
            }
            "n" => square = square.with_imported_notes(digits(symbols)?, shape),
            "p" | "f" => {
                let note_kind = if tag == "p" { NoteKind::Partial } else { NoteKind::Complete };
                square = Square { notes: digits(symbols)?, note_kind, ..square };
            }
            "s" => square.struck = digits(symbols)?,
            "k" => square.corners = digits(symbols)?,
            "h" => {
                let (number, symbols) = symbols.split_at_checked(1)?;
                square.note_colours = square.note_colours.painted(digits(symbols)?, Some(colour(number)?));
            }
            "c" => square.colour = Some(colour(symbols)?),
            _ => return None,
        }
        text = after;
    }
    text.is_empty().then_some(square)
}

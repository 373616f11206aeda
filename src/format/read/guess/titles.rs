//! Knows an ordinary title, such as `Grid 01` or `Sunday puzzle #3`, without trying every other form on it.

use super::classify::is_placeholder;
use super::notation::is_blank_word;
use super::row::{LineKind, MOST_BOXES, TextRow};
use super::triples::Table;
use crate::format::error::Place;

const LONGEST_TITLE: usize = 60;
/// No link's payload, and no puzzle's cells, fit in a word this short.
const LONGEST_WORD: usize = 15;

/// The line as text, if nothing but prose could be made of it.
pub(super) fn plain_title(line: usize, bytes: &[u8]) -> Option<Place<'_>> {
    let [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..] = bytes else { return None };
    let is_plain = |(at, byte): (usize, &u8)| match byte {
        b'#' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        _ => byte.is_ascii_alphanumeric() || b" .-'".contains(byte),
    };
    if bytes.len() > LONGEST_TITLE || !bytes.iter().enumerate().all(is_plain) {
        return None;
    }
    let place = Place { line, text: str::from_utf8(bytes).ok()? };
    let mut words = place.text.split_ascii_whitespace();
    let first = words.next()?;
    let (mut count, mut are_even, mut longest) = (1, true, first.len());
    for word in words {
        (count, are_even, longest) =
            (count + 1, are_even && word.len() == first.len(), longest.max(word.len()));
    }
    // These letters also mark blanks, draw frames and name cells.
    let telling_letters =
        first.bytes().filter(|it| it.is_ascii_alphabetic() && !b"xXoOrRcC".contains(it)).count();
    if telling_letters < 2
        || longest > LONGEST_WORD
        || is_blank_word(first)
        || is_placeholder(place.text.trim())
    {
        return None;
    }
    // Many words may be cells, and words of one length may be groups of cells.
    let may_be_row = count > MOST_BOXES || are_even || first.starts_with("Row");
    let is_prose = !may_be_row || matches!(TextRow::parse(place), LineKind::Prose(_));
    (is_prose && (count < 3 || Table::under(place.text).is_none())).then_some(place)
}

//! From a terminal's bytes to events.
//!
//! Keys, clicks, pastes and the terminal's answers share one stream, and a read may end anywhere in
//! it. `framing` finds where each piece ends without knowing what it means, so a sequence that nobody
//! knows is dropped whole and takes nothing with it. terminput then says what a piece means.
//!
//! Only time tells the Esc key from the start of a sequence, so an unfinished piece is held for a
//! while: briefly if a player could have typed it, and long if only a terminal would send it.

mod framing;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers};
use memchr::memmem;

use self::framing::{BACKGROUND, ESC, FOREGROUND, PASTE_END, PASTE_START, Piece};
use super::{ColourAnswer, event_of};
use crate::config::Key;
use crate::tui::app::Event;
use crate::tui::styles::Rgb;

const AFTER_ESCAPE: Duration = Duration::from_millis(40);
const AFTER_POSSIBLE_KEYS: Duration = Duration::from_millis(150);
/// For `ESC [` or `ESC O` in one read, which is far more often a sequence cut in two than a key with Alt.
const AFTER_OPENING: Duration = Duration::from_secs(1);
const WITHIN_SEQUENCE: Duration = Duration::from_secs(5);

/// How the ESC that starts the held bytes came.
#[derive(Clone, Copy, PartialEq)]
enum Escape {
    /// In one read with the next byte, as Alt and a key do.
    Joined,
    /// At the end of a read.
    Apart,
    /// So long before the next byte that it has been played as Esc.
    Played,
}

pub(super) struct Decoder {
    held: Vec<u8>,
    escape: Escape,
    is_answer_owed: bool,
}

impl Decoder {
    pub fn new(is_answer_owed: bool) -> Decoder {
        Decoder { held: Vec::new(), escape: Escape::Joined, is_answer_owed }
    }

    /// How long to wait for more before calling [`Decoder::give_up`]. `None` for as long as it takes.
    pub fn patience(&self) -> Option<Duration> {
        Some(match self.held[..] {
            [] if self.escape == Escape::Played => WITHIN_SEQUENCE,
            [] => return None,
            // The rest of a paste must never be played as keys.
            _ if self.held.starts_with(PASTE_START) => return None,
            [ESC] => AFTER_ESCAPE,
            [ESC, b']'] if self.is_answer_owed && self.escape == Escape::Joined => WITHIN_SEQUENCE,
            [ESC, b']', b'1', ..] | [ESC, b'[', _, ..] => WITHIN_SEQUENCE,
            [ESC, b'[' | b'O'] if self.escape == Escape::Joined => AFTER_OPENING,
            [ESC, ..] => AFTER_POSSIBLE_KEYS,
            _ => WITHIN_SEQUENCE,
        })
    }

    /// Takes the bytes of one read, and returns whatever is now settled.
    pub fn take(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        // No key's sequence ends so, and these are commands: a player has typed on after Esc and `[`.
        if matches!((&self.held[..], bytes), ([ESC, b'['], [b'e'..=b'z' | b']', ..])) {
            events = self.give_up();
        }
        match (self.escape, &self.held[..]) {
            // Even an answer or a sequence that was this slow must not be typed.
            (Escape::Played, []) if bytes.starts_with(b"]") || is_tail(bytes) => self.held.push(ESC),
            (_, []) => self.escape = Escape::Joined,
            (_, [ESC]) => self.escape = Escape::Apart,
            _ => {}
        }
        let searched = self.held.len().saturating_sub(PASTE_END.len());
        self.held.extend_from_slice(bytes);
        // A long paste takes many reads, and is not searched from its start after each.
        if self.held.starts_with(PASTE_START) && memmem::find(&self.held[searched..], PASTE_END).is_none() {
            return events;
        }
        events.extend(self.settle(false));
        events
    }

    /// Settles all that is held, since no more has come.
    pub fn give_up(&mut self) -> Vec<Event> {
        let is_escape = self.held == [ESC];
        let events = self.settle(true);
        self.escape = if is_escape { Escape::Played } else { Escape::Joined };
        events
    }

    fn settle(&mut self, is_all: bool) -> Vec<Event> {
        let (held, mut events) = (std::mem::take(&mut self.held), Vec::new());
        let mut rest = &held[..];
        while let Some((piece, length)) = framing::first_piece(rest, is_all) {
            let escape = std::mem::replace(&mut self.escape, Escape::Joined);
            let bytes;
            (bytes, rest) = rest.split_at(length);
            match (piece, escape, bytes) {
                (Piece::Key, Escape::Played, [ESC, key @ ..]) => events.extend(parse(key)),
                (Piece::Key, Escape::Apart, [ESC, key @ ..]) => {
                    events.extend([&[ESC], key].into_iter().flat_map(parse))
                }
                // A parser would wait for the rest of a sequence.
                (Piece::Key, _, &[ESC, opener @ (b'[' | b'O')]) => {
                    events.push(Event::Key(Key {
                        code: KeyCode::Char(opener.into()),
                        modifiers: KeyModifiers::ALT,
                    }));
                }
                // The parser calls Ctrl-] Ctrl-5, which the kitty protocol has a code of its own for.
                (Piece::Key, ..) => events.extend(parse(bytes).map(|event| match event {
                    Event::Key(key) => Event::Key(key.without_protocol()),
                    other => other,
                })),
                (Piece::Sequence, ..) => {
                    events.extend(parse(with_base_key(bytes).as_deref().unwrap_or(bytes)))
                }
                (Piece::Answer, ..) => {
                    self.is_answer_owed &= !bytes.starts_with(BACKGROUND);
                    events.extend(colour(bytes).map(Event::Colour));
                }
                (Piece::Damaged, ..) => {}
            }
        }
        self.held = rest.to_vec();
        events
    }
}

/// Whether one read is a sequence without its ESC. A player's keys come in a read each.
fn is_tail(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [b'[', b'A'..=b'Z' | b'<'..=b'?', ..]
            | [b'[', b'0'..=b'9', b'0'..=b'9' | b';' | b':' | b'~' | b'$' | b'^' | b'u', ..]
            | [b'[', b'[', b'A'..=b'E', ..]
            | [b'O', b'A'..=b'F' | b'H' | b'P'..=b'S', ..]
    )
}

fn parse(bytes: &[u8]) -> Option<Event> {
    event_of(terminput_crossterm::to_crossterm(terminput::Event::parse_from(bytes).ok()??).ok()?)
}

/// Ctrl-C must quit on a Cyrillic or Greek layout too. The kitty protocol sends the layout's letter,
/// and after it the key that a US keyboard has there, as in `ESC [ 1089 : : 99 ; 5 u`.
fn with_base_key(sequence: &[u8]) -> Option<Vec<u8>> {
    let (keys, modifiers) = str::from_utf8(sequence.strip_prefix(b"\x1b[")?).ok()?.split_once(';')?;
    let [key, _shifted, base] = keys.split(':').collect::<Vec<_>>()[..] else { return None };
    let has_control = modifiers.strip_suffix('u')?.parse::<u8>().ok()?.checked_sub(1)? & 4 != 0;
    let is_foreign = !char::from_u32(key.parse().ok()?)?.is_ascii();
    (has_control && is_foreign).then(|| format!("\x1b[{base};{modifiers}").into_bytes())
}

/// Reads `ESC ] 11 ; rgb:1e1e/1e1e/1e1e BEL`.
fn colour(answer: &[u8]) -> Option<ColourAnswer> {
    let answer = answer.strip_suffix(b"\x07").or(answer.strip_suffix(b"\x1b\\"))?;
    let after = |start: &[u8]| {
        let colour = xterm_color::Color::parse(answer.strip_prefix(start)?).ok()?;
        Some(Rgb([colour.red, colour.green, colour.blue].map(|channel| channel.to_be_bytes()[0])))
    };
    after(FOREGROUND).map(ColourAnswer::Foreground).or(after(BACKGROUND).map(ColourAnswer::Background))
}

/// Decodes some reads, with a wait in vain at each empty one, and says how many bytes are left over.
#[cfg(feature = "internals")]
pub(crate) fn bytes_left_after<'a>(reads: impl Iterator<Item = &'a [u8]>) -> usize {
    let mut decoder = Decoder::new(true);
    for bytes in reads.chain([&[][..]]) {
        if !bytes.is_empty() {
            decoder.take(bytes);
        } else if decoder.patience().is_some() {
            decoder.give_up();
        }
    }
    // A paste that has not ended waits for as long as it takes.
    if decoder.held.starts_with(PASTE_START) { 0 } else { decoder.held.len() }
}

#[cfg(test)]
mod tests;

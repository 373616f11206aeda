//! Telling a paste from typing, on a console that reports both as key presses.
//!
//! Only speed tells them apart. A character is held for a moment, and if many more follow at a pace
//! that no hand could keep, they are one paste. Otherwise they are played as the keys that they were.

use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::config::Key;

/// Far less than the time between two keys of a fast typist or of a held key, and too short to see.
const WITHIN_BURST: Duration = Duration::from_millis(5);
/// A long paste arrives in pieces, and its rest must not be played as keys.
const WITHIN_PASTE: Duration = Duration::from_millis(100);
/// More keys than a hand can strike at once, and fewer than any puzzle or link has.
const SHORTEST_PASTE: usize = 8;
/// Grids have long runs of these. A run of any other character may be a held key.
const GRID_FILLERS: &str = ".0-_=*─━═";

/// Waits for input, and returns it with all that came in the same burst. It is empty once input ends.
///
/// `read` returns the next input and when it was read, or `None` if there is none by the deadline.
pub(super) fn next_burst(mut read: impl FnMut(Option<Instant>) -> Option<(Input, Instant)>) -> Vec<Input> {
    let mut burst = Burst::default();
    while let Some((input, now)) = read(burst.deadline) {
        burst.add(input, now);
        if burst.text.is_empty() {
            break;
        }
    }
    burst.finish()
}

#[derive(Default)]
struct Burst {
    inputs: Vec<Input>,
    text: String,
    /// How many characters of the text a held key could not have typed.
    strokes: usize,
    /// How many it could have. Only the first few prolong the wait, so a held key is never kept back.
    repeats: usize,
    /// The character of the last key press, until its release.
    pressed: Option<char>,
    deadline: Option<Instant>,
}

impl Burst {
    fn add(&mut self, input: Input, now: Instant) {
        if let Some(character) = input.as_key_event().and_then(|key| self.typed_by(key)) {
            let is_stroke = !self.text.ends_with(character) || GRID_FILLERS.contains(character);
            self.strokes += usize::from(is_stroke);
            self.repeats += usize::from(!is_stroke);
            self.text.push(character);
            if self.is_paste() {
                self.deadline = Some(now + WITHIN_PASTE);
            } else if is_stroke || self.repeats < SHORTEST_PASTE {
                self.deadline = Some(now + WITHIN_BURST);
            }
        }
        self.inputs.push(input);
    }

    fn typed_by(&mut self, key: KeyEvent) -> Option<char> {
        let character = character_of(key)?;
        if key.kind != KeyEventKind::Release {
            self.pressed = Some(character);
            return self.pressed;
        }
        // A character that the keyboard lacks, such as a grid's `│`, is pasted as a release with no press.
        (self.pressed.take() != Some(character) && !character.is_ascii()).then_some(character)
    }

    fn is_paste(&self) -> bool {
        self.strokes >= SHORTEST_PASTE
    }

    /// What is not text, such as a click or Ctrl-C, follows the paste that it fell in.
    fn finish(self) -> Vec<Input> {
        if !self.is_paste() {
            return self.inputs;
        }
        let others = self.inputs.into_iter().filter(|it| it.as_key_event().and_then(character_of).is_none());
        std::iter::once(Input::Paste(self.text)).chain(others).collect()
    }
}

/// The character that a console reports as this key.
fn character_of(key: KeyEvent) -> Option<char> {
    match (key.code, key.modifiers) {
        (KeyCode::Enter | KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Enter, KeyModifiers::NONE) => Some('\r'),
        (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
        _ => Key::from(key).character(),
    }
}

#[cfg(test)]
mod tests;

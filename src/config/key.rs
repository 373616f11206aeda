//! Key presses and their names.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(&str, KeyCode); 15] = [
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("space", KeyCode::Char(' ')),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

const MODIFIERS: [(&str, KeyModifiers); 3] =
    [("ctrl", KeyModifiers::CONTROL), ("alt", KeyModifiers::ALT), ("shift", KeyModifiers::SHIFT)];

/// A key press, with the differences between terminals smoothed away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

impl Key {
    fn new(code: KeyCode, modifiers: KeyModifiers) -> Key {
        const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
        // A character already says whether Shift was held.
        let modifiers = if code.as_char().is_some() { modifiers - KeyModifiers::SHIFT } else { modifiers };
        let (code, modifiers) = match (code, modifiers) {
            (KeyCode::BackTab, _) => (KeyCode::Tab, modifiers | KeyModifiers::SHIFT),
            (KeyCode::Char(c @ 'A'..='Z'), _) if modifiers.contains(CONTROL) => {
                return Key::new(KeyCode::Char(c.to_ascii_lowercase()), modifiers);
            }
            // A terminal sends the same byte for each of these pairs.
            (KeyCode::Char('h'), CONTROL) => (KeyCode::Backspace, KeyModifiers::NONE),
            (KeyCode::Char('i'), CONTROL) => (KeyCode::Tab, KeyModifiers::NONE),
            (KeyCode::Char('m' | 'j'), CONTROL) => (KeyCode::Enter, KeyModifiers::NONE),
            (KeyCode::Char('['), CONTROL) => (KeyCode::Esc, KeyModifiers::NONE),
            // Windows reports AltGr as Ctrl and Alt together.
            (KeyCode::Char(c), _)
                if !c.is_ascii_alphabetic() && modifiers.contains(CONTROL | KeyModifiers::ALT) =>
            {
                (code, KeyModifiers::NONE)
            }
            other => other,
        };
        Key { code, modifiers }
    }

    /// The key that a terminal without the kitty protocol reports for the same press.
    pub fn without_protocol(self) -> Key {
        const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
        let (code, modifiers) = match (self.code, self.modifiers) {
            (KeyCode::Char('2'), CONTROL) => (KeyCode::Char(' '), CONTROL),
            (KeyCode::Char(c @ '4'..='7'), CONTROL) => {
                (KeyCode::Char(char::from(c as u8 - b'4' + b'\\')), CONTROL)
            }
            (KeyCode::Char('/' | '-'), CONTROL) => (KeyCode::Char('_'), CONTROL),
            (KeyCode::Enter | KeyCode::Backspace | KeyCode::Esc, held) => {
                (self.code, held & KeyModifiers::ALT)
            }
            (KeyCode::Tab, held) => (self.code, held - CONTROL),
            other => other,
        };
        Key { code, modifiers }
    }

    /// Reads a name such as `x`, `ctrl-r`, `shift-tab` or `f1`. The error is the part not understood.
    pub fn parse(name: &str) -> Result<Key, &str> {
        let (mut rest, mut modifiers) = (name, KeyModifiers::NONE);
        while let Some((prefix, after)) =
            rest.split_once(['-', '+']).filter(|(prefix, after)| !prefix.is_empty() && !after.is_empty())
        {
            modifiers |=
                MODIFIERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(prefix)).ok_or(prefix)?.1;
            rest = after;
        }
        let function = rest
            .strip_prefix(['f', 'F'])
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=24).contains(number));
        let named = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(rest)).map(|&(_, code)| code);
        let code = match rest.parse::<char>() {
            Ok(c) if c.is_control() => return Err(rest),
            Ok(c) if modifiers.contains(KeyModifiers::CONTROL) => KeyCode::Char(c.to_ascii_lowercase()),
            Ok(c) if modifiers.contains(KeyModifiers::SHIFT) => KeyCode::Char(c.to_ascii_uppercase()),
            Ok(c) => KeyCode::Char(c),
            _ => named.or(function.map(KeyCode::F)).ok_or(rest)?,
        };
        Ok(Key::new(code, modifiers))
    }

    /// Whether a terminal can send the key with this name. Ctrl has few codes, and none with Shift.
    pub(super) fn can_arrive(self, name: &str) -> bool {
        let with_control = self.code.as_char().filter(|_| self.modifiers.contains(KeyModifiers::CONTROL));
        with_control.is_none_or(|c| {
            matches!(c, 'a'..='z' | '0'..='9' | ' ' | '\\'..='_') && !name.to_lowercase().contains("shift")
        })
    }

    /// The words that a key's name is made of.
    pub(super) fn words() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|(name, _)| *name).chain(MODIFIERS.iter().map(|(name, _)| *name))
    }

    /// The character that the key types, if it types one.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Key {
        Key::new(event.code, event.modifiers)
    }
}

/// As a person writes it: `x`, `Ctrl-R`, `Shift-Tab`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        for (name, _) in MODIFIERS.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier)) {
            write!(f, "{}-", capitalised(name))?;
        }
        match (NAMED.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(&capitalised(name)),
            (None, KeyCode::Char(c)) if self.modifiers.contains(KeyModifiers::CONTROL) => {
                write!(f, "{}", c.to_ascii_uppercase())
            }
            (None, code) => write!(f, "{code}"),
        }
    }
}

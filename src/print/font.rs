//! Helvetica, which every PDF reader has: its characters, and how text fits a width.

use unicode_normalization::UnicodeNormalization;

use super::drawing::Ink;
use super::widths;

const FIRST_CODE: u8 = b' ';
/// The width allowed for a character that Helvetica lacks, since an SVG's viewer draws it in any font.
const FULL_WIDTH: u16 = 1000;
/// How far a title may shrink before it is cut.
const SMALLEST_SCALE: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Font {
    pub weight: Weight,
    pub size: f32,
    pub ink: Ink,
}

impl Font {
    pub fn bold(size: f32) -> Font {
        Font { weight: Weight::Bold, size, ink: Ink::BLACK }
    }

    pub fn regular(size: f32) -> Font {
        Font { weight: Weight::Regular, size, ink: Ink::BLACK }
    }

    pub fn soft(size: f32) -> Font {
        Font { ink: Ink::SOFT, ..Font::regular(size) }
    }

    /// The height of digits and capitals.
    pub fn cap_height(self) -> f32 {
        0.71 * self.size
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    fn advance(self, character: char) -> f32 {
        let widths = match self.weight {
            Weight::Regular => &widths::REGULAR,
            Weight::Bold => &widths::BOLD,
        };
        let thousandths = code(character).map_or(FULL_WIDTH, |code| widths[usize::from(code - FIRST_CODE)]);
        f32::from(thousandths) * self.size / 1000.0
    }

    /// No larger than lets the text fit in `room`.
    pub fn shrunk_to(self, text: &str, room: f32) -> Font {
        Font { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }

    /// Shrinks text into `room`, and cuts it if that is not enough.
    pub fn fit(self, text: &str, room: f32) -> (String, Font) {
        let scale = room / self.width(text);
        if scale >= SMALLEST_SCALE {
            return (text.to_owned(), Font { size: self.size * scale.min(1.0), ..self });
        }
        let font = Font { size: self.size * SMALLEST_SCALE, ..self };
        (font.cut(text, room), font)
    }

    /// The text, or as much of it as fits in `room` with an ellipsis.
    pub fn cut(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut used = self.advance('…');
        let fits = |&character: &char| {
            used += self.advance(character);
            used <= room
        };
        text.chars().take_while(fits).collect::<String>().trim_end().to_owned() + "…"
    }

    /// Breaks text at spaces, and inside a word only if it is wider than a line.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.advance(' ') + self.width(word) <= room => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.extend(self.break_word(word, room)),
            }
        }
        lines
    }

    fn break_word(self, word: &str, room: f32) -> Vec<String> {
        let (mut parts, mut part, mut used) = (Vec::new(), String::new(), 0.0);
        for character in word.chars() {
            used += self.advance(character);
            if used > room && !part.is_empty() {
                parts.push(std::mem::take(&mut part));
                used = self.advance(character);
            }
            part.push(character);
        }
        parts.push(part);
        parts
    }
}

/// A setter's text with the signs that Helvetica lacks spelt out, since a rule may turn on one.
pub(super) fn substituted(text: &str) -> String {
    let spellings = [
        ('≤', "<="),
        ('≥', ">="),
        ('≠', "=/="),
        ('−', "–"),
        ('→', "->"),
        ('←', "<-"),
        ('⁄', "/"),
        ('◯', "O"),
        ('○', "O"),
        ('●', "•"),
    ];
    spellings
        .into_iter()
        .fold(text.nfc().collect(), |text: String, (sign, spelling)| text.replace(sign, spelling))
}

/// A character's code in WinAnsi, which is the printable part of Windows-1252.
pub(super) fn code(character: char) -> Option<u8> {
    if character.is_control() {
        return None;
    }
    u8::try_from(character).ok().or_else(|| {
        let mut utf8 = [0; 4];
        let (codes, _, lacking) = encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut utf8));
        codes.first().copied().filter(|_| !lacking)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_win_ansi() {
        let codes = ['A', 'é', '€', '–', '\u{81}', '\n', 'Ł', '数'].map(code);
        assert_eq!(codes, [Some(65), Some(0xe9), Some(0x80), Some(0x96), None, None, None, None]);
    }

    #[test]
    fn fitted_text_stays_in_its_room() {
        for length in 1..60 {
            let (text, font) = Font::bold(12.0).fit(&"Wi数".repeat(length), 150.0);
            assert!(font.width(&text) <= 150.01, "{text}");
        }
    }
}

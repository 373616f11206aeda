//! How many colours a terminal has, which they are, and the codes that it knows them by.

use std::io::{self, Write};

use crate::tui::styles::{ColourDepth, Rgb};

/// OSC 10 and 11. They end in BEL because urxvt cuts the other ending short.
pub(super) const QUESTION: &str = "\x1b]10;?\x07\x1b]11;?\x07";

/// One of the terminal's two default colours.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code))]
pub(in crate::tui) enum ColourAnswer {
    Foreground(Rgb),
    Background(Rgb),
}

/// How many colours a terminal has, from `TERM` and `COLORTERM`.
pub(super) fn depth(term: &str, colorterm: &str) -> ColourDepth {
    let named = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
    if term.starts_with("vt") && !term.starts_with("vte") || named(&["linux", "-16color", "-8color"]) {
        ColourDepth::Named
    } else if ["truecolor", "24bit"].contains(&colorterm)
        // These name themselves in `TERM`, which reaches the far end of ssh when `COLORTERM` does not.
        || named(&["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"])
    {
        ColourDepth::True
    } else if named(&["256"]) {
        ColourDepth::Indexed
    } else {
        ColourDepth::Named
    }
}

/// Sends each frame to standard output in one piece, in the codes that the terminal knows.
pub(super) struct FrameWriter {
    frame: Vec<u8>,
    depth: ColourDepth,
}

impl FrameWriter {
    pub fn new(depth: ColourDepth) -> FrameWriter {
        FrameWriter { frame: Vec::new(), depth }
    }
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.depth == ColourDepth::Named {
            self.frame = with_sixteen_colour_codes(&String::from_utf8_lossy(&self.frame)).into_bytes();
        }
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.frame).and_then(|()| stdout.flush());
        self.frame.clear();
        written
    }
}

/// crossterm writes even red as `38;5;1`, which a terminal with 16 colours takes for blinking bold.
fn with_sixteen_colour_codes(frame: &str) -> String {
    let rewrite = |piece: &str| {
        let (codes, text) = piece.strip_prefix('[')?.split_once('m')?;
        let codes: Vec<_> = codes.split(';').map(|code| code.parse::<u8>().ok()).collect::<Option<_>>()?;
        let (mut rest, mut rewritten) = (&codes[..], Vec::new());
        while !rest.is_empty() {
            let (old, new) = match *rest {
                [layer @ (38 | 48), 5, dark @ ..8, ..] => (3, vec![layer - 8 + dark]),
                [layer @ (38 | 48), 5, bright @ 8..16, ..] => (3, vec![layer + 44 + bright]),
                // Any other colour is one that the player chose.
                [38 | 48, 5, _, ..] => (3, rest[..3].to_vec()),
                [38 | 48, 2, _, _, _, ..] => (5, rest[..5].to_vec()),
                _ => (1, rest[..1].to_vec()),
            };
            rewritten.extend(new.iter().map(u8::to_string));
            rest = &rest[old..];
        }
        Some(format!("[{}m{text}", rewritten.join(";")))
    };
    let pieces = frame.split('\x1b').map(|piece| rewrite(piece).unwrap_or_else(|| piece.to_owned()));
    pieces.collect::<Vec<_>>().join("\x1b")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sixteen_named_colours_get_other_codes() {
        assert_eq!(
            with_sixteen_colour_codes("\x1b[38;5;1;48;5;15m38;5;1m\x1b[38;5;8;48;5;7m"),
            "\x1b[31;107m38;5;1m\x1b[90;47m"
        );
        let others = "\x1b[38;5;38;48;2;38;5;1m\x1b[38;5Hm\x1b[m\x1b[39;49m";
        assert_eq!(with_sixteen_colour_codes(others), others);
    }
}

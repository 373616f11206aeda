//! Text for people to read: harmless on a terminal, and broken to its width.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

/// The text on one line, with every control and direction-changing character made visible.
pub(crate) fn printable(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    let visible = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(visible).collect()
}

/// [`printable`], cut to `most` characters.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// `1 cell`, `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The longest start of a text that fits in `width` columns, and the rest.
pub(crate) fn split(text: &str, width: usize) -> (&str, &str) {
    let mut used = 0;
    let end = text.char_indices().find(|&(_, c)| {
        used += c.width().unwrap_or(1);
        used > width
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

/// Breaks text at spaces, and inside a word only if it is wider than a line.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width.max(2)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text.trim(), options)
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}

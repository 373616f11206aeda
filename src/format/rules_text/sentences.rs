//! Cutting a setter's text into sentences and words.

use super::vocabulary::{ASIDES, PARAPHRASES};

/// A shorter word is too often one slip away from another real word.
const SHORTEST_MISTYPED: usize = 6;

/// Whether a list of words, with spaces between, has this one.
pub(super) fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// The same, but for one slip inside a long word. A slip at either end may be another word, as `squared` is.
pub(super) fn has_roughly(list: &str, word: &str) -> bool {
    let ends = |word: &str| (word.chars().next(), word.chars().next_back());
    let is_near = |known: &str| {
        known.len() >= SHORTEST_MISTYPED
            && known.len().abs_diff(word.len()) <= 1
            && ends(known) == ends(word)
            && strsim::osa_distance(known, word) == 1
    };
    list.split(' ').any(|known| known == word || is_near(known))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The numbers of a sentence, but for sizes such as `3x3`.
pub(super) fn numbers(sentence: &str) -> impl Iterator<Item = &str> + Clone {
    let is_size = |piece: &&str| {
        let ends_in_digit = |side: &str| side.ends_with(|c: char| c.is_ascii_digit());
        piece.split_once(['x', '×']).is_some_and(|(rows, cols)| ends_in_digit(rows) && ends_in_digit(cols))
    };
    let pieces = sentence.split(|c: char| !c.is_alphanumeric() && c != '×').filter(move |it| !is_size(it));
    pieces.flat_map(|piece| piece.split(|c: char| !c.is_ascii_digit())).filter(|number| !number.is_empty())
}

/// The sentences of a text, in lower case and with the usual paraphrases undone.
pub(super) fn sentences(text: &str) -> Vec<String> {
    let plain = PARAPHRASES.iter().fold(text.to_lowercase(), |text, (from, to)| text.replace(from, to));
    let plain = plain.replace(".) ", "). ");
    plain.split(['!', ';', '\n']).flat_map(|part| part.split(". ")).map(str::to_owned).collect()
}

/// An aside lasts to the end of its brackets, or else to the end of the sentence.
pub(super) fn without_asides(sentence: &str) -> String {
    let (mut kept, mut rest) = (String::new(), sentence);
    while let Some(start) = ASIDES.iter().filter_map(|aside| rest.find(aside)).min() {
        let (before, aside) = rest.split_at(start);
        kept.push_str(before);
        let is_in_brackets = before.rfind('(') > before.rfind(')');
        rest = closing_bracket(aside).filter(|_| is_in_brackets).map_or("", |end| &aside[end..]);
    }
    kept + rest
}

/// The place of the first `)` that closes no `(` of the text.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0
    })
}

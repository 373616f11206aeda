//! A puzzle's rules in words, for someone who has only the page.

use super::artwork::Artwork;
use super::font::substituted;
use crate::core::Board;
use crate::format::text::excerpt;
use crate::format::{Alphabet, Puzzle};

const LONGEST_AUTHOR: usize = 80;

#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub puzzle: &'a Puzzle,
    pub artwork: &'a Artwork,
    pub text_role: TextRole,
}

/// What the setter's text is to the rules that Ninefold read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextRole {
    /// The puzzle can be solved without it.
    Repeats,
    /// It may hold another rule, or say what a drawing means.
    Adds,
    /// It gives some sign another meaning than the usual one.
    Overrules,
}

impl Wording<'_> {
    pub fn is_variant(self) -> bool {
        !self.puzzle.givens().extra_rules().is_empty()
            || !self.artwork.is_empty()
            || self.puzzle.has_unchecked_rule()
    }

    /// The rule about rows, columns, boxes and diagonals.
    pub fn houses(self) -> String {
        let givens = self.puzzle.givens();
        let diagonals = if self.artwork.is_empty() { "shaded" } else { "dotted" };
        givens.rules().sentence(&symbols(givens, self.puzzle.alphabet()), diagonals)
    }

    /// A variant's caption in full.
    pub fn paragraphs(self) -> Vec<String> {
        let body = match (self.rules(), self.setters_text()) {
            (rules, None) => vec![rules],
            (rules, Some(text)) if self.text_role == TextRole::Overrules => {
                vec![text, format!("Unless the setter says otherwise: {rules}")]
            }
            (rules, Some(text)) => vec![rules, text],
        };
        body.into_iter().chain(self.credit()).collect()
    }

    /// The caption without the setter's text, unless that may hold a rule.
    pub fn essential_paragraphs(self) -> Vec<String> {
        if self.text_role != TextRole::Repeats {
            return self.paragraphs();
        }
        [self.rules()].into_iter().chain(self.credit()).collect()
    }

    /// A classic's text only repeats the rule, so it is left out.
    pub fn setters_text(self) -> Option<String> {
        let text = self.puzzle.rules_text().filter(|_| self.is_variant())?;
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        Some(substituted(&format!("In the setter's words: {}", lines.join("\n"))))
    }

    /// Each rule, and then what the signs mean that only paper needs.
    fn rules(self) -> String {
        let extras = self.puzzle.givens().rules().sentences().into_iter().map(|sentence| sentence.text);
        let sentences = [self.houses()].into_iter().chain(extras).chain(self.artwork.notes.iter().cloned());
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn credit(self) -> Option<String> {
        self.puzzle.author().map(|author| format!("By {}", excerpt(author, LONGEST_AUTHOR)))
    }
}

/// `1–9`, or `1–9 and A–G`.
fn symbols(givens: &Board, alphabet: Alphabet) -> String {
    let all: Vec<char> = givens.shape().digits().into_iter().map(|digit| alphabet.symbol(digit)).collect();
    let run = |run: &[char]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run.iter().collect(),
    };
    all.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(run).collect::<Vec<_>>().join(" and ")
}

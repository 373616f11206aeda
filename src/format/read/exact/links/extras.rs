//! What a link holds besides digits and boxes: rules, drawings and text.
//!
//! A rule that the data states is followed or refused by name. A drawing or a sentence may be a rule
//! too, but no program can tell which, so the puzzle is read with a warning that shows it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::json::{Object, is_set, items, text};
use crate::core::DiagonalRule;
use crate::format::error::Place;
use crate::format::text::excerpt;
use crate::format::{Puzzle, ReadError, variants};

/// Enough of a text to tell what the rule is.
const LONGEST_TEXT: usize = 300;

#[derive(Default)]
pub(super) struct Extras {
    pub title: String,
    pub author: String,
    pub rules_text: String,
    pub has_drawings: bool,
    /// Whether each of the two diagonals holds every digit once.
    pub diagonals: [bool; 2],
    lacking: BTreeSet<String>,
}

impl Extras {
    pub fn lack(&mut self, rule: &str) {
        self.lacking.insert(rule.to_owned());
    }

    /// Takes a key as a rule. One that has no usual name is spelled out: `globalEntropy` in two words.
    pub fn lack_key(&mut self, key: &str) {
        let spaced = |c: char| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase());
        let words = || excerpt(key, 30).chars().flat_map(spaced).collect::<String>();
        let name = variants::named_by_rule(key).map_or_else(words, str::to_owned);
        self.lack(name.split_whitespace().collect::<Vec<_>>().join(" ").as_str());
    }

    /// A key that nobody listed as harmless may be a rule, so it is one.
    pub fn lack_other_keys(&mut self, fields: &Object, is_harmless: impl Fn(&str) -> bool) {
        let others = fields.iter().filter(|(key, value)| is_set(value) && !is_harmless(key));
        others.for_each(|(key, _)| self.lack_key(key));
    }

    /// Takes in one fact about the puzzle, such as its title.
    pub fn describe(&mut self, key: &str, value: &Value) {
        // Rules may come as a list of paragraphs.
        let words = items(value).iter().chain([value]).map(text).collect::<Vec<_>>().join(" ");
        match key.to_ascii_lowercase().as_str() {
            _ if !is_set(value) => {}
            "title" | "puzzlename" => self.title = words,
            "author" => self.author = words,
            "rules" | "ruleset" | "instructions" => self.rules_text.extend([&words, " "]),
            "description" if variants::named_in_prose(&words).is_some() => self.rules_text.push_str(&words),
            _ if text(value) != "false" && variants::named_by_key(key).is_some() => self.lack_key(key),
            _ => {}
        }
    }

    /// Takes in a cage that has no cells and only carries a fact, as `title: Monday`. False for any other.
    pub fn describe_by_cage(&mut self, cage: &Value) -> bool {
        let fact = text(&cage["value"]).split_once(':').filter(|(key, _)| !key.contains(' '));
        fact.inspect(|(key, value)| self.describe(key, &value.trim().into())).is_some()
            || !is_set(&cage["cells"])
    }

    pub fn apply(mut self, puzzle: Puzzle, place: Place) -> Result<Puzzle, ReadError> {
        let rule = match self.diagonals {
            [true, true] => DiagonalRule::Both,
            [false, false] => DiagonalRule::Off,
            _ => {
                self.lack(variants::ONE_DIAGONAL);
                DiagonalRule::Off
            }
        };
        if !self.lacking.is_empty() {
            return Err(place.unsupported(Vec::from_iter(self.lacking).join(", ")));
        }
        let puzzle = puzzle.with_diagonal(rule);
        if variants::named_in_prose(&self.title).is_some_and(|it| it.is_beyond(rule))
            && self.rules_text.is_empty()
        {
            self.rules_text.clone_from(&self.title);
        }
        let puzzle = puzzle.with_title(&self.title).with_author(&self.author);
        let text = excerpt(self.rules_text.trim(), LONGEST_TEXT);
        Ok(if !variants::states_only(&self.rules_text, rule) {
            puzzle.with_warning(format!("the puzzle's text may add a rule, which is not applied: \"{text}\""))
        } else if self.has_drawings && text.is_empty() {
            puzzle.with_warning("the puzzle's drawings may add a rule, which is not applied".to_owned())
        } else {
            puzzle
        })
    }
}

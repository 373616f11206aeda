//! Tags: the words after a `#` that state a puzzle's rules, such as `boxes=2x3` or `cage=3:r1c1,r1c2`.

mod words;

use std::fmt;
use std::str::FromStr;

use self::words::{Word, is_gap, is_one_of, is_set, is_surely_prose, leading_tag_count, names_cell, words};
use super::rules::{Boxes, better_shape, has_regions};
use super::text::excerpt;
use super::variants;
use crate::core::{Board, DiagonalRule, Kind, Rule, Shape};

/// The tags that describe the board, and are no kind of rule.
const BOARD_KEYS: [&str; 3] = ["size", "boxes", "diagonal"];

/// What a file or a user has stated about the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags {
    pub size: Option<usize>,
    pub boxes: Option<Boxes>,
    pub diagonal: Option<DiagonalRule>,
    /// Rules beyond those that the puzzle has already.
    pub rules: Vec<Rule>,
}

/// Why a tag cannot be followed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TagError {
    #[error("{0}")]
    Malformed(String),
    /// It stands for this variant, but is no tag of Ninefold's.
    #[error("this is no tag for {0}; `ninefold rules` lists the tags")]
    Foreign(&'static str),
}

/// A `NAME=…` that is no rule.
pub(crate) struct UnknownTag<'a> {
    pub name: &'a str,
    /// One that lists cells was surely meant as a rule.
    pub lists_cells: bool,
}

impl UnknownTag<'_> {
    /// The words that all notes of its kind start with, and those of its own.
    pub fn note(&self) -> (&'static str, String) {
        let name = excerpt(self.name, 30);
        if !self.lists_cells {
            return ("a tag that is no rule is ignored: ", name);
        }
        let advice = match Kind::nearest(self.name) {
            Some(kind) => format!("did you mean {}?", kind.name),
            None => "`ninefold rules` lists the kinds".to_owned(),
        };
        ("a tag that lists cells is no rule, and is ignored: ", format!("{name}; {advice}"))
    }
}

fn malformed(cause: impl fmt::Display) -> TagError {
    TagError::Malformed(cause.to_string())
}

impl Tags {
    /// The board's boxes and diagonal rule, even where they are the usual ones.
    pub fn layout_of(board: &Board) -> Tags {
        Tags { boxes: Some(board.shape().into()), diagonal: Some(board.diagonal()), ..Tags::default() }
    }

    /// What a reader of the board's `line` could not assume.
    pub fn needed_by(board: &Board) -> Tags {
        Tags {
            size: Some(board.size()).filter(|&size| size < 6),
            boxes: Tags::boxes_needed_by(board),
            diagonal: Some(board.diagonal()).filter(|&rule| rule != DiagonalRule::Off),
            rules: board.extra_rules().to_vec(),
        }
    }

    #[inline]
    pub fn boxes_needed_by(board: &Board) -> Option<Boxes> {
        let shape = board.shape();
        let is_usual = || Shape::standard(shape.size()) == Ok(shape) && better_shape(board).is_none();
        (!has_regions(board.extra_rules()) && !is_usual()).then(|| shape.into())
    }

    pub fn is_empty(&self) -> bool {
        self.size.is_none() && self.boxes.is_none() && self.diagonal.is_none() && self.rules.is_empty()
    }

    /// The tags of a comment, and the `NAME=…` in it that most needs a note for being no rule.
    pub fn parse(comment: &str) -> Result<(Tags, Option<UnknownTag<'_>>), TagError> {
        if is_surely_prose(comment) {
            return Ok((Tags::default(), None));
        }
        let words = words(comment);
        let bare_names = leading_tag_count(&words);
        let mut tags = Tags::default();
        let mut others = Vec::new();
        for (index, word) in words.iter().enumerate() {
            if (index < bare_names || word.text.contains('=')) && !tags.take(word)? {
                others.extend(word.text.split_once('=').filter(|(key, _)| is_name(key)));
            }
        }
        match others.iter().find_map(|(key, value)| tags.unstated_variant(key, value)) {
            Some(name) => Err(TagError::Foreign(name)),
            None => {
                let unknown =
                    others.iter().map(|&(name, value)| UnknownTag { name, lists_cells: names_cell(value) });
                Ok((tags, unknown.min_by_key(|tag| !tag.lists_cells)))
            }
        }
    }

    /// Takes in a word. False if it states nothing about the rules.
    fn take(&mut self, word: &Word) -> Result<bool, TagError> {
        let (key, value) = word.key_and_value();
        match (&*key.to_ascii_lowercase(), value) {
            ("size", Some(value)) => self.size = value.parse().ok(),
            ("boxes", Some(value)) => self.boxes = Some(value.parse().map_err(malformed)?),
            ("diagonal", Some(value)) => {
                let rule = value.parse().map_err(malformed)?;
                self.diagonal = Some(with_diagonal_tag(self.diagonal, rule));
            }
            _ if word.is_rule() => self.rules.push(word.tidied().parse().map_err(malformed)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The variant that an unknown tag switches on, unless the other tags state its rules.
    fn unstated_variant(&self, key: &str, value: &str) -> Option<&'static str> {
        let name = variants::named_by_rule(key)?;
        // A count such as `cages=20` only describes the puzzle.
        let is_count = value.parse::<u32>().is_ok_and(|count| count > 1) && !variants::is_lacking(name);
        (is_set(value) && !is_count && !variants::is_among(name, &self.rules)).then_some(name)
    }

    /// These tags, with `other` filling in what they leave unstated. The rules of both hold.
    #[inline]
    pub fn or(mut self, mut other: Tags) -> Tags {
        if !self.rules.is_empty() {
            other.rules.append(&mut self.rules);
        }
        Tags {
            size: self.size.or(other.size),
            boxes: self.boxes.or(other.boxes),
            diagonal: self.diagonal.or(other.diagonal),
            rules: other.rules,
        }
    }

    /// These tags, as if `later` followed them in one comment.
    pub fn and(self, later: Tags) -> Tags {
        let diagonal = later.diagonal.map(|rule| with_diagonal_tag(self.diagonal, rule));
        Tags { diagonal, ..later }.or(self)
    }
}

/// Text in which every word is a tag, as `--with` takes it.
impl FromStr for Tags {
    type Err = TagError;

    fn from_str(text: &str) -> Result<Tags, TagError> {
        let mut tags = Tags::default();
        for word in words(text) {
            if is_board_key(word.text) {
                let example = "as in diagonal=both or boxes=2x3";
                return Err(malformed(format_args!("{} needs a value, {example}", word.text)));
            }
            if !tags.take(&word)? {
                tags.rules.push(word.tidied().parse().map_err(malformed)?);
            }
        }
        match tags.is_empty() {
            true => Err(malformed(format_args!("{:?} is no rule", excerpt(text, 30)))),
            false => Ok(tags),
        }
    }
}

/// Each tag, with a space before it.
impl fmt::Display for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.iter().try_for_each(|size| write!(f, " size={size}"))?;
        self.boxes.iter().try_for_each(|boxes| write!(f, " boxes={boxes}"))?;
        self.diagonal.iter().try_for_each(|rule| write!(f, " diagonal={rule}"))?;
        self.rules.iter().try_for_each(|rule| write!(f, " {rule}"))
    }
}

/// The diagonal rule after one more tag. A named diagonal adds to what holds already, and any other
/// value replaces it.
pub(super) fn with_diagonal_tag(before: Option<DiagonalRule>, tag: DiagonalRule) -> DiagonalRule {
    use DiagonalRule::{Anti, Both, Main};
    match (before, tag) {
        (Some(Anti | Both), Main) | (Some(Main | Both), Anti) => Both,
        _ => tag,
    }
}

/// Whether a comment has a `size=` tag.
pub(super) fn states_size(comment: &str) -> bool {
    let is_size =
        |(key, size): (&str, &str)| key.eq_ignore_ascii_case("size") && size.parse::<usize>().is_ok();
    comment.split(is_gap).filter_map(|word| word.split_once('=')).any(is_size)
}

/// Whether a comment states a rule, even a malformed one.
pub(super) fn states_rule(comment: &str) -> bool {
    if is_surely_prose(comment) {
        return false;
    }
    let words = words(comment);
    let bare_names = leading_tag_count(&words);
    words.iter().enumerate().any(|(index, word)| (index < bare_names || word.has_cells) && word.is_rule())
}

/// Whether a comment states anything about the rules or the board, or was surely meant to.
pub(super) fn has_tags(comment: &str) -> bool {
    match Tags::parse(comment) {
        Ok((tags, unknown)) => !tags.is_empty() || unknown.is_some_and(|tag| tag.lists_cells),
        Err(_) => true,
    }
}

pub(super) fn are_all_tags(text: &str) -> bool {
    words(text).iter().all(|word| word.is_rule() || is_board_key(word.key_and_value().0))
}

/// Where tags start in text that has no `#`. Only a rule with cells shows that they are tags.
pub(super) fn start_in(text: &str) -> Option<usize> {
    let words = text.contains('=').then(|| words(text))?;
    let rule = words.iter().position(|word| word.has_cells && word.is_rule())?;
    words[..=rule].iter().rev().take_while(|word| word.is_tag()).last().map(|word| word.start)
}

fn is_board_key(key: &str) -> bool {
    is_one_of(key, &BOARD_KEYS)
}

fn is_name(key: &str) -> bool {
    !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || "-_".contains(c))
}

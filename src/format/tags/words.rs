//! Cuts a comment into words, and says which of them are meant as rules.

use crate::core::Kind;
use crate::format::variants;

const SWITCHED_ON: [&str; 4] = ["on", "yes", "true", "1"];
const SWITCHED_OFF: [&str; 4] = ["off", "no", "false", "0"];

/// A word of a comment. The cells of a rule are part of its word, though commas part other words.
pub(super) struct Word<'a> {
    pub start: usize,
    pub text: &'a str,
    /// Whether it follows a quote, a tab or a bare comma, as the next field of a table does.
    starts_field: bool,
    /// Whether it is the name of a kind, and then cells or a map of them.
    pub has_cells: bool,
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || "#,;\"".contains(c)
}

/// A quick test that nearly every title passes, and no comment with a tag does. Without an `=`, a tag is a
/// bare name at the comment's start.
pub(super) fn is_surely_prose(comment: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> + Clone {
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
    }
    let first = letters(comment).next();
    let starts_comment = |kind: &Kind| {
        let name = letters(kind.name);
        kind.name.bytes().next() == first
            && kind.is_bare()
            && letters(comment).take(name.clone().count()).eq(name)
    };
    !comment.contains('=') && !Kind::all().any(starts_comment)
}

pub(super) fn words(comment: &str) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    let mut end = 0;
    for text in comment.split(is_gap).filter(|text| !text.is_empty()) {
        let start = end + comment[end..].find(|c| !is_gap(c)).unwrap_or(0);
        let gap = &comment[end..start];
        end = start + text.len();
        match words.last_mut().filter(|last| last.goes_on(gap, text)) {
            Some(last) => {
                last.text = &comment[last.start..end];
                last.has_cells |= names_cell(text);
            }
            None => {
                let starts_field = !words.is_empty() && (gap.contains(['"', '\t']) || !gap.contains(' '));
                let has_cells = text.split_once('=').is_some_and(|(key, value)| {
                    names_cell(value) && Kind::named(key).is_some() || is_map(key, value)
                });
                words.push(Word { start, text, starts_field, has_cells });
            }
        }
    }
    words
}

/// How many words at the start of a comment are all tags, up to its end or a table's next field. In a
/// sentence, a name may be a remark and no rule.
pub(super) fn leading_tag_count(words: &[Word]) -> usize {
    let tags = words.iter().take_while(|word| word.is_tag()).count();
    if words.get(tags).is_none_or(|word| word.starts_field) { tags } else { 0 }
}

impl Word<'_> {
    pub fn key_and_value(&self) -> (&str, Option<&str>) {
        self.text.split_once('=').map_or((self.text, None), |(key, value)| (key.trim(), Some(value.trim())))
    }

    pub fn is_tag(&self) -> bool {
        self.text.contains('=') || Kind::named(self.text).is_some_and(Kind::is_bare)
    }

    /// Whether it is meant as a rule. A figure such as `sum=405` only describes the puzzle.
    pub fn is_rule(&self) -> bool {
        let (key, value) = self.key_and_value();
        match (Kind::named(key), value) {
            (None, _) => false,
            (Some(kind), None) => kind.is_bare(),
            (Some(kind), Some(value)) if kind.is_bare() => is_one_of(value, &SWITCHED_ON),
            (Some(_), Some(value)) => {
                self.has_cells
                    || is_map(key, value)
                    || has_foreign_cell(value)
                    || is_set(value) && variants::named_by_rule(key).is_some()
            }
        }
    }

    /// Whether the text after a gap is more of this rule. A mistyped cell must stay in it, to be reported.
    fn goes_on(&self, gap: &str, text: &str) -> bool {
        let is_next_tag = || {
            let key = text.split('=').next().unwrap_or_default();
            if text.contains('=') { !key.is_empty() } else { Kind::named(key).is_some_and(Kind::is_bare) }
        };
        let takes_cells = || Kind::named(self.key_and_value().0).is_some_and(|kind| !kind.is_bare());
        if gap == " " && self.is_start_of_name(text) {
            true
        } else if self.has_cells {
            let is_cell =
                names_cell(text) && !gap.contains(['"', '#']) || gap == " " && is_mistyped_cell(text);
            !is_next_tag() && (is_cell || gap == "," && self.text.contains(['r', 'R']) && !self.is_map())
        } else if self.text.ends_with(['=', ':']) || text.starts_with('=') || gap == "," {
            let is_value = text.starts_with('=') || names_cell(text) || text.ends_with(':') || self.is_map();
            let has_equals = self.text.contains('=') || text.starts_with('=');
            is_value && has_equals && !gap.contains(['"', '#']) && !is_next_tag() && takes_cells()
        } else {
            false
        }
    }

    /// Whether a kind's name goes on in the next word. Without its first word, `slow thermo` is another rule.
    fn is_start_of_name(&self, next: &str) -> bool {
        let rest = next.split('=').next().filter(|rest| rest.starts_with(char::is_alphabetic));
        self.text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && rest.is_some_and(|rest| Kind::named(&[self.text, rest].concat()).is_some())
    }

    fn is_map(&self) -> bool {
        self.key_and_value().0.eq_ignore_ascii_case("regions")
    }

    /// The tag as Ninefold writes it, without the spaces that a person may type.
    pub fn tidied(&self) -> String {
        let (key, value) = self.key_and_value();
        let is_switch =
            |value: &&str| is_one_of(value, &SWITCHED_ON) && Kind::named(key).is_some_and(Kind::is_bare);
        let Some(value) = value.filter(|value| !is_switch(value)) else { return key.to_owned() };
        let (number, cells) = value.split_at(value.find(':').map_or(0, |at| at + 1));
        let cells: Vec<&str> = match cells.contains(',') {
            true => cells.split(',').map(str::trim).collect(),
            false => cells.split_whitespace().collect(),
        };
        format!("{key}={number}{}", cells.join(","))
    }
}

/// Whether the text has the start of a cell's name, such as `r1`, at the start of a word.
pub(super) fn names_cell(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| matches!(word.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]))
}

/// Whether a word is one slip away from a cell's name, as `c1r2` and `rlc2` are.
fn is_mistyped_cell(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase();
    (stem.len() + 1..="r25c25".len()).contains(&word.len())
        && matches!(stem.as_bytes(), [.., b'0'..=b'9', b'c' | b'r'] | [b'r', _, b'c'])
}

/// Whether a value names its first cell as a spreadsheet does, as in `A1` or `12:A1`.
fn has_foreign_cell(value: &str) -> bool {
    let cell = value.rsplit(':').next().unwrap_or_default().as_bytes();
    matches!(cell, [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic())
}

/// A dot in a map is a cell in no region, and no decimal point.
fn is_map(key: &str, value: &str) -> bool {
    key.eq_ignore_ascii_case("regions") && (value.len() > "false".len() || value.len() == 4 && is_set(value))
}

/// A figure such as `ratio=0.4` describes the puzzle, and a rule that is off is none.
pub(super) fn is_set(value: &str) -> bool {
    !value.contains('.') && !is_one_of(value, &SWITCHED_OFF)
}

pub(super) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

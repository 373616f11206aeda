//! How many drills of each kind the player has answered unaided.
//!
//! The file has a line for each: its name, a space and the count.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mastery(BTreeMap<String, u32>);

impl Mastery {
    /// The unaided right answers after which a drill counts as mastered.
    pub const ANSWERS_NEEDED: u32 = 3;

    /// Names that this release does not know are kept, since another release may.
    pub fn parse(text: &str) -> Mastery {
        let entry = |line: &str| {
            let (name, count) = line.trim().split_once(' ')?;
            Some((name.to_owned(), count.trim().parse().ok()?))
        };
        Mastery(text.lines().filter_map(entry).collect())
    }

    pub fn text(&self) -> String {
        self.0.iter().fold(String::new(), |text, (name, count)| format!("{text}{name} {count}\n"))
    }

    pub fn answers(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn is_mastered(&self, name: &str) -> bool {
        self.answers(name) >= Mastery::ANSWERS_NEEDED
    }

    pub fn add_answer(&mut self, name: &str) {
        self.0.insert(name.to_owned(), self.answers(name).saturating_add(1));
    }

    /// The higher of each count, so that two windows do not undo each other's.
    pub fn merged(mut self, other: &Mastery) -> Mastery {
        for (name, &count) in &other.0 {
            self.0.insert(name.clone(), count.max(self.answers(name)));
        }
        self
    }

    /// `mastered`, `1 of 3`, or nothing for a drill with no answer yet.
    pub fn standing(&self, name: &str) -> Option<String> {
        match self.answers(name) {
            0 => None,
            _ if self.is_mastered(name) => Some("mastered".to_owned()),
            count => Some(format!("{count} of {}", Mastery::ANSWERS_NEEDED)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_opens_whole() {
        let text = include_str!("../../tests/fixtures/mastery.txt").replace("\r\n", "\n");
        let mastery = Mastery::parse(&text);
        assert_eq!(["hidden-single", "x-wing", "pointing"].map(|name| mastery.answers(name)), [4, 1, 0]);
        assert_eq!(mastery.text(), text);
    }

    #[test]
    fn a_damaged_line_costs_only_itself() {
        assert_eq!(Mastery::parse("x-wing two\n\0\npointing 2\r\n").text(), "pointing 2\n");
    }
}

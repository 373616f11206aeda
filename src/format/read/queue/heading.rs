//! The title, author and tags that wait for the next puzzle.

use crate::core::DiagonalRule;
use crate::format::error::Place;
use crate::format::tags::Tags;
use crate::format::{ReadError, limits};

/// What the lines before a puzzle said about it.
#[derive(Clone, Default)]
pub(in crate::format::read) struct Heading {
    pub title: Option<String>,
    pub author: Option<String>,
    pub tags: Tags,
    /// A line of prose, which is the title if nothing better is stated and the puzzle is a grid.
    pub caption: Option<String>,
    pub has_prose: bool,
    /// Whether the puzzle's form makes its candidates clues.
    pub is_sukaku: bool,
    /// The line of the first rule among the tags.
    pub(super) rules_line: Option<usize>,
    /// The fault of a rule that was stated ahead of its puzzle.
    pub(super) refusal: Option<ReadError>,
}

impl Heading {
    /// Whether it has no words, and no form, for the next puzzle.
    pub(super) fn is_blank(&self) -> bool {
        self.title.is_none() && self.author.is_none() && !self.is_sukaku
    }

    /// Takes in tags for the next puzzle, or an error to stand in its place.
    pub fn add_tags(&mut self, place: Place, tags: Result<Tags, ReadError>) {
        let error = match tags {
            Ok(tags) if self.tags.rules.len() + tags.rules.len() <= limits::HEADING_TAGS => {
                let has_diagonal = tags.diagonal.is_some_and(|rule| rule != DiagonalRule::Off);
                let has_rule = has_diagonal || !tags.rules.is_empty();
                self.rules_line = self.rules_line.or(has_rule.then_some(place.line));
                self.tags = std::mem::take(&mut self.tags).and(tags);
                return;
            }
            Ok(_) => {
                place.damaged(format_args!("one puzzle passes the limit of {} tags", limits::HEADING_TAGS))
            }
            Err(error) => error,
        };
        self.refusal.get_or_insert(error);
    }

    /// This heading as the rest of an earlier one.
    pub(super) fn after(self, earlier: Heading) -> Heading {
        Heading {
            title: earlier.title.or(earlier.caption).or(self.title),
            author: earlier.author.or(self.author),
            tags: earlier.tags.and(self.tags),
            rules_line: earlier.rules_line.or(self.rules_line),
            refusal: earlier.refusal.or(self.refusal),
            ..self
        }
    }
}

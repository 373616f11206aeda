//! The rules that an object states for all the puzzles within it.

use super::PuzzleQueue;
use crate::core::Shape;
use crate::format::Boxes;
use crate::format::tags::Tags;

impl PuzzleQueue {
    /// Gives the heading's tags to each puzzle from now on, and not just the next. Returns those that were
    /// shared until now.
    pub fn share_tags(&mut self) -> Tags {
        std::mem::replace(&mut self.shared_tags, self.heading.tags.clone())
    }

    /// Goes back to sharing the tags of an outer object, or none.
    pub fn stop_sharing(&mut self, outer: Tags) {
        self.heading.tags = outer.clone();
        self.shared_tags = outer;
    }

    /// Starts the next puzzle's heading with the shared tags.
    #[inline]
    pub(super) fn renew_heading(&mut self) {
        if !self.shared_tags.is_empty() {
            self.heading.tags = self.shared_tags.clone();
        }
    }

    /// Whether the last puzzle would have been read the same with these tags.
    pub fn had_no_need_of(&self, tags: &Tags) -> bool {
        let usual_boxes = self.last_size.and_then(|size| Shape::standard(size).ok()).map(Boxes::from);
        let diagonal = self.overrides.diagonal_over(tags.diagonal.or(self.last_diagonal));
        diagonal.unwrap_or_default() == self.last_diagonal.unwrap_or_default()
            && (tags.boxes.is_none() || tags.boxes == usual_boxes || self.overrides.boxes.is_some())
            && tags.rules.iter().all(|rule| self.overrides.added.rules.contains(rule))
    }
}

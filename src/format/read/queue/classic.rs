//! The short way through the queue for a classic puzzle to which nothing adds a rule.

use super::{Newest, PuzzleQueue};
use crate::core::{Board, Shape};
use crate::format::Puzzle;
use crate::format::error::Place;
use crate::format::tags::Tags;

impl PuzzleQueue {
    /// Whether a classic puzzle would be taken as it is, with no rule added that might not fit it.
    #[inline]
    pub fn takes_classic(&self) -> bool {
        self.heading.tags.is_empty()
            && self.heading.refusal.is_none()
            && self.leading_maps.is_none()
            && self.cage_map.is_none()
            && self.overrides.boxes.is_none()
            && self.overrides.added.rules.is_empty()
            && self.last_size <= Some(Shape::CLASSIC.size())
    }

    /// Whether a full grid may be left out as the solution of the last puzzle.
    pub fn has_unfinished_last(&self) -> bool {
        !self.unfinished.is_empty()
    }

    /// Adds a classic puzzle whose own lines state nothing.
    #[inline]
    pub fn push_classic(&mut self, line: usize, givens: Board) {
        self.push_puzzle(Place { line, text: "" }, givens.into(), Tags::default());
    }

    /// The only puzzle in the queue, if it is on this line, is an unfinished classic with nothing else to
    /// it, and nothing that has been read bears on the next.
    pub fn waiting_classic(&self, line: usize) -> Option<&Board> {
        let (first_line, puzzle) = self.ready.front().filter(|_| self.ready.len() == 1)?;
        let is_alone = *first_line == line
            && self.held.is_none()
            && self.newest == Newest::Grid { size: Shape::CLASSIC.size() }
            && self.newest_maps.is_empty()
            && self.has_unfinished_last()
            && self.last_diagonal.is_none()
            && self.last_variant.is_none()
            && self.heading.is_blank()
            && self.remarks.is_empty();
        let givens = puzzle.as_ref().ok().filter(|_| is_alone).and_then(Puzzle::only_givens)?;
        (givens.shape() == Shape::CLASSIC).then_some(givens)
    }

    /// Takes that puzzle, and more on the lines after it, to have been handed out. `next` follows all
    /// `count` of them.
    pub fn pass_classics(&mut self, count: usize, next: Board) {
        if let Some((line, _)) = self.ready.pop_front() {
            self.total += count - 1;
            self.push_classic(line + count, next);
        }
    }
}

//! The puzzles that have been read but not yet handed out.
//!
//! Every reader ends here, so what holds for all forms is done once: the lines before a puzzle give
//! its title and rules, the caller's rules override those, and a solution printed after its puzzle
//! is left out. A damaged puzzle takes its place like any other, so that results never shift. The
//! newest puzzle waits for the next line, if that is at hand, since a map may follow it.

mod answers;
mod classic;
mod heading;
mod maps;
mod shared;

use std::collections::VecDeque;

pub(super) use self::heading::Heading;
use self::maps::LeadingMaps;
pub(super) use self::maps::MapKind;
use super::guess::totals::CageMap;
use super::note_clues;
use super::overrides::Overrides;
use super::remarks::Remarks;
use crate::core::{Board, DiagonalRule, Rule};
use crate::format::error::{OrDamaged, Place};
use crate::format::rules::{better_shape, has_regions};
use crate::format::tags::{TagError, Tags};
use crate::format::variants::{self, Mention};
use crate::format::{Puzzle, ReadError, ReadErrorKind};

/// What came last, as far as a map or tags after it are concerned.
#[derive(Clone, Copy, Default, PartialEq)]
enum Newest {
    /// Nothing, or a puzzle whose format states all its rules.
    #[default]
    Complete,
    Grid {
        size: usize,
    },
    Damaged,
}

#[derive(Default)]
pub(super) struct PuzzleQueue {
    pub overrides: Overrides,
    pub keep_answers: bool,
    pub heading: Heading,
    /// What an object that holds several puzzles has stated for them all.
    shared_tags: Tags,
    /// A puzzle that the next lines may still add progress to, and its line.
    held: Option<(usize, Puzzle)>,
    ready: VecDeque<(usize, Result<Puzzle, ReadError>)>,
    total: usize,
    newest: Newest,
    /// The maps that the newest puzzle has had.
    newest_maps: Vec<MapKind>,
    leading_maps: Option<LeadingMaps>,
    /// A map whose totals may be in the next lines.
    pub cage_map: Option<Box<CageMap>>,
    /// Lines that may be the totals of a map that is still to come.
    pub early_totals: Vec<String>,
    /// Whether the file's maps stand before their grids, once the first has shown it.
    maps_lead: Option<bool>,
    /// The size of the last puzzle, unless it was damaged.
    last_size: Option<usize>,
    last_diagonal: Option<DiagonalRule>,
    /// The last puzzle's givens, if it has more rules than the diagonal.
    last_variant: Option<Board>,
    /// The last puzzle's values, if it was unfinished.
    unfinished: Vec<u8>,
    remarks: Remarks,
}

impl PuzzleQueue {
    /// `more_at_hand` says that reading on would not wait for input.
    #[inline]
    pub fn pop(&mut self, more_at_hand: bool) -> Option<(usize, Result<Puzzle, ReadError>)> {
        if self.ready.len() == 1 && self.held.is_none() {
            if matches!(self.newest, Newest::Grid { .. }) && (more_at_hand || self.may_have_trailing_tags()) {
                return None;
            }
            self.remarks.settle();
        }
        let (line, result) = self.ready.pop_front()?;
        if !self.overrides.candidates {
            return Some((line, result));
        }
        let with_clues =
            |puzzle| note_clues::with_notes_as_clues(puzzle).or_damaged(Place { line, text: "" });
        Some((line, result.and_then(with_clues)))
    }

    /// The number of puzzles met, damaged ones included.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Whether a tag or the caller has said what size or boxes the next puzzle has.
    pub fn has_stated_shape(&self) -> bool {
        let tags = &self.heading.tags;
        self.overrides.boxes.is_some() || tags.size.is_some() || tags.boxes.is_some()
    }

    /// The tags of a comment. One that cannot be followed is an error.
    pub fn read_tags(&mut self, place: Place, comment: &str) -> Result<Tags, ReadError> {
        let (tags, unknown) = Tags::parse(comment).map_err(|error| match error {
            TagError::Foreign(variant) => place.unread_variant(variant),
            TagError::Malformed(cause) => place.damaged(cause),
        })?;
        if let Some((kind, detail)) = unknown.map(|tag| tag.note()) {
            self.remark_with(place.line, kind, &detail);
        }
        Ok(tags)
    }

    /// Gives the tags of a comment to the next puzzle.
    pub fn take_tags(&mut self, place: Place, comment: &str) {
        let tags = self.read_tags(place, comment);
        self.heading.add_tags(place, tags);
    }

    /// Keeps words that name a variant or list cells, in case the puzzle is then read without that rule.
    pub fn look_for_rule(&mut self, line: Place) {
        variants::all_named_in_prose(line.text).into_iter().for_each(|it| self.suspect_rule(it, line));
    }

    pub fn suspect_rule(&mut self, mention: Mention, line: Place) {
        self.remarks.suspect(mention, line);
    }

    /// Tells the user of a choice that they might not expect, the first time that it is made.
    pub fn remark(&mut self, line: usize, kind: &'static str) {
        self.remark_with(line, kind, "");
    }

    /// The same, with words of its own after those of its kind.
    pub fn remark_with(&mut self, line: usize, kind: &'static str, detail: &str) {
        self.remarks.tell(line, kind, detail);
    }

    pub fn has_remarks(&self) -> bool {
        self.remarks.has_untaken()
    }

    pub fn take_remarks(&mut self) -> Vec<String> {
        self.remarks.take()
    }

    pub fn fail(&mut self, error: ReadError) {
        self.end_cage_map();
        self.release();
        self.remarks.settle();
        if error.kind() == ReadErrorKind::UnsupportedRule || !self.heading.tags.rules.is_empty() {
            self.remarks.drop_suspicions();
        }
        self.heading = Heading::default();
        self.renew_heading();
        (self.newest, self.leading_maps) = (Newest::Damaged, None);
        (self.last_size, self.last_variant) = (None, None);
        self.newest_maps.clear();
        self.unfinished.clear();
        self.total += 1;
        self.ready.push_back((error.line().unwrap_or(0), Err(error)));
    }

    /// Lets go of all that was waiting for later lines.
    pub fn finish(&mut self) {
        if !self.shared_tags.is_empty() {
            self.stop_sharing(Tags::default());
        }
        self.end_cage_map();
        self.join_trailing_heading();
        self.release();
        let is_trailing = self.may_have_trailing_tags() && matches!(self.newest, Newest::Grid { .. });
        let Heading { tags, rules_line, refusal, .. } = std::mem::take(&mut self.heading);
        let place = Place { line: rules_line.unwrap_or(0), text: "" };
        match refusal {
            Some(error) if is_trailing => self.add_to_newest(place, Err(error)),
            Some(error) => self.fail(error),
            None if is_trailing => self.add_trailing_tags(place, tags),
            None if !tags.rules.is_empty() && self.newest != Newest::Damaged => {
                let advice = match self.total {
                    0 => "one with no givens needs a grid of dots",
                    _ => "they go before it or on its line",
                };
                self.fail(place.damaged(format_args!("these tags have no puzzle after them; {advice}")));
            }
            None => {}
        }
        if self.total > 0 && self.newest != Newest::Damaged {
            let rules = self.last_variant.as_ref().map_or(&[][..], Board::extra_rules);
            self.remarks.compare_with(rules, self.last_diagonal.is_some());
        }
        self.remarks.settle();
        self.newest = Newest::Complete;
    }

    /// Rules below a file's only puzzle can mean no other.
    fn may_have_trailing_tags(&self) -> bool {
        self.total == 1 && (self.heading.rules_line.is_some() || self.heading.refusal.is_some())
    }

    fn add_trailing_tags(&mut self, place: Place, tags: Tags) {
        if let (Some((_, Ok(puzzle))), Some(_)) = (self.ready.back_mut(), tags.diagonal) {
            self.last_diagonal = self.overrides.diagonal_over(tags.diagonal);
            *puzzle = puzzle.clone().with_diagonal(self.last_diagonal.unwrap_or_default());
        }
        self.add_to_newest(place, Ok(tags.rules));
    }

    /// Adds rules that stand after their puzzle, or puts their error in its place.
    fn add_to_newest(&mut self, place: Place, rules: Result<Vec<Rule>, ReadError>) {
        if self.newest == Newest::Damaged {
            return;
        }
        self.release();
        let maps = std::mem::take(&mut self.newest_maps);
        let amended = match self.ready.pop_back() {
            Some((line, puzzle)) => {
                self.total -= 1;
                let add = |rules| self.overrides.add_rules(puzzle?, rules).or_damaged(place);
                rules.and_then(add).map(|puzzle| (line, puzzle))
            }
            None => rules.and(Err(place.damaged(
                "these killer cages, jigsaw regions or tags arrived after their puzzle had been read without them",
            ))),
        };
        match amended {
            Ok((line, puzzle)) => {
                self.remarks.compare_again(puzzle.givens(), self.last_diagonal.is_some());
                self.accept(line, puzzle);
            }
            Err(error) => {
                self.remarks.drop_suspicions();
                self.fail(error);
            }
        }
        self.newest_maps = maps;
    }

    /// Lets the held puzzle go.
    fn release(&mut self) {
        if let Some((line, puzzle)) = self.held.take() {
            self.ready.push_back((line, Ok(puzzle)));
        }
    }

    /// Takes back the puzzle that was pushed last, so that later lines can add to it.
    pub fn hold(&mut self) {
        match self.ready.pop_back() {
            Some((line, Ok(puzzle))) => self.held = Some((line, puzzle)),
            other => self.ready.extend(other),
        }
    }

    pub fn held(&mut self) -> Option<&mut Puzzle> {
        self.held.as_mut().map(|(_, puzzle)| puzzle)
    }

    /// Changes the held puzzle, or reports it as damaged if that fails.
    pub fn amend(&mut self, change: impl FnOnce(&mut Puzzle) -> Result<(), ReadError>) {
        if let Some(Err(error)) = self.held().map(change) {
            self.held = None;
            self.fail(error);
        }
    }

    /// Adds a puzzle whose format states its rules. It is never the solution of another.
    pub fn push_exact(&mut self, place: Place, puzzle: Result<Puzzle, ReadError>) {
        self.push_exact_with(place, puzzle, Tags::default());
    }

    /// The same, where tags beside it have the last word.
    pub fn push_exact_with(&mut self, place: Place, puzzle: Result<Puzzle, ReadError>, tags: Tags) {
        self.end_cage_map();
        self.end_leading_maps();
        let mut own = puzzle.as_ref().map(|puzzle| Tags::layout_of(puzzle.givens())).unwrap_or_default();
        // Where a heading adds rules to such a puzzle, its other tags are meant for it too.
        if !self.heading.tags.rules.is_empty() {
            own = own.and(std::mem::take(&mut self.heading.tags));
        }
        self.unfinished.clear();
        self.push(place, puzzle, own.and(tags));
        self.unfinished.clear();
        self.newest = Newest::Complete;
    }

    /// Adds a puzzle, or the error that stands in its place.
    pub fn push(&mut self, place: Place, puzzle: Result<Puzzle, ReadError>, stated: Tags) {
        match puzzle {
            Ok(puzzle) => self.push_puzzle(place, puzzle, stated),
            Err(error) => self.fail(error),
        }
    }

    /// Has `push` add a puzzle that was written in rows. Only such a one takes a caption as its title, and
    /// may have progress after it.
    #[inline]
    pub fn push_grid(
        &mut self,
        expects_progress: &mut bool,
        may_have_moves: bool,
        push: impl FnOnce(&mut Self),
    ) {
        if let Some(caption) = self.heading.caption.take() {
            self.heading.title.get_or_insert(caption);
        }
        let total = self.total;
        push(self);
        if self.total > total && (std::mem::take(expects_progress) || may_have_moves) {
            self.hold();
        }
    }

    /// Adds a puzzle of the standard shape, with what its own lines stated.
    pub fn push_puzzle(&mut self, place: Place, mut puzzle: Puzzle, stated: Tags) {
        self.end_cage_map();
        self.release();
        self.join_leading_maps(puzzle.givens());
        if let Some(error) = self.heading.refusal.take() {
            self.remarks.settle();
            self.remarks.drop_suspicions();
            return self.fail(error);
        }
        let heading = std::mem::take(&mut self.heading);
        self.renew_heading();
        let is_unstated = stated.is_empty();
        let mut tags = stated.or(heading.tags);
        if self.completes_last(puzzle.givens(), &tags) {
            if !self.keep_answers {
                let why =
                    "a full grid that completes the puzzle before it is taken as its solution, and left out";
                return self.remark(place.line, why);
            }
            if let Some(last) = self.last_variant.as_ref().filter(|_| tags.rules.is_empty()) {
                tags = Tags { rules: last.extra_rules().to_vec(), ..Tags::layout_of(last) };
                self.remark(place.line, "a full grid that completes the puzzle before it takes its rules");
            }
        }
        self.remarks.settle();
        let size = puzzle.givens().size();
        if self.last_size.replace(size) > Some(size) && is_unstated {
            self.remark(place.line, "this puzzle is smaller than the one before it; was it cut short?");
        }
        if let (Some(title), None) = (&heading.title, puzzle.title()) {
            puzzle = puzzle.with_title(title);
        }
        if let (Some(author), None) = (&heading.author, puzzle.author()) {
            puzzle = puzzle.with_author(author);
        }
        let own_rule = Some(puzzle.givens().diagonal()).filter(|&rule| rule != DiagonalRule::Off);
        self.last_diagonal = self.overrides.diagonal_over(tags.diagonal.or(own_rule));
        let mut puzzle = self.apply_rules(place, puzzle, tags);
        if heading.is_sukaku && !puzzle.as_ref().is_ok_and(note_clues::notes_add_nothing) {
            puzzle = puzzle.and_then(|puzzle| note_clues::with_notes_as_clues(puzzle).or_damaged(place));
        }
        match puzzle {
            Ok(puzzle) => {
                self.remarks.compare_with(puzzle.givens().extra_rules(), self.last_diagonal.is_some());
                self.newest = Newest::Grid { size };
                self.newest_maps.clear();
                self.accept(place.line, puzzle);
            }
            Err(error) => {
                self.remarks.drop_suspicions();
                self.fail(error);
            }
        }
    }

    #[inline]
    fn accept(&mut self, line: usize, puzzle: Puzzle) {
        if !puzzle.givens().extra_rules().is_empty() {
            self.last_variant = Some(puzzle.givens().clone());
        } else if self.last_variant.is_some() {
            self.last_variant = None;
        }
        self.total += 1;
        self.ready.push_back((line, Ok(puzzle)));
    }

    fn apply_rules(&mut self, place: Place, mut puzzle: Puzzle, tags: Tags) -> Result<Puzzle, ReadError> {
        let added = &self.overrides.added.rules;
        let has_rules = !tags.rules.is_empty() || !added.is_empty();
        let shape = match self.overrides.boxes.or(tags.boxes) {
            Some(boxes) => Some(boxes.shape(puzzle.givens().size()).or_damaged(place)?),
            None if has_rules && (has_regions(&tags.rules) || has_regions(added)) => None,
            None => {
                better_shape(puzzle.givens()).inspect(|&it| self.remarks.guess_boxes(place.line, it.into()))
            }
        };
        if let Some(rule) = self.last_diagonal.filter(|&rule| rule != puzzle.givens().diagonal()) {
            puzzle = puzzle.with_diagonal(rule);
        }
        if let Some(shape) = shape.filter(|&shape| shape != puzzle.givens().shape()) {
            puzzle = puzzle.with_rules(|board| board.with_shape(shape)).or_damaged(place)?;
        }
        if has_rules { self.overrides.add_rules(puzzle, tags.rules).or_damaged(place) } else { Ok(puzzle) }
    }
}

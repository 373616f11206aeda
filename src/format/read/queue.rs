//! The puzzles that have been read but not yet handed out.
//!
//! Every reader ends here, so what holds for all forms is done once: the lines before a puzzle give
//! its title and rules, the caller's rules override those, and a solution printed after its puzzle
//! is left out. A damaged puzzle takes its place like any other, so that results never shift. The
//! newest puzzle waits for the next line, if that is at hand, since a map of regions may follow it.

use std::collections::VecDeque;

use crate::core::{Board, DiagonalRule};
use crate::format::error::{OrDamaged, Place};
use crate::format::rules::{OtherTag, Tags, better_shape};
use crate::format::text::excerpt;
use crate::format::variants::{self, Mention};
use crate::format::{Boxes, Puzzle, ReadError, ReadErrorKind};

/// Enough of a line to know it by.
const LONGEST_QUOTE: usize = 60;

/// What the lines before a puzzle said about it.
#[derive(Clone, Default)]
pub(super) struct Heading {
    pub title: Option<String>,
    pub author: Option<String>,
    pub tags: Tags,
    /// A line of prose, which is the title if nothing better is stated and the puzzle is a grid.
    pub caption: Option<String>,
    pub has_prose: bool,
    /// A rule that Ninefold lacks, which was stated ahead of its puzzle.
    refusal: Option<ReadError>,
}

#[derive(Default)]
pub(super) struct PuzzleQueue {
    pub overrides: Tags,
    pub keep_answers: bool,
    pub heading: Heading,
    /// A puzzle that the next lines may still add progress to, and its line.
    held: Option<(usize, Puzzle)>,
    ready: VecDeque<(usize, Result<Puzzle, ReadError>)>,
    total: usize,
    /// The size of the last puzzle, unless it was damaged.
    last_size: Option<usize>,
    last_diagonal: Option<DiagonalRule>,
    /// The last puzzle's values, if it was unfinished.
    unfinished: Vec<u8>,
    /// Words that may state a rule, and their line. They are told unless the next puzzle shows what
    /// they meant.
    mention: Option<(Mention, usize, String)>,
    remarks: Vec<String>,
    kinds_remarked: Vec<&'static str>,
}

impl PuzzleQueue {
    /// `more_at_hand` says that reading on would not wait for input.
    pub fn pop(&mut self, more_at_hand: bool) -> Option<(usize, Result<Puzzle, ReadError>)> {
        let may_change =
            more_at_hand && self.ready.len() == 1 && self.held.is_none() && !self.unfinished.is_empty();
        if may_change { None } else { self.ready.pop_front() }
    }

    /// The number of puzzles met, damaged ones included.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Whether a tag or the caller has said what size or boxes the next puzzle has.
    pub fn has_stated_shape(&self) -> bool {
        let stated = self.overrides.or(self.heading.tags);
        stated.size.is_some() || stated.boxes.is_some()
    }

    /// The tags of a comment. One that names a rule which Ninefold lacks is an error.
    pub fn read_tags(&mut self, place: Place, comment: &str) -> Result<Tags, ReadError> {
        match OtherTag::in_comment(comment) {
            Some(OtherTag::Lacking(name)) => return Err(place.unsupported(name)),
            Some(OtherTag::Unknown(name)) => {
                self.remark_with(place.line, "a tag that is no rule is ignored: ", &excerpt(name, 30));
            }
            None => {}
        }
        Tags::parse(comment).or_damaged(place)
    }

    /// Keeps words that name a variant or list cells, in case the puzzle is then read without that rule.
    pub fn look_for_rule(&mut self, line: Place) {
        if let Some(mention) = variants::named_in_prose(line.text) {
            self.suspect_rule(mention, line);
        }
    }

    pub fn suspect_rule(&mut self, mention: Mention, line: Place) {
        if self.mention.as_ref().is_none_or(|(earlier, ..)| *earlier < mention) {
            let words = line.text.split_whitespace().filter(|word| word.len() < LONGEST_QUOTE);
            let shown = Some(words.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty());
            let shown =
                shown.unwrap_or_else(|| line.text.rsplit([',', ';']).next().unwrap_or_default().to_owned());
            self.mention = Some((mention, line.line, excerpt(&shown, LONGEST_QUOTE)));
        }
    }

    /// `rule` is the diagonal rule, if anything stated one.
    fn tell_mention(&mut self, rule: Option<DiagonalRule>) {
        match self.mention.take() {
            Some((Mention::Lacking, line, text)) => {
                self.remark_with(line, "this may be a rule, which is not applied: ", &format!("\"{text}\""));
            }
            Some((Mention::Diagonal, line, text)) if rule.is_none() => {
                let kind = "this may mean the diagonal rule, which --diagonal both applies: ";
                self.remark_with(line, kind, &format!("\"{text}\""));
            }
            _ => {}
        }
    }

    /// Tells the user of a choice that they might not expect, the first time that it is made.
    pub fn remark(&mut self, line: usize, kind: &'static str) {
        self.remark_with(line, kind, "");
    }

    /// The same, with words of its own after those of its kind.
    pub fn remark_with(&mut self, line: usize, kind: &'static str, detail: &str) {
        if !self.kinds_remarked.contains(&kind) {
            self.kinds_remarked.push(kind);
            self.remarks.push(format!("line {line}: {kind}{detail}"));
        }
    }

    pub fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.remarks)
    }

    pub fn fail(&mut self, error: ReadError) {
        self.release();
        self.heading = Heading::default();
        self.mention.take_if(|_| error.kind() == ReadErrorKind::UnsupportedRule);
        self.last_size = None;
        self.unfinished.clear();
        self.total += 1;
        self.ready.push_back((error.line().unwrap_or(0), Err(error)));
    }

    /// Puts an error in the place of the next puzzle.
    pub fn refuse_next(&mut self, error: ReadError) {
        self.heading.refusal.get_or_insert(error);
    }

    /// Puts an error in the place of the puzzle before this line, or else of the one after it.
    pub fn refuse_neighbour(&mut self, error: ReadError) {
        self.release();
        if !self.unfinished.is_empty() && self.ready.pop_back().is_some() {
            self.total -= 1;
        }
        if self.last_size.is_some() { self.fail(error) } else { self.refuse_next(error) }
    }

    /// Lets go of all that was waiting for later lines.
    pub fn finish(&mut self) {
        self.release();
        self.heading.refusal.take().into_iter().for_each(|error| self.fail(error));
        if self.total > 0 {
            self.tell_mention(self.last_diagonal);
        }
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
        let stated = tags.or(puzzle.as_ref().map(|puzzle| Tags::all_of(puzzle.givens())).unwrap_or_default());
        self.unfinished.clear();
        self.push(place, puzzle, stated);
        self.unfinished.clear();
    }

    /// Adds a puzzle, or the error that stands in its place.
    pub fn push(&mut self, place: Place, puzzle: Result<Puzzle, ReadError>, stated: Tags) {
        match puzzle {
            Ok(puzzle) => self.push_puzzle(place, puzzle, stated),
            Err(error) => self.fail(error),
        }
    }

    /// Adds a puzzle of the standard shape, with what its own lines stated.
    pub fn push_puzzle(&mut self, place: Place, mut puzzle: Puzzle, stated: Tags) {
        self.release();
        let heading = std::mem::take(&mut self.heading);
        if let Some(error) = heading.refusal {
            return self.fail(error);
        }
        if self.completes_last(puzzle.givens()) {
            let why =
                "a full grid that completes the puzzle before it is taken as its solution, and left out";
            return self.remark(place.line, why);
        }
        let size = puzzle.givens().size();
        if self.last_size.replace(size) > Some(size) && stated == Tags::default() {
            self.remark(place.line, "this puzzle is smaller than the one before it; was it cut short?");
        }
        if let (Some(title), None) = (&heading.title, puzzle.title()) {
            puzzle = puzzle.with_title(title);
        }
        if let (Some(author), None) = (&heading.author, puzzle.author()) {
            puzzle = puzzle.with_author(author);
        }
        let tags = self.overrides.or(stated).or(heading.tags);
        let own_rule = Some(puzzle.givens().diagonal()).filter(|&rule| rule != DiagonalRule::Off);
        self.last_diagonal = tags.diagonal.or(own_rule);
        self.tell_mention(self.last_diagonal);
        match self.apply_rules(place, puzzle, tags) {
            Ok(puzzle) => {
                self.total += 1;
                self.ready.push_back((place.line, Ok(puzzle)));
            }
            Err(error) => self.fail(error),
        }
    }

    fn completes_last(&mut self, board: &Board) -> bool {
        let values = board.values();
        let full = !values.contains(&0);
        let answers = full
            && !self.keep_answers
            && self.unfinished.len() == values.len()
            && self.unfinished.iter().zip(values).all(|(&clue, &value)| clue == 0 || clue == value);
        self.unfinished.clear();
        if !full {
            self.unfinished.extend_from_slice(values);
        }
        answers
    }

    fn apply_rules(&mut self, place: Place, puzzle: Puzzle, tags: Tags) -> Result<Puzzle, ReadError> {
        let shape = match tags.boxes {
            Some(boxes) => Some(boxes.shape(puzzle.givens().size()).or_damaged(place)?),
            None => better_shape(puzzle.givens()).inspect(|&shape| {
                let detail = format!("{} boxes; --boxes says otherwise", Boxes::from(shape));
                let kind = "the clues conflict under the usual boxes, so they are read with ";
                self.remark_with(place.line, kind, &detail);
            }),
        };
        if shape.is_none() && tags.diagonal.is_none() {
            return Ok(puzzle);
        }
        let shape = shape.unwrap_or(puzzle.givens().shape());
        let rule = tags.diagonal.unwrap_or(puzzle.givens().diagonal());
        puzzle.with_rules(|board| board.with_diagonal(rule).with_shape(shape)).or_damaged(place)
    }
}

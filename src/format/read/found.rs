//! The puzzles read so far: settles their rules, and hands them out in order.

use std::collections::VecDeque;

use crate::core::Board;
use crate::format::error::Place;
use crate::format::rules::{Tags, better_shape};
use crate::format::{Boxes, Puzzle, ReadError, ReadErrorKind};

/// What the lines before a puzzle said about it.
#[derive(Clone, Default)]
pub(super) struct Heading {
    pub title: Option<String>,
    pub author: Option<String>,
    pub tags: Tags,
    /// A line of prose, which is the title if nothing better is stated and the puzzle is a grid.
    pub caption: Option<String>,
    pub prose_lines: usize,
}

#[derive(Default)]
pub(super) struct Found {
    pub overrides: Tags,
    pub keep_answers: bool,
    pub heading: Heading,
    /// A puzzle that the next lines may still add progress to, and its line.
    pub held: Option<(usize, Puzzle)>,
    ready: VecDeque<(usize, Result<Puzzle, ReadError>)>,
    total: usize,
    last_size: usize,
    /// The last puzzle's values, if it was unfinished.
    unfinished: Vec<u8>,
    notes: Vec<String>,
    kinds_noted: Vec<&'static str>,
}

impl Found {
    pub fn pop(&mut self) -> Option<(usize, Result<Puzzle, ReadError>)> {
        self.ready.pop_front()
    }

    /// The number of puzzles met, damaged ones included.
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn ensure_any(&self, lines: usize) -> Result<(), ReadError> {
        let cause = match (self.total, lines) {
            (0, 0) => "it is empty",
            (0, _) => "no puzzle found: no line is a whole puzzle, a row of a grid or a known link",
            _ => return Ok(()),
        };
        Err(ReadError::whole(ReadErrorKind::NoPuzzle, cause))
    }

    pub fn note(&mut self, line: usize, kind: &'static str, detail: &str) {
        if !self.kinds_noted.contains(&kind) {
            self.kinds_noted.push(kind);
            self.notes.push(format!("line {line}: {kind}{detail}"));
        }
    }

    pub fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    pub fn fail(&mut self, error: ReadError) {
        self.release();
        self.heading = Heading::default();
        self.unfinished.clear();
        self.total += 1;
        self.ready.push_back((error.line().unwrap_or(0), Err(error)));
    }

    /// Lets the held puzzle go.
    pub fn release(&mut self) {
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

    /// Adds a puzzle whose form states its rules.
    pub fn push_exact(&mut self, place: Place, puzzle: Puzzle) {
        let givens = puzzle.givens();
        let stated =
            Tags { size: None, boxes: Some(givens.shape().into()), diagonal: Some(givens.diagonal()) };
        self.unfinished.clear();
        self.push(place, puzzle, stated);
        self.unfinished.clear();
    }

    /// Adds a puzzle of the standard shape, with what its own lines stated.
    pub fn push(&mut self, place: Place, mut puzzle: Puzzle, stated: Tags) {
        self.release();
        let heading = std::mem::take(&mut self.heading);
        if self.answers_last(puzzle.givens()) {
            return self.note(
                place.line,
                "a full grid that completes the puzzle before it is taken as its solution, and left out",
                "",
            );
        }
        let size = puzzle.givens().size();
        if std::mem::replace(&mut self.last_size, size) > size && stated == Tags::default() {
            self.note(place.line, "this puzzle is smaller than the one before it; was it cut short?", "");
        }
        if let (Some(title), None) = (&heading.title, puzzle.title()) {
            puzzle = puzzle.with_title(title);
        }
        if let (Some(author), None) = (&heading.author, puzzle.author()) {
            puzzle = puzzle.with_author(author);
        }
        match self.settle_rules(place, puzzle, self.overrides.or(stated).or(heading.tags)) {
            Ok(puzzle) => {
                self.total += 1;
                self.ready.push_back((place.line, Ok(puzzle)));
            }
            Err(error) => self.fail(error),
        }
    }

    fn answers_last(&mut self, board: &Board) -> bool {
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

    fn settle_rules(&mut self, place: Place, puzzle: Puzzle, tags: Tags) -> Result<Puzzle, ReadError> {
        let shape = match tags.boxes {
            Some(boxes) => Some(boxes.shape(puzzle.givens().size()).map_err(|cause| place.damaged(cause))?),
            None => better_shape(puzzle.givens()).inspect(|&shape| {
                let detail = format!("{} boxes; --boxes says otherwise", Boxes::from(shape));
                self.note(
                    place.line,
                    "the clues conflict under the usual boxes, so they are read with ",
                    &detail,
                );
            }),
        };
        if shape.is_none() && tags.diagonal.is_none() {
            return Ok(puzzle);
        }
        let shape = shape.unwrap_or(puzzle.givens().shape());
        puzzle
            .with_rules(|board| board.with_diagonal(tags.diagonal.unwrap_or_default()).with_shape(shape))
            .map_err(|error| place.damaged(error))
    }
}

//! Reading any form of puzzle from a stream of bytes.
//!
//! `lines` decodes the bytes and `classify` decides what each line is. Rows wait in a `passage`
//! until they make a `grid`, whose `cells` become a puzzle. `found` settles the rules and hands
//! the puzzles out in order.

mod brackets;
mod cells;
mod classify;
mod clean;
mod found;
mod grid;
mod hodoku;
mod lines;
mod links;
mod nested;
mod opensudoku;
mod passage;
mod progress;
mod row;
mod run;
mod solo;

use std::io::Read;

use self::classify::{Classifier, Opens};
use self::lines::Lines;
use super::error::Place;
use super::{Boxes, Puzzle, ReadError, ReadErrorKind, limits, native};
use crate::core::DiagonalRule;

/// Every puzzle in a text, or the first fault.
pub fn read(text: &str) -> Result<Vec<Puzzle>, ReadError> {
    Reader::new(text.as_bytes()).collect()
}

/// Streams the puzzles of a file in any form and encoding. It does its own buffering.
///
/// A damaged puzzle gives an error in its place, and the rest still follow.
///
/// ```
/// use ninefold::format::Reader;
///
/// let text = "1.....2..3.....4 # size=4\n1.....2..3....4 # size=4\n4.....2..3.....1 # size=4\n";
/// let results: Vec<_> = Reader::new(text.as_bytes()).collect();
/// assert_eq!(results[1].as_ref().unwrap_err().to_string(), "line 2 has 15 cells, expected 16");
/// assert!(results[0].is_ok() && results[2].is_ok());
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    classifier: Classifier,
    /// Something that spans lines and is still being gathered.
    open: Option<Gathering>,
    ended: bool,
    line: usize,
}

struct Gathering {
    kind: Opens,
    first_line: usize,
    text: String,
}

impl<R: Read> Reader<R> {
    /// A reader that takes the rules from the input.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            lines: Lines::new(input),
            classifier: Classifier::default(),
            open: None,
            ended: false,
            line: 0,
        }
    }

    /// Gives every puzzle this diagonal rule, whatever the input says.
    #[must_use]
    pub fn with_diagonal(mut self, rule: DiagonalRule) -> Reader<R> {
        self.classifier.found.overrides.diagonal = Some(rule);
        self
    }

    /// Gives every puzzle these boxes, whatever the input says.
    #[must_use]
    pub fn with_boxes(mut self, boxes: Boxes) -> Reader<R> {
        self.classifier.found.overrides.boxes = Some(boxes);
        self
    }

    /// Also yields a full grid that completes the puzzle before it.
    #[must_use]
    pub(crate) fn with_answers(mut self) -> Reader<R> {
        self.classifier.found.keep_answers = true;
        self
    }

    /// The line on which the last puzzle started, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The choices made since the last call that a person might not expect. Each kind is told once.
    pub fn take_remarks(&mut self) -> Vec<String> {
        self.classifier.found.take_remarks()
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let Some((number, bytes)) = self.lines.next()? else {
            self.ended = true;
            self.close()?;
            self.classifier.finish();
            return self.classifier.found.ensure_any(self.lines.count());
        };
        if self.open.is_none() && self.classifier.take_classic_line(number, bytes) {
            return Ok(());
        }
        let text = lines::decode(number, bytes)?;
        let mut rest = Some(text.as_str());
        while let Some(text) = rest {
            rest = self.feed(Place { line: number, text })?;
        }
        Ok(())
    }

    /// Takes in a line, and gives back any part of it that must be looked at again.
    fn feed<'a>(&mut self, line: Place<'a>) -> Result<Option<&'a str>, ReadError> {
        let Some(open) = &mut self.open else {
            let Some((kind, start)) = self.classifier.take(line)? else {
                return Ok(None);
            };
            self.open = Some(Gathering { kind, first_line: line.line, text: String::new() });
            return Ok(Some(&line.text[start..]));
        };
        let end = match &mut open.kind {
            // The end of a Markdown code block.
            Opens::Toml | Opens::Xml if line.text.starts_with("```") => Some(0),
            Opens::Xml => None,
            Opens::Brackets(depth) => depth.closes_in(line)?,
            Opens::Toml if native::starts_table(line.text) && !open.text.is_empty() => Some(0),
            Opens::Toml => None,
        };
        let (inside, after) = line.text.split_at(end.unwrap_or(line.text.len()));
        let (limit, amount, unit) = match open.kind {
            Opens::Toml => (limits::TABLE, limits::TABLE >> 10, "KB"),
            _ => (limits::DOCUMENT, limits::DOCUMENT >> 20, "MB"),
        };
        if open.text.len() + inside.len() > limit {
            let cause =
                format!("what starts here must be read whole, and passes the limit of {amount} {unit}");
            return Err(Place { line: open.first_line, text: open.text.lines().next().unwrap_or_default() }
                .unreadable(cause));
        }
        open.text.push_str(inside);
        open.text.push('\n');
        if end.is_none() {
            return Ok(None);
        }
        self.close()?;
        Ok(Some(after).filter(|after| after.contains(['[', '{'])))
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let Some(open) = self.open.take() else {
            return Ok(());
        };
        let whole = Place { line: open.first_line, text: &open.text };
        match open.kind {
            Opens::Xml => opensudoku::read(whole, &mut self.classifier.found)?,
            Opens::Brackets(_) => nested::read(whole, &mut self.classifier),
            Opens::Toml => match native::read(whole) {
                Ok(None) => {}
                Ok(Some(puzzle)) => self.classifier.found.push_exact(Place { text: "", ..whole }, puzzle),
                Err(error) if error.kind() == ReadErrorKind::Unreadable => return Err(error),
                Err(error) => self.classifier.found.fail(error),
            },
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((line, result)) = self.classifier.found.pop() {
                self.line = line;
                return Some(result);
            }
            if self.ended {
                return None;
            }
            if self.lines.may_wait() && self.classifier.settle() {
                continue;
            }
            if let Err(error) = self.read_line() {
                self.ended = true;
                self.classifier.finish();
                self.classifier.found.fail(error);
            }
        }
    }
}

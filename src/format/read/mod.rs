//! Reading any form of puzzle from a stream of bytes.
//!
//! Input is read a line at a time, so that a pipe is answered as it arrives. `lines` decodes it,
//! `guess` works out what each line is and reads what people laid out, and `exact` reads the formats
//! that have a definition. All of them put their puzzles in the `queue`. What spans lines, such as a
//! TOML table, markup or a bracketed value, is gathered into a `block` first. Bracketed `values`
//! are the exception where they repeat one layout, or hold a `long_list`. A batch takes
//! `classic_lines` in bulk.

mod block;
mod cages;
mod classic_lines;
mod content;
mod exact;
mod guess;
mod lines;
mod long_list;
mod note_clues;
mod overrides;
mod queue;
mod remarks;
#[cfg(test)]
mod tests;
mod values;

use std::io::Read;
use std::task::Poll;

use self::block::Block;
pub(crate) use self::classic_lines::ClassicLines;
use self::guess::classify::Classifier;
use self::guess::one_line;
use self::guess::templates::Templates;
use self::lines::{Lines, Next};
use self::long_list::LongList;
pub(crate) use self::overrides::Overrides;
use super::error::{EXAMPLE, Place};
use super::text::excerpt;
use super::{Boxes, Puzzle, ReadError, ReadErrorKind, limits, tags};
use crate::core::{DiagonalRule, Rule};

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
    block: Option<Block>,
    long_list: Option<LongList>,
    /// How long a bracketed value must grow before it is next searched for a long list.
    next_search: usize,
    /// For bracketed values that start their line.
    templates: Templates,
    /// Whether reading stopped for want of input.
    is_waiting: bool,
    /// Room for the text of a line.
    text: String,
    ended: bool,
    line: usize,
    nearest: NearestLine,
    /// What single puzzles said that is not followed, since the remarks were last taken.
    warnings: Vec<String>,
}

/// The line that came nearest to being a puzzle, to be shown if there is none.
#[derive(Default)]
struct NearestLine {
    digits: usize,
    number: usize,
    start: String,
}

impl NearestLine {
    fn consider(&mut self, number: usize, bytes: &[u8]) -> Result<(), ReadError> {
        let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
        if digits > self.digits {
            *self = NearestLine { digits, number, start: excerpt(lines::decode(number, bytes)?.trim(), 60) };
        }
        Ok(())
    }
}

impl<R: Read> Reader<R> {
    /// A reader that takes the rules from the input.
    pub fn new(input: R) -> Reader<R> {
        let (lines, classifier) = (Lines::new(input), Classifier::default());
        Reader {
            lines,
            classifier,
            block: None,
            long_list: None,
            next_search: limits::GATHERED,
            templates: Templates::default(),
            is_waiting: false,
            text: String::new(),
            ended: false,
            line: 0,
            nearest: NearestLine::default(),
            warnings: Vec::new(),
        }
    }

    /// Gives every puzzle this diagonal rule, whatever the input says.
    #[must_use]
    pub fn with_diagonal(mut self, rule: DiagonalRule) -> Reader<R> {
        self.classifier.queue.overrides.diagonal = Some(rule);
        self
    }

    /// Gives every puzzle these boxes, whatever the input says.
    #[must_use]
    pub fn with_boxes(mut self, boxes: Boxes) -> Reader<R> {
        self.classifier.queue.overrides.boxes = Some(boxes);
        self
    }

    /// Adds this rule to every puzzle. One that it does not fit is damaged.
    ///
    /// ```
    /// use ninefold::format::Reader;
    ///
    /// let mut reader = Reader::new("1.....2..3.....4".as_bytes()).with_rule("anti-king".parse()?);
    /// assert_eq!(reader.next().unwrap()?.givens().extra_rules()[0].name(), "anti-king");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_rule(mut self, rule: Rule) -> Reader<R> {
        self.classifier.queue.overrides.added.rules.push(rule);
        self
    }

    /// Also yields a full grid that completes the puzzle before it.
    #[must_use]
    pub(crate) fn with_answers(mut self) -> Reader<R> {
        self.classifier.queue.keep_answers = true;
        self
    }

    /// The line on which the last puzzle started, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The choices made since the last call that a person might not expect. Each kind is told once,
    /// but a rule that stands only in a puzzle's text or drawings is told for each such puzzle.
    pub fn take_remarks(&mut self) -> Vec<String> {
        let mut remarks = self.take_file_remarks();
        remarks.append(&mut self.warnings);
        remarks
    }

    pub(crate) fn has_remarks(&self) -> bool {
        self.classifier.queue.has_remarks() || !self.warnings.is_empty()
    }

    /// The remarks, without those that each puzzle carries as its own warning.
    pub(crate) fn take_file_remarks(&mut self) -> Vec<String> {
        self.classifier.queue.take_remarks()
    }

    /// What [`Iterator::next`] gives, unless that needs more input than has been read.
    pub(crate) fn next_at_hand(&mut self) -> Poll<Option<Result<Puzzle, ReadError>>> {
        loop {
            if !self.is_waiting {
                let more_at_hand =
                    !self.ended && (!self.lines.is_used_up() || self.classifier.has_begun_grid());
                if let Some((line, result)) = self.classifier.queue.pop(more_at_hand) {
                    self.line = line;
                    if let Some(warning) = result.as_ref().ok().and_then(Puzzle::all_warnings) {
                        self.warnings.push(format!("line {line}: {warning}"));
                    }
                    return Poll::Ready(Some(result));
                }
                if self.ended {
                    return Poll::Ready(None);
                }
                if self.lines.may_wait() && self.classifier.end_if_whole() {
                    continue;
                }
            }
            match self.advance() {
                Ok(progress) => self.is_waiting = progress.is_pending(),
                Err(error) => self.give_up(error),
            }
            if self.is_waiting {
                return Poll::Pending;
            }
        }
    }

    /// Waits for the input that [`Reader::next_at_hand`] lacked.
    pub(crate) fn read_more(&mut self) {
        if let Err(error) = self.lines.fill() {
            self.give_up(error);
        }
    }

    fn give_up(&mut self, error: ReadError) {
        (self.ended, self.is_waiting) = (true, false);
        self.classifier.prepare_to_guess();
        self.classifier.finish();
        self.classifier.queue.fail(error);
    }

    /// Reads the next line, or the next element of a long list.
    #[inline]
    fn advance(&mut self) -> Result<Poll<()>, ReadError> {
        if self.long_list.is_some() {
            return self.advance_in_list();
        }
        if self.block.is_none() && self.take_known_value() {
            return Ok(Poll::Ready(()));
        }
        let (number, bytes, after) = match self.lines.next() {
            Next::Line { number, bytes, after } => (number, bytes, after),
            Next::NeedsInput => return self.look_for_long_list_in_line(),
            Next::End => return self.finish().map(Poll::Ready),
        };
        if self.block.is_none() && self.classifier.take_classic_line(number, bytes) {
            return Ok(Poll::Ready(()));
        }
        if self.classifier.queue.total() == 0 {
            self.nearest.consider(number, bytes)?;
        }
        if self.block.is_some() || !self.classifier.take_known_line(number, bytes, after) {
            let mut text = std::mem::take(&mut self.text);
            text.clear();
            text.push_str(&lines::decode(number, bytes)?);
            self.guess(Place { line: number, text: &text })?;
            self.text = text;
        }
        Ok(Poll::Ready(()))
    }

    fn guess(&mut self, line: Place) -> Result<(), ReadError> {
        self.classifier.prepare_to_guess();
        self.feed_line(line)?;
        if self.block.is_some() {
            return self.look_for_long_list_in_block();
        }
        self.next_search = limits::GATHERED;
        self.classifier.learn_from(line);
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        self.ended = true;
        self.classifier.prepare_to_guess();
        while self.block.is_some() {
            self.read_block()?;
        }
        self.classifier.finish();
        if self.classifier.queue.total() == 0 { Err(self.no_puzzle()) } else { Ok(()) }
    }

    fn feed_line(&mut self, line: Place) -> Result<(), ReadError> {
        let mut rest = Some(line.text);
        while let Some(text) = rest {
            rest = self.feed(Place { text, ..line })?;
        }
        Ok(())
    }

    /// Takes in a line, and gives back any part of it that must be looked at again.
    fn feed<'a>(&mut self, line: Place<'a>) -> Result<Option<&'a str>, ReadError> {
        if let Some(block) = &mut self.block {
            let Some(after) = block.push(line)? else { return Ok(None) };
            if after.len() < line.text.len() && after.trim_start_matches([' ', ',', ';']).starts_with('#') {
                self.classifier.take_row_tags(Place { text: after, ..line });
            }
            self.read_block()?;
            // What else follows on the line is punctuation or a remark, which must not end a grid's rows.
            let is_more = after.len() == line.text.len()
                || after.contains(['[', '{', '<'])
                || one_line::has_puzzle(after);
            return Ok(is_more.then_some(after));
        }
        if line.text.len() <= limits::LINE && self.classifier.take_totals(line) {
            return Ok(None);
        }
        if let Some((block, start)) = Block::opened_by(line) {
            let before = Place { text: &line.text[..start], ..line };
            if block.may_be_row() {
                self.start_value(before);
            } else {
                if !before.text.trim().is_empty() {
                    self.classifier.take_text(before);
                }
                self.classifier.end_rows();
            }
            self.block = Some(block);
            return Ok(Some(&line.text[start..]));
        }
        if line.text.len() > limits::LINE {
            check_long_line(line)?;
        }
        self.classifier.take_text(line);
        Ok(None)
    }

    fn read_block(&mut self) -> Result<(), ReadError> {
        let Some(block) = self.block.take() else { return Ok(()) };
        let Some((first, text)) = block.read(&mut self.classifier)? else { return Ok(()) };
        text.lines().zip(first..).try_for_each(|(text, line)| self.feed_line(Place { line, text }))
    }

    fn no_puzzle(&self) -> ReadError {
        let NearestLine { digits, number, start } = &self.nearest;
        let cause = match (self.lines.count(), digits) {
            (0, _) => "it is empty".to_owned(),
            (_, 0) => format!("no puzzle found, and no digit; {EXAMPLE}"),
            _ => format!(
                "no puzzle found; line {number} has the most digits, and reads \"{start}\"; {EXAMPLE}"
            ),
        };
        ReadError::whole(ReadErrorKind::NoPuzzle, cause)
    }
}

impl Overrides {
    pub fn reader<R: Read>(&self, input: R) -> Reader<R> {
        let mut reader = Reader::new(input);
        reader.classifier.queue.overrides = self.clone();
        reader
    }
}

/// Only tags may take a line past the usual limit.
fn check_long_line(line: Place) -> Result<(), ReadError> {
    match line.text.split_once('#').filter(|(start, _)| start.len() <= limits::LINE) {
        Some((_, comment)) if comment.len() > limits::TAGS => Err(line.line_too_long(limits::TAGS)),
        Some((_, comment)) if tags::are_all_tags(comment) => Ok(()),
        _ => Err(line.line_too_long(limits::LINE)),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_at_hand() {
                Poll::Ready(next) => return next,
                Poll::Pending => self.read_more(),
            }
        }
    }
}

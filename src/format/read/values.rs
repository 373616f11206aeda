//! The bracketed values that are not gathered whole: those of a known layout, and those with a long list.

use std::io::Read;
use std::task::Poll;

use super::block::Block;
use super::guess::classify::Classifier;
use super::guess::lists;
use super::long_list::{self, Piece, Progress};
use super::{Reader, lines};
use crate::format::error::Place;
use crate::format::tags::Tags;
use crate::format::{Puzzle, ReadError, limits};

impl<R: Read> Reader<R> {
    /// Takes in the text that stands before a value on its line.
    pub(super) fn start_value(&mut self, before: Place) {
        self.classifier.end_prose();
        self.classifier.queue.look_for_rule(before);
    }

    /// Takes in the next lines if they are a value that fits a template, with at most a comma after it.
    #[inline]
    pub(super) fn take_known_value(&mut self) -> bool {
        self.lines.end_line_break();
        let bytes = self.lines.unread();
        if !matches!(bytes, [b'[' | b'{', ..]) || !self.classifier.takes_shortcuts() {
            return false;
        }
        let Some(record) = self.templates.read(bytes) else {
            if !self.is_waiting
                && self.templates.wants_model()
                && let Some(Piece::Value(span)) = long_list::next_piece(bytes, false)
            {
                self.templates.learn(&bytes[span], only_puzzle_in);
            }
            return false;
        };
        let (length, line_ends) = (record.length, record.line_ends);
        let comma = usize::from(bytes.get(length) == Some(&b','));
        let is_taken = matches!(bytes.get(length + comma), Some(b'\n' | b'\r'))
            && record.push(self.lines.count() + 1, &mut self.classifier);
        if is_taken {
            self.lines.skip_counted(length + comma, line_ends);
            self.lines.skip(1);
        }
        is_taken
    }

    /// Whether a value of this length is due to be searched. The gaps double, so that searches cost little.
    fn is_search_due(&mut self, length: usize) -> bool {
        let is_due = length >= self.next_search;
        if is_due {
            self.next_search = 2 * length;
        }
        is_due
    }

    fn gathered(&self) -> &str {
        self.block.as_ref().map_or("", Block::text)
    }

    /// Starts on a long list, if the lines so far have opened one.
    pub(super) fn look_for_long_list_in_block(&mut self) -> Result<(), ReadError> {
        if self.is_search_due(self.gathered().len())
            && let Some(block) = self.block.take()
        {
            self.block = self.start_long_list(block, None)?;
        }
        Ok(())
    }

    /// The same in a line whose end has not arrived. Pending if there is none.
    pub(super) fn look_for_long_list_in_line(&mut self) -> Result<Poll<()>, ReadError> {
        if !self.is_search_due(self.gathered().len() + self.lines.unread().len()) {
            return Ok(Poll::Pending);
        }
        if let Some(block) = self.block.take() {
            self.block = self.start_long_list(block, Some(0))?;
        } else {
            let start = self.lines.unread().utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let text = start.trim_start_matches('\u{feff}');
            if let Some((block, at)) = Block::opened_by(Place { line: self.lines.count() + 1, text }) {
                self.start_long_list(block, Some(start.len() - text.len() + at))?;
            }
        }
        Ok(if self.long_list.is_some() { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Gives the block back if it has no long list. `goes_on_at` is where its text goes on in a line that is
    /// still unread.
    fn start_long_list(
        &mut self,
        block: Block,
        goes_on_at: Option<usize>,
    ) -> Result<Option<Block>, ReadError> {
        let (line, unread) = (self.lines.count() + 1, self.lines.unread());
        let (before, more) = goes_on_at.map_or((&[][..], &[][..]), |at| unread.split_at(at));
        let Some(start) = block.find_long_list(more) else { return Ok(Some(block)) };
        let head = &more[..start.at.saturating_sub(block.text().len())];
        let length = before.len() + head.len();
        let (before, head) =
            (lines::decode(line, before)?.into_owned(), lines::decode(line, head)?.into_owned());
        self.classifier.prepare_to_guess();
        if block.text().is_empty() {
            self.start_value(Place { line, text: &before });
        }
        match block.text().get(start.at..) {
            Some(elements) => self.lines.put_back(elements),
            None => self.lines.skip(length),
        }
        let earlier_tags = self.classifier.queue.heading.tags.clone();
        self.long_list = Some(block.read_up_to(start, &head, &mut self.classifier)?);
        if self.classifier.queue.heading.tags != earlier_tags {
            self.classifier.queue.share_tags();
        }
        self.next_search = limits::GATHERED;
        Ok(None)
    }

    #[inline]
    pub(super) fn advance_in_list(&mut self) -> Result<Poll<()>, ReadError> {
        let Some(list) = &mut self.long_list else { return Ok(Poll::Ready(())) };
        match list.advance(&mut self.lines, &mut self.classifier)? {
            Progress::Read => {}
            Progress::NeedsInput => return Ok(Poll::Pending),
            Progress::Ended => {
                self.block = Some(Block::after(list, self.lines.count() + 1));
                self.long_list = None;
                self.classifier.queue.stop_sharing(Tags::default());
            }
        }
        Ok(Poll::Ready(()))
    }
}

fn only_puzzle_in(value: &str) -> Option<(usize, Puzzle)> {
    let whole = Place { line: 1, text: value };
    Block::opened_by(whole.nth_line(0)).filter(|(block, at)| block.may_be_row() && *at == 0)?;
    Classifier::only_puzzle(|out| lists::read(whole, out))
}

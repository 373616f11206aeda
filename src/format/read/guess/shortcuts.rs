//! The short ways through a collection. Each gives just what the guessing would.

use super::classic::CELLS;
use super::classify::Classifier;
use super::{one_line, prose, titles};
use crate::format::error::Place;
use crate::format::{Puzzle, ReadError};

/// The results of a reading, each with its line.
type Results = Vec<(usize, Result<Puzzle, ReadError>)>;

impl Classifier {
    /// Only the tests go without them, to see that they change nothing.
    #[inline]
    pub fn takes_shortcuts(&self) -> bool {
        #[cfg(test)]
        return !self.guesses_everything;
        #[cfg(not(test))]
        true
    }

    /// Takes in the line if it is a classic puzzle, which is the commonest line there is.
    #[inline]
    pub fn take_classic_line(&mut self, line: usize, bytes: &[u8]) -> bool {
        if bytes.len() < CELLS {
            return false;
        }
        let is_free = || self.has_nothing_open() && self.pending.is_empty();
        let board = match one_line::classic(bytes) {
            Some(cells) if is_free() => Some(one_line::classic_board(cells)),
            None if self.takes_shortcuts() && self.is_idle() => one_line::classic_in_table(bytes),
            _ => None,
        };
        let Some(board) = board else { return false };
        self.queue.push_classic(line, board);
        true
    }

    /// Takes in the line if it is empty, is a row or a line of a frame like one before it, or is the title
    /// of such a row. `after` is what has arrived beyond it.
    #[inline]
    pub fn take_known_line(&mut self, line: usize, bytes: &[u8], after: &[u8]) -> bool {
        if !self.takes_shortcuts() || !self.is_plain() || !self.pending.takes_classic_rows() {
            return false;
        }
        if self.pending.push_known(line, bytes, &mut self.queue) {
            return true;
        }
        if bytes.is_empty() {
            self.pending.take_blank_line(&mut self.queue);
            return true;
        }
        self.pending.take_known_divider(bytes) || self.take_title(line, bytes, after)
    }

    /// A title with a long number may be a row in a wrapper, until the next line shows that it is not.
    fn take_title(&mut self, line: usize, bytes: &[u8], after: &[u8]) -> bool {
        let known = &self.pending.known;
        let is_known = |next: &[u8]| known.read(next).is_some() || known.has_divider(next);
        let is_before_grid = || {
            let mut lines = after.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
            let next = lines.find(|line| line.len() > 1).and_then(<[u8]>::split_last);
            next.is_some_and(|(end, next)| b"\n\r".contains(end) && is_known(next))
        };
        let title = titles::plain_title(line, bytes).filter(|_| known.are_grids() && is_before_grid());
        let Some(title) = title else { return false };
        self.queue.look_for_rule(title);
        self.pending.end(&mut self.queue);
        prose::take(title, &mut self.queue);
        true
    }

    /// Gets ready for a line that no shortcut has taken.
    pub fn prepare_to_guess(&mut self) {
        self.pending.prepare_to_guess();
    }

    /// Learns from a line that has been read by guessing.
    pub fn learn_from(&mut self, line: Place) {
        if self.takes_shortcuts() && self.is_plain() {
            self.pending.learn_from(line);
        }
    }

    /// Whether a line of cells means no more than its cells.
    #[inline]
    fn is_plain(&self) -> bool {
        self.has_nothing_open() && !self.latex.is_open() && self.queue.cage_map.is_none()
    }

    /// Whether nothing so far bears on how a classic puzzle is read, except to give it a title.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.is_plain()
            && self.pending.is_empty()
            && self.pending.takes_classic_rows()
            && self.queue.takes_classic()
    }

    /// The results and the remarks of a reading that starts afresh.
    pub fn trial(read: impl FnOnce(&mut Classifier)) -> (Results, Vec<String>) {
        let mut out = Classifier::default();
        read(&mut out);
        out.finish();
        (std::iter::from_fn(|| out.queue.pop(false)).collect(), out.queue.take_remarks())
    }

    /// The puzzle and its line, if such a reading gives one and nothing else.
    pub fn only_puzzle(read: impl FnOnce(&mut Classifier)) -> Option<(usize, Puzzle)> {
        let (results, remarks) = Classifier::trial(read);
        let [(line, result)] = results.try_into().ok().filter(|_| remarks.is_empty())?;
        Some((line, result.ok()?))
    }
}

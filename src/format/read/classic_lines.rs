//! Runs of classic one-line puzzles, which are cut from the input in bulk and made into puzzles later.
//!
//! Only one thread can read an input at a time, so what it does for each line limits what more threads gain.

use std::io::Read;

use super::Reader;
use super::guess::one_line;
use crate::format::Puzzle;

/// Unfinished classic puzzles on lines that follow each other.
pub(crate) struct ClassicLines {
    first_line: usize,
    symbols: Vec<[u8; 81]>,
}

impl ClassicLines {
    pub fn len(&self) -> usize {
        self.symbols.len()
    }

    /// Each puzzle, after its line.
    pub fn puzzles(&self) -> impl Iterator<Item = (usize, Puzzle)> {
        (self.first_line..).zip(self.symbols.iter().map(|symbols| one_line::classic_board(symbols).into()))
    }
}

impl<R: Read> Reader<R> {
    /// The next puzzles, up to `most`, if they are such lines and have arrived.
    pub(crate) fn next_classic_lines(&mut self, most: usize) -> Option<ClassicLines> {
        let first_line = self.lines.count();
        if self.ended || self.block.is_some() || self.long_list.is_some() || !self.classifier.is_idle() {
            return None;
        }
        // The newest puzzle waits for the line after it, so the run starts with it and leaves its own last.
        let waiting = self.classifier.queue.waiting_classic(first_line)?;
        let first: [u8; 81] = waiting.values().first_chunk::<81>()?.map(|value| b'0' + value);
        let mut symbols = Vec::new();
        self.lines.take_while(most, |line| {
            let cells = one_line::classic(line)
                .filter(|cells| cells.iter().fold(false, |any, &it| any | (it <= b'0')));
            if cells.is_some() && symbols.is_empty() {
                symbols.reserve(most + 1);
                symbols.push(first);
            }
            symbols.extend(cells);
            cells.is_some()
        });
        let last = one_line::classic_board(&symbols.pop()?);
        self.is_waiting = false;
        self.classifier.queue.pass_classics(symbols.len(), last);
        Some(ClassicLines { first_line, symbols })
    }
}

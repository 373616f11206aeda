//! The shortcuts and the reading of long lists, each against the guessing alone.

mod collections;
mod long_lists;
mod shortcuts;

use std::io::{self, Read};

use super::Reader;
use crate::format::{Puzzle, ReadError};

/// What a caller sees, in order.
#[derive(Debug, PartialEq)]
enum Event {
    Puzzle {
        line: usize,
        puzzle: Puzzle,
    },
    Error(ReadError),
    Remark(String),
    /// More input was asked for, which in a pipe may take for ever.
    Wait,
}

/// Gives out its bytes in pieces of one size, as a pipe might.
struct Pipe<'a> {
    bytes: &'a [u8],
    piece: usize,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.piece.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn events(mut reader: Reader<Pipe>) -> Vec<Event> {
    let mut events = Vec::new();
    loop {
        if let Some(run) = reader.classifier.takes_shortcuts().then(|| reader.next_classic_lines(5)).flatten()
        {
            events.extend(run.puzzles().map(|(line, puzzle)| Event::Puzzle { line, puzzle }));
        }
        let std::task::Poll::Ready(next) = reader.next_at_hand() else {
            events.push(Event::Wait);
            reader.read_more();
            continue;
        };
        events.extend(reader.take_remarks().into_iter().map(Event::Remark));
        events.push(match next {
            Some(Ok(puzzle)) => Event::Puzzle { line: reader.line(), puzzle },
            Some(Err(error)) => Event::Error(error),
            None => return events,
        });
    }
}

//! Bytes to lines of text, whatever the encoding and the line ends.
//!
//! UTF-16 is turned into UTF-8 as it arrives, because its line ends cannot be found otherwise. Any
//! other line stays as bytes until it is needed as text, which a classic one-line puzzle never is.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::format::error::Place;
use crate::format::{ReadError, ReadErrorKind, limits};

const CHUNK: usize = 64 << 10;

pub(super) struct Lines<R> {
    input: R,
    chunk: Box<[u8]>,
    /// Bytes that are not UTF-16, or no longer. Those from `start` on are unread.
    buffer: Vec<u8>,
    start: usize,
    started: bool,
    utf16: Option<Decoder>,
    after_carriage_return: bool,
    /// Whether the last read took all that the input had at the time.
    drained: bool,
    ended: bool,
    count: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines {
            input,
            chunk: vec![0; CHUNK].into(),
            buffer: Vec::new(),
            start: 0,
            started: false,
            utf16: None,
            after_carriage_return: false,
            drained: false,
            ended: false,
            count: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether the next line may be long in coming.
    pub fn may_wait(&self) -> bool {
        self.drained && self.is_used_up()
    }

    /// Whether no part of the next line has arrived.
    pub fn is_used_up(&self) -> bool {
        let unread = &self.buffer[self.start..];
        unread.is_empty() || self.after_carriage_return && unread == b"\n"
    }

    /// The next line's number and bytes. It never waits for input beyond the line's end.
    pub fn next(&mut self) -> Result<Option<(usize, &[u8])>, ReadError> {
        let mut searched = 0;
        let (length, skip) = loop {
            if self.after_carriage_return && self.start < self.buffer.len() {
                self.after_carriage_return = false;
                self.start += usize::from(self.buffer[self.start] == b'\n');
            }
            let unread = &self.buffer[self.start..];
            if let Some(end) = memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
                self.after_carriage_return = unread[searched + end] == b'\r';
                break (searched + end, 1);
            }
            searched = unread.len();
            match (self.ended, searched) {
                (true, 0) => return Ok(None),
                (true, _) => break (searched, 0),
                (false, 0..=limits::DOCUMENT) => self.fill()?,
                (false, _) => {
                    decode(self.count + 1, &unread[..CHUNK])?;
                    return Err(Place { line: self.count + 1, text: "" }.line_too_long(limits::DOCUMENT));
                }
            }
        };
        let line = &self.buffer[self.start..][..length];
        self.start += length + skip;
        self.count += 1;
        Ok(Some((self.count, line)))
    }

    fn fill(&mut self) -> Result<(), ReadError> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut length = self.read_into(0)?;
        if !std::mem::replace(&mut self.started, true) {
            if length == 1 {
                length += self.read_into(1)?;
            }
            self.utf16 = utf16_encoding(&self.chunk[..length]).map(Encoding::new_decoder_with_bom_removal);
        }
        self.drained = length < CHUNK;
        self.ended = length == 0;
        let bytes = &self.chunk[..length];
        match &mut self.utf16 {
            None => self.buffer.extend_from_slice(bytes),
            Some(decoder) => {
                let mut text = String::with_capacity(3 * length + 8);
                let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
                self.buffer.extend_from_slice(text.as_bytes());
            }
        }
        Ok(())
    }

    fn read_into(&mut self, offset: usize) -> Result<usize, ReadError> {
        loop {
            match self.input.read(&mut self.chunk[offset..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => return other.map_err(|error| ReadError::whole(ReadErrorKind::Unreadable, error)),
            }
        }
    }
}

/// UTF-16 starts with a byte-order mark, or with an ASCII character and its zero byte.
fn utf16_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A line as UTF-8, or failing that as Windows-1252.
pub(super) fn decode(line: usize, bytes: &[u8]) -> Result<String, ReadError> {
    if memchr::memchr(0, bytes).is_some() {
        return Err(Place { line, text: "" }.unreadable("this is a binary file, not text"));
    }
    let text = std::str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Into::into);
    // Files that were joined end to end have a byte-order mark on later lines too.
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

//! Bytes to lines of text, whatever the encoding and the line ends.
//!
//! UTF-16 is turned into UTF-8 as it arrives, because its line ends cannot be found otherwise. Any
//! other line stays as bytes until it is needed as text, which a classic one-line puzzle never is.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::format::error::Place;
use crate::format::{ReadError, ReadErrorKind, limits};

const CHUNK: usize = 64 << 10;

pub(super) enum Next<'a> {
    /// `after` is what has arrived beyond it.
    Line {
        number: usize,
        bytes: &'a [u8],
        after: &'a [u8],
    },
    NeedsInput,
    End,
}

pub(super) struct Lines<R> {
    input: R,
    chunk: Box<[u8]>,
    /// Bytes that are not UTF-16, or no longer. Those from `start` on are unread.
    buffer: Vec<u8>,
    start: usize,
    /// How many of the unread bytes are known to hold no line end.
    searched: usize,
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
            searched: 0,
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

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// The next line, if all of it has arrived.
    #[inline]
    pub fn next(&mut self) -> Next<'_> {
        self.end_line_break();
        let unread = &self.buffer[self.start..];
        let length = match memchr::memchr2(b'\n', b'\r', &unread[self.searched..]) {
            Some(end) => self.searched + end,
            None if !self.ended => {
                self.searched = unread.len();
                return Next::NeedsInput;
            }
            None if unread.is_empty() => return Next::End,
            None => unread.len(),
        };
        self.after_carriage_return = unread.get(length) == Some(&b'\r');
        self.start += unread.len().min(length + 1);
        self.searched = 0;
        self.count += 1;
        let (bytes, after) = unread.split_at(length);
        Next::Line { number: self.count, bytes, after }
    }

    /// Passes over the lines that have arrived, up to `most`, for as long as `take` wants them.
    #[inline]
    pub fn take_while(&mut self, most: usize, mut take: impl FnMut(&[u8]) -> bool) {
        for _ in 0..most {
            self.end_line_break();
            let unread = self.unread();
            match memchr::memchr2(b'\n', b'\r', unread) {
                Some(length) if take(&unread[..length]) => {
                    self.skip_counted(length, 0);
                    self.skip(1);
                }
                _ => return,
            }
        }
    }

    /// Passes the line feed that belongs to the carriage return before it.
    #[inline]
    pub fn end_line_break(&mut self) {
        if self.after_carriage_return && self.start < self.buffer.len() {
            self.after_carriage_return = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// All that has arrived and is not yet read, for a reader that does not go by lines.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Passes over unread bytes.
    pub fn skip(&mut self, length: usize) {
        for &byte in &self.buffer[self.start..][..length] {
            self.count += usize::from(byte == b'\r' || byte == b'\n' && !self.after_carriage_return);
            self.after_carriage_return = byte == b'\r';
        }
        self.start += length;
        self.searched = 0;
    }

    /// The same for bytes with a known number of line ends, of which none is first or last.
    pub fn skip_counted(&mut self, length: usize, line_ends: usize) {
        self.start += length;
        self.count += line_ends;
        (self.searched, self.after_carriage_return) = (0, false);
    }

    /// Makes the end of what was read unread again. Each of its lines ends in a line feed.
    pub fn put_back(&mut self, text: &str) {
        let mut bytes = text.as_bytes().to_vec();
        if let Some(last) = bytes.last_mut().filter(|_| self.after_carriage_return) {
            (*last, self.after_carriage_return) = (b'\r', false);
        }
        self.buffer.splice(..std::mem::take(&mut self.start), bytes);
        self.count -= text.matches('\n').count();
        self.searched = 0;
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        if self.searched > limits::DOCUMENT {
            decode(self.count + 1, &self.unread()[..CHUNK])?;
            return Err(Place { line: self.count + 1, text: "" }.line_too_long(limits::DOCUMENT));
        }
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
pub(super) fn decode(line: usize, bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if memchr::memchr(0, bytes).is_some() {
        return Err(Place { line, text: "" }.unreadable("this is a binary file, not text"));
    }
    Ok(match str::from_utf8(bytes) {
        // Files that were joined end to end have a byte-order mark on later lines too.
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    })
}

/// The text with a line feed for each line end.
pub(super) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

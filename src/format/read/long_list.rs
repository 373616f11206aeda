//! A list of puzzles that is too long to gather, and is read an element at a time.
//!
//! A bracketed value is gathered as any other until it is long, and its first elements show that it is a
//! collection. What stands before that list is then read with the brackets closed early, the elements
//! are cut straight from the input, and what follows them is gathered with the brackets opened again.

use std::io::Read;
use std::ops::Range;

use super::guess::brackets::{self, Token};
use super::guess::classify::Classifier;
use super::guess::lists::{self, LooseCells};
use super::guess::objects;
use super::guess::templates::Templates;
use super::lines::{self, Lines};
use crate::format::error::Place;
use crate::format::{Puzzle, ReadError, limits};

/// How many elements are read to see whether a list is a collection. One of them may be damaged.
const SAMPLE: usize = 4;
/// Most elements end within this many bytes, so the search for the end starts with no more.
const FIRST_WINDOW: usize = 1 << 10;

/// Where a long list starts in the text of an unfinished value.
#[derive(Clone, Copy)]
pub(super) struct ListStart {
    /// The byte after its bracket.
    pub at: usize,
    /// How many brackets are open there.
    pub depth: usize,
    /// Whether it is a field such as `solutions`, which is left out beside puzzles.
    is_left_out: bool,
    /// Whether it is an element of another list.
    is_element: bool,
}

/// A list or an object that is open at the end of a text.
struct OpenValue {
    start: ListStart,
    has_keys: bool,
    /// Where its first elements end.
    commas: Vec<usize>,
}

impl ListStart {
    /// `follows_puzzles` says that the text is what came after another long list.
    pub fn find(bytes: &[u8], follows_puzzles: bool) -> Option<ListStart> {
        let text = masked(bytes);
        let mut open: Vec<OpenValue> = Vec::new();
        let (mut last_word, mut key) = ("", "");
        for (token, span) in brackets::tokens_in(&text) {
            let own_key = std::mem::take(&mut key);
            match (token, open.len()) {
                (Token::Open, limits::DEPTH) | (Token::Close, 1) => return None,
                (Token::Open, outer) => {
                    let is_left_out = objects::is_left_out(&own_key.to_ascii_lowercase())
                        || open.last().is_some_and(|it| it.start.is_left_out);
                    let is_element = open.last().is_some_and(|it| !it.has_keys);
                    let start = ListStart { at: span.end, depth: outer + 1, is_left_out, is_element };
                    open.push(OpenValue { start, has_keys: false, commas: Vec::new() });
                }
                (Token::Close, _) => drop(open.pop()),
                (Token::Word(word), _) => last_word = word,
                (Token::KeyEnd, _) => (key, open.last_mut()?.has_keys) = (last_word, true),
                (Token::Comma, _) => {
                    let commas = &mut open.last_mut()?.commas;
                    commas.extend((commas.len() < SAMPLE).then_some(span.start));
                }
            }
        }
        let list = open.iter().find(|it| !it.has_keys && it.commas.len() == SAMPLE)?;
        // All that stands before the list is parsed below, which takes many times its size in memory.
        let start = Some(list.start).filter(|start| start.at <= limits::ELEMENT)?;
        let puzzles_up_to = |end: usize| {
            let text = start.closed(&lines::with_line_feeds(&text[..end]));
            let results = Classifier::trial(|out| lists::read(Place { line: 1, text: &text }, out)).0;
            results.iter().filter(|(_, result)| result.is_ok()).count()
        };
        let is_collection = match start.is_left_out {
            true => follows_puzzles,
            false => puzzles_up_to(list.commas[SAMPLE - 1]) + 1 >= puzzles_up_to(start.at) + SAMPLE,
        };
        is_collection.then_some(start)
    }

    /// The text, with the brackets that are open in the list closed after it.
    pub fn closed(self, text: &str) -> String {
        format!("{text}\n{}", "]".repeat(self.depth))
    }
}

/// What a step through a long list came to.
pub(super) enum Progress {
    Read,
    NeedsInput,
    /// The list's closing bracket is next, or the input has ended.
    Ended,
}

pub(super) struct LongList {
    pub start: ListStart,
    /// The line on which the whole value opened.
    pub opened_on: usize,
    templates: Templates,
    loose: LooseCells,
    /// Looking for an element's end again is not worth while with fewer bytes than this.
    bytes_wanted: usize,
}

impl LongList {
    pub fn new(start: ListStart, opened_on: usize) -> LongList {
        let templates = Templates::default();
        LongList { start, opened_on, templates, loose: LooseCells::default(), bytes_wanted: 0 }
    }

    /// Reads the next element.
    pub fn advance(
        &mut self,
        input: &mut Lines<impl Read>,
        out: &mut Classifier,
    ) -> Result<Progress, ReadError> {
        input.skip(input.unread().iter().take_while(|&&it| it.is_ascii_whitespace() || it == b',').count());
        let (line, bytes) = (input.count() + 1, input.unread());
        if let Some(record) = self.templates.read(bytes)
            && out.takes_shortcuts()
            && self.loose.is_empty()
            && record.push(line, out)
        {
            let (length, line_ends) = (record.length, record.line_ends);
            input.skip_counted(length, line_ends);
            self.bytes_wanted = 0;
            return Ok(Progress::Read);
        }
        if bytes.len() < self.bytes_wanted && !input.has_ended() {
            return Ok(Progress::NeedsInput);
        }
        self.bytes_wanted = 0;
        match next_piece(bytes, input.has_ended()) {
            Some(Piece::Value(span)) => {
                if self.templates.find(&bytes[span.start + 1..span.end]).is_some() {
                    match was_last_bracket(&bytes[span.end..], input.has_ended()) {
                        Some(true) => return self.skip_unclosed(input, out),
                        Some(false) => {}
                        None => return Ok(Progress::NeedsInput),
                    }
                }
                input.skip(span.start);
                self.read_element(input.count() + 1, &input.unread()[..span.len()], out)?;
                input.skip(span.len());
            }
            Some(Piece::Punctuation { end }) => input.skip(end),
            // An element has lost its opening bracket.
            Some(Piece::Close { start, is_before_list: true }) if !self.start.is_element => {
                self.loose.end(out);
                out.end_rows();
                input.skip(start + 1);
            }
            Some(Piece::Close { start, .. }) => {
                input.skip(start);
                self.loose.end(out);
                return Ok(Progress::Ended);
            }
            None if bytes.len() <= limits::ELEMENT && !input.has_ended() => {
                // A pipe that trickles must not have a long element searched for each of its lines.
                self.bytes_wanted = if bytes.len() < limits::LINE { 0 } else { bytes.len() + limits::LINE };
                return Ok(Progress::NeedsInput);
            }
            None => return self.skip_unclosed(input, out),
        }
        Ok(Progress::Read)
    }

    fn read_element(&mut self, line: usize, bytes: &[u8], out: &mut Classifier) -> Result<(), ReadError> {
        let text = lines::with_line_feeds(&lines::decode(line, bytes)?);
        if self.start.is_left_out {
            return Ok(());
        }
        lists::read_element(Place { line, text: &text }, &mut self.loose, out);
        if self.templates.wants_model() {
            self.templates.learn(bytes, only_puzzle_in);
        }
        Ok(())
    }

    /// Reports an element that lacks a closing bracket, and goes on from the next that can be recognised.
    fn skip_unclosed(
        &mut self,
        input: &mut Lines<impl Read>,
        out: &mut Classifier,
    ) -> Result<Progress, ReadError> {
        let (place, bytes) = (Place { line: input.count() + 1, text: "" }, input.unread());
        let next = bytes.get(1..).and_then(|after| self.templates.find(after));
        match next {
            Some(next) => {
                lists::report_unclosed(place, out);
                input.skip(1 + next);
                Ok(Progress::Read)
            }
            None if bytes.len() > limits::ELEMENT => Err(place.unreadable(format_args!(
                "this element of a long list passes the limit of {}; is a bracket missing?",
                limits::in_words(limits::ELEMENT)
            ))),
            None => {
                input.skip(bytes.len());
                self.loose.end(out);
                Ok(Progress::Ended)
            }
        }
    }
}

fn only_puzzle_in(element: &str) -> Option<(usize, Puzzle)> {
    Classifier::only_puzzle(|out| {
        lists::read_element(Place { line: 1, text: element }, &mut LooseCells::default(), out);
    })
}

/// Whether the bracket before these bytes closed the list, so that the element which seemed to end there has
/// lost its own, and taken in all the others. `None` if more bytes are needed to tell.
fn was_last_bracket(after: &[u8], is_all: bool) -> Option<bool> {
    let text = masked(&after[..after.len().min(FIRST_WINDOW)]);
    let tokens: Vec<(Token, Range<usize>)> = brackets::tokens_in(&text).take(3).collect();
    match &tokens[..] {
        [(Token::Close, span), ..] => Some(&text[span.clone()] == "}"),
        [_, _, (third, _)] => Some(matches!((&tokens[1].0, third), (Token::Word(_), Token::KeyEnd))),
        _ => (is_all || after.len() >= FIRST_WINDOW).then_some(tokens.is_empty()),
    }
}

/// What comes next in a list.
pub(super) enum Piece {
    Value(Range<usize>),
    Punctuation { end: usize },
    Close { start: usize, is_before_list: bool },
}

/// `None` if the bytes end first. `is_all` says that no more will follow them.
pub(super) fn next_piece(bytes: &[u8], is_all: bool) -> Option<Piece> {
    let mut window = FIRST_WINDOW;
    loop {
        let is_whole = window >= bytes.len();
        let piece = piece_in(&masked(&bytes[..window.min(bytes.len())]), is_all && is_whole);
        if piece.is_some() || is_whole || window >= limits::ELEMENT {
            return piece;
        }
        window *= 4;
    }
}

fn piece_in(text: &str, is_all: bool) -> Option<Piece> {
    // A word at the end may go on, and a quote that is open on the last line may yet be closed.
    let may_go_on = |word: &str, span: &Range<usize>| {
        let rest = &text[span.end..];
        word.len() == span.len()
            && (rest.is_empty() || word.starts_with(['"', '\'']) && !rest.contains(['\n', '\r']))
    };
    let mut tokens = brackets::tokens_in(text)
        .take_while(|(token, span)| is_all || !matches!(token, Token::Word(word) if may_go_on(word, span)));
    let (first, span) = tokens.next()?;
    match first {
        Token::Word(_) if !text[span.end..].trim_start_matches(' ').starts_with(':') => {
            Some(Piece::Value(span))
        }
        Token::Comma | Token::KeyEnd => Some(Piece::Punctuation { end: span.end }),
        Token::Close => {
            let after: Vec<Token> = tokens.map(|(token, _)| token).take(2).collect();
            let is_unsure = match after[..] {
                [] => !text[span.end..].contains(['\n', '\r']),
                [Token::Comma] => true,
                _ => false,
            };
            let is_before_list = matches!(after[..], [Token::Comma, Token::Open]);
            (is_all || !is_unsure).then_some(Piece::Close { start: span.start, is_before_list })
        }
        // A key starts an object that has lost its opening brace.
        Token::Open | Token::Word(_) => {
            let mut depth = 1_usize;
            let (_, last) = tokens.find(|(token, _)| {
                depth += usize::from(matches!(token, Token::Open));
                depth -= usize::from(matches!(token, Token::Close));
                depth == 0
            })?;
            Some(Piece::Value(span.start..last.end))
        }
    }
}

/// The bytes as text of the same length, whatever their encoding.
fn masked(bytes: &[u8]) -> String {
    let ascii = bytes.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' });
    String::from_utf8(ascii.collect()).unwrap_or_default()
}

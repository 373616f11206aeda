//! A forgiving parser for the bracketed values of JSON, Python, numpy, Java, C and their kin.

use super::classic::CELLS;
use std::ops::Range;

use super::SURE_SIZE;
use super::ascii::to_ascii;
use super::notation::{is_blank_or_zero, is_blank_word};
use crate::format::error::Place;
use crate::format::{ReadError, limits};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// A declaration has few digits, dots and bars before its bracket. A row of a 9×9 has more.
const MOST_SYMBOLS_IN_CODE: usize = 8;

pub enum Value {
    /// A number, a bare word or a quoted string.
    Word(String),
    List(List),
}

#[derive(Default)]
pub struct List {
    pub line: usize,
    pub items: Vec<Item>,
}

pub struct Item {
    /// The name before a `:` or `=`, in lower case.
    pub key: Option<String>,
    pub line: usize,
    pub value: Value,
}

impl Item {
    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    pub fn word(&self) -> Option<&str> {
        if let Value::Word(word) = &self.value { Some(word) } else { None }
    }

    pub fn list(&self) -> Option<&List> {
        if let Value::List(list) = &self.value { Some(list) } else { None }
    }
}

/// Where a line opens a bracketed value that may hold a puzzle.
pub fn opening(line: &str) -> Option<usize> {
    let at = line.find(OPENERS)?;
    let before = line[..at].trim();
    // Brackets after cells are mark-up in a grid, or a remark after a puzzle, unless they hold a list.
    let is_code = matches!(before, "" | "," | "-" | "*" | ">")
        || before.ends_with(['=', ':'])
        || before.contains(char::is_alphabetic);
    let is_code = is_code || !line[at..].starts_with('(') && line[at..].matches(',').count() + 1 >= SURE_SIZE;
    let symbols = before.chars().filter(|c| c.is_ascii_digit() || matches!(c, '.' | '|')).count();
    if !is_code || symbols > MOST_SYMBOLS_IN_CODE || before.contains("://") {
        return None;
    }
    let mut openers = line.match_indices(OPENERS).take(limits::DEPTH);
    openers.find(|&(at, opener)| holds_values(opener, line[at + 1..].trim_start())).map(|(at, _)| at)
}

fn holds_values(opener: &str, inside: &str) -> bool {
    let word = inside.split([',', ' ', ']', '}', ')']).next().unwrap_or_default();
    let after = inside[word.len()..].trim_start();
    let is_cell = to_ascii(word).parse::<f64>().is_ok() || !word.is_empty() && is_blank_word(word);
    let starts_row = is_cell && !after.starts_with(char::is_alphabetic);
    let starts_tuple = || is_cell && inside.split(',').count() >= SURE_SIZE;
    let starts_list = inside.starts_with(OPENERS) || inside.starts_with(['"', '\'', '/', '#']);
    match opener {
        _ if inside.is_empty() => true,
        "(" => inside.starts_with('(') || starts_tuple(),
        "[" if inside.starts_with(',') => true,
        _ => starts_list || word.ends_with(':') || starts_row && !after.starts_with(CLOSERS),
    }
}

pub enum Token<'a> {
    Open,
    Close,
    /// The word before this is a key.
    KeyEnd,
    Comma,
    Word(&'a str),
}

/// The tokens of any number of lines, each with its bytes.
pub fn tokens_in(text: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    text.split(['\n', '\r']).flat_map(|line| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        tokens(line).map(move |(token, span)| (token, start + span.start..start + span.end))
    })
}

/// The same for one line. Comments are skipped.
fn tokens(line: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
            let first = rest.chars().next().filter(|&c| c != '#' && !rest.starts_with("//"))?;
            let (token, length) = if rest.starts_with("/*") {
                rest = rest.split_once("*/").map_or("", |(_, after)| after);
                continue;
            } else if OPENERS.contains(&first) {
                (Token::Open, 1)
            } else if CLOSERS.contains(&first) {
                (Token::Close, 1)
            } else if first == ',' {
                (Token::Comma, 1)
            } else if matches!(first, ':' | '=') {
                (Token::KeyEnd, 1)
            } else if let Some(end) = closing_quote(rest) {
                (Token::Word(&rest[1..end]), end + 1)
            } else {
                let ends = |c: char| c.is_whitespace() || ",;:=[]{}()".contains(c);
                let end = rest.find(ends).unwrap_or(rest.len());
                (Token::Word(&rest[..end]), end)
            };
            let start = line.len() - rest.len();
            rest = &rest[length..];
            return Some((token, start..start + length));
        }
    })
}

fn closing_quote(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|byte| matches!(byte, b'"' | b'\''))?;
    let mut escaped = false;
    let closes = |byte: u8| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().skip(1).take(limits::LINE).position(closes).map(|at| at + 1)
}

/// How many brackets are open and how many values have passed, while a value's lines are gathered.
#[derive(Default)]
pub struct BracketCounter {
    open: usize,
    values: usize,
    after_comma: bool,
}

impl BracketCounter {
    /// For a value that is taken up again within this many brackets.
    pub fn within(open: usize) -> BracketCounter {
        BracketCounter { open, ..BracketCounter::default() }
    }

    /// The byte after the value's last bracket, if that is on this line.
    pub fn closes_in(&mut self, line: Place) -> Result<Option<usize>, ReadError> {
        for (token, span) in tokens(line.text) {
            let is_comma = matches!(token, Token::Comma);
            let is_hole = std::mem::replace(&mut self.after_comma, is_comma) && is_comma;
            self.values += usize::from(is_hole || matches!(token, Token::Open | Token::Word(_)));
            if self.values > limits::VALUES {
                let excess = format!("the brackets hold more than the limit of {} values", limits::VALUES);
                return Err(line.unreadable(format_args!("{excess}; give each puzzle its own line")));
            }
            match token {
                Token::Open if self.open == limits::DEPTH => {
                    let cause = format!("brackets nest deeper than the limit of {}", limits::DEPTH);
                    return Err(line.unreadable(cause));
                }
                Token::Open => self.open += 1,
                Token::Close if self.open <= 1 => return Ok(Some(span.end)),
                Token::Close => self.open -= 1,
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Whether an unclosed value is one damaged line of a file with a value on each. The sign is that the next
/// line opens alike and is a whole value, with no comma to join the two.
pub fn was_cut_short(unclosed: &str, next: Place) -> bool {
    let opening = |text: &str| text.bytes().take_while(|byte| b"[{".contains(byte)).count();
    let whole = next.text.trim_end();
    whole.len() >= CELLS
        && unclosed.len() <= limits::LINE
        && unclosed.lines().nth(1).is_none()
        && opening(unclosed) > 0
        && whole.starts_with(&unclosed[..opening(unclosed)])
        && opening(whole) == opening(unclosed)
        && !unclosed.trim_end().ends_with([',', ':', '[', '{'])
        && BracketCounter::default().closes_in(next).is_ok_and(|end| end == Some(whole.len()))
}

/// A list whose closing bracket is still to come.
struct OpenList {
    key: Option<String>,
    list: List,
    /// The items that stand for nothing between two commas.
    holes: usize,
}

/// The key of a hole, which no text can make, since keys are in lower case.
const HOLE: &str = "Hole";

impl OpenList {
    /// Holes are empty cells in a list that has no other way to write them. Elsewhere they are stray commas.
    fn close(mut self, ends_with_comma: bool) -> List {
        let is_clue = |item: &Item| item.key.is_none() && item.word().is_some_and(|it| !is_blank_or_zero(it));
        let (line, items) = (self.list.line, &mut self.list.items);
        if self.holes > 0 && items.iter().filter(|item| is_clue(item)).count() + self.holes == items.len() {
            items.iter_mut().for_each(|item| item.key = None);
            // JavaScript drops a last hole, but people who lay out a grid count it.
            if ends_with_comma && items.len().isqrt().pow(2) != items.len() {
                items.push(Item { key: None, line, value: Value::Word(String::new()) });
            }
        }
        items.retain(|item| item.key() != HOLE);
        self.list
    }
}

/// Parses a gathered value. `None` if its last bracket never came.
pub(super) fn parse(source: Place) -> Option<List> {
    let mut open: Vec<OpenList> = Vec::new();
    let mut key = None;
    let mut wants_value = false;
    for (text, line) in source.text.lines().zip(source.line..) {
        for (token, _) in tokens(text) {
            let is_slot_empty =
                std::mem::replace(&mut wants_value, matches!(token, Token::Open | Token::Comma));
            let item = match token {
                Token::Open => {
                    open.push(OpenList { key: key.take(), list: List { line, items: Vec::new() }, holes: 0 });
                    continue;
                }
                Token::KeyEnd => {
                    let items = &mut open.last_mut()?.list.items;
                    if let Some(name) = items.last().and_then(as_key) {
                        key = Some(name);
                        items.pop();
                    }
                    continue;
                }
                Token::Comma if !is_slot_empty => continue,
                Token::Comma => {
                    open.last_mut()?.holes += 1;
                    Item { key: Some(HOLE.to_owned()), line, value: Value::Word(String::new()) }
                }
                Token::Word(word) => Item { key: key.take(), line, value: Value::Word(unescape(word)) },
                Token::Close => {
                    let mut closed = open.pop()?;
                    let (key, list) = (closed.key.take(), closed.close(is_slot_empty));
                    if open.is_empty() {
                        return Some(list);
                    }
                    Item { key, line: list.line, value: Value::List(list) }
                }
            };
            open.last_mut()?.list.items.push(item);
        }
    }
    None
}

/// A word, or a pair such as Python's `(0, 2)`.
fn as_key(item: &Item) -> Option<String> {
    match &item.value {
        Value::Word(word) => Some(word.to_ascii_lowercase()),
        Value::List(List { items, .. }) => match &items[..] {
            [row, col] => Some(format!("{},{}", row.word()?, col.word()?)),
            _ => None,
        },
    }
}

fn unescape(word: &str) -> String {
    let unescaped = word.contains('\\').then(|| serde_json::from_str(&format!("\"{word}\"")).ok());
    unescaped.flatten().unwrap_or_else(|| word.to_owned())
}

//! What spans lines and must be gathered whole before it can be read.

use super::exact::{opensudoku, solo};
use super::guess::brackets::{self, BracketCounter};
use super::guess::classify::{self, Classifier};
use super::guess::markup::{self, OpenElement};
use super::guess::{lists, tables};
use super::long_list::{ListStart, LongList};
use crate::format::error::Place;
use crate::format::{ReadError, ReadErrorKind, limits, native};

enum Kind {
    Toml,
    SoloSave,
    /// A file that says it is XML.
    Xml,
    /// A table, or an element named like a puzzle, among other text.
    Element(OpenElement),
    /// With the long list that it goes on from, if any.
    Brackets(BracketCounter, Option<ListEnd>),
}

#[derive(Clone, Copy)]
struct ListEnd {
    depth: usize,
    /// The line on which the whole value opened.
    opened_on: usize,
}

pub(super) struct Block {
    kind: Kind,
    first_line: usize,
    text: String,
}

impl Block {
    /// The block that a line opens, and the byte at which it starts.
    pub fn opened_by(line: Place) -> Option<(Block, usize)> {
        let start = line.text.trim_start();
        let indent = line.text.len() - start.len();
        let (kind, at) = if native::starts_file(start) {
            (Kind::Toml, 0)
        } else if start.starts_with(solo::SAVE_HEADER) {
            (Kind::SoloSave, indent)
        } else if start.starts_with("<?xml")
            || start.starts_with("<opensudoku")
            || start.starts_with("<!DOCTYPE opensudoku")
        {
            (Kind::Xml, indent)
        } else if classify::comment(start).is_some() {
            return None;
        } else if let Some((element, at)) = OpenElement::in_line(line.text) {
            (Kind::Element(element), at)
        } else {
            (Kind::Brackets(BracketCounter::default(), None), brackets::opening(line.text)?)
        };
        Some((Block { kind, first_line: line.line, text: String::new() }, at))
    }

    /// Whether it may be one more row of the grid before it.
    pub fn may_be_row(&self) -> bool {
        matches!(self.kind, Kind::Brackets(..))
    }

    /// The rest of a value, from the closing bracket of its long list, which is on this line.
    pub fn after(list: &LongList, line: usize) -> Block {
        let (depth, opened_on) = (list.start.depth, list.opened_on);
        let kind = Kind::Brackets(BracketCounter::within(depth), Some(ListEnd { depth, opened_on }));
        Block { kind, first_line: line, text: "[".repeat(depth) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The long list that is open in a bracketed value, whose text goes on with these bytes.
    pub fn find_long_list(&self, more: &[u8]) -> Option<ListStart> {
        let Kind::Brackets(_, earlier) = &self.kind else { return None };
        ListStart::find(&[self.text.as_bytes(), more].concat(), earlier.is_some())
    }

    /// Reads what stands before the elements of the long list, and gives the list.
    pub fn read_up_to(
        mut self,
        start: ListStart,
        more: &str,
        out: &mut Classifier,
    ) -> Result<LongList, ReadError> {
        let opened_on = match self.kind {
            Kind::Brackets(_, Some(earlier)) => earlier.opened_on,
            _ => self.first_line,
        };
        self.text.truncate(start.at);
        self.text = start.closed(&(self.text + more));
        self.read(out)?;
        Ok(LongList::new(start, opened_on))
    }

    /// Takes in a line. If the block ends there, gives back the rest of the line.
    pub fn push<'a>(&mut self, line: Place<'a>) -> Result<Option<&'a str>, ReadError> {
        let is_next = |starts_one: bool| (starts_one && !self.text.is_empty()).then_some(0);
        let end = match &mut self.kind {
            Kind::Brackets(_, None) if brackets::was_cut_short(&self.text, line) => Some(0),
            Kind::Brackets(counter, _) => counter.closes_in(line)?,
            // The end of a Markdown code block.
            _ if line.text.starts_with("```") => Some(0),
            Kind::Toml => is_next(native::starts_table(line.text)),
            Kind::SoloSave => is_next(line.text.starts_with(solo::SAVE_HEADER)),
            Kind::Xml => is_next(line.text.starts_with("<?xml")),
            Kind::Element(element) => element.closes_in(line.text),
        };
        let (inside, after) = line.text.split_at(end.unwrap_or(line.text.len()));
        let limit = if matches!(self.kind, Kind::Toml) { limits::TABLE } else { limits::DOCUMENT };
        if self.text.len() + inside.len() > limit {
            let limit = limits::in_words(limit);
            let cause = format!("what starts here must be read whole, and passes the limit of {limit}");
            return Err(self.whole().nth_line(0).unreadable(cause));
        }
        self.text.push_str(inside);
        self.text.push('\n');
        Ok(end.map(|_| after))
    }

    /// Gives back the text of a table that is no grid, to be read as any other, and its first line.
    pub fn read(self, out: &mut Classifier) -> Result<Option<(usize, String)>, ReadError> {
        let whole = self.whole();
        let start = Place { text: "", ..whole };
        match &self.kind {
            Kind::Xml | Kind::Element(_) if whole.text.matches('<').count() > limits::VALUES => {
                let cause = format!("the file has more than the limit of {} tags", limits::VALUES);
                return Err(whole.nth_line(0).unreadable(cause));
            }
            Kind::Xml if opensudoku::is_in(whole.text) => opensudoku::read(whole, &mut out.queue)?,
            Kind::Element(table) if table.is_table() => {
                // One that never ends has taken in the rest of the file, so no later one is tried.
                let (markup, tags) = match table.is_closed() {
                    true => (markup::parse(whole)?, 1),
                    false => {
                        let closed = format!("{}</table>", whole.text);
                        (markup::parse(Place { text: &closed, ..whole }).unwrap_or_default(), usize::MAX)
                    }
                };
                if !tables::read(&markup, out) {
                    return Ok(Some((whole.line, whole.text.replacen('<', "< ", tags))));
                }
            }
            Kind::Xml | Kind::Element(_) => lists::search(&markup::parse(whole)?, out),
            Kind::Brackets(_, None) => lists::read(whole, out),
            &Kind::Brackets(_, Some(ListEnd { depth, opened_on })) => {
                if !lists::read_after_long_list(whole, depth, out) {
                    lists::report_unclosed(Place { line: opened_on, text: "" }, out);
                }
            }
            Kind::SoloSave => out.queue.push_exact(start, solo::read_save(whole)),
            Kind::Toml => match native::read(whole).transpose() {
                None => {}
                Some(Err(error)) if error.kind() == ReadErrorKind::Unreadable => return Err(error),
                Some(puzzle) => out.queue.push_exact(start, puzzle),
            },
        }
        Ok(None)
    }

    fn whole(&self) -> Place<'_> {
        Place { line: self.first_line, text: &self.text }
    }
}

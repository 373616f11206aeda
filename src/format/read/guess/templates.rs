//! Bracketed values that are laid out like one that was read before, and so need no parsing.
//!
//! A template is a value that holds one classic puzzle, with holes for its cells, its solution and words
//! such as a title or a rating. It is kept only if it reads its own model as the general reader does. A
//! value that differs anywhere else, or whose words may mean something, is left to the general reader.

use std::ops::Range;

use super::brackets::{self, Token};
use super::classic::{self, CELLS, ClassicGrid, SIZE};
use super::classify::Classifier;
use super::objects::{self, FieldRole};
use super::stencil::Stencil;
use crate::format::Puzzle;
use crate::format::read::lines;

/// A collection has few layouts, such as one with an optional field and one without.
const MOST_TEMPLATES: usize = 4;
/// A 9×9 and its solution take less than this, even with a deeply indented line for each cell.
const LONGEST_MODEL: usize = 16 << 10;

/// The general reader's verdict on the text of a value: its only puzzle and that puzzle's line, counted
/// from 1, if there is nothing else to say.
pub type Judge = fn(&str) -> Option<(usize, Puzzle)>;

#[derive(Default)]
pub struct Templates {
    known: Vec<Template>,
    /// The values that fitted no template since the last was made.
    misses: usize,
}

/// What a value that fits a template holds.
pub struct Record<'a> {
    /// The value's length in bytes.
    pub length: usize,
    pub line_ends: usize,
    /// The line ends before the puzzle.
    line_ends_before: usize,
    grid: ClassicGrid,
    has_rows: bool,
    title: Option<&'a str>,
    author: Option<&'a str>,
}

impl Templates {
    /// Reads the value at the start of the bytes, if it fits a template.
    pub fn read<'a>(&self, bytes: &'a [u8]) -> Option<Record<'a>> {
        self.known.iter().find_map(|template| template.read(bytes))
    }

    /// Counts a value that fitted no template, and says whether to learn from it. Learning costs as much
    /// as reading, so it is tried ever more rarely while it does not help.
    pub fn wants_model(&mut self) -> bool {
        self.misses += 1;
        self.misses > 1 && self.misses.is_power_of_two()
    }

    pub fn learn(&mut self, model: &[u8], judge: Judge) {
        if self.read(model).is_none()
            && let Some(template) = Template::of(model, judge)
        {
            self.known.truncate(MOST_TEMPLATES - 1);
            self.known.insert(0, template);
            self.misses = 0;
        }
    }

    /// Where the first value that fits a template starts.
    pub fn find(&self, bytes: &[u8]) -> Option<usize> {
        (0..bytes.len()).find(|&at| self.read(&bytes[at..]).is_some())
    }
}

impl Record<'_> {
    /// Queues the puzzle of a value that starts on this line. False if what came before may affect it.
    pub fn push(&self, line: usize, out: &mut Classifier) -> bool {
        if !out.is_idle() || out.queue.has_unfinished_last() && self.grid.is_full() {
            return false;
        }
        let heading = &mut out.queue.heading;
        for (field, text) in [(&mut heading.title, self.title), (&mut heading.author, self.author)] {
            text.into_iter().for_each(|text| *field = Some(text.to_owned()));
        }
        let line = line + self.line_ends_before;
        match self.has_rows {
            true => out.pending.push_classic_grid(line, self.grid, &mut out.queue),
            false => out.queue.push_classic(line, self.grid.to_board()),
        }
        true
    }
}

struct Template {
    /// Each stretch of fixed length, and the word after it. Only the last has none.
    parts: Vec<(Stencil, Option<FreeWord>)>,
    line_ends: usize,
    line_ends_before: usize,
    /// Whether the cells are in rows, and not in one list or string.
    has_rows: bool,
}

/// A field's word, which differs from one value to the next.
#[derive(Clone, Copy)]
struct FreeWord {
    role: FieldRole,
    quote: Option<u8>,
}

impl Template {
    fn of(model: &[u8], judge: Judge) -> Option<Template> {
        let text = str::from_utf8(model).ok().filter(|text| text.len() <= LONGEST_MODEL)?;
        let mut template = Template { parts: Vec::new(), line_ends: 0, line_ends_before: 0, has_rows: false };
        let (mut stencil, mut done, mut has_puzzle) = (Stencil::default(), 0, false);
        for field in fields(text)? {
            let role = field.key.as_deref().map_or(Some(FieldRole::Searched), objects::role_of)?;
            let has_rows = field.has_rows(text);
            let is_puzzle = !has_puzzle && role != FieldRole::Answer && has_rows.is_some();
            if is_puzzle {
                (has_puzzle, template.has_rows) = (true, has_rows?);
            }
            let is_solution = role == FieldRole::Answer && has_rows.is_some();
            let is_free = field.words.len() == 1 && !field.is_list && role != FieldRole::Fixed;
            for word in field.words.iter().filter(|_| is_puzzle || is_solution || is_free) {
                stencil.push_text(&model[done..word.span.start]);
                done = word.span.end;
                if is_puzzle {
                    word.span.clone().for_each(|_| stencil.push_cell());
                } else if is_solution {
                    word.span.clone().for_each(|_| stencil.push_any_of(b'0'..=b'9'));
                } else {
                    let word = FreeWord { role, quote: word.quote };
                    template.parts.push((std::mem::take(&mut stencil), Some(word)));
                }
            }
        }
        stencil.push_text(&model[done..]);
        template.parts.push((stencil, None));
        let record = template.read(model)?;
        let text = lines::with_line_feeds(text);
        let (line, puzzle) = judge(&text)?;
        let own = Puzzle::new(record.grid.to_board()).with_title(record.title.unwrap_or_default());
        let agrees = own.with_author(record.author.unwrap_or_default()) == puzzle;
        agrees.then(|| Template {
            line_ends: text.matches('\n').count(),
            line_ends_before: line - 1,
            ..template
        })
    }

    fn read<'a>(&self, bytes: &'a [u8]) -> Option<Record<'a>> {
        let (mut rest, mut symbols) = (bytes, [0; CELLS]);
        let (mut title, mut author) = (None, None);
        for (stencil, word) in &self.parts {
            let (text, after) =
                rest.split_at_checked(stencil.len()).filter(|(text, _)| stencil.fits(text))?;
            stencil.copy_cells(text, &mut symbols);
            rest = after;
            let Some(word) = word else { break };
            let text = word.at_start_of(rest)?;
            rest = &rest[text.len()..];
            match word.role {
                FieldRole::Title => title = Some(text),
                FieldRole::Author => author = Some(text),
                _ => {}
            }
        }
        let grid = ClassicGrid::beyond_doubt(&symbols)?;
        let Template { line_ends, line_ends_before, has_rows, .. } = *self;
        Some(Record {
            length: bytes.len() - rest.len(),
            line_ends,
            line_ends_before,
            grid,
            has_rows,
            title,
            author,
        })
    }
}

impl FreeWord {
    fn at_start_of(self, bytes: &[u8]) -> Option<&str> {
        // An escape, a line's end and the start of markup all need the general reader.
        let is_inside = |byte: u8| match self.quote {
            Some(quote) => byte != quote && byte >= b' ' && !b"\\<{".contains(&byte),
            None => byte.is_ascii_alphanumeric() || b".+-".contains(&byte),
        };
        let length = bytes.iter().position(|&byte| !is_inside(byte))?;
        let text = str::from_utf8(&bytes[..length]).ok()?;
        ((length > 0 || self.quote.is_some()) && self.role.admits(text)).then_some(text)
    }
}

/// A field of an object, or the whole of a value that is no object.
#[derive(Default)]
struct Field {
    key: Option<String>,
    words: Vec<Word>,
    is_list: bool,
}

struct Word {
    /// Its bytes, without any quotes.
    span: Range<usize>,
    quote: Option<u8>,
    starts_list: bool,
}

/// The fields of a value. `None` if there is an object within it.
fn fields(text: &str) -> Option<Vec<Field>> {
    let mut fields = vec![Field::default()];
    let (mut depth, mut starts_list) = (0_usize, false);
    for (token, span) in brackets::tokens_in(text) {
        let field = fields.last_mut()?;
        match token {
            Token::Open => (depth, starts_list, field.is_list) = (depth + 1, true, true),
            Token::Close => depth = depth.checked_sub(1)?,
            Token::Comma => {}
            Token::Word(word) => {
                let quote = (word.len() < span.len()).then(|| text.as_bytes()[span.start]);
                let start = span.start + usize::from(quote.is_some());
                let starts_list = std::mem::take(&mut starts_list);
                field.words.push(Word { span: start..start + word.len(), quote, starts_list });
            }
            Token::KeyEnd => {
                let key = field.words.pop().filter(|_| depth == 1)?;
                fields.push(Field { key: Some(text[key.span].to_ascii_lowercase()), ..Field::default() });
            }
        }
    }
    Some(fields)
}

impl Field {
    /// If the words are the cells of a 9×9, whether they are in rows.
    fn has_rows(&self, text: &str) -> Option<bool> {
        let length = self.words.first()?.span.len();
        let are_cells = |word: &Word| {
            word.span.len() == length
                && (length == 1 || word.quote.is_some())
                && text[word.span.clone()].bytes().all(classic::is_symbol)
        };
        if length * self.words.len() != CELLS || !self.words.iter().all(are_cells) {
            return None;
        }
        let later_lists = || (1..self.words.len()).filter(|&index| self.words[index].starts_list);
        match (length, later_lists().next()) {
            (1 | CELLS, None) => Some(false),
            (SIZE, None) => Some(true),
            (1, Some(_)) => later_lists().eq((SIZE..CELLS).step_by(SIZE)).then_some(true),
            _ => None,
        }
    }
}

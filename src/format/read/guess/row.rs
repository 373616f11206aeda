//! One line to the cells of one row, whatever separates them.
//!
//! A line is split at its commas, semicolons or tabs if it has any, and otherwise at its spaces and
//! bars, into words or into single characters. If too few of the pieces could be cells, it is prose.

use std::borrow::Cow;

use super::notation::{is_blank_word, whole_number, without_markup, without_set_letter};
use super::{LETTER_SHARE, LONGEST_VALUE, MOSTLY, SURE_SIZE, share};
use crate::core::Shape;
use crate::format::error::Place;
use crate::format::read::content::is_blank_mark;

pub(super) const BARS: [char; 2] = ['|', '!'];
/// The digits in a count of puzzles. A longer number is more likely a row of a grid.
const LONGEST_COUNT: usize = 7;
/// A row may have one piece that is no cell for this many that are, and still be reported as a row.
const CELLS_PER_SLIP: usize = 5;
/// The most boxes across a board. More words than this in a line cannot be one word a box.
pub(super) const MOST_BOXES: usize = 5;
/// What forum mark-up may add to the length of a group of candidates, as in `(12)`.
const MARKUP_LENGTH: usize = 2;

pub(super) enum LineKind {
    Blank,
    /// A horizontal line of a frame.
    Divider,
    Row(TextRow),
    /// Words, with the cells that they would make.
    Prose(TextRow),
}

#[derive(Clone, Debug, Default)]
pub(super) struct TextRow {
    pub line: usize,
    pub text: String,
    pub cells: Vec<String>,
    /// How many cells stand before each bar.
    pub bars: Vec<usize>,
    pub after_gap: bool,
    pub after_divider: bool,
}

impl TextRow {
    pub fn new(place: Place, cells: Vec<String>) -> TextRow {
        TextRow { line: place.line, text: place.text.to_owned(), cells, ..TextRow::default() }
    }

    pub fn parse(place: Place) -> LineKind {
        let line = without_markdown(place.text);
        let place = Place { text: &line, ..place };
        let text = strip_label(strip_comment(place.text));
        if text.trim_matches([' ', '"']).is_empty() {
            return LineKind::Blank;
        }
        if is_divider(text) {
            return LineKind::Divider;
        }
        let row = match fields(text) {
            Some(cells) => TextRow::new(place, cells),
            None => TextRow::spaced(place, text),
        };
        // The line under a Markdown table's header.
        let is_dashes = |cell: &String| cell.len() > LONGEST_VALUE && cell.bytes().all(|byte| byte == b'-');
        if row.width() > 0 && row.cells.iter().all(is_dashes) {
            return LineKind::Divider;
        }
        if row.looks_like_cells() && !is_date(text.trim()) {
            LineKind::Row(row)
        } else {
            LineKind::Prose(row)
        }
    }

    pub fn place(&self) -> Place<'_> {
        Place { line: self.line, text: &self.text }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The mark that the row repeats, if it has nothing else: such a row may be empty cells, or
    /// only a line of the frame or an unused row of a spreadsheet.
    pub fn repeated_blank(&self) -> Option<&str> {
        let first = self.cells.first()?;
        // Comparing two empty strings is very slow on some processors, whose `memcmp` then reads a stray address.
        let is_same = |cell: &String| if first.is_empty() { cell.is_empty() } else { cell == first };
        (is_blank_word(first) && self.cells.iter().all(is_same)).then_some(first)
    }

    /// Whether the row is such a repeat of any mark but a dot, which nobody draws a frame with.
    pub fn may_be_filler(&self) -> bool {
        self.repeated_blank().is_some_and(|mark| mark != ".")
    }

    /// Whether it is a spreadsheet's row with nothing in it.
    pub fn is_unused(&self) -> bool {
        self.repeated_blank() == Some("")
    }

    /// Whether the row has cells, and they are not one blank repeated.
    pub fn has_content(&self) -> bool {
        self.width() > 0 && self.repeated_blank().is_none()
    }

    /// Whether bars hold the row's cells in place, so that spaces may stand for more of them.
    fn is_framed(&self) -> bool {
        self.bars.len() >= 2 && self.cells.iter().all(|cell| cell.len() <= LONGEST_VALUE)
    }

    /// Whether the line may be a count, or a size in one or two numbers, rather than cells.
    pub fn may_be_count(&self) -> bool {
        let is_padded = |word: &str| word != "0" && word.starts_with('0');
        let is_count =
            |word: &str| word.len() <= LONGEST_COUNT && word.parse::<u32>().is_ok() && !is_padded(word);
        let text = self.text.trim_end();
        let text = text.strip_suffix(['.', ')']).unwrap_or(text);
        let words = || text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let is_numbers = (1..=2).contains(&words().count()) && words().all(is_count);
        !self.is_framed() && (self.width() == 1 || is_numbers && !self.cells.iter().any(String::is_empty))
    }

    /// Whether the line may be a word rather than cells. A word may hold one blank, such as a full stop.
    pub fn may_be_word(&self) -> bool {
        let is_letter = |cell: &String| cell.starts_with(char::is_alphabetic) && !is_blank_word(cell);
        let blanks = self.cells.iter().filter(|cell| is_blank_word(cell)).count();
        !self.is_framed() && share(&self.cells, is_letter) > LETTER_SHARE && blanks <= 1
    }

    /// Whether the row could be a whole board: a square number of cells, none too large for that.
    pub fn is_small_puzzle(&self) -> bool {
        let size = self.width().isqrt();
        let fits = |cell: &String| {
            is_blank_word(cell) || whole_number(cell).is_some_and(|value| value as usize <= size)
        };
        size * size == self.width() && self.cells.iter().all(fits) && !self.may_be_filler()
    }

    /// Whether the line may name the puzzle after it, as `P001` does.
    pub fn may_be_name(&self) -> bool {
        let number = self.text.trim().trim_start_matches(char::is_alphabetic);
        number.len() < self.text.trim().len() && number.trim_start_matches(['-', '_']).parse::<u32>().is_ok()
    }

    /// Cells that stand apart, or run together, between the bars of any frame.
    fn spaced(place: Place, text: &str) -> TextRow {
        let text = text.trim().trim_matches(['"', '\'', ',', ';']);
        // Among spaces, a comma may be a decimal mark.
        let unspaced = !text.contains(' ');
        let is_gap = |c: char| c.is_whitespace() || c == '/' || unspaced && matches!(c, ',' | ';');
        let segments = || text.split(|c| BARS.contains(&c) || c == ':');
        let words: Vec<&str> =
            segments().flat_map(|segment| segment.split(is_gap)).filter(|word| !word.is_empty()).collect();
        let apart = words_are_cells(&words);
        let mut row = TextRow::new(place, Vec::new());
        for (index, segment) in segments().enumerate() {
            if index > 0 {
                row.bars.push(row.width());
            }
            for word in segment.split(is_gap).filter(|word| !word.is_empty()) {
                if apart {
                    row.cells.push(word.trim_matches(['"', '\'']).to_owned());
                } else {
                    row.cells.extend(word.chars().map(String::from));
                }
            }
        }
        // Several words of letters are prose, even though each letter could be a cell.
        let is_word =
            |word: &&str| word.chars().filter(|&c| c.is_alphabetic() && !is_blank_mark(c)).count() > 1;
        if !apart && words.iter().any(is_word) && words.iter().any(|word| word.len() != words[0].len()) {
            row.cells = vec![text.to_owned()];
        }
        row
    }

    fn looks_like_cells(&self) -> bool {
        let width = self.width();
        let filled = || self.cells.iter().filter(|cell| !cell.is_empty());
        let fitting = filled().filter(|cell| is_cell_like(cell, width)).count();
        let is_letter =
            |cell: &&String| cell.len() == 1 && cell.starts_with(char::is_alphabetic) && !is_blank_word(cell);
        let room = if self.is_framed() { self.text.len() } else { width };
        let beyond = filled().filter(is_letter).filter(|cell| letter_rank(cell) > room).count();
        // One slip leaves a row a row, so that it is reported and not skipped.
        let slips = filled().count() - fitting + beyond;
        let few_slips = slips == 1 && fitting + 1 >= SURE_SIZE || CELLS_PER_SLIP * slips <= fitting;
        few_slips || width > Shape::MAX_SIZE && fitting as f64 > MOSTLY * width as f64
    }
}

/// 1 for `a`, 2 for `b`.
pub(super) fn letter_rank(word: &str) -> usize {
    word.bytes().next().map_or(0, |byte| usize::from(byte & 31))
}

pub(super) fn is_cell_like(word: &str, width: usize) -> bool {
    let entry = word.strip_prefix(['u', 'U']).filter(|rest| rest.len() <= LONGEST_VALUE);
    let symbols = without_markup(entry.unwrap_or_else(|| without_set_letter(word)));
    let rising_capitals = || {
        symbols.clone().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit()) && symbols.clone().is_sorted()
    };
    is_blank_word(word)
        || whole_number(word).is_some()
        || word.len() == 1 && word.starts_with(|c: char| c.is_ascii_alphanumeric())
        || symbols.clone().next().is_some()
            && (symbols.clone().all(|c| c.is_ascii_digit()) || width > 9 && rising_capitals())
}

/// Whether each word is one cell, as in `12 . 3`, and not a group of cells, as in `53. .7.`.
fn words_are_cells(words: &[&str]) -> bool {
    let count = words.len();
    let is_group =
        |word: &&str| word.len() == count && (word.contains(['.', '0']) || !word.chars().is_sorted());
    let fits = |word: &&str| {
        let in_range = |c: char| c.to_digit(10).is_some_and(|digit| (1..=count).contains(&(digit as usize)));
        word.len() == 1 || word.chars().all(in_range) && word.chars().is_sorted()
    };
    let is_printed_number = |word: &&str| {
        word.contains('.') && whole_number(word).is_some() || is_blank_word(word) || word.len() == 1
    };
    // Groups of cells are all of one length, so among uneven words a `*` or a `-` is mark-up.
    let is_marked_up = |word: &&str| {
        words.iter().any(|other| other.len() != word.len())
            && word.len() <= count + MARKUP_LENGTH
            && !word.contains('.')
            && fits(
                &without_markup(without_set_letter(word).trim_start_matches('u'))
                    .collect::<String>()
                    .as_str(),
            )
    };
    match count {
        0 | 1 => false,
        _ if words.iter().all(|word| word.contains(['e', 'E']) && is_printed_number(word)) => true,
        2..SURE_SIZE => words.iter().all(fits),
        SURE_SIZE..=MOST_BOXES => {
            words.iter().all(|word| fits(word) || is_printed_number(word) || is_marked_up(word))
        }
        _ => !(words.iter().all(|word| word.len() == count) && words.iter().any(is_group)),
    }
}

/// The fields of a line that has commas, semicolons or tabs between its cells.
fn fields(text: &str) -> Option<Vec<String>> {
    // A tab after a comma only lines the cells up.
    let is_used = |&separator: &u8| {
        text.as_bytes().contains(&separator) && !(separator == b'\t' && text.contains(",\t"))
    };
    let separator = [b';', b'\t', b','].into_iter().find(is_used)?;
    let unquoted = |field: &str| field.trim().trim_matches(['"', '\'', '=']).trim().to_owned();
    // Setting up a CSV reader takes ten times as long as the rest of a row, and only quotes need one.
    let fields: Vec<String> = if text.contains('"') {
        let mut builder = csv::ReaderBuilder::new();
        let mut reader =
            builder.has_headers(false).delimiter(separator).buffer_capacity(256).from_reader(text.as_bytes());
        reader.records().next()?.ok()?.iter().map(unquoted).collect()
    } else {
        text.split(char::from(separator)).map(unquoted).collect()
    };
    // A tab may only indent a row or part its boxes, and a comma may only end it.
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    let holds_cells = |field: &String| {
        field.contains([' ', '|']) && !field.contains(char::is_alphabetic)
            || field.len() > LONGEST_VALUE && field.contains("..")
    };
    let is_run = |field: &String| {
        let is_decimal = field.contains('.') && whole_number(field).is_some();
        field.len() >= SURE_SIZE && !is_decimal && !field.contains(char::is_alphabetic)
    };
    let one_run = filled.clone().count() == 1 && filled.clone().all(is_run);
    (!one_run && !filled.any(holds_cells)).then_some(fields)
}

/// A line of frame characters that cannot be a row of blanks.
fn is_divider(text: &str) -> bool {
    let mut marks = text.chars().filter(|&c| !c.is_whitespace() && !BARS.contains(&c) && !",;\"".contains(c));
    let mixed = marks.clone().next().is_some_and(|first| marks.clone().any(|mark| mark != first));
    let lined = text.contains(['=', '~']) || mixed && text.contains(['-', '+', ':']);
    lined && marks.all(|c| "-+=~*.:'_`/\\oO".contains(c))
}

/// `2024-05-12` or `12.05.2024`, which would otherwise be ten cells with two blanks.
fn is_date(text: &str) -> bool {
    let is_year_first_or_last = |separator: char| match text.split(separator).collect::<Vec<_>>()[..] {
        [year, a, b] | [a, b, year] if [year, a, b].map(str::len) == [4, 2, 2] => {
            year.starts_with("20") && [year, a, b].iter().all(|part| part.parse::<u16>().is_ok())
        }
        _ => false,
    };
    text.len() == "2024-05-12".len() && ['-', '/', '.'].into_iter().any(is_year_first_or_last)
}

/// The line without a quotation's `>`, or the bold marks around the cells of a table.
fn without_markdown(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('>').map_or(text, |quoted| quoted.trim_start_matches('>'));
    // A frame has bars only around its boxes, and its `*` may be a blank.
    if text.matches('|').count() <= MOST_BOXES + 1 || !text.contains("**") {
        return text.into();
    }
    let plain =
        |cell| str::trim(cell).strip_prefix("**").and_then(|cell| cell.strip_suffix("**")).unwrap_or(cell);
    text.split('|').map(plain).collect::<Vec<_>>().join("|").into()
}

/// Drops a remark after the cells: a comment, an arrow, or words in brackets.
fn strip_comment(text: &str) -> &str {
    let has_words = |remark: &str| remark.matches(char::is_lowercase).count() > LONGEST_VALUE;
    // A lone number before the words is a title's, as in `12 (hard)`.
    let follows_cells = |cells: &str| cells.ends_with(' ') && cells.trim().len() > LONGEST_COUNT;
    let bracketed =
        || text.rfind(['[', '(']).filter(|&at| follows_cells(&text[..at]) && has_words(&text[at..]));
    let is_mark = |&at: &usize| [" # ", " //", " <-"].iter().any(|mark| text[at..].starts_with(mark));
    let start = memchr::memchr_iter(b' ', text.as_bytes()).find(is_mark).or_else(bracketed);
    start.map_or(text, |at| &text[..at])
}

/// Drops `r1` or `Row 1:` from the front of a line, and the separator after it.
fn strip_label(text: &str) -> &str {
    let start = text.trim_start_matches([' ', '"', '|']);
    let letters = start.bytes().take_while(u8::is_ascii_alphabetic).count();
    let number = start[letters..].trim_start_matches([' ', '_']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_label = match start[..letters].to_ascii_lowercase().as_str() {
        "row" => true,
        "r" => number.len() == start.len() - 1,
        _ => false,
    };
    match rest.trim_start_matches('"').strip_prefix([':', ',', ';', '\t', ' ', '|']) {
        Some(cells) if is_label && rest.len() < number.len() => cells,
        _ => text,
    }
}

//! Decides what each line is. Digits are never swept up from lines that are not puzzles.

use super::brackets::{self, Depth};
use super::clean::clean;
use super::found::Found;
use super::passage::Passage;
use super::progress::{self, Section};
use super::row::{Line, Row};
use super::{hodoku, links, run, solo};
use crate::format::error::Place;
use crate::format::rules::Tags;
use crate::format::{Puzzle, ReadError, limits, native};

/// What commands print in the place of a puzzle.
const STAND_INS: [&str; 4] = ["no solution", "several solutions", "timed out", "unreadable"];

/// Reads a line if it is in one form, and gives `None` if it is in another.
type LineReader = fn(Place) -> Option<Result<Puzzle, ReadError>>;

/// The forms that hold a puzzle and its rules in one line.
const LINE_READERS: [LineReader; 3] = [hodoku::read, solo::read, links::read];

/// Something that must be gathered whole before it can be read.
pub(super) enum Opens {
    Toml,
    Xml,
    Brackets(Depth),
}

#[derive(Default)]
pub(super) struct Classifier {
    pub found: Found,
    pub passage: Passage,
    section: Option<Section>,
}

impl Classifier {
    /// The short way for the commonest line there is. It gives what [`Classifier::take`] would.
    pub fn take_classic_line(&mut self, line: usize, bytes: &[u8]) -> bool {
        let Some(board) = run::classic(bytes).filter(|_| self.section.is_none() && self.passage.is_empty())
        else {
            return false;
        };
        self.found.push(Place { line, text: "" }, board.into(), Tags::default());
        true
    }

    /// Takes in a line, unless it opens something longer: then says what, and at which byte.
    pub fn take(&mut self, line: Place) -> Result<Option<(Opens, usize)>, ReadError> {
        let start = line.text.trim_start();
        if native::starts_file(start) {
            self.end_passage();
            return Ok(Some((Opens::Toml, 0)));
        }
        if start.starts_with("<?xml") || start.starts_with("<opensudoku") {
            self.end_passage();
            return Ok(Some((Opens::Xml, line.text.len() - start.len())));
        }
        if let Some(at) = brackets::opening(line.text).filter(|_| comment(start).is_none()) {
            return Ok(Some((Opens::Brackets(Depth::default()), at)));
        }
        if line.text.len() > limits::LINE {
            return Err(line
                .unreadable(format_args!("the line is longer than the limit of {} KB", limits::LINE >> 10)));
        }
        self.take_text(line);
        Ok(None)
    }

    pub fn take_text(&mut self, line: Place) {
        let text = clean(line.text);
        let place = Place { line: line.line, text: &text };
        let trimmed = text.trim();
        if let Some(section) = Section::named(trimmed) {
            self.end_section();
            self.passage.holds = matches!(section, Section::Puzzle);
            self.section = Some(section).filter(|_| !self.passage.holds);
        } else if let Some(rest) = comment(line.text.trim()) {
            self.end_section();
            self.take_comment(Place { text: line.text.trim(), ..line }, rest);
        } else if let Some(section) = &mut self.section {
            section.push(place);
        } else if progress::take_move(place, &mut self.passage, &mut self.found) {
        } else if STAND_INS.iter().any(|word| word.eq_ignore_ascii_case(trimmed)) {
            self.end_passage();
            self.found.fail(place.damaged(format_args!("an earlier command reported \"{trimmed}\" here")));
        } else if let Some(result) = read_whole_line(place) {
            self.end_passage();
            match result {
                Ok(puzzle) => self.found.push_exact(place, puzzle),
                Err(error) => self.found.fail(error),
            }
        } else if let Some(run) = run::find(&text) {
            self.passage.end_before_line(&mut self.found);
            run.read(place, &mut self.found);
        } else {
            match Row::parse(place) {
                Line::Gap => self.passage.gap(&mut self.found),
                Line::Rule => self.passage.rule(trimmed),
                Line::Row(row) => self.passage.push(row, &mut self.found),
                Line::Prose(row) if self.passage.lacks(&row) => self.passage.push(row, &mut self.found),
                Line::Prose(_) => {
                    self.end_passage();
                    self.take_prose(
                        line.text.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c)),
                    );
                }
            }
        }
    }

    /// Reads the waiting rows if they are whole grids, and says whether they were.
    pub fn settle(&mut self) -> bool {
        self.passage.settle(&mut self.found)
    }

    pub fn end_passage(&mut self) {
        self.passage.end(&mut self.found);
    }

    pub fn finish(&mut self) {
        self.passage.finish(&mut self.found);
        self.end_section();
        self.found.release();
    }

    fn end_section(&mut self) {
        self.end_passage();
        if let Some(section) = self.section.take() {
            section.apply(&mut self.found);
        }
    }

    fn take_comment(&mut self, line: Place, rest: &str) {
        // An `.sdk` header is one capital letter, with its text hard behind it or after a space.
        let header = line.text.strip_prefix('#').and_then(|text| text.split_at_checked(1));
        match header {
            Some((key @ ("A" | "D"), text)) if !text.starts_with(char::is_lowercase) => {
                let heading = &mut self.found.heading;
                *if key == "A" { &mut heading.author } else { &mut heading.title } = Some(text.to_owned());
            }
            Some(("C" | "B" | "S" | "L" | "U" | "N" | "H" | "T", text))
                if !text.starts_with(char::is_lowercase) => {}
            _ => match Tags::parse(rest) {
                Ok(tags) if tags == Tags::default() => self.take_prose(rest.trim_matches(['#', '/', ' '])),
                Ok(tags) => self.found.heading.tags = tags.or(self.found.heading.tags),
                Err(cause) => self.found.fail(line.damaged(cause)),
            },
        }
    }

    fn take_prose(&mut self, text: &str) {
        let first_puzzle = self.found.total() == 0;
        let heading = &mut self.found.heading;
        match text.split_once(':').map(|(key, value)| (key.trim().to_ascii_lowercase(), value)) {
            Some((key, value)) if key == "title" => heading.title = Some(value.to_owned()),
            Some((key, value)) if key == "author" => heading.author = Some(value.to_owned()),
            _ if !text.contains(char::is_alphabetic)
                || text.contains("---")
                || text.starts_with(['[', '`']) => {}
            _ => {
                heading.prose_lines += 1;
                if heading.prose_lines == 1 {
                    heading.caption = Some(text.to_owned()).filter(|text| text.chars().count() <= 60);
                } else if !first_puzzle {
                    // Several lines between two puzzles are more likely to be about the first.
                    heading.caption = None;
                }
            }
        }
    }
}

fn read_whole_line(place: Place) -> Option<Result<Puzzle, ReadError>> {
    // Each of these forms has a letter or a colon, and most rows of a grid have neither.
    place.text.bytes().find(|&byte| byte.is_ascii_alphabetic() || byte == b':')?;
    LINE_READERS.iter().find_map(|read| read(place))
}

fn comment(line: &str) -> Option<&str> {
    ["#", "//", "%"].iter().find_map(|mark| line.strip_prefix(mark))
}

//! The N² words of a board to a puzzle.
//!
//! A word alone is ambiguous: `0` and `x` may be blanks or values, and `12` may be twelve or two
//! candidates. So one notation is chosen from all the words of the board, and each is read in it.

use crate::core::{Board, Coord, Diagonal, DiagonalRule, Digit, DigitSet, House, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content, is_blank_mark};
use crate::format::read::queue::PuzzleQueue;
use crate::format::text::excerpt;
use crate::format::{Alphabet, Puzzle, ReadError};

pub(super) fn is_blank_word(word: &str) -> bool {
    const WORDS: [&str; 9] = ["", "__", "..", "--", "null", "none", "nil", "nan", "na"];
    if let [byte] = word.as_bytes() {
        return is_blank_mark(char::from(*byte));
    }
    WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
        || word.starts_with('-') && word.parse() == Ok(-1.0)
}

/// A blank or a `0`. That is an empty cell on any board but one that counts from 0.
pub(super) fn is_blank_or_zero(word: &str) -> bool {
    is_blank_word(word) || word == "0"
}

/// A whole number, however a spreadsheet or numpy prints it: `5`, `05`, `5.`, `5,0`, `5.0e+00`.
pub(super) fn whole_number(word: &str) -> Option<u32> {
    if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return word.parse().ok();
    }
    let number: f64 = word.contains(['.', ',', '+']).then(|| word.replace(',', ".").parse().ok())??;
    // Anything larger is no cell, and might not fit the type.
    (number.fract() == 0.0 && number < 1e9).then_some(number as u32)
}

/// The symbols of a group of candidates, without the mark-up that forums add.
pub(super) fn without_markup(word: &str) -> impl Iterator<Item = char> + Clone {
    word.chars().filter(|&c| !"*#()[]{}<>^+-@%$&~".contains(c))
}

/// Candidates without the letter by which a solver names their set, as in `A378` or `12b`.
pub(super) fn without_set_letter(word: &str) -> &str {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_group = |rest: &&str| rest.len() > 1 && !rest.contains(is_letter) && !rest.contains('0');
    word.strip_prefix(is_letter).or(word.strip_suffix(is_letter)).filter(is_group).unwrap_or(word)
}

/// Whether `_` is in every empty cell of the diagonals and `.` in every other, as Solo shows that rule.
fn marks_diagonals(words: &[&str], shape: Shape) -> bool {
    let is_on = |cell: Coord| Diagonal::BOTH.into_iter().any(|it| House::Diagonal(it).contains(shape, cell));
    let fits =
        |(cell, &word): (Coord, &&str)| !is_blank_word(word) || word == if is_on(cell) { "_" } else { "." };
    words.contains(&"_") && words.contains(&".") && shape.coords().zip(words).all(fits)
}

/// Reads a board from one word a cell. `place` gives the line that a row is on.
pub(super) fn read<'a>(
    words: &[&str],
    place: impl Fn(usize) -> Place<'a>,
    queue: &mut PuzzleQueue,
) -> Result<Puzzle, ReadError> {
    let shape = Shape::standard(words.len().isqrt()).or_damaged(place(0))?;
    let notation = Notation::of(words, shape);
    let mut contents = Vec::with_capacity(words.len());
    for (cell, word) in shape.coords().zip(words) {
        contents.push(notation.content(word).ok_or_else(|| {
            let (word, size) = (excerpt(word, 20), shape.size());
            place(cell.row())
                .damaged(format_args!("\"{word}\" in {cell} is not a value of a {size}x{size} board"))
        })?);
    }
    let words_differ = || words.iter().any(|word| !word.eq_ignore_ascii_case(words[0]));
    let has_diagonals = marks_diagonals(words, shape);
    if contents.iter().all(|&content| content == Content::Empty) && words_differ() && !has_diagonals {
        let cause = "two kinds of blank and no digit make a clue mask (a template), not a puzzle";
        return Err(place(0).damaged(cause));
    }
    if notation.alphabet == Alphabet::FromZero {
        queue.remark(place(0).line, "0 is read as a value, not as an empty cell");
    }
    if contents.iter().any(|content| matches!(content, Content::Notes(_))) {
        let choice = "cells with several digits are read as candidates, and cells with one as givens";
        queue.remark(place(0).line, choice);
    }
    let mut puzzle = content::to_puzzle(shape, &contents).or_damaged(place(0))?;
    if has_diagonals {
        queue.remark(place(0).line, "_ marks both diagonals, so they are a rule; --diagonal says otherwise");
        puzzle = puzzle.with_diagonal(DiagonalRule::Both);
    }
    Ok(puzzle.with_alphabet(notation.alphabet))
}

/// How a board's words are to be understood. It is chosen from the whole board.
struct Notation {
    shape: Shape,
    alphabet: Alphabet,
    /// Whether `12` is twelve, not the candidates 1 and 2.
    decimal: bool,
    x_is_value: bool,
    /// Whether the cells show their candidates, so that a letter or a minus before some is mark-up.
    has_pencil_marks: bool,
}

impl Notation {
    fn of(words: &[&str], shape: Shape) -> Notation {
        let size = shape.size();
        let values = || words.iter().filter(|word| !is_blank_word(word));
        let is_symbols = |word: &&&str| word.len() == 1 || whole_number(word).is_none();
        let symbols = values().filter(is_symbols).flat_map(|word| word.chars());
        let mut letters = symbols.filter(char::is_ascii_alphabetic);
        let has_letters = letters.clone().next().is_some();
        let has_numerals = values().any(|word| word.contains(|c| matches!(c, '1'..='9')));
        let fits_digits = letters.all(|c| Alphabet::Digits.digit_on(shape, c).is_some());
        let alphabet = if has_letters && !has_numerals && !fits_digits {
            Alphabet::Letters
        } else if size > 9 && has_letters && zero_is_value(words, shape) {
            Alphabet::FromZero
        } else {
            Alphabet::Digits
        };
        let is_x = |word: &&str| word.eq_ignore_ascii_case("x");
        let other_blanks = words.iter().any(|word| !is_x(word) && is_blank_or_zero(word));
        let x_repeats = words.chunks(size).any(|row| row.iter().copied().filter(is_x).count() > 1);
        let x_is_value = alphabet.digit_on(shape, 'x').is_some() && (other_blanks || !x_repeats);
        // Where letters stand for the large values, `12` is a group unless `10` or `11` shows otherwise.
        let is_number = |word: &&str| {
            word.len() == 2 && whole_number(word).is_some() && word.as_bytes()[0] >= word.as_bytes()[1]
        };
        // No value has three digits.
        let is_group = |word: &&str| word.len() > 1 && whole_number(word).is_none_or(|number| number > 99);
        let lettered_groups = has_letters && (values().any(is_group) || !values().any(is_number));
        let has_pencil_marks =
            size <= 9 && values().filter(|word| word.len() > 1).count() > size && !other_blanks;
        Notation { shape, alphabet, decimal: size > 9 && !lettered_groups, x_is_value, has_pencil_marks }
    }

    fn content(&self, word: &str) -> Option<Content> {
        let digit = |symbol: char| self.alphabet.digit_on(self.shape, symbol);
        if is_blank_word(word) && !(self.x_is_value && word.eq_ignore_ascii_case("x")) {
            return Some(Content::Empty);
        }
        if let Some(digit) = word.chars().next().filter(|_| word.len() == 1).and_then(digit) {
            return Some(Content::Given(digit));
        }
        match whole_number(word) {
            Some(0) => return Some(Content::Empty),
            Some(number) if self.decimal || number < 10 || word.contains(['.', ',', '+']) => {
                return self.shape.digit(number.try_into().ok()?).map(Content::Given);
            }
            _ if self.decimal => {
                return self.shape.digit(word.strip_prefix(['u', 'U'])?.parse().ok()?).map(Content::Entry);
            }
            _ => {}
        }
        if let (Some(entry), 2) = (word.strip_prefix(['u', 'U']), word.len()) {
            return digit(entry.chars().next()?).map(Content::Entry);
        }
        let word =
            if self.has_pencil_marks { without_set_letter(word).trim_start_matches('-') } else { word };
        let digits: DigitSet = without_markup(word).map(digit).collect::<Option<_>>()?;
        // A minus in front is a negative number, and a repeat is a slip of the finger.
        let sound =
            !digits.is_empty() && digits.len() == without_markup(word).count() && !word.starts_with('-');
        sound.then(|| Content::from_candidates(digits))
    }
}

/// `0` is a value when the highest symbol of the usual alphabet is absent, it repeats in no
/// house, and either something else marks the blanks or every row has one.
fn zero_is_value(words: &[&str], shape: Shape) -> bool {
    let highest = Digit::from_index(shape.size() - 1).to_string();
    let zeros: Vec<u8> = words.iter().map(|&word| u8::from(word == "0")).collect();
    zeros.contains(&1)
        && !words.iter().any(|word| word.eq_ignore_ascii_case(&highest))
        && (words.iter().any(|word| is_blank_word(word))
            || zeros.chunks(shape.size()).all(|row| row.contains(&1)))
        && Board::from_checked(shape, zeros.into()).conflicts().is_empty()
}

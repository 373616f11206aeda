//! Links from puzzle sites, and the payloads that they carry. Nothing is ever fetched.

mod coach;
mod exchange;
mod extras;
pub mod fpuzzles;
mod json;
mod outside;
mod picture;
mod sudokupad;
mod sudokupad_drawings;
mod wiki;

use percent_encoding::percent_decode_str;

use crate::core::{Board, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::is_blank_mark;
use crate::format::{Puzzle, ReadError, ReadErrorKind};

type Decode = fn(&str, Place) -> Result<Puzzle, ReadError>;

/// What stands just before each site's payload, anywhere in a line.
const MARKERS: [(&str, Decode); 8] = [
    ("SCv7_32_", coach::read),
    ("?load=", fpuzzles::read),
    ("&load=", fpuzzles::read),
    ("fpuzzles", fpuzzles::read),
    ("?bd=", wiki::read),
    ("&bd=", wiki::read),
    ("?s=", exchange::read),
    ("&s=", exchange::read),
];

/// Markers that are common in other text. They count only at the start of a line, or of the name
/// that an address gives its puzzle.
const PREFIXES: [(&str, Decode); 5] = [
    ("fpuz", fpuzzles::read),
    ("scl", sudokupad::read),
    ("ctc", sudokupad::read),
    ("scf", sudokupad::read_compact),
    ("32_", coach::read_game),
];

/// What stands before the name of a puzzle in an address.
const BEFORE_NAME: [&str; 5] = ["sudokupad.app/", ".com/", "/sudoku/", "/play/", "puzzleid="];

/// Hosts whose links may name a puzzle that is stored on their own server.
const SHORT_LINKS: [&str; 8] = [
    "tinyurl.com/",
    "bit.ly/",
    "t.co/",
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "f-puzzles.com/",
    "sudoku.coach/",
    "sudokuexchange.com/",
];

/// A payload shorter than this is an ordinary word or query.
const SHORTEST_PAYLOAD: usize = 14;
/// A damaged payload after a mere prefix is reported from this length, which no name of a puzzle has.
const SURE_PAYLOAD: usize = 60;

/// `has_puzzle` says whether a part of the line holds a whole puzzle as plain text.
pub fn read(place: Place, has_puzzle: fn(&str) -> bool) -> Option<Result<Puzzle, ReadError>> {
    let text = place.text.trim().trim_matches(['"', '<', '>']);
    let is_foreign = text.contains("://")
        && !SHORT_LINKS.iter().chain(&["sudokuwiki.org/"]).any(|host| text.contains(host));
    // After a whole puzzle, an address only says where it came from.
    let is_remark =
        |before: &str| before.rsplit_once(char::is_whitespace).is_some_and(|(start, _)| has_puzzle(start));
    let after =
        |marker: &str| text.split_once(marker).filter(|(before, _)| !is_remark(before)).map(|(_, rest)| rest);
    let marked = MARKERS.iter().filter_map(|&(marker, decode)| Some((after(marker)?, decode, !is_foreign)));
    let names: Vec<&str> = BEFORE_NAME.iter().filter_map(|marker| after(marker)).chain([text]).collect();
    let prefixed = PREFIXES.iter().flat_map(|&(prefix, decode)| {
        names.iter().filter_map(move |name| Some((name.strip_prefix(prefix)?, decode, false)))
    });
    for (rest, decode, is_sure) in marked.chain(prefixed) {
        let payload = payload(rest);
        if payload.len() < SHORTEST_PAYLOAD {
            continue;
        }
        // Another site's search words, or a name that starts like a prefix, seldom unpack, and then to
        // nonsense.
        let result = decode(&payload, place);
        let is_meant = match &result {
            Ok(puzzle) => puzzle.givens().conflicts().is_empty(),
            Err(error) => error.kind() == ReadErrorKind::UnsupportedRule,
        };
        let is_code = payload.len() >= SURE_PAYLOAD && payload.contains(|c: char| c.is_ascii_digit());
        if is_sure
            || is_meant
            || is_code && (!is_foreign || payload.starts_with("N4Ig") || has_puzzle(&payload))
        {
            return Some(result);
        }
    }
    if text.starts_with("N4Ig") {
        return Some(fpuzzles::read(&payload(text), place));
    }
    if (text.starts_with("S9B") || text.starts_with("X9B")) && text.len() > wiki::SHORTEST_BARE {
        return Some(wiki::read(text, place));
    }
    if after("SCv").is_some_and(|rest| matches!(rest.as_bytes(), [b'0'..=b'9', b'_', ..])) {
        let cause = "only sudoku.coach's SCv7_32 codes can be read; open this one there and copy it again";
        return Some(Err(place.damaged(cause)));
    }
    let prefixes = ["https://", "http://", "www.", "app.", "beta."];
    let address = prefixes.into_iter().fold(text, str::trim_start_matches);
    let path = SHORT_LINKS.iter().find_map(|host| address.strip_prefix(host))?;
    (!path.is_empty() && !path.contains(' ') && !has_puzzle(path)).then(|| {
        Err(place.damaged("this is a short link, which holds no puzzle; open it in a browser and copy the full link or the grid"))
    })
}

/// The payload at the start of a text, without its percent escapes. No payload holds a space, so one
/// stands for the `+` of base64.
fn payload(text: &str) -> String {
    // Packed JSON knows its own end, so the words after it can be taken along.
    let is_end = |c: char| c.is_whitespace() && (c != ' ' || !text.starts_with("N4Ig"));
    let escaped = text.split(|c: char| is_end(c) || "?&#\")<>]".contains(c)).next().unwrap_or_default();
    percent_decode_str(escaped).decode_utf8_lossy().replace(' ', "+")
}

/// A payload of 81 cells, with any of the usual blanks.
fn plain_cells(payload: &str, place: Place) -> Result<Board, ReadError> {
    Board::from_line(Shape::CLASSIC, &payload.replace(is_blank_mark, ".")).or_damaged(place)
}

//! Simon Tatham's Solo: a game ID such as `3x3:d9a8…`, and a saved game.

use crate::core::{Board, DiagonalRule, DigitSet, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::{Puzzle, ReadError, variants};

/// How every saved game of that collection starts.
pub const SAVE_HEADER: &str = "SAVEFILE:41:";

pub fn read(place: Place) -> Option<Result<Puzzle, ReadError>> {
    let text = place.text.trim().trim_matches('"');
    let id =
        text.split_once("solo.html#").map_or(text, |(_, id)| id).to_ascii_lowercase().replace("%3a", ":");
    let (parameters, description) = id.split_once([':', '#'])?;
    let (rows, rest) = number(parameters)?;
    // One number stands for square boxes.
    let stated_cols = rest.strip_prefix('x').and_then(number);
    let (cols, flags) = stated_cols.unwrap_or((rows, rest));
    let is_description =
        !description.is_empty() && description.chars().all(|c| c.is_ascii_alphanumeric() || "_,".contains(c));
    if !is_description || !flags.chars().all(|c| c.is_ascii_alphanumeric()) {
        return None;
    }
    // The letter after a `d` is the difficulty, whatever else it may stand for.
    let has_flag = |flag: char| flags.match_indices(flag).any(|(at, _)| !flags[..at].ends_with('d'));
    let rule = if has_flag('x') { DiagonalRule::Both } else { DiagonalRule::Off };
    let puzzle = if has_flag('k') {
        Err(place.unsupported(variants::KILLER))
    } else if has_flag('j') {
        Err(place.unsupported(variants::JIGSAW))
    } else if id.contains('#') {
        Err(place.damaged("this is a Solo random seed, which holds no puzzle; copy the game ID"))
    } else {
        board(rows, cols, description, place).map(|board| board.with_diagonal(rule).into())
    };
    // A lone number before a colon is more often a time of day, or the number of a line.
    let is_sure = stated_cols.is_some() || flags.starts_with(['j', 'k', 'x']);
    (is_sure || puzzle.is_ok()).then_some(puzzle)
}

/// Reads a saved game, in which each line is `KEY:length:value`.
pub fn read_save(file: Place) -> Result<Puzzle, ReadError> {
    let records = || {
        file.text.lines().zip(file.line..).filter_map(|(text, line)| {
            let (key, rest) = text.split_once(':')?;
            Some((key.trim(), Place { line, text: rest.split_once(':')?.1.trim() }))
        })
    };
    let value = |name: &str| records().find(|&(key, _)| key == name).map(|(_, value)| value);
    let start = file.nth_line(0);
    let id = match (value("GAME"), value("CPARAMS"), value("DESC")) {
        (Some(Place { text: "Solo", .. }), Some(parameters), Some(givens)) => {
            format!("{}:{}", parameters.text, givens.text)
        }
        _ => String::new(),
    };
    let first = read(Place { text: &id, ..start })
        .unwrap_or_else(|| Err(start.damaged("this saved game holds no puzzle of Solo")))?;
    // The moves after the present state have been undone.
    let state: usize = value("STATEPOS").and_then(|state| state.text.parse().ok()).unwrap_or(1);
    let moves = records().filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let mut puzzle = first.clone();
    for (key, place) in moves.take(state.saturating_sub(1)) {
        if key == "RESTART" {
            puzzle = first.clone();
        } else {
            make_move(&mut puzzle, place.text)
                .ok_or_else(|| place.damaged("this is no move on the board"))?;
        }
    }
    Ok(puzzle)
}

/// `Rx,y,n` enters or clears a cell, `Px,y,n` switches a note, `M` notes every digit, and `S…` solves.
fn make_move(puzzle: &mut Puzzle, text: &str) -> Option<()> {
    let shape = puzzle.givens().shape();
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers: Vec<u8> = numbers.split_terminator(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("P", &[col, row, value @ 1..=u8::MAX]) => {
            let (cell, digit) = (shape.coord(row.into(), col.into()).ok()?, shape.digit(value)?);
            let notes = puzzle.notes(cell).bits() ^ DigitSet::from(digit).bits();
            puzzle.note(cell, DigitSet::from_bits(notes)).ok()
        }
        ("P" | "R", &[col, row, value]) => {
            let cell = shape.coord(row.into(), col.into()).ok()?;
            puzzle.enter(cell, shape.digit(value)).and_then(|()| puzzle.note(cell, DigitSet::EMPTY)).ok()
        }
        ("M", []) => {
            let position = puzzle.position().clone();
            let mut empty = shape.coords().filter(|&cell| position.get(cell).is_none());
            empty.try_for_each(|cell| puzzle.note(cell, shape.digits())).ok()
        }
        ("S", values) => {
            let solution = Board::from_values(shape, values).ok()?;
            solution.filled().try_for_each(|(cell, digit)| puzzle.enter(cell, Some(digit))).ok()
        }
        _ => None,
    }
}

/// The number at the start of a text, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}

fn board(rows: usize, cols: usize, mut description: &str, place: Place) -> Result<Board, ReadError> {
    let shape = Shape::boxed(rows, cols).or_damaged(place)?;
    let mut values = Vec::new();
    while let Some(first) = description.bytes().next() {
        if let Some((value, rest)) = number(description) {
            values.push(u8::try_from(value).unwrap_or(u8::MAX));
            description = rest;
            continue;
        }
        match first {
            b'a'..=b'z' => values.resize(values.len() + usize::from(first - b'a') + 1, 0),
            b'_' => {}
            _ => {
                return Err(place
                    .damaged("this Solo ID has a second part, which only jigsaw and killer puzzles have"));
            }
        }
        description = &description[1..];
    }
    place.expect_cells(values.len(), shape.cell_count())?;
    Board::from_values(shape, &values).or_damaged(place)
}

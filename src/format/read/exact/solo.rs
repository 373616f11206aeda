//! Simon Tatham's Solo: a game ID such as `3x3:d9a8…`, and a saved game.

use crate::core::{Board, DiagonalRule, DigitSet, Rule, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::cages;
use crate::format::{Puzzle, ReadError};

/// How every saved game of that collection starts.
pub const SAVE_HEADER: &str = "SAVEFILE:41:";

pub fn read(place: Place) -> Option<Result<Puzzle, ReadError>> {
    let text = place.text.trim().trim_matches('"');
    let id = text
        .split_once("solo.html#")
        .map_or(text, |(_, id)| id)
        .to_ascii_lowercase()
        .replace("%3a", ":")
        .replace("%2c", ",");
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
    let puzzle = if id.contains('#') {
        Err(place.damaged("this is a Solo random seed, which holds no puzzle; copy the game ID"))
    } else {
        let shape = match has_flag('j') {
            true => Shape::latin(if stated_cols.is_some() { rows.saturating_mul(cols) } else { rows }),
            false => Shape::boxed(rows, cols),
        };
        let board = shape
            .or_damaged(place)
            .and_then(|it| board(it, has_flag('j'), has_flag('k'), description, place));
        board.map(|board| board.with_diagonal(rule).into())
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
    let numbers =
        numbers.split_terminator(',').map(|it| it.parse::<u8>().ok()).collect::<Option<Vec<_>>>()?;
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

/// The givens, then a jigsaw's walls, then a killer's walls and totals.
fn board(
    shape: Shape,
    is_jigsaw: bool,
    is_killer: bool,
    description: &str,
    place: Place,
) -> Result<Board, ReadError> {
    let mut parts = description.split(',');
    let mut next =
        |part: &str| parts.next().ok_or_else(|| place.damaged(format_args!("this Solo ID lacks its {part}")));
    let values = numbers(next("givens")?, shape, place)?;
    let values: Vec<u8> = values.into_iter().map(|value| u8::try_from(value).unwrap_or(u8::MAX)).collect();
    let board = Board::from_values(shape, &values).or_damaged(place)?;
    let mut rules = Vec::new();
    if is_jigsaw {
        let regions = groups(next("jigsaw regions")?, shape, "jigsaw regions", place)?;
        rules.push(Rule::of_regions(&regions).or_damaged(place)?);
    }
    if is_killer {
        let labels = groups(next("killer cages")?, shape, "killer cages", place)?;
        let totals = numbers(next("killer cages' totals")?, shape, place)?;
        rules.extend(cages::with_totals_in_cells(shape, labels, &totals).or_damaged(place)?);
    }
    if parts.next().is_some() {
        return Err(place.damaged("this Solo ID has more parts than the j and k before its colon call for"));
    }
    board.with_extra_rules(rules).or_damaged(place)
}

/// A number for each cell. `a` to `z` are runs of blanks, and `_` only parts two numbers.
fn numbers(mut text: &str, shape: Shape, place: Place) -> Result<Vec<u32>, ReadError> {
    let mut values = Vec::new();
    while let Some(first) = text.bytes().next() {
        if let Some((value, rest)) = number(text) {
            values.push(u32::try_from(value).unwrap_or(u32::MAX));
            text = rest;
            continue;
        }
        if first.is_ascii_lowercase() {
            values.resize(values.len() + usize::from(first - b'a') + 1, 0);
        }
        text = &text[1..];
    }
    place.expect_cells(values.len(), shape.cell_count())?;
    Ok(values)
}

/// A label for each cell, from the walls between them. `_` is a wall, and `a` to `y` are 1 to 25 gaps and
/// then a wall. One more wall ends the text.
fn groups(text: &str, shape: Shape, part: &str, place: Place) -> Result<Vec<Option<usize>>, ReadError> {
    let edges = cages::neighbours(shape.size()).count();
    // `z` is gaps alone: 25 to Solo's writer, and 26 to its reader. Only one count fits the board.
    let is_gap = [25, 26].into_iter().find_map(|longest_run| {
        let mut is_gap = Vec::new();
        for symbol in text.bytes() {
            let gaps = match symbol {
                b'_' => 0,
                b'a'..=b'y' => symbol - b'a' + 1,
                b'z' => longest_run,
                _ => return None,
            };
            is_gap.resize(is_gap.len() + usize::from(gaps), true);
            is_gap.extend((symbol != b'z').then_some(false));
        }
        (is_gap.len() == edges + 1).then_some(is_gap)
    });
    let is_gap =
        is_gap.ok_or_else(|| place.damaged(format_args!("the walls of the {part} do not fit the board")))?;
    Ok(cages::join(
        shape,
        cages::neighbours(shape.size()).zip(is_gap).filter(|&(_, it)| it).map(|(pair, _)| pair),
    ))
}

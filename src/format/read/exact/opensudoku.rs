//! OpenSudoku's XML: one `<game data="…">` a puzzle.

use roxmltree::{Document, ParsingOptions};

use crate::core::{Board, DigitSet, Shape};
use crate::format::error::{OrDamaged, Place};
use crate::format::read::content::{self, Content};
use crate::format::read::queue::PuzzleQueue;
use crate::format::{Alphabet, Puzzle, ReadError, limits};

/// Whether an XML file is one of these. Other programs use the same `<game data="…">`.
pub fn is_in(xml: &str) -> bool {
    let has_data = |rest: &str| rest.split('>').next().is_some_and(|tag| tag.contains("data="));
    xml.contains("<opensudoku") || xml.split("<game").skip(1).any(has_data)
}

pub fn read(file: Place, queue: &mut PuzzleQueue) -> Result<(), ReadError> {
    if nests_too_deep(file.text) {
        let cause = format!("elements nest deeper than the limit of {}", limits::DEPTH);
        return Err(file.nth_line(0).unreadable(cause));
    }
    // An entity can expand to far more than the file holds. A DOCTYPE without one is harmless.
    let options = ParsingOptions { allow_dtd: !file.text.contains("<!ENTITY"), ..ParsingOptions::default() };
    let document = Document::parse_with_options(file.text, options)
        .map_err(|error| file.nth_line((error.pos().row as usize).saturating_sub(1)).unreadable(error))?;
    let child = |name: &str| document.root_element().children().find(|node| node.has_tag_name(name))?.text();
    let (collection, author) = (child("name"), child("author").unwrap_or_default());
    let (mut line, mut counted_to) = (file.line, 0);
    for (index, game) in document.descendants().filter(|node| node.has_tag_name("game")).enumerate() {
        line += file.text[counted_to..game.range().start].matches('\n').count();
        counted_to = game.range().start;
        let place = Place { line, text: &file.text[game.range()] };
        let name = game.parent().and_then(|folder| folder.attribute("name")).or(collection);
        let title = name.map(|name| format!("{name} {}", index + 1)).unwrap_or_default();
        let puzzle = puzzle(game.attribute("data").unwrap_or_default(), place);
        queue.push_exact(place, puzzle.map(|puzzle| puzzle.with_title(&title).with_author(author)));
    }
    Ok(())
}

/// The parser recurses, so depth is bounded before it runs.
fn nests_too_deep(xml: &str) -> bool {
    let mut depth = 0_usize;
    xml.split('<').skip(1).any(|tag| {
        let tag = tag.split('>').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.ends_with('/') {
            depth += 1;
        }
        depth > limits::DEPTH
    })
}

fn puzzle(data: &str, place: Place) -> Result<Puzzle, ReadError> {
    let shape = Shape::CLASSIC;
    let Some(saved) = data.trim_start().strip_prefix("version:") else {
        return Board::from_line(shape, data).map(Puzzle::new).or_damaged(place);
    };
    let (version, cells) = saved.trim().split_once(char::is_whitespace).unwrap_or((saved, ""));
    // Each cell is its value, its marks, and last whether it may be edited. Version 4 added a second
    // set of marks, and version 5 a colour.
    let (per_cell, sets_of_marks) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            return Err(place
                .damaged("Ninefold reads versions 1 to 5 of OpenSudoku's cells, and this is none of them"));
        }
    };
    // Version 2 wrote two bars after a cell's marks, so an empty field is no field.
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    place.expect_cells(fields.len() / per_cell, shape.cell_count())?;
    let marks = |field: &&str| match version {
        "1" => Some(field.chars().filter_map(|symbol| Alphabet::Digits.digit_on(shape, symbol)).collect()),
        _ if *field == "-" => Some(DigitSet::EMPTY),
        _ => field.parse().ok().map(DigitSet::from_bits),
    };
    let content = |cell: &[&str]| match (cell[0].parse().ok()?, cell[per_cell - 1]) {
        (0, "0" | "1") => {
            let mut sets = cell[1..=sets_of_marks].iter().map(marks);
            sets.try_fold(DigitSet::EMPTY, |all, set| Some(all | set?)).map(Content::Notes)
        }
        (value, "0") => shape.digit(value).map(Content::Given),
        (value, "1") => shape.digit(value).map(Content::Entry),
        _ => None,
    };
    let contents = shape.coords().zip(fields.chunks_exact(per_cell)).map(|(at, cell)| {
        content(cell)
            .ok_or_else(|| place.damaged(format_args!("the data of {at} is no cell of version {version}")))
    });
    content::to_puzzle(shape, &contents.collect::<Result<Vec<_>, _>>()?).or_damaged(place)
}

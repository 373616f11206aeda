//! OpenSudoku's XML: one `<game data="…">` a puzzle.

use roxmltree::Document;

use super::cells::{self, Mark};
use super::found::Found;
use crate::core::{Board, Shape};
use crate::format::error::Place;
use crate::format::{Alphabet, Puzzle, ReadError, limits};

pub(super) fn read(file: Place, found: &mut Found) -> Result<(), ReadError> {
    let line_at = |index: usize| Place {
        line: file.line + index,
        text: file.text.lines().nth(index).unwrap_or_default(),
    };
    if nests_too_deep(file.text) {
        return Err(
            line_at(0).unreadable(format_args!("elements nest deeper than the limit of {}", limits::DEPTH))
        );
    }
    if file.text.matches('<').count() > limits::VALUES {
        let cause = format!("the file has more than the limit of {} tags", limits::VALUES);
        return Err(line_at(0).unreadable(cause));
    }
    let document = Document::parse(file.text)
        .map_err(|error| line_at((error.pos().row as usize).saturating_sub(1)).unreadable(error))?;
    let child = |name: &str| document.root_element().children().find(|node| node.has_tag_name(name))?.text();
    let (collection, author) = (child("name"), child("author").unwrap_or_default());
    let (mut line, mut counted_to) = (file.line, 0);
    for (index, game) in document.descendants().filter(|node| node.has_tag_name("game")).enumerate() {
        line += file.text[counted_to..game.range().start].matches('\n').count();
        counted_to = game.range().start;
        let place = Place { line, text: &file.text[game.range()] };
        let name = game.parent().and_then(|folder| folder.attribute("name")).or(collection);
        let title = name.map(|name| format!("{name} {}", index + 1)).unwrap_or_default();
        match puzzle(game.attribute("data").unwrap_or_default(), place) {
            Ok(puzzle) => found.push_exact(place, puzzle.with_title(&title).with_author(author)),
            Err(error) => found.fail(error),
        }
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
    let Some(saved) = data.strip_prefix("version: 1") else {
        return Board::from_line(shape, data).map(Puzzle::new).map_err(|error| place.damaged(error));
    };
    // A game in progress has `value|notes|editable|` for each cell.
    let fields: Vec<&str> = saved.trim().split('|').collect();
    let digits = |field: &str| {
        field.chars().filter_map(|c| Alphabet::Digits.digit_on(shape, c)).collect::<crate::core::DigitSet>()
    };
    let mark = |cell: &[&str]| match digits(cell[0]).single() {
        Some(digit) if cell[2] == "0" => Mark::Given(digit),
        Some(digit) => Mark::Entry(digit),
        None => Mark::Notes(digits(cell[1])),
    };
    cells::assemble(shape, &fields.chunks_exact(3).map(mark).collect::<Vec<_>>())
        .map_err(|error| place.damaged(error))
}

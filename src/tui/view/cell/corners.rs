//! Corner marks. They are small and raised, and start at a cell's top left, in the room that notes leave.

use ratatui::layout::Position as Point;

use super::fit::{Characters, raised, write};
use super::tile::Tile;
use crate::config::{DigitSize, Role};
use crate::tui::geometry::{Metrics, Scale};
use crate::tui::styles::Layers;

/// Stands before marks that cannot be raised.
const TICK: char = '\'';

/// Whether a cell is sure to show all of its corner marks. `notes` is how many characters those take.
pub(in crate::tui::view) fn corners_fit(
    metrics: Metrics,
    size: DigitSize,
    notes: usize,
    corners: usize,
) -> bool {
    let (width, height) = (usize::from(metrics.cell().width), usize::from(metrics.cell().height));
    let room = match metrics.scale {
        Scale::Compact => 0,
        Scale::Normal => width,
        // A figure may take both sides.
        Scale::Row => width.saturating_sub(notes + 2),
        Scale::Notes => (width - 1).min((2 * width - 2).saturating_sub(notes)),
        Scale::Keypad => height,
    };
    // Marks that are not raised have a tick before them, and a space between them and any notes.
    let is_raised = size == DigitSize::Large && metrics.across.count <= 9;
    corners == 0 || corners + if is_raised { 0 } else { 2 } <= room
}

pub(super) fn characters(marks: &[(char, Layers)], size: DigitSize) -> Characters {
    let raise = |&(symbol, layers): &(char, Layers)| Some((raised(symbol)?, layers));
    match marks.iter().map(raise).collect::<Option<Characters>>() {
        Some(raised) if size == DigitSize::Large || marks.is_empty() => raised,
        _ => [&[(TICK, Role::Corner.into())], marks].concat(),
    }
}

/// As many as there are places for. If that is not all, a plus takes the last, as it does for notes.
fn cut(characters: &[(char, Layers)], places: usize) -> Characters {
    let mut shown = characters[..characters.len().min(places)].to_vec();
    if let Some(last) = shown.last_mut().filter(|_| characters.len() > places) {
        *last = (if characters[0].0 == TICK && places > 1 { '+' } else { '⁺' }, Role::Corner.into());
    }
    shown
}

/// For a cell of one row, where they take the dot's place, and its underline if it has notes too.
pub(super) fn fill_row(characters: &[(char, Layers)], noted: Option<Role>, tile: &mut Tile) {
    let mut shown = cut(characters, tile.size.width.into());
    shown.iter_mut().for_each(|(_, layers)| *layers = layers.with(noted));
    write(&shown, Point::new((tile.size.width - shown.len() as u16).div_ceil(2), 0), tile);
}

/// Along the top row, or else down the sides, which notes in fixed places leave clear.
/// `first_column` is the first that the frame does not need.
pub(super) fn add(characters: &[(char, Layers)], first_column: u16, tile: &mut Tile) {
    let (width, height) = (tile.size.width, tile.size.height);
    let is_raised = characters.first().is_none_or(|&(symbol, _)| symbol != TICK);
    let is_free = |at: &Point| !tile.is_taken(*at);
    let is_apart = |at: &Point| is_free(at) && (is_raised || is_free(&Point::new(at.x + 1, 0)));
    let along_top = |first: u16| (first..width).map(|x| Point::new(x, 0)).take_while(is_apart).collect();
    let mut ways: Vec<Vec<Point>> = vec![along_top(1), along_top(first_column)];
    if height > 2 {
        let is_clear = |&x: &u16| (0..height).all(|y| is_free(&Point::new(x, y)));
        let sides = [first_column, width - 1].into_iter().filter(is_clear);
        let sides = sides.flat_map(|x| (0..height).map(move |y| Point::new(x, y))).collect();
        // With three rows the top one is the notes', and the marks must not move as those come and go.
        ways.insert(if height == 3 && is_raised { 0 } else { ways.len() }, sides);
    }
    let roomiest = ways.iter().max_by_key(|way| way.len());
    let places =
        ways.iter().find(|way| way.len() >= characters.len()).or(roomiest).map_or(&[][..], Vec::as_slice);
    for (&at, (symbol, layers)) in places.iter().zip(cut(characters, places.len())) {
        tile.set(at, symbol, layers);
    }
}

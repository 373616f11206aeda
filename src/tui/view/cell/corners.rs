//! Corner marks. They are small and raised, and start at a cell's top left, in the room that notes leave.

use ratatui::layout::Position as Point;

use super::fit::{Characters, raised, write};
use super::tile::Tile;
use crate::config::{DigitSize, Role};
use crate::tui::geometry::{Metrics, Scale};
use crate::tui::styles::Layers;

/// Stands before marks that cannot be raised, and in place of those that have no room.
const TICK: char = '\'';

/// Whether a cell is sure to show all of its corner marks.
pub(in crate::tui::view) fn corners_fit(metrics: Metrics, notes: usize, corners: usize) -> bool {
    let cell = metrics.cell();
    let room = match metrics.scale {
        Scale::Compact => 0,
        Scale::Normal => usize::from(cell.width),
        Scale::Notes => usize::from(cell.width).min(metrics.most_notes().saturating_sub(notes)),
        Scale::Keypad => 2 * usize::from(cell.height),
    };
    // One place may go to the tick.
    corners == 0 || corners < room
}

pub(super) fn characters(marks: &[(char, Layers)], size: DigitSize) -> Characters {
    let raise = |&(symbol, layers): &(char, Layers)| Some((raised(symbol)?, layers));
    match marks.iter().map(raise).collect::<Option<Characters>>() {
        Some(raised) if size == DigitSize::Large || marks.is_empty() => raised,
        _ => [&[(TICK, Role::Corner.into())], marks].concat(),
    }
}

/// As many as there are places for. If that is not all, a tick takes the last.
fn cut(characters: &[(char, Layers)], places: usize) -> Characters {
    let mut shown = characters[..characters.len().min(places)].to_vec();
    if let Some(last) = shown.last_mut().filter(|_| characters.len() > places) {
        *last = (TICK, Role::Corner.into());
    }
    shown
}

/// For a cell of one row, where they take the dot's place, and its underline if it has notes too.
pub(super) fn fill_row(characters: &[(char, Layers)], noted: Option<Role>, tile: &mut Tile) {
    let mut shown = cut(characters, tile.size.width.into());
    shown.iter_mut().for_each(|(_, layers)| *layers = layers.with(noted));
    write(&shown, Point::new((tile.size.width - shown.len() as u16).div_ceil(2), 0), tile);
}

/// Along the top row if there is room, or else down the sides, which notes in fixed places leave clear.
pub(super) fn add(characters: &[(char, Layers)], tile: &mut Tile) {
    let (width, height) = (tile.size.width, tile.size.height);
    let is_free = |at: &Point| !tile.is_taken(*at);
    let along_top = |first: u16| (first..width).map(|x| Point::new(x, 0)).take_while(is_free).collect();
    let mut ways: Vec<Vec<Point>> = vec![along_top(1), along_top(0)];
    if height > 2 {
        // Beside a note of the top row, a mark would read as the note's own raised number.
        ways.retain(|way| way.len() > characters.len());
        let sides = [0, width - 1].into_iter().flat_map(|x| (0..height).map(move |y| Point::new(x, y)));
        ways.push(sides.filter(is_free).collect());
    }
    let roomiest = ways.iter().max_by_key(|way| way.len());
    let places =
        ways.iter().find(|way| way.len() >= characters.len()).or(roomiest).map_or(&[][..], Vec::as_slice);
    for (&at, (symbol, layers)) in places.iter().zip(cut(characters, places.len())) {
        tile.set(at, symbol, layers);
    }
}

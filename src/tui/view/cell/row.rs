//! Notes in a cell of one row, as a variant's board has in a short window.

use ratatui::layout::Position as Point;

use super::content::Note;
use super::corners;
use super::fit::{Characters, pack, write};
use super::tile::Tile;
use crate::config::Role;
use crate::tui::styles::Layers;

/// A shorter run is no shorter for being written with a dash.
const SHORTEST_RUN: usize = 4;

/// Corner marks come first. `dot` is the style of an empty cell's dot.
pub(super) fn fill(notes: &[Note], corners: &[(char, Layers)], dot: Layers, tile: &mut Tile) {
    let mut characters = corners.to_vec();
    match (corners.last(), notes) {
        // Alone in the middle, it would pass for the cell's digit.
        (None, [_]) => characters.push(('.', dot)),
        (Some((last, _)), [_, ..]) if last.is_ascii() => characters.push((' ', Layers::NONE)),
        _ => {}
    }
    notes.iter().for_each(|note| note.add_to(&mut characters));
    if write_centred(&characters, tile) {
        return;
    }
    match corners {
        [] => abridge(notes, tile),
        _ => corners::fill_row(corners, (!notes.is_empty()).then_some(Role::Noted), tile),
    }
}

/// For more notes than a cell has room for: runs such as `1-6` if that shows them all, or else the first few.
pub(super) fn abridge(notes: &[Note], tile: &mut Tile) {
    let needs_own_place = |note: &Note| note.importance > 0 || note.is_coloured;
    let mut characters = Characters::new();
    for run in notes.chunk_by(|note, next| note.digit.get() + 1 == next.digit.get()) {
        match run {
            [first, between @ .., last]
                if run.len() >= SHORTEST_RUN && !between.iter().any(needs_own_place) =>
            {
                // The dash is lit for a focused digit that it hides.
                let ink = between.iter().find(|note| note.mark.is_some()).unwrap_or(&between[0]).ink;
                first.add_to(&mut characters);
                characters.push(('-', ink));
                last.add_to(&mut characters);
            }
            _ => run.iter().for_each(|note| note.add_to(&mut characters)),
        }
    }
    if !write_centred(&characters, tile) {
        pack(notes, tile);
    }
}

/// On the bottom row. False if they do not fit.
fn write_centred(characters: &[(char, Layers)], tile: &mut Tile) -> bool {
    let spare = usize::from(tile.size.width).checked_sub(characters.len());
    spare
        .inspect(|&spare| write(characters, Point::new(spare.div_ceil(2) as u16, tile.size.height - 1), tile))
        .is_some()
}

//! Notes in a cell of one row, as a variant's board has in a short window.

use ratatui::layout::Position as Point;

use super::content::Note;
use super::corners;
use super::fit::{pack, write};
use super::tile::Tile;
use crate::config::Role;
use crate::tui::styles::Layers;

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

/// For more notes than a cell has room for: `2-8` if they are one run, or else the first few.
/// Several runs, as in `14-79`, would be misread.
pub(super) fn abridge(notes: &[Note], tile: &mut Tile) {
    let is_one_run = notes.windows(2).all(|pair| pair[0].digit.get() + 1 == pair[1].digit.get());
    if let [first, between @ .., last] = notes
        && is_one_run
        && between.iter().all(|note| note.importance == 0 && !note.is_coloured)
        // The dash is lit for a focused digit that it hides.
        && let Some(hidden) = between.iter().max_by_key(|note| note.mark.is_some())
        && write_centred(&[first.characters(), vec![('-', hidden.ink)], last.characters()].concat(), tile)
    {
        return;
    }
    if !write_survivors(notes, tile) {
        pack(notes, tile);
    }
}

/// Where a hint strikes out more notes than fit, those that stay say more. A struck `+` stands for the rest.
fn write_survivors(notes: &[Note], tile: &mut Tile) -> bool {
    let (struck, staying): (Vec<Note>, Vec<Note>) =
        notes.iter().partition(|it| it.mark == Some(Role::Removed));
    if struck.len() < usize::from(tile.size.width * tile.size.height) || staying.is_empty() {
        return false;
    }
    let characters =
        staying.iter().flat_map(|note| note.characters()).chain([('+', struck[0].ink.upright())]);
    write_centred(&characters.collect::<Vec<_>>(), tile)
}

/// On the bottom row. False if they do not fit.
fn write_centred(characters: &[(char, Layers)], tile: &mut Tile) -> bool {
    let spare = usize::from(tile.size.width).checked_sub(characters.len());
    spare
        .inspect(|&spare| write(characters, Point::new(spare.div_ceil(2) as u16, tile.size.height - 1), tile))
        .is_some()
}

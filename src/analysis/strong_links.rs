//! The places where a chain can go on: a house with two cells for a digit, and a cell with two digits.

use crate::core::{Coord, Digit, House};
use crate::game::Position;

/// The only two cells of a house where a digit can go, so that one of them holds it.
#[derive(Clone, Copy)]
pub(crate) struct StrongLink {
    pub house: House,
    pub ends: [Coord; 2],
}

impl StrongLink {
    /// Two cells that are linked in a line and in a box come once, with the line.
    pub fn all(position: &Position, digit: Digit) -> Vec<StrongLink> {
        let board = position.board();
        let mut links: Vec<StrongLink> = Vec::new();
        for &house in board.open_layouts(position.rule().ruled_out).houses() {
            let cells = board.house_cells(house).into_iter();
            let places: Vec<Coord> =
                cells.filter(|&cell| position.candidates(cell).contains(digit)).collect();
            if let Ok(ends) = <[Coord; 2]>::try_from(places)
                && !links.iter().any(|link| link.ends == ends)
            {
                links.push(StrongLink { house, ends });
            }
        }
        links
    }

    /// The other end, if `cell` is one.
    pub fn partner_of(self, cell: Coord) -> Option<Coord> {
        self.ends.iter().position(|&end| end == cell).map(|at| self.ends[1 - at])
    }
}

/// The cells that have exactly two candidates.
pub(crate) fn bivalue_cells(position: &Position) -> Vec<Coord> {
    position.shape().coords().filter(|&cell| position.candidates(cell).len() == 2).collect()
}

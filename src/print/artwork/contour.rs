//! The geometry of a set of cells: its pieces, and the line around it.

use std::collections::BTreeSet;

use super::spot;
use crate::core::{Coord, Direction, Point};
use crate::print::drawing::Spot;

const SIDES: [Direction; 4] =
    [Direction::CLOCKWISE[0], Direction::CLOCKWISE[2], Direction::CLOCKWISE[4], Direction::CLOCKWISE[6]];

/// The first cell, in reading order, of each part whose cells share edges.
pub(super) fn first_of_each_piece(cells: &[Coord]) -> Vec<Point> {
    let mut unseen = middles(cells);
    let mut firsts = Vec::new();
    while let Some(first) = unseen.pop_first() {
        firsts.push(first);
        let mut frontier = vec![first];
        while let Some(cell) = frontier.pop() {
            frontier
                .extend(SIDES.map(|side| cell.moved(side, 2)).into_iter().filter(|next| unseen.remove(next)));
        }
    }
    firsts
}

/// The corners of each loop around the cells, `inset` inside their edges.
///
/// It walks with the cells on its right hand, so it goes clockwise round a piece and the other way round a
/// hole, which is what a fill needs.
pub(super) fn loops(cells: &[Coord], inset: f32) -> Vec<Vec<Spot>> {
    let inside = middles(cells);
    // A wall is a cell and the index of a side that has no neighbour.
    let walls = inside.iter().flat_map(|&cell| (0..4).map(move |side| (cell, side)));
    let mut unwalked: BTreeSet<(Point, usize)> =
        walls.filter(|&(cell, side)| !inside.contains(&cell.moved(SIDES[side], 2))).collect();
    let mut loops = Vec::new();
    while let Some(mut wall) = unwalked.first().copied() {
        let mut corners = Vec::new();
        while unwalked.remove(&wall) {
            let (cell, side) = wall;
            let (outwards, forwards) = (SIDES[side], SIDES[(side + 1) % 4]);
            let ahead = cell.moved(forwards, 2);
            let corner =
                |reach: f32| spot(cell) + Spot::from(outwards) * (0.5 - inset) + Spot::from(forwards) * reach;
            wall = if !inside.contains(&ahead) {
                corners.push(corner(0.5 - inset));
                (cell, (side + 1) % 4)
            } else if inside.contains(&ahead.moved(outwards, 2)) {
                corners.push(corner(0.5 + inset));
                (ahead.moved(outwards, 2), (side + 3) % 4)
            } else {
                (ahead, side)
            };
        }
        loops.push(corners);
    }
    loops
}

fn middles(cells: &[Coord]) -> BTreeSet<Point> {
    cells.iter().copied().map(Point::middle_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Twice the area that a loop encloses, by the shoelace formula. It is negative round a hole.
    fn doubled_area(corners: &[Spot]) -> f32 {
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a.x * b.y - b.x * a.y).sum()
    }

    #[test]
    fn loops_enclose_exactly_the_cells_of_every_set_in_a_3x3() {
        for set in 1_usize..512 {
            let cells: Vec<Coord> =
                (0..9).filter(|at| set >> at & 1 == 1).map(|at| Coord::at(at / 3, at % 3)).collect();
            let areas: Vec<f32> = loops(&cells, 0.0).iter().map(|corners| doubled_area(corners)).collect();
            assert_eq!(areas.iter().sum::<f32>(), 2.0 * cells.len() as f32, "{cells:?}");
            let outer_loops = areas.iter().filter(|&&area| area > 0.0).count();
            assert_eq!(outer_loops, first_of_each_piece(&cells).len(), "{cells:?}");
        }
    }
}

//! What techniques look up about a layout. A board that is only solved never builds these.

use std::sync::Arc;

use super::Layout;
use crate::core::cells::{CellSet, Places};
use crate::core::logic::Constraints;
use crate::core::{Coord, House};

/// Where a cell stands in one of its houses.
#[derive(Clone, Copy, Debug)]
pub(in crate::core) struct HouseSlot {
    pub house: usize,
    pub place: usize,
}

/// Two houses with two or more cells in common.
#[derive(Clone, Copy, Debug)]
pub(in crate::core) struct Crossing {
    pub first: usize,
    pub second: usize,
    /// The common cells, as places of each.
    pub in_first: Places,
    pub in_second: Places,
}

/// The orders here are Sudoku Explainer's, on which a rating can depend. Diagonals come last.
#[derive(derive_more::Debug)]
pub(in crate::core) struct HouseTables {
    pub layout: Arc<Layout>,
    /// Boxes, columns, rows.
    pub scan_order: Vec<usize>,
    /// For each cell: its box, row and column.
    pub slots: Vec<Vec<HouseSlot>>,
    /// For each cell: its peers, in the order of the first slot that each shares with it.
    pub peers: Vec<Vec<usize>>,
    /// `peers`, as sets.
    pub peer_sets: Vec<CellSet>,
    /// The cells of each house.
    pub members: Vec<CellSet>,
    /// Box and column, box and row, column and box, row and box.
    pub crossings: Vec<Crossing>,
    /// The most rows, and the most columns, that one box reaches. It is 1 if there are no boxes.
    pub box_reach: [usize; 2],
    /// The extra rules, in the form that techniques read.
    #[debug(skip)]
    pub constraints: Constraints,
}

impl HouseTables {
    pub(super) fn new(layout: Arc<Layout>) -> HouseTables {
        let rank = |house: usize, [row, column]: [u8; 2]| match layout.houses[house] {
            House::Box(_) | House::Region(_) => 0,
            House::Row(_) => row,
            House::Column(_) => column,
            House::Diagonal(_) | House::Extra(_) => 3,
        };
        let mut scan_order: Vec<usize> = (0..layout.houses.len()).collect();
        scan_order.sort_by_key(|&house| rank(house, [1, 2]));
        let mut slots = vec![Vec::new(); layout.shape.cell_count()];
        for &house in &scan_order {
            for (place, cell) in layout.cells(house).enumerate() {
                slots[cell].push(HouseSlot { house, place });
            }
        }
        scan_order.sort_by_key(|&house| rank(house, [2, 1]));

        let members: Vec<CellSet> = (0..layout.houses.len()).map(|it| layout.cells(it).collect()).collect();
        let peers_of = |(cell, slots): (usize, &Vec<HouseSlot>)| {
            let first_shared = |peer| slots.iter().position(|slot| members[slot.house].contains(peer));
            let mut peers: Vec<usize> = layout.peers(cell).collect();
            peers.sort_by_cached_key(|&peer| first_shared(peer).unwrap_or(slots.len()));
            peers
        };
        let peers: Vec<Vec<usize>> = slots.iter().enumerate().map(peers_of).collect();
        let peer_sets = peers.iter().map(|peers| peers.iter().copied().collect()).collect();

        let shared = |house: usize, other: usize| -> Places {
            let inside = layout.cells(house).enumerate().filter(|&(_, cell)| members[other].contains(cell));
            inside.map(|(place, _)| 1 << place).sum()
        };
        let mut crossings = Vec::new();
        for &first in &scan_order {
            for &second in scan_order.iter().filter(|&&second| second != first) {
                let in_first = shared(first, second);
                if in_first.count_ones() > 1 {
                    crossings.push(Crossing { first, second, in_first, in_second: shared(second, first) });
                }
            }
        }
        crossings.sort_by_key(|crossing| (rank(crossing.first, [2, 1]), rank(crossing.second, [2, 1])));

        let box_reach = [Coord::row, Coord::col].map(|line_of| {
            let boxes = (0..scan_order.len()).filter(|&house| matches!(layout.houses[house], House::Box(_)));
            let add_line = |lines: u32, cell| lines | 1 << line_of(layout.shape.coord_at(cell));
            boxes.map(|house| layout.cells(house).fold(0, add_line).count_ones() as usize).max().unwrap_or(1)
        });
        let constraints = Constraints::default();
        HouseTables {
            layout,
            scan_order,
            slots,
            peers,
            peer_sets,
            members,
            crossings,
            box_reach,
            constraints,
        }
    }
}

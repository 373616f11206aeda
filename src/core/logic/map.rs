//! What techniques look up about a layout, worked out once for each.

use std::sync::{Mutex, PoisonError};

use super::cells::{CellSet, Places};
use crate::core::House;
use crate::core::layout::Layout;

/// Where a cell stands in one of its houses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub house: usize,
    pub place: usize,
}

/// Two houses with two or more cells in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub first: usize,
    pub second: usize,
    /// The common cells, as places of each.
    pub in_first: Places,
    pub in_second: Places,
}

/// The orders here are Sudoku Explainer's, on which a rating can depend. Diagonals come last.
#[derive(Debug)]
pub(super) struct Map {
    pub layout: &'static Layout,
    /// Boxes, columns, rows.
    pub scan: Vec<usize>,
    /// For each cell: its box, row and column.
    pub seats: Vec<Vec<Seat>>,
    /// For each cell: the other cells of its seats' houses, without repeats.
    pub peers: Vec<Vec<usize>>,
    /// `peers`, as sets.
    pub sight: Vec<CellSet>,
    /// The cells of each house.
    pub members: Vec<CellSet>,
    /// Box and column, box and row, column and box, row and box.
    pub crossings: Vec<Crossing>,
}

impl Map {
    pub fn of(layout: &'static Layout) -> &'static Map {
        static MAPS: Mutex<Vec<&'static Map>> = Mutex::new(Vec::new());
        let mut maps = MAPS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(map) = maps.iter().find(|map| std::ptr::eq(map.layout, layout)) {
            return map;
        }
        let map = Box::leak(Box::new(Map::build(layout)));
        maps.push(map);
        map
    }

    fn build(layout: &'static Layout) -> Map {
        let cells_of = |house: usize| layout.cells(house).iter().map(|&cell| usize::from(cell));
        let rank = |house: usize, [row, column]: [u8; 2]| match layout.houses[house] {
            House::Box(_) => 0,
            House::Row(_) => row,
            House::Column(_) => column,
            House::Diagonal(_) => 3,
        };
        let mut scan: Vec<usize> = (0..layout.houses.len()).collect();
        scan.sort_by_key(|&house| rank(house, [1, 2]));
        let mut seats = vec![Vec::new(); layout.shape.cell_count()];
        for &house in &scan {
            cells_of(house).enumerate().for_each(|(place, cell)| seats[cell].push(Seat { house, place }));
        }
        scan.sort_by_key(|&house| rank(house, [2, 1]));

        let peers_of = |(cell, seats): (usize, &Vec<Seat>)| {
            let mut peers: Vec<usize> = Vec::new();
            for peer in seats.iter().flat_map(|seat| cells_of(seat.house)) {
                if peer != cell && !peers.contains(&peer) {
                    peers.push(peer);
                }
            }
            peers
        };
        let peers: Vec<Vec<usize>> = seats.iter().enumerate().map(peers_of).collect();
        let sight = peers.iter().map(|peers| peers.iter().copied().collect()).collect();
        let members: Vec<CellSet> = (0..scan.len()).map(|house| cells_of(house).collect()).collect();

        let shared = |house: usize, other: usize| -> Places {
            cells_of(house).enumerate().map(|(at, cell)| u32::from(members[other].contains(cell)) << at).sum()
        };
        let pairs = scan.iter().flat_map(|&first| scan.iter().map(move |&second| (first, second)));
        let mut crossings: Vec<Crossing> = pairs
            .map(|(first, second)| Crossing {
                first,
                second,
                in_first: shared(first, second),
                in_second: shared(second, first),
            })
            .filter(|crossing| crossing.first != crossing.second && crossing.in_first.count_ones() > 1)
            .collect();
        crossings.sort_by_key(|crossing| (rank(crossing.first, [2, 1]), rank(crossing.second, [2, 1])));
        Map { layout, scan, seats, peers, sight, members, crossings }
    }
}

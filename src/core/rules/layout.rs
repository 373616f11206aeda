//! What rules compile to: the houses of a board, the cells that must differ, and any other primitives.

use std::sync::{Arc, OnceLock};

use super::Primitives;
use crate::core::cells::CellSet;
use crate::core::lists::Lists;
use crate::core::solve::Network;
use crate::core::{Diagonal, DigitSet, House, Shape};

/// A cell's place in row-by-row order.
type CellIndex = u16;

/// One set of houses over a shape, the primitives of its extra rules, and the peers that follow from both.
#[derive(derive_more::Debug)]
pub(in crate::core) struct Layout {
    pub shape: Shape,
    /// Rows, columns, boxes, those of the extra rules, then diagonals.
    pub houses: Vec<House>,
    pub diagonals: Vec<Diagonal>,
    pub primitives: Arc<Primitives>,
    /// The form that the engines for variants search, kept because the doctor asks many questions of one.
    #[debug(skip)]
    pub network: OnceLock<Network>,
    has_extras: bool,
    house_cells: Vec<CellIndex>,
    cell_houses: Lists<usize>,
    peers: Lists<CellIndex>,
    peer_sets: Vec<CellSet>,
}

impl Layout {
    /// Rows, columns and any boxes, with these primitives, and these diagonals as houses too.
    pub(super) fn new(diagonals: &[Diagonal], primitives: Arc<Primitives>) -> Layout {
        let (shape, size) = (primitives.shape, primitives.shape.size());
        let boxes = shape.box_size().map_or(0, |_| size);
        let mut houses: Vec<House> = (0..size)
            .map(House::Row)
            .chain((0..size).map(House::Column))
            .chain((0..boxes).map(House::Box))
            .collect();
        let cells_of =
            |house: House| house.cells(shape).into_iter().flatten().map(|cell| shape.index_of(cell));
        let mut house_cells: Vec<CellIndex> = Vec::with_capacity(4 * shape.cell_count());
        houses.iter().for_each(|&house| house_cells.extend(cells_of(house).map(|cell| cell as CellIndex)));
        for (house, cells) in &primitives.houses {
            houses.push(*house);
            house_cells.extend(cells.iter().map(|&cell| cell as CellIndex));
        }
        for house in diagonals.iter().copied().map(House::Diagonal) {
            houses.push(house);
            house_cells.extend(cells_of(house).map(|cell| cell as CellIndex));
        }
        Layout::of_houses(houses, house_cells, diagonals, primitives)
    }

    /// These primitives alone, with no rows or columns.
    pub(super) fn of_primitives(primitives: Arc<Primitives>) -> Layout {
        let houses = primitives.houses.iter().map(|&(house, _)| house).collect();
        let cells = primitives.houses.iter().flat_map(|(_, cells)| cells).map(|&cell| cell as CellIndex);
        Layout::of_houses(houses, cells.collect(), &[], primitives)
    }

    fn of_houses(
        houses: Vec<House>,
        house_cells: Vec<CellIndex>,
        diagonals: &[Diagonal],
        primitives: Arc<Primitives>,
    ) -> Layout {
        let shape = primitives.shape;
        let memberships = house_cells.chunks(shape.size()).enumerate();
        let memberships =
            memberships.flat_map(|(house, cells)| cells.iter().map(move |&it| (it.into(), house)));
        let cell_houses = Lists::grouped(shape.cell_count(), memberships);
        let mut peer_sets = vec![CellSet::EMPTY; shape.cell_count()];
        for cells in house_cells.chunks(shape.size()) {
            make_peers(&mut peer_sets, cells.iter().map(|&cell| cell.into()));
        }
        primitives.distinct.iter().for_each(|cells| make_peers(&mut peer_sets, cells.iter().copied()));
        let mut peers = Lists::new(shape.cell_count(), 3 * house_cells.len() * shape.size() / 2);
        for (cell, set) in peer_sets.iter_mut().enumerate() {
            set.remove(cell);
            set.iter().for_each(|peer| peers.push(peer as CellIndex));
            peers.close();
        }
        Layout {
            shape,
            houses,
            diagonals: diagonals.to_vec(),
            has_extras: !primitives.are_only_houses() || !primitives.houses.is_empty(),
            primitives,
            network: OnceLock::new(),
            house_cells,
            cell_houses,
            peers,
            peer_sets,
        }
    }

    /// A house's cells, in reading order.
    pub fn cells(&self, house: usize) -> impl Iterator<Item = usize> + Clone {
        let size = self.shape.size();
        self.house_cells[house * size..][..size].iter().map(|&cell| cell.into())
    }

    pub fn cell(&self, house: usize, place: usize) -> usize {
        self.house_cells[house * self.shape.size() + place].into()
    }

    pub fn houses_of(&self, cell: usize) -> &[usize] {
        self.cell_houses.of(cell)
    }

    /// The cells that must not hold the same digit as this one, in reading order.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.peers.of(cell).iter().map(|&peer| peer.into())
    }

    /// [`Layout::peers`], as a set.
    pub fn peer_set(&self, cell: usize) -> &CellSet {
        &self.peer_sets[cell]
    }

    /// Whether it has anything beyond rows, columns, boxes and diagonals.
    pub fn has_extras(&self) -> bool {
        self.has_extras
    }

    /// The digits that no peer of a cell holds.
    pub fn candidates(&self, values: &[u8], cell: usize) -> DigitSet {
        // An empty peer sets bit 0, which is then shifted out.
        let held = self.peers(cell).fold(0, |held, peer| held | 1 << values[peer]) >> 1;
        self.shape.digits() - DigitSet::from_bits(held)
    }

    /// Whether it is the classic 9×9 with at most its diagonals added, which is all that lanes can hold.
    pub fn fits_lanes(&self) -> bool {
        self.shape == Shape::CLASSIC && !self.has_extras
    }

    /// Whether houses are its only constraint, as they are under boxes, regions and diagonals.
    ///
    /// Digits are then mere labels. Relabelling a solution gives another, and so does any exchange of
    /// digits that leaves every house complete. Whatever leans on either fact must ask here first.
    pub fn has_only_houses(&self) -> bool {
        self.primitives.are_only_houses()
    }

    /// Whether two digits that fill `these` and `those` cells could trade places and break no rule.
    pub fn allows_swap(&self, these: &[usize], those: &[usize]) -> bool {
        let holds_one = |house, cells: &[usize]| {
            cells.iter().filter(|&&cell| self.houses_of(cell).contains(house)).count() == 1
        };
        let mut houses = these.iter().chain(those).flat_map(|&cell| self.houses_of(cell));
        houses.all(|house| holds_one(house, these) && holds_one(house, those))
            && (self.has_only_houses() || {
                let ruled = self.primitives.cells_beyond_houses();
                !these.iter().chain(those).any(|&cell| ruled.contains(cell))
            })
    }
}

fn make_peers(peer_sets: &mut [CellSet], cells: impl Iterator<Item = usize> + Clone) {
    let all: CellSet = cells.clone().collect();
    cells.for_each(|cell| peer_sets[cell] = peer_sets[cell] | all);
}

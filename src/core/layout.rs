//! The rules as data: which houses a board has, and which cells see each other.
//!
//! The checker and the solvers all read these tables, so they cannot disagree.

use std::sync::OnceLock;

use super::{Diagonal, DiagonalRule, House, Shape};

/// A cell's place in row-by-row order.
pub(crate) type CellIndex = u16;

/// A house's place in [`Layout::houses`].
pub(crate) type HouseIndex = u8;

/// One set of houses over a shape.
#[derive(Debug)]
pub(crate) struct Layout {
    pub shape: Shape,
    /// Rows, columns, boxes, then diagonals.
    pub houses: Vec<House>,
    pub diagonals: Vec<Diagonal>,
    house_cells: Vec<CellIndex>,
    cell_houses: Vec<Vec<HouseIndex>>,
    peers: Vec<Vec<CellIndex>>,
}

impl Layout {
    /// The layout with these diagonals as houses. Each is built once.
    pub fn of(shape: Shape, diagonals: &[Diagonal]) -> &'static Layout {
        const SIZES: usize = Shape::MAX_SIZE + 1;
        const BOX_HEIGHTS: usize = Shape::MAX_SIZE / 2 + 1;
        static CACHE: [[[OnceLock<Box<Layout>>; 4]; BOX_HEIGHTS]; SIZES] =
            [const { [const { [const { OnceLock::new() }; 4] }; BOX_HEIGHTS] }; SIZES];
        let height = shape.box_size().map_or(0, |(rows, _)| rows);
        let which = diagonals.iter().fold(0, |bits, &diagonal| bits | 1 << diagonal as usize);
        CACHE[shape.size()][height][which].get_or_init(|| Box::new(Layout::build(shape, diagonals)))
    }

    /// The sets of houses of which a solution must satisfy at least one.
    pub fn choices(shape: Shape, rule: DiagonalRule) -> impl Iterator<Item = &'static Layout> + Clone {
        let choices: &[&[Diagonal]] = match rule {
            DiagonalRule::Off => &[&[]],
            DiagonalRule::Either => &[&[Diagonal::Main], &[Diagonal::Anti]],
            DiagonalRule::Both => &[&Diagonal::BOTH],
        };
        choices.iter().map(move |diagonals| Layout::of(shape, diagonals))
    }

    fn build(shape: Shape, diagonals: &[Diagonal]) -> Layout {
        let size = shape.size();
        let boxes = shape.box_size().map_or(0, |_| size);
        let houses: Vec<House> = (0..size)
            .map(House::Row)
            .chain((0..size).map(House::Column))
            .chain((0..boxes).map(House::Box))
            .chain(diagonals.iter().copied().map(House::Diagonal))
            .collect();
        let house_cells: Vec<CellIndex> = houses
            .iter()
            .filter_map(|house| house.cells(shape))
            .flatten()
            .map(|cell| shape.index_of(cell) as CellIndex)
            .collect();
        let mut cell_houses = vec![Vec::new(); shape.cell_count()];
        let mut peers: Vec<Vec<CellIndex>> = vec![Vec::new(); shape.cell_count()];
        for (house, cells) in house_cells.chunks(size).enumerate() {
            for &cell in cells {
                cell_houses[usize::from(cell)].push(house as HouseIndex);
                peers[usize::from(cell)].extend(cells.iter().filter(|&&peer| peer != cell));
            }
        }
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }
        Layout { shape, houses, diagonals: diagonals.to_vec(), house_cells, cell_houses, peers }
    }

    pub fn cells(&self, house: usize) -> &[CellIndex] {
        let size = self.shape.size();
        &self.house_cells[house * size..][..size]
    }

    pub fn houses_of(&self, cell: usize) -> &[HouseIndex] {
        &self.cell_houses[cell]
    }

    /// The other cells that share a house with this one.
    pub fn peers(&self, cell: usize) -> &[CellIndex] {
        &self.peers[cell]
    }
}

//! Bands and stacks, the rows and the columns of boxes, for the patterns that only a classic 9×9 has.

use crate::core::House;
use crate::core::logic::Grid;

pub(super) fn has_classic_boxes(grid: &Grid) -> bool {
    grid.shape().box_size() == Some((3, 3))
        && grid.houses().any(|house| matches!(grid.house(house), House::Box(_)))
}

/// Each two bands with each two stacks, which meet in four boxes.
pub(super) fn box_rectangles() -> impl Iterator<Item = ([usize; 2], [usize; 2])> {
    const TWO_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
    TWO_OF_THREE.into_iter().flat_map(|bands| TWO_OF_THREE.map(|stacks| (bands, stacks)))
}

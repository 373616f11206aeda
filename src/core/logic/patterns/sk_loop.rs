//! The SK loop: a ring of sixteen cells through four boxes, with only just enough digits.
//!
//! Take four cells on the corners of a rectangle, in four boxes. Beside each, the rest of its row and the
//! rest of its column within the box are two pairs of cells. Each pair shares a house with the next, by
//! turns a line and a box. Give each of those eight houses some digits, so that every candidate of a pair
//! belongs to one of its two houses. A house supplies each of its digits once at most. If they have only as
//! many digits as the ring has cells, all are used, and the rest of each house loses them.

use super::bands::{box_rectangles, has_classic_boxes};
use crate::core::DigitSet;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why};

/// With fewer empty cells than this, simpler techniques say the same.
const FEWEST_CELLS: usize = 14;

/// The pairs in order around the ring. Each shares its house with the next.
type Ring = [[usize; 2]; 8];

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    for (bands, stacks) in box_rectangles().filter(|_| has_classic_boxes(grid)) {
        search.spend(81 * 12)?;
        for corners in 0..81 {
            let rows = [3 * bands[0] + corners % 3, 3 * bands[1] + corners / 3 % 3];
            let columns = [3 * stacks[0] + corners / 9 % 3, 3 * stacks[1] + corners / 27];
            let ring = ring(rows, columns);
            if let Some(shares) = share_out(grid, &ring) {
                offer(grid, search, &ring, shares)?;
            }
        }
    }
    Ok(())
}

fn ring([top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> Ring {
    let beside = |line: usize| [1, 2].map(|step| line / 3 * 3 + (line + step) % 3);
    let in_row = |row: usize, column: usize| beside(column).map(|column| 9 * row + column);
    let in_column = |row: usize, column: usize| beside(row).map(|row| 9 * row + column);
    [
        in_row(top, left),
        in_row(top, right),
        in_column(top, right),
        in_column(bottom, right),
        in_row(bottom, right),
        in_row(bottom, left),
        in_column(bottom, left),
        in_column(top, left),
    ]
}

/// The digits of the house after each pair, if there is a way to make them just enough.
fn share_out(grid: &Grid, ring: &Ring) -> Option<[DigitSet; 8]> {
    let digits = ring.map(|[one, other]| grid.candidates(one) | grid.candidates(other));
    let empty = ring.as_flattened().iter().filter(|&&cell| grid.values()[cell] == 0).count();
    // A digit of a house serves two pairs at most.
    if empty < FEWEST_CELLS || digits.iter().map(|digits| digits.len()).sum::<usize>() > 2 * empty {
        return None;
    }
    // Once the first house has its digits, each later one takes just what its pair still lacks.
    let own = digits[0].bits();
    (0..=own).filter(|first| first & !own == 0).find_map(|first| {
        let mut shares = [DigitSet::from_bits(first); 8];
        (1..8).for_each(|at| shares[at] = digits[at] - shares[at - 1]);
        let closes = (digits[0] - shares[0] - shares[7]).is_empty();
        (closes && shares.iter().map(|share| share.len()).sum::<usize>() == empty).then_some(shares)
    })
}

fn offer(grid: &Grid, search: &mut Search, ring: &Ring, shares: [DigitSet; 8]) -> Flow {
    let (mut houses, mut remove): (Vec<usize>, Vec<Candidate>) = Default::default();
    for (at, share) in shares.into_iter().enumerate() {
        let cells = [ring[at], ring[(at + 1) % 8]].concat();
        let Some(house) = grid.common_houses(&cells).next() else { return Ok(()) };
        remove.extend(grid.marks(grid.cells_of(house).filter(|cell| !cells.contains(cell)), share));
        houses.push(house);
    }
    search.offer(grid, Effect::remove(remove).told_in(150), || {
        let cells: Vec<usize> = ring.as_flattened().iter().copied().filter(|&cell| grid.values()[cell] == 0).collect();
        let supply = |(&house, share): (&usize, DigitSet)| {
            (!share.is_empty()).then(|| format!("{} {}", grid.name_digits(share, "and"), grid.in_house(house)))
        };
        let supplies: Vec<String> = houses.iter().zip(shares).filter_map(supply).collect();
        let boxes: Vec<usize> = houses.iter().copied().filter(|&house| grid.is_box(house)).collect();
        let every_other = |first: usize| grid.marks(ring.iter().skip(first).step_by(2).flatten().copied(), grid.digits());
        Why {
            look: format!("the ring of cells through {}", grid.name_houses(boxes)),
            cells: cells.clone(),
            pattern: every_other(0),
            accent: every_other(1),
            part_names: Some(["a pair", "the next pair"]),
            text: format!(
                "{count} cells make a ring: {}. Each of their candidates is one of these: {}. A house holds a digit \
                 once, so that is {count} digits for {count} cells, and the ring needs them all. So no other cell of \
                 those houses can hold them.",
                grid.name_cells(cells.iter().copied(), "and"),
                supplies.join("; "),
                count = cells.len(),
            ),
            ..Why::default()
        }
    })
}

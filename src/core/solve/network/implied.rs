//! Sums that follow from the stated ones: the rule of 45, with its innies and outies.
//!
//! Some whole houses add up to a known total. Taking away the stated sums that lie in them leaves a sum
//! over a few cells: those inside that no sum covers, less those that stick out. Search cannot find such a
//! sum by itself, as it takes a great many guesses to see what one line of arithmetic does.
//!
//! Each sum costs time at every guess, so only those are kept that are likely to narrow something: the
//! short ones, and those whose total is nearly as high or as low as their cells can reach.

use crate::core::House;
use crate::core::rules::{Layout, Sum};

/// Which of the stated sums that reach into some houses are taken away from them.
#[derive(Clone, Copy)]
enum Taking {
    /// Those wholly inside, which leaves only cells inside.
    Inside,
    /// All, which leaves only cells outside.
    All,
    /// Those mostly inside, which leaves the fewest cells.
    Majority,
    /// Those that drive the rest towards its lowest total, with the sign 1, or its highest, with -1.
    Extreme(i32),
}

/// What is left of some houses.
struct Remainder {
    /// By cell.
    weights: Vec<i32>,
    total: i32,
    size: i32,
}

pub(super) fn sums(layout: &Layout) -> Vec<Sum> {
    let stated = &layout.primitives.sums;
    if stated.is_empty() {
        return Vec::new();
    }
    let (mut areas, along_sums) = (blocks(layout), boxes_along_sums(layout));
    let mut takings = vec![Taking::Inside, Taking::All, Taking::Majority];
    // Among short sums alone, such as cages, these cost more than they save.
    if !along_sums.is_empty() {
        takings.extend([Taking::Extreme(1), Taking::Extreme(-1)]);
        areas.extend(along_sums);
    }
    let size = layout.shape.size() as i32;
    let mut rest = Remainder { weights: vec![0; layout.shape.cell_count()], total: 0, size };
    let (mut implied, mut whole, mut near) = (Vec::new(), rest.weights.clone(), Vec::new());
    for houses in areas {
        whole.fill(0);
        houses.iter().flat_map(|&house| layout.cells(house)).for_each(|cell| whole[cell] += 1);
        near.clear();
        near.extend(stated.iter().filter(|sum| sum.terms.iter().any(|&(cell, _)| whole[cell] > 0)));
        for &taking in &takings {
            rest.weights.copy_from_slice(&whole);
            rest.total = houses.len() as i32 * size * (size + 1) / 2;
            let taken = near.iter().filter(|sum| rest.take_away(sum, taking)).count();
            implied.extend((taken > 0 && rest.is_worth_keeping(taking)).then(|| rest.to_sum()));
        }
    }
    implied.sort_unstable();
    implied.dedup();
    implied.retain(|sum| !stated.contains(sum) && (!sum.terms.is_empty() || sum.total != 0));
    implied
}

impl Remainder {
    /// Gives whether the sum was one to take.
    fn take_away(&mut self, sum: &Sum, taking: Taking) -> bool {
        let inside = sum.terms.iter().filter(|&&(cell, weight)| self.weights[cell] * weight > 0).count();
        let is_taken = match taking {
            Taking::Inside => inside == sum.terms.len(),
            Taking::All => inside > 0,
            Taking::Majority => 2 * inside > sum.terms.len(),
            Taking::Extreme(sign) => {
                let growth = |&(cell, weight): &(usize, i32)| {
                    (self.weights[cell] - weight).abs() - self.weights[cell].abs()
                };
                let more_cells: i32 = sum.terms.iter().map(growth).sum();
                let excess = self.twice_excess(sum.total, sum.terms.iter().map(|term| term.1).sum());
                inside > 0 && more_cells * (self.size - 1) < sign * excess
            }
        };
        if is_taken {
            sum.terms.iter().for_each(|&(cell, weight)| self.weights[cell] -= weight);
            self.total -= sum.total;
        }
        is_taken
    }

    /// How far a total is above the one that average digits would give. Twice that is a whole number.
    fn twice_excess(&self, total: i32, total_weight: i32) -> i32 {
        2 * total - total_weight * (self.size + 1)
    }

    /// The bounds are those with which hard 9×9 killers and little killers are solved soonest.
    fn is_worth_keeping(&self, taking: Taking) -> bool {
        let cells: i32 = self.weights.iter().map(|weight| weight.abs()).sum();
        match taking {
            Taking::Inside | Taking::All => cells <= self.size * 4 / 9,
            Taking::Majority => cells <= self.size * 7 / 9,
            Taking::Extreme(_) => {
                let excess = self.twice_excess(self.total, self.weights.iter().sum());
                let slack = (cells * (self.size - 1) - excess.abs()) / 2;
                cells <= 3 * self.size && slack < 4 * self.size
            }
        }
    }

    /// Its first weight is positive, so that a sum that is found twice looks the same both times.
    fn to_sum(&self) -> Sum {
        let terms = self.weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0);
        let sign = terms.clone().next().map_or(1, |(_, weight)| weight.signum());
        Sum { terms: terms.map(|(cell, weight)| (cell, sign * weight)).collect(), total: sign * self.total }
    }
}

/// Sets of houses that do not overlap: each house, runs of rows and of columns, and pairs of boxes.
fn blocks(layout: &Layout) -> Vec<Vec<usize>> {
    let mut blocks: Vec<Vec<usize>> = (0..layout.houses.len()).map(|house| vec![house]).collect();
    let rows = houses_where(layout, |house| matches!(house, House::Row(_)));
    let columns = houses_where(layout, |house| matches!(house, House::Column(_)));
    for lines in [rows, columns] {
        blocks.extend((2..=lines.len()).flat_map(|length| lines.windows(length)).map(<[usize]>::to_vec));
    }
    let boxes = houses_where(layout, is_box);
    for (at, &first) in boxes.iter().enumerate() {
        blocks.extend(boxes[..at].iter().map(|&second| vec![first, second]));
    }
    blocks
}

/// For each long sum, such as a little killer, the boxes that have two or more of its cells.
fn boxes_along_sums(layout: &Layout) -> Vec<Vec<usize>> {
    let boxes = houses_where(layout, is_box);
    let boxes_along = |sum: &Sum| {
        let holds = |house| sum.terms.iter().filter(|term| layout.houses_of(term.0).contains(house)).count();
        boxes.iter().filter(|&house| holds(house) > 1).copied().collect::<Vec<usize>>()
    };
    let long = layout.primitives.sums.iter().filter(|sum| 3 * sum.terms.len() >= 2 * layout.shape.size());
    let mut areas: Vec<Vec<usize>> = long.map(boxes_along).filter(|boxes| boxes.len() > 2).collect();
    areas.sort_unstable();
    areas.dedup();
    areas
}

fn houses_where(layout: &Layout, is_wanted: fn(House) -> bool) -> Vec<usize> {
    (0..layout.houses.len()).filter(|&house| is_wanted(layout.houses[house])).collect()
}

fn is_box(house: House) -> bool {
    matches!(house, House::Box(_) | House::Region(_))
}

//! The rule of 45: what is left of some houses once the sums in them are taken away.
//!
//! Whole houses add up to a known total. Take away the cages that lie inside, and the rest of the total
//! belongs to the cells that are left over: the innies. Take away every cage that reaches in, and the excess
//! belongs to the cells that stick out: the outies. Taking those that lie mostly inside leaves some of each.

use std::collections::HashSet;

use super::constraint::{Constraint, Source};
use crate::core::rules::{Layout, Sum};
use crate::core::{House, Rules};

/// Nobody keeps track of more cells than this, even if most of them are filled by the time it matters.
const MOST_CELLS: usize = 10;
/// The most boxes that are taken together.
const MOST_BOXES: usize = 4;

/// Which of the sums that reach into some houses are taken away from them.
#[derive(Clone, Copy)]
enum Taking {
    Inside,
    All,
    MostlyInside,
}

/// Each different remainder, from the fewest houses that leave it.
pub(super) fn remainders(rules: &Rules, layout: &Layout) -> Vec<Constraint> {
    let by_rule = rules.each_compiled().enumerate();
    let sums: Vec<(usize, &Sum)> = by_rule
        .flat_map(|(rule, (_, primitives))| primitives.sums.iter().map(move |it| (rule, it)))
        .collect();
    let mut known: HashSet<Vec<(usize, i32)>> = sums.iter().map(|(_, sum)| sum.terms.clone()).collect();
    let (size, mut found) = (layout.shape.size() as i32, Vec::new());
    for houses in if sums.is_empty() { Vec::new() } else { areas(layout) } {
        let mut whole = vec![0; layout.shape.cell_count()];
        houses.iter().flat_map(|&house| layout.cells(house)).for_each(|cell| whole[cell] = 1);
        let reaches_in = |(_, sum): &&(usize, &Sum)| sum.terms.iter().any(|&(cell, _)| whole[cell] == 1);
        let near: Vec<&(usize, &Sum)> = sums.iter().filter(reaches_in).collect();
        for taking in [Taking::Inside, Taking::All, Taking::MostlyInside] {
            let total = houses.len() as i32 * size * (size + 1) / 2;
            let mut rest = Remainder { weights: whole.clone(), total };
            let taken = near.iter().filter(|(_, sum)| rest.take_away(sum, taking));
            let rules: Vec<usize> = taken.map(|&&(rule, _)| rule).collect();
            if let Some(sum) =
                rest.into_sum().filter(|it| !rules.is_empty() && known.insert(it.terms.clone()))
            {
                found.push(Constraint::of_sum(
                    Source::Houses { houses: houses.clone(), rules },
                    &sum,
                    false,
                    layout,
                ));
            }
        }
    }
    found
}

struct Remainder {
    /// For each cell.
    weights: Vec<i32>,
    total: i32,
}

impl Remainder {
    /// Gives whether the sum was one to take. One with two sides, as an arrow has, may go either way round.
    fn take_away(&mut self, sum: &Sum, taking: Taking) -> bool {
        let is_taken = |&sign: &i32| {
            let own_side = sum.terms.iter().filter(|&&(_, weight)| sign * weight > 0);
            let is_inside = |&(cell, _): &(usize, i32)| self.weights[cell] > 0;
            let growth = |&(cell, weight): &(usize, i32)| {
                (self.weights[cell] - sign * weight).abs() - self.weights[cell].abs()
            };
            let shrinks = sum.terms.iter().map(growth).sum::<i32>() < 0;
            match taking {
                Taking::Inside => shrinks && own_side.clone().all(is_inside),
                Taking::All => {
                    shrinks || own_side.count() == sum.terms.len() && sum.terms.iter().any(is_inside)
                }
                Taking::MostlyInside => shrinks,
            }
        };
        let Some(sign) = [1, -1].into_iter().find(is_taken) else { return false };
        sum.terms.iter().for_each(|&(cell, weight)| self.weights[cell] -= sign * weight);
        self.total -= sign * sum.total;
        true
    }

    /// With a total that is not negative. `None` if it is empty, too long, or counts a cell twice.
    fn into_sum(self) -> Option<Sum> {
        let terms = self.weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0);
        let sign = if self.total == 0 { terms.clone().next()?.1.signum() } else { self.total.signum() };
        let is_plain = terms.clone().all(|(_, weight)| weight.abs() == 1);
        (is_plain && (1..=MOST_CELLS).contains(&terms.clone().count())).then(|| Sum {
            terms: terms.map(|(cell, weight)| (cell, sign * weight)).collect(),
            total: sign * self.total,
        })
    }
}

/// Sets of houses that do not overlap, the smallest first: each house, runs of lines, and boxes that touch.
fn areas(layout: &Layout) -> Vec<Vec<usize>> {
    let mut areas: Vec<Vec<usize>> = (0..layout.houses.len()).map(|house| vec![house]).collect();
    areas.extend(runs_of_lines(layout.shape.size()).filter(|run| run.len() > 1));
    let is_box = |&house: &usize| matches!(layout.houses[house], House::Box(_) | House::Region(_));
    let touching = |house: usize| {
        let beside = |cell: usize| {
            let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
            steps.filter_map(move |(down, right)| layout.shape.step(layout.shape.coord_at(cell), down, right))
        };
        let near = layout.cells(house).flat_map(beside).map(|cell| layout.shape.index_of(cell));
        let mut boxes: Vec<usize> =
            near.flat_map(|cell| layout.houses_of(cell)).copied().filter(is_box).collect();
        boxes.sort_unstable();
        boxes.dedup();
        boxes
    };
    let boxes = (0..layout.houses.len()).filter(is_box);
    let neighbours: Vec<Vec<usize>> =
        (0..layout.houses.len()).map(|it| if is_box(&it) { touching(it) } else { Vec::new() }).collect();
    let mut clusters: Vec<Vec<usize>> = boxes.map(|house| vec![house]).collect();
    for _ in 1..MOST_BOXES {
        let mut larger = Vec::new();
        for cluster in &clusters {
            for &next in cluster.iter().flat_map(|&it| &neighbours[it]).filter(|it| !cluster.contains(it)) {
                let mut grown = [&cluster[..], &[next]].concat();
                grown.sort_unstable();
                larger.push(grown);
            }
        }
        larger.sort_unstable();
        larger.dedup();
        areas.extend(larger.iter().cloned());
        clusters = larger;
    }
    areas.sort_by_key(Vec::len);
    areas
}

/// Neighbouring rows, and neighbouring columns, the fewest first. The rows are a layout's first houses.
pub(super) fn runs_of_lines(size: usize) -> impl Iterator<Item = Vec<usize>> {
    let starts = move |length: usize| (0..=size - length).chain(size..=2 * size - length);
    (1..=size).flat_map(move |length| starts(length).map(move |start| (start..start + length).collect()))
}

//! Sums, with what is known of which of their cells must differ.

use crate::core::rules::{Combinations, Layout, Sum};

/// More sets of digits than this are slower to go through than the bounds of a sum. No 9×9 has over 12.
const MOST_SETS: usize = 600;

#[derive(Clone, Copy)]
pub(in crate::core) struct Term {
    pub cell: usize,
    pub weight: i32,
    /// Cells of one group have one weight, and all differ.
    pub group: usize,
}

pub(in crate::core) struct GroupedSum {
    /// Group by group.
    pub terms: Vec<Term>,
    pub group_count: usize,
    pub total: i32,
}

impl GroupedSum {
    /// Splits the cells greedily into a few large groups, since those bound the sum most tightly.
    pub fn new(sum: &Sum, layout: &Layout) -> GroupedSum {
        let (mut left, mut terms, mut group) = (sum.terms.clone(), Vec::with_capacity(sum.terms.len()), 0);
        let [mut largest, mut members] = [(); 2].map(|()| Vec::with_capacity(left.len()));
        while !left.is_empty() {
            for start in 0..left.len() {
                members.clear();
                for &(cell, weight) in left[start..].iter().chain(&left[..start]) {
                    let differs = |&(other, _): &(usize, i32)| layout.peer_set(cell).contains(other);
                    if weight == left[start].1 && members.iter().all(differs) {
                        members.push((cell, weight));
                    }
                }
                if members.len() > largest.len() {
                    std::mem::swap(&mut members, &mut largest);
                }
                if largest.len() == left.len() {
                    break;
                }
            }
            left.retain(|term| !largest.contains(term));
            terms.extend(largest.drain(..).map(|(cell, weight)| Term { cell, weight, group }));
            group += 1;
        }
        GroupedSum { terms, group_count: group, total: sum.total }
    }

    /// The sets of digits that make up a sum whose cells all differ, unless there are too many.
    pub fn combinations(&self, size: usize) -> Option<Combinations> {
        let weight = self.terms.first().filter(|it| self.group_count == 1 && it.weight.abs() == 1)?.weight;
        let mut sets = Vec::new();
        add_sets(0, size as i32, self.terms.len() as i32, self.total * weight, &mut sets);
        let cells = self.terms.iter().map(|term| term.cell).collect();
        (sets.len() <= MOST_SETS).then_some(Combinations { cells, sets })
    }
}

/// Adds each way to extend `chosen` by `count` digits up to `highest` that add up to `total`.
fn add_sets(chosen: u32, highest: i32, count: i32, total: i32, sets: &mut Vec<u32>) {
    let least = count * (count + 1) / 2;
    if count > highest
        || !(least..=least + count * (highest - count)).contains(&total)
        || sets.len() > MOST_SETS
    {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    add_sets(chosen | 1 << (highest - 1), highest - 1, count - 1, total - highest, sets);
    add_sets(chosen, highest - 1, count, total, sets);
}

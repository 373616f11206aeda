//! A weighted sum, and the least and greatest values that its cells can reach.

use super::constraint::{Constraint, Domain, Form, Positions, Source};
use crate::core::cells::bits;
use crate::core::rules::{Layout, Sum};
use crate::core::solve::{GroupedSum, Term};

pub(super) struct Total {
    /// In the order of the constraint's cells.
    pub terms: Vec<Term>,
    pub total: i32,
    /// The combinations of digits, if the cells all differ.
    pub sets: Option<Vec<Domain>>,
    /// Whether its own rule makes them differ, and not just their houses.
    pub is_cage: bool,
}

impl Constraint {
    pub(super) fn of_sum(source: Source, sum: &Sum, is_cage: bool, layout: &Layout) -> Constraint {
        let grouped = GroupedSum::new(sum, layout);
        let sets = grouped.combinations(layout.shape.size()).map(|it| it.sets);
        let cells = grouped.terms.iter().map(|term| term.cell).collect();
        Constraint::new(
            source,
            cells,
            Form::Sum(Total { terms: grouped.terms, total: sum.total, sets, is_cage }),
            layout,
        )
    }
}

impl Total {
    /// The least and the most that the terms at some positions come to. `None` if they cannot all differ.
    ///
    /// Among cells that must differ, each takes the first free digit from its lowest candidate upwards, and
    /// likewise downwards. No other way has a lower or a higher total.
    pub fn range(&self, domains: &[Domain], is_counted: impl Fn(usize) -> bool) -> Option<[i32; 2]> {
        let ([mut least, mut most], mut start) = ([0, 0], 0);
        for group in self.terms.chunk_by(|one, other| one.group == other.group) {
            let members = (start..start + group.len()).filter(|&at| is_counted(at)).map(|at| domains[at]);
            start += group.len();
            let available = members.clone().fold(0, |all, digits| all | digits);
            let ([mut low_free, mut high_free], [mut low, mut high]) = ([available; 2], [0, 0]);
            for digits in members {
                let upwards = low_free & (digits | digits.wrapping_neg());
                let downwards = high_free & u32::MAX.unbounded_shr(digits.leading_zeros());
                let (lowest, highest) = (bits(upwards).next()?, downwards.checked_ilog2()?);
                (low_free, high_free) = (low_free ^ 1 << lowest, high_free ^ 1 << highest);
                (low, high) = (low + lowest as i32 + 1, high + highest as i32 + 1);
            }
            let [low, high] = [low, high].map(|it| it * group[0].weight);
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        Some([least, most])
    }

    /// The lowest and the highest value that the other cells leave to one. They may lie beyond the digits.
    pub fn limits(&self, domains: &[Domain], position: usize) -> Option<[i32; 2]> {
        let [least, most] = self.range(domains, |other| other != position)?;
        let (weight, rests) = (self.terms[position].weight, [self.total - most, self.total - least]);
        let [low, high] = if weight > 0 { rests } else { [-rests[1], -rests[0]] };
        Some([-(-low).div_euclid(weight.abs()), high.div_euclid(weight.abs())])
    }

    /// Narrows by the limits, or exactly once just two cells are open.
    pub fn narrow(&self, domains: &mut [Domain], peers: &[Positions], work: &mut usize) {
        let mut open = (0..domains.len()).filter(|&position| !domains[position].is_power_of_two());
        match (open.next(), open.next(), open.next()) {
            (Some(first), Some(second), None) => {
                *work += 4;
                self.narrow_two([first, second], peers[first] >> second & 1 == 1, domains)
            }
            (None, ..) if self.range(domains, |_| true) != Some([self.total; 2]) => domains[0] = 0,
            _ => {
                for position in 0..domains.len() {
                    if domains[position].count_ones() > 1 {
                        *work += domains.len();
                        domains[position] &= self.limits(domains, position).map_or(0, digits_between);
                    }
                }
            }
        }
    }

    fn narrow_two(&self, [first, second]: [usize; 2], must_differ: bool, domains: &mut [Domain]) {
        let value = |at: usize| self.terms[at].weight * (domains[at].trailing_zeros() as i32 + 1);
        let settled: i32 = (0..domains.len()).filter(|at| ![first, second].contains(at)).map(value).sum();
        let (weight, mut kept) = (self.terms[second].weight, [0; 2]);
        for bit in bits(domains[first]) {
            let rest = self.total - settled - self.terms[first].weight * (bit as i32 + 1);
            let partner = digits_between([rest / weight; 2]) & domains[second];
            if rest % weight == 0 && partner != 0 && !(must_differ && partner == 1 << bit) {
                kept = [kept[0] | 1 << bit, kept[1] | partner];
            }
        }
        [domains[first], domains[second]] = kept;
    }
}

/// The digits from one value up to another.
pub(super) fn digits_between([low, high]: [i32; 2]) -> Domain {
    let up_to = |value: i32| (1_u32 << value.clamp(0, 31)) - 1;
    up_to(high) & !up_to(low - 1)
}

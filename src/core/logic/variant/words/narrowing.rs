//! How some of a constraint's cells narrow the others: by partners, by a sum's limits, or by leftovers.

use super::options::count_cells;
use super::{MOST_LISTED, marks_left};
use crate::core::DigitSet;
use crate::core::logic::variant::constraint::{Constraint, Domain, Form, Workspace};
use crate::core::logic::variant::sum::Total;
use crate::core::logic::{Candidate, Grid, Why, list};

impl Constraint {
    /// `As r1c1 is 4, the white dot between r1c1 and r1c2 allows only 3 or 5 in r1c2.` With the cells it cites.
    pub(super) fn tell_narrowing(
        &self,
        grid: &Grid,
        mut domains: Vec<Domain>,
        lost: &[Candidate],
    ) -> (String, Vec<usize>) {
        let (all, mut workspace) = (grid.digits().bits(), Workspace::default());
        let mut narrowed = |domains: &[Domain]| {
            let mut left = domains.to_vec();
            if !self.narrow(&mut left, &mut workspace) {
                left.fill(0);
            }
            left
        };
        // Each cell in turn is forgotten, unless the step then fails.
        for position in 0..domains.len() {
            let own = std::mem::replace(&mut domains[position], all);
            let left = if own == all { continue } else { narrowed(&domains) };
            if lost.iter().any(|mark| self.digits_at(&left, mark.cell).contains(mark.digit)) {
                domains[position] = own;
            }
        }
        let causes: Vec<usize> =
            self.cells.iter().zip(&domains).filter(|(_, it)| **it != all).map(|(it, _)| *it).collect();
        let state = |&cell: &usize| {
            let digits = self.digits_at(&domains, cell);
            let others = grid.digits() - digits;
            match digits.len() > MOST_LISTED && others.len() < digits.len() && !is_run(digits) {
                true => format!("{} is not {}", grid.coord(cell), grid.name_digits(others, "or")),
                false => format!("{} is {}", grid.coord(cell), name_options(grid, digits)),
            }
        };
        let length = self.rule(grid).map_or(0, |rule| rule.cells().len());
        let subject = match causes.len() {
            0 => match self.tell_least_of_longer_side(grid, &domains) {
                Some(least) => format!("{least} So {}", self.title(grid)),
                None if length > 2 && length < grid.size() => {
                    format!("With {}, {}", count_cells(length), self.title(grid))
                }
                None => format!("So {}", self.title(grid)),
            },
            1..=MOST_LISTED => format!("As {}, {}", list(causes.iter().map(state), "and"), self.title(grid)),
            _ => format!("With the other cells as they are, {}", self.title(grid)),
        };
        (format!("{subject} {}.", self.verdict(grid, &narrowed(&domains), lost)), causes)
    }

    /// `Cells that see each other differ, so r1c2 and r1c3 come to at least 3.`, for a sum of two sides.
    fn tell_least_of_longer_side(&self, grid: &Grid, domains: &[Domain]) -> Option<String> {
        let Form::Sum(total) = &self.form else { return None };
        let side = |weight: i32| (0..domains.len()).filter(move |&at| total.terms[at].weight == weight);
        let [plus, minus] = [1, -1].map(|weight| side(weight).count());
        if plus.min(minus) == 0 || plus == minus || plus + minus < domains.len() {
            return None;
        }
        let weight = if plus > minus { 1 } else { -1 };
        let [low, high] = total.range(domains, |at| total.terms[at].weight == weight)?.map(i32::abs);
        let mut cells: Vec<usize> = side(weight).map(|at| self.cells[at]).collect();
        cells.sort_unstable();
        let (least, names) = (low.min(high), grid.name_cells(cells, "and"));
        Some(match least as usize > plus.max(minus) {
            true => format!("Cells that see each other differ, so {names} come to at least {least}."),
            false => format!("Together, {names} come to at least {least}."),
        })
    }

    /// `allows only 3 or 5 in r1c2`, or where that is longer to tell, `does not allow 4 in r1c2`.
    pub(super) fn verdict(&self, grid: &Grid, left: &[Domain], lost: &[Candidate]) -> String {
        let mut groups: Vec<(DigitSet, Vec<usize>)> = Vec::new();
        for &cell in self.cells.iter().filter(|&&cell| lost.iter().any(|mark| mark.cell == cell)) {
            let kept = self.digits_at(left, cell);
            match groups.iter_mut().find(|(digits, _)| *digits == kept) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((kept, vec![cell])),
            }
        }
        let is_brief = |digits: DigitSet| (1..=MOST_LISTED).contains(&digits.len()) || is_run(digits);
        if !groups.iter().all(|&(digits, _)| is_brief(digits)) {
            return format!("does not allow {}", grid.name_marks(lost, "or"));
        }
        let tell =
            |(digits, cells)| format!("{} in {}", name_options(grid, digits), grid.name_cells(cells, "and"));
        format!("allows only {}", groups.into_iter().map(tell).collect::<Vec<_>>().join("; "))
    }

    /// `None of r1c1, r1c2 and r1c3 can be 4, so the other side has none either.`, if that is all there is to it.
    pub(super) fn tell_missing_leftovers(&self, grid: &Grid, lost: &[Candidate]) -> Option<String> {
        let (innies, outies) = self.cells.split_at(self.cells.len() / 2);
        let missing_from = |side: &[usize]| {
            let digits = lost.iter().filter(|mark| !side.contains(&mark.cell)).map(|mark| mark.digit);
            let available = side.iter().fold(0, |all, &cell| all | grid.domain(cell));
            digits.collect::<DigitSet>() - DigitSet::from_bits(available)
        };
        let sides = [(innies, missing_from(innies)), (outies, missing_from(outies))];
        let is_told = |mark: &Candidate| sides.iter().any(|(_, missing)| missing.contains(mark.digit));
        let tell = |(side, missing): &(&[usize], DigitSet)| {
            let (digits, cells) =
                (grid.name_digits(*missing, "or"), grid.name_cells(side.iter().copied(), "or"));
            format!("There can be no {digits} in {cells}, so the other side has none.")
        };
        let told: Vec<String> = sides.iter().filter(|(_, missing)| !missing.is_empty()).map(tell).collect();
        lost.iter().all(is_told).then(|| told.join(" "))
    }

    /// `In the arrow at r1c1, r1c2 and r1c3 come to at least 7, so r1c1 is at least 7.`
    pub(in crate::core::logic::variant) fn explain_limit(
        &self,
        grid: &Grid,
        total: &Total,
        position: usize,
        is_floor: bool,
    ) -> Why {
        let (domains, own_sign) = (self.domains(grid), total.terms[position].weight.signum());
        let is_plain = total.terms.iter().all(|term| term.weight.abs() == 1);
        let tell_side = |is_own_side: bool| {
            let is_counted =
                |at: usize| at != position && (total.terms[at].weight.signum() == own_sign) == is_own_side;
            let [least, most] = total.range(&domains, is_counted)?.map(i32::abs);
            let mut cells: Vec<usize> =
                (0..domains.len()).filter(|&at| is_counted(at)).map(|at| self.cells[at]).collect();
            cells.sort_unstable();
            let amount = match is_own_side == is_floor {
                _ if least == most => least.to_string(),
                true => format!("at most {}", least.max(most)),
                false => format!("at least {}", least.min(most)),
            };
            match cells[..] {
                [] => None,
                [cell] if is_plain => Some(format!("{} is {amount}", grid.coord(cell))),
                [cell] => Some(format!("{} counts for {amount}", grid.coord(cell))),
                _ => Some(format!("{} come to {amount}", grid.name_cells(cells, "and"))),
            }
        };
        let [low, high] = total.limits(&domains, position).unwrap_or_default();
        let limit = match is_floor {
            _ if low == high => low.to_string(),
            true => format!("at least {low}"),
            false => format!("at most {high}"),
        };
        let sides: Vec<String> = [false, true].into_iter().filter_map(tell_side).collect();
        let (cell, title) = (grid.coord(self.cells[position]), self.title(grid));
        let reasoning = match sides.is_empty() {
            true => format!("In {title}, {cell} is {limit}."),
            false => format!("In {title}, {}, so {cell} is {limit}.", sides.join(", and ")),
        };
        let others: Vec<usize> =
            self.cells.iter().copied().filter(|&it| it != self.cells[position]).collect();
        Why { pattern: marks_left(grid, &others, &[]), ..self.why(grid, &reasoning) }
    }
}

fn is_run(digits: DigitSet) -> bool {
    digits.len() > 2 && (digits.bits() >> digits.bits().trailing_zeros()).wrapping_add(1).is_power_of_two()
}

/// `3 or 5`, `2 to 7`.
fn name_options(grid: &Grid, digits: DigitSet) -> String {
    match (digits.iter().next(), digits.iter().last()) {
        (Some(low), Some(high)) if is_run(digits) => format!("{} to {}", grid.symbol(low), grid.symbol(high)),
        _ => grid.name_digits(digits, "or"),
    }
}

//! What is left to a constraint, as a short list of combinations or of ways to fill it.

use super::MOST_LISTED;
use crate::core::logic::variant::constraint::{Constraint, Domain, Form, Workspace, within_set};
use crate::core::logic::variant::ways::{Demand, Ways};
use crate::core::logic::{Grid, capital, count_word, list};
use crate::core::{Digit, DigitSet};

/// Ways are written more briefly than combinations, so a few more can be read.
const MOST_WAYS: usize = 6;

impl Constraint {
    /// `The 17 cage at r1c1 has two cells, so it holds 8 and 9.`
    pub(super) fn tell_cage(&self, grid: &Grid, domains: &[Domain]) -> String {
        let (open, sets) = (self.open_count(grid), self.open_sets(grid, domains));
        let cells = count_cells(open);
        let held = match sets[..] {
            [only] => grid.name_digits(only, "and"),
            _ if (1..=MOST_LISTED).contains(&sets.len()) => name_sets(grid, &sets, true),
            _ => {
                let unused = sets.iter().fold(grid.digits(), |unused, &set| unused - set);
                format!("no {}", grid.name_digits(unused - self.placed_digits(grid), "or"))
            }
        };
        let needed = sets.first().map_or(0, |set| set.iter().map(|digit| u32::from(digit.get())).sum());
        match open {
            _ if open == self.cells.len() => {
                format!("{} has {cells}, so it holds {held}.", capital(&self.title(grid)))
            }
            1 => format!("{} needs {needed} more, and has one cell left.", capital(&self.title(grid))),
            _ => format!(
                "{} needs {needed} more from {cells}, so they hold {held}.",
                capital(&self.title(grid))
            ),
        }
    }

    /// `Here 22 takes four or five cells. `, for a total whose cells are not fixed, as a sandwich's are not.
    pub(super) fn tell_length(&self, grid: &Grid, domains: &[Domain]) -> Option<String> {
        let rule = self.rule(grid).filter(|_| matches!(self.form, Form::Automaton(..)))?;
        let digits_at = |cell| self.digits_at(domains, grid.shape().index_of(cell));
        let combinations = grid.rules().combinations(rule, &digits_at)?.ok()?;
        let lengths = combinations.iter().map(|combination| combination.digits.len());
        let (least, most) = (lengths.clone().min()?, lengths.max()?);
        let cells = match most - least {
            0 => count_cells(most),
            1 => format!("{} or {}", count_word(least), count_cells(most)),
            _ => format!("{} to {}", count_word(least), count_cells(most)),
        };
        Some(format!("Here {} takes {cells}. ", rule.number()?))
    }

    fn placed_digits(&self, grid: &Grid) -> DigitSet {
        self.cells.iter().filter_map(|&cell| Digit::new(grid.values()[cell])).collect()
    }

    /// The combinations that its open cells can still make up, the lowest first.
    pub(super) fn open_sets(&self, grid: &Grid, domains: &[Domain]) -> Vec<DigitSet> {
        let mut workspace = Workspace::default();
        let mut fits = |&set: &Domain| {
            let left: Option<Vec<Domain>> = within_set(set, domains).map(Iterator::collect);
            left.is_some_and(|left| Ways::new(self, &[], &mut workspace).exists(&left))
        };
        let sets = self.sets().unwrap_or_default().iter().copied().filter(&mut fits);
        let mut sets: Vec<DigitSet> =
            sets.map(|set| DigitSet::from_bits(set) - self.placed_digits(grid)).collect();
        sets.sort_by_key(|set| std::cmp::Reverse(set.bits().reverse_bits()));
        sets
    }

    /// `The candidates leave the 12 cage at r1c1 only 3+9 or 5+7.`
    pub(super) fn tell_sets(&self, grid: &Grid, sets: &[DigitSet]) -> Option<String> {
        let holder = match self.rule(grid) {
            Some(rule) if self.open_count(grid) < self.cells.len() => format!("the rest of {}", rule.title()),
            Some(rule) => rule.title(),
            None => "those cells".to_owned(),
        };
        let named = name_sets(grid, sets, matches!(self.form, Form::Sum(_)));
        (1..=MOST_LISTED)
            .contains(&sets.len())
            .then(|| format!("The candidates leave {holder} only {named}."))
    }

    /// `the candidates leave only (5,6), (6,5) or (6,7) for r1c1 and r1c2, in that order`.
    pub(super) fn name_ways(&self, grid: &Grid, demands: &[Demand]) -> Option<String> {
        let mut open: Vec<usize> = self.open_cells(grid).collect();
        open.sort_unstable();
        if !(2..=MOST_LISTED).contains(&open.len()) {
            return None;
        }
        let ways =
            Ways::new(self, demands, &mut Workspace::default()).list(&self.domains(grid), MOST_WAYS)?;
        let symbols = |way: &[Domain], cell: usize| -> String {
            self.digits_at(way, cell).iter().map(|digit| grid.symbol(digit)).collect()
        };
        if let [only] = &ways[..] {
            let entries = open.iter().map(|&cell| format!("{} = {}", grid.coord(cell), symbols(only, cell)));
            return Some(format!("the candidates leave only {}", list(entries, "and")));
        }
        let name = |way: &Vec<Domain>| {
            format!("({})", open.iter().map(|&cell| symbols(way, cell)).collect::<Vec<_>>().join(","))
        };
        let mut names: Vec<String> = ways.iter().map(name).collect();
        names.sort_unstable();
        let (names, cells) = (list(names, "or"), grid.name_cells(open.iter().copied(), "and"));
        (!ways.is_empty()).then(|| format!("the candidates leave only {names} for {cells}, in that order"))
    }
}

/// `one cell`, `two cells`.
pub(super) fn count_cells(count: usize) -> String {
    format!("{} cell{}", count_word(count), if count == 1 { "" } else { "s" })
}

/// `1+4 or 2+3` for a sum, and otherwise `123 or 234`.
fn name_sets(grid: &Grid, sets: &[DigitSet], is_sum: bool) -> String {
    let name = |set: &DigitSet| {
        let symbols: Vec<String> = set.iter().map(|digit| grid.symbol(digit).into()).collect();
        symbols.join(if is_sum { "+" } else { "" })
    };
    list(sets.iter().map(name), "or")
}

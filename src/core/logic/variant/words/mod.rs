//! A constraint's steps, in the words of its rule.
//!
//! Each opens with what the constraint asks (`opening`), and goes on with the few options that are left to it
//! (`options`) or with how some of its cells narrow the others (`narrowing`).

mod narrowing;
mod opening;
mod options;

use super::by_ways::Confined;
use super::constraint::{Constraint, Domain, Form, Source, Workspace};
use super::memo::Look;
use super::ways::Ways;
use crate::core::logic::{Candidate, Grid, Why, capital, list};
use crate::core::{Digit, DigitSet};

/// A longer list of combinations or of cells is harder to read than to work out.
const MOST_LISTED: usize = 4;

impl Constraint {
    /// Why a look leaves no use for some candidates.
    pub(super) fn explain(&self, grid: &Grid, look: Look, lost: &[Candidate]) -> Why {
        let domain = |&cell: &usize| {
            if look == Look::AtSight { grid.domain_at_sight(cell) } else { grid.domain(cell) }
        };
        let domains: Vec<Domain> = self.cells.iter().map(domain).collect();
        let length = self.tell_length(grid, &domains);
        let (reasoning, causes) = match look {
            _ if matches!(self.source, Source::Houses { .. }) && self.open_count(grid) == 1 => {
                (String::new(), self.cells.clone())
            }
            Look::AtSight if self.is_cage() => (self.tell_cage(grid, &domains), self.filled_cells(grid)),
            Look::Ways => (self.tell_ways(grid, &domains, lost), self.cells.clone()),
            _ => self.tell_narrowing(grid, domains, lost),
        };
        let reasoning = length.unwrap_or_default() + &reasoning;
        Why { pattern: marks_left(grid, &causes, lost), ..self.why(grid, &reasoning) }
    }

    pub(super) fn explain_single(&self, grid: &Grid, mark: Candidate, options: DigitSet) -> Why {
        let domains: Vec<Domain> = self.cells.iter().map(|&cell| grid.domain_at_sight(cell)).collect();
        let others = (grid.digits() - options).iter().map(|digit| Candidate { digit, ..mark });
        let (mut reasoning, mut causes) = match self.is_cage() {
            true => (self.tell_cage(grid, &domains), self.filled_cells(grid)),
            false => self.tell_narrowing(grid, domains, &others.collect::<Vec<_>>()),
        };
        for digit in options - mark.digit.into() {
            let (cell, symbol) = (grid.coord(mark.cell), grid.symbol(digit));
            let blocker =
                grid.tables.peers[mark.cell].iter().find(|&&peer| grid.values()[peer] == digit.get());
            reasoning += &match blocker {
                Some(&peer) => format!(" The {symbol} in {} rules out {symbol} in {cell}.", grid.coord(peer)),
                None => format!(" The {symbol} is no candidate in {cell}."),
            };
            causes.extend(blocker);
        }
        Why { pattern: marks_left(grid, &causes, &[]), ..self.why(grid, &reasoning) }
    }

    fn filled_cells(&self, grid: &Grid) -> Vec<usize> {
        self.cells.iter().copied().filter(|&cell| grid.values()[cell] != 0).collect()
    }

    /// The digits that some domains give one of its cells.
    fn digits_at(&self, domains: &[Domain], cell: usize) -> DigitSet {
        DigitSet::from_bits(self.position_of(cell).map_or(0, |position| domains[position]))
    }

    /// `the arrow at r1c1 allows only 3 to 5 in r1c2`, from its candidates but for those that are lost.
    fn name_verdict(&self, grid: &Grid, lost: &[Candidate]) -> String {
        let kept = |&cell: &usize| {
            let gone: DigitSet =
                lost.iter().filter(|mark| mark.cell == cell).map(|mark| mark.digit).collect();
            grid.domain(cell) & !gone.bits()
        };
        let left: Vec<Domain> = self.cells.iter().map(kept).collect();
        format!("{} {}", self.mention(grid), self.verdict(grid, &left, lost))
    }

    /// `the 12 cage at r1c1`, or words that point back to what the opening has worked out.
    fn mention(&self, grid: &Grid) -> String {
        match self.source {
            Source::Rule(_) => self.place(grid),
            Source::Houses { .. } => "this sum".to_owned(),
            Source::Leftovers { .. } => "this match".to_owned(),
        }
    }

    /// By the plainest list that shows it: the combinations, or else the ways.
    fn tell_ways(&self, grid: &Grid, domains: &[Domain], lost: &[Candidate]) -> String {
        let is_leftover = matches!(self.source, Source::Leftovers { .. });
        if let Some(told) = is_leftover.then(|| self.tell_missing_leftovers(grid, lost)).flatten() {
            return told;
        }
        let sets = self.open_sets(grid, domains);
        let is_in_a_set = |mark: &Candidate| sets.iter().any(|set| set.contains(mark.digit));
        let misplaced: Vec<Candidate> = lost.iter().copied().filter(is_in_a_set).collect();
        match (self.tell_sets(grid, &sets), self.name_ways(grid, &[])) {
            (Some(told), _) if misplaced.is_empty() => told,
            (_, Some(ways)) => self.tell_listed(grid, &ways),
            (Some(told), None) => format!("{told} {}", self.tell_shortfall(grid, &misplaced)),
            (None, None) if matches!(self.form, Form::Sum(_)) => self.tell_shortfall(grid, lost),
            (None, None) => format!(
                "Go through every way to fill it from the candidates: {}.",
                self.name_verdict(grid, lost)
            ),
        }
    }

    /// What the other cells would have to make with the first of some candidates, and cannot.
    fn tell_shortfall(&self, grid: &Grid, lost: &[Candidate]) -> String {
        let Some((&first, others)) = lost.split_first() else { return String::new() };
        let failure = match self.rest_of_total(grid, first) {
            Some(rest) => {
                format!("the other cells would have to make {rest}, and no choice of their candidates does")
            }
            None => format!("no choice of the other cells' candidates would satisfy {}", self.mention(grid)),
        };
        format!("With {}, {failure}.{}", grid.name_marks(&[first], "or"), likewise(grid, others))
    }

    /// What a sum needs from its other open cells, if those simply add up.
    fn rest_of_total(&self, grid: &Grid, mark: Candidate) -> Option<i32> {
        let Form::Sum(sum) = &self.form else { return None };
        let value =
            |cell: usize| i32::from(if cell == mark.cell { mark.digit.get() } else { grid.values()[cell] });
        let rest = sum.total - sum.terms.iter().map(|term| term.weight * value(term.cell)).sum::<i32>();
        let mut weights = sum.terms.iter().filter(|term| value(term.cell) == 0).map(|term| term.weight);
        let sign =
            weights.next().filter(|&first| first.abs() == 1 && weights.all(|weight| weight == first))?;
        Some(sign * rest).filter(|&rest| rest > 0)
    }

    /// A list of ways, as a sentence that names the rule.
    fn tell_listed(&self, grid: &Grid, ways: &str) -> String {
        match self.is_cage() {
            true => format!("In {}, {ways}.", self.title(grid)),
            false if self.rule(grid).is_some() => format!("For {}, {ways}.", self.place(grid)),
            false => format!("{}.", capital(ways)),
        }
    }

    /// Its combinations or else its ways, if there are few.
    fn tell_options(&self, grid: &Grid) -> Option<String> {
        let sets = self.tell_sets(grid, &self.open_sets(grid, &self.domains(grid)));
        sets.or_else(|| Some(self.tell_listed(grid, &self.name_ways(grid, &[])?)))
    }

    pub(super) fn explain_required(&self, grid: &Grid, digit: Digit) -> Why {
        let mut pattern = grid.marks(self.cells.iter().copied(), digit);
        pattern.sort_unstable();
        let (places, wanted) =
            (grid.name_cells(pattern.iter().map(|mark| mark.cell), "or"), grid.a_digit(digit));
        let need = match self.tell_options(grid) {
            Some(told) => format!("{told} So there must be {wanted}"),
            None => format!("Every way to satisfy {} has {wanted}", self.mention(grid)),
        };
        let reasoning = match pattern.len() {
            1 => format!("{need}, and it can only go in {places}."),
            2 => format!("{need} in {places}, and a cell that sees both cannot have one."),
            _ => format!("{need} in {places}, and a cell that sees them all cannot have one."),
        };
        Why { pattern, ..self.why(grid, &reasoning) }
    }

    pub(super) fn explain_confined(&self, grid: &Grid, lost: &[Candidate]) -> Why {
        let mut needed: Vec<Confined> = self.confined_digits(grid);
        let suffices = |confined: &[Confined]| {
            let demands: Vec<_> = confined.iter().map(|it| it.demand).collect();
            let mut left = self.domains(grid);
            Ways::new(self, &demands, &mut Workspace::default()).narrow(&mut left);
            !lost.iter().any(|mark| self.digits_at(&left, mark.cell).contains(mark.digit))
        };
        for at in (0..needed.len()).rev() {
            let fewer = [&needed[..at], &needed[at + 1..]].concat();
            if !fewer.is_empty() && suffices(&fewer) {
                needed = fewer;
            }
        }
        let tell = |it: &Confined| {
            let places = grid.name_cells(grid.holders(it.house, it.digit), "or");
            format!("{} needs its {} in {places}", grid.house(it.house), grid.symbol(it.digit))
        };
        let demands: Vec<_> = needed.iter().map(|it| it.demand).collect();
        let wanted: DigitSet = needed.iter().map(|it| it.digit).collect();
        let mut sets = self.open_sets(grid, &self.domains(grid));
        sets.retain(|&set| (wanted - set).is_empty());
        let by_sets = lost
            .iter()
            .all(|mark| sets.iter().all(|set| !set.contains(mark.digit)))
            .then(|| self.tell_sets(grid, &sets))
            .flatten();
        let by_sets = by_sets.map(|told| told.trim_end_matches('.').replacen("The", "the", 1));
        let outcome =
            self.name_ways(grid, &demands).or(by_sets).unwrap_or_else(|| self.name_verdict(grid, lost));
        let reasoning = format!("{}. With that, {outcome}.", capital(&list(needed.iter().map(tell), "and")));
        let mut why = self.why(grid, &reasoning);
        why.houses.extend(needed.iter().map(|it| grid.house(it.house)));
        why.pattern =
            needed.iter().flat_map(|it| grid.marks(grid.holders(it.house, it.digit), it.digit)).collect();
        why.pattern.retain(|mark| !lost.contains(mark));
        why
    }

    /// `taken` is what the first of the lost candidates would rule out among the constraint's own.
    pub(super) fn explain_blocked(&self, grid: &Grid, lost: &[Candidate], taken: &[Candidate]) -> Why {
        let (options, failure) = match self.tell_options(grid) {
            Some(told) => (told + " ", "none of those would be left".to_owned()),
            None => (String::new(), format!("no choice of candidates would satisfy {}", self.mention(grid))),
        };
        let reasoning = format!(
            "{options}With {}, there could be no {}, and {failure}.{}",
            grid.name_marks(&lost[..1], "or"),
            grid.name_marks(taken, "or"),
            likewise(grid, &lost[1..]),
        );
        Why { pattern: marks_left(grid, &self.cells, &[]), ..self.why(grid, &reasoning) }
    }
}

/// Ends an argument that was made for one candidate, and holds for others too.
fn likewise(grid: &Grid, others: &[Candidate]) -> String {
    match others.len() {
        0 => String::new(),
        1..=3 => format!(" The same goes for {}.", grid.name_marks(others, "and")),
        _ => " Each of the other removals fails in the same way.".to_owned(),
    }
}

/// The digits and the candidates of some cells, but for those that are lost.
fn marks_left(grid: &Grid, cells: &[usize], lost: &[Candidate]) -> Vec<Candidate> {
    let marks = |&cell: &usize| {
        DigitSet::from_bits(grid.domain(cell)).iter().map(move |digit| Candidate { cell, digit })
    };
    cells.iter().flat_map(marks).filter(|mark| !lost.contains(mark)).collect()
}

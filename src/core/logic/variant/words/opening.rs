//! What a constraint is called, and the sentences that say what it asks.

use crate::core::Rule;
use crate::core::logic::variant::constraint::{Constraint, Form, Source};
use crate::core::logic::variant::sum::Total;
use crate::core::logic::{Grid, Why, capital, list};
use crate::core::rules::Primitives;
use crate::core::solve::Term;

/// A longer sum is told only by its empty cells.
const MOST_TERMS: usize = 4;

impl Constraint {
    /// `the 17 cage at r1c1`, `the rule of 45 on box 1`.
    pub fn title(&self, grid: &Grid) -> String {
        match &self.source {
            Source::Rule(rule) => grid.rules().extras()[*rule].title(),
            Source::Houses { houses, .. } => {
                format!("the rule of {} on {}", house_total(grid), grid.name_houses(houses.iter().copied()))
            }
            Source::Leftovers { lines, .. } => {
                format!("the law of leftovers on {}", grid.name_houses(lines.iter().copied()))
            }
        }
    }

    pub(super) fn rule<'a>(&self, grid: &'a Grid) -> Option<&'a Rule> {
        if let Source::Rule(rule) = self.source { grid.rules().extras().get(rule) } else { None }
    }

    /// Its title, and for a rule about the whole board, the part that is meant.
    pub(super) fn place(&self, grid: &Grid) -> String {
        match self.rule(grid).filter(|rule| rule.cells().is_empty()) {
            Some(_) => format!("{} around {}", self.title(grid), grid.coord(self.centre())),
            None => self.title(grid),
        }
    }

    /// A step's reasons, which open with what the constraint asks.
    pub(super) fn why(&self, grid: &Grid, reasoning: &str) -> Why {
        let (look, houses, opening) = match &self.source {
            Source::Rule(_) => {
                let rule = self.rule(grid).filter(|_| !self.is_cage());
                (self.place(grid), Vec::new(), rule.map(|rule| grid.rules().sentence_of(rule)))
            }
            Source::Houses { houses, rules } => {
                let look = format!("the total of {}", grid.name_houses(houses.iter().copied()));
                (look, houses.clone(), Some(self.tell_remainder(grid, houses, rules)))
            }
            Source::Leftovers { lines, regions } => {
                let [these, those] = [lines, regions].map(|it| grid.name_houses(it.iter().copied()));
                let (innies, outies) = self.cells.split_at(self.cells.len() / 2);
                let [innies, outies] = [innies, outies].map(|it| grid.name_cells(it.iter().copied(), "and"));
                let text = format!(
                    "{} {} the same digits as {those}. Take away the cells that they share, and \
                     {innies} must match {outies}{}.",
                    capital(&these),
                    if lines.len() == 1 { "holds" } else { "hold" },
                    if self.cells.len() > 2 { ", in some order" } else { "" },
                );
                (format!("how {these} and the regions overlap"), lines.clone(), Some(text))
            }
        };
        let sentences = opening.iter().map(String::as_str).chain(Some(reasoning).filter(|it| !it.is_empty()));
        Why {
            look,
            houses: houses.into_iter().map(|house| grid.house(house)).collect(),
            cells: self.cells.clone(),
            text: sentences.collect::<Vec<_>>().join(" "),
            ..Why::default()
        }
    }

    /// The cell that is in the most pairs.
    fn centre(&self) -> usize {
        let Form::Pairs(arcs) = &self.form else { return self.cells[0] };
        let pairs = |&position: &usize| arcs.iter().filter(|arc| arc.from == position).count();
        self.cells[(0..self.cells.len()).max_by_key(pairs).unwrap_or(0)]
    }

    /// `Row 1 adds up to 45, and the killer cages inside it to 38, which is 7 less. They miss only r1c9. So r1c9 = 7.`
    fn tell_remainder(&self, grid: &Grid, houses: &[usize], rules: &[usize]) -> String {
        let Form::Sum(total) = &self.form else { return String::new() };
        let taken: Vec<_> = rules.iter().filter_map(|&rule| grid.rules().each_compiled().nth(rule)).collect();
        let equation = self.tell_equation(grid, total);
        let (area, whole) =
            (capital(&grid.name_houses(houses.iter().copied())), houses.len() * house_total(grid));
        let (adds, it) = if houses.len() == 1 { ("adds", "it") } else { ("add", "them") };
        let (totals, balances): (Vec<_>, Vec<_>) = taken.iter().copied().partition(|(_, primitives)| {
            primitives.sums.iter().flat_map(|sum| &sum.terms).all(|&(_, weight)| weight > 0)
        });
        if !balances.is_empty() {
            let taking =
                if totals.is_empty() { String::new() } else { format!(" Take away {}.", titles(&totals)) };
            let mut swaps: Vec<String> = balances
                .iter()
                .map(|&(rule, primitives)| {
                    let sums = primitives.sums.iter().map(|sum| write_equation(grid, &sum.terms, sum.total));
                    format!("By {}, {}.", rule.title(), list(sums, "and"))
                })
                .collect();
            swaps.dedup();
            return format!(
                "{area} {adds} up to {whole}.{taking} {} Put one side in place of the other. {equation}",
                swaps.join(" ")
            );
        }
        let mut kinds: Vec<&str> = taken.iter().map(|(rule, _)| rule.kind().plural).collect();
        kinds.dedup();
        let names = match &taken[..] {
            [(rule, _)] => rule.title(),
            _ => format!("the {}", list(kinds, "and")),
        };
        let is_inside = |cell: &usize| houses.iter().any(|&house| grid.tables.members[house].contains(*cell));
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        let (inside, outside): (Vec<usize>, Vec<usize>) = cells.into_iter().partition(is_inside);
        let (they, [miss, stick]) =
            if taken.len() == 1 { ("It", ["misses", "sticks"]) } else { ("They", ["miss", "stick"]) };
        let [innies, outies] = [&inside, &outside].map(|cells| grid.name_cells(cells.iter().copied(), "and"));
        let (place, fit) = match (inside.is_empty(), outside.is_empty()) {
            (true, _) => ("over", format!("{stick} out only at {outies}")),
            (_, true) => ("inside", format!("{miss} only {innies}")),
            _ => ("mostly inside", format!("{miss} {innies}, and {stick} out at {outies}")),
        };
        let covered: i32 =
            taken.iter().flat_map(|(_, primitives)| &primitives.sums).map(|sum| sum.total).sum();
        let difference = match covered - whole as i32 {
            0 => "the same".to_owned(),
            more @ 1.. => format!("{more} more"),
            less => format!("{} less", -less),
        };
        format!(
            "{area} {adds} up to {whole}, and {names} {place} {it} to {covered}, which is {difference}. {they} {fit}. {equation}"
        )
    }

    /// `So r1c8 + r1c9 = 7.`, with what that leaves for the empty cells if some are filled.
    fn tell_equation(&self, grid: &Grid, total: &Total) -> String {
        let (open, filled): (Vec<Term>, Vec<Term>) =
            total.terms.iter().partition(|it| grid.values()[it.cell] == 0);
        let settled: i32 = filled.iter().map(|it| it.weight * i32::from(grid.values()[it.cell])).sum();
        let (whole, rest) =
            (equation(grid, &total.terms, total.total), equation(grid, &open, total.total - settled));
        match total.terms.len() {
            _ if filled.is_empty() => format!("So {whole}."),
            ..=MOST_TERMS => format!("So {whole}, which leaves {rest}."),
            _ => format!("With the filled cells, that leaves {rest}."),
        }
    }
}

/// A rule of several sums is taken once for each, and named once.
fn titles(taken: &[(&Rule, &Primitives)]) -> String {
    let mut titles: Vec<String> = taken.iter().map(|(rule, _)| rule.title()).collect();
    titles.dedup();
    list(titles, "and")
}

fn equation(grid: &Grid, terms: &[Term], total: i32) -> String {
    write_equation(grid, &terms.iter().map(|term| (term.cell, term.weight)).collect::<Vec<_>>(), total)
}

/// `r1c1 + r1c2 = r2c3 + 4`, with nothing negative on either side. Each term is a cell and its weight.
fn write_equation(grid: &Grid, terms: &[(usize, i32)], total: i32) -> String {
    let side = |sign: i32| {
        let mut own: Vec<(usize, i32)> =
            terms.iter().copied().filter(|(_, weight)| weight.signum() == sign).collect();
        own.sort_unstable();
        let term = |(cell, weight): (usize, i32)| match weight.abs() {
            1 => grid.coord(cell).to_string(),
            times => format!("{times} x {}", grid.coord(cell)),
        };
        let number = Some(-sign * total).filter(|&number| number > 0).map(|number| number.to_string());
        own.into_iter().map(term).chain(number).collect::<Vec<_>>().join(" + ")
    };
    let sign = if total < 0 { -1 } else { 1 };
    format!("{} = {}", side(sign), side(-sign))
}

/// What the digits of a house add up to: 45 on a 9×9.
fn house_total(grid: &Grid) -> usize {
    grid.size() * (grid.size() + 1) / 2
}

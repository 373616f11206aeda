//! A constraint's steps, in the words of its rule.

use super::by_ways::Confined;
use super::constraint::{Constraint, Domain, Form, Source, Workspace, within_set};
use super::memo::Look;
use super::sum::Total;
use super::ways::Ways;
use crate::core::logic::{Candidate, Grid, Why, capital, list};
use crate::core::{Digit, DigitSet, Rule};

/// A longer list of combinations or of cells is harder to read than to work out.
const MOST_LISTED: usize = 4;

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

    fn rule<'a>(&self, grid: &'a Grid) -> Option<&'a Rule> {
        if let Source::Rule(rule) = self.source { grid.rules().extras().get(rule) } else { None }
    }

    /// Whether it is a total whose own rule keeps its digits apart, so that its title says all that it asks.
    pub(super) fn is_cage(&self, grid: &Grid) -> bool {
        let (Source::Rule(rule), Form::Sum(Total { sets: Some(_), .. })) = (&self.source, &self.form) else {
            return false;
        };
        let primitives = grid.rules().each_compiled().nth(*rule).map(|(_, primitives)| primitives);
        primitives.is_some_and(|it| it.distinct.total() + it.houses.len() > 0)
    }

    /// A step's reasons, which open with what the constraint asks.
    fn why(&self, grid: &Grid, reasoning: &str) -> Why {
        let (look, houses, opening) = match &self.source {
            Source::Rule(_) => {
                let rule = self.rule(grid).filter(|_| !self.is_cage(grid));
                let look = match rule.filter(|rule| rule.cells().is_empty()) {
                    Some(_) => format!("{} around {}", self.title(grid), grid.coord(self.centre())),
                    None => self.title(grid),
                };
                (look, Vec::new(), rule.map(|rule| grid.rules().sentence_of(rule)))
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
                    "The digits of {these} are the same as those of {those}. Without the cells that they \
                     share, the digits in {innies} are the same as those in {outies}."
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

    /// `Row 1 adds up to 45, and the killer cages in it to 38. So r1c8 + r1c9 = 7.`
    fn tell_remainder(&self, grid: &Grid, houses: &[usize], rules: &[usize]) -> String {
        let Form::Sum(total) = &self.form else { return String::new() };
        let taken: Vec<_> = rules.iter().filter_map(|&rule| grid.rules().each_compiled().nth(rule)).collect();
        let mut names: Vec<&str> = taken.iter().map(|(rule, _)| rule.kind().plural).collect();
        names.dedup();
        let names = match &taken[..] {
            [(rule, _)] => rule.title(),
            _ => format!("the {}", list(names, "and")),
        };
        let side = |sign: i32| {
            let mut cells: Vec<usize> =
                total.terms.iter().filter(|it| it.weight == sign).map(|it| it.cell).collect();
            cells.sort_unstable();
            cells.into_iter().map(|cell| grid.coord(cell).to_string()).collect::<Vec<_>>().join(" + ")
        };
        let equation = match (side(1), side(-1), total.total) {
            (left, right, total) if right.is_empty() => format!("{left} = {total}"),
            (left, right, 0) => format!("{left} = {right}"),
            (left, right, total) => format!("{left} = {right} + {total}"),
        };
        let (area, whole) =
            (capital(&grid.name_houses(houses.iter().copied())), houses.len() * house_total(grid));
        let (adds, it) = if houses.len() == 1 { ("adds", "it") } else { ("add", "them") };
        let sums = taken.iter().flat_map(|(_, primitives)| &primitives.sums);
        if !sums.clone().flat_map(|sum| &sum.terms).all(|&(_, weight)| weight > 0) {
            return format!("{area} {adds} up to {whole}. With {names} there, that leaves {equation}.");
        }
        let is_inside = |cell: &usize| houses.iter().any(|&house| grid.tables.members[house].contains(*cell));
        let place = match self.cells.iter().filter(|cell| is_inside(cell)).count() {
            0 => "over",
            inside if inside == self.cells.len() => "inside",
            _ => "mostly inside",
        };
        let covered: i32 = sums.map(|sum| sum.total).sum();
        format!("{area} {adds} up to {whole}, and {names} {place} {it} to {covered}. So {equation}.")
    }

    /// Why a look leaves no use for some candidates.
    pub(super) fn explain(&self, grid: &Grid, look: Look, lost: &[Candidate]) -> Why {
        let domain = |&cell: &usize| {
            if look == Look::AtSight { grid.domain_at_sight(cell) } else { grid.domain(cell) }
        };
        let domains: Vec<Domain> = self.cells.iter().map(domain).collect();
        let (reasoning, causes) = match look {
            _ if self.rule(grid).is_none() && self.open_count(grid) == 1 => {
                (String::new(), self.cells.clone())
            }
            Look::AtSight if self.is_cage(grid) => (self.tell_cage(grid, &domains), self.filled_cells(grid)),
            Look::Ways => (self.tell_ways(grid, &domains, lost), self.cells.clone()),
            _ => self.tell_narrowing(grid, domains, lost),
        };
        Why { pattern: marks_left(grid, &causes, lost), ..self.why(grid, &reasoning) }
    }

    pub(super) fn explain_single(&self, grid: &Grid, mark: Candidate, options: DigitSet) -> Why {
        let domains: Vec<Domain> = self.cells.iter().map(|&cell| grid.domain_at_sight(cell)).collect();
        let others = (grid.digits() - options).iter().map(|digit| Candidate { digit, ..mark });
        let (mut reasoning, mut causes) = match self.is_cage(grid) {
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

    /// `The 17 cage at r1c1 has two cells, so it holds 8 and 9.`
    fn tell_cage(&self, grid: &Grid, domains: &[Domain]) -> String {
        let (open, sets) = (self.open_count(grid), self.open_sets(grid, domains));
        let cells = format!("{} cell{}", number_word(open), if open == 1 { "" } else { "s" });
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
                format!("{} has {cells}, so it holds {held}.", self.subject(grid))
            }
            1 => format!("{} needs {needed} more, and has one cell left.", self.subject(grid)),
            _ => format!("{} needs {needed} more from {cells}, so they hold {held}.", self.subject(grid)),
        }
    }

    fn placed_digits(&self, grid: &Grid) -> DigitSet {
        self.cells.iter().filter_map(|&cell| Digit::new(grid.values()[cell])).collect()
    }

    /// The combinations that its open cells can still make up, the lowest first.
    fn open_sets(&self, grid: &Grid, domains: &[Domain]) -> Vec<DigitSet> {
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

    /// `the 12 cage at r1c1`, or for a remainder whose sum has just been told, `those cells`.
    fn mention(&self, grid: &Grid) -> String {
        self.rule(grid).map_or("those cells".to_owned(), Rule::title)
    }

    /// `The candidates leave the 12 cage at r1c1 only 3+9 or 5+7.`
    fn tell_sets(&self, grid: &Grid, sets: &[DigitSet]) -> Option<String> {
        let rest = if self.open_count(grid) < self.cells.len() { "the rest of " } else { "" };
        let named = name_sets(grid, sets, matches!(self.form, Form::Sum(_)));
        let is_short = (1..=MOST_LISTED).contains(&sets.len());
        is_short.then(|| format!("The candidates leave {rest}{} only {named}.", self.mention(grid)))
    }

    fn tell_ways(&self, grid: &Grid, domains: &[Domain], lost: &[Candidate]) -> String {
        let sets = self.open_sets(grid, domains);
        let is_in_a_set = |mark: &Candidate| sets.iter().any(|set| set.contains(mark.digit));
        let misplaced: Vec<Candidate> = lost.iter().copied().filter(is_in_a_set).collect();
        match self.tell_sets(grid, &sets) {
            Some(told) if misplaced.is_empty() => told,
            Some(told) => format!(
                "{told} With {}, the other cells could not follow.",
                grid.name_marks(&misplaced, "or")
            ),
            None => format!(
                "No way to fill {} from the candidates has {}.",
                self.mention(grid),
                grid.name_marks(lost, "or")
            ),
        }
    }

    /// `As r1c1 is 4, the white dot between r1c1 and r1c2 allows only 3 or 5 in r1c2.` With the cells it cites.
    fn tell_narrowing(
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
        let digits_at = |left: &[Domain], cell: usize| {
            DigitSet::from_bits(self.position_of(cell).map_or(0, |at| left[at]))
        };
        // Each cell in turn is forgotten, unless the step then fails.
        for position in 0..domains.len() {
            let own = std::mem::replace(&mut domains[position], all);
            let left = if own == all { continue } else { narrowed(&domains) };
            if lost.iter().any(|mark| digits_at(&left, mark.cell).contains(mark.digit)) {
                domains[position] = own;
            }
        }
        let causes: Vec<usize> =
            self.cells.iter().zip(&domains).filter(|(_, it)| **it != all).map(|(it, _)| *it).collect();
        let state = |&cell: &usize| {
            format!("{} is {}", grid.coord(cell), name_options(grid, digits_at(&domains, cell)))
        };
        let subject = match causes.len() {
            0 => format!("So {}", self.title(grid)),
            1..=MOST_LISTED => format!("As {}, {}", list(causes.iter().map(state), "and"), self.title(grid)),
            _ => format!("With the other cells as they are, {}", self.title(grid)),
        };
        let left = narrowed(&domains);
        let mut groups: Vec<(DigitSet, Vec<usize>)> = Vec::new();
        for &cell in self.cells.iter().filter(|&&cell| lost.iter().any(|mark| mark.cell == cell)) {
            match groups.iter_mut().find(|(digits, _)| *digits == digits_at(&left, cell)) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((digits_at(&left, cell), vec![cell])),
            }
        }
        let is_brief = |digits: DigitSet| (1..=MOST_LISTED).contains(&digits.len()) || is_run(digits);
        let verdict = if groups.iter().all(|&(digits, _)| is_brief(digits)) {
            let tell = |(digits, cells)| {
                format!("{} in {}", name_options(grid, digits), grid.name_cells(cells, "and"))
            };
            format!("allows only {}", groups.into_iter().map(tell).collect::<Vec<_>>().join("; "))
        } else {
            format!("does not allow {}", grid.name_marks(lost, "or"))
        };
        (format!("{subject} {verdict}."), causes)
    }

    /// `On the arrow at r1c1, r1c2 and r1c3 come to at least 7, so r1c1 is at least 7.`
    pub(super) fn explain_limit(&self, grid: &Grid, total: &Total, position: usize, is_floor: bool) -> Why {
        let (domains, own_sign) = (self.domains(grid), total.terms[position].weight.signum());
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
                [cell] => Some(format!("{} counts for {amount}", grid.coord(cell))),
                _ => Some(format!("{} come to {amount}", grid.name_cells(cells, "and"))),
            }
        };
        let [low, high] = total.limits(&domains, position).unwrap_or_default();
        let limit = if is_floor { format!("at least {low}") } else { format!("at most {high}") };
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

    pub(super) fn explain_required(&self, grid: &Grid, digit: Digit) -> Why {
        let pattern = grid.marks(self.cells.iter().copied(), digit);
        let places = grid.name_cells(pattern.iter().map(|mark| mark.cell), "or");
        let need = match self.tell_sets(grid, &self.open_sets(grid, &self.domains(grid))) {
            Some(told) => format!("{told} That takes {}", grid.a_digit(digit)),
            None => format!("Every way to fill {} takes {}", self.mention(grid), grid.a_digit(digit)),
        };
        let reasoning = match pattern.len() {
            1 => format!("{need}, which can only go in {places}."),
            2 => format!("{need}, in {places}, so a cell that sees both cannot have one."),
            _ => format!("{need}, in {places}, so a cell that sees them all cannot have one."),
        };
        Why { pattern, ..self.why(grid, &reasoning) }
    }

    pub(super) fn explain_confined(&self, grid: &Grid, lost: &[Candidate]) -> Why {
        let mut needed: Vec<Confined> = self.confined_digits(grid);
        let suffices = |confined: &[Confined]| {
            let demands: Vec<_> = confined.iter().map(|it| it.demand).collect();
            let mut left = self.domains(grid);
            Ways::new(self, &demands, &mut Workspace::default()).narrow(&mut left);
            let is_left = |mark: &Candidate| {
                self.position_of(mark.cell)
                    .is_some_and(|at| DigitSet::from_bits(left[at]).contains(mark.digit))
            };
            !lost.iter().any(is_left)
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
        let reasoning = format!(
            "{}. No such way to fill {} has {}.",
            capital(&list(needed.iter().map(tell), "and")),
            self.mention(grid),
            grid.name_marks(lost, "or"),
        );
        let mut why = self.why(grid, &reasoning);
        why.houses.extend(needed.iter().map(|it| grid.house(it.house)));
        why.pattern =
            needed.iter().flat_map(|it| grid.marks(grid.holders(it.house, it.digit), it.digit)).collect();
        why.pattern.retain(|mark| !lost.contains(mark));
        why
    }

    pub(super) fn explain_blocked(&self, grid: &Grid, lost: &[Candidate]) -> Why {
        let marks = grid.name_marks(lost, "or");
        let reasoning = match self.tell_sets(grid, &self.open_sets(grid, &self.domains(grid))) {
            Some(told) => format!("{told} With {marks}, no way to place them would be left."),
            None => format!("With {marks}, no way to fill {} would be left.", self.mention(grid)),
        };
        Why { pattern: marks_left(grid, &self.cells, &[]), ..self.why(grid, &reasoning) }
    }
}

/// What the digits of a house add up to: 45 on a 9×9.
fn house_total(grid: &Grid) -> usize {
    grid.size() * (grid.size() + 1) / 2
}

/// The digits and the candidates of some cells, but for those that are lost.
fn marks_left(grid: &Grid, cells: &[usize], lost: &[Candidate]) -> Vec<Candidate> {
    let marks = |&cell: &usize| {
        DigitSet::from_bits(grid.domain(cell)).iter().map(move |digit| Candidate { cell, digit })
    };
    cells.iter().flat_map(marks).filter(|mark| !lost.contains(mark)).collect()
}

fn number_word(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// `1+4 or 2+3` for a sum, and otherwise `123 or 234`.
fn name_sets(grid: &Grid, sets: &[DigitSet], is_sum: bool) -> String {
    let name = |set: &DigitSet| {
        let symbols: Vec<String> = set.iter().map(|digit| grid.symbol(digit).into()).collect();
        symbols.join(if is_sum { "+" } else { "" })
    };
    list(sets.iter().map(name), "or")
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

//! A chain in words.

use std::collections::BTreeSet;

use super::chain::{Chain, Form, cleared_by_set, excluded_by_both};
use super::graph::Node;
use crate::core::cells::CellSet;
use crate::core::logic::variant::RuleLinks;
use crate::core::logic::{Candidate, FirstLink, Grid, Link, Premise, Term, Why, list};
use crate::core::{DigitSet, House};

impl Chain {
    pub fn explain(&self, grid: &Grid, rules: &RuleLinks, remove: &[Candidate]) -> Why {
        let (first, last) = (&self.nodes[0], &self.nodes[self.nodes.len() - 1]);
        let link = |(at, ends): (usize, &[Node])| match at % 2 {
            0 => strong_link(grid, &ends[0], &ends[1], self.sets[at / 2], at == 0),
            _ => weak_link(grid, rules, &ends[0], &ends[1]),
        };
        let mut links: Vec<Link> = self.nodes.windows(2).enumerate().map(link).collect();
        if self.form == Form::ContinuousLoop {
            links.push(weak_link(grid, rules, last, first));
        }
        let mut houses: Vec<House> = Vec::new();
        for house in self.nodes.chunks_exact(2).filter_map(|ends| strong_link_house(grid, &ends[0], &ends[1]))
        {
            if !houses.contains(&grid.house(house)) {
                houses.push(grid.house(house));
            }
        }
        let every_other =
            |skipped| self.nodes.iter().skip(skipped).step_by(2).flat_map(|node| node.marks(grid));
        let accent: Vec<Candidate> = every_other(1).collect();
        let pattern = every_other(0).filter(|mark| !accent.contains(mark)).collect();
        Why {
            look: self.look(grid),
            houses,
            cells: self.sets.iter().flatten().flat_map(|set| set.iter()).collect(),
            pattern,
            accent,
            text: self.outline(grid, first, last),
            links,
            conclusion: self.conclusion(grid, rules, remove),
            eureka: self.in_eureka(grid),
            premises: self.premises(grid, rules, remove),
            ..Why::default()
        }
    }

    /// The two ends of each weak link, with the one that closes a loop.
    fn weak_links(&self) -> impl Iterator<Item = [&Node; 2]> {
        let closing = [&self.nodes[self.nodes.len() - 1], &self.nodes[0]];
        let inner = self.nodes[1..].chunks_exact(2).map(|ends| [&ends[0], &ends[1]]);
        inner.chain((self.form == Form::ContinuousLoop).then_some(closing))
    }

    fn premises(&self, grid: &Grid, rules: &RuleLinks, remove: &[Candidate]) -> Vec<Premise> {
        let mut premises = Vec::new();
        for (ends, set) in self.nodes.chunks_exact(2).zip(&self.sets) {
            match (set, strong_link_house(grid, &ends[0], &ends[1])) {
                (Some(set), _) => premises.extend(set.iter().map(Premise::Cell)),
                (None, Some(house)) => premises.push(Premise::Places(house, ends[0].digit)),
                (None, None) => premises.push(Premise::Cell(ends[0].cells[0])),
            }
        }
        let ends =
            [&self.nodes[0], &self.nodes[self.nodes.len() - 1]].into_iter().filter_map(Node::candidate);
        let with_targets = ends.flat_map(|end| remove.iter().map(move |&target| (end, target)));
        let rivals = self.weak_links().filter_map(|[one, other]| one.candidate().zip(other.candidate()));
        premises.extend(rivals.chain(with_targets).flat_map(|(one, other)| rules.premises(grid, one, other)));
        premises
    }

    fn in_eureka(&self, grid: &Grid) -> String {
        let term = |(at, node): (usize, &Node)| match self.sets[at / 2] {
            Some(set) => Term::new(node.digit, set.iter()),
            None => Term::new(node.digit, node.cells.iter().copied()),
        };
        let terms: Vec<Term> = self.nodes.iter().enumerate().map(term).collect();
        grid.eureka(&terms, FirstLink::Strong)
            + if self.form == Form::ContinuousLoop { " - loop" } else { "" }
    }

    fn look(&self, grid: &Grid) -> String {
        let digits: DigitSet = self.nodes.iter().map(|node| node.digit).collect();
        let start = grid.name_cells(self.nodes[0].cells.iter().copied(), "and");
        if self.form == Form::RemotePair {
            format!("the cells that are {}", grid.name_digits(digits, "or"))
        } else if let Some(digit) = digits.single() {
            format!("the {}s, starting from {start}", grid.symbol(digit))
        } else if self.nodes.chunks_exact(2).all(|ends| ends[0].digit != ends[1].digit) {
            format!("the two-candidate cells, starting from {start}")
        } else {
            format!("what follows if {}", self.nodes[0].denied(grid))
        }
    }

    /// Ends that are groups may share some.
    fn end_cells(&self) -> BTreeSet<usize> {
        [&self.nodes[0], &self.nodes[self.nodes.len() - 1]]
            .into_iter()
            .flat_map(|end| end.cells.iter().copied())
            .collect()
    }

    fn outline(&self, grid: &Grid, first: &Node, last: &Node) -> String {
        let (is, is_not) = (first.affirmed(grid), first.denied(grid));
        match self.form {
            Form::Open
                if first.digit == last.digit && first.cells.iter().any(|cell| last.cells.contains(cell)) =>
            {
                format!(
                    "This chain shows that {} is {}.",
                    grid.name_cells(self.end_cells(), "or"),
                    grid.symbol(first.digit)
                )
            }
            Form::Open | Form::OpenThroughRule => {
                format!("This chain shows that {is}, or else {}.", last.affirmed(grid))
            }
            Form::RemotePair => format!(
                "{} are each {}, and each sees the next.",
                grid.name_cells(self.nodes.iter().step_by(2).map(|node| node.cells[0]), "and"),
                grid.name_digits(grid.candidates(first.cells[0]), "or"),
            ),
            Form::ContinuousLoop => {
                format!("This chain starts from \"{is_not}\", and comes round to it again in a loop.")
            }
            Form::DiscontinuousLoop => {
                format!("This chain shows that \"{is_not}\" leads to its own opposite.")
            }
        }
    }

    fn conclusion(&self, grid: &Grid, rules: &RuleLinks, remove: &[Candidate]) -> String {
        let (first, last) = (&self.nodes[0], &self.nodes[self.nodes.len() - 1]);
        match self.form {
            Form::Open if first.digit == last.digit => {
                let ends = grid.name_cells(self.end_cells(), "and");
                format!(
                    "So one of {ends} is {}. {}",
                    grid.symbol(first.digit),
                    grid.targets_see(remove, |_| "each of them".to_owned())
                )
            }
            Form::Open => {
                let lost = |target: &Candidate| {
                    let [own, far] = if first.digit == target.digit { [last, first] } else { [first, last] };
                    let (cell, symbol) = (grid.coord(target.cell), grid.symbol(target.digit));
                    format!(
                        "So {cell} either is {}, or sees {} in {}, and cannot be {symbol}.",
                        grid.symbol(own.digit),
                        grid.a_digit(far.digit),
                        far.name(grid, "or")
                    )
                };
                remove.iter().map(lost).collect::<Vec<_>>().join(" ")
            }
            Form::OpenThroughRule => format!(
                "So one of the two is true. With {}, each rules out {}.",
                name_rules_at_ends(grid, rules, first, last),
                grid.name_marks(remove, "and"),
            ),
            Form::RemotePair => {
                let cells = |turn: usize| {
                    grid.name_cells(self.nodes.iter().skip(2 * turn).step_by(4).map(|it| it.cells[0]), "and")
                };
                format!(
                    "So {} hold one digit, and {} the other. A cell that sees one of each can hold neither.",
                    cells(0),
                    cells(1)
                )
            }
            Form::ContinuousLoop => self.loop_conclusion(grid, remove),
            Form::DiscontinuousLoop => match first.cell() {
                Some(_) => format!("So {} after all, and its other candidates can go.", first.affirmed(grid)),
                None => format!(
                    "So {} after all. {}",
                    first.affirmed(grid),
                    grid.targets_see(remove, |_| "each of them".to_owned())
                ),
            },
        }
    }

    /// Says which link of the loop removes what.
    fn loop_conclusion(&self, grid: &Grid, remove: &[Candidate]) -> String {
        let mut sentences =
            vec!["The loop also runs backwards, so its statements are all true or all false.".to_owned()];
        let mut left = remove.to_vec();
        let mut take = |marks: Vec<Candidate>| -> Vec<Candidate> {
            left.extract_if(.., |mark| marks.contains(mark)).collect()
        };
        for [one, other] in self.weak_links() {
            let lost = take(excluded_by_both(grid, one, other));
            let (cells, symbol) = (one.name(grid, "or"), grid.symbol(one.digit));
            sentences.extend((!lost.is_empty()).then(|| match one.digit == other.digit {
                true => format!(
                    "Either way {cells} or {} is {symbol}. {}",
                    other.name(grid, "or"),
                    grid.targets_see(&lost, |_| "each of them".to_owned())
                ),
                false => format!(
                    "Either way {cells} is {symbol} or {}, and nothing else.",
                    grid.symbol(other.digit)
                ),
            }));
        }
        for (ends, set) in
            self.nodes.chunks_exact(2).zip(&self.sets).filter_map(|(ends, &set)| Some((ends, set?)))
        {
            let lost = take(cleared_by_set(grid, set, [ends[0].digit, ends[1].digit]));
            sentences.extend((!lost.is_empty()).then(|| {
                format!(
                    "Either way {} lose one digit, and so hold {}. {}",
                    grid.name_cells(set.iter(), "and"),
                    grid.name_digits(lost.iter().map(|mark| mark.digit).collect(), "and"),
                    grid.targets_see(&lost, |digit| format!("every {digit} among them")),
                )
            }));
        }
        sentences.join(" ")
    }
}

impl Node {
    fn marks(&self, grid: &Grid) -> Vec<Candidate> {
        grid.marks(self.cells.iter().copied(), self.digit)
    }

    fn name(&self, grid: &Grid, last: &str) -> String {
        grid.name_cells(self.cells.iter().copied(), last)
    }

    /// `r1c2 is 5`, `r1c2 or r1c3 is 5`.
    fn affirmed(&self, grid: &Grid) -> String {
        format!("{} is {}", self.name(grid, "or"), grid.symbol(self.digit))
    }

    /// `r1c2 is not 5`, `r1c2 and r1c3 are not 5`.
    fn denied(&self, grid: &Grid) -> String {
        let verb = if self.cell().is_some() { "is" } else { "are" };
        format!("{} {verb} not {}", self.name(grid, "and"), grid.symbol(self.digit))
    }
}

/// The rules by which a chain's ends rule out what they both do.
fn name_rules_at_ends(grid: &Grid, rules: &RuleLinks, first: &Node, last: &Node) -> String {
    let Some(ends) = first.candidate().zip(last.candidate()).map(<[Candidate; 2]>::from) else {
        return String::new();
    };
    let used = rules.common_rivals(grid, ends).flat_map(|lost| ends.map(|end| rules.between(end, lost)));
    let titles: BTreeSet<String> =
        used.filter_map(|link| Some(link?.constraint(grid)?.title(grid))).collect();
    list(titles, "and")
}

/// The houses that hold both nodes whole.
fn common_houses(grid: &Grid, one: &Node, other: &Node) -> impl Iterator<Item = usize> {
    grid.common_houses([&one.cells[..], &other.cells].concat())
}

/// The house of a strong link, unless the link is within a cell.
fn strong_link_house(grid: &Grid, one: &Node, other: &Node) -> Option<usize> {
    let count = one.cells.len() + other.cells.len();
    common_houses(grid, one, other)
        .find(|&house| one.digit == other.digit && grid.holders(house, one.digit).count() == count)
}

fn strong_link(grid: &Grid, from: &Node, to: &Node, set: Option<CellSet>, opens: bool) -> Link {
    let opening = if opens { format!("If {},", from.denied(grid)) } else { "So".to_owned() };
    let reason = match (set, strong_link_house(grid, from, to)) {
        (Some(set), _) => {
            let digits = grid.name_digits(set.iter().flat_map(|cell| grid.candidates(cell)).collect(), "and");
            format!(
                ": {} have only {digits}, so without {} they need all the rest",
                grid.name_cells(set.iter(), "and"),
                grid.symbol(from.digit)
            )
        }
        (None, Some(house)) => format!(", the other place {}", grid.in_house(house)),
        (None, None) => ", its other candidate".to_owned(),
    };
    let text = format!("{opening} {}{reason}.", to.affirmed(grid));
    Link { from: from.marks(grid), to: to.marks(grid), holds: true, text, ..Link::default() }
}

fn weak_link(grid: &Grid, rules: &RuleLinks, from: &Node, to: &Node) -> Link {
    let reason = match from.candidate().zip(to.candidate()) {
        Some((one, other)) if one.cell == other.cell => Some("one digit to a cell".to_owned()),
        Some((one, other)) => rules.reason_apart(grid, one, other),
        None => common_houses(grid, from, to).next().map(|house| grid.house(house).to_string()),
    };
    let reason = reason.unwrap_or_else(|| format!("in sight of {}", from.name(grid, "and")));
    let text = format!("Then {} ({reason}).", to.denied(grid));
    Link { from: from.marks(grid), to: to.marks(grid), holds: false, text, ..Link::default() }
}

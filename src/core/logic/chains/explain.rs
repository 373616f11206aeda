//! A chain in words.

use std::collections::BTreeSet;

use super::chain::{Chain, Form};
use super::graph::Node;
use crate::core::logic::variant::RuleLinks;
use crate::core::logic::{Candidate, Grid, Link, Why, list};
use crate::core::{DigitSet, House};

impl Chain {
    pub fn explain(&self, grid: &Grid, rules: &RuleLinks) -> Why {
        let (first, last) = (&self.nodes[0], &self.nodes[self.nodes.len() - 1]);
        let link = |(at, ends): (usize, &[Node])| match at % 2 {
            0 => strong_link(grid, &ends[0], &ends[1], at == 0),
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
            pattern,
            accent,
            text: self.argument(grid, rules, first, last),
            links,
            ..Why::default()
        }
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

    fn argument(&self, grid: &Grid, rules: &RuleLinks, first: &Node, last: &Node) -> String {
        let (symbol, is, is_not) = (grid.symbol(first.digit), first.affirmed(grid), first.denied(grid));
        match self.form {
            Form::Open if first.digit == last.digit => format!(
                "Either {is}, or else the chain shows that {}. So a cell that sees both ends cannot be {symbol}.",
                last.affirmed(grid)
            ),
            Form::Open => format!(
                "Either {is}, or else the chain shows that {}. The ends see each other, so one that took the other's digit would make both false.",
                last.affirmed(grid)
            ),
            Form::OpenThroughRule => format!(
                "Either {is}, or else the chain shows that {}. With {}, both ends rule out the same candidates.",
                last.affirmed(grid),
                name_rules_at_ends(grid, rules, first, last),
            ),
            Form::RemotePair => {
                let cells = |turn: usize| {
                    grid.name_cells(self.nodes.iter().skip(2 * turn).step_by(4).map(|n| n.cells[0]), "and")
                };
                format!(
                    "These cells take {} by turns: {} hold one, and {} the other. A cell that sees one of each can be neither.",
                    grid.name_digits(grid.candidates(first.cells[0]), "and"),
                    cells(0),
                    cells(1),
                )
            }
            Form::ContinuousLoop => format!(
                "Suppose that {is_not}: the chain comes round in a loop, which runs both ways. So wherever one candidate rules out the next, one of the two is true, and whatever clashes with both can go."
            ),
            Form::DiscontinuousLoop => {
                format!("Suppose that {is_not}: the chain comes back to say the opposite. So {is} after all.")
            }
        }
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

fn strong_link(grid: &Grid, from: &Node, to: &Node, opens: bool) -> Link {
    let (premise, result) = (from.denied(grid), to.affirmed(grid));
    let text = match (strong_link_house(grid, from, to).map(|house| grid.house(house)), opens) {
        (Some(house), true) => {
            format!("If {premise}, {} is: {house} has no other place for it.", to.name(grid, "or"))
        }
        (Some(house), false) => format!("So {result}: {house} has no other place for it."),
        (None, true) => format!("If {premise}, it is {}, its only other candidate.", grid.symbol(to.digit)),
        (None, false) => format!("So {result}, its only other candidate."),
    };
    Link { from: from.marks(grid), to: to.marks(grid), holds: true, opens_case: false, text }
}

fn weak_link(grid: &Grid, rules: &RuleLinks, from: &Node, to: &Node) -> Link {
    let reason = match from.candidate().zip(to.candidate()) {
        Some((one, other)) if one.cell == other.cell => Some("one digit to a cell".to_owned()),
        Some((one, other)) => rules.reason_apart(grid, one, other),
        None => common_houses(grid, from, to).next().map(|house| grid.house(house).to_string()),
    };
    let reason = reason.unwrap_or_else(|| format!("in sight of {}", from.name(grid, "and")));
    let text = format!("Then {} ({reason}).", to.denied(grid));
    Link { from: from.marks(grid), to: to.marks(grid), holds: false, opens_case: false, text }
}

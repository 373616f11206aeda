//! A chain's outline: what is supposed, the cases, and what they show.

use super::chain::{Chain, Fact, Form};
use super::graph::{Group, GroupKind, ImplicationGraph, Node};
use super::telling::Telling;
use crate::core::DigitSet;
use crate::core::logic::variant::RuleLinks;
use crate::core::logic::{Candidate, Grid, Premise, Why, capital};

pub fn why(grid: &Grid, graph: &ImplicationGraph, chain: &Chain) -> Why {
    let narrator = Narrator { grid, graph };
    let mark = |fact: &Fact| graph.mark(fact.node.candidate());
    let facts = || chain.branches.iter().flat_map(|branch| &branch.facts);
    let marks = |on: bool| {
        let mut marks: Vec<Candidate> = facts().filter(|fact| fact.node.is_on() == on).map(mark).collect();
        marks.sort_unstable();
        marks.dedup();
        marks
    };
    let (pattern, mut accent) = (marks(true), marks(false));
    accent.retain(|mark| pattern.binary_search(mark).is_err());
    let Telling { links, mut premises, .. } = Telling::of(narrator, chain);
    let mut houses = Vec::new();
    if let Form::Split(group) = chain.form {
        houses.extend(narrator.house_of(group).map(|house| grid.house(house)));
        premises.push(narrator.premise(group));
    }
    let Outline { look, text, conclusion } = narrator.outline(chain);
    let eureka = narrator.in_eureka(chain);
    Why { look, houses, pattern, accent, text, links, conclusion, eureka, premises, ..Why::default() }
}

pub struct Outline {
    look: String,
    /// The whole argument in one sentence.
    pub text: String,
    conclusion: String,
}

/// Words for the nodes and groups of one graph.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub grid: &'a Grid,
    pub graph: &'a ImplicationGraph,
}

impl Narrator<'_> {
    pub fn outline(self, chain: &Chain) -> Outline {
        let (grid, branch) = (self.grid, &chain.branches[0]);
        let (supposed, result) = (self.state(branch.facts[0].node), self.state(chain.results[0]));
        let look = format!("what follows if {supposed}");
        let (refuted, in_each_case) =
            (format!("That cannot be, so {result}."), format!("One of the cases is true, so {result}."));
        let (look, text, conclusion) = match chain.form {
            Form::Cycle => {
                let lost: Vec<Candidate> =
                    chain.results.iter().map(|node| self.graph.mark(node.candidate())).collect();
                let targets =
                    grid.targets_see(&lost, |digit| format!("one of the ring's {digit}s either way"));
                let conclusion = format!(
                    "The ring also runs backwards, so its statements are all true or all false. {targets}"
                );
                (look, format!("Supposing that {supposed} leads round in a ring."), conclusion)
            }
            Form::Line => (look, format!("Supposing that {supposed} leads to the opposite."), refuted),
            Form::Contradiction => {
                let dead_end = match branch.emptied_group(self.graph) {
                    Some(group) => self.name_emptied(group),
                    None => {
                        let Candidate { cell, digit } = self.graph.mark(branch.last_candidate());
                        format!("{} both is and is not {}", grid.coord(cell), grid.symbol(digit))
                    }
                };
                (look, format!("Supposing that {supposed} leads to a dead end: {dead_end}."), refuted)
            }
            Form::Double(_) => (
                format!("{look}, and if it is not"),
                format!("Whether or not {supposed}, it follows that {result}."),
                in_each_case,
            ),
            Form::Split(group) => {
                let marks: Vec<Candidate> =
                    self.graph.all_members(group).map(|member| self.graph.mark(member)).collect();
                let (look, cases) = match self.graph.kind_of(group) {
                    GroupKind::Cell(cell) => {
                        let digits =
                            grid.name_digits(marks.iter().map(|mark| mark.digit).collect::<DigitSet>(), "or");
                        (
                            format!("each candidate of {}", grid.coord(cell)),
                            format!("{} is {digits}", grid.coord(cell)),
                        )
                    }
                    GroupKind::House(house, digit) => {
                        let (symbol, places) =
                            (grid.symbol(digit), grid.name_cells(marks.iter().map(|mark| mark.cell), "or"));
                        let cases = format!(
                            "{} has its {symbol} in {places}",
                            capital(&grid.house(house).to_string())
                        );
                        (format!("each place for {symbol} {}", grid.in_house(house)), cases)
                    }
                };
                (
                    format!("what follows from {look}"),
                    format!("{cases}, and in each case {result}."),
                    in_each_case,
                )
            }
        };
        Outline { look, text, conclusion }
    }

    /// `r1c2 has no candidate left`, `row 3 has no place for 5`.
    pub fn name_emptied(self, group: Group) -> String {
        match self.graph.kind_of(group) {
            GroupKind::Cell(cell) => format!("{} has no candidate left", self.grid.coord(cell)),
            GroupKind::House(house, digit) => {
                format!("{} has no place for {}", self.grid.house(house), self.grid.symbol(digit))
            }
        }
    }

    pub fn with_rule_links<T>(self, ask: impl FnOnce(&RuleLinks) -> T) -> T {
        ask(self.graph.rules.as_ref().map_or(&RuleLinks::default(), |rules| &rules.links))
    }

    /// `r1c2 is 5`, `r1c2 is not 5`.
    pub fn state(self, node: Node) -> String {
        let Candidate { cell, digit } = self.graph.mark(node.candidate());
        let verb = if node.is_on() { "is" } else { "is not" };
        format!("{} {verb} {}", self.grid.coord(cell), self.grid.symbol(digit))
    }

    pub fn house_of(self, group: Group) -> Option<usize> {
        match self.graph.kind_of(group) {
            GroupKind::House(house, _) => Some(house),
            GroupKind::Cell(_) => None,
        }
    }

    pub fn premise(self, group: Group) -> Premise {
        match self.graph.kind_of(group) {
            GroupKind::House(house, digit) => Premise::Places(house, digit),
            GroupKind::Cell(cell) => Premise::Cell(cell),
        }
    }
}

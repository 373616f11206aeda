//! Telling a chain to a player, one inference at a time.

use super::chain::{Cause, Chain, ChainBranch, Fact, Form};
use super::graph::{Group, GroupKind, ImplicationGraph, Node};
use super::lemmas::{Argument, Lemma};
use crate::core::DigitSet;
use crate::core::logic::variant::RuleLinks;
use crate::core::logic::{Candidate, Grid, Link, Why};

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
    let links = chain
        .branches
        .iter()
        .flat_map(|branch| telling_order(graph, branch).into_iter().map(|fact| narrator.link(branch, fact)));
    let houses = match chain.form {
        Form::Split(group) => narrator.house_of(group).map(|house| grid.house(house)).into_iter().collect(),
        _ => Vec::new(),
    };
    let (look, text) = narrator.outline(chain);
    Why { look, houses, pattern, accent, text, links: links.collect(), ..Why::default() }
}

/// The facts, with each plain removal held back until just before the first fact that needs it.
fn telling_order(graph: &ImplicationGraph, branch: &ChainBranch) -> Vec<Fact> {
    let (mut told, mut held) = (Vec::new(), Vec::<Fact>::new());
    for &fact in &branch.facts {
        if matches!(fact.cause, Cause::Rival(_)) {
            held.push(fact);
            continue;
        }
        branch.visit_premises(graph, fact, |premise| {
            told.extend(held.iter().position(|held| held.node == premise).map(|at| held.remove(at)));
        });
        told.push(fact);
    }
    told.append(&mut held);
    told
}

#[derive(Clone, Copy)]
struct Narrator<'a> {
    grid: &'a Grid,
    graph: &'a ImplicationGraph,
}

impl Narrator<'_> {
    /// Where to look, and the argument in short.
    fn outline(self, chain: &Chain) -> (String, String) {
        let (grid, facts) = (self.grid, &chain.branches[0].facts);
        let (start, end) = (facts[0].node, facts[facts.len() - 1].node);
        let (supposed, result) = (self.state(start), self.state(chain.results[0]));
        let look = format!("what follows if {supposed}");
        match chain.form {
            Form::Cycle => (
                look,
                format!(
                    "Supposing that {supposed} leads round in a ring, so its statements are all true or all false. \
                     Either way, a cell outside it loses a digit that it sees both given and denied."
                ),
            ),
            Form::Line => (look, format!("Supposing that {supposed} leads to the opposite, so {result}.")),
            Form::Contradiction => {
                let Candidate { cell, digit } = self.graph.mark(end.candidate());
                let clash = format!("{} both {1} and not {1}", grid.coord(cell), grid.symbol(digit));
                (look, format!("Supposing that {supposed} makes {clash}, so {result}."))
            }
            Form::Double(_) => (
                format!("{look}, and if it is not"),
                format!("Whether or not {supposed}, it follows that {result}."),
            ),
            Form::Split(group) => match self.graph.kind_of(group) {
                GroupKind::Cell(cell) => {
                    let (at, digits) = (grid.coord(cell), grid.name_digits(grid.candidates(cell), "or"));
                    (
                        format!("what follows from each candidate of {at}"),
                        format!("{at} is {digits}, and in each case {result}."),
                    )
                }
                GroupKind::House(house, digit) => {
                    let which = format!("{} {}", grid.symbol(digit), grid.in_house(house));
                    let places = grid.name_cells(grid.holders(house, digit), "or");
                    (
                        format!("what follows from each place for {which}"),
                        format!("The {which} is in {places}, and in each case {result}."),
                    )
                }
            },
        }
    }

    fn link(self, branch: &ChainBranch, fact: Fact) -> Link {
        let (grid, graph) = (self.grid, self.graph);
        let (mark, stated) = (graph.mark(fact.node.candidate()), self.state(fact.node));
        let text = match fact.cause {
            Cause::Supposed => format!("Suppose {stated}."),
            Cause::Rival(rival) => {
                let (cell, cause) = (graph.mark(rival).cell, self.state(Node::on(rival)));
                match self.reason_apart(graph.mark(rival), mark).filter(|_| cell != mark.cell) {
                    Some(reason) => format!("If {cause}, {stated} ({reason})."),
                    None => format!("If {cause}, it is not {}.", grid.symbol(mark.digit)),
                }
            }
            Cause::Last(group) => match graph.kind_of(group) {
                GroupKind::Cell(_) => format!("Then {stated}: it has no other candidate."),
                GroupKind::House(house, digit) => {
                    format!(
                        "Then {stated}: {} has no other place {}.",
                        grid.symbol(digit),
                        grid.in_house(house)
                    )
                }
            },
            Cause::Lemma(lemma) => {
                format!("Then {stated}: {}.", self.lemma(&branch.lemmas[usize::from(lemma)]))
            }
        };
        let mut from = Vec::new();
        branch.visit_premises(graph, fact, |premise| from.push(graph.mark(premise.candidate())));
        from.sort_unstable();
        from.dedup();
        let opens_case = matches!(fact.cause, Cause::Supposed);
        Link { from, to: vec![mark], holds: fact.node.is_on(), opens_case, text }
    }

    fn reason_apart(self, one: Candidate, other: Candidate) -> Option<String> {
        let none = RuleLinks::default();
        self.graph.rules.as_ref().map_or(&none, |rules| &rules.links).reason_apart(self.grid, one, other)
    }

    fn lemma(self, lemma: &Lemma) -> String {
        let grid = self.grid;
        let houses =
            |groups: &[Group]| grid.name_houses(groups.iter().filter_map(|&group| self.house_of(group)));
        let digits = |groups: &[Group]| {
            let members = groups.iter().flat_map(|&group| self.graph.all_members(group));
            grid.name_digits(members.map(|member| self.graph.mark(member).digit).collect::<DigitSet>(), "and")
        };
        match lemma.argument {
            Argument::Locked(group, cover) => {
                format!(
                    "the {} of {} is now locked {}",
                    digits(&[group]),
                    houses(&[group]),
                    grid.in_house(cover)
                )
            }
            Argument::HiddenPair(twins) => {
                format!("{} are now a hidden pair in {}", digits(&twins), houses(&twins[..1]))
            }
            Argument::NakedPair(cells) => {
                format!("{} are now a naked pair", grid.name_cells(cells.map(usize::from), "and"))
            }
            Argument::XWing(twins) => {
                format!("the {}s of {} are now an X-Wing", digits(&twins), houses(&twins))
            }
            Argument::Rule(id) => {
                let title = grid.tables.constraints.get(id).map(|constraint| constraint.title(grid));
                format!("{} no longer allows it", title.unwrap_or_default())
            }
            Argument::Chain(form, Candidate { cell, digit }) => {
                let (at, symbol) = (grid.coord(cell), grid.symbol(digit));
                match form {
                    Form::Cycle => format!("an inner cycle through {symbol} in {at} shows it"),
                    Form::Split(group) if self.house_of(group).is_some() => {
                        format!("inner chains from each {symbol} of {} show it", houses(&[group]))
                    }
                    Form::Split(_) => format!("inner chains from each candidate of {at} show it"),
                    _ => format!("an inner chain from {symbol} in {at} shows it"),
                }
            }
        }
    }

    /// `r1c2 is 5`, `r1c2 is not 5`.
    fn state(self, node: Node) -> String {
        let Candidate { cell, digit } = self.graph.mark(node.candidate());
        let verb = if node.is_on() { "is" } else { "is not" };
        format!("{} {verb} {}", self.grid.coord(cell), self.grid.symbol(digit))
    }

    fn house_of(self, group: Group) -> Option<usize> {
        match self.graph.kind_of(group) {
            GroupKind::House(house, _) => Some(house),
            GroupKind::Cell(_) => None,
        }
    }
}

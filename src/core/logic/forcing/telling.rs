//! A chain as numbered lines, each of which cites the earlier lines that it rests on.
//!
//! A digit that is placed rules out its peers without being told, as it does for any single. So a line is a
//! supposition, a short run of singles, what one pattern or inner chain removes, or the end of a case.

use std::collections::BTreeSet;

use super::chain::{Cause, Chain, ChainBranch, Fact, Form};
use super::explain::Narrator;
use super::graph::Node;
use super::lemmas::Argument;
use crate::core::logic::{Candidate, Link, Premise, list};

/// The most singles on one line.
const LONGEST_RUN: usize = 3;

pub struct Telling<'a> {
    narrator: Narrator<'a>,
    pub links: Vec<Link>,
    pub premises: Vec<Premise>,
    /// The nodes that the present case has told, each with the number of its line.
    told: Vec<(Node, usize)>,
    /// The singles of the line that is being made, with their words, and the earlier nodes that they rest on.
    run: Vec<(Node, String)>,
    run_sources: Vec<Node>,
}

impl<'a> Telling<'a> {
    pub fn of(narrator: Narrator<'a>, chain: &Chain) -> Telling<'a> {
        let (links, premises, told, run, run_sources) = Default::default();
        let mut telling = Telling { narrator, links, premises, told, run, run_sources };
        chain.branches.iter().for_each(|branch| telling.tell_case(chain, branch));
        telling
    }

    fn tell_case(&mut self, chain: &Chain, branch: &ChainBranch) {
        let graph = self.narrator.graph;
        self.told.clear();
        branch.facts.iter().for_each(|&fact| self.note_premises(branch, fact));
        let emptied = branch.emptied_group(graph).filter(|_| chain.form == Form::Contradiction);
        let ends = branch.ends(graph, chain.form);
        let is_one_line = matches!(chain.form, Form::Cycle | Form::Line);
        for fact in if is_one_line { branch.facts.clone() } else { branch.depth_first(graph, &ends) } {
            match fact.cause {
                Cause::Supposed => self.suppose(fact.node),
                Cause::Last(_) => self.add_single(branch, fact),
                Cause::Lemma(index) => self.tell_lemma(branch, index, fact),
                // A ring's targets see what it rules out, so there each removal is told.
                Cause::Rival(_)
                    if chain.form == Form::Cycle || emptied.is_none() && ends.contains(&fact.node) =>
                {
                    self.tell_removal(branch, fact)
                }
                Cause::Rival(_) => {}
            }
        }
        self.close_run();
        if let Some(group) = emptied {
            let sources: Vec<Node> = ends.iter().map(|&node| self.source(branch, node)).collect();
            let text = self.narrator.name_emptied(group) + &self.through_rules(branch, &ends);
            self.push(&sources, &ends, &text);
        }
    }

    fn note_premises(&mut self, branch: &ChainBranch, fact: Fact) {
        let Narrator { grid, graph } = self.narrator;
        match fact.cause {
            Cause::Supposed => {}
            Cause::Rival(rival) => {
                let [one, other] = [rival, fact.node.candidate()].map(|candidate| graph.mark(candidate));
                self.premises.extend(self.narrator.with_rule_links(|links| links.premises(grid, one, other)));
            }
            Cause::Last(group) => self.premises.push(self.narrator.premise(group)),
            Cause::Lemma(index) => {
                let absences = &branch.lemmas[usize::from(index)].absences;
                self.premises.extend(absences.iter().map(|&(group, _)| self.narrator.premise(group)));
            }
        }
    }

    /// The node by which a reader knows of another: itself, or the digit that rules it out untold.
    fn source(&self, branch: &ChainBranch, node: Node) -> Node {
        match branch.fact_of(node).map(|fact| fact.cause) {
            Some(Cause::Rival(rival)) if self.line_of(node).is_none() => Node::on(rival),
            _ => node,
        }
    }

    fn sources(&self, branch: &ChainBranch, fact: Fact) -> Vec<Node> {
        branch
            .premises_of(self.narrator.graph, fact)
            .into_iter()
            .map(|node| self.source(branch, node))
            .collect()
    }

    fn line_of(&self, node: Node) -> Option<usize> {
        self.told.iter().find(|&&(told, _)| told == node).map(|&(_, line)| line)
    }

    /// `, by the thermometer at r1c1`, if some untold removals take more than a house to see.
    fn through_rules(&self, branch: &ChainBranch, removals: &[Node]) -> String {
        let Narrator { grid, graph } = self.narrator;
        let rule = |&node: &Node| {
            let Cause::Rival(rival) = branch.fact_of(node)?.cause else { return None };
            let [one, other] = [rival, node.candidate()].map(|candidate| graph.mark(candidate));
            let is_plain = one.cell == other.cell
                || one.digit == other.digit && grid.common_houses([one.cell, other.cell]).next().is_some();
            self.narrator.with_rule_links(|links| links.reason_apart(grid, one, other)).filter(|_| !is_plain)
        };
        let rules: BTreeSet<String> = removals.iter().filter_map(rule).collect();
        if rules.is_empty() { String::new() } else { format!(", by {}", list(rules, "and")) }
    }

    /// Adds a line that says `words` of `nodes`.
    fn push(&mut self, sources: &[Node], nodes: &[Node], words: &str) {
        let number = self.links.len() + 1;
        let cited: BTreeSet<usize> = sources.iter().filter_map(|&node| self.line_of(node)).collect();
        let marks = |nodes: &[Node]| -> Vec<Candidate> {
            nodes.iter().map(|node| self.narrator.graph.mark(node.candidate())).collect()
        };
        self.links.push(Link {
            from: marks(sources),
            to: marks(nodes),
            holds: nodes[0].is_on(),
            opens_case: sources.is_empty(),
            text: match sources {
                [] => format!("Suppose {words}."),
                _ => format!("From {}: {words}.", list(cited.iter().map(|line| format!("({line})")), "and")),
            },
            number: Some(number),
            inner: None,
        });
        self.told.extend(nodes.iter().map(|&node| (node, number)));
    }

    fn suppose(&mut self, node: Node) {
        self.push(&[], &[node], &self.narrator.state(node));
    }

    /// A single joins the run if it follows from the one before.
    fn add_single(&mut self, branch: &ChainBranch, fact: Fact) {
        let sources = self.sources(branch, fact);
        if self.run.len() == LONGEST_RUN || self.run.last().is_some_and(|(last, _)| !sources.contains(last)) {
            self.close_run();
        }
        let Cause::Last(group) = fact.cause else { return };
        let reason = match self.narrator.house_of(group) {
            Some(house) => format!("last place {}", self.narrator.grid.in_house(house)),
            None => "last candidate".to_owned(),
        };
        let rules = self.through_rules(branch, &branch.premises_of(self.narrator.graph, fact));
        self.run_sources
            .extend(sources.iter().filter(|source| self.run.iter().all(|(node, _)| node != *source)));
        self.run.push((fact.node, format!("{} ({reason}{rules})", self.narrator.state(fact.node))));
    }

    fn close_run(&mut self) {
        let (nodes, words): (Vec<Node>, Vec<String>) = self.run.drain(..).unzip();
        let sources = std::mem::take(&mut self.run_sources);
        if !nodes.is_empty() {
            self.push(&sources, &nodes, &words.join(", so "));
        }
    }

    fn tell_removal(&mut self, branch: &ChainBranch, fact: Fact) {
        self.close_run();
        let (Narrator { grid, graph }, sources) = (self.narrator, self.sources(branch, fact));
        let [cause, mark] = [sources[0], fact.node].map(|node| graph.mark(node.candidate()));
        let reason = match cause.cell == mark.cell {
            true => Some(format!("it is {}", grid.symbol(cause.digit))),
            false => self.narrator.with_rule_links(|links| links.reason_apart(grid, cause, mark)),
        };
        self.push(
            &sources,
            &[fact.node],
            &format!("{} ({})", self.narrator.state(fact.node), reason.unwrap_or_default()),
        );
    }

    /// Tells all that the branch takes from a lemma, when it first needs any of it.
    fn tell_lemma(&mut self, branch: &ChainBranch, index: u16, fact: Fact) {
        if self.line_of(fact.node).is_some() {
            return;
        }
        self.close_run();
        let (Narrator { grid, graph }, lemma) = (self.narrator, &branch.lemmas[usize::from(index)]);
        let is_from_it = |fact: &&Fact| matches!(fact.cause, Cause::Lemma(own) if own == index);
        let nodes: Vec<Node> = branch.facts.iter().filter(is_from_it).map(|fact| fact.node).collect();
        let lost = match nodes[..] {
            [only] => self.narrator.state(only),
            _ => {
                let marks: Vec<Candidate> = nodes.iter().map(|node| graph.mark(node.candidate())).collect();
                format!("there is no {}", grid.name_marks(&marks, "or"))
            }
        };
        let inner = self.narrator.inner_chain(lemma);
        let words = match (&inner, &lemma.argument) {
            (Some(why), Argument::Chain(Some(inner))) => {
                let placed =
                    self.narrator.placed_by(inner).map(|placed| format!("{placed}, so ")).unwrap_or_default();
                format!(
                    "an inner chain on the candidates left shows that {placed}{lost}. {}",
                    why.text.trim_end_matches('.')
                )
            }
            _ => format!("{}, so {lost}", self.narrator.name_pattern(lemma)),
        };
        self.push(&self.sources(branch, fact), &nodes, &words);
        if let Some((link, why)) = self.links.last_mut().zip(inner) {
            self.premises.extend(&why.premises);
            link.inner = Some(Box::new(why));
        }
    }
}

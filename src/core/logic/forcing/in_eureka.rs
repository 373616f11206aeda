//! A forcing chain in Eureka notation.
//!
//! `||` parts the cases. A case that branches is written as several strands, parted by `;`, each of which
//! starts from a digit that an earlier one has placed. As in the memory chains of forums, a link may count
//! on whatever the case has placed before it. A pattern or an inner chain stands in square brackets.

use super::chain::{Cause, Chain, ChainBranch, Form};
use super::explain::Narrator;
use super::graph::Node;
use crate::core::logic::{Candidate, FirstLink, Term};

struct Strand {
    /// The pattern or inner chain that rules out its first term, if one does.
    lemma: Option<String>,
    /// On and off by turns, each as its nodes.
    terms: Vec<Vec<Node>>,
}

impl Strand {
    fn of(terms: Vec<Vec<Node>>) -> Strand {
        Strand { lemma: None, terms }
    }
}

impl Narrator<'_> {
    pub fn in_eureka(self, chain: &Chain) -> String {
        let case = |branch: &ChainBranch| {
            let strands: Vec<String> =
                self.strands(chain.form, branch).iter().map(|strand| self.write(strand)).collect();
            strands.join("; ")
        };
        let cases: Vec<String> = chain.branches.iter().map(case).collect();
        cases.join(" || ") + if chain.form == Form::Cycle { " - loop" } else { "" }
    }

    fn write(self, strand: &Strand) -> String {
        let term = |nodes: &Vec<Node>| {
            Term::of(&nodes.iter().map(|node| self.graph.mark(node.candidate())).collect::<Vec<Candidate>>())
        };
        let first = if strand.terms[0][0].is_on() { FirstLink::Weak } else { FirstLink::Strong };
        let lemma = strand.lemma.as_ref().map(|lemma| format!("[{lemma}] - ")).unwrap_or_default();
        lemma + &self.grid.eureka(&strand.terms.iter().map(term).collect::<Vec<_>>(), first)
    }

    fn strands(self, form: Form, branch: &ChainBranch) -> Vec<Strand> {
        let alone = |count: usize| {
            vec![Strand::of(branch.facts[..count].iter().map(|fact| vec![fact.node]).collect())]
        };
        match form {
            Form::Cycle => return alone(branch.facts.len() - 1),
            Form::Line => return alone(branch.facts.len()),
            _ => {}
        }
        let (ends, mut strands) = (branch.ends(self.graph, form), alone(1));
        for fact in branch.depth_first(self.graph, &ends) {
            match fact.cause {
                Cause::Last(_) => {
                    rule_out(&mut strands, branch, branch.premises_of(self.graph, fact));
                    strands.last_mut().into_iter().for_each(|strand| strand.terms.push(vec![fact.node]));
                }
                Cause::Lemma(index) => {
                    let lemma = &branch.lemmas[usize::from(index)];
                    let reason =
                        self.inner_chain(lemma).map_or_else(|| self.name_pattern(lemma), |why| why.eureka);
                    strands.push(Strand { lemma: Some(reason), terms: vec![vec![fact.node]] });
                }
                Cause::Supposed | Cause::Rival(_) => {}
            }
        }
        rule_out(&mut strands, branch, ends.into_iter().filter(|node| !node.is_on()).collect());
        strands
    }
}

/// Adds a term of removals: to the last strand if its end is or makes one of them, and otherwise to a new strand.
fn rule_out(strands: &mut Vec<Strand>, branch: &ChainBranch, removals: Vec<Node>) {
    let rival = |&node: &Node| match branch.fact_of(node)?.cause {
        Cause::Rival(rival) => Some(vec![Node::on(rival)]),
        _ => None,
    };
    let rivals: Vec<Vec<Node>> = removals.iter().filter_map(rival).collect();
    let Some(Strand { terms, .. }) = strands.last_mut().filter(|_| !removals.is_empty()) else { return };
    match terms.last_mut() {
        Some(end) if end.iter().all(|node| removals.contains(node)) => *end = removals,
        Some(end) if rivals.contains(end) => terms.push(removals),
        _ => strands.push(Strand::of(rivals.into_iter().take(1).chain([removals]).collect())),
    }
}

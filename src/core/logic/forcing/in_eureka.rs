//! A forcing chain in Eureka notation.
//!
//! `||` parts the cases. A case that branches is written as several strands, parted by `;`, each of which
//! starts from a digit that an earlier one has placed. As in the memory chains of forums, a link may count
//! on whatever the case has placed before it.

use super::chain::{Cause, Chain, ChainBranch, Form};
use super::explain::Narrator;
use super::graph::Node;
use crate::core::logic::{Candidate, FirstLink, Term};

/// Terms that are on and off by turns, each as its nodes.
type Strand = Vec<Vec<Node>>;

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
        let first = if strand[0][0].is_on() { FirstLink::Weak } else { FirstLink::Strong };
        self.grid.eureka(&strand.iter().map(term).collect::<Vec<_>>(), first)
    }

    fn strands(self, form: Form, branch: &ChainBranch) -> Vec<Strand> {
        let alone = |count: usize| vec![branch.facts[..count].iter().map(|fact| vec![fact.node]).collect()];
        match form {
            Form::Cycle => return alone(branch.facts.len() - 1),
            Form::Line => return alone(branch.facts.len()),
            _ => {}
        }
        let ends = branch.ends(self.graph, form);
        let mut strands: Vec<Strand> = vec![vec![vec![branch.facts[0].node]]];
        for fact in branch
            .depth_first(self.graph, &ends)
            .into_iter()
            .filter(|fact| matches!(fact.cause, Cause::Last(_)))
        {
            rule_out(&mut strands, branch, branch.premises_of(self.graph, fact));
            strands.last_mut().into_iter().for_each(|strand| strand.push(vec![fact.node]));
        }
        rule_out(&mut strands, branch, ends.into_iter().filter(|node| !node.is_on()).collect());
        strands.retain(|strand| strand.len() > 1 || branch.facts.len() == 1);
        strands
    }
}

/// Adds a term of removals: to the last strand if its end makes one of them, and otherwise to a new strand.
fn rule_out(strands: &mut Vec<Strand>, branch: &ChainBranch, removals: Vec<Node>) {
    if removals.is_empty() {
        return;
    }
    let rival = |&node: &Node| match branch.fact_of(node)?.cause {
        Cause::Rival(rival) => Some(vec![Node::on(rival)]),
        _ => None,
    };
    let rivals: Vec<Vec<Node>> = removals.iter().filter_map(rival).collect();
    match strands.last_mut().filter(|strand| strand.last().is_some_and(|end| rivals.contains(end))) {
        Some(strand) => strand.push(removals),
        None => strands.push(rivals.into_iter().take(1).chain([removals]).collect()),
    }
}

//! Tracing a finished branch back from its end, which both ways of telling it need.

use super::chain::{Cause, ChainBranch, Fact, Form};
use super::graph::{CandidateId, Group, ImplicationGraph, Node};

impl ChainBranch {
    pub fn last_candidate(&self) -> CandidateId {
        self.facts[self.facts.len() - 1].node.candidate()
    }

    pub fn fact_of(&self, node: Node) -> Option<Fact> {
        self.facts.iter().copied().find(|fact| fact.node == node)
    }

    /// For a branch that ends in a contradiction: the group whose last member it both needs and rules out,
    /// if that member plays no other part.
    pub fn emptied_group(&self, graph: &ImplicationGraph) -> Option<Group> {
        let last_member = Node::on(self.last_candidate());
        let mut is_used = false;
        self.facts
            .iter()
            .for_each(|&fact| self.visit_premises(graph, fact, |premise| is_used |= premise == last_member));
        match self.fact_of(last_member)?.cause {
            Cause::Last(group) if !is_used => Some(group),
            _ => None,
        }
    }

    /// What the branch comes to: its result, or all that makes its contradiction.
    pub fn ends(&self, graph: &ImplicationGraph, form: Form) -> Vec<Node> {
        let last = self.facts[self.facts.len() - 1].node;
        match (form, self.emptied_group(graph)) {
            (Form::Contradiction, Some(group)) => graph.all_members(group).map(Node::off).collect(),
            (Form::Contradiction, None) => vec![last, !last],
            _ => vec![last],
        }
    }

    pub fn premises_of(&self, graph: &ImplicationGraph, fact: Fact) -> Vec<Node> {
        let mut premises = Vec::new();
        self.visit_premises(graph, fact, |premise| premises.push(premise));
        premises
    }

    /// The facts that lead to `ends`, each as soon after its last premise as can be.
    pub fn depth_first(&self, graph: &ImplicationGraph, ends: &[Node]) -> Vec<Fact> {
        let mut ordered: Vec<Fact> = self.facts[..1].to_vec();
        self.add_after_premises(graph, ends, &mut ordered);
        ordered
    }

    fn add_after_premises(&self, graph: &ImplicationGraph, nodes: &[Node], ordered: &mut Vec<Fact>) {
        for &fact in self.facts.iter().filter(|fact| nodes.contains(&fact.node)) {
            if ordered.iter().all(|told| told.node != fact.node) {
                self.add_after_premises(graph, &self.premises_of(graph, fact), ordered);
                ordered.push(fact);
            }
        }
    }
}

//! A finished argument, what it is worth, and the choice among many.

use std::rc::Rc;

use super::graph::{CandidateId, Group, ImplicationGraph, Node};
use super::lemmas::Lemma;

/// How many nodes an argument has.
pub type Size = u16;

/// Why a node holds.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Supposed,
    /// This candidate is on.
    Rival(CandidateId),
    /// The rest of this group is off.
    Last(Group),
    /// By the branch's lemma with this index.
    Lemma(u16),
}

#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub node: Node,
    pub cause: Cause,
    /// The size of its whole derivation.
    pub size: Size,
}

/// A supposition, and then what follows from it. Every fact comes after those that it needs.
#[derive(Clone, Default)]
pub struct ChainBranch {
    pub facts: Vec<Fact>,
    pub lemmas: Vec<Rc<Lemma>>,
}

impl ChainBranch {
    /// The nodes that a fact follows from directly.
    pub fn visit_premises(&self, graph: &ImplicationGraph, fact: Fact, mut visit: impl FnMut(Node)) {
        match fact.cause {
            Cause::Supposed => {}
            Cause::Rival(rival) => visit(Node::on(rival)),
            Cause::Last(group) => {
                let others = graph.all_members(group).filter(|&other| other != fact.node.candidate());
                others.map(Node::off).for_each(visit);
            }
            Cause::Lemma(lemma) => {
                self.lemmas[usize::from(lemma)].premises.iter().copied().for_each(visit);
            }
        }
    }

    /// Just the facts that lead to `ends`. `needed` has a flag for each node, and is left clear.
    pub fn leading_to(&self, graph: &ImplicationGraph, ends: &[Node], needed: &mut [bool]) -> ChainBranch {
        ends.iter().for_each(|end| needed[end.index()] = true);
        let mut facts = Vec::with_capacity(16);
        for &fact in self.facts.iter().rev() {
            if std::mem::take(&mut needed[fact.node.index()]) {
                self.visit_premises(graph, fact, |premise| needed[premise.index()] = true);
                facts.push(fact);
            }
        }
        facts.reverse();
        ChainBranch { facts, lemmas: self.lemmas.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One line that comes back to where it began.
    Cycle,
    /// One line from a node to its opposite.
    Line,
    /// A candidate gives the same result whether it is on or off.
    Double(CandidateId),
    /// Every member of a group gives the same result.
    Split(Group),
    /// The opposite of the result makes some candidate both on and off.
    Contradiction,
}

/// The lowest is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub tenths: u8,
    pub size: Size,
    /// Settles a tie between kinds of chain.
    precedence: u8,
}

impl Rank {
    const WORST: Rank = Rank { tenths: u8::MAX, size: Size::MAX, precedence: u8::MAX };

    /// Adds a tenth for each of 4, 6, 8, 12, 16, 24, ... that the size, less 2, exceeds.
    pub fn new(base: u8, size: Size, precedence: u8) -> Rank {
        let bonus = match size.saturating_sub(3) {
            0..4 => 0,
            reached => 2 * reached.ilog2() as u8 - 3 + (reached >> (reached.ilog2() - 1) & 1) as u8,
        };
        Rank { tenths: base + bonus, size, precedence }
    }
}

pub struct Chain {
    pub rank: Rank,
    pub form: Form,
    /// Only a cycle has more than one.
    pub results: Vec<Node>,
    /// One for each supposition.
    pub branches: Vec<ChainBranch>,
}

/// The best chain so far, or the best for each result. Of equals, the first stays.
pub struct Shortlist {
    /// The best rank for each node. Empty if only one chain is wanted.
    by_result: Vec<Rank>,
    bar: Rank,
    chains: Vec<Chain>,
}

impl Shortlist {
    pub fn new(graph: &ImplicationGraph, every_result: bool) -> Shortlist {
        let by_result = vec![Rank::WORST; if every_result { 2 * graph.count() } else { 0 }];
        Shortlist { by_result, bar: Rank::WORST, chains: Vec::new() }
    }

    pub fn keeps_every_result(&self) -> bool {
        !self.by_result.is_empty()
    }

    /// What a chain must beat, whatever its result.
    pub fn bar(&self) -> Rank {
        self.bar
    }

    /// What a chain with this result must beat.
    pub fn bar_for(&self, result: Node) -> Rank {
        self.by_result.get(result.index()).copied().unwrap_or(self.bar)
    }

    /// Takes a chain that beats the bar for one of its results.
    pub fn add(&mut self, chain: Chain) {
        if !self.keeps_every_result() {
            self.bar = chain.rank;
            self.chains.clear();
        }
        for result in &chain.results {
            if let Some(best) = self.by_result.get_mut(result.index()) {
                *best = chain.rank.min(*best);
            }
        }
        self.chains.push(chain);
    }

    /// Best first.
    pub fn into_chains(mut self) -> Vec<Chain> {
        let mut chains = std::mem::take(&mut self.chains);
        chains.retain(|chain| chain.results.iter().any(|&result| self.bar_for(result) == chain.rank));
        chains.sort_by_key(|chain| chain.rank);
        chains
    }
}

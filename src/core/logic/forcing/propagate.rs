//! Everything that follows from one supposition, with the size of each derivation.

use std::rc::Rc;

use super::chain::{Cause, ChainBranch, Fact, Size};
use super::graph::{CandidateId, ImplicationGraph, Members, Membership, Node};
use super::lemmas::{Lemma, LemmaCache, LemmaKind};
use super::rules::RuleWatch;
use crate::core::logic::{Search, Stop};

/// Which inferences may be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Dynamic, but on one digit.
    Nishio,
    /// Only the links of the unchanged grid.
    Multiple,
    /// Later links may lean on earlier removals. The level, 0 to 5, says which lemmas may help.
    Dynamic(u8),
}

impl Family {
    /// The value of its shortest chains, in tenths.
    pub fn base(self) -> u8 {
        match self {
            Family::Nishio => 75,
            Family::Multiple => 80,
            Family::Dynamic(level) => 85 + 5 * level,
        }
    }
}

/// What a supposition led to.
#[derive(Default)]
pub struct Outcome {
    pub branch: ChainBranch,
    /// The size of the contradiction, if the last fact denies an earlier one.
    pub clash: Option<Size>,
}

impl Outcome {
    /// The facts that come before any contradiction.
    pub fn consequences(&self) -> &[Fact] {
        &self.branch.facts[..self.branch.facts.len() - usize::from(self.clash.is_some())]
    }
}

/// The last fact denies an earlier one.
struct Clash;

pub struct Propagator<'a> {
    pub graph: &'a ImplicationGraph,
    cache: LemmaCache,
    family: Family,
    /// The members of each group that are not yet erased.
    open: Vec<Members>,
    branch: ChainBranch,
    /// The size of each node's derivation, or 0 if it is not known to hold.
    sizes: Vec<Size>,
    /// Sets of candidates, each `words` long. A derivation never has one both on and off.
    sets: Vec<u64>,
    words: usize,
    /// For each known candidate: where in `sets` the rest of its derivation is.
    ancestry: Vec<u32>,
    /// The candidates that inner chains removed, with the lemma's index and the chain's size.
    weighted: Vec<(CandidateId, u16, Size)>,
    /// Facts of this size are too large to be of use.
    limit: Size,
    /// How many facts there were when the latest small enough one had been added.
    useful: usize,
}

impl<'a> Propagator<'a> {
    pub fn new(graph: &'a ImplicationGraph) -> Propagator<'a> {
        Propagator {
            graph,
            cache: LemmaCache::default(),
            family: Family::Multiple,
            open: graph.open.clone(),
            branch: ChainBranch::default(),
            sizes: vec![0; 2 * graph.count()],
            sets: Vec::new(),
            words: graph.count().div_ceil(64),
            ancestry: vec![0; graph.count()],
            weighted: Vec::new(),
            limit: Size::MAX,
            useful: 0,
        }
    }

    /// Follows `start` until it fails, or nothing more can follow with a size below `limit`.
    pub fn suppose(
        &mut self,
        start: Node,
        family: Family,
        limit: Size,
        search: &mut Search,
    ) -> Result<Outcome, Stop> {
        self.branch.facts.drain(..).for_each(|fact| self.sizes[fact.node.index()] = 0);
        self.branch.lemmas.clear();
        self.weighted.clear();
        self.open.copy_from_slice(&self.graph.open);
        self.sets.clear();
        self.sets.resize(self.words, 0);
        (self.family, self.limit, self.useful) = (family, limit, 0);

        let kinds = LemmaKind::of(family);
        // New lemmas lean on what was erased since their kind was tried, and the last is tried least.
        let mut all_tried_at = if kinds.is_empty() { usize::MAX } else { 0 };
        let mut next = 0;
        let mut watch = RuleWatch::new(self.graph, family);
        let mut state = self.learn(Fact { node: start, cause: Cause::Supposed, size: 1 }, 0);
        if start.is_on() {
            state = state.and_then(|()| self.rule_out_rivals(start.candidate()));
        }
        while state.is_ok() && (next < self.useful || all_tried_at < self.useful || watch.is_waiting()) {
            if let Some(&Fact { node, .. }) = self.branch.facts.get(next) {
                next += 1;
                if !node.is_on() {
                    state = self.erase(node.candidate());
                    if next <= self.useful {
                        watch.notice(node.candidate());
                    }
                }
                continue;
            }
            if watch.is_waiting() {
                let is_on = |candidate| self.sizes[Node::on(candidate).index()] != 0;
                if let Some(lemma) = watch.next_lemma(&self.open, is_on, search)? {
                    state = self.apply(&Rc::new(lemma));
                }
                continue;
            }
            let Some((kind, lemmas)) = self.cache.first_lemmas(kinds, self.graph, &self.open, search)? else {
                break;
            };
            if kinds.last() == Some(&kind) {
                all_tried_at = next;
            }
            state = lemmas.iter().try_for_each(|lemma| self.apply(lemma));
        }
        search.spend(8 + self.open.len() / 64 + self.branch.facts.len() * 2 + self.sets.len() / 2)?;
        let last = self.branch.facts.last().filter(|_| state.is_err());
        let clash = last.map(|last| last.size.saturating_add(self.sizes[(!last.node).index()]));
        Ok(Outcome { branch: self.branch.clone(), clash })
    }

    /// Records a new fact. `ancestry` is where the rest of its derivation is.
    #[inline]
    fn learn(&mut self, fact: Fact, ancestry: u32) -> Result<(), Clash> {
        self.branch.facts.push(fact);
        self.sizes[fact.node.index()] = fact.size;
        self.ancestry[usize::from(fact.node.candidate())] = ancestry;
        if fact.size < self.limit {
            self.useful = self.branch.facts.len();
        }
        if self.sizes[(!fact.node).index()] == 0 { Ok(()) } else { Err(Clash) }
    }

    fn rule_out_rivals(&mut self, candidate: CandidateId) -> Result<(), Clash> {
        let rivals = self.graph.rivals_of(candidate, self.family == Family::Nishio);
        let ancestry = self.ancestry[usize::from(candidate)];
        self.insert(ancestry as usize, candidate);
        let size = self.sizes[Node::on(candidate).index()].saturating_add(1);
        for &rival in rivals {
            if self.sizes[Node::off(rival).index()] == 0 {
                self.learn(Fact { node: Node::off(rival), cause: Cause::Rival(candidate), size }, ancestry)?;
            }
        }
        Ok(())
    }

    /// Turns on whatever a candidate leaves alone in a group, and turns off the rivals of those.
    #[inline]
    fn erase(&mut self, candidate: CandidateId) -> Result<(), Clash> {
        let (graph, known) = (self.graph, self.branch.facts.len());
        let memberships = &graph.memberships.of(candidate)[usize::from(self.family == Family::Nishio)..];
        for &Membership { group, member } in memberships {
            let others = self.open[usize::from(group)] & !member;
            if self.family != Family::Multiple {
                self.open[usize::from(group)] = others;
            }
            if others.is_power_of_two() {
                let node = Node::on(graph.member(group, others.trailing_zeros() as usize));
                if self.sizes[node.index()] == 0 {
                    let erased = graph.open[usize::from(group)] & !others;
                    let (ancestry, size) = self.join(graph.members(group, erased));
                    self.learn(Fact { node, cause: Cause::Last(group), size }, ancestry)?;
                }
            }
        }
        (known..self.branch.facts.len())
            .try_for_each(|at| self.rule_out_rivals(self.branch.facts[at].node.candidate()))
    }

    fn apply(&mut self, lemma: &Rc<Lemma>) -> Result<(), Clash> {
        if lemma.removals.iter().all(|&removed| self.sizes[Node::off(removed).index()] != 0) {
            return Ok(());
        }
        let index = self.branch.lemmas.len() as u16;
        self.branch.lemmas.push(Rc::clone(lemma));
        let (ancestry, size) = self.join(lemma.premises.iter().map(|premise| premise.candidate()));
        let (cause, size) = (Cause::Lemma(index), size.saturating_add(lemma.size));
        for &removed in &lemma.removals {
            if self.sizes[Node::off(removed).index()] == 0 {
                if lemma.size > 0 {
                    self.weighted.push((removed, index, lemma.size));
                }
                self.learn(Fact { node: Node::off(removed), cause, size }, ancestry)?;
            }
        }
        Ok(())
    }

    /// The ancestry and size of a node that follows from what is known of these candidates.
    fn join(&mut self, premises: impl Iterator<Item = CandidateId>) -> (u32, Size) {
        let at = self.sets.len();
        self.sets.resize(at + self.words, 0);
        let (earlier, set) = self.sets.split_at_mut(at);
        for premise in premises.map(usize::from) {
            let theirs = &earlier[self.ancestry[premise] as usize..];
            set.iter_mut().zip(theirs).for_each(|(word, theirs)| *word |= theirs);
            set[premise / 64] |= 1 << (premise % 64);
        }
        let mut size = 1 + set.iter().map(|word| word.count_ones()).sum::<u32>() as Size;
        let mut counted = None;
        for &(removed, lemma, weight) in &self.weighted {
            if set[usize::from(removed / 64)] >> (removed % 64) & 1 == 1
                && counted.replace(lemma) != Some(lemma)
            {
                size = size.saturating_add(weight);
            }
        }
        (at as u32, size)
    }

    fn insert(&mut self, set: usize, candidate: CandidateId) {
        self.sets[set + usize::from(candidate / 64)] |= 1 << (candidate % 64);
    }
}

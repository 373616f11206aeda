//! Removals that a supposition makes possible, by a pattern or by a whole inner chain.

use std::collections::hash_map::{Entry, HashMap};
use std::rc::Rc;

use super::chain::{Cause, Chain, Form, Shortlist, Size};
use super::graph::{CandidateId, Group, ImplicationGraph, Members, Node};
use super::propagate::{Family, Propagator};
use super::{cases, lines, patterns};
use crate::core::logic::{Candidate, Search, Stop};

/// What is tried when no plain inference is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LemmaKind {
    Locked,
    HiddenPair,
    NakedPair,
    XWing,
    StaticChain,
    Cases(Family),
}

impl LemmaKind {
    /// In the order that they are tried.
    pub fn of(family: Family) -> &'static [LemmaKind] {
        use Family::{Dynamic, Multiple};
        use LemmaKind::{Cases, HiddenPair, Locked, NakedPair, StaticChain, XWing};
        match family {
            Family::Nishio | Multiple | Dynamic(0) => &[],
            Dynamic(1) => &[Locked, HiddenPair, NakedPair, XWing],
            Dynamic(2) => &[Locked, HiddenPair, NakedPair, XWing, StaticChain],
            Dynamic(3) => &[Locked, HiddenPair, NakedPair, XWing, StaticChain, Cases(Multiple)],
            Dynamic(4) => &[Locked, HiddenPair, NakedPair, XWing, Cases(Dynamic(0))],
            Dynamic(_) => &[Locked, HiddenPair, NakedPair, XWing, Cases(Dynamic(0)), Cases(Dynamic(2))],
        }
    }
}

/// What a lemma is, as far as an explanation names it.
pub enum Argument {
    /// The group's members all lie in this house.
    Locked(Group, usize),
    HiddenPair([Group; 2]),
    NakedPair([Group; 2]),
    XWing([Group; 2]),
    /// By the constraint with this id.
    Rule(usize),
    /// An inner chain. It is kept only if it may have to be told.
    Chain(Option<Rc<InnerChain>>),
}

pub struct InnerChain {
    pub chain: Chain,
    /// The digits that each cell had left, from which the chain's graph can be made again.
    pub cells: Rc<[Members]>,
}

/// Members of a group that an argument needs to be absent, whether or not they ever were there.
pub type Absence = (Group, Members);

pub struct Lemma {
    pub argument: Argument,
    /// What it adds to the size of a chain that uses it.
    pub size: Size,
    /// What it leans on.
    pub premises: Vec<Node>,
    pub removals: Vec<CandidateId>,
    pub absences: Vec<Absence>,
}

/// A position that a supposition has thinned, and the lemmas found in it.
pub struct LemmaFinder<'a> {
    pub graph: &'a ImplicationGraph,
    pub open: &'a [Members],
    lemmas: LemmaList,
}

impl LemmaFinder<'_> {
    pub fn members(&self, group: Group) -> Members {
        self.open[usize::from(group)]
    }

    pub fn erased(&self, group: Group) -> Members {
        self.graph.open[usize::from(group)] & !self.members(group)
    }

    /// Keeps a lemma if it removes something, and owes something to the supposition.
    pub fn add(&mut self, argument: Argument, size: Size, absences: &[Absence], removals: Vec<CandidateId>) {
        if removals.is_empty() {
            return;
        }
        let erased = |&(group, absent): &Absence| self.graph.members(group, self.erased(group) & absent);
        let premises: Vec<Node> = absences.iter().flat_map(erased).map(Node::off).collect();
        if !premises.is_empty() {
            self.lemmas.push(Rc::new(Lemma {
                argument,
                size,
                premises,
                removals,
                absences: absences.to_vec(),
            }));
        }
    }

    /// Adds the best inner chain for each result, best first.
    fn add_chains(&mut self, kind: LemmaKind, search: &mut Search) -> Result<(), Stop> {
        let ImplicationGraph { tables, rules, cell_count, .. } = self.graph;
        let inner = ImplicationGraph::new(tables, rules.clone(), &self.open[..*cell_count], search)?;
        let chains = if let LemmaKind::Cases(family) = kind {
            let (chains, flow) = cases::find(&mut Propagator::new(&inner), family, true, search);
            flow.map(|()| chains)?
        } else {
            let mut shortlist = Shortlist::new(&inner, true);
            lines::find(&inner, &mut shortlist, search)?;
            shortlist.into_chains()
        };
        let mut absences = Vec::new();
        let cells: Option<Rc<[Members]>> = search.explains.then(|| self.open[..*cell_count].into());
        for chain in chains {
            search.spend(60 + 2 * usize::from(chain.rank.size))?;
            let removals = chain.results.iter().flat_map(|&result| self.removals(&inner, result)).collect();
            list_absences(&chain, &mut absences);
            let size = chain.rank.size;
            let kept = cells.clone().map(|cells| Rc::new(InnerChain { chain, cells }));
            self.add(Argument::Chain(kept), size, &absences, removals);
        }
        Ok(())
    }

    /// What an inner chain's result removes. A placement removes the rest of its cell.
    fn removals(&self, inner: &ImplicationGraph, result: Node) -> impl Iterator<Item = CandidateId> + Clone {
        let Candidate { cell, digit } = inner.mark(result.candidate());
        let own = 1 << digit.index();
        self.graph.members(cell as Group, if result.is_on() { self.open[cell] & !own } else { own })
    }
}

/// Wherever a chain takes a group's members to be all that there are, it leans on the absent ones.
fn list_absences(chain: &Chain, absences: &mut Vec<Absence>) {
    absences.clear();
    if let Form::Split(group) = chain.form {
        absences.push((group, Members::MAX));
    }
    for branch in &chain.branches {
        for fact in &branch.facts {
            match fact.cause {
                Cause::Last(group) => absences.push((group, Members::MAX)),
                Cause::Lemma(lemma) => absences.extend(&branch.lemmas[usize::from(lemma)].absences),
                Cause::Supposed | Cause::Rival(_) => {}
            }
        }
    }
}

/// Bounds the cache's memory: about 12,000 classic positions, or 1,600 of the largest.
const MOST_CELLS_KEPT: usize = 1_000_000;

type LemmaList = Vec<Rc<Lemma>>;

/// The inner chains of each thinned position met so far. Many suppositions and levels meet the same.
#[derive(Default)]
pub struct LemmaCache {
    chains: HashMap<(LemmaKind, Vec<Members>), LemmaList>,
}

impl LemmaCache {
    /// The first kind that has any lemmas, and all of those.
    pub fn first_lemmas(
        &mut self,
        kinds: &[LemmaKind],
        graph: &ImplicationGraph,
        open: &[Members],
        search: &mut Search,
    ) -> Result<Option<(LemmaKind, LemmaList)>, Stop> {
        if self.chains.len() * graph.cell_count > MOST_CELLS_KEPT {
            self.chains.clear();
        }
        for &kind in kinds {
            search.spend(open.len() / 3)?;
            let mut finder = LemmaFinder { graph, open, lemmas: Vec::new() };
            match kind {
                LemmaKind::Locked => patterns::locked(&mut finder),
                LemmaKind::HiddenPair => patterns::hidden_pairs(&mut finder),
                LemmaKind::NakedPair => patterns::naked_pairs(&mut finder),
                LemmaKind::XWing => patterns::x_wings(&mut finder),
                LemmaKind::StaticChain | LemmaKind::Cases(_) => {
                    match self.chains.entry((kind, open[..graph.cell_count].to_vec())) {
                        Entry::Occupied(known) => finder.lemmas.clone_from(known.get()),
                        Entry::Vacant(unknown) => {
                            finder.add_chains(kind, search)?;
                            unknown.insert(finder.lemmas.clone());
                        }
                    }
                }
            }
            if !finder.lemmas.is_empty() {
                return Ok(Some((kind, finder.lemmas)));
            }
        }
        Ok(None)
    }
}

//! Forcing chains, with the sizes, values and order of discovery of Sudoku Explainer 1.2.1.
//!
//! Suppose that a candidate is true, or false, and follow what that forces. If it ends in a
//! contradiction, the opposite holds. If every candidate of a cell, or every place of a digit, forces the
//! same result, that result holds. A static chain uses only the links of the grid as it stands. A dynamic
//! one also uses those that its own removals make, and a nested one uses inner chains.
//!
//! `graph` numbers the candidates and their links. `lines` follows single lines of inferences through it.
//! `propagate` works out all that follows from one supposition, with the help of `patterns`, `lemmas` and
//! a variant's `rules`, and `cases` sets those consequences side by side. `explain` gives a chain's outline,
//! `telling` its lines, and `in_eureka` its one-line form.

mod cases;
mod chain;
mod explain;
mod graph;
mod in_eureka;
mod lemma_words;
mod lemmas;
mod lines;
mod patterns;
mod propagate;
mod rules;
mod telling;
mod tracing;

use self::chain::{Chain, Shortlist};
use self::graph::ImplicationGraph;
use self::propagate::{Family, Propagator};
use super::grid::Grid;
use super::search::{Effect, Flow, Search, Stop};

pub fn static_chain(grid: &Grid, search: &mut Search) -> Flow {
    if search.ceiling.tenths() < lines::LOWEST_VALUE {
        return Ok(());
    }
    let graph = ImplicationGraph::of(grid, search)?;
    let mut shortlist = Shortlist::new(&graph, search.most > 1);
    let flow = lines::find(&graph, &mut shortlist, search);
    offer(grid, &graph, &shortlist.into_chains(), flow, search)
}

pub fn nishio(grid: &Grid, search: &mut Search) -> Flow {
    first_of(&[Family::Nishio], grid, search)
}

pub fn multiple(grid: &Grid, search: &mut Search) -> Flow {
    first_of(&[Family::Multiple], grid, search)
}

pub fn dynamic<const LEVEL: u8>(grid: &Grid, search: &mut Search) -> Flow {
    first_of(&[Family::Dynamic(LEVEL)], grid, search)
}

pub fn nested(grid: &Grid, search: &mut Search) -> Flow {
    first_of(&[2, 3, 4, 5].map(Family::Dynamic), grid, search)
}

/// Offers the steps of the first family that has any.
fn first_of(families: &[Family], grid: &Grid, search: &mut Search) -> Flow {
    let ceiling = search.ceiling.tenths();
    let mut families = families.iter().copied().take_while(|family| family.base() <= ceiling).peekable();
    if families.peek().is_none() {
        return Ok(());
    }
    let graph = ImplicationGraph::of(grid, search)?;
    let mut propagator = Propagator::new(&graph);
    for family in families {
        // To prove that a level has no step takes longer than a player will wait, and level 4
        // nearly always has one.
        let is_rationed = !search.is_rating() && matches!(family, Family::Dynamic(2 | 3));
        let reserve = if is_rationed { search.work / 4 * 3 } else { 0 };
        search.work -= reserve;
        let (chains, flow) = cases::find(&mut propagator, family, search.most > 1, search);
        search.work += reserve;
        if !chains.is_empty() || flow == Err(Stop::Cancelled) || search.work == 0 {
            return offer(grid, &graph, &chains, flow, search);
        }
    }
    Ok(())
}

/// Hands in what a search found before it ended with `flow`.
fn offer(grid: &Grid, graph: &ImplicationGraph, chains: &[Chain], flow: Flow, search: &mut Search) -> Flow {
    if flow == Err(Stop::Cancelled) {
        return flow;
    }
    chains.iter().try_for_each(|chain| {
        search.spend_on_found(20 * usize::from(chain.rank.size))?;
        let effect = match chain.results[..] {
            [result] if result.is_on() => Effect::place(graph.mark(result.candidate())),
            _ => Effect::remove(chain.results.iter().map(|result| graph.mark(result.candidate())).collect()),
        };
        let words = 30 + 5 * chain.branches.iter().map(|branch| branch.facts.len()).sum::<usize>();
        search
            .offer(grid, effect.worth(chain.rank.tenths).told_in(words), || explain::why(grid, graph, chain))
    })?;
    flow
}

impl Search {
    /// Counts work on a chain that is already found, which is finished even if the budget is gone.
    fn spend_on_found(&mut self, work: usize) -> Flow {
        match self.spend(work) {
            Err(Stop::OutOfWork) => Ok(()),
            flow => flow,
        }
    }
}

#[cfg(test)]
mod tests;

//! Alternating inference chains: if the first node is false, the last is true.
//!
//! Two nodes have a strong link if they cannot both be false, and a weak link if they cannot both be
//! true. Along links that go strong, weak, strong, a false node makes the next true, which makes the next
//! false. So one end of the chain is true, and whatever clashes with both ends can go.
//!
//! The techniques differ only in the links that they allow. `graph` finds the links, `walk` follows them,
//! `chain` says what a path proves, `shortlist` keeps the shortest and `explain` words them.

mod chain;
mod explain;
mod graph;
mod shortlist;
#[cfg(test)]
mod tests;
mod walk;

use self::graph::{Graph, Kind};
use self::shortlist::Shortlist;
use super::grid::Grid;
use super::patterns::almost_locked;
use super::search::{Effect, Flow, Purpose, RARE_WORK, Search, Stop};
use super::variant::RuleLinks;

/// Larger almost locked sets are hard to see, and seldom give a shorter solution.
const LARGEST_SET_IN_HINTS: usize = 4;

pub fn x_chain(grid: &Grid, search: &mut Search) -> Flow {
    find(grid, search, &[Kind::OneDigit])
}

pub fn remote_pair(grid: &Grid, search: &mut Search) -> Flow {
    find(grid, search, &[Kind::RemotePairs])
}

/// Remote pairs have a graph of their own, or a short cut through another cell would hide them.
pub fn xy_chain(grid: &Grid, search: &mut Search) -> Flow {
    find(grid, search, &[Kind::RemotePairs, Kind::TwoCandidateCells])
}

/// A chain without groups is easier to follow, so it wins over a grouped one of the same length. Chains through
/// almost locked sets are harder again, and come after all of those.
pub fn aic(grid: &Grid, search: &mut Search) -> Flow {
    find(grid, search, &[Kind::Mixed, Kind::Grouped])?;
    match (search.purpose == Purpose::Teaching, search.is_listing()) {
        (false, _) => Ok(()),
        (true, true) => find(grid, search, &[Kind::WithSets(almost_locked::LARGEST)]),
        (true, false) => {
            search.within(RARE_WORK, |search| find(grid, search, &[Kind::WithSets(LARGEST_SET_IN_HINTS)]))
        }
    }
}

fn find(grid: &Grid, search: &mut Search, kinds: &[Kind]) -> Flow {
    let mut shortlist = Shortlist::new(search.most);
    let links = if kinds[0].is_general() { RuleLinks::of(grid, search)? } else { Default::default() };
    let flow = kinds.iter().try_for_each(|&kind| {
        let graph = Graph::new(grid, kind, &links, search)?;
        walk::from_every_node(&graph, search, &mut shortlist)
    });
    if flow == Err(Stop::Cancelled) {
        return flow;
    }
    for (remove, chain) in shortlist.shortest_first() {
        search.cancel.check().map_err(|_| Stop::Cancelled)?;
        let effect = Effect::remove(remove).told_in(chain.words());
        search.offer_with_targets(grid, effect, |remove| chain.explain(grid, &links, remove))?;
    }
    flow
}

//! The breadth-first search for the shortest chain between each two nodes.

use super::chain::{Chain, Form};
use super::graph::Graph;
use super::shortlist::Shortlist;
use crate::core::logic::{Flow, Search};

/// A node, and whether it is true.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    node: usize,
    holds: bool,
}

/// What follows from one node being false.
struct Walk<'a> {
    graph: &'a Graph<'a>,
    /// For each node, as false and as true: the node from which that follows.
    causes: Vec<[Option<usize>; 2]>,
    /// Each claim so far with the number of nodes in its chain, shortest first.
    reached: Vec<(Claim, usize)>,
}

pub(super) fn from_every_node(graph: &Graph, search: &mut Search, shortlist: &mut Shortlist) -> Flow {
    let mut walk = Walk { graph, causes: vec![[None; 2]; graph.nodes.len()], reached: Vec::new() };
    (0..graph.nodes.len()).try_for_each(|start| walk.search_from(start, search, shortlist))
}

impl Walk<'_> {
    fn search_from(&mut self, start: usize, search: &mut Search, shortlist: &mut Shortlist) -> Flow {
        for (claim, _) in self.reached.drain(..) {
            self.causes[claim.node] = [None; 2];
        }
        self.reached.push((Claim { node: start, holds: false }, 1));
        let mut next = 0;
        while let Some(&(claim, length)) = self.reached.get(next) {
            next += 1;
            // A chain ends on a true node, which is at least one link past a false one.
            if !shortlist.wants(length + usize::from(!claim.holds)) {
                break;
            }
            if claim.holds {
                self.conclude(start, claim, length, search, shortlist)?;
            }
            let links = if claim.holds { &self.graph.weak } else { &self.graph.strong };
            search.spend(2 + links[claim.node].len() / 2)?;
            if claim.holds && claim.node == start {
                continue;
            }
            for &node in &links[claim.node] {
                let (same, opposite) = (usize::from(!claim.holds), usize::from(claim.holds));
                if self.causes[node][same].is_some() || node == start && claim.holds {
                    continue;
                }
                // A chain that passes a node twice holds a shorter one that settles that node.
                if self.causes[node][opposite].is_some() {
                    search.spend(length / 2)?;
                    if self.back_from(claim).any(|passed| passed == node) {
                        continue;
                    }
                }
                self.causes[node][same] = Some(claim.node);
                self.reached.push((Claim { node, holds: !claim.holds }, length + 1));
            }
        }
        Ok(())
    }

    /// The nodes of a claim's chain, last first.
    fn back_from(&self, claim: Claim) -> impl Iterator<Item = usize> {
        let cause = |claim: &Claim| {
            let node = self.causes[claim.node][usize::from(claim.holds)]?;
            Some(Claim { node, holds: !claim.holds })
        };
        std::iter::successors(Some(claim), cause).map(|claim| claim.node)
    }

    /// Puts forward the chain that ends on a true node, if it removes anything.
    fn conclude(
        &self,
        start: usize,
        end: Claim,
        length: usize,
        search: &mut Search,
        shortlist: &mut Shortlist,
    ) -> Flow {
        let nodes = &self.graph.nodes;
        search.spend(2)?;
        let Some(form) = Form::of(self.graph, [start, end.node], length) else { return Ok(()) };
        search.spend(20 + length * if form == Form::RemotePair { length } else { 2 })?;
        let mut numbers: Vec<usize> = self.back_from(end).collect();
        numbers.reverse();
        let path: Vec<_> = numbers.iter().map(|&node| &nodes[node]).collect();
        let sets: Vec<_> = numbers.chunks_exact(2).map(|link| self.graph.sets.get(link).copied()).collect();
        let form = form.refined(self.graph, &path);
        shortlist.add(form.removals(self.graph, &path, &sets), length, || Chain {
            form,
            nodes: path.into_iter().cloned().collect(),
            sets,
        });
        Ok(())
    }
}

//! The moves that leave each position, kept up to date so that no move has to read the whole history.
//!
//! A line of play goes on with the latest move that was meant to stay: any ordinary move, or a
//! supposition with a `Keep` somewhere after it. Every other move from there starts a branch.

use std::collections::BTreeSet;

use super::{MoveKind, NodeId};

/// Moves, each as the node that it leaves and the node that it leads to.
#[derive(Clone, Debug, Default, PartialEq)]
struct Edges(BTreeSet<(NodeId, NodeId)>);

impl Edges {
    /// The oldest first.
    fn leaving(&self, node: NodeId) -> impl DoubleEndedIterator<Item = NodeId> {
        self.0.range((node, NodeId(0))..(NodeId(node.0 + 1), NodeId(0))).map(|&(_, child)| child)
    }
}

/// The first move of a dropped branch is in none of these.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Forks {
    ordinary: Edges,
    suppositions: Edges,
    /// The moves that are a `Keep` or lead to one.
    kept: Edges,
}

/// A move, for walking from it towards the start.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub parent: NodeId,
    pub node: NodeId,
    pub kind: MoveKind,
}

impl Forks {
    fn edges_for(&mut self, kind: MoveKind) -> &mut Edges {
        if kind == MoveKind::Suppose { &mut self.suppositions } else { &mut self.ordinary }
    }

    /// `earlier` is the moves that led to this one, the latest first.
    pub fn add(&mut self, link: Link, earlier: impl Iterator<Item = Link>) {
        self.edges_for(link.kind).0.insert((link.parent, link.node));
        if link.kind == MoveKind::Keep {
            for link in std::iter::once(link).chain(earlier) {
                if !self.kept.0.insert((link.parent, link.node)) {
                    break;
                }
            }
        }
    }

    /// `earlier` is as for [`Forks::add`].
    pub fn remove(&mut self, link: Link, earlier: impl Iterator<Item = Link>) {
        self.edges_for(link.kind).0.remove(&(link.parent, link.node));
        self.kept.0.remove(&(link.parent, link.node));
        for link in earlier {
            let is_still_kept = link.kind == MoveKind::Keep || self.kept.leaving(link.node).next().is_some();
            if is_still_kept || !self.kept.0.remove(&(link.parent, link.node)) {
                break;
            }
        }
    }

    /// The move that a line goes on with.
    pub fn next_on_line(&self, node: NodeId) -> Option<NodeId> {
        self.ordinary.leaving(node).next_back().max(self.kept.leaving(node).next_back())
    }

    /// The first moves of the what-if branches that leave a node, the oldest first.
    pub fn tries(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let next = self.next_on_line(node);
        self.suppositions.leaving(node).filter(move |&child| Some(child) != next)
    }

    /// The first moves of all the branches that leave a node, the oldest first.
    pub fn offshoots(&self, node: NodeId) -> BTreeSet<NodeId> {
        let next = self.next_on_line(node);
        self.ordinary.leaving(node).filter(|&child| Some(child) != next).chain(self.tries(node)).collect()
    }
}

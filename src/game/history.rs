//! The tree of moves. A move made after an undo starts a branch, so nothing is ever dropped.

use std::sync::Arc;
use std::time::Duration;

use super::forks::{Forks, Link};
use super::what_if::WhatIf;
use super::{Move, MoveKind};

/// A position in the tree: 0 is the start, and N is where the Nth move ever made led.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub usize);

#[derive(Debug, PartialEq)]
pub(crate) struct PlayedMove {
    pub parent: NodeId,
    /// The game's elapsed time when the move was made.
    pub at: Duration,
    pub action: Move,
    pub(super) inverse: Move,
    /// `None` if the move left no tentative entry.
    pub(super) what_if: Option<Arc<WhatIf>>,
    restarted_at: Duration,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Shared, so that a copy for a task is cheap.
    steps: Vec<Arc<PlayedMove>>,
    current: NodeId,
    /// What redo would visit, the next one last.
    ahead: Vec<NodeId>,
    forks: Forks,
    /// The first moves of the branches that the player has dropped, in the order dropped.
    dropped: Vec<NodeId>,
}

/// The move that led to a node, then the one before it, and so on.
fn links_back(steps: &[Arc<PlayedMove>], node: NodeId) -> impl Iterator<Item = Link> {
    let link = |node: NodeId| {
        let step = steps.get(node.0.checked_sub(1)?)?;
        Some(Link { parent: step.parent, node, kind: step.action.kind })
    };
    std::iter::successors(link(node), move |later| link(later.parent))
}

impl History {
    /// Every move, in the order made.
    pub fn steps(&self) -> &[Arc<PlayedMove>] {
        &self.steps
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    /// Where redoing everything would end.
    pub fn tip(&self) -> NodeId {
        self.ahead.first().copied().unwrap_or(self.current)
    }

    /// The moves from the start to the current node.
    pub fn path(&self) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = links_back(&self.steps, self.current).map(|link| link.node).collect();
        path.reverse();
        path
    }

    /// The part of the path that follows its last restart.
    pub fn path_since_restart(&self) -> Vec<NodeId> {
        let links = links_back(&self.steps, self.current).take_while(|link| link.kind != MoveKind::Restart);
        let mut path: Vec<NodeId> = links.map(|link| link.node).collect();
        path.reverse();
        path
    }

    /// Whether a move is on the path. It looks no further back than that move.
    pub(super) fn has_passed(&self, node: NodeId) -> bool {
        links_back(&self.steps, self.current).map(|link| link.node).find(|&it| it <= node) == Some(node)
    }

    pub(super) fn forks(&self) -> &Forks {
        &self.forks
    }

    pub fn dropped(&self) -> &[NodeId] {
        &self.dropped
    }

    pub(super) fn hide_branch(&mut self, root: NodeId) {
        let mut links = links_back(&self.steps, root);
        if let Some(link) = links.next() {
            self.forks.remove(link, links);
            self.dropped.push(root);
        }
    }

    /// The line that the game stands on stays in the tree, and redo stops short of any dropped branch.
    pub(super) fn restore_dropped(&mut self, roots: impl Iterator<Item = NodeId>) {
        let path = self.path();
        for root in roots.filter(|root| path.binary_search(root).is_err()) {
            self.hide_branch(root);
            if let Ok(at) = self.ahead.binary_search_by(|node| root.cmp(node)) {
                self.ahead.drain(..=at);
            }
        }
    }

    pub(super) fn forget_redo(&mut self) {
        self.ahead.clear();
    }

    pub fn contains(&self, node: NodeId) -> bool {
        node.0 <= self.steps.len()
    }

    /// The move that led to a node. The start has none.
    pub fn step(&self, node: NodeId) -> Option<&PlayedMove> {
        self.steps.get(node.0.checked_sub(1)?).map(Arc::as_ref)
    }

    pub fn restarted_at(&self) -> Duration {
        self.step(self.current).map_or(Duration::ZERO, |step| step.restarted_at)
    }

    pub(super) fn push(&mut self, action: Move, inverse: Move, what_if: Option<Arc<WhatIf>>, at: Duration) {
        let restarted_at = if action.kind == MoveKind::Restart { at } else { self.restarted_at() };
        let (parent, node) = (self.current, NodeId(self.steps.len() + 1));
        let what_if = what_if.map(|what_if| what_if.after(node, &action));
        self.forks.add(Link { parent, node, kind: action.kind }, links_back(&self.steps, parent));
        self.steps.push(Arc::new(PlayedMove { parent, at, action, inverse, what_if, restarted_at }));
        self.current = node;
        self.ahead.clear();
    }

    pub(super) fn back(&mut self) -> Option<&PlayedMove> {
        let left = self.current;
        self.current = self.step(left)?.parent;
        self.ahead.push(left);
        self.step(left)
    }

    pub(super) fn forward(&mut self) -> Option<&PlayedMove> {
        self.current = self.ahead.pop()?;
        self.step(self.current)
    }

    /// Makes redo go to this child of the current node.
    pub(super) fn prefer(&mut self, child: NodeId) {
        if self.ahead.last() != Some(&child) {
            self.ahead = vec![child];
        }
    }

    /// How many moves to undo, and which nodes then to visit, to reach a node.
    pub(super) fn route(&self, mut target: NodeId) -> (usize, Vec<NodeId>) {
        let parent = |node: NodeId| self.step(node).map_or(NodeId(0), |step| step.parent);
        let (mut from, mut back, mut forward) = (self.current, 0, Vec::new());
        // A parent is always older than its child, so the younger node is never the common one.
        while from != target {
            if from > target {
                from = parent(from);
                back += 1;
            } else {
                forward.push(target);
                target = parent(target);
            }
        }
        forward.reverse();
        (back, forward)
    }
}

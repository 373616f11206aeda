//! What a chain proves.

use super::graph::{Graph, Kind, Node};
use crate::core::cells::CellSet;
use crate::core::logic::{Candidate, Grid};
use crate::core::{Digit, DigitSet};

/// Its links are strong, weak, strong and so on, and the last is strong.
pub(super) struct Chain {
    pub form: Form,
    pub nodes: Vec<Node>,
    /// For each strong link: the almost locked set that makes it, if one does.
    pub sets: Vec<Option<CellSet>>,
}

impl Chain {
    /// About how many words it takes to tell.
    pub fn words(&self) -> usize {
        30 + 8 * self.nodes.len() + self.sets.iter().flatten().map(|set| 14 + 2 * set.len()).sum::<usize>()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// One of the two ends is true.
    Open,
    /// One of the two ends is true, and it takes a variant's rule to see what that rules out.
    OpenThroughRule,
    /// The cells take the same two digits by turns.
    RemotePair,
    /// A weak link joins the ends, so every weak link has a true side.
    ContinuousLoop,
    /// Both ends are the same node, which is therefore true.
    DiscontinuousLoop,
}

impl Form {
    /// The form of a chain of `length` nodes, unless its ends show that it is of no use.
    pub fn of(graph: &Graph, [start, end]: [usize; 2], length: usize) -> Option<Form> {
        let (first, last) = (&graph.nodes[start], &graph.nodes[end]);
        // Anything shorter is locked candidates or a naked pair.
        let shortest = match graph.kind {
            Kind::OneDigit | Kind::Mixed | Kind::Grouped | Kind::WithSets(_) => 4,
            Kind::TwoCandidateCells => 6,
            Kind::RemotePairs => 8,
        };
        if length < shortest {
            None
        } else if start == end {
            graph.kind.is_general().then_some(Form::DiscontinuousLoop)
        } else if graph.kind.is_general() && last.excludes(first) {
            Some(Form::ContinuousLoop)
        } else if excluded_through_rule(graph, first, last).next().is_some() {
            Some(Form::OpenThroughRule)
        } else if first.digit != last.digit {
            let loses_digit =
                |one: &Node, other: &Node| one.cell().is_some_and(|cell| other.targets.contains(cell));
            (graph.kind.is_general() && (loses_digit(first, last) || loses_digit(last, first)))
                .then_some(Form::Open)
        } else if graph.kind == Kind::RemotePairs {
            Some(Form::RemotePair)
        } else {
            (!(first.targets & last.targets).is_empty()).then_some(Form::Open)
        }
    }

    /// An XY-Chain that happens to keep to one pair removes all that a remote pair does.
    pub fn refined(self, graph: &Graph, path: &[&Node]) -> Form {
        let digits: DigitSet = path.iter().map(|node| node.digit).collect();
        if graph.kind == Kind::TwoCandidateCells && digits.len() == 2 { Form::RemotePair } else { self }
    }

    pub fn removals(self, graph: &Graph, path: &[&Node], sets: &[Option<CellSet>]) -> Vec<Candidate> {
        let (grid, first, last) = (graph.grid, path[0], path[path.len() - 1]);
        let mut marks = match self {
            Form::Open => excluded_by_both(grid, first, last),
            Form::OpenThroughRule => {
                excluded_through_rule(graph, first, last).chain(excluded_by_both(grid, first, last)).collect()
            }
            Form::ContinuousLoop => {
                let weak_links = path[1..].chunks_exact(2).map(|link| (link[0], link[1]));
                let all = weak_links.chain([(last, first)]);
                let cells: CellSet = path.iter().flat_map(|node| node.cells.iter().copied()).collect();
                // As players write it, a link through a house leaves the loop's own cells alone.
                let cleared = |(one, other): (&Node, &Node)| match one.digit == other.digit {
                    true => grid.marks(((one.targets & other.targets) - cells).iter(), one.digit),
                    false => excluded_by_both(grid, one, other),
                };
                let in_sets = path.chunks_exact(2).zip(sets).filter_map(|(ends, &set)| Some((ends, set?)));
                let locked =
                    in_sets.flat_map(|(ends, set)| cleared_by_set(grid, set, [ends[0].digit, ends[1].digit]));
                all.flat_map(cleared).chain(locked).collect()
            }
            // The single that is left then clears its peers.
            Form::DiscontinuousLoop => match first.cell() {
                Some(cell) => grid.marks([cell], grid.digits() - first.digit.into()),
                None => grid.marks(first.targets.iter(), first.digit),
            },
            Form::RemotePair => {
                let seen_from = |turn: usize| {
                    grid.seeing_any(path.iter().skip(2 * turn).step_by(4).map(|node| node.cells[0]))
                };
                grid.marks((seen_from(0) & seen_from(1)).iter(), grid.candidates(first.cells[0]))
            }
        };
        marks.sort_unstable();
        marks.dedup();
        marks
    }
}

/// In a loop, a set lacks one of its two `linked` digits, and so holds all the others.
pub(super) fn cleared_by_set(grid: &Grid, set: CellSet, linked: [Digit; 2]) -> Vec<Candidate> {
    let held: DigitSet =
        set.iter().flat_map(|cell| grid.candidates(cell)).filter(|digit| !linked.contains(digit)).collect();
    let cleared = |digit: Digit| {
        let holders = set.iter().filter(|&cell| grid.candidates(cell).contains(digit));
        grid.marks(grid.seeing_all(holders).iter(), digit)
    };
    held.iter().flat_map(cleared).collect()
}

/// The candidates that two nodes both rule out, at least one of them by a variant's rule.
fn excluded_through_rule(graph: &Graph, one: &Node, other: &Node) -> impl Iterator<Item = Candidate> {
    let ends = one.candidate().zip(other.candidate()).filter(|_| !graph.links.is_empty());
    ends.into_iter().flat_map(|ends| graph.links.common_rivals(graph.grid, ends.into()))
}

/// The candidates that are false whichever of two nodes is true.
pub(super) fn excluded_by_both(grid: &Grid, one: &Node, other: &Node) -> Vec<Candidate> {
    if one.digit == other.digit {
        return grid.marks((one.targets & other.targets).iter(), one.digit);
    }
    if one.excludes(other) {
        return grid.marks(one.cell(), grid.digits() - one.digit.into() - other.digit.into());
    }
    let lost_digit = |(own, far): (&Node, &Node)| {
        own.cell().filter(|&cell| far.targets.contains(cell)).map(|cell| Candidate { cell, digit: far.digit })
    };
    [(one, other), (other, one)].into_iter().filter_map(lost_digit).collect()
}

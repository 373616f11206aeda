//! The candidates of a position, numbered without gaps, and the links between them.

use std::ops::Not;
use std::rc::Rc;

use super::rules::GraphRules;
use crate::core::Digit;
use crate::core::cells::bits;
use crate::core::lists::Lists;
use crate::core::logic::{Candidate, Grid, Search, Stop};
use crate::core::rules::SharedTables;

/// Candidates are numbered by cell, then digit.
pub type CandidateId = u16;

/// Candidates of which exactly one is true: a cell's, or a digit's in a house. Cells come first.
pub type Group = u16;

/// Some of a group's candidates: bit N is a cell's Nth digit, or a house's Nth cell.
pub type Members = u32;

/// The statement that a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    pub fn on(candidate: CandidateId) -> Node {
        Node(candidate << 1 | 1)
    }

    pub fn off(candidate: CandidateId) -> Node {
        Node(candidate << 1)
    }

    pub fn candidate(self) -> CandidateId {
        self.0 >> 1
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Node {
    type Output = Node;

    fn not(self) -> Node {
        Node(self.0 ^ 1)
    }
}

/// Where a candidate stands in one of its groups.
#[derive(Clone, Copy)]
pub struct Membership {
    pub group: Group,
    pub member: Members,
}

/// What a group is made of.
#[derive(Clone, Copy)]
pub enum GroupKind {
    Cell(usize),
    House(usize, Digit),
}

pub struct ImplicationGraph {
    pub tables: SharedTables,
    pub size: usize,
    pub cell_count: usize,
    /// The members of each group.
    pub open: Vec<Members>,
    /// Each candidate's cell, and then its houses.
    pub memberships: Lists<Membership>,
    /// What each candidate rules out: the rest of its cell, what rules link it to, and then its digit in
    /// peer order.
    pub rivals: Lists<CandidateId>,
    /// For each candidate: how many of its rivals come before those in its peers.
    rivals_before_peers: Vec<u16>,
    /// `None` if the grid has no constraints.
    pub rules: Option<Rc<GraphRules>>,
    marks: Vec<Candidate>,
    /// For each group, for each member.
    candidates: Vec<CandidateId>,
}

impl ImplicationGraph {
    pub fn of(grid: &Grid, search: &mut Search) -> Result<Self, Stop> {
        let cells: Vec<Members> = (0..grid.values().len()).map(|cell| grid.candidates(cell).bits()).collect();
        let rules = GraphRules::of(grid, search)?.map(Rc::new);
        ImplicationGraph::new(&grid.tables, rules, &cells, search)
    }

    /// `cells` holds each cell's digits.
    pub fn new(
        tables: &SharedTables,
        rules: Option<Rc<GraphRules>>,
        cells: &[Members],
        search: &mut Search,
    ) -> Result<Self, Stop> {
        let size = tables.layout.shape.size();
        let groups = cells.len() + tables.scan_order.len() * size;
        let count = cells.iter().map(|digits| digits.count_ones() as usize).sum();
        let mut graph = ImplicationGraph {
            tables: tables.clone(),
            size,
            cell_count: cells.len(),
            open: vec![0; groups],
            memberships: Lists::new(count, 4 * count),
            rivals: Lists::new(0, 0),
            rivals_before_peers: Vec::new(),
            rules,
            marks: Vec::with_capacity(count),
            candidates: vec![0; groups * size],
        };
        for (cell, &digits) in cells.iter().enumerate() {
            for digit in bits(digits) {
                graph.add_member(cell as Group, digit);
                for slot in &tables.slots[cell] {
                    graph.add_member(graph.house_group(slot.house, digit), slot.place);
                }
                graph.memberships.close();
                graph.marks.push(Candidate { cell, digit: Digit::from_index(digit) });
            }
        }
        let (mut rivals, mut rivals_before_peers) =
            (Lists::new(count, 16 * count), Vec::with_capacity(count));
        for candidate in graph.all() {
            let Candidate { cell, digit } = graph.mark(candidate);
            let bit = 1 << digit.index();
            let start = rivals.total();
            graph.members(cell as Group, cells[cell] & !bit).for_each(|rival| rivals.push(rival));
            if let Some(rules) = &graph.rules {
                let linked = rules.links.from(graph.mark(candidate)).iter().map(|link| link.other);
                for other in linked.filter(|other| cells[other.cell] >> other.digit.index() & 1 == 1) {
                    rivals.push(graph.member(other.cell as Group, other.digit.index()));
                }
            }
            rivals_before_peers.push((rivals.total() - start) as u16);
            for &peer in tables.peers[cell].iter().filter(|&&peer| cells[peer] & bit != 0) {
                rivals.push(graph.member(peer as Group, digit.index()));
            }
            rivals.close();
            search.spend(4 + rivals.of(candidate).len() / 2)?;
        }
        Ok(ImplicationGraph { rivals, rivals_before_peers, ..graph })
    }

    /// Puts the next candidate in a group.
    fn add_member(&mut self, group: Group, bit: usize) {
        self.open[usize::from(group)] |= 1 << bit;
        self.candidates[usize::from(group) * self.size + bit] = self.marks.len() as CandidateId;
        self.memberships.push(Membership { group, member: 1 << bit });
    }

    pub fn count(&self) -> usize {
        self.marks.len()
    }

    pub fn all(&self) -> std::ops::Range<CandidateId> {
        0..self.marks.len() as CandidateId
    }

    pub fn mark(&self, candidate: CandidateId) -> Candidate {
        self.marks[usize::from(candidate)]
    }

    /// `digit` counts from 0.
    pub fn house_group(&self, house: usize, digit: usize) -> Group {
        (self.cell_count + house * self.size + digit) as Group
    }

    pub fn kind_of(&self, group: Group) -> GroupKind {
        match usize::from(group).checked_sub(self.cell_count) {
            Some(at) => GroupKind::House(at / self.size, Digit::from_index(at % self.size)),
            None => GroupKind::Cell(group.into()),
        }
    }

    #[inline]
    pub fn member(&self, group: Group, bit: usize) -> CandidateId {
        self.candidates[usize::from(group) * self.size + bit]
    }

    pub fn members(&self, group: Group, members: Members) -> impl Iterator<Item = CandidateId> + Clone {
        bits(members).map(move |bit| self.member(group, bit))
    }

    pub fn all_members(&self, group: Group) -> impl Iterator<Item = CandidateId> + Clone {
        self.members(group, self.open[usize::from(group)])
    }

    /// All of a candidate's rivals, or with `same_digit` only those in its peers.
    #[inline]
    pub fn rivals_of(&self, candidate: CandidateId, same_digit: bool) -> &[CandidateId] {
        let skipped = if same_digit { self.rivals_before_peers[usize::from(candidate)] } else { 0 };
        &self.rivals.of(candidate)[usize::from(skipped)..]
    }
}

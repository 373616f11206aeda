//! What a variant's rules make of a supposition.
//!
//! Every chain can use the weak links of rules. A dynamic chain also looks again at each constraint whose
//! cells it has thinned, and goes on from the candidates that the constraint can then no longer use.

use std::collections::VecDeque;
use std::sync::Arc;

use super::graph::{CandidateId, Group, ImplicationGraph, Members, Node};
use super::lemmas::{Argument, Lemma};
use super::propagate::Family;
use crate::core::logic::variant::{Constraint, RuleLinks};
use crate::core::logic::{Grid, Search, Stop};

/// The most open cells of a constraint that no rule states. Longer ones are many, and seldom narrow anything.
const MOST_DERIVED_CELLS: usize = 4;

/// What the graphs of one position, inner ones included, know of its rules.
pub struct GraphRules {
    pub links: Arc<RuleLinks>,
    /// For each cell: its digit as a bit, or 0 if it is empty.
    placed: Vec<Members>,
    /// For each cell: the ids of its constraints, those that rules state first.
    watchers: Vec<Vec<usize>>,
}

impl GraphRules {
    pub fn of(grid: &Grid, search: &mut Search) -> Result<Option<GraphRules>, Stop> {
        if !grid.is_variant() {
            return Ok(None);
        }
        let derived = grid.derived().iter().filter(|it| it.open_count(grid) <= MOST_DERIVED_CELLS);
        let mut watchers = vec![Vec::new(); grid.values().len()];
        for constraint in grid.stated().iter().chain(derived) {
            constraint.cells.iter().for_each(|&cell| watchers[cell].push(constraint.id));
        }
        let placed = grid.values().iter().map(|value| (1 << value) >> 1).collect();
        Ok(Some(GraphRules { links: RuleLinks::of(grid, search)?, placed, watchers }))
    }
}

/// The constraints that one supposition has touched since they were last looked at.
pub struct RuleWatch<'a> {
    graph: &'a ImplicationGraph,
    /// `None` if the chain may not use constraints.
    rules: Option<&'a GraphRules>,
    waiting: VecDeque<usize>,
    /// By id, as far as any has been.
    is_waiting: Vec<bool>,
    domains: Vec<Members>,
}

impl<'a> RuleWatch<'a> {
    pub fn new(graph: &'a ImplicationGraph, family: Family) -> RuleWatch<'a> {
        let rules = graph.rules.as_deref().filter(|_| matches!(family, Family::Dynamic(_)));
        RuleWatch { graph, rules, waiting: VecDeque::new(), is_waiting: Vec::new(), domains: Vec::new() }
    }

    #[inline]
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Is told of a candidate that has been erased.
    #[inline]
    pub fn notice(&mut self, candidate: CandidateId) {
        let Some(rules) = self.rules else { return };
        for &id in &rules.watchers[self.graph.mark(candidate).cell] {
            if self.is_waiting.len() <= id {
                self.is_waiting.resize(id + 1, false);
            }
            if !std::mem::replace(&mut self.is_waiting[id], true) {
                self.waiting.push_back(id);
            }
        }
    }

    /// Looks at the constraint that has waited longest. `open` has the members that each group has left.
    pub fn next_lemma(
        &mut self,
        open: &[Members],
        is_on: impl Fn(CandidateId) -> bool,
        search: &mut Search,
    ) -> Result<Option<Lemma>, Stop> {
        let (graph, Some(rules), Some(id)) = (self.graph, self.rules, self.waiting.pop_front()) else {
            return Ok(None);
        };
        self.is_waiting[id] = false;
        let Some(constraint) = graph.tables.constraints.get(id) else { return Ok(None) };
        self.domains.clear();
        self.domains.extend(constraint.cells.iter().map(|&cell| open[cell] | rules.placed[cell]));
        let is_possible = constraint.narrow(&mut self.domains, &mut search.memo.workspace);
        search.spend_on_constraints()?;
        let members = |cell: usize, digits: Members| graph.members(cell as Group, digits);
        let removals: Vec<CandidateId> = if is_possible {
            let cells = constraint.cells.iter().zip(&self.domains);
            cells.flat_map(|(&cell, left)| members(cell, open[cell] & !left)).collect()
        } else {
            // Emptying the cell with the fewest candidates is the shortest way to a contradiction.
            let cells = constraint.cells.iter().copied().filter(|&cell| open[cell] != 0);
            let fewest = cells.min_by_key(|&cell| open[cell].count_ones());
            fewest.into_iter().flat_map(|cell| members(cell, open[cell])).collect()
        };
        if removals.is_empty() {
            return Ok(None);
        }
        search.spend(20)?;
        Ok(Some(self.lemma(constraint, open, is_on, removals)))
    }

    fn lemma(
        &self,
        constraint: &Constraint,
        open: &[Members],
        is_on: impl Fn(CandidateId) -> bool,
        removals: Vec<CandidateId>,
    ) -> Lemma {
        let (graph, mut premises) = (self.graph, Vec::new());
        for &cell in &constraint.cells {
            // A cell that has its digit is one premise, and not one for each digit that it has lost.
            match graph.members(cell as Group, open[cell]).find(|&candidate| is_on(candidate)) {
                Some(candidate) => premises.push(Node::on(candidate)),
                None => premises
                    .extend(graph.members(cell as Group, graph.open[cell] & !open[cell]).map(Node::off)),
            }
        }
        let absences = constraint.cells.iter().map(|&cell| (cell as Group, Members::MAX)).collect();
        Lemma { argument: Argument::Rule(constraint.id), size: 0, premises, removals, absences }
    }
}

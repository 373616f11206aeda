//! What each constraint was last found to allow.
//!
//! A step changes a few cells, and then every technique looks at every constraint again. Nearly all of them
//! are as they were, so each answer is kept with the question that it was for.

use std::sync::Arc;

use super::constraint::{Constraint, Domain, Workspace};
use super::links::RuleLinks;
use super::ways::Ways;
use crate::core::DigitSet;
use crate::core::logic::{Candidate, Grid, Search, Stop};
use crate::core::rules::SharedTables;

/// How closely a constraint is looked at. The answer is the digits that are left to each cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// From its filled cells alone.
    AtSight,
    /// From its candidates, without search.
    Candidates,
    /// From every way to fill it.
    Ways,
    /// From the ways that hold each digit which a house confines to it.
    Confined,
    /// The answer is one set: the digits that its open cells must hold.
    Required,
}

const LOOKS: usize = Look::Required as usize + 1;

#[derive(Clone, Default)]
struct Entry {
    question: Vec<Domain>,
    answer: Vec<Domain>,
}

#[derive(Clone, Default)]
pub struct Memo {
    /// The tables whose constraints these answers are about.
    owner: Option<SharedTables>,
    /// For each constraint, for each look.
    entries: Vec<Entry>,
    question: Vec<Domain>,
    pub(super) links: Option<Arc<RuleLinks>>,
    pub workspace: Workspace,
}

impl Memo {
    /// Forgets whatever it knows of other rules than this grid's.
    pub(super) fn turn_to(&mut self, grid: &Grid) {
        if !self.owner.as_ref().is_some_and(|owner| Arc::ptr_eq(owner, &grid.tables)) {
            self.owner = Some(grid.tables.clone());
            self.entries.clear();
            self.links = None;
        }
    }

    fn answer(&mut self, grid: &Grid, constraint: &Constraint, look: Look) -> &[Domain] {
        self.turn_to(grid);
        let Memo { entries, question, workspace, .. } = self;
        let (slot, count) = (constraint.id * LOOKS + look as usize, constraint.cells.len());
        if entries.len() <= slot {
            entries.resize_with(slot + 1, Entry::default);
        }
        question.clear();
        question.extend(constraint.cells.iter().map(|&cell| match look {
            Look::AtSight => grid.domain_at_sight(cell),
            // A filled cell is not the same here as an empty one with one candidate.
            Look::Required => grid.domain(cell) | Domain::from(grid.values()[cell] != 0) << 31,
            _ => grid.domain(cell),
        }));
        let confined = if look == Look::Confined { constraint.confined_digits(grid) } else { Vec::new() };
        question.extend(confined.iter().map(|it| (it.house << 8 | it.digit.index()) as u32));
        workspace.work += 1 + count / 2 + if look == Look::Confined { 4 * count } else { 0 };
        let Entry { question: known, answer } = &mut entries[slot];
        if known != question {
            known.clone_from(question);
            answer.clear();
            answer.extend(question[..count].iter().map(|&digits| DigitSet::from_bits(digits).bits()));
            match look {
                Look::AtSight | Look::Candidates if constraint.narrow(answer, workspace) => {}
                Look::AtSight | Look::Candidates => answer.fill(0),
                Look::Confined if confined.is_empty() => {}
                Look::Ways | Look::Confined => {
                    let demands: Vec<_> = confined.iter().map(|it| it.demand).collect();
                    Ways::new(constraint, &demands, workspace).narrow(answer);
                }
                Look::Required => {
                    let is_open = |position: usize| grid.values()[constraint.cells[position]] == 0;
                    *answer = vec![Ways::new(constraint, &[], workspace).required(answer, is_open)];
                }
            }
        }
        answer
    }
}

impl Search {
    /// Gives what `read` makes of a look at a constraint.
    pub(super) fn look<T>(
        &mut self,
        grid: &Grid,
        constraint: &Constraint,
        look: Look,
        read: impl FnOnce(&[Domain]) -> T,
    ) -> Result<T, Stop> {
        let result = read(self.memo.answer(grid, constraint, look));
        self.spend_on_constraints().map(|()| result)
    }

    /// The candidates that a look at a constraint rules out.
    pub(super) fn ruled_out(
        &mut self,
        grid: &Grid,
        constraint: &Constraint,
        look: Look,
    ) -> Result<Vec<Candidate>, Stop> {
        self.look(grid, constraint, look, |kept| {
            let mut lost = Vec::new();
            for (&cell, &kept) in constraint.cells.iter().zip(kept) {
                let digits = grid.candidates(cell) - DigitSet::from_bits(kept);
                lost.extend(digits.iter().map(|digit| Candidate { cell, digit }));
            }
            lost
        })
    }

    /// Counts the work that the workspace has seen since the last time.
    pub(in crate::core::logic) fn spend_on_constraints(&mut self) -> Result<(), Stop> {
        let work = std::mem::take(&mut self.memo.workspace.work);
        self.spend(work)
    }
}

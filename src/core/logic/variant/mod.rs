//! Reasoning from a variant's extra rules.
//!
//! Each rule becomes one or more small puzzles of its own, called constraints: some cells, and what their
//! digits must do together. The rule of 45 and the law of leftovers give more of them. Every technique here
//! asks which candidates one constraint can still use, and they differ in how much they take into account:
//! only its filled cells, its candidates, or every way to fill it.
//!
//! `stated`, `totals` and `leftovers` make the constraints, `constraint` and `sum` narrow one, and `ways`
//! searches its fillings. `memo` keeps their answers from one step to the next. `at_sight`, `by_candidates`
//! and `by_ways` are the techniques, and `words` tells their steps. `links` serves the chains.

pub(super) mod at_sight;
pub(super) mod by_candidates;
pub(super) mod by_ways;
mod constraint;
mod leftovers;
mod links;
mod memo;
mod stated;
mod sum;
mod totals;
mod ways;
mod words;

pub(super) use self::constraint::Constraint;
pub(super) use self::links::RuleLinks;
pub(super) use self::memo::Memo;
pub(in crate::core) use self::stated::Constraints;

#[cfg(test)]
mod tests;

//! How far a search may go. Work is counted and not timed, so it ends alike on every machine.

use crate::core::{Cancel, Cancelled};

/// Why a search has no answer.
#[derive(Debug)]
pub(super) enum Interrupted {
    Cancelled,
    OutOfSteps,
}

impl From<Cancelled> for Interrupted {
    fn from(_: Cancelled) -> Interrupted {
        Interrupted::Cancelled
    }
}

/// A step is a guess, a dead end or a restart of `backtrack` or `learning`. The lanes spend none.
///
/// Seeded puzzles depend on which proofs fit their budget, so what counts as a step must not change.
pub(super) struct Budget<'a> {
    pub cancel: &'a Cancel,
    pub steps: u64,
    /// Whether a seeded puzzle depends on the steps that the search takes, or on which solution it meets
    /// first. It then does without the matching check, which would change both.
    pub is_seeded: bool,
}

impl Budget<'_> {
    pub fn unlimited(cancel: &Cancel) -> Budget<'_> {
        Budget { cancel, steps: u64::MAX, is_seeded: false }
    }

    pub fn spend_step(&mut self) -> Result<(), Interrupted> {
        self.cancel.check()?;
        self.steps = self.steps.checked_sub(1).ok_or(Interrupted::OutOfSteps)?;
        Ok(())
    }
}

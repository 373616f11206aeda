//! Private work that the benchmarks time. It exists only with the `bench` feature, and is no promise.

use crate::core::doctor::{self, Survey};
use crate::core::logic::{Coach, Grid, Technique};
use crate::core::{Board, Cancel, Solver};

/// The number of true candidates.
pub fn true_candidates(board: &Board) -> usize {
    Survey::of(board, &Solver::new(), |_| {})
        .map_or(0, |survey| survey.possible.iter().map(|set| set.len()).sum())
}

/// Runs the whole doctor.
pub fn diagnose(board: &Board) -> impl Sized + use<> {
    doctor::diagnose(board, &Solver::new(), &mut |_, _| {})
}

/// Follows hints through a puzzle with one solution. `after_each` is told whether one was a trial.
pub fn follow_hints(board: &Board, mut after_each: impl FnMut(bool)) {
    let _ = Coach::new(true, &Cancel::new()).walk(Grid::new(board), |_, step| {
        after_each(step.technique == Technique::trial());
        Ok(())
    });
}

//! Limits on the digits that a cell may take, which the rules cannot state.

use super::Solver;
use crate::core::{Board, Coord, DigitSet};

/// Whether limits on the cells' digits change the solutions. If they do not, they are only notes.
pub(crate) fn limits_matter(givens: &Board, limits: &[(Coord, DigitSet)]) -> bool {
    /// Enough to prove any published puzzle, and over in a moment.
    const PROOF_STEPS: u64 = 10_000;
    let rules_out = |board: &Board, &(cell, allowed): &(Coord, DigitSet)| {
        !(board.get(cell).map_or(board.candidates(cell), DigitSet::from) - allowed).is_empty()
    };
    let solver = Solver::new();
    let only_solution = || match solver.is_unique_within(givens, PROOF_STEPS) {
        Ok(Some(true)) => solver.solve(givens).ok().flatten(),
        _ => None,
    };
    limits.iter().any(|limit| rules_out(givens, limit))
        && only_solution().is_none_or(|solution| limits.iter().any(|limit| rules_out(&solution, limit)))
}

//! What a rule says by itself, with its filled cells and no notes: the plainest steps of a variant.

use super::memo::Look;
use crate::core::DigitSet;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search};

/// With more digits than this to check against a cell's peers, it is a naked single.
const MOST_OPTIONS: usize = 2;

/// The last cell of a cage, or the cell across a dot from a digit.
pub fn single(grid: &Grid, search: &mut Search) -> Flow {
    for constraint in grid.stated() {
        let forced = search.look(grid, constraint, Look::AtSight, |kept| {
            let forced = |(&cell, &kept): (&usize, &u32)| {
                let options = Some(DigitSet::from_bits(kept)).filter(|it| it.len() <= MOST_OPTIONS)?;
                Some((Candidate { cell, digit: (options & grid.candidates(cell)).single()? }, options))
            };
            constraint.cells.iter().zip(kept).filter_map(forced).collect::<Vec<_>>()
        })?;
        for (mark, options) in forced {
            search.offer(grid, Effect::place(mark), || constraint.explain_single(grid, mark, options))?;
        }
    }
    Ok(())
}

/// A cage's combinations, or a thermometer's range.
pub fn limits(grid: &Grid, search: &mut Search) -> Flow {
    for constraint in grid.stated() {
        let lost = search.ruled_out(grid, constraint, Look::AtSight)?;
        search
            .offer(grid, Effect::remove(lost.clone()), || constraint.explain(grid, Look::AtSight, &lost))?;
    }
    Ok(())
}

//! The last resort: asking the solver.

use super::grid::Grid;
use super::search::{Effect, Flow, Search, Stop};
use super::step::{Candidate, Premise, Why};
use crate::core::solve::{Goal, Problem};
use crate::core::{Cancelled, Digit, Solver};

impl Grid {
    /// The values of a solution that keeps to the candidates.
    pub fn solve(&self, solver: &Solver) -> Result<Option<Vec<u8>>, Cancelled> {
        let gone =
            |cell: usize| (self.digits() - self.candidates(cell)).iter().map(move |digit| (cell, digit));
        let banned: Vec<(usize, Digit)> = self.empty_cells().flat_map(gone).collect();
        let problem = |layout| Problem { layout, values: self.values(), banned: &banned };
        let problems: Vec<Problem> = self.open_layouts().into_iter().map(problem).collect();
        let found = solver.search(&problems, Goal::list(1))?;
        Ok(found.iter().find_map(|found| found.solutions(self.shape()).next()).map(<[u8]>::to_vec))
    }
}

/// Fills the cell with the fewest candidates. It finds nothing if the grid has no solution.
pub(super) fn find(grid: &Grid, search: &mut Search) -> Flow {
    let solution =
        grid.solve(&Solver::new().with_cancel(search.cancel.clone())).map_err(|_| Stop::Cancelled)?;
    let cell = grid.empty_cells().min_by_key(|&cell| grid.candidates(cell).len());
    let Some(mark) = cell.and_then(|cell| Some(Candidate { cell, digit: Digit::new(solution?[cell])? }))
    else {
        return Ok(());
    };
    search.offer(grid, Effect::place(mark), || Why {
        look: grid.coord(mark.cell).to_string(),
        pattern: grid.marks([mark.cell], grid.digits()),
        premises: vec![Premise::Cell(mark.cell)],
        text: format!(
            "This is trial, not reasoning: no technique found a step in time. The solver tried {} in {}, and only {} leads to a solution.",
            grid.name_digits(grid.candidates(mark.cell), "and"),
            grid.coord(mark.cell),
            grid.symbol(mark.digit),
        ),
        ..Why::default()
    })
}

//! Random full grids.

use super::{Attempt, GenerateError, Generator};
use crate::core::Digit;
use crate::core::random::Random;
use crate::core::rules::Layout;
use crate::core::solve::Problem;

impl Generator {
    /// Scatters some digits for each attempt and has the solver fill in the rest.
    pub(super) fn filled(
        &self,
        randoms: impl Iterator<Item = Random>,
    ) -> Result<Vec<Attempt>, GenerateError> {
        let shape = self.empty.shape();
        let layouts: Vec<&Layout> = self.empty.rules().choices().collect();
        let begin = |random| Attempt { random, solution: Vec::new(), clues: Vec::new() };
        let mut attempts: Vec<Attempt> = randoms.map(begin).collect();
        // With fewer digits each time, failing with none proves that there is no grid.
        for count in (0..=shape.cell_count() / 6).rev() {
            let mut open: Vec<&mut Attempt> =
                attempts.iter_mut().filter(|it| it.solution.is_empty()).collect();
            let start = |attempt: &mut &mut Attempt| {
                let layout = layouts[attempt.random.below(layouts.len())];
                (layout, scatter(layout, count, &mut attempt.random))
            };
            let starts: Vec<(&Layout, Vec<u8>)> = open.iter_mut().map(start).collect();
            let problems: Vec<Problem> =
                starts.iter().map(|(layout, values)| Problem::new(layout, values)).collect();
            for (attempt, found) in open.into_iter().zip(self.solver().fill(&problems)?) {
                if let Some(values) = found.solutions(shape).next() {
                    attempt.solution =
                        relabel(self.empty.rules().combined_layout(), values, &mut attempt.random);
                    attempt.clues = attempt.solution.clone();
                }
            }
            if attempts.iter().all(|attempt| !attempt.solution.is_empty()) {
                return Ok(attempts);
            }
        }
        Err(GenerateError::Impossible)
    }
}

/// Up to `count` digits that do not conflict.
pub(super) fn scatter(layout: &Layout, count: usize, random: &mut Random) -> Vec<u8> {
    let mut values = vec![0; layout.shape.cell_count()];
    for cell in random.order(values.len()).into_iter().take(count) {
        let open = layout.candidates(&values, cell);
        values[cell] = open.iter().nth(random.below(open.len())).map_or(0, Digit::get);
    }
    values
}

/// The solver tries low digits first, which would otherwise show in the top rows.
fn relabel(layout: &Layout, values: &[u8], random: &mut Random) -> Vec<u8> {
    if !layout.has_only_houses() {
        return values.to_vec();
    }
    let labels = random.order(layout.shape.size());
    values.iter().map(|&value| labels[usize::from(value) - 1] as u8 + 1).collect()
}

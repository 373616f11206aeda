//! Random full grids.

use super::random::Random;
use super::{Attempt, GenerateError, Generator};
use crate::core::layout::Layout;
use crate::core::solve::{Goal, Problem};
use crate::core::{DigitSet, Shape};

impl Generator {
    /// Scatters some digits for each attempt and has the solver fill in the rest.
    pub(super) fn filled(
        &self,
        randoms: impl Iterator<Item = Random>,
    ) -> Result<Vec<Attempt>, GenerateError> {
        let shape = self.empty.shape();
        let layouts: Vec<&Layout> = Layout::choices(shape, self.empty.diagonal()).collect();
        let begin = |random| Attempt { random, solution: Vec::new(), clues: Vec::new() };
        let mut attempts: Vec<Attempt> = randoms.map(begin).collect();
        // With fewer digits each time, failing with none proves that there is no grid.
        for count in (0..=shape.cell_count() / 6).rev() {
            let mut open: Vec<&mut Attempt> =
                attempts.iter_mut().filter(|it| it.solution.is_empty()).collect();
            if open.is_empty() {
                break;
            }
            let start = |attempt: &mut &mut Attempt| {
                let layout = layouts[attempt.random.below(layouts.len())];
                (layout, scatter(layout, count, &mut attempt.random))
            };
            let starts: Vec<(&Layout, Vec<u8>)> = open.iter_mut().map(start).collect();
            let problems: Vec<Problem> =
                starts.iter().map(|(layout, values)| Problem::new(layout, values)).collect();
            for (attempt, found) in open.into_iter().zip(self.solver().search(&problems, Goal::list(1))?) {
                if let Some(values) = found.solutions(shape).next() {
                    attempt.solution = relabel(shape, values, &mut attempt.random);
                    attempt.clues = attempt.solution.clone();
                }
            }
        }
        if attempts.iter().any(|it| it.solution.is_empty()) {
            Err(GenerateError::Impossible)
        } else {
            Ok(attempts)
        }
    }
}

/// Up to `count` digits that do not conflict.
fn scatter(layout: &Layout, count: usize, random: &mut Random) -> Vec<u8> {
    let mut values = vec![0; layout.shape.cell_count()];
    let mut used = vec![DigitSet::EMPTY; layout.houses.len()];
    for cell in random.order(values.len()).into_iter().take(count) {
        let houses = layout.houses_of(cell).iter().map(|&house| usize::from(house));
        let open = houses.clone().fold(layout.shape.digits(), |open, house| open - used[house]);
        if let Some(digit) = open.iter().nth(random.below(open.len())) {
            values[cell] = digit.get();
            houses.for_each(|house| used[house].insert(digit));
        }
    }
    values
}

/// The solver tries low digits first, which would otherwise show in the top rows.
fn relabel(shape: Shape, values: &[u8], random: &mut Random) -> Vec<u8> {
    let labels = random.order(shape.size());
    values.iter().map(|&value| labels[usize::from(value) - 1] as u8 + 1).collect()
}

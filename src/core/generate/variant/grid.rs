//! Random full grids under rules about the whole board.

use super::Attempt;
use crate::core::generate::fill::scatter;
use crate::core::generate::{GenerateError, Generator};
use crate::core::rules::{Extent, Layout};
use crate::core::{Board, Coord, Rule};

/// A search that takes longer is likelier to succeed from other scattered digits.
const SCATTERED_STEPS: u64 = 3_000;
/// Enough to fill an empty 9×9 under any mix that is known to have a grid.
const EMPTY_STEPS: u64 = 300_000;

impl Generator {
    /// The refusal for an empty board that is proved to have no solution.
    fn no_grid(&self, empty: &Board) -> GenerateError {
        match empty.extra_rules() {
            [] => GenerateError::Impossible,
            // The proof is about the plain regions that a grid is filled under, and others might do.
            rules if rules.iter().any(Rule::replaces_boxes) => self.grid_not_found(),
            _ => GenerateError::NoGrid { shape: self.empty.shape(), rules: self.whole_board_rules() },
        }
    }

    pub(super) fn grid_not_found(&self) -> GenerateError {
        GenerateError::GridNotFound { shape: self.empty.shape(), rules: self.whole_board_rules() }
    }

    /// `anti-knight with diagonal=both`.
    fn whole_board_rules(&self) -> String {
        let variants = self.variants.list().into_iter().filter(|it| it.extent() == Extent::WholeBoard);
        let mut names: Vec<String> = variants.map(|variant| variant.name().to_owned()).collect();
        if names.is_empty() || !self.empty.rules().diagonals().is_empty() {
            names.push(format!("diagonal={}", self.empty.diagonal()));
        }
        names.join(" with ")
    }
}

impl Attempt<'_, '_> {
    /// A solution of an empty board. The tighter its rules, the fewer scattered digits it can start from.
    pub(super) fn full_grid(&mut self, empty: &Board) -> Result<Option<Board>, GenerateError> {
        let layouts: Vec<&Layout> = empty.rules().choices().collect();
        let mut count = empty.shape().cell_count() / 8;
        while count > 0 {
            let layout = layouts[self.random.below(layouts.len())];
            let start = empty.with_values(&scatter(layout, count, &mut self.random));
            let listing = self.judge.list(&start, 1, SCATTERED_STEPS)?;
            if let Some(grid) = listing.and_then(|mut it| it.solutions.pop()) {
                return Ok(Some(self.disguised(grid)));
            }
            count = count * 3 / 4;
        }
        match self.judge.list(empty, 1, EMPTY_STEPS)?.map(|mut it| it.solutions.pop()) {
            Some(Some(grid)) => Ok(Some(self.disguised(grid))),
            Some(None) => Err(self.generator.no_grid(empty)),
            None => Ok(None),
        }
    }

    /// The grid relabelled and reflected at random, as far as its rules allow. The solver's habits would
    /// otherwise show, and rules that leave few grids would give the same one each time.
    fn disguised(&mut self, mut grid: Board) -> Board {
        let (shape, last) = (grid.shape(), grid.size() - 1);
        let (shuffled, reversed) = (self.random.order(grid.size()), (0..=last).rev().collect());
        let keep_if_solved = |grid: Board, values: Vec<u8>| {
            Some(grid.with_values(&values)).filter(Board::is_solved).unwrap_or(grid)
        };
        for labels in [Some(shuffled), (self.random.below(2) == 1).then_some(reversed)].into_iter().flatten()
        {
            let values =
                grid.values().iter().map(|&value| labels[usize::from(value) - 1] as u8 + 1).collect();
            grid = keep_if_solved(grid, values);
        }
        let reflections: [fn(Coord, usize) -> Coord; 3] = [
            |cell, last| Coord::at(last - cell.row(), cell.col()),
            |cell, last| Coord::at(cell.row(), last - cell.col()),
            |cell, _| Coord::at(cell.col(), cell.row()),
        ];
        for reflect in reflections.into_iter().filter(|_| self.random.below(2) == 1) {
            let values =
                shape.coords().map(|cell| grid.values()[shape.index_of(reflect(cell, last))]).collect();
            grid = keep_if_solved(grid, values);
        }
        grid
    }
}

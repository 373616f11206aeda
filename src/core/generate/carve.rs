//! Taking away every clue that can go, from many grids in step.

use super::target::{Fit, Judge};
use super::{Attempt, GenerateError, Generator};
use crate::core::random::Random;
use crate::core::rules::Layout;
use crate::core::solve::{Goal, Problem};
use crate::core::{Board, Cancelled, Digit, DigitSet};

/// Clues that are tried in a puzzle that has the technique asked for, and then needs a harder one.
const MOST_REPAIRS: usize = 24;

/// An attempt, and how far it has got.
struct Carving<'a> {
    attempt: &'a mut Attempt,
    /// The orbits still to try, the next one last.
    untried: Vec<usize>,
    /// The clues of each house.
    used: Vec<DigitSet>,
    /// The clues that are on trial.
    removed: Vec<(usize, Digit)>,
}

impl Carving<'_> {
    fn set(&mut self, layout: &Layout, (cell, digit): (usize, Digit), present: bool) {
        self.attempt.clues[cell] = if present { digit.get() } else { 0 };
        for &house in layout.houses_of(cell) {
            let used = &mut self.used[house];
            if present { used.insert(digit) } else { used.remove(digit) }
        }
    }

    /// Whether the other clues give this one back as a single. Half of all clues go without a search.
    fn is_single(&self, layout: &Layout, (cell, digit): (usize, Digit)) -> bool {
        let seen = |cell: usize| {
            layout.houses_of(cell).iter().fold(DigitSet::EMPTY, |seen, &house| seen | self.used[house])
        };
        let is_closed =
            |other: usize| other == cell || self.attempt.clues[other] != 0 || seen(other).contains(digit);
        seen(cell).len() + 1 == layout.shape.size()
            || layout.houses_of(cell).iter().any(|&house| layout.cells(house).all(is_closed))
    }

    /// Removes orbits up to the first that needs a search. False when none is left.
    fn advance(&mut self, layout: &Layout, orbits: &[Vec<usize>]) -> bool {
        while let Some(orbit) = self.untried.pop() {
            self.removed.clear();
            for &cell in &orbits[orbit] {
                let clue = (cell, Digit::from_index(usize::from(self.attempt.solution[cell]) - 1));
                self.set(layout, clue, false);
                self.removed.push(clue);
            }
            if !self.removed.iter().all(|&clue| self.is_single(layout, clue)) {
                return true;
            }
        }
        false
    }
}

impl Generator {
    /// A clue is needed if the puzzle has a solution without it in which its cell holds another digit.
    pub(super) fn carved(
        &self,
        randoms: impl Iterator<Item = Random>,
    ) -> Result<Vec<Attempt>, GenerateError> {
        let (shape, rules) = (self.empty.shape(), self.empty.rules());
        let (layouts, common): (Vec<&Layout>, _) = (rules.choices().collect(), rules.common_layout());
        let orbits = self.symmetry.orbits(shape);
        let mut attempts = self.filled(randoms)?;
        let mut carvings = Vec::new();
        for attempt in &mut attempts {
            let (untried, used) =
                (attempt.random.order(orbits.len()), vec![shape.digits(); common.houses.len()]);
            carvings.push(Carving { attempt, untried, used, removed: Vec::new() });
        }
        loop {
            carvings.retain_mut(|carving| carving.advance(common, &orbits));
            if carvings.is_empty() {
                return Ok(attempts);
            }
            let mut problems = Vec::with_capacity(carvings.len() * layouts.len());
            for carving in &carvings {
                for banned in carving.removed.chunks(1) {
                    problems.extend(layouts.iter().map(|layout| Problem {
                        layout,
                        values: &carving.attempt.clues,
                        banned,
                    }));
                }
            }
            let mut found = self.solver().search(&problems, Goal::count(1))?.into_iter();
            for carving in &mut carvings {
                let other_solutions: u64 =
                    found.by_ref().take(carving.removed.len() * layouts.len()).map(|it| it.count).sum();
                for index in (0..carving.removed.len()).filter(|_| other_solutions > 0) {
                    carving.set(common, carving.removed[index], true);
                }
            }
        }
    }

    /// The carved puzzle if it fits, or one with another clue that spares it a harder technique.
    pub(super) fn pick(&self, attempt: Attempt, judge: &mut Judge) -> Result<Option<Board>, Cancelled> {
        let Attempt { mut random, solution, clues } = attempt;
        let board = self.empty.with_values(&clues);
        let mut open = match judge.fit(&board)? {
            Fit::Right => return Ok(Some(board)),
            Fit::StuckLater(open) => open,
            Fit::TooEasy | Fit::TooHard => return Ok(None),
        };
        random.shuffle(&mut open);
        for &cell in open.iter().take(MOST_REPAIRS) {
            let mut eased = board.clone();
            for cell in self.symmetry.orbit(board.shape(), board.shape().coord_at(cell)) {
                eased.put(cell, Digit::new(solution[board.shape().index_of(cell)]));
            }
            if judge.fit(&eased)? == Fit::Right {
                return Ok(Some(eased));
            }
        }
        Ok(None)
    }
}

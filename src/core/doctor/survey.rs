//! The true candidates: those that stand in at least one solution.

use std::collections::HashSet;

use super::{batch_size, changed};
use crate::core::logic::Candidate;
use crate::core::{Board, Cancelled, Digit, DigitSet, Solver};

/// Solutions that are listed first. A board with fewer needs no other search.
const FIRST_LIST: usize = 16;

/// What is known so far. Each solution that turns up proves one candidate of every cell true.
#[derive(Clone, Debug)]
pub(crate) struct TrueCandidates {
    /// For each cell, the digits that some solution has there. A filled cell has none.
    pub possible: Vec<DigitSet>,
    /// The candidates that are still to be settled.
    pub open: Vec<DigitSet>,
    /// Those in exactly one solution, if that was asked.
    pub(super) decisive: Vec<Candidate>,
}

impl TrueCandidates {
    /// `watch` is told what is known before each round of searches.
    pub fn of(
        board: &Board,
        solver: &Solver,
        watch: impl FnMut(&TrueCandidates),
    ) -> Result<TrueCandidates, Cancelled> {
        TrueCandidates::run(board, 1, solver, watch)
    }

    pub fn open_count(&self) -> usize {
        self.open.iter().map(|digits| digits.len()).sum()
    }

    /// Whether any solution of the surveyed board has turned up.
    pub fn has_solution(&self, board: &Board) -> bool {
        board.is_solved() || self.possible.iter().any(|digits| !digits.is_empty())
    }

    pub(super) fn differences(&self) -> Vec<Candidate> {
        let varying = self.possible.iter().enumerate().filter(|(_, digits)| digits.len() > 1);
        varying.flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit })).collect()
    }

    /// Seeks `witnesses` solutions with each candidate. With two, it finds the decisive ones too.
    pub(super) fn run(
        board: &Board,
        witnesses: usize,
        solver: &Solver,
        mut watch: impl FnMut(&TrueCandidates),
    ) -> Result<TrueCandidates, Cancelled> {
        let shape = board.shape();
        let open: Vec<DigitSet> = shape.coords().map(|cell| board.candidates(cell)).collect();
        let mut survey =
            TrueCandidates { possible: vec![DigitSet::EMPTY; open.len()], open, decisive: Vec::new() };
        let mut seen = HashSet::new();
        let mut witness = |survey: &mut TrueCandidates, solution: Board| {
            let marks: Vec<Candidate> =
                Candidate::all(&solution).filter(|mark| board.values()[mark.cell] == 0).collect();
            for Candidate { cell, digit } in
                if seen.insert(solution.values().to_vec()) { marks } else { Vec::new() }
            {
                if witnesses == 1 || survey.possible[cell].contains(digit) {
                    survey.open[cell].remove(digit);
                }
                survey.possible[cell].insert(digit);
            }
        };
        watch(&survey);
        let first = solver.list(board, FIRST_LIST)?;
        let is_whole = first.len() < FIRST_LIST;
        first.into_iter().for_each(|solution| witness(&mut survey, solution));
        for round in 0.. {
            let marks = survey.next_marks(round, if is_whole { usize::MAX } else { batch_size(board) });
            if marks.is_empty() {
                break;
            }
            if !is_whole {
                watch(&survey);
                // The solver tries low digits first. Under other labels it finds unlike solutions.
                let may_relabel = board.rules().combined_layout().has_only_houses();
                let turn = |index: usize| if may_relabel { (round + index) % shape.size() } else { 0 };
                let supposing = |(index, mark): (usize, &Candidate)| {
                    let supposed = changed(board, (shape.coord_at(mark.cell), Some(mark.digit)));
                    relabel(&supposed, turn(index))
                };
                let boards: Vec<Board> = marks.iter().enumerate().map(supposing).collect();
                let lists = solver.list_all(&boards.iter().collect::<Vec<_>>(), witnesses)?;
                for (index, solutions) in lists.into_iter().enumerate() {
                    for solution in solutions {
                        witness(&mut survey, relabel(&solution, shape.size() - turn(index)));
                    }
                }
            }
            for mark in marks {
                if survey.open[mark.cell].contains(mark.digit)
                    && survey.possible[mark.cell].contains(mark.digit)
                {
                    survey.decisive.insert(survey.decisive.partition_point(|&it| it < mark), mark);
                }
                survey.open[mark.cell].remove(mark.digit);
            }
        }
        Ok(survey)
    }

    /// Open candidates from different cells, starting somewhere else each round.
    fn next_marks(&self, round: usize, most: usize) -> Vec<Candidate> {
        let cells = (0..self.open.len()).map(|cell| (cell + 37 * round) % self.open.len());
        cells
            .filter_map(|cell| Some(Candidate { cell, digit: self.open[cell].iter().next()? }))
            .take(most)
            .collect()
    }
}

fn relabel(board: &Board, by: usize) -> Board {
    let turned =
        |&value: &u8| Digit::new(value).map_or(0, |digit| ((digit.index() + by) % board.size()) as u8 + 1);
    board.with_values(&board.values().iter().map(turned).collect::<Vec<_>>())
}

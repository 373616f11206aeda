//! Symmetries that make a puzzle look new and leave its logic as it is.

use super::random::Random;
use super::{Board, Coord, DiagonalRule, Digit, Rule, RuleError};

pub(crate) struct Disguise {
    /// Where each row, column and digit goes.
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<usize>,
    /// Whether rows and columns then trade places.
    is_turned: bool,
}

impl Disguise {
    /// One of those that the board's rules allow. Diagonals, regions and lines can only be turned and
    /// mirrored whole, and a rule that adds or compares digits keeps them as they are.
    pub fn random(board: &Board, seed: u64) -> Disguise {
        let (size, random) = (board.size(), &mut Random::new(seed, 0));
        let is_plain = board.extra_rules().is_empty() && board.diagonal() == DiagonalRule::Off;
        let mut lines = |group: Option<usize>| -> Vec<usize> {
            match group.filter(|_| is_plain) {
                Some(group) => {
                    let groups = random.order(size / group).into_iter();
                    groups
                        .flat_map(|at| random.order(group).into_iter().map(move |line| at * group + line))
                        .collect()
                }
                None if random.below(2) == 0 => (0..size).collect(),
                None => (0..size).rev().collect(),
            }
        };
        let (height, width) = board.shape().box_size().unzip();
        let (rows, columns) = (lines(height), lines(width));
        let has_only_houses = board.rules().combined_layout().has_only_houses();
        let digits = if has_only_houses { random.order(size) } else { (0..size).collect() };
        Disguise { rows, columns, digits, is_turned: height == width && random.below(2) == 0 }
    }

    pub fn cell(&self, cell: Coord) -> Coord {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.col()]);
        if self.is_turned { Coord::at(column, row) } else { Coord::at(row, column) }
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }

    /// It fails for a rule that cannot lie just anywhere, such as one that belongs to a row.
    pub fn board(&self, board: &Board) -> Result<Board, RuleError> {
        let rules: Vec<Rule> =
            board.extra_rules().iter().map(|rule| self.rule(rule, board)).collect::<Result<_, _>>()?;
        let mut disguised =
            Board::empty(board.shape()).with_diagonal(board.diagonal()).with_extra_rules(rules)?;
        board.filled().for_each(|(cell, digit)| disguised.put(self.cell(cell), Some(self.digit(digit))));
        Ok(disguised)
    }

    fn rule(&self, rule: &Rule, board: &Board) -> Result<Rule, RuleError> {
        if rule.region_labels().is_empty() {
            return Rule::new(
                rule.name(),
                rule.number(),
                &rule.cells().iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>(),
            );
        }
        let mut labels = rule.region_labels().to_vec();
        for (cell, &label) in board.shape().coords().zip(rule.region_labels()) {
            labels[board.shape().index_of(self.cell(cell))] = label;
        }
        Rule::of_regions(&labels)
    }
}

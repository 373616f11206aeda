//! A variant on its way to being a puzzle: its solution, its rules, and which cells are given.

use crate::core::rules::Extent;
use crate::core::{Board, Coord, DiagonalRule, Rule, RuleError, Variant};

#[derive(Clone)]
pub(super) struct Draft {
    /// Under the shape and the diagonal rule alone.
    pub solution: Board,
    /// Each with the variant that proposed it.
    pub rules: Vec<(Variant, Rule)>,
    /// The givens under all of those rules.
    pub board: Board,
}

impl Draft {
    /// With no givens.
    pub fn new(solution: Board, rules: Vec<(Variant, Rule)>) -> Result<Draft, RuleError> {
        let board = solution.with_values(&vec![0; solution.values().len()]);
        Draft { solution, rules: Vec::new(), board }.with_rules(rules)
    }

    pub fn with_rules(&self, rules: Vec<(Variant, Rule)>) -> Result<Draft, RuleError> {
        let givens = self.solution.with_values(self.board.values());
        let board = givens.with_extra_rules(rules.iter().map(|(_, rule)| rule.clone()))?;
        Ok(Draft { solution: self.solution.clone(), rules, board })
    }

    pub fn without_rules(&self, goes: impl Fn(Variant, &Rule) -> bool) -> Result<Draft, RuleError> {
        self.with_rules(self.rules.iter().filter(|(variant, rule)| !goes(*variant, rule)).cloned().collect())
    }

    /// The board with one variant gone. Regions leave a Latin square, as boxes would not fit the solution.
    pub fn board_without(&self, variant: Variant) -> Result<Board, RuleError> {
        let others = self.rules.iter().filter(|(own, _)| *own != variant).map(|(_, rule)| rule.clone());
        self.board.clone().without_extra_rules().with_extra_rules(others)
    }

    pub fn board_without_diagonals(&self) -> Board {
        self.board.clone().with_diagonal(DiagonalRule::Off)
    }

    /// The same with these cells given, or emptied.
    pub fn with_givens(&self, cells: &[usize], are_given: bool) -> Draft {
        let mut values = self.board.values().to_vec();
        cells
            .iter()
            .for_each(|&cell| values[cell] = if are_given { self.solution.values()[cell] } else { 0 });
        Draft { board: self.board.with_values(&values), ..self.clone() }
    }

    /// The same without the marks whose cells are all given, which would tell a player nothing.
    pub fn tidied(self) -> Result<Draft, RuleError> {
        let is_given = |&cell: &Coord| self.board.get(cell).is_some();
        let is_idle = |variant: Variant, rule: &Rule| {
            variant.extent() == Extent::Marks && rule.cells().iter().all(is_given)
        };
        if self.rules.iter().any(|(variant, rule)| is_idle(*variant, rule)) {
            return self.without_rules(is_idle);
        }
        Ok(self)
    }

    pub fn given_count(&self) -> usize {
        self.board.filled().count()
    }

    pub fn rules_of(&self, variant: Variant) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |(own, _)| *own == variant).map(|(_, rule)| rule)
    }
}

//! Making a rule from the cells that a setter has selected.
//!
//! A kind's cell form says how a selection is read, and its value form what is still to be asked.
//! So a new kind can be set in the editor with no more than its row.

use super::fit::whole_line;
use super::kind::{CellForm, Kind, ValueForm};
use super::rule::{MOST_CELLS, Value};
use super::{Rule, RuleError, Setting};
use crate::core::{Board, Coord, Digit, Shape};

/// A rule that has its cells, and may still lack its value.
#[derive(Clone)]
pub(crate) struct Placement {
    pub kind: &'static Kind,
    pub cells: Vec<Coord>,
}

/// What a setter says of a rule beyond its cells.
#[derive(Debug, PartialEq)]
pub(crate) enum ValueWanted {
    Nothing,
    /// One of these, in rising order.
    Number(Vec<u32>),
    /// The same, or none at all.
    NumberOrNone(Vec<u32>),
    Digits,
}

impl Kind {
    /// What one such rule is called: `cage`.
    pub fn noun(&self) -> &'static str {
        self.noun
    }

    /// Whether a rule is a mark in one cell.
    pub fn is_mark(&self) -> bool {
        self.cells == CellForm::Each
    }

    /// Whether it is one of the kinds that most variants are made of. Those are the ones that can be generated.
    pub fn is_common(&self) -> bool {
        self.recipe.is_some()
    }

    /// Whether a rule can have a number or digits.
    pub fn has_value(&self) -> bool {
        !matches!(self.value, ValueForm::None | ValueForm::Regions)
    }

    /// Whether its one rule divides the board into regions, which are set one at a time.
    pub fn is_jigsaw(&self) -> bool {
        matches!(self.value, ValueForm::Regions)
    }

    /// Whether nearly every such rule has the same number, so that a setter need not be asked for it.
    pub fn has_usual_number(&self) -> bool {
        matches!(self.value, ValueForm::Usually(..))
    }

    /// What follows "Select" in an instruction.
    pub fn what_to_select(&self, size: usize) -> String {
        let words = match self.cells {
            CellForm::None if self.is_jigsaw() => &format!("a region's {size} cells, or two cells to swap"),
            CellForm::None => "nothing",
            CellForm::Each => "the cells to mark",
            CellForm::Pair => "two cells",
            CellForm::OrderedPair => "two cells, in order",
            CellForm::Group => &format!("up to {size} cells"),
            CellForm::List => "its cells",
            CellForm::Line => "a line's cells, from end to end",
            CellForm::DirectedLine => "a line's cells, from its start",
            CellForm::MatchedHalves => "one shape, then another in the same order",
            CellForm::Halves => "one group, then another as large",
            CellForm::Straight => "the edge cell where a row or column starts",
            CellForm::Slanting => "the edge cell where a diagonal starts",
        };
        words.to_owned()
    }

    /// Each way to put a rule of this kind on the cells, which are in the order of selection. There is at
    /// least one, and more where several lines start from an edge cell.
    ///
    /// `is_loop` says that the selection came back to its first cell, which matters only to a line.
    pub fn place(
        &'static self,
        selected: &[Coord],
        is_loop: bool,
        board: &Board,
    ) -> Result<Vec<Placement>, RuleError> {
        let count = selected.len();
        let readings = match self.cells {
            CellForm::None => vec![Vec::new()],
            CellForm::Straight | CellForm::Slanting => {
                lines_along(selected, self.cells == CellForm::Slanting, board.shape())
            }
            CellForm::Each => vec![selected.to_vec()],
            _ if count > MOST_CELLS => {
                return Err(RuleError(format!("select at most {MOST_CELLS} cells for one rule")));
            }
            CellForm::Pair | CellForm::OrderedPair if count != 2 => Vec::new(),
            CellForm::Group if count > board.size() => Vec::new(),
            CellForm::Line | CellForm::DirectedLine if count < 2 => Vec::new(),
            CellForm::MatchedHalves | CellForm::Halves if !count.is_multiple_of(2) => Vec::new(),
            CellForm::Line if is_loop => vec![[selected, &selected[..1]].concat()],
            _ => vec![selected.to_vec()],
        };
        let placements: Vec<_> = readings.into_iter().map(|cells| Placement { kind: self, cells }).collect();
        let first = placements.first().ok_or_else(|| self.wrong_selection(board.size()))?;
        first.rule(first.trial_value(board.size())?, board)?;
        Ok(placements)
    }

    pub(super) fn wrong_selection(&self, size: usize) -> RuleError {
        RuleError(format!("for {}, select {}", self.plural, self.what_to_select(size)))
    }
}

/// The lines across the board that start at the first cell and hold all the others.
fn lines_along(selected: &[Coord], is_slanting: bool, shape: Shape) -> Vec<Vec<Coord>> {
    let Some(&first) = selected.first() else { return Vec::new() };
    let steps = match is_slanting {
        true => [(1, 1), (1, -1), (-1, 1), (-1, -1)],
        false => [(0, 1), (1, 0), (0, -1), (-1, 0)],
    };
    let starts =
        steps.into_iter().filter_map(|(down, right)| Some(vec![first, shape.step(first, down, right)?]));
    // A corner is a diagonal by itself.
    let starts = starts.chain(is_slanting.then(|| vec![first]));
    let lines = starts.filter_map(|start| whole_line(&start, is_slanting, shape));
    lines.filter(|line| selected.iter().all(|cell| line.contains(cell))).collect()
}

impl Placement {
    pub fn of(rule: &Rule) -> Placement {
        Placement { kind: rule.kind(), cells: rule.cells.clone() }
    }

    pub fn value_wanted(&self, board: &Board) -> ValueWanted {
        let numbers = || {
            let range = self.unchecked(Value::Number(0)).ok().and_then(|it| it.number_range(board.size()));
            range.into_iter().flatten().filter(|&it| self.with_number(Some(it), board).is_ok()).collect()
        };
        match self.kind.value {
            ValueForm::None | ValueForm::Regions => ValueWanted::Nothing,
            ValueForm::Required(_) | ValueForm::Usually(..) => ValueWanted::Number(numbers()),
            ValueForm::Optional(_) => ValueWanted::NumberOrNone(numbers()),
            ValueForm::DigitSet | ValueForm::DigitList => ValueWanted::Digits,
        }
    }

    /// With `None` it has no number, or the usual one of its kind.
    pub fn with_number(&self, number: Option<u32>, board: &Board) -> Result<Rule, RuleError> {
        self.rule(number.map_or(Value::None, Value::Number), board)
    }

    pub fn with_digits(&self, digits: Vec<Digit>, board: &Board) -> Result<Rule, RuleError> {
        self.rule(Value::Digits(digits), board)
    }

    /// The one number with which the rule agrees with the board's digits, if those fill all its cells.
    pub fn number_shown_by(&self, board: &Board) -> Option<u32> {
        /// Each number is tried by compiling the rule, and somebody is waiting.
        const MOST_TRIED: usize = 140;
        self.cells.iter().try_for_each(|&cell| board.get(cell).map(drop))?;
        let (ValueWanted::Number(numbers) | ValueWanted::NumberOrNone(numbers)) = self.value_wanted(board)
        else {
            return None;
        };
        let bare = board.clone().without_extra_rules();
        let agrees = |&number: &u32| {
            let alone =
                self.with_number(Some(number), board).and_then(|it| bare.clone().with_extra_rules([it]));
            alone.is_ok_and(|alone| alone.broken_rules().is_empty())
        };
        let mut agreeing = Some(numbers).filter(|it| it.len() <= MOST_TRIED)?.into_iter().filter(agrees);
        agreeing.next().filter(|_| agreeing.next().is_none())
    }

    /// A value that suits the kind if any does, so that the cells can be judged before one is asked for.
    fn trial_value(&self, size: usize) -> Result<Value, RuleError> {
        Ok(match self.kind.value {
            ValueForm::Required(range) => {
                Value::Number(*range(&self.unchecked(Value::Number(0))?, size as u32).start())
            }
            ValueForm::DigitSet | ValueForm::DigitList => Value::Digits(vec![Digit::from_index(0)]),
            _ => Value::None,
        })
    }

    fn unchecked(&self, value: Value) -> Result<Rule, RuleError> {
        Rule::build(self.kind.name, value, self.cells.clone())
    }

    fn rule(&self, value: Value, board: &Board) -> Result<Rule, RuleError> {
        let (mut rule, setting) = (self.unchecked(value)?, Setting::new(board.shape(), board.extra_rules()));
        let verdict = rule.fit(board.shape()).and_then(|()| (self.kind.validate)(&rule, &setting));
        verdict.map_err(|cause| RuleError(format!("the {} {cause}", self.kind.noun)))?;
        Ok(rule)
    }
}

//! Whether rules fit a board, and the one way in which a board keeps them.

use std::ops::RangeInclusive;

use super::kind::{CellForm, ValueForm};
use super::rule::Value;
use super::{Rule, RuleError, Setting};
use crate::core::{Coord, Shape};

/// The most rules that a board can have, and the most cells that they can list in all.
const MOST_RULES: usize = 2_000;
const MOST_CELLS_IN_ALL: usize = 5_000;

/// The rules in their fixed order and form, so that equal puzzles have equal lists.
/// With them comes the shape that they leave, since regions take the place of the boxes.
pub(super) fn fit_all(
    shape: Shape,
    rules: impl Iterator<Item = Rule>,
) -> Result<(Shape, Vec<Rule>), RuleError> {
    let (mut fitted, mut cells) = (Vec::new(), 0);
    for mut rule in rules {
        rule.fit(shape).map_err(|cause| rule.misfit(&cause))?;
        cells += rule.cells.len();
        if rule.kind().cells == CellForm::Each {
            for cell in std::mem::take(&mut rule.cells) {
                let mut mark = rule.clone();
                mark.cells.push(cell);
                fitted.push(mark);
            }
        } else {
            fitted.push(rule);
        }
        if fitted.len() > MOST_RULES || cells > MOST_CELLS_IN_ALL {
            let limits = format!("{MOST_RULES} rules, with {MOST_CELLS_IN_ALL} cells in all");
            return Err(RuleError(format!("the puzzle passes the limit of {limits}")));
        }
    }
    fitted.sort_unstable();
    fitted.dedup();
    let shape = if fitted.iter().any(Rule::replaces_boxes) { shape.without_boxes() } else { shape };
    let setting = Setting::new(shape, &fitted);
    for rule in &fitted {
        (rule.kind().validate)(rule, &setting).map_err(|cause| rule.misfit(&cause))?;
    }
    Ok((shape, fitted))
}

impl Rule {
    /// The same rule with each other number that it could have on a board of this size.
    pub(crate) fn other_numbers(&self, size: usize) -> Vec<Rule> {
        let (Ok(shape), Some(own)) = (Shape::standard(size), self.number_on(size)) else { return Vec::new() };
        let with_number = |number: u32| {
            let mut other = self.clone();
            other.value = Value::Number(number);
            fit_all(shape, std::iter::once(other)).ok()?.1.pop()
        };
        self.number_range(size)
            .into_iter()
            .flatten()
            .filter(|&it| it != own)
            .filter_map(with_number)
            .collect()
    }

    pub(super) fn misfit(&self, cause: &str) -> RuleError {
        RuleError(format!("{} {cause}", self.title()))
    }

    pub(super) fn number_range(&self, size: usize) -> Option<RangeInclusive<u32>> {
        match self.kind().value {
            ValueForm::Required(range) | ValueForm::Optional(range) | ValueForm::Usually(_, range) => {
                Some(range(self, size as u32))
            }
            _ => None,
        }
    }

    pub(super) fn fit(&mut self, shape: Shape) -> Result<(), String> {
        let (kind, size) = (self.kind(), shape.size());
        if size > kind.largest_size {
            return Err(format!(
                "works on boards up to {0}x{0}, and this one is {size}x{size}",
                kind.largest_size
            ));
        }
        if let Some(cell) = self.cells.iter().find(|&&cell| !shape.contains(cell)) {
            return Err(format!("has {cell}, which is off a {size}x{size} board"));
        }
        if let Some(digit) = self.digits().iter().find(|digit| digit.index() >= size) {
            return Err(format!("has the digit {digit}, which is too large for a {size}x{size} board"));
        }
        match kind.cells {
            CellForm::Group if self.cells.len() > size => {
                return Err(format!("has {} cells, and there are only {size} digits", self.cells.len()));
            }
            CellForm::Straight | CellForm::Slanting => {
                let is_slanting = kind.cells == CellForm::Slanting;
                let line = if is_slanting { "diagonal" } else { "row or column" };
                self.cells = whole_line(&self.cells, is_slanting, shape)
                    .ok_or_else(|| format!("must follow one {line} from the edge of the board"))?;
            }
            _ => {}
        }
        let (Some(number), Some(range)) = (self.number(), self.number_range(size)) else { return Ok(()) };
        if matches!(kind.value, ValueForm::Usually(usual, _) if usual(size as u32) == number) {
            self.value = Value::None;
        } else if !range.contains(&number) {
            let (least, most) = range.into_inner();
            let possible = if least == most { least.to_string() } else { format!("from {least} to {most}") };
            return Err(format!("is impossible: its number is {number}, and must be {possible}"));
        }
        Ok(())
    }
}

/// The line across the board that starts with these cells: all of them, or just the first two.
pub(super) fn whole_line(cells: &[Coord], is_slanting: bool, shape: Shape) -> Option<Vec<Coord>> {
    let last = shape.size() - 1;
    let (first, second) = match *cells {
        [only] => {
            return [only.row(), only.col()].iter().all(|it| [0, last].contains(it)).then(|| vec![only]);
        }
        [first, second, ..] => (first, second),
        [] => return None,
    };
    let [down, right] = [Coord::row, Coord::col].map(|line| line(second) as isize - line(first) as isize);
    let is_step = down.abs().max(right.abs()) == 1 && (down != 0 && right != 0) == is_slanting;
    if !is_step || shape.step(first, -down, -right).is_some() {
        return None;
    }
    let line: Vec<Coord> =
        std::iter::successors(Some(first), |&cell| shape.step(cell, down, right)).collect();
    (cells.len() == 2 || cells == line).then_some(line)
}

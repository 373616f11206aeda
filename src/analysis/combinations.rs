//! A killer player's arithmetic: what can still make up a rule's total, and what some cells add up to.

use std::collections::BTreeSet;
use std::fmt;

use crate::core::{Combination, Coord, Digit, DigitSet, Rule, TooManyCombinations};
use crate::format::text::counted;
use crate::game::Position;

/// The combinations that a position leaves to one rule.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Remaining {
    /// Each as its digits, as in `49`. Where the total is not given, as on an arrow, it leads: `5=14,23`.
    Listed(Vec<String>),
    NoneLeft,
    TooMany,
}

impl Remaining {
    /// `None` for a rule that has no total, or no empty cell.
    pub fn of(position: &Position, rule: &Rule, symbol: &dyn Fn(Digit) -> char) -> Option<Remaining> {
        let found: Vec<Combination> = match combinations_left(position, rule)? {
            Err(TooManyCombinations) => return Some(Remaining::TooMany),
            Ok(found) if found.is_empty() => return Some(Remaining::NoneLeft),
            Ok(found) => found.into_iter().collect(),
        };
        let spell = |combination: &Combination| match &combination.digits[..] {
            [] => "empty".to_owned(),
            digits => digits.iter().copied().map(symbol).collect(),
        };
        let with_total = |same: &[Combination]| {
            format!("{}={}", same[0].total, same.iter().map(spell).collect::<Vec<String>>().join(","))
        };
        Some(Remaining::Listed(match rule.number() {
            Some(_) => found.iter().map(spell).collect(),
            None => found.chunk_by(|one, next| one.total == next.total).map(with_total).collect(),
        }))
    }
}

/// The same, not yet spelled.
pub(crate) fn combinations_left(
    position: &Position,
    rule: &Rule,
) -> Option<Result<BTreeSet<Combination>, TooManyCombinations>> {
    let board = position.board();
    rule.cells().iter().find(|&&cell| board.get(cell).is_none())?;
    let digits_at = |cell| board.get(cell).map_or_else(|| position.candidates(cell), only);
    board.rules().combinations(rule, &digits_at)
}

fn only(digit: Digit) -> DigitSet {
    [digit].into_iter().collect()
}

/// What some cells add up to. It is displayed as `17`, or as `17 + 2 cells`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CellSum {
    /// The totals of the rules that lie wholly among the cells, and the digits of the rest.
    pub known: u32,
    pub unknown_cells: usize,
}

impl CellSum {
    pub fn of(position: &Position, cells: impl IntoIterator<Item = Coord>) -> CellSum {
        let (board, mut rest) = (position.board(), BTreeSet::from_iter(cells));
        let mut known = 0;
        for (cells, total) in board.rules().fixed_totals() {
            let group = BTreeSet::from_iter(cells.iter().copied());
            // A full cage counts by its digits, which is how a player sees that they are wrong.
            let has_empty_cell = cells.iter().any(|&cell| board.get(cell).is_none());
            if group.len() == cells.len() && group.is_subset(&rest) && has_empty_cell {
                (rest, known) = (&rest - &group, known + total);
            }
        }
        let digits: Vec<u32> = rest.iter().filter_map(|&cell| Some(board.get(cell)?.get().into())).collect();
        CellSum { known: known + digits.iter().sum::<u32>(), unknown_cells: rest.len() - digits.len() }
    }
}

impl fmt::Display for CellSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.unknown_cells {
            0 => write!(f, "{}", self.known),
            count => write!(f, "{} + {}", self.known, counted(count, "cell")),
        }
    }
}

//! The words that explanations are made of.

use std::fmt::Display;

use super::grid::Grid;
use super::step::{Candidate, Why};
use crate::core::rules::Primitives;
use crate::core::{Coord, Digit, DigitSet, House};

/// `a`, `a and b`, `a, b and c`, with `last` for the "and".
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// `a, b and c`, or the first `most` of many and `7 more`.
pub(crate) fn list_some<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter().fuse();
    let named: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let more = Some(items.count()).filter(|&count| count > 0).map(|count| format!("{count} more"));
    list(named.into_iter().chain(more), "and")
}

/// A small count as a word, so that it is not taken for a digit of the grid.
pub(crate) fn count_word(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// The text with its first letter in upper case.
pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Grid {
    pub(super) fn coord(&self, cell: usize) -> Coord {
        self.shape().coord_at(cell)
    }

    pub fn symbol(&self, digit: Digit) -> char {
        self.symbols[digit.index()]
    }

    /// `a 7`, `an 8`.
    pub(super) fn a_digit(&self, digit: Digit) -> String {
        let symbol = self.symbol(digit);
        format!("{} {symbol}", if "8AEFHILMNORSX".contains(symbol) { "an" } else { "a" })
    }

    /// `in box 4`, `on the main diagonal`.
    pub(super) fn in_house(&self, house: usize) -> String {
        let house = self.house(house);
        format!("{} {house}", if matches!(house, House::Diagonal(_)) { "on" } else { "in" })
    }

    /// `r1c1, r1c2 and r1c3`, with `last` for the "and".
    pub(super) fn name_cells(&self, cells: impl IntoIterator<Item = usize>, last: &str) -> String {
        list(cells.into_iter().map(|cell| self.coord(cell)), last)
    }

    /// `1, 2 and 3`, with `last` for the "and".
    pub(super) fn name_digits(&self, digits: DigitSet, last: &str) -> String {
        list(digits.iter().map(|digit| self.symbol(digit)), last)
    }

    /// `rows 1 and 5`, `row 1 and box 2`.
    pub(super) fn name_houses(&self, houses: impl IntoIterator<Item = usize>) -> String {
        let houses: Vec<House> = houses.into_iter().map(|house| self.house(house)).collect();
        let parts = |house: &House| match *house {
            House::Row(n) => Some(("rows", n + 1)),
            House::Column(n) => Some(("columns", n + 1)),
            House::Box(n) => Some(("boxes", n + 1)),
            House::Region(n) => Some(("regions", n + 1)),
            House::Diagonal(_) | House::Extra(_) => None,
        };
        match houses.iter().map(parts).collect::<Option<Vec<_>>>().as_deref() {
            Some(all @ [(kind, _), _, ..]) if all.iter().all(|(other, _)| other == kind) => {
                format!("{kind} {}", list(all.iter().map(|(_, number)| number), "and"))
            }
            _ => list(houses, "and"),
        }
    }

    /// `Place 7 in r5c1.`, `Remove 4 from r1c2 and r1c3; 5 and 6 from r2c2.`
    pub(super) fn name_effect(&self, place: &[Candidate], remove: &[Candidate]) -> String {
        if !place.is_empty() {
            let placed =
                place.iter().map(|mark| format!("{} in {}", self.symbol(mark.digit), self.coord(mark.cell)));
            return format!("Place {}.", list(placed, "and"));
        }
        let name = |(digits, cells)| {
            format!("{} from {}", self.name_digits(digits, "and"), self.name_cells(cells, "and"))
        };
        format!("Remove {}.", self.grouped(remove).into_iter().map(name).collect::<Vec<_>>().join("; "))
    }

    /// `4 in r1c2 or r1c3, or 5 in r2c2`, with `last` for the "or".
    pub(super) fn name_marks(&self, marks: &[Candidate], last: &str) -> String {
        let name = |(digits, cells)| {
            format!("{} in {}", self.name_digits(digits, last), self.name_cells(cells, last))
        };
        let mut marks = marks.to_vec();
        marks.sort_unstable();
        marks.dedup();
        self.grouped(&marks).into_iter().map(name).collect::<Vec<_>>().join(&format!(", {last} "))
    }

    /// Ends an argument: `r1c1 sees both, so it cannot be 5.` `seen` says what the targets of a digit see.
    pub(super) fn targets_see(&self, remove: &[Candidate], seen: impl Fn(char) -> String) -> String {
        let sentence = |digit: Digit| {
            let cells: Vec<usize> =
                remove.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect();
            let (named, symbol) = (self.name_cells(cells.iter().copied(), "and"), self.symbol(digit));
            match cells.len() {
                1 => format!("{named} sees {}, so it cannot be {symbol}.", seen(symbol)),
                2 | 3 => format!("{named} see {}, so they cannot be {symbol}.", seen(symbol)),
                _ => format!("So no cell that sees {} can be {symbol}.", seen(symbol)),
            }
        };
        let digits: DigitSet = remove.iter().map(|mark| mark.digit).collect();
        digits.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// `r1c2 (1, 4)`, `r1c2 and r1c3 (1, 4, 7)`.
    pub(super) fn name_with_candidates(&self, cells: impl IntoIterator<Item = usize> + Clone) -> String {
        let digits: DigitSet = cells.clone().into_iter().flat_map(|cell| self.candidates(cell)).collect();
        let digits: Vec<String> = digits.iter().map(|digit| self.symbol(digit).into()).collect();
        format!("{} ({})", self.name_cells(cells, "and"), digits.join(", "))
    }

    /// Digits that stand in the same cells are named together. The marks must be in order.
    pub(super) fn grouped(&self, marks: &[Candidate]) -> Vec<(DigitSet, Vec<usize>)> {
        let mut by_digit: Vec<(DigitSet, Vec<usize>)> = Vec::new();
        for digit in marks.iter().map(|mark| mark.digit).collect::<DigitSet>() {
            let cells: Vec<usize> =
                marks.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect();
            match by_digit.iter_mut().find(|(_, others)| *others == cells) {
                Some((digits, _)) => digits.insert(digit),
                None => by_digit.push((digit.into(), cells)),
            }
        }
        if !self.is_variant() {
            return by_digit;
        }
        // A rule often takes several digits from each of a few cells, which is shorter cell by cell.
        let mut by_cell: Vec<(DigitSet, Vec<usize>)> = Vec::new();
        for own in marks.chunk_by(|one, other| one.cell == other.cell) {
            let digits: DigitSet = own.iter().map(|mark| mark.digit).collect();
            match by_cell.iter_mut().find(|(others, _)| *others == digits) {
                Some((_, cells)) => cells.push(own[0].cell),
                None => by_cell.push((digits, vec![own[0].cell])),
            }
        }
        let length = |groups: &Vec<(DigitSet, Vec<usize>)>| -> usize {
            groups.iter().map(|(digits, cells)| 2 + digits.len() + 2 * cells.len()).sum()
        };
        std::cmp::min_by_key(by_digit, by_cell, length)
    }

    /// Why two cells must differ, if they share no house: `the anti-knight rule`, `the 14 cage at r1c1`.
    pub(super) fn rule_between(&self, cells: [usize; 2]) -> Option<String> {
        self.common_houses(cells).next().is_none().then(|| self.rule_over(&cells))?
    }

    /// The extra rule that allows no repeat among some cells.
    pub(super) fn rule_over(&self, cells: &[usize]) -> Option<String> {
        let has_all = |list: &[usize]| cells.iter().all(|cell| list.contains(cell));
        let (rule, _) = self.rules().each_compiled().find(|(_, it)| it.distinct.iter().any(has_all))?;
        Some(rule.title())
    }

    /// The mark that keeps a digit out of a cell: `the odd cell at r1c1`.
    pub(super) fn mark_against(&self, Candidate { cell, digit }: Candidate) -> Option<String> {
        let forbids =
            |&(own, allowed): &(usize, u32)| own == cell && !DigitSet::from_bits(allowed).contains(digit);
        let (rule, _) = self.rules().each_compiled().find(|(_, it)| it.allowed.iter().any(forbids))?;
        Some(rule.title())
    }

    /// Lights the cells of houses that the board's shape does not have, and says which an extra region is.
    pub(super) fn point_out_houses(&self, why: &mut Why) {
        let made_by_rules = &self.tables.layout.primitives.houses;
        for (house, cells) in made_by_rules.iter().filter(|(house, _)| why.houses.contains(house)) {
            why.cells.extend(cells);
            let makes_it = |(_, it): &(_, &Primitives)| it.houses.iter().any(|(_, own)| own == cells);
            if let (House::Extra(_), Some((rule, _))) = (house, self.rules().each_compiled().find(makes_it)) {
                let (house, title) = (capital(&house.to_string()), rule.title());
                why.text = match rule.cells() {
                    [] => format!("{house} of {title} starts at {}. {}", self.coord(cells[0]), why.text),
                    _ => format!("{house} is {title}. {}", why.text),
                };
            }
        }
        why.cells.sort_unstable();
        why.cells.dedup();
    }
}

//! What the rules say about a board: unused digits, candidates and conflicts.

use std::fmt;

use super::{Board, Coord, Diagonal, Digit, DigitSet, House};

/// A digit that stands more than once in a house.
///
/// It is displayed as `7 twice in row 3 (r3c2, r3c9)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    digit: Digit,
    house: House,
    cells: Vec<Coord>,
}

impl Conflict {
    /// The digit that repeats.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The house that it repeats in.
    pub fn house(&self) -> House {
        self.house
    }

    /// The cells that hold it, in reading order.
    pub fn cells(&self) -> &[Coord] {
        &self.cells
    }

    /// `7 twice in row 3`, with the digit written as `symbol`.
    pub(crate) fn summary(&self, symbol: char) -> String {
        let place = if matches!(self.house, House::Diagonal(_)) { "on" } else { "in" };
        match self.cells.len() {
            2 => format!("{symbol} twice {place} {}", self.house),
            3 => format!("{symbol} three times {place} {}", self.house),
            times => format!("{symbol} in {times} cells of {}", self.house),
        }
    }

    /// The summary, then the cells.
    pub(crate) fn describe(&self, symbol: char) -> String {
        let cells: Vec<String> = self.cells.iter().map(Coord::to_string).collect();
        format!("{} ({})", self.summary(symbol), cells.join(", "))
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(self.digit.symbol()))
    }
}

impl Board {
    /// The digits that a house lacks, or `None` if the board has no such house.
    pub fn unused(&self, house: House) -> Option<DigitSet> {
        let cells = self.house_cells(house);
        (!cells.is_empty()).then(|| self.unused_among(cells.into_iter()))
    }

    /// A house's cells in reading order, even if an extra rule makes it. None if the board has no such house.
    pub(crate) fn house_cells(&self, house: House) -> Vec<Coord> {
        if let Some(cells) = house.cells(self.shape()) {
            return cells.collect();
        }
        let layout = self.rules().common_layout();
        let place = layout.houses.iter().position(|&known| known == house);
        place.into_iter().flat_map(|it| layout.cells(it)).map(|cell| self.shape().coord_at(cell)).collect()
    }

    /// The digits that the box around a cell lacks. `None` off the board or with no boxes.
    pub fn unused_in_box_of(&self, cell: Coord) -> Option<DigitSet> {
        self.unused(House::Box(self.shape().box_of(cell)?))
    }

    /// Whether a row, column, box or diagonal holds every digit once. False if there is none such.
    pub fn is_complete(&self, house: House) -> bool {
        self.unused(house).is_some_and(DigitSet::is_empty)
    }

    /// Whether the box-sized window with this top-left corner holds every digit once.
    ///
    /// The window need not line up with a box. False if it leaves the board or there are no boxes.
    pub fn is_window_complete(&self, corner: Coord) -> bool {
        let Some((rows, cols)) = self.shape().box_size() else {
            return false;
        };
        let cells = (0..rows * cols)
            .filter_map(|i| Coord::new(corner.row() + i / cols, corner.col() + i % cols).ok());
        // A window that leaves the board has too few cells to hold every digit.
        self.unused_among(cells).is_empty()
    }

    /// Whether the board is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.empty_count() == 0 && !self.breaks_a_rule()
    }

    /// Whether it has a conflict or a broken rule.
    pub(crate) fn breaks_a_rule(&self) -> bool {
        !self.conflicts().is_empty() || !self.broken_rules().is_empty()
    }

    /// The digits that may go in an empty cell. None for a filled cell or one off the board.
    ///
    /// Under [`Either`](super::DiagonalRule::Either), a digit is a candidate if any diagonal still open
    /// allows it. A digit that would break an extra rule is none.
    pub fn candidates(&self, cell: Coord) -> DigitSet {
        self.within_extra_rules(cell, self.open_layouts(None).candidates(cell))
    }

    /// Whether a value may go in a cell, in place of whatever is there now.
    ///
    /// It must be in range, and not already in the cell's row, column or box, or on a diagonal
    /// that binds it. Nor may it break an extra rule.
    pub fn allows(&self, cell: Coord, value: u8) -> bool {
        let mut without = self.clone();
        without.set(cell, None).is_ok()
            && Digit::new(value).is_some_and(|digit| without.candidates(cell).contains(digit))
    }

    /// Every digit that repeats in a house: rows first, then columns, boxes and diagonals.
    ///
    /// A repeat in a jigsaw's region or under another extra rule is among the [`Board::broken_rules`].
    ///
    /// ```
    /// use ninefold::core::{Board, DiagonalRule, Shape};
    ///
    /// let board = Board::from_line(Shape::latin(3)?, "1...1....")?;
    /// assert!(board.clone().with_diagonal(DiagonalRule::Either).conflicts().is_empty());
    /// let conflicts = board.with_diagonal(DiagonalRule::Both).conflicts();
    /// assert_eq!(conflicts[0].to_string(), "1 twice on the main diagonal (r1c1, r2c2)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        let layout = self.open_layouts(None).common();
        let mut conflicts = Vec::new();
        for (index, &house) in layout.houses.iter().enumerate() {
            if matches!(house, House::Region(_) | House::Extra(_)) {
                continue;
            }
            let cells = layout.cells(index);
            for digit in repeated(cells.clone().filter_map(|cell| Digit::new(self.values()[cell]))) {
                let holders = cells.clone().filter(|&cell| self.values()[cell] == digit.get());
                let cells = holders.map(|cell| self.shape().coord_at(cell)).collect();
                conflicts.push(Conflict { digit, house, cells });
            }
        }
        conflicts
    }

    /// Whether a digit repeats on a diagonal. Under `either` that rules it out.
    pub fn repeats_on(&self, diagonal: Diagonal) -> bool {
        let cells = House::Diagonal(diagonal).cells(self.shape()).into_iter().flatten();
        !repeated(cells.filter_map(|cell| self.get(cell))).is_empty()
    }

    fn unused_among(&self, cells: impl Iterator<Item = Coord>) -> DigitSet {
        self.shape().digits() - cells.filter_map(|cell| self.get(cell)).collect()
    }
}

fn repeated(digits: impl Iterator<Item = Digit>) -> DigitSet {
    let (mut once, mut again) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in digits {
        again = again | (once & digit.into());
        once.insert(digit);
    }
    again
}

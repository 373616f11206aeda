//! A position with its candidates, as the techniques read it.

use std::sync::Arc;

use super::step::{Candidate, Step};
use crate::core::cells::{CellSet, Places, bits};
use crate::core::rules::{HouseSlot, Layout, SharedTables};
use crate::core::{Board, Coord, Diagonal, Digit, DigitSet, House, Rules, Shape};

/// Cells are indices in reading order, and houses are indices into the layout's.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    rules: Rules,
    /// Those of the layout that binds for certain.
    pub(super) tables: SharedTables,
    /// Whether the rule is `either` and both diagonals are open. Neither is a house until then.
    pub(super) undecided: bool,
    pub(super) symbols: [char; Shape::MAX_SIZE],
    size: usize,
    values: Vec<u8>,
    /// The filled cells that make the puzzle. The digits of the others follow from them.
    clues: Arc<CellSet>,
    candidates: Vec<DigitSet>,
    /// For each house, for each digit.
    places: Vec<Places>,
    empty: usize,
    empty_by_house: Vec<u8>,
}

impl Grid {
    /// The board, with every candidate that neither a peer nor a mark on its cell rules out.
    pub fn new(board: &Board) -> Grid {
        let open = board.open_layouts(None);
        Grid { undecided: open.is_undecided(), ..Grid::under(board.rules(), open.common(), board.values()) }
    }

    fn under(rules: &Rules, layout: &Layout, values: &[u8]) -> Grid {
        let (tables, size) = (rules.tables(layout), layout.shape.size());
        let mut candidates = vec![DigitSet::EMPTY; values.len()];
        let mut places = vec![0; layout.houses.len() * size];
        let mut empty_by_house = vec![0; layout.houses.len()];
        for (cell, slots) in tables.slots.iter().enumerate().filter(|&(cell, _)| values[cell] == 0) {
            slots.iter().for_each(|slot| empty_by_house[slot.house] += 1);
            candidates[cell] = layout.candidates(values, cell);
            for digit in candidates[cell] {
                slots.iter().for_each(|slot| places[slot.house * size + digit.index()] |= 1 << slot.place);
            }
        }
        let mut grid = Grid {
            rules: rules.clone(),
            tables,
            undecided: false,
            symbols: std::array::from_fn(|index| Digit::from_index(index).symbol()),
            size,
            values: values.to_vec(),
            clues: filled_cells(values),
            candidates,
            places,
            empty: values.iter().filter(|&&value| value == 0).count(),
            empty_by_house,
        };
        for &(cell, allowed) in &layout.primitives.allowed {
            grid.keep_only(cell, DigitSet::from_bits(allowed));
        }
        grid
    }

    /// Keeps only each cell's notes. A cell with none keeps all its candidates.
    pub fn with_notes(mut self, notes: impl Fn(Coord) -> DigitSet) -> Grid {
        for cell in 0..self.values.len() {
            let noted = notes(self.coord(cell));
            if !noted.is_empty() {
                self.keep_only(cell, noted);
            }
        }
        self
    }

    /// Says which of the filled cells are clues. Those must be proved to have one solution by themselves.
    pub fn with_clues(self, clues: &Board) -> Grid {
        Grid { clues: filled_cells(clues.values()), ..self }
    }

    /// Sets how explanations write the digits.
    pub fn with_symbols(self, symbol: impl Fn(Digit) -> char) -> Grid {
        Grid { symbols: std::array::from_fn(|index| symbol(Digit::from_index(index))), ..self }
    }

    /// The grid once the other diagonal is known to hold. It is unchanged unless it is undecided.
    pub fn ruling_out(&self, diagonal: Diagonal) -> Grid {
        if !self.undecided {
            return self.clone();
        }
        let mut grid = Grid::under(&self.rules, self.rules.layout_without(diagonal), &self.values);
        for cell in 0..self.values.len() {
            grid.keep_only(cell, self.candidates[cell]);
        }
        Grid { symbols: self.symbols, clues: self.clues.clone(), ..grid }
    }

    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&mark| self.remove(mark));
        step.place.iter().for_each(|&mark| self.place(mark));
        if let Some(diagonal) = step.rules_out {
            *self = self.ruling_out(diagonal);
        }
    }

    /// Fills a cell, and takes the digit from its peers.
    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self.values[cell] == 0 {
            self.empty -= 1;
            self.tables.slots[cell].iter().for_each(|slot| self.empty_by_house[slot.house] -= 1);
        }
        self.values[cell] = digit.get();
        self.candidates[cell].iter().for_each(|digit| self.remove(Candidate { cell, digit }));
        let Grid { tables, candidates, places, size, .. } = self;
        for &peer in &tables.peers[cell] {
            if candidates[peer].contains(digit) {
                candidates[peer].remove(digit);
                strike(places, *size, &tables.slots[peer], digit);
            }
        }
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell].remove(digit);
        strike(&mut self.places, self.size, &self.tables.slots[cell], digit);
    }

    fn keep_only(&mut self, cell: usize, kept: DigitSet) {
        (self.candidates[cell] - kept).iter().for_each(|digit| self.remove(Candidate { cell, digit }));
    }

    /// The layouts of which the solution satisfies at least one.
    pub(super) fn open_layouts(&self) -> Vec<&Layout> {
        if self.undecided { self.rules.choices().collect() } else { vec![&self.tables.layout] }
    }

    /// The open layouts all at once. A second solution is certain only if it keeps to this.
    pub(super) fn combined_layout(&self) -> &Layout {
        if self.undecided { self.rules.combined_layout() } else { &self.tables.layout }
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    /// Row by row, with 0 for empty.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// None for a filled cell.
    pub fn candidates(&self, cell: usize) -> DigitSet {
        self.candidates[cell]
    }

    /// Whether a candidate is still open.
    pub fn has(&self, mark: Candidate) -> bool {
        self.candidates[mark.cell].contains(mark.digit)
    }

    /// The digit of a cell that is filled and is no clue.
    pub(super) fn deduced_digit(&self, cell: usize) -> Option<Digit> {
        Digit::new(self.values[cell]).filter(|_| !self.clues.contains(cell))
    }

    /// For two grids of one puzzle.
    pub(super) fn is_same_position(&self, other: &Grid) -> bool {
        self.undecided == other.undecided && self.candidates == other.candidates
    }

    /// How many candidates each cell has, and how many places each digit has in each house.
    pub(super) fn choice_counts(&self) -> impl Iterator<Item = usize> {
        let places = self.places.iter().map(|places| places.count_ones() as usize);
        self.candidates.iter().map(|digits| digits.len()).chain(places)
    }

    pub fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub fn empty_count(&self) -> usize {
        self.empty
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn digits(&self) -> DigitSet {
        self.shape().digits()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.values.len()).filter(|&cell| self.values[cell] == 0)
    }

    /// Every house, in the order in which techniques scan them.
    pub(super) fn houses(&self) -> impl ExactSizeIterator<Item = usize> {
        self.tables.scan_order.iter().copied()
    }

    pub(super) fn house(&self, house: usize) -> House {
        self.tables.layout.houses[house]
    }

    /// Whether a house is a box, or a region in place of one.
    pub(super) fn is_box(&self, house: usize) -> bool {
        matches!(self.house(house), House::Box(_) | House::Region(_))
    }

    pub(super) fn cell(&self, house: usize, place: usize) -> usize {
        self.tables.layout.cell(house, place)
    }

    pub(super) fn cells_at(&self, house: usize, places: Places) -> impl Iterator<Item = usize> + Clone {
        bits(places).map(move |place| self.cell(house, place))
    }

    pub(super) fn cells_of(&self, house: usize) -> impl Iterator<Item = usize> + Clone {
        self.tables.layout.cells(house)
    }

    /// Where a digit can go in a house.
    pub(super) fn places(&self, house: usize, digit: Digit) -> Places {
        self.places[house * self.size + digit.index()]
    }

    /// [`Grid::places`], as cells.
    pub(super) fn holders(&self, house: usize, digit: Digit) -> impl Iterator<Item = usize> + Clone {
        self.cells_at(house, self.places(house, digit))
    }

    /// Each digit that has just one place in a house, in that place.
    pub(super) fn hidden_singles(&self, house: usize) -> impl Iterator<Item = Candidate> {
        let by_digit = self.places[house * self.size..][..self.size].iter().enumerate();
        by_digit.filter(|(_, places)| places.is_power_of_two()).map(move |(index, places)| Candidate {
            cell: self.cell(house, places.ilog2() as usize),
            digit: Digit::from_index(index),
        })
    }

    /// Each cell that has just one candidate, with that candidate.
    pub(super) fn naked_singles(&self) -> impl Iterator<Item = Candidate> {
        self.empty_cells().filter_map(|cell| Some(Candidate { cell, digit: self.candidates[cell].single()? }))
    }

    /// The two cells of a house that can hold a digit, if there are just two.
    pub(super) fn conjugates(&self, house: usize, digit: Digit) -> Option<[usize; 2]> {
        let places = self.places(house, digit);
        (places.count_ones() == 2)
            .then(|| [places.trailing_zeros(), places.ilog2()].map(|place| self.cell(house, place as usize)))
    }

    pub(super) fn empty_count_in(&self, house: usize) -> usize {
        self.empty_by_house[house].into()
    }

    /// Whether two cells are peers.
    pub(super) fn sees(&self, cell: usize, other: usize) -> bool {
        self.tables.peer_sets[cell].contains(other)
    }

    /// The houses that hold all of these cells: box, row, column, diagonal.
    pub(super) fn common_houses(&self, cells: impl AsRef<[usize]>) -> impl Iterator<Item = usize> {
        let slots = cells.as_ref().first().map_or(&[][..], |&cell| &self.tables.slots[cell]);
        let holds_all = move |&house: &usize| {
            cells.as_ref().iter().all(|&cell| self.tables.members[house].contains(cell))
        };
        slots.iter().map(|slot| slot.house).filter(holds_all)
    }

    /// The cells that see every one of these.
    pub(super) fn seeing_all(&self, cells: impl IntoIterator<Item = usize>) -> CellSet {
        cells.into_iter().fold(CellSet::ALL, |common, cell| common & self.tables.peer_sets[cell])
    }

    /// The cells that see at least one of these.
    pub(super) fn seeing_any(&self, cells: impl IntoIterator<Item = usize>) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, |seen, cell| seen | self.tables.peer_sets[cell])
    }

    /// The candidates for `digits` that stand in `cells`.
    pub(super) fn marks(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: impl Into<DigitSet>,
    ) -> Vec<Candidate> {
        let digits = digits.into();
        let marks_of =
            |cell: usize| (self.candidates[cell] & digits).iter().map(move |digit| Candidate { cell, digit });
        cells.into_iter().flat_map(marks_of).collect()
    }

    /// Why the grid cannot be finished, if that shows without any reasoning.
    pub fn contradiction(&self) -> Option<String> {
        if let Some(cell) = self.empty_cells().find(|&cell| self.candidates[cell].is_empty()) {
            return Some(format!("{} has no candidate left", self.coord(cell)));
        }
        let fails = |diagonal: Diagonal| self.ruling_out(diagonal).contradiction().is_some();
        let fault = self.houses().find_map(|house| {
            let mut held = DigitSet::EMPTY;
            for digit in self.cells_of(house).filter_map(|cell| Digit::new(self.values[cell])) {
                if held.contains(digit) {
                    return Some(format!("{} stands twice {}", self.symbol(digit), self.in_house(house)));
                }
                held.insert(digit);
            }
            let homeless = (self.digits() - held).iter().find(|&digit| self.places(house, digit) == 0)?;
            Some(format!("{} has no place left {}", self.symbol(homeless), self.in_house(house)))
        });
        let fault = fault.or_else(|| self.is_variant().then(|| self.broken_rule())?);
        let is_stuck = || self.undecided && Diagonal::BOTH.into_iter().all(fails);
        fault.or_else(|| is_stuck().then(|| "neither diagonal can hold every digit".to_owned()))
    }

    /// Whether a candidate is the last of its cell, or the last place of its digit in a house.
    pub fn is_single(&self, mark: Candidate) -> bool {
        let is_last = |slot: &HouseSlot| self.places(slot.house, mark.digit).is_power_of_two();
        self.has(mark)
            && (self.candidates[mark.cell].len() == 1 || self.tables.slots[mark.cell].iter().any(is_last))
    }

    /// Whether some cell has one candidate, or some digit one place in a house.
    pub(super) fn has_single(&self) -> bool {
        self.candidates.iter().any(|set| set.len() == 1)
            || self.places.iter().any(|set| set.is_power_of_two())
    }
}

fn filled_cells(values: &[u8]) -> Arc<CellSet> {
    Arc::new((0..values.len()).filter(|&cell| values[cell] != 0).collect())
}

/// Takes a cell out of a digit's places in each of its houses.
fn strike(places: &mut [Places], size: usize, slots: &[HouseSlot], digit: Digit) {
    slots.iter().for_each(|slot| places[slot.house * size + digit.index()] &= !(1 << slot.place));
}

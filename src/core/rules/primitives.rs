//! The few forms of constraint that every kind of rule compiles to.
//!
//! The checker and the engines know only these, so a new kind needs no change in any of them. Cells are
//! numbered row by row, and a set of digits is a word whose bit 0 stands for the digit 1.

use std::hash::Hash;

use super::automaton::Automaton;
use crate::core::cells::CellSet;
use crate::core::lists::Lists;
use crate::core::{Coord, House, Shape};

/// For each digit of one cell, the digits that another may then have.
pub(in crate::core) type PairTable = [u32; Shape::MAX_SIZE];

#[derive(Clone, Copy, Debug)]
pub(in crate::core) struct Pair {
    pub cells: [usize; 2],
    /// The place of the first cell's table. The second cell's follows it.
    pub table: usize,
}

/// Digits, each times its weight, that add up to a total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::core) struct Sum {
    /// Each cell once and in order, with a weight that is not 0.
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

/// Cells whose digits differ, and make up one of some sets.
#[derive(Clone, Debug)]
pub(in crate::core) struct Combinations {
    pub cells: Vec<usize>,
    pub sets: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(in crate::core) struct Primitives {
    pub shape: Shape,
    /// Each holds every digit once.
    pub houses: Vec<(House, Vec<usize>)>,
    /// No digit repeats within a list.
    pub distinct: Lists<usize>,
    /// A cell and the digits that it may have.
    pub allowed: Vec<(usize, u32)>,
    pub pairs: Vec<Pair>,
    pub tables: Vec<PairTable>,
    pub sums: Vec<Sum>,
    pub combinations: Vec<Combinations>,
    pub automata: Vec<Automaton>,
}

impl Primitives {
    pub fn new(shape: Shape) -> Primitives {
        Primitives {
            shape,
            houses: Vec::new(),
            distinct: Lists::new(0, 0),
            allowed: Vec::new(),
            pairs: Vec::new(),
            tables: Vec::new(),
            sums: Vec::new(),
            combinations: Vec::new(),
            automata: Vec::new(),
        }
    }

    /// Whether any of them ties a cell's digit to another's in some way other than making the two differ.
    pub fn relate_digits(&self) -> bool {
        self.pairs.len() + self.sums.len() + self.combinations.len() + self.automata.len() > 0
    }

    pub fn are_only_houses(&self) -> bool {
        !self.relate_digits() && self.distinct.total() == 0 && self.allowed.is_empty()
    }

    /// Every cell that one of them is about.
    pub fn cells(&self) -> CellSet {
        self.houses.iter().flat_map(|(_, cells)| cells).copied().collect::<CellSet>()
            | self.cells_beyond_houses()
    }

    /// Every cell that one of them other than a house is about.
    pub fn cells_beyond_houses(&self) -> CellSet {
        let lists = self.distinct.iter().flatten();
        let lists = lists.chain(self.pairs.iter().flat_map(|pair| &pair.cells));
        let lists = lists.chain(self.automata.iter().flat_map(|automaton| &automaton.cells));
        let terms = self.sums.iter().flat_map(|sum| &sum.terms).map(|&(cell, _)| cell);
        lists.copied().chain(terms).chain(self.allowed.iter().map(|&(cell, _)| cell)).collect()
    }

    pub(super) fn add_house(&mut self, house: House, cells: &[Coord]) {
        self.houses.push((house, self.indices(cells)));
    }

    /// The cells must be different ones. If there is one for each digit, they make a house.
    pub(super) fn add_distinct(&mut self, cells: &[Coord]) {
        if cells.len() == self.shape.size() {
            let earlier = self.houses.iter().filter(|(house, _)| matches!(house, House::Extra(_))).count();
            return self.add_house(House::Extra(earlier), cells);
        }
        cells.iter().for_each(|&cell| self.distinct.push(self.shape.index_of(cell)));
        self.distinct.close();
    }

    pub(super) fn add_allowed(&mut self, cell: Coord, allows: impl Fn(u32) -> bool) {
        self.allowed.push((self.shape.index_of(cell), self.digits_where(allows)));
    }

    /// `allows` is given the digits of a pair's first and second cell.
    pub(super) fn add_pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Coord; 2]>,
        allows: impl Fn(u32, u32) -> bool,
    ) {
        let table = self.tables.len();
        let mut tables = [[0; Shape::MAX_SIZE]; 2];
        for (place, digit) in (1..=self.shape.size() as u32).enumerate() {
            tables[0][place] = self.digits_where(|second| allows(digit, second));
            tables[1][place] = self.digits_where(|first| allows(first, digit));
        }
        self.tables.extend(tables);
        for [first, second] in pairs {
            if first == second {
                self.add_allowed(first, |digit| allows(digit, digit));
            } else {
                self.pairs.push(Pair { cells: [first, second].map(|cell| self.shape.index_of(cell)), table });
            }
        }
    }

    /// Each digit of a line with the next.
    pub(super) fn add_steps(&mut self, line: &[Coord], allows: impl Fn(u32, u32) -> bool) {
        self.add_pairs(line.windows(2).map(|step| [step[0], step[1]]), allows);
    }

    pub(super) fn add_sum(&mut self, terms: impl IntoIterator<Item = (Coord, i32)>, total: u32) {
        let mut terms: Vec<(usize, i32)> =
            terms.into_iter().map(|(cell, weight)| (self.shape.index_of(cell), weight)).collect();
        terms.sort_unstable();
        terms.dedup_by(|later, earlier| {
            let is_same_cell = later.0 == earlier.0;
            earlier.1 += if is_same_cell { later.1 } else { 0 };
            is_same_cell
        });
        terms.retain(|&(_, weight)| weight != 0);
        self.sums.push(Sum { terms, total: total as i32 });
    }

    pub(super) fn add_total(&mut self, cells: &[Coord], total: u32) {
        self.add_sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    pub(super) fn add_equal_totals(&mut self, these: &[Coord], those: &[Coord]) {
        self.add_sum(these.iter().map(|&cell| (cell, 1)).chain(those.iter().map(|&cell| (cell, -1))), 0);
    }

    /// The cells must be different ones, and each set must have a digit for each.
    pub(super) fn add_combinations(&mut self, cells: &[Coord], sets: impl IntoIterator<Item = u32>) {
        self.add_distinct(cells);
        self.combinations.push(Combinations { cells: self.indices(cells), sets: sets.into_iter().collect() });
    }

    /// Reads the cells' digits in order. `step` is given the state so far, the cell's place in the list and
    /// its digit, and gives the next state, or `None` if the digit cannot stand there.
    pub(super) fn add_automaton<State: Copy + Eq + Hash>(
        &mut self,
        cells: &[Coord],
        start: State,
        step: impl Fn(State, usize, u32) -> Option<State>,
        may_end_in: impl Fn(State) -> bool,
    ) {
        self.automata.push(Automaton::unroll(
            self.indices(cells),
            self.shape.size(),
            start,
            step,
            may_end_in,
        ));
    }

    fn indices(&self, cells: &[Coord]) -> Vec<usize> {
        cells.iter().map(|&cell| self.shape.index_of(cell)).collect()
    }

    fn digits_where(&self, holds: impl Fn(u32) -> bool) -> u32 {
        (0..self.shape.size() as u32).fold(0, |set, bit| set | u32::from(holds(bit + 1)) << bit)
    }
}

//! A layout's primitives in the form that the engine for variants searches.
//!
//! It says the same as the primitives, and says it more strongly. A sum of cells that all differ becomes
//! its combinations of digits, a sum of two cells becomes a table, and `implied` adds sums that follow
//! from the others.

mod implied;
mod links;
mod parity;
mod sums;

pub(super) use self::links::Links;
pub(in crate::core) use self::sums::{GroupedSum, Term};
use crate::core::rules::{Combinations, Layout};

/// How many sets of digits a cage tries at once: as many as the narrowest vector instructions hold.
pub(super) const SETS_AT_ONCE: usize = 4;

/// Cells that differ, with the sets of digits that they may make up.
pub(super) struct Cage {
    pub cells: Vec<usize>,
    /// The last block is filled up with empty sets, which no cells make up.
    pub sets: Vec<[u32; SETS_AT_ONCE]>,
}

pub(super) enum Constraint {
    /// By its place in the layout.
    House(usize),
    Cage(Cage),
    Sum(GroupedSum),
    /// By its place among the primitives.
    Automaton(usize),
}

pub(in crate::core) struct Network {
    /// Whether `parity` shows that no grid keeps the rules.
    pub(super) is_refuted: bool,
    pub(super) links: Links,
    /// The houses come first, and then the others from the quickest to run.
    pub(super) constraints: Vec<Constraint>,
    /// For each cell, a bit for each constraint that it is in.
    watchers: Vec<u64>,
    pub(super) watcher_words: usize,
}

impl Network {
    pub(super) fn of(layout: &Layout) -> &Network {
        layout.network.get_or_init(|| Network::new(layout))
    }

    fn new(layout: &Layout) -> Network {
        let primitives = &layout.primitives;
        let mut cages: Vec<Cage> = primitives.combinations.iter().cloned().map(Cage::new).collect();
        let (implied, mut pair_sums, mut sums) = (implied::sums(layout), Vec::new(), Vec::new());
        for sum in primitives.sums.iter().chain(&implied) {
            let grouped = GroupedSum::new(sum, layout);
            match grouped.combinations(layout.shape.size()) {
                Some(combinations) => cages.push(Cage::new(combinations)),
                None if sum.terms.len() == 2 => pair_sums.push(sum),
                None => sums.push(grouped),
            }
        }
        let constraints: Vec<Constraint> = ((0..layout.houses.len()).map(Constraint::House))
            .chain(cages.into_iter().map(Constraint::Cage))
            .chain(sums.into_iter().map(Constraint::Sum))
            .chain((0..primitives.automata.len()).map(Constraint::Automaton))
            .collect();
        let watcher_words = constraints.len().div_ceil(64);
        let mut watchers = vec![0; watcher_words * layout.shape.cell_count()];
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.for_each_cell(layout, |cell| {
                watchers[cell * watcher_words + index / 64] |= 1 << (index % 64)
            });
        }
        Network {
            is_refuted: parity::refutes(layout),
            links: Links::new(layout, &pair_sums),
            constraints,
            watchers,
            watcher_words,
        }
    }

    #[inline]
    pub(super) fn watchers(&self, cell: usize) -> &[u64] {
        &self.watchers[cell * self.watcher_words..][..self.watcher_words]
    }
}

impl Constraint {
    pub fn for_each_cell(&self, layout: &Layout, visit: impl FnMut(usize)) {
        match self {
            Constraint::House(house) => layout.cells(*house).for_each(visit),
            Constraint::Cage(cage) => cage.cells.iter().copied().for_each(visit),
            Constraint::Sum(sum) => sum.terms.iter().map(|term| term.cell).for_each(visit),
            Constraint::Automaton(index) => {
                layout.primitives.automata[*index].cells.iter().copied().for_each(visit)
            }
        }
    }
}

impl Cage {
    fn new(Combinations { cells, sets }: Combinations) -> Cage {
        let block = |sets: &[u32]| std::array::from_fn(|at| sets.get(at).copied().unwrap_or(0));
        Cage { cells, sets: sets.chunks(SETS_AT_ONCE).map(block).collect() }
    }
}

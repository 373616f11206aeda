//! Some cells, what their digits must do together, and the candidates that this rules out without search.

use super::sum::Total;
use crate::core::Shape;
use crate::core::cells::bits;
use crate::core::logic::Grid;
use crate::core::rules::{Automaton, Layout, PairTable};

/// The digits that a cell may have, filled or not. Bit 0 stands for the digit 1.
pub type Domain = u32;

/// Some of a constraint's cells: bit N is its Nth. No rule has more than 100.
pub(super) type Positions = u128;

/// Where a constraint comes from. Rules are given by their places among the extra rules.
pub(super) enum Source {
    Rule(usize),
    /// The rule of 45: the total of some houses, less the sums of some rules.
    Houses {
        houses: Vec<usize>,
        rules: Vec<usize>,
    },
    /// The law of leftovers: some lines, and as many regions.
    Leftovers {
        lines: Vec<usize>,
        regions: Vec<usize>,
    },
}

/// What each digit of one cell leaves to another. Cells are given by their positions.
pub(super) struct Arc {
    pub from: usize,
    pub to: usize,
    pub table: PairTable,
}

pub(super) enum Form {
    Pairs(Vec<Arc>),
    Sum(Total),
    /// The digits differ, and make up one of these sets.
    Sets(Vec<Domain>),
    /// With the position of each cell that it reads.
    Automaton(Automaton, Vec<usize>),
    /// The cells up to this position hold the same digits as the rest.
    SameDigits(usize),
}

pub struct Constraint {
    /// Its place among the layout's constraints.
    pub id: usize,
    /// Each cell once.
    pub cells: Vec<usize>,
    pub(super) source: Source,
    pub(super) form: Form,
    /// For each cell: the others that are its peers.
    peers: Vec<Positions>,
    /// Every digit, if the cells are a whole house, and otherwise none.
    house_digits: Domain,
}

/// Room to narrow constraints in, and the count of the work that it took.
#[derive(Clone, Default)]
pub struct Workspace {
    pub work: usize,
    before: Vec<Domain>,
    /// An automaton's open edges: the cell's position, the two states and the digits.
    edges: Vec<(usize, u32, u32, Domain)>,
    states: Vec<u32>,
    is_marked: Vec<bool>,
}

impl Constraint {
    pub(super) fn new(source: Source, cells: Vec<usize>, form: Form, layout: &Layout) -> Constraint {
        let peers_of = |&cell: &usize| {
            let others = cells.iter().enumerate().filter(|&(_, &it)| layout.peer_set(cell).contains(it));
            others.fold(0, |set, (position, _)| set | 1 << position)
        };
        let peers: Vec<Positions> = cells.iter().map(peers_of).collect();
        let size = layout.shape.size();
        let is_house = cells.len() == size && peers.iter().all(|it| it.count_ones() as usize == size - 1);
        let house_digits = if is_house { layout.shape.digits().bits() } else { 0 };
        Constraint { id: 0, cells, source, form, peers, house_digits }
    }

    /// Whether it is a total whose own rule keeps its digits apart, so that its title says all that it asks.
    pub(super) fn is_cage(&self) -> bool {
        matches!(self.form, Form::Sum(Total { sets: Some(_), is_cage: true, .. }))
    }

    pub(super) fn is_house(&self) -> bool {
        self.house_digits != 0
    }

    /// The sets of digits that it may hold, if its digits all differ and such a list is short.
    pub(super) fn sets(&self) -> Option<&[Domain]> {
        match &self.form {
            Form::Sets(sets) => Some(sets),
            Form::Sum(total) => total.sets.as_deref(),
            _ => None,
        }
    }

    pub(super) fn open_cells<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = usize> + Clone + 'a {
        self.cells.iter().copied().filter(|&cell| grid.values()[cell] == 0)
    }

    pub fn open_count(&self, grid: &Grid) -> usize {
        self.open_cells(grid).count()
    }

    pub(super) fn domains(&self, grid: &Grid) -> Vec<Domain> {
        self.cells.iter().map(|&cell| grid.domain(cell)).collect()
    }

    /// Takes out digits that it has no use for, though not always all. `false` if it cannot be met.
    pub fn narrow(&self, domains: &mut [Domain], workspace: &mut Workspace) -> bool {
        loop {
            workspace.work += 2 + domains.len();
            if !self.keep_peers_apart(domains) {
                return false;
            }
            workspace.before.clear();
            workspace.before.extend_from_slice(domains);
            match &self.form {
                Form::Pairs(arcs) => narrow_pairs(arcs, domains, workspace),
                Form::Sum(Total { sets: Some(sets), .. }) | Form::Sets(sets) => {
                    narrow_sets(sets, domains, workspace)
                }
                Form::Sum(total) => total.narrow(domains, &self.peers, &mut workspace.work),
                Form::Automaton(automaton, order) => workspace.walk(automaton, order, domains),
                Form::SameDigits(split) => narrow_halves(*split, domains),
            }
            if domains.contains(&0) {
                return false;
            }
            if workspace.before == domains {
                return true;
            }
        }
    }

    /// Naked singles among its own cells, and hidden ones too if they are a house.
    fn keep_peers_apart(&self, domains: &mut [Domain]) -> bool {
        let mut done: Positions = 0;
        loop {
            let before = done;
            for position in 0..domains.len() {
                let digit = domains[position];
                if digit.is_power_of_two() && done >> position & 1 == 0 {
                    done |= 1 << position;
                    positions(self.peers[position]).for_each(|peer| domains[peer] &= !digit);
                }
            }
            if done == before {
                break;
            }
        }
        if self.is_house() {
            let (once, twice) = once_and_twice(domains.iter().copied());
            if once != self.house_digits {
                return false;
            }
            domains.iter_mut().filter(|it| **it & !twice != 0).for_each(|it| *it &= !twice);
        }
        !domains.contains(&0)
    }
}

pub(super) fn positions(set: Positions) -> impl Iterator<Item = usize> + Clone {
    bits(set as u64).chain(bits((set >> 64) as u64).map(|bit| 64 + bit))
}

/// The digits that are in at least one domain, and those in at least two.
fn once_and_twice(domains: impl Iterator<Item = Domain>) -> (Domain, Domain) {
    domains.fold((0, 0), |(once, twice), digits| (once | digits, twice | once & digits))
}

fn narrow_pairs(arcs: &[Arc], domains: &mut [Domain], workspace: &mut Workspace) {
    workspace.work += arcs.len();
    for Arc { from, to, table } in arcs {
        domains[*to] &= bits(domains[*from]).fold(0, |support, bit| support | table[bit]);
    }
}

/// What is left of the domains if the cells make up just this set, after one round of singles.
pub(super) fn within_set(set: Domain, domains: &[Domain]) -> Option<impl Iterator<Item = Domain>> {
    let (once, twice) = once_and_twice(domains.iter().map(|digits| digits & set));
    if once != set {
        return None;
    }
    let (taken, clashes) =
        once_and_twice(domains.iter().map(|it| it & set).filter(|it| it.is_power_of_two()));
    let left = move |digits: &Domain| match (digits & set, digits & set & !twice) {
        (own, 0) if own.is_power_of_two() => own,
        (own, 0) => own & !taken,
        (_, lone) if lone.is_power_of_two() => lone,
        _ => 0,
    };
    (clashes == 0 && domains.iter().all(|digits| left(digits) != 0)).then(|| domains.iter().map(left))
}

fn narrow_sets(sets: &[Domain], domains: &mut [Domain], workspace: &mut Workspace) {
    let available = domains.iter().fold(0, |all, digits| all | digits);
    let placed = domains.iter().filter(|it| it.is_power_of_two()).fold(0, |all, digit| all | digit);
    let mut kept = [0; Shape::MAX_SIZE];
    workspace.work += sets.len() / 4;
    for &set in sets.iter().filter(|&set| set & !available == 0 && placed & !set == 0) {
        workspace.work += domains.len();
        kept.iter_mut()
            .zip(within_set(set, domains).into_iter().flatten())
            .for_each(|(it, left)| *it |= left);
    }
    domains.copy_from_slice(&kept[..domains.len()]);
}

/// Each half keeps only digits that the other may have, and finds room for those that the other holds.
fn narrow_halves(split: usize, domains: &mut [Domain]) {
    let follow = |own: &mut [Domain], other: &[Domain]| {
        let available = other.iter().fold(0, |all, digits| all | digits);
        own.iter_mut().for_each(|digits| *digits &= available);
        for &digit in other.iter().filter(|it| it.is_power_of_two()) {
            let needed = other.iter().filter(|&&it| it == digit).count();
            match own.iter().filter(|&it| it & digit != 0).count() {
                places if places < needed => own[0] = 0,
                places if places == needed => {
                    own.iter_mut().filter(|it| **it & digit != 0).for_each(|it| *it = digit)
                }
                _ => {}
            }
        }
    };
    let (first, second) = domains.split_at_mut(split);
    follow(first, second);
    follow(second, first);
}

impl Workspace {
    /// Keeps the digits on some path through an automaton: forwards along the open edges, then back.
    fn walk(&mut self, automaton: &Automaton, order: &[usize], domains: &mut [Domain]) {
        let Workspace { edges, states, is_marked, work, .. } = self;
        is_marked.clear();
        is_marked.resize(automaton.start as usize + 1, false);
        edges.clear();
        states.clear();
        states.push(automaton.start);
        let mut layer_start = 0;
        for (layer, &position) in order.iter().enumerate() {
            for at in std::mem::replace(&mut layer_start, states.len())..states.len() {
                let from = states[at];
                for edge in
                    automaton.exits.of(from as usize).iter().filter(|it| it.digits & domains[position] != 0)
                {
                    edges.push((layer, from, edge.to, edge.digits));
                    if !std::mem::replace(&mut is_marked[edge.to as usize], true) {
                        states.push(edge.to);
                    }
                }
            }
        }
        *work += 4 + is_marked.len() / 256 + states.len() + edges.len() / 2;
        // From here on a mark says that a state leads to the end.
        states.iter().for_each(|&state| is_marked[state as usize] = state == 0);
        for (layer, &position) in order.iter().enumerate().rev() {
            let mut kept = 0;
            while let Some((_, from, to, digits)) = edges.pop_if(|edge| edge.0 == layer) {
                if is_marked[to as usize] {
                    is_marked[from as usize] = true;
                    kept |= digits;
                }
            }
            domains[position] &= kept;
        }
    }
}

impl Grid {
    /// A cell's candidates, or its digit.
    pub(in crate::core::logic) fn domain(&self, cell: usize) -> Domain {
        self.candidates(cell).bits() | (1 << self.values()[cell]) >> 1
    }

    /// A cell's digit, or every digit if it is empty.
    pub(super) fn domain_at_sight(&self, cell: usize) -> Domain {
        if self.values()[cell] == 0 { self.digits().bits() } else { self.domain(cell) }
    }
}

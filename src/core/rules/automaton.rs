//! A constraint that reads a list of cells in order, as a graph with a layer for each cell.
//!
//! A state is all that must be remembered of the digits so far. Each cell's digits lead from the states
//! before it to those after it, and the digits are allowed if they lead from the start to the end. States
//! that cannot reach the end are dropped, and those with the same future are merged, which gives the
//! reduced decision diagram (MDD) of the constraint.

use std::hash::Hash;

// The generator compiles sandwiches anew for each draft, and would spend a quarter of its time in SipHash.
use foldhash::{HashMap, HashMapExt};

use crate::core::lists::Lists;

/// Digits that lead from a state before a cell to one after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::core) struct Edge {
    pub to: u32,
    pub digits: u32,
}

#[derive(Clone, Debug)]
pub(in crate::core) struct Automaton {
    pub cells: Vec<usize>,
    /// The edges that leave each state. States are numbered from the end, which is 0, to the start.
    pub exits: Lists<Edge>,
    /// It has no exits if no digits are allowed.
    pub start: u32,
}

impl Automaton {
    pub fn unroll<State: Copy + Eq + Hash>(
        cells: Vec<usize>,
        size: usize,
        start: State,
        step: impl Fn(State, usize, u32) -> Option<State>,
        may_end_in: impl Fn(State) -> bool,
    ) -> Automaton {
        // For each cell, where each state and digit lead, as a place among the next cell's states.
        let mut moves: Vec<Vec<Option<usize>>> = Vec::with_capacity(cells.len());
        let mut states = vec![start];
        for place in 0..cells.len() {
            let (mut next_states, mut known) = (Vec::new(), HashMap::new());
            let mut number = |state: State| {
                *known.entry(state).or_insert_with(|| {
                    next_states.push(state);
                    next_states.len() - 1
                })
            };
            let readings =
                states.iter().flat_map(|&state| (1..=size as u32).map(move |digit| (state, digit)));
            moves.push(readings.map(|(state, digit)| step(state, place, digit).map(&mut number)).collect());
            states = next_states;
        }
        let mut merged: Vec<Option<u32>> = states.into_iter().map(|it| may_end_in(it).then_some(0)).collect();
        let mut automaton = Automaton { cells, exits: Lists::new(0, 0), start: 0 };
        automaton.exits.close();
        for moves in moves.iter().rev() {
            merged = automaton.add_layer(moves.chunks(size).map(|moves| exits(moves, &merged)));
        }
        if merged != [Some(automaton.start)] {
            automaton.add_state(&[]);
        }
        automaton
    }

    /// Gives each state of the layer its number, or `None` if it leads nowhere.
    fn add_layer(&mut self, states: impl Iterator<Item = Vec<Edge>>) -> Vec<Option<u32>> {
        let mut known: HashMap<Vec<Edge>, u32> = HashMap::new();
        let mut number = |exits| *known.entry(exits).or_insert_with_key(|exits| self.add_state(exits));
        states.map(|exits| (!exits.is_empty()).then(|| number(exits))).collect()
    }

    /// The latest state is the start.
    fn add_state(&mut self, exits: &[Edge]) -> u32 {
        exits.iter().for_each(|&edge| self.exits.push(edge));
        self.exits.close();
        self.start += 1;
        self.start
    }

    /// Whether it allows the digits of cells that are all filled.
    pub fn accepts(&self, values: &[u8]) -> bool {
        let follow = |state: u32, &cell: &usize| {
            let mut exits = self.exits.of(state as usize).iter();
            exits.find(|edge| edge.digits >> (values[cell] - 1) & 1 == 1).map(|edge| edge.to)
        };
        self.cells.iter().try_fold(self.start, follow).is_some()
    }
}

/// One edge for each state that the digits lead to, in the order of those states.
fn exits(moves: &[Option<usize>], merged: &[Option<u32>]) -> Vec<Edge> {
    let mut exits: Vec<Edge> = Vec::new();
    for (bit, to) in moves.iter().enumerate().filter_map(|(bit, &next)| Some((bit, merged[next?]?))) {
        match exits.binary_search_by_key(&to, |edge| edge.to) {
            Ok(at) => exits[at].digits |= 1 << bit,
            Err(at) => exits.insert(at, Edge { to, digits: 1 << bit }),
        }
    }
    exits
}

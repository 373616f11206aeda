//! The nodes of a position, and the strong and weak links between them.

use std::collections::HashMap;

use crate::core::Digit;
use crate::core::cells::{CellSet, Places, bits};
use crate::core::logic::patterns::almost_locked;
use crate::core::logic::variant::RuleLinks;
use crate::core::logic::{Candidate, Flow, Grid, Search, Stop};

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Links within houses, which never change the digit.
    OneDigit,
    /// Strong links within cells, and weak links between them.
    TwoCandidateCells,
    /// As `TwoCandidateCells`, with the same two candidates in every cell.
    RemotePairs,
    /// Any link between two candidates.
    Mixed,
    /// As `Mixed`, with groups.
    Grouped,
    /// As `Grouped`, with strong links between the digits of almost locked sets of up to this many cells.
    WithSets(usize),
}

impl Kind {
    pub fn is_general(self) -> bool {
        matches!(self, Kind::Mixed | Kind::Grouped | Kind::WithSets(_))
    }
}

/// A candidate, or a digit's group of them where two houses cross or in an almost locked set. It is true if any cell takes the digit.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub digit: Digit,
    pub cells: Vec<usize>,
    /// The cells that lose the digit if the node is true.
    pub targets: CellSet,
}

impl Node {
    /// The cell, unless the node is a group.
    pub fn cell(&self) -> Option<usize> {
        (self.cells.len() == 1).then(|| self.cells[0])
    }

    /// The candidate, unless the node is a group.
    pub fn candidate(&self) -> Option<Candidate> {
        self.cell().map(|cell| Candidate { cell, digit: self.digit })
    }

    /// Whether two different nodes cannot both be true.
    pub fn excludes(&self, other: &Node) -> bool {
        if self.digit == other.digit {
            other.cells.iter().all(|&cell| self.targets.contains(cell))
        } else {
            self.cell().is_some() && self.cell() == other.cell()
        }
    }
}

/// Only nodes with a strong link are here, since every node of a chain has one.
pub(super) struct Graph<'a> {
    pub grid: &'a Grid,
    pub kind: Kind,
    /// The weak links that a variant's rules add.
    pub links: &'a RuleLinks,
    pub nodes: Vec<Node>,
    /// For each node: those that are true if it is false.
    pub strong: Vec<Vec<usize>>,
    /// For each node: those that are false if it is true.
    pub weak: Vec<Vec<usize>>,
    /// The almost locked set of each strong link that has one, by its two nodes in either order.
    pub sets: HashMap<[usize; 2], CellSet>,
    numbers: HashMap<(Digit, Vec<usize>), usize>,
    /// For each digit: the cells that have it as a candidate.
    holders: Vec<CellSet>,
}

impl<'a> Graph<'a> {
    pub fn new(
        grid: &'a Grid,
        kind: Kind,
        links: &'a RuleLinks,
        search: &mut Search,
    ) -> Result<Graph<'a>, Stop> {
        search.spend(grid.values().len() * grid.size() / 4)?;
        let (nodes, strong, weak, sets, numbers) = Default::default();
        let mut graph =
            Graph { grid, kind, links, nodes, strong, weak, sets, numbers, holders: grid.holders_by_digit() };
        if kind != Kind::OneDigit {
            graph.link_within_cells();
        }
        if kind == Kind::OneDigit || kind.is_general() {
            grid.houses().try_for_each(|house| graph.link_within_house(house, search))?;
        }
        if let Kind::WithSets(largest) = kind {
            graph.link_within_sets(largest, search)?;
        }
        graph.link_weakly(search)?;
        Ok(graph)
    }

    fn link_within_cells(&mut self) {
        for cell in self.grid.empty_cells() {
            let mut digits = self.grid.candidates(cell).iter();
            if let (Some(one), Some(other), None) = (digits.next(), digits.next(), digits.next()) {
                self.link_strongly([(one, vec![cell]), (other, vec![cell])]);
            }
        }
    }

    /// Links each two nodes that share out a digit's places in the house.
    fn link_within_house(&mut self, house: usize, search: &mut Search) -> Flow {
        let grid = self.grid;
        let mut spans: Vec<Places> = Vec::new();
        if self.kind != Kind::OneDigit && self.kind != Kind::Mixed {
            search.spend(grid.tables.crossings.len() / 8)?;
            spans.extend(grid.tables.crossings.iter().filter(|c| c.first == house).map(|c| c.in_first));
        }
        let is_node = |part: Places| {
            part != 0 && (part.is_power_of_two() || spans.iter().any(|span| part & !span == 0))
        };
        for digit in grid.digits() {
            search.spend(4 + 2 * spans.len())?;
            let places = grid.places(house, digit);
            let lowest = bits(places).take(1).map(|place| 1 << place);
            for part in lowest.chain(spans.iter().map(|span| span & places)) {
                // Places that one crossing holds are locked candidates, which need no groups.
                let is_needed = places.count_ones() == 2 || !is_node(places);
                if is_node(part) && is_node(places & !part) && is_needed {
                    search.spend(40)?;
                    let side = |part| (digit, grid.cells_at(house, part).collect());
                    self.link_strongly([side(part), side(places & !part)]);
                }
            }
        }
        Ok(())
    }

    /// A set can lack only one digit, so any two of its digits have a strong link.
    fn link_within_sets(&mut self, largest: usize, search: &mut Search) -> Flow {
        let grid = self.grid;
        for set in almost_locked::sets(grid, largest, search)?.iter().filter(|set| set.size > 1) {
            search.spend(20 * set.with_targets.len() * set.with_targets.len())?;
            let side = |digit: Digit| (digit, (set.cells & self.holders[digit.index()]).iter().collect());
            let sides: Vec<(Digit, Vec<usize>)> = set.with_targets.iter().map(side).collect();
            let nodes: Vec<usize> = sides.into_iter().map(|side| self.number(side)).collect();
            for (at, &one) in nodes.iter().enumerate() {
                for &other in &nodes[..at] {
                    if self.join(one, other) {
                        self.sets.extend([([one, other], set.cells), ([other, one], set.cells)]);
                    }
                }
            }
        }
        Ok(())
    }

    fn link_strongly(&mut self, ends: [(Digit, Vec<usize>); 2]) {
        let [one, other] = ends.map(|end| self.number(end));
        self.join(one, other);
    }

    /// False if the nodes had a strong link already.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let is_new = !self.strong[one].contains(&other);
        if is_new {
            self.strong[one].push(other);
            self.strong[other].push(one);
        }
        is_new
    }

    /// The index of a node, which is added if it is new.
    fn number(&mut self, node: (Digit, Vec<usize>)) -> usize {
        *self.numbers.entry(node).or_insert_with_key(|(digit, cells)| {
            let targets = self.grid.seeing_all(cells.iter().copied()) & self.holders[digit.index()];
            self.nodes.push(Node { digit: *digit, cells: cells.clone(), targets });
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    fn link_weakly(&mut self, search: &mut Search) -> Flow {
        let grid = self.grid;
        let mut by_digit = vec![Vec::new(); grid.size()];
        let mut by_cell = vec![Vec::new(); grid.values().len()];
        for (number, node) in self.nodes.iter().enumerate() {
            by_digit[node.digit.index()].push(number);
            if let Some(cell) = node.cell().filter(|_| self.kind.is_general()) {
                by_cell[cell].push(number);
            }
        }
        for (number, node) in self.nodes.iter().enumerate() {
            let (same_digit, same_cell) = (&by_digit[node.digit.index()], &by_cell[node.cells[0]]);
            search.spend(8 + same_digit.len() / 2)?;
            let is_linked = |&other: &usize| {
                let pair = |node: &Node| grid.candidates(node.cells[0]);
                other != number
                    && node.excludes(&self.nodes[other])
                    && (self.kind != Kind::RemotePairs || pair(node) == pair(&self.nodes[other]))
            };
            let mut weak: Vec<usize> =
                same_digit.iter().chain(same_cell).copied().filter(is_linked).collect();
            for link in node.candidate().map_or(&[][..], |own| self.links.from(own)) {
                search.spend(2)?;
                weak.extend(
                    by_cell[link.other.cell].iter().find(|&&it| self.nodes[it].digit == link.other.digit),
                );
            }
            self.weak.push(weak);
        }
        Ok(())
    }
}

impl Grid {
    /// For each digit: the cells that have it as a candidate.
    pub(in crate::core::logic) fn holders_by_digit(&self) -> Vec<CellSet> {
        let mut holders = vec![CellSet::EMPTY; self.size()];
        for cell in self.empty_cells() {
            self.candidates(cell).iter().for_each(|digit| holders[digit.index()].insert(cell));
        }
        holders
    }
}

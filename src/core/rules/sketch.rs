//! A finished grid while rules are drawn on it. It keeps lines and marks out of each other's way.

use std::ops::RangeInclusive;

use crate::core::cells::CellSet;
use crate::core::random::Random;
use crate::core::{Board, Coord, Level, Shape};

/// Rows down and columns to the right.
type Move = (isize, isize);

const ACROSS_EDGES: [Move; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const ACROSS_CORNERS: [Move; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The cells from which a line is sought, before the best is drawn. More would make every line as long
/// and as straight as the grid allows.
const STARTS_COMPARED: usize = 12;

pub(in crate::core) struct Sketch<'a> {
    pub(super) shape: Shape,
    /// The level that the puzzle is meant to have.
    pub(super) level: Level,
    pub(super) random: &'a mut Random,
    solution: &'a Board,
    /// How many variants draw on the grid.
    sharers: usize,
    /// The cells that have a line or a mark.
    drawn_on: CellSet,
    /// The pairs of cells that a line or a mark joins, the lower first.
    joined: Vec<[Coord; 2]>,
    /// The cells that a variant of every cell has yet to cover.
    pub(super) uncovered: Vec<Coord>,
}

impl<'a> Sketch<'a> {
    pub fn new(solution: &'a Board, level: Level, sharers: usize, random: &'a mut Random) -> Sketch<'a> {
        let shape = solution.shape();
        let (drawn_on, joined, uncovered) = (CellSet::EMPTY, Vec::new(), shape.coords().collect());
        Sketch { shape, level, random, solution, sharers, drawn_on, joined, uncovered }
    }

    /// For proposing again where some rules have been taken away.
    pub fn with_uncovered(self, uncovered: Vec<Coord>) -> Sketch<'a> {
        Sketch { uncovered, ..self }
    }

    pub(super) fn digit(&self, cell: Coord) -> u32 {
        self.solution.values()[self.shape.index_of(cell)].into()
    }

    pub(super) fn total(&self, cells: &[Coord]) -> u32 {
        cells.iter().map(|&cell| self.digit(cell)).sum()
    }

    /// So many hundredths of the number of cells, or fewer where other variants need room too.
    pub(super) fn share(&self, hundredths: usize) -> usize {
        (self.shape.cell_count() * hundredths * 2).div_ceil(100 * (self.sharers.max(1) + 1))
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(&self, cell: Coord) -> impl Iterator<Item = Coord> + use<> {
        let shape = self.shape;
        ACROSS_EDGES.into_iter().filter_map(move |(down, right)| shape.step(cell, down, right))
    }

    /// Up to `count` cells that have nothing in them yet.
    pub(super) fn take_cells(&mut self, count: usize) -> Vec<Coord> {
        let mut cells = self.free_cells();
        cells.truncate(count);
        cells.iter().for_each(|&cell| self.drawn_on.insert(self.shape.index_of(cell)));
        cells
    }

    /// Up to `count` pairs of neighbours whose digits fit, and that have nothing between them yet.
    pub(super) fn take_edges(&mut self, count: usize, fits: impl Fn(u32, u32) -> bool) -> Vec<[Coord; 2]> {
        let pairs =
            self.shape.coords().flat_map(|cell| self.neighbours(cell).map(move |other| [cell, other]));
        let is_open = |pair: &[Coord; 2]| pair[0] < pair[1] && !self.joined.contains(pair);
        let mut pairs: Vec<[Coord; 2]> =
            pairs.filter(is_open).filter(|pair| fits(self.digit(pair[0]), self.digit(pair[1]))).collect();
        self.random.shuffle(&mut pairs);
        pairs.truncate(count);
        self.joined.extend(&pairs);
        pairs
    }

    /// Lines with about `cell_count` cells in all, which neither cross nor share a cell with any other.
    /// Every start of a line has digits that `may_grow` accepts, and the whole has some that `may_end` does.
    pub(super) fn take_lines(
        &mut self,
        cell_count: usize,
        lengths: RangeInclusive<usize>,
        may_grow: impl Fn(&[u32]) -> bool,
        may_end: impl Fn(&[u32]) -> bool,
    ) -> Vec<Vec<Coord>> {
        let mut lines: Vec<Vec<Coord>> = Vec::new();
        while lines.iter().map(Vec::len).sum::<usize>() < cell_count {
            let starts = self.free_cells();
            let best_from = |&start: &Coord| {
                let mut found = Vec::new();
                self.extend_line(&mut vec![start], *lengths.end(), &may_grow, &mut found);
                found.retain(|line| lengths.contains(&line.len()) && may_end(&self.digits(line)));
                found.into_iter().max_by_key(|line| grace(line))
            };
            let best = starts.iter().filter_map(best_from).take(STARTS_COMPARED).max_by_key(|it| grace(it));
            let Some(line) = best else { break };
            line.iter().for_each(|&cell| self.drawn_on.insert(self.shape.index_of(cell)));
            self.joined.extend(line.windows(2).map(|step| in_order(step[0], step[1])));
            lines.push(line);
        }
        lines
    }

    /// Adds a line, and every way in which it can go on, to `found`.
    fn extend_line(
        &self,
        line: &mut Vec<Coord>,
        longest: usize,
        may_grow: &impl Fn(&[u32]) -> bool,
        found: &mut Vec<Vec<Coord>>,
    ) {
        found.push(line.clone());
        let Some(&end) = line.last().filter(|_| line.len() < longest) else { return };
        for (down, right) in ACROSS_EDGES.into_iter().chain(ACROSS_CORNERS) {
            let Some(next) = self.shape.step(end, down, right) else { continue };
            if self.is_free(next) && !self.crosses_a_line(end, next) && bends_gently(line, next) {
                line.push(next);
                if may_grow(&self.digits(line)) {
                    self.extend_line(line, longest, may_grow, found);
                }
                line.pop();
            }
        }
    }

    fn crosses_a_line(&self, from: Coord, to: Coord) -> bool {
        self.joined.contains(&in_order(Coord::at(from.row(), to.col()), Coord::at(to.row(), from.col())))
    }

    fn digits(&self, cells: &[Coord]) -> Vec<u32> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    fn is_free(&self, cell: Coord) -> bool {
        !self.drawn_on.contains(self.shape.index_of(cell))
    }

    /// In a random order.
    fn free_cells(&mut self) -> Vec<Coord> {
        let mut cells: Vec<Coord> = self.shape.coords().filter(|&cell| self.is_free(cell)).collect();
        self.random.shuffle(&mut cells);
        cells
    }
}

fn in_order(one: Coord, other: Coord) -> [Coord; 2] {
    [one.min(other), one.max(other)]
}

fn move_between(from: Coord, to: Coord) -> Move {
    (to.row() as isize - from.row() as isize, to.col() as isize - from.col() as isize)
}

/// Whether a line can go on to a cell with no turn sharper than a right angle, and without curling up
/// against itself.
fn bends_gently(line: &[Coord], next: Coord) -> bool {
    let is_apart = |(cells_back, &cell): (usize, &Coord)| {
        let (down, right) = move_between(cell, next);
        match cells_back {
            0 => true,
            1 => down.abs() + right.abs() > 1,
            _ => down.abs().max(right.abs()) > 1,
        }
    };
    line.iter().rev().enumerate().all(is_apart)
}

/// How good a line looks: long, with few bends and few slanting steps.
fn grace(line: &[Coord]) -> isize {
    let moves: Vec<Move> = line.windows(2).map(|step| move_between(step[0], step[1])).collect();
    let bends = moves.windows(2).filter(|turn| turn[0] != turn[1]).count();
    let slants = moves.iter().filter(|&step| ACROSS_CORNERS.contains(step)).count();
    (4 * moves.len()) as isize - (2 * bends + slants) as isize
}

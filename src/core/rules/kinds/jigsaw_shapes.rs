//! Cutting a finished grid into jigsaw regions.
//!
//! Regions that are drawn at random often have no solution, and next to never under other rules. So the
//! grid is filled under plain regions, which then pass cells that hold one digit round among themselves.
//! Each region still has every digit once, and the grid is a solution all along.

use super::prelude::*;
use crate::core::Shape;

/// Trades that are tried for each cell of the board. Most would cut a region in two.
const TRIES_A_CELL: usize = 100;
/// The most regions that take part in one trade.
const MOST_TRADERS: usize = 5;
/// How long the borders may grow, in hundredths of the plain regions'. Longer ones leave only thin snakes.
const LONGEST_BORDERS: usize = 158;

pub(super) fn groundwork(shape: Shape) -> Proposal {
    jigsaw(&plain_regions(shape))
}

pub(super) fn propose(sketch: &mut Sketch) -> Proposal {
    let (shape, plain) = (sketch.shape, plain_regions(sketch.shape));
    let mut regions = Regions { shape, labels: plain.clone(), cells: vec![Vec::new(); shape.size()] };
    shape.coords().zip(&plain).for_each(|(cell, &region)| regions.cells[region].push(cell));
    regions.cells.iter_mut().for_each(|cells| cells.sort_by_key(|&cell| sketch.digit(cell)));
    let longest_borders = regions.border_length() * LONGEST_BORDERS / 100;
    let mut best = (0, plain.clone());
    for _ in 0..TRIES_A_CELL * shape.cell_count() {
        if regions.try_trade(sketch, longest_borders) {
            let variety = regions.variety(&plain);
            if variety > best.0 {
                best = (variety, regions.labels.clone());
            }
        }
    }
    jigsaw(&best.1)
}

fn jigsaw(labels: &[usize]) -> Proposal {
    Ok(vec![Rule::of_regions(&labels.iter().map(Some).collect::<Vec<_>>())?])
}

/// Each cell's region: the usual boxes, or for a size that has none, bands of rows cut into equal parts.
fn plain_regions(shape: Shape) -> Vec<usize> {
    let size = shape.size();
    let usual_boxes = Shape::standard(size).ok().and_then(Shape::box_size);
    let usual_height = usual_boxes.map_or(size.isqrt(), |(rows, _)| rows);
    let last_top = (size / usual_height - 1) * usual_height;
    let region = |cell: Coord| {
        let top = (cell.row() - cell.row() % usual_height).min(last_top);
        let height = if top == last_top { size - top } else { usual_height };
        top + (cell.col() * height + cell.row() - top) / size
    };
    shape.coords().map(region).collect()
}

struct Regions {
    shape: Shape,
    /// By cell.
    labels: Vec<usize>,
    /// For each region, the cell of each digit.
    cells: Vec<Vec<Coord>>,
}

impl Regions {
    fn label(&self, cell: Coord) -> usize {
        self.labels[self.shape.index_of(cell)]
    }

    /// Some regions each give their cell of one digit to the next, in a ring. False if nothing changed.
    fn try_trade(&mut self, sketch: &mut Sketch, longest_borders: usize) -> bool {
        let digit = sketch.random.below(self.shape.size());
        let Some(ring) = self.find_ring(sketch, digit) else { return false };
        let mut cells: Vec<Coord> = ring.iter().map(|&region| self.cells[region][digit]).collect();
        cells.rotate_right(1);
        self.hand_out(&ring, digit, &cells);
        let is_kept = ring.iter().all(|&region| self.is_connected(sketch, region))
            && self.border_length() <= longest_borders;
        if !is_kept {
            cells.rotate_left(1);
            self.hand_out(&ring, digit, &cells);
        }
        is_kept
    }

    /// Regions whose cells of a digit each touch the next region, and the last's the first.
    fn find_ring(&self, sketch: &mut Sketch, digit: usize) -> Option<Vec<usize>> {
        let mut ring = vec![sketch.random.below(self.shape.size())];
        while ring.len() <= MOST_TRADERS {
            let giver = ring[ring.len() - 1];
            let touched = sketch.neighbours(self.cells[giver][digit]).map(|cell| self.label(cell));
            let taker = sketch.random.pick(&touched.filter(|&it| it != giver).collect::<Vec<usize>>())?;
            match ring.iter().position(|&region| region == taker) {
                Some(start) => return Some(ring.split_off(start)),
                None => ring.push(taker),
            }
        }
        None
    }

    fn hand_out(&mut self, regions: &[usize], digit: usize, cells: &[Coord]) {
        for (&region, &cell) in regions.iter().zip(cells) {
            self.cells[region][digit] = cell;
            self.labels[self.shape.index_of(cell)] = region;
        }
    }

    fn is_connected(&self, sketch: &Sketch, region: usize) -> bool {
        let (mut reached, mut next) = (vec![self.cells[region][0]], 0);
        while let Some(&cell) = reached.get(next) {
            for other in sketch.neighbours(cell).filter(|&other| self.label(other) == region) {
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == self.shape.size()
    }

    /// How many edges lie between two regions.
    fn border_length(&self) -> usize {
        let size = self.shape.size();
        let upright = self.labels.chunks(size).flat_map(|row| row.windows(2)).filter(|two| two[0] != two[1]);
        let level = self.labels.iter().zip(&self.labels[size..]).filter(|(above, below)| above != below);
        upright.count() + level.count()
    }

    /// Above all how many regions are no rectangle, and then how many cells have changed hands.
    fn variety(&self, plain: &[usize]) -> usize {
        let span = |cells: &[Coord], line: fn(Coord) -> usize| {
            let lines = cells.iter().map(|&cell| line(cell));
            lines.clone().max().unwrap_or(0) + 1 - lines.min().unwrap_or(0)
        };
        let is_uneven = |cells: &&Vec<Coord>| span(cells, Coord::row) * span(cells, Coord::col) > cells.len();
        let moved = self.labels.iter().zip(plain).filter(|(now, before)| now != before).count();
        self.cells.iter().filter(is_uneven).count() * self.shape.cell_count() + moved
    }
}

//! Cutting a finished grid into killer cages.

use super::cage::KIND;
use super::prelude::*;
use crate::core::Level;

/// How many shapes are grown for each cage, in search of one that strands no cell.
const SHAPES_GROWN: usize = 8;
/// How often the cutting starts afresh, in search of one with no cage of one cell.
const MOST_CUTTINGS: usize = 10;

/// The sizes that a cage's is drawn from, and how many shapes vie to have the most telling total.
fn style(level: Level) -> (&'static [usize], usize) {
    match level {
        Level::Easy => (&[2, 2, 2, 2, 3, 3, 3, 4], 3),
        Level::Medium => (&[2, 2, 2, 2, 3, 3, 3, 4], 5),
        Level::Hard => (&[2, 2, 2, 3, 3, 3, 4, 4, 5], 2),
        _ => (&[2, 2, 3, 3, 3, 3, 4, 4, 4, 5], 1),
    }
}

pub(super) fn propose(sketch: &mut Sketch) -> Proposal {
    let mut cages = cut(sketch);
    for _ in 1..MOST_CUTTINGS {
        if cages.iter().all(|cage| cage.len() > 1) {
            break;
        }
        cages = cut(sketch);
    }
    cages.iter().map(|cage| Rule::new(KIND.name, Some(sketch.total(cage)), cage)).collect()
}

fn cut(sketch: &mut Sketch) -> Vec<Vec<Coord>> {
    let (sizes, rivals) = style(sketch.level);
    let (mut left, mut cages) = (sketch.uncovered.clone(), Vec::new());
    sketch.random.shuffle(&mut left);
    // The cell with the least room goes first, since it would be the first to be stranded.
    while let Some(start) = left.iter().copied().min_by_key(|&cell| among(sketch, cell, &left).count()) {
        let wanted = sketch.random.pick(sizes).unwrap_or(2).min(sketch.shape.size() - 1);
        // Some shapes have a cell more, which lets them take in one that would be stranded.
        let size_of = |number: usize| wanted + usize::from(number + 2 >= SHAPES_GROWN);
        let shapes: Vec<Vec<Coord>> =
            (0..SHAPES_GROWN).map(|number| grow(sketch, start, size_of(number), &left)).collect();
        let faults = |(number, cage): &(usize, Vec<Coord>)| {
            (stranded(sketch, cage, &left), if *number < rivals { slack(sketch, cage) } else { u32::MAX })
        };
        let Some((_, cage)) = shapes.into_iter().enumerate().min_by_key(faults) else { break };
        left.retain(|cell| !cage.contains(cell));
        cages.push(cage);
    }
    cages
}

/// A cell's neighbours among some cells.
fn among<'a>(sketch: &Sketch, cell: Coord, cells: &'a [Coord]) -> impl Iterator<Item = Coord> + use<'a> {
    sketch.neighbours(cell).filter(|other| cells.contains(other))
}

/// Up to `size` connected cells whose digits differ.
fn grow(sketch: &mut Sketch, start: Coord, size: usize, left: &[Coord]) -> Vec<Coord> {
    let mut cage = vec![start];
    while cage.len() < size {
        let is_new = |&next: &Coord| cage.iter().all(|&cell| sketch.digit(cell) != sketch.digit(next));
        let around: Vec<Coord> =
            cage.iter().flat_map(|&cell| among(sketch, cell, left)).filter(is_new).collect();
        let Some(next) = sketch.random.pick(&around) else { break };
        cage.push(next);
    }
    cage
}

/// How many cells a cage would leave with no neighbour to share a cage with.
fn stranded(sketch: &Sketch, cage: &[Coord], left: &[Coord]) -> usize {
    let around = cage.iter().flat_map(|&cell| among(sketch, cell, left)).filter(|cell| !cage.contains(cell));
    around.filter(|&cell| among(sketch, cell, left).all(|other| cage.contains(&other))).count()
}

/// How far a cage's total is from the lowest or the highest. The nearer, the fewer combinations it has.
fn slack(sketch: &Sketch, cage: &[Coord]) -> u32 {
    let (count, total) = (cage.len() as u32, sketch.total(cage));
    let lowest = count * (count + 1) / 2;
    let highest = count * (sketch.shape.size() as u32 + 1) - lowest;
    (total - lowest).min(highest - total)
}

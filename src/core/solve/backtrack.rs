//! Depth-first search over any set of houses, with singles between guesses.

use std::ops::ControlFlow;

use super::Visit;
use crate::core::layout::Layout;
use crate::core::{Cancel, Cancelled, DigitSet};

/// A cell, and the bit of one digit.
type Placement = (usize, u32);

struct Contradiction;

#[derive(Clone)]
struct Grid {
    /// Each cell's candidates, as bits.
    candidates: Vec<u32>,
    /// Each placed digit, and 0 elsewhere.
    values: Vec<u8>,
}

/// Visits every way to fill each cell with one of its allowed digits.
pub(super) fn search(
    layout: &Layout,
    allowed: &[DigitSet],
    cancel: &Cancel,
    visit: Visit,
) -> Result<(), Cancelled> {
    let start =
        Grid { candidates: allowed.iter().map(|set| set.bits()).collect(), values: vec![0; allowed.len()] };
    let singles =
        start.candidates.iter().copied().enumerate().filter(|(_, bits)| bits.count_ones() <= 1).collect();
    let mut open: Vec<(Grid, Vec<Placement>)> = vec![(start, singles)];
    while let Some((mut grid, pending)) = open.pop() {
        cancel.check()?;
        if grid.propagate(layout, pending).is_err() {
            continue;
        }
        let Some(guesses) = grid.fewest_guesses(layout) else {
            match visit(&grid.values) {
                ControlFlow::Continue(()) => continue,
                ControlFlow::Break(()) => break,
            }
        };
        open.extend(guesses.into_iter().rev().map(|guess| (grid.clone(), vec![guess])));
    }
    Ok(())
}

impl Grid {
    fn propagate(&mut self, layout: &Layout, mut pending: Vec<Placement>) -> Result<(), Contradiction> {
        loop {
            while let Some(placement) = pending.pop() {
                self.place(layout, placement, &mut pending)?;
            }
            self.find_hidden_singles(layout, &mut pending)?;
            if pending.is_empty() {
                return Ok(());
            }
        }
    }

    fn place(
        &mut self,
        layout: &Layout,
        (cell, bit): Placement,
        pending: &mut Vec<Placement>,
    ) -> Result<(), Contradiction> {
        if self.candidates[cell] & bit == 0 {
            return Err(Contradiction);
        }
        self.candidates[cell] = bit;
        self.values[cell] = bit.trailing_zeros() as u8 + 1;
        for peer in layout.peers(cell).iter().map(|&peer| usize::from(peer)) {
            if self.candidates[peer] & bit != 0 {
                self.candidates[peer] ^= bit;
                if self.candidates[peer].count_ones() <= 1 {
                    pending.push((peer, self.candidates[peer]));
                }
            }
        }
        Ok(())
    }

    fn find_hidden_singles(
        &self,
        layout: &Layout,
        pending: &mut Vec<Placement>,
    ) -> Result<(), Contradiction> {
        for house in 0..layout.houses.len() {
            let [once, twice, _] = self.tally(layout, house);
            if once != layout.shape.digits().bits() {
                return Err(Contradiction);
            }
            for cell in layout.cells(house).iter().map(|&cell| usize::from(cell)) {
                let alone = self.candidates[cell] & !twice;
                if alone != 0 && self.values[cell] == 0 {
                    pending.push((cell, alone & alone.wrapping_neg()));
                }
            }
        }
        Ok(())
    }

    /// The digits with at least one, two and three places in a house.
    fn tally(&self, layout: &Layout, house: usize) -> [u32; 3] {
        layout.cells(house).iter().fold([0; 3], |[once, twice, thrice], &cell| {
            let bits = self.candidates[usize::from(cell)];
            [once | bits, twice | once & bits, thrice | twice & bits]
        })
    }

    /// Placements of which exactly one is true, or `None` when the grid is full.
    fn fewest_guesses(&self, layout: &Layout) -> Option<Vec<Placement>> {
        let empty = (0..self.values.len()).filter(|&cell| self.values[cell] == 0);
        let cell = empty.min_by_key(|&cell| self.candidates[cell].count_ones())?;
        if self.candidates[cell].count_ones() > 2 {
            for house in 0..layout.houses.len() {
                let [_, twice, thrice] = self.tally(layout, house);
                let pairs = twice & !thrice;
                if pairs != 0 {
                    let bit = pairs & pairs.wrapping_neg();
                    let cells = layout.cells(house).iter().map(|&cell| usize::from(cell));
                    return Some(
                        cells
                            .filter(|&cell| self.candidates[cell] & bit != 0)
                            .map(|cell| (cell, bit))
                            .collect(),
                    );
                }
            }
        }
        Some(
            DigitSet::from_bits(self.candidates[cell])
                .iter()
                .map(|digit| (cell, 1 << digit.index()))
                .collect(),
        )
    }
}

//! The puzzles that differ from one by a few clues.
//!
//! Take away a clue, and list the solutions of what is left. A digit that just one of them has in some cell is
//! a clue that makes the puzzle proper again. So one listing does the work of hundreds of proofs. For a
//! symmetry, the clues of an orbit go and come together.

use super::{Climb, Clues};
use crate::core::{Board, Cancelled};

/// With more solutions than this, few clues would single one out.
const MOST_SOLUTIONS: usize = 500;
/// The neighbours that come of one listing are much alike, so only this many are kept.
const KEPT_OF_A_LISTING: usize = 3;
/// A first new clue may leave this many solutions for a second to choose from.
const FEW_SOLUTIONS: usize = 6;
const WORK_A_LISTING: usize = 2_000;
const WORK_A_SOLUTION: usize = 50;

impl Climb<'_> {
    /// Each has one solution. Those with the fewest changes still to make come first.
    pub(super) fn neighbours(
        &mut self,
        clues: &Clues,
        orbits: &[Vec<usize>],
    ) -> Result<Vec<Clues>, Cancelled> {
        let given = orbits.iter().filter(|orbit| clues[orbit[0]] != 0);
        let thinned: Vec<Clues> = given.map(|orbit| with(clues, orbit, &[0; 81])).chain([*clues]).collect();
        let boards: Vec<Board> =
            thinned.iter().map(|clues| self.generator.empty.with_values(clues)).collect();
        let listings =
            self.generator.solver().list_all(&boards.iter().collect::<Vec<_>>(), MOST_SOLUTIONS)?;
        let mut neighbours = Vec::new();
        for (thinned, listing) in thinned.iter().zip(listings) {
            self.judge.spend(WORK_A_LISTING + WORK_A_SOLUTION * listing.len())?;
            // Only whole listings are used, so the order in which the solver finds them cannot change a seed's puzzle.
            if listing.len() < MOST_SOLUTIONS {
                let solutions: Vec<&[u8]> = listing.iter().map(Board::values).collect();
                let mut found = match solutions.len() {
                    1 if thinned != clues => vec![*thinned],
                    _ => self.completions(thinned, orbits, &solutions),
                };
                self.sort_by_promise(&mut found);
                neighbours.extend(found.into_iter().take(KEPT_OF_A_LISTING));
            }
        }
        self.sort_by_promise(&mut neighbours);
        Ok(neighbours)
    }

    /// Every way to leave one of the solutions by adding an orbit, and some ways to do it by adding two.
    fn completions(&mut self, clues: &Clues, orbits: &[Vec<usize>], solutions: &[&[u8]]) -> Vec<Clues> {
        let (mut proper, nearly) = additions(clues, orbits, solutions);
        if let Some(nearly) = self.random.pick(&nearly) {
            let fits = |solution: &&[u8]| {
                nearly.iter().zip(*solution).all(|(clue, digit)| [0, *digit].contains(clue))
            };
            let left: Vec<&[u8]> = solutions.iter().copied().filter(fits).collect();
            let mut longer = additions(&nearly, orbits, &left).0;
            self.sort_by_promise(&mut longer);
            proper.extend(longer.first());
        }
        proper
    }

    fn sort_by_promise(&mut self, puzzles: &mut [Clues]) {
        self.random.shuffle(puzzles);
        puzzles.sort_by_cached_key(|clues| self.changes_left(clues));
    }
}

/// The ways to add an orbit that leave one of the solutions, and those that leave a few.
fn additions(clues: &Clues, orbits: &[Vec<usize>], solutions: &[&[u8]]) -> (Vec<Clues>, Vec<Clues>) {
    let (mut proper, mut nearly) = (Vec::new(), Vec::new());
    for orbit in orbits.iter().filter(|orbit| clues[orbit[0]] == 0) {
        let digits =
            |solution: &[u8]| orbit.iter().fold(0, |key, &cell| 9 * key + usize::from(solution[cell]) - 1);
        let mut counts = vec![0_u16; 9_usize.pow(orbit.len() as u32)];
        solutions.iter().for_each(|solution| counts[digits(solution)] += 1);
        for (key, &count) in counts.iter().enumerate() {
            if (1..=FEW_SOLUTIONS).contains(&count.into()) {
                let mut more = *clues;
                orbit.iter().rev().fold(key, |key, &cell| {
                    more[cell] = (key % 9) as u8 + 1;
                    key / 9
                });
                if count == 1 { proper.push(more) } else { nearly.push(more) }
            }
        }
    }
    (proper, nearly)
}

fn with(clues: &Clues, orbit: &[usize], values: &[u8]) -> Clues {
    let mut changed = *clues;
    orbit.iter().for_each(|&cell| changed[cell] = values[cell]);
    changed
}

//! The death blossom: a stem cell, each of whose candidates locks an almost locked set, called a petal.
//!
//! The stem takes one of its digits, and so takes it from that digit's petal, which then holds all its
//! others. If every petal has Z, one of them holds it.

use super::{AlmostLockedSet, LARGEST, SPARE_DIGIT, letter, sets};
use crate::core::cells::CellSet;
use crate::core::logic::{Candidate, Effect, FirstLink, Flow, Grid, Premise, Search, Term, Why};
use crate::core::{Digit, DigitSet};

/// The most candidates of a stem.
const MOST_PETALS: usize = 4;

struct Blossom<'a> {
    grid: &'a Grid,
    stem: usize,
    /// The digit that every petal has.
    shared: Digit,
    /// For each candidate of the stem: the sets that could be its petal, smallest first.
    choices: Vec<Vec<&'a AlmostLockedSet>>,
}

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    let sets = sets(grid, LARGEST, search)?;
    let stems = (2..=MOST_PETALS)
        .flat_map(|count| grid.empty_cells().filter(move |&cell| grid.candidates(cell).len() == count));
    for stem in stems {
        search.spend(sets.len())?;
        let own = grid.candidates(stem);
        let locked_by = |digit: Digit| -> Vec<&AlmostLockedSet> {
            let is_locked =
                |set: &&AlmostLockedSet| set.digits.contains(digit) && set.part(digit).targets.contains(stem);
            sets.iter().filter(is_locked).collect()
        };
        let locked: Vec<Vec<&AlmostLockedSet>> = own.iter().map(locked_by).collect();
        for shared in grid.digits() - own {
            let having = |sets: &Vec<_>| {
                sets.iter()
                    .copied()
                    .filter(|set: &&AlmostLockedSet| set.with_targets.contains(shared))
                    .collect()
            };
            let blossom = Blossom { grid, stem, shared, choices: locked.iter().map(having).collect() };
            blossom.grow(&mut Vec::new(), CellSet::ALL, search)?;
        }
    }
    Ok(())
}

impl<'a> Blossom<'a> {
    /// `targets` are the cells that see the shared digit in every petal so far.
    fn grow(&self, petals: &mut Vec<&'a AlmostLockedSet>, targets: CellSet, search: &mut Search) -> Flow {
        let Some(choices) = self.choices.get(petals.len()) else { return self.offer(petals, search) };
        search.spend(1 + 2 * choices.len())?;
        let mut tried: Vec<(CellSet, DigitSet)> = Vec::new();
        for &petal in choices {
            let left = targets & petal.part(self.shared).targets;
            // A larger petal with the same digits and targets adds nothing.
            if !left.is_empty() && !tried.contains(&(left, petal.digits)) {
                tried.push((left, petal.digits));
                petals.push(petal);
                self.grow(petals, left, search)?;
                petals.pop();
            }
        }
        Ok(())
    }

    fn offer(&self, petals: &[&AlmostLockedSet], search: &mut Search) -> Flow {
        let grid = self.grid;
        search.spend(30)?;
        let common = petals
            .iter()
            .fold(grid.digits() - grid.candidates(self.stem), |all, petal| all & petal.with_targets);
        let lost = |digit: Digit| {
            let targets = petals.iter().fold(CellSet::ALL, |all, petal| all & petal.part(digit).targets);
            targets.iter().map(move |cell| Candidate { cell, digit })
        };
        let words = 55 + petals.iter().map(|petal| 16 + 2 * petal.size).sum::<usize>();
        let effect = Effect::remove(common.iter().flat_map(lost).collect()).told_in(words);
        search.offer_with_targets(grid, effect, |remove| self.explain(petals, remove))
    }

    fn explain(&self, petals: &[&AlmostLockedSet], remove: &[Candidate]) -> Why {
        let Blossom { grid, stem, .. } = *self;
        let (own, removed) =
            (grid.candidates(stem), remove.iter().map(|mark| mark.digit).collect::<DigitSet>());
        let (mut named, mut cases, mut strands) = (String::new(), String::new(), Vec::new());
        for (at, (petal, digit)) in petals.iter().zip(own).enumerate() {
            named += &format!("Set {} is {}. ", letter(at), petal.name(grid));
            cases += &format!(" If it is {0}, it sees every {0} of {1}.", grid.symbol(digit), letter(at));
            let terms = [
                Term::new(digit, [stem]),
                Term::new(digit, petal.cells.iter()),
                Term::new(removed, petal.cells.iter()),
            ];
            strands.push(grid.eureka(&terms, FirstLink::Weak));
        }
        Why {
            look: format!("{} and the almost locked sets that it sees", grid.coord(stem)),
            pattern: grid.marks([stem], own),
            accent: petals.iter().flat_map(|petal| petal.marks(grid)).collect(),
            part_names: Some(["the cell", "the sets"]),
            text: format!(
                "{named}{SPARE_DIGIT} {} is {}.{cases} So one set loses a digit, and holds {}. {}",
                grid.coord(stem),
                grid.name_digits(own, "or"),
                grid.name_digits(removed, "and"),
                grid.targets_see(remove, |z| format!("every {z} of the sets")),
            ),
            eureka: strands.join(" || "),
            premises: petals.iter().flat_map(|petal| petal.premises()).chain([Premise::Cell(stem)]).collect(),
            ..Why::default()
        }
    }
}

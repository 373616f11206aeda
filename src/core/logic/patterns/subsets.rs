//! Subsets: N cells of a house that take up N digits.
//!
//! If N cells have only N candidates between them (naked), they use those digits up, and the rest of the
//! house loses them. If N digits have only N places (hidden), they fill those cells, which lose their
//! other candidates. Both are the pigeonhole principle, with cells and digits swapping roles.

use crate::core::DigitSet;
use crate::core::cells::{Places, bits};
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital, choose, without_singles};

const USED_UP: &str = "They use up those digits between them, so no cell that sees them all can have one.";

pub fn naked<const N: usize>(grid: &Grid, search: &mut Search) -> Flow {
    for house in grid.houses() {
        search.spend(N * grid.size())?;
        // In a fuller house, the rating takes the smaller hidden set that says the same.
        if search.is_rating() && grid.empty_count_in(house) < 2 * N {
            continue;
        }
        let sets = without_singles(grid.cells_of(house).map(|cell| grid.candidates(cell).bits()));
        choose(&sets[..grid.size()], N, N, &mut |places, digits| {
            let (cells, digits) = (grid.cells_at(house, places), DigitSet::from_bits(digits));
            let mut others = grid.seeing_all(cells.clone());
            if search.is_rating() {
                others = others & grid.tables.members[house];
            }
            let remove = grid.marks(others.iter(), digits);
            if digits.len() < N || !remove.iter().any(|mark| grid.tables.members[house].contains(mark.cell)) {
                return Ok(());
            }
            search.offer(grid, Effect::remove(remove), || Why {
                look: grid.house(house).to_string(),
                houses: vec![grid.house(house)],
                pattern: grid.marks(cells.clone(), digits),
                text: format!(
                    "{}, {} can hold only {}. {USED_UP}",
                    capital(&grid.in_house(house)),
                    grid.name_cells(cells, "and"),
                    grid.name_digits(digits, "and"),
                ),
                ..Why::default()
            })
        })?;
    }
    naked_outside_houses::<N>(grid, search)
}

/// Cells that a rule keeps apart, as a cage or a knight's move does, use up their digits as well.
fn naked_outside_houses<const N: usize>(grid: &Grid, search: &mut Search) -> Flow {
    for group in grid.tables.layout.primitives.distinct.iter().filter(|group| group.len() >= N) {
        search.spend(N * group.len())?;
        let sets = without_singles(group.iter().map(|&cell| grid.candidates(cell).bits()));
        choose(&sets[..group.len()], N, N, &mut |places, digits| {
            let (cells, digits): (Vec<usize>, _) =
                (bits(places).map(|at| group[at]).collect(), DigitSet::from_bits(digits));
            if digits.len() < N || grid.common_houses(&cells).next().is_some() {
                return Ok(());
            }
            let remove = grid.marks(grid.seeing_all(cells.iter().copied()).iter(), digits);
            search.offer(grid, Effect::remove(remove), || {
                let (rule, named) =
                    (grid.rule_over(group).unwrap_or_default(), grid.name_cells(cells.clone(), "and"));
                Why {
                    look: format!("what {rule} keeps apart"),
                    cells: group.to_vec(),
                    pattern: grid.marks(cells.clone(), digits),
                    text: format!(
                        "By {rule}, {named} differ, and they can hold only {}. {USED_UP}",
                        grid.name_digits(digits, "and"),
                    ),
                    ..Why::default()
                }
            })
        })?;
    }
    Ok(())
}

/// Visits each `N` digits that have just `N` places in a house with more than `fewest` empty cells.
fn hidden_sets<const N: usize>(
    grid: &Grid,
    search: &mut Search,
    fewest: usize,
    visit: impl Fn(&mut Search, usize, DigitSet, Places) -> Flow,
) -> Flow {
    for house in grid.houses().filter(|&house| grid.empty_count_in(house) > fewest) {
        search.spend(N * grid.size())?;
        let sets = without_singles(grid.digits().iter().map(|digit| grid.places(house, digit)));
        choose(&sets[..grid.size()], N, N, &mut |digits, places| match places.count_ones() as usize == N {
            true => visit(search, house, DigitSet::from_bits(digits), places),
            false => Ok(()),
        })?;
    }
    Ok(())
}

fn explain_hidden(grid: &Grid, house: usize, digits: DigitSet, places: Places) -> Why {
    Why {
        look: grid.house(house).to_string(),
        houses: vec![grid.house(house)],
        pattern: grid.marks(grid.cells_at(house, places), digits),
        text: format!(
            "{}, the digits {} can only go in {}. They fill those cells, so no other digit fits there.",
            capital(&grid.in_house(house)),
            grid.name_digits(digits, "and"),
            grid.name_cells(grid.cells_at(house, places), "and"),
        ),
        ..Why::default()
    }
}

pub fn hidden<const N: usize>(grid: &Grid, search: &mut Search) -> Flow {
    let fewest = if search.is_rating() { 2 * N } else { N };
    hidden_sets::<N>(grid, search, fewest, |search, house, digits, places| {
        let remove = grid.marks(grid.cells_at(house, places), grid.digits() - digits);
        search.offer(grid, Effect::remove(remove), || explain_hidden(grid, house, digits, places))
    })
}

/// A hidden set that leaves another digit one place in its house.
pub fn direct_hidden<const N: usize>(grid: &Grid, search: &mut Search) -> Flow {
    hidden_sets::<N>(grid, search, N, |search, house, digits, places| {
        for digit in grid.digits() - digits {
            let all = grid.places(house, digit);
            let outside = all & !places;
            if outside.is_power_of_two() && outside != all {
                let cell = grid.cell(house, outside.ilog2() as usize);
                search.offer(grid, Effect::place(Candidate { cell, digit }), || {
                    let mut why = explain_hidden(grid, house, digits, places);
                    why.text +=
                        &format!(" That leaves only {} for the {}.", grid.coord(cell), grid.symbol(digit));
                    why
                })?;
            }
        }
        Ok(())
    })
}

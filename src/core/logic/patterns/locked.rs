//! Locked candidates: a digit whose places in one house all lie in another.
//!
//! The first house must have the digit somewhere, and each such place also supplies the second house, so
//! the rest of the second loses it. From a box to a line this is pointing, and from a line to a box
//! claiming. The direct forms go on to place a single that the removals would leave.

use std::mem::discriminant;

use crate::core::Digit;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital, list};
use crate::core::rules::Crossing;

pub fn pointing(grid: &Grid, search: &mut Search) -> Flow {
    remove(grid, search, true)
}

pub fn claiming(grid: &Grid, search: &mut Search) -> Flow {
    remove(grid, search, false)?;
    across_houses(grid, search)
}

pub fn direct_pointing(grid: &Grid, search: &mut Search) -> Flow {
    place(grid, search, true)
}

pub fn direct_claiming(grid: &Grid, search: &mut Search) -> Flow {
    place(grid, search, false)
}

/// Each digit that the first house of a crossing locks in, and that the second has elsewhere.
fn locks(grid: &Grid, from_box: bool) -> impl Iterator<Item = (&Crossing, Digit)> {
    let starts = move |crossing: &&Crossing| grid.is_box(crossing.first) == from_box;
    grid.tables.crossings.iter().filter(starts).flat_map(move |crossing| {
        let is_locked = move |&digit: &Digit| {
            let places = grid.places(crossing.first, digit);
            places & !crossing.in_first == 0
                && places.count_ones() > 1
                && grid.places(crossing.second, digit) & !crossing.in_second != 0
        };
        grid.digits().iter().filter(is_locked).map(move |digit| (crossing, digit))
    })
}

/// Says where a digit can go in a house, and then what follows.
fn explain_places(grid: &Grid, house: usize, digit: Digit, conclusion: &str) -> Why {
    let (symbol, within) = (grid.symbol(digit), grid.in_house(house));
    let places = grid.name_cells(grid.holders(house, digit), "or");
    Why {
        look: format!("the {symbol}s {within}"),
        houses: vec![grid.house(house)],
        pattern: grid.marks(grid.holders(house, digit), digit),
        text: format!("{}, the {symbol} can only go in {places}. {conclusion}", capital(&within)),
        ..Why::default()
    }
}

fn explain(grid: &Grid, crossing: &Crossing, digit: Digit) -> Why {
    let (within, a_digit) = (grid.in_house(crossing.second), grid.a_digit(digit));
    let conclusion = format!("Those cells lie {within}, so none of its other cells can hold {a_digit}.");
    let mut why = explain_places(grid, crossing.first, digit, &conclusion);
    why.houses.push(grid.house(crossing.second));
    why
}

fn remove(grid: &Grid, search: &mut Search, from_box: bool) -> Flow {
    search.spend(grid.tables.crossings.len() * grid.size() / 8)?;
    for (crossing, digit) in locks(grid, from_box) {
        let others =
            grid.cells_at(crossing.second, grid.places(crossing.second, digit) & !crossing.in_second);
        search.offer(grid, Effect::remove(grid.marks(others, digit)), || explain(grid, crossing, digit))?;
    }
    Ok(())
}

/// The removals would leave the digit one place in a third house, of the same kind as the first.
fn place(grid: &Grid, search: &mut Search, from_box: bool) -> Flow {
    search.spend(grid.tables.crossings.len() * grid.size() / 8)?;
    for (crossing, digit) in locks(grid, from_box) {
        let is_parallel = |other: &&Crossing| {
            other.second == crossing.second
                && other.first != crossing.first
                && discriminant(&grid.house(other.first)) == discriminant(&grid.house(crossing.first))
                && (grid.tables.members[other.first] & grid.tables.members[crossing.first]).is_empty()
        };
        for third in grid.tables.crossings.iter().filter(is_parallel) {
            let places = grid.places(third.first, digit);
            let outside = places & !third.in_first;
            if outside.is_power_of_two() && places != outside {
                let cell = grid.cell(third.first, outside.ilog2() as usize);
                search.offer(grid, Effect::place(Candidate { cell, digit }), || {
                    let mut why = explain(grid, crossing, digit);
                    why.houses[1] = grid.house(third.first);
                    why.accent = grid.marks(grid.cells_at(third.first, places & third.in_first), digit);
                    why.text += &format!(
                        " That leaves only {} for it {}.",
                        grid.coord(cell),
                        grid.in_house(third.first)
                    );
                    why
                })?;
            }
        }
    }
    Ok(())
}

/// With a diagonal or extra rules, a cell can see all of a digit's places in a house in different ways.
fn across_houses(grid: &Grid, search: &mut Search) -> Flow {
    for house in grid.houses().filter(|_| grid.is_variant() || !grid.tables.layout.diagonals.is_empty()) {
        search.spend(4 * grid.size())?;
        for digit in grid.digits().iter().filter(|&digit| grid.places(house, digit).count_ones() > 1) {
            let is_crossing = |crossing: &Crossing| {
                crossing.first == house && grid.places(house, digit) & !crossing.in_first == 0
            };
            let remove = grid.marks(grid.seeing_all(grid.holders(house, digit)).iter(), digit);
            if remove.is_empty() || !grid.is_variant() && grid.tables.crossings.iter().any(is_crossing) {
                continue;
            }
            search.offer(grid, Effect::remove(remove.clone()), || {
                let pairs =
                    remove.iter().flat_map(|mark| grid.holders(house, digit).map(|it| [mark.cell, it]));
                let mut rules: Vec<String> = pairs.filter_map(|pair| grid.rule_between(pair)).collect();
                rules.sort_unstable();
                rules.dedup();
                let how = match rules.is_empty() {
                    true if grid.is_variant() => "through any of its houses".to_owned(),
                    true => "along a diagonal or not".to_owned(),
                    false => format!("through a house or {}", list(rules, "or")),
                };
                explain_places(
                    grid,
                    house,
                    digit,
                    &format!("A cell that sees each of them, {how}, cannot hold it."),
                )
            })?;
        }
    }
    Ok(())
}

//! What a rule makes of its cells' candidates, where a person sees that without trying ways to fill it.

use super::constraint::{Constraint, Form};
use super::links::RuleLinks;
use super::memo::Look;
use super::sum::digits_between;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital, list};
use crate::core::{Digit, DigitSet};

/// The most open cells of a cage whose combinations are counted as a medium step.
pub(super) const FEW_CELLS: usize = 4;

/// Each candidate needs a partner across a dot, or along a line.
pub fn partners(grid: &Grid, search: &mut Search) -> Flow {
    let is_pairwise = |constraint: &&Constraint| match constraint.form {
        Form::Pairs(_) => true,
        _ => constraint.open_count(grid) == 2 && !constraint.is_cage(),
    };
    for constraint in grid.stated().iter().filter(is_pairwise) {
        let lost = search.ruled_out(grid, constraint, Look::Candidates)?;
        let why = || constraint.explain(grid, Look::Candidates, &lost);
        search.offer(grid, Effect::remove(lost.clone()), why)?;
    }
    Ok(())
}

/// The least and the most that the rest of a sum can be leave a cell only so much.
pub fn sum_limits(grid: &Grid, search: &mut Search) -> Flow {
    for constraint in grid.stated() {
        let Form::Sum(total) = &constraint.form else { continue };
        // The limits rule out no more than this look does, and it is remembered.
        if search.ruled_out(grid, constraint, Look::Candidates)?.is_empty() {
            continue;
        }
        let domains = constraint.domains(grid);
        search.spend(domains.len() * domains.len())?;
        for (position, &cell) in constraint.cells.iter().enumerate() {
            let Some([low, high]) = total.limits(&domains, position) else { continue };
            for (is_floor, lost) in [(true, [1, low - 1]), (false, [high + 1, i32::MAX])] {
                let lost = grid.marks([cell], DigitSet::from_bits(digits_between(lost)));
                let why = || constraint.explain_limit(grid, total, position, is_floor);
                search.offer(grid, Effect::remove(lost), why)?;
            }
        }
    }
    Ok(())
}

/// A digit that a rule must hold has one place there, or leaves the cells that see all its places.
pub fn required_digit(grid: &Grid, search: &mut Search) -> Flow {
    let is_plain = |it: &&Constraint| it.sets().is_some() || it.open_count(grid) <= FEW_CELLS;
    grid.stated().iter().filter(is_plain).try_for_each(|constraint| offer_required(grid, search, constraint))
}

pub(super) fn offer_required(grid: &Grid, search: &mut Search, constraint: &Constraint) -> Flow {
    // What a whole house must hold is no news.
    if constraint.is_house() || constraint.open_count(grid) < 2 {
        return Ok(());
    }
    for digit in search.look(grid, constraint, Look::Required, |answer| DigitSet::from_bits(answer[0]))? {
        let places = constraint.open_cells(grid).filter(|&cell| grid.candidates(cell).contains(digit));
        search.spend(2 * grid.size())?;
        let effect = match (places.clone().next(), places.clone().nth(1)) {
            (Some(cell), None) => Effect::place(Candidate { cell, digit }),
            (Some(_), Some(_)) => Effect::remove(grid.marks(grid.seeing_all(places).iter(), digit)),
            (None, _) => continue,
        };
        search.offer(grid, effect, || constraint.explain_required(grid, digit))?;
    }
    Ok(())
}

/// A candidate that, by peers and by rules, would take every place from a digit in a house.
pub fn blocked_house(grid: &Grid, search: &mut Search) -> Flow {
    let links = RuleLinks::of(grid, search)?;
    for house in grid.houses().filter(|_| !links.is_empty()) {
        for digit in grid.digits().iter().filter(|&digit| grid.places(house, digit).count_ones() > 1) {
            let places = grid.holders(house, digit).map(|cell| Candidate { cell, digit });
            let mut lost: Vec<Candidate> = Vec::new();
            for link in places.clone().flat_map(|place| links.from(place)) {
                search.spend(4)?;
                if places.clone().all(|place| links.are_rivals(grid, place, link.other)) {
                    lost.push(link.other);
                }
            }
            search.offer(grid, Effect::remove(lost.clone()), || {
                explain_blocked(grid, &links, house, digit, &lost)
            })?;
        }
    }
    Ok(())
}

fn explain_blocked(grid: &Grid, links: &RuleLinks, house: usize, digit: Digit, lost: &[Candidate]) -> Why {
    let (symbol, within) = (grid.symbol(digit), grid.in_house(house));
    let pattern = grid.marks(grid.holders(house, digit), digit);
    let used = pattern.iter().flat_map(|&place| links.from(place)).filter(|link| lost.contains(&link.other));
    let mut constraints: Vec<&Constraint> = used.filter_map(|link| link.constraint(grid)).collect();
    constraints.sort_by_key(|it| it.id);
    let mut titles: Vec<String> = constraints.iter().map(|it| it.title(grid)).collect();
    titles.dedup();
    Why {
        look: format!("the {symbol}s {within}"),
        houses: vec![grid.house(house)],
        cells: constraints.iter().flat_map(|it| &it.cells).copied().collect(),
        pattern,
        text: format!(
            "{}, the {symbol} can only go in {}. With {}, each of those rules out {}.",
            capital(&within),
            grid.name_cells(grid.holders(house, digit), "or"),
            list(titles, "and"),
            grid.name_marks(lost, "and"),
        ),
        ..Why::default()
    }
}

//! Wings: a few small cells, one of which must hold a digit.
//!
//! In an XY-Wing, a pivot that is X or Y sees one wing that is X or Z and another that is Y or Z.
//! Whichever the pivot takes, a wing is Z, so a cell that sees both wings is not. An XYZ-Wing's pivot may
//! be Z itself. In a W-Wing, two cells are each X or Z, and both being X would leave some house no place
//! for it.

use crate::core::logic::{Candidate, Effect, FirstLink, Flow, Grid, Search, Term, Why, capital};
use crate::core::{Digit, DigitSet};

pub fn xy(grid: &Grid, search: &mut Search) -> Flow {
    pivoted(grid, search, 2)
}

pub fn xyz(grid: &Grid, search: &mut Search) -> Flow {
    pivoted(grid, search, 3)
}

/// A pivot with `count` candidates, and two wings that have one digit in common.
fn pivoted(grid: &Grid, search: &mut Search, count: usize) -> Flow {
    for pivot in grid.empty_cells().filter(|&cell| grid.candidates(cell).len() == count) {
        let own = grid.candidates(pivot);
        let is_wing = |&cell: &usize| {
            grid.candidates(cell).len() == 2 && (grid.candidates(cell) & own).len() == count - 1
        };
        let wings: Vec<usize> = grid.tables.peers[pivot].iter().copied().filter(is_wing).collect();
        search.spend(grid.size() + wings.len() * wings.len())?;
        for (at, &first) in wings.iter().enumerate() {
            for &second in &wings[at + 1..] {
                let (one, other) = (grid.candidates(first), grid.candidates(second));
                let Some(digit) = (one & other).single().filter(|&z| one | other == own | z.into()) else {
                    continue;
                };
                let holders = [first, second, pivot].into_iter().take(count);
                let remove = grid.marks(grid.seeing_all(holders).iter(), digit);
                search.offer_with_targets(grid, Effect::remove(remove), |remove| {
                    explain(grid, pivot, [first, second], remove)
                })?;
            }
        }
    }
    Ok(())
}

fn explain(grid: &Grid, pivot: usize, wings: [usize; 2], remove: &[Candidate]) -> Why {
    let digit = remove[0].digit;
    let (symbol, own) = (grid.symbol(digit), grid.candidates(pivot));
    let triggers = wings.map(|wing| grid.candidates(wing) - digit.into());
    let [x, y] = triggers.map(|trigger| grid.name_digits(trigger, "or"));
    let [one, other] = wings.map(|wing| grid.name_with_candidates([wing]));
    let [first, second] = wings.map(|wing| grid.coord(wing));
    let term = |digits: DigitSet, cells: &[usize]| Term::new(digits, cells.iter().copied());
    let mut terms = vec![term(digit.into(), &wings[..1]), term(triggers[0], &wings[..1])];
    let (third_case, holders) = if own.contains(digit) {
        terms.extend([triggers[0], digit.into()].map(|digits| term(digits, &[pivot, wings[1]])));
        (format!(" Otherwise it is {symbol} itself."), "all three cells")
    } else {
        terms.extend(triggers.map(|trigger| term(trigger, &[pivot])));
        terms.extend([triggers[1], digit.into()].map(|digits| term(digits, &wings[1..])));
        (String::new(), "both wings")
    };
    let cells = [pivot, wings[0], wings[1]];
    Why {
        look: format!("{} and the two-candidate cells that it sees", grid.coord(pivot)),
        pattern: grid.marks(cells, grid.digits() - digit.into()),
        accent: grid.marks(cells, digit),
        part_names: Some(["the cases", "one is true"]),
        text: format!(
            "{0} is {1}. It sees {one} and {other}, called its wings. If {0} is {x}, {first} is {symbol}. If it is {y}, \
             {second} is {symbol}.{third_case} {2}",
            grid.coord(pivot),
            grid.name_digits(own, "or"),
            grid.targets_see(remove, |_| holders.to_owned()),
        ),
        eureka: grid.eureka(&terms, FirstLink::Strong),
        ..Why::default()
    }
}

pub fn w(grid: &Grid, search: &mut Search) -> Flow {
    let pairs: Vec<usize> = grid.empty_cells().filter(|&cell| grid.candidates(cell).len() == 2).collect();
    for (at, &first) in pairs.iter().enumerate() {
        let both: DigitSet = grid.candidates(first);
        for &second in pairs[at + 1..].iter().filter(|&&cell| grid.candidates(cell) == both) {
            search.spend(2 * grid.houses().len())?;
            for (bridge, digit) in
                both.iter().filter_map(|bridge| Some((bridge, (both - bridge.into()).single()?)))
            {
                let spans = |&[a, b]: &[usize; 2]| {
                    let touches = |one, other| grid.sees(first, one) && grid.sees(second, other);
                    [a, b].iter().all(|end| ![first, second].contains(end))
                        && (touches(a, b) || touches(b, a))
                };
                let link = |house: usize| Some((house, grid.conjugates(house, bridge).filter(spans)?));
                let Some((house, ends)) = grid.houses().find_map(link) else { continue };
                let remove = grid.marks(grid.seeing_all([first, second]).iter(), digit);
                search.offer_with_targets(grid, Effect::remove(remove), |remove| {
                    let [a, b] = ends;
                    let path = if grid.sees(first, a) && grid.sees(second, b) {
                        [first, a, b, second]
                    } else {
                        [first, b, a, second]
                    };
                    explain_w(grid, path, house, bridge, remove)
                })?;
            }
        }
    }
    Ok(())
}

/// `path` is a wing, the two places of `bridge` in `house`, and the other wing.
fn explain_w(grid: &Grid, path: [usize; 4], house: usize, bridge: Digit, remove: &[Candidate]) -> Why {
    let (digit, wings) = (remove[0].digit, [path[0], path[3]]);
    let [first, near_first, near_second, second] = path.map(|cell| grid.coord(cell));
    let (both, x, z) =
        (grid.name_digits(grid.candidates(path[0]), "or"), grid.symbol(bridge), grid.symbol(digit));
    let ends = wings.map(|cell| Term::new(digit, [cell]));
    let terms = [&ends[..1], &path.map(|cell| Term::new(bridge, [cell])), &ends[1..]].concat();
    Why {
        look: format!("the cells that are {both}"),
        houses: vec![grid.house(house)],
        pattern: grid.marks(path, bridge),
        accent: grid.marks(wings, digit),
        part_names: Some(["the bridge", "one is true"]),
        text: format!(
            "{first} and {second} are each {both}. {} has its {x} in {near_first}, which sees {first}, or in {near_second}, \
             which sees {second}. So {first} or {second} is not {x}, and is {z}. {}",
            capital(&grid.house(house).to_string()),
            grid.targets_see(remove, |_| "both".to_owned()),
        ),
        eureka: grid.eureka(&terms, FirstLink::Strong),
        ..Why::default()
    }
}

//! Two almost locked sets: ALS-XZ, and its smallest bent form, the WXYZ-Wing.
//!
//! If every X of one set sees every X of another, only one set can take X, so the other holds all its other
//! digits. Any Z that they share is then in one of them, and cells that see every Z of both lose it.

use super::{AlmostLockedSet, LARGEST, SPARE_DIGIT, chain_in_eureka, of_size, sets};
use crate::core::DigitSet;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why};

type Pair<'a> = [&'a AlmostLockedSet; 2];

/// Visits each two sets with this many cells between them, and the digits that only one can take.
fn each_pair(
    sets: &[AlmostLockedSet],
    total: usize,
    search: &mut Search,
    visit: impl Fn(&mut Search, Pair, DigitSet) -> Flow,
) -> Flow {
    for (at, one) in sets.iter().enumerate().take_while(|(_, one)| 2 * one.size <= total) {
        for other in of_size(&sets[at + 1..], total - one.size, |set| set.size) {
            search.spend(3)?;
            let restricted = one.restricted(other);
            if !restricted.is_empty() && (one.cells & other.cells).is_empty() {
                search.spend(20)?;
                visit(search, [one, other], restricted)?;
            }
        }
    }
    Ok(())
}

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    let sets = sets(grid, LARGEST, search)?;
    // Two single cells are at most a naked pair.
    (3..=2 * LARGEST).try_for_each(|total| {
        each_pair(&sets, total, search, |search, pair, restricted| offer(grid, search, pair, restricted))
    })
}

fn offer(grid: &Grid, search: &mut Search, [one, other]: Pair, restricted: DigitSet) -> Flow {
    let is_double = restricted.len() > 1;
    let mut remove =
        one.common_targets(other, if is_double { restricted } else { grid.digits() - restricted });
    for set in [one, other].into_iter().filter(|_| is_double) {
        for digit in set.with_targets - restricted {
            // As players write it, the step leaves the sets themselves alone.
            let targets = set.part(digit).targets - one.cells - other.cells;
            remove.extend(targets.iter().map(|cell| Candidate { cell, digit }));
        }
    }
    let effect = Effect::remove(remove).told_in(60 + 2 * (one.size + other.size));
    search.offer_with_targets(grid, effect, |remove| explain(grid, [one, other], restricted, remove))
}

fn explain(grid: &Grid, [one, other]: Pair, restricted: DigitSet, remove: &[Candidate]) -> Why {
    let removed: DigitSet = remove.iter().map(|mark| mark.digit).collect();
    let ending = match restricted.single().map(|digit| grid.symbol(digit)) {
        Some(x) => format!(
            "Every {x} of A sees every {x} of B, so one set loses {x}, and holds {}. {}",
            grid.name_digits(removed, "and"),
            grid.targets_see(remove, |z| format!("every {z} of both")),
        ),
        None => format!(
            "For {0}, every place in A sees every place in B, so each set loses one of them and holds all its other \
             digits. {1}",
            grid.name_digits(restricted, "and"),
            grid.targets_see(remove, |z| match restricted.iter().any(|digit| grid.symbol(digit) == z) {
                true => format!("every {z} of both sets"),
                false => format!("every {z} of one set"),
            }),
        ),
    };
    let mut houses = vec![one.house, other.house];
    houses.dedup();
    Why {
        look: format!("{}, for almost locked sets", grid.name_houses(houses.iter().copied())),
        houses: houses.into_iter().map(|house| grid.house(house)).collect(),
        pattern: one.marks(grid),
        accent: other.marks(grid),
        part_names: Some(["set A", "set B"]),
        text: format!("Set A is {}. Set B is {}. {SPARE_DIGIT} {ending}", one.name(grid), other.name(grid)),
        eureka: two_sets_in_eureka(grid, [one, other], restricted, removed),
        premises: one.premises().chain(other.premises()).collect(),
        ..Why::default()
    }
}

fn two_sets_in_eureka(grid: &Grid, pair: Pair, restricted: DigitSet, removed: DigitSet) -> String {
    let link: DigitSet = restricted.iter().take(1).collect();
    match restricted - link {
        DigitSet::EMPTY => chain_in_eureka(grid, &pair, &[removed, link, removed]),
        second => chain_in_eureka(grid, &pair, &[second, link, second]) + " - loop",
    }
}

pub fn wxyz_wing(grid: &Grid, search: &mut Search) -> Flow {
    each_pair(&sets(grid, 3, search)?, 4, search, |search, [one, other], restricted| {
        let (cells, digits) = (one.cells | other.cells, one.digits | other.digits);
        let Some(z) = ((one.digits & other.digits) - restricted).single().filter(|_| digits.len() == 4)
        else {
            return Ok(());
        };
        search.offer_with_targets(grid, Effect::remove(one.common_targets(other, z.into())).told_in(60), |remove| Why {
            look: format!("four cells with only four digits, in {}", grid.name_houses([one.house, other.house])),
            pattern: grid.marks(cells.iter(), digits - z.into()),
            accent: grid.marks(cells.iter(), z),
            part_names: Some(["once at most", "one is true"]),
            text: format!(
                "{} have only {} between them. {} can each fill just one of these cells, as their places all see each \
                 other. That is three digits for four cells, so one cell is {}. {}",
                grid.name_cells(cells.iter(), "and"),
                grid.name_digits(digits, "and"),
                grid.name_digits(digits - z.into(), "and"),
                grid.symbol(z),
                grid.targets_see(remove, |z| format!("every {z} among them")),
            ),
            eureka: two_sets_in_eureka(grid, [one, other], restricted, z.into()),
            ..Why::default()
        })
    })
}

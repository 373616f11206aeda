//! Singles: digits that can be placed at once.
//!
//! A cell holds one digit, so its last candidate is true: a naked single. A house holds each digit, so a
//! digit's last place in it is true: a hidden single. Other techniques serve to uncover these.

use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital, list};
use crate::core::{Digit, DigitSet, House};

pub fn full_house(grid: &Grid, search: &mut Search) -> Flow {
    search.spend(grid.values().len())?;
    for house in grid.houses().filter(|&house| grid.empty_count_in(house) == 1) {
        if let Some(cell) = grid.cells_of(house).find(|&cell| grid.values()[cell] == 0)
            && let Some(digit) = grid.candidates(cell).single()
        {
            search.offer(grid, Effect::place(Candidate { cell, digit }), || Why {
                look: grid.house(house).to_string(),
                houses: vec![grid.house(house)],
                text: format!(
                    "{} is the last empty cell {}, which lacks only {}.",
                    grid.coord(cell),
                    grid.in_house(house),
                    grid.a_digit(digit)
                ),
                ..Why::default()
            })?;
        }
    }
    Ok(())
}

pub fn hidden(grid: &Grid, search: &mut Search) -> Flow {
    search.spend(grid.values().len())?;
    for house in grid.houses() {
        for mark in grid.hidden_singles(house) {
            let value = if grid.is_box(house) { 12 } else { 15 };
            search.offer(grid, Effect::place(mark).worth(value), || explain_hidden(grid, house, mark))?;
        }
    }
    Ok(())
}

/// Names the fewest placed digits that it can, as a person scanning the grid would see them.
fn explain_hidden(grid: &Grid, house: usize, Candidate { cell, digit }: Candidate) -> Why {
    let mut rest: Vec<usize> =
        grid.cells_of(house).filter(|&other| other != cell && grid.values()[other] == 0).collect();
    let placed = || (0..grid.values().len()).filter(|&other| grid.values()[other] == digit.get());
    let (mut blockers, mut rules) = (Vec::new(), Vec::new());
    loop {
        let covered = |blocker: usize| rest.iter().filter(|&&other| grid.sees(blocker, other)).count();
        let Some(best) =
            placed().filter(|&blocker| covered(blocker) > 0).max_by_key(|&blocker| covered(blocker))
        else {
            break;
        };
        rules.extend(rest.iter().filter_map(|&other| grid.rule_between([best, other])));
        rest.retain(|&other| !grid.sees(best, other));
        blockers.push(best);
    }
    blockers.sort_unstable();
    rules.sort_unstable();
    rules.dedup();
    let (symbol, named) = (grid.symbol(digit), grid.name_cells(blockers.iter().copied(), "and"));
    let with_rules = if rules.is_empty() { String::new() } else { format!(", with {}", list(rules, "and")) };
    let cover = match blockers.len() {
        1 => format!("the {symbol} in {named} covers the rest{with_rules}"),
        _ => format!("the {symbol}s in {named} cover the rest{with_rules}"),
    };
    let (marked, removed): (Vec<usize>, Vec<usize>) =
        rest.iter().partition(|&&cell| grid.mark_against(Candidate { cell, digit }).is_some());
    let struck = [("is not allowed in", marked), ("has been removed from", removed)]
        .into_iter()
        .filter(|(_, cells)| !cells.is_empty())
        .map(|(verb, cells)| format!("{verb} {}", grid.name_cells(cells, "and")));
    let struck = format!("{symbol} {}", struck.collect::<Vec<_>>().join(", and "));
    let reason = match (blockers.is_empty(), rest.is_empty()) {
        (true, true) => "every other cell is filled".to_owned(),
        (true, false) => struck,
        (false, true) => cover,
        (false, false) => format!("{struck}, and {cover}"),
    };
    Why {
        look: grid.house(house).to_string(),
        houses: vec![grid.house(house)],
        pattern: blockers.into_iter().map(|cell| Candidate { cell, digit }).collect(),
        text: format!(
            "{}, only {} can hold {}: {reason}.",
            capital(&grid.in_house(house)),
            grid.coord(cell),
            grid.a_digit(digit)
        ),
        ..Why::default()
    }
}

pub fn naked(grid: &Grid, search: &mut Search) -> Flow {
    for mark in grid.naked_singles() {
        search.offer(grid, Effect::place(mark), || explain_naked(grid, mark))?;
    }
    Ok(())
}

fn explain_naked(grid: &Grid, Candidate { cell, digit }: Candidate) -> Why {
    let mut why = Why {
        look: format!("row {}, for a cell with one candidate", grid.coord(cell).row() + 1),
        ..Why::default()
    };
    let mut left: DigitSet = grid.digits() - digit.into();
    let mut reasons = Vec::new();
    for slot in &grid.tables.slots[cell] {
        let filled = grid
            .cells_of(slot.house)
            .filter_map(|cell| Some(Candidate { cell, digit: Digit::new(grid.values()[cell])? }));
        let fresh: Vec<Candidate> = filled.filter(|mark| left.contains(mark.digit)).collect();
        let digits: DigitSet = fresh.iter().map(|mark| mark.digit).collect();
        if !digits.is_empty() {
            reasons.push(format!("{} has {}", grid.house(slot.house), grid.name_digits(digits, "and")));
        }
        left = left - digits;
        why.pattern.extend(fresh);
    }
    let mut by_rule: Vec<(String, DigitSet)> = Vec::new();
    for digit in left {
        let holder = grid.tables.peers[cell].iter().find(|&&peer| grid.values()[peer] == digit.get());
        let rule =
            grid.mark_against(Candidate { cell, digit }).or_else(|| grid.rule_between([cell, *holder?]));
        let Some(rule) = rule else { continue };
        match by_rule.iter_mut().find(|(known, _)| *known == rule) {
            Some((_, digits)) => digits.insert(digit),
            None => by_rule.push((rule, digit.into())),
        }
        left.remove(digit);
        why.pattern.extend(holder.map(|&cell| Candidate { cell, digit }));
    }
    reasons.extend(
        by_rule.iter().map(|(rule, digits)| format!("{rule} bars {}", grid.name_digits(*digits, "and"))),
    );
    if !left.is_empty() {
        let verb = if left.len() == 1 { "has" } else { "have" };
        reasons.push(format!("{} {verb} been removed", grid.name_digits(left, "and")));
    }
    why.houses = vec![House::Row(grid.coord(cell).row())];
    let colon = if reasons.is_empty() { "" } else { ": " };
    why.text =
        format!("{} can only be {}{colon}{}.", grid.coord(cell), grid.symbol(digit), reasons.join("; "));
    why
}

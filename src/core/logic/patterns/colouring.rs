//! Colouring: the two ways to settle a cluster of one digit's pairs.
//!
//! Where a house has two places for a digit, exactly one is true. Give the ends of each such pair
//! opposite colours, and one whole colour is true. So a colour with two cells that see each other is
//! false, and a cell that sees both colours loses the digit. Multi-colouring sets two clusters side by side:
//! if a colour of each cannot both be true, one of the other two colours is.

use crate::core::Digit;
use crate::core::cells::CellSet;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why, capital};

const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

type Colours = [Vec<usize>; 2];

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    for digit in grid.digits() {
        search.spend(4 * grid.values().len())?;
        // One pair alone is only locked candidates.
        let mut large =
            clusters(grid, digit).into_iter().filter(|colours| colours[0].len() + colours[1].len() > 2);
        large.try_for_each(|colours| judge(grid, search, digit, &colours))?;
    }
    Ok(())
}

pub fn multi(grid: &Grid, search: &mut Search) -> Flow {
    for digit in grid.digits() {
        let clusters = clusters(grid, digit);
        search.spend(4 * grid.values().len() + 40 * clusters.len() * clusters.len())?;
        for (at, one) in clusters.iter().enumerate() {
            for other in &clusters[..at] {
                compare(grid, search, digit, [other, one])?;
            }
        }
    }
    Ok(())
}

/// Each that has a pair at least.
fn clusters(grid: &Grid, digit: Digit) -> Vec<Colours> {
    let (mut clusters, mut coloured) = (Vec::new(), CellSet::EMPTY);
    for start in grid.empty_cells().filter(|&cell| grid.candidates(cell).contains(digit)) {
        if !coloured.contains(start) {
            clusters.push(cluster(grid, digit, start, &mut coloured));
        }
    }
    clusters.retain(|colours| !colours[1].is_empty());
    clusters
}

/// The cells that pairs join to `start`, in alternate colours.
fn cluster(grid: &Grid, digit: Digit, start: usize, coloured: &mut CellSet) -> Colours {
    let mut colours = [Vec::new(), Vec::new()];
    let mut waiting = vec![(start, 0)];
    coloured.insert(start);
    while let Some((cell, colour)) = waiting.pop() {
        colours[colour].push(cell);
        for partner in
            grid.tables.slots[cell].iter().filter_map(|slot| grid.conjugates(slot.house, digit)).flatten()
        {
            if !coloured.contains(partner) {
                coloured.insert(partner);
                waiting.push((partner, 1 - colour));
            }
        }
    }
    colours.iter_mut().for_each(|cells| cells.sort_unstable());
    colours
}

/// A cell of each list, if there are two that see each other.
fn clash(grid: &Grid, these: &[usize], those: &[usize]) -> Option<[usize; 2]> {
    let mut couples = these.iter().flat_map(|&one| those.iter().map(move |&other| [one, other]));
    couples.find(|&[one, other]| grid.sees(one, other))
}

/// `colours` are named A, B, C and D, and each two are a cluster.
fn explain(grid: &Grid, digit: Digit, colours: &[&Vec<usize>], ending: &str) -> Why {
    let symbol = grid.symbol(digit);
    let name = |at: usize| grid.name_cells(colours[at].iter().copied(), "and");
    let is_coloured = |cell: &usize| colours.iter().any(|cells| cells.contains(cell));
    let mut links: Vec<(usize, [usize; 2])> =
        grid.houses().filter_map(|house| Some((house, grid.conjugates(house, digit)?))).collect();
    links.retain(|(_, ends)| ends.iter().all(is_coloured));
    links.sort_unstable_by_key(|&(house, ends)| (ends, house));
    links.dedup_by_key(|(_, ends)| *ends);
    links.sort_unstable();
    let houses = capital(&grid.name_houses(links.into_iter().map(|(house, _)| house)));
    let second = match colours.len() {
        2 => String::new(),
        _ => format!(
            " A second group gives C: {}, and D: {}. All of C or all of D is {symbol}.",
            name(2),
            name(3)
        ),
    };
    let every_other =
        |first: usize| grid.marks(colours.iter().skip(first).step_by(2).copied().flatten().copied(), digit);
    Why {
        look: format!("the houses with just two places for {symbol}"),
        pattern: every_other(0),
        accent: every_other(1),
        part_names: Some(if colours.len() == 2 { ["colour A", "colour B"] } else { ["A and C", "B and D"] }),
        text: format!(
            "{houses} each have only two places for {symbol}. Give the two in each opposite colours. That gives colour A: {}, and B: {}. \
             All of A or all of B is {symbol}.{second} {ending}",
            name(0),
            name(1),
        ),
        ..Why::default()
    }
}

fn judge(grid: &Grid, search: &mut Search, digit: Digit, colours: &Colours) -> Flow {
    let (symbol, words) = (grid.symbol(digit), 45 + colours[0].len() + colours[1].len());
    let mut wrapped = false;
    for (name, cells) in LETTERS.into_iter().zip(colours) {
        if let Some(clash) = clash(grid, cells, cells) {
            wrapped = true;
            search.offer(
                grid,
                Effect::remove(grid.marks(cells.iter().copied(), digit)).told_in(words),
                || {
                    let ending = format!(
                        "But {} see each other, so no cell of {name} is {symbol}.",
                        grid.name_cells(clash, "and")
                    );
                    explain(grid, digit, &colours.each_ref(), &ending)
                },
            )?;
        }
    }
    if wrapped {
        return Ok(());
    }
    let effect = Effect::remove(seeing_both(grid, digit, colours.each_ref())).told_in(words);
    search.offer_with_targets(grid, effect, |remove| {
        explain(
            grid,
            digit,
            &colours.each_ref(),
            &name_seen(grid, remove, [0, 1].map(|at| (LETTERS[at], &colours[at]))),
        )
    })
}

/// Ends an argument with the cell of each of two colours that each target sees.
fn name_seen(grid: &Grid, remove: &[Candidate], colours: [(char, &Vec<usize>); 2]) -> String {
    let sentence = |target: &Candidate| {
        let seen = |(letter, cells): (char, &Vec<usize>)| {
            Some(format!("{} of {letter}", grid.coord(clash(grid, &[target.cell], cells)?[1])))
        };
        let (cell, symbol) = (grid.coord(target.cell), grid.symbol(target.digit));
        Some(format!(
            "{cell} sees {} and {}, so it cannot be {symbol}.",
            seen(colours[0])?,
            seen(colours[1])?
        ))
    };
    remove.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

fn seeing_both(grid: &Grid, digit: Digit, colours: [&Vec<usize>; 2]) -> Vec<Candidate> {
    let [one, other] = colours.map(|cells| grid.seeing_any(cells.iter().copied()));
    grid.marks((one & other).iter(), digit)
}

fn compare(grid: &Grid, search: &mut Search, digit: Digit, clusters: [&Colours; 2]) -> Flow {
    let (symbol, words) = (grid.symbol(digit), 75 + clusters.iter().copied().flatten().flatten().count());
    let name = |clash: [usize; 2]| format!("{} sees {}", grid.coord(clash[0]), grid.coord(clash[1]));
    for ([one, other], side) in
        [clusters, [clusters[1], clusters[0]]].into_iter().flat_map(|both| [(both, 0), (both, 1)])
    {
        let (a, b) = (&one[side], &one[1 - side]);
        if let [Some(first), Some(second)] = other.each_ref().map(|cells| clash(grid, a, cells)) {
            search.offer(
                grid,
                Effect::remove(grid.marks(a.iter().copied(), digit)).told_in(words),
                || {
                    let ending = format!(
                        "{}, and {}, so A would rule out both C and D. So no cell of A is {symbol}.",
                        name(first),
                        name(second)
                    );
                    explain(grid, digit, &[a, b, &other[0], &other[1]], &ending)
                },
            )?;
        }
    }
    let colours = [&clusters[0][0], &clusters[0][1], &clusters[1][0], &clusters[1][1]];
    // Each two colours that clash, and what their opposites remove. A colour's opposite differs in the lowest bit.
    let clashing = |[one, other]: [usize; 2]| {
        let cells = clash(grid, colours[one], colours[other])?;
        let remove = seeing_both(grid, digit, [colours[one ^ 1], colours[other ^ 1]]);
        (!remove.is_empty()).then_some(([one, other], cells, remove))
    };
    let clashes: Vec<_> = [[0, 2], [0, 3], [1, 2], [1, 3]].into_iter().filter_map(clashing).collect();
    let remove = clashes.iter().flat_map(|(.., remove)| remove).copied().collect();
    search.offer(grid, Effect::remove(remove).told_in(words), || {
        let sentences = clashes.iter().map(|(both, cells, remove)| {
            let ([one, other], [first, second]) =
                (both.map(|at| LETTERS[at]), both.map(|at| LETTERS[at ^ 1]));
            let targets = name_seen(grid, remove, both.map(|at| (LETTERS[at ^ 1], colours[at ^ 1])));
            format!(
                "{}, so {one} and {other} are not both true, and {first} or {second} is. {targets}",
                name(*cells)
            )
        });
        explain(grid, digit, &colours, &sentences.collect::<Vec<_>>().join(" "))
    })
}

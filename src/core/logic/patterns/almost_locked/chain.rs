//! Almost locked sets in a row: three are an ALS-XY-Wing, and more an ALS chain.
//!
//! If the first set lacks Z, it holds all its other digits, and takes one of them from the next set. That
//! set then holds all the rest, and so on to the last, which holds Z.

use super::{AlmostLockedSet, LARGEST, SPARE_DIGIT, chain_in_eureka, letter, of_size, sets};
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Stop, Why};
use crate::core::{Digit, DigitSet};

/// The fewest and the most sets in an ALS chain.
const SHORTEST: usize = 4;
const LONGEST: usize = 7;
/// The largest set in a chain for a hint. Larger ones are hard to see, and make the search slow.
const LARGEST_IN_HINTS: usize = 3;

/// A set, and a digit that it and its neighbour cannot both take.
#[derive(Clone, Copy)]
struct Wing<'a> {
    set: &'a AlmostLockedSet,
    link: Digit,
}

pub fn xy_wing(grid: &Grid, search: &mut Search) -> Flow {
    let sets = sets(grid, LARGEST, search)?;
    // Each pivot's wings, smallest first. They grow with the total, since most searches end early.
    let mut wings: Vec<Vec<Wing>> = vec![Vec::new(); sets.len()];
    for total in 3..=3 * LARGEST {
        for (pivot, wings) in sets.iter().zip(&mut wings).take_while(|(pivot, _)| pivot.size + 2 <= total) {
            let both = total - pivot.size;
            for set in of_size(&sets, both - 1, |set| set.size) {
                search.spend(3)?;
                wings.extend(pivot.restricted(set).iter().map(|link| Wing { set, link }));
            }
            for (at, &one) in wings.iter().enumerate().take_while(|(_, one)| 2 * one.set.size <= both) {
                let others = of_size(&wings[at + 1..], both - one.set.size, |wing| wing.set.size);
                search.spend(4 + 2 * others.len())?;
                for &other in others.iter().filter(|other| other.link != one.link) {
                    let remove = one
                        .set
                        .common_targets(other.set, grid.digits() - one.link.into() - other.link.into());
                    // A wing that lies within the other adds nothing to it.
                    if !remove.is_empty() && !(one.set.cells - other.set.cells).is_empty() {
                        search.spend(30)?;
                        offer(grid, search, &[one.set, pivot, other.set], &[one.link, other.link], remove)?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// A set that a chain has reached, having taken a digit from it.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    lost: Digit,
    /// The visit before it. The first set has none, and its `lost` is the digit that it passes on.
    before: Option<usize>,
}

pub fn long(grid: &Grid, search: &mut Search) -> Flow {
    let sets = sets(grid, if search.is_listing() { LARGEST } else { LARGEST_IN_HINTS }, search)?;
    search.spend(3 * sets.len() * sets.len())?;
    let neighbours = |set: &AlmostLockedSet| -> Vec<(usize, Digit)> {
        let links = |(index, other)| set.restricted(other).iter().map(move |link| (index, link));
        sets.iter().enumerate().flat_map(links).collect()
    };
    let neighbours: Vec<_> = sets.iter().map(neighbours).collect();
    for length in SHORTEST..=if search.is_listing() { LONGEST } else { SHORTEST } {
        for (first, set) in sets.iter().enumerate() {
            for link in set.with_targets {
                let (visits, ends) =
                    walk(&neighbours, Visit { set: first, lost: link, before: None }, length, search)?;
                for end in ends {
                    let (last, lost) = (&sets[visits[end].set], visits[end].lost);
                    let remove = set.common_targets(last, grid.digits() - link.into() - lost.into());
                    if !remove.is_empty() {
                        search.spend(40)?;
                        let mut path: Vec<Visit> = back_from(&visits, end).collect();
                        path.reverse();
                        let links: Vec<Digit> = path[1..].iter().map(|visit| visit.lost).collect();
                        offer(
                            grid,
                            search,
                            &path.iter().map(|visit| &sets[visit.set]).collect::<Vec<_>>(),
                            &links,
                            remove,
                        )?;
                    }
                }
            }
        }
    }
    Ok(())
}

fn back_from(visits: &[Visit], end: usize) -> impl Iterator<Item = Visit> {
    std::iter::successors(Some(visits[end]), |visit| Some(visits[visit.before?]))
}

/// One chain of `length` sets to each set and digit that has any. Gives the visits, and which are the ends.
fn walk(
    neighbours: &[Vec<(usize, Digit)>],
    start: Visit,
    length: usize,
    search: &mut Search,
) -> Result<(Vec<Visit>, std::ops::Range<usize>), Stop> {
    let (mut visits, mut layer) = (vec![start], 0..1);
    for _ in 1..length {
        let mut reached = vec![DigitSet::EMPTY; neighbours.len()];
        for at in layer.clone() {
            let visit = visits[at];
            search.spend(2 + neighbours[visit.set].len() / 2)?;
            for &(set, lost) in &neighbours[visit.set] {
                let can_pass_on = (lost == visit.lost) == visit.before.is_none();
                if can_pass_on
                    && !reached[set].contains(lost)
                    && back_from(&visits, at).all(|passed| passed.set != set)
                {
                    reached[set].insert(lost);
                    visits.push(Visit { set, lost, before: Some(at) });
                }
            }
        }
        layer = layer.end..visits.len();
    }
    Ok((visits, layer))
}

/// `links` has the digit that each set takes from the next.
fn offer(
    grid: &Grid,
    search: &mut Search,
    sets: &[&AlmostLockedSet],
    links: &[Digit],
    remove: Vec<Candidate>,
) -> Flow {
    let words = 45 + sets.iter().map(|set| 16 + 2 * set.size).sum::<usize>();
    search.offer_with_targets(grid, Effect::remove(remove).told_in(words), |remove| {
        explain(grid, sets, links, remove)
    })
}

fn explain(grid: &Grid, sets: &[&AlmostLockedSet], links: &[Digit], remove: &[Candidate]) -> Why {
    let removed: DigitSet = remove.iter().map(|mark| mark.digit).collect();
    let (last, any) = (letter(sets.len() - 1), grid.name_digits(removed, "or"));
    let named = sets.iter().enumerate().map(|(at, set)| format!("Set {} is {}.", letter(at), set.name(grid)));
    let passed = links.iter().enumerate().map(|(at, &link)| {
        let opening = if at == 0 { format!("If A lacks {any}, it") } else { format!("Then {}", letter(at)) };
        format!("{opening} holds {0}, which sees every {0} of {1}.", grid.symbol(link), letter(at + 1))
    });
    let ending = format!(
        "Then {last} holds {}. {}",
        if removed.len() == 1 { &any } else { "the digit that A lacks" },
        grid.targets_see(remove, |z| format!("every {z} of A and {last}"))
    );
    let sentences: Vec<String> =
        named.chain([SPARE_DIGIT.to_owned()]).chain(passed).chain([ending]).collect();
    let (ends, middle) = ([sets[0], sets[sets.len() - 1]], &sets[1..sets.len() - 1]);
    let pattern: Vec<Candidate> = middle.iter().flat_map(|set| set.marks(grid)).collect();
    let mut accent: Vec<Candidate> =
        ends.iter().flat_map(|set| set.marks(grid)).filter(|it| !pattern.contains(it)).collect();
    accent.sort_unstable();
    accent.dedup();
    let digits: Vec<DigitSet> =
        [removed].into_iter().chain(links.iter().map(|&link| link.into())).chain([removed]).collect();
    Why {
        look: format!("{}, for an almost locked set that sees two others", grid.house(middle[0].house)),
        houses: vec![grid.house(middle[0].house)],
        pattern,
        accent,
        part_names: Some([
            if middle.len() == 1 { "set B" } else { "the sets between" },
            "first and last set",
        ]),
        text: sentences.join(" "),
        eureka: chain_in_eureka(grid, sets, &digits),
        premises: sets.iter().flat_map(|set| set.premises()).collect(),
        ..Why::default()
    }
}

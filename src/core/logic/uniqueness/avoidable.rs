//! Avoidable rectangles: a deadly rectangle of which some corners are already filled.
//!
//! A digit that was deduced could have been deduced the other way round, as long as no corner is a clue.

use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why};
use crate::core::{Digit, DigitSet};

/// Its corners in order around it, each with the digit that would make it deadly.
type Rectangle = [Candidate; 4];

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    let size = grid.size();
    let deduced = |cell: usize| Some(Candidate { cell, digit: grid.deduced_digit(cell)? });
    // The rows are the first houses, and the columns come next.
    for line in 0..2 * size {
        let stride = if line < size { size } else { 1 };
        let filled: Vec<Candidate> = grid.cells_of(line).filter_map(deduced).collect();
        search.spend(size + filled.len() * filled.len() * size / 2)?;
        for (at, &one) in filled.iter().enumerate() {
            for (&other, parallel) in
                filled[..at].iter().flat_map(|other| (0..size).map(move |it| (other, it)))
            {
                let across = |cell: usize, digit: Digit| Candidate {
                    cell: cell + stride * parallel - stride * (line % size),
                    digit,
                };
                let corners = [one, other, across(other.cell, one.digit), across(one.cell, other.digit)];
                let is_possible =
                    |&corner: &Candidate| grid.has(corner) || deduced(corner.cell) == Some(corner);
                if corners[2..].iter().all(is_possible)
                    && grid
                        .combined_layout()
                        .allows_swap(&[one.cell, corners[2].cell], &[other.cell, corners[3].cell])
                {
                    offer(grid, search, corners)?;
                }
            }
        }
    }
    Ok(())
}

fn offer(grid: &Grid, search: &mut Search, corners: Rectangle) -> Flow {
    let open: Vec<Candidate> = corners.into_iter().filter(|&corner| grid.has(corner)).collect();
    let extras: Vec<Candidate> =
        open.iter().flat_map(|it| grid.marks([it.cell], grid.digits() - it.digit.into())).collect();
    let remove = match (&open[..], extras.iter().map(|mark| mark.digit).collect::<DigitSet>().single()) {
        ([_], _) => open.clone(),
        (_, Some(extra)) => grid.marks(grid.seeing_all(extras.iter().map(|mark| mark.cell)).iter(), extra),
        _ => return Ok(()),
    };
    search.offer_with_targets(grid, Effect::remove(remove).told_in(60), |remove| {
        let filled: Vec<Candidate> = corners.into_iter().filter(|corner| !open.contains(corner)).collect();
        let pair = grid.name_digits(corners.iter().map(|corner| corner.digit).collect(), "and");
        let ending = match open[..] {
            [last] => format!("{} cannot be {}.", grid.coord(last.cell), grid.symbol(last.digit)),
            _ => format!(
                "{} is {}. {}",
                grid.name_cells(extras.iter().map(|mark| mark.cell), "or"),
                grid.symbol(remove[0].digit),
                grid.targets_see(remove, |_| "both".to_owned())
            ),
        };
        Why {
            look: format!("where {pair} make a rectangle with no givens"),
            pattern: filled.iter().chain(open.iter().filter(|it| !remove.contains(it))).copied().collect(),
            accent: if open.len() > 1 { extras.clone() } else { Vec::new() },
            part_names: Some(["the rectangle", "the way out"]),
            text: format!(
                "These were worked out, not given: {}. With {}, they would make a rectangle in which {pair} could swap, \
                 giving a second solution. There is only one, so {ending}",
                grid.name_marks(&filled, "and"),
                grid.name_marks(&open, "and"),
            ),
            ..Why::default()
        }
    })
}

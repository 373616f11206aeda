//! The law of leftovers: some lines and as many of a jigsaw's regions hold the same digits.
//!
//! Take away the cells that they share. What is left of the lines then holds the same digits as what is left
//! of the regions.

use std::collections::HashSet;

use super::constraint::{Constraint, Form, Source};
use super::totals::runs_of_lines;
use crate::core::House;
use crate::core::cells::CellSet;
use crate::core::rules::HouseTables;

/// With more cells than this on each side, nearly every digit is possible on both.
const MOST_CELLS: usize = 6;

pub(super) fn all(tables: &HouseTables) -> Vec<Constraint> {
    let layout = &tables.layout;
    let is_region = |&house: &usize| matches!(layout.houses[house], House::Region(_));
    let every_region: Vec<usize> = (0..layout.houses.len()).filter(is_region).collect();
    let cells_of = |houses: &[usize]| houses.iter().fold(CellSet::EMPTY, |all, &it| all | tables.members[it]);
    let (mut known, mut found) = (HashSet::new(), Vec::new());
    for lines in runs_of_lines(layout.shape.size()).take_while(|run| run.len() <= every_region.len()) {
        let (in_lines, mut regions) = (cells_of(&lines), every_region.clone());
        regions.sort_by_cached_key(|&region| (tables.members[region] - in_lines).len());
        regions.truncate(lines.len());
        regions.sort_unstable();
        let in_regions = cells_of(&regions);
        let (innies, outies) = (in_lines - in_regions, in_regions - in_lines);
        if (1..=MOST_CELLS).contains(&innies.len()) && known.insert(innies | outies) {
            let (cells, form) =
                (innies.iter().chain(outies.iter()).collect(), Form::SameDigits(innies.len()));
            found.push(Constraint::new(Source::Leftovers { lines, regions }, cells, form, layout));
        }
    }
    found
}

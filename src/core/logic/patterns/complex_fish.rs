//! Franken and mutant fish, whose base and cover may be houses of any kind.
//!
//! Trying every base with every cover would take seconds, so the search starts from a target. A fish can
//! only remove a candidate that would leave its digit no way to be placed, and those are few. Once the
//! target is supposed, the fins and one cover house are gone, and what is left is N base houses that
//! N - 1 houses cover.

use std::collections::{BTreeMap, BTreeSet};

use super::fish_words::FoundFish;
use crate::core::logic::{Candidate, Flow, Grid, Search, Stop};
use crate::core::{Digit, House};

/// The largest fish that is sought for every target: a jellyfish.
const USUAL_LARGEST: usize = 4;
/// A listing goes on to a whale, for the targets that no smaller fish removes.
const LARGEST: usize = 6;

/// Some of one digit's candidates: bit N is its Nth.
type Spots = u128;

#[derive(Clone, Copy, PartialEq)]
enum Species {
    Plain,
    Franken,
    Mutant,
}

pub fn franken(grid: &Grid, search: &mut Search) -> Flow {
    find(grid, search, Species::Franken)
}

pub fn mutant(grid: &Grid, search: &mut Search) -> Flow {
    find(grid, search, Species::Mutant)
}

fn find(grid: &Grid, search: &mut Search, species: Species) -> Flow {
    search.spend(grid.values().len() * grid.size())?;
    let maps: Vec<DigitMap> = grid.digits().iter().filter_map(|digit| DigitMap::of(grid, digit)).collect();
    let mut targets: Vec<Spots> = maps.iter().map(|map| map.targets(search)).collect::<Result<_, _>>()?;
    let mut caught: Vec<Spots> = vec![0; maps.len()];
    for size in 2..=if search.is_listing() && species == Species::Mutant { LARGEST } else { USUAL_LARGEST } {
        for ((map, targets), caught) in maps.iter().zip(&mut targets).zip(&mut caught) {
            if size > USUAL_LARGEST {
                *targets &= !*caught;
            }
            let mut covers_by_base = CoversByBase::new();
            for target in spots(*targets) {
                let mut hunt = Hunt {
                    map,
                    target,
                    size,
                    base: Vec::new(),
                    cover: Vec::new(),
                    found: &mut covers_by_base,
                };
                hunt.grow_base(0, 0, search)?;
            }
            for (base, covers) in covers_by_base {
                search.spend(60 * covers.len())?;
                let mut fish: Vec<FoundFish> =
                    covers.into_iter().map(|cover| map.fish(&base, cover)).collect();
                fish.retain(|fish| species_of(grid, fish) == species);
                *caught |= fish
                    .iter()
                    .flat_map(|fish| &fish.remove)
                    .fold(0, |all, mark| all | map.spot_of(mark.cell));
                fish.iter().try_for_each(|fish| fish.offer(grid, search))?;
                FoundFish::offer_siamese(&fish, grid, search)?;
            }
        }
    }
    Ok(())
}

fn species_of(grid: &Grid, fish: &FoundFish) -> Species {
    let keeps_to = |houses: &[usize], is_line: fn(&House) -> bool| {
        houses.iter().all(|&house| grid.is_box(house) || is_line(&grid.house(house)))
    };
    let (is_row, is_column) =
        (|it: &House| matches!(it, House::Row(_)), |it: &House| matches!(it, House::Column(_)));
    let is_parallel = keeps_to(&fish.base, is_row) && keeps_to(&fish.cover, is_column)
        || keeps_to(&fish.base, is_column) && keeps_to(&fish.cover, is_row);
    match (is_parallel, fish.base.iter().chain(&fish.cover).any(|&house| grid.is_box(house))) {
        (false, _) => Species::Mutant,
        (true, true) => Species::Franken,
        (true, false) => Species::Plain,
    }
}

fn spots(mut set: Spots) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Where one digit can go.
struct DigitMap<'a> {
    grid: &'a Grid,
    digit: Digit,
    /// The cell of each spot.
    cells: Vec<usize>,
    /// For each house.
    in_house: Vec<Spots>,
    /// For each spot: the others that it sees.
    peers: Vec<Spots>,
}

impl DigitMap<'_> {
    /// `None` if the digit has too many places, as only an open, large board has.
    fn of(grid: &Grid, digit: Digit) -> Option<DigitMap<'_>> {
        let cells: Vec<usize> =
            grid.empty_cells().filter(|&cell| grid.candidates(cell).contains(digit)).collect();
        if cells.len() > Spots::BITS as usize {
            return None;
        }
        let among = |set: &crate::core::cells::CellSet| -> Spots {
            cells.iter().enumerate().map(|(spot, &cell)| Spots::from(set.contains(cell)) << spot).sum()
        };
        let in_house = grid.tables.members.iter().map(among).collect();
        let peers = cells.iter().map(|&cell| among(&grid.tables.peer_sets[cell])).collect();
        Some(DigitMap { grid, digit, cells, in_house, peers })
    }

    fn spot_of(&self, cell: usize) -> Spots {
        self.cells.binary_search(&cell).map_or(0, |spot| 1 << spot)
    }

    fn houses_of(&self, spot: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.grid.tables.slots[self.cells[spot]].iter().map(|slot| slot.house)
    }

    /// The spots that are in no way to place the digit in every house.
    fn targets(&self, search: &mut Search) -> Result<Spots, Stop> {
        let (mut possible, mut targets) = (0, 0);
        for spot in 0..self.cells.len() {
            if possible >> spot & 1 == 0 {
                match self.complete(1 << spot, !self.peers[spot], search)? {
                    Some(way) => possible |= way,
                    None => targets |= 1 << spot,
                }
            }
        }
        Ok(targets)
    }

    /// A way to place the digit that goes on from `taken` with spots that are `open`.
    fn complete(&self, taken: Spots, open: Spots, search: &mut Search) -> Result<Option<Spots>, Stop> {
        search.spend(self.in_house.len() / 4)?;
        let lacking = self.in_house.iter().filter(|&&house| house != 0 && house & taken == 0);
        let Some(choices) = lacking.map(|house| house & open).min_by_key(|choices| choices.count_ones())
        else {
            return Ok(Some(taken));
        };
        for spot in spots(choices) {
            if let Some(way) = self.complete(taken | 1 << spot, open & !self.peers[spot], search)? {
                return Ok(Some(way));
            }
        }
        Ok(None)
    }

    fn fish(&self, base: &[usize], cover: Vec<usize>) -> FoundFish {
        let (mut in_base, mut twice) = (0, 0);
        for &house in base {
            twice |= in_base & self.in_house[house];
            in_base |= self.in_house[house];
        }
        let covered = cover.iter().fold(0, |all, &house| all | self.in_house[house]);
        let fins = in_base & !covered | twice;
        let targets = spots(fins).fold(covered & !in_base, |targets, fin| targets & self.peers[fin]);
        FoundFish {
            digit: self.digit,
            base: base.to_vec(),
            cover,
            fins: spots(fins).map(|spot| self.cells[spot]).collect(),
            remove: spots(targets)
                .map(|spot| Candidate { cell: self.cells[spot], digit: self.digit })
                .collect(),
        }
    }
}

type CoversByBase = BTreeMap<Vec<usize>, BTreeSet<Vec<usize>>>;

/// The search for the fish of one size that remove one target.
struct Hunt<'a> {
    map: &'a DigitMap<'a>,
    target: usize,
    size: usize,
    base: Vec<usize>,
    cover: Vec<usize>,
    found: &'a mut CoversByBase,
}

impl Hunt<'_> {
    /// `body` is the spots of the base so far that do not see the target.
    fn grow_base(&mut self, first: usize, body: Spots, search: &mut Search) -> Flow {
        if self.base.len() == self.size {
            return self.grow_cover(body, search);
        }
        search.spend(1 + (self.map.in_house.len() - first) / 4)?;
        for (house, &all) in self.map.in_house.iter().enumerate().skip(first) {
            let own = all & !self.map.peers[self.target];
            if own != 0 && own & (body | 1 << self.target) == 0 {
                self.base.push(house);
                self.grow_base(house + 1, body | own, search)?;
                self.base.pop();
            }
        }
        Ok(())
    }

    fn grow_cover(&mut self, uncovered: Spots, search: &mut Search) -> Flow {
        search.spend(1)?;
        match (spots(uncovered).next(), self.cover.len() + 1 == self.size) {
            (None, true) => self.record(),
            (Some(spot), false) => {
                for house in self.map.houses_of(spot) {
                    if !self.base.contains(&house) {
                        self.cover.push(house);
                        self.grow_cover(uncovered & !self.map.in_house[house], search)?;
                        self.cover.pop();
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Completes the cover with each house of the target that meets the base.
    fn record(&mut self) {
        let in_house = &self.map.in_house;
        for last in self.map.houses_of(self.target) {
            if self.base.iter().any(|&house| in_house[house] & in_house[last] != 0) {
                let mut cover = [&self.cover[..], &[last]].concat();
                cover.sort_unstable();
                self.found.entry(self.base.clone()).or_default().insert(cover);
            }
        }
    }
}

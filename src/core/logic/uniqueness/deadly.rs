//! What follows from a rectangle or loop that must not be left with just two digits.

use super::roof::{Roof, Subset, largest_subset};
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Stop, Why, capital, choose};
use crate::core::{Digit, DigitSet, Shape};

/// Empty cells in which two digits, taking turns, could trade places.
#[derive(Clone, Debug)]
pub(super) struct DeadlyPattern {
    /// In order around the rectangle or loop.
    pub cells: Vec<usize>,
    pub pair: DigitSet,
    pub roof: Roof,
}

/// Why a pattern removes what it does.
#[derive(Clone, Copy, Debug)]
pub(super) enum Argument {
    LoneRoof,
    OneExtra,
    NakedSet(Subset),
    HiddenSet(Subset),
    /// In this house, one digit of the pair fits only the roof.
    Locked {
        house: usize,
        digit: Digit,
    },
    /// One extra digit, in corners of a rectangle that share no side.
    OneExtraAcross,
    /// One digit of the pair fits only the corners, along all four sides.
    Cross(Digit),
    /// One digit of the pair fits only the corners, along the two sides that meet at `corner`.
    Hidden {
        corner: usize,
        sides: [usize; 2],
        digit: Digit,
    },
}

pub(super) struct Finding {
    deadly: DeadlyPattern,
    argument: Argument,
    remove: Vec<Candidate>,
}

impl DeadlyPattern {
    /// `None` if the digits could not trade places, or the cells already hold nothing else.
    pub fn new(grid: &Grid, cells: &[usize], pair: DigitSet) -> Option<DeadlyPattern> {
        let [these, those] =
            [0, 1].map(|turn| cells.iter().copied().skip(turn).step_by(2).collect::<Vec<_>>());
        if !grid.combined_layout().allows_swap(&these, &those) {
            return None;
        }
        let mut roof = Roof::default();
        for &cell in cells.iter().filter(|&&cell| !(grid.candidates(cell) - pair).is_empty()) {
            roof.cells.push(cell);
            roof.extras = roof.extras | (grid.candidates(cell) - pair);
        }
        roof.cells.sort_unstable();
        (!roof.cells.is_empty()).then(|| DeadlyPattern { cells: cells.to_vec(), pair, roof })
    }

    pub fn record(&self, found: &mut Vec<Finding>, argument: Argument, remove: Vec<Candidate>) {
        if !remove.is_empty() {
            found.push(Finding { deadly: self.clone(), argument, remove });
        }
    }

    /// Notes the steps of types 1 to 5.
    pub fn examine(&self, grid: &Grid, search: &mut Search, found: &mut Vec<Finding>) -> Flow {
        search.spend(4 * grid.size())?;
        let roof = &self.roof;
        if let [cell] = roof.cells[..] {
            self.record(found, Argument::LoneRoof, grid.marks([cell], self.pair));
            return Ok(());
        }
        let across =
            self.cells.len() == 4 && !search.is_rating() && grid.common_houses(&roof.cells).next().is_none();
        let argument = if across { Argument::OneExtraAcross } else { Argument::OneExtra };
        self.record(found, argument, roof.cleared(grid));
        if roof.cells.len() > 2 {
            return Ok(());
        }
        if roof.extras.len() > 1 {
            for count in roof.extras.len()..=largest_subset(grid) {
                for house in grid.common_houses(&roof.cells) {
                    self.naked_sets(grid, search, house, count, found)?;
                    self.hidden_sets(grid, search, house, count, found)?;
                }
            }
        }
        for digit in self.pair {
            let is_locked = |&house: &usize| grid.places(house, digit) & !roof.places(grid, house) == 0;
            if let Some(house) = grid.common_houses(&roof.cells).find(is_locked) {
                let remove = grid.marks(roof.cells.iter().copied(), self.pair - digit.into());
                self.record(found, Argument::Locked { house, digit }, remove);
            }
        }
        Ok(())
    }

    fn naked_sets(
        &self,
        grid: &Grid,
        search: &mut Search,
        house: usize,
        count: usize,
        found: &mut Vec<Finding>,
    ) -> Flow {
        if search.is_rating() && 2 * count > grid.empty_count_in(house) {
            return Ok(());
        }
        let in_both = self.roof.cells.iter().fold(self.roof.extras, |all, &cell| all & grid.candidates(cell));
        for set in self.roof.naked_sets(grid, search, house, count)? {
            if !search.is_rating() || set.covered(grid) | in_both == set.digits {
                self.record(found, Argument::NakedSet(set), self.roof.cleared_by(grid, search, set));
            }
        }
        Ok(())
    }

    /// The roof takes at most one of the pair, so it counts as one place of a hidden set.
    fn hidden_sets(
        &self,
        grid: &Grid,
        search: &mut Search,
        house: usize,
        count: usize,
        found: &mut Vec<Finding>,
    ) -> Flow {
        if 2 * count >= grid.empty_count_in(house) {
            return Ok(());
        }
        search.spend(count * grid.size())?;
        let roof = self.roof.places(grid, house);
        let of_pair = self.pair.iter().fold(roof, |places, digit| places | grid.places(house, digit));
        let mut sets = [0; Shape::MAX_SIZE];
        for digit in grid.digits() - self.pair - self.roof.extras {
            if grid.places(house, digit) != 0 {
                sets[digit.index()] = grid.places(house, digit) | of_pair;
            }
        }
        choose(&sets[..grid.size()], count - 2, count + 1, &mut |others, places| {
            let partners = (places | of_pair) & !roof;
            if partners.count_ones() as usize == count - 1 {
                let set = Subset { house, partners, digits: self.pair | DigitSet::from_bits(others) };
                let remove = grid.marks(set.cells(grid), grid.digits() - set.digits);
                self.record(found, Argument::HiddenSet(set), remove);
            }
            search.spend(grid.size())
        })
    }
}

impl Finding {
    /// The number by which players know the type. The hidden rectangle has none, and comes last.
    pub fn kind(&self) -> u8 {
        match self.argument {
            Argument::LoneRoof => 1,
            Argument::OneExtra => 2,
            Argument::NakedSet(_) | Argument::HiddenSet(_) => 3,
            Argument::Locked { .. } => 4,
            Argument::OneExtraAcross => 5,
            Argument::Cross(_) => 6,
            Argument::Hidden { .. } => 7,
        }
    }

    pub fn tenths(&self) -> u8 {
        let base = match self.deadly.cells.len() {
            ..=4 => 45,
            5..=6 => 46,
            7..=8 => 47,
            _ => 50,
        };
        base + match self.argument {
            Argument::NakedSet(set) => set.digits.len() as u8 - 1,
            Argument::HiddenSet(set) => set.digits.len() as u8 - 2,
            _ => 0,
        }
    }

    fn explain(&self, grid: &Grid) -> Why {
        let DeadlyPattern { cells, pair, roof } = &self.deadly;
        let (mut cells, pair) = (cells.clone(), *pair);
        let is_rectangle = cells.len() == 4;
        if is_rectangle {
            cells.sort_unstable();
        }
        let mut accent = grid.marks(roof.cells.iter().copied(), roof.extras);
        let houses = match self.argument {
            Argument::NakedSet(set) | Argument::HiddenSet(set) => {
                accent.extend(grid.marks(set.cells(grid), set.digits));
                vec![set.house]
            }
            Argument::Locked { house, .. } => vec![house],
            Argument::Hidden { sides, .. } => sides.to_vec(),
            _ => Vec::new(),
        };
        let digits = grid.name_digits(pair, "and");
        let kind = match self.argument {
            Argument::Hidden { .. } => "a hidden rectangle".to_owned(),
            _ => format!("type {}", self.kind()),
        };
        Why {
            look: format!("where {digits} make a {}", if is_rectangle { "rectangle" } else { "loop" }),
            houses: houses.into_iter().map(|house| grid.house(house)).collect(),
            pattern: grid.marks(cells.iter().copied(), pair),
            accent,
            part_names: Some(["the two digits", "the way out"]),
            text: format!(
                "If {} held only {digits}, the two could swap and give a second solution (players call this {kind}). The puzzle has only one. {}",
                grid.name_cells(cells, "and"),
                self.conclusion(grid),
            ),
            ..Why::default()
        }
    }

    fn conclusion(&self, grid: &Grid) -> String {
        let DeadlyPattern { pair, roof, .. } = &self.deadly;
        let either = grid.name_cells(roof.cells.iter().copied(), "or");
        let extras = grid.name_digits(roof.extras, "or");
        let other = |digit: Digit| grid.name_digits(*pair - digit.into(), "or");
        match self.argument {
            Argument::LoneRoof => format!("Only {either} has any other candidate, so it must be {extras}."),
            Argument::OneExtra | Argument::OneExtraAcross => {
                let all = if roof.cells.len() == 2 { "both" } else { "each of those" };
                format!(
                    "So {either} must be {extras}. {}",
                    grid.targets_see(&self.remove, |_| all.to_owned())
                )
            }
            Argument::NakedSet(set) => format!("So {either} must be {extras}. {}", set.describe_naked(grid)),
            Argument::HiddenSet(set) => format!(
                "So {} take at most one of {}. {}, the rest of those digits can only go in {}, so no other digit fits there.",
                grid.name_cells(roof.cells.iter().copied(), "and"),
                grid.name_digits(set.digits, "and"),
                capital(&grid.in_house(set.house)),
                grid.name_cells(set.cells(grid), "and"),
            ),
            Argument::Locked { house, digit } => format!(
                "So {either} must be {extras}. {}, the {} must go in one of those two as well, so neither can be {}.",
                capital(&grid.in_house(house)),
                grid.symbol(digit),
                other(digit),
            ),
            Argument::Cross(digit) => format!(
                "Their rows and columns have no other place for {0}. So if {either} were {0}, both would be, and the other \
                 two corners would be {1}: that very pattern. So neither is {0}.",
                grid.symbol(digit),
                other(digit),
            ),
            Argument::Hidden { corner, sides, digit } => format!(
                "{0} have {1} only in these cells. If {2} were {3}, the two corners next to it would be {1}, and the far one \
                 {3}: that very pattern. So {2} cannot be {3}.",
                capital(&grid.name_houses(sides)),
                grid.symbol(digit),
                grid.coord(corner),
                other(digit),
            ),
        }
    }
}

/// Offers what `gather` finds, lowest `rank` first, even if it ran out of work on the way.
pub(super) fn offer_ranked(
    grid: &Grid,
    search: &mut Search,
    gather: impl FnOnce(&Grid, &mut Search, &mut Vec<Finding>) -> Flow,
    rank: impl Fn(&Finding) -> (u8, u8),
) -> Flow {
    let mut found = Vec::new();
    let flow = gather(grid, search, &mut found);
    if flow != Err(Stop::Cancelled) {
        found.sort_by_key(rank);
        for finding in found {
            let effect = Effect::remove(finding.remove.clone()).worth(finding.tenths()).told_in(55);
            search.offer(grid, effect, || finding.explain(grid))?;
        }
    }
    flow
}

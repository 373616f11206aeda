//! Sue de Coq: cells of two crossing houses that have just enough digits to fill them.
//!
//! The core lies in both houses, and has at least two digits more than cells. An arm in each house takes
//! up some of them. When core and arms have as many digits as cells, and no digit can serve twice, every
//! digit is used there, and the rest of its house cannot hold it.

use super::almost_locked::CellGroup;
use crate::core::DigitSet;
use crate::core::logic::{Effect, Flow, Grid, Premise, Search, Stop, Why, count_word};
use crate::core::rules::Crossing;

/// The most cells in the core or an arm, and the most digits. They matter on large boards.
const LIMITS: (usize, usize) = (5, 9);

/// Cells of one house that take digits from the core, which lies in both houses.
#[derive(Clone, Copy)]
struct Arm {
    house: usize,
    group: CellGroup,
    /// How many of its cells are left for the core's digits, once its own are used up.
    takes: usize,
}

impl Arm {
    fn cells(self, grid: &Grid) -> impl Iterator<Item = usize> + Clone {
        grid.cells_at(self.house, self.group.places)
    }
}

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    let mut cores: Vec<(&Crossing, CellGroup)> = Vec::new();
    for crossing in grid.tables.crossings.iter().filter(|crossing| crossing.first < crossing.second) {
        grid.cell_groups((crossing.first, crossing.in_first), LIMITS, search, |core| {
            cores.extend(
                (core.size() > 1 && core.digits.len() >= core.size() + 2).then_some((crossing, core)),
            );
        })?;
    }
    cores.sort_by_key(|(_, core)| (core.digits.len(), core.size()));
    for (crossing, core) in cores {
        let cells: Vec<usize> = grid.cells_at(crossing.first, core.places).collect();
        let firsts = arms(grid, search, crossing.first, &cells, core.digits)?;
        if firsts.is_empty() {
            continue;
        }
        let seconds = arms(grid, search, crossing.second, &cells, core.digits)?;
        for &one in &firsts {
            search.spend(1 + seconds.len() / 2)?;
            for &other in &seconds {
                if core.size() + one.takes + other.takes == core.digits.len()
                    && (one.group.digits & other.group.digits & core.digits).is_empty()
                    && !one.cells(grid).any(|cell| other.cells(grid).any(|own| own == cell))
                {
                    search.spend(8 * grid.size())?;
                    offer(grid, search, &cells, core.digits, [one, other])?;
                }
            }
        }
    }
    Ok(())
}

/// Smallest first.
fn arms(
    grid: &Grid,
    search: &mut Search,
    house: usize,
    core: &[usize],
    digits: DigitSet,
) -> Result<Vec<Arm>, Stop> {
    // An arm must leave the other one two of the core's digits.
    let leaves_enough = |own: DigitSet| (digits - own).len() >= 2;
    let is_free = |&(_, cell): &(usize, usize)| !core.contains(&cell) && leaves_enough(grid.candidates(cell));
    let among = grid.cells_of(house).enumerate().filter(is_free).map(|(place, _)| 1 << place).sum();
    let mut arms = Vec::new();
    grid.cell_groups((house, among), LIMITS, search, |group| {
        let takes = group.size().saturating_sub((group.digits - digits).len());
        arms.extend((takes > 0 && leaves_enough(group.digits)).then_some(Arm { house, group, takes }));
    })?;
    arms.sort_by_key(|arm| arm.group.size());
    Ok(arms)
}

fn offer(grid: &Grid, search: &mut Search, core: &[usize], digits: DigitSet, arms: [Arm; 2]) -> Flow {
    let locked = [0, 1].map(|side| arms[side].group.digits | (digits - arms[1 - side].group.digits));
    let mut remove = Vec::new();
    for (arm, locked) in arms.into_iter().zip(locked) {
        let rest = grid.cells_at(arm.house, !arm.group.places & ((1 << grid.size()) - 1));
        remove.extend(grid.marks(rest.filter(|cell| !core.contains(cell)), locked));
    }
    let count = core.len() + arms[0].group.size() + arms[1].group.size();
    search.offer(grid, Effect::remove(remove).told_in(75 + 3 * count), || {
        let [one, other] = arms.map(|arm| grid.house(arm.house));
        let [first_arm, second_arm] = arms.map(|arm| grid.name_with_candidates(arm.cells(grid)));
        // A digit of the core that neither arm has is locked in both houses, but counts once.
        let counted = [locked[0], arms[1].group.digits].map(|digits| grid.name_digits(digits, "and"));
        let arm_cells = || arms.iter().flat_map(|arm| arm.cells(grid));
        Why {
            look: format!("where {} cross", grid.name_houses(arms.map(|arm| arm.house))),
            houses: vec![one, other],
            pattern: grid.marks(core.iter().copied(), digits),
            accent: grid.marks(arm_cells(), grid.digits()),
            part_names: Some(["in both houses", "in one"]),
            text: format!(
                "{} lie in both {one} and {other}. Add {first_arm} from {one}, and {second_arm} from {other}. These cells \
                 can hold {} once each, in {one}, and {} once each, in {other}. That is {count} digits for {count} cells, so \
                 all are used. So no other cell of {one} can be {}, and no other cell of {other} can be {}.",
                grid.name_with_candidates(core.iter().copied()),
                counted[0],
                counted[1],
                grid.name_digits(locked[0], "or"),
                grid.name_digits(locked[1], "or"),
                count = count_word(count),
            ),
            premises: core.iter().copied().chain(arm_cells()).map(Premise::Cell).collect(),
            ..Why::default()
        }
    })
}

#[cfg(test)]
mod tests {
    use crate::core::logic::Grid;
    use crate::core::logic::tests::all_steps;
    use crate::core::{Board, Coord, Digit, Shape};

    #[test]
    fn each_arm_clears_its_own_house() {
        let notes = |cell: Coord| {
            let digits: &[u8] = match (cell.row(), cell.col()) {
                (0, 0 | 1) => &[1, 2, 3, 4],
                (0, 8) => &[1, 2],
                (2, 2) => &[3, 4],
                (0, 4) | (1, 1) => &[1, 3, 5, 6, 7],
                _ => &[5, 6, 7, 8, 9],
            };
            digits.iter().filter_map(|&digit| Digit::new(digit)).collect()
        };
        let grid = Grid::new(&Board::empty(Shape::CLASSIC)).with_notes(notes);
        assert_eq!(all_steps("sue-de-coq", &grid)[0].effect, "Remove 1 from r1c5; 3 from r2c2.");
    }
}

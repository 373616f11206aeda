//! The tridagon: twelve cells in four boxes that three digits cannot fill.
//!
//! Each box has three of the cells, one on each of its rows and columns. With only three digits, each box
//! would hold all of them, in one of two circular orders. Boxes side by side must have the same order from
//! top to bottom, and boxes one above the other the same from left to right. A diagonal that slopes down
//! reads the same both ways, and one that slopes up reads in reverse. So an odd number that slope up
//! cannot be filled, and one of the cells' other candidates is true.

use super::bands::{box_rectangles, has_classic_boxes};
use crate::core::DigitSet;
use crate::core::logic::{Candidate, Effect, Flow, Grid, Search, Why};

/// The column of each row's cell. The first three slope down, if they may wrap round, and the rest up.
const DIAGONALS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [0, 2, 1], [1, 0, 2]];

/// One diagonal in each of some boxes.
#[derive(Clone, Default)]
struct Diagonals {
    cells: Vec<usize>,
    sloping_up: usize,
    /// The candidates beyond the three digits.
    extras: Vec<Candidate>,
}

impl Diagonals {
    /// Knowing that one extra is true only helps if they share a cell or a digit.
    fn is_of_use(&self) -> bool {
        let all_share = |is_same: fn(&[Candidate]) -> bool| self.extras.windows(2).all(is_same);
        all_share(|two| two[0].cell == two[1].cell) || all_share(|two| two[0].digit == two[1].digit)
    }

    fn joined(&self, other: &Diagonals) -> Diagonals {
        Diagonals {
            cells: [&self.cells[..], &other.cells].concat(),
            sloping_up: self.sloping_up + other.sloping_up,
            extras: [&self.extras[..], &other.extras].concat(),
        }
    }
}

pub fn find(grid: &Grid, search: &mut Search) -> Flow {
    let triples = (0..1 << 9).map(DigitSet::from_bits).filter(|digits| digits.len() == 3);
    for digits in triples.filter(|_| has_classic_boxes(grid)) {
        search.spend(150)?;
        let by_box: [Vec<Diagonals>; 9] = std::array::from_fn(|number| in_box(grid, number, digits));
        for (bands, stacks) in box_rectangles() {
            let mut patterns = vec![Diagonals::default()];
            for number in bands.into_iter().flat_map(|band| stacks.map(|stack| 3 * band + stack)) {
                search.spend(10 * patterns.len() * by_box[number].len())?;
                let joined =
                    patterns.iter().flat_map(|so_far| by_box[number].iter().map(|next| so_far.joined(next)));
                patterns = joined.filter(Diagonals::is_of_use).collect();
            }
            patterns
                .iter()
                .filter(|it| it.sloping_up % 2 == 1)
                .try_for_each(|it| offer(grid, search, it, digits))?;
        }
    }
    Ok(())
}

fn in_box(grid: &Grid, number: usize, digits: DigitSet) -> Vec<Diagonals> {
    let diagonal = |(index, columns): (usize, [usize; 3])| {
        let cells = [0, 1, 2].map(|row| 9 * (number / 3 * 3 + row) + number % 3 * 3 + columns[row]);
        cells.iter().all(|&cell| (grid.candidates(cell) & digits).len() > 1).then(|| Diagonals {
            cells: cells.to_vec(),
            sloping_up: index / 3,
            extras: grid.marks(cells, grid.digits() - digits),
        })
    };
    DIAGONALS.into_iter().enumerate().filter_map(diagonal).filter(Diagonals::is_of_use).collect()
}

fn offer(grid: &Grid, search: &mut Search, pattern: &Diagonals, digits: DigitSet) -> Flow {
    let Diagonals { cells, extras, .. } = pattern;
    let Some(&first) = extras.first() else { return Ok(()) };
    let is_one_cell = extras.iter().all(|extra| extra.cell == first.cell);
    let remove = match is_one_cell {
        true => grid.marks([first.cell], digits),
        false => grid.marks(grid.seeing_all(extras.iter().map(|extra| extra.cell)).iter(), first.digit),
    };
    search.offer_with_targets(grid, Effect::remove(remove).told_in(130), |remove| {
        let boxes = cells.chunks(3).filter_map(|cells| grid.common_houses(cells).next());
        let diagonals: Vec<String> = cells.chunks(3).map(|cells| grid.name_cells(cells.iter().copied(), "and")).collect();
        let (named, others) = (grid.name_digits(digits, "and"), grid.name_cells(extras.iter().map(|it| it.cell), "or"));
        let forwards: String = digits.iter().map(|digit| grid.symbol(digit)).collect();
        let backwards: String = forwards.chars().rev().collect();
        let slopes_up = |cells: &[usize]| (cells[0] + 1) % 3 != cells[1] % 3;
        let odd = cells.chunks(3).find(|cells| slopes_up(cells) == (pattern.sloping_up == 1));
        let odd = grid.coord(odd.map_or(cells[0], |cells| cells[0]));
        let ending = match is_one_cell {
            true => format!("Only {} has any other candidate, so it cannot be {}.", grid.coord(first.cell), grid.name_digits(digits, "or")),
            false => format!(
                "The only other candidate is {}, so {others} holds it. {}",
                grid.symbol(first.digit),
                grid.targets_see(remove, |_| "each of those".to_owned())
            ),
        };
        Why {
            look: format!("{named} in {}", grid.name_houses(boxes)),
            cells: cells.clone(),
            pattern: grid.marks(cells.iter().copied(), digits),
            accent: extras.clone(),
            part_names: Some(["the three digits", "the way out"]),
            text: format!(
                "Four boxes each have a diagonal of cells, which may wrap round: {}. Suppose they held only {named}. \
                 Read downwards, each diagonal would then spell {forwards} or {backwards}, starting anywhere and going round. \
                 Two that share rows must spell the same word downwards, or a digit would repeat in a row. Two that \
                 share columns must spell the same from left to right. The one from {odd} slopes against the other \
                 three, so on the way round the four boxes the word would have to turn into its own reverse. So some \
                 cell holds another digit. {ending}",
                diagonals.join("; "),
            ),
            ..Why::default()
        }
    })
}

//! The named patterns of two links on one digit.
//!
//! A digit with just two places in a line is in one of them. Take two such pairs whose near ends see each
//! other: those cannot both be true, so a far end is, and any cell that sees both far ends loses the
//! digit. Parallel pairs are a skyscraper, and crossing ones a kite. In an empty rectangle, a box whose
//! places lie on one row and one column stands in for a pair. A kite or an empty rectangle is dual when it
//! can be read in a second way, with another target.

use crate::core::logic::{Candidate, Effect, FirstLink, Flow, Grid, Search, Term, Why, capital};
use crate::core::{Coord, Digit, House};

/// About how many words it takes to explain a pattern twice.
const DUAL_WORDS: usize = 100;

/// A line in which a digit has two places: `near`, where it meets the rest, and `far`.
#[derive(Clone, Copy)]
struct Pair {
    line: usize,
    near: usize,
    far: usize,
}

impl Pair {
    fn describe(self, grid: &Grid, digit: Digit) -> String {
        let (line, ends) =
            (capital(&grid.house(self.line).to_string()), grid.name_cells([self.near, self.far], "or"));
        format!("{line} has its {} in {ends}.", grid.symbol(digit))
    }
}

/// Each pair in a row or column, both ways round.
fn pairs(grid: &Grid, digit: Digit) -> Vec<Pair> {
    let both_ways = |line: usize| {
        let ends = grid.conjugates(line, digit).into_iter();
        ends.flat_map(move |[a, b]| [Pair { line, near: a, far: b }, Pair { line, near: b, far: a }])
    };
    (0..2 * grid.size()).flat_map(both_ways).collect()
}

pub fn skyscraper(grid: &Grid, search: &mut Search) -> Flow {
    joined_pairs(grid, search, true)
}

pub fn kite(grid: &Grid, search: &mut Search) -> Flow {
    joined_pairs(grid, search, false)
}

/// Two pairs whose near ends share a line, if they are parallel, or else a box or diagonal.
fn joined_pairs(grid: &Grid, search: &mut Search, parallel: bool) -> Flow {
    let mut earlier: Vec<JoinedPairs> = Vec::new();
    for digit in grid.digits() {
        let pairs = pairs(grid, digit);
        search.spend(pairs.len() * pairs.len())?;
        for (one, other) in pairs.iter().flat_map(|one| pairs.iter().map(move |other| (one, other))) {
            let is_parallel = one.line / grid.size() == other.line / grid.size();
            let overlaps = [one.near, one.far].iter().any(|end| [other.near, other.far].contains(end));
            if one.line >= other.line
                || is_parallel != parallel
                || overlaps
                || !grid.sees(one.near, other.near)
            {
                continue;
            }
            let joint =
                |a, b| grid.common_houses([a, b]).find(|&house| (house < 2 * grid.size()) == parallel);
            // With the far ends in line as well, it is an X-Wing.
            let is_fish = parallel && joint(one.far, other.far).is_some();
            let Some(joint) = joint(one.near, other.near).filter(|_| !is_fish) else { continue };
            let targets = grid.seeing_all([one.far, other.far]).iter();
            let remove = grid.marks(targets.filter(|cell| ![one.near, other.near].contains(cell)), digit);
            let found = JoinedPairs { digit, pairs: [*one, *other], joint, remove };
            search.offer(grid, Effect::remove(found.remove.clone()), || found.explain(grid))?;
            if parallel || found.remove.is_empty() || !search.wants_every_form() {
                continue;
            }
            for twin in earlier
                .iter()
                .filter(|twin| twin.pairs.iter().all(|pair| [one.near, other.near].contains(&pair.near)))
            {
                search.offer(
                    grid,
                    Effect::remove([&twin.remove[..], &found.remove].concat()).told_in(DUAL_WORDS),
                    || {
                        twin.explain(grid)
                            .with_twin("The same two cells make a second, dual kite.", found.explain(grid))
                    },
                )?;
            }
            earlier.push(found);
        }
    }
    Ok(())
}

struct JoinedPairs {
    digit: Digit,
    pairs: [Pair; 2],
    /// The house of the near ends.
    joint: usize,
    remove: Vec<Candidate>,
}

impl JoinedPairs {
    fn explain(&self, grid: &Grid) -> Why {
        let JoinedPairs { digit, pairs, joint, .. } = *self;
        let (symbol, [one, other]) = (grid.symbol(digit), pairs);
        let terms = [one.far, one.near, other.near, other.far].map(|cell| Term::new(digit, [cell]));
        Why {
            look: format!("the {symbol}s in {}", grid.name_houses(pairs.map(|pair| pair.line))),
            houses: pairs.map(|pair| grid.house(pair.line)).to_vec(),
            pattern: grid.marks(pairs.map(|pair| pair.near), digit),
            accent: grid.marks(pairs.map(|pair| pair.far), digit),
            part_names: Some(["not both", "one is true"]),
            text: format!(
                "{} {} {} share {} and cannot both be {symbol}, so {} is. {}",
                one.describe(grid, digit),
                other.describe(grid, digit),
                grid.name_cells(pairs.map(|pair| pair.near), "and"),
                grid.house(joint),
                grid.name_cells(pairs.map(|pair| pair.far), "or"),
                grid.targets_see(&self.remove, |_| "both of those".to_owned()),
            ),
            eureka: grid.eureka(&terms, FirstLink::Strong),
            ..Why::default()
        }
    }
}

pub fn empty_rectangle(grid: &Grid, search: &mut Search) -> Flow {
    let boxes = || grid.houses().filter(|&house| matches!(grid.house(house), House::Box(_)));
    for digit in grid.digits() {
        let pairs = pairs(grid, digit);
        search.spend(pairs.len() * grid.size() * 4)?;
        let mut earlier: Vec<EmptyRectangle> = Vec::new();
        for (house, pair) in boxes().flat_map(|house| pairs.iter().map(move |pair| (house, pair))) {
            // Seen so that the pair stands in a column. For a pair in a row, all is transposed.
            let upright =
                |cell: Coord| if pair.line < grid.size() { Coord::at(cell.col(), cell.row()) } else { cell };
            let (near, far) = (upright(grid.coord(pair.near)), upright(grid.coord(pair.far)));
            let holders = || grid.holders(house, digit).map(|cell| upright(grid.coord(cell)));
            let mut off_row = holders().filter(|cell| cell.row() != near.row());
            let Some(col) =
                off_row.next().map(Coord::col).filter(|&col| off_row.all(|cell| cell.col() == col))
            else {
                continue;
            };
            let cell = grid.shape().index_of(upright(Coord::at(far.row(), col)));
            let is_cross = holders().any(|cell| cell.col() != col);
            let is_outside =
                [pair.near, pair.far, cell].iter().all(|&cell| !grid.tables.members[house].contains(cell));
            if is_cross && is_outside && grid.candidates(cell).contains(digit) {
                let found = EmptyRectangle { house, pair: *pair, target: Candidate { cell, digit } };
                search.offer(grid, Effect::remove(vec![found.target]).told_in(55), || found.explain(grid))?;
                for twin in earlier.iter().filter(|twin| twin.house == house) {
                    search.offer(
                        grid,
                        Effect::remove(vec![twin.target, found.target]).told_in(DUAL_WORDS),
                        || {
                            twin.explain(grid)
                                .with_twin("The same box makes a second, dual one.", found.explain(grid))
                        },
                    )?;
                }
                earlier.extend(search.wants_every_form().then_some(found));
            }
        }
    }
    Ok(())
}

struct EmptyRectangle {
    /// The box.
    house: usize,
    pair: Pair,
    target: Candidate,
}

impl EmptyRectangle {
    fn explain(&self, grid: &Grid) -> Why {
        let EmptyRectangle { house, pair, target: Candidate { cell, digit } } = *self;
        let (symbol, the_box) = (grid.symbol(digit), grid.house(house));
        let [target, near, far] = [cell, pair.near, pair.far].map(|cell| grid.coord(cell));
        let is_across = near.col() == far.col();
        let [near_line, target_line] = match is_across {
            true => [House::Row(near.row()), House::Column(target.col())],
            false => [House::Column(near.col()), House::Row(target.row())],
        };
        let on_near_line = |&cell: &usize| {
            if is_across {
                grid.coord(cell).row() == near.row()
            } else {
                grid.coord(cell).col() == near.col()
            }
        };
        let (seen, rest): (Vec<usize>, Vec<usize>) = grid.holders(house, digit).partition(on_near_line);
        let terms = [vec![pair.far], vec![pair.near], seen, rest].map(|cells| Term::new(digit, cells));
        Why {
            look: format!("the {symbol}s in {}", grid.name_houses([house, pair.line])),
            houses: vec![the_box, grid.house(pair.line)],
            pattern: grid.marks(grid.holders(house, digit), digit),
            accent: grid.marks([pair.near, pair.far], digit),
            part_names: Some(["in the box", "one is true"]),
            text: format!(
                "{} has its {symbol} on {near_line} or {target_line}. {} If {target} were {symbol}, {far} would not be, \
                 so {near} would. That would take both {target_line} and {near_line}, and leave {the_box} no place for \
                 {symbol}. So {target} cannot be {symbol}.",
                capital(&the_box.to_string()),
                pair.describe(grid, digit),
            ),
            eureka: grid.eureka(&terms, FirstLink::Strong),
            ..Why::default()
        }
    }
}

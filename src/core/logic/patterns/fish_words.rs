//! A fish of any shape that has been found, and how it is told.

use crate::core::logic::{Candidate, Effect, Flow, Grid, Premise, Search, Why, capital, count_word};
use crate::core::{Digit, House};

pub(super) struct FoundFish {
    pub digit: Digit,
    pub base: Vec<usize>,
    pub cover: Vec<usize>,
    /// The digit's places in the base that the cover misses, or that lie in two base houses.
    pub fins: Vec<usize>,
    pub remove: Vec<Candidate>,
}

impl FoundFish {
    fn words(&self) -> usize {
        if self.fins.is_empty() { 40 } else { 65 + 2 * self.base.len() + self.fins.len() }
    }

    pub fn offer(&self, grid: &Grid, search: &mut Search) -> Flow {
        search.offer(grid, Effect::remove(self.remove.clone()).told_in(self.words()), || self.explain(grid))
    }

    /// Offers each two fish that share their base and all but one house of their cover: a Siamese fish.
    pub fn offer_siamese(on_one_base: &[FoundFish], grid: &Grid, search: &mut Search) -> Flow {
        for (at, one) in on_one_base.iter().enumerate() {
            search.spend(4 * at)?;
            for other in &on_one_base[..at] {
                let adds_to =
                    |own: &FoundFish, twin: &FoundFish| own.remove.iter().any(|it| !twin.remove.contains(it));
                let differing = one.cover.iter().filter(|house| !other.cover.contains(house)).count();
                if differing == 1 && adds_to(one, other) && adds_to(other, one) {
                    let effect = Effect::remove([&one.remove[..], &other.remove].concat());
                    search.offer(grid, effect.told_in(one.words() + other.words()), || {
                        other
                            .explain(grid)
                            .with_twin("The same houses make a second, Siamese fish.", one.explain(grid))
                    })?;
                }
            }
        }
        Ok(())
    }

    fn explain(&self, grid: &Grid) -> Why {
        let (base, cover) =
            (grid.name_houses(self.base.iter().copied()), grid.name_houses(self.cover.iter().copied()));
        let (symbol, count) = (grid.symbol(self.digit), count_word(self.base.len()));
        let opening = format!(
            "{} each need {}, and have places for it only in {cover}",
            capital(&base),
            grid.a_digit(self.digit)
        );
        let used_up = format!("their {count} {symbol}s are the {symbol}s of {cover}");
        let in_base = |cell: usize| {
            self.base.iter().filter(|&&house| grid.tables.members[house].contains(cell)).count()
        };
        let shared =
            match self.base.iter().flat_map(|&house| grid.cells_of(house)).any(|cell| in_base(cell) > 1) {
                true if self.fins.iter().any(|&fin| in_base(fin) > 1) => {
                    " A place that could serve two of them at once counts as a fin."
                }
                true => " No place serves two of them at once.",
                false => "",
            };
        let text = match self.fins[..] {
            [] => format!("{opening}.{shared} So {used_up}, and no other cell there can be {symbol}."),
            _ => {
                let (named, [the_fins, none, some, all]) = (
                    grid.name_cells(self.fins.iter().copied(), "or"),
                    match self.fins.len() {
                        1 => ["the fin", "the fin is not", "the fin is", "the fin"],
                        _ => ["the fins", "no fin is", "a fin is", "every fin"],
                    },
                );
                let targets = grid.name_cells(self.remove.iter().map(|mark| mark.cell), "and");
                let see = if self.remove.len() == 1 { "sees" } else { "see" };
                format!(
                    "{opening}, or in {named}, called {the_fins}.{shared} If {none} {symbol}, {used_up}, so {targets} cannot be {symbol}. \
                     If {some} {symbol}, the same holds, as {targets} {see} {all}."
                )
            }
        };
        let places = self.base.iter().flat_map(|&house| grid.holders(house, self.digit));
        Why {
            look: format!("the {symbol}s in {base}"),
            houses: self.base.iter().map(|&house| grid.house(house)).collect(),
            cover: self.cover.iter().map(|&house| grid.house(house)).collect(),
            pattern: grid.marks(places.filter(|cell| !self.fins.contains(cell)), self.digit),
            accent: grid.marks(self.fins.iter().copied(), self.digit),
            part_names: Some(["the fish", "fin"]),
            text,
            eureka: self.in_one_line(grid),
            premises: self.premises(grid),
            ..Why::default()
        }
    }

    /// As forums write it: `(5)r3r6\c2c8`, with `f` before any fins.
    fn in_one_line(&self, grid: &Grid) -> String {
        let short = |houses: &[usize]| {
            let name = |&house: &usize| match grid.house(house) {
                House::Row(index) => format!("r{}", index + 1),
                House::Column(index) => format!("c{}", index + 1),
                House::Box(index) | House::Region(index) => format!("b{}", index + 1),
                other => format!("[{other}]"),
            };
            houses.iter().map(name).collect::<String>()
        };
        let fins =
            if self.fins.is_empty() { String::new() } else { format!(" f{}", grid.short_cells(&self.fins)) };
        format!("({}){}\\{}{fins}", grid.symbol(self.digit), short(&self.base), short(&self.cover))
    }

    /// A fish of lines alone is quick to find again, and may then remove more.
    fn premises(&self, grid: &Grid) -> Vec<Premise> {
        let is_row = |house: usize| house < grid.size();
        let is_plain = self.base.iter().chain(&self.cover).all(|&house| house < 2 * grid.size())
            && self.base.iter().all(|&base| self.cover.iter().all(|&cover| is_row(base) != is_row(cover)));
        self.base.iter().filter(|_| !is_plain).map(|&house| Premise::Places(house, self.digit)).collect()
    }
}

//! One deduction, as data.

use super::grid::Grid;
use super::rating::Rating;
use super::techniques::Technique;
use crate::core::{Board, Diagonal, Digit, DigitSet, House};

/// A digit in a cell, which is given by its index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub cell: usize,
    pub digit: Digit,
}

impl Candidate {
    /// The digits on a board.
    pub fn all(board: &Board) -> impl Iterator<Item = Candidate> {
        board.filled().map(|(cell, digit)| Candidate { cell: board.shape().index_of(cell), digit })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: &'static Technique,
    pub value: Rating,
    pub place: Vec<Candidate>,
    /// In order, without repeats.
    pub remove: Vec<Candidate>,
    /// The diagonal that `either` can no longer use.
    pub rules_out: Option<Diagonal>,
    /// What to do, as a sentence. Empty if the search did not explain, as is `why`.
    pub effect: String,
    pub why: Why,
}

/// What justifies a step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Why {
    /// Ends "Look at ...", and gives little away: `the 7s in rows 2 and 5`.
    pub look: String,
    pub houses: Vec<House>,
    /// For a fish, whose base is `houses`: the houses that cover it.
    pub cover: Vec<House>,
    /// Cells to light beside the houses: those of the rules that it uses, and of houses that rules make.
    pub cells: Vec<usize>,
    /// The candidates that make the pattern, and any placed digits that it leans on.
    pub pattern: Vec<Candidate>,
    /// Candidates of the pattern with another part to play: fins, the second colour, a second set.
    pub accent: Vec<Candidate>,
    /// What a legend calls `pattern` and `accent`, if they have names of their own.
    pub part_names: Option<[&'static str; 2]>,
    /// The reasoning, in whole sentences. For a chain it is the outline.
    pub text: String,
    pub links: Vec<Link>,
    /// What the links show. The effect is told after it.
    pub conclusion: String,
    /// For an inner chain: each cell's candidates once the outer chain has thinned them.
    pub candidates_left: Vec<DigitSet>,
    /// The chain in one line, if it is one.
    pub eureka: String,
    /// All that the step takes from the grid, which spares a route from seeking it again. Quick techniques
    /// leave it empty.
    pub premises: Vec<Premise>,
}

/// A list of candidates that a step takes to be complete.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Premise {
    Cell(usize),
    /// The places of a digit in a house.
    Places(usize, Digit),
}

impl Premise {
    pub(super) fn is_same_in(self, [one, other]: [&Grid; 2]) -> bool {
        match self {
            Premise::Cell(cell) => one.candidates(cell) == other.candidates(cell),
            Premise::Places(house, digit) => one.places(house, digit) == other.places(house, digit),
        }
    }
}

/// One inference of a chain.
#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    /// What it starts from. Several candidates are a group, or several premises.
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Whether it shows `to` to be true rather than false.
    pub holds: bool,
    /// Whether it makes a supposition, on which the links up to the next one rest.
    pub opens_case: bool,
    /// One sentence.
    pub text: String,
    /// The number by which later links cite it.
    pub number: Option<usize>,
    /// The chain that shows it, which a reader may open or take on trust.
    pub inner: Option<Box<Why>>,
}

impl Link {
    /// The text, after its number if it has one.
    pub fn cited(&self) -> String {
        self.number.map_or_else(|| self.text.clone(), |number| format!("({number}) {}", self.text))
    }
}

impl Why {
    /// These reasons, and after `lead` those of a second step on the same pattern.
    pub(super) fn with_twin(mut self, lead: &str, twin: Why) -> Why {
        self.text = format!("{} {lead} {}", self.text, twin.text);
        self.houses.extend(twin.houses);
        self.cover.extend(twin.cover);
        self.pattern.extend(twin.pattern);
        self.accent.extend(twin.accent);
        self.premises.extend(twin.premises);
        if !twin.eureka.is_empty() {
            self.eureka = format!("{}; {}", self.eureka, twin.eureka);
        }
        self
    }

    /// The whole argument as one paragraph, with any inner chains closed.
    pub fn paragraph(&self) -> String {
        let links = self.links.iter().map(Link::cited);
        let parts: Vec<String> =
            [self.text.clone()].into_iter().chain(links).chain([self.conclusion.clone()]).collect();
        parts.join(" ").trim_end().to_owned()
    }
}

/// What a step places, removes and rules out.
pub(super) type StepResult = (Vec<Candidate>, Vec<Candidate>, Option<Diagonal>);

impl Step {
    /// The whole argument and its effect, as one paragraph.
    pub fn text(&self) -> String {
        format!("{} {}", self.why.paragraph(), self.effect)
    }

    /// What tells one result from another.
    pub(super) fn result(&self) -> StepResult {
        (self.place.clone(), self.remove.clone(), self.rules_out)
    }
}

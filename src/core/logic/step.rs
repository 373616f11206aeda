//! One deduction, as data.

use super::rating::Rating;
use super::techniques::Technique;
use crate::core::{Board, Diagonal, Digit, House};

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
    /// The reasoning, in whole sentences. The links and the effect are told after it.
    pub text: String,
    pub links: Vec<Link>,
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
    /// One sentence, best kept within a line of 76 characters.
    pub text: String,
}

impl Step {
    /// The whole argument as one paragraph.
    pub fn text(&self) -> String {
        let links = self.why.links.iter().map(|link| link.text.as_str());
        let parts: Vec<&str> =
            [self.why.text.as_str()].into_iter().chain(links).chain([&*self.effect]).collect();
        parts.join(" ")
    }

    /// What tells one result from another.
    pub(super) fn result(&self) -> (Vec<Candidate>, Vec<Candidate>, Option<Diagonal>) {
        (self.place.clone(), self.remove.clone(), self.rules_out)
    }
}

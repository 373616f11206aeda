//! The rules of a board, as one value that owns all that is compiled from them.
//!
//! Beyond its shape and diagonals, a board may have extra rules. Each is a [`Rule`] of one of the `kinds`,
//! which compile to a few `primitives`.
//!
//! Rules compile to a [`Layout`]: the houses, each cell's peers, and those primitives. The checker, the solvers and the
//! techniques read only layouts, so they cannot disagree. Most rules make one layout. `either` is a
//! choice of two, one for each diagonal: its solutions are the union of theirs, and a deduction is
//! sound only if it holds in each layout that is still open.

mod automaton;
mod broken;
mod combinations;
mod compiled;
mod decoration;
mod editing;
mod fault;
mod fit;
mod kind;
mod kinds;
mod layout;
mod open;
mod placing;
mod primitives;
mod recipe;
mod rule;
mod setting;
mod showing;
mod sketch;
mod tables;
mod tag;
mod variants;

pub(super) use self::automaton::Automaton;
pub use self::broken::BrokenRule;
pub(crate) use self::combinations::{Combination, TooManyCombinations};
use self::compiled::Compiled;
pub(super) use self::compiled::SharedTables;
pub(crate) use self::decoration::{AreaStyle, Decoration, Direction, Figure, Ink, Point, Stroke};
pub(crate) use self::kind::Kind;
pub(crate) use self::kinds::windows;
pub(super) use self::layout::Layout;
pub(crate) use self::placing::{Placement, ValueWanted};
pub(super) use self::primitives::{Combinations, Pair, PairTable, Primitives, Sum};
pub(super) use self::recipe::Extent;
pub(crate) use self::recipe::Variant;
pub use self::rule::{Rule, RuleError};
use self::setting::Setting;
pub(super) use self::sketch::Sketch;
pub(super) use self::tables::{Crossing, HouseSlot, HouseTables};
pub use self::variants::{ParseVariantsError, Variants};
use super::{Diagonal, DiagonalRule, Shape};

/// Clones share what has been compiled, and so do rules that differ only in their diagonals.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    shape: Shape,
    diagonal: DiagonalRule,
    compiled: Compiled,
}

impl Rules {
    /// Rows, columns and any boxes.
    pub(super) fn new(shape: Shape) -> Rules {
        Rules { shape, diagonal: DiagonalRule::Off, compiled: Compiled::of(shape) }
    }

    pub(super) fn with_diagonal(self, diagonal: DiagonalRule) -> Rules {
        Rules { diagonal, ..self }
    }

    /// The same diagonals, with another shape and other extra rules.
    pub(super) fn with_extras(
        &self,
        shape: Shape,
        extras: impl Iterator<Item = Rule>,
    ) -> Result<Rules, RuleError> {
        let (shape, extras) = fit::fit_all(shape, extras)?;
        Ok(Rules { shape, diagonal: self.diagonal, compiled: Compiled::with_extras(shape, extras) })
    }

    /// Just the rows, columns and boxes, or `None` if these rules have no more than that.
    pub(super) fn without_extras(&self) -> Option<Rules> {
        (self.diagonal != DiagonalRule::Off || !self.extras().is_empty()).then(|| Rules::new(self.shape))
    }

    pub fn extras(&self) -> &[Rule] {
        self.compiled.extras()
    }

    /// Each extra rule, with the primitives of it alone.
    pub(super) fn each_compiled(&self) -> impl Iterator<Item = (&Rule, &Primitives)> {
        self.extras().iter().zip(self.compiled.primitives_by_rule(self.shape))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub(super) fn diagonal(&self) -> DiagonalRule {
        self.diagonal
    }

    /// Whether the two differ in no more than their diagonal rule.
    pub fn has_same_extras(&self, other: &Rules) -> bool {
        (self.shape, self.extras()) == (other.shape, other.extras())
    }

    /// The diagonals that are, or may turn out to be, houses.
    pub fn diagonals(&self) -> &'static [Diagonal] {
        match self.diagonal {
            DiagonalRule::Off => &[],
            DiagonalRule::Main => &[Diagonal::Main],
            DiagonalRule::Anti => &[Diagonal::Anti],
            DiagonalRule::Either | DiagonalRule::Both => &Diagonal::BOTH,
        }
    }

    /// Tells these rules from any others of the same size: `3x3 off`, `none either anti-king`.
    ///
    /// Saves are named by it, so it must never change.
    pub fn identity(&self) -> String {
        let boxes = self.shape.box_size().map_or("none".to_owned(), |(rows, cols)| format!("{rows}x{cols}"));
        let words = [boxes, self.diagonal.to_string()].into_iter();
        words.chain(self.extras().iter().map(Rule::to_string)).collect::<Vec<_>>().join(" ")
    }

    /// The rules for someone who has only a printed page. `digits` names them all, as in `1–9`, and
    /// `marked` says how a diagonal looks there.
    pub fn sentence(&self, digits: &str, marked: &str) -> String {
        let houses = match self.shape.box_size() {
            Some((rows, cols)) => format!("row, column and {rows}×{cols} box"),
            None => "row and column".to_owned(),
        };
        let diagonals = match self.diagonal {
            DiagonalRule::Off => String::new(),
            DiagonalRule::Either => {
                format!(" So does at least one of the two {marked} diagonals: work out which.")
            }
            DiagonalRule::Main | DiagonalRule::Anti => format!(" So does the {marked} diagonal."),
            DiagonalRule::Both => format!(" So do both {marked} diagonals."),
        };
        format!("Every {houses} holds {digits} once.{diagonals}")
    }

    /// The one or two layouts of which a solution must satisfy at least one.
    pub(super) fn choices(&self) -> impl ExactSizeIterator<Item = &Layout> {
        let choices: &[&[Diagonal]] = match self.diagonal {
            DiagonalRule::Off => &[&[]],
            DiagonalRule::Either => &[&[Diagonal::Main], &[Diagonal::Anti]],
            DiagonalRule::Both => &[&Diagonal::BOTH],
            DiagonalRule::Main => &[&[Diagonal::Main]],
            DiagonalRule::Anti => &[&[Diagonal::Anti]],
        };
        choices.iter().map(|diagonals| self.layout(diagonals))
    }

    /// What all the choices have in common, and so every solution satisfies.
    pub(super) fn common_layout(&self) -> &Layout {
        self.layout(if self.diagonal == DiagonalRule::Either { &[] } else { self.diagonals() })
    }

    /// All the choices at once.
    pub(super) fn combined_layout(&self) -> &Layout {
        self.layout(self.diagonals())
    }

    /// The choice that is left to `either` once a diagonal is ruled out.
    pub(super) fn layout_without(&self, ruled_out: Diagonal) -> &Layout {
        self.layout(&[ruled_out.other()])
    }

    /// The tables of one of these rules' layouts.
    pub(super) fn tables(&self, layout: &Layout) -> SharedTables {
        self.compiled.tables(self.shape, &layout.diagonals)
    }

    fn layout(&self, diagonals: &[Diagonal]) -> &Layout {
        self.compiled.layout(self.shape, diagonals)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        (self.shape, self.diagonal, self.extras()) == (other.shape, other.diagonal, other.extras())
    }
}

impl Eq for Rules {}

#[cfg(test)]
mod tests;

//! What a kind's row tells the generator, so that the generator need not know one kind from another.

use super::{Kind, Rule, RuleError, Sketch};
use crate::core::Shape;

/// Rules that a finished grid keeps.
pub(in crate::core) type Proposal = Result<Vec<Rule>, RuleError>;

/// How to make puzzles of one variant.
pub(super) struct Recipe {
    /// Its place in lists, from 0. A mix is drawn from the last to the first, so lines come before dots.
    pub place: u8,
    /// As `--variant` takes it. It must never change.
    pub name: &'static str,
    /// One short line for a menu.
    pub summary: &'static str,
    pub extent: Extent,
    /// The share of cells, in hundredths, that an easy puzzle has as givens.
    pub easy_givens: usize,
    /// What a grid must keep while it is filled, before there is anything to propose rules for.
    pub groundwork: fn(Shape) -> Proposal,
    pub propose: fn(&mut Sketch) -> Proposal,
}

/// How a variant's rules lie on the board, which says what the generator may do with them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::core) enum Extent {
    /// One rule, which must stay as it is.
    WholeBoard,
    /// Rules here and there, of which any may go.
    Marks,
    /// Each cell is in one rule, and the rules can do without givens. Proposing again fills any gap.
    EveryCell,
}

impl Recipe {
    /// A kind whose tag is just its name needs no more than this.
    pub const WHOLE_BOARD: Recipe = Recipe {
        place: 0,
        name: "",
        summary: "",
        extent: Extent::WholeBoard,
        easy_givens: 30,
        groundwork: |_| Ok(Vec::new()),
        propose: |_| Ok(Vec::new()),
    };

    pub const MARKS: Recipe = Recipe { extent: Extent::Marks, easy_givens: 20, ..Recipe::WHOLE_BOARD };
}

/// A sort of puzzle that can be generated, such as killer or kropki.
#[derive(Clone, Copy, derive_more::Debug)]
#[debug("{}", recipe.name)]
pub(crate) struct Variant {
    kind: &'static Kind,
    pub(super) recipe: &'static Recipe,
}

impl Variant {
    pub fn all() -> Vec<Variant> {
        let mut all: Vec<Variant> =
            Kind::all().filter_map(|kind| Some(Variant { kind, recipe: kind.recipe.as_ref()? })).collect();
        all.sort_by_key(|variant| variant.recipe.place);
        all
    }

    pub fn name(self) -> &'static str {
        self.recipe.name
    }

    pub fn summary(self) -> &'static str {
        self.recipe.summary
    }

    pub(in crate::core) fn extent(self) -> Extent {
        self.recipe.extent
    }

    pub(in crate::core) fn easy_givens(self) -> usize {
        self.recipe.easy_givens
    }

    /// What a grid must keep while it is filled.
    pub(in crate::core) fn groundwork(self, shape: Shape) -> Proposal {
        if self.kind.is_bare() { self.bare_rule() } else { (self.recipe.groundwork)(shape) }
    }

    /// Its rules for a grid that keeps its groundwork.
    pub(in crate::core) fn propose(self, sketch: &mut Sketch) -> Proposal {
        if self.kind.is_bare() { self.bare_rule() } else { (self.recipe.propose)(sketch) }
    }

    fn bare_rule(self) -> Proposal {
        Ok(vec![Rule::new(self.kind.name, None, &[])?])
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.recipe.place == other.recipe.place
    }
}

//! The kinds of rule, one a file, and the table that lists them.

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod black_dot;
mod box_indexer;
mod cage;
mod cage_shapes;
mod clone;
mod column_indexer;
mod disjoint;
mod double_arrow;
mod entropic;
mod even;
mod extra_region;
mod greater;
mod jigsaw_shapes;
mod little_killer;
mod lockout;
mod maximum;
mod minimum;
mod modular;
mod nabner;
mod negative_difference;
mod negative_ratio;
mod negative_xv;
mod non_consecutive;
mod odd;
mod only;
mod palindrome;
mod pill_arrow;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod row_indexer;
mod same_digits;
mod sandwich;
mod skyscraper;
mod slow_thermo;
mod sum;
mod tally;
mod thermo;
mod whisper;
mod white_dot;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

use super::kind::Kind;

pub(super) use self::regions::KIND as REGIONS;
pub(crate) use self::windoku::windows;

/// Tags are written in this order and saves are named by it, so two rows must never change places.
pub(super) static KINDS: [&Kind; 46] = [
    &regions::KIND,
    &extra_region::KIND,
    &windoku::KIND,
    &disjoint::KIND,
    &anti_knight::KIND,
    &anti_king::KIND,
    &non_consecutive::KIND,
    &negative_difference::KIND,
    &negative_ratio::KIND,
    &negative_xv::KIND,
    &only::KIND,
    &odd::KIND,
    &even::KIND,
    &minimum::KIND,
    &maximum::KIND,
    &row_indexer::KIND,
    &column_indexer::KIND,
    &box_indexer::KIND,
    &cage::KIND,
    &sum::KIND,
    &white_dot::KIND,
    &black_dot::KIND,
    &xv::KIND,
    &greater::KIND,
    &clone::KIND,
    &same_digits::KIND,
    &quadruple::KIND,
    &thermo::KIND,
    &slow_thermo::KIND,
    &arrow::KIND,
    &pill_arrow::KIND,
    &double_arrow::KIND,
    &between::KIND,
    &lockout::KIND,
    &palindrome::KIND,
    &renban::KIND,
    &nabner::KIND,
    &whisper::KIND,
    &region_sum::KIND,
    &entropic::KIND,
    &modular::KIND,
    &zipper::KIND,
    &little_killer::KIND,
    &sandwich::KIND,
    &x_sum::KIND,
    &skyscraper::KIND,
];

/// What every kind's file needs.
mod prelude {
    pub use std::ops::RangeInclusive;

    pub(super) use crate::core::rules::combinations::Target;
    pub(super) use crate::core::rules::decoration::{Decoration, Figure, Ink, Point, Stroke};
    pub(super) use crate::core::rules::fault::Fault;
    pub(super) use crate::core::rules::kind::{CellForm, Kind, ValueForm};
    pub(super) use crate::core::rules::primitives::Primitives;
    pub(super) use crate::core::rules::recipe::{Extent, Proposal, Recipe};
    pub(super) use crate::core::rules::setting::Setting;
    pub(super) use crate::core::rules::sketch::Sketch;
    pub use crate::core::{Coord, Rule};

    /// For a kind whose states grow with the totals or counts that a board allows.
    pub const LARGEST_FOR_AUTOMATA: usize = 16;
}

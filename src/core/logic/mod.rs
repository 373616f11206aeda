//! Solving as a person does: one library of techniques, and two orders over it.
//!
//! `techniques` lists them in the order that they are taught, which `coach` follows. `rate` climbs
//! the same techniques in the order of Sudoku Explainer 1.2.1.

mod chains;
mod choose;
mod coach;
mod either;
mod eureka;
mod forcing;
mod grid;
mod merit;
mod patterns;
mod place_singles;
mod rate;
mod rating;
mod route;
mod search;
mod step;
mod techniques;
mod trial;
mod uniqueness;
mod variant;
mod words;

use self::choose::{choose, without_singles};
pub(crate) use self::coach::Coach;
use self::eureka::{FirstLink, Term};
pub(crate) use self::grid::Grid;
pub(crate) use self::place_singles::Singles;
pub(crate) use self::rate::Rater;
pub use self::rate::{RateError, rate};
pub use self::rating::{Difficulty, Level, ParseLevelError, Rating};
pub(crate) use self::search::WorkUnits;
use self::search::{Effect, Flow, Search, Stop};
use self::step::Premise;
pub(crate) use self::step::{Candidate, Link, Step, Why};
pub(crate) use self::techniques::Technique;
pub(super) use self::variant::Constraints;
pub(crate) use self::words::{capital, count_word, list, list_some};

#[cfg(test)]
mod tests;

//! Boards, rules and the solver. Nothing here knows of files, terminals or the clock.
//!
//! Rows and columns count from 0. They are shown to people from 1, as `r1c1`.
//!
//! ```
//! use ninefold::core::{Board, Shape, Solver};
//!
//! let puzzle = Board::from_grid(
//!     Shape::boxed(2, 2)?,
//!     "1 . | . .
//!      . . | 2 .
//!      ----+----
//!      . 3 | . .
//!      . . | . 4",
//! )?;
//! let solution = Solver::new().solve(&puzzle)?.ok_or("no solution")?;
//! assert!(solution.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod build;
mod cancel;
mod cells;
mod check;
mod coord;
mod digit;
mod disguise;
pub(crate) mod doctor;
mod generate;
mod house;
mod lists;
pub(crate) mod logic;
mod random;
mod rules;
mod shape;
mod solve;

pub use board::Board;
pub use build::BoardError;
pub use cancel::{Cancel, Cancelled};
pub use check::Conflict;
pub use coord::{Coord, IndexError};
pub use digit::{Digit, DigitSet, Digits};
pub(crate) use disguise::Disguise;
pub use generate::{GenerateError, Generator, ParseSymmetryError, Symmetry};
pub use house::{Diagonal, DiagonalRule, House, ParseDiagonalRuleError};
pub use logic::{Difficulty, Level, ParseLevelError, RateError, Rating, rate};
pub(crate) use rules::Variant;
pub(crate) use rules::windows;
pub(crate) use rules::{AreaStyle, Decoration, Direction, Figure, Ink, Point, Stroke};
pub use rules::{BrokenRule, Rule, RuleError};
pub(crate) use rules::{Combination, TooManyCombinations};
pub(crate) use rules::{Kind, Rules};
pub use rules::{ParseVariantsError, Variants};
pub(crate) use rules::{Placement, ValueWanted};
pub use shape::{Shape, ShapeError};
pub(crate) use solve::limits_matter;
pub use solve::{Solutions, Solver};

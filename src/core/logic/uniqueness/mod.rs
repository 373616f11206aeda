//! Techniques that lean on the puzzle having one solution.
//!
//! A deadly pattern is a set of empty cells whose digits could trade places and leave every house
//! complete, such as 1 and 2 on the corners of a rectangle in two boxes. A solution that held one would
//! have a twin, so the only solution holds none. Where a few extra candidates are all that prevent such a
//! pattern, one of them is true. The cells that have them are called the roof.

pub(super) mod avoidable;
pub(super) mod bug;
mod deadly;
pub(super) mod loops;
pub(super) mod rectangles;
mod roof;

#[cfg(test)]
mod tests;

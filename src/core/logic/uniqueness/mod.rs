//! Techniques that lean on the puzzle having one solution, and so avoid patterns that give two.

pub(super) mod bug;
pub(super) mod loops;
pub(super) mod rectangles;
mod ring;
mod roof;

#[cfg(test)]
mod tests;

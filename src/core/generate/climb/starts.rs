//! Puzzles that would take a climb minutes to reach from random ones.
//!
//! Longer climbs found them all. Some of those began at the drills of the SK loop, the exocet and the tridagon.

use super::Clues;
use crate::core::logic::Technique;
use crate::core::{Rating, Symmetry};

/// Each needs its technique, and none harder.
pub const BY_TECHNIQUE: &[(&str, &str)] = &[
    ("hidden-quad", "..4.7....7..5.8....8.62..9...5....3.83.....14.2....9...9..63.2....2.9..1....4.6.."),
    ("hidden-quad", "...6.8.42.......85....9.71..6.2..1...8..6..9...7..9.3..93.2....64.......72.1.4..."),
    ("sk-loop", ".2.....4.9..........6.389...3..6...8..9.5.4..7...4..1...452.6..........7.1.....3."),
    ("sk-loop", ".....6.5.6.15....8.....39...4.65.8..5.......7..8.42.6...94.....3....57.1.2.8....."),
    ("exocet", "3...6...9...759....9.....5.9....4..3.43.2.78.1..8....2.1.....3....682...8...1...6"),
    ("exocet", "4..9.7..6....2......7.6.89..1.6...2.5.6...3.1.9...3.6..64.3.9......9....9..5.6..4"),
    ("exocet", "..6.7....7..2.8..4..2.93...5......8..63...71..9......2...12.5..2..7.4..1....3.4.."),
    ("tridagon", "......6.4..43...87....8.13.....2..6..6.5.1.9..3..4.....43.7....71...48..6.8......"),
];

/// With their ratings in tenths, the hardest last. They have many clues, and so many hard neighbours.
pub const SYMMETRIC: &[(u8, &str)] = &[
    (105, ".....2.95.916..42.2.....1.6...5.9.4...4...9...1.7.3...1.5.....9.42..156.96.2....."),
    (105, "17.3...522.9...7...53..71.....57.3.............2.68.....17..59...5...2.339...5.17"),
    (106, "..4...21...8...7.627...1.48..1..6.2....2.5....2.9..4..61.8...724.2...1...87...6.."),
    (107, "..8...21...4...7.6.7...1.48..1..6.2....3.2....2.9..4..61.8...7.4.2...6...87...1.."),
];

/// These lose their hardness on the way to a symmetry.
pub const ASYMMETRIC: &[(u8, &str)] = &[
    (98, "4.2.......3.6....16.9..45...2...6..3..5.9.1.....1...8....7..6..2.6.8..1..7......9"),
    (99, "..1..7.3..6.1..5..8.....4....3..9.1.5.......4.4....6.....7.......23...9......2..8"),
    (107, "...93.81.....16......5....3...86.3.5.6..95.8..8.1.3.96..4......7...8..51.5.3.1..."),
];

pub fn needing(technique: &Technique) -> Vec<Clues> {
    BY_TECHNIQUE.iter().filter(|(name, _)| *name == technique.name).map(|(_, line)| clues(line)).collect()
}

/// Those that are rated `lowest` or more, or else the hardest.
pub fn rated(lowest: Rating, symmetry: Symmetry) -> Vec<Clues> {
    let lowest = lowest.tenths().min(SYMMETRIC[SYMMETRIC.len() - 1].0);
    let usable = SYMMETRIC.iter().chain(ASYMMETRIC.iter().filter(|_| symmetry == Symmetry::None));
    usable.filter(|(tenths, _)| *tenths >= lowest).map(|(_, line)| clues(line)).collect()
}

pub fn clues(line: &str) -> Clues {
    // A dot comes before the digits.
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

//! Puzzles that several test files use.

/// A classic puzzle. Its main diagonal holds two 9s.
pub const PUZZLE: &str = "53..7....6..195....89....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The only solution of [`PUZZLE`].
pub const SOLUTION: &str =
    "534678912627195348189342567852761493496853721713924856961537284278419635345286179";

/// [`PUZZLE`] in the `grid` format.
pub const GRID: &str = "\
5 3 . | . 7 . | . . .
6 . . | 1 9 5 | . . .
. 8 9 | . . . | . 6 .
------+-------+------
8 . . | . 6 . | . . 3
4 . . | 8 . 3 | . . 1
7 . . | . 2 . | . . 6
------+-------+------
. 6 . | . . . | 2 8 .
. . . | 4 1 9 | . . 5
. . . | . 8 . | . 7 9
";

/// Its solution is 1234 3412 2143 4321.
pub const SMALL_KILLER: &str =
    "1..............1 # cage=7:r1c3,r1c4 cage=5:r2c1,r3c1 cage=5:r2c3,r3c3 cage=4:r3c2,r4c2 cage=5:r2c4,r3c4";

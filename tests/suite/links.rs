//! Links that the corpus has no sample of.

use ninefold::core::DiagonalRule;
use ninefold::format::{self, Format};

use crate::samples::PUZZLE;

#[test]
fn an_address_after_a_puzzle_is_only_a_remark() {
    for separator in [" # ", "\t", " from "] {
        let puzzles =
            format::read(&format!("{PUZZLE}{separator}https://blog.example/?s=hard+sudoku+puzzles")).unwrap();
        assert_eq!(format::write(&puzzles[0], Format::Line).trim(), PUZZLE);
    }
}

#[test]
fn a_sudokuwiki_payload_marked_x_has_both_diagonals() {
    let pairs: String = PUZZLE.replace('.', "0").chars().flat_map(|digit| ['0', digit]).collect();
    let puzzle =
        format::read(&format!("https://www.sudokuwiki.org/sudoku.htm?bd=X9B{pairs}")).unwrap().remove(0);
    assert_eq!(format::write(&puzzle, Format::Line).trim(), PUZZLE);
    assert_eq!(puzzle.givens().diagonal(), DiagonalRule::Both);
}

//! The files of other programs, as their sources write them.

use ninefold::core::{DiagonalRule, Digit};
use ninefold::format::{self, Format};

use super::{SMALL, at, line, notes, one, results};
use crate::samples::{GRID, PUZZLE};

#[test]
fn opensudoku_games_keep_their_entries_and_notes_in_every_version() {
    // What follows the value of an empty cell that has 2 and 4 noted, and of any other cell.
    let versions =
        [(1, "2,4,", "-"), (2, "10|", "0"), (3, "10", "0"), (4, "2|8", "0|0"), (5, "8|2|3", "0|0|0")];
    for (version, noted, bare) in versions {
        let cell = |(index, value): (usize, char)| match (index, value) {
            (2, _) => format!("0|{noted}|1|"),
            (3, _) => format!("6|{bare}|1|"),
            (_, '.') => format!("0|{bare}|1|"),
            _ => format!("{value}|{bare}|0|"),
        };
        let cells: String = PUZZLE.char_indices().map(cell).collect();
        let xml = format!(
            "<!DOCTYPE opensudoku>\n<opensudoku><game data='version: {version}&#10;{cells}'/></opensudoku>"
        );
        let puzzle = one(&xml);
        assert_eq!((line(&puzzle), notes(&puzzle, 0, 2)), (PUZZLE.to_owned(), vec![2, 4]), "{version}");
        assert_eq!(puzzle.position().get(at(0, 3)), Digit::new(6));
        assert!(results(xml.replacen("5|", "", 1))[0].contains("80 cells"), "{version}");
    }
    assert!(
        results("<opensudoku><game data='version: 6&#10;0|'/></opensudoku>")[0].contains("versions 1 to 5")
    );
    assert!(results("<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]><opensudoku/>")[0].contains("DTD"));
}

#[test]
fn solo_parameters_may_be_short() {
    for (parameters, rule) in
        [("2", DiagonalRule::Off), ("2x", DiagonalRule::Both), ("2x2dux", DiagonalRule::Both)]
    {
        let puzzle = one(&format!("{parameters}:1e2b3e4"));
        assert_eq!((line(&puzzle), puzzle.givens().diagonal()), (SMALL.to_owned(), rule));
    }
    assert!(results("2k:p,aa,3")[0].contains("killer"));
    assert_eq!(results(format!("10:45am\n3:{PUZZLE}")), [PUZZLE]);
}

#[test]
fn a_solo_save_keeps_the_moves_that_were_not_undone() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Solo\n\
        CPARAMS :4:2x2x\nDESC    :7:1e2b3e4\nNSTATES :1:5\nSTATEPOS:1:4\n\
        MOVE    :6:R1,0,2\nMOVE    :6:P2,0,3\nMOVE    :6:P2,0,4\nMOVE    :6:R1,0,0\n";
    let puzzle = one(save);
    assert_eq!(format::write(&puzzle, Format::Tagged), format!("{SMALL} # size=4 diagonal=both\n"));
    assert_eq!((puzzle.position().get(at(0, 1)), notes(&puzzle, 0, 2)), (Digit::new(2), vec![3, 4]));
    assert!(results(save.replace("Solo", "Keen"))[0].contains("no puzzle of Solo"));
    assert!(results(save.replace("R1,0,2", "R7,0,2"))[0].contains("line 8"));
}

#[test]
fn hodoku_lines_need_no_prefix() {
    let entered = one(&PUZZLE.replacen("53.", "53+4", 1));
    assert_eq!((line(&entered), entered.position().get(at(0, 2))), (PUZZLE.to_owned(), Digit::new(4)));
    assert_eq!(notes(&one(&format!("{PUZZLE}:113 213")), 0, 2), [4]);
    // One number there is how many solutions the puzzle has.
    assert!(notes(&one(&format!("{PUZZLE}:213")), 0, 2).is_empty());
}

#[test]
fn letters_and_minus_signs_are_mark_up_among_pencil_marks() {
    let grid = "1 A24 | 34 -23\nB34 34 | 2 13b\n24 3 | 14 12\n23 12 | 13 4\n";
    let puzzle = one(grid);
    assert_eq!(
        (line(&puzzle), notes(&puzzle, 0, 1), notes(&puzzle, 0, 3)),
        (SMALL.to_owned(), vec![2, 4], vec![2, 3])
    );
    assert!(results(GRID.replacen("5 3 .", "5 3 a24", 1))[0].contains("\"a24\" in r1c3"));
}

//! Shapes, coordinates, boards and the checker.

use std::collections::{BTreeSet, HashSet};

use ninefold::core::{
    Board, BoardError, Coord, Diagonal, DiagonalRule, Digit, DigitSet, House, Shape, ShapeError,
};
use proptest::prelude::*;

use crate::naive;
use crate::samples::{GRID, PUZZLE, SOLUTION};

fn classic(line: &str) -> Board {
    Board::from_line(Shape::CLASSIC, line).unwrap()
}

fn at(row: usize, col: usize) -> Coord {
    Coord::new(row, col).unwrap()
}

fn values(set: DigitSet) -> Vec<u8> {
    set.iter().map(Digit::get).collect()
}

#[test]
fn shapes_run_from_1_to_25() {
    for n in 1..=5 {
        let shape = Shape::boxed(n, n).unwrap();
        assert_eq!((shape.size(), shape.box_size(), shape.digits().len()), (n * n, Some((n, n)), n * n));
        assert_eq!((shape.cell_count(), shape.coords().len()), (n.pow(4), n.pow(4)));
    }
    let boxes = [6, 7, 12, 24].map(|size| Shape::standard(size).unwrap().box_size());
    assert_eq!(boxes, [Some((2, 3)), None, Some((3, 4)), Some((4, 6))]);
    assert_eq!(Shape::boxed(1, 5), Shape::latin(5));
    assert_eq!(Shape::boxed(2, 3).unwrap().box_of(at(2, 3)), Some(3));
    assert_eq!(Shape::boxed(3, 2).unwrap().to_string(), "6x6 (3x2 boxes)");
    assert!(matches!(Shape::boxed(6, 6), Err(ShapeError::Size { size: 36, .. })));
    for size in [0, 26, usize::MAX] {
        assert!(
            Shape::latin(size).is_err() && Shape::standard(size).is_err() && Shape::boxed(size, 2).is_err()
        );
    }
}

#[test]
fn digits_and_sets() {
    assert_eq!([0, 26, 255].map(Digit::new), [None; 3]);
    let [one, ten, last] = [1, 10, 25].map(|value| Digit::new(value).unwrap());
    assert_eq!(format!("{one}{ten}{last}"), "1AP");
    let mut set: DigitSet = [last, one].into_iter().collect();
    set.insert(ten);
    set.remove(one);
    assert_eq!((values(set), set.len(), set.contains(one), set.is_empty()), (vec![10, 25], 2, false, false));
    assert_eq!(values(set | one.into()), [1, 10, 25]);
    assert_eq!(values(set & ten.into()), [10]);
    assert_eq!(values(set - ten.into()), [25]);
}

#[test]
fn rules_are_named() {
    assert_eq!(naive::RULES.map(|rule| rule.to_string()), ["off", "either", "both"]);
    assert_eq!("Either".parse(), Ok(DiagonalRule::Either));
    assert!("one".parse::<DiagonalRule>().is_err());
}

#[test]
fn every_constructor_makes_the_same_board() {
    let shape = Shape::CLASSIC;
    let board = classic(PUZZLE);
    let rows: Vec<&[u8]> = board.rows().collect();
    assert_eq!(rows[1], [6, 0, 0, 1, 9, 5, 0, 0, 0]);
    let plain: Vec<&str> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    assert_eq!(Board::from_rows(shape, &rows).unwrap(), board);
    assert_eq!(Board::from_values(shape, &rows.concat()).unwrap(), board);
    assert_eq!(Board::from_grid(shape, &plain.join("\n")).unwrap(), board);
    assert_eq!(Board::from_grid(shape, GRID).unwrap(), board);
    assert_eq!(classic(&PUZZLE.replace('.', "0")), board);
    assert_eq!((board.size(), board.empty_count(), board.filled().count()), (9, 51, 30));
    assert_eq!(Board::empty(shape).values(), [0; 81]);
}

#[test]
fn errors_say_where() {
    let shape = Shape::latin(2).unwrap();
    assert!(matches!(Board::from_line(shape, "123"), Err(BoardError::Length { found: 3, expected: 4, .. })));
    assert!(matches!(Board::from_rows(shape, &[[1, 2]]), Err(BoardError::RowCount { found: 1, .. })));
    assert!(matches!(Board::from_grid(shape, "12\n2"), Err(BoardError::RaggedRow { row: 1, found: 1, .. })));
    let stray = Board::from_line(shape, "1é..");
    assert!(
        matches!(stray, Err(BoardError::StrayCharacter { cell, character: 'é', .. }) if cell == at(0, 1))
    );
    let large = Board::from_values(shape, &[0, 0, 3, 0]).unwrap_err();
    assert!(matches!(large, BoardError::ValueOutOfRange { cell, value: 3, .. } if cell == at(1, 0)));
    assert_eq!(large.to_string(), "3 in r2c1 is too large for a 2x2 board");
    assert!(matches!(Board::empty(shape).with_shape(Shape::CLASSIC), Err(BoardError::Length { .. })));
}

#[test]
fn cells_are_set_and_cleared() {
    let mut board = classic(PUZZLE);
    board.set(at(0, 2), Digit::new(5)).unwrap();
    assert_eq!(board.get(at(0, 2)), Digit::new(5));
    assert!(matches!(board.set(at(0, 2), Digit::new(10)), Err(BoardError::ValueOutOfRange { .. })));
    assert_ne!(board, classic(PUZZLE));
    board.set(at(0, 2), None).unwrap();
    assert_eq!(board, classic(PUZZLE));
}

#[test]
fn equality_ignores_the_rules() {
    let latin =
        classic(PUZZLE).with_shape(Shape::latin(9).unwrap()).unwrap().with_diagonal(DiagonalRule::Both);
    assert_eq!(HashSet::from([latin, classic(PUZZLE)]).len(), 1);
    assert_ne!(Board::empty(Shape::latin(2).unwrap()), Board::empty(Shape::latin(3).unwrap()));
}

#[test]
fn nothing_off_the_board_panics() {
    let error = Coord::new(usize::MAX, 0).unwrap_err();
    assert!(error.to_string().ends_with("c1 is outside a 25x25 board"));
    for shape in naive::shapes(24) {
        let size = shape.size();
        let mut board = Board::from_values(shape, &naive::pattern(shape)).unwrap();
        for cell in [at(size, 0), at(0, size), at(24, 24)] {
            assert!(!shape.contains(cell) && shape.coord(cell.row(), cell.col()).is_err());
            assert_eq!(
                (board.get(cell), shape.box_of(cell), board.unused_in_box_of(cell)),
                (None, None, None)
            );
            assert!(
                board.candidates(cell).is_empty()
                    && !board.allows(cell, 1)
                    && !board.is_window_complete(cell)
            );
            assert!(matches!(board.set(cell, None), Err(BoardError::Index(_))));
        }
        for house in [House::Row(size), House::Column(usize::MAX), House::Box(size)] {
            assert_eq!((board.unused(house), board.is_complete(house)), (None, false));
        }
    }
}

#[test]
fn unused_digits_and_candidates() {
    let board = classic(PUZZLE);
    assert_eq!(values(board.unused(House::Row(0)).unwrap()), [1, 2, 4, 6, 8, 9]);
    assert_eq!(values(board.unused(House::Column(0)).unwrap()), [1, 2, 3, 9]);
    assert_eq!(values(board.unused_in_box_of(at(1, 4)).unwrap()), [2, 3, 4, 6, 8]);
    assert_eq!(values(board.candidates(at(0, 2))), [1, 2, 4]);
    assert!(board.candidates(at(0, 0)).is_empty());
    assert_eq!([0, 4, 5, 10].map(|value| board.allows(at(0, 2), value)), [false, true, false, false]);
    assert!(board.allows(at(0, 0), 5), "a cell's own digit is no obstacle");
    assert_eq!(Board::empty(Shape::latin(4).unwrap()).unused_in_box_of(at(0, 0)), None);
}

#[test]
fn complete_houses_and_windows() {
    let solved = classic(SOLUTION);
    for house in [House::Row(8), House::Column(0), House::Box(4)] {
        assert!(solved.is_complete(house) && !classic(PUZZLE).is_complete(house));
    }
    let board = Board::from_line(Shape::boxed(2, 2).unwrap(), "1234341243212143").unwrap();
    assert!(board.is_complete(House::Diagonal(Diagonal::Main)));
    assert!(!solved.is_complete(House::Diagonal(Diagonal::Main)));
    let windows = [at(0, 0), at(0, 1), at(1, 0), at(3, 3)].map(|corner| board.is_window_complete(corner));
    assert_eq!(windows, [true, true, false, false]);
}

#[test]
fn conflicts_name_their_house() {
    let under = |rule| classic(PUZZLE).with_diagonal(rule);
    assert!(under(DiagonalRule::Either).conflicts().is_empty());
    assert!(under(DiagonalRule::Either).repeats_on(Diagonal::Main));
    let [conflict] = &under(DiagonalRule::Both).conflicts()[..] else { panic!("expected one conflict") };
    assert_eq!((conflict.digit().get(), conflict.house()), (9, House::Diagonal(Diagonal::Main)));
    assert_eq!(conflict.cells(), [at(2, 2), at(8, 8)]);
    let repeated = classic(&PUZZLE.replacen("53.", "535", 1)).conflicts();
    let messages: Vec<String> = repeated.iter().map(ToString::to_string).collect();
    assert_eq!(messages, ["5 twice in row 1 (r1c1, r1c3)", "5 twice in box 1 (r1c1, r1c3)"]);
}

proptest! {
    #![proptest_config(naive::seeded(300))]

    #[test]
    fn conflicts_match_the_naive_checker(board in prop_oneof![naive::boards(25, 625, 3), naive::boards(6, 2, 1)]) {
        let conflicts = board.conflicts();
        let cells = conflicts.iter().flat_map(|conflict| conflict.cells());
        let cells: BTreeSet<usize> = cells.map(|cell| cell.row() * board.size() + cell.col()).collect();
        prop_assert_eq!(cells, naive::conflicts(&board));
        prop_assert_eq!(board.is_solved(), naive::solves(board.values(), &board));
    }

    #[test]
    fn candidates_match_the_naive_checker(
        board in naive::boards(9, 81, 1).prop_filter("no conflicts", |board| naive::conflicts(board).is_empty())
    ) {
        for (index, cell) in board.shape().coords().enumerate().filter(|&(_, cell)| board.get(cell).is_none()) {
            let expected = naive::candidates(&board, index);
            prop_assert_eq!(&values(board.candidates(cell)), &expected);
            prop_assert_eq!((0..=26).filter(|&value| board.allows(cell, value)).collect::<Vec<_>>(), expected);
        }
    }
}

//! Whatever looks like puzzle data is part of a puzzle that is read, or is named in a message.

use ninefold::core::DiagonalRule;
use ninefold::format::{self, Reader};

use super::{SMALL, one, results, rows};
use crate::commands::expect;
use crate::program::NINEFOLD;
use crate::samples::{GRID, PUZZLE, SOLUTION};

/// [`PUZZLE`] turned half-way round.
pub(super) fn other() -> String {
    PUZZLE.chars().rev().collect()
}

pub(super) fn in_rows(cells: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

fn beside(left: &[String], gutter: &str, right: &[String]) -> String {
    left.iter().zip(right).map(|(left, right)| format!("{left}{gutter}{right}\n")).collect()
}

pub(super) fn remarks(text: &str) -> String {
    let mut reader = Reader::new(text.as_bytes());
    reader.by_ref().for_each(drop);
    reader.take_remarks().join("\n")
}

#[track_caller]
pub(super) fn assert_refused(text: &str, cause: &str) {
    let read = results(text);
    assert!(read.iter().all(|it| it.starts_with('!')) && read[0].contains(cause), "{read:#?}\n{text}");
}

#[test]
fn grids_side_by_side_are_read_from_left_to_right() {
    let sheet = |cells: &str| in_rows(cells, ",").iter().map(|row| row.replace('.', "")).collect::<Vec<_>>();
    let framed = |cells: &str| {
        format::write(&one(cells), format::Format::Grid).lines().map(str::to_owned).collect::<Vec<_>>()
    };
    type Page<'a> = &'a dyn Fn(&str, &str) -> String;
    let pages: [Page; 4] = [
        &|a, b| beside(&in_rows(a, ""), "  ", &in_rows(b, "")),
        &|a, b| beside(&in_rows(a, " "), " ", &in_rows(b, " ")),
        &|a, b| beside(&sheet(a), ",,", &sheet(b)),
        &|a, b| beside(&framed(a), "    ", &framed(b)),
    ];
    let other = other();
    for page in pages {
        assert_eq!(results(page(PUZZLE, SOLUTION)), [PUZZLE]);
        for gap in ["", "\n"] {
            let text = [page(PUZZLE, &other), page(&other, PUZZLE)].join(gap);
            assert_eq!(results(&text), [PUZZLE, &other, &other, PUZZLE], "{text}");
        }
    }
}

#[test]
fn a_samurai_is_refused_by_name() {
    let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    let cell = |at: usize, gap: char| {
        let (row, col) = (at / 21, at % 21);
        let within = corners
            .iter()
            .find(|(top, left)| (*top..top + 9).contains(&row) && (*left..left + 9).contains(&col));
        within.map_or(gap, |(top, left)| PUZZLE.as_bytes()[(row - top) * 9 + col - left].into())
    };
    for gap in ['.', ' '] {
        let lines: Vec<String> =
            (0..21).map(|row| (0..21).map(|col| cell(row * 21 + col, gap)).collect()).collect();
        assert_refused(&lines.join("\n"), "samurai");
    }
    assert_refused(&(0..441).map(|at| cell(at, '.')).collect::<String>(), "samurai");
}

#[test]
fn every_long_field_of_a_line_is_accounted_for() {
    let other = other();
    for separator in [" ", ",", "\t", ";"] {
        assert_eq!(results([PUZZLE, &other].join(separator)), [PUZZLE, &other]);
        assert_eq!(results([PUZZLE, SOLUTION, &other].join(separator)), [PUZZLE, &other]);
    }
    assert!(results(format!("{PUZZLE} {}", &other[1..]))[1].contains("80 cells"));
    assert_eq!(remarks(&format!("7,{PUZZLE},{SOLUTION},easy")), "");
    let mask = PUZZLE.replace(|c| c != '.', "1");
    let started = PUZZLE.replacen('.', "4", 1);
    let wrong: String = SOLUTION.chars().rev().collect();
    for rest in [format!(",{mask}"), format!(",{started}"), format!(",{wrong}"), format!(" # from {other}")] {
        let text = format!("{PUZZLE}{rest}");
        assert_eq!(results(&text), [PUZZLE]);
        assert!(remarks(&text).contains("second field"), "{text}");
    }
    assert!(remarks(&format!("7,,{SOLUTION}")).contains("puzzle missing"));
    assert_eq!(results(format!("2x2:1e2b3e4 https://example.org/?s={PUZZLE}")), [SMALL, PUZZLE]);
}

#[test]
fn words_that_may_be_a_rule_are_shown_wherever_they_stand() {
    let texts = [
        format!("{PUZZLE},anti-king"),
        format!("Anti-knight: https://sudokuexchange.com/play/?s={PUZZLE}"),
        format!("#D Killer 4\n{GRID}"),
        format!("{GRID}\n8: r1c3 r1c4\n"),
        format!("Sudoku X\n{GRID}"),
        format!(r#"{{"about": "A windoku", "puzzle": "{PUZZLE}"}}"#),
    ];
    for text in texts {
        assert!(results(&text) == [PUZZLE] && remarks(&text).contains("this may"), "{text}");
    }
    for text in [format!("Diagonal 1\n{PUZZLE} # diagonal=both"), format!("killer: false\n{GRID}")] {
        assert_eq!(remarks(&text), "");
    }
    assert!(
        remarks(&format!("Thermo Sudoku no. 3\n{GRID}")).contains("not applied: \"Thermo Sudoku no. 3\"")
    );
    assert_eq!(
        one(&format!("https://sudokuexchange.com/play/?s={PUZZLE} # diagonal=both")).givens().diagonal(),
        DiagonalRule::Both
    );
}

#[test]
fn a_rule_among_other_fields_is_followed_or_noted() {
    let text = format!(r#"{{"puzzle": "{PUZZLE}", "constraints": [[1, 2, 12]]}}"#);
    assert!(results(&text) == [PUZZLE] && remarks(&text).contains("not applied: \"constraints\""));
    let yaml = one(&format!("diagonal: true\ngrid:\n{}", rows("  - ", "", ".", "")));
    assert_eq!((yaml.givens().diagonal(), yaml.title()), (DiagonalRule::Both, None));
}

#[test]
fn a_spreadsheets_empty_rows_make_no_puzzle() {
    let sheet = rows("", ",", "", "");
    let with_empty_row = sheet.replace("8,,,,6,,,,3", ",,,,,,,,");
    let expected = PUZZLE.replace("8...6...3", ".........");
    for count in [1, 8, 9, 18, 10_000] {
        let empty = ",,,,,,,,\n".repeat(count);
        assert_eq!(results(format!("{empty}{sheet}{empty}{sheet}{empty}")), [PUZZLE; 2], "{count}");
        assert_eq!(results(format!("{empty}{with_empty_row}{empty}")), [&*expected], "{count}");
        assert_eq!(
            results(format!("{with_empty_row}{empty}{sheet}{empty}")),
            [&*expected, PUZZLE],
            "{count}"
        );
        assert_eq!(results(format!("{PUZZLE},easy\n{}", ",\n".repeat(count))), [PUZZLE], "{count}");
        assert_refused(&empty, "no puzzle found");
    }
    assert_eq!(results("0,0,0,0\n".repeat(4)), [".".repeat(16)]);
    assert_eq!(one(&format!("sep=;\n{}", sheet.replace(',', ";"))).title(), None);
}

#[test]
fn a_grid_that_cannot_be_trusted_is_refused() {
    let plain = rows("", " ", ".", "");
    let lost = plain.replace("8 . . . 6 . . . 3\n", "");
    assert_refused(&format!("1 2 3 4 5 6 7 8 9\n{lost}"), "start with labels");
    assert_refused(&format!("5 3 . . 7 . . . .\n{lost}"), "line 2: this row repeats");
    let moved = GRID.replace("8 . . | . 6 . | . . 3\n", "") + "8 . . | . 6 . | . . 3\n";
    assert_refused(&moved, "the bands of this grid have 3, 2, 4 rows");
    assert_refused(&"0123456789abcdef0f1e2d3c4b5a6978".replace('1', "3").repeat(8), "as a 16x16 grid");
    let sums: String = (0..81).map(|cell| (cell * cell / 7 % 4 * 2 + cell % 2).to_string()).collect();
    let sums = in_rows(&sums, " ").join("\n");
    assert_refused(&sums, "repeats digits in 9 rows");
    assert!(Reader::new(sums.as_bytes()).with_boxes("3x3".parse().unwrap()).all(|it| it.is_ok()));
    let judged = assert_cmd::Command::new(NINEFOLD).arg("check").write_stdin(sums).assert();
    assert!(judged.code(1).get_output().stdout.starts_with(b"invalid: "));
    let copied = "1 2 3 4\n".repeat(4);
    let judged = assert_cmd::Command::new(NINEFOLD).arg("check").write_stdin(copied).assert();
    assert!(judged.code(1).get_output().stdout.starts_with(b"invalid: "));
}

#[test]
fn what_is_left_of_a_grid_is_no_smaller_puzzle() {
    let read = results(format!("{}\n1 . . 2 . . . . .\n", rows("", " ", ".", "")));
    assert!(matches!(&read[..], [a, b] if a == PUZZLE && b.contains("1 row of 9 cells")), "{read:#?}");
    let joined =
        format!("1 2 3 4 5 6 7 8 9 [[{}]] and more\n{PUZZLE}", rows("", ",", "0", "],[").replace('\n', ""));
    assert!(remarks(&joined).contains("line 1: this line has as many numbers as a puzzle"));
}

#[test]
fn strange_lists_are_refused_with_what_was_seen_and_a_form_that_works() {
    let flat = rows("", ",", "0", ",");
    let read = results(format!("[[{flat}],\n{flat}\n[{flat}]]"));
    assert!(
        matches!(&read[..], [a, b, c] if a == PUZZLE && b.contains("81 cells stand loose") && c == PUZZLE),
        "{read:#?}"
    );
    let strange = [
        (format!("[{}]", rows("[", ", digit ", "none", "],")), "words such as \"digit\""),
        ("[[[1,0],[0,0]],[[0,0],[2,0]],[[0,3],[0,0]],[[0,0],[0,4]]]".to_owned(), "boxes of one puzzle"),
        ("1,1,1,2,9\n1,3,1,4,2,4,12\n2,1,4\n2,2,2,3,7\n3,1,3,2,3,3,3,4,10\n".to_owned(), "3 to 9 cells"),
        ("My puzzle\nhas a 5 in row 1 and a 3 in row 2\n".to_owned(), "line 2 has the most digits"),
    ];
    for (text, seen) in strange {
        assert_refused(&text, seen);
        assert_refused(&text, "nine lines such as 53..7....");
    }
}

#[test]
fn a_cell_with_no_candidate_left_is_noticed() {
    // r1c3 has the candidates 2, 4 and 1.
    let line = format!(":0000:x:{PUZZLE}:113 213 413 913::");
    let fault = "Every candidate of r1c3 is struck out.";
    assert!(expect(&["hints"], &line, 0, &format!("{fault}\n")).contains("line 1: every candidate of r1c3"));
    expect(&["explain"], &line, 1, &format!("no solution from here: {fault}\n"));
    assert!(
        remarks(&format!("{}\nE02001\nE02002\nE02004\n", GRID.replace(' ', "")))
            .contains("r1c3 is struck out")
    );
}

#[test]
fn underscores_on_both_diagonals_are_that_rule() {
    let copy = "1 . | . _\n. _ | 2 .\n----+----\n. 3 | _ .\n_ . | . 4\n";
    assert_eq!(one(copy).givens().diagonal(), DiagonalRule::Both);
    assert_eq!(one(&copy.replacen('_', ".", 1)).givens().diagonal(), DiagonalRule::Off);
}

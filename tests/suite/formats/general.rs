//! The three general readers: cells with coordinates, markup tables, and rows in a wrapper.

use ninefold::core::Digit;

use super::{at, one, results, rows};
use crate::samples::{GRID, PUZZLE, SOLUTION};

/// Each clue of [`PUZZLE`] in a pattern, in which `R`, `C` and `V` are its row, column and value.
fn clues(pattern: &str, first: usize, separator: &str) -> String {
    let clue = |(cell, value): (usize, char)| {
        let (row, col) = ((cell / 9 + first).to_string(), (cell % 9 + first).to_string());
        pattern.replace('R', &row).replace('C', &col).replace('V', &value.to_string())
    };
    PUZZLE.char_indices().filter(|&(_, value)| value != '.').map(clue).collect::<Vec<_>>().join(separator)
}

/// The rows of [`PUZZLE`], with each cell in a pattern where `V` is its value, or else `empty`.
fn cells(start: &str, pattern: &str, empty: &str, end: &str) -> String {
    let cell =
        |value: char| if value == '.' { empty.to_owned() } else { pattern.replace('V', &value.to_string()) };
    let row = |row: usize| PUZZLE[9 * row..][..9].chars().map(cell).collect::<String>();
    (0..9).map(|at| format!("{}{}{end}\n", start.replace('#', &(at + 1).to_string()), row(at))).collect()
}

#[track_caller]
fn assert_all_read(forms: &[String]) {
    for text in forms {
        assert_eq!(results(text), [PUZZLE], "{text}");
        assert_eq!(results(format!("{text}\n\n{text}\n")), [PUZZLE; 2], "{text}");
    }
}

#[test]
fn a_long_list_of_clues_is_cut_only_between_puzzles() {
    for (header, pattern) in [("", "R C V"), ("row,col,value\n", "R,C,V"), ("", "rRcC=V")] {
        let list = |end: &str| header.to_owned() + &(clues(pattern, 1, "\n") + end).repeat(400);
        assert_eq!(results(list("\n\n")), [PUZZLE; 400], "{pattern}");
        // With nothing between the puzzles, no part of the list passes for one.
        let run_together = results(list("\n"));
        assert!(!run_together.is_empty(), "{pattern}");
        assert!(run_together.iter().all(|result| result.contains("listed twice")), "{pattern}");
    }
}

#[test]
fn cells_with_coordinates() {
    for first in [0, 1] {
        assert_all_read(&[
            clues("R C V", first, "\n"),
            format!("row,col,value\n{}", clues("R,C,V", first, "\n")),
            format!("id;Value;X;Y;\n;;;;\n{}", clues("a;V;C;R;", first, "\n")),
            clues("given(R,C,V).", first, "\n"),
            clues("rRcC=V", first, " "),
            format!("clues:\n{}", clues("  - {rowIndex: R, colIndex: C, value: V}", first, "\n")),
            format!("[{}]", clues("[R, C, V]", first, ",\n")),
            format!("clues = [{}]", clues("(R, C, V)", first, ", ")),
            format!("{{{}}}", clues("(R, C): V", first, ", ")),
            format!("{{\"size\": 9, \"givens\": {{{}}}}}", clues("\"rRcC\": \"V\"", first, ", ")),
            format!("[{}]", clues("{\"x\": C, \"y\": R, \"value\": V}", first, ",")),
            format!("<sudoku>\n{}\n</sudoku>", clues("<cell row='R' col='C'>V</cell>", first, "\n")),
            format!(
                "<?xml version='1.0'?><game>{}</game>",
                clues("<clue><r>R</r><c>C</c><v>V</v></clue>", first, "")
            ),
        ]);
    }
    assert_eq!(results(format!("30\n{}", clues("R C V", 1, "\n"))), [PUZZLE]);
    assert_eq!(results(clues("rRcC=V", 1, "\n")), [PUZZLE]);
    assert_eq!(results(clues("R C V", 1, "\n").replace("\n4 1", "\n# Band 2\n4 1") + "\n0 0 0"), [PUZZLE]);
    assert_eq!(results(format!("{GRID}Moves\n1 3 4\n1 4 6\n1 6 8\n1 7 9\n")), [PUZZLE]);
    let spoilt = [
        clues("R C V", 1, "\n").replace("4 1 8", "four 1 8"),
        format!("r,c,v\n{}", clues("R,C,V", 1, "\n").replace("4,1,8", ",1,8")),
        format!("[{}]", clues("{r: R, c: C, v: V}", 1, ",\n").replace("r: 4, c: 1", "r: null, c: 1")),
    ];
    for text in spoilt {
        assert!(
            matches!(&results(&text)[..], [only] if only.contains("a row, a column and a value")),
            "{text}"
        );
    }
    assert_eq!(results(format!("{GRID}{}", clues("rRcC=V", 1, "\n"))), [PUZZLE]);
    assert!(results(clues("R C V", 1, "\n") + "\n1 1 4")[0].contains("line 31: r1c1 is listed twice"));
}

#[test]
fn cells_as_objects() {
    let nested = format!("[{}]", cells("[", "{\"value\": V, \"given\": true},", "{\"value\": null},", "],"));
    assert_all_read(&[
        nested.clone(),
        format!(r#"{{"size": 9, "grid": [{}]}}"#, cells("[", r#"{"value": V},"#, "{},", "],"))
            .replace(",]", "]")
            .replace(",\n]", "]"),
        format!("{{\"cells\": [{}]}}", cells("", "{\"v\": V},", "{},", "")),
        format!("{{\"rows\": [{}]}}", cells("{\"id\": #, \"cells\": [", "V,", "0,", "]},")),
        format!("<puzzle name='A'>{}</puzzle>", cells("<row n='#'>", "<c value='V'/>", "<c/>", "</row>")),
        format!("var grid = [{}];", rows("[", ",", "", "],")),
    ]);
    let started = one(&nested.replacen("null", "4, \"given\": false", 1));
    assert_eq!((started.givens().get(at(0, 2)), started.position().get(at(0, 2))), (None, Digit::new(4)));
    let with_figures = format!(r#"{{"scores": [{}], "puzzle": "{PUZZLE}"}}"#, "1,2,0,4,".repeat(4));
    assert_eq!(results(with_figures), [PUZZLE]);
}

#[test]
fn markup_tables() {
    let styled = cells("<tr>", "<td class=\"given\"><b>V</b></td>", "<td>&nbsp;</td>", "</tr>");
    let header: String = (1..=9).map(|label| format!("<th>{label}</th>")).collect();
    assert_all_read(&[
        format!(
            "<!DOCTYPE html>\n<html><body><h1>Day 3</h1>\n<table><colgroup><col><col></colgroup>\n{styled}</table></body></html>"
        ),
        format!("<TABLE border=1><caption>Day 3</caption>{}</TABLE>", cells("<TR>", "<TD>V", "<TD>", "")),
        format!("<table>{}</table>", cells("<tbody><tr>", "<td><input value=V>", "<td><input>", "</tbody>")),
        format!(
            "<table><thead><tr><th></th>{header}</tr></thead>{}</table>",
            cells("<tr><th>#</th>", "<td>V</td>", "<td></td>", "</tr>")
        ),
        format!("<table><tr><td>Menu</td><td><table>{styled}</table></td></tr></table>"),
        format!("<table><tr><td>1</td><td>{PUZZLE}</td><td>30</td><td>2</td></tr></table>"),
        format!(
            "<?xml version=\"1.0\"?>\n<s><title>A</title>{}</s>",
            rows("<line n=\"#\">", " ", "0", "</line>")
        ),
        format!("<sudoku>\n<solution>{SOLUTION}</solution>\n<grid>\n{GRID}</grid>\n</sudoku>"),
        format!("<puzzle id=\"7\" data=\"{PUZZLE}\"/>"),
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}", rows("|", "|", " ", "|.")),
        format!(
            "\\begin{{tabular}}{{|c|c|}}\n\\hline\n{}\\end{{tabular}}",
            rows("", " & ", "", " \\\\ \\hline")
        ),
        rows("", "&", "\\cdot", "\\\\\n\\hline").replace('5', "\\textbf{5}"),
    ]);
    assert!(results(format!("<sudoku type='killer'>{PUZZLE}</sudoku>"))[0].contains("killer"));
}

#[test]
fn a_table_of_boxes_is_one_grid() {
    let part = |cells: &str| {
        cells.chars().map(|c| format!("<td>{}", c.to_string().replace('.', ""))).collect::<String>()
    };
    let square = |at: usize| {
        (0..3).map(|row| format!("<tr>{}", part(&PUZZLE[at + 9 * row..][..3]))).collect::<String>()
    };
    let band = |top: usize| {
        (0..3).map(|left| format!("<td><table>{}</table>", square(27 * top + 3 * left))).collect::<String>()
    };
    assert_all_read(&[format!(
        "<table>{}</table>",
        (0..3).map(|top| format!("<tr>{}\n", band(top))).collect::<String>()
    )]);
}

#[test]
fn other_tables_hide_no_puzzle_and_add_none() {
    let week = |first: usize| {
        format!("<tr>{}</tr>\n", (first..first + 7).map(|day| format!("<td>{day}</td>")).collect::<String>())
    };
    let calendar: String = [1, 8, 15, 22, 29].map(week).concat();
    assert_all_read(&[
        format!("<table>\n{calendar}</table>\n<pre>\n{GRID}</pre>"),
        format!(
            "<table><tr><td><script>\nvar a = [{}];\n</script></td></tr></table>",
            rows("[", ",", "0", "],")
        ),
        format!(
            "<table><tr><td><a href=\"https://sudokuexchange.com/play/?s={PUZZLE}\">Monday</a></td></tr></table>"
        ),
        format!("It is drawn in a <table> element.\n{GRID}"),
        format!("<p>{PUZZLE}</p><table><tr><td>Home</td></tr></table>"),
        format!("<table><tr><td>\n{GRID}"),
        format!("<table>{}</table>", cells("<tr>", "<td>V", "<td><span style='display: none'>4</span>", "")),
    ]);
    let cut_short = cells("<tr>", "<td>V", "<td>", "").lines().take(8).collect::<String>();
    assert!(results(format!("{PUZZLE}\n<table>{cut_short}"))[1].contains("8 rows"));
}

#[test]
fn boxes_and_columns_never_pass_for_rows() {
    let lists = rows("[", ",", "0", "],");
    let forms = [
        rows("Box #: ", " ", "0", ""),
        rows("column # = ", "", ".", ""),
        format!("{{\"blocks\": [{lists}]}}"),
        format!("<sudoku>{}</sudoku>", rows("<col>", "", "0", "</col>")),
    ];
    for text in forms {
        assert!(results(&text).iter().all(|result| result.starts_with('!')), "{text}");
    }
    assert_eq!(results(format!("{{\"columns\": [{lists}], \"rows\": [{lists}]}}")), [PUZZLE]);
}

#[test]
fn rows_in_a_wrapper() {
    assert_all_read(&[
        format!("grid:\n{}", rows("  - ", "", ".", "")),
        format!("grid:\n{}", rows("  - '", "", "0", "'")),
        format!("grid:\n{}", rows("  - [", ", ", "0", "]")),
        rows("* ", " ", ".", ""),
        rows("- `", " ", "_", "`"),
        rows("#. ", "", ".", ""),
        rows("#) ", " ", "0", ""),
        rows("board.add(\"", "", ".", "\");"),
        format!("text = {};", rows("\"", "", ".", "\" +").trim_end_matches([' ', '+', '\n'])),
        rows("line# = \"", "", "0", "\""),
        rows("<row>", ",", "", "</row>"),
        rows("data,", ",", "", ",end"),
        rows("", ", ", "x", "").replace("7, ", "7,\t"),
        rows("", " ", ".", "").replacen('\n', " (start here)\n", 1),
        format!("S014\n3\n{}", rows("", "", "0", "")),
    ]);
    let log: String = (0..9).map(|run| format!("solved in {} ns\n", 112_233_440 + run)).collect();
    assert_eq!(results(format!("{GRID}{log}")), [PUZZLE]);
    let short = rows("add(\"", "", ".", "\");").replacen("add(\"53..7....\");\n", "", 1);
    assert!(results(format!("{PUZZLE}\n{short}"))[1].contains("8 rows"));
}

#[test]
fn a_column_in_exponent_notation_keeps_its_clues() {
    for text in [
        "1E+00,0,0,0\n0E+00,0,2,0\n0E+00,3,0,0\n2E+00,0,0,4\n",
        "1,0,0,0E+00\n0,0,2,0E+00\n0,3,0,0E+00\n2,0,0,4E+00\n",
        "1E+00;0;0;0\n0E+00;0;2;0\n0E+00;3;0;0\n2E+00;0;0;4\n",
    ] {
        let puzzles = ninefold::format::read(text).unwrap();
        assert_eq!(puzzles[0].givens().values(), [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 2, 0, 0, 4], "{text}");
    }
}

//! Links from puzzle sites.

mod drawings;
pub mod rules;
mod warnings;
mod writing;

use ninefold::core::{DiagonalRule, Digit};
use ninefold::format::{self, Format, Reader};

use crate::formats::{SMALL, at, line, notes, one, results};
use crate::samples::PUZZLE;

/// The cells of [`SMALL`] as lists of rows, each clue in a pattern where `V` is its value.
fn grid(clue: &str, empty: &str) -> String {
    let cell = |c: char| if c == '.' { empty.to_owned() } else { clue.replace('V', &c.to_string()) };
    let row = |row: usize| SMALL[row * 4..][..4].chars().map(cell).collect::<Vec<_>>().join(",");
    format!("[[{}]]", (0..4).map(row).collect::<Vec<_>>().join("],["))
}

fn fpuzzles_json(rules: &str) -> String {
    format!(r#"{{"size":4,{rules}"grid":{}}}"#, grid(r#"{"value":V,"given":true}"#, "{}"))
}

fn link(rules: &str) -> String {
    format!("https://example.org/?load={}", lz_str::compress_to_base64(fpuzzles_json(rules).as_str()))
}

const REGIONS: &str = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
    [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";

fn pad_link(prefix: &str, text: &str) -> String {
    format!("https://sudokupad.app/{prefix}{}", lz_str::compress_to_base64(text))
}

fn scl_link(more: &str) -> String {
    pad_link("scl", &format!(r#"{{{more}"cells":{},"regions":{REGIONS}}}"#, grid(r#"{"value":"V"}"#, "{}")))
}

/// The puzzle as `tagged` writes it, or the error, and then any remark.
fn outcome(text: &str) -> String {
    let mut reader = Reader::new(text.as_bytes());
    let read = reader.next().unwrap().map(|puzzle| format::write(&puzzle, Format::Tagged));
    read.unwrap_or_else(|error| error.to_string()) + &reader.take_remarks().concat()
}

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

#[test]
fn packed_links_are_unpacked() {
    assert_eq!(results(link("")), [SMALL]);
    let mut titled = (0..1000).map(|number| link(&format!(r#""title":"No. {number}","#)));
    let with_plus = titled.find(|link| link.contains('+')).unwrap();
    let (address, payload) = with_plus.split_once('=').unwrap();
    let all_escaped = payload.bytes().map(|byte| format!("%{byte:02x}")).collect();
    for escaped in [
        payload.replace('+', "%2B"),
        payload.replace('+', "%20"),
        payload.replace('+', " ") + " is fun",
        all_escaped,
    ] {
        assert_eq!(one(&format!("{address}={escaped}")), one(&with_plus));
    }
    assert_eq!(one(&link(r#""diagonal+":true,"diagonal-":true,"#)).givens().diagonal(), DiagonalRule::Both);
    assert_eq!(results(coach_link(&format!(r#"{{"givenDigits":"{PUZZLE}"}}"#))), [PUZZLE]);
}

pub fn coach_link(json: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    let bit = |index: usize| bytes.get(index / 8).map_or(0, |byte| u32::from(byte >> (7 - index % 8) & 1));
    let symbol =
        |start: usize| char::from_digit((start..start + 5).fold(0, |sum, index| 2 * sum + bit(index)), 32);
    format!("SCv7_32_{}", (0..bytes.len() * 8).step_by(5).filter_map(symbol).collect::<String>())
}

#[test]
fn a_payload_survives_what_addresses_do_to_it() {
    // Many bits in a row are set in this character's code, and they pack to slashes.
    let titled = (0..).map(|number| fpuzzles_json(&format!(r#""title":"{number}{}","#, '\u{7fff}')));
    let mut payloads = titled.take(5000).map(|json| lz_str::compress_to_base64(json.as_str()));
    let payload = payloads.find(|payload| payload.contains("//") && payload.contains('+')).unwrap();
    let forms = [
        payload.replace('+', "-").replace('/', "_"),
        payload.replace('/', "-"),
        payload.replacen("//", "/", 1),
        format!("{payload}?setting-nogrid=1"),
    ];
    for (form, start) in forms.iter().zip(["https://sudokupad.app/fpuz", "fpuzzles"].iter().cycle()) {
        assert_eq!(results(format!("{start}{form}")), [SMALL], "{form}");
    }
    for start in ["https://sudokuexchange.com/play/?s=", "https://www.sudokuwiki.org/sudoku.htm?bd="] {
        for blank in ["-", "_", "."] {
            assert_eq!(results(format!("{start}{}", PUZZLE.replace('.', blank))), [PUZZLE]);
        }
    }
}

#[test]
fn malformed_json_of_fpuzzles_is_no_other_puzzle() {
    let text = fpuzzles_json(r#""odd":[{"cell":"R1C2"},],"#);
    assert!(outcome(&text).contains("the f-puzzles JSON is malformed: trailing comma"));
}

#[test]
fn another_sites_search_is_no_puzzle() {
    // These letters unpack to exactly 81 cells.
    for words in ["sudoku+for+beginners", "sudokuofthedays1"] {
        assert_eq!(results(format!("See https://blog.example/?s={words}\n{PUZZLE}")), [PUZZLE]);
    }
    assert!(results("https://sudokuexchange.com/play/?s=sudoku+for+beginners")[0].contains("no meaning"));
    assert!(results("https://sudokupad.app/scliffhanger-by-a-setter")[0].contains("short link"));
}

#[test]
fn a_rule_in_text_or_drawings_is_shown_for_each_puzzle() {
    let classic = format!("{SMALL} # size=4\n");
    let normal = "Normal sudoku rules apply: place 1-4 once in each row, column and 2x2 box.";
    assert_eq!(outcome(&link(&format!(r#""ruleset":"{normal}","#))), classic);
    assert_eq!(outcome(&link(r#""cage":[{"value":"msgcorrect: Yes!","cells":[]}],"#)), classic);
    let told = [
        link(r#""ruleset":"Corners are odd.","#),
        link(r#""cage":[{"value":"rules: Corners are odd."}],"#),
        scl_link(r#""metadata":{"rules":["Corners are odd."]},"#),
        coach_link(&format!(r#"{{"givenDigits":"{SMALL}","meta":{{"rules":"Corners are odd."}}}}"#)),
    ];
    for text in &told {
        assert!(
            outcome(text).starts_with(&classic) && outcome(text).ends_with("\"Corners are odd.\""),
            "{text}"
        );
    }
    let all = told.join("\n");
    let mut reader = Reader::new(all.as_bytes());
    assert_eq!((reader.by_ref().flatten().count(), reader.take_remarks().len()), (4, 4));
    for text in [link(r#""line":[{"lines":[["R1C1","R1C2"]]}],"#), scl_link(r#""overlays":[{"text":">"}],"#)]
    {
        assert!(outcome(&text).contains("drawings may add a rule"), "{text}");
    }
}

#[test]
fn regions_are_boxes_under_any_numbers() {
    let with_regions = |regions: &str| {
        let cell = |(value, region): (char, char)| match value {
            '.' => format!(r#"{{"region":{region}}}"#),
            _ => format!(r#"{{"value":{value},"given":true,"region":{region}}}"#),
        };
        let cells: Vec<String> = SMALL.chars().zip(regions.chars()).map(cell).collect();
        let rows: Vec<String> = cells.chunks(4).map(|row| row.join(",")).collect();
        let numbers: Vec<String> = regions.chars().map(String::from).collect();
        let coach = coach_link(&format!(r#"{{"givenDigits":"{SMALL}","regions":[{}]}}"#, numbers.join(",")));
        let read = outcome(&format!(r#"{{"size":4,"grid":[[{}]]}}"#, rows.join("],[")));
        assert_eq!(read, outcome(&coach));
        read
    };
    assert_eq!(with_regions("3311331100220022"), format!("{SMALL} # size=4\n"));
    assert_eq!(with_regions("0000111122223333"), format!("{SMALL} # size=4 boxes=none\n"));
    assert!(with_regions("0001021122313323").ends_with(" regions=1112132233424434\n"));
}

#[test]
fn given_pencil_marks_are_rules_if_they_change_the_solutions() {
    let limited = |digits: &str| {
        outcome(&fpuzzles_json("").replacen("{}", &format!(r#"{{"givenPencilMarks":{digits}}}"#), 1))
    };
    assert_eq!(limited("[2,4]"), format!("{SMALL} # size=4\n"));
    assert_eq!(limited("[3]"), format!("{SMALL} # size=4 only=3:r1c2\n"));
    assert!(limited("[3,5]").ends_with("a given pencil mark in r1c2 does not fit the board"));
}

#[test]
fn sudokupad_links_are_read() {
    let shorthand = format!(
        "{{ce:{},re:{REGIONS},ca:[{{v:'title: Ann\\'s, [4]'}}],l:[],settings:{{a:t,c:#0,c2:12E456}}}}",
        grid("{v:V}", "")
    );
    let puzzle = one(&pad_link("ctc", &shorthand));
    assert_eq!((line(&puzzle), puzzle.title()), (SMALL.to_owned(), Some("Ann's, [4]")));
    assert_eq!(outcome(&scl_link("")), format!("{SMALL} # size=4\n"));
    let cages = |cages: &[&str]| outcome(&scl_link(&format!(r#""cages":[{{{}}}],"#, cages.join("},{"))));
    let falling = r#""unique":true,"cells":[[0,0],[1,1],[2,2],[3,3]]"#;
    let rising = r#""unique":true,"cells":[[3,0],[2,1],[1,2],[0,3]]"#;
    assert!(cages(&[falling, rising]).ends_with("diagonal=both\n"));
    assert!(cages(&[rising]).ends_with("diagonal=anti\n"));
    // 1 and five blanks, then twelve times six blanks, then three, and the letter of the diagonal rule.
    let compact = one(&format!("https://sudokupad.app/scfp{}Kx", "o".repeat(12)));
    assert_eq!((line(&compact), compact.givens().diagonal()), (format!("{:.<81}", 1), DiagonalRule::Both));
}

#[test]
fn sudoku_coach_links_keep_their_rules_or_are_refused() {
    let state = |more: &str| {
        format!(r#"{{"version":7,"gridSize":4,{more}"givenDigits":"{SMALL}","colours":["red"]}}"#)
    };
    let with = |kinds: &[&str]| {
        let constraints: Vec<String> = kinds.iter().map(|kind| format!(r#"{{"type":"{kind}"}}"#)).collect();
        outcome(&coach_link(&state(&format!(r#""givenConstraints":[{}],"#, constraints.join(",")))))
    };
    assert!(with(&["diagonalPositive", "diagonalNegative"]).ends_with("diagonal=both\n"));
    assert!(with(&["cage", "antiKing", "magicSquare"]).ends_with("lacks: magic square"));
    assert!(with(&["cosmeticText"]).contains("drawings"));
    let played = state(r#""userDigits":"0200000000000000","userCellCandidates":"0-0-24","#);
    let game = serde_json::json!({ "i": 1, "a": [state(""), played, state("")] });
    let puzzle = one(coach_link(&game.to_string()).trim_start_matches("SCv7_"));
    assert_eq!((puzzle.position().get(at(0, 1)), notes(&puzzle, 0, 2)), (Digit::new(2), vec![3, 4]));
    assert!(
        outcome("https://sudoku.coach/en/play/SCv5_abcdefghijklmnop").contains("only sudoku.coach's SCv7_32")
    );
}

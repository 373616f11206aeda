//! Rules as tags: in comments, in options and in TOML.

use ninefold::core::{Board, Coord, Rule, Shape};
use ninefold::format::{self, Format, Puzzle, Reader, Writer};

use super::accounting::{assert_refused, in_rows, remarks};
use super::{SMALL, one, results, tagged};
use crate::commands::expect;
use crate::program::NINEFOLD;
use crate::samples::{GRID, PUZZLE, SOLUTION};

const FIXTURE: &str = include_str!("../../fixtures/puzzle-v2.toml");
const RULES: &str = "anti-king cage=6:r1c3,r1c4";
const EMPTY: &str = "................";
const FULL: &str = "1234341221434321";

#[test]
fn tags_are_read_wherever_they_stand() {
    let (wanted, rows) = (format!("{PUZZLE} # {RULES}"), in_rows(PUZZLE, "").join("\n"));
    let texts = [
        wanted.clone(),
        format!("{PUZZLE}\t#CAGE=6:R1C4,R1C3;Anti-King"),
        format!("{PUZZLE} # anti-king=on, cage = 6: r1c3, r1c4"),
        format!("{PUZZLE} # cage=6:r1c3 r1c4 anti-king cage=6:r1c3,r1c4"),
        format!("{PUZZLE} {RULES}"),
        format!("# {RULES}\n{PUZZLE}\n"),
        format!("# anti-king\nKiller\ncage=6:r1c3,r1c4\n{GRID}"),
        format!("{GRID}\n# anti-king\n# cage=6:r1c3,r1c4\n"),
        format!("{rows} # {RULES}\n"),
        format!("id,puzzle,level\n7,\"{wanted}\",very easy\n"),
        format!("id;puzzle;rules;level\n7;{PUZZLE};{RULES};easy\n"),
        format!("7,{PUZZLE},\"{RULES}\",,\n"),
        format!("https://sudokuexchange.com/play/?s={PUZZLE} # {RULES}"),
        format!("# {RULES}\nhttps://sudokuexchange.com/play/?s={PUZZLE}"),
        format!("{} # {RULES}", format::write(&one(PUZZLE), Format::Json).trim_end()),
        format!(r#"{{"puzzle": "{wanted}"}}"#),
        format!(
            r#"{{"type": "killer", "rules": ["cage=6:r1c3,r1c4"], "antiKing": true, "puzzle": "{PUZZLE}"}}"#
        ),
    ];
    for text in texts {
        assert_eq!((tagged(&text), remarks(&text)), (vec![wanted.clone()], String::new()), "{text}");
    }
    assert_eq!(tagged(&format!("{SMALL} # anti-king")), [format!("{SMALL} # size=4 anti-king")]);
}

#[test]
fn a_name_is_read_however_its_words_are_joined() {
    let cases = [
        ("antiknight Anti_King", "anti-knight anti-king"),
        ("anti knight", "anti-knight"),
        ("slow thermo=r1c3,r1c4", "slow-thermo=r1c3,r1c4"),
        ("nonconsecutive double arrow=r1c1,r1c2,r1c3", "non-consecutive double-arrow=r1c1,r1c2,r1c3"),
        ("white_dot=r1c3,r1c4", "white-dot=r1c3,r1c4"),
    ];
    for (typed, wanted) in cases {
        let text = format!("{PUZZLE} # {typed}");
        assert_eq!((tagged(&text), remarks(&text)), (vec![format!("{PUZZLE} # {wanted}")], String::new()));
    }
}

#[test]
fn every_tag_counts_after_a_row_or_a_short_line() {
    let wanted = |tag: &str| [format!("{SMALL} # size=4 {tag}")];
    let rows = "1...\n..2.\n.3..\n...4";
    for start in [SMALL, rows] {
        for tag in ["diagonal=both", "boxes=none"] {
            let text = format!("{start} # {tag}\n");
            assert_eq!(tagged(&text), wanted(tag), "{text}");
            assert_eq!(remarks(&text), "");
        }
        assert_refused(&format!("{start} # killer=3:r1c1,r1c2\n"), "such as cage=14:");
        assert!(remarks(&format!("{start} # themro=r1c1,r1c2\n")).contains("themro"));
    }
    assert_eq!(tagged(&format!("{rows}\n# diagonal=main\n")), wanted("diagonal=main"));
}

#[test]
fn a_mistyped_name_is_told_with_the_likely_one() {
    let text = format!("{PUZZLE} # rating=3\n{PUZZLE} # rating=4 themro=r1c3,r1c4\n");
    assert!(remarks(&text).ends_with("themro; did you mean thermo?"), "{}", remarks(&text));
    let cases = [
        ("anti-kinght", "anti-knight may be"),
        ("killer=3:r1c1,r1c2", "cage may be"),
        ("jigsaw", "regions may be"),
        ("diagonal", "diagonal=both"),
    ];
    for (tag, advice) in cases {
        assert!(expect(&["count", "--with", tag], PUZZLE, 2, "").contains(advice), "{tag}");
    }
    assert_refused("cage=3:r1c1,r1c2\n", "a grid of dots");
}

#[test]
fn tags_belong_to_one_puzzle() {
    let text = format!("{PUZZLE}\n# {RULES}\n{PUZZLE}\n{PUZZLE} # windoku\n{PUZZLE}\n");
    assert_eq!(
        tagged(&text),
        [PUZZLE, &format!("{PUZZLE} # {RULES}"), &format!("{PUZZLE} # windoku"), PUZZLE]
    );
    let read = results(format!("{PUZZLE}\n{PUZZLE}\n# {RULES}\n"));
    assert!(read[2].contains("line 3: these tags have no puzzle after them"), "{read:?}");
}

#[test]
fn named_diagonals_add_up_and_regions_replace_the_boxes() {
    let cases = [
        ("diagonal=anti", "diagonal=anti"),
        ("diagonal=main diagonal=anti", "diagonal=both"),
        ("boxes=none regions=aaabacbbccdbcddd", "regions=1112132233423444"),
        ("regions=aaab.cbbcc.bc... boxes=2x2", "! "),
        ("regions=1111....2222....", "regions=1111....2222...."),
    ];
    for (tags, wanted) in cases {
        let read = tagged(&format!("{SMALL} # size=4 {tags}")).concat();
        assert!(read == format!("{SMALL} # size=4 {wanted}") || read.starts_with(wanted), "{tags}: {read}");
    }
}

#[test]
fn what_is_no_rule_draws_one_note() {
    for tag in ["queens=on", "sum=405", "ratio=0.4", "cage=off", "anti-knight=no", "cages=20", "between=3-4"]
    {
        let text = format!("{PUZZLE} # {tag}\n").repeat(2);
        let name = tag.split('=').next().unwrap();
        assert_eq!(tagged(&text), [PUZZLE; 2]);
        assert!(
            remarks(&text).starts_with(&format!("line 1: a tag that is no rule is ignored: {name}")),
            "{tag}"
        );
    }
    for text in [format!("{PUZZLE} # an anti-knight, perhaps"), format!("# arrow r1c1 r1c2\n{PUZZLE}")] {
        assert!(tagged(&text) == [PUZZLE] && remarks(&text).contains("not applied"), "{text}");
    }
    assert!(remarks(&format!("Anti-knight killer\n{PUZZLE} # {RULES}")).contains("not applied"));
}

#[test]
fn a_malformed_rule_takes_its_puzzles_place() {
    let faults = [
        ("cage=6:r1c3,r1x4", "r1x4"),
        ("cage=6:r1c3,r1c4 r1c5", "r1c4 r1c5"),
        ("cage=six:r1c3,r1c4", "six"),
        ("thermo=r1c1,r1c10", "r1c10"),
        ("thermo=a1,a2", "thermo"),
        ("sum=5:A1,A2", "A1"),
        ("cage=6:r1c3 c4r1", "c4r1"),
        ("regions=1112132233423444", "jigsaw"),
        ("thermometer=r1c1,r1c2", "thermometers in a form that is not read"),
        ("samurai=yes", "lacks: samurai"),
    ];
    for (tag, cause) in faults {
        for text in [format!("{PUZZLE} # {tag}"), format!("# {tag}\n{GRID}")] {
            let read = results(format!("{SOLUTION}\n{text}\n{PUZZLE}\n"));
            assert!(
                matches!(&read[..], [_, error, last] if error.contains(cause) && last == PUZZLE),
                "{read:#?}"
            );
        }
        assert_refused(&format!("{GRID}# {tag}\n"), cause);
    }
}

#[test]
fn a_full_grid_is_a_variants_solution_only_under_its_rules() {
    let (right, wrong) = (" # size=4 cage=3:r1c1,r1c2", " # size=4 cage=4:r1c1,r1c2");
    assert_eq!(tagged(&format!("{EMPTY}{right}\n{FULL}{right}\n")).len(), 1);
    assert_eq!(tagged(&format!("{EMPTY}{right}\n{FULL} # size=4\n")).len(), 1);
    assert_eq!(tagged(&format!("{EMPTY}{wrong}\n{FULL} # size=4\n")).len(), 2);
    assert_eq!(tagged(&format!("{EMPTY}{right}\n{FULL} # size=4 windoku\n")).len(), 2);
    assert_eq!(tagged(&format!("{EMPTY} # size=4\n{FULL}{right}\n")).len(), 2);
    let mut check = assert_cmd::Command::new(NINEFOLD);
    let output =
        check.arg("check").write_stdin(format!("{EMPTY}{wrong}\n{FULL} # size=4\n")).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().lines().nth(1).unwrap().starts_with("invalid"));
}

#[test]
fn the_most_and_longest_rules_read_back() {
    let shape = Shape::standard(25).unwrap();
    let cells: Vec<Coord> = shape.coords().filter(|cell| cell.row() > 8 && cell.col() > 8).collect();
    // Thermometers of two and of three cells in turn reach both limits at once.
    let line = |index: usize| {
        let path = [cells[index % 200], cells[200 + index / 200], cells[255]];
        Rule::new("slow-thermo", None, &path[..2 + index % 2]).unwrap()
    };
    let puzzle = Puzzle::new(Board::empty(shape).with_extra_rules((0..2000).map(line)).unwrap());
    for format in [Format::Tagged, Format::Toml] {
        assert!(format::read(&format::write(&puzzle, format)).unwrap() == [puzzle.clone()], "{format}");
    }
    assert_refused(&format!("{PUZZLE} # {}", "a=b c ".repeat(20_000)), "limit of 64 KB");
    assert_refused(&format!("{}{PUZZLE}", "# windoku\n".repeat(10_001)), "limit of 10000 tags");
}

#[test]
fn other_formats_name_the_rules_that_they_drop() {
    let stderr = expect(
        &["convert", "--to", "line"],
        &format!("{PUZZLE} # diagonal=both {RULES}"),
        0,
        &format!("{PUZZLE}\n"),
    );
    assert!(stderr.contains("killer cages or the diagonal rule") && stderr.contains("anti-king"), "{stderr}");
    let jigsaw = format!("{SMALL} # regions=1112132233423444");
    let stderr = expect(&["convert", "--to", "line"], &jigsaw, 0, &format!("{SMALL}\n"));
    assert!(stderr.contains("jigsaw") && !stderr.contains("box shape"), "{stderr}");
}

#[test]
fn with_adds_rules_to_each_puzzle() {
    let arguments =
        ["convert", "--with", "cage=6:r1c3,r1c4", "--with", "anti-king", "--with", "diagonal=main"];
    let wanted = format!("{PUZZLE} # diagonal=main {RULES}\n{PUZZLE} # diagonal=both {RULES}\n");
    assert_eq!(expect(&arguments, &format!("Killer\n{PUZZLE}\n{PUZZLE} # diagonal=anti\n"), 0, &wanted), "");
    expect(
        &["convert", "--diagonal", "anti"],
        &format!("{PUZZLE} # diagonal=main"),
        0,
        &format!("{PUZZLE} # diagonal=anti\n"),
    );
    expect(
        &["convert", "--boxes", "2x2"],
        &format!("{SMALL} # regions=1112132233423444"),
        0,
        &format!("{SMALL} # size=4\n"),
    );
    for tag in ["anti-queen", "sum=405", "cage", "size=4", ""] {
        assert!(expect(&["count", "--with", tag], PUZZLE, 2, "").contains("--with"), "{tag}");
    }
    assert!(expect(&["count", "--with", "odd=r9c9"], SMALL, 2, "unreadable\n").contains("r9c9"));
    let mut reader = Reader::new(PUZZLE.as_bytes()).with_rule("windoku".parse().unwrap());
    assert_eq!(reader.next().unwrap().unwrap(), one(&format!("{PUZZLE} # windoku")));
}

#[test]
fn pencil_marks_are_clues_on_request() {
    // Only 1 and 2 can swap in the first two columns, and the last mark rules that out.
    let marks = "12 12 | 3 4\n3 4 | 1 2\n12 13 | 4 3\n4 3 | 2 1\n";
    expect(&["count"], marks, 0, "2\n");
    expect(&["count", "--candidates"], marks, 0, "1\n");
    expect(&["solve", "--candidates"], marks, 0, &format!("{FULL} # size=4\n"));
    let clues = "..343412..434321 # size=4 only=12:r1c1 only=12:r1c2 only=12:r3c1 only=13:r3c2\n";
    expect(&["convert", "--candidates"], marks, 0, clues);
}

#[test]
fn a_sukakus_candidates_are_clues_unless_they_change_nothing() {
    let slots = |keeps: &dyn Fn(usize, char) -> bool| -> String {
        let cell = |cell| ('1'..='9').map(move |digit| if keeps(cell, digit) { digit } else { '.' });
        (0..81).flat_map(cell).collect()
    };
    let holds = |cells: &str, cell: usize, digit: char| cells[cell..].starts_with(digit);
    let is_open = |cell: usize| holds(PUZZLE, cell, '.');
    let with_solution = slots(&|cell, digit| holds(SOLUTION, cell, digit) || is_open(cell) && digit < '3');
    assert_eq!(tagged(&with_solution), [PUZZLE]);
    assert_refused(
        &(0..9).map(|row| format!("{}\n", &with_solution[81 * row..][..81])).collect::<String>(),
        "sukaku",
    );
    let too_few = slots(&|cell, digit| if is_open(cell) { digit < '3' } else { holds(PUZZLE, cell, digit) });
    assert!(tagged(&too_few)[0].starts_with(&format!("{PUZZLE} # only=12:r1c3 only=12:r1c4 ")));
    expect(&["count"], &too_few, 0, "0\n");
    expect(&["count"], &slots(&|cell, _| cell > 0), 0, "0\n");
}

#[test]
fn version_2_of_toml_reads_and_writes_back() {
    let puzzles = format::read(FIXTURE).unwrap();
    let lines = [
        "1......2........ # size=4 cage=3:r1c1,r1c2 cage=5:r2c1,r3c1 thermo=r4c4,r4c3,r4c2".to_owned(),
        format!("{SMALL} # size=4"),
        "1............... # size=4 diagonal=main regions=1112132233423444".to_owned(),
    ];
    assert_eq!(tagged(FIXTURE), lines);
    let write = |puzzles: &[Puzzle]| {
        let mut text = Vec::new();
        let mut writer = Writer::new(&mut text, Format::Toml);
        puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
        String::from_utf8(text).unwrap()
    };
    assert_eq!(write(&puzzles), FIXTURE.replace('\r', ""));
    expect(&["convert", "--to", "toml"], FIXTURE, 0, &write(&puzzles));
    // A file has the version of its first puzzle, and a later one that needs more says so.
    let mixed = write(&puzzles[1..]);
    assert!(mixed.starts_with("ninefold = 1\n") && mixed.contains("[[puzzle]]\nninefold = 2\n"));
    assert_eq!(tagged(&mixed), lines[1..]);
    let newer = results(mixed.replace("ninefold = 2", "ninefold = 3\nwalls = 1"));
    assert!(newer[0] == SMALL && newer[1].contains("version 3"), "{newer:?}");
    assert!(results(FIXTURE.replace("r2c1,r3c1", "r2c1,r5c1"))[0].starts_with("! line 10: "));
    assert!(results(FIXTURE.replace("thermo=", "thermal="))[0].starts_with("! line 11: no rule is called"));
}

//! `ninefold print`.

mod variants;

use std::fs;

use miniz_oxide::inflate::decompress_to_vec_zlib;
use roxmltree::Document;

use crate::commands::{expect, output};
use crate::samples::{PUZZLE, SOLUTION};

const OLD_CONTENTS: &[u8] = b"an earlier printout";

struct Printout {
    bytes: Vec<u8>,
    stderr: String,
}

/// Prints over an existing file.
#[track_caller]
fn print(name: &str, options: &[&str], input: &str, code: i32) -> Printout {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, OLD_CONTENTS).unwrap();
    let stderr = expect(&[&["print", "--output", path.to_str().unwrap()], options].concat(), input, code, "");
    Printout { bytes: fs::read(path).unwrap(), stderr }
}

impl Printout {
    /// The drawing operators of each page of a PDF.
    fn pages(&self) -> Vec<String> {
        let start = b"\nstream\n";
        let inflate = |at: usize| decompress_to_vec_zlib(&self.bytes[at + start.len()..]).unwrap();
        memchr::memmem::find_iter(&self.bytes, start)
            .map(|at| String::from_utf8(inflate(at)).unwrap())
            .collect()
    }

    fn svg(&self) -> Document<'_> {
        Document::parse(std::str::from_utf8(&self.bytes).unwrap()).unwrap()
    }

    /// The words of an SVG, without the digits of its grids.
    fn words(&self) -> String {
        self.texts(|node| node.attribute("text-anchor") != Some("middle")).join(" ")
    }

    fn digits(&self, weight: &str) -> String {
        let centred = |node: &roxmltree::Node| node.attribute("text-anchor") == Some("middle");
        self.texts(|node| centred(node) && node.attribute("font-weight") == Some(weight)).concat()
    }

    fn texts(&self, wanted: impl Fn(&roxmltree::Node) -> bool) -> Vec<String> {
        let svg = self.svg();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text") && wanted(node));
        texts.map(|node| node.text().unwrap().to_owned()).collect()
    }

    fn count(&self, tag: &str) -> usize {
        self.svg().descendants().filter(|node| node.has_tag_name(tag)).count()
    }
}

fn copies(count: usize) -> String {
    format!("{PUZZLE}\n").repeat(count)
}

fn titled(title: &str) -> String {
    format!("ninefold = 1\n[[puzzle]]\ntitle = '{title}'\nauthor = 'A. Setter'\ngivens = '{PUZZLE}'\n")
}

#[test]
fn a_booklet_numbers_its_puzzles_and_pages() {
    let book = print("book.PDF", &["--solutions"], &copies(12), 0);
    let pages = book.pages();
    assert_eq!((pages.len(), &*book.stderr), (4, ""));
    for text in ["(Puzzle 9)", "(Puzzle 12)", "(Easy)", "(Page 3)"] {
        assert!(pages[2].contains(text), "{text}");
    }
    assert!(pages[3].contains("(Solutions)") && pages[3].contains("(Puzzle 12)"));
}

#[test]
fn the_layout_follows_the_options() {
    for (per_page, pages) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
        assert_eq!(print("a.pdf", &["--per-page", per_page], &copies(7), 0).pages().len(), pages);
    }
    let letter = print("a.pdf", &["--paper", "Letter"], PUZZLE, 0);
    assert!(String::from_utf8_lossy(&letter.bytes).contains("[0 0 612 792]"));
}

#[test]
fn the_bytes_do_not_depend_on_the_run_or_the_threads() {
    let puzzles = output(&["generate", "--count", "30", "--size", "6", "--seed", "1"], "");
    let run = |threads| print("a.pdf", &["--solutions", "--threads", threads], &puzzles, 0).bytes;
    assert!(run("1") == run("4"));
}

#[test]
fn a_solution_tells_givens_from_solved_digits() {
    let page = print("a.svg", &["--solutions"], PUZZLE, 0);
    let solved: String = PUZZLE
        .chars()
        .zip(SOLUTION.chars())
        .filter(|&(given, _)| given == '.')
        .map(|(_, digit)| digit)
        .collect();
    assert_eq!(page.digits("bold"), PUZZLE.replace('.', "").repeat(2));
    assert_eq!(page.digits("normal"), solved);
}

#[test]
fn the_rule_survives_a_pipe() {
    for (rule, words) in [("either", "at least one of the two shaded"), ("both", "both shaded diagonals")] {
        let page = print("a.svg", &[], &output(&["generate", "--diagonal", rule, "--seed", "1"], ""), 0);
        assert!(page.words().contains(words), "{}", page.words());
        assert_eq!(page.count("rect"), 1 + 17);
    }
    assert_eq!(print("a.svg", &[], PUZZLE, 0).count("rect"), 1);
}

#[test]
fn a_solution_to_either_shades_the_diagonal_that_holds() {
    let page = print("a.svg", &["--solutions"], include_str!("../../puzzles/diagonal-either.toml"), 0);
    assert_eq!(page.count("rect"), 1 + 17 + 9);
}

#[test]
fn every_size_prints_as_a_latin_square() {
    for size in 1..=25_usize {
        let symbol =
            |cell: usize| char::from(b"123456789ABCDEFGHIJKLMNOP"[(cell / size + cell % size) % size]);
        let line: String = (0..size * size).map(symbol).collect();
        let page = print("a.svg", &[], &format!("{line} # size={size} boxes=none\n"), 0);
        assert_eq!(page.digits("bold"), line);
        assert!(page.words().contains("Every row and column holds 1"), "{}", page.words());
    }
}

#[test]
fn a_puzzle_keeps_its_alphabet() {
    let letters: String = PUZZLE.bytes().map(|c| if c == b'.' { '.' } else { char::from(c + 16) }).collect();
    let page = print("a.svg", &[], &letters, 0);
    assert_eq!(page.digits("bold"), letters.replace('.', ""));
    assert!(page.words().contains("A–I"));
}

#[test]
fn a_title_stays_text() {
    let words = print("a.svg", &[], &titled("</text>&amp; ]]> 数独\u{ffff}"), 0).words();
    assert!(words.contains("</text>&amp; ]]> 数独\u{fffd}") && words.contains("By A. Setter"), "{words}");
    assert!(print("a.svg", &[], &titled(&"long ".repeat(100)), 0).words().contains('…'));

    let book = print("a.pdf", &[], &titled(r") Tj \ 数"), 0);
    assert!(book.pages()[0].contains(r"(\) Tj \\ ?)"));
    assert!(book.stderr.contains("lacks '数'"), "{}", book.stderr);
}

#[test]
fn an_accent_prints_the_same_whether_or_not_it_is_a_character_of_its_own() {
    let book = |title, author| print("a.pdf", &[], &titled(title).replace("A. Setter", author), 0);
    let (apart, whole) =
        (book("Cafe\u{301} cre\u{300}me", "Zoe\u{308}"), book("Caf\u{e9} cr\u{e8}me", "Zo\u{eb}"));
    assert!(apart.bytes == whole.bytes && !apart.pages()[0].contains('?'));
    assert_eq!(apart.stderr, "");
}

#[test]
fn a_puzzle_with_no_single_solution_is_printed_with_a_warning() {
    let book = print("a.pdf", &["--solutions"], &format!("{}\n55{}\n", ".".repeat(81), &PUZZLE[2..]), 0);
    assert!(book.stderr.contains("line 1: several solutions") && book.stderr.contains("line 2: no solution"));
    assert!(
        book.pages()
            .iter()
            .all(|page| page.contains("(Several solutions)") && page.contains("(No solution)"))
    );
}

#[test]
fn a_puzzle_that_times_out_is_still_printed() {
    let page = print("a.svg", &["--timeout", "0.000000001"], PUZZLE, 1);
    assert!(page.stderr.contains("timed out") && page.words().contains("Not checked"));
}

#[test]
fn a_damaged_puzzle_lets_the_rest_print() {
    let book = print("a.pdf", &[], &format!("{PUZZLE}\nunreadable\n{PUZZLE}\n"), 2);
    assert!(book.stderr.contains("line 2"), "{}", book.stderr);
    assert!(book.pages()[0].contains("(Puzzle 2)"));
}

#[test]
fn a_refusal_keeps_the_old_file() {
    for (name, input, reason) in [
        ("a.svg", copies(2), "one puzzle"),
        ("a.png", copies(1), ".pdf or .svg"),
        ("a.pdf", String::new(), "no puzzle to print"),
        ("a.pdf", copies(5001), "at most 5000"),
    ] {
        let refused = print(name, &[], &input, 2);
        assert!(refused.stderr.contains(reason), "{}", refused.stderr);
        assert_eq!(refused.bytes, OLD_CONTENTS);
    }
}

#[test]
fn a_bad_destination_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    assert!(expect(&["print", PUZZLE, "--output", &path("gone/a.pdf")], "", 2, "").contains("no folder"));
    fs::write(path("a.pdf"), PUZZLE).unwrap();
    let stderr = expect(&["print", &path("a.pdf"), "--output", &path("./a.pdf")], "", 2, "");
    assert!(stderr.contains("also an input"));
    assert_eq!(fs::read_to_string(path("a.pdf")).unwrap(), PUZZLE);
}

//! HoDoKu's regression cases: each gives a position, and a step that a technique must find in it.

use std::collections::BTreeMap;

use super::corpus::lines;
use crate::core::logic::{Candidate, Coach, Grid, Step, Technique};
use crate::core::{Board, Cancel, Digit, DigitSet, Shape};

/// The cases that are not found, by code and by line, counting from 1 without comments and blanks.
const MISSES: &[(&str, &[usize], &str)] = &[
    (
        "0706",
        &[803],
        "The case clears one cell of the loop through a house but spares another. We spare both.",
    ),
    ("0709-2", &[875], "The search keeps one chain between each two ends, and misses this loop."),
    ("0711-1", &[922], "The ends see each other, so we give the loop, which removes these and more."),
];

/// `None` for templates, which are no way for a person to reason.
fn technique_of(code: &str) -> Option<&'static str> {
    let (family, variant) = code.split_once('-').unwrap_or((code, ""));
    Some(match (family, variant) {
        ("0000", _) => "full-house",
        ("0002", _) => "hidden-single",
        ("0003", _) => "naked-single",
        ("0100", _) => "pointing",
        ("0101", _) => "claiming",
        ("0110" | "0200", _) => "naked-pair",
        ("0111" | "0201", _) => "naked-triple",
        ("0202", _) => "naked-quad",
        ("0210", _) => "hidden-pair",
        ("0211", _) => "hidden-triple",
        ("0212", _) => "hidden-quad",
        ("0300", _) => "x-wing",
        ("0301", _) => "swordfish",
        ("0302", _) => "jellyfish",
        ("0310" | "0320", _) => "finned-x-wing",
        ("0311" | "0321" | "03111" | "03211", _) => "finned-swordfish",
        ("0312" | "0322" | "03121" | "03221", _) => "finned-jellyfish",
        ("0331" | "0332" | "0340" | "0341" | "0342" | "03411" | "03421", _) => "franken-fish",
        ("0362" | "03621" | "0363" | "0364", _) => "mutant-fish",
        ("0400", _) => "skyscraper",
        ("0401" | "0404", _) => "two-string-kite",
        ("0402" | "0405", _) => "empty-rectangle",
        ("0500" | "0501", _) => "simple-colouring",
        ("0600" | "0601" | "0602" | "0603" | "0604" | "0605" | "0606", _) => "unique-rectangle",
        ("0502" | "0503", _) => "multi-colouring",
        ("0607" | "0608", _) => "avoidable-rectangle",
        ("0610", _) => "bug",
        ("0403" | "0701", _) => "x-chain",
        ("0702", _) => "xy-chain",
        ("0703", _) => "remote-pair",
        ("0706" | "0707" | "0708" | "0709" | "0710" | "0711", _) => "aic",
        ("0800", _) => "xy-wing",
        ("0801", _) => "xyz-wing",
        ("0803", _) => "w-wing",
        ("0901", _) => "als-xz",
        ("0902", _) => "als-xy-wing",
        ("0903", _) => "als-chain",
        ("0904", _) => "death-blossom",
        ("1101", _) => "sue-de-coq",
        _ => return None,
    })
}

/// The forms that several techniques share, which are counted by themselves too.
fn form_of(code: &str) -> Option<&'static str> {
    match code {
        "0404" | "0405" => Some("dual forms"),
        "0709-2" | "0710-3" | "0710-4" | "0711-3" | "0711-4" => Some("almost locked sets as nodes"),
        _ => (code.len() == 5).then_some("Siamese fish"),
    }
}

struct Case<'a> {
    code: &'a str,
    digits: DigitSet,
    grid: Grid,
    remove: Vec<Candidate>,
    place: Vec<Candidate>,
}

impl Case<'_> {
    fn parse(line: &str) -> Case<'_> {
        let fields: Vec<&str> = line.split(':').collect();
        let board = Board::from_line(Shape::CLASSIC, &fields[3].replace('+', "")).unwrap();
        // A `+` comes before each digit that is no clue.
        let clues = fields[3]
            .split('+')
            .enumerate()
            .map(|(at, run)| if at == 0 { run.to_owned() } else { format!(".{}", &run[1..]) });
        let mut grid = Grid::new(&board)
            .with_clues(&Board::from_line(Shape::CLASSIC, &clues.collect::<String>()).unwrap());
        marks(fields[4]).into_iter().for_each(|mark| grid.remove(mark));
        let digits = fields[2].bytes().filter_map(|digit| Digit::new(digit - b'0')).collect();
        Case { code: fields[1], digits, grid, remove: marks(fields[5]), place: marks(fields[6]) }
    }

    fn is_forbidden(&self) -> bool {
        self.code.ends_with("-x")
    }

    /// A case that lists no effect forbids every step on its digits, or every step at all.
    fn matches(&self, step: &Step) -> bool {
        if self.remove.is_empty() && self.place.is_empty() {
            return self.digits.is_empty() || step.remove.iter().any(|mark| self.digits.contains(mark.digit));
        }
        step.remove == self.remove && step.place == self.place
    }
}

/// From triples of digit, row and column.
fn marks(field: &str) -> Vec<Candidate> {
    let mark = |triple: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'1'));
        Candidate { cell: 9 * row + column, digit: Digit::from_index(digit) }
    };
    let mut marks: Vec<Candidate> = field.split_whitespace().map(mark).collect();
    marks.sort_unstable();
    marks.dedup();
    marks
}

#[test]
#[ignore = "needs the corpus"]
fn techniques_find_hodokus_cases() {
    let lines = lines("logic/hodoku-cases.txt");
    assert_eq!(lines.len(), 1_112);
    let mut coach = Coach::new(true, &Cancel::new());
    let mut tallies: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    let mut faults = Vec::new();
    for (line, number) in lines.iter().zip(1..) {
        let case = Case::parse(line);
        let Some(name) = technique_of(case.code) else { continue };
        let steps = coach.instances(&case.grid, Technique::named(name).unwrap()).unwrap();
        let is_found = steps.iter().any(|step| case.matches(step));
        let is_listed = MISSES.iter().any(|(code, lines, _)| *code == case.code && lines.contains(&number));
        if is_found == (case.is_forbidden() || is_listed) {
            let verdict = if is_found { "found" } else { "missed" };
            faults.push(format!("{} on line {number} is {verdict}", case.code));
        }
        if !case.is_forbidden() {
            for name in [Some(name), form_of(case.code)].into_iter().flatten() {
                let (found, total) = tallies.entry(name).or_default();
                (*found, *total) = (*found + usize::from(is_found), *total + 1);
            }
        }
    }
    for (name, (found, total)) in tallies {
        println!("{name}: {found}/{total}");
        if 10 * found < 9 * total {
            faults.push(format!("{name} finds only {found} of {total}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

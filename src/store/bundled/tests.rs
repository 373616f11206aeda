//! `puzzles/` and the techniques page come from seeds and the drills. `NINEFOLD_UPDATE=1 cargo test` rewrites them.

use std::fmt::Write;
use std::path::Path;

use super::*;
use crate::analysis::Exercise;
use crate::core::logic::{Coach, Grid, capital};
use crate::core::{Cancel, DiagonalRule, Level, Variant, Variants};
use crate::format::{self, Format, Writer};
use crate::generated::check_ending;
use crate::session::{CourseLesson, PuzzleRequest, Round};

const EASIER: &[Level] = &[Level::Easy, Level::Medium, Level::Hard];

/// Each file's name, the start of its titles, its size and rule, and the level of each puzzle.
/// The first goes in that file, and the rest in `more.toml`.
const LIBRARY: [(&str, &str, usize, DiagonalRule, &[Level]); 12] = [
    ("easy.txt", "Easy", 9, DiagonalRule::Off, &[Level::Easy; 5]),
    ("medium.txt", "Medium", 9, DiagonalRule::Off, &[Level::Medium; 5]),
    ("hard.txt", "Hard", 9, DiagonalRule::Off, &[Level::Hard; 5]),
    ("expert.txt", "Expert", 9, DiagonalRule::Off, &[Level::Expert; 5]),
    ("extreme.txt", "Extreme", 9, DiagonalRule::Off, &[Level::Extreme; 5]),
    ("diagonal-both.toml", "Both diagonals,", 9, DiagonalRule::Both, &Level::ALL),
    ("diagonal-either.toml", "Either diagonal,", 9, DiagonalRule::Either, &Level::ALL),
    ("4x4.txt", "4x4", 4, DiagonalRule::Off, &[Level::Easy; 2]),
    ("6x6.txt", "6x6", 6, DiagonalRule::Off, EASIER),
    ("12x12.txt", "12x12", 12, DiagonalRule::Off, EASIER),
    ("16x16.txt", "16x16", 16, DiagonalRule::Off, EASIER),
    ("25x25.txt", "25x25", 25, DiagonalRule::Off, &[Level::Easy, Level::Medium]),
];

/// Hints next to never come to these, or no generated puzzle has their rules, so they have no drills.
const WITHOUT_DRILLS: [&str; 4] = ["line-combinations", "dynamic-chain-plus", "nested-chain", "trial"];

fn to_toml(puzzles: &[Puzzle]) -> String {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, Format::Toml);
    puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
    String::from_utf8(text).unwrap()
}

#[test]
fn the_graded_puzzles_are_what_their_seeds_give() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles");
    assert_eq!(folder.read_dir().unwrap().count(), FILES.len() + COLLECTIONS.len(), "a file is not bundled");
    let mut more = Vec::new();
    for (file, (name, title, size, diagonal, levels)) in (0..).zip(LIBRARY) {
        let make = |(number, &level): (u64, &Level)| {
            let order = PuzzleRequest {
                level,
                shape: Shape::standard(size).unwrap(),
                diagonal,
                ..PuzzleRequest::default()
            };
            let title =
                if levels[0] == levels[1] { format!("{title} {number}") } else { format!("{title} {level}") };
            Puzzle::new(order.generator().generate(100 * file + number).unwrap()).with_title(&title)
        };
        let mut puzzles: Vec<Puzzle> = (1..).zip(levels).map(make).collect();
        more.extend(puzzles.split_off(1));
        let text = match name.ends_with(".toml") {
            true => to_toml(&puzzles),
            false => {
                format!("# {}\n{}", puzzles[0].title().unwrap(), format::write(&puzzles[0], Format::Grid))
            }
        };
        assert_eq!(format::read(&text).unwrap(), puzzles);
        check_ending(&format!("puzzles/{name}"), "", &text);
    }
    check_ending("puzzles/more.toml", "", &to_toml(&more));
}

#[test]
fn the_variants_are_what_their_seeds_give() {
    let mut rest = Vec::new();
    for variant in Variant::all() {
        let name =
            if variant.name().len() <= 2 { variant.name().to_uppercase() } else { capital(variant.name()) };
        let make = |(seed, level): (u64, Level)| {
            let request =
                PuzzleRequest { level, variants: Variants::of([variant]), ..PuzzleRequest::default() };
            Puzzle::new(request.generator().generate(seed).unwrap()).with_title(&format!("{name}, {level}"))
        };
        let mut puzzles = vec![make((1, Level::Easy)), make((2, Level::Hard))];
        let own_file = format!("puzzles/{}.toml", variant.name());
        if file(&own_file).is_some() {
            check_ending(&own_file, "", &to_toml(&[puzzles.remove(0)]));
        }
        rest.extend(puzzles);
    }
    check_ending("puzzles/variants.toml", "", &to_toml(&rest));
}

#[test]
fn the_variants_are_offered_last_and_in_pairs() {
    let is_classic = |puzzle: &Puzzle| puzzle.givens().extra_rules().is_empty();
    let titles: Vec<String> =
        all().into_iter().skip_while(is_classic).map(|it| it.title().unwrap().to_lowercase()).collect();
    let pair = |variant: Variant| ["easy", "hard"].map(|level| format!("{}, {level}", variant.name()));
    assert_eq!(titles, Variant::all().into_iter().flat_map(pair).collect::<Vec<_>>());
}

fn classic_techniques() -> impl Iterator<Item = &'static Technique> {
    Technique::all().iter().filter(|technique| !technique.needs_variant())
}

fn grid_of(puzzle: &Puzzle) -> Grid {
    Grid::new(puzzle.position()).with_notes(|cell| puzzle.notes(cell))
}

#[test]
fn each_technique_that_is_taught_has_drills_and_each_lesson_too() {
    let taught = Technique::all().iter().filter(|it| it.is_taught() && !WITHOUT_DRILLS.contains(&it.name));
    let names: Vec<&str> = DrillSet::of_techniques().map(|set| set.name).collect();
    assert_eq!(names, taught.map(|technique| technique.name).collect::<Vec<_>>());
    assert!(CourseLesson::all().iter().all(|lesson| lesson.drills().is_some()));
    let listed = DRILLS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).count();
    assert_eq!(DrillSet::all().map(|set| set.puzzles().len()).sum::<usize>(), listed);
    assert_eq!(format::read(DRILLS).unwrap().len(), listed);
}

/// A drill falls back on its puzzle as it is if the technique misses the disguised one.
#[test]
fn patterns_are_found_however_they_are_disguised() {
    for name in ["sk-loop", "exocet", "tridagon", "mutant-fish", "avoidable-rectangle", "multi-colouring"] {
        let set = DrillSet::named(name).unwrap();
        for number in 1..=12 {
            let (puzzle, _) = Round::seeded(set, number, 0).prepare(&Cancel::new()).unwrap().unwrap();
            assert!(!set.puzzles().contains(puzzle.givens()), "{name} in round {number}");
        }
    }
}

#[test]
fn the_practice_file_and_the_techniques_page_show_the_worked_examples() {
    let sets = DrillSet::of_techniques().filter(|set| !set.technique.needs_variant());
    let (puzzles, exercises): (Vec<Puzzle>, Vec<Exercise>) =
        sets.map(|set| Round::example(set, None).prepare(&Cancel::new()).unwrap().expect(set.name)).unzip();
    check_ending("puzzles/practice.toml", "", &to_toml(&puzzles));

    let mut coach = Coach::new(true, &Cancel::new());
    let mut page = String::new();
    for technique in classic_techniques().filter(|&technique| technique != Technique::trial()) {
        let (index, step) = match exercises.iter().position(|exercise| exercise.technique == technique) {
            Some(index) => (index, exercises[index].example().clone()),
            None => {
                let first =
                    |index| Some((index, coach.first(&grid_of(&puzzles[index]), technique).unwrap()?));
                (0..puzzles.len()).rev().find_map(first).expect(technique.name)
            }
        };
        assert_eq!(step.technique, technique);
        let shown = if technique.value.level() > Level::Medium { Format::Candidates } else { Format::Grid };
        let position = match shown {
            Format::Grid => format::write(&puzzles[index].position().clone().into(), shown),
            _ => format::write(&puzzles[index], shown),
        };
        let text = step.text();
        let wrapped = |text: &str| format::text::wrap(text, 100).join("\n");
        let facts = format!("`{}`, {}. {}", technique.name, technique.value.level(), technique.summary);
        writeln!(
            page,
            "\n## {}\n\n{}\n\n```\n{position}```\n\n{}",
            technique.title,
            wrapped(&facts),
            wrapped(&text)
        )
        .unwrap();
        if technique.name == "avoidable-rectangle" {
            page += "\nThe grid does not show which digits were given. `:practice` does.\n";
        }
    }
    page += "\n## For variants\n\n| Name | Value | Level | Finds |\n|---|---|---|---|\n";
    for it in Technique::all().iter().filter(|technique| technique.needs_variant()) {
        writeln!(page, "| `{}` | {} | {} | {} |", it.name, it.value, it.value.level(), it.summary).unwrap();
    }
    check_ending("docs/techniques.md", "<!-- The rest is written from the table of techniques. -->\n", &page);
}

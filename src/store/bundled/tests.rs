//! `puzzles/` and the techniques page come from seeds. `NINEFOLD_UPDATE=1 cargo test` rewrites them.

use std::fmt::Write;
use std::path::Path;

use super::*;
use crate::core::logic::{Coach, Grid, capital};
use crate::core::{Cancel, DiagonalRule, Generator, Level, Variant, Variants};
use crate::format::{self, Format, Writer};
use crate::generated::check_ending;
use crate::session::{PuzzleRequest, new_puzzle};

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

/// Where to start looking for the rare techniques, so that they turn up at once.
const LUCKY_SEEDS: &[(&str, u64)] = &[
    ("hidden-pair", 110_011),
    ("naked-triple", 7),
    ("hidden-triple", 61),
    ("swordfish", 11),
    ("naked-quad", 116),
    ("hidden-quad", 595),
    ("jellyfish", 222),
    ("finned-x-wing", 3),
    ("finned-jellyfish", 18),
    ("unique-loop", 5),
    ("x-chain", 12),
    ("sue-de-coq", 3),
    ("aic", 1),
    ("als-xy-wing", 5),
    ("nishio", 166),
    ("multiple-chain", 12),
    ("dynamic-chain", 1190),
];

/// Random grids next to never need these, so they have no practice position.
const OUT_OF_REACH: [&str; 3] = ["dynamic-chain-plus", "nested-chain", "trial"];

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

fn practice_puzzle(technique: &'static Technique) -> Puzzle {
    let rule = if technique.needs_either() { DiagonalRule::Either } else { DiagonalRule::Off };
    let generator = Generator::new(Shape::CLASSIC).with_diagonal(rule).with_technique(technique);
    let hasty = generator.clone().with_work(5_000_000);
    let rank = classic_techniques().position(|it| it == technique).unwrap();
    let first = LUCKY_SEEDS
        .iter()
        .find(|(name, _)| *name == technique.name)
        .map_or(10_000 * rank as u64, |&(_, seed)| seed);
    let (seed, givens) = (first..first + 10_000)
        .find_map(|seed| Some((seed, hasty.generate(seed).ok()?)))
        .expect(technique.name);
    if seed != first {
        println!("a luckier seed: ({:?}, {seed}),", technique.name);
    }
    new_puzzle::practice(&generator, technique, givens).unwrap()
}

fn grid_of(puzzle: &Puzzle) -> Grid {
    Grid::new(puzzle.position()).with_notes(|cell| puzzle.notes(cell))
}

#[test]
fn each_technique_has_a_practice_position_and_a_lesson() {
    let is_practised =
        |technique: &&Technique| technique.is_taught() && !OUT_OF_REACH.contains(&technique.name);
    let techniques: Vec<&Technique> = classic_techniques().filter(is_practised).collect();
    let puzzles: Vec<Puzzle> = techniques.iter().map(|technique| practice_puzzle(technique)).collect();
    check_ending("puzzles/practice.toml", "", &to_toml(&puzzles));

    let mut coach = Coach::new(true, &Cancel::new());
    let mut page = String::new();
    for technique in classic_techniques().filter(|&technique| technique != Technique::trial()) {
        let own = techniques.iter().position(|&practised| practised == technique);
        let (index, step) = match own {
            Some(index) => (index, coach.hint(&grid_of(&puzzles[index])).unwrap().unwrap()),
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
        let text = match step.why.links.len() {
            ..=8 => step.text(),
            links => format!("{} The chain has {links} links. {}", step.why.text, step.effect),
        };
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
    }
    page += "\n## For variants\n\n| Name | Value | Level | Finds |\n|---|---|---|---|\n";
    for it in Technique::all().iter().filter(|technique| technique.needs_variant()) {
        writeln!(page, "| `{}` | {} | {} | {} |", it.name, it.value, it.value.level(), it.summary).unwrap();
    }
    check_ending("docs/techniques.md", "<!-- The rest is written from the table of techniques. -->\n", &page);
}

//! Reading collections in each form, as ratios to the rate at which the `sudoku` crate solves them.

use std::hint::black_box;

use anyhow::ensure;
use ninefold::core::{Board, Solver};
use ninefold::format::{self, Format, Reader};
use sudoku::Sudoku;

use crate::{Options, race, sets};

const COUNT: usize = 20_000;
const TITLES: [&str; 4] = ["Easy", "Sunday special", "Morning coffee", "Very hard one"];

/// One puzzle of a collection.
struct Entry {
    number: usize,
    givens: Board,
    solution: Board,
}

impl Entry {
    fn written(&self, format: Format) -> String {
        format::write(&self.givens.clone().into(), format)
    }

    fn title(&self) -> String {
        format!("{} {}", TITLES[self.number % TITLES.len()], self.number)
    }

    fn table_row(&self) -> String {
        format!("{},{}", digits(&self.givens), digits(&self.solution))
    }

    fn object(&self) -> String {
        let (puzzle, solution) = (digits(&self.givens), digits(&self.solution));
        let (id, title) = (self.number, self.title());
        format!(r#"{{"id": {id}, "title": "{title}", "puzzle": "{puzzle}", "solution": "{solution}"}}"#)
    }

    fn indented_grid(&self) -> String {
        self.written(Format::Json).replace(',', ",\n    ").replace('[', "[\n  ").replace(']', "\n  ]")
    }
}

fn digits(board: &Board) -> String {
    board.values().iter().map(u8::to_string).collect()
}

/// Each form's name, what stands before, between and after its records, and a record.
type Form = (&'static str, [&'static str; 3], fn(&Entry) -> String);

const SPACED: [&str; 3] = ["", "\n", ""];
const JOINED: [&str; 3] = ["", "", ""];

const FORMS: [Form; 17] = [
    ("Lines", JOINED, |it| it.written(Format::Line)),
    ("Boxed", SPACED, |it| it.written(Format::Grid)),
    ("Boxed, with CRLF", ["", "\r\n", ""], |it| it.written(Format::Grid).replace('\n', "\r\n")),
    ("Plain", SPACED, |it| it.written(Format::Plain)),
    ("Plain, under titles", SPACED, |it| format!("{}\n{}", it.title(), it.written(Format::Plain))),
    ("Rows under `Grid 01`", JOINED, |it| format!("Grid {:02}\n{}", it.number, it.written(Format::Sdk))),
    ("sdk", SPACED, |it| it.written(Format::Sdk)),
    ("sdk, with titles", SPACED, |it| format!("#A Ann\n#D {}\n{}", it.title(), it.written(Format::Sdk))),
    ("CSV grids", SPACED, |it| it.written(Format::Csv)),
    ("CSV with solutions", ["puzzle,solution\n", "\n", "\n"], Entry::table_row),
    ("CSV with more columns", ["id,puzzle,solution,clues\n", "\n", "\n"], |it| {
        format!("{},{},17", it.number, it.table_row())
    }),
    ("JSON lines of grids", JOINED, |it| it.written(Format::Json)),
    ("JSON lines of objects", ["", "\n", "\n"], Entry::object),
    ("JSON list of grids", ["[", ",", "]"], |it| it.written(Format::Json).replace('\n', "")),
    ("JSON list of grids, indented", ["[\n", ",\n", "]\n"], Entry::indented_grid),
    ("JSON list of strings", ["[\n", ",\n", "\n]\n"], |it| format!("  \"{}\"", digits(&it.givens))),
    ("JSON list of objects", ["{\"puzzles\": [", ", ", "]}"], Entry::object),
];

pub fn table(options: &Options) -> anyhow::Result<()> {
    let boards = sets::shuffled(&sets::read(options, "solve/17-clue.txt")?, COUNT);
    let solutions = Solver::new().solve_all(&boards.iter().collect::<Vec<_>>())?.into_iter().flatten();
    let entry = |((givens, solution), number)| Entry { number, givens, solution };
    let entries: Vec<Entry> = boards.iter().cloned().zip(solutions).zip(1..).map(entry).collect();
    let theirs: Vec<Sudoku> =
        boards.iter().map(|board| Sudoku::from_bytes_slice(board.values()).expect("a 9x9")).collect();
    println!("| Form of 17-clue.txt | Read, puzzles/s | To the crate's solving |\n|---|---|---|");
    for (name, [before, between, after], record) in FORMS {
        let text = [before, &entries.iter().map(record).collect::<Vec<_>>().join(between), after].concat();
        let puzzles = format::read(&text)?;
        ensure!(puzzles.iter().map(|puzzle| puzzle.givens()).eq(&boards), "{name} is misread");
        let times = race(
            options.rounds,
            &[&|| theirs.iter().for_each(|puzzle| _ = black_box(puzzle.solutions_count_up_to(2))), &|| {
                Reader::new(text.as_bytes()).for_each(|puzzle| _ = black_box(puzzle))
            }],
        );
        println!("| {name} | {:.0} | {:.2} |", COUNT as f64 / times[1], times[0] / times[1]);
    }
    Ok(())
}

//! Seeded collections in many layouts, with odd grids and slips among them.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_cached_key(|_| self.0.next_u64());
        order
    }

    fn lines(&mut self) -> Vec<usize> {
        self.shuffled(3)
            .into_iter()
            .flat_map(|band| self.shuffled(3).into_iter().map(move |it| 3 * band + it))
            .collect()
    }
}

pub struct Sample {
    pub givens: Vec<u8>,
    pub solution: Vec<u8>,
}

impl Sample {
    pub fn new(dice: &mut Dice) -> Sample {
        let (rows, cols, digits) = (dice.lines(), dice.lines(), dice.shuffled(9));
        let digit = |row: usize, col: usize| digits[(3 * row + row / 3 + col) % 9] as u8 + 1;
        let solution: Vec<u8> = (0..81).map(|cell| digit(rows[cell / 9], cols[cell % 9])).collect();
        let givens = solution.iter().map(|&digit| if dice.one_in(3) { digit } else { 0 }).collect();
        Sample { givens, solution }
    }

    /// One with a sign that the guessing looks for. `last` is the one before it.
    pub fn odd(dice: &mut Dice, last: &Sample) -> Sample {
        let Sample { mut givens, solution } = Sample::new(dice);
        let mut fill = |value: &dyn Fn(usize, usize, u8) -> usize| {
            givens.iter_mut().enumerate().for_each(|(cell, it)| *it = value(cell / 9, cell % 9, *it) as u8);
        };
        let (first, at) = (dice.below(2), dice.below(9));
        match dice.below(16) {
            13 => fill(&|row, col, _| if row == 0 && col >= at { col - at + 1 } else { 0 }),
            14 => fill(&|row, col, _| if col == (row + at) % 9 { row + 1 } else { 0 }),
            0 => fill(&|_, _, _| 0),
            1 => fill(&|row, col, _| last.solution[9 * row + col].into()),
            2 => fill(&|_, _, value| if value <= 3 { value.into() } else { 0 }),
            3 => fill(&|row, col, _| if row == 0 { col + first } else { 0 }),
            4 => fill(&|row, col, _| if col == 0 { row + first } else { 0 }),
            5 => fill(&|row, col, _| row / 3 * 3 + col / 3 + 1),
            6 => fill(&|row, col, _| row / 3 * 3 + (col + row % 3) % 9 / 3 + 1),
            7 => fill(&|row, col, _| if row == 0 { last.givens[72 + col].into() } else { 0 }),
            8 => fill(&|row, col, value| if row == at { col % 3 + 1 } else { value.into() }),
            9 => fill(&|row, col, _| if col % 3 == 2 { solution[9 * row + col].into() } else { 0 }),
            10 => fill(&|row, col, _| if col == 2 { 0 } else { solution[9 * row + col].into() }),
            11 => fill(&|row, col, value| if value > 0 && row % 2 == first { col + 1 } else { 0 }),
            12 => fill(&|row, col, _| if row < 2 && col < 3 { 0 } else { row / 3 * 3 + col / 3 + 1 }),
            _ => fill(&|row, col, value| if (row, col) == (at, at) { 5 } else { value.into() }),
        }
        Sample { givens, solution }
    }
}

/// `@` stands for the next cell of the puzzle and then of its solution, `$` for the record's number, and `&`
/// for some words. A blank of `_` is left out.
pub fn record(layout: &str, sample: &Sample, blank: char, number: usize, words: &str) -> String {
    let mut cells = sample.givens.iter().chain(&sample.solution);
    let mut symbol = |_| cells.next().filter(|&&it| it > 0).map_or(blank, |value| char::from(b'0' + value));
    let text: String = layout.chars().map(|c| if c == '@' { symbol(c) } else { c }).collect();
    text.replace('_', "").replace('$', &number.to_string()).replace('&', words)
}

/// Bracketed values that hold one puzzle.
pub fn value_layouts() -> Vec<String> {
    let list = |item: &str, count: usize, gap: &str| format!("[{}]", vec![item; count].join(gap));
    let grid = list(&list("@", 9, ","), 9, ",");
    let tall =
        format!("[\n  {}\n]", vec![format!("[\n    {}\n  ]", ["@"; 9].join(",\n    ")); 9].join(",\n  "));
    let line = format!("\"{}\"", "@".repeat(81));
    vec![
        list(&list("'@'", 9, ", "), 9, ",\n "),
        list("@", 81, ", "),
        list("\"@@@@@@@@@\"", 9, ","),
        format!("{{\"id\":$,\"puzzle\":{line},\"solution\":{line},\"level\":\"&\",\"clues\":$}}"),
        format!("{{\"title\": \"& $\", \"author\": \"&\", \"grid\": {grid}, \"solved\": {grid}}}"),
        format!("{{\n\"name\": \"&\",\n\"board\": {tall},\n\"type\": \"classic\"\n}}"),
        format!("{{'mission': {line}, 'source': '&', 'rating': $.5}}"),
        grid,
        tall,
        line,
    ]
}

/// Records of lines that hold one puzzle.
pub fn line_layouts() -> Vec<String> {
    let framed = |row: &str, edge: &str, divider: &str| {
        format!("{edge}{}{edge}", vec![row.repeat(3); 3].join(divider))
    };
    let rule = "+-------+-------+-------+\n";
    let grids = [
        framed("@ @ @ | @ @ @ | @ @ @\n", "", "------+-------+------\n"),
        framed("| @ @ @ | @ @ @ | @ @ @ |\n", rule, rule),
        framed("@@@|@@@|@@@\n", "", "-----------\n"),
        framed(" |@@@|@@@|@@@|\n", " *-----------*\n", " |---+---+---|\n"),
        framed("@@@ | @@@ | @@@\n", "", ""),
        framed("@@@ @@@ @@@\n", "", ""),
        framed("@ @ @  @ @ @  @ @ @\n", "", "\n"),
        framed("@ @ @ | @ @ @ | @ @ @\n", "", "\n"),
        "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n+===+===+\n".repeat(9),
        "@ @ @ @ @ @ @ @ @ \n".repeat(9),
        "@,@,@,@,@,@,@,@,@\n".repeat(9),
        "@\t@\t@\t@\t@\t@\t@\t@\t@\n".repeat(9),
        "@@@@@@@@@\n".repeat(9),
    ];
    let line = "@".repeat(81);
    let rows = [
        format!("$,{line},{line},27,2.5\n"),
        format!("\"{line}\",\"{line}\",\"&\"\n"),
        format!("$ {line} &\n"),
        format!("{line}\n"),
        format!("{line},{line}\n"),
    ];
    let around = [
        ("", "\n"),
        ("", ""),
        ("Grid $\n", ""),
        ("&\n", "\n"),
        ("#A &\n#D & $\n", "\n"),
        ("# & $\n", ""),
        ("$\n", "\n"),
        ("[Puzzle]\n", ""),
    ];
    let records =
        grids.iter().flat_map(|grid| around.map(|(before, after)| format!("{before}{grid}{after}")));
    records.chain(rows).collect()
}

pub const PLAIN_WORDS: [&str; 7] =
    ["Easy", "Sunday special", "Level 3", "Puzzle #12", "Zoë", "By A. N. Other", "Very hard one"];

#[rustfmt::skip]
pub const ODD_WORDS: [&str; 34] = [
    "", "0", "null", "Killer", "Sudoku X", "x-sudoku", "anti-knight", "Diagonal off", "Hyper Sudoku", "Abc def", "No solution",
    "Timed out", "Row col value", "Row 1", "Rc 1 2 3", "r1c1 r1c2", "(1,2) (3,4)", "Title: Mine", "size=4", "a \\\"b\\\"", "<table>",
    "Grid 1000", "Level 123456789", "Box 123456789", "P001", "I009", "Ab 1 2 3 4 5 6 7 8", "Aa b c d e f", "1.....2..3.....4 # windoku",
    "1.....2..3.....41.....2..3.....4....", "Xx", "Na", "Abcd 1234", "Fpuzzles N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54",
];

#[rustfmt::skip]
const STRAY_TEXT: [&str; 24] = [
    "\n", "\r", " ", "0", "7", ".", "/", "x", ",", "|", "[", "]", "{", "}", "\"", "\n\n", "\n---+---+---\n", "\n# diagonal=both\n",
    "\n# boxes=none\n", " # anti-king\n", "\nI009\n", "\n[State]\n", "\n1.....2..3.....4\n", "\n\\begin{sudoku}\n",
];

/// Loses, adds or repeats a character or a line.
pub fn damage(text: &mut String, dice: &mut Dice) {
    let places: Vec<(usize, char)> = text.char_indices().collect();
    let (at, found) = dice.pick(&places);
    let line = text[..at].rfind('\n').map_or(0, |end| end + 1)
        ..text[at..].find('\n').map_or(text.len(), |end| at + end + 1);
    match dice.below(7) {
        0 => drop(text.remove(at)),
        1 => text.insert_str(at, dice.pick(&STRAY_TEXT)),
        2 => text.replace_range(at..at + found.len_utf8(), dice.pick(&STRAY_TEXT)),
        3 => text.replace_range(line, ""),
        4 => text.insert_str(line.start, &text.clone()[line.clone()]),
        5 => text.insert_str(line.start, dice.pick(&STRAY_TEXT).trim_start_matches('\n')),
        _ => text.insert_str(0, dice.pick(&STRAY_TEXT).trim_start_matches('\n')),
    }
}

/// Records of one layout, of which about one in `rarity` is odd in each of three ways.
pub fn records(layout: &str, count: usize, rarity: usize, dice: &mut Dice) -> Vec<String> {
    let (blank, first) = (
        dice.pick(if layout.contains("@,@\n") || layout.contains("@\t@") {
            &['0', '_']
        } else {
            &['0', '.']
        }),
        dice.pick(&[1, 95, 995, 99_995]),
    );
    let mut sample = Sample::new(dice);
    let next = |number| {
        sample = if dice.one_in(rarity) { Sample::odd(dice, &sample) } else { Sample::new(dice) };
        let words = if dice.one_in(rarity) { dice.pick(&ODD_WORDS) } else { dice.pick(&PLAIN_WORDS) };
        let mut text = record(layout, &sample, blank, number, words);
        if dice.one_in(2 * rarity) {
            damage(&mut text, dice);
        }
        text
    };
    (first..first + count).map(next).collect()
}

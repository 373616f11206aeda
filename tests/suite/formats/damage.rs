//! A written collection, damaged as people damage files, gives the same puzzles or a message.

use ninefold::core::{Board, Shape};
use ninefold::format::{self, Format, Reader};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::naive;

/// How a collection is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Written(Format),
    /// As a spreadsheet saves it, with nothing in the empty cells.
    Sheet,
    Markdown,
    /// One bracketed row a line.
    Lists,
}

const LAYOUTS: [Layout; 10] = [
    Layout::Written(Format::Line),
    Layout::Written(Format::Tagged),
    Layout::Written(Format::Grid),
    Layout::Written(Format::Plain),
    Layout::Written(Format::Csv),
    Layout::Written(Format::Sdk),
    Layout::Written(Format::Json),
    Layout::Sheet,
    Layout::Markdown,
    Layout::Lists,
];

#[derive(Clone, Copy, Debug)]
enum Damage {
    Drop(Index),
    Repeat(Index),
    Join(Index),
    EmptyRows(Index, usize),
    Header,
    RowLabels,
    LeftMargin,
    RightMargin,
}

impl Layout {
    fn is_one_line(self) -> bool {
        matches!(self, Layout::Written(Format::Line | Format::Tagged | Format::Json))
    }

    fn separator(self) -> &'static str {
        match self {
            Layout::Written(Format::Csv) | Layout::Sheet => ",",
            Layout::Markdown => "|",
            _ => " ",
        }
    }

    fn write(self, board: &Board) -> String {
        let rows = |start: &str, blank: &str, end: &str| {
            let cell = |&value: &u8| if value == 0 { blank.to_owned() } else { value.to_string() };
            let separator = if self == Layout::Markdown { "|" } else { "," };
            let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(separator);
            board.rows().map(|cells| format!("{start}{}{end}\n", row(cells))).collect()
        };
        match self {
            Layout::Written(format) => format::write(&board.clone().into(), format),
            Layout::Sheet => rows("", "", ""),
            Layout::Markdown => rows("|", " ", "|"),
            Layout::Lists => rows("[", "0", "],"),
        }
    }
}

fn damaged(mut lines: Vec<String>, damages: &[Damage], layout: Layout, size: usize) -> String {
    let separator = layout.separator();
    let is_row = |line: &String| line.contains(|c: char| c.is_ascii_alphanumeric());
    for &damage in damages {
        let count = lines.len();
        match damage {
            Damage::Drop(at) if count > 1 => drop(lines.remove(at.index(count))),
            Damage::Repeat(at) => lines.insert(at.index(count), lines[at.index(count)].clone()),
            Damage::Join(at) if count > 1 => {
                let next = lines.remove(at.index(count - 1) + 1);
                lines[at.index(count - 1)].extend([separator, &next]);
            }
            Damage::Drop(_) | Damage::Join(_) => {}
            Damage::EmptyRows(at, rows) => {
                let empty = if separator == "," { ",".repeat(size - 1) } else { String::new() };
                lines.splice(at.index(count + 1)..at.index(count + 1), vec![empty; rows]);
            }
            Damage::Header => {
                lines
                    .insert(0, (1..=size).map(|label| label.to_string()).collect::<Vec<_>>().join(separator));
            }
            Damage::RowLabels => {
                for (line, label) in lines.iter_mut().filter(|line| is_row(line)).zip((1..=size).cycle()) {
                    *line = format!("{label}{separator}{}", line.trim_start_matches('|'));
                }
            }
            Damage::LeftMargin => lines.iter_mut().for_each(|line| line.insert_str(0, separator)),
            Damage::RightMargin => lines.iter_mut().for_each(|line| line.push_str(separator)),
        }
    }
    lines.join("\n") + "\n"
}

/// Parts of full grids, with at least two clues and one empty cell in each row.
fn puzzles(size: usize) -> impl Strategy<Value = Board> {
    let shape = Shape::standard(size).unwrap();
    let digits = Just((1..=size as u8).collect::<Vec<_>>()).prop_shuffle();
    let row = (Just((0..size).collect::<Vec<_>>()).prop_shuffle(), 2..=size / 2 + 1);
    (digits, prop::collection::vec(row, size)).prop_map(move |(digits, rows)| {
        let full = naive::pattern(shape);
        let mut values = vec![0; size * size];
        for (row, (columns, clues)) in rows.iter().enumerate() {
            for cell in columns[..*clues].iter().map(|col| row * size + col) {
                values[cell] = digits[usize::from(full[cell]) - 1];
            }
        }
        Board::from_values(shape, &values).unwrap()
    })
}

fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        2 => any::<Index>().prop_map(Damage::Drop),
        2 => any::<Index>().prop_map(Damage::Repeat),
        2 => any::<Index>().prop_map(Damage::Join),
        2 => (any::<Index>(), select(&[1, 1, 2, 9, 20][..])).prop_map(|(at, rows)| Damage::EmptyRows(at, rows)),
        3 => select(&[Damage::Header, Damage::RowLabels, Damage::LeftMargin, Damage::RightMargin][..]),
    ]
}

#[derive(Debug)]
struct Case {
    boards: Vec<Board>,
    layout: Layout,
    /// What stands between two puzzles.
    gap: &'static str,
    damages: Vec<Damage>,
}

fn cases() -> impl Strategy<Value = Case> {
    let boards =
        select(&[4, 6, 9, 9, 9, 12][..]).prop_flat_map(|size| prop::collection::vec(puzzles(size), 1..=4));
    let parts = (
        boards,
        select(&LAYOUTS[..]),
        select(&["", "\n", "Next\n"][..]),
        prop::collection::vec(damages(), 0..=3),
    );
    let cases = parts.prop_map(|(boards, layout, gap, damages)| Case { boards, layout, gap, damages });
    cases.prop_filter("undecidable", |case| !case.is_undecidable())
}

impl Case {
    fn has(&self, test: fn(&Damage) -> bool) -> bool {
        self.damages.iter().any(test)
    }

    /// Whether the damage may leave a sound file of other puzzles, which no reader could tell from one
    /// that was meant.
    fn is_undecidable(&self) -> bool {
        let losses = self.damages.iter().filter(|it| matches!(it, Damage::Drop(_) | Damage::Join(_))).count();
        let gaps = self.damages.iter().filter(|it| matches!(it, Damage::EmptyRows(..))).count();
        let adds_columns = self.has(|it| matches!(it, Damage::LeftMargin | Damage::RightMargin));
        // A spreadsheet's added row or column looks like one of the grid's own.
        let fills_loss = self.layout == Layout::Sheet && losses > 0 && (gaps > 0 || adds_columns);
        // With nothing between the grids, two losses or empty lines may mark a new start and end for one.
        let moves_end = self.gap != "Next\n" && self.boards.len() > 1 && losses + gaps > 1;
        // One row of a 4×4 is a 2×2.
        let leaves_one_row = losses + 1 >= self.boards[0].size();
        !self.layout.is_one_line() && (fills_loss || moves_end || leaves_one_row)
    }

    /// What went wrong in reading, if anything did.
    fn misreading(&self) -> Option<String> {
        let Case { boards, layout, gap, damages } = self;
        let clean = boards.iter().map(|board| layout.write(board)).collect::<Vec<_>>().join(gap);
        let text = damaged(clean.lines().map(str::to_owned).collect(), damages, *layout, boards[0].size());
        let mut reader = Reader::new(text.as_bytes());
        let results: Vec<_> = reader.by_ref().collect();
        let read: Vec<Board> = results.iter().flatten().map(|puzzle| puzzle.givens().clone()).collect();
        let remarks = reader.take_remarks().concat();
        // A header in the place of a lost row may obey the rules. Then it is read, with a remark that says so.
        let is_in_doubt = remarks.contains("missing");
        if let Some(other) = read.iter().find(|board| !boards.contains(board) && !is_in_doubt) {
            return Some(format!(
                "another puzzle, {}from\n{text}",
                format::write(&other.clone().into(), Format::Line)
            ));
        }
        let has_message = read.len() < results.len() || !remarks.is_empty();
        // A whole puzzle that is dropped or repeated leaves a sound collection.
        let changes_count =
            layout.is_one_line() && self.has(|it| matches!(it, Damage::Drop(_) | Damage::Repeat(_)));
        (!has_message && !changes_count && read != *boards).then(|| format!("a puzzle was lost from\n{text}"))
    }
}

proptest! {
    #![proptest_config(naive::seeded(10_000))]

    #[test]
    fn the_result_is_the_same_puzzles_or_a_message(case in cases()) {
        prop_assert_eq!(case.misreading(), None);
    }
}

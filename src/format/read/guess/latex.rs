//! The rows of a LaTeX table, and of the `sudoku` package's environment.

use super::{LONGEST_VALUE, SURE_SIZE};

#[derive(Default)]
pub(super) struct Latex {
    /// Whether `|.` ends a row. Anywhere else it is a bar and an empty cell.
    in_sudoku: bool,
}

impl Latex {
    pub fn is_open(&self) -> bool {
        self.in_sudoku
    }

    /// The rows in a line, with commas between their cells. `None` if the line is not from such a table.
    pub fn rows(&mut self, line: &str) -> Option<Vec<String>> {
        if line.starts_with("\\begin{sudoku") || line.starts_with("\\end{") {
            self.in_sudoku = line.starts_with("\\begin");
            return None;
        }
        if ["\\hline", "\\cline", "\\midrule", "\\Xhline"].iter().any(|rule| line.starts_with(rule))
            && !line.contains('&')
        {
            return Some(Vec::new());
        }
        let (row_end, separator) = match self.in_sudoku {
            true => ("|.", '|'),
            false if line.contains('&') => ("\\\\", '&'),
            false => return None,
        };
        let row = |text: &str| {
            let cells: Vec<&str> = text.split(separator).skip(self.in_sudoku.into()).map(cell).collect();
            (cells.len() >= SURE_SIZE && cells.iter().all(|it| it.len() <= LONGEST_VALUE))
                .then(|| cells.join(","))
        };
        let rows: Vec<String> =
            line.split(row_end).filter(|it| it.contains(separator)).map(row).collect::<Option<_>>()?;
        Some(rows).filter(|rows| !rows.is_empty())
    }
}

/// The last word of a cell, within any commands that style it. A command alone only makes
/// space, as a phantom does.
fn cell(text: &str) -> &str {
    let word =
        text.trim_end_matches([' ', '}', '$', '~']).rsplit([' ', '{', '}', '$']).next().unwrap_or_default();
    if word.starts_with('\\') || text.contains("phantom") { "" } else { word }
}

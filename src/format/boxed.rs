//! A board as text, boxed with `|`, `-` and `+`.

use crate::core::{Board, Coord, Digit, Shape};

pub(crate) fn push_grid(board: &Board, out: &mut String) {
    push_boxed(board.shape(), |cell| board.get(cell).map_or('.', Digit::symbol).into(), out);
}

/// The cells in columns as wide as their widest, with lines between the boxes.
pub(crate) fn push_boxed(shape: Shape, text: impl Fn(Coord) -> String, out: &mut String) {
    let size = shape.size();
    let (box_rows, box_cols) = shape.box_size().unwrap_or((size, size));
    let cells: Vec<String> = shape.coords().map(text).collect();
    let width = |col: usize| cells.iter().skip(col).step_by(size).map(String::len).max().unwrap_or(1);
    let widths: Vec<usize> = (0..size).map(width).collect();
    for (row, cells) in cells.chunks(size).enumerate() {
        let padded: Vec<String> =
            cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        let line = padded.chunks(box_cols).map(|cells| cells.join(" ")).collect::<Vec<_>>().join(" | ");
        if row > 0 && row % box_rows == 0 {
            out.extend(line.chars().map(|c| if c == '|' { '+' } else { '-' }));
            out.push('\n');
        }
        out.push_str(line.trim_end());
        out.push('\n');
    }
}

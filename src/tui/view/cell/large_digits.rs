//! Digits and letters drawn with box lines, three characters square or stretched from that.

use ratatui::layout::Size;

/// Every symbol of every alphabet, in this order.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY";
/// Each shape takes four columns, the last of them blank.
const SHAPES: [&str; 3] = [
    "┌─┐ ╶┐  ╶─┐ ╶─┐ ╷ ╷ ┌─╴ ┌─╴ ╶─┐ ┌─┐ ┌─┐ ┌─┐ ┌┐  ┌─╴ ┬─┐ ┌─╴ ┌─╴ ┌─╴ ╷ ╷ ╶┬╴   ╷ ╷┌╴ ╷   ┌┬┐ ┌┐╷ ┌─┐ ┌─┐ ┌─┐ ┌─┐ ┌─┐ ╶┬╴ ╷ ╷ ╷ ╷ ╷ ╷ ╶┐╷ ╷ ╷ ",
    "│╷│  │  ┌─┘ ╶─┤ └─┤ └─┐ ├─┐   │ ├─┤ └─┤ ├─┤ ├┴┐ │   │ │ ├─╴ ├─╴ │╶┐ ├─┤  │    │ ├┴┐ │   │││ │││ │ │ ├─┘ │╷│ ├┬┘ └─┐  │  │ │ │┌┘ │││ ┌┼┘ └┬┘ ",
    "└─┘ ╶┴╴ └─╴ ╶─┘   ╵ ╶─┘ └─┘   ╵ └─┘ ╶─┘ ╵ ╵ └─┘ └─╴ ┴─┘ └─╴ ╵   └─┘ ╵ ╵ ╶┴╴ └─┘ ╵ ╵ └─╴ ╵ ╵ ╵└┘ └─┘ ╵   └┼┘ ╵└╴ └─┘  ╵  └─┘ └┘  └┴┘ ╵└╴  ╵  ",
];

/// Many fonts draw lines alike in bold, so a given has heavy ones.
const LIGHT: &str = "─│┌┐└┘├┤┬┴┼╴╵╶╷";
const HEAVY: &str = "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻";
const GOES_RIGHT: &str = "─┌└├┬┴┼╶";
const GOES_LEFT: &str = "─┐┘┤┬┴┼╴";
const GOES_DOWN: &str = "│┌┐├┤┬┼╷";
const GOES_UP: &str = "│└┘├┤┴┼╵";

/// The size of a digit in a cell of three rows or more.
pub(super) fn size_in(cell: Size) -> Size {
    let height = cell.height.min(5);
    Size::new(if height > 3 && cell.width > 7 { 5 } else { 3 }, height)
}

/// The rows of a symbol, at a size that [`size_in`] gave.
pub(super) fn draw(symbol: char, size: Size, is_heavy: bool) -> Vec<Vec<char>> {
    let start = 4 * SYMBOLS.find(symbol).unwrap_or(0);
    let mut rows: Vec<Vec<char>> =
        SHAPES.iter().map(|row| row.chars().skip(start).take(3).collect()).collect();
    // A shape is stretched by lengthening the lines that pass between its characters.
    let between = |before: char, leaves: &str, after: char, enters: &str, line: char| {
        if leaves.contains(before) && enters.contains(after) { line } else { ' ' }
    };
    for at in [2, 1].into_iter().take(usize::from(size.width) - 3) {
        rows.iter_mut()
            .for_each(|row| row.insert(at, between(row[at - 1], GOES_RIGHT, row[at], GOES_LEFT, '─')));
    }
    for at in [2, 1].into_iter().take(usize::from(size.height) - 3) {
        let pairs = rows[at - 1].iter().zip(&rows[at]);
        rows.insert(
            at,
            pairs.map(|(&above, &below)| between(above, GOES_DOWN, below, GOES_UP, '│')).collect(),
        );
    }
    if is_heavy {
        let heavy =
            |line: char| LIGHT.chars().zip(HEAVY.chars()).find(|it| it.0 == line).map_or(line, |it| it.1);
        rows.iter_mut().flatten().for_each(|line| *line = heavy(*line));
    }
    rows
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::core::Digit;
    use crate::format::Alphabet;

    #[test]
    fn every_symbol_has_a_shape_of_its_own_at_every_size() {
        let symbols: HashSet<char> = [Alphabet::Digits, Alphabet::FromZero, Alphabet::Letters]
            .into_iter()
            .flat_map(|alphabet| (0..25).map(move |index| alphabet.symbol(Digit::from_index(index))))
            .collect();
        for size in [Size::new(3, 3), Size::new(3, 4), Size::new(5, 4), Size::new(5, 5)] {
            let shapes: HashSet<Vec<Vec<char>>> = symbols
                .iter()
                .flat_map(|&symbol| [true, false].map(|heavy| draw(symbol, size, heavy)))
                .collect();
            assert_eq!(shapes.len(), 2 * symbols.len());
            assert!(shapes.iter().all(|rows| rows.len() == usize::from(size.height)));
            assert!(shapes.iter().flatten().all(|row| row.len() == usize::from(size.width)));
        }
    }
}

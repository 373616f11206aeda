//! The characters that rules are drawn with, in Unicode and in ASCII.

use super::walls::Joint;
use crate::config::{Config, DigitSize, Lines};
use crate::core::{AreaStyle, Decoration, Direction, Figure, Stroke};
use crate::tui::decorations::fit_label;

const RIGHT: Direction = Direction::CLOCKWISE[0];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::tui::view) enum Glyphs {
    Ascii,
    Unicode,
}

impl Glyphs {
    /// With an ASCII frame and plain digits, nothing else on the screen is beyond ASCII either.
    pub fn of(config: &Config) -> Glyphs {
        let is_plain = config.lines == Lines::Ascii && config.digits == DigitSize::Plain;
        if is_plain { Glyphs::Ascii } else { Glyphs::Unicode }
    }

    fn pick<T>(self, ascii: T, unicode: T) -> T {
        if self == Glyphs::Ascii { ascii } else { unicode }
    }

    pub(super) fn stroke(self, stroke: Stroke, direction: Direction) -> char {
        let symbols = match stroke {
            Stroke::Thick => self.pick(['=', '\\', '|', '/'], ['━', '╲', '┃', '╱']),
            _ => self.pick(['-', '\\', '|', '/'], ['─', '╲', '│', '╱']),
        };
        symbols[turn_of(direction) % 4]
    }

    /// Lighter than the frame, which it has to be told from.
    pub(super) fn outline(self, style: AreaStyle, joint: Joint) -> char {
        match (style, joint) {
            (AreaStyle::Outline, Joint::LEVEL) => self.pick('.', '╌'),
            (AreaStyle::Outline, Joint::UPRIGHT) => self.pick(':', '╎'),
            (AreaStyle::Outline, _) => self.pick(':', joint.symbol(Lines::Unicode)),
            (AreaStyle::Shade(_), Joint::LEVEL) => self.pick('~', '░'),
            (AreaStyle::Shade(_), _) => self.pick(';', '░'),
        }
    }

    /// For a line between cells that do not touch.
    pub(super) fn leap(self) -> char {
        self.pick('\'', '·')
    }

    pub(super) fn crossing(self) -> char {
        self.pick('x', '╳')
    }

    /// Three characters, of which a space is none. In ASCII a lone `v` or `>` would pass for a clue.
    pub(super) fn arrowhead(self, direction: Direction) -> &'static str {
        let ascii = ["-> ", " \\>", "\\|/", "</ ", " <-", "<\\ ", "/|\\", " />"];
        self.pick(ascii, [" ► ", " ◢ ", " ▼ ", " ◣ ", " ◄ ", " ◤ ", " ▲ ", " ◥ "])[turn_of(direction)]
    }

    fn pointer(self, direction: Direction) -> char {
        let ascii = ['>', '\\', 'v', '/', '<', '\\', '^', '/'];
        self.pick(ascii, ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'])[turn_of(direction)]
    }

    /// A mark that stands by itself: on an edge, on a corner or outside the grid.
    pub(super) fn mark(self, figure: Figure, label: &[char]) -> Vec<char> {
        let (bare, [before, after]) = match figure {
            Figure::Text => return label.to_vec(),
            Figure::Chevron(direction) => return [&[Glyphs::Ascii.pointer(direction)], label].concat(),
            Figure::Pointer(direction) if direction.right < 0 => {
                return [&[self.pointer(direction)], label].concat();
            }
            Figure::Pointer(direction) => return [label, &[self.pointer(direction)]].concat(),
            Figure::Circle => (self.pick('o', '○'), ['(', ')']),
            Figure::Disc | Figure::Bulb => (self.pick('@', '●'), ['{', '}']),
            Figure::Square => (self.pick('#', '■'), ['[', ']']),
            Figure::Diamond | Figure::Inward | Figure::Outward => (self.pick('*', '◆'), ['<', '>']),
        };
        if label.is_empty() { vec![bare] } else { [&[before], label, &[after]].concat() }
    }

    /// A few characters that show how a decoration looks, for a key.
    pub fn sample(self, decoration: &Decoration, is_in_cell: bool, is_shaded: bool) -> String {
        let label = fit_label(decoration.label(), 4);
        let text = String::from_iter(&label);
        match *decoration {
            Decoration::Area { .. } if is_shaded => format!("{text:<5}"),
            Decoration::Area { style, .. } => {
                format!("{text}{}", self.outline(style, Joint::LEVEL).to_string().repeat(5 - label.len()))
            }
            Decoration::Path { stroke: Stroke::Pill, .. } => "(. .)".to_owned(),
            Decoration::Path { stroke, .. } => {
                let line = self.stroke(stroke, RIGHT);
                let head = if stroke == Stroke::Arrow { self.arrowhead(RIGHT).trim() } else { "" };
                format!("{line}{text}{line}{head}")
            }
            Decoration::Mark { figure, .. } => match brackets_of(figure).filter(|_| is_in_cell) {
                Some([before, after]) => format!("{before} . {after}"),
                None => self.mark(figure, &label).into_iter().collect(),
            },
        }
    }
}

fn turn_of(direction: Direction) -> usize {
    Direction::CLOCKWISE.iter().position(|&it| it == direction).unwrap_or(0)
}

/// What stands at the sides of a cell that a figure surrounds.
pub(super) fn brackets_of(figure: Figure) -> Option<[char; 2]> {
    match figure {
        Figure::Circle | Figure::Disc => Some(['(', ')']),
        Figure::Bulb => Some(['{', '}']),
        Figure::Square => Some(['[', ']']),
        Figure::Diamond | Figure::Outward => Some(['<', '>']),
        Figure::Inward => Some(['>', '<']),
        Figure::Text | Figure::Chevron(_) | Figure::Pointer(_) => None,
    }
}

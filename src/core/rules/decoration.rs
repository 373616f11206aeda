//! How rules are drawn. The screen and the printer see only decorations, and never ask for a rule's kind.

use crate::core::{Coord, Shape};

/// Something that is drawn on or beside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decoration {
    /// Cells that belong together. They need not touch. The label stands at the first in reading order.
    Area { cells: Vec<Coord>, style: AreaStyle, label: String },
    /// Straight strokes from each point to the next. The label tells lines apart where colour cannot.
    Path { points: Vec<Point>, stroke: Stroke, ink: Ink, label: String },
    /// A figure with a label in it. Its point may be in a cell, on an edge, on a corner or outside the grid.
    Mark { at: Point, figure: Figure, ink: Ink, label: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AreaStyle {
    /// A dashed outline, as a killer cage has.
    Outline,
    Shade(Ink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Thick,
    Thin,
    /// Thin, with a head at its last point.
    Arrow,
    /// A hollow capsule around its points, in which the digits read as one number.
    Pill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// The label alone.
    Text,
    /// Hollow: an arrow's circle in a cell, a white dot on an edge.
    Circle,
    /// Filled: an odd cell, a black dot.
    Disc,
    /// Filled, and the start of a thick path.
    Bulb,
    Square,
    Diamond,
    /// Chevrons that point into the cell, as a minimum has.
    Inward,
    Outward,
    /// An inequality sign, whose tip is towards the lower digit.
    Chevron(Direction),
    /// A small arrow beside the label.
    Pointer(Direction),
}

/// A colour by its name. Each front end picks the shade that reads well there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// The colour of the text.
    Plain,
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

/// A place in half cells from the grid's top left corner. The middle of r1c1 is `(1, 1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub row: i16,
    pub col: i16,
}

/// One of the eight directions: each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub down: i16,
    pub right: i16,
}

impl Ink {
    pub const ALL: [Ink; 9] = [
        Ink::Plain,
        Ink::Grey,
        Ink::Red,
        Ink::Orange,
        Ink::Yellow,
        Ink::Green,
        Ink::Teal,
        Ink::Blue,
        Ink::Purple,
    ];

    pub fn name(self) -> &'static str {
        ["plain", "grey", "red", "orange", "yellow", "green", "teal", "blue", "purple"][self as usize]
    }
}

impl Direction {
    /// All eight, starting to the right.
    pub const CLOCKWISE: [Direction; 8] = [
        Direction { down: 0, right: 1 },
        Direction { down: 1, right: 1 },
        Direction { down: 1, right: 0 },
        Direction { down: 1, right: -1 },
        Direction { down: 0, right: -1 },
        Direction { down: -1, right: -1 },
        Direction { down: -1, right: 0 },
        Direction { down: -1, right: 1 },
    ];
}

impl Point {
    pub fn middle_of(cell: Coord) -> Point {
        Point { row: 2 * cell.row() as i16 + 1, col: 2 * cell.col() as i16 + 1 }
    }

    /// The cell whose middle this is.
    pub fn cell(self, shape: Shape) -> Option<Coord> {
        let line = |at: i16| usize::try_from(at).ok().filter(|at| at % 2 == 1).map(|at| at / 2);
        shape.coord(line(self.row)?, line(self.col)?).ok()
    }

    pub fn is_outside(self, shape: Shape) -> bool {
        [self.row, self.col].iter().any(|at| !(0..=2 * shape.size() as i16).contains(at))
    }

    pub fn towards(self, other: Point) -> Direction {
        Direction { down: (other.row - self.row).signum(), right: (other.col - self.col).signum() }
    }

    #[must_use]
    pub fn moved(self, direction: Direction, half_cells: i16) -> Point {
        Point { row: self.row + direction.down * half_cells, col: self.col + direction.right * half_cells }
    }
}

impl Decoration {
    /// Where it stands. An area is at the middles of its cells.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Decoration::Area { cells, .. } => cells.iter().copied().map(Point::middle_of).collect(),
            Decoration::Path { points, .. } => points.clone(),
            Decoration::Mark { at, .. } => vec![*at],
        }
    }

    pub fn label(&self) -> &str {
        let (Decoration::Area { label, .. }
        | Decoration::Path { label, .. }
        | Decoration::Mark { label, .. }) = self;
        label
    }

    pub(super) fn outline(cells: &[Coord], label: impl Into<String>) -> Decoration {
        Decoration::Area { cells: cells.to_vec(), style: AreaStyle::Outline, label: label.into() }
    }

    pub(super) fn shade(cells: &[Coord], ink: Ink, label: impl Into<String>) -> Decoration {
        Decoration::Area { cells: cells.to_vec(), style: AreaStyle::Shade(ink), label: label.into() }
    }

    pub(super) fn path(cells: &[Coord], stroke: Stroke, ink: Ink, label: impl Into<String>) -> Decoration {
        let points = cells.iter().copied().map(Point::middle_of).collect();
        Decoration::Path { points, stroke, ink, label: label.into() }
    }

    pub(super) fn in_cell(cell: Coord, figure: Figure, ink: Ink) -> Decoration {
        Decoration::Mark { at: Point::middle_of(cell), figure, ink, label: String::new() }
    }

    /// A thin line with a figure at each end.
    pub(super) fn with_ends(line: &[Coord], figure: Figure, ink: Ink, label: impl Into<String>) -> Vec<Self> {
        let ends = [line[0], line[line.len() - 1]].map(|end| Decoration::in_cell(end, figure, ink));
        [Decoration::path(line, Stroke::Thin, ink, label)].into_iter().chain(ends).collect()
    }

    /// A mark between two cells. If they do not touch, a thin line shows which two it joins.
    pub(super) fn between(pair: &[Coord], figure: Figure, label: impl Into<String>) -> Vec<Decoration> {
        let [first, second] = [pair[0], pair[1]].map(Point::middle_of);
        let direction = first.towards(second);
        let at = first.moved(direction, 1);
        let shares_edge = (direction.down == 0 || direction.right == 0) && at.moved(direction, 1) == second;
        let link = Decoration::Path {
            points: vec![first, at, second],
            stroke: Stroke::Thin,
            ink: Ink::Grey,
            label: String::new(),
        };
        let mark = Decoration::Mark { at, figure, ink: Ink::Plain, label: label.into() };
        (!shares_edge).then_some(link).into_iter().chain([mark]).collect()
    }

    /// A clue outside the grid, before the first cell of a row, a column or a diagonal.
    pub(super) fn outside(line: &[Coord], figure: impl Fn(Direction) -> Figure, clue: u32) -> Decoration {
        let first = Point::middle_of(line[0]);
        // A diagonal of one cell is a corner, and its clue stands above or below the grid.
        let across_corner = Direction {
            down: if first.row == 1 { 1 } else { -1 },
            right: if first.col == 1 { -1 } else { 1 },
        };
        let direction = line.get(1).map_or(across_corner, |&next| first.towards(Point::middle_of(next)));
        let (at, label) = (first.moved(direction, -2), clue.to_string());
        Decoration::Mark { at, figure: figure(direction), ink: Ink::Plain, label }
    }
}

//! A typed line as a value. Every cell and digit in it fits the board.

use super::dialogue::Dialogue;
use crate::core::{Coord, DiagonalRule, Digit, DigitSet, House, Level, Shape};
use crate::game::Colour;
use crate::session::Refusal;

pub(crate) enum Command {
    /// A command that takes no arguments.
    Do(fn(&mut Dialogue)),
    /// One that takes none, and can be refused.
    Attempt(fn(&mut Dialogue) -> Result<(), Refusal>),
    ReadCell(Coord),
    Enter(Coord, Digit),
    Clear(Coord),
    ReadHouse(House),
    Where(Digit),
    Note(Coord, DigitSet),
    Colour(Coord, Option<Colour>),
    Diagonal(DiagonalRule),
    /// A place in the doctor's list, from 0.
    Repair(usize),
    Explore(Option<Coord>),
    Try(Coord, Digit),
    /// A place in the list of branches, from 0.
    Switch(usize),
    New(Option<Level>, Option<Shape>),
    Open(String),
    /// A place in the list of games, from 0.
    Resume(usize),
    Save(String),
    /// With a shape, it starts from an empty board.
    Edit(Option<Shape>),
    /// A row, from 0, and all of its cells.
    Givens(usize, Vec<Option<Digit>>),
    /// The name of one command, or `None` for all.
    Help(Option<&'static str>),
}

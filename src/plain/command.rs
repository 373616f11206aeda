//! A typed line as a value. Every cell and digit in it fits the board.

use jiff::civil::Date;

use super::dialogue::Dialogue;
use crate::config::Setting;
use crate::core::{Coord, DiagonalRule, Digit, DigitSet, House, Level, Shape, Variants};
use crate::game::{Colour, MarkKind};
use crate::session::{CourseLesson, Refusal};
use crate::store::bundled::DrillSet;

pub(crate) enum Command {
    /// A command that takes no arguments.
    Do(fn(&mut Dialogue)),
    /// One that takes none, and can be refused.
    Attempt(fn(&mut Dialogue) -> Result<(), Refusal>),
    ReadCell(Coord),
    Enter(Coord, Digit),
    Clear(Coord),
    ReadHouse(House),
    /// A box or a jigsaw's region, from 0.
    ReadBox(usize),
    RulesAt(Coord),
    Sum(Vec<Coord>),
    Where(Digit),
    Mark(MarkKind, Coord, DigitSet),
    /// Of a cell, or of one of its candidates.
    Colour(Coord, Option<Colour>, Option<Digit>),
    Links(Digit),
    Diagonal(DiagonalRule),
    /// A place in the doctor's list, from 0.
    Repair(usize),
    Explore(Option<Coord>),
    Try(Coord, Digit),
    /// A place in the list of branches, from 0.
    Switch(usize),
    New(Option<Level>, Option<Shape>, Option<Variants>),
    Daily(Option<Level>, Option<Date>),
    /// With the choice to put in force, or with none to say what it is.
    Set(Setting, Option<String>),
    Open(String),
    Learn(&'static CourseLesson),
    Practise(DrillSet),
    /// A place in the list of games, from 0.
    Resume(usize),
    Save(String),
    /// With a shape, it starts from an empty board.
    Edit(Option<Shape>),
    /// A row, from 0, and all of its cells.
    Givens(usize, Vec<Option<Digit>>),
    /// A tag.
    AddRule(String),
    /// A tag or a cell.
    RemoveRule(String),
    /// The name of one command, or `None` for all.
    Help(Option<&'static str>),
}

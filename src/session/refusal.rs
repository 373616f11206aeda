//! Why something was not done. Each front end has its own words for these.

use jiff::civil::Date;

use super::input::OpenError;
use crate::core::{Cancelled, Coord, DiagonalRule, Digit, GenerateError, RuleError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Next,
    Previous,
}

#[derive(Debug)]
pub(crate) enum Refusal {
    Cancelled,
    Given(Coord),
    /// Notes go in empty cells.
    NoteInFilledCell(Coord),
    NoCandidate(Coord, Digit),
    NotesUpToDate,
    NothingToUndo,
    NothingToRedo,
    NothingToClear,
    /// A branch starts in an empty cell, or in one that is only being tried.
    BranchInFilledCell(Coord),
    NothingIsTried,
    NoSingle,
    /// It is for play, and the givens are still being set.
    Drafting,
    /// It is for setting the givens, and they are not being set.
    NotDrafting,
    /// The draft was not made by editing a game.
    NoGameToReturnTo,
    /// A rule cannot be made as the setter asks, or cannot stand with the others.
    RuleUnfit(RuleError),
    /// A change would leave the rules as they are.
    SameRules,
    /// The puzzle does not fit in a link, for this reason.
    NoLink(String),
    AlreadySolved,
    GivensUnsolvable,
    /// The player has switched to a rule that leaves no solution. There is one under this, the puzzle's own.
    RuleUnsolvable(DiagonalRule),
    /// A hint has nothing to reason from, since the givens have no solution.
    NothingToReasonFrom,
    /// No step follows, since the puzzle has several solutions, or a rule that cannot be checked.
    NoStep,
    /// The setter's solution breaks the rules as they were read, so nothing can be judged by those.
    RulesInDoubt,
    NoMoves,
    PositionUnsolvable,
    /// It needs givens with exactly one solution.
    NotUnique,
    /// It would change the puzzle of a drill.
    Drilling,
    NotDrilling,
    /// There is no drill before this one.
    FirstDrill,
    EndOfFile(Direction),
    EndOfBundled(Direction),
    /// The puzzle is neither bundled nor one of several in a file.
    NoOtherPuzzle,
    /// The puzzle at this index of the file is damaged, or has a rule that Ninefold lacks.
    Unreadable(usize, OpenError),
    NotOpened(OpenError),
    NotGenerated(GenerateError),
    DailyToCome(Date),
}

impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Refusal {
        Refusal::Cancelled
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Refusal {
        Refusal::RuleUnfit(error)
    }
}

impl From<GenerateError> for Refusal {
    fn from(error: GenerateError) -> Refusal {
        match error {
            GenerateError::Cancelled(_) => Refusal::Cancelled,
            error => Refusal::NotGenerated(error),
        }
    }
}

/// For a move that may have changed nothing.
pub(super) fn unless(is_done: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_done { Ok(()) } else { Err(refusal) }
}

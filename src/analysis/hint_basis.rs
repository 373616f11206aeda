//! Whether a position is fit to reason from. A hint that built on a mistake would be wrong too.

use super::{AnswerKey, EntryCheck, Reference};
use crate::core::logic::{Candidate, Grid, Step, list_some};
use crate::core::{Cancel, Cancelled, Coord, Solutions, Solver};
use crate::format::{Alphabet, Puzzle};
use crate::game::{Game, Position};

/// A step, and the grid that it is a step of.
#[derive(Clone)]
pub(crate) struct AvailableStep {
    pub step: Step,
    pub grid: Grid,
}

pub(crate) enum HintBasis {
    Sound {
        grid: Grid,
        /// Whether the rules that can be checked are known to leave the position exactly one solution.
        is_settled: bool,
        /// Whether a step may also assume so. A rule that cannot be checked may forbid any swap of digits.
        unique: bool,
    },
    Unsound(Fault),
    /// The givens have no solution.
    Unsolvable,
    /// The entries fit no solution, and a rule that cannot be checked hides which of them is wrong.
    Stuck,
    /// The setter's solution breaks the rules as they were read, so a step by those may be wrong.
    RulesInDoubt,
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// The wrong entries, or else the true candidates that were struck out.
    pub marks: Vec<Candidate>,
    /// Says what kind of mistake there is, and not where.
    pub nudge: String,
    pub text: String,
}

const MOST_NAMED: usize = 5;

impl HintBasis {
    /// For the position that a file holds.
    pub fn of_puzzle(puzzle: &Puzzle, cancel: &Cancel) -> Result<HintBasis, Cancelled> {
        let game = Game::new(puzzle.clone());
        HintBasis::of(game.position(), puzzle.alphabet(), AnswerKey::of(&game), cancel)
    }

    pub fn of(
        position: &Position,
        alphabet: Alphabet,
        key: AnswerKey,
        cancel: &Cancel,
    ) -> Result<HintBasis, Cancelled> {
        let solver = Solver::new().with_cancel(cancel.clone());
        let notes = |cell: Coord| position.square(cell).unstruck(position.shape());
        let noted =
            Grid::new(position.board()).with_notes(notes).with_symbols(|digit| alphabet.symbol(digit));
        let is_all_checked = matches!(key, AnswerKey::NotNeeded);
        let key = key.unless_settled(&position.givens(), &solver)?;
        // Whether the solution is the puzzle's, and not just one of several.
        let (solution, is_known) = match &key {
            AnswerKey::Disputed => return Ok(HintBasis::RulesInDoubt),
            AnswerKey::Setters(solution) if solution.extends(position.board()) => (solution.clone(), true),
            AnswerKey::Setters(_) => return wrong_entries(position, key, &solver),
            AnswerKey::NotNeeded | AnswerKey::Missing => match solver.prove(position.board())? {
                Solutions::One(only) => (only, true),
                Solutions::Several(any) => {
                    (noted.solve(&solver)?.map_or(any, |values| position.board().with_values(&values)), false)
                }
                Solutions::None => return wrong_entries(position, key, &solver),
            },
        };
        let is_settled = is_known && matches!(key, AnswerKey::NotNeeded);
        // The entries that ruled it out may since have been changed.
        let ruled_out = position.rule().ruled_out.filter(|&diagonal| solution.repeats_on(diagonal));
        let grid = ruled_out.map(|diagonal| noted.ruling_out(diagonal)).unwrap_or(noted);
        let is_struck = |mark: &Candidate| {
            grid.values()[mark.cell] == 0 && !grid.candidates(mark.cell).contains(mark.digit)
        };
        let marks: Vec<Candidate> = Candidate::all(&solution).filter(is_struck).collect();
        if marks.is_empty() {
            let (unique, givens) = (is_settled && is_all_checked, position.givens());
            let grid = if unique && needs_clues(&grid, position) && solver.count(&givens, 2)? == 1 {
                grid.with_clues(&givens)
            } else {
                grid
            };
            return Ok(HintBasis::Sound { grid, is_settled, unique });
        }
        let cells = name_cells(position, &marks);
        let nudge = match marks.len() {
            1 => "One cell's notes leave out its true digit.".to_owned(),
            count => format!("The notes of {count} cells leave out their true digits."),
        };
        let text = match (is_known, marks.len()) {
            (true, 1) => format!("The notes in {cells} leave out its true digit."),
            (true, _) => format!("The notes in {cells} leave out their true digits."),
            (false, _) => format!("No solution fits all the notes. One would, but for those in {cells}."),
        };
        Ok(HintBasis::Unsound(Fault { marks, nudge, text }))
    }
}

/// Whether it is worth proving the givens alone, so that steps may tell them from the entries. On a large board
/// or a variant that can take seconds, and a rule leaves few rectangles free to swap.
fn needs_clues(grid: &Grid, position: &Position) -> bool {
    let has_entries = position.squares().any(|(_, square)| square.digit.is_some() && !square.given);
    has_entries && grid.shape().size() <= 12 && position.board().extra_rules().is_empty()
}

fn name_cells(position: &Position, marks: &[Candidate]) -> String {
    list_some(marks.iter().map(|mark| position.shape().coord_at(mark.cell)), MOST_NAMED)
}

/// For a position that the solution does not fit.
fn wrong_entries(position: &Position, key: AnswerKey, solver: &Solver) -> Result<HintBasis, Cancelled> {
    let check = match EntryCheck::of(position, key, solver)? {
        None => return Ok(HintBasis::Unsolvable),
        Some(check) if check.wrong.is_empty() => return Ok(HintBasis::Stuck),
        Some(check) => check,
    };
    let is_wrong = |mark: &Candidate| check.wrong.contains(&position.shape().coord_at(mark.cell));
    let marks: Vec<Candidate> = Candidate::all(position.board()).filter(is_wrong).collect();
    let cells = name_cells(position, &marks);
    let (nudge, text) = match marks.len() {
        _ if check.reference == Reference::OneOfSeveral => (
            "The entries fit none of the puzzle's several solutions.".to_owned(),
            format!("The entries fit no solution. They would without {cells}."),
        ),
        1 => ("One entry is wrong.".to_owned(), format!("The entry in {cells} is wrong.")),
        count => (format!("{count} entries are wrong."), format!("The entries in {cells} are wrong.")),
    };
    Ok(HintBasis::Unsound(Fault { marks, nudge, text }))
}

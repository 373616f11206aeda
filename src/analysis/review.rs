//! Looking back over a game: what each move took, where it first went wrong, and the long pauses.

use std::time::Duration;

use super::{AnswerKey, AvailableStep, HintBasis, WeakSpot};
use crate::core::logic::{Candidate, Coach, Grid, Singles};
use crate::core::{Board, Cancel, Cancelled, Coord, DigitSet, Solver};
use crate::format::text::counted;
use crate::game::{Game, MoveKind, NodeId, NoteKind, Position, Square};

const LONGEST_PAUSES: usize = 3;

pub(crate) struct Review {
    /// The moves from the start, or the last restart, to where the game stands, with the time before each.
    pub moves: Vec<(NodeId, Duration)>,
    pub mistake: Option<Mistake>,
    /// Places in `moves`, the longest wait first, each with the easiest step that there was.
    pub pauses: Vec<(usize, Option<AvailableStep>)>,
    /// What to practise next.
    pub weak_spot: Option<WeakSpot>,
}

pub(crate) struct Mistake {
    /// A place in `moves`.
    pub at: usize,
    /// The wrong digit, or the true candidate that was struck out.
    pub mark: Candidate,
    /// Why it fails.
    pub text: String,
    /// The singles that lead from it to a dead end.
    pub trail: Vec<Candidate>,
    /// The easiest step that there was instead.
    pub easiest: Option<AvailableStep>,
}

impl Review {
    /// `watch` is told how many moves are still to be judged.
    pub fn of(
        game: &Game,
        weak_spot: Option<WeakSpot>,
        cancel: &Cancel,
        watch: impl FnMut(usize),
    ) -> Result<Review, Cancelled> {
        let at = |node: NodeId| game.history().step(node).map_or(Duration::ZERO, |step| step.at);
        let timed =
            |node: NodeId| Some((node, at(node).saturating_sub(at(game.history().step(node)?.parent))));
        let moves: Vec<(NodeId, Duration)> =
            game.history().path_since_restart().into_iter().filter_map(timed).collect();
        let mut longest: Vec<usize> =
            (0..moves.len()).filter(|&index| moves[index].1.as_secs() > 0).collect();
        longest.sort_by_key(|&index| std::cmp::Reverse(moves[index].1));
        let before = |index: usize| game.position_at(game.parent(moves[index].0));
        let pause = |&index: &usize| Ok((index, easiest_step(game, &before(index), cancel)?));
        let pauses = longest.iter().take(LONGEST_PAUSES).map(pause).collect::<Result<_, _>>()?;
        Ok(Review { mistake: first_mistake(game, cancel, watch)?, moves, pauses, weak_spot })
    }
}

/// Where the notes or entries cannot be trusted, it reasons without them.
fn easiest_step(
    game: &Game,
    position: &Position,
    cancel: &Cancel,
) -> Result<Option<AvailableStep>, Cancelled> {
    let mut position = position.clone();
    for _ in 0..3 {
        match HintBasis::of(&position, game.start().alphabet(), AnswerKey::at(game, &position), cancel)? {
            HintBasis::Sound { grid, unique, .. } => {
                return Ok(Coach::new(unique, cancel)
                    .easiest_step(&grid)?
                    .map(|step| AvailableStep { step, grid }));
            }
            HintBasis::Unsound(fault) => position = position.after(&position.mend(&fault.marks)),
            HintBasis::Unsolvable | HintBasis::Stuck | HintBasis::RulesInDoubt => break,
        }
    }
    Ok(None)
}

/// The entries that are not just being tried, among the givens and under the rule of `puzzle`.
fn firm_board(position: &Position, puzzle: &Board) -> Board {
    let mut board = puzzle.clone();
    let is_firm =
        |(cell, square): &(Coord, Square)| !square.given && !square.tentative && puzzle.get(*cell).is_none();
    position.squares().filter(is_firm).for_each(|(cell, square)| board.put(cell, square.digit));
    board
}

/// The first entry or struck note after which no solution is left, or that departs from the setter's.
///
/// Moves are judged by the givens and the rule as they are now, whatever they were at the time.
fn first_mistake(
    game: &Game,
    cancel: &Cancel,
    mut watch: impl FnMut(usize),
) -> Result<Option<Mistake>, Cancelled> {
    let (solver, alphabet) = (Solver::new().with_cancel(cancel.clone()), game.start().alphabet());
    let path = game.history().path_since_restart();
    let mut before = game.position_at(path.first().map_or(NodeId(0), |&first| game.parent(first)));
    // A solution that fits the moves so far. Most moves agree with it, and need no search.
    let puzzle = game.position().givens();
    let (solution, is_setters) = match AnswerKey::of(game) {
        AnswerKey::Setters(solution) => (Some(solution), true),
        _ => (solver.solve(&puzzle)?, false),
    };
    let Some(mut solution) = solution else { return Ok(None) };
    for (at, step) in path.iter().filter_map(|&node| game.history().step(node)).enumerate() {
        cancel.check()?;
        watch(path.len() - at);
        let after = before.after(&step.action);
        let board = firm_board(&after, &puzzle);
        let is_struck = |&(cell, digit): &(Coord, _)| {
            let (old, new) = (before.square(cell), after.square(cell));
            // Notes that are kept up to date by a setting are on show without being in the square.
            let was_shown = old.notes.contains(digit)
                || new.note_kind == NoteKind::Complete && !old.struck.contains(digit);
            step.action.kind == MoveKind::Note
                && !after.is_supposing()
                && was_shown
                && new.struck.contains(digit)
        };
        let wrong = board.filled().find(|&(cell, digit)| solution.get(cell) != Some(digit));
        if let Some((cell, digit)) = wrong.or_else(|| solution.filled().find(is_struck)) {
            let notes = |other: Coord| {
                if other == cell && wrong.is_none() {
                    board.shape().digits() - digit.into()
                } else {
                    DigitSet::EMPTY
                }
            };
            let grid = Grid::new(&board).with_notes(notes).with_symbols(|digit| alphabet.symbol(digit));
            match grid.solve(&solver)?.filter(|_| !board.breaks_a_rule()) {
                Some(values) if !is_setters => solution = board.with_values(&values),
                other => {
                    let symbol = alphabet.symbol(digit);
                    let claim = match wrong {
                        Some(_) => format!("{cell} cannot be {symbol}. With it"),
                        None => format!("{cell} needs its {symbol}. Without it"),
                    };
                    let (reason, trail) = match other {
                        Some(_) => ("the grid cannot become the setter's solution".to_owned(), Vec::new()),
                        None => refute(game, grid),
                    };
                    let mark = Candidate { cell: board.shape().index_of(cell), digit };
                    let easiest = easiest_step(game, &before, cancel)?;
                    return Ok(Some(Mistake {
                        at,
                        mark,
                        text: format!("{claim}, {reason}."),
                        trail,
                        easiest,
                    }));
                }
            }
        }
        before = after;
    }
    Ok(None)
}

/// Why a grid has no solution, and the singles that show it.
pub(super) fn refute(game: &Game, mut grid: Grid) -> (String, Vec<Candidate>) {
    let dead_end = |grid: &Grid| game.dead_end_in(grid, game.position().board());
    let (mut trail, mut fault) = (Vec::new(), dead_end(&grid));
    if fault.is_none() {
        grid.place_singles(Singles::All, |grid, mark| {
            trail.push(mark);
            fault = dead_end(grid);
            fault.is_none()
        });
    }
    match fault {
        Some(fault) if trail.is_empty() => (fault, trail),
        Some(fault) => (format!("after {}, {fault}", counted(trail.len(), "single")), trail),
        None => ("the solver finds no solution, though singles alone do not show why".to_owned(), Vec::new()),
    }
}

//! What a set of clues allows, what is wrong with it, and what would mend it.
//!
//! Every finding comes from changing one clue and counting the solutions. A board with none is cut down
//! to a clash, whose clues are the only ones worth changing. A board with one is tried without each clue.
//! A board with several is surveyed for the candidates that are in exactly one solution.
//! Where there are extra rules they are clues too, and `variant` does the first two in an order of its own.

mod agenda;
mod clue;
mod setting;
mod survey;
mod variant;

pub(crate) use self::setting::{make_minimal, make_unique};
pub(crate) use self::survey::TrueCandidates;
use super::logic::Candidate;
use super::{Board, Cancelled, Coord, Digit, Rule, Shape, Solver};

/// A cell's new clue, or `None` to empty it.
pub(crate) type Change = (Coord, Option<Digit>);

/// A rule, and the same with another number, or `None` to remove it.
pub(crate) type RuleChange = (Rule, Option<Rule>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Diagnosis {
    NoSolution {
        /// Clues that have no solution together, and do once any one of them goes.
        clash: Vec<Candidate>,
        /// The rest of the clash.
        clash_rules: Vec<Rule>,
        /// Each leaves exactly one solution.
        repairs: Vec<Change>,
        rule_repairs: Vec<RuleChange>,
    },
    /// Each `redundant` clue can go, though perhaps not all together.
    One { redundant: Vec<Candidate>, redundant_rules: Vec<Rule> },
    Several {
        /// The candidates of the cells in which solutions differ.
        differences: Vec<Candidate>,
        /// Each, added alone, leaves exactly one solution.
        additions: Vec<Candidate>,
    },
}

impl Diagnosis {
    fn of_givens(clash: Vec<Candidate>, repairs: Vec<Change>) -> Diagnosis {
        Diagnosis::NoSolution { clash, clash_rules: Vec::new(), repairs, rule_repairs: Vec::new() }
    }

    /// The one finding that is whole from the start.
    pub fn solutions(&self) -> &'static str {
        match self {
            Diagnosis::NoSolution { .. } => "no solution",
            Diagnosis::One { .. } => "one solution",
            Diagnosis::Several { .. } => "several solutions",
        }
    }
}

/// Told the findings so far, and how many searches are left in the present stage. It is first told
/// as soon as the number of solutions is known. Until the end, any list may lack entries, and a clash
/// may have clues to spare.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(&dyn Fn() -> Diagnosis, usize);

/// How many boards to give the solver at once. Only the lanes are quicker for a batch, and on a
/// large board one search already takes long enough that progress should be reported after it.
fn batch_size(board: &Board) -> usize {
    if board.rules().combined_layout().fits_lanes() { 32 } else { 1 }
}

/// A classic 9×9 is examined in a moment. On a larger board or under extra rules one search can take
/// minutes, so a first finding must not wait for the next.
pub(crate) fn has_long_searches(board: &Board) -> bool {
    board.size() > Shape::CLASSIC.size() || !board.extra_rules().is_empty()
}

fn changed(board: &Board, (cell, digit): Change) -> Board {
    let mut board = board.clone();
    board.put(cell, digit);
    board
}

pub(crate) fn diagnose(board: &Board, solver: &Solver, watch: Watch) -> Result<Diagnosis, Cancelled> {
    let shape = board.shape();
    let has_rules = !board.extra_rules().is_empty();
    match solver.count(board, 2)? {
        0 if has_rules => variant::mend(board, solver, watch),
        1 if has_rules => variant::redundant(board, solver, watch),
        0 => {
            let clash = clash(board, solver, watch)?;
            // A change outside the clash would leave it standing.
            let others = |mark: &Candidate| {
                let digits = (shape.digits() - mark.digit.into()).iter().map(Some);
                let cell = shape.coord_at(mark.cell);
                [None].into_iter().chain(digits).map(move |digit| (cell, digit))
            };
            let changes: Vec<Change> = clash.iter().flat_map(others).collect();
            try_changes(board, &changes, solver, watch, |repairs| {
                Diagnosis::of_givens(clash.clone(), repairs.to_vec())
            })
        }
        1 => {
            let changes: Vec<Change> = board.filled().map(|(cell, _)| (cell, None)).collect();
            let clue =
                |&(cell, _): &Change| Some(Candidate { cell: shape.index_of(cell), digit: board.get(cell)? });
            try_changes(board, &changes, solver, watch, |gone| Diagnosis::One {
                redundant: gone.iter().filter_map(clue).collect(),
                redundant_rules: Vec::new(),
            })
        }
        _ => {
            let findings = |survey: &TrueCandidates| Diagnosis::Several {
                differences: survey.differences(),
                additions: survey.decisive.clone(),
            };
            Ok(findings(&TrueCandidates::run(board, 2, solver, |survey| {
                watch(&|| findings(survey), survey.open_count())
            })?))
        }
    }
}

/// What `findings` makes of the changes that leave exactly one solution.
fn try_changes(
    board: &Board,
    changes: &[Change],
    solver: &Solver,
    watch: Watch,
    findings: impl Fn(&[Change]) -> Diagnosis,
) -> Result<Diagnosis, Cancelled> {
    let (mut good, mut left) = (Vec::new(), changes.len());
    for batch in changes.chunks(batch_size(board)) {
        watch(&|| findings(&good), left);
        let boards: Vec<Board> = batch.iter().map(|&change| changed(board, change)).collect();
        let counts = solver.count_all(&boards.iter().collect::<Vec<_>>(), 2)?;
        good.extend(batch.iter().zip(counts).filter(|&(_, count)| count == 1).map(|(&change, _)| change));
        left -= batch.len();
    }
    Ok(findings(&good))
}

/// Finds a minimal unsatisfiable subset by deletion: drops each clue in turn,
/// and puts it back only if a solution then appears.
fn clash(board: &Board, solver: &Solver, watch: Watch) -> Result<Vec<Candidate>, Cancelled> {
    let mut clues = board.clone();
    // Digits that repeat are a smaller and plainer clash than any that a search would come to.
    let repeated: Vec<Coord> =
        board.conflicts().iter().flat_map(|conflict| conflict.cells()).copied().collect();
    board
        .filled()
        .filter(|(cell, _)| !repeated.is_empty() && !repeated.contains(cell))
        .for_each(|(cell, _)| clues.put(cell, None));
    let cells: Vec<Coord> = clues.filled().map(|(cell, _)| cell).collect();
    for (tried, &cell) in cells.iter().enumerate() {
        watch(&|| Diagnosis::of_givens(Candidate::all(&clues).collect(), Vec::new()), cells.len() - tried);
        let fewer = changed(&clues, (cell, None));
        if solver.count(&fewer, 1)? == 0 {
            clues = fewer;
        }
    }
    Ok(Candidate::all(&clues).collect())
}

#[cfg(test)]
mod setting_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

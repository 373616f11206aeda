//! Adding clues until there is one solution, and removing those that are not needed.

use super::clue::{Clue, solves};
use crate::core::{Board, Cancelled, Placement, Rule, Shape, Solutions, Solver, Symmetry, ValueWanted};

/// Enough for a minimal 16×16. The last clues of a 25×25 would take hours each.
const PROOF_STEPS: u64 = 5_000;
/// Under extra rules a 9×9 needs a limit too: a killer with half its cages can take minutes to prove.
const VARIANT_PROOF_STEPS: u64 = 20_000;
/// Adding clues need not find the fewest, so its proofs get this share of those steps.
const QUICK_SHARE: u64 = 50;

/// The board with more clues, from one of its solutions. `None` if it has none.
/// Rules that lack their totals get them, and givens do the rest. `watch` is told how many steps are left at most.
pub(crate) fn make_unique(
    board: &Board,
    symmetry: Symmetry,
    solver: &Solver,
    mut watch: impl FnMut(usize),
) -> Result<Option<Board>, Cancelled> {
    let solution = match solver.prove(board)? {
        Solutions::None => return Ok(None),
        Solutions::One(_) => return Ok(Some(board.clone())),
        Solutions::Several(solution) => solution,
    };
    // From the full grid down, every proof is easy until the last few.
    let prover = Prover { solver, steps: proof_steps(board) / QUICK_SHARE };
    let (thinned, _) = prover.thin_givens(with_totals(solution), board, symmetry, &mut watch)?;
    Ok(Some(thinned))
}

/// The board, which must have one solution, without the givens and then the rules that it can spare.
/// With it comes the number of orbits and rules that stay only because their proof was too long.
pub(crate) fn make_minimal(
    board: &Board,
    symmetry: Symmetry,
    solver: &Solver,
    mut watch: impl FnMut(usize),
) -> Result<(Board, usize), Cancelled> {
    let (prover, no_givens) = (Prover { solver, steps: proof_steps(board) }, Board::empty(board.shape()));
    let mut board = board.clone();
    loop {
        let rule_count = board.extra_rules().len();
        let has_exempting_marks = board.extra_rules().iter().any(|rule| rule.kind().exempts);
        let mut before_rules = |left| watch(left + rule_count);
        let (thinned, unproved_givens) =
            prover.thin_givens(board, &no_givens, symmetry, &mut before_rules)?;
        let (thinned, unproved_rules) = prover.thin_rules(thinned, &mut watch)?;
        // A mark may have been needed only to exempt its cells from a rule that has now gone, and
        // without a mark other rules can say more. Either makes clues spare that were needed before.
        if !has_exempting_marks || thinned.extra_rules().len() == rule_count {
            return Ok((thinned, unproved_givens + unproved_rules));
        }
        board = thinned;
    }
}

fn proof_steps(board: &Board) -> u64 {
    if board.extra_rules().is_empty() || board.size() > Shape::CLASSIC.size() {
        PROOF_STEPS
    } else {
        VARIANT_PROOF_STEPS
    }
}

/// A full grid, with the number that it shows for each rule that may have one and has none.
fn with_totals(solution: Board) -> Board {
    let with_total = |rule: &Rule| {
        let placement = Some(Placement::of(rule)).filter(|_| rule.number().is_none())?;
        let ValueWanted::NumberOrNone(_) = placement.value_wanted(&solution) else { return None };
        placement.with_number(Some(placement.number_shown_by(&solution)?), &solution).ok()
    };
    let rules = solution.extra_rules().iter().map(|rule| with_total(rule).unwrap_or_else(|| rule.clone()));
    let rules: Vec<Rule> = rules.collect();
    solution.clone().without_extra_rules().with_extra_rules(rules).unwrap_or(solution)
}

/// Takes a clue away only if a proof of at most `steps` allows it. Each way of thinning gives the board,
/// and the number of proofs that were too long.
struct Prover<'a> {
    solver: &'a Solver,
    steps: u64,
}

impl Prover<'_> {
    fn is_unique(&self, board: &Board) -> Result<Option<bool>, Cancelled> {
        if board.extra_rules().is_empty() {
            return self.solver.is_unique_within(board, self.steps);
        }
        Ok(self.solver.list_within(board, 2, self.steps)?.map(|found| found.len() == 1))
    }

    /// Tries each orbit's clues, but for those of `kept`.
    fn thin_givens(
        &self,
        mut board: Board,
        kept: &Board,
        symmetry: Symmetry,
        watch: &mut impl FnMut(usize),
    ) -> Result<(Board, usize), Cancelled> {
        let mut orbits = symmetry.orbits(board.shape());
        // This order scatters the orbits over the board.
        orbits.sort_by_key(|orbit| (orbit[0] as u32 + 1).wrapping_mul(0x9e37_79b9));
        let mut unproved = 0;
        for (tried, orbit) in orbits.iter().enumerate() {
            watch(orbits.len() - tried);
            let mut values = board.values().to_vec();
            orbit.iter().for_each(|&cell| values[cell] = kept.values()[cell]);
            let fewer = board.with_values(&values);
            match if fewer == board { Some(false) } else { self.is_unique(&fewer)? } {
                Some(true) => board = fewer,
                Some(false) => {}
                None => unproved += 1,
            }
        }
        Ok((board, unproved))
    }

    /// Tries each rule but a jigsaw, which is part of the board as boxes are.
    fn thin_rules(
        &self,
        mut board: Board,
        watch: &mut impl FnMut(usize),
    ) -> Result<(Board, usize), Cancelled> {
        let mut rules: Vec<Rule> =
            board.extra_rules().iter().filter(|rule| !rule.replaces_boxes()).cloned().collect();
        if rules.is_empty() {
            return Ok((board, 0));
        }
        let Some(solution) = self.solver.solve(&board)? else { return Ok((board, 0)) };
        // A rule about the whole board gives the puzzle its character, so it goes last.
        rules.sort_by_key(|rule| rule.cells().is_empty());
        let (count, mut unproved) = (rules.len(), 0);
        for (tried, rule) in rules.into_iter().enumerate() {
            watch(count - tried);
            // Without a mark that exempts its cells, the puzzle could have one solution, but another.
            let fewer = Clue::Rule(rule).replaced(&board, None).filter(|fewer| solves(&solution, fewer));
            let Some(fewer) = fewer else { continue };
            match self.is_unique(&fewer)? {
                Some(true) => board = fewer,
                Some(false) => {}
                None => unproved += 1,
            }
        }
        Ok((board, unproved))
    }
}

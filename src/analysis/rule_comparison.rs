//! What a set of clues gives under each diagonal rule.

use std::fmt;

use crate::core::logic::{Coach, Grid, Rater, Step, Technique};
use crate::core::{Board, Cancel, Cancelled, DiagonalRule, Level, Rating, Solver};

/// Solutions are counted up to here.
pub(crate) const MOST_COUNTED: u64 = 10_000;
/// About a second. Past it, a puzzle is only said to be extreme.
const RATING_WORK: u64 = 100_000_000;
const SEVERAL: &str = "2+ so far";

/// `412`, `more than 10,000`.
pub(crate) fn name_count(count: u64) -> String {
    match count {
        _ if count > MOST_COUNTED => format!("more than {}", name_count(MOST_COUNTED)),
        1000.. => format!("{},{:03}", count / 1000, count % 1000),
        _ => count.to_string(),
    }
}

/// It is displayed as `off: 412 solutions`, or `both: unique, hard 3.2, needs an X-Wing`.
#[derive(Clone, Copy)]
pub(crate) struct RuleComparison {
    pub rule: DiagonalRule,
    pub count: u64,
    /// Whether the count goes on, having found that there are several.
    is_counting: bool,
    rating: Option<Rating>,
    /// The hardest technique that hints use.
    needs: Option<&'static Technique>,
}

impl RuleComparison {
    /// Works out the counts and then the ratings, and tells `watch` all that is known after each.
    pub fn under_each_rule(
        givens: &Board,
        rules: &[DiagonalRule],
        cancel: &Cancel,
        mut watch: impl FnMut(&[RuleComparison]),
    ) -> Result<Vec<RuleComparison>, Cancelled> {
        let solver = Solver::new().with_cancel(cancel.clone());
        let under = |rule: DiagonalRule| givens.clone().with_diagonal(rule);
        let mut comparisons = Vec::new();
        // The rule in force comes first, since another may take much longer.
        let others = rules.iter().copied().filter(|&rule| rule != givens.diagonal());
        for rule in [givens.diagonal()].into_iter().chain(others) {
            let counted =
                |count, is_counting| RuleComparison { rule, count, is_counting, rating: None, needs: None };
            // Under extra rules the full count can take minutes, and a setter first wants to know if it is one.
            let first_limit = if givens.extra_rules().is_empty() { MOST_COUNTED + 1 } else { 2 };
            let mut count = solver.count(&under(rule), first_limit)?;
            if count == first_limit && count <= MOST_COUNTED {
                watch(&[&comparisons[..], &[counted(count, true)]].concat());
                count = solver.count(&under(rule), MOST_COUNTED + 1)?;
            }
            comparisons.push(counted(count, false));
            comparisons.sort_by_key(|comparison| comparison.rule as usize);
            watch(&comparisons);
        }
        for index in 0..comparisons.len() {
            let board = under(comparisons[index].rule);
            if comparisons[index].count == 1 {
                let rating = Rater::new(cancel).with_work(RATING_WORK).rate_unique(&board, |_, _| {})?.rating;
                comparisons[index].rating = Some(rating);
                comparisons[index].needs =
                    if rating < Rating::BEYOND { hardest(&board, cancel)? } else { None };
                watch(&comparisons);
            }
        }
        Ok(comparisons)
    }
}

fn hardest(board: &Board, cancel: &Cancel) -> Result<Option<&'static Technique>, Cancelled> {
    let mut used = Vec::new();
    Coach::new(true, cancel).walk(Grid::new(board), |_, step: Step| {
        used.push(step.technique);
        Ok(())
    })?;
    Ok(used.into_iter().max_by_key(|technique| technique.rank()))
}

impl RuleComparison {
    /// What was found, for where no other diagonal rule stands beside it: `Solutions: 1, easy 1.2`.
    pub fn alone(&self) -> String {
        let count = match self.count {
            _ if self.is_counting => SEVERAL.to_owned(),
            count if count > MOST_COUNTED => format!("{}+", name_count(MOST_COUNTED)),
            count => name_count(count),
        };
        format!("Solutions: {}", self.with_level(count))
    }

    fn with_level(&self, count: String) -> String {
        let level = self.rating.map(|rating| match rating {
            Rating::BEYOND => Level::Extreme.to_string(),
            _ => format!("{} {rating}", rating.level()),
        });
        let needs = self.needs.map(|technique| format!("needs {}", technique.in_a_sentence()));
        [count].into_iter().chain(level).chain(needs).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for RuleComparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = match self.count {
            _ if self.is_counting => SEVERAL.to_owned(),
            0 => "none".to_owned(),
            1 => "unique".to_owned(),
            count if count > MOST_COUNTED => name_count(count),
            count => format!("{} solutions", name_count(count)),
        };
        write!(f, "{}: {}", self.rule, self.with_level(count))
    }
}

/// For clues with several solutions, a stricter rule under which they have exactly one.
pub(crate) fn other_rule(givens: &Board, solver: &Solver) -> Result<Option<DiagonalRule>, Cancelled> {
    for rule in
        [DiagonalRule::Both, DiagonalRule::Either].into_iter().filter(|&rule| rule != givens.diagonal())
    {
        if solver.count(&givens.clone().with_diagonal(rule), 2)? == 1 {
            return Ok(Some(rule));
        }
    }
    Ok(None)
}

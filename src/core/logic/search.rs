//! What a technique is asked for, and where it hands in what it finds.

use std::collections::HashSet;

use super::grid::Grid;
use super::rating::Rating;
use super::step::{Candidate, Step, Why};
use super::techniques::Technique;
use super::variant::Memo;
use crate::core::{Cancel, Cancelled, Diagonal};

/// Work is counted and not timed, so that results are the same on every machine.
/// One unit is about one pass of an inner loop, or 10 ns.
pub(crate) type WorkUnits = u64;

/// How much work passes between two looks at the cancel switch.
const WORK_PER_CANCEL_CHECK: WorkUnits = 20_000;

/// Why a technique stops early. It passes this up with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Enough,
    OutOfWork,
    Cancelled,
}

pub(super) type Flow = Result<(), Stop>;

/// Which of the two orders is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The technique as players know it.
    Teaching,
    /// The technique with Sudoku Explainer's conditions, scan order and values.
    Rating,
}

/// What a step does.
#[derive(Default)]
pub(super) struct Effect {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    rules_out: Option<Diagonal>,
    value: Option<Rating>,
}

impl Effect {
    pub fn place(mark: Candidate) -> Effect {
        Effect { place: vec![mark], ..Effect::default() }
    }

    pub fn remove(marks: Vec<Candidate>) -> Effect {
        Effect { remove: marks, ..Effect::default() }
    }

    pub fn rule_out(diagonal: Diagonal) -> Effect {
        Effect { rules_out: Some(diagonal), ..Effect::default() }
    }

    /// For a step whose value is not simply its technique's.
    pub fn worth(self, tenths: u8) -> Effect {
        Effect { value: Some(Rating::from_tenths(tenths)), ..self }
    }
}

#[derive(Clone)]
pub(super) struct Search {
    pub purpose: Purpose,
    /// How many steps are wanted. A technique offers its best first.
    pub most: usize,
    /// Whether steps get their reasons, which cost more than finding them.
    pub explains: bool,
    /// Whether the grid is proved to have no more than one solution.
    pub unique: bool,
    /// Steps worth more than this are of no use, so a technique need not look for them.
    pub ceiling: Rating,
    pub cancel: Cancel,
    /// What is left of the budget.
    pub work: WorkUnits,
    until_check: WorkUnits,
    /// The one that is running.
    pub technique: &'static Technique,
    pub memo: Memo,
    steps: Vec<Step>,
    seen: HashSet<(Vec<Candidate>, Vec<Candidate>, Option<Diagonal>)>,
}

impl Search {
    /// A search for one unexplained step, with no limits.
    pub fn new(purpose: Purpose, unique: bool, cancel: &Cancel) -> Search {
        Search {
            purpose,
            most: 1,
            explains: false,
            unique,
            ceiling: Rating::BEYOND,
            cancel: cancel.clone(),
            work: WorkUnits::MAX,
            until_check: 0,
            technique: Technique::trial(),
            memo: Memo::default(),
            steps: Vec::new(),
            seen: HashSet::new(),
        }
    }

    /// The steps that a technique finds before it has enough, or has spent `allowance`.
    pub fn run(
        &mut self,
        technique: &'static Technique,
        grid: &Grid,
        allowance: WorkUnits,
    ) -> Result<Vec<Step>, Cancelled> {
        if technique.needs_variant() && !grid.is_variant() {
            return Ok(Vec::new());
        }
        self.technique = technique;
        self.seen.clear();
        let applies = self.unique || !technique.needs_proof;
        let flow =
            if applies { self.within(allowance, |search| (technique.find)(grid, search)) } else { Ok(()) };
        let steps = std::mem::take(&mut self.steps);
        if flow == Err(Stop::Cancelled) { Err(Cancelled) } else { Ok(steps) }
    }

    /// Lets `task` spend no more than `allowance` of the work that is left.
    pub fn within<T>(&mut self, allowance: WorkUnits, task: impl FnOnce(&mut Search) -> T) -> T {
        let kept = self.work.saturating_sub(allowance);
        self.work -= kept;
        let outcome = task(self);
        self.work += kept;
        outcome
    }

    pub fn is_rating(&self) -> bool {
        self.purpose == Purpose::Rating
    }

    /// Counts work. A technique that runs out may still offer the best that it has.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Flow {
        self.work = self.work.saturating_sub(work as WorkUnits);
        self.until_check = self.until_check.saturating_sub(work as WorkUnits);
        if self.until_check == 0 {
            self.until_check = WORK_PER_CANCEL_CHECK;
            self.cancel.check().map_err(|_| Stop::Cancelled)?;
        }
        if self.work == 0 { Err(Stop::OutOfWork) } else { Ok(()) }
    }

    /// Hands in a step. One that does nothing, or the same as an earlier one, is passed over.
    pub fn offer(&mut self, grid: &Grid, effect: Effect, why: impl FnOnce() -> Why) -> Flow {
        let Effect { place, mut remove, rules_out, value } = effect;
        if place.is_empty() && remove.is_empty() && rules_out.is_none() {
            return Ok(());
        }
        remove.sort_unstable();
        remove.dedup();
        let technique = self.technique;
        let value = value.unwrap_or(technique.value);
        let mut step =
            Step { technique, value, place, remove, rules_out, effect: String::new(), why: Why::default() };
        if self.most > 1 && !self.seen.insert(step.result()) {
            return Ok(());
        }
        if self.explains {
            step.why = why();
            grid.point_out_houses(&mut step.why);
            step.effect = match rules_out {
                Some(out) => format!("Rule out {out}, so {} holds each digit once.", out.other()),
                None => grid.name_effect(&step.place, &step.remove),
            };
        }
        self.steps.push(step);
        if self.steps.len() >= self.most { Err(Stop::Enough) } else { Ok(()) }
    }
}

//! What a technique is asked for, and where it hands in what it finds.

use std::collections::HashSet;

use super::grid::Grid;
use super::merit::Contest;
use super::rating::Rating;
use super::step::{Candidate, Step, StepResult, Why};
use super::techniques::Technique;
use super::variant::Memo;
use crate::core::{Cancel, Cancelled, Diagonal};

/// Work is counted and not timed, so that results are the same on every machine.
/// One unit is about one pass of an inner loop, or 10 ns.
pub(crate) type WorkUnits = u64;

/// No one technique may use up a step's work, since a later one may succeed at once.
pub(super) const TECHNIQUE_WORK: WorkUnits = 35_000_000;

/// The work for a rare technique or form. A 9×9 needs far less, and a large board needs the rest for forcing chains.
pub(super) const RARE_WORK: WorkUnits = 3_000_000;

/// About how many words it takes to explain a pattern.
const USUAL_WORDS: usize = 45;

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

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The technique as players know it.
    Teaching,
    /// As `Teaching`, with only the techniques and forms of the first release, so that seeds keep their puzzles.
    Generating,
    /// As `Teaching`, but an alternating chain passes through no sets, or it would take every ALS chain's step.
    GeneratingAlsChains,
    /// The technique with Sudoku Explainer's conditions, scan order and values.
    Rating,
}

/// Which of the steps that a technique offers are kept.
#[derive(Clone)]
pub(super) enum Aim {
    Any,
    /// Each that has more merit than all before it, so that the last is the best.
    Best(Contest),
    /// The first that does at least this.
    Covering(StepResult),
}

/// What a step does.
#[derive(Default)]
pub(super) struct Effect {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    rules_out: Option<Diagonal>,
    value: Option<Rating>,
    words: Option<usize>,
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

    /// For a step whose explanation grows with its pattern: about how long it will be.
    pub fn told_in(self, words: usize) -> Effect {
        Effect { words: Some(words), ..self }
    }

    /// For a step whose value is not simply its technique's.
    pub fn worth(self, tenths: u8) -> Effect {
        Effect { value: Some(Rating::from_tenths(tenths)), ..self }
    }
}

#[derive(Clone)]
pub(super) struct Search {
    pub purpose: Purpose,
    /// How many steps are looked at. A technique offers its best first.
    pub most: usize,
    pub aim: Aim,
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
    seen: HashSet<StepResult>,
}

impl Search {
    /// A search for one unexplained step, with no limits.
    pub fn new(purpose: Purpose, unique: bool, cancel: &Cancel) -> Search {
        Search {
            purpose,
            most: 1,
            aim: Aim::Any,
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
        let is_left_out = technique.is_later_addition() && self.purpose == Purpose::Generating;
        if is_left_out || technique.needs_variant() && !grid.is_variant() {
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

    /// Whether a technique should offer its twin and other rarer forms too.
    pub fn wants_every_form(&self) -> bool {
        matches!(self.purpose, Purpose::Teaching | Purpose::GeneratingAlsChains)
    }

    /// Whether all of a technique's steps are being listed, for which a person will wait longer.
    pub fn is_listing(&self) -> bool {
        self.most == usize::MAX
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
        self.offer_with_targets(grid, effect, |_| why())
    }

    /// As [`Search::offer`], for reasons that name the candidates that go.
    pub fn offer_with_targets(
        &mut self,
        grid: &Grid,
        effect: Effect,
        why: impl FnOnce(&[Candidate]) -> Why,
    ) -> Flow {
        let Some((mut step, words)) = self.new_step(effect) else { return Ok(()) };
        let (is_kept, is_last) = match &mut self.aim {
            Aim::Any => (true, self.steps.len() + 1 >= self.most),
            Aim::Best(contest) => {
                self.work = self.work.saturating_sub(3 * grid.values().len() as WorkUnits);
                (contest.is_won_by(grid, &step, words), self.seen.len().max(1) >= self.most)
            }
            Aim::Covering((place, remove, rules_out)) => {
                let covers = step.place == *place
                    && step.rules_out == *rules_out
                    && remove.iter().all(|&mark| step.remove.contains(&mark) || !grid.has(mark));
                (covers, covers)
            }
        };
        if is_kept && self.explains {
            step.why = why(&step.remove);
            grid.point_out_houses(&mut step.why);
            step.effect = match step.rules_out {
                Some(out) => format!("Rule out {out}, so {} holds each digit once.", out.other()),
                None => grid.name_effect(&step.place, &step.remove),
            };
        }
        self.steps.extend(is_kept.then_some(step));
        if is_last { Err(Stop::Enough) } else { Ok(()) }
    }

    /// The step with no reasons yet, and about how many words those will take.
    fn new_step(&mut self, effect: Effect) -> Option<(Step, usize)> {
        let Effect { place, mut remove, rules_out, value, words } = effect;
        if place.is_empty() && remove.is_empty() && rules_out.is_none() {
            return None;
        }
        remove.sort_unstable();
        remove.dedup();
        let technique = self.technique;
        let value = value.unwrap_or(technique.value);
        let step =
            Step { technique, value, place, remove, rules_out, effect: String::new(), why: Why::default() };
        (self.most == 1 || self.seen.insert(step.result())).then_some((step, words.unwrap_or(USUAL_WORDS)))
    }
}

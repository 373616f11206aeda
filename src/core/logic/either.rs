//! Reasoning about which diagonal holds, under `either`.
//!
//! While both are open, the other techniques use neither, so their steps hold for both. These two suppose
//! each diagonal in turn to be a house. If that fails, the other is a house from then on. If both
//! suppositions place the same digit, it is right whichever holds.

use super::grid::Grid;
use super::rating::Rating;
use super::search::{Aim, Effect, Flow, Search, Stop};
use super::step::{Candidate, Link, Step, Why};
use super::techniques::Technique;
use super::{coach, rate};
use crate::core::{Diagonal, Digit, House};

/// A diagonal that fails as soon as it is made a house.
pub(super) fn rule_out(grid: &Grid, search: &mut Search) -> Flow {
    for diagonal in Diagonal::BOTH.into_iter().filter(|_| grid.undecided) {
        if let Some(fault) = grid.ruling_out(diagonal.other()).contradiction() {
            search.offer(grid, Effect::rule_out(diagonal), || Why {
                look: diagonal.to_string(),
                houses: vec![House::Diagonal(diagonal)],
                text: format!(
                    "At least one diagonal holds each digit once. It is not {diagonal}: then {fault}."
                ),
                ..Why::default()
            })?;
        }
    }
    Ok(())
}

/// What follows if one diagonal holds.
struct Case {
    diagonal: Diagonal,
    grid: Grid,
    steps: Vec<Step>,
    /// The step to take next. `None` once the case has nothing more to give.
    next: Option<Step>,
    fault: Option<String>,
}

impl Case {
    fn look_ahead(&mut self, search: &mut Search) -> Flow {
        self.fault = self.grid.contradiction();
        if self.fault.is_some() || self.grid.is_full() {
            return Ok(());
        }
        let next = if search.is_rating() { rate::next } else { coach::next };
        self.next = next(&self.grid, search).map_err(|_| Stop::Cancelled)?;
        Ok(())
    }

    fn links(&self, count: usize) -> impl Iterator<Item = Link> {
        let opening = Link {
            text: format!("Suppose that {} holds each digit once.", self.diagonal),
            opens_case: true,
            ..Link::default()
        };
        let link = |step: &Step| Link {
            from: step.why.pattern.clone(),
            to: step.place.iter().chain(&step.remove).copied().collect(),
            holds: !step.place.is_empty(),
            text: match step.technique.is_single() {
                true => step.why.text.clone(),
                false => format!("{}, from {}: {}", step.technique.title, step.why.look, step.effect),
            },
            ..Link::default()
        };
        std::iter::once(opening).chain(self.steps[..count].iter().map(link))
    }

    /// How many steps it took to place a digit.
    fn steps_to(&self, mark: Candidate) -> usize {
        self.steps.iter().position(|step| step.place.contains(&mark)).map_or(0, |at| at + 1)
    }
}

/// Follows both cases, always by the easier step, until one fails or they agree on a digit.
pub(super) fn cases(grid: &Grid, search: &mut Search) -> Flow {
    if !grid.undecided {
        return Ok(());
    }
    let mut inner = search.clone();
    (inner.most, inner.aim) = (1, Aim::Any);
    let mut cases = Diagonal::BOTH.map(|diagonal| Case {
        diagonal,
        grid: grid.ruling_out(diagonal.other()),
        steps: Vec::new(),
        next: None,
        fault: None,
    });
    cases.iter_mut().try_for_each(|case| case.look_ahead(&mut inner))?;
    let agreed = loop {
        let [main, anti] = cases.each_ref().map(|case| case.grid.values());
        let same = |cell: usize| {
            Some(Candidate { cell, digit: Digit::new(main[cell]).filter(|_| main[cell] == anti[cell])? })
        };
        let agreed = grid.empty_cells().find_map(same);
        if agreed.is_some() || cases.iter().any(|case| case.fault.is_some()) {
            break agreed;
        }
        let cost = |case: &&mut Case| (case.next.as_ref().map(|step| step.value), case.steps.len());
        let case = cases.iter_mut().filter(|case| case.next.is_some()).min_by_key(cost);
        // A trial within a case would be passed off as reasoning.
        let Some((step, case)) = case.and_then(|case| Some((case.next.take()?, case))) else { break None };
        if step.technique == Technique::trial() {
            break None;
        }
        case.grid.apply(&step);
        case.steps.push(step);
        case.look_ahead(&mut inner)?;
    };
    search.work = inner.work;
    offer(grid, search, &cases, agreed)
}

fn offer(grid: &Grid, search: &mut Search, cases: &[Case; 2], agreed: Option<Candidate>) -> Flow {
    let floor = search.technique.value;
    let hardest = |steps: &[Step]| steps.iter().map(|step| step.value).fold(floor, Rating::max).tenths();
    if let Some((case, fault)) = cases.iter().find_map(|case| Some((case, case.fault.as_ref()?))) {
        let ending = Link { text: format!("Now {fault}."), ..Link::default() };
        return search.offer(grid, Effect::rule_out(case.diagonal).worth(hardest(&case.steps)), || Why {
            look: format!("what follows if {} holds", case.diagonal),
            houses: vec![House::Diagonal(case.diagonal)],
            text: format!(
                "At least one diagonal holds each digit once, and {} leads to a dead end.",
                case.diagonal
            ),
            links: case.links(case.steps.len()).chain([ending]).collect(),
            conclusion: format!("That cannot be, so {} is the one.", case.diagonal.other()),
            ..Why::default()
        });
    }
    let Some(mark) = agreed else { return Ok(()) };
    let value = cases.iter().map(|case| hardest(&case.steps[..case.steps_to(mark)])).fold(0, u8::max);
    search.offer(grid, Effect::place(mark).worth(value), || Why {
        look: "what follows from each diagonal".to_owned(),
        houses: Diagonal::BOTH.map(House::Diagonal).to_vec(),
        text: format!(
            "Whichever diagonal holds each digit once, {} is {}.",
            grid.coord(mark.cell),
            grid.symbol(mark.digit)
        ),
        links: cases.iter().flat_map(|case| case.links(case.steps_to(mark))).collect(),
        conclusion: "At least one diagonal holds, and both give the same digit.".to_owned(),
        ..Why::default()
    })
}

//! Many puzzles at once: each lane of a vector runs its own depth-first search.
//!
//! All lanes narrow their candidates together, with no branch (`grids`). In between, each lane that has
//! come to a stop is steered on its own: it guesses, backs up, or takes the next puzzle. When no puzzle
//! is left, idle lanes take over the untried halves of other lanes' guesses, so one hard puzzle uses the
//! whole vector too.

use std::cell::Cell;

use super::grids::{LaneGrids, NO_REWIND};
use super::vector::{BLANK, Kernel, LaneSet, LaneValues, MOST_LANES, Vector};
use super::{ALL_DIGITS, CELLS, MOST_GUESSES, Search, candidates_of, value_of};
use crate::core::solve::{Answer, Goal, Problem};
use crate::core::{Cancel, Cancelled};

/// Steering costs more than a pass, so it waits until several lanes need it.
const PASSES_BETWEEN_STEERING: usize = 3;

/// Whether idle lanes take over part of another lane's problem.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Work {
    Kept,
    Shared,
}

pub(super) fn search(search: Search, problems: &[Problem], work: Work) -> Result<Vec<Progress>, Cancelled> {
    let Search { backend, goal, cancel } = search;
    let mut workspace = WORKSPACE.take().unwrap_or_else(|| {
        Box::new(Workspace { grids: LaneGrids::new(), guesses: [[Guess::default(); CELLS + 1]; MOST_LANES] })
    });
    let progress = backend.run(LaneJob { problems, goal, cancel, work, workspace: &mut workspace });
    WORKSPACE.set(Some(workspace));
    progress
}

#[derive(Clone, Default)]
pub(super) struct Progress {
    pub found: Answer,
    /// Since its last solution.
    guesses: u32,
    /// Whether more than one lane worked on it.
    pub shared: bool,
    pub gave_up: bool,
}

impl Progress {
    pub fn answer(self) -> Option<Answer> {
        (!self.gave_up).then_some(self.found)
    }
}

/// A guess, with the digits that are still to be tried in its cell.
#[derive(Clone, Copy, Default)]
struct Guess {
    cell: u8,
    untried: u16,
}

struct Workspace {
    grids: LaneGrids,
    /// Each lane's guesses. The first is at depth 1.
    guesses: [[Guess; CELLS + 1]; MOST_LANES],
}

thread_local! {
    /// Kept between searches, because clearing it takes as long as solving an easy puzzle.
    static WORKSPACE: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

struct LaneJob<'a> {
    workspace: &'a mut Workspace,
    problems: &'a [Problem<'a>],
    goal: Goal,
    cancel: &'a Cancel,
    work: Work,
}

struct Lanes<'a> {
    problems: &'a [Problem<'a>],
    goal: Goal,
    work: Work,
    grids: &'a mut LaneGrids,
    guesses: &'a mut [[Guess; CELLS + 1]; MOST_LANES],
    progress: Vec<Progress>,
    busy: LaneSet,
    idle: LaneSet,
    problem: [usize; MOST_LANES],
    depth: LaneValues,
    /// The depth of the guess that each lane made last.
    latest: [u16; MOST_LANES],
    /// Where each lane goes back to before the next pass.
    rewind: LaneValues,
}

fn lanes_in(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % MOST_LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl Kernel for LaneJob<'_> {
    type Output = Result<Vec<Progress>, Cancelled>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let with_diagonals = self.problems.iter().any(|problem| !problem.layout.diagonals.is_empty());
        let mut lanes = Lanes {
            grids: &mut self.workspace.grids,
            progress: Vec::with_capacity(self.problems.len()),
            problems: self.problems,
            goal: self.goal,
            work: self.work,
            busy: 0,
            idle: LaneSet::MAX >> (MOST_LANES - V::LANES),
            problem: [0; MOST_LANES],
            guesses: &mut self.workspace.guesses,
            depth: BLANK,
            latest: [0; MOST_LANES],
            rewind: LaneValues([NO_REWIND; MOST_LANES]),
        };
        let mut backing_up = 0;
        for round in 0_u64.. {
            if round % 64 == 63 {
                self.cancel.check()?;
            }
            lanes.load_problems();
            if lanes.busy == 0 {
                break;
            }
            if V::load(&lanes.rewind).xor(V::splat(NO_REWIND)).zero_lanes().count_ones() as usize != V::LANES
            {
                lanes.grids.rewind::<V>(&lanes.rewind);
                lanes.rewind = LaneValues([NO_REWIND; MOST_LANES]);
            }
            for lane in lanes_in(backing_up) {
                lanes.try_next_digit(lane);
            }
            // A contradiction lasts, so only the last pass need look for one, or for a change.
            for _ in 1..PASSES_BETWEEN_STEERING {
                lanes.grids.narrow::<V>(with_diagonals);
            }
            let pass = lanes.grids.narrow::<V>(with_diagonals);
            let dead = pass.contradicted & lanes.busy;
            backing_up = lanes.steer::<V>(lanes.busy & !pass.changed & !dead, dead);
        }
        Ok(lanes.progress)
    }
}

impl Lanes<'_> {
    /// Deals with the lanes that have stopped, and returns those that must back up.
    #[inline(always)]
    fn steer<V: Vector>(&mut self, stopped: LaneSet, dead: LaneSet) -> LaneSet {
        let solved = if stopped == 0 { 0 } else { stopped & self.grids.filled::<V>() };
        for lane in lanes_in(solved) {
            self.record(lane);
        }
        for lane in lanes_in((solved | dead) & self.busy) {
            self.back_up(lane);
        }
        let backing_up = (solved | dead) & self.busy;
        let stuck = stopped & !solved & self.busy;
        if stuck != 0 {
            let mut open_at = BLANK;
            lanes_in(stuck).for_each(|lane| open_at.0[lane] = self.depth.0[lane] + 1);
            let chosen = self.grids.choose_guess::<V>(&open_at);
            for lane in lanes_in(stuck) {
                self.guess(lane, chosen.0[lane].into());
            }
        }
        // A lane may have been given up, or even given new work, since it was told to back up.
        lanes_in(backing_up & self.busy)
            .filter(|&lane| self.depth.0[lane] > 0)
            .fold(0, |lanes, lane| lanes | 1 << lane)
    }

    #[inline(always)]
    fn load_problems(&mut self) {
        for (lane, problem) in lanes_in(self.idle).zip(&self.problems[self.progress.len()..]) {
            self.begin(lane, self.progress.len());
            self.progress.push(Progress::default());
            for (row, &value) in self.grids.start.iter_mut().zip(&problem.values[..CELLS]) {
                row.0[lane] = candidates_of(value);
            }
            for &(cell, digit) in problem.banned {
                self.grids.start[cell].0[lane] &= !(1 << digit.index());
            }
        }
    }

    /// Gives a lane a problem. The caller fills in its start.
    #[inline(always)]
    fn begin(&mut self, lane: usize, problem: usize) {
        self.busy |= 1 << lane;
        self.idle &= !(1 << lane);
        self.problem[lane] = problem;
        self.depth.0[lane] = 0;
        self.rewind.0[lane] = 0;
        self.grids.diagonals.iter_mut().for_each(|row| row.0[lane] = 0);
        for &diagonal in &self.problems[problem].layout.diagonals {
            self.grids.diagonals[diagonal as usize].0[lane] = ALL_DIGITS;
        }
    }

    #[inline(always)]
    fn release(&mut self, lanes: LaneSet) {
        self.busy &= !lanes;
        self.idle |= lanes;
    }

    /// Stops every lane that works on the same problem as this one.
    #[inline(always)]
    fn finish(&mut self, lane: usize) {
        let problem = self.problem[lane];
        let lanes = if self.progress[problem].shared { self.busy } else { 1 << lane };
        self.release(
            lanes_in(lanes)
                .filter(|&lane| self.problem[lane] == problem)
                .fold(0, |lanes, lane| lanes | 1 << lane),
        );
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let (state, goal) = (&mut self.progress[self.problem[lane]], self.goal);
        if state.found.count == goal.limit {
            return;
        }
        let mut values = [0; CELLS];
        if state.found.count < goal.keep {
            for (value, row) in values.iter_mut().zip(&self.grids.cells) {
                *value = value_of(row.0[lane]);
            }
        }
        state.found.add(goal, &values);
        state.guesses = 0;
        if state.found.count == goal.limit {
            self.finish(lane);
        }
    }

    /// Finds the last guess that has a digit left to try.
    #[inline(always)]
    fn back_up(&mut self, lane: usize) {
        let depth = &mut self.depth.0[lane];
        while *depth > 0 && self.guesses[lane][usize::from(*depth)].untried == 0 {
            *depth -= 1;
        }
        match *depth {
            0 => self.release(1 << lane),
            // The latest guess was saved whole, so no cell need go back to its start.
            depth => self.rewind.0[lane] = depth + u16::from(depth == self.latest[lane]),
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        // Its problem may have been given up a moment ago.
        if self.busy & 1 << lane == 0 || self.rewind.0[lane] != NO_REWIND {
            return;
        }
        let problem = self.problem[lane];
        let state = &mut self.progress[problem];
        state.guesses += 1;
        if state.guesses > MOST_GUESSES {
            state.gave_up = true;
            return self.finish(lane);
        }
        let mut untried = self.grids.cells[cell].0[lane];
        let spare = lanes_in(self.idle)
            .next()
            .filter(|_| self.work == Work::Shared && self.progress.len() == self.problems.len());
        if let Some(spare) = spare {
            self.progress[problem].shared = true;
            self.begin(spare, problem);
            for (start, now) in self.grids.start.iter_mut().zip(&self.grids.cells) {
                start.0[spare] = now.0[lane];
            }
            self.grids.start[cell].0[spare] = untried & (untried - 1);
            untried &= untried.wrapping_neg();
        }
        self.depth.0[lane] += 1;
        self.latest[lane] = self.depth.0[lane];
        self.guesses[lane][usize::from(self.depth.0[lane])] = Guess { cell: cell as u8, untried };
        self.try_next_digit(lane);
    }

    #[inline(always)]
    fn try_next_digit(&mut self, lane: usize) {
        let guess = &mut self.guesses[lane][usize::from(self.depth.0[lane])];
        let digit = guess.untried & guess.untried.wrapping_neg();
        guess.untried ^= digit;
        self.grids.cells[usize::from(guess.cell)].0[lane] = digit;
    }
}

//! The 9×9 engine: each lane of a vector runs its own depth-first search.
//!
//! All lanes narrow their candidates together (`grids`). In between, each lane that has come to a
//! stop is steered on its own: it guesses, backs up, or takes the next puzzle. When no puzzle is
//! left, idle lanes take over the untried halves of other lanes' guesses, so one hard puzzle uses
//! the whole vector too.

mod grids;
mod vector;

use std::cell::Cell;

use self::grids::{ALL_DIGITS, CELLS, Grids, NO_REWIND};
pub(super) use self::vector::Backend;
use self::vector::{Kernel, LaneSet, MOST_LANES, Row, Vector};
use super::{Found, Goal, Problem};
use crate::core::{Cancel, Cancelled};

/// Guesses since the last solution, beyond which learning from dead ends is quicker. The hardest
/// puzzles known need far fewer; sparse grids with no solution can need billions.
const PATIENCE: u32 = 3000;

/// Steering costs more than a pass, so it waits until several lanes need it.
const PASSES_BETWEEN_STEERING: usize = 3;

/// Searches 9×9 problems. `None` for each one that it gave up on.
pub(super) fn search(
    backend: Backend,
    problems: &[Problem],
    goal: Goal,
    cancel: &Cancel,
) -> Result<Vec<Option<Found>>, Cancelled> {
    if problems.is_empty() {
        return Ok(Vec::new());
    }
    let run = |problems: &[Problem], shares: bool| {
        let mut memory = MEMORY.take().unwrap_or_else(|| {
            Box::new(Memory { grids: Grids::new(), forks: [[Fork::default(); CELLS + 1]; MOST_LANES] })
        });
        let tallies = backend.run(Search { problems, goal, cancel, shares, memory: &mut memory });
        MEMORY.set(Some(memory));
        tallies
    };
    let mut tallies = run(problems, goal.limit > 1 && goal.keep <= 1)?;
    // Which solution lanes meet first depends on how they shared the work. One lane alone always
    // meets the same one, so wherever there was a choice, that decides.
    let is_doubtful =
        |tally: &Tally| tally.shared && goal.keep > 0 && (tally.found.count > 1 || tally.gave_up);
    let doubtful: Vec<Problem> = problems
        .iter()
        .zip(&tallies)
        .filter(|(_, tally)| is_doubtful(tally))
        .map(|(problem, _)| *problem)
        .collect();
    if !doubtful.is_empty() {
        tallies
            .iter_mut()
            .filter(|tally| is_doubtful(tally))
            .zip(run(&doubtful, false)?)
            .for_each(|(tally, alone)| *tally = alone);
    }
    Ok(tallies.into_iter().map(|tally| (!tally.gave_up).then_some(tally.found)).collect())
}

#[derive(Clone, Default)]
struct Tally {
    found: Found,
    guesses: u32,
    /// Whether more than one lane worked on it.
    shared: bool,
    gave_up: bool,
}

/// A guess, with the digits that are still to be tried in its cell.
#[derive(Clone, Copy, Default)]
struct Fork {
    cell: u8,
    untried: u16,
}

struct Memory {
    grids: Grids,
    /// Each lane's guesses. The first is at depth 1.
    forks: [[Fork; CELLS + 1]; MOST_LANES],
}

thread_local! {
    /// Kept between searches, because clearing it takes as long as solving an easy puzzle.
    static MEMORY: Cell<Option<Box<Memory>>> = const { Cell::new(None) };
}

struct Search<'a> {
    memory: &'a mut Memory,
    problems: &'a [Problem<'a>],
    goal: Goal,
    cancel: &'a Cancel,
    shares: bool,
}

struct Lanes<'a> {
    problems: &'a [Problem<'a>],
    goal: Goal,
    shares: bool,
    grids: &'a mut Grids,
    forks: &'a mut [[Fork; CELLS + 1]; MOST_LANES],
    tallies: Vec<Tally>,
    busy: LaneSet,
    idle: LaneSet,
    problem: [usize; MOST_LANES],
    depth: Row,
    /// The depth of the guess that each lane made last.
    latest: [u16; MOST_LANES],
    /// Where each lane goes back to before the next pass.
    rewind: Row,
}

fn each(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % MOST_LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl Kernel for Search<'_> {
    type Output = Result<Vec<Tally>, Cancelled>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let with_diagonals = self.problems.iter().any(|problem| !problem.layout.diagonals.is_empty());
        let mut lanes = Lanes {
            grids: &mut self.memory.grids,
            tallies: Vec::with_capacity(self.problems.len()),
            problems: self.problems,
            goal: self.goal,
            shares: self.shares,
            busy: 0,
            idle: LaneSet::MAX >> (MOST_LANES - V::LANES),
            problem: [0; MOST_LANES],
            forks: &mut self.memory.forks,
            depth: Row([0; MOST_LANES]),
            latest: [0; MOST_LANES],
            rewind: Row([NO_REWIND; MOST_LANES]),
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
                lanes.rewind = Row([NO_REWIND; MOST_LANES]);
            }
            for lane in each(backing_up) {
                lanes.try_next_digit(lane);
            }
            let (mut moving, mut dead) = (0, 0);
            for _ in 0..PASSES_BETWEEN_STEERING {
                let pass = lanes.grids.narrow::<V>(with_diagonals);
                dead |= pass.contradicted & lanes.busy;
                moving = pass.changed & lanes.busy & !dead;
                if moving == 0 {
                    break;
                }
            }
            backing_up = lanes.steer::<V>(lanes.busy & !moving & !dead, dead);
        }
        Ok(lanes.tallies)
    }
}

impl Lanes<'_> {
    /// Deals with the lanes that have stopped, and returns those that must back up.
    #[inline(always)]
    fn steer<V: Vector>(&mut self, stopped: LaneSet, dead: LaneSet) -> LaneSet {
        let solved = if stopped == 0 { 0 } else { stopped & self.grids.filled::<V>() };
        for lane in each(solved) {
            self.record(lane);
        }
        for lane in each((solved | dead) & self.busy) {
            self.back_up(lane);
        }
        let backing_up = (solved | dead) & self.busy;
        let stuck = stopped & !solved & self.busy;
        if stuck != 0 {
            let mut open_at = Row([0; MOST_LANES]);
            each(stuck).for_each(|lane| open_at.0[lane] = self.depth.0[lane] + 1);
            let chosen = self.grids.choose::<V>(&open_at);
            for lane in each(stuck) {
                self.guess(lane, chosen.0[lane].into());
            }
        }
        // A lane may have been given up, or even given new work, since it was told to back up.
        each(backing_up & self.busy)
            .filter(|&lane| self.depth.0[lane] > 0)
            .fold(0, |lanes, lane| lanes | 1 << lane)
    }

    #[inline(always)]
    fn load_problems(&mut self) {
        const DIGITS: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        for (lane, problem) in each(self.idle).zip(&self.problems[self.tallies.len()..]) {
            self.begin(lane, self.tallies.len());
            self.tallies.push(Tally::default());
            for (row, &value) in self.grids.start.iter_mut().zip(&problem.values[..CELLS]) {
                row.0[lane] = DIGITS[usize::from(value % 16)];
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
        let lanes = if self.tallies[problem].shared { self.busy } else { 1 << lane };
        self.release(
            each(lanes)
                .filter(|&lane| self.problem[lane] == problem)
                .fold(0, |lanes, lane| lanes | 1 << lane),
        );
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let (tally, goal) = (&mut self.tallies[self.problem[lane]], self.goal);
        if tally.found.count == goal.limit {
            return;
        }
        let mut values = [0; CELLS];
        if tally.found.count < goal.keep {
            for (value, row) in values.iter_mut().zip(&self.grids.cells) {
                *value = (u32::from(row.0[lane]) << 1 | 1 << 16).trailing_zeros() as u8;
            }
        }
        tally.found.add(goal, &values);
        tally.guesses = 0;
        if tally.found.count == goal.limit {
            self.finish(lane);
        }
    }

    /// Finds the last guess that has a digit left to try.
    #[inline(always)]
    fn back_up(&mut self, lane: usize) {
        let depth = &mut self.depth.0[lane];
        while *depth > 0 && self.forks[lane][usize::from(*depth)].untried == 0 {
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
        let tally = &mut self.tallies[problem];
        tally.guesses += 1;
        if tally.guesses > PATIENCE {
            tally.gave_up = true;
            return self.finish(lane);
        }
        let mut untried = self.grids.cells[cell].0[lane];
        let spare =
            each(self.idle).next().filter(|_| self.shares && self.tallies.len() == self.problems.len());
        if let Some(spare) = spare {
            self.tallies[problem].shared = true;
            self.begin(spare, problem);
            for (start, now) in self.grids.start.iter_mut().zip(&self.grids.cells) {
                start.0[spare] = now.0[lane];
            }
            self.grids.start[cell].0[spare] = untried & (untried - 1);
            untried &= untried.wrapping_neg();
        }
        self.depth.0[lane] += 1;
        self.latest[lane] = self.depth.0[lane];
        self.forks[lane][usize::from(self.depth.0[lane])] = Fork { cell: cell as u8, untried };
        self.try_next_digit(lane);
    }

    #[inline(always)]
    fn try_next_digit(&mut self, lane: usize) {
        let fork = &mut self.forks[lane][usize::from(self.depth.0[lane])];
        let digit = fork.untried & fork.untried.wrapping_neg();
        fork.untried ^= digit;
        self.grids.cells[usize::from(fork.cell)].0[lane] = digit;
    }
}

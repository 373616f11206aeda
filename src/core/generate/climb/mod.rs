//! Reaching the puzzles that chance does not, by changing a few clues at a time and keeping what gets closer.
//!
//! A `plan` says what guides a climb, and whether it begins with random puzzles or with one of the `starts`.
//! The climb takes a promising puzzle from its `pool`, finds its `neighbours`, gives each a `score`, and puts
//! them in the pool. Judging a hard puzzle costs as much as scoring a hundred, so only the best are judged.
//!
//! A start is disguised, and then has changes left to make: it must lose some of its clues, so that each seed
//! has a puzzle of its own, and it must come to have the symmetry that was asked for.

mod hardness;
mod neighbours;
mod plan;
mod pool;
mod score;
mod starts;

use std::collections::HashSet;

use self::plan::Guide;
pub(super) use self::plan::Plan;
use self::pool::Pool;
use super::target::{Fit, Judge};
use super::{BATCH, GenerateError, Generator, Symmetry};
use crate::core::logic::WorkUnits;
use crate::core::random::Random;
use crate::core::{Board, Cancelled, Disguise, Shape};

/// The work of all the climbs for one puzzle.
const ALL_WORK: WorkUnits = 6_000_000_000;
/// A climb that takes longer than this is likely to be on a low hill, so another begins.
const CLIMB_WORK: WorkUnits = 500_000_000;
/// How many clues of a start must go or change.
const CLUES_CHANGED: usize = 6;
/// The disguises of a start among which the most symmetric is sought. One in 2,916 keeps a half turn.
const DISGUISES: usize = 10_000;
const WORK_A_DISGUISE: usize = 200;
const WORK_A_RANDOM_PUZZLE: usize = 5_000;
/// With more neighbours of each puzzle, a climb makes fewer moves and is no surer.
const NEIGHBOURS_SCORED: usize = 16;
/// One move in this many changes single cells of a symmetric puzzle, which has few symmetric neighbours.
const MOVES_TO_AN_ASYMMETRIC_ONE: usize = 5;

/// The cells of a 9×9, with 0 for empty.
type Clues = [u8; 81];
type Score = u64;

/// A puzzle that fits the generator's target, if the work allows. `watch` is told how many have been tried.
pub(super) fn search(
    generator: &Generator,
    plan: &Plan,
    seed: u64,
    mut watch: impl FnMut(u64),
) -> Result<Option<Board>, GenerateError> {
    let (mut work, mut tried) = (ALL_WORK, 0);
    // The attempts of the plain search count up from 0, so these streams are others.
    let mut randoms = (0..=u64::MAX).rev().map(|stream| Random::new(seed, stream));
    while let Some(random) = randoms.next().filter(|_| work > 0) {
        let mut climb = Climb::new(generator, plan.guide, random);
        let first = climb.first_puzzles(&plan.starts)?;
        if let Some(puzzle) = climb.run(first, |count| watch(tried + count))? {
            return Ok(Some(puzzle));
        }
        work = work.saturating_sub(climb.work_spent());
        tried += climb.seen.len() as u64;
    }
    Ok(None)
}

struct Climb<'a> {
    generator: &'a Generator,
    guide: Guide,
    judge: Judge<'a>,
    random: Random,
    orbits: Vec<Vec<usize>>,
    /// In its disguise.
    start: Option<Clues>,
    /// The puzzles whose neighbours have not been sought.
    pool: Pool,
    /// The puzzles with no changes left that have not been judged.
    unjudged: Pool,
    seen: HashSet<Clues>,
    /// Each hardness that has been met, with the changes left. A second puzzle with both is the first but for
    /// clues that singles give.
    seen_scores: HashSet<(Score, usize)>,
    /// The score that is sought. It is the highest, until a puzzle proves too hard.
    aim: Score,
    judging_work: WorkUnits,
}

impl Climb<'_> {
    fn new(generator: &Generator, guide: Guide, random: Random) -> Climb<'_> {
        Climb {
            generator,
            guide,
            judge: Judge::for_climb(generator, CLIMB_WORK),
            random,
            orbits: generator.symmetry.orbits(Shape::CLASSIC),
            start: None,
            pool: Pool::default(),
            unjudged: Pool::default(),
            seen: HashSet::new(),
            seen_scores: HashSet::new(),
            aim: Score::MAX,
            judging_work: 0,
        }
    }

    fn work_spent(&self) -> WorkUnits {
        CLIMB_WORK - self.judge.work_left()
    }

    /// One of the starts in disguise, or some random puzzles if there are none.
    fn first_puzzles(&mut self, starts: &[Clues]) -> Result<Vec<Clues>, GenerateError> {
        let start = self.random.pick(starts);
        let seed = self.random.below(1 << 31) as u64;
        let Some(start) = start else {
            self.judge.spend(BATCH * WORK_A_RANDOM_PUZZLE)?;
            let carved =
                self.generator.carved((0..BATCH as u64).map(|attempt| Random::new(seed, attempt)))?;
            return Ok(carved
                .iter()
                .map(|attempt| std::array::from_fn(|cell| attempt.clues[cell]))
                .collect());
        };
        let count = if self.generator.symmetry == Symmetry::None { 1 } else { DISGUISES };
        self.judge.spend(count * WORK_A_DISGUISE)?;
        let start = self.generator.empty.with_values(&start);
        let disguised = (0..count as u64).map(|number| disguised(&start, number << 31 | seed));
        self.start = disguised.min_by_key(|clues| self.asymmetry(clues));
        Ok(self.start.into_iter().collect())
    }

    fn run(
        &mut self,
        mut puzzles: Vec<Clues>,
        mut watch: impl FnMut(u64),
    ) -> Result<Option<Board>, Cancelled> {
        let single_cells = Symmetry::None.orbits(Shape::CLASSIC);
        while self.judge.has_work() {
            for clues in puzzles {
                if let Some(puzzle) = self.consider(clues)? {
                    return Ok(Some(puzzle));
                }
            }
            if 2 * self.judging_work < self.work_spent()
                && let Some(puzzle) = self.judge_the_best()?
            {
                return Ok(Some(puzzle));
            }
            watch(self.seen.len() as u64);
            let Some((_, clues)) = self.pool.take(self.aim, &mut self.random) else { break };
            let may_break_symmetry =
                self.start.is_some() && self.random.below(MOVES_TO_AN_ASYMMETRIC_ONE) == 0;
            let is_by_cells = may_break_symmetry || self.asymmetry(&clues) > 0;
            let orbits = if is_by_cells { &single_cells } else { &self.orbits.clone() };
            puzzles = self.neighbours(&clues, orbits)?;
            puzzles.retain(|clues| !self.seen.contains(clues));
            puzzles.truncate(NEIGHBOURS_SCORED);
        }
        Ok(None)
    }

    /// The fewest clues to add or take away for the pattern to be symmetric.
    fn asymmetry(&self, clues: &Clues) -> usize {
        let odd_cells = |orbit: &Vec<usize>| {
            let given = orbit.iter().filter(|&&cell| clues[cell] != 0).count();
            given.min(orbit.len() - given)
        };
        self.orbits.iter().map(odd_cells).sum()
    }

    fn changes_left(&self, clues: &Clues) -> usize {
        let Some(start) = &self.start else { return self.asymmetry(clues) };
        let changed = start.iter().zip(clues).filter(|&(old, new)| *old != 0 && old != new).count();
        self.asymmetry(clues) + CLUES_CHANGED.saturating_sub(changed)
    }

    /// Puts a puzzle in the pool if it is of any use, or gives it back if scoring shows that it fits.
    fn consider(&mut self, clues: Clues) -> Result<Option<Board>, Cancelled> {
        if !self.seen.insert(clues) {
            return Ok(None);
        }
        let (board, changes_left) = (self.generator.empty.with_values(&clues), self.changes_left(&clues));
        let guide = self.guide;
        match guide {
            Guide::Progress => {
                let score = match self.judge.fit(&board)? {
                    Fit::Right if changes_left == 0 => return Ok(Some(board)),
                    Fit::Right => self.progress(0),
                    Fit::StuckLater(empty) => self.progress(empty.len()),
                    Fit::TooEasy | Fit::TooHard => return Ok(None),
                };
                self.pool.add(changes_left, (score, clues), self.aim);
            }
            Guide::HardnessWith(pattern) if !self.has_step(&board, pattern)? => {}
            Guide::Hardness | Guide::HardnessWith(_) => {
                let score = self.hardness(&board)?;
                if self.seen_scores.insert((score, changes_left)) {
                    self.pool.add(changes_left, (score, clues), self.aim);
                    if changes_left == 0 {
                        self.unjudged.add(0, (score, clues), self.aim);
                    }
                }
            }
        }
        Ok(None)
    }

    /// A puzzle that does not fit moves the aim, so no table has to say which scores go with which ratings.
    fn judge_the_best(&mut self) -> Result<Option<Board>, Cancelled> {
        let Some((score, clues)) = self.unjudged.take(self.aim, &mut self.random) else { return Ok(None) };
        let (board, before) = (self.generator.empty.with_values(&clues), self.work_spent());
        match self.judge.fit(&board)? {
            Fit::Right => return Ok(Some(board)),
            Fit::TooEasy => self.aim = self.aim.max(score + score / 8),
            Fit::TooHard | Fit::StuckLater(_) => self.aim = score - score / 8,
        }
        self.judging_work += self.work_spent() - before;
        Ok(None)
    }
}

fn disguised(board: &Board, seed: u64) -> Clues {
    let (disguise, mut clues) = (Disguise::random(board, seed), [0; 81]);
    for (cell, digit) in board.filled() {
        clues[board.shape().index_of(disguise.cell(cell))] = disguise.digit(digit).get();
    }
    clues
}

#[cfg(test)]
mod tests;

//! What a puzzle has to be, and whether one is.

use std::ops::RangeInclusive;

use super::Generator;
use crate::core::logic::{Coach, Grid, Rater, Technique, WorkUnits};
use crate::core::{Board, Cancelled, Level, Rating};

/// What one step of the solver costs under a variant's rules, for each cell of the board.
const STEP_WORK_A_CELL: usize = 6;
/// What starting a search costs, in steps.
const STEPS_TO_SET_UP: usize = 20;
/// What each of a variant's sums and automata adds to the cost of starting a search or a rating.
const WORK_TO_SET_UP_A_RULE: usize = 2_000;
/// A chain with no branches would need thousands of links to be worth more.
const DEAREST_STATIC_CHAIN: Rating = Rating::from_tenths(90);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Target {
    pub ratings: Option<RangeInclusive<Rating>>,
    pub technique: Option<&'static Technique>,
}

impl Target {
    /// The hardest step that the puzzle may need.
    pub fn highest(&self) -> Rating {
        let by_technique = |technique: &Technique| match technique.rank() {
            0 => technique.value,
            _ => technique.value.max(*Level::Easy.ratings().end()),
        };
        let limits = [self.ratings.as_ref().map(|ratings| *ratings.end()), self.technique.map(by_technique)];
        limits.into_iter().flatten().min().unwrap_or(Rating::BEYOND)
    }

    /// The lowest rating that was asked for.
    pub fn lowest(&self) -> Rating {
        self.ratings.as_ref().map_or(Rating::default(), |ratings| *ratings.start())
    }
}

/// What a limited search found.
pub(super) struct Listing {
    pub solutions: Vec<Board>,
    pub steps: u64,
}

#[derive(PartialEq)]
pub(super) enum Fit {
    /// Fewer clues might do it.
    TooEasy,
    Right,
    TooHard,
    /// It needs the technique, and later a harder one, with these cells still empty.
    StuckLater(Vec<usize>),
}

/// Judges attempts, and keeps the account of the work that they take.
pub(super) struct Judge<'a> {
    generator: &'a Generator,
    work: WorkUnits,
    /// Whether it judges as the first release did, with that release's techniques and at the same cost.
    keeps_released_seeds: bool,
}

impl Judge<'_> {
    pub fn new(generator: &Generator) -> Judge<'_> {
        Judge { generator, work: generator.work, keeps_released_seeds: true }
    }

    /// No released seed comes from a climb, so it is judged against all that the hints know.
    pub fn for_climb(generator: &Generator, work: WorkUnits) -> Judge<'_> {
        Judge { generator, work, keeps_released_seeds: false }
    }

    pub fn work_left(&self) -> WorkUnits {
        self.work
    }

    pub fn has_work(&self) -> bool {
        self.work > 0
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Cancelled> {
        self.work = self.work.saturating_sub(work as WorkUnits);
        self.generator.cancel.check()
    }

    /// Up to `limit` solutions. `None` if they take more than `most_steps`, or more work than is left.
    pub fn list(
        &mut self,
        board: &Board,
        limit: usize,
        most_steps: u64,
    ) -> Result<Option<Listing>, Cancelled> {
        let step_work = STEP_WORK_A_CELL * board.values().len();
        let allowed = most_steps.min(self.work / step_work as WorkUnits);
        let mut left = allowed;
        let solutions = self.generator.solver().list_seeded(board, limit, &mut left)?;
        let steps = allowed - left;
        self.spend(work_to_set_up(board) + (STEPS_TO_SET_UP + steps as usize) * step_work)?;
        Ok(solutions.map(|solutions| Listing { solutions, steps }))
    }

    /// The board must have one solution.
    pub fn fit(&mut self, board: &Board) -> Result<Fit, Cancelled> {
        self.fit_within(board, WorkUnits::MAX, |_| {})
    }

    /// A board that takes more work than `allowance` is too hard. `watch` is shown each step of its rating.
    pub fn fit_within(
        &mut self,
        board: &Board,
        allowance: WorkUnits,
        watch: impl FnMut(&Grid),
    ) -> Result<Fit, Cancelled> {
        let kept = self.work.saturating_sub(allowance);
        self.work -= kept;
        let fit = self.fit_watched(board, watch);
        self.work += kept;
        fit
    }

    fn fit_watched(&mut self, board: &Board, watch: impl FnMut(&Grid)) -> Result<Fit, Cancelled> {
        // Only the lanes carve as cheaply as the rater rates.
        let carving = if board.rules().combined_layout().fits_lanes() { 100 } else { 60 * board.size() };
        self.spend(carving * board.values().len() + work_to_set_up(board))?;
        let Target { ratings, technique } = &self.generator.target;
        let mut fit = if self.needs_rule(board)? { Fit::Right } else { Fit::TooEasy };
        if let Some(technique) = technique.filter(|_| fit == Fit::Right) {
            fit = self.fit_technique(board, technique)?;
        }
        match ratings {
            Some(ratings) if fit == Fit::Right => self.fit_ratings(board, ratings, watch),
            _ => Ok(fit),
        }
    }

    pub fn needs_rule(&mut self, board: &Board) -> Result<bool, Cancelled> {
        let Some(plain) = board.rules().without_extras() else { return Ok(true) };
        Ok(self.generator.solver().count(&Board::under(plain, board.values().into()), 2)? == 2)
    }

    /// Whether hints reach the solution with no trial. A rating does not prove that, as hints take another
    /// path and have less work to spend.
    pub fn is_explained(&self, board: &Board) -> Result<bool, Cancelled> {
        let (mut coach, mut grid) = (self.coach(), Grid::new(board));
        while !grid.is_full() {
            match coach.easiest_step(&grid)? {
                Some(step) if step.technique != Technique::trial() => grid.apply(&step),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn coach(&self) -> Coach {
        let Generator { target, cancel, .. } = self.generator;
        if self.keeps_released_seeds || target.technique.is_some_and(Technique::is_later_addition) {
            Coach::for_generator(target.technique, cancel)
        } else {
            Coach::new(true, cancel)
        }
    }

    fn rate(
        &mut self,
        board: &Board,
        ceiling: Rating,
        mut watch: impl FnMut(&Grid),
    ) -> Result<Rating, Cancelled> {
        let mut rater = Rater::new(&self.generator.cancel).with_work(self.work).with_ceiling(ceiling);
        let rating = rater.rate_unique(board, |grid, _| watch(grid))?.rating;
        self.work = rater.work_left();
        Ok(rating)
    }

    fn fit_ratings(
        &mut self,
        board: &Board,
        ratings: &RangeInclusive<Rating>,
        watch: impl FnMut(&Grid),
    ) -> Result<Fit, Cancelled> {
        let (low, high) = (*ratings.start(), *ratings.end());
        // With no upper bound, it is enough to know that the easier steps do not suffice.
        let is_open = high >= Rating::BEYOND;
        let ceiling = if is_open { Rating::from_tenths(low.tenths().saturating_sub(1)) } else { high };
        let mut rating = self.rate(board, ceiling, watch)?;
        // Under a ceiling, an aligned triple may stand in for a dearer chain that comes before it.
        let may_be_dearer = self.keeps_released_seeds || high <= DEAREST_STATIC_CHAIN;
        if ratings.contains(&rating) && !is_open && high.level() == Level::Extreme && may_be_dearer {
            rating = self.rate(board, Rating::BEYOND, |_| {})?;
        }
        Ok(match rating {
            _ if !self.has_work() => Fit::TooHard,
            _ if rating < low => Fit::TooEasy,
            _ if rating > high => Fit::TooHard,
            _ => Fit::Right,
        })
    }

    fn fit_technique(&mut self, board: &Board, technique: &'static Technique) -> Result<Fit, Cancelled> {
        let coach = self.coach();
        let (grid, needed) = coach.solve_up_to(Grid::new(board), technique, &mut self.work)?;
        Ok(match (grid.is_full(), needed.is_some()) {
            (true, true) if self.practice_position(board)?.is_some() => Fit::Right,
            (true, _) => Fit::TooEasy,
            (false, true) => Fit::StuckLater(grid.empty_cells().collect()),
            (false, false) => Fit::TooHard,
        })
    }

    /// It prefers steps that uncover a single, as a player does, and that choice changes the path.
    pub fn practice_position(&mut self, board: &Board) -> Result<Option<Grid>, Cancelled> {
        let Some(technique) = self.generator.target.technique else { return Ok(None) };
        if !technique.is_taught() {
            return Ok(self.coach().solve_up_to(Grid::new(board), technique, &mut { WorkUnits::MAX })?.1);
        }
        let (mut coach, mut grid, mut position) = (self.coach(), Grid::new(board), None);
        while !grid.is_full() {
            self.spend(10 * board.values().len())?;
            let Some(step) =
                coach.easiest_step(&grid)?.filter(|step| step.technique.rank() <= technique.rank())
            else {
                return Ok(None);
            };
            // A repeat on a diagonal would show there as ruled out already, and so be no step.
            let is_stated = || {
                !technique.needs_either()
                    || board.with_values(grid.values()).open_layouts(None).is_undecided()
            };
            if step.technique == technique
                && position.is_none()
                && coach.easiest(&grid)? == Some(technique)
                && is_stated()
            {
                position = Some(grid.clone());
            }
            grid.apply(&step);
        }
        Ok(position)
    }
}

fn work_to_set_up(board: &Board) -> usize {
    let primitives = &board.rules().combined_layout().primitives;
    WORK_TO_SET_UP_A_RULE * (primitives.sums.len() + primitives.automata.len())
}

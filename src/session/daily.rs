//! The puzzles of the day, one at each level, and the player's record of them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::records::Standing;
use super::{Answer, Arrival, Progress, PuzzleRequest, Refusal, Route, Session, Task};
use crate::core::Level;
use crate::format::Puzzle;
use crate::format::text::counted;
use crate::game::Game;
use crate::store::{Daily, Save};

/// Added to a day's seed to get one that no day has.
const NEXT_SEED: u64 = 100_000_000;

/// The date where the player is.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The date's digits: 20261225.
pub(crate) fn daily_seed(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

pub(crate) fn generate_daily(daily: Daily) -> Task<Puzzle> {
    if daily.date > today() {
        return Refusal::DailyToCome(daily.date).into();
    }
    Task::new(move |worker| {
        // One seed can give two levels the same solution, and solving one would then spoil the other.
        // So the levels take turns, the usual one first, and a later one passes over such a puzzle.
        let mut turns = Level::ALL.to_vec();
        turns.sort_by_key(|&level| level != Daily::USUAL_LEVEL);
        let (mut solutions, mut seed) = (Vec::new(), daily_seed(daily.date));
        loop {
            let level = turns[solutions.len()];
            let generator = PuzzleRequest { level, ..PuzzleRequest::default() }.generator();
            let watch = |tried| worker.progress(Progress::PuzzlesTried(tried));
            let givens = generator.with_cancel(worker.cancel.clone()).generate_watched(seed, watch)?;
            let solution = worker.solver().solve(&givens)?;
            if solutions.contains(&solution) {
                seed += NEXT_SEED;
            } else if level == daily.level {
                return Ok(Answer::of(Puzzle::new(givens).with_title(&daily.title())));
            } else {
                solutions.push(solution);
                seed = daily_seed(daily.date);
            }
        }
    })
}

impl Session {
    /// Opens what [`generate_daily`] gave.
    pub fn open_daily(&mut self, daily: Daily, puzzle: Puzzle) -> Task<Arrival> {
        self.collection = None;
        self.switch(Route::Direct, move |store| {
            let opened = store.open(puzzle);
            opened.slot.edit_details(|details| details.daily = Some(daily));
            opened
        })
    }
}

/// How the daily puzzles stand.
#[derive(Default)]
pub(crate) struct Dailies {
    standings: BTreeMap<Daily, Standing>,
    solved_days: BTreeSet<Date>,
    /// That of the one played last.
    pub last_level: Option<Level>,
}

impl Dailies {
    /// Saves come the latest first.
    pub(super) fn add(&mut self, save: &Save, game: &Game) {
        if let Some((daily, standing)) = save.details().daily.zip(Standing::of(game)) {
            self.record(daily, standing);
        }
    }

    fn record(&mut self, daily: Daily, standing: Standing) {
        self.last_level.get_or_insert(daily.level);
        self.solved_days.extend(standing.is_solved().then_some(daily.date));
        self.standings.entry(daily).and_modify(|known| known.improve(standing)).or_insert(standing);
    }

    pub fn standing(&self, daily: Daily) -> Option<Standing> {
        self.standings.get(&daily).copied()
    }

    /// At any level.
    pub fn is_solved_on(&self, date: Date) -> bool {
        self.solved_days.contains(&date)
    }

    /// The solved days in a row, up to today.
    pub fn streak(&self) -> usize {
        self.streak_on(today())
    }

    /// A day that is not over yet breaks no streak.
    fn streak_on(&self, today: Date) -> usize {
        self.run_ending_on(today).max(today.yesterday().map_or(0, |day| self.run_ending_on(day)))
    }

    fn run_ending_on(&self, date: Date) -> usize {
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        days.take_while(|&day| self.is_solved_on(day)).count()
    }

    fn longest_streak(&self) -> usize {
        let ends_run = |day: &&Date| !day.tomorrow().is_ok_and(|next| self.is_solved_on(next));
        self.solved_days.iter().filter(ends_run).map(|&day| self.run_ending_on(day)).max().unwrap_or(0)
    }

    /// `3 days, longest 12`.
    pub fn describe_streak(&self) -> String {
        format!("{}, longest {}", counted(self.streak(), "day"), self.longest_streak())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::civil::date;

    use super::*;
    use crate::core::{Cancel, Solver};
    use crate::store::{Folder, Store};

    #[test]
    fn a_streak_runs_over_any_level_and_waits_for_today() {
        let mut dailies = Dailies::default();
        let solved = Standing::Solved(Duration::ZERO);
        for (month, day, level) in [(2, 20, 0), (2, 21, 0), (2, 22, 1), (2, 22, 2), (2, 28, 3), (3, 1, 1)] {
            dailies.record(Daily { date: date(2026, month, day), level: Level::ALL[level] }, solved);
        }
        dailies.record(
            Daily { date: date(2026, 3, 2), level: Level::Easy },
            Standing::InProgress(Duration::ZERO),
        );
        assert_eq!([1, 2, 3].map(|day| dailies.streak_on(date(2026, 3, day))), [2, 2, 0]);
        assert_eq!(dailies.longest_streak(), 3);
    }

    /// On this day the seed gives the easy and the expert puzzle one solution.
    #[test]
    fn no_two_levels_of_a_day_have_the_same_solution() {
        let mut session = Session::new(Store::new(Folder::at(None), |_| {}), Default::default());
        let day = date(2025, 1, 4);
        let of_seed =
            |level| PuzzleRequest { level, ..PuzzleRequest::default() }.generator().generate(daily_seed(day));
        let solve = |givens: &_| Solver::new().solve(givens).unwrap().unwrap().values().to_vec();
        let shared: BTreeSet<_> = Level::ALL.iter().map(|&level| solve(&of_seed(level).unwrap())).collect();
        let puzzles = Level::ALL.map(|level| {
            session.take(generate_daily(Daily { date: day, level }).run(&Cancel::new(), &|_| {}).unwrap())
        });
        let solutions: BTreeSet<_> = puzzles.iter().map(|puzzle| solve(puzzle.givens())).collect();
        assert!(shared.len() < 5 && solutions.len() == 5);
        assert_eq!(puzzles[1].givens(), &of_seed(Level::Medium).unwrap());
    }
}

//! What has been solved: times, daily puzzles, and the puzzles of a file.

use jiff::civil::Date;

use super::dialogue::Dialogue;
use super::reading::some_of;
use crate::core::Level;
use crate::core::logic::{capital, list};
use crate::game::format_time;
use crate::session::daily::today;
use crate::session::{Refusal, Standing, Times};
use crate::store::Daily;

const DAYS_READ: usize = 14;
const RECENT_TIMES: usize = 5;

impl Dialogue {
    pub(super) fn read_statistics(&mut self) -> Result<(), Refusal> {
        let task = self.session.statistics();
        let statistics = self.wait(task)?;
        let line = |times: &Times| {
            let recent = list(times.recent(RECENT_TIMES).iter().copied().map(format_time), "and");
            format!("{}. Lately {recent}.", capital(&times.to_string()))
        };
        self.say_all(statistics.times.iter().map(line));
        self.say_all(statistics.times.is_empty().then(|| "No game is solved yet.".to_owned()));
        let streak = statistics.dailies.describe_streak();
        self.say(format!("In progress: {}. Daily streak: {streak}.", statistics.in_progress));
        Ok(())
    }

    pub(super) fn read_calendar(&mut self) -> Result<(), Refusal> {
        let task = self.session.records();
        let (dailies, today) = (self.wait(task)?.dailies, today());
        self.say(format!("Daily streak: {}.", dailies.describe_streak()));
        let days: Vec<Date> =
            std::iter::successors(Some(today), |day| day.yesterday().ok()).take(DAYS_READ).collect();
        for &date in &days {
            let at = |&level: &Level| Some(format!("{level} {}", dailies.standing(Daily { date, level })?));
            let played: Vec<String> = Level::ALL.iter().filter_map(at).collect();
            self.say_all((!played.is_empty()).then(|| format!("{date}: {}.", played.join("; "))));
        }
        let open = list(days.iter().filter(|&&date| !dailies.is_solved_on(date)), "and");
        self.say_all((!open.is_empty()).then(|| format!("Not solved: {open}.")));
        self.say(format!("Type daily, and any level or date, as in daily hard {today}."));
        Ok(())
    }

    pub(super) fn list_puzzles(&mut self) -> Result<(), Refusal> {
        while let Some(task) = self.session.read_more() {
            self.wait(task)?;
            self.cancel.check()?;
        }
        let task = self.session.records();
        let standings = self.wait(task)?.standings;
        let Some(file) = self.session.collection() else {
            self.say("No file is open. Type open and a path.");
            return Ok(());
        };
        let puzzles = (1..).zip(file.puzzles());
        let played = puzzles
            .filter_map(|(number, puzzle)| Some((number, standings.of_puzzle(puzzle.as_ref().ok()?)?)));
        let (solved, begun): (Vec<(usize, Standing)>, Vec<_>) =
            played.partition(|(_, standing)| standing.is_solved());
        let numbers = |played: &[(usize, Standing)]| match played {
            [] => "none".to_owned(),
            _ => some_of(played.iter().map(|(number, _)| number)),
        };
        let (here, count) = (file.index() + 1, file.len());
        self.say(format!(
            "This is puzzle {here} of {count}. Solved: {}. In progress: {}.",
            numbers(&solved),
            numbers(&begun)
        ));
        Ok(())
    }
}

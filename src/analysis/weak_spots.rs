//! Which techniques cost a player the most in one game.
//!
//! The time from one digit to the next goes to the technique that the digit took. Only what is over the
//! player's usual pace counts, or the singles would win every game by their number.

use std::cmp::Reverse;
use std::time::Duration;

use super::AnswerKey;
use crate::core::logic::{Candidate, Coach, Grid, Technique};
use crate::core::{Board, Cancel, Cancelled, Solver};
use crate::format::text::counted;
use crate::game::{Game, MoveKind, NodeId, Position, format_time};

/// A hint weighs as much as this wait.
const TIME_OF_A_HINT: Duration = Duration::from_secs(60);
/// How many of the longest waits are looked into. Each takes the work of a hint.
const WAITS_STUDIED: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct WeakSpot {
    pub technique: &'static Technique,
    /// All the time of its longer waits, and the part of that which was over the usual pace.
    time: Duration,
    lost: Duration,
    hints: usize,
}

/// The time between two digits.
struct Wait {
    start: Position,
    /// The digit that ended it. The last wait of an unfinished game has none.
    entry: Option<Candidate>,
    time: Duration,
}

impl WeakSpot {
    /// The costliest first, and of equals the hardest. `hints` has the technique of each hint that was asked
    /// for, and `elapsed` is the time on the game's clock.
    pub fn all(
        game: &Game,
        hints: &[&'static Technique],
        elapsed: Duration,
        cancel: &Cancel,
    ) -> Result<Vec<WeakSpot>, Cancelled> {
        let solver = Solver::new().with_cancel(cancel.clone());
        let givens = game.position().givens();
        let Some(solution) =
            game.setters_solution(&givens).map_or_else(|| solver.solve(&givens), |it| Ok(Some(it)))?
        else {
            return Ok(Vec::new());
        };
        let is_unique = matches!(AnswerKey::of(game), AnswerKey::NotNeeded) && solver.count(&givens, 2)? == 1;
        let mut waits = waits(game, &solution, elapsed);
        waits.sort_by_key(|wait| Reverse(wait.time));
        let pace = waits.get(waits.len() / 2).map_or(Duration::ZERO, |wait| wait.time);
        let blank = |technique| WeakSpot { technique, time: Duration::ZERO, lost: Duration::ZERO, hints: 0 };
        let (mut spots, mut is_met): (Vec<WeakSpot>, Vec<bool>) =
            Technique::all().iter().map(|it| (blank(it), false)).unzip();
        for wait in waits.iter().take(WAITS_STUDIED) {
            let Some(rank) = wait.technique(&solution, Coach::new(is_unique, cancel))?.map(Technique::rank)
            else {
                continue;
            };
            (spots[rank].time, spots[rank].lost) =
                (spots[rank].time + wait.time, spots[rank].lost + wait.time.saturating_sub(pace));
            is_met[rank] = true;
        }
        hints.iter().for_each(|technique| spots[technique.rank()].hints += 1);
        spots.retain(|spot| spot.hints > 0 || is_met[spot.technique.rank()]);
        spots.sort_by_key(|spot| {
            Reverse(((spot.lost + TIME_OF_A_HINT * spot.hints as u32).as_secs(), spot.technique.rank()))
        });
        Ok(spots)
    }

    /// `X-Wing cost you the most: 4:05 and 2 hints.`
    pub fn describe(&self) -> String {
        let time = (self.time.as_secs() > 0).then(|| format_time(self.time));
        let costs: Vec<String> =
            time.into_iter().chain((self.hints > 0).then(|| counted(self.hints, "hint"))).collect();
        match costs[..] {
            [] => format!(
                "Nothing held you up. The hardest that you met was {}.",
                self.technique.in_a_sentence()
            ),
            _ => format!("{} cost you the most: {}.", self.technique.title, costs.join(" and ")),
        }
    }
}

fn waits(game: &Game, solution: &Board, elapsed: Duration) -> Vec<Wait> {
    let (history, path) = (game.history(), game.history().path_since_restart());
    let mut position = game.position_at(path.first().map_or(NodeId(0), |&first| game.parent(first)));
    let (mut waits, mut start, mut since) = (Vec::new(), position.clone(), history.restarted_at());
    for step in path.iter().filter_map(|&node| history.step(node)) {
        position.apply(&step.action);
        let is_new = |mark: &Candidate| start.board().values()[mark.cell] != mark.digit.get();
        let is_true = |mark: &Candidate| solution.values()[mark.cell] == mark.digit.get();
        if let Some(entry) =
            Candidate::all(position.board()).filter(is_new).find(is_true).filter(|_| !position.is_supposing())
        {
            let entry = (step.action.kind != MoveKind::Solve).then_some(entry);
            waits.push(Wait {
                start: std::mem::replace(&mut start, position.clone()),
                entry,
                time: step.at.saturating_sub(since),
            });
            since = step.at;
        }
    }
    waits.extend((!game.is_solved()).then(|| Wait {
        start,
        entry: None,
        time: elapsed.saturating_sub(since),
    }));
    waits
}

impl Wait {
    /// What the entry took if it was a single, and otherwise what any digit would have. Mistakes are left out.
    fn technique(&self, solution: &Board, mut coach: Coach) -> Result<Option<&'static Technique>, Cancelled> {
        let true_value = |(&value, &solved): (&u8, &u8)| if value == solved { value } else { 0 };
        let values: Vec<u8> =
            self.start.board().values().iter().zip(solution.values()).map(true_value).collect();
        let notes = |cell| {
            self.start.square(cell).unstruck(solution.shape()) | solution.get(cell).into_iter().collect()
        };
        let grid = Grid::new(&solution.with_values(&values)).with_notes(notes);
        for technique in Technique::all().iter().filter(|it| it.is_single()) {
            if coach.instances(&grid, technique)?.iter().any(|step| step.place.first() == self.entry.as_ref())
            {
                return Ok(Some(technique));
            }
        }
        coach.needed(&grid)
    }
}
